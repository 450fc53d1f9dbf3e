//! What a map shows, as plain data.

use std::sync::Arc;

use rapier2d::math::Pose;

use super::image::Image;
use crate::level::{Bounds, Outline, Vector};
use crate::map::transform::Flips;

/// All that a map shows, apart from how it plays.
#[derive(Clone, Debug, Default)]
pub struct Scenery {
    /// The map's background colour, as RGBA.
    pub background: Option<[u8; 4]>,
    /// The art's pixels in one game tile.
    pub unit: f32,
    /// The pictures that the tiles are cut from.
    pub images: Vec<Image>,
    /// The tiles that are used, from every tileset.
    pub tiles: Vec<Tile>,
    /// The visible layers, back to front, with groups flattened.
    pub layers: Vec<Layer>,
    /// How many of `layers` are behind the runner.
    pub behind_runner: usize,
    /// With the camera centred here, layers with parallax lie where they were drawn.
    pub parallax_origin: Vector,
    /// The fixed ground that no art covers, merged: fill it from these outlines.
    pub bare_terrain: Vec<Outline>,
    /// For each of the level's objects, whether some layer draws it.
    pub has_art: Vec<bool>,
    /// Whether that ground is to have no scenery scattered on it.
    pub is_bare: bool,
    /// Where zones overlap, the last one rules.
    pub camera_zones: Vec<CameraZone>,
    /// Each is drawn as ground is, in front of the runner, and does not collide.
    pub secrets: Vec<Vec<Outline>>,
    /// The bytes of the sound file that the map's `music` names.
    pub music: Option<Arc<[u8]>>,
}

/// What the camera does while the runner is inside a box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraZone {
    /// The box.
    pub bounds: Bounds,
    /// Above 1, things look larger.
    pub zoom: f32,
    /// Added to the centre of the view, in tiles.
    pub offset: Vector,
    /// Whether the view stands still, and shows the whole box.
    pub lock: bool,
}

/// One of the map's layers, with its groups' settings folded in.
#[derive(Clone, Debug)]
pub struct Layer {
    /// As in Tiled.
    pub name: String,
    /// 1 moves with the level, and 0 stays with the camera.
    pub parallax: Vector,
    /// Multiplies the art: the tint as RGBA from 0 to 1 in sRGB, with the opacity in its alpha.
    pub tint: [f32; 4],
    /// The cells of a tile layer.
    pub grid: Option<Grid>,
    /// Tile objects, the layer's image, and tiles that became objects. Drawn after the grid.
    pub sprites: Vec<Sprite>,
    /// Whether the sprites repeat without end along x and y. Only an image layer's does.
    pub repeat: [bool; 2],
}

/// A part of an image.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// An index into [`Scenery::images`].
    pub image: usize,
    /// The left, top, width and height in the image's pixels.
    pub source: [u32; 4],
    /// How large it is drawn in a grid, in game tiles.
    pub size: Vector,
    /// From a cell's bottom left corner to its own.
    pub offset: Vector,
    /// Its animation: indices into [`Scenery::tiles`], each with its milliseconds.
    pub frames: Vec<(usize, u32)>,
}

/// The object of the level that some art moves and vanishes with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Owner {
    /// An index into `Level::objects`.
    pub object: usize,
    /// The object's pose where the art was drawn.
    pub drawn: Pose,
}

/// A parallelogram: where an image's top left corner goes, and its top and left sides from there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// The top left corner.
    pub corner: Vector,
    /// From there to the top right corner.
    pub across: Vector,
    /// From there to the bottom left corner.
    pub down: Vector,
}

/// A tile that is placed freely, off the grid.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    /// An index into [`Scenery::tiles`].
    pub tile: usize,
    /// Where it is drawn.
    pub placement: Placement,
    /// The object that it moves with, if any.
    pub owner: Option<Owner>,
}

/// A tile layer's cells, at four bytes each.
#[derive(Clone, Debug)]
pub struct Grid {
    /// The top left corner of column 0, row 0. Rows count downward.
    pub(in crate::map) corner: Vector,
    pub(in crate::map) cell_size: Vector,
    /// How far any tile reaches beyond its cell.
    pub(in crate::map) overhang: f32,
    /// Whether columns are drawn from the right, and rows from the bottom.
    pub(in crate::map) reversed: [bool; 2],
    /// Sorted by row, then by column.
    pub(in crate::map) chunks: Vec<Chunk>,
    /// Set when the whole layer is a mover.
    pub owner: Option<Owner>,
}

/// A rectangle of cells, row by row.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::map) struct Chunk {
    pub column: i32,
    pub row: i32,
    pub width: usize,
    pub cells: Vec<Cell>,
}

/// Zero for no tile. Otherwise flips in the top bits, as Tiled has them, and a tile's number from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::map) struct Cell(pub u32);

impl Cell {
    /// Three flips, and a turn that only hexagonal maps use.
    const FLAGS: u32 = 0xf000_0000;
    const FLIPS: u32 = 0xe000_0000;

    pub fn number(self) -> u32 {
        self.0 & !Cell::FLAGS
    }

    /// With the same flips.
    pub fn renumbered(self, number: u32) -> Cell {
        Cell(self.0 & Cell::FLIPS | number)
    }

    pub fn tile(self) -> Option<usize> {
        (self.number() as usize).checked_sub(1)
    }

    pub fn flips(self) -> Flips {
        let bit = |n: u32| self.0 >> n & 1 == 1;
        Flips { horizontal: bit(31), vertical: bit(30), diagonal: bit(29) }
    }
}

impl Chunk {
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }
}
