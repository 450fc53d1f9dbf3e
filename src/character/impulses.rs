//! The account of a tick: every change of the body's velocity is a move, a contact or a turn.

use rapier2d::geometry::NEW_CONTACT_BIT;
use rapier2d::prelude::*;

use super::Character;
use super::path::Deflection;

/// One thing that the character touched in the last tick. Its mass is 1, so an impulse is a change
/// of its velocity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// What decided the impulse.
    pub kind: ContactKind,
    /// What was touched.
    pub collider: ColliderHandle,
    /// Where.
    pub point: Vector,
    /// Toward the character.
    pub normal: Vector,
    /// On the character, with friction's share.
    pub impulse: Vector,
    /// The coefficient that the solver was given.
    pub friction: f32,
    /// In tiles, at the start of the tick. It is negative for an overlap.
    pub gap: f32,
}

/// What decided a contact's impulse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContactKind {
    /// Rapier's solver.
    Solved,
    /// The sweep, for a collision on a path that it also bent, or a pinch that was let go.
    Swept,
    /// The sweep, for a bend that turned the velocity and kept the speed.
    Turn,
}

impl Character {
    /// Applies an impulse that is one of the character's moves, or a throw by its host.
    pub fn push(&mut self, world: &mut PhysicsWorld, impulse: Vector) {
        self.moved += impulse;
        self.apply(world, impulse);
    }

    /// The body holds the velocity, and the senses are only told of it.
    pub(super) fn apply(&mut self, world: &mut PhysicsWorld, impulse: Vector) {
        if impulse != Vector::ZERO {
            world.bodies[self.body].apply_impulse(impulse, false);
        }
        self.senses.velocity = world.bodies[self.body].linvel();
    }

    /// The sum of the moves since the start of the last tick: running, jumping, gravity and throws.
    /// With the impulses of [`Character::contacts`], it is the whole change of velocity.
    pub fn move_impulse(&self) -> Vector {
        self.moved
    }

    /// The last tick's contacts and turns.
    pub fn contacts(&self, world: &PhysicsWorld) -> Vec<Contact> {
        let swept =
            self.path.deflections.iter().map(|&Deflection { plane, change, is_turn }| Contact {
                kind: if is_turn { ContactKind::Turn } else { ContactKind::Swept },
                collider: plane.edge.collider,
                point: plane.point,
                normal: plane.normal,
                impulse: change,
                friction: 0.0,
                gap: plane.gap,
            });
        self.solved(world).chain(swept).chain(self.released).collect()
    }

    pub(super) fn solved(&self, world: &PhysicsWorld) -> impl Iterator<Item = Contact> {
        world.contact_pairs_with(self.collider).flat_map(move |pair| {
            let (collider, sign) = other_of(pair, self.collider);
            pair.manifolds().iter().flat_map(move |manifold| {
                let normal = manifold.data.normal * sign;
                manifold.data.solver_contacts.iter().map(move |contact| {
                    let data =
                        &manifold.points[(contact.contact_id[0] & !NEW_CONTACT_BIT) as usize].data;
                    Contact {
                        kind: ContactKind::Solved,
                        collider,
                        point: self.deepest_point(normal),
                        normal,
                        impulse: normal * data.impulse + normal.perp() * data.tangent_impulse[0],
                        friction: manifold.data.friction,
                        gap: contact.dist,
                    }
                })
            })
        })
    }
}

/// The other collider of a pair, and the sign that turns the pair's normals toward `collider`.
pub fn other_of(pair: &ContactPair, collider: ColliderHandle) -> (ColliderHandle, f32) {
    if pair.collider2 == collider { (pair.collider1, 1.0) } else { (pair.collider2, -1.0) }
}
