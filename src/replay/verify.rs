//! Playing a replay again, to see whether it still happens as it was recorded.

use std::fmt;

use super::{Ending, Fingerprints, HASH_INTERVAL, Replay};
use crate::world::World;

/// Why a replay does not verify.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mismatch {
    /// What has changed.
    pub cause: Cause,
    /// None if the map is another one, but the run happens to go the same way on it.
    pub divergence: Option<Divergence>,
}

/// What has changed since the recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// The level's fingerprint differs.
    #[error("it was recorded on another map, or the map has changed since")]
    Map,
    /// The figures of movement differ.
    #[error("the tuning has changed since it was recorded")]
    Tuning,
    /// The simulation's version differs.
    #[error("it was recorded by a release with different physics")]
    Physics,
    /// Nothing that a replay records differs.
    #[error("the map, the tuning and the physics are the same, but its inputs give another run")]
    Unknown,
}

/// The first sign that a run has left its recording. Places are in users' coordinates.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Divergence {
    #[error(
        "it diverges at tick {tick}, where the runner is at {:.3},{:.3} but was recorded at {:.3},{:.3}",
        now[0], now[1], recorded[0], recorded[1]
    )]
    /// The runner is somewhere else.
    Position {
        /// The first at which it is.
        tick: u32,
        /// Its feet, in users' coordinates.
        now: [f64; 2],
        /// Where the replay has them.
        recorded: [f64; 2],
    },
    #[error(
        "it diverges by tick {tick}, where the runner is in place but the state's hash differs"
    )]
    /// The runner is in place, and something else is not.
    State {
        /// The first whose stored hash differs.
        tick: u32,
    },
}

impl Divergence {
    /// The tick at which it was seen.
    pub fn tick(self) -> u32 {
        let (Divergence::Position { tick, .. } | Divergence::State { tick }) = self;
        tick
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.cause)?;
        self.divergence.map_or(Ok(()), |divergence| write!(f, "; {divergence}"))
    }
}

impl std::error::Error for Mismatch {}

impl Replay {
    /// Plays the inputs in `world`, which is usually [`Replay::world`]. A change of tuning or
    /// physics that leaves every position and hash as it was is no mismatch.
    pub fn verify(&self, world: World) -> Result<(), Mismatch> {
        let (then, now) = (self.fingerprints, Fingerprints::of(&world));
        let cause = match now {
            _ if now.level != then.level && !self.is_for(world.level()) => Cause::Map,
            _ if now.tuning != then.tuning => Cause::Tuning,
            _ if now.physics != then.physics => Cause::Physics,
            _ => Cause::Unknown,
        };
        match self.first_divergence(world) {
            None if cause != Cause::Map => Ok(()),
            divergence => Err(Mismatch { cause, divergence }),
        }
    }

    fn first_divergence(&self, mut world: World) -> Option<Divergence> {
        for input in self.script.inputs() {
            world.step(input);
            let (tick, frame) = (world.tick(), world.level().frame);
            if !self.track.agrees_with(&world) {
                let now = frame.point_to_map(world.player().feet);
                let recorded = frame.point_to_map(self.track.at(tick, frame).feet);
                return Some(Divergence::Position { tick, now, recorded });
            }
            if tick.is_multiple_of(HASH_INTERVAL)
                && self.hashes.get((tick / HASH_INTERVAL - 1) as usize) != Some(&world.hash())
            {
                return Some(Divergence::State { tick });
            }
        }
        (Ending::of(&world) != self.ending).then_some(Divergence::State { tick: world.tick() })
    }
}
