//! The air: a backdrop for maps that bring none, and what drifts in front of each chapter's.

use std::f32::consts::TAU;

use super::palette::{Chapter, Palette};
use crate::game::paint::{Color, Painter, arc, rect, v};
use crate::level::{Bounds, Vector};

/// A gradient, a sun and three ranges of hills. It draws in pixels; `centre` is the camera's.
pub fn draw_backdrop(painter: &mut Painter, centre: Vector, palette: &Palette) {
    const COLUMNS: u32 = 64;
    let (size, top, bottom) = (painter.size, palette.sky_top, palette.sky_bottom);
    painter.quad(rect(Vector::ZERO, size * v(1.0, 0.75)), [top, top, bottom, bottom]);
    painter.quad(rect(size * v(0.0, 0.75), size), [bottom; 4]);
    painter.glow(size * v(0.72, 0.3), size.y * 0.3, palette.sun.faded(0.6));
    painter.circle(size * v(0.72, 0.3), size.y * 0.06, palette.sun);
    for range in [1.0_f32, 2.0, 3.0] {
        let color = bottom.mix(top, 0.35).mix(palette.distance, range * 0.22);
        let ridge = |column: u32| {
            let x = size.x * column as f32 / COLUMNS as f32;
            let along = x / size.y * (3.5 - range * 0.5) + centre.x * 0.02 * range + range * 7.0;
            let height = along.sin() * 0.05 + (along * 2.3 + 1.0).sin() * 0.025;
            let sunk = (centre.y * 0.002 * range).clamp(-0.12, 0.12);
            v(x, size.y * (0.44 + range * 0.11 + height + sunk))
        };
        for (a, b) in (0..COLUMNS).map(|column| (ridge(column), ridge(column + 1))) {
            painter.quad([a, b, v(b.x, size.y), v(a.x, size.y)], [color; 4]);
        }
        painter.line((0..=COLUMNS).map(ridge), 2.0, color);
    }
}

/// Pollen, embers, snow or spray. Each speck's place follows from the time, so nothing is stored.
pub fn draw_motes(painter: &mut Painter, view: Bounds, time: f32, chapter: Chapter) {
    /// The specks repeat over this many tiles.
    const FIELD: Vector = v(64.0, 40.0);
    let palette = chapter.palette();
    let (count, drift, color) = match chapter {
        Chapter::Valley => (60, v(-0.7, 0.15), palette.sun.faded(0.6)),
        Chapter::Foundry => (70, v(0.5, 1.3), palette.gem.faded(0.7)),
        Chapter::Glacier => (150, v(-1.6, -1.8), Color::WHITE.faded(0.75)),
        Chapter::Harbour => (70, v(-3.2, 0.4), palette.frost.faded(0.45)),
    };
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..count {
        let (home, weight) = (v(random.f32(), random.f32()) * FIELD, 0.5 + random.f32());
        let sway = Vector::from_angle(time * weight + home.x) * 0.35;
        let corner = view.centre() - FIELD / 2.0;
        let place = corner + (home + drift * weight * time + sway - corner).rem_euclid(FIELD);
        if view.contains(Bounds::at(place)) {
            painter.circle(place, 0.038 * weight, color);
        }
    }
}

/// Tints the window toward its corners. It draws in pixels.
pub fn draw_vignette(painter: &mut Painter, color: Color) {
    let half = painter.size / 2.0;
    let spokes: Vec<Vector> = arc(Vector::ZERO, 1.0, [0.0, TAU], 32).collect();
    for &[inner, outer] in [(0.8, 0.0), (1.0, 0.1), (1.2, 0.4), (1.45, 1.0)].array_windows() {
        for &[a, b] in spokes.array_windows() {
            let corners = [(a, inner), (b, inner), (b, outer), (a, outer)];
            let colors = corners.map(|(_, (_, strength))| color.faded(strength));
            painter.quad(corners.map(|(spoke, (radius, _))| half + spoke * half * radius), colors);
        }
    }
}
