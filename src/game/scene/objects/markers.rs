//! Gems, checkpoints, the goal and signs.

use std::f32::consts::PI;

use super::{Shown, recipient, sparkle};
use crate::game::paint::{Color, Painter, Transform, arc, rect, rounded, v};
use crate::level::{Bounds, Material, Shape, Vector};

/// A cut stone about 0.6 across, in coordinates with y up. `turn` runs from -1 to 1.
pub fn draw_gem(painter: &mut Painter, color: Color, turn: f32) {
    let (top, bottom, left, right) = (v(0.0, 0.36), v(0.0, -0.38), v(-0.28, 0.05), v(0.28, 0.05));
    let ridge = v(turn * 0.17, 0.02);
    painter.fill([top, left, bottom, right], color);
    painter.fill([top, left, ridge], color.lighter(0.6));
    painter.fill([bottom, ridge, right], color.mix(Color::hex(0xc2571a), 0.55));
}

pub fn draw_floating_gem(painter: &mut Painter, shown: &Shown) {
    if shown.now.triggered {
        return;
    }
    let (gem, place) = (shown.palette().gem, shown.now.position);
    let phase = shown.time * 2.4 - place.x * 0.6;
    let (place, size) = (place + v(0.0, phase.sin() * 0.07), shown.growth());
    painter.within(Transform::at(place).scaled(size, size), |painter| {
        painter.glow(Vector::ZERO, 0.75, gem.faded(0.35));
        // A dark setting keeps it distinct from a pale sky.
        let setting = [v(0.0, 0.43), v(-0.34, 0.05), v(0.0, -0.46), v(0.34, 0.05)];
        painter.fill(setting, gem.mix(shown.palette().terrain, 0.62));
        draw_gem(painter, gem, (phase * 0.7).sin());
        let glint = ((phase * 0.5).sin() - 0.9) * 2.4;
        if glint > 0.0 {
            sparkle(painter, v(-0.13, 0.2), glint, Color::WHITE);
        }
    });
}

/// Where a marker's post meets the ground.
fn post_foot(shown: &Shown) -> Vector {
    let object = shown.object();
    let from =
        if object.shape == Shape::Point { object.position + v(0.0, 0.5) } else { object.position };
    shown.ground_below(from, from.y - object.foot().y + 2.5).unwrap_or(object.foot())
}

/// A pennant that ripples away from a pole at the origin.
fn draw_pennant(painter: &mut Painter, size: Vector, time: f32, color: Color) {
    const PANELS: u32 = 8;
    let edge = |i: u32, side: f32| {
        let share = i as f32 / PANELS as f32;
        let wave = (share * 5.0 - time * 6.0).sin() * 0.09 * share * size.x;
        v(share * size.x, wave + side * size.y / 2.0 * (1.0 - share * 0.93))
    };
    for i in 0..PANELS {
        painter
            .quad([edge(i, 1.0), edge(i + 1, 1.0), edge(i + 1, -1.0), edge(i, -1.0)], [color; 4]);
    }
    for side in [1.0, -1.0] {
        painter.line((0..=PANELS).map(|i| edge(i, side)), 0.05, color);
    }
}

pub fn draw_checkpoint(painter: &mut Painter, shown: &Shown) {
    let palette = shown.palette();
    let raised = if shown.now.triggered { 1.0 - (-shown.since_event * 9.0).exp() } else { 0.0 };
    painter.within(Transform::at(post_foot(shown)), |painter| {
        // A pale flag with a dark hem tells one that is not yet reached from a lamp post.
        let color = palette.text.mix(palette.accent, raised);
        let size = v(0.9, 0.55) * (1.0 + raised * 0.3) * shown.growth();
        let time = shown.time * (0.5 + raised.round());
        painter.within(Transform::at(v(0.04, 1.4 + raised * 0.9)), |painter| {
            draw_pennant(painter, size + v(0.14, 0.12), time, palette.terrain);
            draw_pennant(painter, size, time, color);
        });
        painter.taper([v(0.0, -0.05), v(0.0, 2.8)], [0.13, 0.08], palette.terrain);
        painter.glow(v(0.0, 2.85), 0.7, palette.gem.faded(raised * 0.7));
        painter.circle(v(0.0, 2.85), 0.13, palette.terrain.mix(palette.gem, raised));
    });
}

