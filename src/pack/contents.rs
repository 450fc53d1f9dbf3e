//! Opening a pack.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::entry::Entry;
use super::error::PackError;
use super::listing::{self, Placed, is_litter};
use super::manifest::{Manifest, is_manifest};
use super::zip_file::{ZipFile, is_zip};
use crate::map::{Archive, Source};
use crate::tuning::Tuning;

/// Levels that are played in turn. Opening one reads none of its maps.
#[derive(Clone)]
pub struct Pack {
    /// The folder or the zip. It is empty for the campaign.
    pub path: PathBuf,
    /// From `pack.toml`, or else the name of the folder or the zip.
    pub title: String,
    /// From `pack.toml`.
    pub author: Option<String>,
    /// One or more. Those of a chapter are together, but for its hard ones, which come last.
    pub levels: Vec<Entry>,
    /// What could not be read, and was left out.
    pub notes: Vec<String>,
    pub(super) source: Source,
    /// In `source`: the pack's folder, and its `pack.toml`.
    pub(super) folder: PathBuf,
    pub(super) manifest: Option<PathBuf>,
}

impl Pack {
    /// The levels inside the binary.
    pub fn campaign() -> Pack {
        Pack::of_archive(Path::new(""), Source::shipped()).expect("the campaign is a valid pack")
    }

    /// A folder, or a zip of one.
    pub fn open(path: &Path) -> Result<Pack, PackError> {
        let failed = |error| PackError::new(path, error);
        if !path.is_dir() {
            let zip: Arc<dyn Archive> = Arc::new(ZipFile::open(path).map_err(failed)?);
            return Pack::of_archive(path, Source::Archive(zip));
        }
        let mut notes = Vec::new();
        let files = listing::files_under(path, &mut notes).map_err(failed)?;
        Ok(Pack { notes, ..Pack::new(path, Source::Disk, path, files)? })
    }

    /// Whether it is a zip with a `pack.toml` and a proof of every level, as a [`Bundle`](super::Bundle) is.
    pub fn was_packed(&self) -> bool {
        self.path.is_file()
            && self.manifest.is_some()
            && self.levels.iter().all(|entry| entry.proof().is_some())
    }

    /// The level that `path` names, if that goes through a zip: `hills.careen/first.tmx`.
    pub fn level_in_zip(path: &Path) -> Option<Result<Entry, PackError>> {
        let zip = path.ancestors().skip(1).find(|above| is_zip(above))?;
        let is_it = |entry: &Entry| entry.path == path || entry.path.with_extension("") == path;
        let missing = || PackError::new(path, "the pack has no such level");
        Some(
            Pack::open(zip)
                .and_then(|pack| pack.levels.into_iter().find(is_it).ok_or_else(missing)),
        )
    }

    /// The pack's folder is where the topmost `pack.toml` is, or else the one that holds every map.
    fn of_archive(path: &Path, source: Source) -> Result<Pack, PackError> {
        let Source::Archive(archive) = &source else { unreachable!("callers give an archive") };
        let mut files = archive.paths();
        files.retain(|file| !file.iter().any(is_litter));
        let manifests = files.iter().filter(|file| is_manifest(file));
        let folder = match manifests.min_by_key(|file| file.iter().count()) {
            Some(manifest) => manifest.with_file_name(""),
            None => {
                common_folder(files.iter().copied().filter(|file| listing::is_map(&source, file)))
            }
        };
        let files =
            files.into_iter().flat_map(|file| file.strip_prefix(&folder)).map(Path::to_owned);
        Pack::new(path, source.clone(), &folder, files.collect())
    }

    /// `files` are paths from `folder`, which is in `source`.
    fn new(
        path: &Path,
        source: Source,
        folder: &Path,
        mut files: Vec<PathBuf>,
    ) -> Result<Pack, PackError> {
        let named =
            files.iter().find(|file| file.iter().count() == 1 && is_manifest(file)).cloned();
        let shown = path.join(named.as_deref().unwrap_or(Path::new("")));
        let manifest_file = named.map(|name| folder.join(name));
        let read = manifest_file.as_ref().map(|file| Manifest::read(&source, file, &shown));
        let (manifest, tuning) = read.transpose()?.unwrap_or_default();
        let tuning = Arc::new(tuning);

        files.retain(|file| listing::is_map(&source, &folder.join(file)));
        let maps =
            listing::ordered(files, &manifest).map_err(|cause| PackError::new(&shown, cause))?;
        let entry = |Placed { map, chapter, is_hard }| Entry {
            source: source.clone(),
            file: folder.join(&map),
            path: path.join(&map),
            name: listing::spelled(&map.with_extension("")),
            chapter,
            is_hard,
            tuning: tuning.clone(),
        };
        let levels: Vec<Entry> = maps.into_iter().map(entry).collect();
        if levels.is_empty() {
            return Err(PackError::new(path, "it holds no .tmx, .tmj or .json map"));
        }
        let title = manifest.title.filter(|title| !title.trim().is_empty()).unwrap_or_else(|| {
            let whole = path.canonicalize().unwrap_or_else(|_| path.to_owned());
            let name = if whole.is_dir() { whole.file_name() } else { whole.file_stem() };
            name.unwrap_or_default().to_string_lossy().into_owned()
        });
        let (path, folder, author) = (path.to_owned(), folder.to_owned(), manifest.author);
        Ok(Pack {
            path,
            title,
            author,
            levels,
            notes: Vec::new(),
            source,
            folder,
            manifest: manifest_file,
        })
    }
}

/// The deepest folder that all these files are in.
pub(super) fn common_folder<'a>(mut files: impl Iterator<Item = &'a Path>) -> PathBuf {
    let first = files.next().and_then(Path::parent).unwrap_or(Path::new(""));
    let holding =
        |folder: &'a Path, file: &Path| folder.ancestors().find(|above| file.starts_with(above));
    files.try_fold(first, holding).map(Path::to_owned).unwrap_or_default()
}

/// The figures that a map is played with, and the file that gives them: the nearest `pack.toml`
/// above it, or the zip that it is in. `None` if it is in no pack.
pub fn tuning_for(map: &Path) -> Result<Option<(Arc<Tuning>, PathBuf)>, PackError> {
    if let Some(entry) = Pack::level_in_zip(map).and_then(Result::ok) {
        let zip = map.ancestors().find(|above| above.is_file()).unwrap_or(map);
        return Ok(Some((entry.tuning, zip.to_owned())));
    }
    let Some(map) = map.canonicalize().ok().filter(|map| map.is_file()) else { return Ok(None) };
    let above = map.ancestors().flat_map(fs::read_dir).flatten().flatten();
    let Some(file) = above.map(|entry| entry.path()).find(|file| is_manifest(file)) else {
        return Ok(None);
    };
    let (_, tuning) = Manifest::read(&Source::Disk, &file, &file)?;
    Ok(Some((Arc::new(tuning), file)))
}
