//! From a parsed map to a level and its scenery.
//!
//! The layers are flattened, the ground is found among them, and each tile and object adds its
//! part, all in users' coordinates. Only then is the level's centre known, and everything is
//! merged and moved there. Art has no say in that centre, so new art keeps a level's fingerprint.

mod art;
mod body;
mod boundary;
mod builder;
mod catalog;
mod direction;
mod directory;
mod draft;
mod fittings;
mod flatten;
mod ground;
mod header;
mod images;
mod label;
mod layers;
mod machines;
mod object_layer;
mod overlap;
mod pieces;
mod properties;
mod room;
mod smooth;
mod spawn;
mod things;
mod tile_layer;
mod tiled_shape;

use std::mem;
use std::sync::Arc;

use super::diagnostic::{Diagnostic, Diagnostics, Refusal, Site, listed, quoted};
use super::limits::{self, Allowance};
use super::loaded::{Map, Options};
use super::names;
use super::read::Notes;
use super::scenery::Scenery;
use super::source::Files;
use super::types::Type;
use crate::level::{Kind, Level};
use art::Art;
use builder::Builder;
use catalog::Catalog;
use directory::Directory;
use flatten::Flattener;
use header::Header;
use images::Images;
use label::Labeller;
use layers::{Layer, Style};

pub(super) fn build(
    map: tiled::Map,
    mut notes: Notes,
    options: &Options,
    site: &Site,
    files: &mut Files,
    report: &mut Diagnostics,
) -> Result<Map, Refusal> {
    let own = Site { line: notes.properties_line, ..site.part("map properties") };
    let classes = mem::take(&mut notes.classes);
    let is_read = !report.has_errors();
    let mut labeller = Labeller::new(&classes, report);
    let Header { info, canvas, music } = Header::of(&map, options, &own, files, &mut labeller);
    let is_finite = !map.infinite();
    let images = Images::new(files, mem::take(&mut notes.images));
    let mut catalog = Catalog::new(images, mem::take(&mut notes.tilesets));
    let mut layers =
        flatten(map, notes, options, (canvas.unit, is_read), &mut catalog, &mut labeller)?;
    labeller.finish();
    // What a broken map lacks may only be in the part that could not be read.
    let is_whole = !report.has_errors();

    let directory = Directory::of(&layers);
    let moves: Vec<bool> = layers.iter().map(|layer| directory.moves(layer)).collect();
    let paths_and_hooks = directory.paths_and_hooks(&layers);
    for object in layers.iter_mut().flat_map(|layer| &mut layer.objects) {
        object.is_note |= paths_and_hooks.contains(&object.serial);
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
    let mut unheard = Diagnostics::default();
    let (level, bare_terrain) =
        builder.level(info, is_finite, site, (!is_whole).then_some(&mut unheard))?;
    overlap::check(&level, site)?;
    machines::check(&level, site, builder.report)?;
    let has_art = builder.drafts.iter().map(|draft| draft.has_art).collect();
    let (camera_zones, secrets) = builder.direction(level.frame)?;
    if is_whole {
        check_playable(&level, &layers, report);
    }
    let art = canvas.scenery(&layers, arts, catalog, &level);
    let scenery = Scenery { bare_terrain, has_art, camera_zones, secrets, music, ..art };
    Ok(Map { level: Arc::new(level), scenery, ground })
}

fn flatten(
    map: tiled::Map,
    notes: Notes,
    options: &Options,
    (unit, is_whole): (f64, bool),
    catalog: &mut Catalog<'_>,
    labeller: &mut Labeller<'_>,
) -> Result<Vec<Layer>, Refusal> {
    map.tilesets().iter().try_for_each(|tileset| catalog.check(tileset, labeller))?;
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
        curve_edges: Allowance::of(&limits::EDGES),
    };
    map.layers().try_for_each(|layer| flattener.add(layer, &Style::default()))?;
    let Flattener { layers, chosen, labeller, .. } = flattener;
    for (name, _) in chosen.into_iter().filter(|(_, is_found)| !is_found) {
        let message = format!("--solid names the layer {}, and the map has none", quoted(name));
        let fix = format!("give one of {}", listed(layers.iter().map(|layer| quoted(&layer.name))));
        labeller.report.add(Diagnostic::error("no-such-layer", message).fix(fix));
    }
    Ok(layers)
}

fn check_playable(level: &Level, layers: &[Layer], report: &mut Diagnostics) {
    let has = |wanted: fn(&Kind) -> bool| level.objects.iter().any(|object| wanted(&object.kind));
    if level.terrain.is_empty()
        && !has(|kind| {
            matches!(
                kind,
                Kind::Mover(_) | Kind::Seesaw { .. } | Kind::Bridge | Kind::Breakable { .. }
            )
        })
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
