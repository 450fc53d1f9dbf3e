//! Walks a runner's path through one tick, before the physics step.
//!
//! A rigid body loses speed at every bend and trips on every corner. The walk finds which contacts
//! are real, so that the hook can drop the rest. Where the path should bend (into a ramp, over a
//! crest, up a step, round a corner) it gives the chord to fly in its place. Every collision that
//! another body should feel is left to Rapier.

use super::edge::{Capsule, Edge, clearance};
use super::plan::{Guide, Plan, Plane};
use super::sweep::{DEEPEST_IN_FACE, DEEPEST_IN_OVERHANG, Hit, OneWay, Sweep};
use crate::level::Vector;
use crate::runner::{Facing, Impact, Motor, RADIUS};
use crate::tuning::{TICK, Tuning};

/// Enough for a quarter-pipe of short facets at full speed.
const MOST_HITS: usize = 10;
/// Normals this alike are one plane.
const SAME_PLANE: f32 = 0.999_99;
/// How deep a lift or a slip may leave the runner in something, in tiles.
const TIGHT_FIT: f32 = -0.02;
/// A runner that rises faster than this will clear a lip by itself, unless it also comes in this fast.
const SLIP_SPEED: f32 = 3.0;
/// A hit faster than this is hard: on a loose body, it needs more of the solver's iterations.
const JOLT_SPEED: f32 = 3.0;
/// Friction that holds on every floor.
const GRIPPING: f32 = 1.2;

pub struct Walk<'a> {
    edges: &'a [Edge],
    motor: &'a Motor,
    tuning: &'a Tuning,
    start: Vector,
    /// Where the walk has got to, and what is left of the tick.
    sweep: Sweep<'a>,
    plan: Plan,
    /// The path has been bent, so it must be flown as a chord.
    bent: bool,
    /// A loose body has been hit. The rest is a guess, so the path may not be bent any more.
    pushing: bool,
}

impl<'a> Walk<'a> {
    pub fn plan(
        edges: &'a [Edge],
        capsule: Capsule,
        support: Option<Plane>,
        one_way: OneWay<'a>,
        motor: &'a Motor,
        tuning: &'a Tuning,
    ) -> Plan {
        let support = support.filter(|_| motor.on_floor);
        let mut plan = Plan { walked: true, support, ..Plan::default() };
        let mut velocity = motor.velocity;
        if let Some(floor) = support {
            velocity = slid(velocity, &floor);
            plan.planes.push(floor);
            plan.jolts = floor.loose && floor.velocity.y.abs() > JOLT_SPEED;
        }
        // A wall or ceiling that is only touched is noted too, so that its seams are known.
        for edge in edges.iter().filter(|edge| edge.facing != Facing::Floor && !edge.loose) {
            let (along, gap) = edge.locate(capsule.leading(edge.normal));
            if gap.abs() < 0.01 && edge.bears(along) && edge.curve == 0.0 {
                plan.planes.push(edge.plane(edge.normal, edge.point_at(along), gap));
            }
        }
        let sweep = Sweep {
            capsule,
            velocity,
            elapsed: 0.0,
            seconds: TICK,
            one_way,
            support,
            sliding: None,
        };
        let start = capsule.base;
        let mut walk =
            Walk { edges, motor, tuning, start, sweep, plan, bent: false, pushing: false };
        walk.travel();
        walk.keep_to_floor();
        walk.finish()
    }

    fn travel(&mut self) {
        for _ in 0..MOST_HITS {
            let Some(hit) = self.sweep.first_hit(self.edges) else {
                return self.advance(self.sweep.seconds);
            };
            self.advance(hit.time);
            if !self.pushing && (self.turn(&hit) || self.lift(&hit) || self.slip_round(&hit)) {
                self.bent = true;
            } else if self.bent && hit.edge.loose {
                // The chord stops here, so that Rapier has the collision on the next tick.
                self.sweep.capsule.base += hit.edge.velocity * self.sweep.seconds;
                return;
            } else {
                self.collide(&hit);
            }
            if self.plan.squeezed {
                return;
            }
        }
        // Out of hits: a bent path stops short, and any other is left to the solver.
        self.plan.squeezed = !self.bent;
    }

    fn advance(&mut self, seconds: f32) {
        self.sweep.capsule.base += self.sweep.velocity * seconds;
        self.sweep.elapsed += seconds;
        self.sweep.seconds -= seconds;
    }

    /// The capsule as `edge` sees it, which has moved on since the start of the tick.
    fn capsule_for(&self, edge: &Edge) -> Capsule {
        let capsule = self.sweep.capsule;
        capsule.at(capsule.base - edge.velocity * self.sweep.elapsed)
    }

