//! A model of a person at the controls, who knows a line through the level and tries to keep to it.
//!
//! Every so often the person looks, imagines ways to go on, and picks the first that will do. Three
//! things set that apart from a search: what is picked begins only after a time to react, each
//! change of input comes a little early or late, and no input is held briefly.

use std::collections::VecDeque;

use fastrand::Rng;

use super::branch::{Branch, Fate};
use super::findings::Leg;
use super::policy::{self, Mood};
use super::task::Task;
use crate::input::{Button, Input};
use crate::tuning::TICK;

/// Ticks that a way to go on is imagined for, and the most beyond that to see where it lands.
const HORIZON: u32 = 42;
const LANDING: u32 = 72;
/// Ticks of the line that are copied before the person looks where on it they are.
const STRIDE: u32 = 12;
/// How many random ways are imagined, and how many of the best are imagined mistimed as well.
const IDEAS: usize = 4;
const SHORTLIST: usize = 2;
/// Tiles by which a way may fall short of the headway that is wanted.
const NEAR_ENOUGH: f32 = 0.5;
/// Seconds of the present speed that count as headway already made.
const FORESIGHT: f32 = 0.35;
/// The tiles of the line that a death is as bad as, and a point of health.
const DEATH: f32 = 60.0;
const HEALTH: f32 = 0.05;

/// How well a person plays. Times are in ticks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// The most by which a change of input is early or late. Small errors are the likelier.
    pub wobble: u32,
    /// The share of changes that come later still, by up to the time to react.
    pub lapses: f32,
    pub reaction: u32,
    /// The share of looks, on a floor, after which the person pauses.
    pub hesitation: f32,
    /// The share of the line's headway that the person is content with.
    pub ambition: f32,
}

impl Skill {
    /// The same person, making no mistake of timing.
    pub fn steady(self) -> Skill {
        Skill { wobble: 0, lapses: 0.0, ..self }
    }
}

/// A way to go on, as it was imagined.
struct Way {
    inputs: Vec<Input>,
    /// The tiles still to go after it, and more if it ends badly.
    cost: f32,
    is_deadly: bool,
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
    pub fn new(branch: Branch, intention: Vec<Input>, skill: &Skill, task: &Task) -> Person {
        let now = branch.world.tick();
        let mut person = Person { branch, decided: VecDeque::new(), intention, effort: 0 };
        person.decide(now, &skill.steady(), task, &mut Rng::with_seed(0));
        person
    }

    /// Thinks what to do after the inputs that are already decided on.
    pub fn look(&mut self, skill: &Skill, task: &Task, rng: &mut Rng) {
        let mut imagined = self.branch.clone();
        let meant = self.inputs(skill.reaction, |change| change.meant);
        self.effort += u64::from(skill.reaction);
        if imagined.repeat(&meant, task, &mut Leg::default()) == Fate::Alive {
            self.intention = self.choose(&imagined, skill, task, rng);
        }
    }

