//! A map's images as textures.
//!
//! Small regions share pages, so that a layer is one batch. Each gets a border copied from its own
//! edge, so that filtering leaves no seam, and smaller copies, so that zooming out does not shimmer.

use std::sync::Arc;

use image::{Rgba, RgbaImage};
use rustc_hash::FxHashMap;

use super::camera::REST_HEIGHT;
use crate::game::paint::{Color, Painter, Texture, rect, v};
use crate::level::Vector;
use crate::map::Scenery;
use crate::map::scenery::{Image, Quad};

const PAGE_WIDTH: u32 = 2048;
const PAGE_HEIGHT: u32 = 1024;
/// A region with a longer side has a texture to itself.
const LARGEST_SHARED: u32 = 1000;
/// Art with no more pixels to a tile than this is taken for pixel art, and is not smoothed.
const PIXEL_ART_UNIT: f32 = 32.0;

/// An image's index, and a box in it.
pub type Region = (usize, [u32; 4]);

#[derive(Clone)]
struct Slot {
    texture: Arc<Texture>,
    corners: [Vector; 4],
}

#[derive(Clone, Default)]
pub struct Atlas {
    images: Vec<Image>,
    smooth: bool,
    /// Each region at full size, then perhaps at a half and a quarter.
    slots: FxHashMap<Region, Vec<Slot>>,
}

impl Atlas {
    /// Keeps what it can of `previous`, since decoding is most of the cost of a reload.
    pub fn new(scenery: &Scenery, previous: Option<&Atlas>) -> Atlas {
        let smooth = scenery.unit > PIXEL_ART_UNIT;
        let mut atlas = Atlas { images: scenery.images.clone(), smooth, ..Atlas::default() };
        let mut regions: Vec<Region> = scenery.tiles.iter().map(|t| (t.image, t.source)).collect();
        regions.retain(|&(image, [x, y, width, height])| {
            let fits = |from: u32, length: u32, side: u32| {
                length > 0 && from.saturating_add(length) <= side
            };
            let [image_width, image_height] = scenery.images[image].size;
            fits(x, width, image_width) && fits(y, height, image_height)
        });
        regions.sort_unstable();
        regions.dedup();
        if let Some(previous) = previous.filter(|previous| previous.smooth == smooth) {
            regions = atlas.take_from(previous, regions);
        }
        let (shared, large): (Vec<Region>, Vec<Region>) = regions.into_iter().partition(is_shared);
        atlas.add_shared(&shared);
        for region in large {
            atlas.add_large(region);
        }
        atlas
    }

    pub fn draw(&self, painter: &mut Painter, quad: Quad, tint: Color) {
        let (corner, across, down) =
            (quad.placement.corner, quad.placement.across, quad.placement.down);
        let corners = [corner, corner + across, corner + across + down, corner + down];
        let whole = rect(Vector::ZERO, Vector::ONE);
        let density = quad.source[2] as f32 / across.length();
        self.draw_part(painter, ((quad.image, quad.source), whole), corners, density, tint);
    }

    /// Draws the part of a region that lies between four points, each from 0 to 1 across and down it.
    /// `density` is its pixels in a tile.
    pub fn draw_part(
        &self,
        painter: &mut Painter,
        (region, part): (Region, [Vector; 4]),
        corners: [Vector; 4],
        density: f32,
        tint: Color,
    ) {
        let Some(slots) = self.slots.get(&region) else { return };
        let size = if is_shared(&region) {
            let shrink = density * painter.pixel();
            usize::from(shrink > 1.9) + usize::from(shrink > 3.8)
        } else {
            // By the window alone, since making the other size in mid-run would stall a frame.
            usize::from(density * REST_HEIGHT / painter.size.y > 1.4)
        };
        let Slot { texture, corners: [first, _, last, _] } = &slots[size.min(slots.len() - 1)];
        painter.picture(texture, corners, part.map(|point| first + point * (last - first)), tint);
    }

    /// Copies the slots that `previous` has, and returns the regions that are left to make.
    fn take_from(&mut self, previous: &Atlas, mut regions: Vec<Region>) -> Vec<Region> {
        let known: FxHashMap<&Image, usize> = previous.images.iter().zip(0..).collect();
        let before: Vec<Option<usize>> =
            self.images.iter().map(|i| known.get(i).copied()).collect();
        let old_slots = |&(image, source): &Region| previous.slots.get(&(before[image]?, source));
        // One new small region packs them all afresh, or pages would pile up with each edit.
        let pages_serve = regions.iter().filter(|p| is_shared(p)).all(|p| old_slots(p).is_some());
        regions.retain(|region| {
            let kept = old_slots(region).filter(|_| pages_serve || !is_shared(region));
            self.slots.extend(kept.map(|slots| (*region, slots.clone())));
            kept.is_none()
        });
        regions
    }

    /// Only the size that is drawn is ever made.
    fn add_large(&mut self, region: Region) {
        let slot = |resize: fn(RgbaImage) -> RgbaImage| {
            let image = self.images[region.0].clone();
            let make = move || match image.pixels() {
                whole if region.1[2..] == image.size => resize(premultiplied(whole)),
                sheet => resize(cut(&sheet, region)),
            };
            Slot {
                texture: Texture::new(self.smooth, make),
                corners: rect(Vector::ZERO, Vector::ONE),
            }
        };
        let slots = vec![slot(|full| full), slot(|full| halved(&full))];
        self.slots.insert(region, slots);
    }

