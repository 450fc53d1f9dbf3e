//! The list of replays, and what can be done with one.

use crate::game::paint::{Painter, Span, Style, wrap};
use crate::game::replay_list::Listed;
use crate::game::ui::list::Sheet;
use crate::game::ui::menu::{Row, Value};
use crate::game::ui::widgets::muted;
use crate::game::ui::{Command, Place, Screen, Situation, clock_face};

fn is_raced(listed: &Listed, situation: &Situation) -> bool {
    situation.opponents.iter().any(|opponent| opponent.is_same_run(listed))
}

pub fn rows(situation: &Situation) -> Vec<Row> {
    let row = |(index, listed): (usize, &Listed)| {
        let note = match &listed.replay {
            Ok(_) if is_raced(listed, situation) => "Racing   ".into(),
            Ok(replay) if !replay.finished() => "Unfinished   ".into(),
            Ok(_) => String::new(),
            Err(reason) => format!("{reason}   "),
        };
        Row {
            label: listed.name.clone(),
            value: Value::Text(note + &clock_face(listed.ticks)),
            command: listed.replay.is_ok().then_some(Command::Open(Screen::Replay(index))),
            ..Row::default()
        }
    };
    situation.replays.iter().enumerate().map(row).chain([Row::back()]).collect()
}

pub fn choices(index: usize, situation: &Situation) -> Vec<Row> {
    let Some(listed) = situation.replays.get(index) else { return vec![Row::back()] };
    let race = match situation.place {
        _ if is_raced(listed, situation) => {
            Some(Row::new("Stop racing it", Command::StopRacing(index)))
        }
        // A designer's map would be closed for good.
        Place::Map { from_menu: false } => None,
        _ => Some(Row::new("Race it", Command::RaceAgainst(index))),
    };
    [Row::new("Watch", Command::Watch(index))]
        .into_iter()
        .chain(race)
        .chain([Row::back()])
        .collect()
}

pub fn draw_list_note(painter: &mut Painter, sheet: &Sheet) {
    sheet.draw_note(painter, "Drop a friend's replay on the window to add it.", -246.0);
}

pub fn draw_details(painter: &mut Painter, sheet: &Sheet, index: usize) {
    let Some(Listed { name, ticks, replay: Ok(replay), .. }) = sheet.situation.replays.get(index)
    else {
        return;
    };
    sheet.draw_note(painter, &format!("{name}   {}", clock_face(*ticks)), -246.0);
    let changes = replay.changes();
    let text = match changes.is_empty() {
        true => "From the start, with no assist or change.".into(),
        false => format!("Not clean: {}.", changes.join("; ")),
    };
    let style = Style::new(13.0, muted(sheet.palette));
    for (number, line) in wrap(&[Span::Text(text)], &style, 430.0).iter().take(9).enumerate() {
        painter.spans(line, sheet.at(0.0, number as f32 * 28.0), style, sheet.palette.panel);
    }
}
