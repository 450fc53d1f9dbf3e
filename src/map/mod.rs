//! Tiled's files to a [`Level`] and its [`Scenery`], with diagnostics.
//!
//! `read` repairs the files and has the `tiled` crate parse them, and `build` decides what
//! everything in them is. `types` declares the object types, and `limits` how much a map may hold.

mod build;
mod diagnostic;
mod limits;
mod loaded;
mod merge;
mod names;
mod nearby;
pub mod project;
mod read;
pub mod scenery;
mod sketch;
mod source;
mod transform;
mod types;
mod weld;

use std::path::Path;

pub use diagnostic::{Diagnostic, Severity};
pub use loaded::{LoadError, Loaded, Map, Options};
pub use merge::merge;
pub use scenery::Scenery;
pub use sketch::Sketch;
pub use source::{Archive, Source, shipped, shipped_file};
pub use types::CHAPTERS;

use crate::level::Kind;
use diagnostic::{Diagnostics, Site};
use source::Files;

/// Reads a TMX or JSON map, and all that it refers to, from the disk.
pub fn load(path: &Path, options: &Options) -> Loaded {
    load_from(&Source::Disk, path, options)
}

/// Reads one of the [`shipped`] maps from inside the binary.
pub fn load_shipped(name: &str, options: &Options) -> Loaded {
    load_from(&Source::shipped(), Path::new(name), options)
}

/// Reads a map and all that it refers to from `source`, and from nowhere else.
pub fn load_from(source: &Source, path: &Path, options: &Options) -> Loaded {
    let (mut files, mut report) = (Files::new(source.clone()), Diagnostics::default());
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
