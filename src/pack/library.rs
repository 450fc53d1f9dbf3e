//! The folder of installed packs.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::contents::Pack;
use super::entry::Entry;
use super::error::PackError;
use super::listing::{is_litter, natural};
use crate::map::Options;

/// A folder in which each zip and each folder is a pack.
pub struct Library {
    /// It need not exist yet.
    pub folder: PathBuf,
}

impl Library {
    /// In the order of their names, each opened or with why it cannot be.
    pub fn packs(&self) -> Vec<Result<Pack, PackError>> {
        let listing = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> =
            listing.filter(|e| !is_litter(&e.file_name())).map(|e| e.path()).collect();
        paths.sort_by(|a, b| natural(a, b));
        paths.iter().map(|path| Pack::open(path)).collect()
    }

    /// The first pack that has a level with this fingerprint, and that level's index.
    pub fn find(&self, fingerprint: u64) -> Option<(Pack, usize)> {
        let is_it = |entry: &Entry| {
            let map = entry.load(&Options::default()).map;
            map.is_some_and(|map| map.level.fingerprint() == fingerprint)
        };
        self.packs().into_iter().flatten().find_map(|pack| {
            let level = pack.levels.iter().position(is_it)?;
            Some((pack, level))
        })
    }

    /// Copies a zip here, and opens the copy. It replaces only another state of the same pack: one
    /// with its file name, title and author.
    pub fn install(&self, pack: &Pack) -> Result<Pack, PackError> {
        let name = Path::new(pack.path.file_name().unwrap_or_default());
        let numbered = (2..).map(|number| {
            let (stem, extension) = (name.with_extension(""), name.extension().unwrap_or_default());
            PathBuf::from(format!("{} {number}.{}", stem.display(), extension.display()))
        });
        let is_same = |old: Pack| {
            old.path.is_file() && (&old.title, &old.author) == (&pack.title, &pack.author)
        };
        let mut places =
            [name.to_owned()].into_iter().chain(numbered).map(|name| self.folder.join(name));
        let place = places.find(|place| {
            place.symlink_metadata().is_err() || Pack::open(place).is_ok_and(is_same)
        });
        let place = place.expect("the numbers have no end");
        let copy = || {
            fs::create_dir_all(&self.folder)?;
            let mut file = atomic_write_file::AtomicWriteFile::open(&place)?;
            io::copy(&mut File::open(&pack.path)?, &mut file)?;
            file.commit()
        };
        copy().map_err(|error| PackError::new(&place, error))?;
        Pack::open(&place)
    }
}
