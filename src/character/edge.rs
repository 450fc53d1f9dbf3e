//! An edge near the character, in world space, and its geometry against the upright capsule.

use rapier2d::geometry::ColliderHandle;

use super::capsule::Capsule;
use super::shapes::Side;
use super::tolerance::{BEHIND, FLUSH, NEAR, ROUNDING, SHARP_BEND, SLOP};
use crate::geometry::{self, Bounds, Vector};
use crate::level::Surface;
use crate::runner::{Facing, RADIUS};

/// The feet are flat: a floor bears the character until its centre is this far past a lip. It is a
/// little under the radius, so that a fall down a wall does not catch on the wall's seams.
const FOOT_HALF_WIDTH: f32 = RADIUS - 3.0 * SLOP;

/// Rapier keeps one contact manifold for each collider and subshape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EdgeId {
    pub collider: ColliderHandle,
    pub subshape: u32,
    pub side: u32,
}

impl EdgeId {
    pub fn shares_manifold(self, other: EdgeId) -> bool {
        (self.collider, self.subshape) == (other.collider, other.subshape)
    }
}

/// What an edge is made of, and how it moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Matter {
    /// Of its body, at the point nearest the character.
    pub velocity: Vector,
    pub surface: Surface,
    /// What its material multiplies friction by.
    pub grip: f32,
    pub one_way: bool,
    pub dynamic: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub id: EdgeId,
    pub bounds: Bounds,
    pub start: Vector,
    /// From start to end, of length 1. A floor's points left.
    pub along: Vector,
    pub normal: Vector,
    pub length: f32,
    /// As in [`Side`].
    pub bends: [f32; 2],
    pub neighbours: [u32; 2],
    /// How far past each end a floor still bears the lower circle's centre.
    pub overhang: [f32; 2],
    /// An arc is an edge of no length that faces the character. This is its radius.
    pub radius: f32,
    pub facing: Facing,
    pub matter: Matter,
}

/// A contact, as a plane that the character must stay in front of.
#[derive(Clone, Copy, Debug)]
pub struct Plane {
    pub edge: EdgeId,
    /// The subshape across the corner that is touched, or else the edge's own.
    pub twin: u32,
    pub normal: Vector,
    pub point: Vector,
    /// At the start of the tick.
    pub gap: f32,
    pub matter: Matter,
}

impl Plane {
    /// How fast `velocity` goes into it.
    pub fn closing(&self, velocity: Vector) -> f32 {
        (self.matter.velocity - velocity).dot(self.normal)
    }

    /// `velocity`, less any part of it that goes into the plane.
    pub fn clip(&self, velocity: Vector) -> Vector {
        velocity + self.normal * self.closing(velocity).max(0.0)
    }

    pub fn belt(&self) -> Vector {
        -self.normal.perp() * self.matter.surface.conveyor
    }
}

impl Edge {
    /// `side` is in world space. None if it has no size.
    pub fn new(collider: ColliderHandle, side: Side, matter: Matter) -> Option<Edge> {
        let Side { segment: [start, end], bends, neighbours, radius, .. } = side;
        let length = start.distance(end);
        let normal = if length > 0.0 { (start - end).perp() / length } else { Vector::Y };
        let facing = Facing::of(normal);
        let overhang = |bend: f32| match facing {
            Facing::Floor if radius > 0.0 => ROUNDING,
            Facing::Floor if bend > SHARP_BEND => {
                (FOOT_HALF_WIDTH - RADIUS * normal.x.abs()) / normal.y
            }
            // Up to where it meets the next face's own extension, as a mitred joint.
            Facing::Floor => RADIUS * bend.max(0.0) + ROUNDING,
            _ => ROUNDING,
        };
        (length + radius > 0.0).then(|| Edge {
            id: EdgeId { collider, subshape: side.subshape, side: side.index },
            bounds: Bounds::at(start).including(end).grown(radius),
            start: start + normal * radius,
            along: normal.perp(),
            overhang: bends.map(overhang),
            normal,
            length,
            bends,
            neighbours,
            radius,
            facing,
            matter,
        })
    }

    /// An arc, turned to face the capsule.
    pub fn facing_toward(self, capsule: Capsule) -> Edge {
        let centre = self.bounds.centre();
        let normal = (capsule.nearest(centre) - centre).normalize_or(Vector::Y);
        let (start, along) = (centre + normal * self.radius, normal.perp());
        Edge { start, along, normal, facing: Facing::of(normal), ..self }
    }

    pub fn corner(&self, end: usize) -> Vector {
        self.start + self.along * if end == 0 { 0.0 } else { self.length }
    }

