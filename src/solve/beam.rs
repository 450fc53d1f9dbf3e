//! Shortening a route: a beam of runners races it from the start, a few ticks at a time.
//!
//! The route's own runner stays in the beam, so a pass never ends worse than it began, and the others
//! can copy its inputs through a hard place.

use fastrand::Rng;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::Search;
use super::origin::Origin;
use super::policy::{self, Mood};
use super::scene::Key;
use super::tree::Node;
use super::walker::{Fate, Leg, Task, Trail, Walker};
use crate::input::{Button, Input};
use crate::replay::Script;
use crate::tuning::TICK;
use crate::world::RunnerView;

/// Ticks from one choice of survivors to the next.
const LAYER_TICKS: u32 = 7;
/// Branches from each survivor.
pub(super) const BRANCHES: usize = 4;

/// One way of choosing survivors. No single measure of promise is right everywhere, so several
/// share the beam.
struct Lane {
    /// Whether headway is along the route, or else by the guide, which sees short cuts.
    by_route: bool,
    /// Seconds of the present speed that count as headway already made.
    foresight: f32,
    /// It takes one runner from each square of this many tiles.
    spread: f32,
    /// Runners on a floor are safe: they can wait for a mover, or try a jump again.
    grounded: bool,
}

const LANES: [Lane; 6] = [
    Lane { by_route: true, foresight: 0.3, spread: 0.5, grounded: false },
    Lane { by_route: false, foresight: 0.3, spread: 0.5, grounded: false },
    Lane { by_route: true, foresight: 0.0, spread: 2.0, grounded: true },
    Lane { by_route: false, foresight: 1.0, spread: 1.5, grounded: false },
    Lane { by_route: true, foresight: 1.0, spread: 1.5, grounded: false },
    Lane { by_route: false, foresight: 0.3, spread: 1.5, grounded: true },
];

struct Branch {
    /// Where its leg began.
    parent: Node,
    leg: Leg,
    walker: Walker,
    fate: Fate,
    player: RunnerView,
}

/// Races the origin's lead, which arrives, with `width` runners. Gives the best way that it finds,
/// unless the meter runs out.
pub(super) fn race(
    origin: &Origin,
    task: &Task,
    width: usize,
    search: &mut Search,
) -> Option<Script> {
    let Search { rng, meter, findings, .. } = search;
    let layer = task.options.step() * (LAYER_TICKS / task.options.step()).max(1);
    let (mut tree, first) = origin.tree();
    let mut pacer = (first, origin.walker.clone());
    let (mut beam, mut dropped) = (Vec::new(), Vec::new());
    for inputs in origin.lead.chunks(layer as usize) {
        beam.push(pacer.clone());
        let parents: Vec<_> = beam.drain(..).map(|parent| (parent, rng.u64(..))).collect();
        let grow = |((node, walker), seed)| branch_out(node, walker, layer, task, seed);
        let (mut branches, ()): (Vec<Branch>, ()) = rayon::join(
            || parents.into_par_iter().with_max_len(2).flat_map_iter(grow).collect(),
            || dropped.clear(),
        );
        meter.spend(branches.iter().map(|branch| branch.leg.inputs.len() as u64).sum());
        branches.iter().for_each(|branch| findings.absorb(&branch.leg, &tree, branch.parent));

        let arrivals = branches.iter().filter(|branch| branch.fate == Fate::Arrived);
        let scripts = arrivals.map(|branch| tree.script(branch.parent, &branch.leg.inputs));
        if let Some(script) = scripts.min_by_key(|script| task.options.cost(script).to_bits()) {
            return Some(script);
        }
        if meter.is_spent() {
            return None;
        }
        branches.retain(|branch| branch.fate == Fate::Alive);
        let chosen = survivors(&branches, width, task);
        for (branch, chosen) in branches.into_iter().zip(chosen) {
            match chosen {
                true => beam.push((tree.add(branch.parent, &branch.leg.inputs), branch.walker)),
                false => dropped.push(branch.walker),
            }
        }
        pacer.1.repeat(inputs, task, &mut Leg::default());
        meter.spend(inputs.len() as u64);
        pacer.0 = tree.add(pacer.0, inputs);
    }
    None
}

