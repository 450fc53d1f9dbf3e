//! `careen new`: a Tiled project to start from, and further levels for it.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::PossibleValuesParser;

use super::output;
use crate::map;
use crate::map::project::{self, PROJECT_FILE};
use crate::picture;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("adds").args(["level", "example"]).multiple(true)))]
pub struct Args {
    /// The project's folder, which is made if it does not exist
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Add a level to the project that is there [default name: the first of level-2, level-3, ... that is free]
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "")]
    level: Option<String>,
    /// Add a level that shows this machine, to play and to copy from
    #[arg(long, value_parser = PossibleValuesParser::new(project::example_names()), ignore_case = true)]
    example: Option<String>,
    /// Whose sky and tiles the level has [default: valley]
    #[arg(long, requires = "adds", value_parser = PossibleValuesParser::new(map::CHAPTERS), ignore_case = true)]
    chapter: Option<String>,
    /// Take the chapter of this map
    #[arg(long, value_name = "MAP", requires = "adds", conflicts_with = "chapter")]
    like: Option<PathBuf>,
}

pub fn run(Args { folder, level, example, chapter, like }: Args) -> Result<ExitCode> {
    let example = example.map(|name| name.to_lowercase());
    let Some(name) = level.or(example.clone()) else { return new_project(&folder) };
    let model = like.map(|like| map::load(&like, &map::Options::default()));
    let chapter =
        chapter.or_else(|| model.and_then(|it| it.map.or(it.draft))?.level.info.chapter.clone());
    new_level(
        &folder,
        name.trim(),
        &chapter.map_or(map::CHAPTERS[0].into(), |name| name.to_lowercase()),
        example.as_deref().and_then(project::example_objects),
    )
}

fn new_level(folder: &Path, name: &str, chapter: &str, objects: Option<&str>) -> Result<ExitCode> {
    let tileset = folder.join(format!("tilesets/{chapter}.tsx"));
    ensure!(
        tileset.is_file(),
        "{} is not there: give the folder that `careen new` made",
        tileset.display()
    );
    ensure!(!name.contains(['/', '\\']), "a level's name cannot have a folder in it");
    let file = |name: &str| folder.join(format!("{name}.tmx"));
    let mut numbered = (2..).map(|number| format!("level-{number}"));
    let name = match name.strip_suffix(".tmx").unwrap_or(name) {
        "" => numbered.find(|name| file(name).symlink_metadata().is_err()).unwrap_or_default(),
        name => name.into(),
    };
    if file(&name).symlink_metadata().is_ok() {
        bail!("{} already exists, so nothing was written", file(&name).display());
    }
    let text =
        project::blank_level(&name, chapter, folder.join(project::ICONS_FILE).is_file(), objects)
            .with_context(|| format!("there is no sky for {chapter}"))?;
    create(&file(&name), text.as_bytes())
        .with_context(|| format!("cannot write {}", file(&name).display()))?;
    output::line(format_args!(
        "Made {}. Open it from Tiled's Project view.",
        file(&name).display()
    ))?;
    Ok(ExitCode::SUCCESS)
}

fn new_project(folder: &Path) -> Result<ExitCode> {
    // Tiled is often started from a desktop, where `careen` is not on the search path.
    let program = env::current_exe().context("cannot find this program, for F5 to run")?;
    let files = project::starter_files(&program.to_string_lossy(), picture::icon);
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
