//! Medal times: how fast people of four skills finish a level.
//!
//! A search finds two lines that human hands can play: a keen one and a calm one. Platinum is the
//! keen line with no slip. For each other medal, a person practises one of the lines.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::branch::{Branch, Fate};
use super::budget::Meter;
use super::danger::{self, Dangers, SLOPPY};
use super::findings::Leg;
use super::options::Options;
use super::person::Skill;
use super::practice::{self, Player};
use super::route::Route;
use super::search::Search;
use super::shorten::{self, ROUGH};
use super::solver::{self, Solver};
use super::task::{Damage, Hands, Task};
use crate::input::Input;
use crate::pack::{Medal, Medals};
use crate::replay::Script;

const KEEN: Hands = Hands { hold: 6, press_cost: 1.0 };
const CALM: Hands = Hands { hold: 8, press_cost: 5.0 };
/// One narrow race.
const BRIEF: &[usize] = &[16];

#[rustfmt::skip]
const GOLD: Player = Player { pace: 1.33, over_line: 1.1, leeway: 1.1, skill: Skill { wobble: 2, lapses: 0.03, reaction: 12, hesitation: 0.0, ambition: 0.8 } };
const SILVER: Player = Player { pace: 1.8, over_line: 1.1, leeway: 1.25, skill: SLOPPY };
#[rustfmt::skip]
const BRONZE: Player = Player { pace: 2.4, over_line: 1.5, leeway: 1.3, skill: Skill { wobble: 5, lapses: 0.1, reaction: 18, hesitation: 0.05, ambition: 0.5 } };

/// For each medal, inputs that reach the goal with no death.
pub type Ghosts = BTreeMap<Medal, Script>;

/// How people fare in a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Par {
    /// The best run: the one that was given, unless platinum's line showed a quicker.
    pub best: Script,
    /// A medal is missing if its player did not finish within the budget.
    pub ghosts: Ghosts,
    /// Along the gold ghost.
    pub dangers: Option<Dangers>,
}

impl Medal {
    /// The times that suit it, over the solver's best.
    pub fn ratios(self) -> RangeInclusive<f32> {
        match self {
            Medal::Platinum => 0.0..=1.25,
            Medal::Gold => 1.15..=1.6,
            Medal::Silver | Medal::Bronze => 1.15..=f32::INFINITY,
        }
    }
}

impl Solver {
    /// A ghost for each medal. `best` is the solver's own way. Those of `old` that still finish in
    /// a time that suits their medal are kept.
    pub fn par(&mut self, best: &Script, old: &Ghosts, meter: &mut Meter) -> Par {
        let free = Options { every: None, ..self.options.clone() };
        let plain = Options { without: free.without.clone().and_bold_moves(), ..free.clone() };
        let (task, mut search) = self.task_and_search(meter);
        let keen = Task { options: &free, hands: KEEN, damage: Damage::Allowed, ..task };
        let calm = Task { options: &plain, hands: CALM, ..keen };
        let search = &mut search;

        let kept = |medal: Medal, best: &Script, search: &mut Search| {
            let run = replayed(old.get(&medal)?, &keen, search)?;
            let limit = Medals::from_ghosts(|_| Some(run.ticks())).limit(medal)?;
            medal.ratios().contains(&(limit as f32 / best.ticks() as f32)).then_some(run)
        };
        // Each share is of what is left by then.
        let platinum = kept(Medal::Platinum, best, search)
            .or_else(|| search.within(0.35, |search| line(best, ROUGH, &keen, search)));
        let best = &match platinum.clone().filter(|run| run.ticks() < best.ticks()) {
            Some(quicker) => search.within(0.2, |search| {
                let raced = shorten::races(quicker.clone(), None, BRIEF, &task, search);
                if raced.ticks() < quicker.ticks() { raced } else { quicker }
            }),
            None => best.clone(),
        };
        let mut ghosts = Ghosts::from_iter(platinum.map(|run| (Medal::Platinum, run)));
        let keen_line = ghosts.get(&Medal::Platinum).unwrap_or(best).clone();
        let calm_line = |search: &mut Search| {
            let found = search.within(0.35, |search| line(&keen_line, BRIEF, &calm, search));
            found.map_or((&keen, keen_line.clone()), |line| (&calm, line))
        };
        let mut found_calm = None;
        for (medal, player, share) in [
            (Medal::Gold, &GOLD, 0.5),
            (Medal::Silver, &SILVER, 0.5),
            (Medal::Bronze, &BRONZE, 0.8),
        ] {
            let run = kept(medal, best, search).or_else(|| {
                let (task, line) = match medal {
                    Medal::Gold => (&keen, keen_line.clone()),
                    _ => found_calm.get_or_insert_with(|| calm_line(search)).clone(),
                };
                search.within(share, |search| {
                    practice::run(player, &line, best.ticks(), task, search)
                })
            });
            ghosts.extend(run.map(|run| (medal, run)));
        }

        // A lesser player is now and then the quicker, by luck.
        let mut runs: Vec<Script> = ghosts.values().cloned().collect();
        runs.sort_by_key(Script::ticks);
        let ghosts: Ghosts = ghosts.into_keys().rev().zip(runs).collect();
        let dangers = ghosts.get(&Medal::Gold).and_then(|run| danger::along(run, &keen, search));
        Par { best: best.clone(), ghosts, dangers }
    }
}

/// `script` up to the goal, if it still gets there.
fn replayed(script: &Script, task: &Task, search: &mut Search) -> Option<Script> {
    let (inputs, mut leg): (Vec<Input>, _) = (script.inputs().collect(), Leg::default());
    let fate = Branch::new(search.world, task).repeat(&inputs, task, &mut leg);
    search.meter.spend(leg.inputs.len() as u64);
    (fate == Fate::Arrived).then(|| leg.inputs.into_iter().collect())
}

/// A quick way that the task's hands can play, found along `model`.
fn line(model: &Script, widths: &[usize], task: &Task, search: &mut Search) -> Option<Script> {
    let route = Route::played(search.world.clone(), model, task.parts);
    search.meter.spend(model.ticks().into());
    let guided = Task { route: Some(&route), rejoins: true, ..*task };
    let found = search.within(0.75, |search| solver::first_way(&guided, search))?;
    Some(shorten::races(found, Some(&route), widths, task, search))
}
