//! What each tile of a layer adds to the level.

use rustc_hash::FxHashMap;

use super::art::{Art, Stamped};
use super::body::{Build, Drawn};
use super::boundary::{self, Fill};
use super::builder::Builder;
use super::catalog::Entry;
use super::directory;
use super::draft::{Body, Draft};
use super::ground::Role;
use super::label::{Class, Label};
use super::layers::{Ground, Layer};
use super::pieces::{EXACT, Finish, Pieces};
use super::spawn::{self, Candidate};
use super::tiled_shape::{Extent, TiledShape};
use crate::level::{Bounds, Outline, Shape, Vector};
use crate::map::diagnostic::Refusal;
use crate::map::scenery::{Cell, Chunk};
use crate::map::transform::{self, Affine, Point, Size};
use crate::map::types::{self, Type};

/// Tiles that merge with one another.
struct Mass {
    /// `None` for the layer's ground.
    kind: Option<Type>,
    label: Label,
    pieces: Pieces,
}

/// What one tile with its flips does wherever it is, measured from its cell's top left corner.
enum Stamp {
    Nothing,
    Full(Fill),
    Shaped { mass: usize, pieces: Pieces },
    Thing { draft: Box<Draft>, picture: Affine },
    Spawn { guess: Option<usize>, feet: Point },
}

/// A box of one cell's size.
#[derive(Clone, Copy, PartialEq)]
struct Block {
    mass: usize,
    shift: Size,
    finish: Finish,
}

#[derive(Default)]
struct Sorting {
    stamps: FxHashMap<Cell, Stamp>,
    masses: Vec<Mass>,
    /// By type and damage.
    mass_index: FxHashMap<(Option<usize>, String), usize>,
    /// By [`Fill`], less one.
    blocks: Vec<Block>,
    /// By [`Candidate::guess`].
    spawns_seen: FxHashMap<Option<usize>, usize>,
}

