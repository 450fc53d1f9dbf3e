//! The controller.

mod event;
mod state;

pub use event::Event;
pub use state::{State, Status};

/// The capsule, in tiles.
pub const WIDTH: f32 = 0.75;
pub const HEIGHT: f32 = 1.5;
pub const CROUCHED_HEIGHT: f32 = 0.9;
pub const FULL_HEALTH: f32 = 100.0;
