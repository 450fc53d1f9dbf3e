//! An earlier run, used to steer a search: to shorten it, to repair it, or to return to it.

use super::scene::Scene;
use crate::input::Input;
use crate::level::Vector;
use crate::replay::{Replay, Script};
use crate::world::World;

/// Tiles between marks.
const MARK_SPACING: f32 = 0.5;
/// A tile off the route is as bad as this many still to go along it.
const STRAY_COST: f32 = 1.6;
/// Tiles of the route that a runner may skip at once. More would cut out a run-up.
const SKIP: f32 = 7.0;
/// Further than this from the route, in tiles, a runner makes no headway along it.
const CORRIDOR: f32 = 5.0;
/// How many marks ahead a runner that took a short cut can rejoin.
const REJOIN_MARKS: usize = 400;

pub(super) struct Route {
    inputs: Vec<Input>,
    /// The feet and their velocity before each tick, and after the last.
    samples: Vec<(Vector, Vector)>,
    marks: Vec<Mark>,
}

struct Mark {
    tick: usize,
    feet: Vector,
    /// Tiles of the route from here to its end.
    rest: f32,
    /// A crate that the runner had moved and was beside, and where it was.
    handled: Option<(usize, Vector)>,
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
    pub fn played(mut world: World, script: &Script, scene: &Scene) -> Route {
        let (mut samples, mut handled) = (Vec::new(), Vec::new());
        for tick in 0..=script.ticks() {
            let player = world.player();
            let at_hand = scene.surroundings(&world, player.centre).crate_at_hand;
            samples.push((player.feet, player.velocity));
            handled.push(at_hand.and_then(|index| Some((index, Scene::moved(&world, index)?))));
            world.step(script.input(tick));
        }
        Route::new(script, samples, &handled)
    }

    /// The run as it was recorded, whatever its inputs would do today.
    pub fn recorded(replay: &Replay, world: &World) -> Route {
        let samples = replay.track().samples(world.level().frame);
        Route::new(replay.script(), samples.map(|s| (s.feet, s.velocity)).collect(), &[])
    }

    fn new(
        script: &Script,
        samples: Vec<(Vector, Vector)>,
        handled: &[Option<(usize, Vector)>],
    ) -> Route {
        let mut marks: Vec<Mark> = Vec::new();
        for (tick, &(feet, _)) in samples.iter().enumerate().rev() {
            let next = marks.last();
            let gap = next.map_or(0.0, |next| next.feet.distance(feet));
            if next.is_none() || gap >= MARK_SPACING || tick == 0 {
                let rest = next.map_or(0.0, |next| next.rest) + gap;
                marks.push(Mark {
                    tick,
                    feet,
                    rest,
                    handled: handled.get(tick).copied().flatten(),
                });
            }
        }
        marks.reverse();
        Route { inputs: script.inputs().collect(), samples, marks }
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

    pub fn rest_at(&self, mark: usize) -> f32 {
        self.marks[mark].rest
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
        Bearing { mark, rest, heading: (ahead.feet - feet).normalize_or_zero() }
    }

    /// The furthest mark that a runner is at, and at least as fast as the route was there.
    pub fn rejoin(&self, world: &World, feet: Vector, velocity: Vector, from: usize) -> usize {
        let end = (from + REJOIN_MARKS).min(self.marks.len());
        let matches = |&index: &usize| {
            let mark = &self.marks[index];
            mark.feet.distance_squared(feet) < 2.0 && {
                let then = self.samples[mark.tick].1;
                velocity.x * then.x.signum() > then.x.abs() - 3.0
                    && velocity.y > then.y - 15.0
                    && mark.stray(world, feet) < 2.0
            }
        };
        (from..end).rev().find(matches).unwrap_or(from)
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
            let (then_feet, then_velocity) = self.samples[tick];
            let lateness = (tick.abs_diff(now as usize) as f32 * 1e-3).min(0.1);
            then_feet.distance(feet) + 0.06 * then_velocity.distance(velocity) + lateness
        };
        let best = (first..=last).min_by_key(|&tick| unlikeness(tick).to_bits())?;
        (unlikeness(best) < 2.5).then_some(best)
    }
}

impl Mark {
    fn stray(&self, world: &World, feet: Vector) -> f32 {
        let misplaced =
            |(index, then): (usize, Vector)| world.object(index).position.distance(then);
        self.feet.distance(feet) + self.handled.map_or(0.0, misplaced)
    }
}
