//! How a replay finds its map again.

use std::path::{Component, Path, PathBuf};

/// A map as it was named and read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapSource {
    /// A path as the user gave it, or the name of a shipped map.
    pub path: String,
    /// The way to the same file from the replay's folder, with `/` between its parts. Saving fills
    /// it in; it is empty for a shipped map.
    pub from_replay: String,
    /// `--solid`.
    pub solid: Vec<String>,
    /// `--unit`.
    pub unit: Option<f64>,
}

impl MapSource {
    /// A map that is read by the usual rules.
    pub fn new(path: &Path) -> MapSource {
        MapSource { path: path.to_string_lossy().into_owned(), ..MapSource::default() }
    }

    /// The map of the replay stored at `replay`: the one that lies as it did when the replay was
    /// saved, or else the path as it was given.
    pub fn locate(&self, replay: &Path) -> PathBuf {
        let beside = replay.with_file_name(&self.from_replay);
        if !self.from_replay.is_empty() && beside.is_file() {
            return beside;
        }
        PathBuf::from(&self.path)
    }

    pub(super) fn seen_from(&self, replay: &Path) -> MapSource {
        let from_replay = way(&replay.with_file_name("."), Path::new(&self.path));
        // A path that was given in another working folder leads nowhere from this one.
        let from_replay = from_replay.unwrap_or_else(|| self.from_replay.clone());
        MapSource { from_replay, ..self.clone() }
    }
}

/// The relative path from a folder to a file, if both exist and are on one drive.
fn way(folder: &Path, file: &Path) -> Option<String> {
    let (folder, file) = (folder.canonicalize().ok()?, file.canonicalize().ok()?);
    let shared = folder.components().zip(file.components()).take_while(|(a, b)| a == b).count();
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    let parts = up.chain(file.components().skip(shared)).map(|part| part.as_os_str().to_str());
    (shared > 0).then_some(parts.collect::<Option<Vec<_>>>()?.join("/"))
}
