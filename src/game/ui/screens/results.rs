//! The results, on a panel beside the runner.

use super::{pause, story};
use crate::game::controls::Action;
use crate::game::paint::{Color, Painter, Style, v};
use crate::game::store::Medal;
use crate::game::ui::list::Sheet;
use crate::game::ui::menu::Row;
use crate::game::ui::stack::Page;
use crate::game::ui::widgets::{area, gem, medal, medal_color, muted, pace_color, raised, slab};
use crate::game::ui::{Command, Place, Results, Screen, Situation, clock_face, gap};
use crate::level::{Bounds, Vector};
use crate::tuning::TICKS_PER_SECOND;

const BUTTONS_ACROSS: usize = 3;
/// Of more segments than this, those that lost the most are shown.
const MOST_SEGMENTS: usize = 8;
/// The right-hand ends of the table's columns of figures.
const COLUMNS: [f32; 4] = [255.0, 355.0, 455.0, 545.0];

pub fn rows(situation: &Situation) -> Vec<Row> {
    let again = |command| Row::new("Run again", command).on(Action::Restart);
    let watch = Row::new("Watch", Command::WatchRun).on(Action::Grab);
    let own = match situation.place {
        Place::Race(level) => {
            let worst = situation.results.and_then(|it| it.segments[it.worst()?].segment.from);
            vec![
                again(Command::Restart),
                Row::new("Practise", Command::Practise { level, from: worst }).on(Action::Retry),
                watch,
                Row::new("Ghosts", Command::ListReplays(Some(level))).on(Action::DodgeRight),
                Row::opening(Screen::Levels),
            ]
        }
        Place::LongRun { course, .. } => vec![again(Command::LongRun(course))],
        _ => vec![again(Command::Restart), watch],
    };
    story::onward(situation)
        .into_iter()
        .chain(own)
        .chain([pause::way_out(situation.place)])
        .collect()
}

pub fn button(front: &Page, index: usize, page: Vector) -> Bounds {
    let (column, line) = ((index % BUTTONS_ACROSS) as f32, (index / BUTTONS_ACROSS) as f32);
    area(front.on_panel(150.0 + column * 200.0, 226.0 + line * 47.0, page), v(192.0, 40.0))
}

/// The button a line up or down from `cursor`, round from one end to the other.
pub fn above_or_below(cursor: usize, count: usize, down: bool) -> usize {
    let slots = count.next_multiple_of(BUTTONS_ACROSS);
    ((cursor + if down { BUTTONS_ACROSS } else { slots - BUTTONS_ACROSS }) % slots).min(count - 1)
}

pub fn draw(painter: &mut Painter, sheet: &Sheet) {
    let Some(results) = sheet.situation.results else { return };
    let palette = sheet.palette;
    sheet.draw_panel(painter);
    story::draw_thanks(painter, sheet);
    draw_time(painter, sheet, results);
    draw_medals(painter, sheet, results);
    draw_segments(painter, sheet, results);
    for (index, button) in sheet.areas() {
        let (row, chosen) = (&sheet.rows[index], index == sheet.front.cursor);
        let (ink, paper) = match chosen {
            true => (palette.panel, palette.accent),
            false => (palette.text, palette.panel.mix(palette.text, 0.16)),
        };
        slab(painter, button, paper);
        let (middle, style) = (button.centre().y, Style { weight: 0.16, ..Style::new(15.0, ink) });
        painter.text(&row.label, v(button.min.x + 16.0, middle), style);
        if let Some(action) = row.shortcut {
            let (key, style) =
                (sheet.situation.prompts.key(action), Style::new(11.0, paper.mix(ink, 0.7)));
            painter.spans(&[key], v(button.max.x - 10.0, middle), style.right(), paper);
        }
    }
}

fn draw_time(painter: &mut Painter, sheet: &Sheet, results: &Results) {
    let palette = sheet.palette;
    let caption = if results.assisted { "DELIVERED, WITH ASSISTS" } else { "DELIVERED" };
    painter.text(caption, sheet.at(0.0, -322.0), Style::caption(12.0, palette.accent));
    let title = Style::heading(22.0, palette.text).fitted(&results.title, 370.0);
    painter.text(&results.title, sheet.at(0.0, -290.0), title);
    let time = clock_face(results.ticks);
    painter.text(
        &time,
        sheet.at(-4.0, -225.0),
        Style::heading(56.0, palette.text).fitted(&time, 370.0),
    );
    if let Some(best) = results.best {
        let gap = gap(results.ticks, best);
        let verdict = match results.ticks < best {
            true => format!("New best   {gap}"),
            false => format!("{gap}   Best {}", clock_face(best)),
        };
        painter.text(
            &verdict,
            sheet.at(0.0, -166.0),
            Style::new(16.0, pace_color(results.ticks <= best)),
        );
    }
    let (plain, [taken, gems]) = (Style::new(14.0, palette.text), results.gems);
    let falls = match results.deaths {
        0 => "No falls".into(),
        1 => "1 fall".into(),
        deaths => format!("{deaths} falls"),
    };
    painter.text(&falls, sheet.at(0.0, -130.0), plain);
    if gems > 0 {
        let (count, color) = match taken == gems {
            true => ("Every gem".into(), palette.gem),
            false => (format!("{taken} of {gems}"), palette.text),
        };
        gem(painter, sheet.at(135.0, -130.0), 22.0, palette.gem);
        painter.text(&count, sheet.at(152.0, -130.0), Style { color, ..plain });
    }
}