impl Builder<'_> {
    /// Tiles that become objects of their own leave `art`'s grid for its sprites.
    pub(super) fn add_tiles(
        &mut self,
        layer: &Layer,
        moves: bool,
        art: &mut Art,
    ) -> Result<(), Refusal> {
        let plays = |&tile: &usize| {
            let entry = &self.catalog.entries[tile];
            role(layer, &entry.label.over(&layer.style.label), entry) != Role::Art
        };
        if !layer.tiles.iter().any(plays) {
            return Ok(());
        }
        let mut sorting = Sorting::default();
        for chunk in &mut art.chunks {
            let mut last = Cell(0);
            for &cell in &chunk.cells {
                if std::mem::replace(&mut last, cell) != cell && !sorting.stamps.contains_key(&cell)
                {
                    let stamp = self.stamp(cell, layer, moves, &mut sorting)?;
                    sorting.stamps.insert(cell, stamp);
                }
            }
            self.add_blocks(chunk, layer, &mut sorting)?;
            self.add_stamps(chunk, layer, &mut sorting, &mut art.sprites)?;
        }

        let is_drawn = layer.style.visible;
        let centre = sorting
            .masses
            .iter()
            .fold(Extent::default(), |all, m| all.with(m.pieces.extent))
            .centre();
        for Mass { kind, label, pieces } in sorting.masses {
            let bodies = match kind {
                None if !moves => {
                    self.add_ground(&pieces, layer, is_drawn);
                    art.has_ground = pieces.len() > 0;
                    continue;
                }
                None | Some(Type::Hazard) if moves => {
                    let shape = self.shape(pieces, centre, &layer.site)?;
                    shape.map(|shape| Body { centre, rotation: 0.0, shape }).into_iter().collect()
                }
                _ => self.islands(pieces, layer)?,
            };
            for body in bodies {
                let label = if moves { layer_motion(&label, layer) } else { label.clone() };
                if let Some(mut draft) =
                    self.draft(kind.unwrap_or(Type::Mover), &label, &layer.site, body)?
                {
                    draft.has_art = is_drawn;
                    let carries_art = draft.kind.can_move() && art.owner.is_none();
                    if carries_art {
                        draft.name.clone_from(&layer.name);
                    }
                    let index = self.add(draft)?;
                    art.owner = art.owner.or(carries_art.then_some(index));
                }
            }
        }
        Ok(())
    }

    fn stamp(
        &mut self,
        cell: Cell,
        layer: &Layer,
        moves: bool,
        sorting: &mut Sorting,
    ) -> Result<Stamp, Refusal> {
        let Some(tile) = cell.tile() else { return Ok(Stamp::Nothing) };
        let entry = &self.catalog.entries[tile];
        let label = entry.label.over(&layer.style.label);
        let picture = transform::translation(Size::new(0.0, self.cell.y))
            * transform::scaling(Size::repeat(self.unit.recip()))
            * entry.in_cell(self.cell * self.unit, cell.flips());
        let shape = TiledShape { transform: picture, ..TiledShape::unit_box() };
        let drawn = Drawn { site: &entry.site, label: &label, shape: &shape, tile: Some(tile) };
        let own = &entry.label.properties;
        let moves_alone =
            !moves && (directory::spins(own) || own.reference(&types::PATH).is_some());

        let (kind, one_way) = match role(layer, &label, entry) {
            Role::Art => return Ok(Stamp::Nothing),
            Role::Thing(Type::Spawn) => {
                let feet = Extent::of(shape.points(&Affine::identity())).foot();
                return Ok(Stamp::Spawn { guess: spawn_rank(&label), feet });
            }
            Role::Ground { one_way } => (None, one_way),
            Role::Thing(Type::Mover) if moves => {
                (None, label.properties.flag(&types::ONE_WAY) == Some(true))
            }
            Role::Thing(kind @ (Type::Water | Type::Frost)) => (Some(kind), false),
            Role::Thing(Type::Hazard) if !moves_alone => (Some(Type::Hazard), false),
            Role::Thing(kind) => {
                let Some(body) = self.body(kind, drawn, Point::origin(), 0.0)? else {
                    return Ok(Stamp::Nothing);
                };
                let draft = self.draft(kind, &label, &entry.site, body)?;
                return Ok(draft.map_or(Stamp::Nothing, |draft| Stamp::Thing {
                    draft: draft.into(),
                    picture,
                }));
            }
        };
        let build = Build { one_way, needs_area: moves || kind.is_some() };
        let mut pieces = self.pieces(drawn, &Affine::identity(), build)?;
        if kind.is_some() {
            pieces.make_solid();
        }
        pieces.snap_to_corners(self.cell);
        let mass = sorting.mass(kind, label);
        let fills_cell = (pieces.extent.size() - self.cell).amax() <= EXACT;
        let Some(finish) = pieces.as_box().filter(|_| fills_cell) else {
            return Ok(Stamp::Shaped { mass, pieces });
        };
        let shift = pieces.extent.min.coords.map(|side| (side / EXACT).round() * EXACT);
        let block = Block { mass, shift, finish };
        // A layer has few kinds of block. Any beyond those searched still merge, only later.
        let known = sorting.blocks.iter().take(64).position(|&known| known == block);
        let index = known.unwrap_or_else(|| {
            sorting.blocks.push(block);
            sorting.blocks.len() - 1
        });
        Ok(Stamp::Full(index as Fill + 1))
    }

    /// The top left corner of a chunk's cell.
    fn corner(&self, chunk: &Chunk, layer: &Layer, [column, row]: [usize; 2]) -> Size {
        let index =
            Size::new(f64::from(chunk.column) + column as f64, f64::from(chunk.row) + row as f64);
        layer.style.offset + index.component_mul(&self.cell)
    }

    fn add_blocks(
        &mut self,
        chunk: &Chunk,
        layer: &Layer,
        sorting: &mut Sorting,
    ) -> Result<(), Refusal> {
        let Sorting { stamps, masses, blocks, .. } = sorting;
        let fill_row = |row: usize, fills: &mut [Fill]| {
            let mut last = (Cell(0), 0);
            for (fill, &cell) in fills.iter_mut().zip(&chunk.cells[row * chunk.width..]) {
                if cell != last.0 {
                    last = (
                        cell,
                        if let Some(&Stamp::Full(fill)) = stamps.get(&cell) { fill } else { 0 },
                    );
                }
                *fill = last.1;
            }
        };
        let joins = |a: Fill, b: Fill| {
            let [a, b] = [a, b].map(|fill| blocks[fill as usize - 1]);
            (a.mass, a.shift, a.finish.one_way) == (b.mass, b.shift, b.finish.one_way)
        };
        boundary::trace(chunk.width, chunk.height(), fill_row, joins, |ends, fill| {
            let Block { mass, shift, finish } = blocks[fill as usize - 1];
            let ends = ends.map(|end| Point::from(self.corner(chunk, layer, end) + shift));
            masses[mass].pieces.add_edge(ends, finish);
            self.effort.edges.spend(1).map_err(layer.site.blame())
        })
    }

    fn add_stamps(
        &mut self,
        chunk: &mut Chunk,
        layer: &Layer,
        sorting: &mut Sorting,
        sprites: &mut Vec<Stamped>,
    ) -> Result<(), Refusal> {
        let mut last = (Cell(0), &Stamp::Nothing);
        for index in 0..chunk.cells.len() {
            let cell = chunk.cells[index];
            if cell != last.0 {
                last = (cell, sorting.stamps.get(&cell).unwrap_or(&Stamp::Nothing));
            }
            if matches!(last.1, Stamp::Nothing | Stamp::Full(_)) {
                continue;
            }
            let corner = self.corner(chunk, layer, [index % chunk.width, index / chunk.width]);
            match last.1 {
                Stamp::Nothing | Stamp::Full(_) => {}
                Stamp::Shaped { mass, pieces } => {
                    self.effort.edges.spend(pieces.len()).map_err(layer.site.blame())?;
                    sorting.masses[*mass].pieces.append(pieces, corner);
                }
                &Stamp::Spawn { guess, feet } => {
                    // The first two are enough to choose one and to warn of a tie.
                    let seen = sorting.spawns_seen.entry(guess).or_default();
                    *seen += 1;
                    if *seen <= 2 {
                        let (feet, is_hidden) = (feet + corner, !layer.style.visible);
                        let site = layer.site.clone().at(feet);
                        self.spawns.push(Candidate { guess, is_hidden, feet, site });
                    }
                }
                Stamp::Thing { draft, picture } => {
                    let edges =
                        draft.body.shape.outlines().iter().map(|outline| outline.points.len());
                    self.effort.edges.spend(edges.sum())?;
                    let mut draft = Draft::clone(draft);
                    draft.body.centre += corner;
                    draft.has_art = layer.style.visible;
                    let owner = Some(self.add(draft).map_err(layer.site.blame())?);
                    let transform = transform::translation(corner) * picture;
                    sprites.extend(cell.tile().map(|tile| Stamped { tile, transform, owner }));
                    chunk.cells[index] = Cell(0);
                }
            }
        }
        Ok(())
    }

    /// One body for each group of touching tiles.
    fn islands(&mut self, pieces: Pieces, layer: &Layer) -> Result<Vec<Body>, Refusal> {
        let frame = pieces.frame();
        let outlines = pieces.merge(frame, &mut self.effort).map_err(layer.site.blame())?;
        let island = |outlines: &[Outline]| {
            let points = &outlines[0].points;
            let centre =
                points.iter().copied().fold(Bounds::at(points[0]), Bounds::including).centre();
            let mut outlines = outlines.to_vec();
            outlines
                .iter_mut()
                .flat_map(|o| &mut o.points)
                .for_each(|point: &mut Vector| *point -= centre);
            Body {
                centre: frame.point_to_map(centre).into(),
                rotation: 0.0,
                shape: Shape::Outlines(outlines),
            }
        };
        Ok(outlines.chunk_by(|_, next| next.signed_area() < 0.0).map(island).collect())
    }
}

