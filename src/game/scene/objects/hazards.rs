//! Spikes, saws, water and frost.

use super::{Shown, pin, star};
use crate::game::paint::{Painter, v};
use crate::game::scene::fill::Piece;
use crate::level::Vector;

pub fn draw_hazard(painter: &mut Painter, shown: &Shown) {
    let palette = shown.palette();
    painter.within(shown.frame(), |painter| {
        if let Some(radius) = shown.radius() {
            let (teeth, turn) = ((8.0 + radius * 6.0).min(40.0) as u32, -shown.time * 7.0);
            let gullet = (radius - 0.22).max(radius * 0.68);
            painter.fill(star(Vector::ZERO, [radius + 0.06, gullet], teeth, turn), palette.hazard);
            painter.circle(Vector::ZERO, gullet * 0.72, palette.hazard.darker(0.35));
            pin(painter, Vector::ZERO, gullet * 0.32, palette);
        } else if let Some(up) = rooted_side(shown) {
            let size = shown.extent().size();
            let [depth, length] = [up, up.perp()].map(|axis| axis.dot(size).abs());
            let base = shown.extent().centre() - up * depth / 2.0;
            let along = up.perp() * length / 2.0;
            let height = depth.min(0.9);
            let bed = [base - along, base + along];
            let roots = bed.map(|end| end + up * (depth - height));
            painter.fill([bed[0], bed[1], roots[1], roots[0]], palette.hazard.darker(0.45));
            draw_spikes(painter, shown, roots, height);
        } else {
            shown.fill(painter, palette.hazard.darker(0.35));
            for (from, to, _) in shown.object().shape.outlines().iter().flat_map(|o| o.edges()) {
                let inset = (to - from).perp().normalize_or_zero() * 0.08;
                draw_spikes(painter, shown, [from + inset, to + inset], 0.3);
            }
        }
    });
}

/// Which way a fixed box of spikes points: away from the ground along one of its long sides.
fn rooted_side(shown: &Shown) -> Option<Vector> {
    let (extent, frame) = (shown.extent(), shown.frame());
    if !shown.is_box() || shown.object().kind.can_move() {
        return None;
    }
    let depth = |up: Vector| up.dot(extent.size()).abs();
    let is_long = |&up: &Vector| depth(up) <= depth(up.perp()) + 0.01;
    let sides = [Vector::Y, Vector::NEG_Y, Vector::X, Vector::NEG_X];
    let is_rooted = |&up: &Vector| {
        let [tip, root] =
            [0.49 * depth(up), -0.5 * depth(up) - 0.3].map(|d| extent.centre() + up * d);
        shown.art.terrain.cast(frame.apply(tip), frame.apply(root)).is_some()
    };
    // A long one with nothing under it lines the bottom of a pit.
    let lines_a_pit = (extent.size().x > 4.0 * extent.size().y).then_some(Vector::Y);
    sides.into_iter().filter(is_long).find(is_rooted).or(lines_a_pit)
}

/// A row of spikes that point to the right of the way from one end to the other.
fn draw_spikes(painter: &mut Painter, shown: &Shown, [from, to]: [Vector; 2], height: f32) {
    let (up, color) = ((from - to).perp().normalize_or_zero() * height, shown.palette().hazard);
    for [a, b] in shown.parts([from, to], (height * 0.7).clamp(0.3, 0.5)) {
        let tip = a.midpoint(b) + up;
        painter.fill([a, b, tip], color);
        painter.fill([a.lerp(b, 0.58), b, tip], color.darker(0.25));
    }
}

pub fn draw_water(painter: &mut Painter, shown: &Shown) {
    let (water, top) = (shown.palette().water, shown.object().bounds().max.y);
    let tint = |point: Vector| {
        water.lighter(0.25).mix(water.darker(0.2), (top - point.y) / 3.0).faded(0.5)
    };
    let pieces = || shown.body().into_iter().flat_map(|body| body.pieces(shown.view));
    pieces().for_each(|piece| painter.quad(piece.corners, piece.corners.map(tint)));
    let ripple = |x: f32| (x * 2.6 + shown.time * 2.8).sin() + (x * 1.1 - shown.time * 1.7).sin();
    for Piece { corners: [_, _, right, left], .. } in pieces().filter(|piece| piece.exposed) {
        let steps = ((right.x - left.x) / 0.3).ceil();
        let surface = (0..=steps as u32).map(|step| left.lerp(right, step as f32 / steps));
        painter.line(
            surface.map(|point| point + v(0.0, ripple(point.x) * 0.022)),
            0.11,
            water.lighter(0.7),
        );
    }
}

/// A cold haze, with flakes that turn in it.
pub fn draw_frost(painter: &mut Painter, shown: &Shown) {
    const PITCH: f32 = 1.0;
    let palette = shown.palette();
    let haze = palette.frost.mix(palette.water, 0.6).faded(0.55 + 0.05 * (shown.time * 3.0).sin());
    let pieces = || shown.body().into_iter().flat_map(|body| body.pieces(shown.view));
    pieces().for_each(|piece| painter.quad(piece.corners, [haze; 4]));
    let cells =
        |from: f32, to: f32| (from / PITCH - 0.5).ceil() as i32..(to / PITCH - 0.5).ceil() as i32;
    for Piece { corners: [low_left, low_right, right, left], exposed } in pieces() {
        if exposed {
            painter.line([left, right], 0.06, palette.frost);
        }
        let bottom = low_left.y.max(low_right.y).max(shown.view.min.y - 1.0);
        let top = left.y.min(right.y).min(shown.view.max.y + 1.0);
        for (column, row) in
            cells(left.x, right.x).flat_map(|x| cells(bottom, top).map(move |y| (x, y)))
        {
            if (column + row) % 2 != 0 {
                continue;
            }
            let home = (v(column as f32, row as f32) + 0.5) * PITCH;
            let seed = home.dot(v(12.9, 7.3));
            let centre = home + Vector::from_angle(seed + shown.time * 0.8) * 0.15;
            let flake = star(centre, [0.3 + 0.05 * seed.sin(), 0.09], 6, seed + shown.time * 0.6);
            painter.fill(flake, palette.frost.lighter(0.8));
        }
    }
}
