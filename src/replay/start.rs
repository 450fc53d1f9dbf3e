//! Where and how fast a run begins.

use std::sync::Arc;

use crate::level::{Frame, Level};
use crate::tuning::Tuning;
use crate::world::{Physics, World};

/// In users' coordinates. The default is at rest on the map's spawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Start {
    /// In place of the spawn.
    pub feet: Option<[f64; 2]>,
    /// Tiles a second.
    pub velocity: Option<[f64; 2]>,
}

impl Start {
    /// A world before its first tick. Whatever is recorded or replayed begins here.
    pub fn world(self, level: Arc<Level>, tuning: Arc<Tuning>) -> World {
        self.world_with(level, tuning, Physics::default())
    }

    /// The same with other physics than the game's, which a replay cannot hold.
    pub fn world_with(self, level: Arc<Level>, tuning: Arc<Tuning>, physics: Physics) -> World {
        let feet = self.feet.map_or(level.spawn, |feet| level.frame.point_from_map(feet));
        let mut world = World::new(level, tuning, physics);
        if self != Start::default() {
            world.place_player(feet, Frame::vector_from_map(self.velocity.unwrap_or_default()));
        }
        world
    }
}
