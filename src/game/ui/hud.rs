//! What is shown over the level while it is played or watched.

use super::widgets::{area, gem, muted, pace_color, raised, slab};
use super::{Prompts, clock_face, gap};
use crate::game::paint::{Painter, Span, Style, v, wrap};
use crate::game::scene::Palette;
use crate::game::session::Session;
use crate::game::store::Medal;
use crate::level::{Bounds, Vector};
use crate::replay::Playback;
use crate::runner::FULL_HEALTH;

/// How long a split stays up, in ticks.
const SPLIT_TICKS: u32 = 150;

/// The timer, health, gems and the last split. `best_splits` are the record's.
pub fn draw(painter: &mut Painter, page: Vector, session: &Session, best_splits: &[(usize, u32)]) {
    let (palette, world, attempt) = (session.art().palette, session.world(), session.attempt());
    let ticks = attempt.and_then(|attempt| attempt.finished_at).unwrap_or(world.tick());
    let (time, style) = (clock_face(ticks), Style::heading(21.0, palette.text).centred());
    let timer = area(v(page.x / 2.0, 40.0), v(style.width(&time) + 40.0, 42.0));
    slab(painter, timer, palette.panel);
    painter.text(&time, timer.centre(), style);
    if attempt.is_some_and(|attempt| attempt.assisted) {
        let tag = Bounds { min: v(timer.max.x + 6.0, 28.0), max: v(timer.max.x + 96.0, 52.0) };
        slab(painter, tag, palette.panel);
        painter.text("ASSIST", tag.centre(), Style::caption(10.0, muted(palette)).centred());
    }
    if let Some(&(checkpoint, reached)) = attempt.and_then(|attempt| attempt.splits.last())
        && ticks < reached + SPLIT_TICKS
    {
        let (text, color) = match best_splits.iter().find(|split| split.0 == checkpoint) {
            Some(&(_, best)) => (gap(reached, best), pace_color(reached <= best)),
            None => (clock_face(reached), palette.text),
        };
        let split = area(timer.centre() + v(-7.0, 41.0), v(104.0, 30.0));
        slab(painter, split, palette.panel);
        painter.text(&text, split.centre(), Style::heading(14.0, color).centred());
    }

    let health = (session.visuals.runner().health / FULL_HEALTH).clamp(0.0, 1.0);
    slab(painter, Bounds { min: v(26.0, 24.0), max: v(176.0, 56.0) }, palette.panel);
    draw_heart(painter, v(47.0, 40.0), palette);
    let bar = |share: f32| Bounds { min: v(66.0, 35.0), max: v(66.0 + 96.0 * share, 45.0) };
    slab(painter, bar(1.0), raised(palette));
    if health > 0.0 {
        slab(painter, bar(health), if health > 0.35 { palette.text } else { palette.hazard });
    }

    if !session.art().gems.is_empty() {
        let count = format!("{}/{}", session.gems, session.art().gems.len());
        let style = Style::heading(14.0, palette.text).right();
        let left = page.x - 78.0 - style.width(&count);
        slab(painter, Bounds { min: v(left, 24.0), max: v(page.x - 26.0, 56.0) }, palette.panel);
        gem(painter, v(left + 21.0, 40.0), 19.0, palette.gem);
        painter.text(&count, v(page.x - 40.0, 40.0), style);
    }
}

fn draw_heart(painter: &mut Painter, centre: Vector, palette: &Palette) {
    for side in [-1.0, 1.0] {
        let lobe = [v(side * 4.2, -2.6), v(0.0, 5.5)].map(|point| centre + point);
        painter.taper(lobe, [10.0, 4.0], palette.accent);
    }
}

/// The level's number, its record in ticks, and the time that would win the next medal.
pub fn banner_caption(number: usize, best: Option<u32>, par: Option<f32>) -> String {
    let mut parts = vec![format!("LEVEL {number}")];
    if let Some(best) = best {
        parts.push(format!("BEST {}", clock_face(best)));
        let limits = Medal::BEST_FIRST.into_iter().filter_map(|m| Some((m, m.limit(par?))));
        if let Some((medal, limit)) = limits.rev().find(|&(_, limit)| limit < best) {
            parts.push(format!("{medal:?} {}", clock_face(limit)).to_uppercase());
        }
    }
    parts.join("  ·  ")
}

