//! Spending a budget on a quicker route: races of growing width, and fresh starts.

use super::budget::Meter;
use super::explore::explore;
use super::origin::Origin;
use super::route::Route;
use super::search::Search;
use super::solver::Solver;
use super::task::Task;
use super::{beam, snapshots};
use crate::input::Input;
use crate::replay::{Replay, Script};

/// The widths of the races, in turn. A new route gains most from narrow ones.
pub(super) const ROUGH: &[usize] = &[16, 26, 42];
const FINE: &[usize] = &[68, 110, 175, 280, 450];
/// A safe route is only tidied: a person does not run the quickest line.
const TIDY: &[usize] = &[16, 26];
/// Fine races end after two in a row that gain less than this share.
const WORTHWHILE: f32 = 0.005;
/// A repair may take this share longer than its model.
const TOLERANCE: f32 = 0.01;
/// The most ticks for a fresh start's exploration.
const FRESH_START_TICKS: u64 = 400_000;

impl Solver {
    /// A quicker way than `best`, which reaches the goal, or else `best` itself. Given a `model`,
    /// it follows that in every other race, and stops once it is about as quick.
    pub fn shorten(&mut self, best: Script, model: Option<&Replay>, meter: &mut Meter) -> Script {
        let (task, mut search) = self.task_and_search(meter);
        let search = &mut search;
        let model = model.map(|replay| Route::recorded(replay, search.world));
        if task.options.every.is_some() {
            return races(best, model.as_ref(), TIDY, &task, search);
        }
        let mut best = races(best, model.as_ref(), ROUGH, &task, search);
        // Races only bend a route. Another way altogether takes another exploration.
        for daring in [true, false].into_iter().filter(|_| model.is_none()) {
            let task = Task { daring, ..task };
            let needed: usize = ROUGH.iter().chain(&FINE[..1]).sum();
            if beam::affordable_width(search.meter, best.ticks()) < 2 * needed {
                break;
            }
            let most = FRESH_START_TICKS.min(search.meter.ticks_left() / 4);
            let found = explore(&Origin::new(search.world, &[], 0, &task), &task, most, search);
            let rival = found.map(|found| races(found, None, ROUGH, &task, search));
            best = better(best, rival, &task);
        }
        races(best, model.as_ref(), FINE, &task, search)
    }
}

pub(super) fn races(
    mut best: Script,
    model: Option<&Route>,
    widths: &[usize],
    task: &Task,
    search: &mut Search,
) -> Script {
    let widest = (snapshots::capacity(search.world.level()) / (2 * beam::BRANCHES)).max(1);
    let mut idle_races = 0;
    for (number, &width) in widths.iter().enumerate() {
        let shown = &mut search.meter.status.best;
        *shown = Some(shown.unwrap_or(u32::MAX).min(best.ticks()));
        let affordable = beam::affordable_width(search.meter, best.ticks());
        let matches =
            |model: &Route| best.ticks() as f32 <= model.ticks() as f32 * (1.0 + TOLERANCE);
        if idle_races == 2 || model.is_some_and(matches) || affordable <= width / 5 {
            break;
        }
        let own = Route::played(search.world.clone(), &best, task.parts);
        search.meter.spend(best.ticks().into());
        let route = model.filter(|_| number % 2 == 0).unwrap_or(&own);
        // A false short cut can trap every race that looks for one, so some do not look.
        let task = Task { route: Some(route), rejoins: number % 3 != 2, ..*task };
        let inputs: Vec<Input> = best.inputs().collect();
        let origin = Origin::new(search.world, &inputs, 0, &task);
        let found = beam::race(&origin, &task, width.min(affordable).min(widest), search);
        let before = task.hands.cost(&best);
        best = better(best, found, &task);
        let is_idle = task.hands.cost(&best) > before * (1.0 - WORTHWHILE);
        idle_races = if is_idle { idle_races + 1 } else { 0 };
    }
    best
}

pub(super) fn better(best: Script, rival: Option<Script>, task: &Task) -> Script {
    rival.filter(|rival| task.hands.cost(rival) < task.hands.cost(&best)).unwrap_or(best)
}
