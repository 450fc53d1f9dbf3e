//! The grid, the rulers and the key.

use tiny_skia::{PathBuilder, Pixmap};

use super::canvas::Picture;
use super::ink::{INK, blank, fill_square, text_size, write};
use crate::level::Vector;

/// Pixels left of the picture and above it.
const RULERS: Vector = Vector::new(64.0, 20.0);
const KEY_ROW: f32 = 20.0;
const SWATCH: f32 = 10.0;

impl Picture {
    /// Round numbers along an axis, each with its pixel, far enough apart to be read.
    fn ticks(&self, axis: usize) -> Vec<(i64, f32)> {
        let steps = [5, 10, 20, 50, 100, 200, 500, 1000, 2000].into_iter();
        let step = steps.into_iter().find(|&step| step as f32 * self.scale >= 70.0).unwrap_or(5000);
        let corner = self.frame.point_to_map(Vector::new(self.view.min.x, self.view.max.y))[axis];
        let pixel = |number: i64| (number, (number as f64 - corner) as f32 * self.scale);
        let length = [self.pixmap.width(), self.pixmap.height()][axis] as f32;
        let numbers = ((corner / step as f64).ceil() as i64..).map(|n| pixel(n * step));
        numbers.take(200).take_while(|&(_, pixel)| pixel < length).collect()
    }

    pub(super) fn draw_grid(&mut self) {
        let mut lines = PathBuilder::new();
        for (_, x) in self.ticks(0) {
            lines.move_to(x, 0.0);
            lines.line_to(x, self.pixmap.height() as f32);
        }
        for (_, y) in self.ticks(1) {
            lines.move_to(0.0, y);
            lines.line_to(self.pixmap.width() as f32, y);
        }
        self.stroke(lines, [0, 0, 0, 22], 1.0, false);
    }

    pub(super) fn with_margins(&self) -> Pixmap {
        let size = RULERS + Vector::new(self.pixmap.width() as f32, self.pixmap.height() as f32);
        let mut next = Vector::new(RULERS.x, size.y + KEY_ROW / 2.0);
        let mut key = Vec::new();
        for (name, colour) in &self.key {
            let width = SWATCH * 3.5 + text_size(name).x;
            if next.x + width > size.x {
                next = Vector::new(RULERS.x, next.y + KEY_ROW);
            }
            key.push((next, name, *colour));
            next.x += width;
        }

        let mut page = blank(size.x, next.y + KEY_ROW);
        // Both are opaque, so rows are copied: blending them takes longer than drawing the level.
        let [page_width, width] = [&page, &self.pixmap].map(|pixmap| pixmap.width() as usize);
        let rows = page.pixels_mut().chunks_mut(page_width).skip(RULERS.y as usize);
        for (row, drawn) in rows.zip(self.pixmap.pixels().chunks(width)) {
            row[RULERS.x as usize..][..width].copy_from_slice(drawn);
        }
        for (corner, name, colour) in key {
            fill_square(&mut page, corner, SWATCH, colour);
            write(&mut page, corner + Vector::X * SWATCH * 1.5, name, INK);
        }
        for axis in 0..2 {
            for (number, pixel) in self.ticks(axis) {
                let text = number.to_string();
                let size = text_size(&text);
                let mut corner = RULERS - size - 3.0;
                corner[axis] = RULERS[axis] + pixel - size[axis] / 2.0;
                write(&mut page, corner, &text, INK);
            }
        }
        page
    }
}
