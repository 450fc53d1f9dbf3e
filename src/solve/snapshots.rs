//! A bounded store of worlds. Any other state is had by playing on from its nearest ancestor here.

use rustc_hash::FxHashMap;

use super::tree::{Node, Tree};
use crate::level::Level;
use crate::world::World;

/// The memory for the worlds that a search holds.
const BYTES: usize = 300 << 20;

/// How many worlds of `level` fit in that memory. The sizes are generous guesses.
pub(super) fn capacity(level: &Level) -> usize {
    let world = 32_000 + 4_000 * level.objects.len() + 1_000 * level.terrain.len();
    (BYTES / world).max(2)
}

pub(super) struct Snapshots {
    /// Each world, with the time of its last use.
    worlds: FxHashMap<Node, (Box<World>, u64)>,
    capacity: usize,
    clock: u64,
}

impl Snapshots {
    pub fn new(root: &World) -> Snapshots {
        let worlds = FxHashMap::from_iter([(Tree::ROOT, (Box::new(root.clone()), 0))]);
        Snapshots { worlds, capacity: capacity(root.level()), clock: 0 }
    }

    pub fn get(&self, node: Node) -> &World {
        &self.worlds[&node].0
    }

    /// The nearest stored ancestor of `node`, and the nodes from there down to `node`.
    pub fn way_to(&mut self, node: Node, tree: &Tree) -> (Node, Vec<Node>) {
        let mut way = Vec::new();
        self.clock += 1;
        for node in tree.lineage(node) {
            if let Some((_, used)) = self.worlds.get_mut(&node) {
                *used = self.clock;
                way.reverse();
                return (node, way);
            }
            way.push(node);
        }
        unreachable!("the root is always stored")
    }

    pub fn insert(&mut self, node: Node, world: Box<World>) {
        self.clock += 1;
        self.worlds.insert(node, (world, self.clock));
    }

    /// Once it is full, takes out the quarter that has gone unused the longest.
    pub fn evict(&mut self) -> Vec<World> {
        if self.worlds.len() <= self.capacity {
            return Vec::new();
        }
        let mut times: Vec<u64> = self.worlds.values().map(|&(_, used)| used).collect();
        let excess = times.len() - self.capacity * 3 / 4;
        let (_, &mut cut, _) = times.select_nth_unstable(excess);
        let old = self.worlds.extract_if(|&node, (_, used)| *used < cut && node != Tree::ROOT);
        old.map(|(_, (world, _))| *world).collect()
    }
}
