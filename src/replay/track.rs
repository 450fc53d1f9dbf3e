//! Where the runner was at every tick, kept apart from the physics that put it there.

use std::f32::consts::TAU;

use crate::level::{Frame, Vector};
use crate::runner::State;
use crate::tuning::TICK;
use crate::world::World;

/// Positions are kept to a 256th of a tile, and angles to a 256th of a turn.
const STEPS: f32 = 256.0;

/// A move of more than this many tiles in one tick is a respawn.
const LONGEST_STRIDE: f32 = 2.0;

const FACING_LEFT: u8 = 1;
const GROUNDED: u8 = 2;
const CROUCHED: u8 = 4;

/// The runner after one tick of a recording.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// The lowest point of the capsule.
    pub feet: Vector,
    /// From the distance moved in the tick. Zero over a respawn.
    pub velocity: Vector,
    /// Zero, unless it tumbles.
    pub angle: f32,
    /// -1 or 1.
    pub facing: f32,
    /// What it was doing.
    pub state: State,
    /// It had a floor.
    pub grounded: bool,
    /// The normal of what it stands on. Straight up in the air, and in a file of format 1.
    pub normal: Vector,
    /// It had the low hitbox.
    pub crouched: bool,
}

/// A [`Sample`] as it is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Packed {
    pub x: i32,
    pub y: i32,
    pub angle: u8,
    pub state: u8,
    pub flags: u8,
    /// How far the floor's normal is turned from straight up.
    pub slope: u8,
}

impl Packed {
    pub fn of(world: &World) -> Packed {
        let player = world.player();
        let flag = |flag: u8, set: bool| if set { flag } else { 0 };
        let normal = player.floor.map_or(Vector::Y, |floor| floor.normal);
        Packed {
            x: (player.feet.x * STEPS).round() as i32,
            y: (player.feet.y * STEPS).round() as i32,
            angle: pack_angle(player.angle),
            state: player.state as u8,
            flags: flag(FACING_LEFT, player.facing < 0.0)
                | flag(GROUNDED, player.floor.is_some())
                | flag(CROUCHED, player.crouched),
            slope: pack_angle(libm::atan2f(-normal.x, normal.y)),
        }
    }

    fn feet(self) -> Vector {
        Vector::new(self.x as f32, self.y as f32) / STEPS
    }
}

fn pack_angle(radians: f32) -> u8 {
    (radians / TAU * STEPS).round() as i32 as u8
}

fn unpack_angle(steps: u8) -> f32 {
    f32::from(steps as i8) / STEPS * TAU
}

/// One sample for the start, and one after each tick.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// The recorded level's frame. Editing a map can move its origin.
    pub(super) frame: Frame,
    pub(super) samples: Vec<Packed>,
}

impl Track {
    /// The coordinates of the level that it was recorded on.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// The runner after `tick` ticks, in the coordinates of `frame`, which is the present level's.
    /// It stays at its last place after the end.
    pub fn at(&self, tick: u32, frame: Frame) -> Sample {
        let index = (tick as usize).min(self.samples.len() - 1);
        let packed = self.samples[index];
        let stride = packed.feet() - self.samples[index.saturating_sub(1)].feet();
        Sample {
            feet: frame.point_from_map(self.frame.point_to_map(packed.feet())),
            velocity: if stride.length() > LONGEST_STRIDE { Vector::ZERO } else { stride / TICK },
            angle: unpack_angle(packed.angle),
            facing: if packed.flags & FACING_LEFT == 0 { 1.0 } else { -1.0 },
            state: State::ALL.get(usize::from(packed.state)).copied().unwrap_or_default(),
            grounded: packed.flags & GROUNDED != 0,
            normal: Vector::from_angle(unpack_angle(packed.slope)).perp(),
            crouched: packed.flags & CROUCHED != 0,
        }
    }

    /// Every sample, from the start's.
    pub fn samples(&self, frame: Frame) -> impl Iterator<Item = Sample> + '_ {
        (0..self.samples.len() as u32).map(move |tick| self.at(tick, frame))
    }

    /// Whether the player of `world` is where the recording has it at that tick.
    pub(super) fn agrees_with(&self, world: &World) -> bool {
        let recorded = self.at(world.tick(), world.level().frame).feet;
        // Rounded alike, so that a runner too far out to be stored still agrees with itself.
        recorded.distance(Packed::of(world).feet()) <= 1.5 / STEPS
    }
}
