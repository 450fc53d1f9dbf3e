//! Why a pack cannot be opened or written.

use std::fmt::Display;
use std::path::Path;

/// The file, the cause and, where there is one, the fix.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct PackError(String);

impl PackError {
    pub(super) fn new(path: &Path, cause: impl Display) -> PackError {
        PackError(format!("{}: {}", path.display(), cause.to_string().trim_end()))
    }
}
