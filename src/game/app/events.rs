//! What the devices say, and what it means in play and in the menus.

use std::time::Duration;

use super::{App, Output, situation};
use crate::game::audio::MenuSound;
use crate::game::controls::{Action, Control, KeyCode, KeyNames, Stick, StickAxis};
use crate::game::ui::{self, Command, Place, Rebinding, Screen, Setting, Step};
use crate::level::Vector;
use crate::replay::Assist;

const FIRST_REPEAT: Duration = Duration::from_millis(380);
const NEXT_REPEAT: Duration = Duration::from_millis(110);

/// These keys work in menus whatever is bound, so that nobody can be locked out.
const SPARE_KEYS: [(KeyCode, Action); 7] = [
    (KeyCode::ArrowLeft, Action::Left),
    (KeyCode::ArrowRight, Action::Right),
    (KeyCode::ArrowUp, Action::Up),
    (KeyCode::ArrowDown, Action::Down),
    (KeyCode::Enter, Action::Confirm),
    (KeyCode::NumpadEnter, Action::Confirm),
    (KeyCode::Escape, Action::Back),
];

/// Positions and sizes are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Press(Control),
    Release(Control),
    /// The character that the player's keyboard prints on a key that was just pressed.
    KeyPrints(KeyCode, char),
    /// From -1 to 1.
    Tilt(StickAxis, f32),
    PointerMoved(Vector),
    Click(Vector),
    RightClick,
    /// In notches, upward.
    Wheel(f32),
    Resized(Vector),
    FocusLost,
    GamepadLost,
}

/// What is remembered of the devices from one event to the next.
#[derive(Default)]
pub(super) struct Devices {
    stick: Stick,
    /// What is held in a menu, its direction, and when it next repeats.
    repeat: Option<(Control, Action, Duration)>,
    /// The part of a notch that the mouse's wheel has turned.
    wheel: f32,
}

impl App {
    /// `at` is when it happened, on the clock that [`App::advance`] is given.
    pub fn handle(&mut self, event: Event, at: Duration) {
        let in_menu = self.screen().is_some();
        match event {
            Event::Press(control) => self.set_control(control, true, at),
            Event::Release(control) => self.set_control(control, false, at),
            Event::KeyPrints(key, character) => self.learn_key_name(key, character),
            Event::Tilt(axis, value) => {
                for (pad, down) in self.devices.stick.tilt(axis, value) {
                    self.set_control(Control::Pad(pad), down, at);
                }
            }
            Event::PointerMoved(pixel) => _ = self.point_in_menu(pixel),
            Event::Click(pixel) if in_menu => self.click_in_menu(pixel),
            Event::Click(pixel) => self.mode.click(pixel, &mut self.context),
            Event::RightClick if self.menus.rebinding.take().is_some() => {}
            Event::RightClick if in_menu => self.choose(Command::Back),
            Event::RightClick => self.pause(),
            Event::Wheel(notches) => self.turn_wheel(notches),
            Event::Resized(size) => {
                self.context.size = size.max(Vector::ONE);
                self.mode.session_mut().set_aspect(self.context.aspect());
            }
            Event::FocusLost | Event::GamepadLost => {
                self.context.controls.release_all();
                // A designer watches the game while typing in Tiled, so a map plays on.
                if self.mode.place().is_played() && self.session().world().tick() > 0 {
                    self.pause();
                }
            }
        }
    }

    fn set_control(&mut self, control: Control, down: bool, at: Duration) {
        let bindings = &self.context.profile.settings().bindings;
        if !self.context.controls.set(control, down, at, bindings) {
            return;
        }
        let actions: Vec<Action> = bindings.actions(control).collect();
        if let Some(rebinding) = self.menus.rebinding.take() {
            self.rebind(rebinding, control);
        } else if self.screen().is_some() {
            self.press_in_menu(control, &actions);
        } else {
            actions.into_iter().for_each(|action| self.act(action));
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Pause if self.mode.place() == (Place::Replay { from_menu: true }) => {
                self.choose(Command::LeaveReplay);
            }
            Action::Pause => self.pause(),
            Action::Restart => self.carry_out(Command::Restart),
            Action::FullScreen => self.choose(Command::Change(Setting::FullScreen, Step::Cycle)),
            Action::Overlay => self.overlay.toggle(),
            Action::Freeze => {
                self.context.frozen.toggle();
                self.mode.session_mut().mark(Assist::Freeze);
                self.context.enter_play();
            }
            Action::Step => {
                self.context.frozen = true;
                self.tick(Duration::MAX);
            }
            _ => self.mode.act(action, &mut self.context),
        }
    }

    fn pause(&mut self) {
        if self.screen().is_none() && self.results().is_none() {
            self.menus.open(Screen::Pause);
        }
    }

