//! The tiles that a map uses, from all its tilesets, each worked out once.

use rustc_hash::FxHashMap;
use tiled::{FillMode, ObjectAlignment, ObjectShape, TileRenderSize, Tileset};

use super::images::{Found, Images};
use super::label::{Label, Labeller};
use super::properties::Properties;
use super::tiled_shape::{Form, TiledShape};
use crate::level::Frame;
use crate::map::diagnostic::{Diagnostic, Refusal, Site};
use crate::map::limits;
use crate::map::read::{self, TilesetNotes};
use crate::map::scenery::Tile;
use crate::map::transform::{self, Affine, Flips, Size};

/// A collision shape, in its tile's unit square.
pub struct CollisionShape {
    pub shape: TiledShape,
    pub label: Label,
}

pub struct Entry {
    pub site: Site,
    pub label: Label,
    pub shapes: Vec<CollisionShape>,
    /// False for a tile beyond its tileset.
    pub exists: bool,
    image: usize,
    source: [u32; 4],
    frames: Vec<(usize, u32)>,
    /// In pixels.
    size: Size,
    offset: Size,
    alignment: ObjectAlignment,
    fills_cell: bool,
    keeps_aspect: bool,
}

impl Entry {
    /// The size of the picture in a box of pixels, and where its bottom left corner goes.
    fn fit(&self, room: Size) -> (Size, Size) {
        let mut scale = room.component_div(&self.size);
        if self.keeps_aspect {
            scale = Size::repeat(scale.min());
        }
        let size = self.size.component_mul(&scale);
        let spare = (room - size) / 2.0;
        (size, self.offset.component_mul(&scale) + Size::new(spare.x, -spare.y))
    }

    fn fit_cell(&self, cell: Size) -> (Size, Size) {
        self.fit(if self.fills_cell { cell } else { self.size })
    }

    /// From the unit square to pixels from the bottom left corner of a cell.
    pub fn in_cell(&self, cell: Size, flips: Flips) -> Affine {
        let (size, offset) = self.fit_cell(cell);
        transform::translation(offset) * transform::flipped_box(size, flips)
    }

    /// From the unit square to pixels in the frame of a tile object. A size of zero is the tile's.
    pub fn in_object(&self, room: Size, flips: Flips) -> Affine {
        let room = room.zip_map(&self.size, |given, own| if given == 0.0 { own } else { given });
        let (size, offset) = self.fit(room);
        let corner = offset + transform::alignment_shift(self.alignment, room);
        transform::translation(corner) * transform::flipped_box(size, flips)
    }

    pub fn art(&self, cell: Size, unit: f64) -> Tile {
        let (size, offset) = self.fit_cell(cell);
        Tile {
            image: self.image,
            source: self.source,
            size: Frame::vector_from_map([size.x / unit, -size.y / unit]),
            offset: Frame::vector_from_map((offset / unit).into()),
            frames: self.frames.clone(),
        }
    }
}

pub struct Catalog<'a> {
    pub images: Images<'a>,
    pub entries: Vec<Entry>,
    tilesets: Vec<TilesetNotes>,
    /// From a tileset's notes and a tile's id to its entry.
    known: FxHashMap<(usize, u32), usize>,
}

