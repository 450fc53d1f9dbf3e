//! A model of a person at the controls, who knows a line through the level and tries to keep to it.
//!
//! Every so often the person looks, imagines a few ways to go on, and picks one. Three things set
//! that apart from a search: what is picked begins only after a time to react, each change of
//! input comes a little early or late, and no input is held briefly.

use std::collections::VecDeque;

use fastrand::Rng;

use super::branch::{Branch, Fate};
use super::findings::Leg;
use super::policy::{self, Mood};
use super::task::{Hands, Task};
use crate::input::{Button, Input};
use crate::tuning::TICK;

/// Ticks that a way to go on is imagined for, and the most beyond that to see where it lands.
const HORIZON: u32 = 42;
const LANDING: u32 = 72;
/// Ticks of the line that are copied before the person looks where on it they are.
const STRIDE: u32 = 12;
/// How many random ways are imagined, and how many of the best are imagined mistimed as well.
const IDEAS: usize = 5;
const SHORTLIST: usize = 3;
/// Seconds of the present speed that count as headway already made.
const FORESIGHT: f32 = 0.35;
/// The tiles of the line that a death is as bad as, and a point of health.
const DEATH: f32 = 60.0;
const HEALTH: f32 = 0.05;

/// How well a person plays. Times are in ticks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    pub hands: Hands,
    /// The most by which a change of input is early or late. Small errors are the likelier.
    pub wobble: u32,
    /// The share of changes that come later still, by up to the time to react.
    pub lapses: f32,
    pub reaction: u32,
    /// The share of looks, on a floor, after which the person pauses.
    pub hesitation: f32,
    /// Whether the person uses the dive and the dodge.
    pub bold: bool,
}

/// A change of input that has been decided on.
#[derive(Clone, Copy)]
struct Change {
    input: Input,
    meant: u32,
    made: u32,
}

#[derive(Clone)]
pub(super) struct Person {
    pub branch: Branch,
    /// In order. They cover the time to react.
    decided: VecDeque<Change>,
    /// What the person means to do after those.
    intention: Vec<Input>,
    /// Ticks simulated, in play and in imagination.
    pub effort: u64,
}

impl Person {
    /// One who goes on with `intention`, if that is not empty.
    pub fn new(branch: Branch, intention: Vec<Input>, skill: &Skill) -> Person {
        let now = branch.world.tick();
        let mut person = Person { branch, decided: VecDeque::new(), intention, effort: 0 };
        person.decide(now, &Skill { wobble: 0, lapses: 0.0, ..*skill }, &mut Rng::with_seed(0));
        person
    }

    /// Looks once, and plays for the time that it takes to react. `task` holds what the person
    /// means to keep to, and `slips` the rules of what happens.
    pub fn act(
        &mut self,
        skill: &Skill,
        (task, slips): (&Task, &Task),
        rng: &mut Rng,
        leg: &mut Leg,
    ) -> Fate {
        let now = self.branch.world.tick();
        let mut imagined = self.branch.clone();
        let meant = self.inputs(skill.reaction, |change| change.meant);
        if imagined.repeat(&meant, slips, &mut Leg::default()) == Fate::Alive {
            self.intention = self.choose(&imagined, skill, task, rng);
        }
        self.decide(now + skill.reaction, skill, rng);
        let made = self.inputs(skill.reaction, |change| change.made);
        self.decided.retain(|change| change.made >= now + skill.reaction);
        self.effort += 2 * u64::from(skill.reaction);
        self.branch.repeat(&made, slips, leg)
    }

    /// The next `ticks` inputs, with each change at the tick that `when` gives.
    fn inputs(&self, ticks: u32, when: impl Fn(&Change) -> u32) -> Vec<Input> {
        let now = self.branch.world.tick();
        let at = |tick: u32| self.decided.iter().rfind(|change| when(change) <= tick);
        (now..now + ticks)
            .map(|tick| at(tick).map_or(self.branch.trail.input, |c| c.input))
            .collect()
    }

    /// Commits to the first of the intention, which begins at tick `start`.
    fn decide(&mut self, start: u32, skill: &Skill, rng: &mut Rng) {
        let Branch { world, trail } = &self.branch;
        let held_since = i64::from(world.tick()) - i64::from(trail.held);
        let count = self.intention.len().min(skill.reaction as usize);
        for (meant, input) in (start..).zip(self.intention.drain(..count)) {
            let (last, since) =
                self.decided.back().map_or((trail.input, held_since), |c| (c.input, c.made.into()));
            if input != last {
                let error =
                    i64::from(rng.u32(..=skill.wobble)) - i64::from(rng.u32(..=skill.wobble));
                let lapse = if rng.f32() < skill.lapses { rng.u32(..skill.reaction) } else { 0 };
                let made =
                    (i64::from(meant + lapse) + error).max(since + i64::from(skill.hands.hold));
                self.decided.push_back(Change {
                    input,
                    meant,
                    made: made.max(world.tick().into()) as u32,
                });
            }
        }
    }

