//! Where a search begins: at the first tick, or part of the way through a run.

use super::branch::{Branch, Fate};
use super::findings::Leg;
use super::task::Task;
use super::tree::{Node, Tree};
use crate::input::Input;
use crate::world::World;

#[derive(Clone)]
pub(super) struct Origin<'a> {
    /// Before its first tick.
    pub world: &'a World,
    /// The inputs that every answer starts with, the branch that they lead to, and its fate.
    pub opening: Vec<Input>,
    pub branch: Branch,
    pub fate: Fate,
    /// The ticks that were played to make it, which its search pays for.
    pub cost: u64,
    /// Known inputs that go on from there.
    pub lead: &'a [Input],
}

impl<'a> Origin<'a> {
    /// The first `fixed` of `inputs` are the opening, and the rest the lead. If the task has a
    /// route, the opening must keep time with it.
    pub fn new(world: &'a World, inputs: &'a [Input], fixed: usize, task: &Task) -> Origin<'a> {
        let (opening, lead) = inputs.split_at(fixed.min(inputs.len()));
        let (mut branch, mut leg) = (Branch::new(world, task), Leg::default());
        let fate = branch.repeat(opening, &Task { route: None, shunned: &[], ..*task }, &mut leg);
        branch.trail.bearing.mark = task.route.map_or(0, |route| route.mark_at(fixed as u32));
        branch.survey(task);
        Origin { world, cost: leg.inputs.len() as u64, opening: leg.inputs, branch, fate, lead }
    }

    /// A tree that holds the opening, and the node at its end.
    pub fn tree(&self) -> (Tree, Node) {
        let mut tree = Tree::new();
        let node = tree.add(Tree::ROOT, &self.opening);
        (tree, node)
    }
}
