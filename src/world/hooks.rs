//! The step's contact hook. A runner's contacts are its character's to decide, and a prop's are
//! changed here: for one-way floors, slippery ground and conveyors.

use rapier2d::prelude::*;

use super::actor::Actor;
use super::engine::SLIPPERY;
use super::stage::{Owner, Part, Stage};
use crate::character::Surfaces;
use crate::character::manifold::Manifold;

/// A hinged body passes through whatever is drawn this near its pivot as a stand, in tiles.
const PIVOT_CLEARANCE: f32 = 1.0;

pub struct Hooks<'a> {
    pub stage: &'a Stage,
    pub actors: &'a [Actor],
    /// The joints that have broken, in order.
    pub snapped: &'a [usize],
}

impl PhysicsHooks for Hooks<'_> {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let pair = [context.collider1, context.collider2].map(|c| &context.colliders[c]);
        let parts = match pair.map(Owner::of) {
            [Owner::Actor(actor), _] | [_, Owner::Actor(actor)] => {
                return self.actors[actor].character.modify_solver_contacts(context);
            }
            [Owner::Part(first, _), Owner::Part(second, _)] => [first, second],
        };
        let Some(rapier) = context.rigid_mut().filter(|m| !m.solver_contacts.is_empty()) else {
            return;
        };
        for ground in [0, 1] {
            let manifold = &mut Manifold { rapier, ground_first: ground == 0 };
            let [under, over] = [ground, 1 - ground].map(|side| &self.stage.parts[parts[side]]);
            self.bear(manifold, (under, pair[ground]), over);
        }
    }
}

impl Hooks<'_> {
    /// Changes a contact as `ground` asks, for the `prop` that rests on it.
    fn bear(&self, manifold: &mut Manifold, (ground, collider): (&Part, &Collider), prop: &Part) {
        if ground.one_way {
            let segment = &ground.contour.segments[manifold.subshape() as usize];
            let face = collider.position().rotation * segment.normal();
            let face = if segment.two_sided && face.y < 0.0 { -face } else { face };
            let is_carried = prop.object.is_some() && prop.object == self.actors[0].carrying;
            if is_carried || !manifold.is_from_above(face) {
                return manifold.clear();
            }
        }
        let holds = |joint: &&usize| !ground.dynamic && self.snapped.binary_search(joint).is_err();
        for &joint in prop.pivots.iter().filter(holds) {
            let pivot = self.stage.rigging.joints[joint].ends[0].point;
            let points = &mut manifold.rapier.solver_contacts;
            points.retain(|point| point.anchor1.distance(pivot) > PIVOT_CLEARANCE);
        }
        let surface = self.stage.surface(collider, manifold.subshape());
        let grip = self.stage.tuning.grip(surface.material);
        if grip < SLIPPERY {
            *manifold.rapier.friction *= grip;
        }
        manifold.convey(surface.conveyor);
    }
}
