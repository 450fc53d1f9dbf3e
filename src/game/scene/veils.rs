//! What is in front of the runner fades while it hides the runner: secrets, and foreground art.

use rustc_hash::FxHashSet;

use super::secret::Secret;
use crate::level::{Bounds, Vector};
use crate::map::Scenery;
use crate::map::scenery::{Quad, Viewpoint};
use crate::tuning::TICK;

/// Seconds to fade, and the opacity that foreground art keeps.
const FADE: f32 = 0.25;
const FAINT: f32 = 0.2;
/// Tiles from the runner within which touching art fades as one.
const REACH: f32 = 40.0;

#[derive(PartialEq)]
enum Hider {
    Secret(usize),
    /// A layer's index, and the whole tiles that are covered by art which touches the runner's.
    Art(usize, FxHashSet<[i32; 2]>),
}

struct Veil {
    hider: Hider,
    /// From 0, whole, to 1, faded.
    lifted: f32,
}

#[derive(Default)]
pub struct Veils(Vec<Veil>);

impl Veils {
    /// Moves on by a tick. `view` is the camera's, which says where layers with parallax lie.
    pub fn follow(&mut self, scenery: &Scenery, secrets: &[Secret], runner: Vector, view: Bounds) {
        // Grass in front of the feet hides nothing.
        let chest = runner + Vector::Y * 0.2;
        let mut hiding: Vec<usize> = Vec::new();
        let mut hide = |veils: &mut Vec<Veil>,
                        is_it: &dyn Fn(&Hider) -> bool,
                        make: &dyn Fn() -> Hider| {
            hiding.push(veils.iter().position(|veil| is_it(&veil.hider)).unwrap_or_else(|| {
                veils.push(Veil { hider: make(), lifted: 0.0 });
                veils.len() - 1
            }));
        };
        for (index, secret) in secrets.iter().enumerate() {
            if secret.contains(chest) {
                hide(&mut self.0, &|hider| *hider == Hider::Secret(index), &|| {
                    Hider::Secret(index)
                });
            }
        }
        for index in scenery.behind_runner..scenery.layers.len() {
            let near = |reach: f32| boxes(scenery, index, Bounds::at(chest).grown(reach), view);
            let Some(over) = near(0.0).into_iter().find(|art| art.contains(Bounds::at(chest)))
            else {
                continue;
            };
            let start = tile_of(over.centre() - shift(scenery, index, view));
            let is_it = |hider: &Hider| matches!(hider, Hider::Art(layer, tiles) if *layer == index && tiles.contains(&start));
            let still = |art: Bounds| Bounds {
                min: art.min - shift(scenery, index, view),
                max: art.max - shift(scenery, index, view),
            };
            hide(&mut self.0, &is_it, &|| {
                Hider::Art(index, touching(start, near(REACH).into_iter().map(still)))
            });
        }
        for (index, veil) in self.0.iter_mut().enumerate() {
            let change = if hiding.contains(&index) { TICK } else { -TICK } / FADE;
            veil.lifted = (veil.lifted + change).min(1.0);
        }
        self.0.retain(|veil| veil.lifted > 0.0);
    }

    /// Of a quad of the layer at `index`.
    pub fn opacity(&self, scenery: &Scenery, index: usize, quad: Quad, view: Bounds) -> f32 {
        let holds = |veil: &&Veil| match &veil.hider {
            Hider::Art(layer, tiles) if *layer == index => tiles
                .contains(&tile_of(quad.placement.bounds().centre() - shift(scenery, index, view))),
            _ => false,
        };
        1.0 - (1.0 - FAINT)
            * self.0.iter().filter(holds).map(|veil| veil.lifted).fold(0.0, f32::max)
    }

    /// How far the secret at `index` has faded, from 0 to 1.
    pub fn lifted(&self, index: usize) -> f32 {
        self.0
            .iter()
            .find(|veil| veil.hider == Hider::Secret(index))
            .map_or(0.0, |veil| veil.lifted)
    }

    /// The same, of whichever has faded most.
    pub fn most_lifted(&self) -> f32 {
        let secrets = self.0.iter().filter(|veil| matches!(veil.hider, Hider::Secret(_)));
        secrets.map(|veil| veil.lifted).fold(0.0, f32::max)
    }
}

/// How far parallax has moved a layer.
fn shift(scenery: &Scenery, index: usize, view: Bounds) -> Vector {
    (view.centre() - scenery.parallax_origin) * (1.0 - scenery.layers[index].parallax)
}

/// Round each piece of a layer's still art that is seen in `area`.
fn boxes(scenery: &Scenery, index: usize, area: Bounds, view: Bounds) -> Vec<Bounds> {
    // Parallax goes by the centre of what is asked for, so that has to be the view's.
    let layer = &scenery.layers[index];
    let mirrored =
        Bounds::at(2.0 * view.centre() - area.min).including(2.0 * view.centre() - area.max);
    let asked = if layer.parallax == Vector::ONE {
        area
    } else {
        mirrored.including(area.min).including(area.max)
    };
    let mut found = Vec::new();
    let viewpoint = Viewpoint { view: asked, seconds: 0.0, pose_of: &|_| None };
    scenery.draw(layer, viewpoint, |quad| found.push(quad.placement.bounds()));
    found
}

fn tile_of(point: Vector) -> [i32; 2] {
    (point + 0.01).floor().as_ivec2().into()
}

/// The tiles that are joined to `start` through those that `art` covers.
fn touching(start: [i32; 2], art: impl Iterator<Item = Bounds>) -> FxHashSet<[i32; 2]> {
    let mut covered = FxHashSet::default();
    for art in art {
        let core = Bounds::at(art.centre()).grown(REACH);
        let [[left, bottom], [right, top]] =
            [(art.min + 0.1).max(core.min), (art.max - 0.1).min(core.max)].map(tile_of);
        covered.extend((left..=right).flat_map(|x| (bottom..=top).map(move |y| [x, y])));
    }
    let (mut joined, mut open) = (FxHashSet::from_iter([start]), vec![start]);
    while let Some([x, y]) = open.pop() {
        let beside = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].into_iter();
        open.extend(beside.filter(|tile| covered.contains(tile) && joined.insert(*tile)));
    }
    joined
}
