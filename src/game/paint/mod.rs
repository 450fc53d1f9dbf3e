//! Flat shapes and text, turned into triangles.
//!
//! Edges fade out over one pixel, which keeps them smooth at any zoom with no multisampling.

mod color;
mod frame;
mod lettering;
mod mesh;
mod shapes;
mod text;

use std::sync::Arc;

use ggez::graphics::Vertex;

use crate::level::Vector;
pub use color::Color;
pub use frame::{Batch, Frame, Texture};
pub use mesh::Mesh;
pub use shapes::{arc, rect, rounded, star};
pub use text::{Align, Span, Style, wrap};

/// Short for `Vector::new`, which drawings are full of.
pub const fn v(x: f32, y: f32) -> Vector {
    Vector::new(x, y)
}

/// An affine map of the plane: where the two axes and the origin go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub x: Vector,
    pub y: Vector,
    pub origin: Vector,
}

impl Transform {
    pub const IDENTITY: Transform = Transform::at(Vector::ZERO);

    pub const fn at(origin: Vector) -> Transform {
        Transform { x: Vector::X, y: Vector::Y, origin }
    }

    /// Turns what is drawn about its own origin.
    pub fn turned(self, angle: f32) -> Transform {
        let x = Vector::from_angle(angle);
        self.of(Transform { x, y: x.perp(), origin: Vector::ZERO })
    }

    pub fn scaled(self, x: f32, y: f32) -> Transform {
        Transform { x: self.x * x, y: self.y * y, ..self }
    }

    /// `inner` first, and then this.
    pub fn of(self, inner: Transform) -> Transform {
        let linear = |p: Vector| self.x * p.x + self.y * p.y;
        Transform { x: linear(inner.x), y: linear(inner.y), origin: self.apply(inner.origin) }
    }

    pub fn apply(self, point: Vector) -> Vector {
        self.origin + self.x * point.x + self.y * point.y
    }

    /// The mean factor by which lengths grow.
    pub fn scale(self) -> f32 {
        self.x.perp_dot(self.y).abs().sqrt()
    }
}

/// Builds a [`Frame`], back to front.
pub struct Painter {
    /// Pixels.
    pub size: Vector,
    done: Vec<Batch>,
    batch: Batch,
    to_screen: Transform,
    opacity: f32,
    /// The shape being built, in pixels. Kept to save allocating for each one.
    points: Vec<Vector>,
}

impl Painter {
    pub fn new(size: Vector) -> Painter {
        let (done, batch, points) = Default::default();
        Painter { size, done, batch, to_screen: Transform::IDENTITY, opacity: 1.0, points }
    }

    pub fn finish(mut self, background: Color) -> Frame {
        self.done.push(self.batch);
        self.done.retain(|batch| !batch.indices.is_empty());
        Frame { background, batches: self.done }
    }

    /// Draws in the coordinates of `local`.
    pub fn within(&mut self, local: Transform, draw: impl FnOnce(&mut Painter)) {
        let outer = self.to_screen;
        self.to_screen = outer.of(local);
        draw(self);
        self.to_screen = outer;
    }

    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Painter)) {
        let outer = self.opacity;
        self.opacity *= opacity.clamp(0.0, 1.0);
        if self.opacity > 0.0 {
            draw(self);
        }
        self.opacity = outer;
    }

    /// The length of one pixel in the present coordinates.
    pub fn pixel(&self) -> f32 {
        1.0 / self.to_screen.scale()
    }

    /// A hard-edged quadrilateral with a colour at each corner, for gradients and for pieces that
    /// must meet with no seam.
    pub fn quad(&mut self, corners: [Vector; 4], colors: [Color; 4]) {
        self.use_texture(None);
        self.push_quad(corners, [Vector::ZERO; 4], colors.map(|color| self.ink(color)));
    }

    /// A picture. `source` gives each corner's place in the texture, from 0 to 1.
    pub fn picture(
        &mut self,
        texture: &Arc<Texture>,
        corners: [Vector; 4],
        source: [Vector; 4],
        tint: Color,
    ) {
        self.use_texture(Some(texture));
        self.push_quad(corners, source, [self.ink(tint); 4]);
    }

    fn push_quad(&mut self, corners: [Vector; 4], source: [Vector; 4], colors: [[f32; 4]; 4]) {
        let first = self.next_index();
        let vertex = |i: usize| Vertex {
            position: self.to_screen.apply(corners[i]).into(),
            uv: source[i].into(),
            color: colors[i],
        };
        self.batch.vertices.extend([0, 1, 2, 3].map(vertex));
        self.batch.indices.extend([0, 1, 2, 0, 2, 3].map(|i| first + i));
    }

    fn use_texture(&mut self, texture: Option<&Arc<Texture>>) {
        let same = self.batch.texture.as_ref().map(Arc::as_ptr) == texture.map(Arc::as_ptr);
        if !same {
            let next = Batch { texture: texture.cloned(), ..Batch::default() };
            self.done.push(std::mem::replace(&mut self.batch, next));
        }
    }

    fn ink(&self, color: Color) -> [f32; 4] {
        color.faded(self.opacity).premultiplied()
    }

    fn next_index(&self) -> u32 {
        self.batch.vertices.len() as u32
    }
}
