//! Spikes, saws, water and frost.

use std::f32::consts::TAU;

use super::{Shown, pin, spaced, star};
use crate::game::paint::{Painter, Transform, rect, v};
use crate::level::{Bounds, Vector};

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
        shown.stage.terrain.cast(frame.apply(tip), frame.apply(root)).is_some()
    };
    // A long one with nothing under it lines the bottom of a pit.
    let lines_a_pit = (extent.size().x > 4.0 * extent.size().y).then_some(Vector::Y);
    sides.into_iter().filter(is_long).find(is_rooted).or(lines_a_pit)
}

/// A row of spikes that point to the right of the way from one end to the other.
fn draw_spikes(painter: &mut Painter, shown: &Shown, [from, to]: [Vector; 2], height: f32) {
    let (along, color) = ((to - from).normalize_or_zero(), shown.palette().hazard);
    let view = shown.local_view();
    painter.within(Transform { x: along, y: -along.perp(), origin: from }, |painter| {
        let row = spaced(0.0, from.distance(to), (height * 0.7).clamp(0.3, 0.5));
        for (x, width) in row.filter(|(x, _)| view.contains(Bounds::at(from + along * *x))) {
            let (tip, right) = (v(x, height), v(x + width / 2.0, 0.0));
            painter.fill([v(x - width / 2.0, 0.0), right, tip], color);
            painter.fill([v(x + width * 0.08, 0.0), right, tip], color.darker(0.25));
        }
    });
}

pub fn draw_water(painter: &mut Painter, shown: &Shown) {
    let (water, view) = (shown.palette().water, shown.local_view());
    painter.within(shown.frame(), |painter| {
        shown.fill(painter, water.faded(0.42));
        let edges = shown.object().shape.outlines().iter().flat_map(|outline| outline.edges());
        for (right, left, _) in
            edges.filter(|(from, to, _)| from.x - to.x > (from.y - to.y).abs() * 8.0)
        {
            let (from, to) = (left.x.max(view.min.x), right.x.min(view.max.x));
            if from >= to {
                continue;
            }
            let glint = water.lighter(0.6);
            let shallows = [glint.faded(0.0), glint.faded(0.0), glint.faded(0.3), glint.faded(0.3)];
            let depth = shown.extent().size().y.min(0.8);
            painter.quad(rect(v(from, left.y - depth), v(to, left.y)), shallows);
            let ripple =
                |x: f32| (x * 2.6 + shown.time * 2.8).sin() + (x * 1.1 - shown.time * 1.7).sin();
            let inner = spaced(from, to, 0.3).map(|(x, _)| x);
            let xs = [from].into_iter().chain(inner).chain([to]);
            painter.line(xs.map(|x| v(x, left.y + ripple(x) * 0.022)), 0.11, glint);
        }
    });
}

pub fn draw_frost(painter: &mut Painter, shown: &Shown) {
    let (frost, extent, view) = (shown.palette().frost, shown.extent(), shown.local_view());
    painter.within(shown.frame(), |painter| {
        shown.fill(painter, frost.faded(0.26));
        shown.stroke(painter, 0.05, frost.faded(0.8));
        let rows = || spaced(extent.min.y, extent.max.y, 1.3);
        let columns = spaced(extent.min.x, extent.max.x, 1.3);
        for (x, _) in columns.filter(|(x, _)| (view.min.x..view.max.x).contains(x)) {
            for (y, _) in rows().filter(|(y, _)| (view.min.y..view.max.y).contains(y)) {
                let seed = x * 12.9 + y * 7.3;
                let centre = v(x, y) + Vector::from_angle(seed + shown.time * 0.8) * 0.2;
                for arm in 0..3 {
                    let angle = seed + shown.time * 0.6 + arm as f32 * TAU / 6.0;
                    let spoke = Vector::from_angle(angle) * (0.2 + 0.06 * (seed * 3.0).sin());
                    painter.line([centre - spoke, centre + spoke], 0.05, frost.lighter(0.7));
                }
            }
        }
    });
}
