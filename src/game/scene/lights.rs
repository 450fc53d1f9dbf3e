//! The light that the chapters' lamps, windows and furnaces throw on what is behind them.

use std::path::Path;

use super::palette::Palette;
use crate::game::paint::{Color, Painter, v};
use crate::level::{Bounds, Vector};
use crate::map::Scenery;

/// No light reaches further than this from its source, in tiles.
const REACH: f32 = 9.0;

#[derive(Clone, Copy)]
enum Source {
    HangingLamp,
    Lamp,
    Window,
    Furnace,
}

#[derive(Default)]
pub struct Lights(Vec<(Source, Bounds)>);

impl Lights {
    /// The fixed props that shine, known by the names of their pictures.
    pub fn of(scenery: &Scenery) -> Lights {
        let sprites = scenery
            .layers
            .iter()
            .filter(|it| it.parallax == Vector::ONE)
            .flat_map(|it| &it.sprites);
        let lights = sprites.filter(|sprite| sprite.owner.is_none()).filter_map(|sprite| {
            let picture = Path::new(&scenery.images[scenery.tiles[sprite.tile].image].name);
            let source = match picture.file_stem()?.to_str()? {
                "hanging-lamp" => Source::HangingLamp,
                "lamp" => Source::Lamp,
                "window" => Source::Window,
                "furnace" => Source::Furnace,
                _ => return None,
            };
            Some((source, sprite.placement.bounds()))
        });
        Lights(lights.collect())
    }

    pub fn draw(&self, painter: &mut Painter, view: Bounds, time: f32, palette: &Palette) {
        let warm = palette.sun.mix(palette.gem, 0.55);
        for &(source, prop) in self.0.iter().filter(|(_, prop)| prop.grown(REACH).overlaps(view)) {
            let at = |height: f32| v(prop.centre().x, prop.min.y + prop.size().y * height);
            let flicker = (time * 7.0 + prop.min.x).sin() * (time * 2.3).sin();
            match source {
                Source::HangingLamp => {
                    painter.glow(at(0.3), 6.0, warm.faded(0.16));
                    beam(painter, at(0.3), [0.35, 3.6], v(0.0, -8.0), warm.faded(0.13));
                    beam(painter, at(0.3), [0.2, 1.7], v(0.0, -7.0), warm.faded(0.08));
                }
                Source::Lamp => painter.glow(at(0.78), 4.0, warm.faded(0.16)),
                Source::Window => {
                    beam(painter, at(0.55), [0.75, 1.5], v(-3.2, -7.5), warm.faded(0.15))
                }
                Source::Furnace => {
                    painter.glow(at(0.25), 6.5, palette.earth.ore.faded(0.26 + 0.04 * flicker))
                }
            }
        }
    }
}

/// A shaft that widens from one half-width to the other, and fades to nothing along the way.
fn beam(painter: &mut Painter, from: Vector, [near, far]: [f32; 2], way: Vector, color: Color) {
    let (near, far, clear) = (v(near, 0.0), v(far, 0.0), color.faded(0.0));
    painter.quad(
        [from - near, from + near, from + way + far, from + way - far],
        [color, color, clear, clear],
    );
}
