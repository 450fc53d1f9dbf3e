//! Medal times: how fast people of four skills finish a level, and where they die.
//!
//! A person learns a level a stretch at a time. So each stretch is tried many times from one state,
//! and the run goes on from a try that is typical of that skill.

use std::ops::RangeInclusive;

use fastrand::Rng;
use rayon::prelude::*;

use super::beam;
use super::branch::{Branch, Fate};
use super::budget::Meter;
use super::explore::explore;
use super::findings::Leg;
use super::options::Options;
use super::origin::Origin;
use super::person::{Person, Skill, tiles_to_go};
use super::route::Route;
use super::search::Search;
use super::shorten::{self, ROUGH};
use super::solver::Solver;
use super::task::{Damage, Hands, Task};
use crate::input::Input;
use crate::level::Vector;
use crate::replay::Script;

/// Who runs for a medal.
struct Player {
    skill: Skill,
    /// The share of tries at a stretch that are quicker than the one that the run keeps.
    typical: f32,
    /// The run's time over the solver's best. Outside this range it keeps the slowest try, or the
    /// quickest, so that the medals lie apart on an easy level and within reach on a hard one.
    pace: RangeInclusive<f32>,
}

/// From the best down.
#[rustfmt::skip]
const PLAYERS: [Player; 4] = [
    Player { typical: 0.1, pace: 1.04..=1.12, skill: Skill { hands: Hands { hold: 5, press_cost: 0.5 }, wobble: 1, lapses: 0.01, reaction: 10, hesitation: 0.0, bold: true } },
    Player { typical: 0.4, pace: 1.25..=1.45, skill: Skill { hands: Hands { hold: 6, press_cost: 1.5 }, wobble: 2, lapses: 0.03, reaction: 12, hesitation: 0.0, bold: true } },
    Player { typical: 0.5, pace: 1.65..=2.5, skill: Skill { hands: Hands { hold: 8, press_cost: 5.0 }, wobble: 3, lapses: 0.06, reaction: 15, hesitation: 0.02, bold: false } },
    Player { typical: 0.5, pace: 2.2..=4.0, skill: Skill { hands: Hands { hold: 10, press_cost: 8.0 }, wobble: 5, lapses: 0.1, reaction: 18, hesitation: 0.1, bold: false } },
];
/// A run that is this many ticks ahead of its pace pauses after this share of its looks.
const FAR_AHEAD: f32 = 40.0;
const DAWDLING: f32 = 0.2;
/// Looks in a stretch, and after it to see that the try was not already lost.
const LOOKS: u32 = 6;
const LOOKS_AFTER: u32 = 2;
/// Tries at a stretch: as many as the budget pays for, within these.
const FEWEST_TRIES: u64 = 6;
const MOST_TRIES: u64 = 24;
/// About the ticks that are imagined for each that is played.
const IMAGINED: u64 = 130;
/// A player who gains under this many tiles in this many stretches stops to think: a search of
/// so many ticks looks for a way to so many tiles further on.
const HEADWAY: f32 = 2.0;
const PATIENCE: usize = 2;
const THOUGHT: u64 = 60_000;
const THOUGHT_REACH: f32 = 10.0;
/// Deaths within this many tiles of one another are in one place.
const PLACE: f32 = 5.0;

/// A run by a model of a person, and how such a person fares.
#[derive(Clone, Debug, PartialEq)]
pub struct ParRun {
    /// It reaches the goal with no death.
    pub script: Script,
    /// The deadliest first.
    pub dangers: Vec<Danger>,
    /// The share of attempts at the whole level that have no death.
    pub clean: f32,
}

/// A place where the model dies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Danger {
    /// Where it dies.
    pub feet: Vector,
    /// The share of the attempts that get this far which end here.
    pub share: f32,
}

/// A state that the run has passed, and can go back to.
struct Stretch {
    person: Person,
    /// The inputs up to here.
    inputs: Vec<Input>,
    /// Where tries at the stretch that ends here died, each with its share of them.
    deaths: Vec<Danger>,
}

struct Try {
    /// At the end of the stretch.
    person: Person,
    leg: Leg,
    fate: Fate,
    /// Less is better. `None` if it died, in the stretch or just after.
    cost: Option<f32>,
    effort: u64,
}

