//! A finished picture as plain data, which the window only has to upload.

use std::sync::{Arc, Mutex};

use ggez::graphics::Vertex;
use image::RgbaImage;

use super::Color;

/// sRGB pixels, premultiplied by their alpha.
///
/// They are made only to be uploaded, one texture at a time, and are not kept: a chapter's
/// backdrops would otherwise take as much memory again as they do on the graphics card.
pub struct Texture {
    make: Mutex<Option<MakePixels>>,
    /// Blend neighbouring pixels. Pixel art does not want that.
    pub smooth: bool,
}

type MakePixels = Box<dyn FnOnce() -> RgbaImage + Send>;

impl Texture {
    pub fn new(smooth: bool, make: impl FnOnce() -> RgbaImage + Send + 'static) -> Arc<Texture> {
        Arc::new(Texture { make: Mutex::new(Some(Box::new(make))), smooth })
    }

    /// The pixels, the first time that they are asked for.
    pub fn take_pixels(&self) -> Option<RgbaImage> {
        Some(self.make.lock().ok()?.take()?())
    }
}

/// Triangles that share a texture. Positions are pixels from the top left, and colours are
/// premultiplied.
#[derive(Default)]
pub struct Batch {
    pub texture: Option<Arc<Texture>>,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

pub struct Frame {
    pub background: Color,
    /// Back to front.
    pub batches: Vec<Batch>,
}