impl Sorting {
    /// The ground is always the first mass, so that it is the one that carries a moving layer's art.
    fn mass(&mut self, kind: Option<Type>, label: Label) -> usize {
        if self.masses.is_empty() {
            self.masses.push(Mass {
                kind: None,
                label: Label::default(),
                pieces: Pieces::default(),
            });
        }
        if kind.is_none() {
            return 0;
        }
        let damage = label.properties.get(&types::HAZARD_DAMAGE).unwrap_or_default().to_owned();
        *self.mass_index.entry((kind.map(|kind| kind as usize), damage)).or_insert_with(|| {
            self.masses.push(Mass { kind, label, pieces: Pieces::default() });
            self.masses.len() - 1
        })
    }
}

/// For a tile that has another game's type for its player.
fn spawn_rank(label: &Label) -> Option<usize> {
    match label.class {
        Class::MaybeSpawn(rank) if !spawn::could_name_a_floor(rank) => Some(rank),
        _ => None,
    }
}

fn role(layer: &Layer, label: &Label, entry: &Entry) -> Role {
    match spawn_rank(label) {
        Some(_) if !matches!(layer.ground, Ground::Scenery(_)) => Role::Thing(Type::Spawn),
        _ => layer.role_of_area(label, !entry.shapes.is_empty()),
    }
}

/// Every part of a moving layer moves as the layer says, whatever its tiles say.
fn layer_motion(label: &Label, layer: &Layer) -> Label {
    let mut properties = super::properties::Properties::default();
    let damage = label.properties.get(&types::HAZARD_DAMAGE);
    damage.into_iter().for_each(|damage| properties.set(types::HAZARD_DAMAGE.name, damage));
    Label { class: Class::Untyped, properties }.over(&layer.style.label)
}
