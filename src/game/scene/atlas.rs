//! A map's images as textures.
//!
//! Small pieces share pages, so that a layer is one batch. Each gets a border copied from its own
//! edge, so that filtering leaves no seam, and smaller copies, so that zooming out does not shimmer.

use std::sync::{Arc, LazyLock};

use image::{GenericImage, GenericImageView, Rgba, RgbaImage};
use rustc_hash::FxHashMap;

use super::camera::REST_HEIGHT;
use crate::game::paint::{Color, Painter, Texture, rect, v};
use crate::level::Vector;
use crate::map::Scenery;
use crate::map::scenery::{Image, Quad};

const PAGE: u32 = 2048;
/// A piece with a longer side has a texture to itself.
const LARGEST_SHARED: u32 = 1000;
/// Art with no more pixels to a tile than this is taken for pixel art, and is not smoothed.
const PIXEL_ART_UNIT: f32 = 32.0;

/// An image's index, and a box in it.
type Piece = (usize, [u32; 4]);

#[derive(Clone)]
struct Slot {
    texture: Arc<Texture>,
    corners: [Vector; 4],
}

#[derive(Clone, Default)]
pub struct Atlas {
    images: Vec<Image>,
    smooth: bool,
    /// Each piece at full size, then perhaps at a half and a quarter.
    slots: FxHashMap<Piece, Vec<Slot>>,
}

impl Atlas {
    /// Keeps what it can of `previous`, since decoding is most of the cost of a reload.
    pub fn new(scenery: &Scenery, previous: Option<&Atlas>) -> Atlas {
        let smooth = scenery.unit > PIXEL_ART_UNIT;
        let mut atlas = Atlas { images: scenery.images.clone(), smooth, ..Atlas::default() };
        let mut pieces: Vec<Piece> = scenery.tiles.iter().map(|t| (t.image, t.source)).collect();
        pieces.sort_unstable();
        pieces.dedup();
        if let Some(previous) = previous.filter(|previous| previous.smooth == smooth) {
            pieces = atlas.take_from(previous, pieces);
        }
        let (backdrops, pieces): (Vec<Piece>, Vec<Piece>) = pieces
            .into_iter()
            .partition(|piece| !is_shared(piece) && piece.1[2..] == scenery.images[piece.0].size);
        for piece in backdrops {
            let [image, copy] = [(); 2].map(|()| scenery.images[piece.0].clone());
            atlas.add_whole(piece, Texture::new(smooth, move || premultiplied(image.pixels())));
            atlas.add_whole(
                piece,
                Texture::new(smooth, move || halved(&premultiplied(copy.pixels()))),
            );
        }
        let by_image: Vec<&[Piece]> = pieces.chunk_by(|a, b| a.0 == b.0).collect();
        let cut_up = |pieces: &&[Piece]| cut(&scenery.images[pieces[0].0], pieces);
        let cuttings: Vec<(Piece, RgbaImage)> = by_image.iter().flat_map(cut_up).collect();
        let (shared, large) = cuttings.into_iter().partition(|(piece, _)| is_shared(piece));
        atlas.pack(shared);
        for (piece, pixels) in large {
            atlas.add_whole(piece, Texture::new(smooth, move || pixels));
        }
        atlas
    }

    pub fn draw(&self, painter: &mut Painter, quad: Quad, tint: Color) {
        let Some(slots) = self.slots.get(&(quad.image, quad.source)) else { return };
        let (corner, across, down) =
            (quad.placement.corner, quad.placement.across, quad.placement.down);
        let density = quad.source[2] as f32 / across.length();
        let size = if is_shared(&(quad.image, quad.source)) {
            let shrink = density * painter.pixel();
            usize::from(shrink > 1.9) + usize::from(shrink > 3.8)
        } else {
            // By the window alone, since making the other size in mid-run would stall a frame.
            usize::from(density * REST_HEIGHT / painter.size.y > 1.4)
        };
        let slot = &slots[size.min(slots.len() - 1)];
        let corners = [corner, corner + across, corner + across + down, corner + down];
        painter.picture(&slot.texture, corners, slot.corners, tint);
    }

    /// Copies the slots that `previous` has, and returns the pieces that are left to make.
    fn take_from(&mut self, previous: &Atlas, mut pieces: Vec<Piece>) -> Vec<Piece> {
        let known: FxHashMap<&Image, usize> = previous.images.iter().zip(0..).collect();
        let before: Vec<Option<usize>> =
            self.images.iter().map(|i| known.get(i).copied()).collect();
        let old_slots = |&(image, source): &Piece| previous.slots.get(&(before[image]?, source));
        // One new small piece packs them all afresh, or pages would pile up with each edit.
        let pages_serve = pieces.iter().filter(|p| is_shared(p)).all(|p| old_slots(p).is_some());
        pieces.retain(|piece| {
            let kept = old_slots(piece).filter(|_| pages_serve || !is_shared(piece));
            self.slots.extend(kept.map(|slots| (*piece, slots.clone())));
            kept.is_none()
        });
        pieces
    }

