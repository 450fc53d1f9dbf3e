//! Each limit is refused by name, and what lies just within it plays.

use std::fs::{self, File};
use std::io::Write;

use base64::Engine;
use careen::map::{self, Loaded, Options};

use crate::support::*;

#[track_caller]
fn refuses(loaded: Loaded, words: &str) {
    assert!(loaded.map.is_none());
    let first = &loaded.diagnostics[0];
    assert!(first.is_error() && first.message.contains(words), "{first}");
}

fn packed_layer(side: usize, bytes: &[u8]) -> String {
    let mut zlib = flate2::write::ZlibEncoder::new(vec![], flate2::Compression::fast());
    zlib.write_all(bytes).unwrap();
    let text = base64::engine::general_purpose::STANDARD.encode(zlib.finish().unwrap());
    format!(
        r#"<layer name="ground" width="{side}" height="{side}"><data encoding="base64" compression="zlib">{text}</data></layer>"#
    )
}

#[test]
fn a_file_over_64_mb() {
    let folder = folder();
    let path = folder.path().join("big.tmx");
    File::create(&path).unwrap().set_len((64 << 20) + 1).unwrap();
    refuses(map::load(&path, &Options::default()), "64 MB");
}

#[test]
fn a_path_that_is_not_a_regular_file() {
    refuses(map::load(&fixture(""), &Options::default()), "not a regular file");
    refuses(load(r#"<tileset firstgid="99" source="."/>"#), "not a regular file");
}

#[test]
fn cells_counted_over_all_layers() {
    let layer = r#"<layer width="4000" height="4000"><data encoding="csv">1</data></layer>"#;
    let over = |count| {
        load(&layer.repeat(count))
            .diagnostics
            .iter()
            .any(|d| d.message.contains("32,000,000 cells"))
    };
    assert_eq!([over(2), over(3)], [false, true]);
}

#[test]
fn objects() {
    refuses(load(&crate::support::objects("o", &"<object/>".repeat(200_001))), "200,000 objects");
    refuses(load(&packed_layer(500, &[4, 0, 0, 0].repeat(250_000))), "200,000 objects");
}

#[test]
fn tilesets() {
    refuses(load(&r#"<tileset firstgid="99" source="set.tsx"/>"#.repeat(2000)), "2,000 tilesets");
}

#[test]
fn groups() {
    let nested = |depth| {
        load(&format!("{}{}{}", "<group>".repeat(depth), ground(&["#"]), "</group>".repeat(depth)))
    };
    plays(nested(64));
    refuses(nested(65), "64 groups");
    let json = |depth| {
        let map = r#"{"orientation":"orthogonal","width":1,"height":1,"tilewidth":16,"tileheight":16,"layers":["#;
        let layer = r#"{"type":"objectgroup","name":"ground","objects":[{"id":1,"x":0,"y":0,
            "polygon":[{"x":0,"y":0},{"x":64,"y":0},{"x":0,"y":64}]}]}"#;
        let (open, close) = (r#"{"type":"group","layers":["#.repeat(depth), "]}".repeat(depth + 1));
        load_file(format!("{map}{open}{layer}{close}"), &Options::default())
    };
    plays(json(60));
    refuses(json(61), "60 groups");
    refuses(json(5000), "60 groups");
}

#[test]
fn data_that_inflates_past_its_layer() {
    refuses(load(&packed_layer(2, &[0; 1 << 20])), "inflates past");
}

#[test]
fn templates_that_include_each_other() {
    let folder = folder();
    for (name, other) in [("a.tx", "b.tx"), ("b.tx", "./x/../a.tx")] {
        fs::write(
            folder.path().join(name),
            format!(r#"<template><object template="{other}"/></template>"#),
        )
        .unwrap();
    }
    let path = folder.path().join("a.tmx");
    fs::write(&path, tmx(&crate::support::objects("o", r#"<object template="a.tx"/>"#))).unwrap();
    refuses(map::load(&path, &Options::default()), "includes itself");
}

#[test]
fn a_large_template_used_many_times() {
    let folder = folder();
    let template =
        format!("<template>{}</template>", drawn(1, "", "polygon", &"1,1 ".repeat(100_000)));
    fs::write(folder.path().join("a.tx"), template).unwrap();
    let path = folder.path().join("a.tmx");
    fs::write(
        &path,
        tmx(&crate::support::objects("o", &r#"<object template="a.tx"/>"#.repeat(9000))),
    )
    .unwrap();
    refuses(map::load(&path, &Options::default()), "bytes of templates");
}

#[test]
fn geometry_wider_than_the_physics_holds() {
    let floor = |tiles: f64| {
        load(&crate::support::objects("o", &object(1, "Solid", [0.0, 0.0, tiles * 16.0, 16.0], "")))
    };
    assert_eq!(all_corners(&plays(floor(16_000.0)).level), [box_corners(0.0, 0.0, 16_000.0, 1.0)]);
    refuses(floor(16_001.0), "16,000 tiles");
    let stray = crate::support::objects("o", &object(1, "Gem", [300_000.0, 0.0, 8.0, 8.0], ""));
    refuses(load(&(ground(&["#"]) + &stray)), "16,000 tiles");
    refuses(
        load_file(tmx(&ground(&["#"])), &Options { unit: Some(1e-300), solid: vec![] }),
        "too far",
    );
}

#[test]
fn shapes_that_cross_millions_of_times() {
    let bars = (0..800).flat_map(|n| [[n, 0, 1, 1600], [0, n, 1600, 1]]);
    let bars = bars.map(|[x, y, w, h]| object(1, "Solid", [x * 2, y * 2, w, h].map(f64::from), ""));
    refuses(load(&crate::support::objects("o", &bars.collect::<String>())), "edges cross");
}

#[test]
fn bodies_pasted_over_one_another_but_not_bodies_in_a_stack() {
    let bodies = |kind: &str, count: u32, pitch: f64| {
        let place = |n: u32| [f64::from(n % 200) * pitch, f64::from(n / 200) * pitch, 16.0, 16.0];
        let all: String = (0..count).map(|n| object(1, kind, place(n), "spin=1")).collect();
        load(&(ground(&["#"]) + &crate::support::objects("o", &(all + SPAWN))))
    };
    plays(bodies("Crate", 30_000, 16.0));
    plays(bodies("Mover", 1000, 0.0));
    refuses(bodies("Crate", 500, 0.0), "100,000 overlaps");
    refuses(bodies("Mover", 6000, 0.0), "15,000,000 overlaps");
}
