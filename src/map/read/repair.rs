//! Checks each element, mends what Tiled itself forgives, and writes it out for the crate.

use std::fmt::Write;
use std::mem;

use quick_xml::escape::escape;

use super::documents::Repairer;
use super::notes::{ImageNotes, LayerNotes, TilesetNotes};
use super::setting::Setting;
use super::tree::{Element, RESTORE};
use super::{cells, schema};
use crate::map::diagnostic::{Diagnostic, Refusal, Site, quoted};
use crate::map::limits;
use crate::map::scenery::{Cell, Chunk};

/// What an element needs to know of those round it.
#[derive(Clone, Copy)]
struct Context<'a> {
    site: &'a Site,
    parent: &'a str,
    groups: usize,
    /// The index of the layer's notes.
    layer: Option<usize>,
    infinite: bool,
    /// Tile objects below this have no tileset.
    lowest_gid: Option<u32>,
    in_template: bool,
    in_tile: bool,
}

fn count(element: &Element<'_>, attribute: &str) -> Option<u32> {
    element.get(attribute)?.trim().parse().ok()
}

/// Gives the crate attributes that it insists on, and that we either lack or do not use.
fn fill(element: &mut Element<'_>, attributes: &[&'static str], value: &'static str) {
    for attribute in attributes {
        if element.get(attribute).is_none() {
            element.set(attribute, value);
        }
    }
}

