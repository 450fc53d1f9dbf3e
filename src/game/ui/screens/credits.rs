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

pub fn rows(Situation { place, campaign, .. }: &Situation) -> Vec<Row> {
    if let Place::Title(_) = place {
        return vec![Row::back()];
    }
    let hard = place.level().map(|level| level + 1).filter(|&next| next < campaign.levels.len());
    let onward = hard.map(|level| Row::new("On to the hard levels", Command::Play(level)));
    onward.into_iter().chain([Row::new("Title", Command::ToTitle)]).collect()
}

pub fn draw(painter: &mut Painter, sheet: &Sheet) {
    for (line, [part, names]) in CREDITS.into_iter().enumerate() {
        let y = -226.0 + line as f32 * 60.0;
        painter.faded(sheet.front.age * 4.0 - line as f32, |painter| {
            painter.text(part, sheet.at(0.0, y), Style::caption(10.0, sheet.palette.accent));
            painter.text(names, sheet.at(0.0, y + 24.0), Style::new(18.0, sheet.palette.text));
        });
    }
}
