//! One capsule and its four sensors, in any Rapier world.
//!
//! A [`Character`] knows Rapier and the [`Controller`], and nothing of levels. Each tick it is
//! called before the step, is the step's hooks, and is called after it:
//!
//! ```
//! use careen::character::{Character, Host, Options};
//! use careen::input::{Button, Input};
//! use rapier2d::prelude::*;
//!
//! let mut world = PhysicsWorld::new();
//! world.insert_collider(ColliderBuilder::cuboid(50.0, 1.0), None);
//! world.step();
//! let host = Host { surfaces: &(), tuning: &Default::default() };
//! let mut character = Character::new(&mut world, host, Options::default());
//! character.place(&mut world, host, Vector::Y, Vector::ZERO);
//! for _ in 0..30 {
//!     character.before_step(&mut world, host, Input::NONE.with(Button::Right));
//!     world.step_with_events(&character, &());
//!     character.after_step(&mut world, host);
//! }
//! assert!(character.senses.velocity.x > 10.0);
//! ```
//!
//! `docs/character.md` goes through a tick, and `examples/own_world.rs` is a whole program.

mod capsule;
mod cast;
mod contacts;
mod edge;
mod hooks;
pub(crate) mod impulses;
mod load;
pub(crate) mod manifold;
mod nearby;
mod path;
mod posture;
mod probe;
mod reading;
pub(crate) mod seam;
mod senses;
mod sensors;
pub(crate) mod shapes;
mod steer;
mod surfaces;
mod sweep;
#[cfg(test)]
mod tests;
mod tick;
pub(crate) mod tolerance;

use rapier2d::prelude::*;
use smallvec::SmallVec;

pub use impulses::{Contact, ContactKind};
pub use nearby::Host;
pub use sensors::SENSOR_NAMES;
pub use surfaces::Surfaces;

use crate::geometry::Bounds;
use crate::runner::{Controller, Event, Motor, Senses};
use crate::tuning::TICK;
use capsule::Capsule;

/// Characters are in this collision group, and pass through all that is only in it.
pub const GROUP: Group = Group::GROUP_32;

/// How a character is built.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Who chooses its contacts.
    pub contacts: Contacts,
    /// Where its senses come from.
    pub sensing: Sensing,
}

/// Who chooses a character's contacts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Contacts {
    /// The sweep.
    #[default]
    Swept,
    /// Rapier's narrow phase, for comparison. The rules of movement do not all hold.
    Raw,
}

/// Where a character's senses come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sensing {
    /// Four sensor colliders, and their intersection pairs.
    #[default]
    Sensors,
    /// The same four boxes, with no colliders. It senses the same and costs less, for crowds.
    Query,
}

/// A runner's body. The world must be stepped by [`TICK`].
#[derive(Clone)]
pub struct Character {
    /// The rules of movement, with its health and effects.
    pub controller: Controller,
    /// What it sensed at the end of the last tick. The host sets `submerged`.
    pub senses: Senses,
    /// What the controller asked for in the last tick.
    pub motor: Motor,
    /// What has happened to it since the start of the last tick.
    pub events: Vec<Event>,
    /// Colliders that it neither touches nor senses.
    pub ignored: SmallVec<ColliderHandle, 2>,
    /// Its dynamic body.
    pub body: RigidBodyHandle,
    /// Its capsule.
    pub collider: ColliderHandle,
    /// Its centre at the start of the last tick.
    pub last_centre: Vector,
    options: Options,
    /// While it tumbles, the spine is turned by `rotation`.
    capsule: Capsule,
    rotation: Rotation,
    tumbling: bool,
    sensors: sensors::Sensors,
    nearby: nearby::Nearby,
    /// How far from the body and its sensors Rapier looks, in tiles.
    margin: f32,
    /// The floor as a contact, and its collider.
    support: Option<edge::Plane>,
    floor_collider: Option<ColliderHandle>,

