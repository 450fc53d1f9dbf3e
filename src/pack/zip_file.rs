//! A zip from a stranger, read in place. Nothing in it is ever written to the disk.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;

use crate::files::{self, MAX_FILE_BYTES};
use crate::map::Archive;

/// The files and folders in one pack.
pub const MAX_ENTRIES: usize = 10_000;
/// The size of a zip, and of all its files once unpacked.
pub const MAX_BYTES: u64 = 512 << 20;
/// What opening may read. The list of [`MAX_ENTRIES`] long names fits.
const MAX_DIRECTORY_BYTES: u64 = 8 << 20;

/// Whether the file begins as a zip does.
pub fn is_zip(path: &Path) -> bool {
    let mut start = [0; 2];
    path.is_file()
        && File::open(path).and_then(|mut f| f.read_exact(&mut start)).is_ok()
        && start == *b"PK"
}

pub struct ZipFile {
    archive: Mutex<ZipArchive<BufReader<Rationed>>>,
    /// By their paths in lower case, since a pack may come from a system that ignores case.
    entries: BTreeMap<String, Vec<(PathBuf, usize)>>,
}

impl ZipFile {
    pub fn open(path: &Path) -> io::Result<ZipFile> {
        if !is_zip(path) {
            fs::metadata(path)?;
            return Err(io::Error::other("it is neither a folder nor a zip"));
        }
        let file = File::open(path)?;
        check_bytes(file.metadata()?.len())?;
        let left = Arc::new(AtomicU64::new(MAX_DIRECTORY_BYTES));
        let archive = ZipArchive::new(BufReader::new(Rationed { file, left: left.clone() }));
        let was_spent = left.swap(u64::MAX, Relaxed) == 0;
        let archive = archive.map_err(|error| match was_spent {
            true => io::Error::other(format!("the zip is damaged, or {}", too_many_entries())),
            false => io::Error::other(format!("the zip is damaged or cut short: {error}")),
        })?;
        if archive.len() > MAX_ENTRIES {
            return Err(too_many_entries());
        }
        let (mut entries, mut bytes) = (BTreeMap::<_, Vec<_>>::new(), 0_u64);
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index)?;
            bytes = bytes.saturating_add(entry.size());
            check_bytes(bytes)?;
            let path = inside(&entry.name()?)?;
            if !entry.is_dir() {
                entries.entry(key(&path)).or_default().push((path, index));
            }
        }
        Ok(ZipFile { archive: Mutex::new(archive), entries })
    }
}

impl Archive for ZipFile {
    fn read(&self, path: &Path) -> io::Result<Cow<'static, [u8]>> {
        let missing = || io::Error::new(io::ErrorKind::NotFound, "it is not in the pack");
        let alike = self.entries.get(&key(path)).ok_or_else(missing)?;
        let &(_, index) = alike.iter().find(|(own, _)| own == path).unwrap_or(&alike[0]);
        let mut archive = self.archive.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = archive.by_index(index)?;
        // What a zip says of a size is what was checked, so no more than that is believed.
        let most = entry.size().min(MAX_FILE_BYTES) + 1;
        let (size, bytes) = (entry.size(), files::read_stream(entry.take(most))?);
        match bytes.len() as u64 == size {
            true => Ok(bytes.into()),
            false => Err(io::Error::other("it is not the size that the zip says")),
        }
    }

    fn paths(&self) -> Vec<&Path> {
        self.entries.values().flatten().map(|(path, _)| path.as_path()).collect()
    }
}

pub fn too_many_entries() -> io::Error {
    io::Error::other(format!("it is over the limit of {MAX_ENTRIES} files and folders"))
}

pub fn check_bytes(bytes: u64) -> io::Result<()> {
    let over = || io::Error::other(format!("it is over the limit of {} MB", MAX_BYTES >> 20));
    if bytes <= MAX_BYTES { Ok(()) } else { Err(over()) }
}

fn key(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/").to_lowercase()
}

/// The path of an entry, which Windows may have written with backslashes.
fn inside(name: &str) -> io::Result<PathBuf> {
    let path = PathBuf::from(name.replace('\\', "/"));
    let parts = path.components().filter(|part| *part != Component::CurDir);
    match parts.clone().all(|part| matches!(part, Component::Normal(_))) {
        true => Ok(parts.collect()),
        false => Err(io::Error::other(format!("it names a place outside itself: {name:?}"))),
    }
}

/// A file of which only so many bytes can be read.
struct Rationed {
    file: File,
    left: Arc<AtomicU64>,
}

impl Read for Rationed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&self.file).take(self.left.load(Relaxed)).read(buffer)?;
        self.left.fetch_sub(count as u64, Relaxed);
        Ok(count)
    }
}

impl Seek for Rationed {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
