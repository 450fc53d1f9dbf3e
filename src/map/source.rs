//! Where a map's files come from: the disk, or an archive such as the copy of `maps/` inside the binary.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::diagnostic::{Refusal, Site};
use super::limits::{self, Allowance};
use crate::files;

static SHIPPED: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/maps");

/// Files that are not on the disk. Their paths are relative, with no `.` or `..` in them.
pub trait Archive: Send + Sync {
    /// The contents of one file.
    fn read(&self, path: &Path) -> io::Result<Cow<'static, [u8]>>;
    /// The path of every file.
    fn paths(&self) -> Vec<&Path>;
}

impl Archive for &'static Dir<'static> {
    fn read(&self, path: &Path) -> io::Result<Cow<'static, [u8]>> {
        let file = self.get_file(path).ok_or(io::ErrorKind::NotFound)?;
        Ok(file.contents().into())
    }

    fn paths(&self) -> Vec<&Path> {
        files_under(self).into_iter().map(|(path, _)| path).collect()
    }
}

/// Where a map's files are.
#[derive(Clone)]
pub enum Source {
    /// In the file system.
    Disk,
    /// In a zip, or the like.
    Archive(Arc<dyn Archive>),
}

impl Source {
    /// The copy of `maps/` inside the binary.
    pub fn shipped() -> Source {
        Source::Archive(Arc::new(&SHIPPED))
    }

    /// The contents of one file.
    pub fn read(&self, path: &Path) -> io::Result<Cow<'static, [u8]>> {
        match self {
            Source::Disk => files::read(path).map(Cow::Owned),
            Source::Archive(archive) => archive.read(&plain(path)),
        }
    }

    /// The files with this extension in `folder` and in each folder above it, the nearest first.
    pub(super) fn above(&self, folder: &Path, extension: &str) -> Vec<PathBuf> {
        let mut found: Vec<PathBuf> = match self {
            Source::Disk => {
                let listings = folder.ancestors().flat_map(fs::read_dir);
                listings.flatten().flatten().map(|entry| entry.path()).collect()
            }
            Source::Archive(archive) => {
                let is_above = |path: &&Path| path.parent().is_some_and(|p| folder.starts_with(p));
                archive.paths().into_iter().filter(is_above).map(Path::to_owned).collect()
            }
        };
        found.retain(|path| path.extension().is_some_and(|e| e.eq_ignore_ascii_case(extension)));
        found.sort_by_cached_key(|path| (Reverse(path.components().count()), path.clone()));
        found
    }

    /// The one spelling of `path` from the top of this source.
    pub fn whole_path(&self, path: &Path) -> PathBuf {
        match self {
            Source::Disk => plain(&std::path::absolute(path).unwrap_or_default()),
            Source::Archive(_) => plain(path),
        }
    }
}

/// The file names of the maps in the binary, sorted.
pub fn shipped() -> Vec<&'static str> {
    let names = SHIPPED.files().filter_map(|file| file.path().to_str());
    let mut names: Vec<&str> = names.filter(|name| name.ends_with(".tmx")).collect();
    names.sort_unstable();
    names
}

/// Every file under a folder of `maps/`, with its path from `maps/`.
pub(super) fn shipped_folder(path: &str) -> Vec<(&'static Path, &'static [u8])> {
    SHIPPED.get_dir(path).map(files_under).unwrap_or_default()
}

fn files_under(folder: &'static Dir<'static>) -> Vec<(&'static Path, &'static [u8])> {
    let mut folders = vec![folder];
    let mut files = Vec::new();
    while let Some(folder) = folders.pop() {
        files.extend(folder.files().map(|file| (file.path(), file.contents())));
        folders.extend(folder.dirs());
    }
    files
}

/// Any file of `maps/`, by its path from there.
pub fn shipped_file(path: impl AsRef<Path>) -> Option<&'static [u8]> {
    SHIPPED.get_file(plain(path.as_ref())).map(|file| file.contents())
}

/// Drops `.` and folds `..` by spelling alone, as Tiled does.
fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => drop(plain.pop()),
            other => plain.push(other),
        }
    }
    plain
}

/// The file that `from` means by `reference`, which may have been written on Windows.
pub(super) fn resolve(from: &Path, reference: &str) -> PathBuf {
    plain(&from.with_file_name(reference.replace('\\', "/")))
}

/// The path on the disk that is `path` but for letter case.
fn in_any_case(path: &Path) -> Option<PathBuf> {
    path.iter().try_fold(PathBuf::new(), |folder, name| {
        if folder.join(name).exists() {
            return Some(folder.join(name));
        }
        let names = fs::read_dir(folder.join(".")).ok()?.flatten().map(|entry| entry.file_name());
        Some(folder.join(names.filter(|found| found.eq_ignore_ascii_case(name)).min()?))
    })
}

/// Reads the files of one load, and remembers which they were.
pub(super) struct Files {
    pub source: Source,
    pub read: Vec<PathBuf>,
    bytes: Allowance,
    /// How many more missing files are looked for. Each search reads a few folders.
    searches: usize,
}

impl Files {
    pub fn new(source: Source) -> Files {
        let searches = if matches!(source, Source::Disk) { 50 } else { 0 };
        Files { source, read: Vec::new(), bytes: Allowance::of(&limits::TOTAL_BYTES), searches }
    }

    /// The fix for a file that `site` refers to and that cannot be read. A map from another
    /// computer often has the wrong letter case, or a path to where the file used to be.
    pub fn advice(&mut self, path: &Path, site: &Site) -> String {
        let beside = Path::new(&*site.file).with_file_name(path.file_name().unwrap_or_default());
        let places = [path, &beside].into_iter().filter(|_| self.searches > 0);
        let found = places.filter_map(in_any_case).find(|found| found != path && found.is_file());
        self.searches = self.searches.saturating_sub(1);
        match found {
            Some(found) => format!("did you mean {}? Correct the path", found.display()),
            None => format!("put it at {:.300}, or correct the path", path.to_string_lossy()),
        }
    }

    pub fn read(&mut self, path: &Path) -> io::Result<Cow<'static, [u8]>> {
        self.read.push(path.to_owned());
        let spent = |refusal: Refusal| io::Error::other(refusal.message);
        self.bytes.spend(0).map_err(spent)?;
        let bytes = self.source.read(path)?;
        self.bytes.spend(bytes.len()).map_err(spent)?;
        Ok(bytes)
    }
}
