//! The same map gives the same level, however it is stored.

use std::fs;
use std::io::Write;

use base64::Engine;
use careen::level::{Kind, Level};
use careen::map::{self, Options};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use serde_json::Value;

use crate::support::*;

fn everything(name: &str) -> Level {
    let loaded = map::load(&fixture(name), &Options::default());
    assert_eq!(loaded.diagnostics, []);
    Level::clone(&plays(loaded).level)
}

#[test]
fn json_exported_by_tiled_is_the_same_level() {
    let level = everything("everything.tmx");
    assert_eq!(level.info.title.as_deref(), Some("Café & <more>"));
    assert_eq!(level.info.par, Some(12.5));
    for twin in ["everything.tmj", "everything-embedded.json"] {
        assert_eq!(everything(twin), level, "{twin}");
    }
}

/// Replays hold fingerprints, so a change here breaks every stored one.
#[test]
fn a_level_is_the_same_in_every_release_and_on_every_platform() {
    assert_eq!(format!("{:016x}", everything("everything.tmx").fingerprint()), "d1be2319c4758b3b");
}

#[test]
fn a_file_as_editors_save_it_is_the_same_level() {
    for name in ["everything.tmx", "everything.tmj"] {
        let text = fs::read_to_string(fixture(name)).unwrap();
        let utf16 = |order: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
        };
        let forms: [Vec<u8>; 6] = [
            format!("\u{feff}{text}").into(),
            text.replace('\n', "\r\n").into(),
            format!("\n\n{text}\n\n").into(),
            text.replace("set.tsx", r".\\sub\\..\\set.tsx")
                .replace(" type=\"", " class=\"")
                .replace("class=\"object", "type=\"object")
                .into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for (index, form) in forms.into_iter().enumerate() {
            let level = plays(load_file(form, &Options::default())).level;
            assert_eq!(*level, everything(name), "{name}, form {index}");
        }
    }
}

#[test]
fn json_with_a_point_in_every_number_is_the_same_level() {
    fn with_points(json: &mut Value) {
        match json {
            Value::Number(number) => *json = number.as_f64().into(),
            Value::Array(items) => items.iter_mut().for_each(with_points),
            Value::Object(members) => members.values_mut().for_each(with_points),
            _ => {}
        }
    }
    let mut json = serde_json::from_slice(&fs::read(fixture("everything.tmj")).unwrap()).unwrap();
    with_points(&mut json);
    let level = plays(load_file(json.to_string(), &Options::default())).level;
    assert_eq!(*level, everything("everything.tmj"));
}

#[test]
fn every_encoding_gives_the_same_cells_in_layers_and_in_chunks() {
    let cells = [0, 0x8000_0002_u32, 1, 1];
    let bytes: Vec<u8> = cells.iter().flat_map(|cell| cell.to_le_bytes()).collect();
    let (mut zlib, mut gzip) = (
        ZlibEncoder::new(vec![], Compression::fast()),
        GzEncoder::new(vec![], Compression::fast()),
    );
    zlib.write_all(&bytes).unwrap();
    gzip.write_all(&bytes).unwrap();
    let expected = level(&ground(&[".\\", "##"])).terrain;
    let packings = [
        ("", bytes.clone()),
        ("zlib", zlib.finish().unwrap()),
        ("gzip", gzip.finish().unwrap()),
        ("zstd", zstd::encode_all(&bytes[..], 0).unwrap()),
    ];
    for (compression, packed) in packings {
        let text = base64::engine::general_purpose::STANDARD.encode(packed);
        let chunk = format!(r#"<chunk x="0" y="0" width="2" height="2">{text}</chunk>"#);
        let xml = [&text, &chunk].map(|data| {
            tmx(&format!(
                r#"<layer name="ground" width="2" height="2"><data encoding="base64" compression="{compression}">{data}</data></layer>"#
            ))
        });
        let chunk = format!(r#""chunks":[{{"x":0,"y":0,"width":2,"height":2,"data":"{text}"}}]"#);
        let json = [format!(r#""data":"{text}""#), chunk].map(|data| {
            format!(
                r#"{{"tilewidth":16,"tileheight":16,"tilesets":[{{"firstgid":1,"source":"set.tsx"}}],"layers":[
                {{"type":"tilelayer","name":"ground","width":2,"height":2,"encoding":"base64","compression":"{compression}",{data}}}]}}"#
            )
        });
        for file in xml.into_iter().chain(json) {
            assert_eq!(
                plays(load_file(&file, &Options::default())).level.terrain,
                expected,
                "{file}"
            );
        }
    }
}

