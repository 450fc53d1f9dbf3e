//! What reading passes to building beside the parsed map.

use std::path::{Path, PathBuf};

use super::classes::Classes;
use crate::map::diagnostic::Site;
use crate::map::scenery::Chunk;

/// What the crate drops or never sees. The XML refers to each entry by its index.
#[derive(Default)]
pub struct Notes {
    /// Where the map's own properties start.
    pub properties_line: Option<u32>,
    pub classes: Classes,
    /// The global id of the first tile of each of the map's tilesets, rising.
    pub first_gids: Vec<u32>,
    /// By a tileset's `name`.
    pub tilesets: Vec<TilesetNotes>,
    /// By a layer's `id`.
    pub layers: Vec<LayerNotes>,
    /// By an image's `source`.
    pub images: Vec<ImageNotes>,
}

pub struct TilesetNotes {
    pub site: Site,
    pub declared_count: u32,
}

#[derive(Default)]
pub struct LayerNotes {
    pub site: Site,
    pub chunks: Vec<Chunk>,
    pub object_lines: Vec<u32>,
}

pub struct ImageNotes {
    pub site: Site,
    pub path: PathBuf,
    pub embedded: Option<Vec<u8>>,
}

/// The index that the repairer wrote in place of a name or a path.
pub fn index(name: impl AsRef<Path>) -> usize {
    name.as_ref().to_str().and_then(|name| name.parse().ok()).unwrap_or_default()
}