impl Solver {
    /// The run of one of four players, from 0, the best, to 3. `best` is the solver's own way.
    pub fn par(&mut self, player: usize, best: &Script, meter: &mut Meter) -> Option<ParRun> {
        let player = &PLAYERS[player];
        let skill = player.skill;
        let free = Options { every: None, ..self.options.clone() };
        let plain = Options { without: free.without.clone().and_bold_moves(), ..free.clone() };
        let (task, mut search) = self.task_and_search(meter);
        let task = Task { options: &free, hands: skill.hands, damage: Damage::Allowed, ..task };
        let fast = Route::played(search.world.clone(), best, task.parts);
        search.meter.spend(best.ticks().into());

        let timid = Task { options: &plain, ..task };
        let own = (!skill.bold).then(|| line(&fast, &timid, &mut search)).flatten();
        let (task, script) = match own {
            Some(script) => (timid, script),
            None => (task, line(&fast, &task, &mut search).unwrap_or_else(|| best.clone())),
        };
        let route = Route::played(search.world.clone(), &script, task.parts);
        let task = Task { route: Some(&route), rejoins: true, ..task };
        // A mistimed press may turn into a move that the line goes without.
        let slips = Task { options: &free, ..task };
        learn((&script, best.ticks()), player, (&task, &slips), &mut search)
    }
}

/// A quick way that the task's hands can play, found along `fast`. It takes part of the budget.
fn line(fast: &Route, task: &Task, search: &mut Search) -> Option<Script> {
    let guided = Task { route: Some(fast), rejoins: true, ..*task };
    let most = (search.meter.ticks_left() / 6).max(THOUGHT);
    let found = explore(&Origin::new(search.world, &[], 0, &guided), &guided, most, search)?;
    Some(shorten::races(found, Some(fast), ROUGH, task, search))
}

/// `best` is the ticks that the solver's own way takes.
fn learn(
    (line, best): (&Script, u32),
    player: &Player,
    tasks @ (task, _): (&Task, &Task),
    search: &mut Search,
) -> Option<ParRun> {
    let skill = &player.skill;
    let person = Person::new(Branch::new(search.world, task), line.inputs().collect(), skill);
    let length = person.branch.trail.bearing.rest.max(1.0);
    let mut run = vec![Stretch { person, inputs: Vec::new(), deaths: Vec::new() }];
    let mut thoughts = 0;
    // A budget that runs out only leaves the fewest tries: a run cut short would be of no use.
    while !search.meter.is_stopped() {
        let last = &run[run.len() - 1];
        let rest = last.person.branch.trail.bearing.rest;
        search.meter.status.nearness = 1.0 - rest / length;
        let line_tick =
            task.route.map_or(0, |route| route.tick_at(last.person.branch.trail.bearing.mark));
        // A stretch ahead, so that a level of one or two stretches is paced too.
        let ahead = (line_tick + LOOKS * skill.reaction).min(line.ticks());
        let ticks = (last.inputs.len() as u32 + ahead - line_tick) as f32;
        let best_ticks = best as f32 * ahead as f32 / line.ticks().max(1) as f32;
        let lead = player.pace.start() * best_ticks - ticks;
        let is_behind = ticks > player.pace.end() * best_ticks;
        let hesitation = if lead > FAR_AHEAD { DAWDLING } else { skill.hesitation };
        let skill = &Skill { hesitation, ..*skill };
        let kept = if lead > 0.0 {
            1.0
        } else if is_behind {
            0.0
        } else {
            player.typical
        };
        let ticks_to_go = (1.3 * line.ticks() as f32 * rest / length) as u64;
        let tries = search.meter.ticks_left() / (IMAGINED * ticks_to_go.max(1));
        let seeds: Vec<u64> =
            (0..tries.clamp(FEWEST_TRIES, MOST_TRIES)).map(|_| search.rng.u64(..)).collect();
        let mut tries: Vec<Try> =
            seeds.par_iter().map(|&seed| attempt(&last.person, skill, tasks, seed)).collect();
        search.meter.spend(tries.iter().map(|attempt| attempt.effort).sum());
        let died = |attempt: &Try| Danger {
            feet: attempt.person.branch.world.player().feet,
            share: 1.0 / seeds.len() as f32,
        };
        let deaths: Vec<Danger> =
            tries.iter().filter(|attempt| attempt.fate == Fate::Lost).map(died).collect();

        let all: Vec<Danger> =
            tries.iter().filter(|attempt| attempt.cost.is_none()).map(died).collect();
        tries.retain(|attempt| attempt.cost.is_some());
        tries.sort_by(|a, b| a.cost.unwrap_or_default().total_cmp(&b.cost.unwrap_or_default()));
        let earlier = run.len().checked_sub(PATIENCE + 1).map(|index| &run[index].person.branch);
        let is_stuck = earlier.is_some_and(|earlier| earlier.trail.bearing.rest < rest + HEADWAY);
        let (next, fate) = if tries.is_empty() || is_stuck {
            thoughts += 1;
            think(&mut run, skill, task, search, all).filter(|_| thoughts < line.ticks() / 10)?
        } else {
            let Try { person, leg, fate, .. } =
                tries.swap_remove((kept * (tries.len() - 1) as f32).round() as usize);
            (Stretch { person, inputs: [&last.inputs[..], &leg.inputs].concat(), deaths }, fate)
        };
        run.push(next);
        if fate == Fate::Arrived {
            return Some(ParRun::of(&run));
        }
    }
    None
}

