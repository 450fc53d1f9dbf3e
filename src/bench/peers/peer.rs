//! Joins one engine's calls to the director, which makes it a contender.

use super::blueprint::Blueprint;
use super::director::{Director, Orders};
use crate::bench::{BodyState, Contender, Scene, Setup, StepSplit};
use crate::level::Vector;
use crate::runner::HEIGHT;

/// One engine's calls. Only [`Backend::step`] is timed.
pub trait Backend {
    fn step(&mut self, orders: &Orders);
    /// A runner's centre and velocity. The player is the first.
    fn runner(&self, index: usize) -> BodyState;
    /// The body of a mover or a prop.
    fn object(&self, index: usize) -> Option<BodyState>;
    /// Calls `visit` with the object, the position and the velocity of each one that is awake.
    fn awake(&self, visit: &mut dyn FnMut(usize, Vector, Vector));
    /// The upward impulse that bore the player in the last tick. None if it has no body.
    fn support(&self) -> Option<f32>;
    fn stages(&self) -> Option<StepSplit>;
}

struct Peer<B> {
    backend: B,
    director: Director,
    rivals: Vec<usize>,
    /// The impulse of a runner's own weight in a tick.
    weight: f32,
}

/// Starts a scene in the engine that `build` makes.
pub fn start<B: Backend + 'static>(
    scene: &Scene,
    setup: &Setup,
    build: impl FnOnce(&Blueprint) -> B,
) -> Box<dyn Contender> {
    let blueprint = Blueprint::new(scene, setup);
    Box::new(Peer {
        backend: build(&blueprint),
        director: Director::new(scene, setup),
        rivals: blueprint.rivals,
        weight: setup.tuning.gravity * crate::tuning::TICK,
    })
}

impl<B: Backend> Contender for Peer<B> {
    fn prepare(&mut self) {
        let Peer { backend, director, .. } = self;
        backend.awake(&mut |object, position, velocity| {
            director.see_awake(object, position, velocity)
        });
        director.plan(|runner| backend.runner(runner));
    }

    fn step(&mut self) {
        self.backend.step(&self.director.orders);
    }

    fn player(&self) -> Option<BodyState> {
        let player = self.backend.runner(0);
        Some(BodyState { position: player.position - Vector::Y * HEIGHT / 2.0, ..player })
    }

    fn object(&self, index: usize) -> Option<BodyState> {
        match self.rivals.binary_search(&index) {
            Ok(rival) => Some(self.backend.runner(rival + 1)),
            Err(_) => self.backend.object(index),
        }
    }

    fn load(&self) -> Option<f32> {
        Some(self.backend.support()? / self.weight - 1.0)
    }

    fn stages(&self) -> Option<StepSplit> {
        self.backend.stages()
    }
}
