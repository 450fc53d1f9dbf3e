//! Gamepads, in our own terms.

use serde::{Deserialize, Serialize};

/// A gamepad's button, or a direction of its left stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pad {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftThumb,
    RightThumb,
    Select,
    Start,
    Left,
    Right,
    Up,
    Down,
    StickLeft,
    StickRight,
    StickUp,
    StickDown,
}

impl Pad {
    /// Its name on an Xbox pad.
    pub const fn label(self) -> &'static str {
        match self {
            Pad::South => "A",
            Pad::East => "B",
            Pad::West => "X",
            Pad::North => "Y",
            Pad::LeftBumper => "LB",
            Pad::RightBumper => "RB",
            Pad::LeftTrigger => "LT",
            Pad::RightTrigger => "RT",
            Pad::LeftThumb => "LS",
            Pad::RightThumb => "RS",
            Pad::Select => "Select",
            Pad::Start => "Start",
            Pad::Left => "←",
            Pad::Right => "→",
            Pad::Up => "↑",
            Pad::Down => "↓",
            Pad::StickLeft => "Stick ←",
            Pad::StickRight => "Stick →",
            Pad::StickUp => "Stick ↑",
            Pad::StickDown => "Stick ↓",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StickAxis {
    /// Positive to the right.
    X,
    /// Positive upward.
    Y,
}

/// Reads a stick as four buttons.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stick {
    sides: [i8; 2],
}

impl Stick {
    /// The state of both of the axis's directions, after it moves to `value` (-1 to 1).
    pub fn tilt(&mut self, axis: StickAxis, value: f32) -> [(Pad, bool); 2] {
        // Down needs a firmer push, so that a thumb that sags while running does not slide or dive.
        let (engage, negative, positive) = match axis {
            StickAxis::X => (0.35, Pad::StickLeft, Pad::StickRight),
            StickAxis::Y => (0.6, Pad::StickDown, Pad::StickUp),
        };
        let side = &mut self.sides[axis as usize];
        // It lets go nearer the centre than it engages, or it would chatter at the threshold.
        let still_held = value * f32::from(*side) > engage - 0.1;
        if !still_held {
            *side = i8::from(value > engage) - i8::from(value < -engage);
        }
        [(negative, *side < 0), (positive, *side > 0)]
    }
}
