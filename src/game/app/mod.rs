//! The whole game, short of its window: events and the time go in, frames and sounds come out.
//!
//! It holds one [`Mode`] and the menus over it. `events` routes the devices to one or the other,
//! `commands` carries out what is chosen in a menu, and `draw` puts a frame together.

mod commands;
mod draw;
mod events;
mod packs;
mod replays;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow};

pub use super::modes::Output;
pub use events::Event;

use super::Launch;
use super::campaign::Campaign;
use super::clock::Clock;
use super::modes::{Context, Editing, Mode, Showcase, Viewer};
use super::replay_list::Listed;
use super::scene::{Chapter, LevelArt};
use super::session::Session;
use super::store::{Profile, Settings, Store};
use super::ui::{Menus, Place, Results, Screen, Situation, clock_face};
use crate::input::Input;
use crate::level::Vector;
use crate::tuning::TICK;
use events::Devices;

pub struct App {
    context: Context,
    mode: Box<dyn Mode>,
    menus: Menus,
    /// What a replay that was opened from a menu goes back to.
    behind: Option<(Box<dyn Mode>, Menus)>,
    /// The campaign to go back to at the title, after racing a ghost on a level of another.
    home: Option<Arc<Campaign>>,
    /// What the menu of replays offers.
    replays: Vec<Listed>,
    devices: Devices,
    clock: Clock,
    overlay: bool,
    quit: bool,
}

impl App {
    /// `size` is the window's, in pixels.
    pub fn new(launch: Launch, store: Store, size: Vector) -> Result<App> {
        let (profile, problems) = Profile::load(store);
        let mut context = Context::new(profile, Arc::new(Campaign::shipped()), size);
        problems.into_iter().for_each(|problem| context.warn(problem));
        let mut menus = Menus::default();
        let mode: Box<dyn Mode> = match launch {
            Launch::Title(campaign) => {
                menus.open(Screen::Title);
                context.campaign = Arc::new(campaign);
                Box::new(Showcase::new(0, first_art(&context.campaign)?, &context))
            }
            Launch::Map(project) => Box::new(Editing::new(*project, false, &mut context)),
            Launch::Replay(replay, map) => {
                let art = map.map(|map| Arc::new(LevelArt::new(*map, None)));
                Box::new(Viewer::new(*replay, art, false, &context))
            }
        };
        let (behind, home, replays, devices, clock, overlay, quit) = Default::default();
        Ok(App { context, mode, menus, behind, home, replays, devices, clock, overlay, quit })
    }

    pub fn session(&self) -> &Session {
        self.mode.session()
    }

    pub fn settings(&self) -> &Settings {
        self.context.settings()
    }

    /// The menu in front, if one is open.
    pub fn screen(&self) -> Option<Screen> {
        self.menus.screen()
    }

    /// The words of each row of that menu, and the row that the cursor is on.
    pub fn menu_rows(&self) -> (Vec<String>, usize) {
        self.menus.words(&self.situation())
    }

