//! The parts of TMX that we use, and the spelling of each that the `tiled` crate accepts.

use std::borrow::Cow;

use crate::map::diagnostic::quoted;

#[derive(Clone, Copy)]
pub enum Form {
    Text,
    /// A whole number from zero.
    Count,
    /// A tile size.
    Positive,
    Whole,
    Number,
    Flag,
    Points,
    /// Like [`Form::Choice`], one that is not understood is dropped: it cannot change play much.
    Colour,
    Choice(&'static [&'static str]),
}

#[derive(Clone, Copy)]
pub struct Schema {
    /// In groups, so that layers can share one.
    pub attributes: &'static [&'static [(&'static str, Form)]],
    pub required: &'static [&'static str],
    pub children: &'static [&'static str],
}

/// In pixels or cells. Nothing that is meant is larger, and products of two stay finite.
const LARGEST: f64 = 1e10;

#[rustfmt::skip]
pub fn of(element: &str) -> Schema {
    use Form::*;
    const LAYER: &[(&str, Form)] = &[
        ("name", Text), ("type", Text), ("visible", Flag), ("opacity", Number), ("tintcolor", Colour),
        ("offsetx", Number), ("offsety", Number), ("parallaxx", Number), ("parallaxy", Number),
    ];
    const TILE_SIZE: &[(&str, Form)] = &[("tilewidth", Positive), ("tileheight", Positive)];
    const CELLS: &[(&str, Form)] = &[("x", Whole), ("y", Whole), ("width", Count), ("height", Count)];
    const MAP: &[(&str, Form)] = &[
        ("orientation", Text), ("type", Text), ("infinite", Flag), ("backgroundcolor", Colour),
        ("renderorder", Choice(&["right-down", "right-up", "left-down", "left-up"])),
        ("parallaxoriginx", Number), ("parallaxoriginy", Number),
    ];
    const TILESET: &[(&str, Form)] = &[
        ("firstgid", Count), ("source", Text), ("name", Text), ("spacing", Count), ("margin", Count),
        ("tilewidth", Count), ("tileheight", Count), ("tilecount", Count),
        ("tilerendersize", Choice(&["tile", "grid"])), ("fillmode", Choice(&["stretch", "preserve-aspect-fit"])),
        ("objectalignment", Choice(&["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"])),
    ];
    const OBJECT: &[(&str, Form)] = &[
        ("id", Count), ("gid", Count), ("name", Text), ("type", Text), ("template", Text), ("visible", Flag),
        ("x", Number), ("y", Number), ("width", Number), ("height", Number), ("rotation", Number),
    ];
    const IN_GROUP: &[&str] = &["properties", "layer", "objectgroup", "imagelayer", "group"];
    const IN_MAP: &[&str] = &["tileset", "properties", "layer", "objectgroup", "imagelayer", "group"];

    let schema = |attributes, required, children| Schema { attributes, required, children };
    match element {
        "map" => schema(&[MAP, TILE_SIZE], &["tilewidth", "tileheight"], IN_MAP),
        "group" => schema(&[LAYER], &[], IN_GROUP),
        "layer" => schema(&[LAYER, CELLS], &[], &["properties"]),
        "chunk" => schema(&[CELLS], &["width", "height"], &[]),
        "objectgroup" => schema(&[LAYER, &[("draworder", Choice(&["topdown", "index"]))]], &[], &["properties", "object"]),
        "imagelayer" => schema(&[LAYER, &[("repeatx", Flag), ("repeaty", Flag), ("x", Number), ("y", Number)]], &[], &["properties", "image"]),
        "object" => schema(&[OBJECT], &[], &["properties", "ellipse", "capsule", "point", "polygon", "polyline", "text"]),
        "polygon" | "polyline" => schema(&[&[("points", Points)]], &["points"], &[]),
        "template" => schema(&[], &[], &["tileset", "object"]),
        "tileset" => schema(&[TILESET], &[], &["image", "tileoffset", "tile"]),
        "tileoffset" => schema(&[&[("x", Whole), ("y", Whole)]], &[], &[]),
        "image" => schema(&[&[("source", Text), ("width", Count), ("height", Count), ("trans", Colour)]], &[], &[]),
        "tile" => schema(&[&[("id", Count), ("type", Text)], CELLS], &["id"], &["properties", "image", "objectgroup", "animation"]),
        "animation" => schema(&[], &[], &["frame"]),
        "frame" => schema(&[&[("tileid", Count), ("duration", Count)]], &["tileid", "duration"], &[]),
        "properties" => schema(&[], &[], &["property"]),
        "property" => schema(&[&[("name", Text), ("value", Text)]], &[], &[]),
        _ => schema(&[], &[], &[]),
    }
}