    /// Goes on along `edge` from a surface with normal `from`, at the same speed relative to `frame`.
    fn go_along(&mut self, edge: &Edge, frame: Vector, from: Vector) {
        let relative = self.sweep.velocity - frame;
        let way = edge.along * relative.dot(from.perp()).signum();
        self.sweep.velocity = frame + way * relative.length();
        self.stand_on(edge);
    }

    fn stand_on(&mut self, edge: &Edge) {
        let along = edge.locate(self.capsule_for(edge).leading(edge.normal)).0;
        let gap = edge.locate(self.sweep.capsule.at(self.start).leading(edge.normal)).1;
        let plane = edge.plane(edge.normal, edge.point_at(along), gap);
        self.sweep.support = (edge.facing == Facing::Floor).then_some(plane);
        self.plan.planes.push(plane);
    }

    /// An inward bend of up to 50°, or between two floors, from a surface that the runner is going along.
    fn turn(&mut self, hit: &Hit) -> bool {
        if hit.corner.is_some() || (hit.edge.loose && hit.edge.facing != Facing::Floor) {
            return false;
        }
        let is_gentle = |from: &Edge| {
            let within_50 = |a: Vector, b: Vector| a.dot(b) >= Facing::FLOOR_COS;
            // The round foot bridges a short facet, and meets the two bends at once.
            let is_bridged = |facet: &Edge| {
                let is_near =
                    facet.gap_to(self.capsule_for(facet)).is_some_and(|(gap, _)| gap < RADIUS);
                is_near
                    && within_50(from.normal, facet.normal)
                    && within_50(facet.normal, hit.normal)
            };
            let both_floors = from.facing == Facing::Floor && hit.edge.facing == Facing::Floor;
            // A fall into a V with no direction held stops, and is not swept up the other side.
            let is_stopping = self.plan.impact.is_some() && self.motor.friction >= GRIPPING;
            let stops_in_vee = is_stopping && both_floors && from.normal.x * hit.normal.x < -0.1;
            !stops_in_vee
                && (within_50(from.normal, hit.normal)
                    || both_floors
                    || self.edges.iter().any(is_bridged))
        };
        let leads_in = |edge: &Edge| {
            let (along, gap) = edge.locate(self.capsule_for(edge).leading(edge.normal));
            let velocity = self.sweep.velocity - edge.velocity;
            edge.normal.dot(hit.normal) < SAME_PLANE
                && (if edge.one_way { -0.06 } else { -DEEPEST_IN_FACE }..0.06).contains(&gap)
                && edge.bears(along)
                && velocity.dot(edge.normal).abs() < 0.1 * velocity.length()
                // The bend lies ahead: this is not a fall onto the hit face from beside it.
                && (velocity - edge.normal * velocity.dot(edge.normal)).dot(hit.normal) < 0.0 && is_gentle(edge)
        };
        let from = self.edges.iter().find(|edge| leads_in(edge));
        if let Some(from) = from {
            let speed = self.sweep.velocity.length();
            self.go_along(hit.edge, hit.edge.velocity, from.normal);
            if hit.edge.loose {
                // It feels no reaction from a turn, so it must give no speed.
                self.sweep.velocity = self.sweep.velocity.clamp_length_max(speed);
            }
        }
        from.is_some()
    }

