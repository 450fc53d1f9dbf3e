//! Whether a search that went without something failed for the lack of it.
//!
//! A failed search alone says little: it may have stalled anywhere, for any reason. So each place
//! where one stalls is tried again with the thing allowed.

use super::branch::{Branch, Fate};
use super::budget::Meter;
use super::explore::explore;
use super::findings::{Closest, Findings, Leg};
use super::options::Options;
use super::origin::Origin;
use super::search::Search;
use super::solver::Solver;
use super::task::Task;
use super::without::Without;
use crate::input::Input;
use crate::level::Vector;
use crate::replay::Script;

/// Searches without the thing, each from a seed of its own.
const SEEDS: usize = 3;
/// Tiles of effort beyond a stall at which a runner is past it, and within which two are the same.
const PAST: f32 = 8.0;
/// A stall counts once it has lasted this many ticks of search, and this many times as long as
/// passing it takes with the thing.
const LEAST_STALL: u64 = 30_000;
const STALL_RATIO: u64 = 4;

/// What is known of whether a level needs what its solver must do without.
#[derive(Clone, Debug, PartialEq)]
pub enum Need {
    /// This way does without it.
    Unneeded(Script),
    /// Of the searches without it, `agreeing` stopped at `stall`, and none got further. With it,
    /// used at `used`, that place was soon passed.
    Needed {
        /// Where the searches without it stopped.
        stall: Vector,
        /// Where it was used to get past.
        used: Vector,
        /// How many stopped there.
        agreeing: usize,
        /// How many there were.
        searches: usize,
    },
    /// No way was found with it either.
    NoWayAtAll,
    /// The searches stopped here, and the lack of it was not shown to be why.
    Inconclusive {
        /// Where they stopped.
        stall: Vector,
    },
}

struct Stall {
    place: Closest,
    /// The ticks of search that were spent there.
    ticks: u64,
}

impl Solver {
    /// For after [`Solver::find`] has failed. It searches afresh, with and without the bans.
    pub fn judge_need(&mut self, meter: &mut Meter) -> Need {
        let options = Options { without: Without::default(), ..self.options.clone() };
        let mut free = Solver::new(self.world.clone(), options);
        let Some(way) = free.find(meter) else { return Need::NoWayAtAll };
        let lead: Vec<Input> = way.inputs().collect();
        let (task, mut search) = self.task_and_search(meter);

        let mut stalls = Vec::new();
        for searches_left in (1..=SEEDS as u64).rev() {
            let (before, most) =
                (search.meter.ticks(), search.meter.ticks_left() / (searches_left + 1));
            search.findings.furthest = None;
            // Following a known way as far as it is allowed spares a search whatever is hard before.
            let origin = Origin::new(search.world, &lead, 0, &task);
            if let Some(script) = explore(&origin, &task, most, &mut search) {
                return Need::Unneeded(script);
            }
            let spent = search.meter.ticks() - before;
            let stall = |(place, found): (Closest, u64)| Stall {
                place,
                ticks: spent.saturating_sub(found),
            };
            stalls.extend(search.findings.furthest.take().map(stall));
        }
        stalls.sort_by(|a, b| a.place.effort.total_cmp(&b.place.effort));
        let Some(Stall { place, .. }) = stalls.first() else {
            return Need::Inconclusive { stall: search.world.player().feet };
        };
        let is_there = |other: &&Stall| other.place.effort < place.effort + PAST;
        let there: Vec<u64> = stalls.iter().filter(is_there).map(|stall| stall.ticks).collect();
        let (agreeing, stalled) = (there.len(), there.iter().sum::<u64>());

        let allowed = Task { options: &free.options, far_enough: place.effort - PAST, ..task };
        let mut unheeded =
            Findings { visited: search.findings.visited.clone(), ..Findings::default() };
        let control = &mut Search { findings: &mut unheeded, ..search };
        let stalled_lead: Vec<Input> = place.script.inputs().collect();
        let origin = Origin::new(control.world, &stalled_lead, 0, &allowed);
        let passing = explore(&origin, &allowed, stalled / STALL_RATIO, control);
        match passing.and_then(|script| first_use(&script, &task, control)) {
            Some(used) if agreeing * 2 > SEEDS && stalled >= LEAST_STALL * agreeing as u64 => {
                Need::Needed { stall: place.feet, used, agreeing, searches: SEEDS }
            }
            _ => Need::Inconclusive { stall: place.feet },
        }
    }
}

/// Where `script` first breaks the task's bans.
fn first_use(script: &Script, task: &Task, search: &Search) -> Option<Vector> {
    let mut branch = Branch::new(search.world, task);
    let inputs: Vec<Input> = script.inputs().collect();
    let fate = branch.repeat(&inputs, task, &mut Leg::default());
    (fate == Fate::Lost).then(|| branch.world.player().feet)
}
