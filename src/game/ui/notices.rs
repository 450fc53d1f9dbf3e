//! Words at the foot of the window: a sign's, the game's messages, and a map's errors.

use super::widgets::{area, pace_color, slab};
use crate::game::paint::{Painter, Span, Style, rect, v, wrap};
use crate::game::scene::Palette;
use crate::level::{Bounds, Vector};

/// A sign's words, in large type on as few lines as can be. It gives the height that they take.
pub fn draw_sign(
    painter: &mut Painter,
    bottom: Vector,
    words: &[Span],
    opacity: f32,
    palette: &Palette,
) -> f32 {
    const PITCH: f32 = 31.0;
    let style = Style { weight: 0.155, ..Style::new(17.0, palette.panel).centred() };
    let mut lines = wrap(words, &style, 1000.0);
    lines.truncate(6);
    let width = lines.iter().map(|line| style.spans_width(line)).fold(0.0, f32::max);
    let size = v(width + 56.0, lines.len() as f32 * PITCH + 14.0);
    let plate = area(bottom - v(0.0, size.y / 2.0 - (1.0 - opacity) * 12.0), size);
    painter.faded(opacity, |painter| {
        slab(painter, Bounds { min: plate.min - v(9.0, 0.0), ..plate }, palette.wood);
        slab(painter, plate, palette.text);
        for (number, line) in lines.iter().enumerate() {
            let y = plate.min.y + 7.0 + (number as f32 + 0.5) * PITCH;
            painter.spans(line, v(bottom.x, y), style, palette.text);
        }
    });
    size.y + 8.0
}

/// Messages in a column this wide, stacked upward from `bottom`.
pub fn draw(
    painter: &mut Painter,
    bottom: Vector,
    column: f32,
    notices: &[Vec<Span>],
    palette: &Palette,
) {
    let style = Style::new(13.0, palette.text).centred();
    let mut y = bottom.y;
    for notice in notices.iter().rev() {
        let mut lines = wrap(notice, &style, column - 44.0);
        lines.truncate(8);
        let width = lines.iter().map(|line| style.spans_width(line)).fold(0.0, f32::max);
        let height = lines.len() as f32 * 24.0 + 14.0;
        y -= height;
        slab(
            painter,
            area(v(bottom.x, y + height / 2.0), v(width + 44.0, height)),
            palette.panel.darker(0.3),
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
    painter.fill(rect(panel.min, panel.max), palette.panel);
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
