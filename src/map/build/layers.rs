//! A map's layers and objects, with all that each inherits and in units of tiles.

use super::label::Label;
use super::tiled_shape::TiledShape;
use crate::map::diagnostic::Site;
use crate::map::names;
use crate::map::scenery::Chunk;
use crate::map::transform::{Point, Size};

pub const COLLISION_NAMES: [&str; 2] = ["collision", "collisions"];
pub const GROUND_NAMES: [&str; 6] =
    ["solid", "ground", "terrain", "platform", "platforms", "walls"];
/// LDtk exports the cells of a grid under its name and this, and their art on other layers.
pub const INT_GRID_SUFFIX: &str = "_values";

/// What a layer's name says that it is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Collision,
    Ground,
    OneWay,
    Background,
    Foreground,
}

impl Purpose {
    pub fn of(name: &str) -> Option<Purpose> {
        if let Some(grid) = name.strip_suffix(INT_GRID_SUFFIX) {
            return match Purpose::of(grid.trim_end_matches(INT_GRID_SUFFIX)) {
                Some(Purpose::Ground) => Some(Purpose::Collision),
                None if names::same(grid, "IntGrid") => Some(Purpose::Collision),
                purpose => purpose,
            };
        }
        let purposes: [(&[&str], Purpose); 5] = [
            (&COLLISION_NAMES, Purpose::Collision),
            (&GROUND_NAMES, Purpose::Ground),
            (&["one way"], Purpose::OneWay),
            (&["background"], Purpose::Background),
            (&["foreground"], Purpose::Foreground),
        ];
        let found = purposes.into_iter().find(|(list, _)| names::position(name, list).is_some());
        found.map(|(_, purpose)| purpose)
    }
}

/// Which of a layer's plain tiles and objects are solid.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ground {
    #[default]
    None,
    ShapedTiles,
    All,
    /// Nothing here collides, whatever it says. The reason finishes "the layer ...".
    Scenery(&'static str),
}

/// What a layer takes from the groups round it.
#[derive(Clone)]
pub struct Style {
    pub label: Label,
    pub visible: bool,
    /// In tiles.
    pub offset: Size,
    pub parallax: [f32; 2],
    pub tint: [f32; 4],
    /// From the nearest name that has one.
    pub purpose: Option<Purpose>,
    /// Whether it is one of LDtk's grids of values.
    pub is_int_grid: bool,
    /// Whether `--solid` names it.
    pub chosen: bool,
}

pub struct Layer {
    pub name: String,
    pub site: Site,
    pub style: Style,
    /// Decided once every layer is known.
    pub ground: Ground,
    /// Numbered by the catalog.
    pub chunks: Vec<Chunk>,
    /// The catalog's entries for the tiles in `chunks`.
    pub tiles: Vec<usize>,
    /// In the order of the file.
    pub objects: Vec<Placed>,
    pub draws_top_down: bool,
    pub repeat: [bool; 2],
    /// An image layer's entry in the catalog.
    pub picture: Option<usize>,
}

/// An object where it lies in the map.
pub struct Placed {
    /// Its place among all the map's objects. Ids can be missing, or repeat after a merge.
    pub serial: usize,
    pub id: u32,
    pub name: String,
    pub site: Site,
    /// With what it inherits from its tile and its layer.
    pub label: Label,
    /// Whether the object or its template, and not its tile or layer, gives its type.
    pub has_own_type: bool,
    pub visible: bool,
    /// Text, a point or a mover's path, which is not ground even in a ground layer.
    pub is_note: bool,
    /// For a tile object, its whole picture.
    pub shape: TiledShape,
    /// An entry in the catalog.
    pub tile: Option<usize>,
    /// Tiled's x and y, which it turns about.
    pub anchor: Point,
    /// Degrees clockwise.
    pub rotation: f64,
}

impl Default for Style {
    fn default() -> Style {
        Style {
            label: Label::default(),
            visible: true,
            offset: Size::zeros(),
            parallax: [1.0; 2],
            tint: [1.0; 4],
            purpose: None,
            is_int_grid: false,
            chosen: false,
        }
    }
}