    /// `regions` are sorted by image, so that one image at a time is held in memory.
    fn add_shared(&mut self, regions: &[Region]) {
        let sizes = |&(_, [_, _, width, height]): &Region| {
            [1, 2, 4].map(|shrink| [width, height].map(|side| side.div_ceil(shrink)))
        };
        let (places, heights) = shelve(&regions.iter().flat_map(sizes).collect::<Vec<_>>());
        let mut pages: Vec<RgbaImage> =
            heights.iter().map(|&h| RgbaImage::new(PAGE_WIDTH, h)).collect();
        let mut places_left = places.iter();
        for regions in regions.chunk_by(|a, b| a.0 == b.0) {
            let sheet = self.images[regions[0].0].pixels();
            for &region in regions {
                let sizes =
                    std::iter::successors(Some(cut(&sheet, region)), |size| Some(halved(size)));
                for (pixels, place) in sizes.take(3).zip(&mut places_left) {
                    paste(&mut pages[place.page], &pixels, place.area);
                }
            }
        }
        let texture = |page: RgbaImage| Texture::new(self.smooth, move || page);
        let textures: Vec<Arc<Texture>> = pages.into_iter().map(texture).collect();
        let slot = |&Placing { page, area: [x, y, width, height] }: &Placing| {
            let at =
                |x: u32, y: u32| v(x as f32 / PAGE_WIDTH as f32, y as f32 / heights[page] as f32);
            Slot {
                texture: textures[page].clone(),
                corners: rect(at(x, y), at(x + width, y + height)),
            }
        };
        let slots = places.chunks(3).map(|sizes| sizes.iter().map(slot).collect());
        self.slots.extend(regions.iter().copied().zip(slots));
    }
}

#[derive(Clone, Copy, Default)]
struct Placing {
    page: usize,
    /// Left, top, width and height, inside the border.
    area: [u32; 4],
}

/// Lays boxes out on shelves, tallest first. Gives each one's place, and each page's height.
fn shelve(sizes: &[[u32; 2]]) -> (Vec<Placing>, Vec<u32>) {
    let mut order: Vec<usize> = (0..sizes.len()).collect();
    order.sort_by_key(|&index| std::cmp::Reverse(sizes[index][1]));
    let (mut places, mut heights) = (vec![Placing::default(); sizes.len()], Vec::new());
    let (mut x, mut y) = (0, 0);
    for index in order {
        let [width, height] = sizes[index];
        if x + width + 2 > PAGE_WIDTH {
            (x, y) = (0, heights.last().copied().unwrap_or(0));
        }
        if heights.is_empty() || y + height + 2 > PAGE_HEIGHT {
            heights.push(0);
            (x, y) = (0, 0);
        }
        let page = heights.len() - 1;
        places[index] = Placing { page, area: [x + 1, y + 1, width, height] };
        (x, heights[page]) = (x + width + 2, heights[page].max(y + height + 2));
    }
    (places, heights)
}

/// Copies `pixels` to `area` of a page, with its border.
fn paste(page: &mut RgbaImage, pixels: &RgbaImage, [left, top, width, height]: [u32; 4]) {
    let (right, bottom) = (left + width - 1, top + height - 1);
    image::imageops::replace(page, pixels, left.into(), top.into());
    let sides = (top..=bottom).flat_map(|y| [(left - 1, y), (right + 1, y)]);
    let ends = (left - 1..=right + 1).flat_map(|x| [(x, top - 1), (x, bottom + 1)]);
    for (x, y) in sides.chain(ends) {
        page[(x, y)] = page[(x.clamp(left, right), y.clamp(top, bottom))];
    }
}

fn is_shared(&(_, [_, _, width, height]): &Region) -> bool {
    width.max(height) <= LARGEST_SHARED
}

/// A region of an image, premultiplied.
fn cut(sheet: &RgbaImage, (_, [x, y, width, height]): Region) -> RgbaImage {
    premultiplied(image::imageops::crop_imm(sheet, x, y, width, height).to_image())
}

fn premultiplied(mut pixels: RgbaImage) -> RgbaImage {
    for Rgba([colour @ .., alpha]) in pixels.pixels_mut().filter(|pixel| pixel[3] < 255) {
        *colour =
            colour.map(|channel| ((u32::from(channel) * u32::from(*alpha) + 127) / 255) as u8);
    }
    pixels
}

fn halved(pixels: &RgbaImage) -> RgbaImage {
    let (width, height) = pixels.dimensions();
    RgbaImage::from_fn(width.div_ceil(2), height.div_ceil(2), |x, y| {
        let at =
            |dx: u32, dy: u32| pixels[((2 * x + dx).min(width - 1), (2 * y + dy).min(height - 1))];
        let four = [at(0, 0), at(1, 0), at(0, 1), at(1, 1)];
        let sum = |channel: usize| four.iter().map(|pixel| u32::from(pixel[channel])).sum::<u32>();
        Rgba(std::array::from_fn(|channel| ((sum(channel) + 2) / 4) as u8))
    })
}
