//! A level being played or watched: what drives the world, and the scene that follows it.

mod attempt;
mod history;
pub mod splits;

use std::sync::Arc;
use std::time::Instant;

pub use attempt::Attempt;

use super::paint::Color;
use super::scene::{GhostSample, LevelArt, Recorded, Visuals};
use crate::input::Input;
use crate::replay::{Assist, Playback, Replay};
use crate::runner::Event;
use crate::world::{Happening, World};

/// Chooses a tick's buttons in place of the player, or leaves them to the player with `None`.
pub type Pilot = Box<dyn FnMut(&World) -> Option<Input>>;

pub enum InputSource {
    Live(Box<Attempt>),
    Replay(Box<Playback>),
}

impl InputSource {
    fn world(&self) -> &World {
        match self {
            InputSource::Live(attempt) => &attempt.world,
            InputSource::Replay(playback) => playback.world(),
        }
    }
}

/// A recorded run that races the player.
#[derive(Clone)]
pub struct Ghost {
    pub replay: Arc<Replay>,
    pub name: Arc<str>,
    pub color: Color,
    /// The tick of the live run at which it sets off. Below zero, it has a head start.
    pub from_tick: i64,
}

pub struct Session {
    pub visuals: Visuals,
    pub source: InputSource,
    pub ghosts: Vec<Ghost>,
    /// The last tick turned time back.
    pub rewinding: bool,
    /// How many have been taken.
    pub gems: u32,
    /// Microseconds, averaged over the last few ticks.
    pub tick_cost: f32,
}

impl Session {
    pub fn new(art: Arc<LevelArt>, source: InputSource, aspect: f32) -> Session {
        let visuals = Visuals::new(art, source.world(), aspect);
        Session { visuals, source, ghosts: Vec::new(), rewinding: false, gems: 0, tick_cost: 0.0 }
    }

    pub fn world(&self) -> &World {
        self.source.world()
    }

    pub fn art(&self) -> &Arc<LevelArt> {
        &self.visuals.art
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        match &self.source {
            InputSource::Live(attempt) => Some(attempt),
            InputSource::Replay(_) => None,
        }
    }

    pub fn playback(&self) -> Option<&Playback> {
        match &self.source {
            InputSource::Live(_) => None,
            InputSource::Replay(playback) => Some(playback),
        }
    }

    pub fn set_aspect(&mut self, aspect: f32) {
        self.visuals.set_aspect(aspect, self.source.world());
    }

    /// What happened in the last tick. A replay that has strayed has only its positions to trust.
    pub fn events(&self) -> &[Happening] {
        if self.strayed().is_some() { &[] } else { self.world().events() }
    }

    /// Plays a tick, and says whether the world moved. A replay takes no notice of `input`.
    pub fn step(&mut self, input: Input) -> bool {
        self.rewinding = false;
        let started = Instant::now();
        let moved = match &mut self.source {
            InputSource::Live(attempt) => attempt.step(input),
            InputSource::Replay(playback) if playback.at_end() => false,
            InputSource::Replay(playback) => {
                playback.step();
                true
            }
        };
        if moved {
            self.tick_cost += (started.elapsed().as_secs_f32() * 1e6 - self.tick_cost) * 0.1;
            if self.strayed().is_none() {
                self.visuals.react(self.source.world());
            }
            let changes_gems = |event| matches!(event, Event::Gem { .. } | Event::Respawn);
            if self.world().events().iter().any(|happening| changes_gems(happening.event)) {
                self.count_gems();
            }
        }
        self.idle();
        moved
    }

    /// Lets a tick pass in the scene alone.
    pub fn idle(&mut self) {
        let (tick, frame) = (self.world().tick(), self.art().level.frame);
        let sample = |Ghost { replay, name, color, from_tick }: &Ghost| {
            let own_tick = u32::try_from(i64::from(tick) - from_tick)
                .ok()
                .filter(|&own| own <= replay.ticks())?;
            Some(GhostSample {
                sample: replay.track().at(own_tick, frame),
                name: name.clone(),
                color: *color,
            })
        };
        let ghosts = self.ghosts.iter().map(sample).collect();
        let player = self.strayed().map(Playback::sample);
        self.visuals.follow(self.source.world(), Recorded { player, ghosts });
    }

    /// Notes help that the live run has had.
    pub fn mark(&mut self, assist: Assist) {
        if let InputSource::Live(attempt) = &mut self.source {
            attempt.mark(assist);
        }
    }

    /// Changes the live run other than by playing on, and brings the visuals along.
    pub fn alter_attempt(&mut self, change: impl FnOnce(&mut Attempt)) {
        if let InputSource::Live(attempt) = &mut self.source {
            change(attempt);
            self.catch_up();
        }
    }

    /// Takes a replay to `tick`.
    pub fn seek(&mut self, tick: u32) {
        if let InputSource::Replay(playback) = &mut self.source {
            playback.seek(tick);
            self.catch_up();
        }
    }

    fn catch_up(&mut self) {
        self.count_gems();
        self.idle();
    }

    /// Takes the camera straight to the runner.
    pub fn cut(&mut self) {
        self.visuals.cut(self.source.world());
    }

    /// The playback, once it has left its recording.
    fn strayed(&self) -> Option<&Playback> {
        let tick = self.world().tick();
        self.playback().filter(|playback| playback.diverged_at().is_some_and(|at| at <= tick))
    }

    fn count_gems(&mut self) {
        let taken = self.art().gems.iter().filter(|&&gem| self.world().object(gem).triggered);
        self.gems = taken.count() as u32;
    }
}
