//! An earlier run, used to steer a search: to shorten it, to repair it, or to return to it.

use super::parts::MovingParts;
use crate::input::Input;
use crate::level::Vector;
use crate::replay::{Replay, Sample, Script};
use crate::world::{RunnerView, World};

/// Tiles between marks.
const MARK_SPACING: f32 = 0.5;
/// A tile off the route is as bad as this many still to go along it.
const STRAY_COST: f32 = 1.6;
/// Tiles of the route that a runner may skip at once. More would cut out a run-up.
const SKIP: f32 = 7.0;
/// Further than this from the route, in tiles, a runner makes no headway along it.
const CORRIDOR: f32 = 5.0;
/// Tiles within which a runner on a floor is at a mark.
const SAME_PLACE: f32 = 2.5;
/// How many marks a short cut can gain, or a fall lose.
const SEARCHED_MARKS: usize = 400;

pub(super) struct Route {
    inputs: Vec<Input>,
    /// Before each tick, and after the last.
    moments: Vec<Moment>,
    marks: Vec<Mark>,
}

#[derive(Clone, Copy)]
struct Moment {
    feet: Vector,
    velocity: Vector,
    grounded: bool,
    /// A crate that the runner had moved and was beside, and where it was.
    handled: Option<(usize, Vector)>,
}

struct Mark {
    tick: usize,
    moment: Moment,
    /// Tiles of the route from here to its end.
    rest: f32,
}

/// Where a runner is, in terms of a route.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bearing {
    pub mark: usize,
    /// Tiles to go, by way of the mark.
    pub rest: f32,
    pub heading: Vector,
}

impl Route {
    /// The run that `script` gives from `world`.
    pub fn played(mut world: World, script: &Script, parts: &MovingParts) -> Route {
        let moment = |tick: u32| {
            let RunnerView { feet, centre, velocity, floor, .. } = world.player();
            let at_hand = parts.surroundings(&world, centre).crate_at_hand;
            let handled =
                at_hand.and_then(|index| Some((index, MovingParts::moved(&world, index)?)));
            world.step(script.input(tick));
            Moment { feet, velocity, grounded: floor.is_some(), handled }
        };
        Route::new(script, (0..=script.ticks()).map(moment).collect())
    }

    /// The run as it was recorded, whatever its inputs would do today.
    pub fn recorded(replay: &Replay, world: &World) -> Route {
        let moment = |Sample { feet, velocity, grounded, .. }| Moment {
            feet,
            velocity,
            grounded,
            handled: None,
        };
        Route::new(
            replay.script(),
            replay.track().samples(world.level().frame).map(moment).collect(),
        )
    }

    fn new(script: &Script, moments: Vec<Moment>) -> Route {
        let mut marks: Vec<Mark> = Vec::new();
        for (tick, &moment) in moments.iter().enumerate().rev() {
            let next = marks.last();
            let gap = next.map_or(0.0, |next| next.moment.feet.distance(moment.feet));
            let is_new =
                |next: &Mark| gap >= MARK_SPACING || moment.grounded && !next.moment.grounded;
            if next.is_none_or(is_new) || tick == 0 {
                marks.push(Mark { tick, moment, rest: next.map_or(0.0, |next| next.rest) + gap });
            }
        }
        marks.reverse();
        Route { inputs: script.inputs().collect(), moments, marks }
    }

    pub fn ticks(&self) -> u32 {
        self.inputs.len() as u32
    }

    /// The last input goes on after the end.
    pub fn input(&self, tick: usize) -> Input {
        self.inputs.get(tick).or(self.inputs.last()).copied().unwrap_or_default()
    }

    /// The mark that the route had reached at `tick`.
    pub fn mark_at(&self, tick: u32) -> usize {
        self.marks.partition_point(|mark| mark.tick <= tick as usize) - 1
    }

    pub fn tick_at(&self, mark: usize) -> u32 {
        self.marks[mark].tick as u32
    }

    pub fn rest_at(&self, mark: usize) -> f32 {
        self.marks[mark].rest
    }

