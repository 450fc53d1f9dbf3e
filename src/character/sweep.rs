//! Sweeps the capsule through one tick, before the physics step.
//!
//! A rigid body loses speed at every bend and trips on every corner. The sweep finds what the
//! capsule really meets, and where its path should bend. Every collision that another body should
//! feel is left to Rapier's solver.

use super::cast::{Cast, Hit};
use super::edge::{Edge, Plane};
use super::path::{Course, Deflection, Path};
use super::steer::{self, Steer, Terms};
use super::tolerance::*;
use crate::geometry::Vector;
use crate::runner::{Facing, Impact};
use crate::tuning::TICK;

/// Enough for a quarter-pipe of short facets at full speed.
const MOST_HITS: usize = 10;

struct Sweep<'a> {
    terms: Terms<'a>,
    start: Vector,
    /// Where the sweep has got to, and what is left of the tick.
    cast: Cast<'a>,
    path: Path,
}

/// The path of a capsule that starts a tick as `cast`.
pub fn sweep(cast: Cast, terms: Terms) -> Path {
    let path = Path { support: cast.support, ..Path::default() };
    let mut sweep = Sweep { terms, start: cast.capsule.base, cast, path };
    if let Some(support) = cast.support {
        sweep.path.planes.push(support);
        sweep.deflect(support, support.clip(cast.velocity), false);
    }
    // A wall or ceiling that is only touched is noted too, so that its seams are known.
    for edge in terms.edges.iter().filter(|e| e.facing != Facing::Floor && !e.matter.dynamic) {
        let (along, gap) = edge.meet(cast.capsule);
        let is_support = cast.support.is_some_and(|support| support.edge == edge.id);
        if gap.abs() < TOUCHING && edge.bears(along) && edge.radius == 0.0 && !is_support {
            sweep.path.planes.push(edge.face(along, gap));
        }
    }
    sweep.travel();
    sweep.keep_to_floor();

    let Sweep { mut path, cast, start, .. } = sweep;
    (path.displacement, path.end_velocity) = (cast.capsule.base - start, cast.velocity);
    path.on_track = cast.support.is_some() && steer::floor_of(&cast).is_none();
    if path.impact.is_none() || path.course == Course::Steered {
        path.first_leg = (path.displacement, TICK);
    }
    if path.course != Course::Steered {
        path.deflections.clear();
    }
    path
}

