//! Which movers a peer has to step. As in Careen, they are those whose paths something is near.

use std::collections::BTreeMap;

use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy};

use crate::level::{Bounds, Kind, Level};

/// An area is watched with this much to spare, so that it serves for some ticks, in tiles.
const SPARE: f32 = 0.3;

pub struct NearMovers {
    /// The object of each mover, and where each can ever be.
    movers: Vec<usize>,
    reaches: Bvh,
    /// For each object and then the player, an area and the movers that reach it.
    watches: Vec<(Bounds, Vec<usize>)>,
    /// How many watch each mover that any does.
    pub watched: BTreeMap<usize, u32>,
}

impl NearMovers {
    pub fn new(level: &Level) -> NearMovers {
        let is_mover = |&index: &usize| matches!(level.objects[index].kind, Kind::Mover(_));
        let movers: Vec<usize> = (0..level.objects.len()).filter(is_mover).collect();
        let reaches = movers.iter().map(|&index| level.objects[index].reach().into()).enumerate();
        NearMovers {
            reaches: Bvh::from_iter(BvhBuildStrategy::Binned, reaches),
            movers,
            watches: vec![Default::default(); level.objects.len() + 1],
            watched: BTreeMap::new(),
        }
    }

    /// Whether anything but the player watches a mover that is watched.
    pub fn is_shared(&self, mover: usize) -> bool {
        self.watched[&mover] > 1 || !self.watches[self.watches.len() - 1].1.contains(&mover)
    }

    /// Notes all that an object, or with None the player, can touch in the coming tick.
    pub fn watch(&mut self, watcher: Option<usize>, reach: Bounds) {
        let slot = watcher.unwrap_or(self.watches.len() - 1);
        let (area, movers) = &mut self.watches[slot];
        if self.movers.is_empty() || area.contains(reach) {
            return;
        }
        *area = reach.grown(SPARE);
        for mover in movers.drain(..) {
            self.watched.entry(mover).and_modify(|watchers| *watchers -= 1);
        }
        let bounds = (*area).into();
        movers.extend(self.reaches.intersect_aabb(&bounds).map(|leaf| self.movers[leaf as usize]));
        movers.iter().for_each(|&mover| *self.watched.entry(mover).or_default() += 1);
        self.watched.retain(|_, watchers| *watchers > 0);
    }
}
