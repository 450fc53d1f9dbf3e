//! The marks that say how a thing is wired: clamps, keys, gem counts and timers.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::{Shown, draw_gem};
use crate::game::paint::{Color, Painter, Style, Transform, arc, rect, v};
use crate::level::Vector;

fn draw_key(painter: &mut Painter, centre: Vector, size: f32, colors: [Color; 2]) {
    painter.within(Transform::at(centre).scaled(size, size), |painter| {
        for (color, width) in colors.into_iter().zip([0.24, 0.12]) {
            painter.ring(v(-0.26, 0.0), 0.19, width, color);
            painter.line([v(-0.07, 0.0), v(0.46, 0.0), v(0.46, -0.2)], width, color);
            painter.line([v(0.24, 0.0), v(0.24, -0.16)], width, color);
        }
    });
}

/// A key wears its sign, and a crate that waits for a switch is held in clamps.
pub fn mark_crate(painter: &mut Painter, shown: &Shown) {
    let (palette, extent) = (shown.palette(), shown.extent());
    painter.within(shown.frame(), |painter| {
        if shown.art.keys.contains(&shown.index) {
            draw_key(
                painter,
                Vector::ZERO,
                (extent.size().min_element() * 0.75).min(1.2),
                [palette.terrain, palette.gem],
            );
        }
        if shown.is_wired() && shown.now.position == shown.object().position {
            let inset = if shown.radius().is_some() { 0.8 } else { 1.0 };
            for corner in rect(extent.min * inset, extent.max * inset) {
                let arms = -corner.signum() * (extent.size().min_element() * 0.25).min(0.35);
                let jaw = [corner + arms.with_y(0.0), corner, corner + arms.with_x(0.0)];
                painter.line(jaw, 0.18, palette.terrain);
                painter.line(jaw, 0.1, palette.gem);
            }
        }
    });
}

/// Above a switch: what it waits for, or how long it will stay down.
pub fn mark_switch(painter: &mut Painter, shown: &Shown) {
    let (palette, fittings) = (shown.palette(), &shown.object().fittings);
    let mut place = shown.now.position + v(0.0, 1.0 + 0.06 * (shown.time * 2.5).sin());
    if let Some(left) = shown.workings.and_then(|it| it.countdown) {
        painter.circle(place, 0.4, palette.terrain.faded(0.8));
        painter.line(arc(place, 0.24, [FRAC_PI_2, FRAC_PI_2 + left * TAU], 24), 0.16, palette.gem);
    }
    if shown.now.triggered {
        return;
    }
    if fittings.key.is_some() {
        draw_key(painter, place, 0.8, [palette.terrain, palette.gem]);
        place.y += 0.7;
    }
    if fittings.gems > 0 {
        painter.within(Transform::at(place).scaled(1.0, -1.0), |painter| {
            painter.text(&fittings.gems.to_string(), v(0.1, 0.0), Style::new(0.45, palette.text));
        });
        painter.within(Transform::at(place - v(0.25, 0.0)).scaled(0.8, 0.8), |painter| {
            draw_gem(painter, palette.gem, 0.0)
        });
    }
}