impl<'a> Catalog<'a> {
    pub fn new(images: Images<'a>, tilesets: Vec<TilesetNotes>) -> Catalog<'a> {
        Catalog { images, entries: Vec::new(), tilesets, known: FxHashMap::default() }
    }

    /// Reports a tileset's sheet if it is missing, whether or not any of its tiles is used.
    pub fn check(&mut self, tileset: &Tileset, labeller: &mut Labeller) -> Result<(), Refusal> {
        let Some(image) = &tileset.image else { return Ok(()) };
        let [columns, rows] = sheet_grid(tileset, self.images.find(image, labeller.report));
        let site = &self.tilesets[read::index(&tileset.name)].site;
        limits::TILES.check((columns * rows) as usize).map_err(site.blame())
    }

    /// The index of a tile's entry, which is also its index in the scenery.
    pub fn tile(
        &mut self,
        tileset: &Tileset,
        id: u32,
        labeller: &mut Labeller,
    ) -> Result<usize, Refusal> {
        let first_new = self.entries.len();
        let wanted = self.still(tileset, id, labeller)?;
        // An animation's frames are tiles too, and may have animations of their own.
        let mut unfinished = if wanted == first_new { vec![(wanted, id)] } else { vec![] };
        while let Some((entry, id)) = unfinished.pop() {
            let Some(tile) = tileset.get_tile(id) else { continue };
            for frame in tile.animation.iter().flatten() {
                let next_new = self.entries.len();
                let shown = self.still(tileset, frame.tile_id, labeller)?;
                self.entries[entry].frames.push((shown, frame.duration));
                unfinished.extend((shown == next_new).then_some((shown, frame.tile_id)));
            }
        }
        Ok(wanted)
    }

    fn still(
        &mut self,
        tileset: &Tileset,
        id: u32,
        labeller: &mut Labeller,
    ) -> Result<usize, Refusal> {
        let notes = read::index(&tileset.name);
        if let Some(&entry) = self.known.get(&(notes, id)) {
            return Ok(entry);
        }
        let site = self.tilesets[notes].site.part(format_args!("tile {id}"));
        let tile = tileset.get_tile(id);
        let tile = tile.as_deref();
        let tile_size = [tileset.tile_width, tileset.tile_height];
        let (found, part) = match (&tileset.image, tile.and_then(|tile| tile.image.as_ref())) {
            (Some(sheet), _) => {
                let found = self.images.find(sheet, labeller.report);
                (found, in_sheet(tileset, found, self.tilesets[notes].declared_count, id))
            }
            (None, Some(own)) => {
                let found = self.images.find(own, labeller.report);
                let rect = tile.and_then(|tile| tile.image_rect).unwrap_or_default();
                let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height];
                // The crate gives the declared size to a tile with no rectangle of its own.
                let is_whole = [x, y, width, height] == [0, 0, own.width, own.height];
                let size =
                    if is_whole { found.size } else { [width, height].map(i32::unsigned_abs) };
                let [width, height] = if size.contains(&0) { tile_size } else { size };
                (found, Some([x.unsigned_abs(), y.unsigned_abs(), width, height]))
            }
            (None, None) => (Found::default(), tile.map(|_| [0, 0, tile_size[0], tile_size[1]])),
        };
        let drawn = part.unwrap_or([u32::MAX, 0, tile_size[0], tile_size[1]]);
        let (image, source) = self.images.source(found, drawn);
        let size = Size::new(drawn[2].into(), drawn[3].into());

        let to_unit_square = transform::scaling(size.map(f64::recip));
        let objects = tile.iter().flat_map(|tile| &tile.collision).flat_map(|c| c.object_data());
        let objects = objects.filter(|object| !matches!(object.shape, ObjectShape::Text { .. }));
        let shapes = objects.map(|object| CollisionShape {
            shape: TiledShape::of(object, &to_unit_square),
            label: labeller.label(
                &object.user_type,
                &object.properties,
                (None, &Properties::default()),
                &site,
            ),
        });
        let shapes = shapes.filter(|shape| shape.shape.form != Form::Point).collect();
        let label = tile.map(|tile| {
            labeller.label(&tile.user_type, &tile.properties, (None, &Properties::default()), &site)
        });
        self.known.insert((notes, id), self.entries.len());
        self.add(Entry {
            site,
            label: label.unwrap_or_default(),
            shapes,
            exists: part.is_some(),
            offset: Size::new(tileset.offset_x.into(), tileset.offset_y.into()),
            alignment: tileset.object_alignment,
            fills_cell: tileset.tile_render_size == TileRenderSize::Grid,
            keeps_aspect: tileset.fill_mode == FillMode::PreserveAspectFit,
            ..Entry::plain(image, source, size)
        })
    }

    /// An entry for the whole of an image layer's picture, and whether the picture was found.
    pub fn picture(
        &mut self,
        image: &tiled::Image,
        labeller: &mut Labeller,
    ) -> Result<(usize, bool), Refusal> {
        let found = self.images.find(image, labeller.report);
        let [width, height] = found.size.map(|side| side.max(1));
        let (image, source) = self.images.source(found, [0, 0, width, height]);
        let entry =
            self.add(Entry::plain(image, source, Size::new(width.into(), height.into())))?;
        Ok((entry, found.image.is_some()))
    }

    /// Whether a tile has a picture of its own, and not the placeholder.
    pub fn has_picture(&self, entry: usize) -> bool {
        self.images.list[self.entries[entry].image].bytes.is_some()
    }

    fn add(&mut self, entry: Entry) -> Result<usize, Refusal> {
        self.entries.push(entry);
        limits::USED_TILES.check(self.entries.len()).map(|()| self.entries.len() - 1)
    }
}

impl Entry {
    fn plain(image: usize, source: [u32; 4], size: Size) -> Entry {
        Entry {
            site: Site::default(),
            label: Label::default(),
            shapes: Vec::new(),
            exists: true,
            image,
            source,
            frames: Vec::new(),
            size,
            offset: Size::zeros(),
            alignment: ObjectAlignment::Unspecified,
            fills_cell: false,
            keeps_aspect: false,
        }
    }
}

pub fn beyond_tileset(number: u32) -> Diagnostic {
    let message = format!("tile {number} is beyond its tileset, and is drawn as a placeholder");
    Diagnostic::warning("unknown-tile", message).fix("paint it again, or restore the tileset")
}

/// The columns and rows of whole tiles in a sheet.
fn sheet_grid(tileset: &Tileset, sheet: Found) -> [u64; 2] {
    let (margin, spacing) = (u64::from(tileset.margin), u64::from(tileset.spacing));
    let fit = |sheet: u32, tile: u32| {
        (u64::from(sheet) + spacing).saturating_sub(margin) / (u64::from(tile) + spacing)
    };
    [fit(sheet.size[0], tileset.tile_width), fit(sheet.size[1], tileset.tile_height)]
}

/// A tile's rectangle in its sheet. With the sheet missing, the tileset's own count is believed.
fn in_sheet(tileset: &Tileset, sheet: Found, declared_count: u32, id: u32) -> Option<[u32; 4]> {
    let [columns, rows] = sheet_grid(tileset, sheet);
    let (width, height) = (tileset.tile_width, tileset.tile_height);
    if u64::from(id) >= columns * rows {
        let is_unknown = declared_count == 0 && columns * rows == 0;
        let is_believed = sheet.image.is_none() && (id < declared_count || is_unknown);
        return is_believed.then_some([0, 0, width, height]);
    }
    let start = |index: u64, size: u32| {
        (u64::from(tileset.margin) + index * (u64::from(size) + u64::from(tileset.spacing))) as u32
    };
    let id = u64::from(id);
    Some([start(id % columns, width), start(id / columns, height), width, height])
}
