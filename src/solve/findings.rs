//! What the searches of one level have seen, whether or not they found a way.

use std::collections::BTreeMap;

use super::trail::Trail;
use super::tree::{Node, Tree};
use crate::input::Input;
use crate::level::Vector;
use crate::replay::Script;
use crate::world::Breach;

/// What a [`Solver`](super::Solver) has seen, over all its searches.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// For each node of the grid, whether the runner has been there.
    pub(super) visited: Vec<bool>,
    /// Whether a branch has been dropped only for taking damage.
    pub(super) met_damage: bool,
    /// For each gem and checkpoint that was reached, by its index, inputs that reach it alive.
    pub triggers: BTreeMap<usize, Script>,
    /// The first breach of each kind, with the inputs that lead to it.
    pub breaches: Vec<(Breach, Script)>,
    /// The nearest that the runner came to the goal.
    pub closest: Option<Closest>,
    /// The furthest that it came by the heuristic's plan, and the ticks of search until then.
    pub(super) furthest: Option<(Closest, u64)>,
}

/// A place near the goal, and inputs that get there alive.
#[derive(Clone, Debug, PartialEq)]
pub struct Closest {
    /// Where the runner got to.
    pub feet: Vector,
    /// By the heuristic's measure.
    pub(super) effort: f32,
    /// From the first tick to there.
    pub script: Script,
}

/// The record of some ticks of one branch.
#[derive(Default)]
pub(super) struct Leg {
    pub inputs: Vec<Input>,
    /// The grid's nodes that the runner passed.
    pub nodes: Vec<u32>,
    /// Each with the number of inputs that led to it.
    pub sights: Vec<(Sight, usize)>,
}

/// Something on a branch that is worth knowing, whatever becomes of the branch.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sight {
    /// A gem or a checkpoint.
    Trigger(usize),
    Breach(Breach),
    /// Damage that lost the branch, though the runner lived.
    Damage,
}

impl Findings {
    /// Takes note of a leg that began at `origin`.
    pub(super) fn absorb(&mut self, leg: &Leg, tree: &Tree, origin: Node) {
        leg.nodes.iter().for_each(|&node| self.visited[node as usize] = true);
        for &(sight, ticks) in &leg.sights {
            let script = || tree.script(origin, &leg.inputs[..ticks]);
            match sight {
                Sight::Trigger(object) => drop(self.triggers.entry(object).or_insert_with(script)),
                Sight::Breach(breach) if self.breaches.iter().all(|seen| seen.0 != breach) => {
                    self.breaches.push((breach, script()));
                }
                Sight::Breach(_) => {}
                Sight::Damage => self.met_damage = true,
            }
        }
    }

    pub(super) fn advance(&mut self, trail: &Trail, ticks: u64, script: impl FnOnce() -> Script) {
        /// Tiles of effort. Creeping along a wall is no headway.
        const HEADWAY: f32 = 2.0;
        let effort = trail.estimate.planned;
        if self.furthest.as_ref().is_none_or(|(furthest, _)| effort < furthest.effort - HEADWAY) {
            self.furthest = Some((Closest { feet: trail.feet, effort, script: script() }, ticks));
        }
    }

    pub(super) fn approach(&mut self, trail: &Trail, script: impl FnOnce() -> Script) {
        let effort = trail.estimate.direct;
        if self.closest.as_ref().is_none_or(|closest| effort < closest.effort) {
            self.closest = Some(Closest { feet: trail.feet, effort, script: script() });
        }
    }
}
