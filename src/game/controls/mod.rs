//! From keys and gamepads to what the player wants done.

mod bindings;
mod latch;
mod pad;

use std::time::Duration;

pub use bindings::{Action, Bindings, Control, Device, KeyNames, MOST_CONTROLS};
pub use ggez::input::keyboard::KeyCode;
pub use pad::{Pad, Stick, StickAxis};

use crate::input::{Button, Input};
use latch::Latch;

/// The state of every device, seen through the player's bindings.
#[derive(Debug, Default)]
pub struct Controls {
    down: Vec<Control>,
    latch: Latch,
    /// The device used last, whose names the signs show.
    pub device: Device,
}

impl Controls {
    /// Notes a press or a release, and says whether it is a fresh press.
    pub fn set(&mut self, control: Control, down: bool, at: Duration, bindings: &Bindings) -> bool {
        if self.down.contains(&control) == down {
            return false;
        }
        if down {
            self.down.push(control);
            self.device = control.device();
        } else {
            self.down.retain(|&held| held != control);
        }
        for action in bindings.actions(control) {
            if let Some(button) = action.button() {
                self.latch.push(button, self.holds(action, bindings), at);
            }
        }
        down
    }

    pub fn is_down(&self, control: Control) -> bool {
        self.down.contains(&control)
    }

    pub fn holds(&self, action: Action, bindings: &Bindings) -> bool {
        bindings.controls(action).iter().any(|&control| self.is_down(control))
    }

    /// The buttons for the tick that falls at `time`.
    pub fn take_input(&mut self, time: Duration) -> Input {
        self.latch.take(time)
    }

    /// Presses a button for the next tick, on a menu's behalf.
    pub fn tap(&mut self, button: Button) {
        for down in [true, false] {
            self.latch.push(button, down, Duration::ZERO);
        }
    }

    /// For when releases will not arrive: focus is lost, or a gamepad is unplugged.
    pub fn release_all(&mut self) {
        self.down.clear();
        self.latch = Latch::default();
    }

    /// Forgets what was pressed in a menu, so that the key that closes it does not also jump.
    /// Directions that are still held carry on.
    pub fn enter_play(&mut self, bindings: &Bindings) {
        let directions = [Action::Left, Action::Right, Action::Up, Action::Down];
        let held = directions.into_iter().filter(|&action| self.holds(action, bindings));
        self.latch = Latch::holding(held.filter_map(Action::button).collect());
    }
}
