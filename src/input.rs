//! The buttons held during one tick.

use serde::{Deserialize, Serialize};

/// What a player can hold down. `docs/moves.md` says what each does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Button {
    /// Runs left.
    Left,
    /// Runs right.
    Right,
    /// Climbs.
    Up,
    /// Crouches, slides and drops.
    Down,
    /// Jumps.
    Jump,
    /// Dodges to the left.
    DodgeLeft,
    /// Dodges to the right.
    DodgeRight,
    /// Picks up and throws.
    Grab,
    /// Returns to the last checkpoint.
    Retry,
    /// Dives.
    Dive,
}

impl Button {
    /// Every button, in the order of its bit.
    pub const ALL: [Button; 10] = [
        Button::Left,
        Button::Right,
        Button::Up,
        Button::Down,
        Button::Jump,
        Button::DodgeLeft,
        Button::DodgeRight,
        Button::Grab,
        Button::Retry,
        Button::Dive,
    ];

    /// The button's word in input scripts and on signs.
    pub const fn name(self) -> &'static str {
        match self {
            Button::Left => "left",
            Button::Right => "right",
            Button::Up => "up",
            Button::Down => "down",
            Button::Jump => "jump",
            Button::DodgeLeft => "dodge-left",
            Button::DodgeRight => "dodge-right",
            Button::Grab => "grab",
            Button::Retry => "retry",
            Button::Dive => "dive",
        }
    }
}

/// A set of buttons. Replays store the bits, so the order of [`Button`] is fixed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input(pub u16);

impl Input {
    /// Nothing is held.
    pub const NONE: Input = Input(0);

    /// The same, with `button` held.
    pub const fn with(self, button: Button) -> Input {
        Input(self.0 | 1 << button as u8)
    }

    /// The same, with `button` let go.
    pub const fn without(self, button: Button) -> Input {
        Input(self.0 & !(1 << button as u8))
    }

    /// Whether `button` is held.
    pub const fn holds(self, button: Button) -> bool {
        self.0 & 1 << button as u8 != 0
    }

    /// The buttons that are held now and were not in `before`.
    pub const fn pressed_since(self, before: Input) -> Input {
        Input(self.0 & !before.0)
    }

    /// -1 for left, 1 for right, and 0 for neither or both.
    pub fn direction(self) -> f32 {
        f32::from(i8::from(self.holds(Button::Right)) - i8::from(self.holds(Button::Left)))
    }

    /// Those that are held, in order.
    pub fn buttons(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&b| self.holds(b))
    }
}

impl FromIterator<Button> for Input {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Input {
        buttons.into_iter().fold(Input::NONE, Input::with)
    }
}