    /// `bound` are the actions that `control` is bound to.
    fn press_in_menu(&mut self, control: Control, bound: &[Action]) {
        let for_menus = |action: &Action| SPARE_KEYS.iter().any(|spare| spare.1 == *action);
        let spare =
            SPARE_KEYS.iter().find(|spare| Control::Key(spare.0) == control).map(|spare| spare.1);
        let command = match spare.or(bound.iter().copied().find(for_menus)) {
            Some(Action::Confirm) => self.menus.chosen(None, &self.situation()),
            Some(Action::Back) => Some(Command::Back),
            Some(direction) => {
                self.devices.repeat = Some((control, direction, self.context.now + FIRST_REPEAT));
                return self.navigate(direction);
            }
            None => match bound.iter().find(|it| matches!(it, Action::FullScreen | Action::Record))
            {
                Some(&action) => return self.act(action),
                None => {
                    bound.iter().find_map(|&action| self.menus.shortcut(action, &self.situation()))
                }
            },
        };
        command.into_iter().for_each(|command| self.choose(command));
    }

    pub(super) fn repeat_held_direction(&mut self) {
        let now = self.context.now;
        self.menus.rebinding.take_if(|rebinding| now > rebinding.until);
        let navigating = self.screen().is_some() && self.menus.rebinding.is_none();
        self.devices
            .repeat
            .take_if(|(held, ..)| !navigating || !self.context.controls.is_down(*held));
        if let Some((held, direction, _)) = self.devices.repeat.filter(|&(.., due)| due <= now) {
            self.devices.repeat = Some((held, direction, now + NEXT_REPEAT));
            self.navigate(direction);
        }
    }

    fn navigate(&mut self, direction: Action) {
        let situation = situation(&self.context, &*self.mode, &self.replays);
        if let Some(command) = self.menus.chosen(Some(direction), &situation) {
            self.choose(command);
        } else if self.menus.step(direction, &situation) {
            self.cursor_moved();
        }
    }

    /// Moves the cursor to the row under the pointer, and gives the side of its value that that is.
    fn point_in_menu(&mut self, pixel: Vector) -> Option<Action> {
        let (size, situation) =
            (self.context.size, situation(&self.context, &*self.mode, &self.replays));
        let scale = ui::page_scale(size);
        let found = self.menus.row_at(pixel / scale, size / scale, &situation);
        let (row, side) = found.filter(|_| self.menus.rebinding.is_none())?;
        if self.menus.point_at(row, &situation) {
            self.cursor_moved();
        }
        Some(side)
    }

    fn click_in_menu(&mut self, pixel: Vector) {
        let Some(side) = self.point_in_menu(pixel) else { return };
        let chosen = |side| self.menus.chosen(side, &self.situation());
        if let Some(command) = chosen(Some(side)).or_else(|| chosen(None)) {
            self.choose(command);
        }
    }

    /// It moves a menu's cursor, or changes a replay's speed.
    fn turn_wheel(&mut self, notches: f32) {
        let turned = self.devices.wheel + notches;
        self.devices.wheel = turned.fract();
        let direction = if turned > 0.0 { Action::Up } else { Action::Down };
        match self.screen() {
            _ if turned.abs() < 1.0 || self.menus.rebinding.is_some() => {}
            Some(_) => self.navigate(direction),
            None => self.act(direction),
        }
    }

    fn cursor_moved(&mut self) {
        self.context.outputs.push(Output::Menu(MenuSound::Move));
        if let (Place::Title(_), Some(Screen::Levels)) = (self.mode.place(), self.screen())
            && let Some(Command::Play(level)) = self.menus.chosen(None, &self.situation())
        {
            self.show_off(level);
        }
    }

    fn rebind(&mut self, Rebinding { action, adding, .. }: Rebinding, control: Control) {
        if control == Control::Key(KeyCode::Escape) && !action.may_take_escape() {
            return self.context.outputs.push(Output::Menu(MenuSound::Back));
        }
        let bindings = &mut self.context.edit_settings().bindings;
        let losers =
            if adding { bindings.add(action, control) } else { bindings.bind(action, control) };
        for loser in losers {
            let left = self.settings().bindings.on(loser, control.device()).next();
            let left = left.map_or("nothing".into(), |left| left.label(&self.settings().key_names));
            self.context.notify(format!("Taken from \"{}\", which now has {left}", loser.label()));
        }
        self.context.controls.release_all();
        self.context.outputs.push(Output::Menu(MenuSound::Confirm));
    }

    /// Only keys that are bound are noted. Every keyboard prints the digits where a US one does.
    fn learn_key_name(&mut self, key: KeyCode, character: char) {
        let (control, printed) = (Control::Key(key), character.to_uppercase().to_string());
        let is_bound = self.settings().bindings.actions(control).next().is_some();
        let usual = control.label(&KeyNames::new());
        let is_kept = usual.parse::<u8>().is_ok() || usual.starts_with("Numpad");
        if is_bound && !is_kept && control.label(&self.settings().key_names) != printed {
            self.context.edit_settings().key_names.insert(key, printed);
        }
    }
}
