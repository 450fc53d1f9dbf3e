//! Hard-edged shapes that are cut into triangles once, and drawn in many frames.

use ggez::graphics::Vertex;

use super::{Color, Painter};
use crate::level::Vector;

#[derive(Default)]
pub struct Mesh {
    /// Each with its premultiplied colour.
    vertices: Vec<(Vector, [f32; 4])>,
    indices: Vec<u32>,
}

impl Mesh {
    /// Adds a convex polygon, with a colour at each corner.
    pub fn add(&mut self, corners: impl IntoIterator<Item = (Vector, Color)>) {
        let first = self.vertices.len() as u32;
        self.vertices
            .extend(corners.into_iter().map(|(point, color)| (point, color.premultiplied())));
        self.indices.extend(
            (first + 2..self.vertices.len() as u32).flat_map(|last| [first, last - 1, last]),
        );
    }
}

impl Painter {
    pub fn mesh(&mut self, mesh: &Mesh) {
        self.use_texture(None);
        let (first, to_screen, opacity) = (self.next_index(), self.to_screen, self.opacity);
        self.batch.vertices.extend(mesh.vertices.iter().map(|&(point, color)| Vertex {
            position: to_screen.apply(point).into(),
            uv: [0.0; 2],
            color: color.map(|channel| channel * opacity),
        }));
        self.batch.indices.extend(mesh.indices.iter().map(|index| first + index));
    }
}
