//! Tiled's files to a [`Level`] and its [`Scenery`], with diagnostics.

mod diagnostic;
mod merge;
pub mod scenery;
mod source;
mod transform;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use diagnostic::{Diagnostic, Severity};
pub use merge::merge;
pub use scenery::Scenery;
pub use source::{shipped, shipped_file};

use crate::level::Level;
use source::Source;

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
    pub level: Arc<Level>,
    pub scenery: Scenery,
}

/// All that came of reading a map, whether or not it plays.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// `None` exactly when a diagnostic is an error.
    pub map: Option<Map>,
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
    /// The map, without its warnings.
    pub fn into_map(self) -> Result<Map, LoadError> {
        self.map.ok_or(LoadError(self.diagnostics))
    }
}

/// Reads a TMX or JSON map, and all that it refers to, from the disk.
pub fn load(path: &Path, options: &Options) -> Loaded {
    load_from(Source::Disk, path, options)
}

/// Reads one of the [`shipped`] maps from inside the binary.
pub fn load_shipped(name: &str, options: &Options) -> Loaded {
    load_from(Source::Shipped, Path::new(name), options)
}

fn load_from(source: Source, path: &Path, _options: &Options) -> Loaded {
    let message = match source.read(path) {
        Ok(_) => "this build reads no map format".to_owned(),
        Err(error) => format!("cannot read the file: {error}"),
    };
    let diagnostic = Diagnostic {
        severity: Severity::Error,
        code: "unreadable",
        message,
        file: path.display().to_string(),
        line: None,
        fix: None,
        at: None,
    };
    Loaded { map: None, diagnostics: vec![diagnostic], files: vec![path.to_owned()] }
}
