//! The past of a run, for rewinding.

use std::collections::BTreeMap;

use crate::input::Input;
use crate::world::World;

/// Ticks between snapshots. The ticks in between are played again from the inputs.
const INTERVAL: u32 = 20;
/// Past this many, older snapshots are thinned out, so a long run costs no more memory.
const MOST_SNAPSHOTS: usize = 96;
/// A level with many objects keeps fewer: this many copies of an object in all.
const MOST_OBJECTS: usize = 50_000;

#[derive(Clone)]
pub struct History {
    first: World,
    inputs: Vec<Input>,
    snapshots: BTreeMap<u32, World>,
}

impl History {
    pub fn new(first: &World) -> History {
        History { first: first.clone(), inputs: Vec::new(), snapshots: BTreeMap::new() }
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

    fn keep(&mut self, world: &World) {
        if world.tick().is_multiple_of(INTERVAL) {
            self.snapshots.insert(world.tick(), world.clone());
        }
        let most = (MOST_OBJECTS / (world.level().objects.len() + 1)).clamp(4, MOST_SNAPSHOTS);
        if self.snapshots.len() > most {
            let mut numbers = 0..;
            self.snapshots
                .retain(|_, _| numbers.next().is_some_and(|n| n % 2 == 1 || n > most / 2));
        }
    }
}