/// A post box, which is where a courier is going, in a shaft of light.
pub fn draw_goal(painter: &mut Painter, shown: &Shown) {
    let (palette, foot) = (shown.palette(), post_foot(shown));
    let (red, dark) = (palette.accent, palette.terrain);
    let since = shown.since_event;
    let jolt = if since < 1.0 { (since * 24.0).sin() * (-since * 6.0).exp() * 0.2 } else { 0.0 };
    if let Some(name) = &shown.art.level.info.recipient {
        let beside = |x: f32| shown.ground_below(foot + v(x, 1.5), 3.0);
        recipient::draw(painter, shown, beside(1.8).or_else(|| beside(-1.5)).unwrap_or(foot), name);
    }
    let height = (shown.object().bounds().max.y - foot.y).max(6.0);
    painter.within(Transform::at(foot), |painter| {
        let light = palette.sun.faded(0.2 + 0.04 * (shown.time * 2.0).sin());
        for half in [1.25, 0.8] {
            let fading = [light, light, light.faded(0.0), light.faded(0.0)];
            painter.quad(rect(v(-half, 0.0), v(half, height)), fading);
        }
        for mote in 0..6 {
            let rise = (shown.time * 0.3 + mote as f32 / 6.0).fract();
            let place = v((mote as f32 * 2.4).sin() * 1.05, 0.5 + rise * 4.5);
            sparkle(painter, place, (rise * PI).sin() * 0.17, palette.sun);
        }
        painter.within(Transform::at(v(0.72, 3.5)), |p| {
            draw_pennant(p, v(1.5, 0.85), shown.time, palette.gem)
        });
        painter.taper([v(0.7, -0.05), v(0.7, 4.0)], [0.13, 0.08], dark);
        painter.within(Transform::IDENTITY.scaled(1.0 - jolt, 1.0 + jolt), |painter| {
            let dome = arc(v(0.0, 1.55), 0.52, [0.0, PI], 12);
            painter.fill(dome.chain([v(-0.52, 0.1), v(0.52, 0.1)]), red);
            let shade = arc(v(0.0, 1.55), 0.52, [0.0, 0.95], 4);
            painter.fill(shade.chain([v(0.3, 0.1), v(0.52, 0.1)]), red.darker(0.18));
            painter.line([v(-0.55, 1.58), v(0.55, 1.58)], 0.12, red.darker(0.3));
            painter.line([v(-0.25, 1.3), v(0.25, 1.3)], 0.12, dark);
            painter.fill(rounded(Bounds { min: v(-0.62, -0.1), max: v(0.62, 0.24) }, 0.07), dark);
            painter.fill(rect(v(-0.27, 0.6), v(0.27, 0.98)), palette.text);
            for corner in [v(-0.24, 0.95), v(0.24, 0.95)] {
                painter.line([corner, v(0.0, 0.75)], 0.04, red.darker(0.3));
            }
        });
    });
}

pub fn draw_signpost(painter: &mut Painter, shown: &Shown) {
    let palette = shown.palette();
    painter.within(Transform::at(post_foot(shown)), |painter| {
        painter.line([v(0.0, -0.05), v(0.0, 1.2)], 0.12, palette.wood.darker(0.35));
        let board = Bounds { min: v(-0.45, 0.62), max: v(0.45, 1.2) };
        painter.fill(rounded(board, 0.08), palette.wood);
        for (y, right) in [(1.01, 0.26), (0.82, 0.08)] {
            painter.line([v(-0.26, y), v(right, y)], 0.06, palette.rim(Material::Wood));
        }
    });
}
