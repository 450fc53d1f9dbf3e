//! Pins, ropes and bridges.

use super::{Shown, pin, star};
use crate::game::paint::{Color, Painter, Transform, rect, rounded, v};
use crate::level::{Bounds, Kind, Material, Vector};
use crate::world::PLANK_THICKNESS;

/// The height of a bridge's handrail, in tiles.
const RAIL: f32 = 0.85;

/// The colour of the button that drives it, if one does.
fn wire_color(shown: &Shown) -> Option<Color> {
    shown.is_wired().then_some(shown.palette().gem)
}

/// A twisted cord.
fn cord(painter: &mut Painter, points: &[Vector], width: f32, color: Color) {
    // The dark edge shows against a sky of the rope's own colour.
    painter.line(points.iter().copied(), width * 1.3, color.darker(0.85));
    painter.line(points.iter().copied(), width * 0.62, color.lighter(0.4));
    for &[from, to] in points.array_windows() {
        let (along, twists) =
            ((to - from).normalize_or_zero(), (from.distance(to) / 0.22).round().min(12.0));
        for twist in 0..twists as u32 {
            let (middle, slant) = (
                from.lerp(to, (twist as f32 + 0.5) / twists),
                (along + along.perp()) * width * 0.26,
            );
            painter.line([middle - slant, middle + slant], width * 0.24, color.darker(0.35));
        }
    }
}

fn hook(painter: &mut Painter, shown: &Shown, place: Vector) {
    painter.circle(place, 0.24, shown.palette().metal);
    pin(painter, place, 0.14, shown.palette());
    wire_color(shown).inspect(|&color| painter.circle(place, 0.1, color));
}

pub fn draw_rope(painter: &mut Painter, shown: &Shown) {
    let (Some(workings), palette) = (shown.workings, shown.palette()) else { return };
    let points = workings.points(shown.blend);
    let [first, .., near_end, last] = points[..] else { return };
    let is_elastic = matches!(shown.object().kind, Kind::Rope { stretch } if stretch > 0.0);
    let color = if is_elastic { palette.accent } else { palette.rim(Material::Wood) };
    painter.faded(workings.presence * 2.0, |painter| {
        let size = shown.growth();
        cord(painter, &points, 0.17 * size, color);
        // A bright whipping marks the end, which is the best place to catch.
        let down = (last - near_end).normalize_or(Vector::NEG_Y);
        let whipping = [last - down * 0.35 * size, last];
        painter.glow(last, 0.9 * size, palette.text.faded(0.35));
        painter.taper(
            [last, last + down * 0.4 * size],
            [0.16 * size, 0.28 * size],
            color.lighter(0.4),
        );
        painter.line(whipping, 0.4 * size, palette.terrain);
        painter.line(whipping, 0.26 * size, palette.accent.lighter(f32::from(is_elastic) * 0.5));
        hook(painter, shown, first);
    });
}

/// The cord of a crate's `hang`, which is thinner, since it cannot be caught.
pub fn draw_hanger(painter: &mut Painter, shown: &Shown, drawn_hook: Vector) {
    let Some(workings) = shown.workings else { return };
    let [anchor, end] = workings.points(shown.blend)[..] else { return };
    if !workings.broken[0] {
        let slack = (drawn_hook.distance(shown.object().position) - anchor.distance(end)).max(0.0);
        let point = |i: u32| {
            let share = i as f32 / 10.0;
            anchor.lerp(end, share) - v(0.0, slack * 3.0 * share * (1.0 - share))
        };
        painter.line((0..=10).map(point), 0.11, shown.palette().wood.darker(0.5));
        painter.line((0..=10).map(point), 0.04, shown.palette().wood.lighter(0.2));
    }
    hook(painter, shown, anchor);
}

/// Each plank's two ends, from left to right as it was drawn.
fn planks(shown: &Shown) -> Vec<[Vector; 2]> {
    let ends = shown.workings.map(|workings| workings.points(shown.blend)).unwrap_or_default();
    let line = shown.object().line();
    let is_leftward = line.first().zip(line.last()).is_some_and(|(first, last)| first.x > last.x);
    let planks = ends.get(1..).unwrap_or_default().as_chunks().0.iter();
    planks.map(|&[a, b]| if is_leftward { [b, a] } else { [a, b] }).collect()
}

