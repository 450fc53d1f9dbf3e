//! Terrain cut back into one collider for each tile: the usual way to build it, kept for the
//! benchmark to compare.

use super::{Contour, Segment};
use crate::level::{Bounds, Surface, Vector};

/// A convex piece of one tile, with the surface of the floor above it.
pub(super) struct Tile {
    pub centre: Vector,
    /// About the centre.
    pub points: Vec<Vector>,
    pub surface: Surface,
}

pub(super) fn cut(contour: &Contour) -> Vec<Tile> {
    let boxes = contour.segments.iter().map(Segment::bounds);
    let Some(all) = boxes.reduce(|all, next| all.including(next.min).including(next.max)) else {
        return Vec::new();
    };
    let mut pieces = Vec::new();
    for column in all.min.x.floor() as i32..all.max.x.ceil() as i32 {
        let (left, right) = (column as f32, column as f32 + 1.0);
        let area = Bounds { min: Vector::new(left, all.min.y), max: Vector::new(right, all.max.y) };
        let mut segments = Vec::new();
        contour.near(area, |_, segment| segments.push(*segment));

        let inner = segments.iter().map(|s| s.start.x).filter(|&x| left < x && x < right);
        let mut cuts: Vec<f32> = inner.chain([left, right]).collect();
        cuts.sort_by(f32::total_cmp);
        cuts.dedup();
        for strip in cuts.windows(2) {
            cut_strip(&segments, [strip[0], strip[1]], &mut pieces);
        }
    }
    pieces
}

/// Within a strip that holds no vertex, each mass is a trapezoid between two segments.
fn cut_strip(segments: &[Segment], xs: [f32; 2], pieces: &mut Vec<Tile>) {
    let spans = |s: &&Segment| s.bounds().min.x <= xs[0] && xs[1] <= s.bounds().max.x;
    let at = |s: &Segment, x: f32| {
        Vector::new(x, s.start.y + (s.end.y - s.start.y) * (x - s.start.x) / (s.end.x - s.start.x))
    };
    let mut lines: Vec<([Vector; 2], Surface)> =
        segments.iter().filter(spans).map(|s| (xs.map(|x| at(s, x)), s.surface)).collect();
    lines.sort_by(|(a, _), (b, _)| (a[0].y + a[1].y).total_cmp(&(b[0].y + b[1].y)));
    for pair in lines.as_chunks::<2>().0 {
        let (mass, surface) = ([pair[0].0, pair[1].0], pair[1].1);
        let trapezoid = [mass[0][0], mass[0][1], mass[1][1], mass[1][0]];
        let (bottom, top) = (mass[0][0].y.min(mass[0][1].y), mass[1][0].y.max(mass[1][1].y));
        for row in bottom.floor() as i32..top.ceil() as i32 {
            let cell = clip(&clip(&trapezoid, row as f32, 1.0), row as f32 + 1.0, -1.0);
            let centre = Vector::new((xs[0] + xs[1]) / 2.0, row as f32 + 0.5);
            let mut points: Vec<Vector> = cell.iter().map(|&point| point - centre).collect();
            points.dedup_by(|a, b| a.abs_diff_eq(*b, 1e-4));
            points.pop_if({
                let first = cell.first().map(|&point| point - centre);
                move |last| first.is_some_and(|first| first.abs_diff_eq(*last, 1e-4))
            });
            if points.len() >= 3 {
                pieces.push(Tile { centre, points, surface });
            }
        }
    }
}

/// The part of a convex polygon above (`side` 1) or below (-1) a height.
fn clip(polygon: &[Vector], height: f32, side: f32) -> Vec<Vector> {
    let mut kept = Vec::new();
    for (index, &from) in polygon.iter().enumerate() {
        let to = polygon[(index + 1) % polygon.len()];
        let [a, b] = [from, to].map(|point| (point.y - height) * side);
        if a >= 0.0 {
            kept.push(from);
        }
        if a * b < 0.0 {
            kept.push(from.lerp(to, a / (a - b)));
        }
    }
    kept
}
