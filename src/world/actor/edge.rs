//! An edge near a runner, in world space, and its geometry against the upright capsule.

use rapier2d::math::Pose;

use super::Plane;
use crate::level::{Bounds, Surface, Vector};
use crate::runner::{Facing, RADIUS};
use crate::world::stage::{Part, Segment, enters};

/// The feet are flat: a floor bears the runner until its centre is this far past a lip. It is a
/// little under the radius, so that a fall down a wall does not catch on the wall's seams.
const FOOT_HALF_WIDTH: f32 = 0.36;

/// The upright capsule.
#[derive(Clone, Copy, Debug, Default)]
pub struct Capsule {
    /// The centre of the lower circle.
    pub base: Vector,
    /// From there up to the centre of the upper circle.
    pub spine: f32,
}

impl Capsule {
    pub fn at(self, base: Vector) -> Capsule {
        Capsule { base, ..self }
    }

    pub fn feet(self) -> Vector {
        self.base - Vector::Y * RADIUS
    }

    pub fn centre(self) -> Vector {
        self.base + Vector::Y * (self.spine / 2.0)
    }

    pub fn bounds(self) -> Bounds {
        Bounds { min: self.base, max: self.base + Vector::Y * self.spine }.grown(RADIUS)
    }

    /// The centre of the circle that meets a face with this normal.
    pub fn leading(self, normal: Vector) -> Vector {
        if normal.y < -1e-4 { self.base + Vector::Y * self.spine } else { self.base }
    }

    /// The point of the spine nearest to `point`.
    pub fn nearest(self, point: Vector) -> Vector {
        self.base + Vector::Y * (point.y - self.base.y).clamp(0.0, self.spine)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EdgeId {
    pub part: u32,
    pub segment: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub id: EdgeId,
    pub bounds: Bounds,
    pub start: Vector,
    pub end: Vector,
    /// From start to end, of length 1. A floor's points left.
    pub along: Vector,
    pub normal: Vector,
    pub length: f32,
    /// As in [`Segment`].
    pub bends: [f32; 2],
    /// How far past each end a floor still bears the lower circle's centre.
    pub overhang: [f32; 2],
    /// Of its body, at the point nearest the runner.
    pub velocity: Vector,
    /// A ball is one edge of no length, facing the runner. This is its radius.
    pub curve: f32,
    pub surface: Surface,
    pub facing: Facing,
    pub one_way: bool,
    pub loose: bool,
}

impl Edge {
    /// `segment` is in world space.
    pub fn new(id: EdgeId, part: &Part, segment: &Segment) -> Edge {
        let span = segment.end - segment.start;
        let length = span.length();
        let along = span / length;
        let normal = -along.perp();
        let facing = Facing::of(normal);
        let overhang = |bend: f32| match facing {
            Facing::Floor if bend > Plane::SHARP_BEND => {
                (FOOT_HALF_WIDTH - RADIUS * normal.x.abs()) / normal.y
            }
            // Up to where it meets the next face's own extension, as a mitred joint.
            Facing::Floor => RADIUS * bend.max(0.0) + 0.002,
            _ => 0.002,
        };
        Edge {
            id,
            bounds: segment.bounds(),
            start: segment.start,
            end: segment.end,
            along,
            normal,
            length,
            bends: segment.bends,
            overhang: segment.bends.map(overhang),
            velocity: Vector::ZERO,
            curve: 0.0,
            surface: segment.surface,
            facing,
            one_way: part.one_way,
            loose: part.loose,
        }
    }

    pub fn of_ball(id: EdgeId, part: &Part, pose: &Pose, capsule: Capsule) -> Edge {
        let (centre, radius) = (pose.translation, part.contour.radius);
        let normal = (capsule.nearest(centre) - centre).normalize_or(Vector::Y);
        Edge {
            id,
            bounds: Bounds::at(centre).grown(radius),
            start: centre + normal * radius,
            end: centre + normal * radius,
            along: normal.perp(),
            normal,
            length: 0.0,
            bends: [1.0, 0.0],
            overhang: [0.002; 2],
            velocity: Vector::ZERO,
            curve: radius,
            surface: part.surface,
            facing: Facing::of(normal),
            one_way: false,
            loose: part.loose,
        }
    }

    pub fn corner(&self, end: usize) -> Vector {
        self.start + self.along * if end == 0 { 0.0 } else { self.length }
    }

    /// Where `centre` lies along the edge, and its circle's gap to the edge's plane.
    pub fn locate(&self, centre: Vector) -> (f32, f32) {
        let offset = centre - self.start;
        (offset.dot(self.along), offset.dot(self.normal) - RADIUS)
    }

    pub fn spans(&self, along: f32) -> bool {
        (0.0..=self.length).contains(&along)
    }

    /// [`Edge::spans`], with the overhang.
    pub fn bears(&self, along: f32) -> bool {
        (-self.overhang[0]..=self.length + self.overhang[1]).contains(&along)
    }

    pub fn point_at(&self, along: f32) -> Vector {
        self.start + self.along * along.clamp(0.0, self.length)
    }

    /// The true gap to the capsule and the nearest point, unless the capsule is wholly behind.
    pub fn gap_to(&self, capsule: Capsule) -> Option<(f32, Vector)> {
        if self.locate(capsule.leading(-self.normal)).1 < -RADIUS {
            return None;
        }
        let (along, gap) = self.locate(capsule.leading(self.normal));
        if self.spans(along) {
            return Some((gap, self.point_at(along)));
        }
        let [a, b] = [0, 1].map(|end| {
            let corner = self.corner(end);
            (corner.distance(capsule.nearest(corner)) - RADIUS, corner)
        });
        Some(if a.0 < b.0 { a } else { b })
    }

    /// How far to raise a runner whose feet are on or just over this edge, so that it rests on it.
    pub fn lift_onto(&self, feet: Vector) -> f32 {
        let gap = self.locate(feet + Vector::Y * RADIUS).1;
        let is_over = (self.bounds.min.x..=self.bounds.max.x).contains(&feet.x)
            && (feet - self.start).dot(self.normal) > -0.02;
        if is_over && self.normal.y > 0.3 && self.curve == 0.0 {
            (-gap / self.normal.y).max(0.0)
        } else {
            0.0
        }
    }

    /// Whether a point that moves from `from` to `to` passes in through this edge, and is blocked.
    pub fn is_entered(&self, from: Vector, to: Vector) -> bool {
        !self.one_way && enters(self.start, self.end, from, to)
    }

    pub fn overlaps(&self, area: Bounds) -> bool {
        let depth = (area.size() / 2.0).dot(self.normal.abs());
        self.bounds.overlaps(area) && (area.centre() - self.start).dot(self.normal).abs() <= depth
    }

    /// A contact with this edge.
    pub fn plane(&self, normal: Vector, point: Vector, gap: f32) -> Plane {
        let Edge { id: edge, velocity, surface, loose, .. } = *self;
        Plane {
            edge,
            normal,
            point,
            gap,
            velocity,
            surface,
            loose,
            at_corner: normal != self.normal,
        }
    }
}

/// The least gap between the capsule and the edges that block from every side.
pub fn clearance<'a>(edges: impl IntoIterator<Item = &'a Edge>, capsule: Capsule) -> f32 {
    let area = capsule.bounds();
    let near = edges.into_iter().filter(|edge| !edge.one_way && edge.bounds.overlaps(area));
    near.filter_map(|edge| edge.gap_to(capsule)).fold(RADIUS, |least, (gap, _)| least.min(gap))
}
