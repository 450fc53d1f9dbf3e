//! Where Tiled draws a tile. Collision and art share these rules, so they cannot disagree.
//!
//! Everything here has y down, as Tiled does.

use nalgebra::{Affine2, Matrix3, Point2, Vector2};
use tiled::ObjectAlignment;

pub(super) type Affine = Affine2<f64>;
pub(super) type Point = Point2<f64>;
pub(super) type Size = Vector2<f64>;

/// The top three bits of a tile's global id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Flips {
    pub horizontal: bool,
    pub vertical: bool,
    pub diagonal: bool,
}

fn affine([a, b, x]: [f64; 3], [c, d, y]: [f64; 3]) -> Affine {
    Affine::from_matrix_unchecked(Matrix3::new(a, b, x, c, d, y, 0.0, 0.0, 1.0))
}

pub(super) fn translation(by: Size) -> Affine {
    affine([1.0, 0.0, by.x], [0.0, 1.0, by.y])
}

pub(super) fn scaling(by: Size) -> Affine {
    affine([by.x, 0.0, 0.0], [0.0, by.y, 0.0])
}

/// Clockwise. `libm` gives the same bits on every platform.
pub(super) fn rotation(degrees: f64) -> Affine {
    let (sin, cos) = libm::sincos((degrees % 360.0).to_radians());
    affine([cos, -sin, 0.0], [sin, cos, 0.0])
}

/// From a tile object's own x and y to the bottom left corner of its box.
pub(super) fn alignment_shift(alignment: ObjectAlignment, size: Size) -> Size {
    use ObjectAlignment::*;
    let (x, y) = match alignment {
        TopLeft => (0.0, 1.0),
        Top => (-0.5, 1.0),
        TopRight => (-1.0, 1.0),
        Left => (0.0, 0.5),
        Center => (-0.5, 0.5),
        Right => (-1.0, 0.5),
        BottomLeft | Unspecified => (0.0, 0.0),
        Bottom => (-0.5, 0.0),
        BottomRight => (-1.0, 0.0),
    };
    Size::new(x * size.x, y * size.y)
}

/// From the unit square to a box of `size`, flipped, whose bottom left corner is the origin.
/// The diagonal flip goes first, and swaps the box's width and height.
pub(super) fn flipped_box(size: Size, flips: Flips) -> Affine {
    let mirror = |flip: bool| if flip { (-1.0, 1.0) } else { (1.0, 0.0) };
    let ((a, x), (d, y)) = (mirror(flips.horizontal), mirror(flips.vertical));
    let (flip, size) = if flips.diagonal {
        (affine([0.0, a, x], [d, 0.0, y]), size.yx())
    } else {
        (affine([a, 0.0, x], [0.0, d, y]), size)
    };
    translation(Size::new(0.0, -size.y)) * scaling(size) * flip
}
