//! Stones, roots, ore and lost things in the ground. They are dim, so that none passes for a gem.

use std::f32::consts::TAU;

use fastrand::Rng;

use super::depth::Depths;
use crate::game::paint::{Color, Painter, Transform, arc, rect, star, v};
use crate::game::scene::palette::{Buried, EarthStyle, Palette};
use crate::level::Vector;

/// Tiles from any surface. What is thinner than twice this is a wall or a hull, and holds no fossil.
const RELIC_DEPTH: f32 = 4.2;

pub struct Find {
    /// None for a plain stone.
    kind: Option<Buried>,
    place: Transform,
    seed: u64,
}

pub fn scatter(depths: &Depths, style: &EarthStyle) -> Vec<Find> {
    let [x, y] = depths.corner.to_array().map(|along| u64::from(along.to_bits()));
    let mut random = Rng::with_seed(x << 32 | y);
    let (mut finds, mut has_relic) = (Vec::new(), random.f32() < 0.25);
    let first = random.usize(..depths.cells().count());
    for corner in depths.cells().skip(first).chain(depths.cells().take(first)) {
        let (point, luck) = (corner + v(random.f32(), random.f32()), random.f32());
        let depth = depths.at(point);
        let is_under_floor = depths.at(point - v(0.0, 0.5)) - depths.at(point + v(0.0, 0.5)) > 0.8;
        let relic = style.buried[random.usize(..style.buried.len())];
        let is_central = (point - depths.corner - 4.0).abs().max_element() < 2.8;
        let (kind, place) = if style.buried.contains(&Buried::Roots)
            && is_under_floor
            && (0.4..1.0).contains(&depth)
        {
            // They reach no further than the ground is known to go on.
            let length = (0.5 + 1.6 * random.f32()).min(depths.at(point - v(0.0, 1.0)) + 0.6);
            (Some(Buried::Roots), Transform::at(point + v(0.0, depth - 0.4)).scaled(1.0, length))
        } else if depth > RELIC_DEPTH
            && is_central
            && relic != Buried::Roots
            && !std::mem::replace(&mut has_relic, true)
        {
            let size = 0.8 + 0.4 * random.f32();
            (Some(relic), Transform::at(point).turned(random.f32() * 1.6 - 0.8).scaled(size, size))
        } else if depth > 1.0 && luck < 0.09 {
            let size = 0.14 + luck * luck * 45.0;
            (None, Transform::at(point).turned(random.f32() - 0.5).scaled(size, size * 0.65))
        } else {
            continue;
        };
        finds.push(Find { kind, place, seed: random.u64(..) });
    }
    finds
}

impl Find {
    pub fn draw(&self, painter: &mut Painter, palette: &Palette) {
        let (style, random) = (&palette.earth, &mut Rng::with_seed(self.seed));
        let (rock, dark) = (style.strata[0], palette.terrain);
        let (pale, ore) = (rock.mix(palette.text, 0.3), rock.mix(style.ore, 0.55));
        painter.within(self.place, |painter| match self.kind {
            None => draw_stone(
                painter,
                Vector::ZERO,
                1.0,
                rock.mix(palette.distance, 0.12 + 0.2 * random.f32()),
                random,
            ),
            Some(Buried::Roots) => draw_root(painter, style.soil.mix(palette.wood, 0.5), random),
            Some(Buried::Ammonite) => draw_ammonite(painter, pale, dark),
            Some(Buried::Bone) => {
                painter.line([v(-0.6, 0.0), v(0.6, 0.0)], 0.2, pale);
                rect(v(-0.68, -0.11), v(0.68, 0.11))
                    .into_iter()
                    .for_each(|end| painter.circle(end, 0.16, pale));
            }
            Some(Buried::Fish) => draw_fish(painter, pale, dark),
            Some(Buried::Letter) => {
                painter.fill(rect(v(-0.5, -0.33), v(0.5, 0.33)), pale);
                painter.line([v(-0.46, 0.29), v(0.0, -0.05), v(0.46, 0.29)], 0.04, rock);
                painter.circle(v(0.0, -0.05), 0.1, rock.mix(palette.accent, 0.55));
            }
            Some(Buried::Nuggets) => {
                painter.glow(Vector::ZERO, 1.7, style.ore.faded(0.06));
                for step in -3..=3 {
                    let (place, size) = (
                        v(step as f32 * 0.38, (random.f32() - 0.5) * 0.6),
                        0.08 + 0.16 * random.f32(),
                    );
                    draw_stone(painter, place, size, ore, random);
                }
            }
            Some(Buried::Crystals) => draw_crystals(painter, ore, style.ore, random),
            Some(Buried::Pipe) => {
                let steel = rock.mix(palette.metal, 0.75);
                painter.line(
                    [v(-1.2, -0.5), v(-1.2, 0.05), v(-1.05, 0.2), v(1.3, 0.2)],
                    0.32,
                    steel,
                );
                painter.line([v(-1.0, 0.27), v(1.25, 0.27)], 0.05, steel.lighter(0.12));
                for x in [-0.6, 0.5, 1.35] {
                    painter.fill(rect(v(x - 0.07, -0.06), v(x + 0.07, 0.46)), steel.lighter(0.08));
                }
            }
            Some(Buried::Cog) => {
                let steel = rock.mix(palette.metal, 0.75);
                painter.fill(star(Vector::ZERO, [0.95, 0.62], 10, 0.0), steel);
                painter.circle(Vector::ZERO, 0.74, steel);
                painter.ring(Vector::ZERO, 0.38, 0.26, dark);
            }
        });
    }
}

