//! One run of a person through a level, at a given pace.
//!
//! A person learns a level a stretch at a time: a stretch that goes badly is tried again, and where
//! that is not enough, a short search shows the way.

use fastrand::Rng;

use super::beam;
use super::branch::{Branch, Fate};
use super::explore::explore;
use super::findings::Leg;
use super::options::Options;
use super::origin::Origin;
use super::person::{Person, Skill, tiles_to_go};
use super::route::Route;
use super::search::Search;
use super::shorten;
use super::task::Task;
use super::without::Without;
use crate::input::Input;
use crate::replay::Script;

/// Looks in a stretch, and after it to see that the try was not already lost.
const LOOKS: u32 = 6;
const LOOKS_AFTER: u32 = 1;
/// The most tries at a stretch.
const TRIES: usize = 3;
/// A run that is ahead of its pace pauses after a share of its looks: all of them at this many
/// ticks ahead, but for the limit.
const FAR_AHEAD: f32 = 150.0;
const MOST_HESITATION: f32 = 0.7;
/// The share of the solver's time by which a run may be behind its leeway.
const GRACE: f32 = 0.08;
/// A run that gains under this many tiles in this many stretches is stuck.
const HEADWAY: f32 = 3.0;
const PATIENCE: usize = 2;
/// A search for a way on goes back so many stretches, and has so many ticks.
const THOUGHTS: [(usize, u64); 4] = [(0, 8_000), (2, 12_000), (4, 20_000), (8, 40_000)];
/// The tiles beyond the trouble that it must reach, and the width of the race that tidies it.
const THOUGHT_REACH: f32 = 12.0;
const THOUGHT_WIDTH: usize = 12;

/// Who runs for a medal.
pub(super) struct Player {
    pub skill: Skill,
    /// The time aimed at is the longer of these two: times the solver's best, and times the line's.
    pub pace: f32,
    pub over_line: f32,
    /// A run that falls behind its aim by this factor is taken up again from further back.
    pub leeway: f32,
}

/// A state that the run has passed, and can go back to.
#[derive(Clone)]
struct Foothold {
    person: Person,
    /// The inputs up to here.
    inputs: Vec<Input>,
}

struct Practice<'a> {
    player: &'a Player,
    line: Vec<Input>,
    route: &'a Route,
    /// What the player means to keep to, and the rules of what happens: a mistimed press may turn
    /// into a move that the line goes without.
    task: &'a Task<'a>,
    slips: &'a Task<'a>,
    /// The run's ticks for each of the line's, and the ticks of [`GRACE`].
    aim: f32,
    grace: f32,
    /// The first is the start.
    run: Vec<Foothold>,
}

/// The player's run along `line`, unless the budget ends first. `best` is the solver's ticks.
pub(super) fn run(
    player: &Player,
    line: &Script,
    best: u32,
    task: &Task,
    search: &mut Search,
) -> Option<Script> {
    let route = &Route::played(search.world.clone(), line, task.parts);
    search.meter.spend(line.ticks().into());
    let task = &Task { route: Some(route), rejoins: true, ..*task };
    let unbanned = Options { without: Without::default(), ..task.options.clone() };
    let slips = &Task { options: &unbanned, ..*task };
    let aim = (player.pace * best as f32 / line.ticks() as f32).max(player.over_line);
    let line: Vec<Input> = line.inputs().collect();
    let person = Person::new(Branch::new(search.world, task), line.clone(), &player.skill, task);
    let (run, grace) = (vec![Foothold { person, inputs: Vec::new() }], GRACE * best as f32);
    Practice { player, line, route, task, slips, aim, grace, run }.finish(search)
}

