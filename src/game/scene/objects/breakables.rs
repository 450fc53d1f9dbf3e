//! Ground that gives way. It is cracked, so that it is never taken for the ground that does not.

use fastrand::Rng;

use super::Shown;
use crate::game::paint::{Color, Painter, Transform, rounded, v};
use crate::game::scene::Palette;
use crate::level::{Bounds, Material, Vector};

/// Of its stones, and of the pieces that fly from it.
pub fn stone_color(palette: &Palette, material: Material) -> Color {
    match material {
        Material::Wood => palette.wood,
        Material::Metal => palette.metal,
        Material::Ice => palette.water.mix(palette.rim(material), 0.5),
        Material::Stone | Material::Grass => palette.terrain.mix(palette.rim(Material::Stone), 0.8),
    }
}

/// How far one that is about to crumble has shaken from its place.
pub fn tremble(countdown: Option<f32>, time: f32, index: usize) -> Vector {
    let phase = time * 75.0 + index as f32 * 1.7;
    countdown.map_or(Vector::ZERO, |left| {
        v(phase.sin(), (phase * 1.3).cos()) * (0.02 + 0.05 * (1.0 - left))
    })
}

pub fn draw_breakable(painter: &mut Painter, shown: &Shown, crumbles: bool) {
    let (palette, countdown) = (shown.palette(), shown.workings.and_then(|it| it.countdown));
    let body = stone_color(palette, shown.material());
    if shown.now.triggered {
        // One that will regrow leaves its outline, which fills as the time comes.
        let Some(left) = countdown else { return };
        return painter.within(shown.frame(), |painter| {
            shown.fill(painter, body.faded(0.3 * (1.0 - left)));
            shown.stroke(painter, 0.04, palette.text.faded(0.35));
        });
    }
    let growth = 0.6 + 0.4 * (shown.since_event / 0.12).min(1.0);
    let frame = Transform::at(tremble(countdown, shown.time, shown.index)).of(shown.frame());
    let (extent, glow) = (shown.extent(), countdown.map_or(0.0, |left| 1.0 - left));
    let crack = palette.terrain.mix(palette.hazard, glow);
    painter.within(frame.scaled(growth, growth), |painter| {
        if !shown.is_box() {
            shown.fill(painter, body);
            shown.stroke(painter, 0.08, palette.rim(shown.material()));
            let core = Bounds::at(Vector::ZERO).grown(extent.size().min_element() * 0.25);
            return draw_crack(painter, core, crack, &mut Rng::with_seed(shown.index as u64));
        }
        shown.fill(painter, palette.terrain);
        for [low, high] in shown.parts([extent.min.with_x(0.0), extent.max.with_x(0.0)], 1.0) {
            for [left, right] in
                shown.parts([extent.min.with_y(low.y), extent.max.with_y(low.y)], 1.0)
            {
                let stone = Bounds { min: left, max: v(right.x, high.y) }.grown(-0.035);
                let seed = u64::from(left.x.to_bits()) << 32
                    ^ u64::from(left.y.to_bits())
                    ^ shown.index as u64;
                let random = &mut Rng::with_seed(seed);
                let tone = body.darker(0.18 * random.f32());
                painter.fill(rounded(stone, 0.1), tone.darker(0.25));
                painter.fill(rounded(Bounds { min: stone.min + v(0.0, 0.1), ..stone }, 0.1), tone);
                if high.y > extent.max.y - 0.01 {
                    let top =
                        [stone.min.x + 0.08, stone.max.x - 0.08].map(|x| v(x, stone.max.y - 0.03));
                    painter.line(top, 0.1, palette.rim(shown.material()));
                }
                for _ in 0..1 + u8::from(crumbles) {
                    draw_crack(painter, stone, crack, random);
                }
            }
        }
    });
}

/// From the top of a box down through it, with a fork.
fn draw_crack(painter: &mut Painter, stone: Bounds, color: Color, random: &mut Rng) {
    let start = 0.25 + 0.5 * random.f32();
    let points: [Vector; 4] = std::array::from_fn(|step| {
        let zigzag = if step % 2 == 0 { -1.0 } else { 1.0 } * (0.04 + 0.12 * random.f32());
        stone.min + stone.size() * v(start + zigzag, 0.98 - 0.26 * step as f32)
    });
    painter.taper(points, [0.08, 0.015], color);
    painter.taper(
        [points[1], points[1].lerp(stone.max.with_y(stone.min.y), 0.5)],
        [0.045, 0.01],
        color,
    );
}
