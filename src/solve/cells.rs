//! Sorting states into cells: two states in one cell are taken to have the same future.

use super::branch::Branch;
use super::parts::MovingParts;
use crate::level::{StableHasher, Vector};
use crate::runner::State;
use crate::world::World;

/// Tiles from a crate within which its place matters.
const CRATE_RANGE: f32 = 10.0;
/// A long wait at the end of a path is cut into spells of this many ticks.
const SPELL_TICKS: u32 = 60;

/// Hashes a state, rounded.
#[derive(Clone, Copy, Default)]
pub(super) struct Key(StableHasher);

impl Key {
    pub fn number(mut self, number: impl Into<i64>) -> Key {
        self.0.word(number.into() as u64);
        self
    }

    pub fn index(self, index: Option<usize>) -> Key {
        self.number(index.map_or(-1, |index| index as i64))
    }

    /// `figure`, to the nearest `step`.
    pub fn figure(self, figure: f32, step: f32) -> Key {
        // The offset makes the cast round down on both sides of zero. It is not a half, since
        // runners stand on whole and half tiles.
        self.number((f64::from(figure / step) + 1_000_000.4) as i64)
    }

    pub fn vector(self, vector: Vector, step: f32) -> Key {
        self.figure(vector.x, step).figure(vector.y, step)
    }

    /// Where a machine is, to the nearest `step`, which way it is going, and how long it has waited.
    fn machine(self, world: &World, index: usize, step: f32) -> Key {
        let view = world.object(index);
        let spell = world.ticks_waited(index) / SPELL_TICKS;
        self.vector(view.position, step).number(view.velocity.element_sum() > 0.0).number(spell)
    }

    pub fn finish(self) -> u64 {
        self.0.finish()
    }
}

/// A coarse class of states. The search spreads its effort evenly over these, so anything that
/// opens new ways, such as speed or a foothold, makes a region of its own.
pub(super) fn region(parts: &MovingParts, branch: &Branch) -> u64 {
    let (world, player, trail) = (&*branch.world, branch.world.player(), &branch.trail);
    let run_speed = world.tuning().run_speed;
    let excess = (trail.velocity.x.abs() / run_speed - 0.7).max(0.0) * trail.velocity.x.signum();
    let support = match player.floor {
        Some(_) => -1,
        None if player.state == State::Hang => -2,
        None if player.state == State::Swing => -3,
        None => i64::from(player.air_jumps_left.min(1)),
    };
    let mut key = Key::default()
        .vector(player.centre, 3.0)
        .number((excess * 2.0) as i64)
        .number((trail.velocity.y / run_speed / 1.8).max(0.0) as i64)
        .number(support)
        .index(player.carrying)
        .index(Some(trail.waypoints_passed))
        .figure(trail.estimate.hauling, 4.0)
        .figure(trail.lap, 24.0);
    if let Some(floor) = player.floor {
        key = key.index(floor.object);
        if let Some(index) = trail.near.machine {
            let is_door = world.level().objects[index].fittings.wire.is_some();
            key = key.machine(world, index, if is_door { 1.0 } else { 4.0 });
        }
        if let Some(position) = trail.near.crate_at_hand.and_then(|i| MovingParts::moved(world, i))
        {
            key = key.vector(position, 2.0);
        }
    }
    let pressed =
        parts.switches.iter().chain(&parts.walls).filter(|&&index| world.object(index).triggered);
    pressed.fold(key, |key, &index| key.index(Some(index))).finish()
}

/// A fine class of states, within a region.
pub(super) fn cell(parts: &MovingParts, branch: &Branch, region: u64) -> u64 {
    let (world, player) = (&*branch.world, branch.world.player());
    let mut key = Key::default()
        .number(region as i64)
        .vector(player.centre, 1.0)
        .figure(player.velocity.x, 4.0)
        .figure(player.velocity.y, 8.0)
        .figure(player.health, 34.0)
        .number(player.state as u8)
        .number(player.wall)
        .number(player.can_dodge)
        .number(player.status.damp > 0);
    for index in parts.machines_at(player.centre) {
        key = key.machine(world, index, 1.5).figure(world.object(index).angle, 0.4);
    }
    let moved = parts.crates.iter().filter_map(|&(index, _)| MovingParts::moved(world, index));
    let near = moved.filter(|position| position.distance(player.centre) < CRATE_RANGE);
    near.fold(key, |key, position| key.vector(position, 1.0)).finish()
}