impl Schema {
    pub fn form(self, attribute: &str) -> Option<Form> {
        let mut known = self.attributes.iter().copied().flatten();
        known.find(|(name, _)| *name == attribute).map(|&(_, form)| form)
    }
}

/// A boolean however it was typed.
pub fn flag(text: &str) -> Option<bool> {
    let is = |words: [&str; 3]| words.iter().any(|word| text.trim().eq_ignore_ascii_case(word));
    let (yes, no) = (is(["1", "true", "yes"]), is(["0", "false", "no"]));
    (yes || no).then_some(yes)
}

impl Form {
    /// The value as the crate wants it, `None` to drop it, or what is wrong with it.
    pub fn respell(self, value: Cow<'_, str>) -> Result<Option<Cow<'_, str>>, String> {
        let wrong = |cause: &str| format!("is {}, {cause}", quoted(&value));
        let whole = |min: f64, max: f64, cause: &str| match number(&value).map(f64::round) {
            Ok(whole) if (min..=max).contains(&whole) => Ok((whole as i64).to_string().into()),
            _ => Err(wrong(cause)),
        };
        Ok(Some(match self {
            Form::Text => value,
            Form::Count if value.parse::<u32>().is_ok() => value,
            Form::Count => whole(0.0, u32::MAX.into(), "not a whole number from 0 to 4294967295")?,
            Form::Positive => whole(1.0, 1e6, "but a tile size is from 1 to 1000000 pixels")?,
            Form::Whole => whole(i32::MIN.into(), i32::MAX.into(), "not a 32-bit whole number")?,
            Form::Number => match number(&value).map_err(wrong)? {
                _ if value.trim().len() == value.len() => value,
                number => number.to_string().into(),
            },
            Form::Flag => match flag(&value).ok_or_else(|| wrong("not 0 or 1"))? {
                true => "1".into(),
                false => "0".into(),
            },
            Form::Points => points(&value)?.into(),
            Form::Colour => return Ok(value.parse::<tiled::Color>().is_ok().then_some(value)),
            Form::Choice(choices) => {
                let choice = choices.iter().find(|c| c.eq_ignore_ascii_case(value.trim()));
                return Ok(choice.map(|&choice| choice.into()));
            }
        }))
    }
}

fn number(text: &str) -> Result<f64, &'static str> {
    match text.trim().parse::<f64>() {
        Ok(number) if number.abs() <= LARGEST => Ok(number),
        Ok(number) if (number as f32).is_finite() => Err("which is too far from the origin"),
        _ => Err("not a finite number"),
    }
}

fn points(text: &str) -> Result<String, String> {
    let mut spelled = String::with_capacity(text.len());
    let words = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|w| !w.is_empty());
    let mut count = 0;
    for word in words {
        number(word).map_err(|cause| format!("has {}, {cause}", quoted(word)))?;
        spelled.extend([word, [",", " "][count % 2]]);
        count += 1;
    }
    spelled.pop();
    match count {
        0 => Ok("0,0".into()),
        _ if count % 2 == 1 => Err("has an x with no y".into()),
        _ => Ok(spelled),
    }
}