#[test]
fn json_from_tiled_1_0_keeps_its_properties_and_shapes() {
    let old = r#"{"orientation":"orthogonal","tilewidth":16,"tileheight":16,"properties":{"title":"Old"},
      "tilesets":[{"firstgid":1,"image":"set.png","name":"set","tilewidth":16,"tileheight":16,
        "tileproperties":{"1":{"material":"ice"}},
        "tiles":{"1":{"objectgroup":{"objects":[{"x":0,"y":8,"width":16,"height":8}]}}}}],
      "layers":[{"type":"tilelayer","name":"a","width":1,"height":1,"data":[2]},
        {"type":"objectgroup","name":"b","objects":[{"type":"Rival","x":0,"y":0,"properties":{"range":"3"}}]}]}"#;
    let level = plays(load_file(old, &Options::default())).level;
    assert_eq!(level.info.title.as_deref(), Some("Old"));
    assert_eq!(all_corners(&level), [box_corners(0.0, 0.5, 1.0, 1.0)]);
    assert_eq!(level.terrain[0].surfaces[0].material.name(), "ice");
    assert_eq!(level.objects[0].kind, Kind::Rival { range: 3.0, damage: 34.0 });
}

#[test]
fn the_unit_comes_from_the_option_then_the_property_then_the_tile_height() {
    let floor = ground(&["####"]);
    let width = |inside: &str, unit| {
        let loaded = load_file(tmx(inside), &Options { unit, solid: vec![] });
        all_corners(&plays(loaded).level)[0][3][0]
    };
    let with_property = properties("Unit=32") + &floor;
    assert_eq!(
        [width(&floor, None), width(&with_property, None), width(&with_property, Some(8.0))],
        [4.0, 2.0, 8.0]
    );
}

#[test]
fn cells_of_any_size_leave_no_seam() {
    let file = tmx(&ground(&["../##\\..", "########"]));
    for unit in [7.0, 21.0, 48.0] {
        let level = plays(load_file(&file, &Options { unit: Some(unit), solid: vec![] })).level;
        assert_eq!(
            all_corners(&level).iter().map(Vec::len).collect::<Vec<_>>(),
            [8],
            "unit {unit}"
        );
    }
}

#[test]
fn art_has_no_effect_on_the_fingerprint() {
    let plain = ground(&["###"]) + &objects("o", SPAWN);
    let far_art = tiles("trees", r#"offsetx="9000" offsety="-777""#, "", &["#a"]);
    let sign = objects("hints", &object(1, "Sign", [5000.0, 0.0, 8.0, 8.0], "text=Hello"));
    assert_eq!(
        level(&format!("{far_art}{plain}{sign}")).fingerprint(),
        level(&plain).fingerprint()
    );
}

#[test]
fn a_level_is_centred_on_its_content_wherever_that_lies() {
    let level = level(&tiles("ground", r#"offsetx="1600000" offsety="-800000""#, "", &["####"]));
    assert_eq!(level.frame.origin, [100_002.0, -50_000.0]);
    assert_eq!(all_corners(&level), [box_corners(100_000.0, -50_000.0, 100_004.0, -49_999.0)]);
}

#[test]
fn every_file_that_was_read_or_missed_is_listed_for_reloading() {
    let folder = folder();
    let names = |loaded: map::Loaded| -> Vec<String> {
        loaded
            .files
            .iter()
            .map(|path| path.strip_prefix(folder.path()).unwrap().display().to_string())
            .collect()
    };
    let path = folder.path().join("everything.tmx");
    let all = ["everything.tmx", "set.tsx", "crate.tx", "set.png"];
    assert_eq!(names(map::load(&path, &Options::default())), all);
    fs::remove_file(folder.path().join("crate.tx")).unwrap();
    let broken = map::load(&path, &Options::default());
    assert!(broken.map.is_none());
    assert_eq!(names(broken), all);
}

#[test]
fn the_tileset_that_is_built_into_tiled_is_not_missing() {
    for source in [":/automap-tiles.tsx", "qrc:/automap-tiles.tsx"] {
        let tileset = format!(r#"<tileset firstgid="17" source="{source}"/>"#);
        assert_eq!(codes(&load(&(tileset + &ground(&["#"])))), [""; 0]);
    }
}