impl Repairer<'_> {
    pub(super) fn root(&mut self, mut root: Element<'_>, site: &Site) -> Result<String, Refusal> {
        // The crate needs tilesets first, and in order.
        let first_gid = |child: &Element| {
            (child.name == "tileset").then(|| count(child, "firstgid").unwrap_or(1))
        };
        root.children.sort_by_cached_key(|child| first_gid(child).map_or(u64::MAX, u64::from));
        let context = Context {
            site,
            parent: "",
            groups: 0,
            layer: None,
            infinite: root.get("infinite").and_then(schema::flag) == Some(true),
            lowest_gid: root.children.first().and_then(first_gid),
            in_template: root.name == "template",
            in_tile: false,
        };
        if context.in_template && root.child("object").is_none() {
            let empty = Diagnostic::error("syntax", "the template holds no object");
            return Err(empty.fix(RESTORE).on(site).into());
        }
        if root.name == "map" {
            self.notes.properties_line = root.child("properties").map(|found| found.line);
            let objects = objects_within(&root);
            self.objects.spend(objects).map_err(site.blame())?;
        }
        let mut xml = String::new();
        self.write(root, context, &mut xml)?;
        Ok(xml)
    }

    fn write(
        &mut self,
        mut element: Element<'_>,
        outer: Context<'_>,
        xml: &mut String,
    ) -> Result<(), Refusal> {
        let own_site = site_of(&element, outer);
        let mut context = Context { site: own_site.as_ref().unwrap_or(outer.site), ..outer };
        let schema = schema::of(&element.name);
        let sound = self.check_attributes(&mut element, context.site);
        let (site, line) = (context.site, element.line);
        let here = |refusal: Refusal| Box::new(refusal.on(&site.clone().line(line)));
        if !self.mend(&mut element, sound, &mut context).map_err(here)? {
            return Ok(());
        }

        // Writing to a `String` cannot fail.
        let _ = write!(xml, "<{}", element.name);
        for (name, value) in &element.attributes {
            xml.extend([" ", name, "=\"", &escape(&**value), "\""]);
        }
        element.children.retain(|child| schema.children.contains(&&*child.name));
        if element.name == "text" {
            let _ = write!(xml, ">{}</text>", escape(&*element.text));
        } else if element.children.is_empty() {
            xml.push_str("/>");
        } else {
            xml.push('>');
            for child in element.children {
                self.write(child, Context { parent: &element.name, ..context }, xml)?;
            }
            let _ = write!(xml, "</{}>", element.name);
        }
        Ok(())
    }

    /// Leaves only the attributes that we use, each once and well spelled. False if any was wrong.
    fn check_attributes(&mut self, element: &mut Element<'_>, site: &Site) -> bool {
        let schema = schema::of(&element.name);
        let mut faults = Vec::new();
        for attribute in schema.required.iter().filter(|name| element.get(name).is_none()) {
            faults.push(format!("`{attribute}` of <{}> is missing", element.name));
        }
        let written = mem::take(&mut element.attributes);
        element.attributes.reserve(written.len().min(16));
        for (name, value) in written {
            let name = if name == "class" { "type".into() } else { name };
            let Some(form) = schema.form(&name) else { continue };
            if element.get(&name).is_some() || (name == "type" && value.is_empty()) {
                continue;
            }
            match form.respell(value) {
                Ok(value) => element.attributes.extend(value.map(|value| (name, value))),
                Err(_) if faults.len() > 16 => {}
                Err(cause) => faults.push(format!("`{name}` of <{}> {cause}", element.name)),
            }
        }
        for fault in &faults {
            let fault = Diagnostic::error("bad-attribute", fault);
            let site = site.clone().line(element.line);
            self.report.add(fault.fix("correct it in Tiled, or in a text editor").on(&site));
        }
        faults.is_empty()
    }

    /// Whatever is particular to one kind of element. False to leave it out.
    fn mend(
        &mut self,
        element: &mut Element<'_>,
        sound: bool,
        context: &mut Context<'_>,
    ) -> Result<bool, Refusal> {
        match &*element.name {
            "map" => mend_map(element)?,
            "tileset" => self.mend_tileset(element, sound, context)?,
            "objectgroup" if context.in_tile => {}
            "layer" | "objectgroup" | "imagelayer" | "group" => {
                self.mend_layer(element, sound, context)?;
            }
            "object" => self.mend_object(element, context)?,
            "image" => return self.mend_image(element, context),
            "properties" => self.mend_properties(element)?,
            "tileoffset" => fill(element, &["x", "y"], "0"),
            "tile" => {
                context.in_tile = true;
                return Ok(sound);
            }
            _ => return Ok(sound),
        }
        Ok(true)
    }

    /// Every property becomes a string, under our spelling of its name: a number typed as a string
    /// counts, and a template's `One Way` yields to its object's `one_way`.
    fn mend_properties(&mut self, properties: &mut Element<'_>) -> Result<(), Refusal> {
        let settings: Vec<Setting> = properties.children.iter().filter_map(Setting::of).collect();
        let mut flat = Vec::new();
        // The crate copies these as it does a template, and a class can bring many defaults.
        let mut copy = |name: String, value: String| {
            let bytes = name.len() + value.len();
            flat.push(
                Element::new("property", properties.line).with("name", name).with("value", value),
            );
            self.template_bytes.spend(bytes)
        };
        self.notes.classes.flatten(&settings, &mut copy)?;
        // Of two with one name, the crate keeps the last.
        flat.reverse();
        properties.children = flat;
        Ok(())
    }

    fn mend_tileset(
        &mut self,
        tileset: &mut Element<'_>,
        sound: bool,
        context: &Context<'_>,
    ) -> Result<(), Refusal> {
        let first_gid = count(tileset, "firstgid").unwrap_or(1);
        if context.parent == "map" {
            self.notes.first_gids.push(first_gid);
            limits::TILESETS.check(self.notes.first_gids.len())?;
        }
        // The crate takes a template's tileset to start at 1.
        let first_gid = if context.in_template { 1 } else { first_gid }.to_string();
        if let Some(source) = tileset.take("source").filter(|_| !context.parent.is_empty()) {
            *tileset = Element::new("tileset", tileset.line);
            // Tiled carries the tileset of its automapping rules inside itself, and it has no art.
            let is_built_in = source.starts_with(":/") || source.starts_with("qrc:");
            if !is_built_in
                && let Some(document) = self.include(&source, "tileset", context.site)?
            {
                tileset.set("firstgid", first_gid);
                tileset.set("source", document.to_string());
                return Ok(());
            }
        }
        let declared_count = count(tileset, "tilecount").unwrap_or(0);
        limits::TILES.check(tileset.children.len().max(declared_count as usize))?;
        for side in ["tilewidth", "tileheight"] {
            if count(tileset, side).unwrap_or(0) == 0 {
                if sound && tileset.child("image").is_some() {
                    let zero = format!("the tile size is zero or missing: see `{side}`");
                    let zero = Diagnostic::error("bad-attribute", zero);
                    self.report.add(zero.fix("give the size of a tile in pixels").on(context.site));
                }
                tileset.set(side, "16");
            }
        }
        // Counts go stale when an image is edited, so they are taken from the image later.
        tileset.set("tilecount", "0");
        tileset.set("columns", "0");
        tileset.set("firstgid", first_gid);
        tileset.set("name", self.notes.tilesets.len().to_string());
        self.notes.tilesets.push(TilesetNotes { site: context.site.clone(), declared_count });
        Ok(())
    }

    fn mend_layer(
        &mut self,
        layer: &mut Element<'_>,
        sound: bool,
        context: &mut Context<'_>,
    ) -> Result<(), Refusal> {
        let mut notes = LayerNotes { site: context.site.clone(), ..LayerNotes::default() };
        match &*layer.name {
            "group" => {
                context.groups += 1;
                limits::GROUP_DEPTH.check(context.groups)?;
            }
            "layer" => {
                if let Some(data) = layer.take_child("data").filter(|_| sound) {
                    notes.chunks = self.chunks(layer, data, context)?;
                }
                fill(layer, &["width", "height"], "0");
            }
            "imagelayer" if layer.get("offsetx").or(layer.get("offsety")).is_none() => {
                for (old, new) in [("x", "offsetx"), ("y", "offsety")] {
                    layer.take(old).into_iter().for_each(|offset| layer.set(new, offset));
                }
            }
            _ => {}
        }
        context.layer = Some(self.notes.layers.len());
        layer.set("id", self.notes.layers.len().to_string());
        self.notes.layers.push(notes);
        limits::LAYERS.check(self.notes.layers.len())
    }

    fn chunks(
        &mut self,
        layer: &Element<'_>,
        mut data: Element<'_>,
        context: &Context<'_>,
    ) -> Result<Vec<Chunk>, Refusal> {
        let mut parts = mem::take(&mut data.children);
        parts.retain_mut(|part| part.name == "chunk" && self.check_attributes(part, context.site));
        let whole =
            |element: &Element, name| element.get(name).map_or(0, |v| v.parse().unwrap_or(0));
        let origin = ["x", "y"].map(|name| whole(layer, name));
        let mut places: Vec<(&Element, &Element, [i64; 2])> =
            parts.iter().map(|part| (part, part, ["x", "y"].map(|n| whole(part, n)))).collect();
        let is_blank = data.text.is_empty() && data.cells.is_empty();
        if parts.is_empty() && !(is_blank && (context.infinite || data.get("encoding").is_none())) {
            places.push((&data, layer, [0, 0]));
        }

        let mut chunks = Vec::new();
        for (part, sized, [x, y]) in places {
            let site = || context.site.clone().line(part.line);
            let here = |refusal: Refusal| Box::new(refusal.on(&site()));
            let [width, height] = ["width", "height"].map(|name| whole(sized, name) as usize);
            self.cells.spend(width.saturating_mul(height)).map_err(here)?;
            let corner = [x + origin[0], y + origin[1]];
            let sides = [corner[0], corner[1], corner[0] + width as i64, corner[1] + height as i64];
            if sides.iter().any(|&side| side.abs() as f64 > limits::REACH) {
                return Err(here(limits::too_far().into()));
            }
            let cells = cells::decode(&data, part, width * height).map_err(here);
            if let Some(cells) = self.tolerate(cells)?.filter(|cells| !cells.is_empty()) {
                let [column, row] = corner.map(|side| side as i32);
                chunks.push(Chunk { column, row, width, cells });
            }
        }
        chunks.sort_by_key(|chunk| (chunk.row, chunk.column));
        Ok(chunks)
    }

    fn mend_object(
        &mut self,
        object: &mut Element<'_>,
        context: &Context<'_>,
    ) -> Result<(), Refusal> {
        if let Some(layer) = context.layer {
            self.notes.layers[layer].object_lines.push(object.line);
        }
        let gid = object.take("gid").and_then(|gid| gid.parse().ok()).map(Cell);
        if let Some(gid) = gid.filter(|gid| gid.number() > 0 && !context.in_tile) {
            match context.lowest_gid.filter(|&lowest| lowest <= gid.number()) {
                Some(lowest) => {
                    let skipped = if context.in_template { lowest.saturating_sub(1) } else { 0 };
                    object.set("gid", gid.renumbered(gid.number() - skipped).0.to_string());
                }
                None => self.report.add(no_tileset(gid.number()).on(context.site)),
            }
        }
        if let Some(template) = object.take("template").filter(|template| !template.is_empty())
            && let Some(document) = self.include(&template, "template", context.site)?
        {
            // The crate copies a template into each object.
            self.template_bytes.spend(self.documents[document].expanded_bytes)?;
            object.set("template", document.to_string());
        }
        Ok(())
    }

    fn mend_image(
        &mut self,
        image: &mut Element<'_>,
        context: &Context<'_>,
    ) -> Result<bool, Refusal> {
        let site = context.site.clone().line(image.line);
        let source = image.take("source").filter(|source| !source.is_empty());
        let embedded = match (image.child("data"), &source) {
            (Some(data), None) => Some(cells::base64(&data.text).unwrap_or_default()),
            (None, None) => return Ok(false),
            (_, Some(_)) => None,
        };
        let path = self.resolve(source.as_deref().unwrap_or("(embedded)"));
        fill(image, &["width", "height"], "0");
        for side in ["width", "height"] {
            if image.get(side).is_some_and(|side| side.parse::<i32>().is_err()) {
                image.set(side, "0");
            }
        }
        image.set("source", self.notes.images.len().to_string());
        self.notes.images.push(ImageNotes { site, path, embedded });
        Ok(true)
    }
}

