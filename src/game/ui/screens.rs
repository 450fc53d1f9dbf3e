//! Drawing the menus that are lists on a side panel.

use super::menu::{Menus, Page, Row, Value, rows};
use super::widgets::{SLANT, area, muted, raised, slab};
use super::{Command, Place, Screen, Setting, Situation, levels, results};
use crate::game::controls::Action;
use crate::game::paint::{Color, Painter, Span, Style, Transform, rect, v, wrap};
use crate::game::scene::Palette;
use crate::level::{Bounds, Vector};

/// From a row's right-hand end to the middle of its value.
pub const VALUE_CENTRE: f32 = 110.0;
/// From a row's left-hand end to its keys, and to its gamepad buttons.
const CONTROL_COLUMNS: [f32; 2] = [230.0, 445.0];

impl Menus {
    pub fn draw(
        &self,
        painter: &mut Painter,
        page: Vector,
        situation: &Situation,
        palette: &Palette,
    ) {
        let Some(front) = self.pages.last() else { return };
        let arriving = (1.0 - front.age / 0.2).max(0.0).powi(3);
        let rows = rows(front.screen, situation);
        if front.screen == Screen::Levels {
            let veil = palette.panel.mix(palette.distance, 0.3).faded(0.84);
            painter.quad(rect(Vector::ZERO, page), [veil; 4]);
        }
        painter.within(Transform::at(v(arriving * 90.0, 0.0)), |painter| match front.screen {
            Screen::Levels => levels::draw(painter, page, front, situation, palette),
            Screen::Results => results::draw(painter, page, front, &rows, situation, palette),
            _ => self.draw_list(painter, page, front, &rows, situation, palette),
        });
    }

    fn draw_list(
        &self,
        painter: &mut Painter,
        page: Vector,
        front: &Page,
        rows: &[Row],
        situation: &Situation,
        palette: &Palette,
    ) {
        let edge = |y: f32| v(front.panel_edge(y, page), y);
        let (top, bottom) = (edge(-2.0), edge(page.y + 2.0));
        let stripe =
            [top - v(20.0, 0.0), top - v(12.0, 0.0), bottom - v(12.0, 0.0), bottom - v(20.0, 0.0)];
        painter.fill(stripe, palette.accent);
        painter.fill(
            [top, top.with_x(page.x + 2.0), bottom.with_x(page.x + 2.0), bottom],
            palette.panel,
        );
        let text_at = |y: f32| edge(page.y / 2.0 + y) + v(68.0, 0.0);
        let heading = Style::heading(38.0, palette.text);
        match front.screen {
            Screen::Title => draw_logo(painter, text_at(-190.0) - v(18.0, 0.0), front.age, palette),
            Screen::Pause => {
                painter.text("Paused", text_at(-190.0), heading);
                if let Place::Campaign(level) = situation.place {
                    let title = &situation.campaign.levels[level].summary().title;
                    painter.text(
                        title,
                        text_at(-140.0),
                        Style::new(16.0, muted(palette)).fitted(title, 330.0),
                    );
                }
            }
            screen => painter.text(&format!("{screen:?}"), text_at(-288.0), heading),
        }

        let shown = front.shown(rows.len());
        for index in shown.clone() {
            let (row, area) = (&rows[index], front.row_area(index, rows.len(), page));
            let chosen = index == front.cursor;
            if chosen {
                slab(painter, area, palette.accent);
            }
            let (ink, paper) = if chosen {
                (palette.panel, palette.accent)
            } else {
                (palette.text, palette.panel)
            };
            let size = area.size().y * 0.39;
            let style =
                Style { weight: if chosen { 0.17 } else { 0.135 }, ..Style::new(size, ink) };
            painter.text(row.label, v(area.min.x + 20.0, area.centre().y), style);
            if chosen && (front.confirming || self.rebinding.is_some()) {
                painter.text(
                    if front.confirming {
                        "Choose again to confirm"
                    } else {
                        "Press a key or button"
                    },
                    v(area.max.x - 20.0, area.centre().y),
                    style.right(),
                );
            } else {
                draw_value(painter, &row.value, area, style, paper);
            }
        }
        if shown.len() < rows.len() {
            let [first, last] =
                [shown.start, shown.end - 1].map(|row| front.row_area(row, rows.len(), page));
            let along = |row: usize| {
                (first.min - v(18.0, 0.0))
                    .lerp(v(last.min.x - 24.0, last.max.y), row as f32 / rows.len() as f32)
            };
            painter.line([along(0), along(rows.len())], 4.0, raised(palette));
            painter.line([along(shown.start), along(shown.end)], 4.0, muted(palette));
        }

        let small = Style::new(13.0, muted(palette));
        if front.screen == Screen::Controls {
            let corner = front.row_area(shown.start, rows.len(), page).min;
            for (name, x) in ["KEYBOARD", "GAMEPAD"].into_iter().zip(CONTROL_COLUMNS) {
                painter.text(
                    name,
                    corner + v(x + 6.0, -14.0),
                    Style::caption(10.0, muted(palette)),
                );
            }
        }
        if front.screen == Screen::Assists {
            let note = rows.get(front.cursor).map_or("", |row| assist_note(row.command));
            let note = situation.prompts.spans(&format!("{note}\nAssisted times are kept apart."));
            for (number, line) in wrap(&note, &small, 430.0).iter().enumerate() {
                painter.spans(line, text_at(115.0 + number as f32 * 28.0), small, palette.panel);
            }
        }
        let hints = match front.screen {
            _ if self.rebinding.is_some_and(Action::may_take_escape) => "Wait to cancel",
            _ if self.rebinding.is_some() => "Wait or press Esc to cancel",
            Screen::Title => "{confirm} Choose",
            Screen::Settings | Screen::Assists => "{left}{right} Change     {back} Back",
            Screen::Controls => "{confirm} Rebind     {back} Back",
            _ => "{confirm} Choose     {back} Back",
        };
        painter.spans(&situation.prompts.spans(hints), text_at(318.0), small, palette.panel);
    }
}

