//! The contact hook: friction for each contact, conveyors, one-way floors, and no ghost corners.

use rapier2d::pipeline::ModifiableManifold;
use rapier2d::prelude::*;

use super::Owner;
use crate::level::{Kind, Surface};
use crate::runner::Facing;
use crate::tuning::TICK;
use crate::world::actor::{Actor, LOOK_AHEAD, Plan, Plane};
use crate::world::stage::{Part, Stage};

/// Props slide on a material with less grip than this, and keep their own friction on any other.
pub(super) const SLIPPERY: f32 = 0.5;
/// A body this far into a one-way floor is passing through it, in tiles.
const ONE_WAY_DEPTH: f32 = 0.15;
/// A seesaw passes through whatever is drawn this near its pivot as a stand, in tiles.
const PIVOT_CLEARANCE: f32 = 1.0;
/// Rapier also slows a body for the substep after the tick, so a path is checked that much further.
const OVERSHOOT: f32 = 1.3;

pub struct Hooks<'a> {
    pub stage: &'a Stage,
    pub actors: &'a [Actor],
}

/// One manifold, seen from the body that rests on the other.
struct Contact<'a, 'b> {
    manifold: &'a mut ModifiableManifold<'b>,
    /// What is rested on.
    part: &'a Part,
    part_index: usize,
    collider: &'a Collider,
    body: Option<&'a RigidBody>,
    /// 1 if the part is the pair's first collider, else -1.
    order: f32,
}

impl PhysicsHooks for Hooks<'_> {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let (bodies, colliders) = (context.bodies, context.colliders);
        let pair = [&colliders[context.collider1], &colliders[context.collider2]];
        let Some(manifold) = context.rigid_mut() else { return };
        if manifold.manifold.points.is_empty() {
            return;
        }
        for (index, order) in [(0, 1.0), (1, -1.0)] {
            let Owner::Part(part_index) = Owner::of(pair[index]) else { continue };
            let mut contact = Contact {
                manifold,
                part: &self.stage.parts[part_index],
                part_index,
                collider: pair[index],
                body: pair[index].parent().map(|body| &bodies[body]),
                order,
            };
            match Owner::of(pair[1 - index]) {
                Owner::Actor(actor) => self.under_runner(&mut contact, &self.actors[actor]),
                Owner::Part(other) => self.under_prop(&mut contact, &self.stage.parts[other]),
            }
        }
    }
}

impl Hooks<'_> {
    fn under_runner(&self, contact: &mut Contact, actor: &Actor) {
        let plan = &actor.plan;
        // The runner's skin only makes Rapier look further; it is not a surface.
        if self.stage.physics.guided {
            contact.manifold.solver_contacts.iter_mut().for_each(|point| point.dist += LOOK_AHEAD);
        }
        let mut surface = contact.surface();
        let holds = if contact.part.object.is_some() && contact.part.object == actor.passing {
            false
        } else if !plan.walked {
            contact.flatten_bend(actor) && (!contact.part.one_way || contact.holds_from_above())
        } else if let Some(plane) = contact.planned(plan) {
            surface = plane.surface;
            contact.set_plane(plane.normal, plane.point, plane.gap);
            plan.guide.is_none() || !contact.is_in_the_way(plan)
        } else {
            !contact.part.one_way && contact.matters_off_the_path(plan)
        };
        if !holds {
            return contact.drop();
        }
        if plan.walked {
            // A body that cannot turn needs only one point.
            contact.keep_nearest();
        }
        let on_floor = Facing::of(contact.normal()) == Facing::Floor;
        let friction = plan.friction * self.stage.tuning.grip(surface.material);
        *contact.manifold.friction = if on_floor { friction } else { 0.0 };
        contact.convey(surface);
    }

    fn under_prop(&self, contact: &mut Contact, prop: &Part) {
        let carried = prop.object.is_some() && prop.object == self.actors[0].carrying;
        if contact.part.one_way && (carried || !contact.holds_from_above()) {
            return contact.drop();
        }
        if let Some(object) = prop.object.map(|index| &self.stage.level.objects[index])
            && matches!(object.kind, Kind::Seesaw { .. })
            && !contact.part.loose
        {
            let points = &mut contact.manifold.solver_contacts;
            points.retain(|point| point.anchor1.distance(object.position) > PIVOT_CLEARANCE);
        }
        let surface = contact.surface();
        let grip = self.stage.tuning.grip(surface.material);
        if grip < SLIPPERY {
            *contact.manifold.friction *= grip;
        }
        contact.convey(surface);
    }
}

impl Contact<'_, '_> {
    /// Out of the part.
    fn normal(&self) -> Vector {
        *self.manifold.normal * self.order
    }

    fn segment(&self) -> u32 {
        let manifold = self.manifold.manifold;
        if self.order > 0.0 { manifold.subshape1 } else { manifold.subshape2 }
    }

    fn surface(&self) -> Surface {
        self.part.surface_at(self.segment())
    }

    /// The nearest point on the part, and the gap there.
    fn nearest(&self) -> Option<(Vector, f32)> {
        let points = self.manifold.solver_contacts.iter();
        let point = points.min_by(|a, b| a.dist.total_cmp(&b.dist))?;
        Some((if self.order > 0.0 { point.anchor1 } else { point.anchor2 }, point.dist))
    }

