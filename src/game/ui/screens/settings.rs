//! The settings and the assists.

use crate::game::paint::Painter;
use crate::game::store::{GhostChoice, Settings};
use crate::game::ui::list::Sheet;
use crate::game::ui::menu::{Row, Value};
use crate::game::ui::{Command, Screen, Setting, Step};

fn row(label: &str, setting: Setting, value: Value) -> Row {
    let sideways = [Step::Down, Step::Up].map(|step| Some(Command::Change(setting, step)));
    Row { sideways, ..Row::new(label, Command::Change(setting, Step::Cycle)).showing(value) }
}

pub fn rows(settings: &Settings) -> Vec<Row> {
    let ghosts = match settings.ghost {
        GhostChoice::Off => "None",
        GhostChoice::Best => "Best run",
        GhostChoice::Par => "Next medal",
        GhostChoice::Both => "Best and medal",
    };
    vec![
        row("Music", Setting::Music, Value::Level(settings.music)),
        row("Effects", Setting::Effects, Value::Level(settings.effects)),
        row("Full screen", Setting::FullScreen, Value::Switch(settings.full_screen)),
        row("Screen shake", Setting::Shake, Value::Switch(settings.shake)),
        row("Flashes", Setting::Flashes, Value::Switch(settings.flashes)),
        row("Rumble", Setting::Rumble, Value::Switch(settings.rumble)),
        row("Ghosts", Setting::Ghost, Value::Choice(ghosts.into())),
        Row::opening(Screen::Assists),
        Row::opening(Screen::Controls),
        Row::back(),
    ]
}

pub fn assist_rows(Settings { assists, .. }: &Settings) -> Vec<Row> {
    vec![
        row("Game speed", Setting::Speed, Value::Choice(format!("{}%", assists.speed))),
        row("Hold to rewind", Setting::Rewind, Value::Switch(assists.rewind)),
        row("No damage", Setting::NoDamage, Value::Switch(assists.no_damage)),
        row(
            "Extra air jumps",
            Setting::AirJumps,
            Value::Choice(assists.extra_air_jumps.to_string()),
        ),
        Row::back(),
    ]
}

pub fn draw_assist_note(painter: &mut Painter, sheet: &Sheet) {
    let note = match sheet.rows[sheet.front.cursor].command {
        Some(Command::Change(Setting::Speed, _)) => "The same physics, played more slowly.",
        Some(Command::Change(Setting::Rewind, _)) => "Hold {rewind} to turn time back.",
        Some(Command::Change(Setting::NoDamage, _)) => "Only a fall sends you back.",
        Some(Command::Change(Setting::AirJumps, _)) => "More jumps between landings.",
        _ => "",
    };
    sheet.draw_note(painter, note, 90.0);
    sheet.draw_note(painter, "Assisted times are kept apart.", 118.0);
}
