//! A shape that looks like ground, and is not.

use std::sync::Arc;

use super::dressing::Dressing;
use super::ground::Ground;
use super::palette::{Chapter, Palette};
use crate::game::paint::Painter;
use crate::level::{Bounds, Outline, Vector};

pub struct Secret {
    shape: Arc<Ground>,
    bounds: Bounds,
    dressing: Option<Dressing>,
}

impl Secret {
    /// `origin` is the map's.
    pub fn new(
        outlines: &[Outline],
        terrain: &Arc<Ground>,
        chapter: Option<Chapter>,
        origin: Vector,
    ) -> Secret {
        let shape = Arc::new(Ground::new(outlines));
        let mut points = outlines.iter().flat_map(|outline| outline.points.iter().copied());
        let bounds =
            points.next().map(Bounds::at).map(|first| points.fold(first, Bounds::including));
        Secret {
            bounds: bounds.unwrap_or(Bounds::at(origin)),
            dressing: chapter.and_then(|chapter| Dressing::new(&shape, terrain, chapter, origin)),
            shape,
        }
    }

    pub fn contains(&self, point: Vector) -> bool {
        self.bounds.contains(Bounds::at(point)) && self.shape.way_out(point).is_some()
    }

    pub fn draw(&self, painter: &mut Painter, view: Bounds, palette: &Palette) {
        match &self.dressing {
            _ if !self.bounds.grown(2.0).overlaps(view) => {}
            Some(dressing) => {
                self.shape.fill(painter, view, palette.terrain);
                dressing.draw_rims(painter, view);
            }
            None => self.shape.draw(painter, view, palette.terrain, palette),
        }
    }
}
