//! The whole game, short of its window: events and the time go in, frames and sounds come out.

mod draw;
mod events;
mod menus;
mod races;
mod saving;
mod solver;
mod theatre;
mod workshop;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

pub use events::Event;
pub use workshop::{Files, Project};

use super::Launch;
use super::audio::MenuSound;
use super::campaign::Campaign;
use super::clock::Clock;
use super::controls::{Action, Control, Controls, Stick};
use super::scene::Chapter;
use super::session::{InputSource, Session};
use super::store::{Records, Settings, Store};
use super::ui::{Menus, Results, Screen, clock_face};
use crate::input::Input;
use crate::level::Vector;
use crate::tuning::TICK;
use crate::world::{Happening, RunnerView};
use saving::Unsaved;
use theatre::Theatre;
use workshop::Workshop;

/// Ticks from the goal to the results.
const CELEBRATION: u32 = 55;
/// Time runs backward this many times as fast as forward.
const REWIND_SPEED: usize = 2;

/// Something for the window to sound or to say.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// A tick has been played.
    Tick(Vec<Happening>, RunnerView),
    /// The world is standing still.
    Hush,
    Menu(MenuSound),
    /// A message for the terminal.
    Message(String),
}

/// Why a level is on screen.
enum Mode {
    /// The par run of the campaign's level at this index, behind the title.
    Showcase(usize),
    /// A timed run of the campaign's level at this index.
    Race(usize),
    Workshop(Box<Workshop>),
    Theatre(Theatre),
}

pub struct App {
    store: Store,
    settings: Settings,
    progress: Records,
    unsaved: Unsaved,
    campaign: Arc<Campaign>,
    controls: Controls,
    stick: Stick,
    /// What is held in a menu, its direction, and when it next repeats.
    repeat: Option<(Control, Action, Duration)>,
    /// The part of a notch that the mouse's wheel has turned.
    wheel: f32,
    rebinding_until: Duration,
    clock: Clock,
    now: Duration,
    /// The window's, in pixels.
    size: Vector,
    menus: Menus,
    mode: Mode,
    session: Session,
    /// The finished run, and the ticks left before its card shows.
    results: Option<(Results, u32)>,
    overlay: bool,
    frozen: bool,
    /// Leave out the hints about keys, which a screenshot has no use for.
    plain: bool,
    /// Each message on screen, and when it goes.
    notices: Vec<(String, Duration)>,
    outputs: Vec<Output>,
    quit: bool,
}

impl App {
    /// `size` is the window's, in pixels.
    pub fn new(launch: Launch, store: Store, size: Vector) -> Result<App> {
        let (settings, mut problems) = store.load::<Settings>();
        let (progress, more_problems) = store.load::<Records>();
        problems.extend(more_problems);
        let (aspect, mut menus) = (size.x / size.y, Menus::default());
        let mut campaign = Arc::new(Campaign::shipped());
        let (mode, session) = match launch {
            Launch::Title(chosen) => {
                campaign = Arc::new(chosen);
                menus.open(Screen::Title, 0);
                races::open_campaign(&campaign, aspect)?
            }
            Launch::Map(project) => workshop::open(*project, aspect, &mut problems),
            Launch::Replay(replay, map) => theatre::open(*replay, map.map(|map| *map), aspect),
        };
        let mut app = App {
            store,
            unsaved: Unsaved::since(settings.clone()),
            settings,
            progress,
            campaign,
            controls: Controls::default(),
            stick: Stick::default(),
            repeat: None,
            wheel: 0.0,
            rebinding_until: Duration::ZERO,
            clock: Clock::default(),
            now: Duration::ZERO,
            size,
            menus,
            mode,
            session,
            results: None,
            overlay: false,
            frozen: false,
            plain: false,
            notices: Vec::new(),
            outputs: Vec::new(),
            quit: false,
        };
        problems.into_iter().for_each(|problem| app.warn(problem));
        Ok(app)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The menu in front, if one is open.
    pub fn screen(&self) -> Option<Screen> {
        self.menus.screen()
    }

    pub fn results(&self) -> Option<&Results> {
        self.results.as_ref().map(|(results, _)| results)
    }

    /// The window's title.
    pub fn caption(&self) -> String {
        let doing = match (self.screen(), &self.session.ghost) {
            (Some(screen), _) => format!("{screen:?}"),
            (None, None) => self.title(),
            (None, Some(ghost)) => {
                format!("{}, against a ghost of {}", self.title(), clock_face(ghost.replay.ticks()))
            }
        };
        format!("{doing} - Careen")
    }

    /// The name of the piece that should be playing.
    pub fn music(&self) -> &'static str {
        match self.mode {
            Mode::Showcase(_) => "title",
            _ => self.session.art().chapter.unwrap_or(Chapter::Valley).name(),
        }
    }

    /// Whether there is anything for the mouse to do.
    pub fn wants_pointer(&self) -> bool {
        self.screen().is_some() || !matches!(self.mode, Mode::Race(_))
    }

    pub fn wants_to_quit(&self) -> bool {
        self.quit
    }

    pub fn show_overlay(&mut self, shown: bool) {
        self.overlay = shown;
    }

