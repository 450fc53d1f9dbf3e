//! The last tick's contacts between all bodies, with those that were kept from the solver.

use rapier2d::geometry::NEW_CONTACT_BIT;
use rapier2d::parry::query::{DefaultQueryDispatcher, PersistentQueryDispatcher};
use rapier2d::prelude::*;

use super::World;
use super::body_view::{Body, body_of_actor};
use super::stage::Owner;
use crate::character::ContactKind;
use crate::character::tolerance::SLOP;
use crate::tuning::TICK;

/// One point of contact in the last tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BodyContact {
    /// What touched. A runner is always second.
    pub bodies: [Body; 2],
    /// What became of it.
    pub fate: ContactFate,
    /// Where.
    pub point: Vector,
    /// From the first body toward the second.
    pub normal: Vector,
    /// Tiles, at the start of the tick. It is negative while there is a gap.
    pub depth: f32,
    /// On the second body, along the normal, in runners times tiles a second.
    pub normal_impulse: f32,
    /// On the second body, along the normal turned a quarter counter-clockwise.
    pub tangent_impulse: f32,
}

/// What became of a contact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContactFate {
    /// Rapier's solver was given it.
    Solved,
    /// A runner's sweep stopped the runner at it.
    Swept,
    /// A runner's sweep turned its velocity here, and kept its speed.
    Turn,
    /// Rapier's own narrow phase finds it, and the solver was not given it: a ghost at a seam, or a
    /// one-way floor that is being passed.
    Dropped,
}

impl ContactFate {
    /// Its word in traces.
    pub const fn name(self) -> &'static str {
        match self {
            ContactFate::Solved => "solved",
            ContactFate::Swept => "swept",
            ContactFate::Turn => "turn",
            ContactFate::Dropped => "dropped",
        }
    }
}

impl World {
    /// The last tick's contacts of every body that is awake.
    pub fn all_contacts(&self) -> Vec<BodyContact> {
        let engine = &self.simulation.bodies.engine;
        let mut contacts = Vec::new();
        for actor in self.simulation.actors.iter().filter(|actor| actor.in_play) {
            contacts.extend(actor.character.contacts(engine).iter().map(|contact| BodyContact {
                bodies: [self.body_of(&engine.colliders[contact.collider]), body_of_actor(actor)],
                fate: match contact.kind {
                    ContactKind::Solved => ContactFate::Solved,
                    ContactKind::Swept => ContactFate::Swept,
                    ContactKind::Turn => ContactFate::Turn,
                },
                point: contact.point,
                normal: contact.normal,
                depth: -contact.gap,
                normal_impulse: contact.impulse.dot(contact.normal),
                tangent_impulse: contact.impulse.dot(contact.normal.perp()),
            }));
        }
        let is_awake = |collider: &&Collider| {
            let body = collider.parent().map(|body| &engine.bodies[body]);
            body.is_some_and(|body| body.is_dynamic() && !body.is_sleeping())
        };
        for pair in engine.contact_pairs() {
            let colliders = [pair.collider1, pair.collider2].map(|c| &engine.colliders[c]);
            if colliders.iter().any(is_awake) {
                if !colliders.into_iter().any(is_runner) {
                    self.push_solved(pair, colliders, &mut contacts);
                }
                self.push_dropped(pair, colliders, &mut contacts);
            }
        }
        contacts
    }

    fn push_solved(&self, pair: &ContactPair, both: [&Collider; 2], out: &mut Vec<BodyContact>) {
        for manifold in pair.solver_manifolds() {
            let frame = both[0].position() * manifold.subshape_pos1().unwrap_or(&Pose::IDENTITY);
            out.extend(manifold.data.solver_contacts.iter().map(|contact| {
                let point = &manifold.points[(contact.contact_id[0] & !NEW_CONTACT_BIT) as usize];
                BodyContact {
                    bodies: both.map(|collider| self.body_of(collider)),
                    fate: ContactFate::Solved,
                    point: frame * point.local_p1,
                    normal: manifold.data.normal,
                    depth: -contact.dist,
                    normal_impulse: point.data.impulse,
                    tangent_impulse: point.data.tangent_impulse[0],
                }
            }));
        }
    }

    /// A tick spends nothing on what it drops, so this asks the narrow phase again.
    fn push_dropped(&self, pair: &ContactPair, both: [&Collider; 2], out: &mut Vec<BodyContact>) {
        let flipped = is_runner(both[0]);
        let both = if flipped { [both[1], both[0]] } else { both };
        let [first, second] = both.map(|collider| self.pose_before(collider));
        let mut found: Vec<ContactManifold> = Vec::new();
        let (between, shapes) = (first.inv_mul(&second), both.map(Collider::shape));
        // Shapes that parry cannot collide have no contacts to drop.
        _ = DefaultQueryDispatcher
            .contact_manifolds(&between, shapes[0], shapes[1], SLOP, &mut found, &mut None);
        let is_solved = |found: &ContactManifold| {
            pair.manifolds().iter().filter(|m| !m.data.solver_contacts.is_empty()).any(|m| {
                let own =
                    if flipped { [m.subshape2, m.subshape1] } else { [m.subshape1, m.subshape2] };
                own == [found.subshape1, found.subshape2]
            })
        };
        for manifold in found.iter().filter(|manifold| !is_solved(manifold)) {
            let frame = first * manifold.subshape_pos1().unwrap_or(&Pose::IDENTITY);
            let deepest = manifold.find_deepest_contact().filter(|point| point.dist < SLOP);
            out.extend(deepest.map(|point| BodyContact {
                bodies: both.map(|collider| self.body_of(collider)),
                fate: ContactFate::Dropped,
                point: frame * point.local_p1,
                normal: frame.rotation * manifold.local_n1,
                depth: -point.dist,
                normal_impulse: 0.0,
                tangent_impulse: 0.0,
            }));
        }
    }

    /// Where a collider began the tick: exactly for a runner, and by its velocity for any other.
    fn pose_before(&self, collider: &Collider) -> Pose {
        let bodies = &self.simulation.bodies.engine.bodies;
        let shift = match Owner::of(collider) {
            Owner::Actor(index) => {
                let character = &self.simulation.actors[index].character;
                character.centre() - character.last_centre
            }
            _ => collider.parent().map_or(Vector::ZERO, |body| bodies[body].linvel() * TICK),
        };
        Pose::from_translation(-shift) * collider.position()
    }
}

fn is_runner(collider: &Collider) -> bool {
    matches!(Owner::of(collider), Owner::Actor(_))
}
