//! The scarf: it trails along the path taken, and lengthens with speed.

use crate::game::paint::{Color, Painter, v};
use crate::level::Vector;
use crate::world::RunnerView;

const KNOTS: usize = 14;
/// Radians at a knot. With no limit it would crumple whenever the runner turns back.
const SHARPEST_BEND: f32 = 0.42;

#[derive(Clone, Copy, Debug, Default)]
pub struct Scarf {
    knots: [Vector; KNOTS],
    /// The length of each link.
    link: f32,
    /// Radians of the wave that runs down it.
    ripple: f32,
}

impl Scarf {
    pub fn new(neck: Vector, runner: &RunnerView) -> Scarf {
        let mut scarf = Scarf::default();
        let step = runner.velocity * crate::tuning::TICK;
        for ticks_ago in (0..40).rev() {
            scarf.follow(neck - step * ticks_ago as f32, runner);
        }
        scarf
    }

    pub fn follow(&mut self, neck: Vector, runner: &RunnerView) {
        let speed = runner.velocity.length();
        self.link += (0.07 + speed * 0.0052 - self.link) * 0.1;
        self.ripple += 0.09 + speed.min(30.0) * 0.022;
        let weight = if runner.status.damp > 0 { 0.06 } else { 0.016 };
        let breeze = v(-runner.facing * 0.026, -weight);
        self.knots[0] = neck;
        for i in 1..KNOTS {
            let mut knot = self.knots[i] + breeze;
            if let Some(floor) = runner.floor {
                let depth = (runner.feet - knot).dot(floor.normal) + 0.05;
                knot += floor.normal * depth.max(0.0);
            }
            let leader = self.knots[i - 1];
            let mut heading = (knot - leader).normalize_or(Vector::NEG_Y);
            if i > 1 {
                let before = (leader - self.knots[i - 2]).normalize_or(heading);
                heading = before.rotate_towards(heading, SHARPEST_BEND);
            }
            self.knots[i] = leader + heading * self.link;
        }
    }

    pub fn toward(&self, other: &Scarf, share: f32) -> Scarf {
        let knots = std::array::from_fn(|i| self.knots[i].lerp(other.knots[i], share));
        Scarf {
            knots,
            link: other.link,
            ripple: self.ripple + (other.ripple - self.ripple) * share,
        }
    }

    pub fn draw(&self, painter: &mut Painter, color: Color) {
        // Two tails, one short and in shade, so that it reads as cloth.
        for (length, lag, shade) in [(KNOTS / 2, 1.2, 0.22), (KNOTS, 0.0, 0.0)] {
            let point = |i: usize| {
                let along = (self.knots[i] - self.knots[i.saturating_sub(1)]).normalize_or_zero();
                let wave = (self.ripple + lag - i as f32 * 0.62).sin();
                let loose = (i as f32 / KNOTS as f32).sqrt();
                let droop = v(0.0, -shade * i as f32 * 0.13);
                self.knots[i]
                    + droop
                    + along.perp() * wave * loose * (0.025 + self.link * 0.4).min(0.11)
            };
            painter.taper((0..length).map(point), [0.15, 0.07], color.darker(shade));
        }
    }
}
