//! Lines in the system's fonts, as textures that are kept from frame to frame.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use image::RgbaImage;
use rustc_hash::FxHashMap;
use tiny_skia::{FillRule, Paint, Pixmap, Transform};

use super::frame::Texture;
use crate::level::{Bounds, Vector};
use crate::text::Shaped;

/// Textures that are kept. Beyond that, all are dropped.
const KEPT: usize = 128;
const WIDEST: f32 = 4096.0;

/// White letters, and the box that they fill in the units of [`Shaped`].
pub type Lettering = (Arc<Texture>, Bounds);

/// `size` is the height of a capital in pixels. `None` if nothing of the text is seen.
pub fn of(text: &str, size: f32) -> Option<Lettering> {
    static MADE: LazyLock<Mutex<FxHashMap<(String, u32), Lettering>>> =
        LazyLock::new(Mutex::default);
    // Few sizes, so that zooming does not make a texture each frame.
    let size = (size.clamp(8.0, 256.0) as u32).next_multiple_of(8);
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    let key = (text.to_owned(), size);
    if !made.contains_key(&key) {
        if made.len() == KEPT {
            made.clear();
        }
        made.insert(key.clone(), make(&Shaped::of(text), size as f32)?);
    }
    made.get(&key).cloned()
}

fn make(shaped: &Shaped, size: f32) -> Option<Lettering> {
    let outline = shaped.outline.as_ref()?;
    let ink = outline.bounds();
    let Bounds { min, max } = Bounds {
        min: Vector::new(ink.left(), ink.top()),
        max: Vector::new(ink.right(), ink.bottom()),
    }
    .grown(0.15);
    let scale = size.min(WIDEST / (max - min).max_element());
    let pixels = ((max - min) * scale).ceil();
    let mut pixmap = Pixmap::new(pixels.x as u32, pixels.y as u32)?;
    let mut white = Paint::default();
    white.set_color(tiny_skia::Color::WHITE);
    let placed = Transform::from_scale(scale, scale).pre_translate(-min.x, -min.y);
    pixmap.fill_path(outline, &white, FillRule::Winding, placed, None);
    let image = RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take())?;
    Some((Texture::new(true, move || image), Bounds { min, max: min + pixels / scale }))
}
