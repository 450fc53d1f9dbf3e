//! A finished picture as plain data, which the window only has to upload.

use std::sync::{Arc, Mutex};

use ggez::graphics::Vertex;
use image::RgbaImage;

use super::Color;
use crate::level::Vector;

/// sRGB pixels, premultiplied by their alpha in linear light.
#[derive(Debug)]
pub struct Texture {
    pixels: Mutex<RgbaImage>,
    /// Blend neighbouring pixels. Pixel art does not want that.
    pub smooth: bool,
}

impl Texture {
    pub fn new(pixels: RgbaImage, smooth: bool) -> Arc<Texture> {
        Arc::new(Texture { pixels: Mutex::new(pixels), smooth })
    }

    /// Hands the pixels over to be uploaded, once: a second copy would double the game's memory.
    pub fn take_pixels(&self) -> RgbaImage {
        self.pixels.lock().map(|mut pixels| std::mem::take(&mut *pixels)).unwrap_or_default()
    }
}

/// Triangles that share a texture. Positions are pixels from the top left, and colours are
/// premultiplied.
#[derive(Debug, Default)]
pub struct Batch {
    pub texture: Option<Arc<Texture>>,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    /// Drawn after the triangles.
    pub characters: Vec<Character>,
}

/// A character that our own typeface lacks.
#[derive(Clone, Copy, Debug)]
pub struct Character {
    pub character: char,
    pub top_left: Vector,
    /// Pixels.
    pub line_height: f32,
    pub color: Color,
}

#[derive(Debug)]
pub struct Frame {
    pub background: Color,
    /// Back to front.
    pub batches: Vec<Batch>,
}
