//! A further level for a project: a floor from a spawn to a goal, under its chapter's sky.

use std::path::Path;

use quick_xml::escape::escape;

use super::kit::ICONS_FILE;
use crate::files;
use crate::level::Material;
use crate::map::read::{self, Element};
use crate::map::source;

/// In tiles, of 64 pixels.
const SIZE: [u32; 2] = [120, 48];
const FLOOR: u32 = 30;

/// The map's text, for a project that may be from before it had icons. `None` if there is no such chapter.
/// `objects` take the place of the floor, the spawn and the goal.
pub fn blank_level(
    title: &str,
    chapter: &str,
    has_icons: bool,
    objects: Option<&str>,
) -> Option<String> {
    let tileset = format!("tilesets/{chapter}.tsx");
    // Every chapter's backdrops have the names and sizes of those in the first level.
    let model = include_str!("level.tmx").replace("/valley/", &format!("/{chapter}/"));
    let model = read::parse_alone(&model)?;
    let terrain = files::decode(source::shipped_file(Path::new(&tileset))?);
    let terrain = read::parse_alone(&terrain)?;

    let number = |element: &Element, name| element.get(name).and_then(|n| n.parse::<f64>().ok());
    let [columns, rows] = SIZE;
    // The sky is laid out for a camera at the middle of the map's height.
    let lower = (f64::from(rows) - number(&model, "height")?) * 64.0 / 2.0;
    let mut sky = String::new();
    let backdrops = model.children.iter().find(|layer| layer.get("name") == Some("backdrops"))?;
    for (id, layer) in (10..).zip(&backdrops.children) {
        let drop = (number(layer, "offsety").unwrap_or(0.0)
            + number(layer, "parallaxy").unwrap_or(1.0) * lower)
            .round();
        let (own, image) =
            (attributes(layer, &["id", "offsety"]), attributes(layer.child("image")?, &[]));
        sky += &format!(
            "  <imagelayer id=\"{id}\"{own} offsety=\"{drop}\">\n   <image{image}/>\n  </imagelayer>\n"
        );
    }
    let (next_layer, scenery_gid) =
        (10 + backdrops.children.len(), number(&terrain, "tilecount")? + 1.0);
    let first_terrain =
        terrain.child("wangsets").and_then(|sets| sets.child("wangset")?.get("name"));
    let material =
        Material::ALL.into_iter().find(|material| Some(material.name()) == first_terrain);
    let (material, title) = (material.unwrap_or_default().name(), escape(title));
    // Tiled numbers the tilesets afresh when it saves, so the gap only has to be wide enough.
    let icons =
        format!(" <tileset firstgid=\"{}\" source=\"{ICONS_FILE}\"/>\n", scenery_gid + 1000.0);
    let icons = if has_icons { &icons } else { "" };
    let palettes: toml::Table = include_str!("../../../resources/palettes.toml").parse().ok()?;
    let background = palettes.get(chapter)?.get("sky_top")?.as_str()?;
    let [right, floor, depth] = [columns, FLOOR, rows - FLOOR].map(|tiles| tiles * 64);
    let (goal_x, goal_y) = (right - 512, floor - 256);
    let cells = vec![vec!["0"; columns as usize].join(","); rows as usize].join(",\n");
    let tiles = |id: u32, name: &str| {
        format!(
            "<layer id=\"{id}\" name=\"{name}\" width=\"{columns}\" height=\"{rows}\">\n  <data encoding=\"csv\">\n{cells}\n</data>\n </layer>"
        )
    };
    let (back_walls, ground, foreground) =
        (tiles(2, "background"), tiles(4, "ground"), tiles(6, "foreground"));
    let floor = format!(
        r#"  <object id="1" name="floor" type="Solid" x="0" y="{floor}" width="{right}" height="{depth}">
   <properties>
    <property name="material" value="{material}"/>
   </properties>
  </object>
  <object id="2" type="Spawn" x="384" y="{floor}">
   <point/>
  </object>
  <object id="3" type="Goal" x="{goal_x}" y="{goal_y}" width="128" height="256"/>
"#
    );
    let objects = objects.unwrap_or(&floor);
    let next_object = objects.matches("<object ").count() + 1;
    Some(format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{columns}" height="{rows}" tilewidth="64" tileheight="64" infinite="0" backgroundcolor="{background}" nextlayerid="{next_layer}" nextobjectid="{next_object}">
 <properties>
  <property name="chapter" value="{chapter}"/>
  <property name="music" type="file" value=""/>
  <property name="title" value="{title}"/>
 </properties>
 <tileset firstgid="1" source="{tileset}"/>
 <tileset firstgid="{scenery_gid}" source="tilesets/{chapter}-scenery.tsx"/>
{icons} <group id="1" name="backdrops" locked="1">
{sky} </group>
 {back_walls}
 <objectgroup draworder="index" id="3" name="scenery">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </objectgroup>
 {ground}
 <objectgroup id="7" name="hills">
  <properties>
   <property name="material" value="{material}"/>
   <property name="smooth" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </objectgroup>
 <objectgroup id="5" name="objects">
{objects} </objectgroup>
 {foreground}
</map>
"#
    ))
}

/// As XML, each with a space before it.
fn attributes(element: &Element<'_>, left_out: &[&str]) -> String {
    let kept = element.attributes.iter().filter(|(name, _)| !left_out.contains(&&**name));
    kept.map(|(name, value)| format!(" {name}=\"{}\"", escape(&**value))).collect()
}
