//! A map's images, kept as their files' bytes until something draws them.

use std::io::Cursor;
use std::sync::Arc;

use image::{ImageReader, Rgba, RgbaImage};

/// Equal images decode to equal pixels, so a reload can keep their textures.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Image {
    /// The file's path, for messages.
    pub name: String,
    /// In pixels. Neither is zero or over [`Image::MAX_SIDE`].
    pub size: [u32; 2],
    /// The encoded file, or `None` if it is missing or of no use.
    pub bytes: Option<Arc<[u8]>>,
    /// The colour that stands for transparent.
    pub colour_key: Option<[u8; 3]>,
}

impl Image {
    /// The largest texture that every graphics card takes.
    pub const MAX_SIDE: u32 = 8192;

    /// Straight RGBA of exactly `size`: a chequered placeholder if there is nothing to decode.
    pub fn pixels(&self) -> RgbaImage {
        self.decode().unwrap_or_else(|| {
            let shades = [Rgba([214, 92, 196, 110]), Rgba([70, 40, 84, 110])];
            let chequer = |x: u32, y: u32| shades[(x / 8 + y / 8) as usize % 2];
            RgbaImage::from_fn(self.size[0], self.size[1], chequer)
        })
    }

    fn decode(&self) -> Option<RgbaImage> {
        let reader = ImageReader::new(Cursor::new(self.bytes.as_ref()?));
        let mut pixels = reader.with_guessed_format().ok()?.decode().ok()?.into_rgba8();
        if let Some(key) = self.colour_key {
            pixels.pixels_mut().filter(|p| p.0[..3] == key).for_each(|p| p.0[3] = 0);
        }
        (pixels.dimensions() == self.size.into()).then_some(pixels)
    }
}
