//! Solving the map in the background, and showing the way as a ghost.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use crate::game::paint::Color;
use crate::game::session::Ghost;
use crate::game::ui::clock_face;
use crate::level::{Level, Vector};
use crate::replay::{MapSource, Replay};
use crate::solve::{self, SearchStatus};
use crate::tuning::Tuning;

/// How long the search may take.
const SECONDS: u64 = 60;
/// After finding a way, it goes on for this share of the work so far, to tidy the way up.
const POLISH: u64 = 2;

enum Message {
    Nearness(f32),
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
    pub fn start(level: Arc<Level>, tuning: Arc<Tuning>, source: MapSource) -> Search {
        let (sender, receiver) = channel();
        std::thread::spawn(move || {
            let mut found_after = None;
            let watch = |progress: SearchStatus| {
                found_after = found_after.or(progress.best.map(|_| progress.ticks));
                let polished = found_after.is_some_and(|ticks| progress.ticks > ticks * POLISH);
                sender.send(Message::Nearness(progress.nearness)).is_ok() && !polished
            };
            let found = solve::ghost(level, tuning, source, SECONDS, watch);
            // Nobody is listening if the search was stopped.
            let _ = sender.send(Message::Done(found.map(Box::new)));
        });
        Search { running: Some(receiver), ..Search::default() }
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_none() && self.found.is_none()
    }

    /// The way that was found, if one was, setting off at `from_tick`.
    pub fn ghosts(&self, from_tick: u32) -> Vec<Ghost> {
        let ghost = |replay| Ghost {
            replay,
            name: "Solver".into(),
            color: Color::WHITE,
            from_tick: from_tick.into(),
        };
        self.found.iter().cloned().map(ghost).collect()
    }

    pub fn status(&self) -> Option<String> {
        let percent = self.nearness * 100.0;
        self.running
            .as_ref()
            .map(|_| format!("Solving: {percent:.0}% of the way.   {{solve}} Stop"))
    }

    /// Takes in the search's news, and gives what to tell the designer once it has ended.
    pub fn poll(&mut self) -> Option<String> {
        let found = loop {
            match self.running.as_ref()?.try_recv().ok()? {
                Message::Nearness(nearness) => self.nearness = nearness,
                Message::Done(found) => break found,
            }
        };
        self.running = None;
        let Some(replay) = found else {
            return Some("No way to the goal was found. `careen solve` says more.".into());
        };
        let samples = replay.track().samples(replay.track().frame());
        self.route = samples.step_by(3).map(|sample| sample.feet + Vector::Y * 0.5).collect();
        let time = clock_face(replay.ticks());
        self.found = Some(Arc::new(*replay));
        Some(format!("Solved in {time}.   {{restart}} Race its ghost   {{solve}} Hide"))
    }
}
