//! The ways in which a path is bent where a bare capsule would lose speed or trip.
//!
//! Each is a pure function of a cast, which says what should happen and changes nothing.

use super::cast::{Cast, Hit};
use super::edge::{Edge, Plane, fits};
use super::tolerance::*;
use crate::geometry::Vector;
use crate::runner::{Facing, Motor, RADIUS};
use crate::tuning::{TICK, Tuning};

/// Friction that holds on every floor.
const GRIPPING: f32 = 1.2;
/// A lift moves the capsule no further sideways than this, in tiles.
const LIFT_REACH: f32 = 0.6;

/// What a sweep knows, beside its cast.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub edges: &'a [Edge],
    pub motor: &'a Motor,
    pub tuning: &'a Tuning,
}

pub enum Steer<'a> {
    /// Onto the face that was hit, at the same speed, from a surface with this normal.
    Turn { from: Vector },
    /// Up a step, or over a lip, by `shift`.
    Lift { onto: &'a Edge, shift: Vector },
    /// Sideways round a corner that the head only clips.
    Slip { shift: Vector },
}

/// The floor underfoot, unless the support is a wall or a ceiling.
pub fn floor_of(cast: &Cast) -> Option<Plane> {
    cast.support.filter(|plane| Facing::of(plane.normal) == Facing::Floor)
}

/// How a hit is steered round. None if it is a collision. `has_landed` is for the tick so far.
pub fn round<'a>(hit: &Hit, cast: &Cast, terms: Terms<'a>, has_landed: bool) -> Option<Steer<'a>> {
    turn(hit, cast, terms, has_landed)
        .or_else(|| lift(hit, cast, terms))
        .or_else(|| slip(hit, cast, terms))
}

/// An inward bend of up to 50°, or between two floors, from a surface that the capsule goes along.
fn turn<'a>(hit: &Hit, cast: &Cast, terms: Terms<'a>, has_landed: bool) -> Option<Steer<'a>> {
    let (onto, normal) = (hit.edge, hit.plane.normal);
    if hit.corner.is_some() || (onto.matter.dynamic && onto.facing != Facing::Floor) {
        return None;
    }
    let within_50 = |a: Vector, b: Vector| a.dot(b) >= Facing::FLOOR_COS;
    let is_gentle = |from: &Edge| {
        // The round foot bridges a short facet, and meets the two bends at once.
        let is_bridged = |facet: &Edge| {
            facet.gap_to(cast.capsule_for(facet)).is_some_and(|(gap, _)| gap < RADIUS)
                && within_50(from.normal, facet.normal)
                && within_50(facet.normal, normal)
        };
        let both_floors = from.facing == Facing::Floor && onto.facing == Facing::Floor;
        // A fall into a V with no direction held stops, and is not swept up the other side.
        let is_stopping = has_landed && terms.motor.friction >= GRIPPING;
        let stops_in_vee = is_stopping && both_floors && from.normal.x * normal.x < LEANING;
        !stops_in_vee
            && (within_50(from.normal, normal) || both_floors || terms.edges.iter().any(is_bridged))
    };
    let leads_in = |edge: &&Edge| {
        let (along, gap) = edge.meet(cast.capsule_for(edge));
        let velocity = cast.velocity - edge.matter.velocity;
        let across = velocity.dot(edge.normal);
        edge.normal.dot(normal) < PARALLEL
            && (if edge.matter.one_way { -NEAR } else { -BEHIND }..NEAR + FLUSH).contains(&gap)
            && edge.bears(along)
            && across.abs() < -LEANING * velocity.length()
            // The bend lies ahead: this is not a fall onto the hit face from beside it.
            && (velocity - edge.normal * across).dot(normal) < 0.0
            && is_gentle(edge)
    };
    // A fast flight that glances off the inside of a curve joins it, as if from a bend.
    let flight = cast.velocity - onto.matter.velocity;
    let heading = flight.normalize_or_zero().perp();
    let heading = heading * heading.dot(normal).signum();
    let joins = cast.support.is_none()
        && onto.facing != Facing::Floor
        && onto.curvature(flight) > 0.0
        && flight.length() > terms.tuning.track_speed
        && within_50(heading, normal);
    let from = terms.edges.iter().find(leads_in).map(|edge| edge.normal);
    from.or(joins.then_some(heading)).map(|from| Steer::Turn { from })
}

