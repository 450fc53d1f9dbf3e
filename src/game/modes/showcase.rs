//! A level's proof, playing behind the title.

use std::sync::Arc;

use super::{Context, Mode, Output};
use crate::game::paint::Painter;
use crate::game::scene::LevelArt;
use crate::game::session::{Attempt, InputSource, Session};
use crate::game::ui::{Command, Place};
use crate::input::Input;
use crate::level::Vector;
use crate::replay::{Playback, Start};

pub struct Showcase {
    level: usize,
    session: Session,
}

impl Showcase {
    pub fn new(level: usize, art: Arc<LevelArt>, context: &Context) -> Showcase {
        let source = match context.campaign.levels[level].proof() {
            Some(run) => InputSource::Replay(Box::new(Playback::new(run, art.level.clone()))),
            None => {
                let world = Start::default().world(art.level.clone(), context.campaign.tuning());
                InputSource::Live(Box::new(Attempt::unrecorded(world)))
            }
        };
        Showcase { level, session: Session::new(art, source, context.aspect()) }
    }
}

impl Mode for Showcase {
    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn place(&self) -> Place {
        Place::Title(self.level)
    }

    fn title(&self, context: &Context) -> String {
        context.campaign.levels[self.level].summary().title.clone()
    }

    fn tick(&mut self, _: Input, context: &mut Context) -> Option<Command> {
        context.outputs.push(Output::Hush);
        if !self.session.step(Input::NONE) {
            self.restart(context);
        }
        None
    }

    fn restart(&mut self, _: &mut Context) {
        self.session.seek(0);
    }

    fn draw_hud(&self, _: &mut Painter, _: Vector, _: &Context) {}

    fn speed(&self, _: &Context) -> u32 {
        100
    }
}
