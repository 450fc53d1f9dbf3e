//! Watching a replay.

use std::path::Path;
use std::sync::Arc;

use super::{Context, Mode, live};
use crate::game::campaign::stem;
use crate::game::controls::Action;
use crate::game::paint::Painter;
use crate::game::scene::LevelArt;
use crate::game::session::{InputSource, Session};
use crate::game::ui::hud::{self, Timer};
use crate::game::ui::{self, Command, Place, transport};
use crate::input::Input;
use crate::level::{Bounds, Vector};
use crate::replay::{Playback, Replay};
use crate::tuning::TICKS_PER_SECOND;

/// Per cent.
const SPEEDS: [u32; 6] = [10, 25, 50, 100, 200, 400];
const SEEK_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub struct Viewer {
    session: Session,
    /// The map's name, and what the run changed of it.
    title: String,
    changes: String,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// Whether it has been said that the run no longer happens as recorded.
    warned: bool,
    /// Whether there is a menu to go back to.
    from_menu: bool,
}

impl Viewer {
    /// With no `art`, the replay is shown as a bare track.
    pub fn new(
        replay: Replay,
        art: Option<Arc<LevelArt>>,
        from_menu: bool,
        context: &Context,
    ) -> Viewer {
        let is_bare = art.is_none();
        let art = art
            .unwrap_or_else(|| Arc::new(LevelArt::new(super::bare_track::map_for(&replay), None)));
        let name =
            art.level.info.title.clone().unwrap_or_else(|| stem(Path::new(&replay.map.path)));
        let title = if is_bare { format!("{name}, as a bare track") } else { name };
        let changes = replay.changes().join("; ");
        let source = InputSource::Replay(Box::new(Playback::new(replay, art.level.clone())));
        let session = Session::new(art, source, context.aspect());
        Viewer { session, title, changes, speed: 3, warned: is_bare, from_menu }
    }
}

impl Mode for Viewer {
    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn place(&self) -> Place {
        Place::Replay { from_menu: self.from_menu }
    }

    fn title(&self, _: &Context) -> String {
        let changes =
            if self.changes.is_empty() { String::new() } else { format!(" ({})", self.changes) };
        format!("Replay: {}{changes}", self.title)
    }

    fn tick(&mut self, _: Input, context: &mut Context) -> Option<Command> {
        live::play(&mut self.session, Input::NONE, context);
        None
    }

    fn restart(&mut self, _: &mut Context) {
        self.session.seek(0);
    }

    fn draw_hud(&self, painter: &mut Painter, page: Vector, context: &Context) {
        let palette = self.session.art().palette;
        hud::draw(painter, page, &self.session, Timer::of(&self.session, &[]));
        // A screenshot of a clean run needs no label, but any other must not pass for one.
        if !context.plain || !self.changes.is_empty() {
            transport::draw_label(painter, page, &self.title, &self.changes, palette);
        }
        if let Some(playback) = self.session.playback().filter(|_| !context.plain) {
            let speed = (!context.frozen).then(|| self.speed(context));
            transport::draw(painter, page, playback, speed, context.prompts(), palette);
        }
    }

    fn speed(&self, _: &Context) -> u32 {
        SPEEDS[self.speed]
    }

    /// Looks further ahead each frame, so that seeking is instant.
    fn update(&mut self, context: &mut Context) {
        let InputSource::Replay(playback) = &mut self.session.source else { return };
        playback.prepare(300);
        if let Some(tick) = playback.diverged_at()
            && !std::mem::replace(&mut self.warned, true)
        {
            let time = ui::clock_face(tick);
            context.warn(format!(
                "The map, tuning or physics has changed: from {time}, recorded positions are shown."
            ));
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let (tick, stride) =
            (self.session.world().tick(), if context.frozen { 1 } else { SEEK_TICKS });
        match action {
            Action::Jump => context.frozen.toggle(),
            Action::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Down => self.speed = self.speed.saturating_sub(1),
            Action::Right if context.frozen => _ = self.tick(Input::NONE, context),
            Action::Right => self.session.seek(tick + stride),
            Action::Left => self.session.seek(tick.saturating_sub(stride)),
            _ => {}
        }
    }

    /// Seeks to where the timeline was clicked. Anywhere else, it pauses.
    fn click(&mut self, pixel: Vector, context: &mut Context) {
        let scale = ui::page_scale(context.size);
        let (track, point) = (transport::timeline(context.size / scale), pixel / scale);
        match self.session.playback().filter(|_| track.grown(10.0).contains(Bounds::at(point))) {
            Some(playback) => {
                let share = (point.x - track.min.x) / track.size().x;
                self.session.seek((share * playback.replay().ticks() as f32) as u32);
            }
            None => context.frozen.toggle(),
        }
    }
}
