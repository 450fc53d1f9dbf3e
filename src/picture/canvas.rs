//! A picture, and drawing on it in the simulation's coordinates.

use std::io;
use std::path::Path;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use tiny_skia::{
    FillRule, LineCap, Paint, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform,
};

use super::ink::{Colour, blank, paint, text_size, write};
use crate::files;
use crate::level::{Bounds, Frame, Level, Vector};

/// Pixels in a tile, at most.
const LARGEST_SCALE: f32 = 24.0;
const LONGEST_SIDE: f32 = 8000.0;
const MOST_PIXELS: f32 = 12e6;
/// Room for the key.
const NARROWEST: f32 = 480.0;
/// A pixel's length of line takes as long to draw as filling this many.
const LINE_COST: f32 = 50.0;

/// A drawing of a level, made with no display, that routes and marks can be added to.
pub struct Picture {
    pub(super) pixmap: Pixmap,
    pub(super) frame: Frame,
    /// What is shown.
    pub(super) view: Bounds,
    /// Pixels in a tile.
    pub(super) scale: f32,
    pub(super) key: Vec<(String, Colour)>,
    /// The work of the drawing so far, in pixels filled.
    pub(super) inked: f64,
}

impl Picture {
    /// The terrain with its materials, the objects with their paths, and the spawn.
    pub fn of(level: &Level) -> Picture {
        Picture::including(level, [])
    }

    /// [`Picture::of`], with room for some more points.
    pub fn including(level: &Level, points: impl IntoIterator<Item = Vector>) -> Picture {
        let view = points.into_iter().fold(level.bounds(), Bounds::including).grown(3.0);
        let size = view.size();
        let fits =
            (LONGEST_SIDE / size.max_element()).min((MOST_PIXELS / size.element_product()).sqrt());
        let scale = if fits >= 1.0 { fits.min(LARGEST_SCALE).floor() } else { fits };
        let pixmap = blank((size.x * scale).max(NARROWEST), size.y * scale);
        let mut picture =
            Picture { pixmap, frame: level.frame, view, scale, key: Vec::new(), inked: 0.0 };
        picture.draw_grid();
        picture.draw_level(level);
        picture
    }

    /// Pixels in a tile.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Adds an entry to the key under the picture, unless it is there already.
    pub fn key(&mut self, name: &str, colour: Colour) {
        if self.key.iter().all(|(known, _)| known != name) {
            self.key.push((name.to_owned(), colour));
        }
    }

    /// A line through the points, `width` pixels wide.
    pub fn line(&mut self, points: impl IntoIterator<Item = Vector>, colour: Colour, width: f32) {
        let mut path = PathBuilder::new();
        self.trace(&mut path, points);
        self.stroke(path, colour, width, false);
    }

    /// Fills boxes, each at least a pixel across. Where they overlap, a thin colour builds up.
    pub fn boxes(&mut self, boxes: impl IntoIterator<Item = Bounds>, colour: Colour) {
        let paint = Paint { anti_alias: false, ..paint(colour) };
        for bounds in boxes {
            let corner = self.pixel(Vector::new(bounds.min.x, bounds.max.y));
            let size = (bounds.size() * self.scale).max(Vector::ONE);
            if let Some(rect) = Rect::from_xywh(corner.x, corner.y, size.x, size.y) {
                self.pixmap.fill_rect(rect, &paint, Transform::identity(), None);
            }
        }
    }

    /// A ring round a place, with a few letters beside it.
    pub fn mark(&mut self, at: Vector, text: &str, colour: Colour) {
        const RADIUS: f32 = 11.0;
        let centre = self.pixel(at);
        let mut ring = PathBuilder::new();
        ring.push_circle(centre.x, centre.y, RADIUS);
        self.stroke(ring, colour, 3.0, false);
        write(&mut self.pixmap, centre + Vector::new(RADIUS + 4.0, -RADIUS), text, colour);
    }

    /// Text that stands centred on a place.
    pub fn label(&mut self, at: Vector, text: &str, colour: Colour) {
        let size = text_size(text);
        let corner = self.pixel(at) - Vector::new(size.x / 2.0, size.y + 3.0);
        write(&mut self.pixmap, corner, text, colour);
    }

    /// With rulers in users' coordinates, and the key.
    pub fn png(&self) -> io::Result<Vec<u8>> {
        let (page, mut png) = (self.with_margins(), Vec::new());
        // Most rows repeat the one above, so trying the other filters gains little.
        PngEncoder::new_with_quality(&mut png, CompressionType::Level(2), FilterType::Up)
            .write_image(page.data(), page.width(), page.height(), ExtendedColorType::Rgba8)
            .map_err(io::Error::other)?;
        Ok(png)
    }

    /// Writes it as a PNG, whole or not at all.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        files::write_atomically(path, &self.png()?)
    }

    pub(super) fn pixel(&self, point: Vector) -> Vector {
        Vector::new(point.x - self.view.min.x, self.view.max.y - point.y) * self.scale
    }

    pub(super) fn trace(&self, path: &mut PathBuilder, points: impl IntoIterator<Item = Vector>) {
        for (index, point) in points.into_iter().map(|point| self.pixel(point)).enumerate() {
            if index == 0 { path.move_to(point.x, point.y) } else { path.line_to(point.x, point.y) }
        }
    }

    pub(super) fn stroke(&mut self, path: PathBuilder, colour: Colour, width: f32, dashed: bool) {
        let dash = StrokeDash::new(vec![6.0, 5.0], 0.0).filter(|_| dashed);
        let stroke = Stroke {
            width,
            dash,
            line_cap: LineCap::Square,
            miter_limit: 2.0,
            ..Stroke::default()
        };
        if let Some(path) = path.finish() {
            let size = path.bounds().width() + path.bounds().height();
            self.inked += f64::from((size + path.len() as f32) * LINE_COST);
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }

    pub(super) fn fill(&mut self, path: PathBuilder, colour: Colour) {
        if let Some(path) = path.finish() {
            self.inked += f64::from(path.bounds().width() * path.bounds().height());
            self.pixmap.fill_path(
                &path,
                &paint(colour),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }
}
