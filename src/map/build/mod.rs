//! From a parsed map to a level and its scenery.
//!
//! The layers are flattened, the ground is found among them, and each tile and object adds its
//! part, all in users' coordinates. Only then is the level's centre known, and everything is
//! merged and moved there. Art has no say in that centre, so new art keeps a level's fingerprint.

mod art;
mod body;
mod boundary;
mod catalog;
mod directory;
mod figure;
mod ground;
mod images;
mod label;
mod layers;
mod object_layer;
mod overlap;
mod pieces;
mod properties;
mod room;
mod spawn;
mod things;
mod tile_layer;

use std::mem;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::diagnostic::{Diagnostic, Refusal, Report, Site, quoted};
use super::read::Notes;
use super::source::Files;
use super::transform::Size;
use super::types::{self, Type};
use super::{Map, Options, Scenery, names};
use crate::level::{Frame, Info, Kind, Level, Outline};
use art::{Art, Canvas};
use catalog::Catalog;
use directory::Directory;
use figure::Extent;
use ground::{Ground, Purpose};
use images::Images;
use label::Labeller;
use layers::{Flattener, Layer, Style};
use pieces::{Effort, Pieces, check_extent};
use properties::{Properties, Values};
use spawn::Candidate;
use things::Draft;

/// Gathers what the layers add to the level.
struct Builder<'a> {
    report: &'a mut Report,
    catalog: &'a Catalog<'a>,
    directory: Directory<'a>,
    /// Pixels in a tile.
    unit: f64,
    /// In tiles.
    cell: Size,
    /// Whether some layer has art that a collision layer could be tracing.
    has_art: bool,
    effort: Effort,
    ground: Pieces,
    /// The part of the ground that no art covers.
    bare: Vec<Range<usize>>,
    drafts: Vec<Draft>,
    index_by_serial: FxHashMap<usize, usize>,
    spawns: Vec<Candidate>,
}

pub(super) fn build(
    map: tiled::Map,
    mut notes: Notes,
    options: &Options,
    site: &Site,
    files: &mut Files,
    report: &mut Report,
) -> Result<Map, Refusal> {
    let own = Site { line: notes.properties_line, ..site.part("map properties") };
    let (info, canvas) = header(&map, options, &own, report);
    let is_finite = !map.infinite();
    let images = Images::new(files, mem::take(&mut notes.images));
    let mut catalog = Catalog::new(images, mem::take(&mut notes.tilesets));
    let mut layers = flatten(map, notes, options, canvas.unit, &mut catalog, report)?;
    // What a broken map lacks may only be in the part that could not be read.
    let is_whole = !report.has_errors();

    let directory = Directory::of(&layers);
    let moves: Vec<bool> = layers.iter().map(|layer| directory.moves(layer)).collect();
    let guides = directory.guides(&layers);
    for object in layers.iter_mut().flat_map(|layer| &mut layer.objects) {
        object.is_note |= guides.contains(&object.serial);
    }
    let ground = ground::find(&mut layers, &moves, !options.solid.is_empty(), &catalog, report);
    let take_chunks =
        |layer: &mut Layer| Art { chunks: mem::take(&mut layer.chunks), ..Art::default() };
    let mut arts: Vec<Art> = layers.iter_mut().map(take_chunks).collect();

    let mut builder = Builder::new(&layers, &canvas, &catalog, report);
    for ((layer, art), moves) in layers.iter().zip(&mut arts).zip(moves) {
        builder.add_tiles(layer, moves, art)?;
        builder.add_objects(layer, art)?;
    }
    let mut unheard = Report::default();
    let (level, bare_terrain) =
        builder.level(info, is_finite, site, (!is_whole).then_some(&mut unheard))?;
    overlap::check(&level, site)?;
    let has_art = builder.drafts.iter().map(|draft| draft.has_art).collect();
    if is_whole {
        check_playable(&level, &layers, report);
    }
    let scenery =
        Scenery { bare_terrain, has_art, ..canvas.scenery(&layers, arts, catalog, &level) };
    Ok(Map { level: Arc::new(level), scenery, ground })
}

fn header(map: &tiled::Map, options: &Options, site: &Site, report: &mut Report) -> (Info, Canvas) {
    let properties = Properties::read(&map.properties, types::OF_MAP.iter(), site, report);
    let mut values = Values { properties: &properties, site, is_ours: false, report };
    let info = Info {
        title: values.text(&types::TITLE),
        par: values.optional(&types::PAR).map(|par| par as f32),
        music: values.text(&types::MUSIC),
    };
    let canvas = Canvas {
        unit: options
            .unit
            .or_else(|| values.optional(&types::UNIT))
            .unwrap_or(map.tile_height.into()),
        cell: Size::new(map.tile_width.into(), map.tile_height.into()),
        parallax_origin: Size::new(map.parallax_origin_x.into(), map.parallax_origin_y.into()),
        order: map.render_order,
        background: map.background_color.map(|c| [c.red, c.green, c.blue, c.alpha]),
    };
    (info, canvas)
}

