//! Watching a replay: a world that can be put at any of its ticks.

use std::sync::Arc;

use super::{Replay, Sample};
use crate::level::Level;
use crate::world::World;

/// Bounds the memory of a long replay. An hour's has a snapshot every 14 seconds.
const MAX_SNAPSHOTS: u32 = 256;
const SHORTEST_INTERVAL: u32 = 60;

/// The recorded inputs drive a real world, so that movers, props and events are all there. If the
/// physics or the map has changed, the player is held to the recorded positions.
pub struct Playback {
    replay: Replay,
    world: World,
    /// The world at each multiple of `interval`, as far as `scout` has come.
    snapshots: Vec<World>,
    interval: u32,
    scout: World,
    diverged_at: Option<u32>,
}

impl Playback {
    /// At the replay's start, on `level` as it is today.
    pub fn new(replay: Replay, level: Arc<Level>) -> Playback {
        let world = replay.world(level);
        Playback {
            interval: replay.ticks().div_ceil(MAX_SNAPSHOTS).max(SHORTEST_INTERVAL),
            snapshots: vec![world.clone()],
            scout: world.clone(),
            diverged_at: None,
            replay,
            world,
        }
    }

    /// What is being watched.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The world at the present tick.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The runner as it was recorded at the present tick.
    pub fn sample(&self) -> Sample {
        self.replay.track.at(self.world.tick(), self.world.level().frame)
    }

    /// The first tick at which the simulation left the recording, among those played or prepared.
    /// From there on, draw the runner from [`Playback::sample`].
    pub fn diverged_at(&self) -> Option<u32> {
        self.diverged_at
    }

    /// Whether the last tick has been played.
    pub fn at_end(&self) -> bool {
        self.world.tick() >= self.replay.ticks()
    }

    /// Plays one tick, unless it is at the end.
    pub fn step(&mut self) {
        self.seek(self.world.tick() + 1);
    }

    /// Goes to `tick`, or to the end. Within what is prepared, it plays one interval at most.
    pub fn seek(&mut self, tick: u32) {
        let tick = tick.min(self.replay.ticks());
        self.prepare(tick.saturating_sub(self.scout.tick()));
        let snapshot = &self.snapshots[(tick / self.interval) as usize];
        if !(snapshot.tick()..=tick).contains(&self.world.tick()) {
            self.world = snapshot.clone();
        }
        while self.world.tick() < tick {
            follow(&self.replay, &mut self.world);
        }
    }

    /// Looks `ticks` further ahead, so that a later seek is quick. Call it with a frame's spare time.
    pub fn prepare(&mut self, ticks: u32) {
        for _ in 0..ticks.min(self.replay.ticks() - self.scout.tick()) {
            if !follow(&self.replay, &mut self.scout) {
                self.diverged_at.get_or_insert(self.scout.tick());
            }
            if self.scout.tick().is_multiple_of(self.interval) {
                self.snapshots.push(self.scout.clone());
            }
        }
    }
}

/// Plays the next tick, and says whether it went as recorded.
fn follow(replay: &Replay, world: &mut World) -> bool {
    world.step(replay.script.input(world.tick()));
    let agrees = replay.track.agrees_with(world);
    if !agrees {
        let sample = replay.track.at(world.tick(), world.level().frame);
        world.place_player(sample.feet, sample.velocity);
    }
    agrees
}
