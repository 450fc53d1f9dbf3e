//! PNG diagrams of a level, drawn with no display.
//!
//! [`Picture::of`] draws the level. Draw on top of that in the simulation's coordinates, name what
//! you drew with [`Picture::key`], and [`Picture::save`].

mod canvas;
mod icons;
mod ink;
mod level;
mod margins;

pub use canvas::Picture;
pub use icons::icon;
pub use ink::Colour;
