//! What is shown over a replay: its map and changes, its inputs, and its timeline.

use super::widgets::{area, muted, pace_color, raised, slab};
use super::{Prompts, clock_face};
use crate::game::paint::{Painter, Style, v};
use crate::game::scene::Palette;
use crate::input::{Button, Input};
use crate::level::{Bounds, Vector};
use crate::replay::Playback;

/// Each button that is shown, with its word, its left and top, and its width.
const PAD: [(Button, &str, [f32; 3]); 10] = [
    (Button::Up, "↑", [34.0, 0.0, 30.0]),
    (Button::Left, "←", [0.0, 30.0, 30.0]),
    (Button::Down, "↓", [34.0, 30.0, 30.0]),
    (Button::Right, "→", [68.0, 30.0, 30.0]),
    (Button::DodgeLeft, "← DODGE", [112.0, 0.0, 84.0]),
    (Button::DodgeRight, "DODGE →", [200.0, 0.0, 84.0]),
    (Button::Retry, "RETRY", [288.0, 0.0, 62.0]),
    (Button::Jump, "JUMP", [112.0, 30.0, 84.0]),
    (Button::Dive, "DIVE", [200.0, 30.0, 84.0]),
    (Button::Grab, "GRAB", [288.0, 30.0, 62.0]),
];

/// The map's name, and under it whatever the run changed.
pub fn draw_label(
    painter: &mut Painter,
    page: Vector,
    title: &str,
    changes: &str,
    palette: &Palette,
) {
    let changes =
        (!changes.is_empty()).then(|| (format!("Not clean: {changes}"), pace_color(false)));
    for (line, (text, color)) in
        [(title.to_owned(), palette.text)].into_iter().chain(changes).enumerate()
    {
        let text: String = text.chars().take(200).collect();
        let style = Style::new(12.0, color).right().fitted(&text, page.x - 120.0);
        let (right, width) = (v(page.x - 44.0, 82.0 + line as f32 * 30.0), style.width(&text));
        slab(painter, area(right - v(width / 2.0, 0.0), v(width + 30.0, 26.0)), palette.panel);
        painter.text(&text, right, style);
    }
}

fn draw_inputs(painter: &mut Painter, corner: Vector, held: Input, palette: &Palette) {
    for (button, word, [x, y, width]) in PAD {
        let min = corner + v(x - y * 0.18, y);
        let key = Bounds { min, max: min + v(width, 26.0) };
        let (ink, paper) = match held.holds(button) {
            true => (palette.panel, palette.accent),
            false => (muted(palette), palette.panel),
        };
        slab(painter, key, paper);
        painter.text(word, key.centre(), Style { weight: 0.17, ..Style::new(10.0, ink).centred() });
    }
}

/// The track along which a replay can be sought.
pub fn timeline(page: Vector) -> Bounds {
    Bounds { min: v(130.0, page.y - 84.0), max: v(page.x - 160.0, page.y - 52.0) }
}

/// A replay's inputs, timeline and keys. `speed` is per cent, and none while it is paused.
pub fn draw(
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
    let held =
        playback.world().tick().checked_sub(1).map(|tick| playback.replay().script().input(tick));
    draw_inputs(painter, v(page.x - 384.0, page.y - 162.0), held.unwrap_or_default(), palette);
    let label = Style::heading(14.0, palette.text).centred();
    let rate = speed.map_or("Paused".into(), |percent| format!("{}×", percent as f32 / 100.0));
    painter.text(&rate, v(82.0, y), Style { size: 13.0, ..label });
    painter.text(&clock_face(ticks), v(page.x - 98.0, y), label);
    let keys = match speed {
        Some(_) => {
            "{jump} Pause     {left}{right} Seek     {up}{down} Speed     {restart} Restart     {pause} Menu"
        }
        None => {
            "{jump} Play     {left}{right} Step     {up}{down} Speed     {restart} Restart     {pause} Menu"
        }
    };
    let style = Style::new(11.0, muted(palette)).centred();
    painter.spans(&prompts.spans(keys), v(page.x / 2.0, page.y - 38.0), style, palette.panel);
}
