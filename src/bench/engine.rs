//! What an engine has to offer in order to be measured.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Scene;
use crate::level::Vector;
use crate::tuning::Tuning;
use crate::world::Physics;

/// A physics engine with a way to move runners.
#[derive(Clone, Debug)]
pub struct Engine {
    /// Its name in reports.
    pub name: &'static str,
    /// What it is built on, such as `Box2D 3.2.0`.
    pub version: String,
    /// Builds a scene, ready for its first tick.
    pub start: fn(&Scene, &Setup) -> Box<dyn Contender>,
}

/// The figures that every engine is to follow, as far as it can.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// Gravity, run speed and friction.
    pub tuning: Arc<Tuning>,
    /// The form of the terrain, the substeps and the stiffness.
    pub physics: Physics,
}

/// An engine playing a scene. One unit is a tile, y points up, and a tick is 1/60 s.
///
/// A trial that needs what a contender does not offer is left blank for it.
pub trait Contender {
    /// Work for the coming tick that is the benchmark's and not the engine's. It is not timed.
    fn prepare(&mut self) {}

    /// Plays one tick. The same scene must play the same way each time.
    fn step(&mut self);

    /// The player, with its feet as its position. None while it is dead.
    fn player(&self) -> Option<BodyState>;

    /// The body of one of the level's objects: a mover, a prop or a living rival.
    fn object(&self, _index: usize) -> Option<BodyState> {
        None
    }

    /// What pressed the player against its floor in the last tick, in body weights.
    fn load(&self) -> Option<f32> {
        None
    }

    /// The last tick by the engine's own profiler.
    fn stages(&self) -> Option<StepSplit> {
        None
    }

    /// [`Contender::prepare`] and [`Contender::step`], for this many ticks.
    fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.prepare();
            self.step();
        }
    }
}

/// A body at the end of a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BodyState {
    /// Tiles.
    pub position: Vector,
    /// Radians, counter-clockwise.
    pub angle: f32,
    /// Tiles a second.
    pub velocity: Vector,
    /// The engine has put it to sleep.
    pub asleep: bool,
}

/// Microseconds of a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StepSplit {
    /// Finding pairs, and keeping the tree.
    pub broad_phase_us: f64,
    /// Manifolds and sensors.
    pub narrow_phase_us: f64,
    /// Constraints and integration.
    pub solver_us: f64,
}

impl StepSplit {
    /// Rapier's timers run only with the `stages` feature, since they slow every tick.
    pub(super) fn of_rapier(counters: &rapier2d::counters::Counters) -> Option<StepSplit> {
        let (detection, stages) = (&counters.cd, &counters.stages);
        let broad_ms =
            detection.broad_phase_time.time_ms() + detection.final_broad_phase_time.time_ms();
        cfg!(feature = "stages").then_some(StepSplit {
            broad_phase_us: broad_ms * 1e3,
            narrow_phase_us: detection.narrow_phase_time.time_ms() * 1e3,
            solver_us: stages.solver_time.time_ms() * 1e3,
        })
    }
}
