//! The past of a run, for rewinding.

use std::collections::BTreeMap;

use crate::input::Input;
use crate::world::World;

/// Ticks between snapshots. The ticks in between are played again from the inputs.
const INTERVAL: u32 = 20;
/// Past this many, older snapshots are thinned out, so a long run costs no more memory.
const MOST_SNAPSHOTS: usize = 96;
/// A level with many bodies keeps fewer: this many copies of a collider in all, or the least number.
const MOST_COLLIDERS: usize = 50_000;
const LEAST_SNAPSHOTS: usize = 8;

#[derive(Clone)]
pub struct History {
    first: World,
    inputs: Vec<Input>,
    snapshots: BTreeMap<u32, World>,
    most: usize,
}

impl History {
    pub fn new(first: &World) -> History {
        let most =
            (MOST_COLLIDERS / first.counts().colliders).clamp(LEAST_SNAPSHOTS, MOST_SNAPSHOTS);
        History { first: first.clone(), inputs: Vec::new(), snapshots: BTreeMap::new(), most }
    }

    /// Notes the tick that `input` has just played.
    pub fn push(&mut self, input: Input, world: &World) {
        self.inputs.push(input);
        self.keep(world);
    }

    /// The world as it was `ticks` ago, or at the beginning. What came after is forgotten.
    pub fn go_back(&mut self, ticks: usize) -> World {
        self.inputs.truncate(self.inputs.len().saturating_sub(ticks));
        let target = self.first.tick() + self.inputs.len() as u32;
        self.snapshots.split_off(&(target + 1));
        let mut world = self.snapshots.values().next_back().unwrap_or(&self.first).clone();
        while world.tick() < target {
            world.step(self.inputs[(world.tick() - self.first.tick()) as usize]);
            self.keep(&world);
        }
        world
    }

    /// Past the limit, it drops the snapshot that leaves the least gap for its age. So the gaps grow
    /// with age, and to play one again takes about as long as the rewind has run to reach it.
    fn keep(&mut self, world: &World) {
        if !world.tick().is_multiple_of(INTERVAL) {
            return;
        }
        self.snapshots.insert(world.tick(), world.clone());
        if self.snapshots.len() > self.most {
            let kept = self.snapshots.keys().copied();
            let ticks: Vec<u32> = [self.first.tick()].into_iter().chain(kept).collect();
            let loss = |&[before, _, after]: &[u32; 3]| {
                (after - before) as f32 / (world.tick() - after + INTERVAL) as f32
            };
            let least = ticks.array_windows().min_by(|a, b| loss(a).total_cmp(&loss(b)));
            least.and_then(|&[_, tick, _]| self.snapshots.remove(&tick));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Button;
    use crate::level::Kind;
    use crate::map::Sketch;

    #[test]
    fn rewinding_among_many_gems_plays_few_ticks_again() {
        let floor = Sketch::new().block([-9.0, -2.0, 2000.0, 0.0]);
        let sketch = (0..10_000).fold(floor, |sketch, gem| {
            let x = gem as f32 / 5.0;
            sketch.object(Kind::Gem, [x, 9.0, x + 0.1, 9.1])
        });
        let mut world = World::new(sketch.build().into(), Default::default(), Default::default());
        let (mut history, right) = (History::new(&world), Input::NONE.with(Button::Right));
        let hashes = Vec::from_fn(7200, |_| {
            world.step(right);
            history.push(right, &world);
            world.hash()
        });
        for target in (1..3600).rev().map(|half| 2 * half) {
            let kept = history.snapshots.range(..=target).next_back().map_or(0, |kept| *kept.0);
            assert!(target - kept < 600, "from {kept} to {target}");
            assert_eq!(history.go_back(2).hash(), hashes[target as usize - 1]);
        }
    }
}
