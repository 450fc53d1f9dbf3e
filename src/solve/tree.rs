//! The inputs of every branch that a search keeps, each stored once.

use std::ops::Range;

use crate::input::Input;
use crate::replay::Script;

/// A state, named by the inputs that lead to it.
pub(super) type Node = u32;

pub(super) struct Tree {
    /// For each node, its parent and its range of `inputs`. The root is its own parent.
    nodes: Vec<(Node, Range<u32>)>,
    inputs: Vec<Input>,
}

impl Tree {
    /// The world before its first tick.
    pub const ROOT: Node = 0;

    pub fn new() -> Tree {
        Tree { nodes: vec![(Tree::ROOT, 0..0)], inputs: Vec::new() }
    }

    pub fn add(&mut self, parent: Node, inputs: &[Input]) -> Node {
        let start = self.inputs.len() as u32;
        self.inputs.extend(inputs);
        self.nodes.push((parent, start..self.inputs.len() as u32));
        self.nodes.len() as Node - 1
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + size_of_val(&self.inputs[..])
    }

    /// `node`, its parent, and so on to the root.
    pub fn lineage(&self, node: Node) -> impl Iterator<Item = Node> + '_ {
        let parent = |&node: &Node| (node != Tree::ROOT).then(|| self.nodes[node as usize].0);
        std::iter::successors(Some(node), parent)
    }

    /// The inputs from the parent of `node` to it.
    pub fn inputs(&self, node: Node) -> &[Input] {
        let range = &self.nodes[node as usize].1;
        &self.inputs[range.start as usize..range.end as usize]
    }

    /// The inputs from the root to `node`, and then `more`.
    pub fn script(&self, node: Node, more: &[Input]) -> Script {
        let lineage: Vec<Node> = self.lineage(node).collect();
        let inputs = lineage.into_iter().rev().flat_map(|node| self.inputs(node));
        inputs.chain(more).copied().collect()
    }
}
