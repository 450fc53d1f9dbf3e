//! A Tiled project: the files that teach Tiled our object types, a first level, and the page that
//! describes the types.

mod blank_level;
mod examples;
mod kit;
mod reference;

use std::borrow::Cow;
use std::path::PathBuf;

use serde_json::{Value as Json, json};

pub use blank_level::blank_level;
pub use examples::{example_names, example_objects};
pub use kit::ICONS_FILE;
pub use reference::reference_page;

use super::source;
use super::types::{self, Property, TYPES, Value};
use crate::level::Material;

/// The file that Tiled opens as the project.
pub const PROJECT_FILE: &str = "careen.tiled-project";
/// The object types and their defaults, in the file that the project names.
pub const OBJECT_TYPES_FILE: &str = "objecttypes.xml";
const SESSION_FILE: &str = "careen.tiled-session";
const LEVEL_FILE: &str = "level.tmx";

/// The files of a new project, by their paths in its folder. `program` is what F5 runs, and `icon`
/// draws a type's icon as a PNG, from its name, its colour and a size in pixels.
pub fn starter_files(
    program: &str,
    icon: impl Fn(&str, [u8; 3], [u32; 2]) -> Vec<u8>,
) -> Vec<(PathBuf, Cow<'static, [u8]>)> {
    let own: [(&str, Cow<[u8]>); 5] = [
        (PROJECT_FILE, project(program).into_bytes().into()),
        (SESSION_FILE, editor_state().into_bytes().into()),
        (OBJECT_TYPES_FILE, object_types().into_bytes().into()),
        (LEVEL_FILE, include_bytes!("level.tmx").into()),
        ("pack.toml", include_bytes!("pack.toml").into()),
    ];
    let tilesets = source::shipped_folder("tilesets").into_iter();
    let own = own.into_iter().map(|(name, bytes)| (name.into(), bytes));
    let kit = kit::files(icon).into_iter().map(|(path, bytes)| (path, bytes.into()));
    own.chain(tilesets.map(|(path, bytes)| (path.into(), bytes.into()))).chain(kit).collect()
}

/// Has Tiled open the level, with its ground layer selected. Without this file, Tiled 1.8 does not
/// open a project that is named on its command line.
fn editor_state() -> String {
    let view = json!({"scale": 0.25, "selectedLayer": 12, "viewCenter": {"x": 1000, "y": 1400}});
    let state = json!({
        "project": PROJECT_FILE,
        "openFiles": [LEVEL_FILE],
        "activeFile": LEVEL_FILE,
        "expandedProjectPaths": [".", kit::FOLDER],
        "fileStates": {LEVEL_FILE: view, ICONS_FILE: {"scaleInDock": 0.125, "dynamicWrapping": true}},
    });
    format!("{state:#}\n")
}

/// The name of the list of materials among the project's own types.
const MATERIAL_TYPE: &str = "Material";

/// Tiled's name for a property's type, and the value that it shows until one is set.
fn tiled_type(property: &Property) -> (&'static str, Json) {
    match property.value {
        Value::Number { default: Some(default), .. } => ("float", json!(default)),
        // A number in Tiled cannot be blank, and a number typed as a string counts.
        Value::Number { default: None, .. } | Value::Text => ("string", json!("")),
        Value::Whole => ("int", json!(0)),
        Value::Flag => ("bool", json!(false)),
        Value::On => ("bool", json!(true)),
        Value::Object => ("object", json!(0)),
        Value::Chapter => ("string", json!("")),
        Value::File => ("file", json!("")),
        Value::Material => ("string", json!(Material::default().name())),
    }
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("{red:02x}{green:02x}{blue:02x}")
}

/// The object types as Tiled 1.8 reads them.
pub fn object_types() -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<objecttypes>\n");
    for declared in TYPES {
        let (name, colour) = (declared.name, hex(declared.colour));
        xml += &format!(" <objecttype name=\"{name}\" color=\"#{colour}\">\n");
        for property in declared.properties {
            let (kind, default) = tiled_type(property);
            let default = default.as_str().map_or_else(|| default.to_string(), str::to_owned);
            xml += &format!("  <property name=\"{}\" type=\"{kind}\"", property.name);
            if property.value == Value::Material {
                xml += &format!(" propertytype=\"{MATERIAL_TYPE}\"");
            }
            xml += &format!(" default=\"{default}\"/>\n");
        }
        xml += " </objecttype>\n";
    }
    xml + "</objecttypes>\n"
}

/// A Tiled project, with the object types as 1.9 and later read them. F5 saves the open map and
/// has `program` play it.
pub fn project(program: &str) -> String {
    let member = |property: &Property| {
        let (kind, default) = tiled_type(property);
        let mut member = json!({"name": property.name, "type": kind, "value": default});
        if property.value == Value::Material {
            member["propertyType"] = json!(MATERIAL_TYPE);
        }
        member
    };
    let class = |name: &str, colour: [u8; 3], properties: &[Property], uses: &[&str]| {
        json!({
            "name": name,
            "type": "class",
            "color": format!("#ff{}", hex(colour)),
            "drawFill": true,
            "members": properties.iter().map(member).collect::<Json>(),
            "useAs": uses,
        })
    };
    let materials = json!({
        "name": MATERIAL_TYPE,
        "type": "enum",
        "storageType": "string",
        "values": Material::ALL.map(Material::name),
        "valuesAsFlags": false,
    });
    let mut property_types = vec![materials];
    property_types
        .extend(TYPES.iter().map(|d| class(d.name, d.colour, d.properties, &["object", "tile"])));
    property_types.push(class("Level", [160; 3], types::OF_MAP, &["map"]));
    for (id, property_type) in (1..).zip(&mut property_types) {
        property_type["id"] = json!(id);
    }

    let command = |name: &str, arguments: &str, shortcut: &str| {
        json!({
            "name": name,
            "command": program,
            "arguments": arguments,
            "workingDirectory": "%mappath",
            "shortcut": shortcut,
            "enabled": true,
            "saveBeforeExecute": true,
            "showOutput": true,
        })
    };
    let project = json!({
        "commands": [
            command("Play in Careen", "play --reuse %mapfile", "F5"),
            command("Check in Careen", "check %mapfile", "F6"),
            command("Solve in Careen", "solve %mapfile", "F7"),
            command("Set the medals", "solve --par %mapfile", "Shift+F7"),
            command("Add a level", "new %mappath --level --like %mapfile", "F8"),
        ],
        // Newer versions then save files that 1.8 reads without loss.
        "compatibilityVersion": 1080,
        "folders": ["."],
        "objectTypesFile": OBJECT_TYPES_FILE,
        "propertyTypes": property_types,
    });
    format!("{project:#}\n")
}
