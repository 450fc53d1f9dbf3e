//! The icons of the object types, for Tiled.

use tiny_skia::{LineCap, LineJoin, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::ink::{Colour, INK, paint, text_size, write_line};
use crate::level::Vector;

/// Each type's sign: strokes divided by `|`, through points in a square of 10 with y down.
/// A type with none has its name alone.
const SIGNS: [(&str, &str); 19] = [
    ("Spawn", "5,1 5,1.4 | 5,3.5 5,6 3,9 | 5,6 7,9 | 2,5 5,3.8 8,5"),
    ("Goal", "2.5,9 2.5,1 8.5,3 2.5,5"),
    ("Checkpoint", "3,9 3,1 8,1 8,4.5 3,4.5"),
    ("Gem", "5,1 8.5,5 5,9 1.5,5 5,1"),
    ("Hazard", "1,8 2.3,2 3.7,8 5,2 6.3,8 7.7,2 9,8"),
    ("Solid", "1,2 9,2 9,8 1,8 1,2 | 1,5 9,5 | 5,2 5,5 | 3,5 3,8 | 7,5 7,8"),
    ("OneWay", "1,2 9,2 | 5,9 5,4.5 | 3,6.5 5,4.5 7,6.5"),
    ("Mover", "1,5 9,5 | 3,3 1,5 3,7 | 7,3 9,5 7,7"),
    ("Seesaw", "1,5 9,2 | 5,3.5 7,8 3,8 5,3.5"),
    ("Crate", "2,2 8,2 8,8 2,8 2,2 8,8 | 8,2 2,8"),
    ("Spring", "5,9 5,1 | 2,4 5,1 8,4"),
    ("Switch", "5,1 5,6 | 3,4 5,6 7,4 | 1,8.5 9,8.5"),
    ("Water", "1,4 3,2.5 5,4 7,2.5 9,4 | 1,7.5 3,6 5,7.5 7,6 9,7.5"),
    ("Frost", "5,1 5,9 | 1.5,3 8.5,7 | 8.5,3 1.5,7"),
    ("Rival", "2,2 4,4 | 8,2 6,4 | 2,8 5,6.5 8,8"),
    ("Sign", "1,1 9,1 9,6 1,6 1,1 | 5,6 5,9 | 3,3.5 7,3.5"),
    ("Waypoint", "5,9 2,4 3,1.5 7,1.5 8,4 5,9"),
    ("Camera", "1,3 6.5,3 6.5,7 1,7 1,3 | 6.5,5 9,3 9,7 6.5,5"),
    ("Secret", "2.5,3 4,1 6.5,1 7.5,3 5,5 5,6.5 | 5,8.8 5,9"),
];

/// A PNG of so many pixels: a box in the type's colour, with its sign and, if there is room, its name.
pub fn icon(name: &str, [red, green, blue]: [u8; 3], [width, height]: [u32; 2]) -> Vec<u8> {
    const PALE: Colour = [255, 255, 255, 240];
    let mut pixmap = Pixmap::new(width.max(1), height.max(1)).expect("an icon is small");
    let size = Vector::new(pixmap.width() as f32, pixmap.height() as f32);
    // A large one is stretched over part of the level, which has to show through.
    let opacity = if height > 128 { 70 } else { 170 };
    pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, opacity));
    let pen = |width| Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    if let Some(border) = Rect::from_xywh(0.0, 0.0, size.x, size.y).map(PathBuilder::from_rect) {
        pixmap.stroke_path(&border, &paint(INK), &pen(3.0), Transform::identity(), None);
    }

    let sign = SIGNS.iter().find(|sign| sign.0 == name).map_or("", |sign| sign.1);
    let has_name = sign.is_empty() || size.y >= 60.0;
    let unit = text_size(name) / text_size(name).y;
    let letters =
        if has_name { ((size.x - 8.0) / unit.x).min(size.y * 0.6).min(16.0) } else { 0.0 };
    let side = if sign.is_empty() { 0.0 } else { (size.y - 1.6 * letters).min(size.x) * 0.8 };
    let top = (size.y - side - 1.3 * letters) / 2.0;
    let mut path = PathBuilder::new();
    for stroke in sign.split('|') {
        let numbers: Vec<f32> = stroke.split([' ', ',']).flat_map(str::parse).collect();
        for (index, &[x, y]) in numbers.as_chunks().0.iter().enumerate() {
            if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
        }
    }
    if let Some(path) = path.finish() {
        let placed = Transform::from_translate((size.x - side) / 2.0, top)
            .pre_scale(side / 10.0, side / 10.0);
        pixmap.stroke_path(&path, &paint(PALE), &pen(1.0), placed, None);
    }
    if has_name {
        let start =
            Vector::new((size.x - unit.x * letters) / 2.0 + 1.0, top + side + 1.15 * letters);
        write_line(&mut pixmap, start, letters, name, PALE);
    }
    pixmap.encode_png().expect("a pixmap has a size that a PNG can hold")
}
