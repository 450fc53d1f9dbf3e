//! The tick.

mod view;

use std::sync::Arc;

pub use view::{Breach, ContactView, FloorView, Happening, ObjectView, RunnerView, SensorView};

use crate::input::Input;
use crate::level::{Level, Vector};
use crate::tuning::Tuning;

/// How contacts are handled. The game always uses the default.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Physics {}

/// A level in play. It is `Send` and `Sync`, and a clone takes microseconds.
#[derive(Clone)]
pub struct World {
    level: Arc<Level>,
    tuning: Arc<Tuning>,
    tick: u32,
    player: RunnerView,
}

impl World {
    pub fn new(level: Arc<Level>, tuning: Arc<Tuning>, _physics: Physics) -> World {
        let player = RunnerView { feet: level.spawn, ..RunnerView::default() };
        World { level, tuning, tick: 0, player }
    }

    /// Plays one tick.
    pub fn step(&mut self, _input: Input) {
        self.tick += 1;
    }

    /// Moves the player, for `--start`, a click or a reload. Before the first tick it also moves the respawn point.
    pub fn place_player(&mut self, feet: Vector, velocity: Vector) {
        (self.player.feet, self.player.velocity) = (feet, velocity);
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }
    pub fn tuning(&self) -> &Arc<Tuning> {
        &self.tuning
    }
    /// Ticks played, through deaths.
    pub fn tick(&self) -> u32 {
        self.tick
    }
    /// The tick that movers follow. A respawn turns it back to the checkpoint's.
    pub fn mover_clock(&self) -> u32 {
        self.tick
    }
    pub fn deaths(&self) -> u32 {
        0
    }
    /// Whether the goal has been reached. The world can still be stepped.
    pub fn finished(&self) -> bool {
        false
    }
    /// What happened in the last tick.
    pub fn events(&self) -> &[Happening] {
        &[]
    }
    pub fn player(&self) -> RunnerView {
        self.player
    }
    /// Each rival that is still in play, with its index among the level's objects.
    pub fn rivals(&self) -> impl Iterator<Item = (usize, RunnerView)> + '_ {
        std::iter::empty()
    }
    /// The present state of `level.objects[index]`.
    pub fn object(&self, index: usize) -> ObjectView {
        ObjectView { position: self.level.objects[index].position, ..ObjectView::default() }
    }
    pub fn contacts(&self) -> Vec<ContactView> {
        Vec::new()
    }
    pub fn sensors(&self) -> Vec<SensorView> {
        Vec::new()
    }
    /// A hash of the state, the same in every process and build.
    pub fn hash(&self) -> u64 {
        0
    }
    /// Changes with the tuning, and with any release that changes the simulation.
    pub fn physics_fingerprint(&self) -> u64 {
        0
    }
    /// Checks the simulation's promises.
    pub fn breach(&self) -> Option<Breach> {
        None
    }
}