/// Plays `ticks` on from `walker` in a few ways: as it is, as the route did, and at random.
fn branch_out(parent: Node, walker: Walker, ticks: u32, task: &Task, seed: u64) -> Vec<Branch> {
    let mut rng = Rng::with_seed(seed);
    let held = walker.trail.input;
    let mut plans: Vec<Vec<Input>> = vec![vec![held; ticks as usize]];
    if let Some((route, from)) = task.route.zip(walker.likest_tick(task)) {
        let lead = task.options.step() as usize / 2;
        plans.push((from + lead..).take(ticks as usize).map(|tick| route.input(tick)).collect());
        plans.dedup();
    }
    for _ in 0..3 * BRANCHES {
        let input = policy::choose(&walker, Mood { direction: 0.0, bold: true }, task, &mut rng);
        if plans.len() < BRANCHES && plans.iter().all(|plan| plan.last() != Some(&input)) {
            let at_once = task.options.every.is_some() || rng.bool();
            let change = if at_once { 0 } else { rng.u32(..ticks) };
            plans.push((0..ticks).map(|tick| if tick < change { held } else { input }).collect());
        }
    }
    let walkers = std::iter::repeat_n(walker, plans.len());
    let play = |(plan, mut walker): (Vec<Input>, Walker)| {
        let mut leg = Leg::default();
        let fate = walker.walk(ticks, |tick| plan[tick as usize], task, &mut leg);
        Branch { parent, leg, fate, player: walker.world.player(), walker }
    };
    plans.into_iter().zip(walkers).map(play).collect()
}

/// For each branch, whether it stays in the beam. The lanes pick in turn.
fn survivors(branches: &[Branch], width: usize, task: &Task) -> Vec<bool> {
    let mut queues = LANES.each_ref().map(|lane| {
        let eligible =
            branches.iter().enumerate().filter(|(_, b)| !lane.grounded || b.player.floor.is_some());
        let mut ranked: Vec<_> = eligible.map(|(index, b)| (lane.score(b, task), index)).collect();
        ranked.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        (ranked.into_iter().map(|(_, index)| index), FxHashSet::default())
    });
    let (mut chosen, mut twins) = (vec![false; branches.len()], FxHashSet::default());
    loop {
        let before = twins.len();
        for (lane, (queue, taken)) in LANES.iter().zip(&mut queues) {
            let is_new = |&index: &usize| {
                let branch = &branches[index];
                taken.insert(lane.square(branch)) && twins.insert(likeness(branch, 0.1))
            };
            if let Some(index) = queue.find(is_new) {
                chosen[index] = true;
            }
            if twins.len() == width {
                return chosen;
            }
        }
        if twins.len() == before {
            return chosen;
        }
    }
}

impl Lane {
    /// Tiles behind an imagined leader: less is better.
    fn score(&self, Branch { walker, player, .. }: &Branch, task: &Task) -> f32 {
        let Trail { bearing, estimate, velocity, presses, .. } = walker.trail;
        let (rest, heading) = match self.by_route {
            true => (bearing.rest, bearing.heading),
            false => (estimate.planned, estimate.heading),
        };
        // Speed that is already on the way counts in full, and any other for what a ramp or a slope
        // could make of it.
        let onward = velocity.x * (2.0 * heading.x).clamp(-1.0, 1.0);
        let speed = onward
            + 0.7 * walker.trail.spare_speed(task) * heading.x.abs()
            + 0.15 * velocity.y * heading.y;
        let run_speed = walker.world.tuning().run_speed;
        let fuss = presses as f32 * task.options.press_cost() * run_speed * TICK;
        rest - self.foresight * speed + fuss - 0.03 * player.health
    }

    fn square(&self, branch: &Branch) -> u64 {
        match self.grounded {
            true => Key::default().vector(branch.player.feet, self.spread).finish(),
            false => likeness(branch, self.spread),
        }
    }
}

/// The same for two runners within about `tiles` of each other that can do the same things.
fn likeness(Branch { walker, player, .. }: &Branch, tiles: f32) -> u64 {
    Key::default()
        .vector(player.feet, tiles)
        .vector(player.velocity, 6.0 * tiles)
        .figure(walker.trail.estimate.hauling, 2.0 * tiles)
        .number(player.air_jumps_left)
        .number(player.can_dodge)
        .number(player.crouched)
        .number(walker.trail.input.holds(Button::Jump))
        .index(player.carrying)
        .finish()
}
