//! Tiled's files to a [`Level`] and its [`Scenery`], with diagnostics.
//!
//! `read` repairs the files and has the `tiled` crate parse them, and `build` decides what
//! everything in them is. `types` declares the object types, and `limits` how much a map may hold.

mod build;
mod diagnostic;
mod limits;
mod merge;
mod names;
mod nearby;
pub mod project;
mod read;
pub mod scenery;
mod source;
mod transform;
mod types;
mod weld;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

mod sketch;
pub use diagnostic::{Diagnostic, Severity};
pub use merge::merge;
pub use scenery::Scenery;
pub use sketch::Sketch;
pub use source::{shipped, shipped_file};

use crate::level::{Kind, Level};
use diagnostic::{Report, Site};
use source::{Files, Source};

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

fn load_from(source: Source, path: &Path, options: &Options) -> Loaded {
    let (mut files, mut report) = (Files::new(source), Report::default());
    let site = Site::file(path.display());
    let built = read::read(path, &mut files, &mut report)
        .and_then(|(map, notes)| build::build(map, notes, options, &site, &mut files, &mut report));
    let built = built.map_err(|refusal| report.add(*refusal)).ok();
    let (map, draft) = if report.has_errors() { (None, built) } else { (built, None) };

    let mut seen = rustc_hash::FxHashSet::default();
    files.read.retain(|path| seen.insert(path.clone()));
    Loaded { map, draft, diagnostics: report.finish(&site), files: files.read }
}

/// The name and colour that Tiled and the diagrams give a kind of object.
pub fn legend(kind: &Kind) -> (&'static str, [u8; 3]) {
    let declared = types::Type::of(kind).declaration();
    (declared.name, declared.colour)
}
