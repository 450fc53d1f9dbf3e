//! A contact manifold in a hook, seen from the body that rests on the other.

use rapier2d::pipeline::ModifiableManifold;
use rapier2d::prelude::*;

use super::tolerance::{ALIGNED, SUNK};
use crate::runner::Facing;

pub struct Manifold<'a, 'b> {
    pub rapier: &'a mut ModifiableManifold<'b>,
    /// Whether the ground, which is whatever is rested on, is the pair's first collider.
    pub ground_first: bool,
}

impl Manifold<'_, '_> {
    /// Turns a vector that points out of the ground into one of the pair's, or back.
    pub fn sign(&self) -> f32 {
        if self.ground_first { 1.0 } else { -1.0 }
    }

    /// Out of the ground.
    pub fn normal(&self) -> Vector {
        *self.rapier.normal * self.sign()
    }

    /// The ground's subshape.
    pub fn subshape(&self) -> u32 {
        let manifold = self.rapier.manifold;
        if self.ground_first { manifold.subshape1 } else { manifold.subshape2 }
    }

    pub fn clear(&mut self) {
        self.rapier.solver_contacts.clear();
    }

    /// Makes the ground's surface move at `conveyor`, clockwise round its solid.
    pub fn convey(&mut self, conveyor: f32) {
        let belt = -self.rapier.normal.perp() * conveyor;
        self.rapier.solver_contacts.iter_mut().for_each(|point| point.tangent_velocity += belt);
    }

    /// Whether a one-way face with this normal bears the body, by Rapier's own contact.
    pub fn is_from_above(&self, face: Vector) -> bool {
        let is_shallow = self.rapier.solver_contacts.iter().all(|point| point.dist > -SUNK);
        is_shallow && Facing::of(face) == Facing::Floor && face.dot(self.normal()) > ALIGNED
    }
}
