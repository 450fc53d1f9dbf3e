//! Finding a first way where a runner can be too late, as in a chase.
//!
//! An exploration dawdles, so whatever follows the runner catches up with it. Here each exploration
//! is short, and the next begins with its furthest run, made as quick as a race can make it.

use super::beam;
use super::explore::explore;
use super::origin::Origin;
use super::route::Route;
use super::search::Search;
use super::task::Task;
use crate::input::Input;
use crate::replay::Script;

/// Ticks for the first exploration. Each later one has half as many again, in case the trouble is
/// a puzzle and not time.
const FIRST_TRY: u64 = 150_000;
const RACE_WIDTH: usize = 16;
/// Tiles from the end of a run within which a runner on a floor has come as far.
const AS_FAR: f32 = 3.0;

pub(super) fn find(task: &Task, search: &mut Search) -> Option<Script> {
    let (mut lead, mut most) = (Vec::new(), FIRST_TRY);
    // One who hides and lets a chaser by gets far, and then often finds it in the way for good.
    let (mut flees, mut record) = (!task.parts.chasers.is_empty(), f32::INFINITY);
    loop {
        let task = &Task { flees, ..*task };
        search.findings.furthest = None;
        let found = explore(&Origin::new(search.world, &lead, 0, task), task, most, search);
        if found.is_some() || search.meter.is_spent() || search.gives_up_avoiding(task.damage) {
            return found;
        }
        let (furthest, _) = search.findings.furthest.take()?;
        if furthest.effort > record - AS_FAR && !task.parts.chasers.is_empty() {
            flees = !flees;
        }
        record = if flees == task.flees { furthest.effort } else { f32::INFINITY };
        let slow = up_to_last_floor(&furthest.script, search);
        let route =
            Route::played(search.world.clone(), &slow.iter().copied().collect(), task.parts);
        let along = Task { route: Some(&route), rejoins: true, far_enough: AS_FAR, ..*task };
        let quick =
            beam::race(&Origin::new(search.world, &slow, 0, &along), &along, RACE_WIDTH, search);
        lead = quick.map_or(slow, |script| script.inputs().collect());
        most = most.saturating_add(most / 2);
    }
}

fn up_to_last_floor(script: &Script, search: &mut Search) -> Vec<Input> {
    let (mut world, mut ticks) = (search.world.clone(), 0);
    for input in script.inputs() {
        world.step(input);
        ticks = if world.player().floor.is_some() { world.tick() } else { ticks };
    }
    search.meter.spend(script.ticks().into());
    script.inputs().take(ticks as usize).collect()
}
