//! Putting a frame together.

use super::{App, Mode};
use crate::game::paint::{Frame, Painter, Transform, rect, v};
use crate::game::scene::DrawOptions;
use crate::game::ui::{self, Screen, hud, readout};
use crate::level::Vector;

/// The level's name slides away between these ticks.
const BANNER_TICKS: [f32; 2] = [40.0, 60.0];

impl App {
    /// The frame for the time last given to [`App::advance`].
    pub fn frame(&self) -> Frame {
        self.frame_at(if self.is_paused() { 1.0 } else { self.clock.blend(self.now) })
    }

    /// The frame `blend` of the way from the tick before to the last one.
    pub fn frame_at(&self, blend: f32) -> Frame {
        let mut painter = Painter::new(self.size);
        let words = |text: &str| self.prompts().spans(text);
        let options = DrawOptions {
            blend,
            shake: self.settings.shake && !self.is_paused(),
            flashes: self.settings.flashes,
            beside_panel: self.menus.root() == Some(Screen::Title)
                && self.screen() != Some(Screen::Levels),
            signs: if self.screen().is_none() { Some(&words) } else { None },
            overlay: self.overlay.then(|| self.session.world()),
            route: if let Mode::Workshop(workshop) = &self.mode {
                &workshop.search.route
            } else {
                &[]
            },
        };
        self.session.visuals.draw(&mut painter, &options);
        let scale = ui::page_scale(self.size);
        painter.within(Transform::IDENTITY.scaled(scale, scale), |painter| {
            let (page, palette) = (self.size / scale, self.session.art().palette);
            if self.screen().is_none() {
                self.draw_hud(painter, page, blend);
            }
            self.menus.draw(painter, page, &self.situation(), palette);
            match self.problem() {
                Some(problem) => hud::draw_problem(painter, page, problem, palette),
                None => self.draw_notices(painter, page),
            }
        });
        painter.finish(self.session.visuals.background())
    }

    fn draw_hud(&self, painter: &mut Painter, page: Vector, blend: f32) {
        let (session, palette) = (&self.session, self.session.art().palette);
        if self.is_rewinding() {
            painter.quad(rect(Vector::ZERO, page), [palette.water.faded(0.22); 4]);
        }
        let record = self.record_to_beat();
        hud::draw(painter, page, session, record.map_or(&[], |run| &run.splits));
        let [from, to] = BANNER_TICKS;
        let leaving = ((session.world().tick() as f32 + blend - from) / (to - from)).max(0.0);
        match (&self.mode, session.playback()) {
            (Mode::Race(level), _) if leaving < 1.0 => {
                let assisted = session.attempt().is_some_and(|attempt| attempt.assisted);
                let par = session.art().level.info.par.filter(|_| !assisted);
                let caption = hud::banner_caption(level + 1, record.map(|run| run.ticks), par);
                hud::draw_banner(painter, page, [&caption, &self.title()], leaving, palette);
            }
            (Mode::Theatre(theatre), Some(playback)) if !self.plain => {
                let speed = (!self.frozen).then(|| theatre.speed());
                hud::draw_transport(painter, page, playback, speed, self.prompts(), palette);
            }
            _ => {}
        }
        if self.overlay {
            readout::draw(painter, session, self.prompts());
        }
    }

    fn draw_notices(&self, painter: &mut Painter, page: Vector) {
        let mut texts: Vec<String> = self.notices.iter().map(|(text, _)| text.clone()).collect();
        let watching = matches!(self.mode, Mode::Theatre(_));
        if self.screen().is_none() && !self.plain {
            if let Mode::Workshop(workshop) = &self.mode {
                texts.extend(workshop.search.status());
                if workshop.reloads() && self.now.as_secs() < 5 {
                    texts.push("Save to reload   Click to move   {overlay} Overlay   {solve} Solve   {rewind} Rewind".into());
                }
            }
            if self.frozen && !watching {
                texts.push("Frozen   {step} Step   {freeze} Carry on".into());
            }
        }
        let notices: Vec<_> = texts.iter().map(|text| self.prompts().spans(text)).collect();
        let bottom = v(page.x / 2.0, page.y - if watching { 108.0 } else { 16.0 });
        hud::draw_notices(painter, bottom, &notices, self.session.art().palette);
    }
}