impl Practice<'_> {
    fn finish(mut self, search: &mut Search) -> Option<Script> {
        while !self.last().person.branch.world.finished() {
            if search.meter.is_spent() {
                return None;
            }
            let next = match self.practise(search) {
                Some(next) if !self.is_late(&next) && !self.is_stuck(&next) => next,
                _ => self.think(search)?,
            };
            self.run.push(next);
        }
        Some(self.last().inputs.iter().copied().collect())
    }

    fn last(&self) -> &Foothold {
        &self.run[self.run.len() - 1]
    }

    /// The ticks by which `foothold` is ahead of `pace` times the line's time.
    fn lead(&self, foothold: &Foothold, pace: f32) -> f32 {
        let Branch { world, trail } = &foothold.person.branch;
        let due = if world.finished() {
            self.route.ticks()
        } else {
            self.route.tick_at(trail.bearing.mark)
        };
        pace * due as f32 - foothold.inputs.len() as f32
    }

    fn is_late(&self, foothold: &Foothold) -> bool {
        self.lead(foothold, self.aim * self.player.leeway) < -self.grace
    }

    fn is_stuck(&self, next: &Foothold) -> bool {
        let earlier = self.run.iter().rev().nth(PATIENCE);
        !next.person.branch.world.finished()
            && earlier.is_some_and(|earlier| earlier.rest() < next.rest() + HEADWAY)
    }

    /// The next stretch: the first try that keeps the pace, or else the best that lives.
    fn practise(&self, search: &mut Search) -> Option<Foothold> {
        let (mut skill, lead) = (self.player.skill, self.lead(self.last(), self.aim));
        // A stretch ahead, so that a short level is paced too.
        let spare = lead + (self.aim - 1.0) * (LOOKS * skill.reaction) as f32 / 2.0;
        // A pause at speed goes on costing time long after it.
        let Branch { world, trail } = &self.last().person.branch;
        let slowness = (world.tuning().run_speed / trail.velocity.length()).min(1.0);
        skill.hesitation += (slowness * spare / FAR_AHEAD).clamp(0.0, MOST_HESITATION);
        let mut best: Option<(f32, Foothold)> = None;
        for _ in 0..TRIES {
            if let Some((cost, foothold)) = self.attempt(&skill, search) {
                if self.lead(&foothold, self.aim) >= lead.min(0.0) {
                    return Some(foothold);
                }
                best = best.filter(|best| best.0 <= cost).or(Some((cost, foothold)));
            }
            if search.meter.is_spent() {
                break;
            }
            skill.hesitation = 0.0;
            skill.ambition = (skill.ambition + 1.0) / 2.0;
        }
        best.map(|(_, foothold)| foothold)
    }

    /// One try at the next stretch, if it lives, and the tiles that it leaves to go.
    fn attempt(&self, skill: &Skill, search: &mut Search) -> Option<(f32, Foothold)> {
        let (from, rng) = (self.last(), &mut Rng::with_seed(search.rng.u64(..)));
        let mut play = |person: &mut Person, looks: u32, leg: &mut Leg| {
            let mut fates = (0..looks).map(|_| {
                person.look(skill, self.task, rng);
                person.play(skill, self.slips, rng, leg)
            });
            fates.find(|&fate| fate != Fate::Alive).unwrap_or(Fate::Alive)
        };
        let (mut person, mut leg) = (from.person.clone(), Leg::default());
        let mut fate = play(&mut person, LOOKS, &mut leg);
        let mut later = person.clone();
        if fate == Fate::Alive {
            fate = play(&mut later, LOOKS_AFTER, &mut Leg::default());
        }
        search.meter.spend(later.effort - from.person.effort);
        let cost = match fate {
            Fate::Alive => tiles_to_go(&later.branch),
            Fate::Arrived => later.branch.world.tick() as f32 - 1e6,
            Fate::Lost => return None,
        };
        Some((cost, Foothold { person, inputs: [&from.inputs[..], &leg.inputs].concat() }))
    }

    /// Searches for a way past the trouble that is not late, from ever further back along the run.
    /// The last resort is the line itself, which is known to get there.
    fn think(&mut self, search: &mut Search) -> Option<Foothold> {
        let furthest = self.run.iter().map(Foothold::rest).fold(f32::MAX, f32::min);
        let task = &Task { far_enough: furthest - THOUGHT_REACH, ..*self.task };
        let length = self.run.len();
        for (back, most) in THOUGHTS {
            self.run.truncate(length.saturating_sub(back).max(1));
            if self.run.len() == 1 {
                break;
            }
            let Foothold { person, inputs } = self.last();
            let (world, opening, branch) = (search.world, inputs.clone(), person.branch.clone());
            let origin = Origin { world, opening, branch, fate: Fate::Alive, cost: 0, lead: &[] };
            let Some(found) = explore(&origin, task, most, search) else { continue };
            let way: Vec<Input> = found.inputs().skip(inputs.len()).collect();
            let tidied = beam::race(&Origin { lead: &way, ..origin }, task, THOUGHT_WIDTH, search);
            let way: Vec<Input> =
                shorten::better(found, tidied, task).inputs().skip(inputs.len()).collect();
            let next = self.after(&way, self.task, search);
            if !self.is_late(&next) {
                return Some(next);
            }
        }
        self.run.truncate(1);
        (!search.meter.is_spent()).then(|| self.after(&self.line, task, search))
    }

    /// Where `way` leads from the end of the run. It stops where the task says that it has arrived.
    fn after(&self, way: &[Input], task: &Task, search: &mut Search) -> Foothold {
        let Foothold { person, inputs } = self.last();
        let (mut branch, mut leg) = (person.branch.clone(), Leg::default());
        for part in way.chunks(task.hands.hold as usize) {
            if branch.repeat(part, task, &mut leg) != Fate::Alive {
                break;
            }
        }
        search.meter.spend(leg.inputs.len() as u64);
        let mut intention = way[leg.inputs.len()..].to_vec();
        if let Some(from) = branch.likest_tick(task).filter(|_| intention.is_empty()) {
            intention = self.line[from..].to_vec();
        }
        let person = Person::new(branch, intention, &self.player.skill, self.task);
        Foothold { person, inputs: [&inputs[..], &leg.inputs].concat() }
    }
}

impl Foothold {
    /// Tiles of the line that are left.
    fn rest(&self) -> f32 {
        self.person.branch.trail.bearing.rest
    }
}
