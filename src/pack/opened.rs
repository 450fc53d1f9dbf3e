//! Telling what a user has opened.

use std::path::Path;

use super::zip_file::is_zip;
use crate::replay::Replay;

/// What a file or folder is. A file is told by what it holds, and not by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opened {
    /// A folder or a zip of maps.
    Pack,
    /// A recorded run.
    Replay,
    /// Anything else, since reading it as a map says best what is wrong with it.
    Map,
}

impl Opened {
    /// Looks at what is at `path`.
    pub fn of(path: &Path) -> Opened {
        let is_filled = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        let is_named_replay =
            path.extension().is_some_and(|end| end.eq_ignore_ascii_case("replay"));
        if path.is_dir() || is_zip(path) {
            Opened::Pack
        } else if is_named_replay || is_filled && Replay::check_replaceable(path).is_ok() {
            Opened::Replay
        } else {
            Opened::Map
        }
    }
}