    /// Up a step, or over a lip that the runner presses toward.
    fn lift(&mut self, hit: &Hit) -> bool {
        let (side, velocity) = (-hit.normal.x.signum(), self.sweep.velocity - hit.edge.velocity);
        let is_floor = hit.corner.is_none() && hit.edge.facing == Facing::Floor;
        if is_floor || Facing::of(hit.normal) == Facing::Ceiling || velocity.x * side <= 0.0 {
            return false;
        }
        let grounded = self.sweep.support.is_some();
        let would_stop = grounded || velocity.y < SLIP_SPEED || velocity.x.abs() > SLIP_SPEED;
        let slips = self.motor.toward == side && would_stop && !hit.edge.loose;
        let step = if grounded { self.tuning.step_height } else { 0.0 };
        let limit = if slips { step.max(self.tuning.ledge_slip) } else { step };

        let onto = |edge: &'a Edge| {
            let base = self.capsule_for(edge).base;
            let (first, last) = (0.02 - edge.overhang[0], edge.length + edge.overhang[1] - 0.02);
            let along = edge.locate(base).0.max(first).min(last);
            let shift = edge.start + edge.along * along + edge.normal * RADIUS - base;
            let ahead = (edge.point_at(along).x - base.x) * side > 0.0;
            let tops_it = (hit.point - edge.start).dot(edge.normal) < 0.01;
            let in_reach =
                tops_it && shift.y > 0.005 && shift.y <= limit + 0.005 && shift.x.abs() < 0.6;
            let capsule = self.sweep.capsule.at(self.sweep.capsule.base + shift);
            // From behind a wall's face, the clearance would look fine.
            let is_in_the_way =
                |wall: &Edge| wall.is_entered(self.sweep.capsule.centre(), capsule.centre());
            let fits = || {
                clearance(self.edges, capsule) > TIGHT_FIT && !self.edges.iter().any(is_in_the_way)
            };
            (ahead && in_reach && fits()).then_some((edge, shift))
        };
        let floors =
            self.edges.iter().filter(|e| e.facing == Facing::Floor && !e.one_way && e.curve == 0.0);
        let nearest = floors.filter_map(onto).min_by(|a, b| a.1.length().total_cmp(&b.1.length()));
        let Some((edge, shift)) = nearest else { return false };
        self.sweep.capsule.base += shift;
        self.plan.slipped_over |= shift.y > self.tuning.step_height + 0.005 || !grounded;
        if let Some(floor) = self.sweep.support {
            self.go_along(edge, floor.velocity, floor.normal);
        }
        true
    }

    /// Sideways round a corner that the head only clips.
    fn slip_round(&mut self, hit: &Hit) -> bool {
        let velocity = self.sweep.velocity - hit.edge.velocity;
        let side = hit.normal.x.signum();
        let is_corner = hit.corner.is_some_and(|end| hit.edge.bends[end] > Plane::SHARP_BEND);
        let rising = self.sweep.support.is_none() && velocity.y > (-velocity.x * side).max(0.0);
        let overlap = RADIUS - (self.capsule_for(hit.edge).base.x - hit.point.x).abs();
        let capsule = self.sweep.capsule.at(self.sweep.capsule.base + Vector::X * side * overlap);
        let slips = is_corner
            && rising
            && hit.normal.y < -0.01
            && hit.edge.curve == 0.0
            && (0.0..=self.tuning.corner_slip + 0.002).contains(&overlap)
            && clearance(self.edges, capsule) > TIGHT_FIT;
        if slips {
            self.sweep.capsule = capsule;
        }
        slips
    }

    /// A real collision: notes its plane, and slides along it.
    fn collide(&mut self, hit: &Hit) {
        let (edge, mut normal) = (hit.edge, hit.normal);
        // At a run, a slope too steep to stand on is a wall, and not a ramp to hop up.
        // In a V, the other face has to go on bearing the runner.
        let is_run_into = self.sweep.support.is_some() || self.motor.toward * normal.x < 0.0;
        if self.motor.follows_bends
            && is_run_into
            && normal.y > 0.0
            && Facing::of(normal) == Facing::Wall
        {
            normal = Vector::X * normal.x.signum();
        }
        let travelled = self.capsule_for(edge).base - self.start;
        let mut plane = edge.plane(normal, hit.point, hit.gap - travelled.dot(normal));
        plane.at_corner = hit.corner.is_some();
        let impact =
            Impact { normal, velocity: self.sweep.velocity - edge.velocity, frame: edge.velocity };
        let is_first = self.plan.impact.is_none();
        if is_first {
            self.plan.legs[0] = (self.sweep.capsule.base - self.start, self.sweep.elapsed);
        }
        if self.plan.impact.is_none_or(|hardest| impact.speed() > hardest.speed()) {
            self.plan.impact = Some(impact);
        }
        self.pushing |= edge.loose;
        // The solver would leave a fast runner inside the second of two faces. It also carries an
        // impulse over a tick, and one from a ceiling would press the runner into a floor just below.
        let is_fixed = !edge.loose && edge.velocity == Vector::ZERO;
        let solves_badly = !is_first || edge.facing == Facing::Ceiling;
        self.bent |= is_fixed && solves_badly && impact.speed() > 2.0 * JOLT_SPEED && !self.pushing;
        self.plan.jolts |= edge.loose && impact.speed() > JOLT_SPEED;

        self.sweep.velocity = slid(self.sweep.velocity, &plane);
        let is_pressed_into = |other: &&Plane| {
            let travelled =
                self.sweep.capsule.base - self.start - other.velocity * self.sweep.elapsed;
            let closing = (other.velocity - self.sweep.velocity).dot(other.normal);
            // If sliding on along that one leads away from this, it is only the next bend.
            let leads_back = (plane.velocity - slid(self.sweep.velocity, other)).dot(normal) > 0.0;
            let is_other = other.edge != plane.edge && other.normal.dot(normal) < SAME_PLANE;
            is_other
                && other.gap + travelled.dot(other.normal) < 0.01
                && closing > 1e-3
                && leads_back
        };
        if let Some(other) = self.plan.planes.iter().rev().find(is_pressed_into).copied() {
            self.jam(&plane, &other, impact.velocity.length());
        }
        match (hit.corner, edge.facing) {
            (None, Facing::Floor) => self.sweep.support = Some(plane),
            (None, _) => self.sweep.sliding = Some(plane),
            (Some(_), _) => {}
        }
        let noted = self.plan.planes.iter_mut().find(|noted| noted.edge == plane.edge);
        match noted {
            // An edge has one manifold, and so one plane. A floor keeps its own.
            Some(noted) if edge.facing != Facing::Floor => *noted = plane,
            Some(noted) if noted.normal.dot(normal) > SAME_PLANE => {}
            _ => self.plan.planes.push(plane),
        }
    }

    /// Caught by two planes at once.
    fn jam(&mut self, a: &Plane, b: &Plane, speed: f32) {
        let opposed = a.normal.dot(b.normal) < -0.3;
        if a.velocity.abs_diff_eq(b.velocity, 0.01) && !a.loose && !b.loose {
            self.sweep.velocity = a.velocity;
            // The solver would let a fast runner sink deep into a narrow wedge.
            self.bent |= opposed && speed > 2.0 && !self.pushing;
        } else if opposed {
            self.plan.squeezed = true;
        } else {
            let (speed_a, speed_b) = (a.velocity.dot(a.normal), b.velocity.dot(b.normal));
            let both = (a.normal.perp() * speed_b - b.normal.perp() * speed_a)
                / a.normal.perp_dot(b.normal);
            self.sweep.velocity = both.clamp_length_max(self.tuning.max_speed);
        }
    }

    /// Over a crest or down a step, onto the next floor.
    fn keep_to_floor(&mut self) {
        let Some(floor) = self.sweep.support.filter(|_| self.motor.follows_bends) else { return };
        let floors = || self.edges.iter().filter(|edge| edge.facing == Facing::Floor);
        let still_on = |edge: &Edge| {
            edge.id == floor.edge && edge.bears(edge.locate(self.capsule_for(edge).base).0)
        };
        if self.pushing || self.plan.squeezed || floors().any(still_on) {
            return;
        }
        let distance = (self.sweep.velocity - floor.velocity).length() * TICK;
        let below = |edge: &'a Edge| {
            let (along, gap) = edge.locate(self.capsule_for(edge).base);
            let bend = edge.normal.perp_dot(floor.normal).abs();
            let reach = self.tuning.step_height + 0.005 + distance * bend;
            let follows = edge.normal.dot(floor.normal) >= Facing::FLOOR_COS && edge.curve == 0.0;
            (follows && edge.bears(along) && (-DEEPEST_IN_OVERHANG..=reach).contains(&gap))
                .then_some((edge, gap, bend))
        };
        let Some((edge, gap, bend)) = floors().filter_map(below).min_by(|a, b| a.1.total_cmp(&b.1))
        else {
            return;
        };
        if gap.abs() < 0.003 && bend < 0.002 {
            return self.stand_on(edge);
        }
        let capsule = self.sweep.capsule.at(self.sweep.capsule.base - edge.normal * gap);
        if gap < 0.02
            || clearance(self.edges.iter().filter(|e| e.velocity == Vector::ZERO), capsule)
                > TIGHT_FIT
        {
            self.sweep.capsule = capsule;
            self.go_along(edge, floor.velocity, floor.normal);
            self.bent = true;
        }
    }

    fn finish(mut self) -> Plan {
        let shift = self.sweep.capsule.base - self.start;
        self.plan.legs[1] = (shift, TICK);
        if self.bent && !self.plan.squeezed {
            self.plan.guide =
                Some(Guide { chord: shift / TICK, end_velocity: self.sweep.velocity });
        }
        if self.plan.impact.is_none() || self.plan.guide.is_some() {
            self.plan.legs[0] = self.plan.legs[1];
        }
        self.plan
    }
}

/// `velocity`, less any part of it that goes into `plane`.
fn slid(velocity: Vector, plane: &Plane) -> Vector {
    velocity - plane.normal * (velocity - plane.velocity).dot(plane.normal).min(0.0)
}
