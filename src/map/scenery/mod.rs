//! A map's art, ready to draw with no knowledge of Tiled.
//!
//! Draw [`Scenery::layers`] in order, each with [`Scenery::draw`]. Positions are the simulation's.

mod draw;
mod image;
mod layers;

pub use self::image::Image;
pub use draw::{Quad, Viewpoint};
pub use layers::{CameraZone, Grid, Layer, Owner, Placement, Scenery, Sprite, Tile};
pub(super) use layers::{Cell, Chunk};