    /// The normal of the segment's face, on the side of the contact.
    fn face(&self) -> Vector {
        let segment = &self.part.contour.segments[self.segment() as usize];
        let face = self.collider.position().rotation * segment.normal();
        if segment.two_sided && face.dot(self.normal()) < 0.0 { -face } else { face }
    }

    fn drop(&mut self) {
        self.manifold.solver_contacts.clear();
    }

    fn keep_nearest(&mut self) {
        let points = &mut self.manifold.solver_contacts;
        if points.len() > 1 {
            points.remove(usize::from(points[0].dist <= points[1].dist));
        }
    }

    fn set_plane(&mut self, normal: Vector, point: Vector, gap: f32) {
        *self.manifold.normal = normal * self.order;
        // The impulse of the last tick, which warm-starts this one, is kept under that point.
        self.keep_nearest();
        let nearest = self.manifold.solver_contacts.pop();
        self.manifold.solver_contacts.push(SolverContact {
            contact_id: nearest.map_or([0], |nearest| nearest.contact_id),
            anchor1: point,
            anchor2: point,
            dist: gap,
            tangent_velocity: Vector::ZERO,
        });
    }

    fn convey(&mut self, surface: Surface) {
        if surface.conveyor != 0.0 {
            let belt = -self.normal().perp() * surface.conveyor * self.order;
            self.manifold.solver_contacts.iter_mut().for_each(|p| p.tangent_velocity += belt);
        }
    }

    /// Whether a one-way part bears a body that has no walked path.
    fn holds_from_above(&self) -> bool {
        let face = self.face();
        let shallow = self.nearest().is_some_and(|(_, gap)| gap > -ONE_WAY_DEPTH);
        shallow && Facing::of(face) == Facing::Floor && face.dot(self.normal()) > 0.9
    }

    /// The plane that the walk found for this manifold.
    fn planned<'p>(&self, plan: &'p Plan) -> Option<&'p Plane> {
        let planes = plan.planes.iter().filter(|p| p.edge.part as usize == self.part_index);
        if self.part.by_segment {
            // A corner belongs to two segments, and only one of them may have a manifold.
            let segment = &self.part.contour.segments[self.segment() as usize];
            let shares_corner = |plane: &&Plane| {
                let point = self.collider.position().inverse_transform_point(plane.point);
                plane.at_corner
                    && [segment.start, segment.end].iter().any(|end| end.abs_diff_eq(point, 0.002))
            };
            let own = planes.clone().find(|plane| plane.edge.segment == self.segment());
            return own.or_else(|| planes.clone().find(shares_corner));
        }
        let is_here = |plane: &&Plane| {
            self.part.colliders.len() == 1
                || self.collider.compute_collision_aabb(0.01).contains_local_point(plane.point)
        };
        let likeness = |plane: &Plane| plane.normal.dot(self.normal());
        planes.filter(is_here).max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
    }

    /// Whether this contact, as an endless plane, would bend a path that the walk found clear.
    fn is_in_the_way(&self, plan: &Plan) -> bool {
        let Some((point, gap)) = self.nearest() else { return false };
        let velocity = self.body.map_or(Vector::ZERO, |body| body.velocity_at_point(point));
        plan.legs.iter().any(|&(shift, seconds)| {
            let closing = (velocity * seconds - shift).dot(self.normal());
            // What already rests on the runner stays, though it presses a little.
            let slack = if gap < 0.005 && plan.guide.is_none() { 0.5 * TICK } else { 1e-4 };
            closing * OVERSHOOT > gap.max(0.0) + slack
        })
    }

    /// Whether to keep a contact that the walk did not meet, in case something pushes the runner.
    fn matters_off_the_path(&self, plan: &Plan) -> bool {
        let Some((point, gap)) = self.nearest() else { return false };
        let hides = |floor: Plane| floor.hides(point) && self.normal().y > 0.0;
        let is_seam =
            |plane: &Plane| plane.is_flush_with(point) && plane.normal.dot(self.normal()) > 0.9;
        if plan.support.is_some_and(hides) || plan.planes.iter().any(is_seam) {
            return false;
        }
        // Whatever the walk thought, a body that is already in something goes no further into it.
        let is_inside = gap < -0.02 && plan.guide.is_none();
        is_inside || plan.squeezed || ((plan.crowded || gap < 0.03) && !self.is_in_the_way(plan))
    }

    /// For a tumbling runner: makes the corner of a gentle bend act as its face. False for a ghost.
    fn flatten_bend(&mut self, actor: &Actor) -> bool {
        if !self.part.by_segment || !actor.is_tumbling() {
            return true;
        }
        let Some((point, gap)) = self.nearest() else { return false };
        let (face, segment) = (self.face(), &self.part.contour.segments[self.segment() as usize]);
        let local = self.collider.position().inverse_transform_point(point);
        let end = local.distance_squared(segment.end) < local.distance_squared(segment.start);
        let bend = segment.bends[usize::from(end)];
        if face.dot(self.normal()) > 0.9999 || segment.two_sided || bend > Plane::SHARP_BEND {
            return true;
        }
        let face_gap = actor.gap_to_plane(point, face);
        if face_gap < -0.02 && bend > 0.0 {
            return gap < 0.02;
        }
        self.set_plane(face, point, face_gap);
        true
    }
}
