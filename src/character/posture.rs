//! The body's place and shape: standing, crouched, tumbling, and coming upright again.

use rapier2d::parry::shape;
use rapier2d::prelude::*;

use super::Character;
use super::capsule::{CROUCHED_SPINE, Capsule, STANDING_SPINE};
use super::edge::{Edge, clearance, fits};
use super::nearby::{Host, Nearby};
use super::path::Path;
use super::tolerance::{FLUSH, NEAR, SUNK, TOUCHING};
use crate::geometry::{self, Bounds, Segment};
use crate::runner::RADIUS;

/// The spin that starts a tumble, in radians a second.
const TOPPLE: f32 = 5.0;
/// Feet are lifted out of a slope whose normal points further up than this: about 72° or gentler.
const STEEPEST_LIFTED: f32 = 0.3;

impl Character {
    /// Puts it upright at `feet`, crouched if there is no room to stand. It senses only what the
    /// broad phase holds, so a new world must have been stepped, if only for no time.
    pub fn place(&mut self, world: &mut PhysicsWorld, host: Host, feet: Vector, velocity: Vector) {
        world.bodies[self.body].set_enabled(true);
        self.stand_at(world, feet + Vector::Y * RADIUS);
        self.push(
            world,
            velocity.clamp_length_max(host.tuning.max_speed) - world.bodies[self.body].linvel(),
        );
        self.senses.floor = None;
        self.look_again();
        self.look_around(world, host, false);
        // Feet that are put on a slope leave the side of the foot in it.
        let lift = |edge: &Edge| {
            let is_over = (edge.bounds.min.x..=edge.bounds.max.x).contains(&feet.x)
                && (feet - edge.start).dot(edge.normal) > -FLUSH;
            (is_over && edge.normal.y > STEEPEST_LIFTED && edge.radius == 0.0)
                .then(|| -edge.locate(self.capsule.base).1 / edge.normal.y)
        };
        let lift = self.nearby.edges.iter().filter_map(lift).fold(0.0, f32::max);
        self.stand_at(world, self.capsule.base + Vector::Y * lift);
        let fit = |spine| clearance(&self.nearby.edges, Capsule { spine, ..self.capsule });
        let crouched = fit(STANDING_SPINE) < fit(CROUCHED_SPINE).min(0.0) - NEAR - TOUCHING;
        self.set_crouched(world, host, crouched);
        self.last_centre = self.centre();
        (self.path, self.released) = (Path::default(), None);
        self.sense(world, host, velocity.y <= 0.0 && velocity.y > -1.0, false);
        self.controller.reset(&self.senses, crouched);
    }

    /// Whether no edge, but those of kinematic bodies, would be in it if it stood at `feet`.
    pub fn fits_at(&self, world: &PhysicsWorld, host: Host, feet: Vector) -> bool {
        let (capsule, mut nearby) = (Capsule::standing(feet), Nearby::default());
        nearby.search(world, &world.colliders[self.collider], capsule.bounds());
        nearby.read(world, host, &self.ignored, capsule.bounds(), capsule);
        let dynamic = nearby.moving().iter().filter(|edge| edge.matter.dynamic);
        let is_inside = |(_, other): (ColliderHandle, &Collider)| {
            other.parent().is_some_and(|body| world.bodies[body].is_dynamic() && body != self.body)
        };
        let solid = |handle, _: &Collider| !self.ignored.contains(&handle);
        let filter = QueryFilter::default().exclude_sensors().predicate(&solid);
        fits(nearby.fixed().iter().chain(dynamic), capsule)
            && !world.intersect_point(capsule.centre(), filter).any(is_inside)
    }

    /// Whether the hitbox is the low one.
    pub fn is_crouched(&self) -> bool {
        self.capsule.spine < STANDING_SPINE
    }

    pub(super) fn set_crouched(&mut self, world: &mut PhysicsWorld, host: Host, crouched: bool) {
        if crouched != self.is_crouched() {
            self.capsule.spine = if crouched { CROUCHED_SPINE } else { STANDING_SPINE };
            world.colliders[self.collider].set_shape(self.capsule.shape());
            self.sensors.refit(world, self.capsule.spine, host.tuning.wall_reach);
        }
    }

