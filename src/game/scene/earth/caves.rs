//! Depth for a cave: its back wall steps into shadow toward the rock, with columns further in.

use rustc_hash::FxHashSet;

use super::depth::{Depths, Facet};
use super::ripple;
use crate::game::paint::{Mesh, v};
use crate::game::scene::palette::Palette;
use crate::level::Vector;

/// Each step of shadow: how far it reaches from the rock, how far its columns reach beyond that, and
/// how dark it is.
const STEPS: [[f32; 3]; 3] = [[0.6, 0.0, 0.26], [1.4, 1.2, 0.22], [2.4, 1.6, 0.18]];

/// `walls` are the centres of the tiles of back wall.
pub fn mesh(depths: &Depths, walls: impl Iterator<Item = Vector>, palette: &Palette) -> Mesh {
    let cell_of = |point: Vector| point.floor().as_ivec2().to_array();
    let walls: FxHashSet<[i32; 2]> = walls.map(cell_of).collect();
    let is_closed = |centre: Vector| walls.contains(&cell_of(centre)) || depths.at(centre) > 0.0;
    // The shadows fade out at a cave's mouth.
    let cover = |point: Vector| {
        f32::from(
            [v(0.5, 0.5), v(-0.5, 0.5), v(0.5, -0.5), v(-0.5, -0.5)]
                .iter()
                .all(|&to| is_closed(point + to)),
        )
    };
    let (roughness, mut mesh) = (palette.earth.roughness, Mesh::default());
    for corner in depths.cells().filter(|&corner| walls.contains(&cell_of(corner + 0.5))) {
        for (step, [reach, columns, darkness]) in STEPS.into_iter().enumerate() {
            let values = |point: Vector| {
                let shifted = point + v(37.0, 11.0) * step as f32;
                let lumps = 0.3 * reach.min(2.0) * ripple(shifted * 1.3);
                let column =
                    columns * (ripple(shifted * v(0.8, 0.06)) * 2.2 - 0.5).clamp(-0.3, 1.0);
                [-depths.at(point) - roughness * (lumps + column), cover(point)]
            };
            let shadow = Facet::cell(corner, values).under(0, reach);
            mesh.add(
                shadow
                    .0
                    .iter()
                    .map(|&(point, [_, cover])| (point, palette.terrain.faded(darkness * cover))),
            );
        }
    }
    mesh
}
