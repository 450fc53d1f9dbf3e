//! Ground that is drawn as an outline, dressed as its chapter's tiles are: rims, crusts and scenery.

mod kit;
mod patch;

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::ground::Ground;
use super::palette::{Chapter, Palette};
use crate::game::paint::{Color, Painter, v};
use crate::level::{Bounds, Vector};
use kit::{Kit, UNIT};
use patch::{Cutting, Patch, Site};

/// Tiles along the side of a patch, which is worked out when it is first seen.
const PATCH: f32 = 8.0;
const MOST_PATCHES: usize = 4096;
/// In a view of more tiles than this, none of it could be made out.
const WIDEST_VIEW: f32 = 200.0;

pub struct Dressing {
    shape: Arc<Ground>,
    terrain: Arc<Ground>,
    kit: &'static Kit,
    palette: &'static Palette,
    origin: Vector,
    patches: Mutex<FxHashMap<[i32; 2], Arc<Patch>>>,
}

impl Dressing {
    /// Of `shape`, which is part of `terrain` or lies against it. `origin` is the map's.
    pub fn new(
        shape: &Arc<Ground>,
        terrain: &Arc<Ground>,
        chapter: Chapter,
        origin: Vector,
    ) -> Option<Dressing> {
        let (shape, terrain, palette) = (shape.clone(), terrain.clone(), chapter.palette());
        Some(Dressing {
            shape,
            terrain,
            kit: Kit::of(chapter)?,
            palette,
            origin,
            patches: Mutex::default(),
        })
    }

    /// Goes behind the ground and the objects.
    pub fn draw_scenery(&self, painter: &mut Painter, view: Bounds) {
        // A tree reaches into the view from a patch outside it.
        let patches = self.patches(view.grown(PATCH));
        patches
            .iter()
            .flat_map(|patch| &patch.scenery)
            .for_each(|it| self.draw_cutting(painter, it));
    }

    /// Goes over the shape's plain fill.
    pub fn draw_rims(&self, painter: &mut Painter, view: Bounds) {
        let patches = self.patches(view.grown(2.0));
        patches
            .iter()
            .flat_map(|patch| &patch.covers)
            .for_each(|&corners| painter.quad(corners, [self.palette.terrain; 4]));
        let crusts = patches.iter().flat_map(|patch| &patch.crusts);
        crusts
            .chain(patches.iter().flat_map(|patch| &patch.rims))
            .for_each(|it| self.draw_cutting(painter, it));
        for &(ends, material, has_rim) in patches.iter().flat_map(|patch| &patch.floors) {
            // Over a rim this only smooths its hard edge.
            let width = if has_rim { 2.0 * painter.pixel() } else { 0.16 };
            let down = v(0.0, width / 2.0 - painter.pixel());
            painter.line(ends.map(|end| end - down), width, self.palette.rim(material));
        }
    }

    fn draw_cutting(&self, painter: &mut Painter, cutting: &Cutting) {
        self.kit.atlas.draw_part(
            painter,
            (cutting.piece, cutting.part),
            cutting.corners,
            UNIT as f32,
            Color::WHITE,
        );
    }

    fn patches(&self, area: Bounds) -> Vec<Arc<Patch>> {
        if area.size().max_element() > WIDEST_VIEW {
            return Vec::new();
        }
        let mut known = self.patches.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() > MOST_PATCHES {
            known.clear();
        }
        let site =
            Site { shape: &self.shape, terrain: &self.terrain, kit: self.kit, origin: self.origin };
        let [low, high] = [area.min, area.max].map(|corner| (corner / PATCH).floor().as_ivec2());
        let places = (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |y| [x, y]));
        let patch = |[x, y]: [i32; 2]| {
            let min = v(x as f32, y as f32) * PATCH;
            known
                .entry([x, y])
                .or_insert_with(|| Arc::new(site.patch(Bounds { min, max: min + PATCH })))
                .clone()
        };
        places.map(patch).collect()
    }
}
