//! Watching a replay.

use std::sync::Arc;

use super::{App, Mode};
use crate::game::controls::Action;
use crate::game::scene::LevelArt;
use crate::game::session::{InputSource, Session};
use crate::game::ui::{self, hud};
use crate::level::{Bounds, Vector};
use crate::map::Map;
use crate::replay::{Playback, Replay};
use crate::tuning::TICKS_PER_SECOND;

/// Per cent.
const SPEEDS: [u32; 6] = [10, 25, 50, 100, 200, 400];
const SEEK_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub struct Theatre {
    /// An index into [`SPEEDS`].
    speed: usize,
    warned: bool,
}

impl Theatre {
    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed]
    }
}

pub fn open(replay: Replay, map: Option<Map>, aspect: f32) -> (Mode, Session) {
    let map = map.unwrap_or_else(|| crate::game::bare_track::map_for(&replay));
    let playback = Box::new(Playback::new(replay, map.level.clone()));
    let session =
        Session::new(Arc::new(LevelArt::new(map, None)), InputSource::Replay(playback), aspect);
    (Mode::Theatre(Theatre { speed: 3, warned: false }), session)
}

impl App {
    /// Looks further ahead each frame, so that seeking is instant.
    pub(super) fn tend_theatre(&mut self) {
        let (Mode::Theatre(theatre), InputSource::Replay(playback)) =
            (&mut self.mode, &mut self.session.source)
        else {
            return;
        };
        playback.prepare(300);
        if let Some(tick) = playback.diverged_at()
            && !std::mem::replace(&mut theatre.warned, true)
        {
            let time = ui::clock_face(tick);
            self.warn(format!(
                "The map, tuning or physics has changed: from {time}, recorded positions are shown."
            ));
        }
    }

    pub(super) fn act_in_theatre(&mut self, action: Action) {
        let Mode::Theatre(theatre) = &mut self.mode else { return };
        let tick = self.session.world().tick();
        match action {
            Action::Jump => self.frozen ^= true,
            Action::Up => theatre.speed = (theatre.speed + 1).min(SPEEDS.len() - 1),
            Action::Down => theatre.speed = theatre.speed.saturating_sub(1),
            Action::Right if self.frozen => self.step_once(),
            Action::Right => self.seek(tick + SEEK_TICKS),
            Action::Left => {
                self.seek(tick.saturating_sub(if self.frozen { 1 } else { SEEK_TICKS }))
            }
            _ => {}
        }
    }

    /// Seeks to where the timeline was clicked.
    pub(super) fn seek_to(&mut self, pixel: Vector) {
        let scale = ui::page_scale(self.size);
        let (track, point) = (hud::timeline(self.size / scale), pixel / scale);
        if let Some(playback) =
            self.session.playback().filter(|_| track.grown(10.0).contains(Bounds::at(point)))
        {
            let share = (point.x - track.min.x) / track.size().x;
            self.seek((share * playback.replay().ticks() as f32) as u32);
        }
    }

    pub(super) fn seek(&mut self, tick: u32) {
        self.session.alter(|source| {
            if let InputSource::Replay(playback) = source {
                playback.seek(tick);
            }
        });
    }
}
