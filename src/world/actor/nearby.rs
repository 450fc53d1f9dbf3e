//! The edges round one runner: a cache that the sensors, the walk and the probe all read.

use rapier2d::dynamics::RigidBody;
use smallvec::SmallVec;

use super::edge::{Capsule, Edge, EdgeId};
use crate::level::{Bounds, Vector};
use crate::runner::Facing;
use crate::world::scene::Bodies;
use crate::world::stage::{Part, Segment, Stage, aabb, bounds};

#[derive(Clone, Default)]
pub struct Nearby {
    /// The terrain's, then those of bodies that can move.
    pub edges: Vec<Edge>,
    terrain_edges: usize,
}

impl Nearby {
    pub fn load_terrain(&mut self, stage: &Stage, area: Bounds) {
        self.edges.clear();
        for (part_index, part) in (0..).zip(stage.terrain()) {
            part.contour.near(area, |segment_index, segment| {
                self.push(EdgeId { part: part_index, segment: segment_index }, part, segment, None);
            });
        }
        self.terrain_edges = self.edges.len();
    }

    /// Whether any edge belongs to a body that can move.
    pub fn is_crowded(&self) -> bool {
        self.edges.len() > self.terrain_edges
    }

    /// Replaces the edges of the movers among `watched`, and of every loose body in `area`.
    pub fn load_bodies(
        &mut self,
        stage: &Stage,
        bodies: &Bodies,
        watched: &[u32],
        area: Bounds,
        capsule: Capsule,
        passing: Option<usize>,
    ) {
        self.edges.truncate(self.terrain_edges);
        let mut parts = SmallVec::<usize, 16>::new();
        for &object in watched {
            parts.extend(stage.pieces[object as usize].parts.clone());
        }
        bodies.loose_in(stage, area, |part| parts.push(part));
        // The broad phase's order depends on its history, and ties between edges must not.
        parts.sort_unstable();
        for index in parts {
            let part = &stage.parts[index];
            if let Some(object) = part.object.filter(|&object| Some(object) != passing) {
                self.push_body(index as u32, part, bodies.of(object), area, capsule);
            }
        }
    }

    fn push_body(
        &mut self,
        index: u32,
        part: &Part,
        body: &RigidBody,
        area: Bounds,
        capsule: Capsule,
    ) {
        let pose = body.position();
        if part.contour.radius > 0.0 {
            let mut edge = Edge::of_ball(EdgeId { part: index, segment: 0 }, part, pose, capsule);
            edge.velocity = body.velocity_at_point(edge.start);
            self.edges.extend(edge.bounds.overlaps(area).then_some(edge));
            return;
        }
        let local_area = bounds(aabb(area).transform_by(&pose.inverse()));
        part.contour.near(local_area, |segment_index, local| {
            let segment = Segment { start: pose * local.start, end: pose * local.end, ..*local };
            if segment.start != segment.end {
                let velocity = body.velocity_at_point(segment.nearest(capsule.base));
                let id = EdgeId { part: index, segment: segment_index };
                self.push(id, part, &segment, Some(velocity));
            }
        });
    }

    fn push(&mut self, id: EdgeId, part: &Part, segment: &Segment, velocity: Option<Vector>) {
        let mut push_side = |side: &Segment| {
            let edge = Edge { velocity: velocity.unwrap_or_default(), ..Edge::new(id, part, side) };
            if !part.one_way || edge.facing == Facing::Floor {
                self.edges.push(edge);
            }
        };
        push_side(segment);
        if segment.two_sided {
            push_side(&segment.flipped());
        }
    }

    /// Whether a point that moved from `from` to `to` went into fixed ground.
    pub fn is_terrain_entered(&self, from: Vector, to: Vector) -> bool {
        let area = Bounds::at(from).including(to);
        let mut terrain = self.edges[..self.terrain_edges].iter();
        terrain.any(|edge| edge.bounds.overlaps(area) && edge.is_entered(from, to))
    }
}