    // The rest is of the tick under way, or of the last.
    path: path::Path,
    planes: contacts::Planes,
    friction: f32,
    own_speed: f32,
    /// Bodies that can push it off its path are near.
    is_crowded: bool,
    /// The velocities of nearby bodies before the step.
    approaching: Vec<(RigidBodyHandle, Vector)>,
    jolt_ticks: u32,
    moved: Vector,
    /// The impulse that took back the speed of a pinch.
    released: Option<Contact>,
}

impl Character {
    /// Adds a character to `world`. It has no place until [`Character::place`] gives it one.
    pub fn new(world: &mut PhysicsWorld, host: Host, options: Options) -> Character {
        let (capsule, is_raw) =
            (Capsule::standing(Vector::ZERO), options.contacts == Contacts::Raw);
        // The controller applies gravity itself: a held jump and a slope both cancel some of it.
        let body = RigidBodyBuilder::dynamic().lock_rotations().gravity_scale(0.0).can_sleep(false);
        let body =
            body.soft_ccd_prediction(if is_raw { 2.0 * host.tuning.max_speed * TICK } else { 0.0 });
        let groups = InteractionGroups::all().with_memberships(GROUP).with_filter(!GROUP);
        let mut hooks = ActiveHooks::MODIFY_SOLVER_CONTACTS;
        hooks.set(
            ActiveHooks::FILTER_CONTACT_PAIRS,
            world.integration_parameters.max_ccd_substeps > 0 && !is_raw,
        );
        let collider = ColliderBuilder::new(capsule.shape()).mass(1.0);
        let (body, collider) =
            world.insert(body, collider.collision_groups(groups).active_hooks(hooks));
        let mut sensors = sensors::Sensors::by_query(capsule.spine, host.tuning.wall_reach);
        if options.sensing == Sensing::Sensors {
            sensors.attach(world, body, groups);
        }
        Character {
            controller: Controller::default(),
            senses: Senses::default(),
            motor: Motor::default(),
            events: Vec::new(),
            ignored: SmallVec::new(),
            body,
            collider,
            last_centre: Vector::ZERO,
            options,
            capsule,
            rotation: Rotation::IDENTITY,
            tumbling: false,
            sensors,
            nearby: nearby::Nearby::default(),
            margin: 0.0,
            support: None,
            floor_collider: None,
            path: path::Path::default(),
            planes: SmallVec::new(),
            friction: 0.0,
            own_speed: 0.0,
            is_crowded: false,
            approaching: Vec::new(),
            jolt_ticks: 0,
            moved: Vector::ZERO,
            released: None,
        }
    }

    /// The sensor colliders, in the order of [`SENSOR_NAMES`]. None if it senses by query.
    pub fn sensors(&self) -> Option<[ColliderHandle; 4]> {
        self.sensors.colliders
    }

    /// The box that each sensor reads, in the body's frame.
    pub fn sensor_areas(&self, world: &PhysicsWorld) -> [Bounds; 4] {
        self.sensors.at(world, Vector::ZERO, false).areas
    }

    /// How far the coming step will move it, unless something pushes it.
    pub fn displacement(&self) -> Vector {
        self.path.displacement
    }

    /// Says, between the step and [`Character::after_step`], that what it hit has given way and left it
    /// a share of its speed. It then senses no collision.
    pub fn break_through(&mut self, host: Host, share: f32) {
        (self.path.impact, self.path.landing) = (None, None);
        self.controller.slowed(share, &self.senses, host.tuning);
    }

    /// Gives it a velocity from outside, as a spring does. That takes it off its floor, and its air
    /// moves come back.
    pub fn throw(&mut self, world: &mut PhysicsWorld, host: Host, velocity: Vector) {
        self.push(world, velocity.clamp_length_max(host.tuning.max_speed) - self.senses.velocity);
        self.controller.thrown(host.tuning);
        if self
            .senses
            .floor
            .is_some_and(|floor| (velocity - floor.velocity).dot(floor.normal) > 1.0)
        {
            (self.senses.floor, self.support) = (None, None);
        } else {
            self.controller.keep_floor(&self.senses);
        }
    }
}
