//! Wind: its streaks, and the fan that makes it.

use std::f32::consts::{PI, TAU};

use fastrand::Rng;

use super::{Shown, pin};
use crate::game::paint::{Painter, rounded, v};
use crate::geometry;
use crate::level::{Bounds, Material, Outline, Vector};

/// Tiles between the lanes of streaks, and between the streaks of a lane.
const LANE: f32 = 0.7;
const GAP: f32 = 4.5;

pub fn draw_streaks(painter: &mut Painter, shown: &Shown, force: f32) {
    let (Some(workings), extent) = (shown.workings.filter(|it| it.power > 0.0), shown.extent())
    else {
        return;
    };
    let (view, speed) = (shown.local_view(), 1.4 * force.sqrt());
    let travel =
        (workings.run - (1.0 - shown.blend) * workings.power * crate::tuning::TICK) * speed;
    let edges =
        || shown.object().shape.outlines().iter().flat_map(Outline::edges).map(|(a, b, _)| [a, b]);
    let is_inside = |point: Vector| {
        shown.radius().map_or_else(|| geometry::is_inside(edges(), point), |r| point.length() < r)
    };
    let [low, high] = [extent.min.y.max(view.min.y), extent.max.y.min(view.max.y)];
    let air = shown.palette().text;
    painter.within(shown.frame(), |painter| {
        shown.fill(painter, air.faded(0.05 * workings.power));
        for [left, right] in shown.parts(
            [extent.min, extent.max.with_y(extent.min.y)].map(|end| end.with_y(view.centre().y)),
            LANE,
        ) {
            let random = &mut Rng::with_seed(left.x.to_bits().into());
            let shift = (travel * (0.8 + 0.4 * random.f32()) + GAP * random.f32()) % GAP;
            for row in (low / GAP).floor() as i32 - 1..=(high / GAP).ceil() as i32 {
                let y = row as f32 * GAP + shift;
                let point = |step: u8| {
                    let y = y - 0.4 * f32::from(4 - step);
                    v(
                        left.midpoint(right).x + 0.1 * (y * 1.3 + left.x * 5.0).sin(),
                        y.max(extent.min.y),
                    )
                };
                if is_inside(point(4)) {
                    let edge = ((extent.max.y - y) / 1.5).min(1.0);
                    painter.taper(
                        (0..=4).map(point),
                        [0.0, 0.08],
                        air.faded(0.6 * edge * workings.power),
                    );
                }
            }
        }
    });
}

/// Only a wind that starts at the ground, or rides a body, has one.
pub fn draw_fan(painter: &mut Painter, shown: &Shown) {
    let (Some(workings), palette, Bounds { min, max }) =
        (shown.workings, shown.palette(), shown.extent())
    else {
        return;
    };
    let [inside, behind] = [0.5, -0.5].map(|rise| shown.frame().apply(v(0.0, min.y + rise)));
    if !shown.is_box()
        || shown.object().fittings.parent.is_none()
            && shown.art.terrain.cast(inside, behind).is_none()
    {
        return;
    }
    let hub = if shown.is_wired() { palette.gem } else { palette.accent };
    painter.within(shown.frame(), |painter| {
        for [left, right] in shown.parts([min, max.with_y(min.y)], 2.2) {
            let (middle, half) = (left.midpoint(right) + v(0.0, -0.22), (right.x - left.x) / 2.0);
            let housing = Bounds { min: left + v(0.0, -0.5), max: right + v(0.0, 0.04) };
            painter.fill(rounded(housing, 0.1), palette.metal);
            painter.fill(rounded(housing.grown(-0.1), 0.05), palette.terrain);
            for blade in 0..3 {
                let turn = workings.run * 5.0 * PI + blade as f32 * TAU / 3.0 + 0.4;
                let color = palette.rim(Material::Metal).darker(0.25 - 0.25 * turn.sin());
                painter.taper(
                    [middle, middle + v((half - 0.25) * turn.cos(), 0.0)],
                    [0.08, 0.24],
                    color,
                );
            }
            pin(painter, middle, 0.14, palette);
            painter.circle(middle, 0.08, hub);
            painter.line(
                [left + v(0.05, 0.0), right - v(0.05, 0.0)],
                0.09,
                palette.rim(Material::Metal),
            );
        }
    });
}