    /// The tiles that the route covers in the `ticks` after `mark`, and its velocity before and after.
    pub fn stride(&self, mark: usize, ticks: u32) -> (f32, [Vector; 2]) {
        let (from, to) = (&self.marks[mark], &self.marks[self.mark_at(self.tick_at(mark) + ticks)]);
        (from.rest - to.rest, [from.moment.velocity, to.moment.velocity])
    }

    /// The bearing of a runner who has moved `moved` tiles since being at mark `from`.
    pub fn bearing(&self, world: &World, feet: Vector, from: usize, moved: f32) -> Bearing {
        let limit = self.marks[from].rest - SKIP - 1.5 * moved;
        let window = self.marks.iter().enumerate().skip(from).take_while(|(_, m)| m.rest >= limit);
        let (mut mark, mut rest) = (from, f32::INFINITY);
        for (index, candidate) in window {
            let stray = candidate.stray(world, feet);
            let by_it = candidate.rest + STRAY_COST * stray;
            if by_it < rest && (index == from || stray < CORRIDOR) {
                (mark, rest) = (index, by_it);
            }
        }
        let ahead = &self.marks[(mark + 6).min(self.marks.len() - 1)];
        Bearing { mark, rest, heading: (ahead.moment.feet - feet).normalize_or_zero() }
    }

    /// The furthest mark at which the route stood where this runner stands, and was no faster.
    /// Being in the same place in the air would say little about what either could still reach.
    pub fn rejoin(&self, world: &World, feet: Vector, velocity: Vector, from: usize) -> usize {
        let end = (from + SEARCHED_MARKS).min(self.marks.len());
        let matches = |&index: &usize| {
            let (mark, then) = (&self.marks[index], self.marks[index].moment);
            let excess = then.velocity.x.abs() - world.tuning().run_speed - 2.0;
            then.grounded
                && (then.feet.y - feet.y).abs() < 1.0
                && mark.stray(world, feet) < SAME_PLACE
                && (excess < 0.0
                    || velocity.x * then.velocity.x.signum() > then.velocity.x.abs() - 3.0)
        };
        (from..end).rev().find(matches).unwrap_or(from)
    }

    /// The earlier mark that a runner has fallen back to, if it stands far from mark `from`.
    pub fn fall_back(&self, world: &World, feet: Vector, from: usize) -> usize {
        let is_near = |&index: &usize| {
            let mark = &self.marks[index];
            mark.stray(world, feet) < SAME_PLACE && mark.moment.feet.y < feet.y + 1.0
        };
        let has_strayed = self.marks[from].stray(world, feet) > SAME_PLACE;
        let mut earlier = (from.saturating_sub(SEARCHED_MARKS)..from).rev().filter(|_| has_strayed);
        earlier.find(is_near).unwrap_or(from)
    }

    /// The tick, near `mark`, at which the route's runner was most like this one, if at all like it.
    /// Among ticks of standing still, it is the nearest to `now`, so as to keep time with movers.
    pub fn likest_tick(
        &self,
        feet: Vector,
        velocity: Vector,
        mark: usize,
        now: u32,
    ) -> Option<usize> {
        let first = self.marks[mark.saturating_sub(12)].tick;
        let last = self.marks[(mark + 2).min(self.marks.len() - 1)].tick;
        let unlikeness = |tick: usize| {
            let then = self.moments[tick];
            let lateness = (tick.abs_diff(now as usize) as f32 * 1e-3).min(0.1);
            then.feet.distance(feet) + 0.06 * then.velocity.distance(velocity) + lateness
        };
        let best = (first..=last).min_by_key(|&tick| unlikeness(tick).to_bits())?;
        (unlikeness(best) < 2.5).then_some(best)
    }
}

impl Mark {
    fn stray(&self, world: &World, feet: Vector) -> f32 {
        let misplaced =
            |(index, then): (usize, Vector)| world.object(index).position.distance(then);
        self.moment.feet.distance(feet) + self.moment.handled.map_or(0.0, misplaced)
    }
}
