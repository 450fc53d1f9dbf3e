//! The edges round the character: a cache that the sweep, the sensors and the probe all read.

use rapier2d::prelude::*;
use smallvec::SmallVec;

use super::capsule::Capsule;
use super::edge::{Edge, Matter};
use super::impulses::other_of;
use super::shapes::{self, Side};
use super::surfaces::Surfaces;
use crate::geometry::{self, Bounds};
use crate::runner::Facing;
use crate::tuning::{TICK, Tuning};

/// The host's side of a tick: its world's surfaces, and the figures of movement.
#[derive(Clone, Copy)]
pub struct Host<'a> {
    /// What each collider is made of.
    pub surfaces: &'a dyn Surfaces,
    /// The figures of movement.
    pub tuning: &'a Tuning,
}

#[derive(Clone, Default)]
pub struct Nearby {
    /// The fixed edges in `area`, then the moving ones in reach.
    pub edges: Vec<Edge>,
    pub area: Bounds,
    /// All that may be in `area`. They are sorted, since ties between edges must not depend on the
    /// history of the broad phase.
    pub colliders: SmallVec<ColliderHandle, 4>,
    /// The colliders that the fixed edges were read from, with the pose and the shape's address.
    fixed: SmallVec<(ColliderHandle, Pose, usize), 2>,
    fixed_edges: usize,
    /// Whether any fixed edge is an arc.
    has_arcs: bool,
}

impl Nearby {
    /// Finds the colliders in a new area, by a search of the broad phase.
    pub fn search(&mut self, world: &PhysicsWorld, own: &Collider, area: Bounds) {
        let queries = world.query_pipeline_with_filter(QueryFilter::default().exclude_sensors());
        self.area = area;
        self.fixed.clear();
        self.edges.clear();
        self.fixed_edges = 0;
        self.collect(world, own, queries.intersect_aabb_conservative(area.into()).map(|hit| hit.0));
    }

    /// Takes the colliders from the pairs of the last step, which cost nothing to find.
    pub fn follow_pairs(&mut self, world: &PhysicsWorld, own: ColliderHandle) {
        let other = |pair: &ContactPair| other_of(pair, own).0;
        self.collect(world, &world.colliders[own], world.contact_pairs_with(own).map(other));
    }

    fn collect(
        &mut self,
        world: &PhysicsWorld,
        own: &Collider,
        found: impl Iterator<Item = ColliderHandle>,
    ) {
        let groups = own.collision_groups();
        self.colliders.clear();
        self.colliders
            .extend(found.filter(|&c| world.colliders[c].collision_groups().test(groups)));
        self.colliders.sort_unstable_by_key(|handle| handle.into_raw_parts());
    }

    /// Reads the moving edges in `reach` afresh, and the fixed ones if their colliders have changed.
    pub fn read(
        &mut self,
        world: &PhysicsWorld,
        host: Host,
        ignored: &[ColliderHandle],
        reach: Bounds,
        capsule: Capsule,
    ) {
        let solids = self.colliders.iter().filter_map(|&handle| {
            let collider = world.colliders.get(handle)?;
            let body = collider.parent().map(|body| &world.bodies[body]).filter(|b| !b.is_fixed());
            (collider.is_enabled() && !ignored.contains(&handle))
                .then_some((handle, collider, body))
        });
        let fixed = solids.clone().filter(|solid| solid.2.is_none());
        let stamps = fixed.clone().map(|(handle, collider, _)| {
            (handle, *collider.position(), std::ptr::from_ref(collider.shape()).addr())
        });
        let edges = &mut self.edges;
        if !stamps.clone().eq(self.fixed.iter().copied()) {
            edges.clear();
            fixed.for_each(|solid| Nearby::push(edges, solid, host, self.area, capsule));
            (self.fixed, self.fixed_edges) = (stamps.collect(), edges.len());
            self.has_arcs = edges.iter().any(|edge| edge.radius > 0.0);
        }
        edges.truncate(self.fixed_edges);
        // A fixed arc, too, turns to face the character.
        if self.has_arcs {
            for edge in edges.iter_mut().filter(|edge| edge.radius > 0.0) {
                *edge = edge.facing_toward(capsule);
            }
        }
        if self.fixed.len() < self.colliders.len() {
            let moving = solids.filter(|solid| solid.2.is_some());
            moving.for_each(|solid| Nearby::push(edges, solid, host, reach, capsule));
        }
    }

    fn push(
        edges: &mut Vec<Edge>,
        (handle, collider, body): (ColliderHandle, &Collider, Option<&RigidBody>),
        host: Host,
        area: Bounds,
        capsule: Capsule,
    ) {
        // A collider's own pose lags behind a body that has been moved by hand.
        let attached = body.zip(collider.position_wrt_parent());
        let pose = attached.map_or(*collider.position(), |(body, local)| body.position() * local);
        let velocity = |point| body.map_or(Vector::ZERO, |body| velocity_at(body, point));
        let area = area.swept(-velocity(pose.translation) * TICK);
        if !Bounds::from(collider.shape().compute_aabb(&pose)).overlaps(area) {
            return;
        }
        let one_way = host.surfaces.is_one_way(collider);
        let dynamic = body.is_some_and(RigidBody::is_dynamic);
        let local = Aabb::from(area).transform_by(&pose.inverse());
        shapes::sides(collider.shape(), local.into(), &mut |side| {
            let segment = side.segment.map(|end| pose * end);
            if !Bounds::at(segment[0]).including(segment[1]).grown(side.radius).overlaps(area) {
                return;
            }
            let surface = host.surfaces.surface(collider, side.subshape);
            let grip = host.tuning.grip(surface.material);
            let matter = Matter { velocity: Vector::ZERO, surface, grip, one_way, dynamic };
            let edge = Edge::new(handle, Side { segment, ..side }, matter);
            let edge = edge.map(|e| if e.radius > 0.0 { e.facing_toward(capsule) } else { e });
            if let Some(mut edge) = edge.filter(|edge| !one_way || edge.facing == Facing::Floor) {
                edge.matter.velocity = velocity(geometry::closest(edge.segment(), capsule.base));
                edges.push(edge);
            }
        });
    }

    pub fn fixed(&self) -> &[Edge] {
        &self.edges[..self.fixed_edges]
    }

    pub fn moving(&self) -> &[Edge] {
        &self.edges[self.fixed_edges..]
    }
}

/// The velocity of a body's point in the coming step.
pub fn velocity_at(body: &RigidBody, point: Vector) -> Vector {
    // Rapier works out a position-based body's velocity only as it steps.
    if body.is_kinematic() && body.next_position() != body.position() {
        return (body.next_position() * body.position().inverse_transform_point(point) - point)
            / TICK;
    }
    body.velocity_at_point(point)
}
