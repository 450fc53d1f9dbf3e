//! A shape as indexed segments, with the questions that are asked of it.

use rapier2d::geometry::Aabb;
use rapier2d::math::{Pose, Rotation};
use rapier2d::parry::query;
use rapier2d::parry::shape::{self, Ball, Polyline, PolylineFlags, SharedShape};

use crate::geometry;
use crate::level::{Bounds, Object, Outline, Shape, Surface, Vector};

/// With more segments than this, a tree finds the near ones faster than a scan.
const FEW_SEGMENTS: usize = 12;
/// A zone this near counts as touched, so that one flush with the floor is, in tiles.
const ZONE_MARGIN: f32 = 0.005;
/// A shorter edge has no direction, and is left out, in tiles.
const SHORTEST_EDGE: f32 = 1e-5;

#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub start: Vector,
    pub end: Vector,
    pub surface: Surface,
    /// Part of an open line, which blocks from both sides.
    pub two_sided: bool,
}

impl Segment {
    /// Out of the solid.
    pub fn normal(&self) -> Vector {
        geometry::outward([self.start, self.end])
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::at(self.start).including(self.end)
    }

    /// Whether a move from `from` to `to` passes in through this segment.
    pub fn is_entered(&self, from: Vector, to: Vector) -> bool {
        let enters = |edge| geometry::enters(edge, [from, to]);
        enters([self.start, self.end]) || (self.two_sided && enters([self.end, self.start]))
    }
}

#[derive(Default)]
pub struct Contour {
    pub segments: Vec<Segment>,
    /// Of a circle, which has no segments.
    pub radius: f32,
    /// The same segments in the same order, as Rapier's shape. Its tree is the index.
    polyline: Option<SharedShape>,
}

impl Contour {
    pub fn circle(radius: f32) -> Contour {
        Contour { radius, ..Contour::default() }
    }

    /// Edges are cut into lengths of at most `longest`.
    pub fn new<'a>(outlines: impl IntoIterator<Item = &'a Outline>, longest: f32) -> Contour {
        let mut segments = Vec::new();
        for outline in outlines {
            push_segments(outline, longest, &mut segments);
        }
        Contour { segments, ..Contour::default() }
    }

    pub fn of_zone(object: &Object, point_radius: f32) -> Contour {
        if let Shape::Circle { radius, .. } = object.shape {
            return Contour::circle(radius);
        }
        let mut contour = Contour::new(object.shape.outlines(), f32::INFINITY);
        if contour.segments.is_empty() {
            return Contour::circle(point_radius);
        }
        let turn = Rotation::new(object.angle);
        for segment in &mut contour.segments {
            (segment.start, segment.end) = (turn * segment.start, turn * segment.end);
        }
        contour.index_if_large();
        contour
    }

    pub fn index_if_large(&mut self) {
        if self.segments.len() > FEW_SEGMENTS {
            self.make_polyline(false);
        }
    }

    /// Makes Rapier's shape for the segments, which then also indexes them.
    pub fn make_polyline(&mut self, oriented: bool) -> SharedShape {
        let mut vertices: Vec<Vector> = Vec::with_capacity(self.segments.len() + 1);
        let mut indices: Vec<[u32; 2]> = Vec::with_capacity(self.segments.len());
        // The first vertex of the outline under way; none between outlines.
        let mut first = None;
        for segment in &self.segments {
            if first.is_none() || vertices.last() != Some(&segment.start) {
                first = Some(vertices.len());
                vertices.push(segment.start);
            }
            let start = vertices.len() - 1;
            let end = first.take_if(|first| vertices[*first] == segment.end).unwrap_or_else(|| {
                vertices.push(segment.end);
                start + 1
            });
            indices.push([start as u32, end as u32]);
        }
        let flags = if oriented { PolylineFlags::ORIENTED } else { PolylineFlags::empty() };
        let polyline = SharedShape::new(Polyline::with_flags(vertices, Some(indices), flags));
        self.polyline.insert(polyline).clone()
    }

    /// Calls `visit` with the index of each segment whose box overlaps `area`.
    pub fn near(&self, area: Bounds, mut visit: impl FnMut(u32, &Segment)) {
        if let Some(polyline) = self.polyline.as_ref().and_then(|shape| shape.as_polyline()) {
            for index in polyline.bvh().intersect_aabb(&Aabb::from(area)) {
                visit(index, &self.segments[index as usize]);
            }
        } else {
            let indexed = (0..).zip(&self.segments);
            for (index, segment) in indexed.filter(|(_, s)| s.bounds().overlaps(area)) {
                visit(index, segment);
            }
        }
    }

    /// Calls `visit` with each height above `point` at which its vertical leaves (1) or enters (-1).
    pub fn crossings_above(&self, point: Vector, mut visit: impl FnMut(f32, i32)) {
        if self.radius > point.x.abs() {
            let half_chord = (self.radius * self.radius - point.x * point.x).sqrt();
            let crossings = [(half_chord, 1), (-half_chord, -1)];
            crossings.into_iter().filter(|c| c.0 > point.y).for_each(|c| visit(c.0, c.1));
        }
        let column = Bounds { min: point, max: Vector::new(point.x, f32::MAX) };
        self.near(column, |_, &Segment { start, end, two_sided, .. }| {
            if !two_sided
                && let Some((height, winding)) = geometry::crossing_above([start, end], point)
            {
                visit(height, winding);
            }
        });
    }

    pub fn contains(&self, point: Vector) -> bool {
        let mut total = 0;
        self.crossings_above(point, |_, winding| total += winding);
        total > 0
    }

    /// The distance from `point` to the nearest segment, or `limit` if that is less.
    pub fn clearance(&self, point: Vector, limit: f32) -> f32 {
        let mut nearest = limit;
        self.near(Bounds::at(point).grown(limit), |_, segment| {
            nearest =
                nearest.min(geometry::closest([segment.start, segment.end], point).distance(point));
        });
        nearest
    }

    pub fn is_entered(&self, from: Vector, to: Vector) -> bool {
        let mut entered = false;
        self.near(Bounds::at(from).including(to), |_, s| entered |= s.is_entered(from, to));
        entered
    }

    /// Whether `body`, at `pose` in this contour's frame, touches it or lies within it.
    pub fn touches(&self, body: &dyn shape::Shape, pose: &Pose) -> bool {
        let is_near = |other: &dyn shape::Shape| {
            query::distance(&Pose::IDENTITY, other, pose, body)
                .is_ok_and(|gap| gap.distance <= ZONE_MARGIN)
        };
        if self.radius > 0.0 {
            return is_near(&Ball::new(self.radius));
        }
        let area = Bounds::from(body.compute_aabb(pose)).grown(ZONE_MARGIN);
        let mut touched = false;
        self.near(area, |_, segment| {
            touched = touched || is_near(&shape::Segment::new(segment.start, segment.end));
        });
        touched || self.contains(area.centre())
    }
}

fn push_segments(outline: &Outline, longest: f32, segments: &mut Vec<Segment>) {
    for (start, end, surface) in
        outline.edges().filter(|edge| edge.0.distance(edge.1) > SHORTEST_EDGE)
    {
        let cuts = (start.distance(end) / longest).ceil().max(1.0) as u32;
        let at = |cut: u32| {
            if cut == cuts { end } else { start + (end - start) / cuts as f32 * cut as f32 }
        };
        segments.extend((0..cuts).map(|cut| Segment {
            start: at(cut),
            end: at(cut + 1),
            surface,
            two_sided: !outline.closed,
        }));
    }
}
