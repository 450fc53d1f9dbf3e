//! Spikes, saws, water and frost.

use super::{Shown, pin, star};
use crate::game::paint::{Color, Painter, v};
use crate::game::scene::fill::Piece;
use crate::level::Vector;

pub fn draw_hazard(painter: &mut Painter, shown: &Shown) {
    let palette = shown.palette();
    painter.within(shown.frame(), |painter| {
        if let Some(radius) = shown.radius() {
            let (teeth, turn) = ((8.0 + radius * 6.0).min(40.0) as u32, -shown.time * 7.0);
            let gullet = (radius - 0.22).max(radius * 0.68);
            painter.fill(
                star(Vector::ZERO, [radius + 0.16, gullet + 0.07], teeth, turn),
                palette.terrain,
            );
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
        // A dark edge and a pale facet show against a red sky too.
        let edge = (b - a) * 0.2;
        painter.fill([a - edge, b + edge, tip + up * 0.22], shown.palette().terrain);
        painter.fill([a, b, tip], color);
        painter.fill([a, a.lerp(b, 0.3), tip], color.lighter(0.45));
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

/// A cold haze with icicles along its top, and flakes that sink through it.
pub fn draw_frost(painter: &mut Painter, shown: &Shown) {
    let (palette, bounds) = (shown.palette(), shown.object().bounds());
    let haze = |point: Vector| {
        let height = (point.y - bounds.min.y) / bounds.size().y;
        palette
            .frost
            .mix(palette.water, 0.25 + 0.5 * height)
            .faded(0.62 + 0.05 * (shown.time * 3.0).sin())
    };
    let pieces = || shown.body().into_iter().flat_map(|body| body.pieces(shown.view));
    pieces().for_each(|piece| painter.quad(piece.corners, piece.corners.map(haze)));
    let cells = |from: f32, to: f32, pitch: f32| {
        (from / pitch - 0.5).ceil() as i32..(to / pitch - 0.5).ceil() as i32
    };
    for Piece { corners: [low_left, low_right, right, left], exposed } in pieces() {
        for x in cells(left.x, right.x, 0.33).map(|cell| (cell as f32 + 0.5) * 0.33) {
            let share = (x - left.x) / (right.x - left.x);
            let (top, bottom) = (left.lerp(right, share), low_left.lerp(low_right, share));
            let length = (0.5 + 0.3 * (x * 17.0).sin()).min((top.y - bottom.y) * 0.3);
            for (root, way) in [(bottom, 1.0)].into_iter().chain(exposed.then_some((top, -1.0))) {
                let (half, tip) = (v(0.16, 0.0), root + v(0.0, way * length));
                painter.fill([root - half, root + half, tip], palette.frost.lighter(0.7));
                painter.fill([root, root + half, tip], palette.frost.mix(palette.water, 0.35));
            }
        }
        if exposed {
            painter.line([left, right], 0.12, Color::WHITE);
        }
        let (bottom, top) = (low_left.y.max(low_right.y), left.y.min(right.y));
        let sunk = shown.time * 0.6;
        let rows = || {
            cells(
                bottom.max(shown.view.min.y - 1.0) + sunk,
                top.min(shown.view.max.y + 1.0) + sunk,
                1.0,
            )
        };
        for (column, row) in cells(left.x, right.x, 1.0).flat_map(|x| rows().map(move |y| (x, y))) {
            let seed = v(column as f32, row as f32).dot(v(12.9, 7.3));
            let centre =
                v(column as f32 + 0.5 + 0.2 * (seed + shown.time).sin(), row as f32 + 0.5 - sunk);
            let color = Color::WHITE.faded((centre.y - bottom).min(top - centre.y) * 2.5);
            match (column + row).rem_euclid(3) {
                0 => draw_flake(
                    painter,
                    centre,
                    0.3 + 0.06 * seed.sin(),
                    seed + shown.time * 0.6,
                    color,
                ),
                _ => painter.circle(centre + v(0.0, 0.3 * seed.cos()), 0.05, color),
            }
        }
    }
}

fn draw_flake(painter: &mut Painter, centre: Vector, radius: f32, turn: f32, color: Color) {
    painter.fill(star(centre, [radius, radius * 0.16], 6, turn), color);
    painter.outline(
        star(centre, [radius * 0.62, radius * 0.4], 6, turn + std::f32::consts::FRAC_PI_6),
        0.03,
        color,
    );
}