    pub fn segment(&self) -> geometry::Segment {
        [self.start, self.corner(1)]
    }

    /// Where `centre` lies along the edge, and its circle's gap to the edge's plane.
    pub fn locate(&self, centre: Vector) -> (f32, f32) {
        let offset = centre - self.start;
        (offset.dot(self.along), offset.dot(self.normal) - RADIUS)
    }

    /// [`Edge::locate`], for the circle of `capsule` that meets this edge.
    pub fn meet(&self, capsule: Capsule) -> (f32, f32) {
        self.locate(capsule.leading(self.normal))
    }

    pub fn spans(&self, along: f32) -> bool {
        (0.0..=self.length).contains(&along)
    }

    /// [`Edge::spans`], with the overhang.
    pub fn bears(&self, along: f32) -> bool {
        (-self.overhang[0]..=self.length + self.overhang[1]).contains(&along)
    }

    /// Whether a circle at `along` and `gap` is at a bend that is not outward, and in front of the face
    /// beyond it. This edge's plane then goes on inside the solid, so that meeting it is no ghost.
    pub fn is_in_hollow(&self, along: f32, gap: f32) -> bool {
        let (bend, past) = match along > 0.0 {
            true => (self.bends[1], along - self.length),
            false => (self.bends[0], -along),
        };
        let is_in_front = || (gap + RADIUS) * (1.0 - bend * bend) + 2.0 * bend * past > 0.0;
        bend <= 0.0 && !self.matter.one_way && is_in_front()
    }

    /// The least gap at which a circle at `along` is still in front of a solid edge.
    pub fn least_gap(&self, along: f32) -> f32 {
        if self.spans(along) { -BEHIND } else { -NEAR }
    }

    pub fn point_at(&self, along: f32) -> Vector {
        self.start + self.along * along.clamp(0.0, self.length)
    }

    /// How sharply the surface curves inward ahead of `velocity`, as 1 over a radius. It is zero
    /// before an outward bend, or one too sharp to follow.
    pub fn curvature(&self, velocity: Vector) -> f32 {
        let bend = -self.bends[usize::from(velocity.dot(self.along) > 0.0)];
        if bend > 0.0 && bend <= SHARP_BEND { 2.0 * bend / self.length } else { 0.0 }
    }

    /// The true gap to the capsule and the nearest point, unless the capsule is wholly behind.
    pub fn gap_to(&self, capsule: Capsule) -> Option<(f32, Vector)> {
        if self.locate(capsule.leading(-self.normal)).1 < -RADIUS {
            return None;
        }
        let (along, gap) = self.meet(capsule);
        if self.spans(along) {
            return Some((gap, self.point_at(along)));
        }
        let [a, b] = self.segment().map(|end| (end.distance(capsule.nearest(end)) - RADIUS, end));
        Some(if a.0 < b.0 { a } else { b })
    }

    /// Whether a point that moves from `from` to `to` passes in through this edge, and is blocked.
    pub fn is_entered(&self, from: Vector, to: Vector) -> bool {
        !self.matter.one_way && geometry::enters(self.segment(), [from, to])
    }

    pub fn overlaps(&self, area: Bounds) -> bool {
        let depth = (area.size() / 2.0).dot(self.normal.abs());
        self.bounds.overlaps(area) && (area.centre() - self.start).dot(self.normal).abs() <= depth
    }

    /// A contact with the face, at `along`.
    pub fn face(&self, along: f32, gap: f32) -> Plane {
        let Edge { id: edge, normal, matter, .. } = *self;
        Plane { edge, twin: edge.subshape, normal, point: self.point_at(along), gap, matter }
    }

    /// A contact with the corner at one end, from the direction of `normal`.
    pub fn at_corner(&self, end: usize, normal: Vector, gap: f32) -> Plane {
        let point = self.corner(end) + (normal - self.normal) * self.radius;
        Plane { twin: self.neighbours[end], normal, point, ..self.face(0.0, gap) }
    }
}

/// The least gap between the capsule and the edges that block from every side.
pub fn clearance<'a>(edges: impl IntoIterator<Item = &'a Edge>, capsule: Capsule) -> f32 {
    let area = capsule.bounds();
    let near = edges.into_iter().filter(|edge| !edge.matter.one_way && edge.bounds.overlaps(area));
    near.filter_map(|edge| edge.gap_to(capsule)).fold(RADIUS, |least, (gap, _)| least.min(gap))
}

pub fn fits<'a>(edges: impl IntoIterator<Item = &'a Edge>, capsule: Capsule) -> bool {
    clearance(edges, capsule) > -FLUSH
}
