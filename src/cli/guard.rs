//! The one check that every output file passes before any work is done: it never replaces an
//! input, another output, or a file of another kind.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashSet;

use crate::bench;
use crate::files;
use crate::pack::Pack;
use crate::replay::Replay;

/// What an output holds. It may replace only an empty file, or one that holds the same.
#[derive(Clone, Copy, Debug)]
pub enum FileKind {
    Picture,
    Replay,
    Pack,
    Chart,
    BenchResults,
    BenchRows,
}

/// The files that one command reads and writes.
#[derive(Default)]
pub struct Guard {
    inputs: FxHashSet<PathBuf>,
    outputs: FxHashSet<PathBuf>,
}

impl Guard {
    /// Notes inputs. Give it all of them before the first output.
    pub fn reads(&mut self, paths: impl IntoIterator<Item = impl AsRef<Path>>) {
        self.inputs.extend(paths.into_iter().filter_map(|path| path.as_ref().canonicalize().ok()));
    }

    /// Refuses any of `paths` that cannot be written, or whose writing would destroy something.
    pub fn writes(
        &mut self,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
        kind: FileKind,
    ) -> Result<()> {
        for path in paths {
            let (path, name) = (path.as_ref(), path.as_ref().display());
            self.check_place(path).with_context(|| format!("cannot write {name}"))?;
            check_kind(path, kind).with_context(|| format!("will not replace {name}"))?;
        }
        Ok(())
    }

    fn check_place(&mut self, path: &Path) -> Result<()> {
        ensure!(!path.is_dir(), "it is a folder");
        ensure!(path.is_file() || !path.exists(), "it is not a regular file");
        let folder = path.with_file_name(".").canonicalize().ok().filter(|folder| folder.is_dir());
        let new_file =
            folder.context("its folder does not exist")?.join(path.file_name().unwrap_or_default());
        let target = path.canonicalize().unwrap_or(new_file);
        ensure!(!self.inputs.contains(&target), "it is one of this command's inputs");
        ensure!(self.outputs.insert(target), "two outputs cannot be the same file");
        Ok(())
    }
}

fn check_kind(path: &Path, kind: FileKind) -> Result<()> {
    if !path.metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(());
    }
    let begins_with = |magic: &[u8]| -> Result<bool> {
        let mut start = Vec::new();
        File::open(path)?.take(magic.len() as u64).read_to_end(&mut start)?;
        Ok(start == magic)
    };
    match kind {
        FileKind::Picture => ensure!(begins_with(b"\x89PNG")?, "it is not a PNG picture"),
        FileKind::Pack => ensure!(
            Pack::open(path).is_ok_and(|old| old.was_packed()),
            "it is not a file that `careen pack` wrote"
        ),
        FileKind::Chart => ensure!(begins_with(b"<svg")?, "it is not a chart"),
        FileKind::BenchRows => {
            ensure!(begins_with(b"scene,engine,")?, "it is not a file that --csv wrote");
        }
        FileKind::Replay => Replay::check_replaceable(path)?,
        FileKind::BenchResults => {
            serde_json::from_str::<bench::Report>(&files::read_text(path)?)
                .context("it is not a file that --save wrote")?;
        }
    }
    Ok(())
}
