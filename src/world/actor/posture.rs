//! The body's shape and freedom: standing, crouched, tumbling, and coming upright again.

use rapier2d::parry::{query, shape};
use rapier2d::prelude::*;

use super::Actor;
use super::edge::{Capsule, Edge, clearance};
use crate::runner::{CROUCHED_HEIGHT, HEIGHT, RADIUS, WIDTH};
use crate::world::engine::Engine;
use crate::world::stage::{Stage, bounds};

pub const STANDING_SPINE: f32 = HEIGHT - WIDTH;
pub const CROUCHED_SPINE: f32 = CROUCHED_HEIGHT - WIDTH;
/// The spin that starts a tumble, in radians a second.
const TOPPLE: f32 = 5.0;

/// The body's origin is the centre of the lower circle, so that a crouch leaves the feet in place.
pub fn shape(spine: f32) -> SharedShape {
    SharedShape::capsule(Vector::ZERO, Vector::Y * spine, RADIUS)
}

impl Actor {
    pub fn is_crouched(&self) -> bool {
        self.capsule.spine < STANDING_SPINE
    }

    pub(super) fn set_crouched(&mut self, engine: &mut Engine, stage: &Stage, crouched: bool) {
        if crouched != self.is_crouched() {
            self.capsule.spine = if crouched { CROUCHED_SPINE } else { STANDING_SPINE };
            engine.colliders[self.collider].set_shape(shape(self.capsule.spine));
            self.sensors.refit(engine, self.capsule.spine, stage.tuning.wall_reach);
        }
    }

    pub(super) fn start_tumbling(&mut self, engine: &mut Engine) {
        self.tumbling = true;
        let body = &mut engine.bodies[self.body];
        body.lock_rotations(false, true);
        body.set_angvel(-self.controller.facing() * TOPPLE, true);
    }

    /// Locks the rotation with the lower circle at `base`.
    pub(super) fn stand_at(&mut self, engine: &mut Engine, base: Vector) {
        self.tumbling = false;
        self.capsule.base = base;
        self.rotation = Rotation::IDENTITY;
        let body = &mut engine.bodies[self.body];
        body.lock_rotations(true, true);
        body.set_angvel(0.0, true);
        body.set_position(Pose::from_translation(base), true);
    }

    /// The body moved by `shift`, with a radius that takes it into no wall. A soft contact lets the
    /// real one sink in, and a chord cuts corners, but neither may touch what lies behind.
    pub fn free_shape(&self, shift: Vector) -> shape::Capsule {
        let spine =
            Segment::new(self.capsule.base + shift, self.capsule.base + shift + self.spine());
        let distance = |edge: &Edge| {
            let edge = Segment::new(edge.start, edge.end);
            query::distance(&Pose::IDENTITY, &spine, &Pose::IDENTITY, &edge)
                .map_or(RADIUS, |gap| gap.distance)
        };
        let area = bounds(spine.local_aabb()).grown(RADIUS);
        let is_wall = |edge: &&Edge| {
            !edge.one_way && !edge.loose && edge.curve == 0.0 && edge.bounds.overlaps(area)
        };
        let radius = self.nearby.edges.iter().filter(is_wall).map(distance).fold(RADIUS, f32::min);
        shape::Capsule::new(Vector::ZERO, Vector::Y * self.capsule.spine, radius)
    }

    /// The nearest upright place for a tumbling body, standing if there is room and else crouched.
    pub(super) fn upright_place(&self) -> Option<Capsule> {
        let centre = self.centre();
        let half_spine = self.rotation * Vector::Y * (self.capsule.spine / 2.0);
        let lower = if half_spine.y > 0.0 { centre - half_spine } else { centre + half_spine };
        let starts = [Vector::new(centre.x, lower.y), lower, 2.0 * centre - lower, centre];
        let nudges = [0.0, 0.15, -0.15].map(|y| Vector::Y * y);
        let bases = nudges.into_iter().flat_map(|nudge| starts.map(|start| start + nudge));
        let fits = |capsule: &Capsule| {
            clearance(&self.nearby.edges, *capsule) > -0.02
                && !self.nearby.is_terrain_entered(centre, capsule.centre())
        };
        let places = |spine| bases.clone().map(move |base| Capsule { base, spine });
        places(STANDING_SPINE).chain(places(CROUCHED_SPINE)).find(fits)
    }
}
