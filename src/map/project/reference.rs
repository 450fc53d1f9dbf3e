//! `docs/objects.md`.

use crate::level::Material;
use crate::map::types::{self, AsPoint, Property, TYPES, Value};

const INTRODUCTION: &str = "\
# Objects

<!-- Made from src/map/types.rs. To update: CAREEN_BLESS=1 cargo test --test map project -->

Give an object or a tile one of these types (Tiled 1.9 calls the field Class). Any shape or tile
object will do. A round ellipse is a ball, and a tile's body is its collision shapes or else its
rectangle. An open polyline of any type but `Solid` or `OneWay` becomes a strip 1/8 tile deep.

Lengths are in tiles, masses in runners and times in seconds. The runner is 0.75 wide and 1.5 tall.
A property of the kind *object* is Tiled's object reference, or a string that holds the object's
name. [Map rules](maps.md) says how properties inherit.
";

/// The object reference, in Markdown.
pub fn reference_page() -> String {
    let mut page = INTRODUCTION.to_owned();
    for declared in TYPES {
        page += &format!("\n## {}\n\n{}", declared.name, declared.about);
        page += &match declared.as_point {
            AsPoint::Point | AsPoint::Nothing => String::new(),
            AsPoint::Standing(x, y) => format!(" A point makes one of {x} by {y}, standing on it."),
            AsPoint::Centred(x, y) => format!(" A point makes one of {x} by {y}, centred on it."),
        };
        page += &format!("\n{}", table(declared.properties));
    }
    page += "\n## Any tile, object, collision shape or layer\n";
    page += &table(types::OF_GROUND);
    page += "\n## Icons\n";
    page += &table(&[types::ICON]);
    page += "\n## The map\n";
    page + &table(types::OF_MAP)
}

fn table(properties: &[Property]) -> String {
    let row = |&Property { name, value, about }: &Property| {
        let (values, default) = match value {
            Value::Number { default, min, max } => {
                (format!("{min} to {max}"), default.map(|d| d.to_string()).unwrap_or_default())
            }
            Value::Whole => ("a whole number".into(), "0".into()),
            Value::Flag if name == types::SOLID.name => ("true or false".into(), String::new()),
            Value::Flag => ("true or false".into(), "false".into()),
            Value::On => ("true or false".into(), "true".into()),
            Value::Text => ("text".into(), String::new()),
            Value::Chapter => (types::CHAPTERS.join(", "), String::new()),
            Value::File => ("a file".into(), String::new()),
            Value::Object => ("*object*".into(), String::new()),
            Value::Material => {
                (Material::ALL.map(Material::name).join(", "), Material::default().name().into())
            }
        };
        format!("| `{name}` | {values} | {default} | {about} |\n")
    };
    match properties.iter().map(row).collect::<String>() {
        rows if rows.is_empty() => rows,
        rows => format!("\n| Property | Values | Default | Meaning |\n|---|---|---|---|\n{rows}"),
    }
}
