//! Turns a reading of the sensors into the controller's senses.

use rapier2d::prelude::*;

use super::cast::{Cast, OneWay};
use super::edge::Plane;
use super::impulses::{Contact, other_of};
use super::nearby::Host;
use super::sensors::FOOT;
use super::tolerance::RESTING;
use super::{Character, reading};
use crate::runner::{Floor, Senses, Wall};

impl Character {
    /// `stepped` is false for a body that was put here by hand.
    pub(super) fn sense(
        &mut self,
        world: &PhysicsWorld,
        host: Host,
        grounded: bool,
        stepped: bool,
    ) {
        let (capsule, velocity) = (self.capsule, self.senses.velocity);
        let one_way = OneWay { dropping: self.motor.dropping, grounded, held: &self.path.planes };
        let edges = if self.tumbling { &[] } else { &self.nearby.edges[..] };
        let body = Cast { capsule, velocity, one_way, ..Cast::default() };
        let sensors = self.sensors.at(world, capsule.base, stepped);
        let reading = reading::read(&sensors, edges, &body, self.path.on_track);

        let floor = |plane: Plane, curvature: f32| {
            let (object, inverse_mass) = describe(&plane, world, host);
            let (Plane { normal, point, matter, .. }, belt) = (plane, plane.belt());
            let (velocity, material, dynamic) =
                (matter.velocity, matter.surface.material, matter.dynamic);
            let one_way = matter.one_way && reading.one_way;
            (
                plane,
                Floor {
                    normal,
                    point,
                    velocity,
                    belt,
                    material,
                    object,
                    dynamic,
                    inverse_mass,
                    one_way,
                    curvature,
                },
            )
        };
        let wall = |plane: Plane| {
            let ((object, inverse_mass), Plane { normal, point, gap, .. }) =
                (describe(&plane, world, host), plane);
            let airborne = plane.matter.dynamic && self.is_unsupported(plane.edge.collider, world);
            Wall {
                normal,
                point,
                gap,
                velocity: plane.matter.velocity,
                object,
                inverse_mass,
                airborne,
            }
        };
        let walls = reading.walls.map(|plane| plane.map(wall));
        let track = reading.track.map(|(plane, curvature)| floor(plane, curvature));
        let track = track.filter(|track| self.controller.keeps_to(&track.1, velocity, host.tuning));
        let support = track.or(reading.floor.map(|plane| floor(plane, 0.0)));
        // Neither a V nor a lip that was left again within the tick is a plane to slide along.
        let brushed = self
            .path
            .landing
            .filter(|lip| lip.closing(velocity) < RESTING && sensors.is_paired(FOOT, lip.edge));
        let underfoot = support.or(reading.vee().or(brushed).map(|plane| floor(plane, 0.0)));
        let is_knock = |contact: &Contact| {
            let body = world.colliders[contact.collider].parent().map(|body| &world.bodies[body]);
            let is_light =
                body.is_some_and(|body| body.is_dynamic() && body.mass() <= host.tuning.carry_mass);
            is_light && underfoot.is_none_or(|floor| floor.0.edge.collider != contact.collider)
        };
        let jostle = match self.is_crowded && stepped {
            true => self.solved(world).filter(is_knock).map(|knock| knock.impulse.x).sum(),
            false => 0.0,
        };
        self.support = support.map(|support| support.0);
        self.floor_collider = underfoot.map(|floor| floor.0.edge.collider);
        self.senses = Senses {
            feet: self.deepest_point(Vector::Y),
            floor: underfoot.map(|floor| floor.1),
            walls,
            ceiling: reading.ceiling,
            jostle,
            impact: self.path.impact,
            slipped_over: self.path.slipped_over,
            ..self.senses
        };
    }

    /// Whether nothing but the character holds a collider's body up.
    fn is_unsupported(&self, collider: ColliderHandle, world: &PhysicsWorld) -> bool {
        let bears = |pair: &ContactPair| {
            other_of(pair, collider).0 != self.collider && pair.has_any_active_contact()
        };
        let is_joined = |body| world.impulse_joints.attached_joints(body).next().is_some();
        !world.contact_pairs_with(collider).any(bears)
            && !world.colliders[collider].parent().is_some_and(is_joined)
    }
}

/// The host's name for a plane's body, and the speed that a unit of impulse gives that body.
fn describe(plane: &Plane, world: &PhysicsWorld, host: Host) -> (Option<usize>, f32) {
    let collider = &world.colliders[plane.edge.collider];
    let Some(body) = collider.parent().filter(|&body| !world.bodies[body].is_fixed()) else {
        return (None, 0.0);
    };
    // A push along a hinged body goes into its hinge.
    let is_hinge = |joint: &ImpulseJoint| joint.data.locked_axes.contains(JointAxesMask::LIN_AXES);
    let is_free =
        plane.matter.dynamic && !world.impulse_joints.attached_joints(body).any(|j| is_hinge(j.3));
    (host.surfaces.object(collider), if is_free { 1.0 / world.bodies[body].mass() } else { 0.0 })
}
