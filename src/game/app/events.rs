//! What the devices say, and what it means in play.

use std::time::Duration;

use super::{App, Mode};
use crate::game::controls::{Action, Control, StickAxis};
use crate::game::ui::{Screen, Setting};
use crate::level::Vector;

/// Positions and sizes are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Press(Control),
    Release(Control),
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

impl App {
    /// `at` is when it happened, on the clock that [`App::advance`] is given.
    pub fn handle(&mut self, event: Event, at: Duration) {
        match event {
            Event::Press(control) => self.set_control(control, true, at),
            Event::Release(control) => self.set_control(control, false, at),
            Event::Tilt(axis, value) => {
                for (pad, down) in self.stick.tilt(axis, value) {
                    self.set_control(Control::Pad(pad), down, at);
                }
            }
            Event::PointerMoved(pixel) => {
                self.point_in_menu(pixel);
            }
            Event::Click(pixel) if self.screen().is_some() => self.click_in_menu(pixel),
            Event::Click(pixel) => match self.mode {
                Mode::Workshop(_) => self.move_runner_to(pixel),
                Mode::Theatre(_) => self.seek_to(pixel),
                Mode::Showcase(_) | Mode::Race(_) => {}
            },
            Event::RightClick => self.back_out(),
            Event::Wheel(notches) => self.scroll_menu(notches),
            Event::Resized(size) => {
                self.size = size.max(Vector::ONE);
                self.session.set_aspect(self.aspect());
            }
            Event::FocusLost | Event::GamepadLost => {
                self.controls.release_all();
                // A designer watches the game while typing in Tiled, so a map plays on.
                if matches!(self.mode, Mode::Race(_)) && self.session.world().tick() > 0 {
                    self.pause();
                }
            }
        }
    }

    fn set_control(&mut self, control: Control, down: bool, at: Duration) {
        if !self.controls.set(control, down, at, &self.settings.bindings) {
            return;
        }
        if let Some(action) = self.menus.rebinding.take() {
            return self.rebind(action, control);
        }
        let actions: Vec<Action> = self.settings.bindings.actions(control).collect();
        if self.screen().is_some() {
            self.press_in_menu(control, &actions);
        } else {
            actions.into_iter().for_each(|action| self.act(action));
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Pause => self.pause(),
            Action::Restart => self.restart(),
            Action::FullScreen => self.change(Setting::FullScreen, true, false),
            Action::Overlay => self.overlay ^= true,
            Action::Freeze => {
                self.frozen ^= true;
                self.mark_assisted();
                self.controls.enter_play(&self.settings.bindings);
            }
            Action::Step => self.step_once(),
            Action::Solve => self.toggle_solver(),
            Action::Record => self.save_replay(),
            _ if matches!(self.mode, Mode::Theatre(_)) => self.act_in_theatre(action),
            _ => {}
        }
    }

    fn pause(&mut self) {
        if self.screen().is_none() && self.results.is_none() {
            self.menus.open(Screen::Pause, 0);
        }
    }

    pub(super) fn step_once(&mut self) {
        self.frozen = true;
        let input = self.controls.take_input(Duration::MAX);
        self.tick(input);
    }
}