/// Up a step, or over a lip that the character presses toward.
fn lift<'a>(hit: &Hit, cast: &Cast, terms: Terms<'a>) -> Option<Steer<'a>> {
    let (Terms { edges, motor, tuning }, normal) = (terms, hit.plane.normal);
    let (side, velocity) = (-normal.x.signum(), cast.velocity - hit.edge.matter.velocity);
    let is_floor = hit.corner.is_none() && hit.edge.facing == Facing::Floor;
    if is_floor || Facing::of(normal) == Facing::Ceiling || velocity.x * side <= 0.0 {
        return None;
    }
    let grounded = floor_of(cast).is_some();
    // A body that rises fast clears a lip by itself, unless it also comes in fast.
    let would_stop = grounded || velocity.y < HARD || velocity.x.abs() > HARD;
    let slips = motor.toward == side && would_stop && !hit.edge.matter.dynamic;
    let step = if grounded { tuning.step_height } else { 0.0 };
    let limit = if slips { step.max(tuning.ledge_slip) } else { step };

    let onto = |edge: &'a Edge| {
        let base = cast.capsule_for(edge).base;
        let (first, last) = (FLUSH - edge.overhang[0], edge.length + edge.overhang[1] - FLUSH);
        let along = edge.locate(base).0.max(first).min(last);
        let shift = edge.start + edge.along * along + edge.normal * RADIUS - base;
        let ahead = (edge.point_at(along).x - base.x) * side > 0.0;
        let tops_it = (hit.plane.point - edge.start).dot(edge.normal) < TOUCHING;
        let in_reach = shift.y > SLOP && shift.y <= limit + SLOP && shift.x.abs() < LIFT_REACH;
        let capsule = cast.capsule.moved(shift);
        // From behind a wall's face, the clearance would look fine.
        let is_in_the_way = |wall: &Edge| wall.is_entered(cast.capsule.centre(), capsule.centre());
        let has_room = || fits(edges, capsule) && !edges.iter().any(is_in_the_way);
        (ahead && tops_it && in_reach && has_room()).then_some((edge, shift))
    };
    let is_step = |e: &&Edge| e.facing == Facing::Floor && !e.matter.one_way && e.radius == 0.0;
    let steps = edges.iter().filter(is_step).filter_map(onto);
    let (onto, shift) = steps.min_by(|a, b| a.1.length().total_cmp(&b.1.length()))?;
    Some(Steer::Lift { onto, shift })
}

fn slip<'a>(hit: &Hit, cast: &Cast, terms: Terms<'a>) -> Option<Steer<'a>> {
    let (velocity, normal) = (cast.velocity - hit.edge.matter.velocity, hit.plane.normal);
    let side = normal.x.signum();
    let overlap = RADIUS - (cast.capsule_for(hit.edge).base.x - hit.plane.point.x).abs();
    let shift = Vector::X * side * overlap;
    let slips = hit.corner.is_some_and(|end| hit.edge.bends[end] > SHARP_BEND)
        && floor_of(cast).is_none()
        && velocity.y > (-velocity.x * side).max(0.0)
        && normal.y < -TOUCHING
        && hit.edge.radius == 0.0
        && (0.0..=terms.tuning.corner_slip + ROUNDING).contains(&overlap)
        && fits(terms.edges, cast.capsule.moved(shift));
    slips.then_some(Steer::Slip { shift })
}

/// The floor over a crest or down a step from one that has ended, and the gap to it.
pub fn next_floor<'a>(floor: &Plane, cast: &Cast, terms: Terms<'a>) -> Option<(&'a Edge, f32)> {
    let floors = || terms.edges.iter().filter(|edge| edge.facing == Facing::Floor);
    let is_under = |edge: &Edge| edge.bears(edge.meet(cast.capsule_for(edge)).0);
    if floors().any(|edge| edge.id == floor.edge && is_under(edge)) {
        return None;
    }
    let distance = (cast.velocity - floor.matter.velocity).length() * TICK;
    let below = |edge: &'a Edge| {
        let gap = edge.meet(cast.capsule_for(edge)).1;
        let bend = edge.normal.perp_dot(floor.normal).abs();
        let reach = terms.tuning.step_height + SLOP + distance * bend;
        let follows = edge.normal.dot(floor.normal) >= Facing::FLOOR_COS && edge.radius == 0.0;
        (follows && is_under(edge) && (-NEAR..=reach).contains(&gap)).then_some((edge, gap))
    };
    let (edge, gap) = floors().filter_map(below).min_by(|a, b| a.1.total_cmp(&b.1))?;
    let still = terms.edges.iter().filter(|edge| edge.matter.velocity == Vector::ZERO);
    (gap < FLUSH || fits(still, cast.capsule.moved(-edge.normal * gap))).then_some((edge, gap))
}

/// The one velocity that slides along both planes. It is not finite if they are parallel.
pub fn between(first: &Plane, second: &Plane) -> Vector {
    let [a, b] = [first, second].map(|plane| plane.closing(Vector::ZERO));
    (first.normal.perp() * b - second.normal.perp() * a) / first.normal.perp_dot(second.normal)
}
