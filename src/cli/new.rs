//! `careen new`: a Tiled project to start from.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use super::output;
use crate::map::project::{self, PROJECT_FILE};

#[derive(clap::Args)]
pub struct Args {
    /// The project's folder, which is made if it does not exist
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Args { folder }: Args) -> Result<ExitCode> {
    // Tiled is often started from a desktop, where `careen` is not on the search path.
    let program = env::current_exe().context("cannot find this program, for F5 to run")?;
    let files = project::starter_files(&program.to_string_lossy());
    let mut paths = files.iter().map(|(path, _)| folder.join(path));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        bail!("{} already exists, so nothing was written: give another folder", taken.display());
    }
    for (path, bytes) in &files {
        let path = folder.join(path);
        create(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    output::line(format_args!(
        "Made a Tiled project. Open {} in Tiled, and press F5 to play.",
        folder.join(PROJECT_FILE).display(),
    ))?;
    Ok(ExitCode::SUCCESS)
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(bytes)
}
