//! Finding a replay's map: by where it lay, or else by its fingerprint.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Replay;
use crate::map::{self, Loaded, Options};

/// A folder's maps are read to compare their fingerprints, and no more than this many.
const MOST_MAPS_IN_A_FOLDER: usize = 256;

/// A map that was read for a replay.
pub struct FoundMap {
    /// A file, or the name of a shipped map.
    pub path: PathBuf,
    /// Whether it is one of the maps in the binary.
    pub shipped: bool,
    /// What reading it gave.
    pub loaded: Loaded,
}

impl FoundMap {
    /// Whether it is the very map that `replay` was recorded on.
    pub fn is_for(&self, replay: &Replay) -> bool {
        self.loaded.map.as_ref().is_some_and(|map| replay.is_for(&map.level))
    }
}

impl Replay {
    /// The map that the replay stored at `file` was recorded on. Where no map has its fingerprint,
    /// it is the one that the replay names, which has changed since.
    pub fn find_map(&self, file: &Path) -> Option<FoundMap> {
        let options = Options { solid: self.map.solid.clone(), unit: self.map.unit };
        let on_disk =
            |path: PathBuf| FoundMap { loaded: map::load(&path, &options), shipped: false, path };
        let shipped = |name: &str| FoundMap {
            loaded: map::load_shipped(name, &options),
            shipped: true,
            path: name.into(),
        };
        let fits = |found: &FoundMap| found.is_for(self);

        let path = self.map.locate(file);
        let is_namesake = |name: &&str| {
            Path::new(name)
                .file_stem()
                .zip(path.file_stem())
                .is_some_and(|(a, b)| a.eq_ignore_ascii_case(b))
        };
        let named = match path.is_file() {
            true => Some(on_disk(path.clone())),
            false => map::shipped().into_iter().find(is_namesake).map(shipped),
        };
        if named.as_ref().is_some_and(fits) {
            return named;
        }
        let mut folders = BTreeSet::from([folder_of(file), folder_of(&path)]);
        if folder_of(file).canonicalize().is_ok_and(|folder| folder.ends_with("proofs")) {
            folders.insert(folder_of(file).join(".."));
        }
        let nearby = folders.iter().flat_map(|folder| maps_in(folder)).map(on_disk);
        nearby.chain(map::shipped().into_iter().map(shipped)).find(fits).or(named)
    }
}

fn folder_of(file: &Path) -> PathBuf {
    file.parent().filter(|folder| !folder.is_empty()).unwrap_or(Path::new(".")).to_owned()
}

fn maps_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_map = |file: &PathBuf| {
        file.extension()
            .is_some_and(|own| ["tmx", "tmj"].iter().any(|e| own.eq_ignore_ascii_case(e)))
    };
    let files = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    files.filter(is_map).collect::<BTreeSet<_>>().into_iter().take(MOST_MAPS_IN_A_FOLDER)
}
