//! The list of moves.

use crate::game::paint::{Painter, Style};
use crate::game::ui::list::Sheet;
use crate::game::ui::widgets::muted;

/// Each move's name, its keys, and what it is good for.
const MOVES: [[&str; 3]; 12] = [
    ["Jump", "{jump}", "Hold for height. Again in the air"],
    ["Slide", "{down} at speed", "Keeps speed, and gains it downhill"],
    ["Dive", "{dive} or {down}{jump} aloft", "Into a slope, a fall becomes speed"],
    ["Dodge", "{dodge-left} or {dodge-right}", "A burst, on the ground or in the air"],
    ["Keep a fall", "Dodge on landing", "Carries the fall's speed forward"],
    ["Wall jump", "{jump} on a wall", "Push toward a wall to slide down it"],
    ["Ledge", "{up} or {jump}", "Climbs up from a hang"],
    ["Drop", "{down}{jump} on a plank", "Falls through it"],
    ["Carry", "{grab}", "Lifts a light crate. Again to throw"],
    ["Swing", "{grab} at a rope", "Lean to go higher. Jump to let go"],
    ["Retry", "{retry}", "The last checkpoint. Again: further"],
    ["Restart", "{restart}", "The start, with the clock at zero"],
];

pub fn draw(painter: &mut Painter, sheet: &Sheet) {
    let (palette, prompts) = (sheet.palette, sheet.situation.prompts);
    for (line, [name, keys, purpose]) in MOVES.into_iter().enumerate() {
        let y = -224.0 + line as f32 * 39.0;
        painter.text(name, sheet.at(0.0, y), Style::heading(15.0, palette.accent));
        let (keys, style) = (prompts.spans(keys), Style::new(13.0, palette.text));
        let size = style.size * (190.0 / style.spans_width(&keys)).min(1.0);
        painter.spans(&keys, sheet.at(140.0, y), Style { size, ..style }, palette.panel);
        painter.text(
            purpose,
            sheet.at(345.0, y),
            Style::new(12.0, muted(palette)).fitted(purpose, 315.0),
        );
    }
}