fn assist_note(command: Command) -> &'static str {
    match command {
        Command::Change(Setting::Speed) => "The same physics, played more slowly.",
        Command::Change(Setting::Rewind) => "Hold {rewind} to turn time back.",
        Command::Change(Setting::NoDamage) => "Only a fall sends you back.",
        Command::Change(Setting::AirJumps) => "More jumps between landings.",
        _ => "",
    }
}

/// The name, with the courier's scarf streaming out under it.
fn draw_logo(painter: &mut Painter, left: Vector, time: f32, palette: &Palette) {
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
    painter.text("KEEP YOUR SPEED", left + v(6.0, 96.0), Style::caption(12.0, muted(palette)));
}

/// `paper` is the colour behind the row.
fn draw_value(painter: &mut Painter, value: &Value, row: Bounds, style: Style, paper: Color) {
    let (ink, faint) = (style.color, paper.mix(style.color, 0.32));
    let centre = v(row.max.x - VALUE_CENTRE, row.centre().y);
    match value {
        Value::None => {}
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
            painter.text(name, centre, Style { size: style.size * 0.9, ..style.centred() });
            for side in [-1.0, 1.0] {
                let arrow = [v(78.0, -7.0), v(86.0, 0.0), v(78.0, 7.0)];
                painter.fill(arrow.map(|corner| centre + corner * v(side, 1.0)), ink);
            }
        }
        Value::Controls(devices) => {
            for (names, x) in devices.iter().zip(CONTROL_COLUMNS) {
                let keys: Vec<Span> = names.iter().take(2).cloned().map(Span::Key).collect();
                let style = Style { size: 14.0, color: paper.mix(ink, 0.85), ..style };
                painter.spans(&keys, v(row.min.x + x, centre.y), style, paper);
            }
        }
    }
}

/// The x at which something `y` below the middle of the page lines up with the slant.
pub fn leaning(x: f32, y: f32) -> Vector {
    v(x - y * SLANT, y)
}