pub(in crate::map) fn no_tileset(gid: u32) -> Diagnostic {
    Diagnostic::error("no-tileset", format!("tile {gid} is used, but no tileset holds it"))
        .fix("add its tileset with Map > Add External Tileset")
}

fn objects_within(element: &Element<'_>) -> usize {
    let within = |child: &Element| match &*child.name {
        "object" => 1,
        "objectgroup" | "group" => objects_within(child),
        _ => 0,
    };
    element.children.iter().map(within).sum()
}

/// The name that messages give an element, if it has one of its own.
fn site_of(element: &Element<'_>, outer: Context<'_>) -> Option<Site> {
    let name = || quoted(element.get("name").unwrap_or_default());
    let id = || element.get("id").filter(|id| id.parse::<u32>().is_ok()).unwrap_or("with no id");
    let alone = |label| Site { label, ..outer.site.clone() };
    let site = match &*element.name {
        "objectgroup" if outer.in_tile => return None,
        "layer" | "objectgroup" | "imagelayer" | "group" => alone(format!("layer {}", name())),
        "tileset" if element.get("source").is_some() => outer.site.clone(),
        "tileset" => alone(format!("tileset {}", name())),
        "object" if outer.in_template => outer.site.clone(),
        "object" | "tile" => outer.site.part(format_args!("{} {:.12}", element.name, id())),
        _ => return None,
    };
    Some(site.line(element.line))
}

fn mend_map(map: &mut Element<'_>) -> Result<(), Refusal> {
    let orientation = map.take("orientation").unwrap_or("orthogonal".into());
    if !orientation.trim().eq_ignore_ascii_case("orthogonal") {
        let message = format!("the map is {}: only orthogonal maps play", quoted(&orientation));
        let fix = "set Orientation to Orthogonal in Map > Map Properties";
        return Err(Diagnostic::error("unsupported-orientation", message).fix(fix).into());
    }
    map.set("orientation", "orthogonal");
    // A level's size comes from its content.
    fill(map, &["version", "width", "height"], "0");
    fill(map, &["tilewidth", "tileheight"], "16");
    Ok(())
}
