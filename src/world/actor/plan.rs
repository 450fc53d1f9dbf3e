//! What the walk of a runner's path tells the contact hook and the sensors.

use smallvec::SmallVec;

use super::crush::ADVANCING;
use super::edge::EdgeId;
use crate::level::{Surface, Vector};
use crate::runner::{Facing, Impact, Motor};

/// With less, as in a slide, the number of substeps moves the runner by 0.0001 tiles at most.
const NEGLIGIBLE_FRICTION: f32 = 0.015;
/// More than one tick's push from rest.
const LEANING_SPEED: f32 = 6.0;

/// A real contact, as a plane that the runner must stay in front of.
#[derive(Clone, Copy, Debug)]
pub struct Plane {
    pub edge: EdgeId,
    pub normal: Vector,
    pub point: Vector,
    /// At the start of the tick.
    pub gap: f32,
    pub velocity: Vector,
    pub surface: Surface,
    pub loose: bool,
    /// It touches the end of its edge, and not the face.
    pub at_corner: bool,
}

impl Plane {
    /// The tangent of half of 50°. A sharper outward bend is a corner, and is not followed.
    pub const SHARP_BEND: f32 = 0.468;
    /// A point this near a plane lies in it, in tiles.
    const FLUSH: f32 = 0.02;

    /// Whether `point` is at or under this plane, and so no obstacle to a body on it.
    pub fn hides(&self, point: Vector) -> bool {
        (point - self.point).dot(self.normal) < Plane::FLUSH
    }

    pub fn is_flush_with(&self, point: Vector) -> bool {
        (point - self.point).dot(self.normal).abs() < Plane::FLUSH
    }
}

/// A path with a bend in it is flown as a straight chord, and its velocity restored afterwards.
#[derive(Clone, Copy, Debug)]
pub struct Guide {
    pub chord: Vector,
    pub end_velocity: Vector,
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// False if there was no walk, and the contacts are Rapier's own.
    pub walked: bool,
    pub planes: SmallVec<Plane, 3>,
    /// The floor that the tick starts on.
    pub support: Option<Plane>,
    /// How far the body will have gone, and after how long: at its first collision, and at the end.
    pub legs: [(Vector, f32); 2],
    pub guide: Option<Guide>,
    pub friction: f32,
    /// At the start of the tick.
    pub speed: f32,
    /// Bodies that can push the runner off its path are near.
    pub crowded: bool,
    /// It is caught between bodies, so there is no path, and only the solver can say what happens.
    pub squeezed: bool,
    /// It hits a loose body hard, or rides one that may be stopped hard.
    pub jolts: bool,
    pub impact: Option<Impact>,
    pub slipped_over: bool,
    /// See [`Plan::is_glide`].
    pub glides: bool,
}

impl Plan {
    /// Whether the runner keeps one velocity all through the tick: it hits nothing, nothing can hit
    /// it, and it is in the air or on one floor whose friction has no work to do.
    pub fn is_glide(&self, motor: &Motor) -> bool {
        let is_unbraked = |floor: Plane| {
            let is_level_and_still = floor.normal == Vector::Y && floor.surface.conveyor == 0.0;
            self.friction < NEGLIGIBLE_FRICTION || (is_level_and_still && motor.velocity.x == 0.0)
        };
        // An upright wall that it already leans on stops it at once, and leaves the floor alone.
        let only_leans = |impact: Impact| {
            let is_square = impact.normal.y == 0.0
                && self.support.is_some_and(|floor| floor.normal == Vector::Y);
            is_square && self.legs[0].1 < 1e-4 && impact.speed() < LEANING_SPEED
        };
        let is_clear =
            self.walked && !self.crowded && !self.squeezed && self.impact.is_none_or(only_leans);
        is_clear && (!motor.on_floor || self.support.is_some_and(is_unbraked))
    }

    /// Whether a mover, or a loose body that has it `pinched`, is pushing the runner up a slope.
    /// Its friction would lock, and the push would crush it.
    pub fn is_shoved_uphill(&self, pinched: bool) -> bool {
        let facing = |facing| self.planes.iter().filter(move |p| Facing::of(p.normal) == facing);
        let shoves = |wall: &Plane, floor: &Plane| {
            (wall.velocity - floor.velocity).dot(wall.normal) > ADVANCING
                && wall.normal.dot(floor.normal) < -0.1
                && (pinched || !wall.loose)
        };
        facing(Facing::Wall).any(|wall| facing(Facing::Floor).any(|floor| shoves(wall, floor)))
    }

    /// Whether a conveyor is feeding the runner under a sloping ceiling. Its friction would grow
    /// with the squeeze, and drag the runner through.
    pub fn is_fed_into_wedge(&self) -> bool {
        let Some(floor) = self.support else { return false };
        let belt = -floor.normal.perp() * floor.surface.conveyor;
        let closes =
            |plane: &Plane| plane.normal.dot(floor.normal) < -0.3 && belt.dot(plane.normal) < -0.01;
        self.planes.iter().any(closes)
    }
}
