//! Drawing the side panel, and the list of rows that most menus put on it.

use super::Situation;
use super::menu::{Row, Value};
use super::stack::Page;
use super::widgets::{area, muted, raised, slab};
use crate::game::controls::MOST_CONTROLS;
use crate::game::paint::{Color, Painter, Span, Style, v};
use crate::game::scene::Palette;
use crate::level::{Bounds, Vector};

/// From a row's right-hand end to the middle of its value.
pub const VALUE_CENTRE: f32 = 110.0;
/// From a row's left-hand end to its keys, and to its gamepad buttons.
pub const CONTROL_COLUMNS: [f32; 2] = [225.0, 430.0];

/// The menu in front, with all that it takes to draw it.
pub struct Sheet<'a> {
    pub front: &'a Page,
    /// The page's size.
    pub size: Vector,
    pub rows: Vec<Row>,
    pub situation: &'a Situation<'a>,
    pub palette: &'a Palette,
}

impl Sheet<'_> {
    /// The point `x` in from the margin of the panel's text, and `y` below the middle of the page.
    pub fn at(&self, x: f32, y: f32) -> Vector {
        self.front.on_panel(68.0 + x, y, self.size)
    }

    pub fn areas(&self) -> Vec<(usize, Bounds)> {
        self.front.areas(self.rows.len(), self.size, self.situation)
    }

    pub fn draw_panel(&self, painter: &mut Painter) {
        let [top, bottom] =
            [-2.0, self.size.y + 2.0].map(|y| v(self.front.panel_edge(y, self.size), y));
        let stripe =
            [top - v(20.0, 0.0), top - v(12.0, 0.0), bottom - v(12.0, 0.0), bottom - v(20.0, 0.0)];
        painter.fill(stripe, self.palette.accent);
        let right = self.size.x + 2.0;
        painter.fill([top, top.with_x(right), bottom.with_x(right), bottom], self.palette.panel);
    }

    /// A line of small text and keys.
    pub fn draw_note(&self, painter: &mut Painter, text: &str, y: f32) {
        let (spans, style) =
            (self.situation.prompts.spans(text), Style::new(13.0, muted(self.palette)));
        let room = self.size.x - self.at(0.0, y).x - 24.0;
        let size = style.size * (room / style.spans_width(&spans)).min(1.0);
        painter.spans(&spans, self.at(0.0, y), Style { size, ..style }, self.palette.panel);
    }

    /// `prompt` stands in for the value of the row under the cursor.
    pub fn draw_rows(&self, painter: &mut Painter, prompt: Option<&str>) {
        let (palette, areas) = (self.palette, self.areas());
        for &(index, area) in &areas {
            let (row, chosen) = (&self.rows[index], index == self.front.cursor);
            let (ink, paper) = match (chosen, row.command) {
                (true, Some(_)) => (palette.panel, palette.accent),
                (true, None) => (muted(palette), raised(palette)),
                (false, Some(_)) => (palette.text, palette.panel),
                (false, None) => (muted(palette).darker(0.2), palette.panel),
            };
            slab(painter, area, paper);
            let style = Style {
                weight: if chosen { 0.17 } else { 0.135 },
                ..Style::new(area.size().y * 0.41, ink)
            };
            let taken = if let Value::Text(text) = &row.value { style.width(text) } else { 0.0 };
            let label = style.fitted(&row.label, area.size().x - taken - 50.0);
            painter.text(&row.label, v(area.min.x + 20.0, area.centre().y), label);
            let right = v(area.max.x - 20.0, area.centre().y);
            match prompt.filter(|_| chosen) {
                Some(prompt) => painter.text(prompt, right, style.right()),
                None => draw_value(painter, &row.value, area, style, paper),
            }
            if let Some(action) = row.shortcut {
                let style = Style::new(12.0, paper.mix(ink, 0.6)).right();
                painter.spans(&[self.situation.prompts.key(action)], right, style, paper);
            }
        }
        if let [(first, top), .., (last, bottom)] = areas[..]
            && areas.len() < self.rows.len()
        {
            let ends = [top.min - v(18.0, 0.0), v(bottom.min.x - 24.0, bottom.max.y)];
            let along = |row: usize| ends[0].lerp(ends[1], row as f32 / self.rows.len() as f32);
            painter.line(ends, 4.0, raised(palette));
            painter.line([along(first), along(last + 1)], 4.0, muted(palette));
        }
    }
}

/// `paper` is the colour behind the row.
fn draw_value(painter: &mut Painter, value: &Value, row: Bounds, style: Style, paper: Color) {
    let (ink, faint) = (style.color, paper.mix(style.color, 0.32));
    let centre = v(row.max.x - VALUE_CENTRE, row.centre().y);
    match value {
        Value::None => {}
        Value::Text(text) => {
            painter.text(
                text,
                v(row.max.x - 22.0, centre.y),
                Style { size: style.size * 0.88, ..style.right() },
            );
        }
        Value::Switch(on) => {
            painter.line(
                [centre - v(14.0, 0.0), centre + v(14.0, 0.0)],
                26.0,
                if *on { ink } else { faint },
            );
            let knob = centre + v(if *on { 14.0 } else { -14.0 }, 0.0);
            painter.circle(knob, 9.0, paper);
        }
        Value::Level(percent) => {
            for notch in 0..10 {
                let place = centre + v((notch as f32 - 4.5) * 17.0, 0.0);
                slab(
                    painter,
                    area(place, v(11.0, 22.0)),
                    if notch * 10 < *percent { ink } else { faint },
                );
            }
        }
        Value::Choice(name) => {
            painter.text(
                name,
                centre,
                Style { size: style.size * 0.9, ..style.centred() }.fitted(name, 142.0),
            );
            for side in [-1.0, 1.0] {
                let arrow = [v(78.0, -7.0), v(86.0, 0.0), v(78.0, 7.0)];
                painter.fill(arrow.map(|corner| centre + corner * v(side, 1.0)), ink);
            }
        }
        Value::Controls(devices) => {
            for (names, x) in devices.iter().zip(CONTROL_COLUMNS) {
                let keys: Vec<Span> =
                    names.iter().take(MOST_CONTROLS).cloned().map(Span::Key).collect();
                let style = Style { size: 14.0, color: paper.mix(ink, 0.85), ..style };
                let size = style.size * (190.0 / style.spans_width(&keys)).min(1.0);
                painter.spans(&keys, v(row.min.x + x, centre.y), Style { size, ..style }, paper);
            }
            painter.text("+", v(row.max.x - 22.0, centre.y), style.centred());
        }
    }
}
