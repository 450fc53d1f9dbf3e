//! From layers to [`Scenery`], once the level's origin and objects are known.

use tiled::RenderOrder;

use super::catalog::Catalog;
use super::layers::{Layer, Purpose};
use crate::level::{Frame, Level, Vector};
use crate::map::scenery::{self, Chunk, Grid, Owner, Placement, Scenery, Sprite, Tile};
use crate::map::transform::{self, Affine, Flips, Size};

/// What one layer draws, in users' coordinates.
#[derive(Default)]
pub struct Art {
    pub chunks: Vec<Chunk>,
    /// The index of the object that the grid moves with.
    pub owner: Option<usize>,
    pub sprites: Vec<Stamped>,
    pub has_ground: bool,
}

pub struct Stamped {
    pub tile: usize,
    /// From the unit square.
    pub transform: Affine,
    pub owner: Option<usize>,
}

/// What the whole map says about how it is drawn.
pub struct Canvas {
    pub unit: f64,
    /// In pixels.
    pub cell: Size,
    pub parallax_origin: Size,
    pub order: RenderOrder,
    pub background: Option<[u8; 4]>,
    pub is_bare: bool,
}

impl Canvas {
    /// All but the scenery's account of what has no art.
    pub fn scenery(
        &self,
        layers: &[Layer],
        arts: Vec<Art>,
        catalog: Catalog,
        level: &Level,
    ) -> Scenery {
        let tiles: Vec<Tile> =
            catalog.entries.iter().map(|e| e.art(self.cell, self.unit)).collect();
        let last_ground = arts.iter().rposition(|art| art.has_ground).unwrap_or(0);
        let is_in_front =
            |layer: &Layer| layer.style.is(Purpose::Foreground) || layer.style.parallax[0] > 1.0;
        let first_in_front = (last_ground..layers.len()).find(|&index| is_in_front(&layers[index]));

        let owner = |object: Option<usize>| {
            object.map(|object| Owner { object, drawn: level.objects[object].pose() })
        };
        let (mut drawn, mut behind_runner) = (Vec::new(), 0);
        for (index, (layer, mut art)) in layers.iter().zip(arts).enumerate() {
            art.sprites.extend(layer.picture.map(|tile| self.picture(tile, layer, &catalog)));
            if !layer.style.visible || (art.chunks.is_empty() && art.sprites.is_empty()) {
                continue;
            }
            let sprite = |stamped: Stamped| Sprite {
                tile: stamped.tile,
                placement: Placement::new(&stamped.transform, level.frame),
                owner: owner(stamped.owner),
            };
            let grid = Grid {
                chunks: art.chunks,
                owner: owner(art.owner),
                ..self.grid(layer, &tiles, level.frame)
            };
            drawn.push(scenery::Layer {
                name: layer.name.clone(),
                parallax: layer.style.parallax.into(),
                tint: layer.style.tint,
                grid: (!grid.chunks.is_empty()).then_some(grid),
                sprites: art.sprites.into_iter().map(sprite).collect(),
                repeat: layer.repeat,
            });
            if first_in_front.is_none_or(|first| index < first) {
                behind_runner = drawn.len();
            }
        }
        Scenery {
            background: self.background,
            is_bare: self.is_bare,
            unit: self.unit as f32,
            images: catalog.images.list,
            tiles,
            layers: drawn,
            behind_runner,
            // Tiled adds its origin to the view's centre, where its manual implies a subtraction.
            parallax_origin: level.frame.point_from_map((-self.parallax_origin / self.unit).into()),
            ..Scenery::default()
        }
    }

    /// An image layer's picture hangs from the layer's offset.
    fn picture(&self, tile: usize, layer: &Layer, catalog: &Catalog) -> Stamped {
        let standing = transform::scaling(Size::repeat(self.unit.recip()))
            * catalog.entries[tile].in_cell(self.cell, Flips::default());
        let drop = layer.style.offset + standing * Size::y();
        Stamped { tile, transform: transform::translation(drop) * standing, owner: None }
    }

    fn grid(&self, layer: &Layer, tiles: &[Tile], frame: Frame) -> Grid {
        let cell_size = Vector::new(self.cell.x as f32, self.cell.y as f32) / self.unit as f32;
        let overhang = |&tile: &usize| {
            let Tile { size, offset, .. } = tiles[tile];
            (size.max_element() - cell_size.min_element()).max(0.0) + offset.abs().max_element()
        };
        Grid {
            corner: frame.point_from_map(layer.style.offset.into()),
            cell_size,
            overhang: layer.tiles.iter().map(overhang).fold(0.0, f32::max),
            reversed: [
                matches!(self.order, RenderOrder::LeftDown | RenderOrder::LeftUp),
                matches!(self.order, RenderOrder::RightUp | RenderOrder::LeftUp),
            ],
            chunks: Vec::new(),
            owner: None,
        }
    }
}
