//! A level made ready to search, and the searches for a first way.

use std::sync::Arc;

use fastrand::Rng;

use super::branch::{Branch, Fate};
use super::budget::Meter;
use super::explore::explore;
use super::findings::{Findings, Leg};
use super::grid::Grid;
use super::heuristic::Heuristic;
use super::hurry;
use super::nudge::{self, OVERRUN_TICKS};
use super::options::Options;
use super::origin::Origin;
use super::parts::MovingParts;
use super::route::Route;
use super::search::Search;
use super::task::{Damage, Hands, Task};
use super::tree::Tree;
use crate::input::Input;
use crate::level::{Kind, Level};
use crate::replay::{Replay, Script};
use crate::world::World;

/// The searches of one level. Each gives inputs from the first tick that never die.
pub struct Solver {
    pub(super) world: World,
    pub(super) options: Options,
    pub(super) damage: Damage,
    pub(super) parts: MovingParts,
    pub(super) grid: Arc<Grid>,
    pub(super) heuristic: Heuristic,
    pub(super) rng: Rng,
    pub(super) findings: Findings,
}

impl Solver {
    /// `world` has not been stepped.
    pub fn new(world: World, options: Options) -> Solver {
        let level = world.level();
        let grid = Arc::new(Grid::new(level, world.tuning(), &options.without));
        let goals = objects(level, &Kind::Goal);
        Solver {
            parts: MovingParts::new(level),
            heuristic: Heuristic::new(level, grid.clone(), &goals, &options.without),
            rng: Rng::with_seed(options.seed),
            findings: Findings { visited: vec![false; grid.len()], ..Findings::default() },
            damage: if options.every.is_some() { Damage::Banned } else { Damage::Allowed },
            world,
            options,
            grid,
        }
    }

    /// What its searches have seen so far.
    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Some way to the goal.
    pub fn find(&mut self, meter: &mut Meter) -> Option<Script> {
        self.unhurt_if_possible(meter, |task, search| first_way(&task, search))
    }

    /// `script` up to the goal, if it gets there by the rules.
    pub fn try_script(&mut self, script: &Script, meter: &mut Meter) -> Option<Script> {
        let (task, search) = self.task_and_search(meter);
        let last = script.input(script.ticks().saturating_sub(1));
        let overrun = std::iter::repeat_n(last, OVERRUN_TICKS as usize);
        let inputs: Vec<Input> = script.inputs().chain(overrun).collect();
        let mut leg = Leg::default();
        let fate = Branch::new(search.world, &task).repeat(&inputs, &task, &mut leg);
        search.findings.absorb(&leg, &Tree::new(), Tree::ROOT);
        search.meter.spend(leg.inputs.len() as u64);
        let played: Script = leg.inputs.into_iter().collect();
        let mut lengths = played.holds().map(|(ticks, _)| ticks).collect::<Vec<_>>();
        lengths.pop();
        let keeps_step = lengths.iter().all(|ticks| ticks.is_multiple_of(task.options.step()));
        (fate == Fate::Arrived && keeps_step).then_some(played)
    }

    /// The presses of `old`, moved by a few ticks so that they get to the goal again. It spends
    /// half of the budget at most.
    pub fn nudge(&mut self, old: &Replay, meter: &mut Meter) -> Option<Script> {
        let (task, mut search) = self.task_and_search(meter);
        let applies = old.finished() && task.options.every.is_none();
        let script = applies.then(|| nudge::nudge(old, &task, &mut search))??;
        // Playing it once more notes what it passes.
        self.try_script(&script, meter)
    }

    /// A way to the goal along the positions of `old`, whose inputs no longer get there.
    pub fn retrace(&mut self, old: &Replay, meter: &mut Meter) -> Option<Script> {
        let route = Route::recorded(old, &self.world);
        let lead: Vec<Input> = old.script().inputs().filter(|_| self.options.step() == 1).collect();
        self.unhurt_if_possible(meter, |task, search| {
            let task = Task { route: Some(&route), rejoins: true, ..task };
            explore(&Origin::new(search.world, &lead, 0, &task), &task, u64::MAX, search)
        })
    }

    /// Runs `find`. If a safe route cannot avoid damage, this and all later searches allow it.
    fn unhurt_if_possible(
        &mut self,
        meter: &mut Meter,
        find: impl Fn(Task, &mut Search) -> Option<Script>,
    ) -> Option<Script> {
        if self.damage == Damage::Banned {
            let (task, mut search) = self.task_and_search(meter);
            let found = find(Task { damage: Damage::Avoided, ..task }, &mut search);
            if found.is_some() || meter.is_spent() {
                return found;
            }
            self.damage = Damage::Allowed;
        }
        let (task, mut search) = self.task_and_search(meter);
        find(task, &mut search)
    }

    /// The task of reaching the goal, and what any search needs beside.
    pub(super) fn task_and_search<'a, 'm>(
        &'a mut self,
        meter: &'a mut Meter<'m>,
    ) -> (Task<'a>, Search<'a, 'm>) {
        let task = Task {
            options: &self.options,
            parts: &self.parts,
            heuristic: &self.heuristic,
            hands: Hands::of(&self.options),
            daring: false,
            flees: false,
            damage: self.damage,
            route: None,
            rejoins: false,
            triggers: &[],
            to_goal: true,
            far_enough: 0.0,
            shunned: &[],
        };
        (
            task,
            Search { world: &self.world, rng: &mut self.rng, meter, findings: &mut self.findings },
        )
    }
}

/// Some way that the task asks for, from the first tick.
pub(super) fn first_way(task: &Task, search: &mut Search) -> Option<Script> {
    match task.parts.is_timed {
        true => hurry::find(task, search),
        false => explore(&Origin::new(search.world, &[], 0, task), task, u64::MAX, search),
    }
}

/// The indices of the level's objects of one kind.
pub fn objects(level: &Level, kind: &Kind) -> Vec<usize> {
    (0..level.objects.len()).filter(|&index| level.objects[index].kind == *kind).collect()
}
