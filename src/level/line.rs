//! The line that a rope or a bridge is drawn as, and its links.

use super::{Kind, Object, Vector};

/// A bridge's planks are about this long, in tiles, until there would be too many to hold together.
const PLANK_LENGTH: f32 = 1.0;
const MOST_PLANKS: f32 = 32.0;
/// A straight chain would need endless tension, so a bridge sags by at least this share of its span.
const LEAST_SAG: f32 = 0.025;

impl Object {
    /// The points of a rope or a bridge, in the level. Any other object has none.
    pub fn line(&self) -> Vec<Vector> {
        let is_line = matches!(self.kind, Kind::Rope { .. } | Kind::Bridge);
        let outline = self.shape.outlines().first().filter(|_| is_line);
        outline.iter().flat_map(|o| &o.points).map(|&point| self.pose() * point).collect()
    }

    /// Where a bridge's planks meet at the start, with both its ends. They lie along its top.
    pub fn hinges(&self) -> Vec<Vector> {
        let line = self.line();
        let length = length_of(&line);
        if self.kind != Kind::Bridge || length == 0.0 {
            return Vec::new();
        }
        let planks = (length / PLANK_LENGTH).round().clamp(2.0, MOST_PLANKS);
        let chord = line[line.len() - 1] - line[0];
        // A parabola is longer than its chord by 8/3 of its sag's square.
        let is_straight = length < chord.length() * (1.0 + 8.0 / 3.0 * LEAST_SAG * LEAST_SAG);
        let sag = if is_straight { LEAST_SAG * chord.x.abs() } else { 0.0 };
        let mut hinges = spaced(&line, planks as usize);
        for (index, hinge) in hinges.iter_mut().enumerate() {
            let share = index as f32 / planks;
            hinge.y -= 4.0 * sag * share * (1.0 - share);
        }
        hinges
    }
}

/// The length of a path through these points.
pub fn length_of(line: &[Vector]) -> f32 {
    line.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
}

/// The ends of `links` equal lengths along a line of two points or more.
pub fn spaced(line: &[Vector], links: usize) -> Vec<Vector> {
    let link = length_of(line) / links as f32;
    let (mut points, mut passed) = (vec![line[0]], 0.0);
    for leg in line.windows(2) {
        let length = leg[0].distance(leg[1]);
        while points.len() < links && points.len() as f32 * link < passed + length {
            points.push(leg[0].lerp(leg[1], (points.len() as f32 * link - passed) / length));
        }
        passed += length;
    }
    points.resize(links + 1, line[line.len() - 1]);
    points
}