    /// Makes frames fit for screenshots.
    pub fn keep_plain(&mut self) {
        self.plain = true;
        self.notices.clear();
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    /// Plays the ticks that are due by `now`, which counts from when the window opened.
    pub fn advance(&mut self, now: Duration) {
        self.menus.age(now.saturating_sub(self.now).as_secs_f32());
        self.now = now;
        self.notices.retain(|&(_, until)| until > now);
        self.repeat_held_direction();
        self.save_when_due();
        self.tend_workshop();
        self.tend_theatre();
        self.clock.set_speed(match &self.mode {
            Mode::Showcase(_) => 100,
            Mode::Theatre(theatre) => theatre.speed(),
            Mode::Race(_) | Mode::Workshop(_) => self.settings.assists.speed,
        });
        while let Some(time) = self.clock.next_tick(now) {
            if self.is_paused() {
                self.outputs.push(Output::Hush);
            } else {
                let input = self.controls.take_input(time);
                self.tick(input);
            }
        }
    }

    /// Plays one tick with no clock and no player, for a screenshot.
    pub fn skip_tick(&mut self) {
        self.menus.age(TICK);
        self.results = None;
        self.tick(Input::NONE);
        self.outputs.retain(|output| matches!(output, Output::Message(_)));
    }

    /// Writes what is still unwritten. Call it before the window closes.
    pub fn close(&mut self) -> Result<()> {
        self.save();
        self.write_recording()
    }

    fn is_paused(&self) -> bool {
        self.frozen || self.menus.root() == Some(Screen::Pause)
    }

    fn tick(&mut self, held: Input) {
        if self.is_rewinding() {
            self.alter_attempt(|attempt| attempt.rewind(REWIND_SPEED));
            return self.outputs.push(Output::Hush);
        }
        let input = match &mut self.mode {
            Mode::Showcase(_) => {
                self.outputs.push(Output::Hush);
                return self.tick_showcase();
            }
            // The clock starts with the first press.
            Mode::Race(_) if held == Input::NONE && self.session.world().tick() == 0 => {
                self.outputs.push(Output::Hush);
                return self.session.idle();
            }
            Mode::Workshop(workshop) => workshop.steer(self.session.world()).unwrap_or(held),
            Mode::Race(_) | Mode::Theatre(_) => held,
        };
        let was_finished = self.session.world().finished();
        if self.settings.assists.speed < 100 || self.frozen {
            self.mark_assisted();
        }
        let moved = self.session.step(input);
        let world = self.session.world();
        self.outputs.push(if moved {
            Output::Tick(self.session.events().to_vec(), *self.session.visuals.runner())
        } else {
            Output::Hush
        });
        if world.finished() && !was_finished {
            self.finish();
        }
        if let Some((results, wait @ 1..)) = &mut self.results {
            *wait -= 1;
            if *wait == 0 {
                self.outputs.extend(results.medal().map(|_| Output::Menu(MenuSound::Medal)));
                self.menus.open(Screen::Results, 0);
            }
        }
    }

    fn is_rewinding(&self) -> bool {
        let allowed = match self.mode {
            Mode::Race(_) => self.settings.assists.rewind,
            Mode::Workshop(_) => true,
            Mode::Showcase(_) | Mode::Theatre(_) => false,
        };
        let under_way = !self.session.world().finished();
        allowed && under_way && self.controls.holds(Action::Rewind, &self.settings.bindings)
    }

    fn mark_assisted(&mut self) {
        if let InputSource::Live(attempt) = &mut self.session.source {
            attempt.assisted |= attempt.finished_at.is_none();
        }
    }

    fn alter_attempt(&mut self, change: impl FnOnce(&mut super::session::Attempt)) {
        self.session.alter(|source| {
            if let InputSource::Live(attempt) = source {
                change(attempt);
            }
        });
    }

    fn finish(&mut self) {
        let Some(attempt) = self.session.attempt() else { return };
        let (world, art) = (attempt.outcome(), self.session.art());
        let mut results = Results {
            title: self.title(),
            ticks: world.tick(),
            best: None,
            par: art.level.info.par,
            gems: [self.session.gems, art.gems.len() as u32],
            deaths: world.deaths(),
            assisted: attempt.assisted,
        };
        results.best = self.keep_record(&results);
        self.results = Some((results, CELEBRATION));
        if let Err(error) = self.write_recording() {
            self.warn(format!("{error:#}"));
        }
    }

    fn title(&self) -> String {
        let named = self.session.art().level.info.title.clone();
        named.unwrap_or_else(|| match &self.mode {
            Mode::Showcase(level) | Mode::Race(level) => {
                self.campaign.levels[*level].summary().title.clone()
            }
            Mode::Workshop(workshop) => workshop.name(),
            Mode::Theatre(_) => "Replay".into(),
        })
    }

    fn restart(&mut self) {
        match &self.mode {
            Mode::Showcase(_) => {}
            Mode::Race(level) => self.start_race(*level, self.session.art().clone()),
            Mode::Workshop(_) => self.restart_workshop(),
            Mode::Theatre(_) => {
                self.seek(0);
                self.resume();
            }
        }
    }

    /// Puts a fresh session on screen, with no menu over it.
    fn begin(&mut self, session: Session) {
        (self.session, self.results) = (session, None);
        self.resume();
    }

    fn resume(&mut self) {
        self.menus.close();
        self.controls.enter_play(&self.settings.bindings);
        self.save();
    }

    /// Shows a message for a few seconds.
    fn notify(&mut self, message: String) {
        const MOST_NOTICES: usize = 4;
        let reading_time = Duration::from_millis(2000 + 40 * message.len().min(200) as u64);
        self.notices.retain(|(shown, _)| *shown != message);
        self.notices.push((message, self.now + reading_time));
        self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES));
    }

    /// Shows a message, and leaves it in the terminal too.
    fn warn(&mut self, message: String) {
        self.outputs.push(Output::Message(message.clone()));
        self.notify(message);
    }

    fn aspect(&self) -> f32 {
        self.size.x / self.size.y
    }
}
