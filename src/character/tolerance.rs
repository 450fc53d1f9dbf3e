//! Every tolerance of the character. Lengths are in tiles, and all follow from one slop.

use crate::tuning::TICK;

/// The overlap that the solver's soft contacts leave under a resting body.
pub const SLOP: f32 = 0.005;
/// The error of a position in `f32`, 4,000 tiles from the origin.
pub const ROUNDING: f32 = 0.4 * SLOP;
/// A smaller gap is a touch.
pub const TOUCHING: f32 = 2.0 * SLOP;
/// A point this near a plane lies in it, and a body this deep in a place still fits there.
pub const FLUSH: f32 = 4.0 * SLOP;
/// A floor is kept across a gap of this size, and a lip still bears a foot this far under it.
pub const NEAR: f32 = 8.0 * SLOP;
/// A body this deep in a face has been forced in: by a piston, or up through a one-way floor.
pub const SUNK: f32 = 30.0 * SLOP;
/// A body any deeper in a face is behind it.
pub const BEHIND: f32 = 2.0 * SUNK;

// Speeds toward a surface, in tiles a second.

/// Anything slower is rounding, and goes along the surface.
pub const GRAZING: f32 = 1e-3;
/// A body that closes more slowly is not advancing. It takes six ticks to cross the slop.
pub const ADVANCING: f32 = SLOP / (6.0 * TICK);
/// A body that crosses no more than the slop in a tick is at rest on the surface.
pub const RESTING: f32 = SLOP / TICK;
/// A faster hit is hard: one pass of the solver leaves it ten slops deep.
pub const HARD: f32 = 10.0 * RESTING;

// Angles between two normals, as cosines.

/// They are one plane.
pub const PARALLEL: f32 = 0.999_99;
/// They are faces of one surface, 25° apart at most.
pub const ALIGNED: f32 = 0.9;
/// They lean together by 6° or more, so friction on one can lock the other.
pub const LEANING: f32 = -0.1;
/// They make a wedge of under 73°.
pub const OPPOSED: f32 = -0.3;
/// They face back to back, so that their corner is a tip and not a bend.
pub const BACK_TO_BACK: f32 = -0.9999;
/// A normal that is less than this from level is an upright wall's.
pub const UPRIGHT: f32 = 1e-4;
/// The tangent of half of 50°. A sharper outward bend is a corner, and is not followed.
pub const SHARP_BEND: f32 = 0.468;
