//! What the edges in the sensors come to: one floor, a wall on each side, and a ceiling.

use super::cast::{Cast, OneWay};
use super::edge::{Edge, Plane};
use super::sensors::{FOOT, HEAD, Overlaps, WALLS};
use super::tolerance::*;
use crate::geometry::{Bounds, Vector};
use crate::runner::{Facing, RADIUS};

#[derive(Default)]
pub struct Reading {
    /// The floor that counts.
    pub floor: Option<Plane>,
    /// Every floor under the feet is one-way.
    pub one_way: bool,
    /// Touched faces that are too steep for a floor but face upward, on the left and the right.
    pub steep: [Option<Plane>; 2],
    /// The wall or ceiling that the body goes along, and how sharply it curves ahead.
    pub track: Option<(Plane, f32)>,
    pub walls: [Option<Plane>; 2],
    pub ceiling: bool,
}

impl Reading {
    /// The level floor that a steep face makes with another, or with a wall, where both are touched.
    pub fn vee(&self) -> Option<Plane> {
        let is_touched = |side: usize| {
            self.steep[side].is_some() || self.walls[side].is_some_and(|wall| wall.gap < TOUCHING)
        };
        let face = [0, 1]
            .into_iter()
            .find_map(|side| self.steep[side].filter(|_| is_touched(1 - side)))?;
        Some(Plane { normal: Vector::Y, ..face })
    }
}

/// The order of floors, best first. Each field matters only where those before it are equal.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    /// The tip of a peak, or a lip under the side of the foot.
    is_corner: bool,
    /// The body is leaving it, or running into it.
    is_crossed: bool,
    has_gap: bool,
    /// In steps, so that rounding does not tell level floors apart.
    steepness: u32,
    /// How far the centre is past its end.
    overhang: f32,
}

/// Reads the sensors of a body whose capsule and velocity are those of `body`.
pub fn read(sensors: &Overlaps, edges: &[Edge], body: &Cast, on_track: bool) -> Reading {
    let join = |a: Bounds, b: &Bounds| Bounds { min: a.min.min(b.min), max: a.max.max(b.max) };
    let around = sensors.areas[1..].iter().fold(sensors.areas[0], join);
    let (mut reading, mut best) = (Reading { one_way: true, ..Reading::default() }, None);
    for edge in edges.iter().filter(|edge| edge.bounds.overlaps(around)) {
        let velocity = body.velocity - edge.matter.velocity;
        if edge.normal.y > 0.0
            && let Some((plane, rank)) = underfoot(edge, body)
            && sensors.holds(FOOT, edge)
        {
            if Facing::of(plane.normal) == Facing::Floor {
                reading.one_way &= edge.matter.one_way;
                if best.is_none_or(|best| rank < best) {
                    (best, reading.floor) = (Some(rank), Some(plane));
                }
            // A jump out of a narrow V hardly leaves its faces, but it does leave its floor.
            } else if is_touched(edge, plane.gap, velocity.y, body.one_way) {
                reading.steep[usize::from(plane.normal.x < 0.0)] = Some(plane);
            }
        }
        if edge.facing == Facing::Floor {
            continue;
        }
        let ((along, gap), side) = (edge.meet(body.capsule), usize::from(edge.normal.x < 0.0));
        let is_on_face = edge.bears(along) && gap > -BEHIND;
        if edge.facing == Facing::Ceiling {
            reading.ceiling |= is_on_face && gap < TOUCHING && sensors.holds(HEAD, edge);
        } else if sensors.holds(WALLS + side, edge)
            && let Some((gap, point)) = edge.gap_to(body.capsule)
            && reading.walls[side].is_none_or(|wall| gap < wall.gap)
        {
            reading.walls[side] = Some(Plane { point, ..edge.face(0.0, gap) });
        }
        let crossing = |normal: Vector| velocity.dot(normal).abs();
        if on_track
            && is_on_face
            && gap < NEAR
            && !edge.matter.dynamic
            && crossing(edge.normal) < reading.track.map_or(HARD, |track| crossing(track.0.normal))
            && (0..4).any(|sensor| sensors.holds(sensor, edge))
        {
            reading.track = Some((edge.face(along, gap), edge.curvature(velocity)));
        }
    }
    if let Some(floor) = &mut reading.floor
        && edges.iter().any(|edge| edge.matter.surface.conveyor != 0.0)
    {
        floor.matter.surface.conveyor = belt_under(floor, edges, body.capsule.base);
    }
    reading
}

/// The mean speed of the belts under the whole width of the foot. That of one edge alone would
/// throw the body to and fro at a seam.
fn belt_under(floor: &Plane, edges: &[Edge], base: Vector) -> f32 {
    let (mut width, mut excess) = (0.0, 0.0);
    for edge in edges.iter().filter(|edge| edge.normal.dot(floor.normal) > ALIGNED) {
        let (along, gap) = edge.locate(base);
        let covered = (along + RADIUS).min(edge.length) - (along - RADIUS).max(0.0);
        if gap.abs() < NEAR && covered > 0.0 {
            width += covered;
            excess += covered * (edge.matter.surface.conveyor - floor.matter.surface.conveyor);
        }
    }
    floor.matter.surface.conveyor + excess / width.max(SLOP)
}

/// A floor is hard to gain and easy to keep, so that passing close is not a landing.
fn is_touched(edge: &Edge, gap: f32, parting: f32, one_way: OneWay) -> bool {
    if one_way.grounded || one_way.holds(edge) {
        gap <= NEAR && parting <= HARD
    } else {
        gap <= TOUCHING && (-2.0 * RESTING..=ADVANCING).contains(&parting)
    }
}

/// The contact of the lower circle with an edge that faces upward, if they touch.
fn underfoot(edge: &Edge, body: &Cast) -> Option<(Plane, Rank)> {
    let base = body.capsule.base;
    let (along, gap) = edge.locate(base);
    let is_corner = !edge.bears(along) || gap < body.one_way.least_gap(edge, along);
    let mut plane = edge.face(along, gap);
    if is_corner {
        let end = usize::from(along > 0.0);
        let (normal, distance) = (base - edge.corner(end)).normalize_and_length();
        let is_lip = !edge.matter.one_way && !edge.spans(along) && edge.bends[end] > 0.0;
        if !is_lip || Facing::of(normal) != Facing::Floor {
            return None;
        }
        plane = edge.at_corner(end, normal, distance - RADIUS);
    }
    let parting = -plane.closing(body.velocity);
    let rank = Rank {
        is_corner,
        is_crossed: parting.abs() > RESTING,
        has_gap: plane.gap > TOUCHING,
        steepness: ((1.0 - plane.normal.y) / (1.0 - PARALLEL)) as u32,
        overhang: (-along).max(along - edge.length).max(0.0),
    };
    is_touched(edge, plane.gap, parting, body.one_way).then_some((plane, rank))
}
