//! Sorting states into cells: two states in one cell are taken to have the same future.

use super::walker::Walker;
use crate::level::{Bounds, Kind, Level, StableHasher, Vector};
use crate::runner::State;
use crate::world::World;

/// Tiles from a mover's path, or from a crate, within which its place matters.
const MOVER_RANGE: f32 = 7.0;
const CRATE_RANGE: f32 = 10.0;
/// Tiles from a crate's edge within which the runner could push or grab it.
const HANDLING_RANGE: f32 = 1.3;
/// Tiles from a switch within which the runner may be on it.
const AT_SWITCH: f32 = 1.5;
/// A long wait at the end of a path is cut into spells of this many ticks.
const SPELL_TICKS: u32 = 60;
/// A body this far from its start has been moved.
const MOVED: f32 = 0.6;

/// The objects of a level whose state bears on the runner's future.
pub(super) struct Scene {
    /// Movers, moving hazards, rivals, swings and seesaws, each with the area that it affects.
    machines: Vec<(usize, Bounds)>,
    /// Loose crates, each with its radius.
    crates: Vec<(usize, f32)>,
    switches: Vec<usize>,
    /// A runner below this has nothing left to land on.
    pub bottom: f32,
}

/// What is round the runner.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Surroundings {
    /// The nearest machine that affects this place.
    pub machine: Option<usize>,
    /// A crate within arm's reach.
    pub crate_at_hand: Option<usize>,
}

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

impl Scene {
    pub fn new(level: &Level) -> Scene {
        let bottom = level.bounds().min.y - 6.0;
        let mut scene = Scene { machines: vec![], crates: vec![], switches: vec![], bottom };
        for (index, object) in level.objects.iter().enumerate() {
            let area = object.reach().grown(MOVER_RANGE);
            match object.kind {
                Kind::Switch { .. } => scene.switches.push(index),
                Kind::Crate { hang: None, .. } => scene.crates.push((index, object.shape.radius())),
                Kind::Rival { range, .. } => {
                    scene.machines.push((index, area.including(area.max + Vector::X * range)));
                }
                _ if object.kind.can_move() => {
                    // A door matters at its switch too, where the runner may have to wait for it.
                    let switch = object.kind.motion().and_then(|motion| motion.switch);
                    let at_switch =
                        switch.map(|switch| level.objects[switch].reach().grown(AT_SWITCH));
                    scene
                        .machines
                        .extend([area].into_iter().chain(at_switch).map(|area| (index, area)));
                }
                _ => {}
            }
        }
        scene
    }

    fn machines_at(&self, point: Vector) -> impl Iterator<Item = usize> + '_ {
        let near = self.machines.iter().filter(move |(_, area)| area.contains(Bounds::at(point)));
        near.map(|&(index, _)| index)
    }

    pub fn surroundings(&self, world: &World, centre: Vector) -> Surroundings {
        let distance = |index: usize| world.object(index).position.distance(centre);
        let at_hand =
            self.crates.iter().find(|&&(i, radius)| distance(i) < radius + HANDLING_RANGE);
        Surroundings {
            machine: self.machines_at(centre).min_by_key(|&index| distance(index).to_bits()),
            crate_at_hand: at_hand.map(|&(index, _)| index),
        }
    }

    /// Where crate `index` is, if it has left its start.
    pub fn moved(world: &World, index: usize) -> Option<Vector> {
        let position = world.object(index).position;
        (position.distance(world.level().objects[index].position) > MOVED).then_some(position)
    }

    /// A coarse class of states. The search spreads its effort evenly over these, so anything that
    /// opens new ways, such as speed or a foothold, makes a region of its own.
    pub fn region(&self, walker: &Walker) -> u64 {
        let (world, player, trail) = (&*walker.world, walker.world.player(), &walker.trail);
        let run_speed = world.tuning().run_speed;
        let excess =
            (trail.velocity.x.abs() / run_speed - 0.7).max(0.0) * trail.velocity.x.signum();
        let footing = match player.floor {
            Some(_) => -1,
            None if player.state == State::Hang => -2,
            None => i64::from(player.air_jumps_left.min(1)),
        };
        let mut key = Key::default()
            .vector(player.centre, 3.0)
            .number((excess * 2.0) as i64)
            .number((trail.velocity.y / run_speed / 1.8).max(0.0) as i64)
            .number(footing)
            .index(player.carrying)
            .index(Some(trail.waypoints_passed))
            .figure(trail.estimate.hauling, 4.0)
            .figure(trail.lap, 24.0);
        if let Some(floor) = player.floor {
            key = key.index(floor.object);
            if let Some(index) = trail.near.machine {
                let is_door = world.level().objects[index]
                    .kind
                    .motion()
                    .is_some_and(|motion| motion.switch.is_some());
                key = key.machine(world, index, if is_door { 1.0 } else { 4.0 });
            }
            if let Some(position) = trail.near.crate_at_hand.and_then(|i| Scene::moved(world, i)) {
                key = key.vector(position, 2.0);
            }
        }
        let pressed = self.switches.iter().filter(|&&index| world.object(index).triggered);
        pressed.fold(key, |key, &index| key.index(Some(index))).finish()
    }

    /// A fine class of states, within a region.
    pub fn cell(&self, walker: &Walker, region: u64) -> u64 {
        let (world, player) = (&*walker.world, walker.world.player());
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
        for index in self.machines_at(player.centre) {
            key = key.machine(world, index, 1.5).figure(world.object(index).angle, 0.4);
        }
        let moved = self.crates.iter().filter_map(|&(index, _)| Scene::moved(world, index));
        let near = moved.filter(|position| position.distance(player.centre) < CRATE_RANGE);
        near.fold(key, |key, position| key.vector(position, 1.0)).finish()
    }
}
