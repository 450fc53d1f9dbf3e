//! When the moving capsule first meets a moving edge.

use super::edge::{Capsule, Edge};
use super::plan::Plane;
use crate::level::Vector;
use crate::runner::RADIUS;

/// Corners are this much further off than faces, so that one flush with a touched face is missed.
const CORNER_SLACK: f32 = 0.005;
/// Slower than this toward an edge is along it, in tiles a second.
const GRAZING: f32 = 1e-3;
/// How deep in a face the capsule may be and still be in front of it, in tiles.
pub const DEEPEST_IN_FACE: f32 = 0.3;
/// The same, for the overhang beyond a floor's lip.
pub const DEEPEST_IN_OVERHANG: f32 = 0.035;

/// Which one-way floors bear the runner.
#[derive(Clone, Copy)]
pub struct OneWay<'a> {
    pub dropping: bool,
    pub grounded: bool,
    /// The contacts of the last tick. Under load, a floor among them may be sunk into.
    pub held: &'a [Plane],
}

impl OneWay<'_> {
    /// The least gap at which the runner is above `edge`.
    pub fn least_gap(&self, edge: &Edge) -> f32 {
        if self.dropping {
            0.1
        } else if self.held.iter().any(|plane| plane.edge == edge.id) {
            -0.2
        } else if self.grounded || edge.velocity != Vector::ZERO {
            -DEEPEST_IN_OVERHANG
        } else {
            -0.005
        }
    }
}

#[derive(Clone, Copy)]
pub struct Hit<'a> {
    pub edge: &'a Edge,
    /// Seconds into the sweep.
    pub time: f32,
    pub normal: Vector,
    /// On the edge, where it was at the start of the tick.
    pub point: Vector,
    /// Zero, or negative if the sweep began inside.
    pub gap: f32,
    /// Which end, if it was a corner.
    pub corner: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Sweep<'a> {
    pub capsule: Capsule,
    pub velocity: Vector,
    /// Seconds into the tick at which it starts: edges have moved on by then.
    pub elapsed: f32,
    pub seconds: f32,
    pub one_way: OneWay<'a>,
    /// The floor underfoot. Corners at or under it are seams.
    pub support: Option<Plane>,
    /// The wall or ceiling last hit. Corners flush with it are seams too.
    pub sliding: Option<Plane>,
}

impl Sweep<'_> {
    pub fn first_hit<'e>(&self, edges: &'e [Edge]) -> Option<Hit<'e>> {
        let here = self.capsule.bounds();
        let shift = self.velocity * self.seconds;
        let area = here.including(here.min + shift).including(here.max + shift).grown(0.01);
        let mut first: Option<Hit> = None;
        for edge in edges {
            if edge.velocity == Vector::ZERO && !edge.bounds.overlaps(area) {
                continue;
            }
            let capsule = self.capsule.at(self.capsule.base - edge.velocity * self.elapsed);
            let velocity = self.velocity - edge.velocity;
            let hit = self
                .face(edge, capsule, velocity)
                .or_else(|| self.corners(edge, capsule, velocity));
            // Of two at once, a face comes first: it may show the corner to be a seam.
            let order = |hit: Hit| (hit.time, hit.corner.is_some());
            if hit.is_some_and(|hit| first.is_none_or(|first| order(hit) < order(first))) {
                first = hit;
            }
        }
        first
    }

    fn face<'e>(&self, edge: &'e Edge, capsule: Capsule, velocity: Vector) -> Option<Hit<'e>> {
        let closing = -velocity.dot(edge.normal);
        let (along, gap) = edge.locate(capsule.leading(edge.normal));
        if closing < GRAZING || gap > closing * self.seconds || edge.curve > 0.0 {
            return None;
        }
        let time = gap.max(0.0) / closing;
        let along = along + velocity.dot(edge.along) * time;
        // A capsule that is a little way into one face is already behind the plane of the next.
        let inward_end = edge.bends[usize::from(along > 0.0)] < 0.0;
        let enters_sideways = gap < 0.0
            && inward_end
            && !edge.one_way
            && (-RADIUS..edge.length + RADIUS).contains(&along);
        let least_gap = match (edge.one_way, edge.spans(along) || enters_sideways) {
            (true, _) => self.one_way.least_gap(edge),
            (false, true) => -DEEPEST_IN_FACE,
            (false, false) => -DEEPEST_IN_OVERHANG,
        };
        ((edge.bears(along) || enters_sideways) && gap >= least_gap).then(|| Hit {
            edge,
            time,
            normal: edge.normal,
            point: edge.point_at(along),
            gap: gap.min(0.0),
            corner: None,
        })
    }

    fn corners<'e>(&self, edge: &'e Edge, capsule: Capsule, velocity: Vector) -> Option<Hit<'e>> {
        if edge.one_way {
            return None;
        }
        let radius = RADIUS + if edge.curve > 0.0 { edge.curve } else { -CORNER_SLACK };
        let mut first: Option<Hit> = None;
        for end in [0, 1].into_iter().filter(|&end| edge.bends[end] > 0.0) {
            let corner = edge.corner(end) - edge.normal * edge.curve;
            let is_seam = self.support.is_some_and(|floor| floor.hides(corner))
                || self.sliding.is_some_and(|face| face.is_flush_with(corner));
            if is_seam && edge.curve == 0.0 {
                continue;
            }
            let limit = first.map_or(self.seconds, |first| first.time);
            let Some(time) = meets_point(capsule, radius, velocity, corner, limit) else {
                continue;
            };
            let away = capsule.at(capsule.base + velocity * time).nearest(corner) - corner;
            let normal = away.normalize_or(edge.normal);
            if velocity.dot(normal) < -GRAZING
                && (edge.curve > 0.0 || normal.dot(edge.normal) > -0.01)
            {
                let (point, gap) =
                    (corner + normal * edge.curve, (away.length() - radius).min(0.0));
                first = Some(Hit { edge, time, normal, point, gap, corner: Some(end) });
            }
        }
        first
    }
}

/// The first time, up to `limit`, at which the capsule's spine is within `radius` of `point`.
fn meets_point(
    capsule: Capsule,
    radius: f32,
    velocity: Vector,
    point: Vector,
    limit: f32,
) -> Option<f32> {
    let away = capsule.nearest(point) - point;
    if away.length_squared() <= radius * radius {
        return Some(0.0);
    }
    // The distance between convex shapes falls no faster than it does now.
    if away.length() - radius > -velocity.dot(away.normalize()) * limit {
        return None;
    }
    let offset = capsule.base - point;
    let side = (offset.x.abs() - radius) / (-velocity.x * offset.x.signum());
    if offset.x.abs() >= radius
        && (0.0..=limit).contains(&side)
        && (0.0..=capsule.spine).contains(&-(offset.y + velocity.y * side))
    {
        return Some(side);
    }
    let circle = |offset: Vector| {
        let (a, b) = (velocity.length_squared(), offset.dot(velocity));
        let discriminant = b * b - a * (offset.length_squared() - radius * radius);
        // Not a number, and so out of range, if the circle misses.
        Some((-b - discriminant.sqrt()) / a).filter(|time| (0.0..=limit).contains(time))
    };
    [offset, offset + Vector::Y * capsule.spine].into_iter().filter_map(circle).reduce(f32::min)
}
