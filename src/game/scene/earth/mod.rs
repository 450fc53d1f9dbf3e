//! The inside of the ground, and the shadows in its caves. Both follow from how deep each point
//! lies, so they suit tiles and drawn outlines alike, and a map needs to say nothing of them.
//!
//! Each square patch is worked out when it is first seen. Patterns are laid out from the map's own
//! origin, so that an edit elsewhere does not move them.

mod buried;
mod caves;
mod depth;
mod strata;

use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::ground::Ground;
use super::palette::Palette;
use crate::game::paint::{Mesh, Painter, Transform, v};
use crate::level::{Bounds, Vector};
use buried::Find;
use depth::{Depths, PATCH};

/// Patches that are out of view are forgotten once there are more than this many.
const MOST_PATCHES: usize = 1024;
/// In a view of more tiles than this, none of it could be made out.
const WIDEST_VIEW: f32 = 180.0;

pub struct Earth {
    ground: Arc<Ground>,
    palette: &'static Palette,
    /// Where the map's origin is in the level.
    origin: Vector,
    patches: Mutex<FxHashMap<[i32; 2], Arc<EarthPatch>>>,
}

/// Its coordinates run from the map's origin, with y up.
struct EarthPatch {
    strata: Mesh,
    shadows: Mesh,
    finds: Vec<Find>,
}

/// The part of an [`Earth`] that a frame shows.
pub struct EarthInView<'a> {
    earth: &'a Earth,
    patches: Vec<Arc<EarthPatch>>,
}

impl Earth {
    pub fn new(ground: Arc<Ground>, origin: Vector, palette: &'static Palette) -> Earth {
        Earth { ground, palette, origin, patches: Mutex::default() }
    }

    /// `back_walls` gives the centre of each tile of back wall in an area.
    pub fn in_view(
        &self,
        view: Bounds,
        back_walls: impl Fn(Bounds) -> Vec<Vector>,
    ) -> EarthInView<'_> {
        let [low, high] = [view.min, view.max]
            .map(|corner| ((corner - self.origin) / PATCH as f32).floor().as_ivec2());

        let mut patches = Vec::new();
        if let Ok(mut known) = self.patches.lock()
            && view.size().max_element() <= WIDEST_VIEW
        {
            if known.len() > MOST_PATCHES {
                known.retain(|[x, y], _| {
                    (low.x..=high.x).contains(x) && (low.y..=high.y).contains(y)
                });
            }
            for place in (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |y| [x, y])) {
                patches.push(
                    known
                        .entry(place)
                        .or_insert_with(|| Arc::new(self.patch(place, &back_walls)))
                        .clone(),
                );
            }
        }
        EarthInView { earth: self, patches }
    }

    fn patch(&self, [x, y]: [i32; 2], back_walls: impl Fn(Bounds) -> Vec<Vector>) -> EarthPatch {
        let depths = Depths::new(&self.ground, self.origin, v(x as f32, y as f32) * PATCH as f32);
        let walls = back_walls(depths.area(self.origin)).into_iter().map(|wall| wall - self.origin);
        EarthPatch {
            strata: strata::mesh(&depths, self.palette),
            shadows: caves::mesh(&depths, walls, self.palette),
            finds: buried::scatter(&depths, &self.palette.earth),
        }
    }
}

impl EarthInView<'_> {
    /// Goes over the back walls, and under everything else.
    pub fn draw_shadows(&self, painter: &mut Painter) {
        painter.within(Transform::at(self.earth.origin), |painter| {
            self.patches.iter().for_each(|patch| painter.mesh(&patch.shadows));
        });
    }

    /// Goes over the ground, and leaves its rims as they are.
    pub fn draw_strata(&self, painter: &mut Painter) {
        painter.within(Transform::at(self.earth.origin), |painter| {
            self.patches.iter().for_each(|patch| painter.mesh(&patch.strata));
            let finds = self.patches.iter().flat_map(|patch| &patch.finds);
            finds.for_each(|find| find.draw(painter, self.earth.palette));
        });
    }
}

/// A smooth pattern from about -1 to 1, with hills a few tiles apart.
fn ripple(point: Vector) -> f32 {
    let wave = |direction: Vector, shift: f32| (point.dot(direction) + shift).sin();
    0.5 * wave(v(0.61, 0.23), 0.0) + 0.3 * wave(v(-1.13, 0.79), 2.0) + 0.2 * wave(v(2.3, 1.7), 4.0)
}
