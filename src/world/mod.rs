//! The tick: the one step function that the game, replays, the solver, tests and benchmarks call.
//!
//! A [`World`] is an immutable `Stage`, shared between clones, and a `Simulation` that changes.

mod actor;
mod bodies;
mod chain;
mod checkpoint;
mod engine;
mod hooks;
mod inspect;
mod joints;
mod loops;
mod machine_views;
mod prop;
mod settings;
mod simulation;
mod stage;
mod triggers;
mod view;
mod water;

use std::sync::Arc;

pub use settings::{Phase, Physics, TerrainForm};
pub use stage::{Drive, PLANK_THICKNESS, Placement, Schedule};
pub use view::{
    Breach, ContactView, Counts, FloorView, Happening, JointView, ObjectView, RunnerView,
    SensorView, Unsound,
};

use crate::input::Input;
use crate::level::{Level, Vector};
use crate::tuning::Tuning;
use checkpoint::Checkpoints;
use simulation::Simulation;
use stage::Stage;
use triggers::Progress;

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
    /// The level before its first tick, with the runner at the spawn.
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
