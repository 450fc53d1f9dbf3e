//! Why a pack cannot be opened or written.

use std::fmt::Display;
use std::path::{Path, PathBuf};

/// The file, the cause and, where there is one, the fix.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct PackError {
    path: PathBuf,
    cause: String,
}

impl PackError {
    pub(super) fn new(path: &Path, cause: impl Display) -> PackError {
        PackError { path: path.into(), cause: cause.to_string().trim_end().into() }
    }

    /// The name of the pack's zip or folder.
    pub fn file_name(&self) -> String {
        let pack = self
            .path
            .ancestors()
            .find(|path| !path.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml")))
            .unwrap_or(&self.path);
        pack.file_name().unwrap_or_default().display().to_string()
    }
}
