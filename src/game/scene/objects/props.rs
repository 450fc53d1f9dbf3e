//! Crates, balls, ropes and seesaws.

use super::{Shown, pin};
use crate::game::paint::{Color, Painter, arc, rect, rounded, v};
use crate::level::{Material, Vector};
use crate::tuning::Tuning;

pub fn draw_crate(painter: &mut Painter, shown: &Shown, mass: f32) {
    // What can be picked up looks light.
    let (palette, light) = (shown.palette(), mass <= Tuning::default().carry_mass);
    let (dark, bright) = match shown.material() {
        Material::Ice => (palette.water, palette.rim(Material::Ice)),
        Material::Wood => (palette.wood, palette.rim(Material::Wood)),
        Material::Stone if light => (palette.wood, palette.rim(Material::Wood)),
        material => (palette.metal, palette.metal.mix(palette.rim(material), 0.6)),
    };
    painter.within(shown.frame(), |painter| {
        if let Some(radius) = shown.radius() {
            draw_ball(painter, radius, dark, bright);
        } else if shown.is_box() {
            draw_box(painter, shown, light, dark, bright);
        } else {
            shown.fill(painter, dark);
            shown.stroke(painter, 0.1, bright);
        }
    });
}

fn draw_box(painter: &mut Painter, shown: &Shown, light: bool, dark: Color, bright: Color) {
    let extent = shown.extent();
    let frame = (extent.size().min_element() * 0.14).min(0.18);
    let inside = extent.grown(-frame);
    let [a, b, c, d] = rect(inside.min, inside.max);
    painter.fill(rounded(extent, frame * 0.5), bright.mix(dark, 0.25));
    painter.fill([a, b, c, d], dark);
    if light {
        painter.line([b, d], frame * 0.9, bright.mix(dark, 0.6));
        painter.line([a, c], frame * 0.9, bright.mix(dark, 0.25));
    } else {
        painter.fill([a, b, c], dark.darker(0.15));
        for corner in rect(inside.min + frame * 1.1, inside.max - frame * 1.1) {
            painter.circle(corner, frame * 0.42, bright);
        }
    }
}

/// Its markings are off centre, so that it can be seen to roll.
fn draw_ball(painter: &mut Painter, radius: f32, dark: Color, bright: Color) {
    painter.circle(Vector::ZERO, radius, bright.mix(dark, 0.25));
    painter.circle(Vector::ZERO, radius - (radius * 0.16).min(0.14), dark);
    for (x, y, size) in [(0.35, 0.3, 0.22), (-0.4, 0.1, 0.14), (0.05, -0.48, 0.17)] {
        painter.circle(v(x, y) * radius, size * radius, dark.darker(0.25));
    }
    painter.line(arc(Vector::ZERO, radius * 0.66, [1.6, 2.4], 6), radius * 0.08, bright);
}

pub fn draw_rope(painter: &mut Painter, shown: &Shown, anchor: Vector) {
    let (palette, end) = (shown.palette(), shown.now.position);
    let slack = (anchor.distance(shown.object().position) - anchor.distance(end)).max(0.0);
    let point = |i: u32| {
        let share = i as f32 / 10.0;
        anchor.lerp(end, share) - v(0.0, slack * 3.0 * share * (1.0 - share))
    };
    painter.line((0..=10).map(point), 0.08, palette.wood.darker(0.35));
    painter.circle(anchor, 0.24, palette.metal);
    pin(painter, anchor, 0.14, palette);
}

pub fn draw_stand(painter: &mut Painter, shown: &Shown) {
    let (pivot, palette) = (shown.object().position, shown.palette());
    let Some(foot) = shown.ground_below(pivot, 12.0) else {
        return painter.circle(pivot, 0.45, palette.metal);
    };
    let spread = v(((pivot.y - foot.y) * 0.45).clamp(0.3, 0.9), 0.0);
    for leg in [foot - spread, foot + spread] {
        painter.line([pivot, leg], 0.17, palette.metal);
    }
    painter.line(
        [foot - spread, foot + spread].map(|leg| pivot.lerp(leg, 0.65)),
        0.11,
        palette.metal,
    );
}

pub fn draw_seesaw(painter: &mut Painter, shown: &Shown) {
    let (palette, extent) = (shown.palette(), shown.extent());
    let material =
        if shown.material() == Material::Stone { Material::Wood } else { shown.material() };
    let body = if material == Material::Wood { palette.wood } else { palette.metal };
    painter.within(shown.frame(), |painter| {
        shown.fill(painter, body);
        if shown.is_box() {
            let (low, high) = (v(0.0, extent.min.y + 0.04), v(0.0, extent.max.y - 0.04));
            for [joint, _] in
                shown.parts([extent.min * Vector::X, extent.max * Vector::X], 1.0).skip(1)
            {
                painter.line([joint + low, joint + high], 0.04, body.darker(0.3));
            }
            let rim = (extent.size().y * 0.35).min(0.14);
            painter
                .fill(rect(v(extent.min.x, extent.max.y - rim), extent.max), palette.rim(material));
        } else {
            shown.stroke(painter, 0.1, palette.rim(material));
        }
        pin(painter, Vector::ZERO, 0.18, palette);
    });
}
