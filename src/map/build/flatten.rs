//! The crate's tree of layers as a flat list, with all that each inherits and in units of tiles.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use tiled::{DrawOrder, LayerType, ObjectShape};

use super::catalog::{self, Catalog};
use super::label::{Class, Label, Labeller, Owner};
use super::layers::{Ground, INT_GRID_SUFFIX, Layer, Placed, Purpose, Style};
use super::properties::Properties;
use super::smooth;
use super::tiled_shape::{self, Form, TiledShape};
use crate::map::diagnostic::{Refusal, Site, quoted};
use crate::map::limits::Allowance;
use crate::map::names;
use crate::map::read::{self, LayerNotes};
use crate::map::scenery::Cell;
use crate::map::transform::{self, Affine, Flips, Point, Size};
use crate::map::types::{self, Type};

pub struct Flattener<'a, 'b, 'c> {
    pub map: &'a tiled::Map,
    pub notes: Vec<LayerNotes>,
    pub first_gids: &'a [u32],
    pub unit: f64,
    /// The layers that `--solid` names, each with whether it has been found.
    pub chosen: Vec<(&'a str, bool)>,
    /// With a tileset unread, its tiles are not worth warning of.
    pub is_whole: bool,
    pub catalog: &'a mut Catalog<'b>,
    pub labeller: &'a mut Labeller<'c>,
    pub layers: Vec<Layer>,
    pub objects_placed: usize,
    /// The edges that `smooth` adds.
    pub curve_edges: Allowance,
}

