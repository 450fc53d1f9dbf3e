//! Careen as a contender: the whole shipped [`World::step`].

use super::{BodyState, Contender, Engine, Scene, Setup, StepSplit};
use crate::level::Kind;
use crate::runner::State;
use crate::world::{Body, World};

/// Careen playing a scene.
pub struct Ours {
    /// Where it has got to.
    pub world: World,
    scene: Scene,
}

impl Ours {
    /// Before the scene's first tick.
    pub fn new(scene: &Scene, setup: &Setup) -> Ours {
        let mut world = World::new(scene.level.clone(), setup.tuning.clone(), setup.physics);
        if let Some((feet, velocity)) = scene.start {
            world.place_player(feet, velocity);
        }
        for &(index, velocity) in &scene.throws {
            let mass = world.body(Body::Object(index)).map_or(0.0, |body| body.mass);
            world.apply_impulse(Body::Object(index), velocity * mass);
        }
        Ours { world, scene: scene.clone() }
    }

    /// Its entry among the engines.
    pub fn engine() -> Engine {
        let (own, rapier) = (env!("CARGO_PKG_VERSION"), rapier2d::VERSION);
        Engine {
            name: "careen",
            version: format!("Careen {own} on Rapier {rapier}"),
            start: |scene, setup| Box::new(Ours::new(scene, setup)),
        }
    }
}

impl Contender for Ours {
    fn step(&mut self) {
        self.world.step(self.scene.input(self.world.tick()));
    }

    fn player(&self) -> Option<BodyState> {
        let player = self.world.player();
        let (position, velocity) = (player.feet, player.velocity);
        (player.state != State::Dead).then(|| BodyState {
            position,
            velocity,
            ..BodyState::default()
        })
    }

    fn object(&self, index: usize) -> Option<BodyState> {
        let body = self.world.body(Body::Object(index))?;
        let is_rival = matches!(self.scene.level.objects[index].kind, Kind::Rival { .. });
        let (position, angle, velocity) = (body.position, body.angle, body.velocity);
        let is_dead = is_rival && self.world.object(index).triggered;
        (!is_dead).then_some(BodyState { position, angle, velocity, asleep: body.asleep })
    }

    fn load(&self) -> Option<f32> {
        Some(self.world.player().crush_load)
    }

    fn stages(&self) -> Option<StepSplit> {
        StepSplit::of_rapier(self.world.rapier_counters())
    }
}
