//! What a load is asked, and what it gives.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::diagnostic::{Diagnostic, Site};
use super::scenery::Scenery;
use crate::level::Level;

/// How to read a map that was made for another game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// The layers that are the ground, in place of the rules that look for it.
    pub solid: Vec<String>,
    /// The map's pixels in one game tile.
    pub unit: Option<f64>,
}

/// A map that plays.
#[derive(Clone, Debug)]
pub struct Map {
    /// All that affects play.
    pub level: Arc<Level>,
    /// All that does not.
    pub scenery: Scenery,
    /// Which rule found the ground, and in which layers.
    pub ground: String,
}

/// All that came of reading a map, whether or not it plays.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// `None` exactly when a diagnostic is an error.
    pub map: Option<Map>,
    /// As much as could be built of a map with errors: fit to draw, and not to play.
    pub draft: Option<Map>,
    /// Errors first.
    pub diagnostics: Vec<Diagnostic>,
    /// Every file that was read or looked for, the map first: what a reload should watch.
    pub files: Vec<PathBuf>,
}

/// Why a map does not play: all its diagnostics, errors first.
#[derive(Clone, Debug, thiserror::Error)]
pub struct LoadError(pub Vec<Diagnostic>);

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl Loaded {
    /// For a map whose file could not be got at.
    pub fn unreadable(path: &Path, cause: impl fmt::Display) -> Loaded {
        let error =
            Diagnostic::error("unreadable", cause.to_string()).on(&Site::file(path.display()));
        Loaded { map: None, draft: None, diagnostics: vec![error], files: Vec::new() }
    }

    /// The map, without its warnings.
    pub fn into_map(self) -> Result<Map, LoadError> {
        self.map.ok_or(LoadError(self.diagnostics))
    }
}
