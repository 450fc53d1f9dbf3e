//! A loop: a timber ring on a trestle, with a rail that the runner's feet are on.

use std::f32::consts::TAU;

use super::Shown;
use crate::game::paint::{Painter, Transform, v};
use crate::level::Vector;

/// The depth of the ring outside its rail, in tiles.
const DEPTH: f32 = 0.5;
/// Seconds in which the lamps fade after the top is passed.
const GLOW_SECONDS: f32 = 0.9;

pub fn draw_loop(painter: &mut Painter, shown: &Shown) {
    let (radius, palette) = (shown.object().loop_radius(), shown.palette());
    let (timber, outer) = (palette.wood.darker(0.35), radius + DEPTH);
    let bays = ((radius * 1.5).round() as u32 * 4).min(192);
    let at = |bay: f32, radius: f32| Vector::from_angle(TAU * bay / bays as f32) * radius;
    let glow = (1.0 - shown.since_event / GLOW_SECONDS).max(0.0);
    painter.within(Transform::at(shown.now.position), |painter| {
        // The trestle is hazy, since the runner passes in front of it.
        let far = timber.mix(palette.distance, 0.45);
        for side in [-1.0, 1.0] {
            let (hip, knee) = (v(side * outer, 0.0), v(side * outer * 0.8, -outer * 0.6));
            let feet = [v(side * (outer + radius * 0.3), -radius), v(side * outer * 0.8, -radius)];
            for strut in [[hip, feet[0]], [knee, feet[1]], [knee, feet[0]]] {
                painter.line(strut, 0.18, far);
            }
        }
        let circle = |radius: f32| (0..bays * 3).map(move |step| at(step as f32 / 3.0, radius));
        for bay in (0..bays).map(|bay| bay as f32) {
            painter.line(
                [at(bay, radius + 0.1), at(bay + 0.5, outer), at(bay + 1.0, radius + 0.1)],
                0.1,
                timber,
            );
        }
        painter.outline(circle(outer), 0.14, timber);
        painter.outline(circle(radius + 0.16), 0.2, palette.wood);
        painter.outline(circle(radius + 0.05), 0.1, palette.rim(shown.material()));
        for lamp in (0..bays).step_by(2).map(|bay| at(bay as f32 + 0.5, outer)) {
            painter.circle(lamp, 0.1 + 0.06 * glow, palette.accent.mix(palette.gem, glow));
            if glow > 0.0 {
                painter.glow(lamp, 0.8, palette.gem.faded(0.6 * glow));
            }
        }
    });
}
