//! The one rule for seams, which the character's corners and the props' manifolds both go by.
//!
//! Where two pieces of ground are flush, each has a corner that a body sliding over the other
//! would catch on. Such a corner does not stand out of the face that the body slides along.

use super::tolerance::FLUSH;
use crate::geometry::Vector;

/// Whether `corner` is a seam, for a body that slides along a face through `point` with `normal`.
pub fn is_seam(corner: Vector, point: Vector, normal: Vector) -> bool {
    (corner - point).dot(normal) < FLUSH
}
