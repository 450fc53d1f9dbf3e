//! The character's shape while it is upright.

use rapier2d::geometry::SharedShape;

use super::tolerance::UPRIGHT;
use crate::geometry::{Bounds, Vector};
use crate::runner::{CROUCHED_HEIGHT, HEIGHT, RADIUS, WIDTH};

pub const STANDING_SPINE: f32 = HEIGHT - WIDTH;
pub const CROUCHED_SPINE: f32 = CROUCHED_HEIGHT - WIDTH;

#[derive(Clone, Copy, Debug, Default)]
pub struct Capsule {
    /// The centre of the lower circle. It is the body's origin, so a crouch leaves the feet in place.
    pub base: Vector,
    /// From there up to the centre of the upper circle.
    pub spine: f32,
}

impl Capsule {
    pub fn standing(feet: Vector) -> Capsule {
        Capsule { base: feet + Vector::Y * RADIUS, spine: STANDING_SPINE }
    }

    pub fn shape(self) -> SharedShape {
        SharedShape::capsule(Vector::ZERO, Vector::Y * self.spine, RADIUS)
    }

    pub fn moved(self, shift: Vector) -> Capsule {
        Capsule { base: self.base + shift, ..self }
    }

    pub fn feet(self) -> Vector {
        self.base - Vector::Y * RADIUS
    }

    pub fn centre(self) -> Vector {
        self.base + Vector::Y * (self.spine / 2.0)
    }

    pub fn bounds(self) -> Bounds {
        Bounds { min: self.base, max: self.base + Vector::Y * self.spine }.grown(RADIUS)
    }

    /// The centre of the circle that meets a face with this normal. On an upright wall it is the lower.
    pub fn leading(self, normal: Vector) -> Vector {
        if normal.y < -UPRIGHT { self.base + Vector::Y * self.spine } else { self.base }
    }

    /// The point of the spine nearest to `point`.
    pub fn nearest(self, point: Vector) -> Vector {
        self.base + Vector::Y * (point.y - self.base.y).clamp(0.0, self.spine)
    }
}
