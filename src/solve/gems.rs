//! Searching for each gem that the way to the goal passed by.

use super::branch::Branch;
use super::budget::Meter;
use super::explore::explore;
use super::findings::Leg;
use super::heuristic::Heuristic;
use super::origin::Origin;
use super::search::Search;
use super::solver::{Solver, objects};
use super::task::{Damage, Task};
use crate::input::Input;
use crate::level::{Kind, Vector};
use crate::replay::Script;

/// A glance at a gem starts from the route, within this many ticks of where that passes nearest.
const GLANCE_WINDOW: usize = 120;
/// The ticks of search for a glance, and the effort that its heuristic covers.
const GLANCE_TICKS: u64 = 6_000;
const GLANCE_RANGE: f32 = 150.0;
/// Ticks for the first try at each gem from the whole route. Each round of tries gets more, so that a hard gem does
/// not starve the easy ones.
const FIRST_TRY: u64 = 20_000;

impl Solver {
    /// Searches outward from `route` until every gem is among the findings or the meter is spent.
    pub fn reach_gems(&mut self, route: &Script, meter: &mut Meter) {
        let (task, mut search) = self.task_and_search(meter);
        let task = Task { damage: Damage::Allowed, ..task };
        let (world, inputs): (_, Vec<Input>) = (search.world, route.inputs().collect());
        let (level, without) = (world.level(), &task.options.without);
        let mut gems = objects(level, &Kind::Gem);
        gems.retain(|&gem| !without.bans_object(gem));
        glance(&gems, &inputs, &task, &mut search);
        for most in std::iter::successors(Some(FIRST_TRY), |most| most.checked_mul(3)) {
            for gem in gems.chunks(1) {
                if !search.findings.triggers.contains_key(&gem[0]) && !search.meter.is_spent() {
                    let heuristic =
                        Heuristic::new(level, task.heuristic.grid.clone(), gem, without);
                    let task =
                        Task { heuristic: &heuristic, triggers: gem, to_goal: false, ..task };
                    explore(&Origin::new(world, &inputs, 0, &task), &task, most, &mut search);
                }
            }
        }
    }
}

/// Tries each gem from the nearest part of the route. That costs the same however long the level is.
fn glance(gems: &[usize], inputs: &[Input], task: &Task, search: &mut Search) {
    let (world, level) = (search.world, search.world.level());
    let mut played = world.clone();
    let place = |&input: &Input| {
        played.step(input);
        played.player().centre
    };
    let path: Vec<Vector> = inputs.iter().map(place).collect();
    search.meter.spend(path.len() as u64);
    let stop = |&gem: &usize| {
        let distance = |&tick: &usize| path[tick].distance(level.objects[gem].position).to_bits();
        let start = (0..path.len()).min_by_key(distance)?.saturating_sub(GLANCE_WINDOW);
        Some((start - start % task.options.step() as usize, gem))
    };
    let mut stops: Vec<(usize, usize)> = gems.iter().filter_map(stop).collect();
    stops.sort_unstable();

    let (mut pacer, mut passed) = (Branch::new(world, task), Leg::default());
    for (start, gem) in stops {
        if search.findings.triggers.contains_key(&gem) || search.meter.is_spent() {
            continue;
        }
        let stretch = &inputs[passed.inputs.len()..start];
        let fate = pacer.repeat(stretch, task, &mut passed);
        let (grid, gem) = (task.heuristic.grid.clone(), &[gem]);
        let heuristic = Heuristic::within(GLANCE_RANGE, level, grid, gem, &task.options.without);
        let task = Task { heuristic: &heuristic, triggers: gem, to_goal: false, ..*task };
        let (mut branch, opening) = (pacer.clone(), passed.inputs.clone());
        branch.survey(&task);
        let lead = &inputs[start..inputs.len().min(start + 2 * GLANCE_WINDOW)];
        let origin = Origin { world, opening, branch, fate, cost: stretch.len() as u64, lead };
        explore(&origin, &task, GLANCE_TICKS, search);
    }
}
