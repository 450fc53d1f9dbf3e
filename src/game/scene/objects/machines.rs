//! Movers and their rails, crushers, wheels, springs and switches.

use std::f32::consts::TAU;

use super::{Shown, blocks, pin, star};
use crate::game::paint::{Color, Painter, arc, rounded, v};
use crate::level::{Bounds, Material, Motion, Vector};
use crate::runner::{HEIGHT, WIDTH};

pub fn draw_rail(painter: &mut Painter, shown: &Shown, motion: &Motion) {
    let (home, palette) = (shown.object().position, shown.palette());
    let color = palette.terrain.mix(palette.distance, 0.45);
    if let Some(socket) = piston_socket(shown, motion) {
        let rod = [socket, shown.now.position];
        let across = (home - socket).normalize_or_zero().perp();
        for (from, to, shade) in [(-0.24, 0.24, 0.0), (-0.14, -0.04, 0.3)] {
            let [near, far] = [from, to].map(|side| rod.map(|end| end + across * side));
            painter.fill([near[0], near[1], far[1], far[0]], color.lighter(shade));
        }
        return;
    }
    let stops = || motion.path.iter().map(|&shift| home + shift);
    for (from, to) in stops()
        .zip(stops().cycle().skip(1))
        .take(motion.path.len().saturating_sub(usize::from(!motion.looped)))
    {
        painter.line([from, to], 0.1, color);
    }
    if !motion.looped {
        for end in stops().take(1).chain(stops().next_back()) {
            painter.circle(end, 0.2, color);
            painter.circle(end, 0.08, palette.rim(Material::Metal));
        }
    }
}

/// Where the ground lies just behind a mover with a short, straight stroke.
fn piston_socket(shown: &Shown, motion: &Motion) -> Option<Vector> {
    let [_, stroke] = motion.path[..] else { return None };
    let (object, back) = (shown.object(), -stroke.try_normalize()?);
    let reach = back.abs().dot(object.bounds().size()) / 2.0 + 0.85;
    let hit = shown.art.terrain.cast(object.position, object.position + back * reach)?;
    let is_piston = shown.is_box() && !shown.is_wired() && stroke.length() <= 8.0;
    (is_piston && back.x.abs() < 0.1).then_some(hit.point)
}

pub fn draw_mover(painter: &mut Painter, shown: &Shown, motion: &Motion) {
    let (palette, extent) = (shown.palette(), shown.extent());
    let body = if shown.material() == Material::Wood { palette.wood } else { palette.metal };

    let one_way = shown.object().shape.outlines().iter().any(|outline| outline.one_way);
    painter.within(shown.frame(), |painter| {
        if let Some(radius) = shown.radius() {
            return draw_wheel(painter, shown, radius, body);
        }
        let Some(shape) = shown.body() else { return };
        // A dark edge holds the bright rim apart from a pale sky.
        shown.stroke(painter, if one_way { 0.14 } else { 0.09 }, palette.terrain);
        shape.draw(painter, shown.local_view(), body, palette);
        let faces: Vec<Vector> = crushing_faces(shown, motion).collect();
        let way = motion
            .path
            .last()
            .and_then(|end| Vector::from_angle(-shown.object().angle).rotate(*end).try_normalize());
        if one_way || !shown.is_box() {
            let hub = if one_way { v(0.0, extent.max.y - 0.3) } else { extent.centre() };
            let radius = (extent.size().min_element() * 0.2).clamp(0.13, 0.3);
            pin(painter, hub, radius, palette);
            if shown.is_wired() {
                // The same colour as the button that drives it.
                painter.circle(hub, radius * 0.7, palette.gem);
            }
        } else if shown.is_wired() {
            blocks::draw_door(painter, shown, body, way.unwrap_or(Vector::Y));
        } else if faces.is_empty() {
            blocks::draw_deck(painter, shown, body);
        } else {
            blocks::draw_press(painter, shown, body);
            faces.into_iter().for_each(|face| draw_stripes(painter, shown, face));
        }
        shape.draw_conveyors(painter, shown.local_view(), shown.time, palette);
    });
}

/// A flywheel: a treaded tyre, and curved spokes round a toothed hub.
pub fn draw_wheel(painter: &mut Painter, shown: &Shown, radius: f32, body: Color) {
    let (palette, tyre) = (shown.palette(), (radius * 0.12).clamp(0.08, 0.3));
    let (rim, inner) = (palette.rim(shown.material()), radius - tyre * 2.2);
    painter.circle(Vector::ZERO, radius, rim);
    painter.circle(Vector::ZERO, radius - tyre * 0.55, body);
    painter.circle(Vector::ZERO, inner, body.darker(0.5));
    let studs = (radius * 7.0).clamp(8.0, 48.0) as usize;
    for stud in arc(Vector::ZERO, radius - tyre * 1.35, [0.0, TAU], studs).take(studs) {
        painter.circle(stud, tyre * 0.26, body.lighter(0.35));
    }
    for spoke in 0..6 {
        let along = |step: u32| {
            let share = step as f32 / 8.0;
            Vector::from_angle(spoke as f32 * TAU / 6.0 + share * share * 0.4) * inner * share
        };
        painter.taper((0..=8).map(along), [radius * 0.2, radius * 0.11], body);
        painter.taper((2..=8).map(along), [radius * 0.045, radius * 0.02], body.lighter(0.2));
    }
    painter.fill(star(Vector::ZERO, [radius * 0.33, radius * 0.26], 12, 0.0), body.lighter(0.2));
    pin(painter, Vector::ZERO, radius * 0.17, palette);
}

