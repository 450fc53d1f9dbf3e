//! Crates, balls and seesaws.

use std::f32::consts::TAU;

use super::{Shown, machines, pin};
use crate::game::paint::{Color, Painter, rect, rounded, v};
use crate::level::{Bounds, Material, Vector};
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
        if let Some(radius) = shown.radius().filter(|_| shown.art.wheels.contains(&shown.index)) {
            machines::draw_wheel(painter, shown, radius, dark);
        } else if let Some(radius) = shown.radius() {
            draw_rock(painter, shown, radius, dark.mix(bright, 0.3), bright);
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

/// A round stone cut in facets. Each takes its tone from where it faces now, so it is seen to roll.
fn draw_rock(painter: &mut Painter, shown: &Shown, radius: f32, body: Color, bright: Color) {
    const FACETS: usize = 11;
    let light = Vector::from_angle(2.2 - shown.now.angle);
    let mut random = fastrand::Rng::with_seed(shown.index as u64);
    let mut ring = |lengths: [f32; 2], turn: f32| -> [Vector; FACETS] {
        std::array::from_fn(|i| {
            let length = lengths[0] + (lengths[1] - lengths[0]) * random.f32();
            Vector::from_angle((i as f32 + turn + 0.5 * random.f32()) * TAU / FACETS as f32)
                * radius
                * length
        })
    };
    let (outer, inner) = (ring([1.0, 1.0], 0.0), ring([0.45, 0.7], 0.5));
    let tone = |facing: Vector| {
        let lit = facing.dot(light) / radius;
        if lit > 0.0 { body.mix(bright, lit * 0.75) } else { body.darker(-lit * 0.5) }
    };
    painter.circle(Vector::ZERO, radius, body.darker(0.35));
    let summit = v(0.12, 0.08) * radius;
    for (i, next) in (0..FACETS).map(|i| (i, (i + 1) % FACETS)) {
        for facet in [
            [outer[i], outer[next], inner[i]],
            [inner[i], outer[next], inner[next]],
            [summit, inner[i], inner[next]],
        ] {
            let facing = facet.iter().sum::<Vector>() / 3.0;
            painter.fill(facet, tone(facing * if facet[0] == outer[i] { 1.15 } else { 0.8 }));
        }
    }
    for i in [1, 5, 8] {
        painter.taper(
            [outer[i], inner[i], inner[i].midpoint(summit)],
            [radius * 0.04, 0.0],
            body.darker(0.55),
        );
    }
}

pub fn draw_stand(painter: &mut Painter, shown: &Shown) {
    let (pivot, palette) = (shown.object().position, shown.palette());
    let Some(foot) = shown.ground_below(pivot, 12.0) else {
        return painter.circle(pivot, 0.45, palette.metal);
    };
    let (spread, iron) = (v(((pivot.y - foot.y) * 0.45).clamp(0.3, 1.2), 0.0), palette.metal);
    let legs = [foot - spread, foot + spread];
    let rung = |share: f32| legs.map(|leg| pivot.lerp(leg, share));
    for (from, to) in [(0.3, 0.62), (0.62, 0.95)] {
        let ([a, b], [c, d]) = (rung(from), rung(to));
        [[a, d], [b, c], [a, b]]
            .into_iter()
            .for_each(|brace| painter.line(brace, 0.08, iron.darker(0.25)));
    }
    for (leg, color) in legs.into_iter().zip([iron.lighter(0.15), iron.darker(0.15)]) {
        painter.taper([pivot, leg], [0.18, 0.28], color);
        painter.fill(
            [leg + v(-0.32, -0.05), leg + v(0.32, -0.05), leg + v(0.2, 0.2), leg + v(-0.2, 0.2)],
            iron.darker(0.3),
        );
    }
    painter.circle(pivot, 0.42, iron.darker(0.3));
}

pub fn draw_seesaw(painter: &mut Painter, shown: &Shown) {
    let (palette, extent) = (shown.palette(), shown.extent());
    let material =
        if shown.material() == Material::Stone { Material::Wood } else { shown.material() };
    let body = if material == Material::Wood { palette.wood } else { palette.metal };
    painter.within(shown.frame(), |painter| {
        shown.fill(painter, body);
        if shown.is_box() {
            let (Bounds { min, max }, iron) = (extent, palette.metal.lighter(0.1));
            let height = |share: f32| min.y + (max.y - min.y) * share;
            painter.fill(rect(min, v(max.x, height(0.28))), body.darker(0.28));
            for [from, to] in shown.parts([min, max.with_y(min.y)], 1.3) {
                let y = height(0.48 + 0.1 * (from.x * 5.0).sin());
                painter.taper(
                    [from.lerp(to, 0.15).with_y(y), from.lerp(to, 0.8).with_y(y)],
                    [0.05, 0.01],
                    body.darker(0.3),
                );
            }
            let shoe = ((max.x - min.x) * 0.08).min(0.4);
            for x in [min.x, max.x - shoe, -shoe * 1.5, shoe * 0.5] {
                painter.fill(rect(v(x, min.y - 0.02), v(x + shoe, max.y)), iron);
                painter.circle(v(x + shoe / 2.0, height(0.4)), 0.06, iron.lighter(0.45));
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