    /// Locks the rotation with the lower circle at `base`.
    fn stand_at(&mut self, world: &mut PhysicsWorld, base: Vector) {
        (self.tumbling, self.capsule.base, self.rotation) = (false, base, Rotation::IDENTITY);
        let body = &mut world.bodies[self.body];
        body.lock_rotations(true, true);
        body.set_angvel(0.0, true);
        body.set_position(Pose::from_translation(base), true);
    }

    /// Counts its effects down, and frees or locks its rotation to match them. Call it once a tick,
    /// after whatever may have frozen or killed it. It returns false if a thaw finds no room.
    pub fn recover(&mut self, world: &mut PhysicsWorld, host: Host) -> bool {
        if self.controller.vitals.tumbles() && !self.tumbling {
            self.tumbling = true;
            let body = &mut world.bodies[self.body];
            body.lock_rotations(false, true);
            body.set_angvel(-self.controller.facing() * TOPPLE, true);
            return true;
        }
        self.controller.vitals.wear_off();
        if self.controller.vitals.is_ready_to_thaw() {
            let Some(capsule) = self.upright_place() else { return false };
            self.controller.vitals.thaw(host.tuning, &mut self.events);
            self.place(world, host, capsule.feet(), self.senses.velocity);
        }
        true
    }

    /// The nearest upright place for a tumbling body, standing if there is room and else crouched.
    fn upright_place(&self) -> Option<Capsule> {
        let ([a, b], centre) = (self.spine(), self.centre());
        let (lower, upper) = if a.y < b.y { (a, b) } else { (b, a) };
        let starts = [Vector::new(centre.x, lower.y), lower, upper, centre];
        let nudges = [0.0, SUNK, -SUNK].map(|y| Vector::Y * y);
        let bases = nudges.into_iter().flat_map(|nudge| starts.map(|start| start + nudge));
        let places = |spine| bases.clone().map(move |base| Capsule { base, spine });
        places(STANDING_SPINE).chain(places(CROUCHED_SPINE)).find(|&capsule| {
            fits(&self.nearby.edges, capsule) && !self.enters_ground(centre, capsule.centre())
        })
    }

    /// Whether a point that moved from `from` to `to` went into something fixed.
    pub(super) fn enters_ground(&self, from: Vector, to: Vector) -> bool {
        let area = Bounds::at(from).including(to);
        self.nearby
            .fixed()
            .iter()
            .any(|edge| edge.bounds.overlaps(area) && edge.is_entered(from, to))
    }

    /// The body moved by `shift`, with a radius that takes it into no wall. A soft contact lets the
    /// real one sink in, and a steered path cuts corners, but neither may touch what lies behind.
    pub fn free_shape(&self, shift: Vector) -> shape::Capsule {
        let spine = self.spine().map(|end| end + shift);
        let area = Bounds::at(spine[0]).including(spine[1]).grown(RADIUS);
        let is_wall = |edge: &&Edge| {
            !edge.matter.one_way
                && !edge.matter.dynamic
                && edge.radius == 0.0
                && edge.bounds.overlaps(area)
        };
        let walls = self.nearby.edges.iter().filter(is_wall);
        let radius =
            walls.map(|wall| geometry::distance(spine, wall.segment())).fold(RADIUS, f32::min);
        shape::Capsule::new(Vector::ZERO, Vector::Y * self.capsule.spine, radius)
    }

    /// Of the body, whose origin is the centre of its lower circle.
    pub fn pose(&self) -> Pose {
        Pose::from_parts(self.capsule.base, self.rotation)
    }

    pub(super) fn spine(&self) -> Segment {
        [self.capsule.base, self.capsule.base + self.rotation * (Vector::Y * self.capsule.spine)]
    }

    /// The middle of the capsule.
    pub fn centre(&self) -> Vector {
        self.capsule.base + self.rotation * (Vector::Y * self.capsule.spine / 2.0)
    }

    /// The box round the capsule.
    pub fn bounds(&self) -> Bounds {
        let [a, b] = self.spine();
        Bounds::at(a).including(b).grown(RADIUS)
    }

    /// The point of the body that lies furthest against `normal`.
    pub(super) fn deepest_point(&self, normal: Vector) -> Vector {
        let [a, b] = self.spine();
        (if (b - a).dot(normal) < 0.0 { b } else { a }) - normal * RADIUS
    }
}