/// The outward directions of the sides that close on the ground at an end of a straight path.
fn crushing_faces(shown: &Shown, motion: &Motion) -> impl Iterator<Item = Vector> {
    let (object, half) = (shown.object(), shown.extent().size() / 2.0);
    let ends = match motion.path[..] {
        [start, end] if motion.spin == 0.0 => {
            {
                // It comes back gently to where it started, unless that is down on a floor.
                [Some((end, end - start)), (end.y > start.y).then_some((start, start - end))]
            }
        }
        _ => [None; 2],
    };
    let turn = Vector::from_angle(object.angle);
    ends.into_iter().flatten().filter_map(move |(shift, travel)| {
        let sides = [Vector::X, Vector::Y, Vector::NEG_X, Vector::NEG_Y];
        let face =
            sides.into_iter().find(|&s| turn.rotate(s).dot(travel.normalize_or_zero()) > 0.9)?;
        let (from, reach) = (
            object.position + shift,
            face.dot(half).abs() + if face.y == 0.0 { WIDTH } else { HEIGHT - 0.05 },
        );
        shown.art.terrain.cast(from, from + turn.rotate(face) * reach).map(|_| face)
    })
}

/// A band of warning stripes along one side of a box.
fn draw_stripes(painter: &mut Painter, shown: &Shown, face: Vector) {
    let (palette, extent) = (shown.palette(), shown.extent());
    let [depth, half] = [face, face.perp()].map(|axis| axis.dot(extent.size()).abs() / 2.0);
    let band = (depth * 0.6).min(0.36);
    let [left, right] = [-half, half].map(|x| extent.centre() + face * depth + face.perp() * x);
    let inward = -face * band;
    painter.fill([left, right, right + inward, left + inward], palette.gem);
    for [a, b] in shown.parts([left, right], 0.55) {
        let at = |share: f32| a.lerp(b, share);
        painter.fill([at(0.05), at(0.5), at(0.95) + inward, at(0.5) + inward], palette.terrain);
    }
}

pub fn draw_spring(painter: &mut Painter, shown: &Shown) {
    let (palette, Bounds { min, max }) = (shown.palette(), shown.extent());
    let since = shown.since_event;
    let bounce = if since < 1.0 { (since * 26.0).sin() * (-since * 7.0).exp() * 0.8 } else { 0.0 };
    let (base, top) = (min.y + 0.08, (max.y.max(min.y + 0.6) - 0.08 + bounce).max(min.y + 0.2));
    painter.within(shown.frame(), |painter| {
        for [left, right] in shown.parts([min, max.with_y(min.y)], 1.0) {
            let x = |i: u32| left.lerp(right, [0.25, 0.75][i as usize % 2]).x;
            let coil = |i: u32| v(x(i), base + (top - base) * i as f32 / 3.0);
            (0..3).for_each(|i| painter.line([coil(i), coil(i + 1)], 0.08, palette.terrain));
        }
        painter.fill(rounded(Bounds { min, max: v(max.x, base + 0.04) }, 0.04), palette.metal);
        painter.line([v(min.x + 0.1, top), v(max.x - 0.1, top)], 0.2, palette.accent);
        // An arrow drifts off it, to show which way it throws.
        let rise = (shown.time * 1.1).fract();
        let (tip, color) =
            (v(0.0, max.y + 0.5 + rise * 0.6), palette.accent.faded(rise.min(1.0 - rise) * 2.0));
        for wing in [v(-0.2, -0.16), v(0.2, -0.16)] {
            painter.line([tip + wing, tip], 0.08, color);
        }
    });
}

pub fn draw_switch(painter: &mut Painter, shown: &Shown) {
    let (palette, Bounds { min, max }) = (shown.palette(), shown.extent());
    let moved = (shown.since_event / 0.08).min(1.0);
    let pressed = if shown.now.triggered { moved } else { 1.0 - moved };
    let plinth = min.y + 0.13;
    let top = (max.y.clamp(plinth + 0.16, plinth + 0.3) - plinth) * (1.0 - pressed * 0.7) + plinth;
    painter.within(shown.frame(), |painter| {
        if shown.now.triggered {
            painter.glow(v(0.0, plinth), (max.x - min.x).min(2.0), palette.gem.faded(0.5));
        }
        let button = Bounds { min: v(min.x + 0.14, min.y), max: v(max.x - 0.14, top) };
        painter.fill(rounded(button, 0.1), palette.gem.lighter(pressed * 0.5));
        let foot = [min, v(max.x, min.y), v(max.x - 0.08, plinth), v(min.x + 0.08, plinth)];
        painter.fill(foot, palette.metal);
    });
}
