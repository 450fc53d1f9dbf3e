//! The title, and its list of long runs.

use crate::game::campaign::{Campaign, Course};
use crate::game::paint::{Painter, Style, v};
use crate::game::store::Record;
use crate::game::ui::list::Sheet;
use crate::game::ui::menu::{Row, Value};
use crate::game::ui::widgets::muted;
use crate::game::ui::{Command, Screen, Situation, clock_face};

pub fn rows(situation: &Situation) -> Vec<Row> {
    let mut levels = situation.campaign.levels.iter();
    let next =
        levels.position(|entry| !entry.record(situation.records).is_some_and(Record::is_finished));
    let next = next.unwrap_or(0);
    vec![
        Row::new(if next == 0 { "Play" } else { "Continue" }, Command::Play(next)),
        Row::opening(Screen::Levels),
        Row::opening(Screen::LongRuns),
        Row::new("Packs", Command::ListPacks),
        Row::new("Replays", Command::ListReplays(None)),
        Row::new("Playground", Command::Playground),
        Row::opening(Screen::Credits),
        Row::opening(Screen::Settings),
        Row::new("Quit", Command::Quit),
    ]
}

pub fn long_run_rows(situation: &Situation) -> Vec<Row> {
    let row = |(index, course): (usize, &Course)| {
        let record = situation.records.current(course.key);
        let time = match record.map(|record| (record.best_ticks(), &record.best_assisted)) {
            Some((Some(ticks), _)) => clock_face(ticks),
            Some((None, Some(run))) => format!("{} *", clock_face(run.ticks)),
            _ => format!("{} levels", course.levels.len()),
        };
        Row::new(&course.name, Command::LongRun(index)).showing(Value::Text(time))
    };
    situation.campaign.courses().iter().enumerate().map(row).chain([Row::back()]).collect()
}

pub fn draw_long_run_note(painter: &mut Painter, sheet: &Sheet) {
    sheet.draw_note(painter, "One timer, which runs on through restarts.", -246.0);
}

/// The name, with the courier's scarf streaming out under it.
pub fn draw_logo(painter: &mut Painter, sheet: &Sheet) {
    let (left, time, palette) = (sheet.at(-18.0, -232.0), sheet.front.age, sheet.palette);
    let style = Style { weight: 0.21, tracking: -0.02, ..Style::heading(62.0, palette.text) };
    let style = style.fitted("CAREEN", 345.0);
    let width = style.width("CAREEN");
    for (length, lag, color) in
        [(0.62, 2.0, palette.accent.darker(0.3)), (1.0, 0.0, palette.accent)]
    {
        let point = |step: u32| {
            let share = step as f32 / 40.0 * length;
            let wave = (share * 11.0 - time * 4.0 + lag).sin() * 9.0 * share.sqrt();
            left + v(width * (0.95 - share * 0.97), 56.0 + wave)
        };
        painter.taper((0..=40).map(point), [13.0, 4.0], color);
    }
    painter.text("CAREEN", left, style);
    let caption = match sheet.situation.campaign {
        Campaign { title: Some(title), author: Some(author), .. } => format!("{title} · {author}"),
        Campaign { title, .. } => title.as_deref().unwrap_or("Keep your speed").into(),
    };
    let (caption, style) = (caption.to_uppercase(), Style::caption(12.0, muted(palette)));
    painter.text(&caption, left + v(6.0, 96.0), style.fitted(&caption, 400.0));
}
