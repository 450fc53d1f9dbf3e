//! The credits.

use crate::game::paint::{Painter, Style};
use crate::game::ui::list::Sheet;
use crate::game::ui::menu::Row;
use crate::game::ui::{Command, Place, Situation};

const CREDITS: [[&str; 2]; 7] = [
    ["GAME, PICTURES, LETTERS AND MUSIC", "The Careen project"],
    ["PHYSICS", "Rapier and Parry"],
    ["WINDOW AND DRAWING", "ggez, wgpu and winit"],
    ["SOUND AND GAMEPADS", "Kira, CPAL and GilRs"],
    ["LEVELS MADE FOR", "Tiled"],
    ["WITH A BOW TO", "Celeste, Dustforce, N++ and Sonic"],
    ["AND THE POST WAS CARRIED BY", "You"],
];

pub fn rows(situation: &Situation) -> Vec<Row> {
    match situation.place {
        Place::Title(_) => vec![Row::back()],
        _ => vec![Row::new("Title", Command::ToTitle)],
    }
}

pub fn draw(painter: &mut Painter, sheet: &Sheet) {
    for (line, [part, names]) in CREDITS.into_iter().enumerate() {
        let y = -222.0 + line as f32 * 65.0;
        painter.faded(sheet.front.age * 4.0 - line as f32, |painter| {
            painter.text(part, sheet.at(0.0, y), Style::caption(10.0, sheet.palette.accent));
            painter.text(names, sheet.at(0.0, y + 25.0), Style::new(18.0, sheet.palette.text));
        });
    }
}
