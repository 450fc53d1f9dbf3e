//! Paper, colours and lettering.

use tiny_skia::{Color, FillRule, LineCap, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};

use crate::level::Vector;
use crate::text::{self, LETTER_GAP, SPACE, Shaped};

/// Red, green, blue and alpha.
pub type Colour = [u8; 4];

pub const PAPER: Colour = [250, 250, 247, 255];
pub const INK: Colour = [40, 44, 52, 255];
/// The height of a capital in pixels, and the width of its strokes in that height.
const TEXT: f32 = 10.0;
const WEIGHT: f32 = 0.15;

pub fn blank(width: f32, height: f32) -> Pixmap {
    let [width, height] = [width, height].map(|side| (side.ceil() as u32).clamp(1, 16_384));
    let mut pixmap = Pixmap::new(width, height).expect("the sides are within range");
    pixmap.fill(skia(PAPER));
    pixmap
}

pub fn skia([red, green, blue, alpha]: Colour) -> Color {
    Color::from_rgba8(red, green, blue, alpha)
}

pub fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(skia(colour));
    paint
}

pub fn fill_square(pixmap: &mut Pixmap, corner: Vector, side: f32, colour: Colour) {
    let paint = Paint { anti_alias: false, ..paint(colour) };
    if let Some(square) = Rect::from_xywh(corner.x, corner.y, side, side) {
        pixmap.fill_rect(square, &paint, Transform::identity(), None);
    }
}

/// Of one line, in pixels.
pub fn text_size(text: &str) -> Vector {
    let width = if text::covers(text) {
        text::letters(text).map(advance).sum()
    } else {
        Shaped::of(text).width
    };
    Vector::new(width, 1.0) * TEXT
}

fn advance(character: char) -> f32 {
    text::glyph(character).map_or(SPACE, |glyph| glyph.width + WEIGHT + LETTER_GAP)
}

/// `corner` is the top left of the first line's capitals.
pub fn write(pixmap: &mut Pixmap, corner: Vector, text: &str, colour: Colour) {
    for (row, line) in text.lines().enumerate() {
        write_line(
            pixmap,
            corner.round() + Vector::Y * TEXT * (1.0 + 1.4 * row as f32),
            TEXT,
            line,
            colour,
        );
    }
}

/// From the left end of its baseline, with capitals `size` pixels tall.
pub fn write_line(pixmap: &mut Pixmap, start: Vector, size: f32, line: &str, colour: Colour) {
    let placed = Transform::from_translate(start.x, start.y).pre_scale(size, size);
    if !text::covers(line) {
        if let Some(outline) = &Shaped::of(line).outline {
            pixmap.fill_path(outline, &paint(colour), FillRule::Winding, placed, None);
        }
        return;
    }
    let (mut path, mut x) = (PathBuilder::new(), 0.0);
    for character in text::letters(line) {
        for stroke in text::glyph(character).iter().flat_map(|glyph| &glyph.strokes) {
            path.move_to(x + stroke[0].x, -stroke[0].y);
            stroke.iter().for_each(|point| path.line_to(x + point.x, -point.y));
        }
        x += advance(character);
    }
    let stroke = Stroke {
        width: WEIGHT,
        line_cap: LineCap::Round,
        line_join: tiny_skia::LineJoin::Round,
        ..Stroke::default()
    };
    if let Some(path) = path.finish() {
        pixmap.stroke_path(&path, &paint(colour), &stroke, placed, None);
    }
}