fn attempt(from: &Person, skill: &Skill, tasks: (&Task, &Task), seed: u64) -> Try {
    let rng = &mut Rng::with_seed(seed);
    let mut look = |person: &mut Person, looks: u32, leg: &mut Leg| {
        let mut fates = (0..looks).map(|_| person.act(skill, tasks, rng, leg));
        fates.find(|&fate| fate != Fate::Alive).unwrap_or(Fate::Alive)
    };
    let (mut person, mut leg) = (from.clone(), Leg::default());
    let fate = look(&mut person, LOOKS, &mut leg);
    let mut later = person.clone();
    let later_fate =
        if fate == Fate::Alive { look(&mut later, LOOKS_AFTER, &mut Leg::default()) } else { fate };
    let cost = match later_fate {
        Fate::Alive => Some(tiles_to_go(&later.branch)),
        Fate::Arrived => Some(later.branch.world.tick() as f32 - 1e6),
        Fate::Lost => None,
    };
    Try { person, leg, fate, cost, effort: later.effort - from.effort }
}

/// Searches for a way past where the run is stuck, from ever further back along it.
fn think(
    run: &mut Vec<Stretch>,
    skill: &Skill,
    task: &Task,
    search: &mut Search,
    deaths: Vec<Danger>,
) -> Option<(Stretch, Fate)> {
    let rests = run.iter().map(|stretch| stretch.person.branch.trail.bearing.rest);
    let task = Task { far_enough: rests.fold(f32::MAX, f32::min) - THOUGHT_REACH, ..*task };
    for doubling in 0..6 {
        // The stretches that got nowhere are not part of the run.
        run.truncate(run.len().saturating_sub(PATIENCE << doubling >> 1).max(1));
        let Stretch { person, inputs, .. } = &run[run.len() - 1];
        let (opening, branch) = (inputs.clone(), person.branch.clone());
        let origin =
            Origin { world: search.world, opening, branch, fate: Fate::Alive, cost: 0, lead: &[] };
        let found = search.beyond_budget(|search| {
            let found = explore(&origin, &task, THOUGHT << doubling.min(3), search)?;
            let all: Vec<Input> = found.inputs().collect();
            let tidied = beam::race(
                &Origin { lead: &all[inputs.len()..], ..origin.clone() },
                &task,
                16,
                search,
            );
            Some(shorten::better(found, tidied, &task))
        });
        if let Some(script) = found {
            let (all, mut branch): (Vec<Input>, _) = (script.inputs().collect(), origin.branch);
            for part in all[inputs.len()..].chunks(skill.hands.hold as usize) {
                branch.repeat(part, &task, &mut Leg::default());
            }
            let fate = if branch.world.finished() { Fate::Arrived } else { Fate::Alive };
            return Some((
                Stretch { person: Person::new(branch, Vec::new(), skill), inputs: all, deaths },
                fate,
            ));
        }
    }
    None
}

impl ParRun {
    fn of(run: &[Stretch]) -> ParRun {
        let mut dangers: Vec<Danger> = Vec::new();
        for &death in run.iter().flat_map(|stretch| &stretch.deaths) {
            match dangers.iter_mut().find(|danger| danger.feet.distance(death.feet) < PLACE) {
                Some(danger) => danger.share = (danger.share + death.share).min(1.0),
                None => dangers.push(death),
            }
        }
        dangers.sort_by(|a, b| b.share.total_cmp(&a.share));
        let survival =
            |stretch: &Stretch| 1.0 - stretch.deaths.iter().map(|d| d.share).sum::<f32>();
        let clean = run.iter().map(survival).product::<f32>().max(0.0);
        ParRun { script: run[run.len() - 1].inputs.iter().copied().collect(), dangers, clean }
    }
}