fn draw_medals(painter: &mut Painter, sheet: &Sheet, results: &Results) {
    let (palette, centre) = (sheet.palette, sheet.at(460.0, -280.0));
    if results.medals.limits().next().is_none() {
        return;
    }
    // The medal lands a moment after the panel.
    let landing = ((sheet.front.age - 0.25) / 0.25).clamp(0.0, 1.0);
    medal(painter, centre, 50.0, None, raised(palette));
    painter.faded(landing, |painter| {
        medal(
            painter,
            centre,
            50.0 * (1.0 + (1.0 - landing).powi(2)),
            results.medal(),
            raised(palette),
        );
    });
    for (line, (kind, limit)) in results.medals.limits().rev().enumerate() {
        let y = -205.0 + line as f32 * 25.0;
        let color = if results.medal() == Some(kind) { palette.text } else { muted(palette) };
        medal(painter, sheet.at(425.0, y), 10.0, Some(kind), color);
        painter.text(&clock_face(limit), sheet.at(444.0, y), Style::new(13.0, color));
    }
}

fn seconds(ticks: u32) -> String {
    format!("{:.2}", f64::from(ticks) / f64::from(TICKS_PER_SECOND))
}

fn draw_segments(painter: &mut Painter, sheet: &Sheet, results: &Results) {
    let (palette, quiet) = (sheet.palette, muted(sheet.palette));
    let mut shown: Vec<usize> = (0..results.segments.len()).collect();
    shown.sort_by_key(|&place| std::cmp::Reverse(results.segments[place].loss()));
    shown.truncate(MOST_SEGMENTS);
    shown.sort_unstable();

    let heading = |color: Color| Style { tracking: 0.05, ..Style::caption(9.0, color) };
    let is_part = shown.len() < results.segments.len();
    painter.text(
        if is_part { "WORST SEGMENTS" } else { "SEGMENT" },
        sheet.at(0.0, -88.0),
        heading(quiet),
    );
    let ghost = results.ghost.map(|medal| (medal.name().to_uppercase(), medal_color(medal)));
    let own = ["TIME", "BEST RUN", "BEST EVER"].map(|name| (name.to_owned(), quiet));
    for ((name, color), x) in own.into_iter().chain(ghost).zip(COLUMNS) {
        painter.text(&name, sheet.at(x, -88.0), heading(color).right());
    }
    let pitch = (224.0 / shown.len() as f32).min(32.0);
    for (line, &place) in shown.iter().enumerate() {
        let (result, y) = (&results.segments[place], -60.0 + line as f32 * pitch);
        let (ticks, style) = (result.segment.ticks, Style::new(13.0, palette.text));
        if results.worst() == Some(place) {
            let band = area(sheet.at(272.0, y), v(572.0, pitch - 3.0));
            slab(painter, band, palette.panel.mix(pace_color(false), 0.22));
        }
        painter.text(&result.name, sheet.at(0.0, y), style.fitted(&result.name, 185.0));
        let against = |other: u32| (gap(ticks, other), pace_color(ticks <= other));
        let is_new_best = !results.assisted && result.best.is_some_and(|best| ticks < best);
        let best = match is_new_best {
            true => Some((seconds(ticks), medal_color(Medal::Gold))),
            false => result.best.map(|best| (seconds(best), quiet)),
        };
        let cells = [
            Some((seconds(ticks), palette.text)),
            result.in_best_run.map(against),
            best,
            result.in_ghost.map(against),
        ];
        for (cell, x) in
            cells.into_iter().zip(COLUMNS).take(3 + usize::from(results.ghost.is_some()))
        {
            let (text, color) = cell.unwrap_or(("–".into(), quiet));
            painter.text(&text, sheet.at(x, y), Style { color, ..style }.right());
        }
    }
    if let Some(sum) = results.sum_of_best {
        let y = -54.0 + shown.len() as f32 * pitch;
        painter.text("Sum of best", sheet.at(0.0, y), Style::new(13.0, quiet));
        painter.text(
            &clock_face(sum),
            sheet.at(COLUMNS[2], y),
            Style::heading(13.0, palette.text).right(),
        );
    }
}
