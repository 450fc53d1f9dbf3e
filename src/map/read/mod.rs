//! Files to a [`tiled::Map`].
//!
//! The `tiled` crate reads only tidy XML, and trusts it. [`Repairer`] stands between it and the
//! disk: it parses XML or JSON, checks it against the limits, notes where everything is, and
//! hands the crate tidy XML.

mod cells;
mod classes;
mod documents;
mod json;
mod json_to_tmx;
mod notes;
mod parse;
mod repair;
mod schema;
mod setting;
mod tree;
mod xml;

use std::io;
use std::path::Path;

pub(super) use classes::{Classes, TYPE_KEY};
pub(super) use notes::{ImageNotes, LayerNotes, Notes, TilesetNotes, index};
pub(super) use repair::no_tileset;
pub(super) use schema::flag;
pub(super) use tree::Element;

use super::diagnostic::{Diagnostic, Diagnostics, Refusal};
use super::source::Files;
use documents::Repairer;

/// The elements of one file, unchecked, with nothing that it refers to.
pub(super) fn parse_alone(text: &str) -> Option<Element<'_>> {
    parse::parse(text, &mut tree::TreeBudget::default()).ok()
}

/// Reads a map. Problems that leave the rest readable go to the report.
pub(super) fn read(
    path: &Path,
    files: &mut Files,
    report: &mut Diagnostics,
) -> Result<(tiled::Map, Notes), Refusal> {
    let classes = Classes::of_project(path, files, report);
    let mut repairer = Repairer::new(files, report, classes);
    let bytes = repairer.files.read(path).map_err(|error| {
        let fix = match error.kind() {
            io::ErrorKind::NotFound => "check the path",
            _ => "give a readable map file within the limits",
        };
        Diagnostic::error("unreadable", format!("cannot read the file: {error}")).fix(fix)
    })?;
    let document = repairer.document(path, bytes.into_owned(), "map")?;
    let mut loader = tiled::Loader::with_reader(repairer);
    let map = loader.load_tmx_map(document.to_string());
    let map = map.map_err(|error| tree::broken(format!("the map cannot be read: {error}")))?;
    Ok((map, loader.into_inner().1.notes))
}
