//! Solving the map in the background, and showing the way as a ghost.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use super::{App, Mode};
use crate::game::session::Ghost;
use crate::game::ui::clock_face;
use crate::level::Vector;
use crate::replay::Replay;
use crate::solve::{self, SearchStatus};

/// How long the search may take.
const SECONDS: u64 = 60;
/// After finding a way, it goes on for this share of the work so far, to tidy the way up.
const POLISH: u64 = 2;

enum Message {
    Progress(SearchStatus),
    Done(Option<Box<Replay>>),
}

/// Dropping it stops the search.
#[derive(Default)]
pub struct Search {
    running: Option<Receiver<Message>>,
    /// How near the goal the search has come, from 0 to 1.
    nearness: f32,
    found: Option<Arc<Replay>>,
    /// Points along the way that was found.
    pub route: Vec<Vector>,
}

impl Search {
    pub fn ghost(&self, from_tick: u32) -> Option<Ghost> {
        Some(Ghost { replay: self.found.clone()?, from_tick })
    }

    pub fn status(&self) -> Option<String> {
        let percent = self.nearness * 100.0;
        self.running
            .as_ref()
            .map(|_| format!("Solving: {percent:.0}% of the way.   {{solve}} Stop"))
    }
}

impl App {
    /// Starts a search, or stops it, or puts away what it found.
    pub(super) fn toggle_solver(&mut self) {
        let Mode::Workshop(workshop) = &mut self.mode else { return };
        let before = std::mem::take(&mut workshop.search);
        self.session.ghost = None;
        if before.running.is_some() || before.found.is_some() {
            return;
        }
        let (sender, receiver) = channel();
        let (level, tuning) = (self.session.art().level.clone(), workshop.tuning.clone());
        let source = workshop.source.clone();
        std::thread::spawn(move || {
            let mut found_after = None;
            let watch = |progress: SearchStatus| {
                found_after = found_after.or(progress.best.map(|_| progress.ticks));
                let polished = found_after.is_some_and(|ticks| progress.ticks > ticks * POLISH);
                sender.send(Message::Progress(progress)).is_ok() && !polished
            };
            let found = solve::ghost(level, tuning, source, SECONDS, watch);
            // Nobody is listening if the search was stopped.
            let _ = sender.send(Message::Done(found.map(Box::new)));
        });
        workshop.search.running = Some(receiver);
    }

    pub(super) fn tend_solver(&mut self) {
        let Mode::Workshop(workshop) = &mut self.mode else { return };
        let search = &mut workshop.search;
        while let Some(message) = search.running.as_ref().and_then(|from| from.try_recv().ok()) {
            match message {
                Message::Progress(progress) => search.nearness = progress.nearness,
                Message::Done(None) => {
                    search.running = None;
                    return self
                        .notify("No way to the goal was found. `careen solve` says more.".into());
                }
                Message::Done(Some(replay)) => {
                    let samples = replay.track().samples(self.session.art().level.frame);
                    search.route =
                        samples.step_by(3).map(|sample| sample.feet + Vector::Y * 0.5).collect();
                    let time = clock_face(replay.ticks());
                    (search.running, search.found) = (None, Some(Arc::new(*replay)));
                    self.session.ghost = search.ghost(self.session.world().tick());
                    return self.notify(format!(
                        "Solved in {time}.   {{restart}} Race its ghost   {{solve}} Hide"
                    ));
                }
            }
        }
    }
}
