//! Putting a frame together.

use super::App;
use crate::game::paint::{Frame, Painter, Transform, v};
use crate::game::scene::DrawOptions;
use crate::game::ui::{self, Place, notices, readout};
use crate::level::Vector;

impl App {
    /// The frame for the time last given to [`App::advance`].
    pub fn frame(&self) -> Frame {
        self.frame_at(if self.is_paused() { 1.0 } else { self.clock.blend(self.context.now) })
    }

    /// The frame `blend` of the way from the tick before to the last one.
    pub fn frame_at(&self, blend: f32) -> Frame {
        let (size, session) = (self.context.size, self.session());
        let mut painter = Painter::new(size);
        let options = DrawOptions {
            blend,
            shake: self.settings().shake && !self.is_paused(),
            flashes: self.settings().flashes,
            beside_panel: self.menus.panel_share(),
            overlay: self.overlay.then(|| session.world()),
            route: self.mode.route(),
        };
        session.visuals.draw(&mut painter, &options);
        let scale = ui::page_scale(size);
        painter.within(Transform::IDENTITY.scaled(scale, scale), |painter| {
            let (page, palette) = (size / scale, session.art().palette);
            if self.screen().is_none() {
                self.mode.draw_hud(painter, page, &self.context);
                if self.overlay {
                    readout::draw(painter, session, self.context.prompts());
                }
            }
            self.menus.draw(painter, page, &self.situation(), palette);
            match self.problem() {
                Some(problem) => notices::draw_problem(painter, page, problem, palette),
                None => self.draw_notices(painter, page),
            }
        });
        painter.finish(session.visuals.background())
    }

    /// A sign's words go lowest, over the ground, and nothing is drawn over them.
    fn draw_notices(&self, painter: &mut Painter, page: Vector) {
        let (context, palette) = (&self.context, self.session().art().palette);
        let (in_play, prompts) = (self.screen().is_none(), context.prompts());
        let watching = in_play && matches!(self.mode.place(), Place::Replay { .. });
        let mut bottom =
            v(page.x / 2.0, page.y - if watching && !context.plain { 108.0 } else { 16.0 });
        if let Some((text, opacity)) =
            self.session().visuals.sign().filter(|_| in_play && !watching)
        {
            bottom.y -= notices::draw_sign(painter, bottom, &prompts.spans(text), opacity, palette);
        }
        let mut texts: Vec<String> = self.notices().map(str::to_owned).collect();
        if in_play && !context.plain {
            texts.extend(self.mode.hints(context));
            if context.frozen && !watching {
                texts.push("Frozen   {step} Step   {freeze} Carry on".into());
            }
        }
        let texts: Vec<_> = texts.iter().map(|text| prompts.spans(text)).collect();
        // Beside a menu they keep clear of its panel, and of the note that comes with the results.
        let beside = (v(page.x / 2.0 - 405.0, page.y - 200.0), page.x - 850.0);
        let (bottom, column) = if in_play { (bottom, 900.0) } else { beside };
        notices::draw(painter, bottom, column, &texts, palette);
    }
}