    /// The inputs that look best from `start`, allowing for how they could be mistimed.
    fn choose(&mut self, start: &Branch, skill: &Skill, task: &Task, rng: &mut Rng) -> Vec<Input> {
        let pause = vec![Input::NONE; skill.reaction as usize];
        if start.world.player().floor.is_some() && rng.f32() < skill.hesitation {
            let (cost, inputs) = self.imagine(start, &pause, task);
            if cost < start.trail.bearing.rest {
                return inputs;
            }
        }
        let mut openings = vec![self.intention.clone(), Vec::new(), vec![start.trail.input; 4]];
        openings.push(vec![onward(start); 2 * skill.reaction as usize]);
        openings.extend(start.could_wait().then(|| vec![Input::NONE; HORIZON as usize]));
        if let Some((route, from)) = task.route.zip(start.likest_tick(task)) {
            openings.push((0..HORIZON).map(|tick| task.imitation(route, from + 3, tick)).collect());
        }
        openings.extend((0..IDEAS).map(|_| idea(start, skill, task, rng)));
        let mut ways: Vec<_> =
            openings.iter().map(|opening| self.imagine(start, opening, task)).collect();
        ways.sort_by(|a, b| a.0.total_cmp(&b.0));
        ways.dedup_by(|a, b| a.1 == b.1);
        ways.truncate(SHORTLIST);
        for (cost, inputs) in &mut ways {
            // Later mistakes can be mended at a later look.
            let (shift, sure) =
                (skill.wobble as usize, inputs.len().min(2 * skill.reaction as usize));
            let late = [&vec![start.trail.input; shift], &inputs[..sure]].concat();
            for mistimed in [&inputs[shift.min(sure)..sure], &late] {
                *cost += self.imagine(start, mistimed, task).0 / 2.0;
            }
        }
        ways.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|way| way.1).unwrap_or_default()
    }

    /// Plays `opening`, and then keeps to the line. Gives the tiles still to go, more if it ends
    /// badly, and the inputs.
    fn imagine(&mut self, start: &Branch, opening: &[Input], task: &Task) -> (f32, Vec<Input>) {
        let (mut branch, mut leg) = (start.clone(), Leg::default());
        let opening = &opening[..opening.len().min(HORIZON as usize)];
        let mut fate =
            branch.play(opening.len() as u32, |tick| opening[tick as usize], task, &mut leg);
        while fate == Fate::Alive && (leg.inputs.len() as u32) < HORIZON {
            fate =
                follow(&mut branch, STRIDE.min(HORIZON - leg.inputs.len() as u32), task, &mut leg);
        }
        let presses = (branch.trail.presses - start.trail.presses) as f32;
        let fuss = presses * task.hands.press_cost * branch.world.tuning().run_speed * TICK;
        let (mut cost, rest) = (tiles_to_go(&branch) + fuss, branch.trail.bearing.rest);
        while fate == Fate::Alive
            && branch.world.player().floor.is_none()
            && (leg.inputs.len() as u32) < HORIZON + LANDING
        {
            fate = follow(&mut branch, STRIDE, task, &mut leg);
        }
        let ticks = leg.inputs.len() as f32;
        cost = match fate {
            // A fall can undo a climb.
            Fate::Alive => cost + (branch.trail.bearing.rest - rest).max(0.0),
            Fate::Arrived => (ticks - (HORIZON + LANDING) as f32) / 2.0,
            // The later a death, the more time there is to see a way out.
            Fate::Lost => {
                start.trail.bearing.rest + DEATH * (1.5 - ticks / (HORIZON + LANDING) as f32)
            }
        };
        self.effort += leg.inputs.len() as u64;
        (cost, leg.inputs)
    }
}

/// Along the line, less what the runner's speed and health are worth.
pub(super) fn tiles_to_go(Branch { world, trail }: &Branch) -> f32 {
    let speed = trail.velocity.x * (2.0 * trail.bearing.heading.x).clamp(-1.0, 1.0);
    trail.bearing.rest - FORESIGHT * speed - HEALTH * world.player().health
}

/// Copies the line's inputs from where it was most like this, or else heads back to it.
fn follow(branch: &mut Branch, ticks: u32, task: &Task, leg: &mut Leg) -> Fate {
    let (model, onward) = (task.route.zip(branch.likest_tick(task)), onward(branch));
    let wish = |tick| model.map_or(onward, |(route, from)| task.imitation(route, from, tick));
    branch.play(ticks, wish, task, leg)
}

/// Running the way that the line leads, with a jump held while it rises.
fn onward(Branch { world, trail }: &Branch) -> Input {
    let run =
        Input::NONE.with(if trail.bearing.heading.x < 0.0 { Button::Left } else { Button::Right });
    let rises = trail.input.holds(Button::Jump) && world.player().velocity.y > 0.0;
    if rises { run.with(Button::Jump) } else { run }
}

/// Going on for a moment, and then one input at random, perhaps twice over.
fn idea(start: &Branch, skill: &Skill, task: &Task, rng: &mut Rng) -> Vec<Input> {
    let input = policy::choose(start, Mood { direction: 0.0, bold: skill.bold }, task, rng);
    let hold = |input, ticks: u32| std::iter::repeat_n(input, ticks as usize);
    let mut inputs: Vec<Input> = hold(start.trail.input, rng.u32(..skill.reaction)).collect();
    inputs.extend(hold(input, skill.hands.hold + rng.u32(..16)));
    if rng.bool() {
        let released = input.without(Button::Jump);
        inputs.extend(
            hold(released, skill.hands.hold).chain(hold(released.with(Button::Jump), HORIZON)),
        );
    }
    inputs
}
