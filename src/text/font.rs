//! Our typeface: a geometric alphabet of single strokes.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::level::Vector;

/// A line for each character: the character, its width, and its strokes divided by `|`.
/// A stroke joins points, `x,y`, and arcs of ellipses, `x,y,half width,half height,from,to` in
/// degrees. The baseline is at 0, small letters reach 7 and capitals 10. An accent has no width,
/// and is drawn about the point over its letter, or about the baseline if it hangs below.
const GLYPHS: &str = include_str!("glyphs.txt");

/// Lengths are in capital heights, with y up from the baseline.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub width: f32,
    /// Smooth runs. A sharp corner is where the round ends of two meet.
    pub strokes: Vec<Vec<Vector>>,
}

/// `None` for a space, and for what the typeface lacks.
pub fn glyph(character: char) -> Option<&'static Glyph> {
    static FONT: LazyLock<FxHashMap<char, Glyph>> = LazyLock::new(|| {
        let mut font: FxHashMap<char, Glyph> = GLYPHS.lines().filter_map(parse_glyph).collect();
        let accented: Vec<_> =
            ('À'..='ȳ').filter_map(|c| Some((c, with_accent(c, &font)?))).collect();
        font.retain(|&character, _| !is_combining_mark(character));
        font.extend(accented);
        font
    });
    FONT.get(&character)
}

/// Whether the typeface has all that is seen of `text`.
pub fn covers(text: &str) -> bool {
    letters(text).all(|c| c.is_whitespace() || c.is_control() || glyph(c).is_some())
}

/// With each accent that was typed apart joined to its letter.
pub fn letters(text: &str) -> impl Iterator<Item = char> {
    let (plain, other) = if text.is_ascii() { (text, "") } else { ("", text) };
    plain.chars().chain(other.nfc())
}

fn with_accent(character: char, font: &FxHashMap<char, Glyph>) -> Option<Glyph> {
    /// Between a letter and its accent.
    const GAP: f32 = 0.22;
    let [letter, accent] = std::iter::once(character).nfd().collect::<Vec<_>>()[..] else {
        return None;
    };
    let accent = font.get(&accent)?;
    let is_above = accent.strokes.iter().flatten().all(|point| point.y > -0.05);
    let mut glyph = font.get(&if letter == 'i' && is_above { 'ı' } else { letter })?.clone();
    let top = glyph.strokes.iter().flatten().map(|point| point.y).fold(0.0, f32::max);
    let place = Vector::new(glyph.width / 2.0, if is_above { top + GAP } else { 0.0 });
    glyph.strokes.extend(accent.strokes.iter().map(|run| run.iter().map(|&p| p + place).collect()));
    Some(glyph)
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
                [x, y] => points.push(Vector::new(x, y) / 10.0),
                [x, y, half_width, half_height, from, to] => {
                    let steps = ((to - from).abs() / 15.0).ceil() as usize;
                    let angle = |step: usize| from + (to - from) * step as f32 / steps as f32;
                    let unit = (0..=steps).map(|step| Vector::from_angle(angle(step).to_radians()));
                    points.extend(unit.map(|p| {
                        (Vector::new(x, y) + p * Vector::new(half_width, half_height)) / 10.0
                    }));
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

    #[test]
    fn accented_letters_are_ours_however_they_were_typed_and_other_scripts_are_not() {
        assert!(covers("Été, Señor Dvořák! Straße, Łódź, Øre") && covers("e\u{301}"));
        assert!(glyph('é').unwrap().strokes.len() > glyph('e').unwrap().strokes.len());
        assert!(!covers("日本語") && !covers("Привет"));
    }
}
