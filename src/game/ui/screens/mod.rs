//! Each screen: the rows that it offers, and whatever it draws beside them.

mod controls;
mod credits;
pub(super) mod levels;
mod moves;
mod packs;
mod pause;
mod replays;
pub(super) mod results;
mod settings;
mod story;
mod title;

use super::list::Sheet;
use super::menu::Row;
use super::{Menus, Screen, Situation};
use crate::game::paint::{Painter, Style, Transform, v};
use crate::game::scene::Palette;
use crate::level::Vector;

pub(super) fn rows(screen: Screen, situation: &Situation) -> Vec<Row> {
    match screen {
        Screen::Title => title::rows(situation),
        Screen::LongRuns => title::long_run_rows(situation),
        Screen::Levels => levels::rows(situation),
        Screen::Packs => packs::rows(situation),
        Screen::Replays => replays::rows(situation),
        Screen::Replay(index) => replays::choices(index, situation),
        Screen::Pause => pause::rows(situation),
        Screen::Results => results::rows(situation),
        Screen::Arrival => story::arrival_rows(situation),
        Screen::Credits => credits::rows(situation),
        Screen::Moves => vec![Row::back()],
        Screen::Settings => settings::rows(situation.settings),
        Screen::Assists => settings::assist_rows(situation.settings),
        Screen::Controls => controls::rows(false, situation.settings),
        Screen::DesignerKeys => controls::rows(true, situation.settings),
    }
}

impl Menus {
    pub fn draw(
        &self,
        painter: &mut Painter,
        size: Vector,
        situation: &Situation,
        palette: &Palette,
    ) {
        let Some(front) = self.pages.last() else { return };
        let sheet = Sheet { front, size, rows: rows(front.screen, situation), situation, palette };
        if front.screen == Screen::Levels {
            levels::draw_veil(painter, &sheet);
        }
        let arriving = (1.0 - front.age / 0.2).max(0.0).powi(3);
        painter.within(Transform::at(v(arriving * 90.0, 0.0)), |painter| match front.screen {
            Screen::Levels => levels::draw(painter, &sheet),
            Screen::Results => results::draw(painter, &sheet),
            _ => self.draw_list(painter, &sheet),
        });
    }

    fn draw_list(&self, painter: &mut Painter, sheet: &Sheet) {
        let screen = sheet.front.screen;
        sheet.draw_panel(painter);
        if screen != Screen::Title {
            let (name, style) = (screen.name(), Style::heading(38.0, sheet.palette.text));
            painter.text(&name, sheet.at(0.0, -294.0), style.fitted(&name, 420.0));
        }
        match screen {
            Screen::Title => title::draw_logo(painter, sheet),
            Screen::LongRuns => title::draw_long_run_note(painter, sheet),
            Screen::Packs => packs::draw_note(painter, sheet),
            Screen::Pause => pause::draw(painter, sheet),
            Screen::Replays => replays::draw_list_note(painter, sheet),
            Screen::Replay(index) => replays::draw_details(painter, sheet, index),
            Screen::Arrival => story::draw_arrival(painter, sheet),
            Screen::Credits => credits::draw(painter, sheet),
            Screen::Moves => moves::draw(painter, sheet),
            Screen::Assists => settings::draw_assist_note(painter, sheet),
            Screen::Controls | Screen::DesignerKeys => controls::draw_columns(painter, sheet),
            Screen::Settings | Screen::Levels | Screen::Results => {}
        }
        let confirming = sheet.front.confirming.then_some("Choose again to confirm");
        sheet.draw_rows(painter, self.rebinding.map(|_| "Press a key or button").or(confirming));
        let hints = match (screen, self.rebinding) {
            (_, Some(rebinding)) if rebinding.action.may_take_escape() => "Wait to cancel",
            (_, Some(_)) => "Wait or press Esc to cancel",
            (Screen::Title, _) => "{confirm} Choose",
            (Screen::Settings | Screen::Assists, _) => "{left}{right} Change     {back} Back",
            (Screen::Controls | Screen::DesignerKeys, _) => {
                "{confirm} Replace     {right} Add another     {back} Back"
            }
            _ => "{confirm} Choose     {back} Back",
        };
        sheet.draw_note(painter, hints, 318.0);
    }
}
