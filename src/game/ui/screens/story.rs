//! The story: a recipient's thanks beside the results, and the arrival that ends a chapter.

use crate::game::paint::{Painter, Span, Style, Transform, rect, v, wrap};
use crate::game::ui::list::Sheet;
use crate::game::ui::menu::Row;
use crate::game::ui::widgets::{medal, slab};
use crate::game::ui::{Command, Place, Screen, Situation};
use crate::level::{Bounds, Vector};

fn arrival<'a>(situation: &Situation<'a>) -> Option<&'a str> {
    situation.campaign.levels[situation.place.level()?].summary().arrival.as_deref()
}

/// The row that leads on from a level's results.
pub fn onward(situation: &Situation) -> Option<Row> {
    arrival(situation)
        .map(|_| Row::new("Onward", Command::Open(Screen::Arrival)))
        .or_else(|| after_arrival(situation))
}

fn after_arrival(situation: &Situation) -> Option<Row> {
    let (next, campaign) = (situation.place.level()? + 1, situation.campaign);
    match situation.place {
        _ if [campaign.story_length(), campaign.levels.len()].contains(&next) => {
            Some(Row::new("The end", Command::Open(Screen::Credits)))
        }
        Place::Race(_) => Some(Row::new("Next level", Command::Play(next))),
        _ => None,
    }
}

pub fn arrival_rows(situation: &Situation) -> Vec<Row> {
    vec![after_arrival(situation).unwrap_or(Row::new("Title", Command::ToTitle)), Row::back()]
}

/// A postcard, stamped with the medal of each level of the chapter.
pub fn draw_arrival(painter: &mut Painter, sheet: &Sheet) {
    let (palette, situation) = (sheet.palette, sheet.situation);
    let (Some(text), Some(level)) = (arrival(situation), situation.place.level()) else { return };
    let tilt = -0.03 - 0.2 * (1.0 - sheet.front.age / 0.4).max(0.0).powi(3);
    painter.within(Transform::at(sheet.at(255.0, -35.0)).turned(tilt), |painter| {
        let half = v(265.0, 175.0);
        painter.fill(rect(-half, half), palette.text);
        for (stripe, y) in (0..15).flat_map(|stripe| [(stripe, -half.y), (stripe, half.y - 9.0)]) {
            let min = v(-half.x + 10.0 + stripe as f32 * 35.0, y);
            slab(
                painter,
                Bounds { min, max: min + v(20.0, 9.0) },
                [palette.accent, palette.water][stripe % 2],
            );
        }
        let style = Style::new(17.0, palette.panel);
        for (number, line) in
            wrap(&[Span::Text(text.into())], &style, 460.0).iter().take(7).enumerate()
        {
            painter.spans(line, v(-232.0, -120.0 + number as f32 * 33.0), style, palette.text);
        }
        let mut chapters = situation.campaign.chapters().into_iter();
        let chapter = chapters.find(|it| it.contains(&level)).unwrap_or(level..level + 1);
        for (place, entry) in situation.campaign.levels[chapter].iter().rev().take(10).enumerate() {
            let won = entry
                .record(situation.records)
                .and_then(|it| entry.summary().medals.won(it.best_ticks()?));
            medal(
                painter,
                v(220.0 - place as f32 * 46.0, 128.0),
                19.0,
                won,
                palette.text.darker(0.18),
            );
        }
    });
}

/// A note in the corner that the results leave free.
pub fn draw_thanks(painter: &mut Painter, sheet: &Sheet) {
    let Some((name, words)) = sheet.situation.results.and_then(|it| it.thanks.as_ref()) else {
        return;
    };
    let (palette, width) = (sheet.palette, (sheet.size.x - 830.0).min(460.0));
    let style = Style::new(15.0, palette.panel);
    let mut lines = wrap(&[Span::Text(words.clone())], &style, width - 50.0);
    lines.truncate(4);
    let size = v(width, lines.len() as f32 * 27.0 + if name.is_some() { 50.0 } else { 22.0 });
    let min: Vector = v(34.0, sheet.size.y - 30.0 - size.y);
    painter.faded(sheet.front.age * 4.0 - 1.0, |painter| {
        slab(painter, Bounds { min, max: min + size }, palette.text);
        for (number, line) in lines.iter().enumerate() {
            painter.spans(line, min + v(26.0, 25.0 + number as f32 * 27.0), style, palette.text);
        }
        if let Some(name) = name.as_deref().map(str::to_uppercase) {
            let style = Style::caption(10.0, palette.accent.darker(0.3))
                .right()
                .fitted(&name, width - 50.0);
            painter.text(&name, min + size - v(26.0, 19.0), style);
        }
    });
}
