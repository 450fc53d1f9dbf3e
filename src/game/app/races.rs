//! The campaign: timed runs with records and ghosts, and the par runs behind the title.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};

use super::{App, Mode};
use crate::game::campaign::{Campaign, Entry};
use crate::game::scene::LevelArt;
use crate::game::session::{Attempt, Ghost, InputSource, Session};
use crate::game::store::{GhostChoice, Run};
use crate::game::ui::Results;
use crate::input::Input;
use crate::replay::{Playback, Replay, Start};
use crate::tuning::Tuning;

/// The first level's showcase.
pub fn open_campaign(campaign: &Arc<Campaign>, aspect: f32) -> Result<(Mode, Session)> {
    let first = campaign.levels.first().context("there is no level to play")?;
    let map = first.load().map_err(|error| anyhow!("the first level cannot be played\n{error}"))?;
    let art = Arc::new(LevelArt::new(map, None));
    // The level list needs every map, and the title should not wait for that.
    let reader = campaign.clone();
    std::thread::spawn(move || reader.levels.iter().for_each(|entry| _ = entry.summary()));
    Ok((Mode::Showcase(0), showcase(first, art, aspect)))
}

fn showcase(entry: &Entry, art: Arc<LevelArt>, aspect: f32) -> Session {
    let source = match entry.par_run() {
        Some(run) => InputSource::Replay(Box::new(Playback::new(run, art.level.clone()))),
        None => InputSource::Live(attempt(entry, &art, Tuning::default())),
    };
    Session::new(art, source, aspect)
}

fn attempt(entry: &Entry, art: &LevelArt, tuning: Tuning) -> Box<Attempt> {
    let world = Start::default().world(art.level.clone(), Arc::new(tuning));
    Box::new(Attempt::new(world, entry.source(), Start::default()))
}

impl App {
    pub(super) fn show_off(&mut self, level: usize) {
        if let Some(art) = self.art_of(level) {
            self.session = showcase(&self.campaign.levels[level], art, self.aspect());
            self.mode = Mode::Showcase(level);
        }
    }

    pub(super) fn tick_showcase(&mut self) {
        if !self.session.step(Input::NONE) {
            self.seek(0);
        }
    }

    pub(super) fn play_level(&mut self, level: usize) {
        if let Some(art) = self.art_of(level) {
            self.start_race(level, art);
        }
    }

    pub(super) fn start_race(&mut self, level: usize, art: Arc<LevelArt>) {
        let tuning = self.settings.assists.applied_to(&Tuning::default());
        let assisted = tuning != Tuning::default() || self.settings.assists.speed < 100;
        let mut attempt = attempt(&self.campaign.levels[level], &art, tuning);
        attempt.assisted = assisted;
        self.mode = Mode::Race(level);
        self.begin(Session::new(art, InputSource::Live(attempt), self.aspect()));
        self.choose_ghost(level);
    }

    /// Leaves the pause menu, with what was chosen in it.
    pub(super) fn unpause(&mut self) {
        let Mode::Race(level) = self.mode else { return self.resume() };
        let world = self.session.world();
        if world.tick() == 0 {
            return self.restart();
        }
        // Help is never taken away in mid-run, since what has been played may have needed it.
        let (before, mut tuning) =
            (world.tuning(), self.settings.assists.applied_to(&Tuning::default()));
        tuning.air_jumps = tuning.air_jumps.max(before.air_jumps);
        tuning.damage_taken = tuning.damage_taken.min(before.damage_taken);
        if tuning != **before {
            self.alter_attempt(|attempt| attempt.retune(&tuning));
        }
        self.choose_ghost(level);
        self.resume();
    }

    fn choose_ghost(&mut self, level: usize) {
        let assisted = self.session.attempt().is_some_and(|attempt| attempt.assisted);
        self.session.ghost =
            self.ghost(level, assisted).map(|run| Ghost { replay: Arc::new(run), from_tick: 0 });
    }

    /// The record that the run in play is measured against.
    pub(super) fn record_to_beat(&self) -> Option<&Run> {
        let Mode::Race(level) = self.mode else { return None };
        self.progress.best(&self.campaign.levels[level].id, self.session.attempt()?.assisted)
    }

    /// Stores whatever in the finished run is a record, and gives the best time from before it.
    pub(super) fn keep_record(&mut self, results: &Results) -> Option<u32> {
        let Mode::Race(level) = self.mode else { return None };
        let id = self.campaign.levels[level].id.clone();
        let before = self.record_to_beat().map(|run| run.ticks);
        let attempt = self.session.attempt()?;
        let mut run = Run { ticks: results.ticks, splits: attempt.splits.clone(), replay: None };
        if let Some(replay) =
            attempt.replay().filter(|_| before.is_none_or(|best| run.ticks < best))
        {
            let suffix = if results.assisted { "-assisted" } else { "" };
            let name = self.store.free_replay_name(&format!("{id}-{}{suffix}", run.ticks));
            run.replay = Some(name.clone());
            self.unsaved.ghosts.push((name, replay));
        }
        self.progress.add(&id, run, results.assisted, results.gems[0]);
        self.unsaved.progress = true;
        self.save();
        before
    }

    /// Keeps the run so far among the stored replays.
    pub(super) fn save_replay(&mut self) {
        let (name, attempt) = match (&self.mode, self.session.attempt()) {
            (&Mode::Race(level), Some(attempt)) => {
                (self.campaign.levels[level].id.clone(), attempt)
            }
            (Mode::Workshop(workshop), Some(attempt)) => (workshop.name(), attempt),
            _ => return,
        };
        let Some(replay) = attempt.replay() else {
            return self.notify(
                "A reload or a click moved the runner. {restart} starts a run that can be saved."
                    .into(),
            );
        };
        let name = self.store.free_replay_name(&format!("{name}-saved"));
        self.warn(match self.store.save_replay(&name, &replay) {
            Ok(()) => format!("Saved {}", self.store.replay_path(&name).display()),
            Err(error) => format!("{error:#}"),
        });
    }

    fn ghost(&mut self, level: usize, assisted: bool) -> Option<Replay> {
        let entry = &self.campaign.levels[level];
        match self.settings.ghost {
            GhostChoice::Off => None,
            GhostChoice::Par => entry.par_run(),
            GhostChoice::Best => {
                let best = self
                    .progress
                    .best(&entry.id, assisted)
                    .or(self.progress.best(&entry.id, !assisted))?;
                let name = best.replay.as_ref()?;
                if let Some((_, replay)) =
                    self.unsaved.ghosts.iter().rfind(|ghost| ghost.0 == *name)
                {
                    return Some(replay.clone());
                }
                let path = self.store.replay_path(name);
                let unreadable =
                    |error| self.warn(format!("{} is left as it is: {error}", path.display()));
                Replay::load(&path).map_err(unreadable).ok()
            }
        }
    }

    fn art_of(&mut self, level: usize) -> Option<Arc<LevelArt>> {
        if matches!(self.mode, Mode::Showcase(shown) | Mode::Race(shown) if shown == level) {
            return Some(self.session.art().clone());
        }
        match self.campaign.levels[level].load() {
            Ok(map) => Some(Arc::new(LevelArt::new(map, Some(self.session.art())))),
            Err(error) => {
                self.warn(error.to_string());
                None
            }
        }
    }
}