    /// Plays for the time that it takes to react.
    pub fn play(&mut self, skill: &Skill, task: &Task, rng: &mut Rng, leg: &mut Leg) -> Fate {
        let now = self.branch.world.tick();
        self.decide(now + skill.reaction, skill, task, rng);
        let made = self.inputs(skill.reaction, |change| change.made);
        self.decided.retain(|change| change.made >= now + skill.reaction);
        self.effort += u64::from(skill.reaction);
        self.branch.repeat(&made, task, leg)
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
    fn decide(&mut self, start: u32, skill: &Skill, task: &Task, rng: &mut Rng) {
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
                    (i64::from(meant + lapse) + error).max(since + i64::from(task.hands.hold));
                self.decided.push_back(Change {
                    input,
                    meant,
                    made: made.max(world.tick().into()) as u32,
                });
            }
        }
    }

    /// The first way from `start` that makes headway and forgives a slip, or else the best.
    fn choose(&mut self, start: &Branch, skill: &Skill, task: &Task, rng: &mut Rng) -> Vec<Input> {
        if start.world.player().floor.is_some() && rng.f32() < skill.hesitation {
            let pause = self.imagine(start, &vec![Input::NONE; skill.reaction as usize], task);
            if !pause.is_deadly {
                return pause.inputs;
            }
        }
        let wanted = tiles_to_go(start) - skill.ambition * line_headway(start, task) + NEAR_ENOUGH;
        let mut ways: Vec<(Way, Option<f32>)> = Vec::new();
        for opening in self.openings(start, skill, task, rng) {
            if !opening.is_empty() && ways.iter().any(|(way, _)| way.inputs.starts_with(&opening)) {
                continue;
            }
            let way = self.imagine(start, &opening, task);
            let risk = (way.cost <= wanted).then(|| self.risk(start, &way, skill, task));
            if risk.is_some_and(|risk| risk < DEATH / 4.0) {
                return way.inputs;
            }
            ways.push((way, risk));
        }
        ways.sort_by(|a, b| a.0.cost.total_cmp(&b.0.cost));
        ways.dedup_by(|a, b| a.0.inputs == b.0.inputs);
        let judged = ways.into_iter().take(SHORTLIST).map(|(way, risk)| {
            (way.cost + risk.unwrap_or_else(|| self.risk(start, &way, skill, task)), way.inputs)
        });
        judged.min_by(|a, b| a.0.total_cmp(&b.0)).map(|way| way.1).unwrap_or_default()
    }

    /// How the ways begin, the most obvious first. An empty one keeps to the line.
    fn openings(
        &self,
        start: &Branch,
        skill: &Skill,
        task: &Task,
        rng: &mut Rng,
    ) -> Vec<Vec<Input>> {
        let mut openings = vec![self.intention.clone(), Vec::new()];
        openings.dedup();
        openings.push(vec![onward(start); 2 * skill.reaction as usize]);
        if let Some((route, from)) = task.route.zip(start.likest_tick(task)) {
            openings.push((0..HORIZON).map(|tick| task.imitation(route, from + 3, tick)).collect());
        }
        openings.push(vec![start.trail.input; 4]);
        if start.could_wait() {
            let going = rng.usize(..HORIZON as usize / 2);
            let stopping =
                |ticks| [vec![onward(start); ticks], vec![Input::NONE; HORIZON as usize]].concat();
            openings.extend([stopping(0), stopping(going)]);
        }
        openings.extend((0..IDEAS).map(|_| idea(start, skill, task, rng)));
        openings
    }

    /// The tiles that a way is likely to lose by being played early or late.
    fn risk(&mut self, start: &Branch, way: &Way, skill: &Skill, task: &Task) -> f32 {
        // Later mistakes can be mended at a later look.
        let soon = &way.inputs[..way.inputs.len().min(2 * skill.reaction as usize)];
        let (held, shift) = (start.trail.input, skill.wobble as usize);
        if shift == 0 || soon.iter().take(skill.reaction as usize).all(|&input| input == held) {
            return 0.0;
        }
        let late = [&vec![held; shift], soon].concat();
        let costs = [&soon[shift.min(soon.len())..], &late]
            .map(|mistimed| self.imagine(start, mistimed, task).cost);
        costs.into_iter().map(|cost| (cost - way.cost).max(0.0) / 2.0).sum()
    }

    /// Plays `opening`, and then keeps to the line.
    fn imagine(&mut self, start: &Branch, opening: &[Input], task: &Task) -> Way {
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
        // A person knows a machine's rhythm, and stays only where there is a way to outlive its stroke.
        if fate == Fate::Alive && branch.could_wait() && !self.outlives(&branch, task) {
            fate = Fate::Lost;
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
        Way { inputs: leg.inputs, cost, is_deadly: fate == Fate::Lost }
    }

    /// Whether the runner would live through the next [`HORIZON`], by standing or by going on.
    fn outlives(&mut self, start: &Branch, task: &Task) -> bool {
        let mut leg = Leg::default();
        let lives = start.clone().play(HORIZON, |_| Input::NONE, task, &mut leg) != Fate::Lost
            || follow(&mut start.clone(), HORIZON, task, &mut leg) != Fate::Lost;
        self.effort += leg.inputs.len() as u64;
        lives
    }
}

/// By how much the line lowers [`tiles_to_go`] in the next [`HORIZON`]. Less is asked of a runner
/// who has less speed than the line had here.
fn line_headway(Branch { world, trail }: &Branch, task: &Task) -> f32 {
    let Some(route) = task.route else { return 0.0 };
    let (tiles, [before, after]) = route.stride(trail.bearing.mark, HORIZON);
    let speed = trail.velocity.length().max(world.tuning().run_speed);
    (tiles + FORESIGHT * (after.x.abs() - before.x.abs())) * (speed / before.length()).min(1.0)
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
    let input = policy::choose(start, Mood { direction: 0.0, bold: rng.bool() }, task, rng);
    let hold = |input, ticks: u32| std::iter::repeat_n(input, ticks as usize);
    let mut inputs: Vec<Input> = hold(start.trail.input, rng.u32(..skill.reaction)).collect();
    inputs.extend(hold(input, task.hands.hold + rng.u32(..16)));
    if rng.bool() {
        let released = input.without(Button::Jump);
        inputs.extend(
            hold(released, task.hands.hold).chain(hold(released.with(Button::Jump), HORIZON)),
        );
    }
    inputs
}