/// A lump with a lit upper face.
fn draw_stone(painter: &mut Painter, centre: Vector, radius: f32, color: Color, random: &mut Rng) {
    let corners: [Vector; 6] = std::array::from_fn(|i| {
        centre + Vector::from_angle((i as f32 + random.f32() * 0.6) * TAU / 6.0) * radius
    });
    painter.fill(corners, color);
    painter.fill(
        [corners[0], corners[1], corners[2], corners[3].midpoint(centre)],
        color.lighter(0.07),
    );
}

fn draw_root(painter: &mut Painter, color: Color, random: &mut Rng) {
    let (phase, side) = (random.f32() * TAU, if random.bool() { 0.3 } else { -0.3 });
    let along = |share: f32| v(((share * 5.0 + phase).sin() - phase.sin()) * 0.11, -share);
    painter.taper((0..=5).map(|i| along(i as f32 / 5.0)), [0.11, 0.015], color);
    let fork = along(0.35);
    painter.taper([fork, fork + v(side * 0.7, -0.13), fork + v(side, -0.36)], [0.06, 0.01], color);
}

fn draw_ammonite(painter: &mut Painter, pale: Color, dark: Color) {
    let coil = |turns: f32| Vector::from_angle(turns * TAU) * 0.1 * (turns * 0.85).exp();
    painter.taper((0..=30).map(|i| coil(i as f32 * 0.07)), [0.05, 0.34], pale);
    for turns in (0..10).map(|rib| 1.2 + rib as f32 * 0.095) {
        painter.line([coil(turns) * 0.78, coil(turns) * 1.24], 0.035, pale.mix(dark, 0.6));
    }
}

fn draw_fish(painter: &mut Painter, pale: Color, dark: Color) {
    painter.line([v(-0.8, 0.0), v(0.5, 0.0)], 0.06, pale);
    painter.fill([v(-0.75, 0.0), v(-1.1, 0.3), v(-1.0, 0.0), v(-1.1, -0.3)], pale);
    painter.fill(
        arc(v(0.45, 0.0), 0.34, [-1.5, 1.5], 4).map(|it| it + v((it.x - 0.45) * 0.6, 0.0)),
        pale,
    );
    painter.circle(v(0.68, 0.07), 0.06, dark);
    for (x, height) in [(0.28, 0.33), (0.04, 0.31), (-0.2, 0.25), (-0.44, 0.16)] {
        painter.line([v(x - 0.1, height), v(x, 0.0), v(x - 0.1, -height)], 0.05, pale);
    }
}

fn draw_crystals(painter: &mut Painter, color: Color, light: Color, random: &mut Rng) {
    painter.glow(Vector::ZERO, 1.7, light.faded(0.06));
    for lean in [0.9, -0.8, 0.35, -0.2_f32] {
        let length = 1.3 - lean.abs() * 0.6 + random.f32() * 0.3;
        painter.within(Transform::at(v(0.0, -0.6)).turned(lean), |painter| {
            let (tip, shoulder) = (v(0.0, length), v(0.17, length - 0.26));
            painter
                .fill([Vector::ZERO, shoulder, tip, shoulder * v(-1.0, 1.0)], color.darker(0.22));
            painter.fill([Vector::ZERO, tip, shoulder * v(-1.0, 1.0)], color);
        });
    }
}