impl Sweep<'_> {
    fn travel(&mut self) {
        for _ in 0..MOST_HITS {
            let Some(hit) = self.cast.first_hit(self.terms.edges) else {
                return self.advance(self.cast.seconds);
            };
            self.advance(hit.time);
            let steered = || steer::round(&hit, &self.cast, self.terms, self.path.impact.is_some());
            let course = self.path.course;
            if let Some(steer) = (course != Course::Pushing).then(steered).flatten() {
                self.follow(steer, &hit);
            } else if course == Course::Steered && hit.edge.matter.dynamic {
                // The path stops here, so that the solver has the collision on the next tick.
                self.cast.capsule.base += hit.edge.matter.velocity * self.cast.seconds;
                return;
            } else {
                self.collide(&hit);
            }
            if self.path.course == Course::Squeezed {
                return;
            }
        }
        // Out of hits: a steered path stops short, and any other is left to the solver.
        if self.path.course != Course::Steered {
            self.path.course = Course::Squeezed;
        }
    }

    fn advance(&mut self, seconds: f32) {
        self.cast.capsule.base += self.cast.velocity * seconds;
        self.cast.elapsed += seconds;
        self.cast.seconds -= seconds;
    }

    fn deflect(&mut self, plane: Plane, velocity: Vector, is_turn: bool) {
        let change = velocity - std::mem::replace(&mut self.cast.velocity, velocity);
        if change.length() > GRAZING {
            self.path.deflections.push(Deflection { plane, change, is_turn });
        }
    }

    fn follow(&mut self, steer: Steer, hit: &Hit) {
        self.path.course = Course::Steered;
        match steer {
            Steer::Turn { from } => self.go_along(hit.edge, hit.edge.matter.velocity, from),
            Steer::Slip { shift } => self.cast.capsule.base += shift,
            Steer::Lift { onto, shift } => {
                let floor = steer::floor_of(&self.cast);
                self.cast.capsule.base += shift;
                self.path.slipped_over |=
                    shift.y > self.terms.tuning.step_height + SLOP || floor.is_none();
                match floor {
                    Some(floor) => self.go_along(onto, floor.matter.velocity, floor.normal),
                    None => self.cast.support = None,
                }
            }
        }
    }

    /// Goes on along `edge` from a surface with normal `from`, at the same speed relative to `frame`.
    fn go_along(&mut self, edge: &Edge, frame: Vector, from: Vector) {
        let relative = self.cast.velocity - frame;
        let way = edge.along * relative.dot(from.perp()).signum();
        // A dynamic body feels no reaction from a turn, so a turn takes no speed from it.
        let fastest = if edge.matter.dynamic { self.cast.velocity.length() } else { f32::INFINITY };
        let plane = self.stand_on(edge);
        self.deflect(plane, (frame + way * relative.length()).clamp_length_max(fastest), true);
    }

    fn stand_on(&mut self, edge: &Edge) -> Plane {
        let along = edge.meet(self.cast.capsule_for(edge)).0;
        let at_start = self.cast.capsule.moved(self.start - self.cast.capsule.base);
        let plane = edge.face(along, edge.meet(at_start).1);
        self.cast.support = Some(plane);
        self.path.planes.push(plane);
        plane
    }

    /// Over a crest or down a step, onto the next floor.
    fn keep_to_floor(&mut self) {
        let is_free = matches!(self.path.course, Course::Straight | Course::Steered);
        let floor =
            steer::floor_of(&self.cast).filter(|_| is_free && self.terms.motor.follows_bends);
        let Some(floor) = floor else { return };
        let Some((edge, gap)) = steer::next_floor(&floor, &self.cast, self.terms) else { return };
        if gap.abs() < SLOP - ROUNDING && edge.normal.perp_dot(floor.normal).abs() < ROUNDING {
            self.stand_on(edge);
        } else {
            self.cast.capsule.base -= edge.normal * gap;
            self.go_along(edge, floor.matter.velocity, floor.normal);
            self.path.course = Course::Steered;
        }
    }

    /// A real collision: notes its plane, and slides along it.
    fn collide(&mut self, hit: &Hit) {
        let (edge, mut plane, motor) = (hit.edge, hit.plane, self.terms.motor);
        // At a run, a slope too steep to stand on is a wall, and not a ramp to hop up.
        // In a V it has to go on bearing a capsule that sinks, unless the other face does.
        let bears = |other: &Plane| other.normal.y > 0.0 && other.normal.x * plane.normal.x < 0.0;
        let is_borne = self.cast.velocity.y - edge.matter.velocity.y > -RESTING
            || self.path.planes.iter().any(bears);
        let is_run_into = steer::floor_of(&self.cast).is_some()
            || (is_borne && motor.toward * plane.normal.x < 0.0);
        let is_steep = plane.normal.y > 0.0 && Facing::of(plane.normal) == Facing::Wall;
        if motor.follows_bends && is_run_into && is_steep {
            plane.normal = Vector::X * plane.normal.x.signum();
        }
        plane.gap -= (self.cast.capsule_for(edge).base - self.start).dot(plane.normal);
        let (frame, arrival) = (edge.matter.velocity, self.cast.velocity);
        let impact = Impact { normal: plane.normal, velocity: arrival - frame, frame };
        let is_first = self.path.impact.is_none();
        if is_first {
            self.path.first_leg = (self.cast.capsule.base - self.start, self.cast.elapsed);
        }
        if self.path.impact.is_none_or(|hardest| impact.speed() > hardest.speed()) {
            self.path.impact = Some(impact);
        }
        if Facing::of(plane.normal) == Facing::Floor
            && !edge.matter.dynamic
            && impact.speed() > HARD
        {
            self.path.landing = Some(plane);
        }
        // The solver would leave a fast body inside the second of two faces. It also carries an
        // impulse over a tick, and one from a ceiling would press the body into a floor just below.
        let solves_badly =
            (!is_first || edge.facing == Facing::Ceiling) && impact.speed() > 2.0 * HARD;
        if edge.matter.dynamic {
            self.path.course = Course::Pushing;
        } else if solves_badly && frame == Vector::ZERO {
            self.take_from_solver();
        }

        self.deflect(plane, plane.clip(arrival), false);
        if let Some(other) = self.pressed_into(&plane) {
            self.jam(&plane, &other, impact.velocity.length());
        }
        match (hit.corner, edge.facing) {
            (None, Facing::Floor) => self.cast.support = Some(plane),
            (None, _) => self.cast.sliding = Some(plane),
            (Some(_), _) => {}
        }
        match self.path.planes.iter_mut().find(|noted| noted.edge == plane.edge) {
            // An edge has one manifold, and so one plane. A floor keeps its own.
            Some(noted) if edge.facing != Facing::Floor => *noted = plane,
            Some(noted) if noted.normal.dot(plane.normal) > PARALLEL => {}
            _ => self.path.planes.push(plane),
        }
    }

    fn take_from_solver(&mut self) {
        if self.path.course == Course::Straight {
            self.path.course = Course::Steered;
        }
    }

    /// A plane that is touched already, and that sliding along `plane` would go into.
    fn pressed_into(&self, plane: &Plane) -> Option<Plane> {
        let Cast { capsule, velocity, elapsed, .. } = self.cast;
        self.path.planes.iter().rev().copied().find(|other| {
            let travelled = capsule.base - self.start - other.matter.velocity * elapsed;
            other.edge != plane.edge
                && other.normal.dot(plane.normal) < PARALLEL
                && other.gap + travelled.dot(other.normal) < TOUCHING
                && other.closing(velocity) > GRAZING
                // If sliding on along that one leads away from this, it is only the next bend.
                && plane.closing(other.clip(velocity)) > 0.0
        })
    }

    /// Caught by two planes at once, after a hit at `speed`.
    fn jam(&mut self, a: &Plane, b: &Plane, speed: f32) {
        let is_wedge = a.normal.dot(b.normal) < OPPOSED;
        let is_dynamic = a.matter.dynamic || b.matter.dynamic;
        let (both, fastest) = (steer::between(a, b), self.terms.tuning.max_speed);
        if a.matter.velocity.abs_diff_eq(b.matter.velocity, TOUCHING) && !is_dynamic {
            self.deflect(*b, a.matter.velocity, false);
            // The solver would let a fast body sink deep into a narrow wedge.
            if is_wedge && speed > 2.0 {
                self.take_from_solver();
            }
        } else if !is_wedge || (!is_dynamic && both.length() <= fastest) {
            self.deflect(*b, both.clamp_length_max(fastest), false);
        } else {
            self.path.course = Course::Squeezed;
        }
    }
}
