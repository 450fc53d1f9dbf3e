//! The contact hook, which hands the chosen contacts to the solver, each with its friction.

use rapier2d::geometry::NEW_CONTACT_BIT;
use rapier2d::prelude::*;

use super::edge::{EdgeId, Matter, Plane};
use super::manifold::Manifold;
use super::path::Course;
use super::{Character, Contacts};
use crate::runner::Facing;

impl PhysicsHooks for Character {
    /// Rapier's continuous collision detection asks only this, and must not stop the body at what
    /// the sweep lets it pass. It asks once the solver has set the body's next position.
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        let (colliders, body) = ([pair.collider1, pair.collider2], &pair.bodies[self.body]);
        let is_continuous =
            colliders.contains(&self.collider) && body.next_position() != body.position();
        let is_chosen = self.planes.iter().any(|plane| colliders.contains(&plane.edge.collider));
        (!is_continuous || (is_chosen && self.path.course != Course::Steered))
            .then(SolverFlags::default)
    }

    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let (first, second) = (context.collider1, context.collider2);
        let Some(rapier) = context.rigid_mut() else { return };
        if first != self.collider && second != self.collider {
            return;
        }
        let mut manifold = Manifold { rapier, ground_first: second == self.collider };
        let collider = if manifold.ground_first { first } else { second };
        let id = EdgeId { collider, subshape: manifold.subshape(), side: 0 };
        let matter = match self.options.contacts {
            Contacts::Swept => self.write_chosen(&mut manifold, id),
            Contacts::Raw => self.keep_raw(&manifold, id),
        };
        let Some(matter) = matter else { return manifold.clear() };
        let is_floor = Facing::of(manifold.normal()) == Facing::Floor;
        *manifold.rapier.friction = if is_floor { self.friction * matter.grip } else { 0.0 };
        *manifold.rapier.restitution = 0.0;
        manifold.convey(matter.surface.conveyor);
    }
}

impl Character {
    /// Replaces the manifold's points with the planes that were chosen for it, if any were.
    fn write_chosen(&self, manifold: &mut Manifold, id: EdgeId) -> Option<Matter> {
        let own = || self.planes.iter().filter(|plane| plane.edge.shares_manifold(id));
        // A corner belongs to two segments, and Rapier may have given points to either.
        let is_twin =
            |plane: &&Plane| (plane.edge.collider, plane.twin) == (id.collider, id.subshape);
        let first = own().next().or_else(|| self.planes.iter().find(is_twin))?;
        manifold.clear();
        *manifold.rapier.normal = first.normal * manifold.sign();
        let planes = std::iter::once(first).chain(own().skip(1));
        for ((slot, point), plane) in (0..2).zip(&manifold.rapier.manifold.points).zip(planes) {
            let is_new = if point.data.impulse == 0.0 { NEW_CONTACT_BIT } else { 0 };
            manifold.rapier.solver_contacts.push(SolverContact {
                contact_id: [slot | is_new],
                anchor1: plane.point,
                anchor2: plane.point,
                dist: plane.gap,
                tangent_velocity: Vector::ZERO,
            });
        }
        Some(first.matter)
    }

    fn keep_raw(&self, manifold: &Manifold, id: EdgeId) -> Option<Matter> {
        let mut edges = self.nearby.edges.iter().filter(|edge| edge.id.shares_manifold(id));
        let edge =
            edges.find(|edge| !edge.matter.one_way || manifold.is_from_above(edge.normal))?;
        Some(edge.matter)
    }
}
