//! What the controller asks of the world.

use crate::geometry::Vector;
use crate::input::{Button, Input};

/// One tick's request.
#[derive(Clone, Copy, Debug, Default)]
pub struct Motor {
    /// The velocity after this tick's impulses. The runner's mass is 1, so they are the change.
    pub velocity: Vector,
    /// A force through the tick: the part of gravity that the floor bears.
    pub weight: Vector,
    /// The impulse that a dynamic floor gets back.
    pub reaction: Vector,
    /// The impulses that the first and the last end of a held rope get back.
    pub rope_pull: [Vector; 2],
    /// For floor contacts, before their material scales it.
    pub friction: f32,
    /// It wants the low hitbox.
    pub crouched: bool,
    /// The runner means to stay on its floor, and runs over steps.
    pub on_floor: bool,
    /// It keeps to the floor round outward bends and down steps.
    pub follows_bends: bool,
    /// The side, -1 or 1, on which it slips over lips; 0 for neither.
    pub toward: f32,
    /// One-way floors at the feet do not hold it.
    pub dropping: bool,
    /// What to do with a crate.
    pub hands: Hands,
}

impl Motor {
    pub(super) fn coasting(velocity: Vector, crouched: bool) -> Motor {
        Motor { velocity, crouched, ..Motor::default() }
    }
}

/// What the runner does with a crate in a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hands {
    /// Nothing changes.
    #[default]
    Keep,
    /// Pick a crate up, or throw the one that is held.
    GrabOrThrow,
    /// Pick a crate up, or set down the one that is held.
    GrabOrSetDown,
    /// Drop the one that is held, with no throw.
    LetGo,
}

impl Hands {
    pub(super) fn from_buttons(held: Input, pressed: Input) -> Hands {
        match (pressed.holds(Button::Grab), held.holds(Button::Down)) {
            (false, _) => Hands::Keep,
            (true, false) => Hands::GrabOrThrow,
            (true, true) => Hands::GrabOrSetDown,
        }
    }
}
