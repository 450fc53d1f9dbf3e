//! Small levels that each show one machine. Each file is a whole map, with its objects in one layer.

use include_dir::{Dir, include_dir};

static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/map/project/examples");

/// The names of the example maps.
pub fn example_names() -> impl Iterator<Item = &'static str> {
    EXAMPLES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".tmx"))
}

/// The XML of an example's objects, which are numbered from 1.
pub fn example_objects(name: &str) -> Option<&'static str> {
    let text = EXAMPLES.get_file(format!("{name}.tmx"))?.contents_utf8()?;
    text.get(text.find("  <object ")?..text.rfind(" </objectgroup>")?)
}
