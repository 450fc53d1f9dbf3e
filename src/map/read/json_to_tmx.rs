//! Gives a JSON file's tree the shape of its XML twin, in today's format or that of Tiled 1.0.

use std::mem;

use super::tree::Element;

pub fn convert(mut root: Element<'_>) -> Element<'_> {
    let declared = root.take("type").unwrap_or_default();
    if declared == "world" || root.child("maps").or(root.child("patterns")).is_some() {
        return Element { name: "world".into(), ..root };
    }
    let name = if declared == "map" || root.child("layers").is_some() {
        "map"
    } else if declared == "template" || root.child("object").is_some() {
        "template"
    } else if declared == "tileset" || root.get("tilewidth").is_some() {
        "tileset"
    } else {
        "json"
    };
    element(name, root)
}

fn element<'a>(name: &'static str, mut json: Element<'a>) -> Element<'a> {
    let mut children = Vec::new();
    let mut data = None;
    for mut child in mem::take(&mut json.children) {
        let items = child.children.drain(..);
        match &*child.name {
            "layers" => children.extend(items.filter_map(layer)),
            "tilesets" => children.extend(items.map(|item| element("tileset", item))),
            "objects" => children.extend(items.map(|item| element("object", item))),
            "tiles" => children.extend(items.map(|item| element("tile", keyed_by_id(item)))),
            "tileproperties" => {
                children.extend(items.map(|item| {
                    let mut tile = Element::new("tile", item.line).with("id", item.name.clone());
                    tile.children.push(properties(item));
                    tile
                }));
            }
            "animation" | "chunks" => {
                let item_name = if child.name == "chunks" { "chunk" } else { "frame" };
                child.children = items.map(|item| element(item_name, item)).collect();
                if item_name == "chunk" { data = Some(child) } else { children.push(child) }
            }
            "polygon" | "polyline" => {
                let points: Vec<String> = items.map(|point| pair(&point)).collect();
                children.push(child.with("points", points.join(" ")));
            }
            _ => {
                child.children = items.collect();
                match &*child.name {
                    "data" => data = Some(child),
                    _ => children.extend(single(child)),
                }
            }
        }
    }
    for shape in ["ellipse", "capsule", "point"] {
        if json.take(shape).is_some_and(|value| value == "true") {
            children.push(Element::new(shape, json.line));
        }
    }
    children.extend(image(&mut json));
    match name {
        "layer" => children.push(layer_data(&mut json, data.unwrap_or_default())),
        "chunk" => {
            json.cells = data.unwrap_or_default().cells;
            json.text = json.take("data").unwrap_or_default();
        }
        "tileset" => {
            json.take("type");
            children = join_tiles(children);
        }
        _ => {}
    }
    Element { name: name.into(), children, ..json }
}

/// A member that is one object, and not a list of them.
fn single(mut json: Element<'_>) -> Option<Element<'_>> {
    Some(match &*json.name {
        "properties" => properties(json),
        "tileset" => element("tileset", json),
        "object" => element("object", json),
        "objectgroup" => element("objectgroup", json),
        "tileoffset" => json,
        "text" => Element { text: json.take("text").unwrap_or_default(), ..json },
        _ => return None,
    })
}

fn layer(mut json: Element<'_>) -> Option<Element<'_>> {
    let name = match &*json.take("type").unwrap_or_default() {
        "tilelayer" => "layer",
        "objectgroup" => "objectgroup",
        "imagelayer" => "imagelayer",
        "group" => "group",
        _ if json.child("objects").is_some() => "objectgroup",
        _ if json.child("data").is_some() || json.get("data").is_some() => "layer",
        _ => return None,
    };
    Some(element(name, json))
}

fn layer_data<'a>(layer: &mut Element<'a>, data: Element<'a>) -> Element<'a> {
    let text = layer.take("data").unwrap_or_default();
    let mut data = Element { name: "data".into(), line: layer.line, text, ..data };
    let is_text = |part: &Element| !part.text.is_empty();
    if is_text(&data) || data.children.iter().any(is_text) {
        data.set("encoding", layer.take("encoding").unwrap_or("base64".into()));
        data.set("compression", layer.take("compression").unwrap_or_default());
    }
    data
}

fn image<'a>(json: &mut Element<'a>) -> Option<Element<'a>> {
    let source = json.take("image").filter(|source| !source.is_empty())?;
    let mut image = Element::new("image", json.line).with("source", source);
    for (from, to) in
        [("imagewidth", "width"), ("imageheight", "height"), ("transparentcolor", "trans")]
    {
        json.take(from).into_iter().for_each(|value| image.set(to, value));
    }
    Some(image)
}

fn pair(point: &Element<'_>) -> String {
    format!("{},{}", point.get("x").unwrap_or("?"), point.get("y").unwrap_or("?"))
}

/// Now a list of name, type and value; once an object from names to values.
fn properties(json: Element<'_>) -> Element<'_> {
    let property = |item| Element { name: "property".into(), ..item };
    let old = json.attributes.into_iter().map(|(name, value)| {
        Element::new("property", json.line).with("name", name).with("value", value)
    });
    let children = json.children.into_iter().map(property).chain(old).collect();
    Element { children, ..Element::new("properties", json.line) }
}

/// Tiles were once an object from ids to tiles.
fn keyed_by_id(tile: Element<'_>) -> Element<'_> {
    let id = tile.name.clone();
    if id.is_empty() { tile } else { tile.with("id", id) }
}

/// A tile's properties were once listed apart from the rest of it.
fn join_tiles(mut children: Vec<Element<'_>>) -> Vec<Element<'_>> {
    children.sort_by(|a, b| a.get("id").cmp(&b.get("id")));
    children.dedup_by(|later, earlier| {
        let same_tile = later.name == "tile" && later.get("id") == earlier.get("id");
        if same_tile && earlier.name == "tile" {
            earlier.children.append(&mut later.children);
            earlier.attributes.append(&mut later.attributes);
        }
        same_tile && earlier.name == "tile"
    });
    children
}
