//! Where a map's files come from: the disk, or the copy of `maps/` inside the binary.

use std::borrow::Cow;
use std::io;
use std::path::{Component, Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::files;

static SHIPPED: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/maps");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Disk,
    Shipped,
}

impl Source {
    pub fn read(self, path: &Path) -> io::Result<Cow<'static, [u8]>> {
        match self {
            Source::Disk => files::read(path).map(Cow::Owned),
            Source::Shipped => {
                shipped_file(path).map(Cow::Borrowed).ok_or(io::ErrorKind::NotFound.into())
            }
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

/// Any file of `maps/`, by its path from there.
pub fn shipped_file(path: impl AsRef<Path>) -> Option<&'static [u8]> {
    let mut plain = PathBuf::new();
    for component in path.as_ref().components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => plain.pop().then_some(())?,
            other => plain.push(other),
        }
    }
    SHIPPED.get_file(plain).map(|file| file.contents())
}
