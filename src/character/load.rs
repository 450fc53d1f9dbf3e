//! The load on the character, from the impulses of its contacts.

use rapier2d::prelude::*;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::Character;
use super::edge::clearance;
use super::impulses::{Contact, ContactKind, other_of};
use super::nearby::Host;
use super::path::Course;
use super::tolerance::{ADVANCING, SUNK};
use crate::tuning::TICK;

/// With more load than this, in body weights, the character is caught between two things.
pub const PINCHED: f32 = 2.0;
/// How much faster than a piston the character goes up the steepest floor.
const PUSHED_UP_A_SLOPE: f32 = 1.56;

/// The impulses that can crush, by where they come from.
#[derive(Default)]
struct Supply {
    /// From advancing kinematic bodies, which cannot give way.
    driven: f32,
    /// The weight and the lost momentum of dynamic bodies.
    borne: f32,
}

impl Character {
    /// Turns the step's contact impulses into a load, and the load into damage.
    pub(super) fn bear_load(&mut self, world: &mut PhysicsWorld, host: Host) {
        if !self.is_crowded {
            return self.controller.vitals.bear(0.0, host.tuning, &mut self.events);
        }
        let contacts: SmallVec<Contact, 8> = self.solved(world).collect();
        let pressure = |contact: &Contact| contact.impulse.dot(contact.normal);
        let total: f32 = contacts.iter().map(pressure).sum();
        let net: Vector = contacts.iter().map(|contact| contact.normal * pressure(contact)).sum();
        let cancelled = ((total - net.length()) / 2.0).max(0.0);

        let weight = host.tuning.gravity * TICK;
        let supply = if cancelled > 0.0 {
            self.supply(&contacts, cancelled, world, host)
        } else {
            Supply::default()
        };
        let load = cancelled.min(supply.driven + supply.borne) / weight;
        self.controller.vitals.bear(load, host.tuning, &mut self.events);
        // A soft contact would let a fast piston push the body through the floor alive.
        let depth = || match self.tumbling {
            true => contacts.iter().map(|contact| -contact.gap).fold(0.0, f32::max),
            false => -clearance(&self.nearby.edges, self.capsule),
        };
        let is_driven_hard = cancelled.min(supply.driven) / weight > 4.0 * host.tuning.crush_load;
        if is_driven_hard && self.path.course == Course::Squeezed && depth() > SUNK {
            self.controller.vitals.kill(&mut self.events);
        }

        // A corner that closes on the round body squirts it out at many times its own speed. The
        // body keeps only its own speed, or that of what pushes it.
        let hardest = contacts.iter().max_by(|a, b| pressure(a).total_cmp(&pressure(b)));
        if let Some(&hardest) = hardest.filter(|_| cancelled / weight > PINCHED) {
            let speed = |contact: &Contact| {
                body_of(world, contact.collider)
                    .map_or(0.0, |b| b.velocity_at_point(contact.point).length())
            };
            let fastest = contacts.iter().map(speed).fold(0.0, f32::max) * PUSHED_UP_A_SLOPE;
            let velocity = self.senses.velocity;
            let impulse = velocity.clamp_length_max(fastest.max(self.own_speed)) - velocity;
            self.released = Some(Contact { kind: ContactKind::Swept, impulse, ..hardest });
            self.apply(world, impulse);
        }
    }

    /// What stands behind the contacts, traced until it comes to `wanted`. Any more is the doing of
    /// a wedge or of the character's own pushing, which other bodies only resist, as terrain does.
    fn supply(
        &self,
        contacts: &[Contact],
        wanted: f32,
        world: &PhysicsWorld,
        host: Host,
    ) -> Supply {
        let loaded = || contacts.iter().filter(|contact| contact.impulse.dot(contact.normal) > 0.0);
        let parent = |collider: ColliderHandle| world.colliders[collider].parent();
        // A one-way floor lets go of what it cannot lift.
        let drives = |collider: ColliderHandle, point: Vector, normal: Vector| {
            let advances = |body: &RigidBody| body.velocity_at_point(point).dot(normal) > ADVANCING;
            body_of(world, collider).is_some_and(advances)
                && !host.surfaces.is_one_way(&world.colliders[collider])
        };
        let dynamic = |collider| parent(collider).filter(|&body| world.bodies[body].is_dynamic());
        // On any other course the sweep has found the body room to be pushed along.
        let has_no_room =
            self.path.course == Course::Squeezed || loaded().any(|c| dynamic(c.collider).is_some());

        let (mut supply, mut passed_on) = (Supply::default(), 0.0);
        let mut behind = SmallVec::<RigidBodyHandle, 8>::new();
        let is_opposed =
            |one: &&Contact| loaded().any(|c| parent(c.collider) != parent(one.collider));
        for contact in loaded().filter(is_opposed) {
            if let Some(body) = dynamic(contact.collider) {
                passed_on += contact.impulse.dot(contact.normal);
                behind.push(body);
            } else if has_no_room && drives(contact.collider, contact.point, contact.normal) {
                supply.driven += contact.impulse.dot(contact.normal);
            }
        }
        let (mut traced, mut seen) = (Supply::default(), FxHashSet::default());
        let wanted = (wanted - supply.driven).min(passed_on);
        if wanted <= host.tuning.gravity * TICK {
            return Supply { borne: passed_on, ..supply };
        }
        while let Some(handle) = behind.pop().filter(|_| traced.driven + traced.borne < wanted) {
            if handle == self.body || !seen.insert(handle) {
                continue;
            }
            let body = &world.bodies[handle];
            let before = self.approaching.iter().find(|other| other.0 == handle);
            let slowed = before.map_or(Vector::ZERO, |before| before.1 - body.linvel());
            traced.borne += body.mass() * (slowed + world.gravity * TICK).length();
            for &collider in body.colliders() {
                for pair in world.contact_pairs_with(collider) {
                    let (other, sign) = other_of(pair, collider);
                    let (normal, impulse) = (pair.total_impulse() * sign).normalize_and_length();
                    if let Some(neighbour) = dynamic(other) {
                        behind.extend((impulse > 0.0).then_some(neighbour));
                    } else if drives(other, body.translation(), normal) {
                        traced.driven += impulse;
                    }
                }
            }
        }
        let driven = traced.driven.min(wanted);
        Supply { driven: supply.driven + driven, borne: traced.borne.min(wanted - driven) }
    }
}

fn body_of(world: &PhysicsWorld, collider: ColliderHandle) -> Option<&RigidBody> {
    world.colliders[collider].parent().map(|body| &world.bodies[body])
}
