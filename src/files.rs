//! Reading and writing users' files: the one place that knows about sizes, encodings and atomic saves.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

/// The largest file that is read, in bytes.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// Reads a regular file of at most [`MAX_FILE_BYTES`]. A pipe or a device could block for ever.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    check_regular(&metadata)?;
    check_size(metadata.len())?;
    fs::read(path)
}

/// Reads at most [`MAX_FILE_BYTES`] from something that may be a pipe.
pub fn read_stream(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64).map(|()| bytes)
}

fn check_regular(metadata: &fs::Metadata) -> io::Result<()> {
    metadata.is_file().ok_or_else(|| io::Error::other("it is not a regular file"))
}

fn check_size(bytes: u64) -> io::Result<()> {
    let over = || format!("it is larger than the limit of {} MB", MAX_FILE_BYTES >> 20);
    (bytes <= MAX_FILE_BYTES).ok_or_else(|| io::Error::other(over()))
}

/// Decodes UTF-8, or UTF-16 where a byte-order mark says so.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// TOML allows neither the line ends of an old Mac nor the spaces of a pasted web page.
pub fn tidy_toml(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

/// [`read`], then [`decode`].
pub fn read_text(path: &Path) -> io::Result<String> {
    read(path).map(|bytes| decode(&bytes))
}

/// Replaces `path` whole or not at all, so that a crash or a full disk leaves the old file.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The rename would put a plain file in the place of a device, a pipe or a link.
    fs::metadata(path).iter().try_for_each(check_regular)?;
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
