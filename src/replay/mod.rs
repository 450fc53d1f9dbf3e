//! Input scripts, and recording, storing and verifying runs.

mod assist;
mod changes;
mod find;
mod format;
mod playback;
mod record;
mod script;
mod source;
mod start;
mod track;
mod verify;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

pub use assist::Assist;
pub use find::FoundMap;
pub use format::ReplayError;
pub use playback::Playback;
pub use record::Recorder;
pub use script::{MAX_SCRIPT_TICKS, Script, ScriptError};
pub use source::MapSource;
pub use start::Start;
pub use track::{Sample, Track};
pub use verify::{Cause, Divergence, Mismatch};

use crate::files;
use crate::level::Level;
use crate::tuning::{TICKS_PER_SECOND, Tuning, TuningError};
use crate::world::World;

/// The longest replay: twelve hours.
pub const MAX_REPLAY_TICKS: u32 = 12 * 3600 * TICKS_PER_SECOND;

/// The ticks between stored state hashes. It is part of the file format.
const HASH_INTERVAL: u32 = 30;

/// A recorded run. Its inputs prove it, and its positions keep it watchable once the physics or
/// the map has changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// Where its map was.
    pub map: MapSource,
    /// The help that it had.
    pub assists: BTreeSet<Assist>,
    start: Start,
    /// The figures that differed from the defaults, as TOML.
    tuning: String,
    fingerprints: Fingerprints,
    script: Script,
    track: Track,
    /// The state's hash after each [`HASH_INTERVAL`] ticks.
    hashes: Vec<u64>,
    ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Fingerprints {
    level: u64,
    tuning: u64,
    physics: u64,
}

impl Fingerprints {
    fn of(world: &World) -> Fingerprints {
        Fingerprints {
            level: world.level().fingerprint(),
            tuning: world.tuning().fingerprint(),
            physics: world.physics_fingerprint(),
        }
    }
}

/// The state after the last tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Ending {
    finished: bool,
    deaths: u32,
    hash: u64,
}

impl Ending {
    fn of(world: &World) -> Ending {
        Ending { finished: world.finished(), deaths: world.deaths(), hash: world.hash() }
    }
}

impl Replay {
    /// Plays `script` to its end or to the goal. `world` is one that `start` made, not yet stepped.
    pub fn from_script(map: MapSource, start: Start, mut world: World, script: &Script) -> Replay {
        let mut recorder = Recorder::new(map, start, &world);
        for input in script.inputs().take(MAX_REPLAY_TICKS as usize) {
            world.step(input);
            recorder.record(input, &world);
            if world.finished() {
                break;
            }
        }
        recorder.finish(&world)
    }

    /// Reads a replay file.
    pub fn load(path: &Path) -> Result<Replay, ReplayError> {
        Replay::from_bytes(&files::read(path)?)
    }

    /// Writes it atomically, noting the way from `path` to the map so that the two can move together.
    /// It replaces only what [`Replay::check_replaceable`] allows.
    pub fn save(&self, path: &Path) -> std::io::Result<()> {
        Replay::check_replaceable(path).map_err(std::io::Error::other)?;
        let anchored = Replay { map: self.map.seen_from(path), ..self.clone() };
        files::write_atomically(path, &anchored.to_bytes())
    }

    /// How long it lasts.
    pub fn ticks(&self) -> u32 {
        self.script.ticks()
    }

    /// Its inputs.
    pub fn script(&self) -> &Script {
        &self.script
    }

    /// The runner at every tick: all that a ghost needs.
    pub fn track(&self) -> &Track {
        &self.track
    }

    /// Where and how fast it began.
    pub fn start(&self) -> Start {
        self.start
    }

    /// Whether the run reached the goal.
    pub fn finished(&self) -> bool {
        self.ending.finished
    }

    /// How often the runner died in it.
    pub fn deaths(&self) -> u32 {
        self.ending.deaths
    }

    /// The [`Level::fingerprint`] of the level that it was recorded on.
    pub fn level_fingerprint(&self) -> u64 {
        self.fingerprints.level
    }

    /// Whether `level` plays as the one that this was recorded on.
    pub fn is_for(&self, level: &Level) -> bool {
        self.fingerprints.level == level.fingerprint()
            || self.fingerprints.level == level.format_1_fingerprint()
    }

    /// Today's defaults, overridden as they were in the recording.
    pub fn tuning(&self) -> Result<Tuning, TuningError> {
        if self.tuning.is_empty() { Ok(Tuning::default()) } else { Tuning::from_toml(&self.tuning) }
    }

    /// Has its inputs played with other figures. Its fingerprints stay, so that [`Replay::verify`]
    /// blames the tuning if the run then differs.
    pub fn retune(&mut self, tuning: &Tuning) {
        self.tuning = tuning.to_toml();
    }

    /// The world that the run starts from. A stored tuning that can no longer be read gives way to
    /// the defaults, which [`Replay::verify`] then reports.
    pub fn world(&self, level: Arc<Level>) -> World {
        self.start.world(level, Arc::new(self.tuning().unwrap_or_default()))
    }
}
