//! Which keys and buttons do what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{KeyCode, Pad};
use crate::input::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Jump,
    DodgeLeft,
    DodgeRight,
    Grab,
    Retry,
    Dive,
    Restart,
    Rewind,
    SaveMoment,
    LoadMoment,
    Pause,
    Confirm,
    Back,
    Overlay,
    Freeze,
    Step,
    Solve,
    Record,
    FullScreen,
}

/// Each action with its name in menus, and its default keys and gamepad buttons.
const ACTIONS: [(Action, &str, &[KeyCode], &[Pad]); 23] = {
    use KeyCode::*;
    [
        (Action::Left, "Left", &[ArrowLeft, KeyA], &[Pad::Left, Pad::StickLeft]),
        (Action::Right, "Right", &[ArrowRight, KeyD], &[Pad::Right, Pad::StickRight]),
        (Action::Up, "Up", &[ArrowUp, KeyW], &[Pad::Up, Pad::StickUp]),
        (Action::Down, "Down", &[ArrowDown, KeyS], &[Pad::Down, Pad::StickDown]),
        (Action::Jump, "Jump", &[Space, KeyZ], &[Pad::South]),
        (Action::DodgeLeft, "Dodge left", &[KeyX, KeyQ], &[Pad::LeftBumper]),
        (Action::DodgeRight, "Dodge right", &[KeyC, KeyE], &[Pad::RightBumper]),
        (Action::Grab, "Grab and throw", &[KeyV, KeyF], &[Pad::West]),
        (Action::Retry, "Last checkpoint", &[KeyT], &[Pad::North]),
        (Action::Dive, "Dive", &[KeyB, KeyG], &[Pad::East, Pad::RightTrigger]),
        (Action::Restart, "Restart", &[KeyR], &[Pad::Select]),
        (Action::Rewind, "Rewind", &[ShiftLeft, Backspace], &[Pad::LeftTrigger]),
        (Action::SaveMoment, "Practice: save", &[Digit1], &[Pad::LeftThumb]),
        (Action::LoadMoment, "Practice: load", &[Digit2], &[Pad::RightThumb]),
        (Action::Pause, "Pause", &[Escape, KeyP], &[Pad::Start]),
        (Action::Confirm, "Menu: choose", &[Enter, Space], &[Pad::South]),
        (Action::Back, "Menu: back", &[Escape, Backspace], &[Pad::East]),
        (Action::Overlay, "Debug overlay", &[F1], &[]),
        (Action::Freeze, "Freeze time", &[F2], &[]),
        (Action::Step, "Step one tick", &[F3], &[]),
        (Action::Solve, "Solve the level", &[F4], &[]),
        (Action::Record, "Save a replay", &[F6], &[]),
        (Action::FullScreen, "Full screen", &[F11], &[]),
    ]
};

impl Action {
    pub fn all() -> impl Iterator<Item = Action> {
        ACTIONS.iter().map(|row| row.0)
    }

    pub fn label(self) -> &'static str {
        ACTIONS[self as usize].1
    }

    /// The simulation's button, for the actions that are one.
    pub fn button(self) -> Option<Button> {
        Button::ALL.get(self as usize).copied()
    }

    /// The action that a sign means by `{word}`.
    pub fn from_word(word: &str) -> Option<Action> {
        let word = word.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        serde_json::from_value(word.into()).ok()
    }

    /// Whether it is a level designer's tool, which a player's list leaves out.
    pub fn is_for_designers(self) -> bool {
        matches!(self, Action::Overlay | Action::Freeze | Action::Step | Action::Solve)
    }

    /// For any other action, Escape cancels rebinding.
    pub fn may_take_escape(self) -> bool {
        matches!(self, Action::Pause | Action::Back)
    }

    /// Whether the two are ever listened for at the same time.
    fn clashes_with(self, other: Action) -> bool {
        use Action::*;
        let in_menus = |a| matches!(a, Left | Right | Up | Down | Confirm | Back | FullScreen);
        let in_play = |a| !matches!(a, Confirm | Back);
        in_menus(self) && in_menus(other) || in_play(self) && in_play(other)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
}

/// A key, by its place on the keyboard, or a gamepad's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Control {
    Key(KeyCode),
    Pad(Pad),
}

/// What the player's keyboard prints on a key, where that is not what a US one does. The desktop
/// tells it only when the key is pressed.
pub type KeyNames = BTreeMap<KeyCode, String>;

/// An action has room for this many controls on each device.
pub const MOST_CONTROLS: usize = 3;

impl Control {
    pub fn device(self) -> Device {
        match self {
            Control::Key(_) => Device::Keyboard,
            Control::Pad(_) => Device::Gamepad,
        }
    }

    pub fn label(self, names: &KeyNames) -> String {
        let key = match self {
            Control::Pad(pad) => return pad.label().into(),
            Control::Key(key) => key,
        };
        let short = match key {
            _ if let Some(name) = names.get(&key) => name,
            KeyCode::ArrowLeft => "←",
            KeyCode::ArrowRight => "→",
            KeyCode::ArrowUp => "↑",
            KeyCode::ArrowDown => "↓",
            KeyCode::Escape => "Esc",
            KeyCode::ShiftLeft => "Shift",
            KeyCode::ShiftRight => "Right Shift",
            KeyCode::ControlLeft => "Ctrl",
            KeyCode::ControlRight => "Right Ctrl",
            KeyCode::AltLeft => "Alt",
            KeyCode::AltRight => "Right Alt",
            _ => &format!("{key:?}"),
        };
        short.trim_prefix("Key").trim_prefix("Digit").into()
    }
}

