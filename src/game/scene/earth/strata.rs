//! A layer of soil under every surface, and folded bands of rock below it.

use super::depth::{Depths, Facet};
use super::ripple;
use crate::game::paint::{Color, Mesh, v};
use crate::game::scene::palette::Palette;
use crate::level::Vector;

/// Depths in tiles: the soil fades in between the first two, clear of the rim, and ends near the third.
const SOIL: [f32; 3] = [0.45, 0.75, 1.9];
/// The height of a band, in tiles.
const BAND: f32 = 1.5;

pub fn mesh(depths: &Depths, palette: &Palette) -> Mesh {
    let (style, mut mesh) = (&palette.earth, Mesh::default());
    for corner in depths.cells() {
        let values =
            |point| [depths.at(point), depths.at(point) + 0.45 * ripple(point), band_at(point)];
        let cell = Facet::cell(corner, values).over(0, SOIL[0]);
        let soil = cell.under(1, SOIL[2]);
        for part in [soil.under(0, SOIL[1]), soil.over(0, SOIL[1])] {
            let fading = |depth: f32| style.soil.faded((depth - SOIL[0]) / (SOIL[1] - SOIL[0]));
            mesh.add(part.0.iter().map(|&(point, [depth, ..])| (point, fading(depth))));
        }
        let rock = cell.over(1, SOIL[2]);
        let bands = || rock.0.iter().map(|(_, values)| values[2].floor() as i32);
        for band in bands().min().unwrap_or(0)..=bands().max().unwrap_or(-1) {
            let (part, color) = (
                rock.over(2, band as f32).under(2, band as f32 + 1.0),
                color_of(band, &style.strata),
            );
            // Each band is a little lighter toward its top, as if lit from above.
            mesh.add(
                part.0.iter().map(|&(point, [.., at])| {
                    (point, color.darker(0.07 * (1.0 - at + band as f32)))
                }),
            );
        }
    }
    mesh
}

/// The number of the band at a point, and the share of the way up it.
fn band_at(point: Vector) -> f32 {
    let fold = 2.2 * ripple(point * v(0.11, 0.07)) + 0.45 * ripple(point * v(0.45, 0.9));
    (point.y + point.x * 0.06 + fold) / BAND
}

fn color_of(band: i32, strata: &[Color]) -> Color {
    strata[fastrand::Rng::with_seed(band as u64).usize(..strata.len())]
}
