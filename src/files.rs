//! Reading and writing users' files: the one place that knows about sizes, encodings and atomic saves.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// The largest file that is read, in bytes.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// Reads a regular file of at most [`MAX_FILE_BYTES`]. A pipe or a device could block for ever.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(io::Error::other(format!(
            "it is larger than the limit of {} MB",
            MAX_FILE_BYTES >> 20
        )));
    }
    fs::read(path)
}

/// Decodes UTF-8, or UTF-16 where a byte-order mark says so.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// [`read`], then [`decode`].
pub fn read_text(path: &Path) -> io::Result<String> {
    read(path).map(|bytes| decode(&bytes))
}

/// Replaces `path` whole or not at all, so that a crash or a full disk leaves the old file.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
