//! The faces of movers that are boxes: decks, doors and presses. Each is drawn in the mover's own
//! frame, in three tones lit from the upper left, as the trees are.

use super::{Shown, pin};
use crate::game::paint::{Color, Painter, arc, rect, rounded, v};
use crate::level::{Bounds, Material, Vector};

fn block(painter: &mut Painter, min: Vector, max: Vector, color: Color) {
    painter.fill(rect(min, max), color);
}

/// The box under its rim, with a lit left side and a shaded right side and foot. It gives the rest.
fn draw_bevel(painter: &mut Painter, shown: &Shown, body: Color) -> Bounds {
    let Bounds { min, max } = shown.extent();
    let (top, edge) = (max.y - 0.16, ((max - min).min_element() * 0.14).min(0.22));
    block(painter, min, v(min.x + edge, top), body.lighter(0.17));
    block(painter, v(max.x - edge, min.y), v(max.x, top), body.darker(0.3));
    painter
        .fill([min, v(max.x, min.y), v(max.x - edge, min.y + edge), min + edge], body.darker(0.38));
    Bounds { min: min + edge, max: v(max.x - edge, top) }
}

fn draw_rivet(painter: &mut Painter, centre: Vector, body: Color) {
    painter.circle(centre + v(0.015, -0.025), 0.075, body.darker(0.45));
    painter.circle(centre, 0.06, body.lighter(0.42));
}

/// A platform or a lift: braced bays, or boards if it is of wood.
pub fn draw_deck(painter: &mut Painter, shown: &Shown, body: Color) {
    let inside = draw_bevel(painter, shown, body).grown(-0.07);
    let (size, palette) = (inside.size(), shown.palette());
    if size.min_element() < 0.15 {
        return;
    }
    let bay = size.min_element().clamp(0.6, 1.8);
    for [left, right] in shown.parts([inside.min, inside.max.with_y(inside.min.y)], bay) {
        for [low, high] in shown.parts([left, left.with_y(inside.max.y)], bay) {
            let hole = Bounds { min: low, max: v(right.x, high.y) }.grown(-0.07);
            painter.fill(rounded(hole, 0.05), body.darker(0.45));
            let [a, b, c, d] = rect(hole.min, hole.max);
            let width = hole.size().min_element() * 0.08 + 0.05;
            painter.line([b, d], width, body.darker(0.15));
            painter.line([a, c], width, body.lighter(0.1));
        }
    }
    pin(painter, inside.centre(), (size.min_element() * 0.3).clamp(0.13, 0.3), palette);
}

/// A shutter of slats. Its lamps, in the colour of its switch, point the way that it opens.
pub fn draw_door(painter: &mut Painter, shown: &Shown, body: Color, way: Vector) {
    let (inside, palette) = (draw_bevel(painter, shown, body), shown.palette());
    let (is_upright, iron) = (inside.size().y >= inside.size().x, palette.metal.lighter(0.12));
    let (along, centre) = (if is_upright { Vector::Y } else { Vector::X }, inside.centre());
    let [length, width] = [along, along.perp()].map(|axis| axis.dot(inside.size()).abs());
    let (ends, across) =
        ([-0.5, 0.5].map(|end| centre + along * length * end), along.perp() * width / 2.0);
    let band = |painter: &mut Painter, from: Vector, to: Vector, color: Color| {
        painter.fill([from - across, from + across, to + across, to - across], color);
    };
    for [from, to] in shown.parts(ends, 0.42) {
        band(painter, from, from.lerp(to, 0.22), body.darker(0.4));
        band(painter, from.lerp(to, 0.72), to, body.lighter(0.14));
    }
    for strap in
        [0.1, 0.9].map(|share| ends[0].lerp(ends[1], share)).into_iter().filter(|_| length > 2.0)
    {
        band(painter, strap - along * 0.14, strap + along * 0.14, iron);
        [-0.55, 0.55].into_iter().for_each(|side| draw_rivet(painter, strap + across * side, iron));
    }
    let size = (width * 0.36).min(length * 0.16).min(0.4);
    let half = (along * size * 2.1 + along.perp() * size * 1.2).abs();
    painter.fill(
        rounded(Bounds { min: centre - half, max: centre + half }, size * 0.5),
        palette.terrain,
    );
    let is_moving = shown.now.velocity != Vector::ZERO;
    painter.glow(centre, size * 5.0, palette.gem.faded(if is_moving { 0.5 } else { 0.18 }));
    for lamp in [-1.0, 0.0, 1.0] {
        let tip = centre + along * lamp * size * 1.15 + way * size * 0.3;
        let pulse = if is_moving { (shown.time * 14.0 - lamp * 2.0).sin() * 0.35 } else { 0.0 };
        for wing in [way.perp(), -way.perp()] {
            painter.line(
                [tip + (wing - way) * size * 0.62, tip],
                size * 0.34,
                palette.gem.faded(0.8 + pulse),
            );
        }
    }
}

/// A ram of riveted plates, with a gauge whose needle follows its speed.
pub fn draw_press(painter: &mut Painter, shown: &Shown, body: Color) {
    let (inside, palette) = (draw_bevel(painter, shown, body), shown.palette());
    let (Bounds { min, max }, size) = (inside, inside.size());
    block(
        painter,
        v(min.x + size.x * 0.08, min.y),
        v(min.x + size.x * 0.2, max.y),
        body.lighter(0.09),
    );
    block(painter, v(max.x - size.x * 0.24, min.y), max, body.darker(0.14));
    if size.min_element() < 0.8 {
        return;
    }
    for [low, high] in shown.parts([min, min.with_y(max.y)], 1.7) {
        let seam = high.y - 0.34;
        block(painter, v(min.x, seam), v(max.x, high.y), body.lighter(0.2));
        block(painter, v(min.x, seam - 0.07), v(max.x, seam), body.darker(0.4));
        for [left, right] in shown.parts([low.with_y(seam + 0.17), v(max.x, seam + 0.17)], 0.7) {
            draw_rivet(painter, left.midpoint(right), body);
        }
    }
    let (centre, radius) = (inside.centre(), (size.min_element() * 0.24).min(0.62));
    painter.circle(centre + v(0.04, -0.06), radius, body.darker(0.5));
    painter.circle(centre, radius, palette.rim(Material::Wood).darker(0.15));
    painter.circle(centre, radius * 0.8, palette.text.darker(0.08));
    painter.line(arc(centre, radius * 0.6, [-0.5, 0.6], 4), radius * 0.16, palette.hazard);
    let needle = Vector::from_angle(3.6 - (shown.now.velocity.length() / 14.0).min(1.0) * 3.7);
    painter.taper(
        [centre, centre + needle * radius * 0.66],
        [radius * 0.2, radius * 0.05],
        palette.terrain,
    );
}