impl Flattener<'_, '_, '_> {
    pub fn add(&mut self, layer: tiled::Layer<'_>, outer: &Style) -> Result<(), Refusal> {
        let notes = std::mem::take(&mut self.notes[layer.id() as usize]);
        let mut flat = Layer {
            name: layer.name.clone(),
            style: self.style(&layer, outer, &notes.site),
            site: notes.site,
            ground: Ground::default(),
            chunks: notes.chunks,
            tiles: Vec::new(),
            objects: Vec::new(),
            draws_top_down: false,
            repeat: [false; 2],
            picture: None,
        };
        match layer.layer_type() {
            LayerType::Group(group) => {
                return group.layers().try_for_each(|inner| self.add(inner, &flat.style));
            }
            LayerType::Tiles(_) => self.renumber(&mut flat)?,
            LayerType::Objects(objects) => {
                flat.draws_top_down = objects.draw_order == DrawOrder::TopDown;
                for (object, line) in objects.objects().zip(notes.object_lines) {
                    flat.objects.push(self.place(&object, line, &flat)?);
                }
            }
            LayerType::Image(images) => {
                if let Some(image) = &images.image {
                    let (entry, is_found) = self.catalog.picture(image, self.labeller)?;
                    flat.picture = Some(entry);
                    // An endless placeholder would hide the level.
                    flat.repeat = [images.repeat_x && is_found, images.repeat_y && is_found];
                }
            }
        }
        self.layers.push(flat);
        Ok(())
    }

    fn style(&mut self, layer: &tiled::Layer<'_>, outer: &Style, site: &Site) -> Style {
        let properties =
            self.labeller.properties(&layer.user_type, &layer.properties, Owner::Layer, site);
        let kind = Type::named(&layer.user_type).filter(|&kind| kind != Type::Spawn);
        let label = Label { class: kind.map_or(Class::Untyped, Class::Ours), properties };
        let tint = layer.tint_color.map_or([255; 4], |c| [c.red, c.green, c.blue, c.alpha]);
        let mut tint: [f32; 4] =
            std::array::from_fn(|i| outer.tint[i] * f32::from(tint[i]) / 255.0);
        tint[3] *= layer.opacity.clamp(0.0, 1.0);
        let mut chosen = outer.chosen;
        for (_, is_found) in
            self.chosen.iter_mut().filter(|(name, _)| names::same(name, &layer.name))
        {
            (*is_found, chosen) = (true, true);
        }
        Style {
            label: label.over(&outer.label),
            visible: outer.visible && layer.visible,
            offset: outer.offset
                + Size::new(layer.offset_x.into(), layer.offset_y.into()) / self.unit,
            parallax: [outer.parallax[0] * layer.parallax_x, outer.parallax[1] * layer.parallax_y],
            tint,
            purpose: Purpose::of(&layer.name).or(outer.purpose),
            is_int_grid: layer.name.ends_with(INT_GRID_SUFFIX),
            chosen,
        }
    }

    /// Replaces each cell's global id with its place in the catalog.
    fn renumber(&mut self, layer: &mut Layer) -> Result<(), Refusal> {
        let cell_size =
            Size::new(self.map.tile_width.into(), self.map.tile_height.into()) / self.unit;
        let mut numbers: FxHashMap<u32, u32> = FxHashMap::from_iter([(0, 0)]);
        // Neighbours are mostly alike.
        let mut last = (Cell(0), Cell(0));
        for chunk in &mut layer.chunks {
            for (index, cell) in chunk.cells.iter_mut().enumerate() {
                if *cell != last.0 {
                    let gid = cell.number();
                    if let Entry::Vacant(number) = numbers.entry(gid) {
                        let column = chunk.column + (index % chunk.width) as i32;
                        let row = chunk.row + (index / chunk.width) as i32;
                        let middle = Size::new(f64::from(column) + 0.5, f64::from(row) + 0.5);
                        let site = layer.site.part(format_args!("cell {column},{row}"));
                        let site = site.at(layer.style.offset + middle.component_mul(&cell_size));
                        let entry = self.global_tile(gid, &site)?;
                        number.insert(entry.map_or(0, |entry| entry as u32 + 1));
                        layer.tiles.extend(entry);
                    }
                    let number = numbers[&gid];
                    last = (*cell, if number == 0 { Cell(0) } else { cell.renumbered(number) });
                }
                *cell = last.1;
            }
        }
        layer.chunks.retain(|chunk| chunk.cells.iter().any(|&cell| cell != Cell(0)));
        Ok(())
    }

    fn global_tile(&mut self, gid: u32, site: &Site) -> Result<Option<usize>, Refusal> {
        let Some(index) = self.first_gids.partition_point(|&first| first <= gid).checked_sub(1)
        else {
            // Without a tileset every tile is wrong, and the first says as much as all of them.
            if std::mem::take(&mut self.is_whole) {
                self.labeller.report.add(read::no_tileset(gid).on(site));
            }
            return Ok(None);
        };
        let (tileset, id) = (&self.map.tilesets()[index], gid - self.first_gids[index]);
        self.tile(tileset, id, gid, site).map(Some)
    }

    /// `number` is how the file refers to the tile.
    fn tile(
        &mut self,
        tileset: &tiled::Tileset,
        id: u32,
        number: u32,
        site: &Site,
    ) -> Result<usize, Refusal> {
        let entry = self.catalog.tile(tileset, id, self.labeller)?;
        if self.is_whole && !self.catalog.entries[entry].exists {
            self.labeller.report.add(catalog::beyond_tileset(number).on(site));
        }
        Ok(entry)
    }

    fn place(
        &mut self,
        object: &tiled::Object<'_>,
        line: u32,
        layer: &Layer,
    ) -> Result<Placed, Refusal> {
        let to_tiles: Affine = transform::translation(layer.style.offset)
            * transform::scaling(Size::repeat(self.unit.recip()));
        let anchor = to_tiles * Point::new(object.x.into(), object.y.into());
        let name = if object.name.is_empty() {
            String::new()
        } else {
            format!(" {}", quoted(&object.name))
        };
        let site =
            layer.site.part(format_args!("object {}{name}", object.id())).line(line).at(anchor);

        let mut inherited = layer.style.label.clone();
        let (shape, tile) = match object.get_tile() {
            Some(tile) => {
                let first_gid = match tile.tileset_location() {
                    tiled::TilesetLocation::Map(index) => self.first_gids[*index],
                    tiled::TilesetLocation::Template(_) => 1,
                };
                let index =
                    self.tile(tile.get_tileset(), tile.id(), first_gid + tile.id(), &site)?;
                let entry = &self.catalog.entries[index];
                inherited = entry.label.over(&inherited);
                let flips =
                    Flips { horizontal: tile.flip_h, vertical: tile.flip_v, diagonal: tile.flip_d };
                let picture = entry.in_object(tiled_shape::size_of(&object.shape), flips);
                let transform = to_tiles * tiled_shape::frame_of(object) * picture;
                (TiledShape { form: Form::Box, transform }, Some(index))
            }
            None => (TiledShape::of(object, &to_tiles), None),
        };
        let no_tile = Properties::default();
        let of_tile = tile.map_or(&no_tile, |tile| &self.catalog.entries[tile].label.properties);
        let under = (inherited.ours(), of_tile);
        let mut own = self.labeller.label(&object.user_type, &object.properties, under, &site);
        if let ObjectShape::Text { text, .. } = &object.shape {
            own.properties.set(types::TEXT.name, text);
        }
        let label = own.over(&inherited);
        let tile = tile.filter(|_| label.properties.flag(&types::ICON) != Some(true));
        let shape = match label.properties.flag(&types::SMOOTH) {
            Some(true) => smooth::smoothed(shape, &mut self.curve_edges).map_err(site.blame())?,
            _ => shape,
        };
        self.objects_placed += 1;
        Ok(Placed {
            serial: self.objects_placed,
            id: object.id(),
            name: object.name.clone(),
            site,
            label,
            has_own_type: own.class != Class::Untyped,
            visible: object.visible,
            is_note: shape.form == Form::Point || matches!(object.shape, ObjectShape::Text { .. }),
            shape,
            tile,
            anchor,
            rotation: object.rotation.into(),
        })
    }
}
