//! Where a death leads back to.

use std::sync::Arc;

use super::World;
use super::scene::Scene;
use super::view::Happening;
use crate::level::Vector;
use crate::runner::{Event, Vitals};

/// A checkpoint whose foot is in the ground or a crate is searched upward in steps of this, for this many.
const RISE_STEP: f32 = 0.05;
const RISE_STEPS: u32 = 30;

#[derive(Clone)]
pub struct Restart {
    feet: Vector,
    /// The scene as it was at the checkpoint. The start's is built again instead, so that a load
    /// does not pay for a copy.
    scene: Option<Arc<Scene>>,
}

impl Restart {
    pub fn at(feet: Vector) -> Restart {
        Restart { feet, scene: None }
    }
}

impl World {
    pub(super) fn save_checkpoint(&mut self, object: usize) {
        let foot = self.stage.level.objects[object].foot();
        let mut places = (0..RISE_STEPS).map(|step| foot + Vector::Y * RISE_STEP * step as f32);
        let player = self.scene.player();
        if player.controller.vitals.is_alive() {
            let feet = places
                .find(|&feet| player.fits_at(&self.scene.bodies, &self.stage, feet))
                .unwrap_or(player.senses.feet);
            self.restart = Restart { feet, scene: Some(Arc::new(self.scene.clone())) };
        }
    }

    pub(super) fn respawn_when_due(&mut self) {
        let player = self.scene.player();
        if player.controller.vitals.is_alive()
            || player.waiting_ticks < self.stage.tuning.respawn_ticks
        {
            return;
        }
        let held = player.controller.held();
        self.scene =
            self.restart.scene.as_deref().cloned().unwrap_or_else(|| Scene::new(&self.stage));
        let player = &mut self.scene.actors[0];
        player.controller.restart(Vitals::with_health(player.controller.vitals.health), held);
        self.scene.place_player(&self.stage, self.restart.feet, Vector::ZERO);
        self.events.push(Happening::at(Event::Respawn, self.restart.feet));
    }
}
