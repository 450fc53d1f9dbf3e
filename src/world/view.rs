//! The read-only picture of a world that the game, traces and the solver work from.

use crate::level::{Material, Vector};
use crate::runner::{Event, Facing, State, Status};

/// An event of the last tick, and where it happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Happening {
    /// What happened.
    pub event: Event,
    /// Where.
    pub position: Vector,
    /// The index of the rival that it happened to. Traces and the solver skip these.
    pub rival: Option<usize>,
}

impl Happening {
    pub(super) fn at(event: Event, position: Vector) -> Happening {
        Happening { event, position, rival: None }
    }
}

/// The player or a rival, at the end of the last tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RunnerView {
    /// The lowest point of the capsule.
    pub feet: Vector,
    /// The middle of the capsule.
    pub centre: Vector,
    /// Tiles a second.
    pub velocity: Vector,
    /// Zero, unless it tumbles.
    pub angle: f32,
    /// -1 or 1.
    pub facing: f32,
    /// What it is doing.
    pub state: State,
    /// None in the air.
    pub floor: Option<FloorView>,
    /// -1, 0 or 1 for a wall on the left, none or the right.
    pub wall: i8,
    /// It has the low hitbox.
    pub crouched: bool,
    /// From 0 to [`FULL_HEALTH`](crate::runner::FULL_HEALTH).
    pub health: f32,
    /// The effects that it is under.
    pub status: Status,
    /// Body weights.
    pub crush_load: f32,
    /// How near the load is to hurting, from 0 to 1.
    pub strain: f32,
    /// The index of the crate in its hands.
    pub carrying: Option<usize>,
    /// Before it next lands.
    pub air_jumps_left: u32,
    /// A dodge is ready.
    pub can_dodge: bool,
    /// The acceleration of the wind that it is in.
    pub wind: Vector,
    /// The speed that a landing dodge would take: now, or in the air if it landed here.
    pub landing_worth: f32,
}

impl RunnerView {
    /// Whether it runs along a wall or a ceiling.
    pub fn is_on_track(&self) -> bool {
        self.floor.is_some_and(|floor| Facing::of(floor.normal) != Facing::Floor)
    }
}

/// What a runner stands on. In a loop or a curve that may be a wall or a ceiling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FloorView {
    /// Out of the floor.
    pub normal: Vector,
    /// At the feet, with spin and conveyor.
    pub velocity: Vector,
    /// What it is made of.
    pub material: Material,
    /// The index of the object stood on; none for terrain.
    pub object: Option<usize>,
}

/// Where one of the level's objects is now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ObjectView {
    /// Of its origin.
    pub position: Vector,
    /// Radians, counter-clockwise.
    pub angle: f32,
    /// Tiles a second.
    pub velocity: Vector,

    /// A gem is taken, a checkpoint reached, a switch or a trigger pressed, a rival crushed, a
    /// breakable gone, a joint of a pin, a rope or a bridge broken, or a loop open to the player on
    /// its right.
    pub triggered: bool,
}

/// One joint, at the end of the last tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JointView {
    /// Where it is on each of its two bodies.
    pub ends: [Vector; 2],
    /// Runners' weights.
    pub load: f32,
    /// It has snapped, or been cut.
    pub broken: bool,
}

/// How a machine that is left alone comes apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsound {
    /// A joint's load passes its strength.
    Snaps,
    /// A joint is pulled open by something that cannot give way.
    Opens,
}

/// One of the player's contacts in the last tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ContactView {
    /// Where they touch.
    pub point: Vector,
    /// Toward the player.
    pub normal: Vector,
    /// Body weights.
    pub load: f32,
    /// The coefficient that the solver was given.
    pub friction: f32,
    /// Tiles; negative while there is a gap.
    pub depth: f32,
    /// What it added to the player's velocity, with friction's share.
    pub impulse: Vector,
    /// A bend turned the velocity here, and kept the speed.
    pub is_turn: bool,
    /// The index of the object touched; none for terrain.
    pub object: Option<usize>,
}

/// One of the player's four sensors.
#[derive(Clone, Debug, PartialEq)]
pub struct SensorView {
    /// One of [`SENSOR_NAMES`](crate::character::SENSOR_NAMES).
    pub name: &'static str,
    /// A closed outline.
    pub points: Vec<Vector>,
    /// It senses a floor, a ceiling or a wall.
    pub touching: bool,
}

/// A promise of the simulation that does not hold. Any of these is a fault in Careen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Breach {
    /// A position or a velocity is not finite.
    #[error("a position or a velocity is not finite")]
    NotFinite,
    /// A body is faster than the tuning's `max_speed`.
    #[error("a body is over the speed cap")]
    OverSpeed,
    /// A living runner's centre is in the ground.
    #[error("a runner is alive inside terrain")]
    RunnerInTerrain,
    /// A crate is in ground that it was not drawn in.
    #[error("a crate is lost inside terrain")]
    CrateInTerrain,
}

/// The size of the last tick's work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// In the whole world, with the sensors.
    pub colliders: usize,
    /// Runners, props and movers that are not asleep.
    pub awake_bodies: usize,
    /// Contact points given to the solver.
    pub contacts: usize,
    /// Manifolds that the contact hook was called for.
    pub hook_calls: usize,
}
