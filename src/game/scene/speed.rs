//! What makes speed felt however far the camera has drawn back: a wake behind the runner, and
//! specks that rush past close to the eye.

use std::collections::VecDeque;

use super::palette::Palette;
use crate::game::paint::{Painter, v};
use crate::level::{Bounds, Vector};

/// Tiles a second at which these begin to show, and at which they are at their strongest.
const SPEEDS: [f32; 2] = [15.0, 45.0];
const WAKE_TICKS: usize = 16;

#[derive(Default)]
pub struct Wake {
    /// The runner's centre at the last few ticks, the latest last.
    path: VecDeque<Vector>,
    /// From 0 to 1. It lags the speed, so that a bump does not make it blink.
    strength: f32,
}

impl Wake {
    /// Moves on by a tick. With `cut`, the runner has not travelled there.
    pub fn follow(&mut self, centre: Vector, speed: f32, cut: bool) {
        if cut {
            *self = Wake::default();
        }
        self.path.push_back(centre);
        self.path.drain(..self.path.len().saturating_sub(WAKE_TICKS));
        let [slow, fast] = SPEEDS;
        self.strength += (((speed - slow) / (fast - slow)).clamp(0.0, 1.0) - self.strength) * 0.12;
    }

    /// A ribbon that swells toward `head`, where the runner is drawn, and so points at it.
    pub fn draw(&self, painter: &mut Painter, head: Vector, palette: &Palette) {
        let past = self.path.len().saturating_sub(1);
        painter.faded(self.strength * 2.5 - 0.05, |painter| {
            for (ticks, width, color) in [
                (past, 0.8, palette.accent.faded(0.5)),
                (past * 2 / 3, 0.26, palette.text.faded(0.85)),
            ] {
                let points = self.path.range(past - ticks..past).copied().chain([head]);
                painter.taper(points, [0.0, width * (0.45 + 0.55 * self.strength)], color);
            }
        });
    }

    /// They lie nearer than the level, so they cross the view faster. `pan` is the camera's move in
    /// the last tick. None passes over the `runner`.
    pub fn draw_near_specks(
        &self,
        painter: &mut Painter,
        view: Bounds,
        pan: Vector,
        runner: Vector,
        palette: &Palette,
    ) {
        /// The specks repeat over this many tiles.
        const FIELD: Vector = v(84.0, 46.0);
        let (mut random, corner) = (fastrand::Rng::with_seed(11), view.centre() - FIELD / 2.0);
        for speck in 0..(self.strength * 56.0) as u32 {
            let (home, nearness) =
                (v(random.f32(), random.f32()) * FIELD, 1.6 + 1.4 * random.f32());
            let place = corner + (home - view.centre() * nearness).rem_euclid(FIELD);
            let color =
                if speck % 3 == 0 { palette.sun.mix(palette.accent, 0.3) } else { palette.text };
            let opacity = (self.strength * 56.0 - speck as f32).min(4.0) / 4.0
                * (place.distance(runner) / 5.0 - 0.6).min(1.0);
            if view.grown(6.0).contains(Bounds::at(place)) {
                let tail = place + pan * nearness * 2.4;
                painter.taper([place, tail], [0.055 * nearness, 0.0], color.faded(0.4 * opacity));
            }
        }
    }
}
