//! Letters as shapes, for the game and for pictures alike.
//!
//! Text is set in our own typeface if that has all of it, and else wholly in the system's fonts.

mod font;
mod system;

pub use font::{Glyph, covers, glyph, letters};
pub use system::Shaped;

/// In capital heights: the width of a space, and the room between two letters' strokes.
pub const SPACE: f32 = 0.42;
pub const LETTER_GAP: f32 = 0.13;
