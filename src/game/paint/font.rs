//! Our typeface: a geometric alphabet of single strokes.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::v;
use crate::level::Vector;

/// A line for each character: the character, its width, and its strokes divided by `|`.
/// A stroke joins points, `x,y`, and arcs of ellipses, `x,y,half width,half height,from,to` in
/// degrees. The baseline is at 0, small letters reach 7 and capitals 10.
const GLYPHS: &str = include_str!("glyphs.txt");

/// Lengths are in capital heights, with y up from the baseline.
#[derive(Debug)]
pub struct Glyph {
    pub width: f32,
    /// Smooth runs. A sharp corner is where the round ends of two meet.
    pub strokes: Vec<Vec<Vector>>,
}

pub fn glyph(character: char) -> Option<&'static Glyph> {
    static FONT: LazyLock<FxHashMap<char, Glyph>> =
        LazyLock::new(|| GLYPHS.lines().filter_map(parse_glyph).collect());
    FONT.get(&character)
}

fn parse_glyph(line: &str) -> Option<(char, Glyph)> {
    let mut characters = line.chars();
    let character = characters.next()?;
    let (width, strokes) = characters.as_str().trim().split_once(' ')?;
    let mut glyph = Glyph { width: width.parse::<f32>().ok()? / 10.0, strokes: Vec::new() };
    for stroke in strokes.split('|') {
        let mut points = Vec::new();
        for part in stroke.split_whitespace() {
            let numbers: Option<Vec<f32>> = part.split(',').map(|n| n.parse().ok()).collect();
            match numbers?[..] {
                [x, y] => points.push(v(x, y) / 10.0),
                [x, y, half_width, half_height, from, to] => {
                    let steps = ((to - from).abs() / 15.0).ceil() as usize;
                    let unit =
                        super::arc(Vector::ZERO, 1.0, [from, to].map(f32::to_radians), steps);
                    points.extend(unit.map(|p| (v(x, y) + p * v(half_width, half_height)) / 10.0));
                }
                _ => return None,
            }
        }
        points.dedup_by(|a, b| a.distance(*b) < 0.02);
        glyph.strokes.extend(split_at_corners(&points));
    }
    Some((character, glyph))
}

fn split_at_corners(points: &[Vector]) -> Vec<Vec<Vector>> {
    let mut runs = Vec::new();
    let mut start = 0;
    for i in 1..points.len().saturating_sub(1) {
        if (points[i] - points[i - 1]).angle_to(points[i + 1] - points[i]).abs() > 0.7 {
            runs.push(points[start..=i].to_vec());
            start = i;
        }
    }
    runs.push(points[start..].to_vec());
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_printable_ascii_character_is_drawn_within_its_width() {
        assert!(GLYPHS.lines().all(|line| parse_glyph(line).is_some()));
        for character in '!'..='~' {
            let glyph = glyph(character).unwrap_or_else(|| panic!("no {character}"));
            let inside = |p: &Vector| p.x > -0.16 && p.x < glyph.width + 0.1 && p.y.abs() < 1.2;
            assert!(glyph.strokes.iter().flatten().all(inside), "{character}");
        }
    }
}