/// The posts, and the handrail that hangs between them.
pub fn draw_handrail(painter: &mut Painter, shown: &Shown) {
    let (Some(workings), palette) = (shown.workings, shown.palette()) else { return };
    let color = palette.rim(Material::Wood).mix(palette.distance, 0.2);
    let rail = |[from, to]: [Vector; 2]| {
        // It falls slack against a plank that hangs on end.
        let up = (to - from).normalize_or_zero().perp();
        from.midpoint(to) + up * RAIL * (0.15 + 0.7 * up.y.max(0.0))
    };
    let (planks, ends) = (planks(shown), workings.points(shown.blend));
    let [first, .., last] = ends[..] else { return };
    let tops = [first + Vector::Y * RAIL].into_iter().chain(planks.iter().copied().map(rail));
    let tops: Vec<Vector> = tops.chain([last + Vector::Y * RAIL]).collect();
    for (&[from, to], _) in
        tops.array_windows().zip(&workings.broken).filter(|(_, broken)| !**broken)
    {
        painter.line([from, to], 0.075, color);
    }
    for &plank in &planks {
        painter.line([plank[0].midpoint(plank[1]), rail(plank)], 0.04, color.darker(0.2));
    }
    for (foot, is_released) in [(first, false), (last, true)] {
        painter.taper(
            [foot - v(0.0, 0.2), foot + v(0.0, RAIL + 0.2)],
            [0.26, 0.2],
            palette.wood.darker(0.2),
        );
        let band = wire_color(shown).filter(|_| is_released).unwrap_or(color);
        painter.line([foot + v(-0.08, RAIL), foot + v(0.08, RAIL)], 0.16, band);
    }
}

pub fn draw_planks(painter: &mut Painter, shown: &Shown) {
    let (palette, material) = (shown.palette(), shown.material());
    let body = if material == Material::Wood { palette.wood } else { palette.metal };
    for (index, [from, to]) in planks(shown).into_iter().enumerate() {
        let (length, tone) = (from.distance(to), body.darker(0.12 * (index % 2) as f32));
        painter.within(Transform::at(from).turned((to - from).to_angle()), |painter| {
            let (min, max) = (v(0.03, -PLANK_THICKNESS), v(length - 0.03, 0.0));
            painter.line([v(0.0, -0.14), v(length, -0.14)], 0.08, palette.terrain);
            painter.fill(rounded(Bounds { min, max }, 0.06), tone);
            painter.fill(rect(min + v(0.04, 0.0), v(max.x - 0.04, min.y + 0.07)), tone.darker(0.3));
            painter.line([v(0.08, -0.045), v(length - 0.08, -0.045)], 0.09, palette.rim(material));
            for x in [0.17, length - 0.17] {
                painter.circle(v(x, -0.17), 0.04, tone.darker(0.5));
            }
        });
    }
}

pub fn draw_pin(painter: &mut Painter, shown: &Shown, limit: Option<f32>, motor: f32) {
    let palette = shown.palette();
    painter.within(shown.frame(), |painter| {
        if shown.now.triggered {
            return painter.circle(Vector::ZERO, 0.12, palette.terrain);
        }
        if motor != 0.0 {
            painter.fill(star(Vector::ZERO, [0.42, 0.33], 10, 0.0), palette.terrain);
            painter.fill(
                star(Vector::ZERO, [0.37, 0.28], 10, 0.0),
                wire_color(shown).unwrap_or(palette.accent),
            );
        }
        if limit == Some(0.0) {
            // A weld is a nut, and a hinge is round.
            painter.fill(star(Vector::ZERO, [0.23; 2], 3, 0.0), palette.terrain);
            painter.fill(star(Vector::ZERO, [0.18; 2], 3, 0.0), palette.rim(Material::Metal));
        } else {
            painter.circle(Vector::ZERO, 0.23, palette.terrain);
            pin(painter, Vector::ZERO, 0.18, palette);
        }
        wire_color(shown).inspect(|&color| painter.circle(Vector::ZERO, 0.08, color));
    });
}
