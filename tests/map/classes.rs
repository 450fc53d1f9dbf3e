//! What Tiled shows is what is played: the project's classes, and properties of every form.

use std::fs;

use careen::level::{Kind, Material, Vector};
use careen::map::{self, Loaded, Options};
use serde_json::{Value, json};

use crate::support::*;

const BOX: [f64; 4] = [32.0, -64.0, 32.0, 16.0];
const TRACK: &str = r#"<object id="4"><polyline points="0,0 64,0"/></object>"#;

/// Loads `levels/a.tmx`, with these other files.
fn load_among(files: &[(&str, String)], inside: &str) -> Loaded {
    let folder = folder();
    let map = tmx(&(ground(&["####"]) + inside)).replace("set.tsx", "../set.tsx");
    fs::create_dir(folder.path().join("levels")).unwrap();
    fs::write(folder.path().join("levels/a.tmx"), map).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    map::load(&folder.path().join("levels/a.tmx"), &Options::default())
}

fn in_project(types: Value, inside: &str) -> Loaded {
    let project = json!({"folders": ["."], "propertyTypes": types}).to_string();
    load_among(&[("p.tiled-project", project)], &objects("o", &format!("{TRACK}{inside}")))
}

fn class(name: &str, members: Value) -> Value {
    json!({"type": "class", "name": name, "members": members})
}

fn with_speed(name: &str, speed: f64) -> Value {
    class(name, json!([{"name": "speed", "type": "float", "value": speed}]))
}

/// A `Mover` on the track, with these `<property>` elements too.
fn mover(properties: &str) -> String {
    object(5, "Mover", BOX, "path=4")
        .replace("</properties>", &format!("{properties}</properties>"))
}

#[track_caller]
fn speed(loaded: Loaded) -> f32 {
    assert_eq!(codes(&loaded), [""; 0]);
    plays(loaded).level.objects[0].kind.motion().unwrap().speed
}

#[test]
fn a_class_default_counts_until_the_object_sets_its_own() {
    let types = || json!([with_speed("Mover", 9.0)]);
    assert_eq!(speed(in_project(types(), &mover(""))), 9.0);
    assert_eq!(speed(in_project(types(), &object(5, "Mover", BOX, "path=4;Speed=2"))), 2.0);
}

#[test]
fn the_older_file_of_object_types_rules_and_is_watched() {
    let project = json!({"folders": ["levels"], "objectTypesFile": "t.xml", "propertyTypes": [with_speed("Mover", 9.0)]});
    let types = r#"<objecttypes><objecttype name="Mover"><property name="speed" type="float" default="7"/></objecttype></objecttypes>"#;
    let files = [("p.tiled-project", format!("\u{feff}{project}")), ("t.xml", types.into())];
    let loaded = load_among(&files, &objects("o", &(mover("") + TRACK)));
    assert!(loaded.files.iter().any(|file| file.ends_with("t.xml")));
    assert_eq!(speed(loaded), 7.0);
}

#[test]
fn a_project_that_does_not_hold_the_map_has_no_say_and_a_broken_one_is_named() {
    let inside = objects("o", &(mover("") + TRACK));
    let other = json!({"folders": ["other"], "propertyTypes": [with_speed("Mover", 9.0)]});
    assert_eq!(speed(load_among(&[("p.tiled-project", other.to_string())], &inside)), 3.0);
    let loaded = load_among(&[("p.tiled-project", "{\"folders\": [".into())], &inside);
    assert!(
        loaded.map.is_some()
            && diagnostic(&loaded, "bad-project").file.ends_with("p.tiled-project")
    );
}

