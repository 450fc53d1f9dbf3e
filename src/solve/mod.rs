//! Searching for a way through a level, over clones of the real [`World`].
//!
//! `explore` finds a first way and `beam` shortens it. Both are steered by a `guide`, and play by
//! the rules in `walker`. `docs/solver.md` describes the method.

mod archive;
mod beam;
mod budget;
mod explore;
mod field;
mod findings;
mod gems;
mod grid;
mod guide;
mod image;
mod lanes;
mod nudge;
mod origin;
mod policy;
mod review;
mod route;
mod scene;
mod shorten;
mod slack;
mod snapshots;
mod tree;
mod walker;
mod without;

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

pub use budget::{Budget, Meter, Progress};
pub use findings::{Closest, Findings};
pub use review::{Naive, Review};
pub use slack::{Press, Slack};
pub use without::{UnknownWord, Without};

use crate::input::Input;
use crate::level::{Kind, Level};
use crate::replay::{MapSource, Replay, Script, Start};
use crate::tuning::Tuning;
use crate::world::World;
use explore::explore;
use grid::Grid;
use guide::Guide;
use origin::Origin;
use route::Route;
use scene::Scene;
use tree::Tree;
use walker::{Damage, Fate, Leg, Task, Walker};

/// Old inputs that end just short of the goal are given this many more ticks of their last.
const OVERRUN_TICKS: u32 = 30;

/// The rules that every search of a [`Solver`] keeps to.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub seed: u64,
    pub without: Without,
    /// Change the input only on multiples of this many ticks, prefer few presses, and take no
    /// damage if that can be helped: a safe route.
    pub every: Option<NonZeroU32>,
}

impl Options {
    /// The input may change on multiples of this many ticks.
    fn step(&self) -> u32 {
        self.every.map_or(1, NonZeroU32::get)
    }

    /// The ticks that a press must save to be worth making.
    fn press_cost(&self) -> f32 {
        if self.every.is_some() { 15.0 } else { 0.3 }
    }

    /// What shortening lowers.
    fn cost(&self, script: &Script) -> f32 {
        let inputs = || script.holds().map(|(_, input)| input);
        let before = std::iter::once(Input::NONE).chain(inputs());
        let presses =
            inputs().zip(before).map(|(now, before)| now.pressed_since(before).0.count_ones());
        script.ticks() as f32 + self.press_cost() * presses.sum::<u32>() as f32
    }
}

/// The searches of one level. Each gives inputs from the first tick that never die.
pub struct Solver {
    world: World,
    options: Options,
    damage: Damage,
    scene: Scene,
    grid: Arc<Grid>,
    guide: Guide,
    rng: Rng,
    findings: Findings,
}

/// What every search of a level draws on and adds to.
struct Search<'a, 'm> {
    /// Before its first tick.
    world: &'a World,
    rng: &'a mut Rng,
    meter: &'a mut Meter<'m>,
    findings: &'a mut Findings,
}

impl Solver {
    /// `world` has not been stepped.
    pub fn new(world: World, options: Options) -> Solver {
        let level = world.level();
        let grid = Arc::new(Grid::new(level, world.tuning(), &options.without));
        let goals = objects(level, &Kind::Goal);
        Solver {
            scene: Scene::new(level),
            guide: Guide::new(level, grid.clone(), &goals, &options.without),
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
        self.unhurt_if_possible(meter, |task, search| {
            explore(&Origin::new(search.world, &[], 0, &task), &task, u64::MAX, search)
        })
    }

    /// `script` up to the goal, if it gets there by the rules.
    pub fn try_script(&mut self, script: &Script, meter: &mut Meter) -> Option<Script> {
        let (task, search) = self.parts(meter);
        let last = script.input(script.ticks().saturating_sub(1));
        let overrun = std::iter::repeat_n(last, OVERRUN_TICKS as usize);
        let inputs: Vec<Input> = script.inputs().chain(overrun).collect();
        let mut leg = Leg::default();
        let fate = Walker::new(search.world, &task).repeat(&inputs, &task, &mut leg);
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
        let (task, mut search) = self.parts(meter);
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
            let (task, mut search) = self.parts(meter);
            let found = find(Task { damage: Damage::Avoided, ..task }, &mut search);
            if found.is_some() || meter.is_spent() {
                return found;
            }
            self.damage = Damage::Allowed;
        }
        let (task, mut search) = self.parts(meter);
        find(task, &mut search)
    }

    /// The task of reaching the goal, and what any search needs beside.
    fn parts<'a, 'm>(&'a mut self, meter: &'a mut Meter<'m>) -> (Task<'a>, Search<'a, 'm>) {
        let task = Task {
            options: &self.options,
            scene: &self.scene,
            guide: &self.guide,
            daring: false,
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

/// The indices of the level's objects of one kind.
pub fn objects(level: &Level, kind: &Kind) -> Vec<usize> {
    (0..level.objects.len()).filter(|&index| level.objects[index].kind == *kind).collect()
}

/// Finds and shortens a way through `level` in about `seconds`, and records it from a fresh world.
/// If `watch` returns false it stops, with the best so far.
pub fn ghost(
    level: Arc<Level>,
    tuning: Arc<Tuning>,
    map: MapSource,
    seconds: u64,
    watch: impl FnMut(Progress) -> bool,
) -> Option<Replay> {
    if objects(&level, &Kind::Goal).is_empty() {
        return None;
    }
    let world = || Start::default().world(level.clone(), tuning.clone());
    let mut meter = Meter::watched(Budget::Time(Duration::from_secs(seconds)), watch);
    let mut solver = Solver::new(world(), Options::default());
    let found = solver.find(&mut meter)?;
    let script = solver.shorten(found, None, &mut meter);
    Some(Replay::from_script(map, Start::default(), world(), &script)).filter(Replay::finished)
}
