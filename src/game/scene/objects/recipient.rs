//! Whoever waits at the goal. They wave until the letter comes, and then hold it up and hop.

use super::Shown;
use crate::game::paint::{Color, Painter, Transform, arc, rect, v};
use crate::level::Vector;

/// Their build and clothes follow from their `name`, so each is always the same.
pub fn draw(painter: &mut Painter, shown: &Shown, foot: Vector, name: &str) {
    let palette = shown.palette();
    let mut random = fastrand::Rng::with_seed(
        name.bytes().fold(0, |seed: u64, byte| seed.rotate_left(7) ^ u64::from(byte)),
    );
    let coat = [palette.water, palette.wood, palette.distance, palette.gem.darker(0.25)]
        [random.usize(..4)];
    let skin = Color::hex([0xffe0c0, 0xe8b48a, 0xb87a52, 0x8a5638][random.usize(..4)]);
    let (girth, height, hat) =
        (0.3 + 0.12 * random.f32(), 0.92 + 0.16 * random.f32(), random.u32(..3));
    let is_glad = shown.since_event.is_finite();
    let hop = if is_glad {
        (shown.since_event * 7.0).sin().abs() * 0.4 * (-shown.since_event * 0.5).exp()
    } else {
        0.0
    };
    painter.within(Transform::at(foot + v(0.0, hop)).scaled(1.0, height), |painter| {
        for x in [-0.12, 0.12] {
            painter.line([v(x, 0.5), v(x, 0.06), v(x - 0.09, 0.06)], 0.13, palette.terrain);
        }
        let swing =
            Vector::from_angle(1.0 + 0.45 * (shown.time * if is_glad { 4.0 } else { 8.0 }).sin());
        let hand = v(0.36, 1.2) + swing * 0.32;
        painter.line([v(0.12, 1.05), v(0.36, 1.2), hand], 0.13, coat.darker(0.2));
        painter.fill([v(-girth, 0.32), v(girth, 0.32), v(0.19, 1.16), v(-0.19, 1.16)], coat);
        painter.fill(
            [v(girth * 0.35, 0.32), v(girth, 0.32), v(0.19, 1.16), v(0.08, 1.16)],
            coat.darker(0.2),
        );
        painter.line([v(-0.15, 1.05), v(-0.36, 0.82), v(-0.2, 0.66)], 0.12, coat.lighter(0.15));
        painter.circle(hand, 0.07, skin);
        if is_glad {
            painter.fill(rect(hand + v(-0.2, 0.02), hand + v(0.2, 0.28)), palette.text);
            painter.circle(hand + v(0.0, 0.15), 0.045, palette.accent);
        }
        let head = v(0.0, 1.36);
        painter.circle(head, 0.21, skin);
        painter.circle(head + v(-0.11, 0.0), 0.028, palette.terrain);
        painter
            .fill(arc(head + v(0.0, 0.06), 0.22, [0.0, std::f32::consts::PI], 6), palette.terrain);
        match hat {
            0 => painter.line([head + v(-0.36, 0.08), head + v(0.36, 0.08)], 0.06, palette.terrain),
            1 => painter.circle(head + v(0.0, 0.33), 0.09, palette.accent),
            _ => painter.circle(head + v(0.22, 0.14), 0.12, palette.terrain),
        }
    });
}
