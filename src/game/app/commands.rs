//! Carrying out what is chosen in the menus, and going from one mode to another.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::{App, Output, situation};
use crate::game::audio::MenuSound;
use crate::game::campaign::Campaign;
use crate::game::controls::Bindings;
use crate::game::modes::{Context, Editing, LongRun, Mode, Practice, Project, Race, Showcase};
use crate::game::scene::LevelArt;
use crate::game::ui::{Command, Rebinding, Screen};
use crate::input::Button;
use crate::map::{self, Options};
use crate::replay::MapSource;

/// Any button may be the one that is wanted, so a gamepad cancels rebinding by waiting.
const REBINDING_TIME: Duration = Duration::from_secs(5);

impl App {
    /// Carries out the player's choice, with its sound.
    pub(super) fn choose(&mut self, command: Command) {
        self.context.outputs.push(Output::Menu(match command {
            Command::Back | Command::LeaveReplay => MenuSound::Back,
            Command::Change(..) | Command::StartFrom(_) => MenuSound::Move,
            _ => MenuSound::Confirm,
        }));
        self.carry_out(command);
    }

    pub(super) fn carry_out(&mut self, command: Command) {
        let shown = self.mode.place().level().unwrap_or(0);
        match command {
            Command::Play(level) => self.play(level, |art, context| Race::new(level, art, context)),
            Command::Practise { level, from } => {
                self.play(level, |art, context| Practice::new(level, from, art, context));
            }
            Command::StartFrom(from) => {
                self.enter(shown, |art, context| Practice::new(shown, from, art, context));
            }
            Command::LongRun(index) => {
                let course = self.context.campaign.courses().swap_remove(index);
                self.play(course.levels.start, |art, context| {
                    LongRun::new(index, course, art, context)
                });
            }
            Command::Playground => self.open_playground(),
            Command::ListPacks => self.list_packs(),
            Command::OpenPack(index) => self.open_listed_pack(index),
            Command::ToTitle => self.go_to_title(shown),
            Command::Quit => self.quit = true,
            Command::Open(screen) => {
                self.menus.open(screen);
                if screen == Screen::Levels {
                    self.menus
                        .point_at(shown, &situation(&self.context, &*self.mode, &self.replays));
                }
            }
            Command::Back => self.go_back(),
            Command::Restart => {
                self.mode.restart(&mut self.context);
                self.close_menus();
            }
            Command::Retry => {
                self.go_back();
                self.context.controls.tap(Button::Retry);
            }
            Command::Act(action) => {
                self.go_back();
                self.mode.act(action, &mut self.context);
            }
            Command::Change(setting, step) => setting.change(self.context.edit_settings(), step),
            Command::Rebind { action, adding } => {
                let until = self.context.now + REBINDING_TIME;
                self.menus.rebinding = Some(Rebinding { action, adding, until });
            }
            Command::ResetBindings => {
                if self.menus.confirm() {
                    self.context.edit_settings().bindings = Bindings::default();
                }
            }
            Command::ListReplays(level) => self.list_replays(level),
            Command::Watch(index) => self.watch_listed(index),
            Command::WatchRun => self.watch_run(),
            Command::RaceAgainst(index) => self.race_listed(index),
            Command::RaceWatched => self.race_watched(),
            Command::StopRacing(index) => self.stop_racing(index),
            Command::LeaveReplay => self.leave_replay(),
        }
    }

    fn go_back(&mut self) {
        match self.screen() {
            Some(Screen::Title | Screen::Results) | None => {}
            Some(Screen::Pause) => {
                self.mode.resume(&mut self.context);
                self.close_menus();
            }
            Some(_) => {
                self.menus.back();
                self.context.save();
            }
        }
    }

    pub(super) fn close_menus(&mut self) {
        self.menus.close();
        self.context.enter_play();
        self.context.save();
    }

    /// Has the mode, and any that is waiting behind a replay, keep what should outlast it.
    pub(super) fn leave_mode(&mut self) {
        if let Err(error) = self.close() {
            self.context.warn(format!("{error:#}"));
        }
        (self.behind, self.context.frozen) = (None, false);
    }

    /// The art of the campaign's level: that on screen, if it is the one.
    pub(super) fn art_of(&mut self, level: usize) -> Option<Arc<LevelArt>> {
        let shown = self.session().art().clone();
        let is_shown = self.mode.place().level() == Some(level)
            && shown.level.fingerprint() == self.context.campaign.levels[level].summary().key.level;
        if is_shown { Some(shown) } else { self.context.load_level(level, &shown) }
    }

    /// Changes to a mode on the campaign's level, and says whether that could be read.
    fn enter<M: Mode + 'static>(
        &mut self,
        level: usize,
        make: impl FnOnce(Arc<LevelArt>, &mut Context) -> M,
    ) -> bool {
        let Some(art) = self.art_of(level) else { return false };
        self.leave_mode();
        self.mode = Box::new(make(art, &mut self.context));
        true
    }

    fn play<M: Mode + 'static>(
        &mut self,
        level: usize,
        make: impl FnOnce(Arc<LevelArt>, &mut Context) -> M,
    ) {
        if self.enter(level, make) {
            self.close_menus();
        }
    }

    pub(super) fn show_off(&mut self, level: usize) -> bool {
        self.enter(level, |art, context| Showcase::new(level, art, context))
    }

    fn go_to_title(&mut self, mut level: usize) {
        if let Some(home) = self.home.take() {
            self.change_campaign(home);
            level = 0;
        }
        if self.show_off(level) {
            self.overlay = false;
            self.menus.close();
            self.menus.open(Screen::Title);
        }
    }

    /// A mode knows its level by its index, so one of the old campaign must not outlive it.
    pub(super) fn change_campaign(&mut self, campaign: Arc<Campaign>) {
        self.leave_mode();
        self.context.campaign = campaign;
        self.mode = Box::new(Showcase::new(0, self.session().art().clone(), &self.context));
        self.menus.close();
        self.menus.open(Screen::Title);
    }

    fn open_playground(&mut self) {
        const NAME: &str = "playground.tmx";
        match map::load_shipped(NAME, &Options::default()).into_map() {
            Ok(map) => {
                let project = Project::new(map, MapSource::new(Path::new(NAME)));
                self.leave_mode();
                self.mode = Box::new(Editing::new(project, true, &mut self.context));
                self.close_menus();
                self.context.notify("Click to move   {rewind} Rewind   {overlay} Overlay");
            }
            Err(error) => self.context.warn(error.to_string()),
        }
    }
}
