//! How a second F5 in Tiled reaches the window that the first one opened.
//!
//! The window holds a lock on one file, which ends with its process, and watches another.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use crate::files;

const REQUEST: &str = "map";

/// Held by the one window that takes requests.
pub struct Handover {
    folder: PathBuf,
    _lock: File,
}

impl Handover {
    /// Becomes the window that takes requests. If there is one already, it asks that to show `map`,
    /// and gives `None`.
    pub fn claim_or_ask(folder: &Path, map: &Path) -> io::Result<Option<Handover>> {
        fs::create_dir_all(folder)?;
        let lock =
            File::options().create(true).append(true).read(true).open(folder.join("lock"))?;
        match lock.try_lock() {
            Ok(()) => {
                let handover = Handover { folder: folder.into(), _lock: lock };
                // One may be left that came as the last window closed.
                handover.take_request();
                Ok(Some(handover))
            }
            Err(TryLockError::WouldBlock) => {
                let map = std::path::absolute(map)?;
                files::write_atomically(&folder.join(REQUEST), map.to_string_lossy().as_bytes())?;
                Ok(None)
            }
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// The file that appears when there is a request.
    pub fn request_file(&self) -> PathBuf {
        self.folder.join(REQUEST)
    }

    /// The map that was asked for since the last call.
    pub fn take_request(&self) -> Option<PathBuf> {
        let map = files::read_text(&self.request_file()).ok()?;
        fs::remove_file(self.request_file()).ok()?;
        Some(map.into())
    }
}
