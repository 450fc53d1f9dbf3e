//! The tick: the one step function that the game, replays, the solver, tests and benchmarks call.
//!
//! A [`World`] is an immutable `Stage`, shared between clones, and a `Simulation` that changes.

mod actor;
mod bodies;
mod body_view;
mod casts;
mod chain;
mod checkpoint;
mod contacts;
mod engine;
mod hooks;
mod inspect;
mod joints;
mod loops;
mod machine_views;
mod prop;
mod settings;
mod simulation;
mod spawning;
mod stage;
mod triggers;
mod view;
mod water;

use std::sync::Arc;

pub use body_view::{Body, BodyView};
pub use casts::{CastShape, Hit};
pub use contacts::{BodyContact, ContactFate};
pub(crate) use engine::savings;
pub use settings::{Phase, Physics, TerrainForm};
pub use spawning::SpawnError;
#[doc(hidden)]
pub use stage::{Drive, PLANK_THICKNESS, Placement, Schedule, terrain_colliders};
pub use view::{
    Breach, ContactView, Counts, FloorView, Happening, JointView, ObjectView, RunnerView,
    SensorView, Unsound,
};

use crate::input::Input;
use crate::level::{Level, LevelError, Vector};
use crate::tuning::{Tuning, TuningError};
use checkpoint::Checkpoints;
use simulation::Simulation;
use stage::Stage;
use triggers::Progress;

/// Why a world cannot be made.
#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    /// From [`Level::validate`].
    #[error(transparent)]
    Level(#[from] LevelError),
    /// From [`Tuning::validate`].
    #[error(transparent)]
    Tuning(#[from] TuningError),
}

/// A level in play. It is `Send` and `Sync`, and a clone takes microseconds.
#[derive(Clone)]
pub struct World {
    stage: Arc<Stage>,
    simulation: Simulation,
    checkpoints: Checkpoints,
    progress: Progress,
    events: Vec<Happening>,
}

impl World {
    /// [`World::new`], for a level or a tuning that was made in code and may be wrong.
    pub fn try_new(
        level: Arc<Level>,
        tuning: Arc<Tuning>,
        physics: Physics,
    ) -> Result<World, SetupError> {
        level.validate()?;
        tuning.validate()?;
        Ok(World::new(level, tuning, physics))
    }

    /// The level before its first tick, with the runner at the spawn. A level or a tuning that does
    /// not pass its `validate` may panic here, or play wrongly.
    pub fn new(level: Arc<Level>, tuning: Arc<Tuning>, physics: Physics) -> World {
        let stage = Arc::new(Stage::new(level, tuning, physics));
        World {
            simulation: Simulation::new(&stage),
            checkpoints: Checkpoints::starting_at(stage.level.spawn),
            progress: Progress::new(&stage.level),
            events: Vec::new(),
            stage,
        }
    }

    /// Plays one tick.
    pub fn step(&mut self, input: Input) {
        self.step_observed(input, &mut |_| {});
    }

    /// [`World::step`], calling `after` at the end of each phase so that a benchmark can time it.
    pub fn step_observed(&mut self, input: Input, after: &mut dyn FnMut(Phase)) {
        let World { stage, simulation, events, progress, .. } = self;
        events.clear();

        simulation.drive_movers(stage, input);
        after(Phase::Movers);

        simulation.before_step(stage, input);
        after(Phase::Control);

        simulation.run_physics(stage);
        after(Phase::Physics);

        simulation.after_step(stage, events);
        after(Phase::Senses);

        simulation.tend_props(stage, events);
        simulation.tend_joints(stage, events);
        simulation.tend_breakables(stage, events);
        simulation.weigh_switches(stage, progress.gems, events);
        self.fire_triggers();
        self.return_when_due(input);
        self.progress.tick = self.progress.tick.saturating_add(1);
        after(Phase::Triggers);
    }

    /// Moves the player, for `--start`, a click or a reload. Before the first tick it also moves
    /// the place that a death returns to.
    pub fn place_player(&mut self, feet: Vector, velocity: Vector) {
        if self.progress.tick == 0 {
            self.checkpoints = Checkpoints::starting_at(feet);
        }
        self.simulation.place_player(&self.stage, feet, velocity);
    }
}