    /// The messages on screen.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.context.notices.iter().map(|(text, _)| text.as_str())
    }

    pub fn results(&self) -> Option<&Results> {
        self.mode.results()
    }

    /// Why the last save of the map did not load, while that is on screen.
    pub fn problem(&self) -> Option<&str> {
        self.mode.problem()
    }

    /// The window's title.
    pub fn caption(&self) -> String {
        let title = self.mode.title(&self.context);
        match (self.screen(), self.session().ghosts.first()) {
            (Some(screen), _) => format!("{} - Careen", screen.name()),
            (None, None) => format!("{title} - Careen"),
            (None, Some(ghost)) => {
                format!("{title}, against a ghost of {} - Careen", clock_face(ghost.replay.ticks()))
            }
        }
    }

    /// The name of the piece that should be playing.
    pub fn music(&self) -> &str {
        match self.has_title_music() {
            true => "title",
            false => {
                self.session().art().level.info.music.as_deref().unwrap_or(Chapter::Valley.name())
            }
        }
    }

    /// The map's own sound file, if that should be playing in its place.
    pub fn own_music(&self) -> Option<Arc<[u8]>> {
        self.session().art().music().filter(|_| !self.has_title_music())
    }

    fn has_title_music(&self) -> bool {
        matches!(self.mode.place(), Place::Title(_)) || self.screen() == Some(Screen::Credits)
    }

    /// Whether there is anything for the mouse to do.
    pub fn wants_pointer(&self) -> bool {
        self.screen().is_some() || !self.mode.place().is_played()
    }

    pub fn wants_to_quit(&self) -> bool {
        self.quit
    }

    pub fn show_overlay(&mut self, shown: bool) {
        self.overlay = shown;
    }

    /// Makes frames fit for screenshots.
    pub fn keep_plain(&mut self) {
        self.context.plain = true;
        self.context.notices.clear();
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.context.outputs)
    }

    /// Plays the ticks that are due by `now`, which counts from when the window opened.
    pub fn advance(&mut self, now: Duration) {
        self.menus.age(now.saturating_sub(self.context.now).as_secs_f32());
        self.context.now = now;
        self.context.notices.retain(|&(_, until)| until > now);
        self.repeat_held_direction();
        if self.context.profile.take_save_due(now) {
            self.context.save();
        }
        self.mode.update(&mut self.context);
        // A reload takes the finished run away from under its results.
        if self.menus.root() == Some(Screen::Results) && self.results().is_none() {
            self.close_menus();
        }
        self.clock.set_speed(self.mode.speed(&self.context));
        while let Some(time) = self.clock.next_tick(now) {
            if self.is_paused() {
                self.context.outputs.push(Output::Hush);
            } else {
                self.tick(time);
            }
        }
    }

    /// Plays one tick with no clock, no player and no results, for a screenshot.
    pub fn skip_tick(&mut self) {
        self.menus.age(TICK);
        self.mode.tick(Input::NONE, &mut self.context);
        self.context.outputs.retain(|output| matches!(output, Output::Message(_)));
    }

    /// Writes what is still unwritten. Call it before the window closes.
    pub fn close(&mut self) -> Result<()> {
        let behind = self.behind.as_mut().map_or(Ok(()), |(mode, _)| mode.leave(&mut self.context));
        let left = self.mode.leave(&mut self.context);
        self.context.save();
        behind.and(left)
    }

    /// Plays the tick that falls at `time`.
    fn tick(&mut self, time: Duration) {
        let held = self.context.controls.take_input(time);
        if let Some(command) = self.mode.tick(held, &mut self.context) {
            self.carry_out(command);
        }
    }

    fn is_paused(&self) -> bool {
        self.context.frozen || self.menus.root() == Some(Screen::Pause)
    }

    fn situation(&self) -> Situation<'_> {
        situation(&self.context, &*self.mode, &self.replays)
    }
}

/// It takes the parts of an [`App`], so that the menus can change while they look at it.
fn situation<'a>(context: &'a Context, mode: &'a dyn Mode, replays: &'a [Listed]) -> Situation<'a> {
    Situation {
        settings: context.settings(),
        records: context.profile.records(),
        campaign: &context.campaign,
        place: mode.place(),
        results: mode.results(),
        last_checkpoint: mode
            .session()
            .attempt()
            .and_then(|attempt| Some(attempt.splits.last()?.0)),
        replays,
        packs: &context.packs,
        opponents: &context.opponents,
        prompts: context.prompts(),
    }
}

/// The art of a campaign's first level. The other maps, which the level list needs, are read behind it.
fn first_art(campaign: &Arc<Campaign>) -> Result<Arc<LevelArt>> {
    let first = campaign.levels.first().context("there is no level to play")?;
    let map = first.load().map_err(|error| anyhow!("the first level cannot be played\n{error}"))?;
    let campaign = campaign.clone();
    std::thread::spawn(move || campaign.levels.iter().rev().for_each(|entry| _ = entry.summary()));
    Ok(Arc::new(LevelArt::new(map, None)))
}