fn flatten(
    map: tiled::Map,
    notes: Notes,
    options: &Options,
    unit: f64,
    catalog: &mut Catalog<'_>,
    report: &mut Report,
) -> Result<Vec<Layer>, Refusal> {
    let is_whole = !report.has_errors();
    let mut labeller = Labeller::new(report);
    map.tilesets().iter().try_for_each(|tileset| catalog.check(tileset, &mut labeller))?;
    let mut flattener = Flattener {
        map: &map,
        notes: notes.layers,
        first_gids: &notes.first_gids,
        unit,
        chosen: options.solid.iter().map(|name| (&**name, false)).collect(),
        is_whole,
        catalog,
        labeller,
        layers: Vec::new(),
        objects_placed: 0,
    };
    map.layers().try_for_each(|layer| flattener.add(layer, &Style::default()))?;
    let Flattener { layers, chosen, labeller, .. } = flattener;
    labeller.finish();
    for (name, _) in chosen.into_iter().filter(|(_, is_found)| !is_found) {
        let message = format!("--solid names the layer {}, and the map has none", quoted(name));
        let fix = format!(
            "give one of {}",
            label::listed(layers.iter().map(|layer| quoted(&layer.name)))
        );
        report.add(Diagnostic::error("no-such-layer", message).fix(fix));
    }
    Ok(layers)
}

fn check_playable(level: &Level, layers: &[Layer], report: &mut Report) {
    let has = |wanted: fn(&Kind) -> bool| level.objects.iter().any(|object| wanted(&object.kind));
    if level.terrain.is_empty() && !has(|kind| matches!(kind, Kind::Mover(_) | Kind::Seesaw { .. }))
    {
        report.add(ground::nothing_solid(layers));
    }
    if !has(|kind| *kind == Kind::Goal) {
        let mut objects = layers.iter().flat_map(|layer| &layer.objects);
        let fix = match objects.find(|object| names::same(&object.name, Type::Goal.name())) {
            Some(named) => {
                format!("set the type of {} to Goal: its name is not enough", named.site.label)
            }
            None => "add an object of type Goal".into(),
        };
        report.add(
            Diagnostic::warning("no-goal", "the map has no Goal, so it cannot be finished")
                .fix(fix),
        );
    }
}

impl<'a> Builder<'a> {
    fn new(
        layers: &'a [Layer],
        canvas: &Canvas,
        catalog: &'a Catalog<'a>,
        report: &'a mut Report,
    ) -> Builder<'a> {
        let could_be_traced = |layer: &Layer| {
            let Style { visible, parallax, .. } = layer.style;
            let tiles =
                layer.tiles.iter().copied().chain(layer.objects.iter().filter_map(|o| o.tile));
            let is_level = visible && parallax == [1.0; 2] && !layer.style.is(Purpose::Background);
            is_level && tiles.into_iter().any(|tile| catalog.has_picture(tile))
        };
        Builder {
            report,
            catalog,
            directory: Directory::of(layers),
            unit: canvas.unit,
            cell: canvas.cell / canvas.unit,
            has_art: layers.iter().any(could_be_traced),
            effort: Effort::default(),
            ground: Pieces::default(),
            bare: Vec::new(),
            drafts: Vec::new(),
            index_by_serial: FxHashMap::default(),
            spawns: Vec::new(),
        }
    }

    fn add_ground(&mut self, pieces: &Pieces, layer: &Layer, is_drawn: bool) {
        let start = self.ground.len();
        self.ground.append(pieces, Size::zeros());
        let traces_art = self.has_art && layer.style.is_marker() && layer.ground == Ground::All;
        if !is_drawn && !traces_art {
            self.bare.push(start..self.ground.len());
        }
    }

    /// The level, and the part of its terrain that has no art. Remarks on the spawn go to `aside`
    /// if there is one.
    fn level(
        &mut self,
        info: Info,
        is_finite: bool,
        site: &Site,
        aside: Option<&mut Report>,
    ) -> Result<(Level, Vec<Outline>), Refusal> {
        let report = aside.unwrap_or(self.report);
        let chosen = spawn::choose(mem::take(&mut self.spawns), report);
        let start = Extent::of(chosen.as_ref().map(|chosen| chosen.feet));
        let (mut played, mut hints) = (self.ground.extent.with(start), Extent::default());
        for draft in &self.drafts {
            let is_hint = matches!(draft.kind(), Kind::Sign { .. } | Kind::Waypoint { .. });
            let extent = if is_hint { &mut hints } else { &mut played };
            *extent = extent.with(draft.reach());
        }
        check_extent(played.with(hints))?;
        let frame = Frame { origin: played.centre().map(|side| side.round() + 0.0).into() };

        let is_all_bare = self.bare.iter().map(Range::len).sum::<usize>() == self.ground.len();
        let bare = (!is_all_bare).then(|| self.ground.part(&self.bare));
        let terrain = mem::take(&mut self.ground).merge(frame, &mut self.effort)?;
        let bare = match bare {
            Some(part) => part.merge(frame, &mut Effort::default())?,
            None => terrain.clone(),
        };
        let index_of = |serial| self.index_by_serial.get(&serial).copied();
        let is_switch = |&index: &usize| matches!(self.drafts[index].kind(), Kind::Switch { .. });
        let objects = self
            .drafts
            .iter()
            .map(|draft| draft.object(frame, |serial| index_of(serial).filter(is_switch)));
        let mut level =
            Level { frame, terrain, objects: objects.collect(), info, ..Level::default() };

        level.spawn = match chosen {
            Some(chosen) => spawn::unbury(&chosen, &level.terrain, frame, report),
            None => {
                let ceiling = is_finite.then(|| frame.point_from_map([0.0, 0.0]).y);
                spawn::guess(&level, ceiling, site, report)
            }
        };
        Ok((level, bare))
    }
}