    fn add_whole(&mut self, piece: Piece, texture: Arc<Texture>) {
        let corners = rect(Vector::ZERO, Vector::ONE);
        self.slots.entry(piece).or_default().push(Slot { texture, corners });
    }

    /// Lays the pieces out on shelves, tallest first.
    fn pack(&mut self, pieces: Vec<(Piece, RgbaImage)>) {
        let sizes = |(piece, full): (Piece, RgbaImage)| {
            let half = halved(&full);
            [(piece, halved(&half)), (piece, half), (piece, full)].into_iter().rev()
        };
        let mut pieces: Vec<_> = pieces.into_iter().flat_map(sizes).collect();
        // The sort is stable, so each piece's sizes stay in order.
        pieces.sort_by_key(|(_, pixels)| std::cmp::Reverse(pixels.height()));
        let mut page = Vec::new();
        let (mut x, mut y, mut bottom) = (0, 0, 0);
        for (piece, pixels) in pieces {
            let (width, height) = (pixels.width() + 2, pixels.height() + 2);
            if x + width > PAGE {
                (x, y) = (0, bottom);
            }
            if y + height > PAGE {
                self.add_page(std::mem::take(&mut page), bottom);
                (x, y, bottom) = (0, 0, 0);
            }
            page.push((piece, pixels, [x + 1, y + 1]));
            (x, bottom) = (x + width, bottom.max(y + height));
        }
        self.add_page(page, bottom);
    }

    fn add_page(&mut self, placed: Vec<(Piece, RgbaImage, [u32; 2])>, height: u32) {
        let mut pixels = RgbaImage::new(PAGE, height);
        for (_, piece, [left, top]) in &placed {
            let (right, bottom) = (left + piece.width() - 1, top + piece.height() - 1);
            pixels.copy_from(piece, *left, *top).expect("the shelves lie within the page");
            let sides = (*top..=bottom).flat_map(|y| [(left - 1, y), (right + 1, y)]);
            let ends = (left - 1..=right + 1).flat_map(|x| [(x, top - 1), (x, bottom + 1)]);
            for (x, y) in sides.chain(ends) {
                pixels[(x, y)] = pixels[(x.clamp(*left, right), y.clamp(*top, bottom))];
            }
        }
        let texture = Texture::new(self.smooth, move || pixels);
        for (piece, pixels, [left, top]) in placed {
            let place = |x: u32, y: u32| v(x as f32 / PAGE as f32, y as f32 / height as f32);
            let corners =
                rect(place(left, top), place(left + pixels.width(), top + pixels.height()));
            self.slots.entry(piece).or_default().push(Slot { texture: texture.clone(), corners });
        }
    }
}

fn is_shared(&(_, [_, _, width, height]): &Piece) -> bool {
    width.max(height) <= LARGEST_SHARED
}

/// The pieces of one image, premultiplied. What lies beyond the image is left out.
fn cut(image: &Image, pieces: &[Piece]) -> Vec<(Piece, RgbaImage)> {
    let pixels = image.pixels();
    let cut_out = |&piece @ (_, [x, y, width, height]): &Piece| {
        let view = image::imageops::crop_imm(&pixels, x, y, width, height);
        (view.width() > 0 && view.height() > 0).then(|| (piece, premultiplied(view.to_image())))
    };
    pieces.iter().filter_map(cut_out).collect()
}

fn premultiplied(mut pixels: RgbaImage) -> RgbaImage {
    // Flat art has long runs of one colour.
    let mut last = (Rgba([0; 4]), Rgba([0; 4]));
    for pixel in pixels.pixels_mut().filter(|pixel| pixel[3] < 255) {
        if *pixel != last.0 {
            let scale =
                |channel: usize| encode(decode(pixel[channel]) * f32::from(pixel[3]) / 255.0);
            last = (*pixel, Rgba([scale(0), scale(1), scale(2), pixel[3]]));
        }
        *pixel = last.1;
    }
    pixels
}

fn halved(pixels: &RgbaImage) -> RgbaImage {
    let (width, height) = pixels.dimensions();
    RgbaImage::from_fn(width.div_ceil(2), height.div_ceil(2), |x, y| {
        let at =
            |dx: u32, dy: u32| pixels[((2 * x + dx).min(width - 1), (2 * y + dy).min(height - 1))];
        let four = [at(0, 0), at(1, 0), at(0, 1), at(1, 1)];
        if four.iter().all(|&pixel| pixel == four[0]) {
            return four[0];
        }
        let mean = |c: usize| encode(four.iter().map(|pixel| decode(pixel[c])).sum::<f32>() / 4.0);
        let alpha = four.iter().map(|pixel| u32::from(pixel[3])).sum::<u32>().div_ceil(4);
        Rgba([mean(0), mean(1), mean(2), alpha as u8])
    })
}

/// The linear light of each sRGB byte.
static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| Color::from_srgba([byte as u8, 0, 0, 255]).premultiplied()[0])
});

fn decode(byte: u8) -> f32 {
    LINEAR[usize::from(byte)]
}

fn encode(light: f32) -> u8 {
    LINEAR[..255].partition_point(|&step| step < light * 0.997) as u8
}
