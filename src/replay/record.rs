//! Recording a run as it is played.

use std::collections::BTreeSet;

use super::track::Packed;
use super::{
    Ending, Fingerprints, HASH_INTERVAL, MAX_REPLAY_TICKS, MapSource, Replay, Script, Start, Track,
};
use crate::input::Input;
use crate::world::World;

/// Call [`Recorder::record`] after each `World::step`. Going back to an earlier clone of the world
/// needs nothing more: the recording is cut back to match.
#[derive(Clone, Debug)]
pub struct Recorder {
    replay: Replay,
}

impl Recorder {
    /// `world` is one that `start` made, not yet stepped.
    pub fn new(map: MapSource, start: Start, world: &World) -> Recorder {
        let replay = Replay {
            map,
            assists: BTreeSet::new(),
            start,
            tuning: world.tuning().to_toml(),
            fingerprints: Fingerprints::of(world),
            script: Script::default(),
            track: Track { frame: world.level().frame, samples: vec![Packed::of(world)] },
            hashes: Vec::new(),
            ending: Ending::of(world),
        };
        Recorder { replay }
    }

    /// Notes the tick that `input` has just played. Ticks past [`MAX_REPLAY_TICKS`] are left out.
    pub fn record(&mut self, input: Input, world: &World) {
        let tick = world.tick();
        if tick > MAX_REPLAY_TICKS {
            return;
        }
        self.cut(tick.saturating_sub(1));
        let replay = &mut self.replay;
        replay.script.hold(1, input);
        replay.track.samples.push(Packed::of(world));
        if replay.ticks().is_multiple_of(HASH_INTERVAL) {
            replay.hashes.push(world.hash());
        }
        if tick == MAX_REPLAY_TICKS {
            replay.ending = Ending::of(world);
        }
    }

    /// Carries on a recording from its end.
    pub fn resume(replay: Replay) -> Recorder {
        Recorder { replay }
    }

    /// The run up to the present of `world`.
    pub fn finish(mut self, world: &World) -> Replay {
        if world.tick() < MAX_REPLAY_TICKS {
            self.cut(world.tick());
            self.replay.ending = Ending::of(world);
        }
        self.replay
    }

    fn cut(&mut self, ticks: u32) {
        self.replay.script.truncate(ticks);
        self.replay.track.samples.truncate(ticks as usize + 1);
        self.replay.hashes.truncate((ticks / HASH_INTERVAL) as usize);
    }
}
