//! Carrying out what is chosen in the menus.

use std::time::Duration;

use super::{App, Mode, Output};
use crate::game::audio::MenuSound;
use crate::game::controls::{Action, Bindings, Control, KeyCode};
use crate::game::ui::{self, Command, Menus, Place, Prompts, Screen, Setting, Situation};
use crate::level::Vector;

const FIRST_REPEAT: Duration = Duration::from_millis(380);
const NEXT_REPEAT: Duration = Duration::from_millis(110);
/// Any button may be the one that is wanted, so a gamepad cancels rebinding by waiting.
const REBINDING_TIME: Duration = Duration::from_secs(5);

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

impl App {
    pub(super) fn prompts(&self) -> Prompts<'_> {
        Prompts { bindings: &self.settings.bindings, device: self.controls.device }
    }

    pub(super) fn situation(&self) -> Situation<'_> {
        let place = match &self.mode {
            Mode::Showcase(level) | Mode::Race(level) => Place::Campaign(*level),
            Mode::Workshop(workshop) if workshop.from_title => Place::Playground,
            Mode::Workshop(_) | Mode::Theatre(_) => Place::Elsewhere,
        };
        let (settings, progress, campaign) = (&self.settings, &self.progress, &*self.campaign);
        Situation {
            settings,
            progress,
            campaign,
            place,
            results: self.results(),
            prompts: self.prompts(),
        }
    }

    /// `bound` are the actions that `control` is bound to.
    pub(super) fn press_in_menu(&mut self, control: Control, bound: &[Action]) {
        let for_menus = |action: &Action| SPARE_KEYS.iter().any(|spare| spare.1 == *action);
        let spare =
            SPARE_KEYS.iter().find(|spare| Control::Key(spare.0) == control).map(|spare| spare.1);
        match spare.or(bound.iter().copied().find(for_menus)) {
            Some(Action::Confirm) => self.choose(),
            Some(Action::Back) => self.obey(Command::Back),
            Some(direction) => {
                self.repeat = Some((control, direction, self.now + FIRST_REPEAT));
                self.navigate(direction);
            }
            None => match self.screen() {
                _ if bound.contains(&Action::FullScreen) => {
                    self.change(Setting::FullScreen, true, false)
                }
                Some(Screen::Pause) if bound.contains(&Action::Pause) => self.unpause(),
                Some(Screen::Pause | Screen::Results) if bound.contains(&Action::Restart) => {
                    self.restart()
                }
                _ if bound.contains(&Action::Record) => self.save_replay(),
                _ => {}
            },
        }
    }

    pub(super) fn repeat_held_direction(&mut self) {
        if self.now > self.rebinding_until {
            self.menus.rebinding = None;
        }
        let navigating = self.screen().is_some() && self.menus.rebinding.is_none();
        self.repeat = self.repeat.filter(|&(held, ..)| navigating && self.controls.is_down(held));
        if let Some((held, direction, _)) = self.repeat.filter(|&(.., due)| due <= self.now) {
            self.repeat = Some((held, direction, self.now + NEXT_REPEAT));
            self.navigate(direction);
        }
    }

    /// Moves the cursor to the row under the pointer, and says which half of its value that is.
    pub(super) fn point_in_menu(&mut self, pixel: Vector) -> Option<bool> {
        let scale = ui::page_scale(self.size);
        let found = self.menus.row_at(pixel / scale, self.size / scale, &self.situation());
        let (row, upper_half) = found.filter(|_| self.menus.rebinding.is_none())?;
        if self.menus.point_at(row) {
            self.cursor_moved();
        }
        Some(upper_half)
    }

    pub(super) fn click_in_menu(&mut self, pixel: Vector) {
        let Some(upper_half) = self.point_in_menu(pixel) else { return };
        match self.menus.chosen(&self.situation()) {
            Some(Command::Change(setting)) => self.change(setting, upper_half, false),
            _ => self.choose(),
        }
    }

    pub(super) fn back_out(&mut self) {
        if self.menus.rebinding.take().is_none() && self.screen().is_some() {
            self.obey(Command::Back);
        }
    }

    pub(super) fn scroll_menu(&mut self, notches: f32) {
        let turned = self.wheel + notches;
        self.wheel = turned.fract();
        if turned.abs() >= 1.0 && self.menus.rebinding.is_none() {
            self.navigate(if turned > 0.0 { Action::Up } else { Action::Down });
        }
    }

    pub(super) fn change(&mut self, setting: Setting, up: bool, wrap: bool) {
        self.edit_settings(|settings| setting.change(settings, up, wrap));
        self.outputs.push(Output::Menu(MenuSound::Move));
    }

    pub(super) fn rebind(&mut self, action: Action, control: Control) {
        if control == Control::Key(KeyCode::Escape) && !action.may_take_escape() {
            return self.outputs.push(Output::Menu(MenuSound::Back));
        }
        self.edit_settings(|settings| settings.bindings.bind(action, control));
        self.controls.release_all();
        self.outputs.push(Output::Menu(MenuSound::Confirm));
    }

    fn navigate(&mut self, direction: Action) {
        let sideways = matches!(direction, Action::Left | Action::Right);
        if let Some(Command::Change(setting)) =
            self.menus.chosen(&self.situation()).filter(|_| sideways)
        {
            return self.change(setting, direction == Action::Right, false);
        }
        let mut menus: Menus = std::mem::take(&mut self.menus);
        let moved = menus.step(direction, &self.situation());
        self.menus = menus;
        if moved {
            self.cursor_moved();
        }
    }

    fn cursor_moved(&mut self) {
        self.outputs.push(Output::Menu(MenuSound::Move));
        if let (Mode::Showcase(_), Some(Screen::Levels)) = (&self.mode, self.screen())
            && let Some(Command::Play(level)) = self.menus.chosen(&self.situation())
        {
            self.show_off(level);
        }
    }

    fn choose(&mut self) {
        if let Some(command) = self.menus.chosen(&self.situation()) {
            self.obey(command);
        }
    }

    fn obey(&mut self, command: Command) {
        self.outputs.push(if command == Command::Back {
            Output::Menu(MenuSound::Back)
        } else {
            Output::Menu(MenuSound::Confirm)
        });
        let level = if let Place::Campaign(level) = self.situation().place { level } else { 0 };
        match command {
            Command::Play(level) => self.play_level(level),
            Command::Playground => self.open_playground(),
            Command::Open(Screen::Levels) => self.menus.open(Screen::Levels, level),
            Command::Open(screen) => self.menus.open(screen, 0),
            Command::Back => match self.screen() {
                Some(Screen::Title | Screen::Results) | None => {}
                Some(Screen::Pause) => self.unpause(),
                Some(_) => {
                    self.menus.back();
                    self.save();
                }
            },
            Command::Restart => self.restart(),
            Command::ToTitle => {
                (self.results, self.frozen, self.overlay) = (None, false, false);
                self.show_off(level);
                self.menus.close();
                self.menus.open(Screen::Title, 0);
            }
            Command::Quit => self.quit = true,
            Command::Change(setting) => self.change(setting, true, true),
            Command::Rebind(action) => {
                (self.menus.rebinding, self.rebinding_until) =
                    (Some(action), self.now + REBINDING_TIME);
            }
            Command::ResetBindings => {
                if self.menus.confirm() {
                    self.edit_settings(|settings| settings.bindings = Bindings::default());
                }
            }
        }
    }
}
