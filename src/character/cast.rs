//! When the moving capsule first meets a moving edge.

use super::capsule::Capsule;
use super::edge::{Edge, Plane};
use super::seam::is_seam;
use super::tolerance::{BEHIND, FLUSH, GRAZING, NEAR, SLOP, SUNK, TOUCHING};
use crate::geometry::Vector;
use crate::runner::RADIUS;

/// Which one-way floors bear the character.
#[derive(Clone, Copy, Default)]
pub struct OneWay<'a> {
    pub dropping: bool,
    pub grounded: bool,
    /// The contacts of the last tick. Under load, a floor among them may be sunk into.
    pub held: &'a [Plane],
}

impl OneWay<'_> {
    pub fn holds(&self, edge: &Edge) -> bool {
        self.held.iter().any(|plane| plane.edge == edge.id)
    }

    /// The least gap at which a circle at `along` is in front of `edge`.
    pub fn least_gap(&self, edge: &Edge, along: f32) -> f32 {
        if !edge.matter.one_way {
            edge.least_gap(along)
        } else if self.dropping {
            SUNK - NEAR
        } else if self.holds(edge) {
            -SUNK - NEAR
        } else if self.grounded || edge.matter.velocity != Vector::ZERO {
            -NEAR
        } else {
            -SLOP
        }
    }
}

#[derive(Clone, Copy)]
pub struct Hit<'a> {
    pub edge: &'a Edge,
    /// Seconds into the cast.
    pub time: f32,
    /// Its point is where the edge was at the start of the tick. Its gap is zero, or negative if
    /// the cast began inside.
    pub plane: Plane,
    /// Which end, if it was a corner.
    pub corner: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Cast<'a> {
    pub capsule: Capsule,
    pub velocity: Vector,
    /// Seconds into the tick at which it starts: edges have moved on by then.
    pub elapsed: f32,
    pub seconds: f32,
    pub one_way: OneWay<'a>,
    /// The surface underfoot: a floor, or a wall or a ceiling that is run along.
    pub support: Option<Plane>,
    /// The wall or ceiling last hit.
    pub sliding: Option<Plane>,
}

impl Cast<'_> {
    /// The capsule as `edge` sees it, which has moved on since the start of the tick.
    pub fn capsule_for(&self, edge: &Edge) -> Capsule {
        self.capsule.moved(-edge.matter.velocity * self.elapsed)
    }

    pub fn first_hit<'e>(&self, edges: &'e [Edge]) -> Option<Hit<'e>> {
        let area = self.capsule.bounds().swept(self.velocity * self.seconds).grown(TOUCHING);
        let in_reach = |e: &&Edge| e.matter.velocity != Vector::ZERO || e.bounds.overlaps(area);
        let hits = edges.iter().filter(in_reach).filter_map(|edge| {
            let (capsule, velocity) =
                (self.capsule_for(edge), self.velocity - edge.matter.velocity);
            self.face(edge, capsule, velocity).or_else(|| self.corner(edge, capsule, velocity))
        });
        // Of two at once, a face comes first: it may show the corner to be a seam.
        let order = |hit: Hit| (hit.time, hit.corner.is_some());
        hits.reduce(|first, hit| if order(hit) < order(first) { hit } else { first })
    }

    fn face<'e>(&self, edge: &'e Edge, capsule: Capsule, velocity: Vector) -> Option<Hit<'e>> {
        let closing = -velocity.dot(edge.normal);
        let (along, gap) = edge.meet(capsule);
        if closing < GRAZING || gap > closing * self.seconds || edge.radius > 0.0 {
            return None;
        }
        let time = gap.max(0.0) / closing;
        let along = along + velocity.dot(edge.along) * time;
        // A capsule that is a little way into one face is already behind the plane of the next.
        let enters_sideways = (-BEHIND..0.0).contains(&gap)
            && edge.bends[usize::from(along > 0.0)] < 0.0
            && edge.is_in_hollow(along, gap)
            && (-RADIUS..edge.length + RADIUS).contains(&along);
        let meets = edge.bears(along) && gap >= self.one_way.least_gap(edge, along);
        let plane = edge.face(along, gap.min(0.0));
        (meets || enters_sideways).then_some(Hit { edge, time, plane, corner: None })
    }

    fn corner<'e>(&self, edge: &'e Edge, capsule: Capsule, velocity: Vector) -> Option<Hit<'e>> {
        // A corner is a slop further off than a face, so that a face beside it is always met first.
        let radius = RADIUS + if edge.radius > 0.0 { edge.radius } else { -SLOP };
        let hit = |end: usize| {
            let corner = edge.corner(end) - edge.normal * edge.radius;
            // A wall that was hit may have ended, so it hides only what is flush with it.
            let sliding = self.sliding.filter(|f| (corner - f.point).dot(f.normal) > -FLUSH);
            let mut faces = self.support.iter().chain(&sliding);
            if edge.radius == 0.0 && faces.any(|face| is_seam(corner, face.point, face.normal)) {
                return None;
            }
            let time = meets_point(capsule, radius, velocity, corner, self.seconds)?;
            let away = capsule.moved(velocity * time).nearest(corner) - corner;
            let normal = away.normalize_or(edge.normal);
            let is_in_front = edge.radius > 0.0 || normal.dot(edge.normal) > -TOUCHING;
            let plane = edge.at_corner(end, normal, (away.length() - radius).min(0.0));
            let hit = Hit { edge, time, plane, corner: Some(end) };
            (is_in_front && velocity.dot(normal) < -GRAZING).then_some(hit)
        };
        let ends = [0, 1].into_iter().filter(|&end| edge.bends[end] > 0.0 && !edge.matter.one_way);
        ends.filter_map(hit).min_by(|a, b| a.time.total_cmp(&b.time))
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