/// Actions that settings of version 1 do not have.
const LATER_ACTIONS: [Action; 4] =
    [Action::Retry, Action::Dive, Action::SaveMoment, Action::LoadMoment];

/// An action that a stored file does not mention keeps its defaults. One that is newer than the
/// file does without those that the player has put to another use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Action, Vec<Control>>")]
pub struct Bindings(BTreeMap<Action, Vec<Control>>);

impl Default for Bindings {
    fn default() -> Bindings {
        let row = |&(action, _, keys, pads): &(Action, &str, &[KeyCode], &[Pad])| {
            let keys = keys.iter().copied().map(Control::Key);
            (action, keys.chain(pads.iter().copied().map(Control::Pad)).collect())
        };
        Bindings(ACTIONS.iter().map(row).collect())
    }
}

impl From<BTreeMap<Action, Vec<Control>>> for Bindings {
    fn from(stored: BTreeMap<Action, Vec<Control>>) -> Bindings {
        let mut bindings = Bindings::default();
        for action in LATER_ACTIONS {
            let rivals = stored.iter().filter(|(other, _)| other.clashes_with(action));
            let taken: Vec<Control> = rivals.flat_map(|(_, controls)| controls).copied().collect();
            bindings.edit(action).retain(|control| !taken.contains(control));
        }
        bindings.0.extend(stored);
        bindings
    }
}

impl Bindings {
    pub fn controls(&self, action: Action) -> &[Control] {
        &self.0[&action]
    }

    pub fn on(&self, action: Action, device: Device) -> impl Iterator<Item = Control> + '_ {
        self.controls(action).iter().copied().filter(move |c| c.device() == device)
    }

    pub fn actions(&self, control: Control) -> impl Iterator<Item = Action> + '_ {
        Action::all().filter(move |&action| self.controls(action).contains(&control))
    }

    /// The action's first control, on `device` if it has one there.
    pub fn first(&self, action: Action, device: Device) -> Option<Control> {
        self.on(action, device).next().or(self.controls(action).first().copied())
    }

    /// Makes `control` the action's only one on its device, and gives the actions that lose it.
    pub fn bind(&mut self, action: Action, control: Control) -> Vec<Action> {
        self.assign(action, control, 0)
    }

    /// Adds `control` to the action's, in place of the last if there is no more room, and gives the
    /// actions that lose it.
    pub fn add(&mut self, action: Action, control: Control) -> Vec<Action> {
        self.assign(action, control, MOST_CONTROLS - 1)
    }

    /// The action keeps the first `kept` of its controls on that device. Another action that loses
    /// its last control takes over the freed ones, so that nothing becomes impossible to do.
    fn assign(&mut self, action: Action, control: Control, kept: usize) -> Vec<Action> {
        let device = control.device();
        let freed: Vec<Control> =
            self.on(action, device).filter(|&c| c != control).skip(kept).collect();
        let losers: Vec<Action> =
            self.actions(control).filter(|&a| a != action && a.clashes_with(action)).collect();
        self.edit(action).retain(|c| *c != control && !freed.contains(c));
        self.edit(action).push(control);
        for &loser in &losers {
            self.edit(loser).retain(|&c| c != control);
            if self.on(loser, device).next().is_none() {
                let is_free = |&c: &Control| !self.actions(c).any(|a| a.clashes_with(loser));
                let spare: Vec<Control> = freed.iter().copied().filter(is_free).collect();
                self.edit(loser).extend(spare);
            }
        }
        losers
    }

    fn edit(&mut self, action: Action) -> &mut Vec<Control> {
        self.0.entry(action).or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_actions_and_the_buttons() {
        assert!(Action::all().enumerate().all(|(i, action)| action as usize == i));
        for button in Button::ALL {
            assert_eq!(Action::from_word(button.name()).and_then(Action::button), Some(button));
        }
        assert_eq!(Action::from_word(" Dodge_Left"), Some(Action::DodgeLeft));
    }

    #[test]
    fn no_default_control_does_two_things_at_once() {
        let bindings = Bindings::default();
        for action in Action::all() {
            for &control in bindings.controls(action) {
                assert_eq!(bindings.actions(control).filter(|a| a.clashes_with(action)).count(), 1);
            }
        }
    }

    #[test]
    fn taking_an_actions_last_button_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.bind(Action::Jump, Control::Pad(Pad::West));
        assert_eq!(bindings.first(Action::Jump, Device::Gamepad), Some(Control::Pad(Pad::West)));
        assert_eq!(bindings.first(Action::Grab, Device::Gamepad), Some(Control::Pad(Pad::South)));
        assert_eq!(
            bindings.first(Action::Jump, Device::Keyboard),
            Some(Control::Key(KeyCode::Space))
        );
    }
}