/// The level's name, which slides away as `leaving` goes from 0 to 1.
pub fn draw_banner(
    painter: &mut Painter,
    page: Vector,
    lines: [&str; 2],
    leaving: f32,
    palette: &Palette,
) {
    let [caption, title] = lines;
    let (small, large) = (Style::caption(12.0, palette.panel), Style::heading(26.0, palette.panel));
    let large = large.fitted(title, page.x * 0.6);
    let width = large.width(title).max(small.width(caption)) + 80.0;
    let left = -(width + 40.0) * leaving * leaving;
    let plate = Bounds { min: v(left - 20.0, page.y - 140.0), max: v(left + width, page.y - 52.0) };
    slab(painter, Bounds { max: plate.max + v(12.0, 0.0), ..plate }, palette.accent);
    slab(painter, plate, palette.text);
    let shift = if caption.is_empty() { 0.0 } else { 13.0 };
    painter.text(caption, v(left + 46.0, plate.centre().y - 23.0), small);
    painter.text(title, v(left + 40.0, plate.centre().y + shift - 2.0), large);
}

/// Messages, stacked upward from `bottom`.
pub fn draw_notices(
    painter: &mut Painter,
    bottom: Vector,
    notices: &[Vec<Span>],
    palette: &Palette,
) {
    let style = Style::new(13.0, palette.text).centred();
    let mut y = bottom.y;
    for notice in notices.iter().rev() {
        let mut lines = wrap(notice, &style, 860.0);
        lines.truncate(4);
        let width = lines.iter().map(|line| style.spans_width(line)).fold(0.0, f32::max);
        let height = lines.len() as f32 * 24.0 + 14.0;
        y -= height;
        slab(
            painter,
            area(v(bottom.x, y + height / 2.0), v(width + 44.0, height)),
            raised(palette),
        );
        for (number, line) in lines.iter().enumerate() {
            painter.spans(line, v(bottom.x, y + 19.0 + number as f32 * 24.0), style, palette.panel);
        }
        y -= 8.0;
    }
}

/// Why the last save did not load.
pub fn draw_problem(painter: &mut Painter, page: Vector, problem: &str, palette: &Palette) {
    const MOST_LINES: usize = 9;
    let style = Style::new(13.0, palette.text);
    let text = problem
        .lines()
        .take(MOST_LINES + 1)
        .map(|line| line.chars().take(600).collect::<String>() + "\n");
    let mut lines = wrap(&[Span::Text(text.collect())], &style, page.x - 140.0);
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES);
        lines.push(vec![Span::Text("… the rest is in the terminal".into())]);
    }
    let top = page.y - 90.0 - lines.len() as f32 * 24.0;
    let panel = Bounds { min: v(40.0, top), max: page - v(40.0, 24.0) };
    painter.fill(crate::game::paint::rect(panel.min, panel.max), palette.panel);
    painter.line([panel.min, v(panel.max.x, top)], 5.0, palette.hazard);
    let caption = Style::caption(12.0, pace_color(false));
    painter.text(
        "THIS SAVE DOES NOT LOAD. THE LAST GOOD ONE PLAYS ON.",
        v(66.0, top + 26.0),
        caption,
    );
    for (number, line) in lines.iter().enumerate() {
        painter.spans(line, v(66.0, top + 58.0 + number as f32 * 24.0), style, palette.panel);
    }
}

/// The track along which a replay can be sought.
pub fn timeline(page: Vector) -> Bounds {
    Bounds { min: v(130.0, page.y - 84.0), max: v(page.x - 160.0, page.y - 52.0) }
}

/// A replay's timeline and keys. `speed` is per cent, and none while it is paused.
pub fn draw_transport(
    painter: &mut Painter,
    page: Vector,
    playback: &Playback,
    speed: Option<u32>,
    prompts: Prompts,
    palette: &Palette,
) {
    let (track, ticks) = (timeline(page), playback.replay().ticks());
    let y = track.centre().y;
    let at = |tick: u32| v(track.min.x + track.size().x * tick as f32 / ticks.max(1) as f32, y);
    slab(painter, Bounds { min: v(36.0, page.y - 96.0), max: page - v(36.0, 18.0) }, palette.panel);
    painter.line([at(0), at(ticks)], 6.0, raised(palette));
    painter.line([at(0), at(playback.world().tick())], 6.0, palette.accent);
    if let Some(tick) = playback.diverged_at() {
        painter.line([at(tick) + v(0.0, 9.0), at(ticks) + v(0.0, 9.0)], 2.0, palette.gem);
    }
    painter.circle(at(playback.world().tick()), 9.0, palette.text);
    let label = Style::heading(14.0, palette.text).centred();
    let rate = speed.map_or("Paused".into(), |percent| format!("{}×", percent as f32 / 100.0));
    painter.text(&rate, v(82.0, y), Style { size: 13.0, ..label });
    painter.text(&clock_face(ticks), v(page.x - 98.0, y), label);
    let keys = match speed {
        Some(_) => "{jump} Pause     {left}{right} Seek     {up}{down} Speed     {restart} Restart",
        None => "{jump} Play     {left}{right} Step     {up}{down} Speed     {restart} Restart",
    };
    let style = Style::new(11.0, muted(palette)).centred();
    painter.spans(&prompts.spans(keys), v(page.x / 2.0, page.y - 38.0), style, palette.panel);
}