#[test]
fn a_designers_own_class_gives_its_properties_and_may_give_a_type() {
    let rink = json!([{"name": "solid", "type": "bool", "value": true}, {"name": "material", "value": "ice"}]);
    let loaded = in_project(json!([class("Rink", rink)]), &object(5, "Rink", BOX, ""));
    assert_eq!(codes(&loaded), [""; 0]);
    assert!(plays(loaded).level.terrain.iter().any(|o| o.surfaces[0].material == Material::Ice));

    let by_name = json!([{"name": "type", "value": "Mover"}, {"name": "speed", "value": 12}]);
    let by_member =
        json!([{"name": "m", "type": "class", "propertyType": "Mover", "value": {"speed": 12}}]);
    for members in [by_name, by_member] {
        let express = object(5, "Express", BOX, "path=4");
        assert_eq!(speed(in_project(json!([class("Express", members)]), &express)), 12.0);
    }
}

#[test]
fn the_members_of_a_class_valued_property_count() {
    let motion = |inside: &str| {
        format!(r#"<property name="motion" type="class" propertytype="Motion">{inside}</property>"#)
    };
    let nine = motion(&properties("speed=9"));
    assert_eq!(speed(in_project(json!([]), &mover(&nine))), 9.0);
    assert_eq!(speed(in_project(json!([with_speed("Motion", 6.0)]), &mover(&motion("")))), 6.0);
    let own = nine + r#"<property name="speed" value="2"/>"#;
    assert_eq!(speed(in_project(json!([]), &mover(&own))), 2.0);
}

#[test]
fn classes_that_hold_one_another_end() {
    let holding = |name, other| {
        let member = |n: u8| json!({"name": format!("m{n}"), "type": "class", "propertyType": other, "value": {}});
        class(name, (0..40).map(member).collect())
    };
    let loaded =
        in_project(json!([holding("A", "B"), holding("B", "A")]), &object(5, "A", BOX, ""));
    assert_eq!(codes(&loaded), ["unknown-type"]);
}

#[test]
fn json_gives_classes_lists_and_enums_stored_as_numbers_as_xml_does() {
    let types = json!([
        {"type": "enum", "name": "Stuff", "storageType": "int", "values": ["wood", "ice"]},
        class("Look", json!([{"name": "material", "type": "int", "propertyType": "Stuff", "value": 0}])),
    ]);
    let settings = json!([
        {"name": "look", "type": "class", "propertytype": "Look", "value": {"material": 1, "spin": 90}},
        {"name": "switch", "type": "list", "value": [{"type": "object", "value": 6}]},
    ]);
    let map = json!({"tilewidth": 16, "tileheight": 16, "layers": [{"type": "objectgroup", "objects": [
        {"id": 5, "type": "Mover", "width": 32, "height": 16, "properties": settings},
        {"id": 6, "type": "Switch", "x": 99, "point": true},
    ]}]});
    let xml = r#"<object id="5" type="Mover" width="32" height="16"><properties>
        <property name="material" type="int" propertytype="Stuff" value="1"/><property name="spin" value="90"/>
        <property name="switch" type="list"><item type="object" value="6"/></property></properties></object>
        <object id="6" type="Switch" x="99"><point/></object>"#;
    let folder = folder();
    fs::write(folder.path().join("p.tiled-project"), json!({"propertyTypes": types}).to_string())
        .unwrap();
    for text in [map.to_string(), tmx(&objects("o", xml))] {
        fs::write(folder.path().join("map"), text).unwrap();
        let level = plays(map::load(&folder.path().join("map"), &Options::default())).level;
        let Kind::Mover(motion) = &level.objects[0].kind else { panic!() };
        assert!(motion.spin != 0.0 && level.objects[0].fittings.wire.is_some());
        assert_eq!(level.objects[0].shape.outlines()[0].surfaces[0].material, Material::Ice);
    }
}

#[test]
fn each_item_of_a_list_must_be_an_object_and_a_path_takes_no_list() {
    let list = |name: &str| {
        format!(
            r#"<property name="{name}" type="list"><item value="4"/><item value="77"/></property>"#
        )
    };
    let loaded = in_project(json!([]), &mover(&list("switch")));
    assert!(diagnostic(&loaded, "bad-reference").message.contains("\"77\""));
    let loaded = in_project(
        json!([]),
        &mover(&list("path")).replace(r#"<property name="path" value="4"/>"#, ""),
    );
    assert!(diagnostic(&loaded, "bad-reference").message.contains("is a list"));
}

#[test]
fn a_property_that_does_nothing_is_named_once() {
    let gems: String = (1..=3).map(|id| object(id, "Gem", BOX, "worth=5")).collect();
    let loaded = load(&(properties("gravity=20") + &ground(&["#"]) + &objects("o", &gems)));
    assert_eq!(codes(&loaded), ["unused-property"; 2]);
    let said = |words: &str| loaded.diagnostics.iter().any(|d| d.to_string().contains(words));
    assert!(said("\"worth\" has no effect on a Gem, here or on 2 more") && said("pack.toml"));
}

#[test]
fn music_is_a_chapter_or_a_file_and_anything_else_is_named() {
    let wave = || [("tune.wav", "RIFF....WAVEfmt ".to_owned()), ("tune.mp3", "ID3".into())];
    let with = |settings| load_among(&wave(), &properties(settings));
    let map = plays(with("music=../tune.wav;chapter=Glacier"));
    assert_eq!(map.scenery.music.as_deref(), Some(wave()[0].1.as_bytes()));
    assert_eq!(map.level.info.chapter.as_deref(), Some("glacier"));
    assert_eq!(plays(with("music=foundry")).level.info.chapter.as_deref(), Some("foundry"));
    assert!(
        diagnostic(&with("music=glacer"), "bad-value").fix.as_ref().unwrap().contains("`glacier`")
    );
    assert_eq!(codes(&with("music=gone.ogg")), ["missing-music"]);
    assert_eq!(codes(&with("music=../tune.mp3")), ["bad-music"]);
}

#[test]
fn ldtks_grid_of_values_is_the_ground_and_its_art_is_not() {
    let layers = [("Collisions_values", "##  "), ("Collisions", "####"), ("Collisions_2", "   #")];
    let level = level(&layers.map(|(name, row)| tiles(name, "", "", &[row])).concat());
    assert_eq!(all_corners(&level), [box_corners(0.0, 0.0, 2.0, 1.0)]);
    let loaded = load(&(tiles("Art_1", "", "", &["#"]) + &tiles("Cave_values", "", "", &["#"])));
    assert!(
        diagnostic(&loaded, "no-solid").fix.as_ref().unwrap().ends_with("--solid \"Cave_values\"")
    );
}

#[test]
fn the_parallax_origin_is_added_to_the_views_centre_as_tiled_does() {
    let map = tmx(&ground(&["#"]))
        .replace("<map ", r#"<map parallaxoriginx="160" parallaxoriginy="-32" "#);
    let map = plays(load_file(map, &Options::default()));
    assert_eq!(map.level.frame.point_to_map(map.scenery.parallax_origin), [-10.0, 2.0]);
}

#[test]
fn a_world_is_told_from_a_map_and_its_maps_are_named() {
    let world = json!({"type": "world", "maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmx"}]});
    let text = load_file(world.to_string(), &Options::default()).diagnostics[0].to_string();
    assert!(text.contains("is a world") && text.ends_with(r#""a.tmx", "b.tmx""#), "{text}");
}

#[test]
fn camera_zones_and_secrets_are_art_and_leave_play_as_it_was() {
    let zone = object(1, "Camera", BOX, "zoom=2;offset_y=3;lock=true");
    let with =
        |more: &str| plays(load(&(ground(&["####"]) + &objects("o", &format!("{SPAWN}{more}")))));
    let (plain, map) = (with(""), with(&(zone + &object(2, "Secret", BOX, ""))));
    assert_eq!(map.level, plain.level);
    let zone = map.scenery.camera_zones[0];
    assert_eq!((zone.zoom, zone.offset, zone.lock), (2.0, Vector::new(0.0, -3.0), true));
    assert_eq!(map.level.frame.point_to_map(zone.bounds.min), [2.0, -3.0]);
    assert_eq!(corners(&map.level, &map.scenery.secrets[0][0]), box_corners(2.0, -4.0, 4.0, -3.0));
}
