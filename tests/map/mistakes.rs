//! A message names the file, the place, the cause and the fix.

use careen::map::{self, Options};

use crate::support::*;

const BOX: [f64; 4] = [32.0, -64.0, 32.0, 16.0];

fn with_floor(inside: &str) -> map::Loaded {
    load(&format!("{}\n{}", ground(&["####"]), objects("things", inside)))
}

#[test]
fn a_message_reads_as_a_compilers_does() {
    let loaded = with_floor(&object(7, "Sprnig", BOX, ""));
    let hint = map::Diagnostic { file: "a.tmx".into(), ..diagnostic(&loaded, "near-miss").clone() };
    let expected = "warning[near-miss]: layer \"things\", object 7: the type \"Sprnig\" is not one of ours\n  \
                    --> a.tmx:4, at 2,-4\n  fix: did you mean `Spring`?";
    assert_eq!(hint.to_string(), expected);
}

#[test]
fn all_of_a_maps_problems_come_together_with_errors_first() {
    let mistakes = [
        object(1, "Chekpoint", BOX, ""),
        object(2, "Mover", BOX, "path=77"),
        object(3, "Crate", BOX, "mass=-1"),
        r#"<object id="4" template="gone.tx"/>"#.into(),
        r#"<object id="5" x="NaN"/>"#.into(),
    ];
    let loaded = with_floor(&mistakes.concat());
    assert_eq!(
        codes(&loaded),
        ["missing-template", "bad-attribute", "bad-reference", "bad-value", "near-miss"]
    );
    assert!(
        loaded
            .diagnostics
            .iter()
            .all(|d| d.line == Some(4) && d.fix.is_some() && d.file.ends_with("a.tmx"))
    );
}

#[test]
fn a_wrong_value_or_reference_is_an_error() {
    let wrong = [
        ("Mover", "phase=1.5", "out of range"),
        ("Mover", "speed=fast", "not a number"),
        ("Mover", "speed=-3", "out of range"),
        ("Mover", "spin=inf", "not a finite number"),
        ("Mover", "ease=maybe", "not a boolean"),
        ("Mover", "path=nowhere", "there is none"),
        ("Mover", "path=900", "is a point"),
        ("Mover", "switch=900", "not a Switch"),
        ("Crate", "mass=0", "out of range"),
        ("Crate", "hang=5", "there is none"),
        ("Solid", "conveyor=NaN", "not a finite number"),
        ("Waypoint", "order=1.5", "not a whole number"),
    ];
    for (kind, setting, cause) in wrong {
        let loaded = with_floor(&(object(1, kind, BOX, setting) + SPAWN));
        let first = &loaded.diagnostics[0];
        let names_it = first.message.contains(setting.split('=').next().unwrap());
        assert!(
            loaded.map.is_none() && names_it && first.message.contains(cause),
            "{setting}: {first}"
        );
    }
}

#[test]
fn a_slip_is_a_warning_and_the_map_plays() {
    let slips = [
        (object(1, "Spring", BOX, "pwoer=3"), "near-miss", "`power`"),
        (object(1, "", BOX, "colides=true"), "near-miss", "`collides`"),
        (object(1, "Solid", BOX, "material=icy"), "bad-value", "`ice`"),
        (object(1, "Crate", BOX, "speed=3"), "unused-property", "remove"),
        (object(1, "Mover", BOX, ""), "no-path", "polyline"),
        (object(1, "Solid", [0.0, -32.0, 32.0, 0.0], ""), "degenerate-shape", "size"),
        (drawn(1, "Solid", "polygon", "0,0 16,16 32,32"), "degenerate-shape", "size"),
        (drawn(1, "Solid", "polyline", "5,5"), "degenerate-shape", "size"),
        (object(1, "Water", [0.0; 4], ""), "degenerate-shape", "size"),
        (object(1, "", BOX, "solid=true;conveyor=left"), "bad-value", "number"),
    ];
    for (slip, code, fix) in slips {
        let loaded = with_floor(&slip);
        assert!(
            loaded.map.is_some() && codes(&loaded) == [code],
            "{slip}: {:?}",
            loaded.diagnostics
        );
        assert!(diagnostic(&loaded, code).fix.as_ref().unwrap().contains(fix), "{slip}");
    }
}

#[test]
fn other_games_types_are_listed_once() {
    let foreign =
        (1..60).map(|id| object(id, ["coin", "Enemy"][id as usize % 2], BOX, "hit points=3"));
    let loaded = with_floor(&foreign.collect::<String>());
    assert_eq!(codes(&loaded), ["unknown-type"]);
    assert!(diagnostic(&loaded, "unknown-type").message.ends_with(r#""Enemy", "coin""#));
}

#[test]
fn a_flood_of_one_mistake_is_cut_short() {
    let loaded =
        with_floor(&(1..=300).map(|id| object(id, "Crate", BOX, "mass=-1")).collect::<String>());
    let errors: Vec<_> = loaded.diagnostics.iter().filter(|d| d.is_error()).collect();
    assert_eq!((errors.len(), &*errors[50].message), (51, "and 250 more of this kind"));
}

#[test]
fn the_likely_cause_of_no_ground_or_no_goal_is_named() {
    let fix = |inside: &str, code| diagnostic(&load(inside), code).fix.clone().unwrap();
    assert!(fix(&tiles("Gruond", "", "", &["#"]), "no-solid").contains("`ground`"));
    assert!(fix(&tiles("ground", r#"visible="0""#, "", &["#"]), "no-solid").contains("hidden"));
    assert!(fix(&tiles("Tile Layer 1", "", "", &["#"]), "no-solid").contains("--solid"));
    assert!(fix(&objects("platforms", GOAL), "no-solid").contains("nothing in it is ground"));
    assert!(fix(&objects("o", r#"<object id="3" name="goal"/>"#), "no-goal").contains("object 3"));
    let options = Options { solid: vec!["floor".into()], unit: None };
    assert_eq!(codes(&load_file(tmx(&ground(&["#"])), &options)), ["no-such-layer"]);
}

#[test]
fn a_broken_file_is_named_with_its_line() {
    let json = "{\n\"tilewidth\": 16,\n\"tileheight\": 16,\n\"layers\": [\n";
    let broken = [
        (tmx("<group>\n</layer>"), "syntax", Some(4)),
        (tmx("<layer name=ground/>"), "syntax", Some(3)),
        (tmx("<layer name=\"a & b\"/>"), "syntax", Some(3)),
        ("<map>\n<layer name=\"gro".into(), "truncated", Some(2)),
        (format!("{json}{{\"type\": \"group\""), "truncated", Some(5)),
        (format!("{json}{{}},,\n]}}"), "syntax", Some(5)),
        (format!("{json}<<<<<<< ours\n]}}"), "merge-conflict", Some(5)),
        (format!("{json}{{\"type\": \"group\", \"opacity\": \"x\"}}]}}"), "bad-attribute", Some(5)),
        (tmx(&ground(&["#"]).replace(">1<", ">1x<")), "bad-layer-data", Some(3)),
        (tmx("").replace("orthogonal", "isometric"), "unsupported-orientation", Some(1)),
        (tmx("").replace("orthogonal", "hexagonal"), "unsupported-orientation", Some(1)),
        ("<tileset/>".into(), "wrong-file", None),
        (r#"{"name": "a package"}"#.into(), "wrong-file", None),
        ("PK\u{3}\u{4}".into(), "wrong-file", None),
        (" \n".into(), "empty-file", None),
    ];
    for (text, code, line) in broken {
        let loaded = load_file(&text, &Options::default());
        assert_eq!((codes(&loaded), loaded.diagnostics[0].line), (vec![code], line), "{text}");
    }
}

#[test]
fn a_map_cut_off_anywhere_is_an_error() {
    for name in ["everything.tmx", "everything.tmj"] {
        let (folder, text) = (folder(), std::fs::read(fixture(name)).unwrap());
        let path = folder.path().join("cut");
        for length in (1..text.trim_ascii_end().len()).step_by(7) {
            std::fs::write(&path, &text[..length]).unwrap();
            assert_eq!(
                codes(&map::load(&path, &Options::default())),
                ["truncated"],
                "{name} at {length}"
            );
        }
    }
}

#[test]
fn a_missing_file_is_looked_for_in_another_case_and_beside_the_map() {
    let fix = |path: &str| {
        let loaded = load_file(tmx("").replace("set.tsx", path), &Options::default());
        diagnostic(&loaded, "missing-tileset").fix.clone().unwrap()
    };
    for path in ["Z:/art/set.tsx", r"..\old\Set.TSX"] {
        assert!(fix(path).ends_with("set.tsx? Correct the path"), "{}", fix(path));
    }
    assert!(fix("other.tsx").starts_with("put it at"));
    let loaded = load(r#"<imagelayer><image source="old/set.png"/></imagelayer>"#);
    assert!(diagnostic(&loaded, "missing-image").fix.as_ref().unwrap().starts_with("did you mean"));
}

#[test]
fn a_stray_object_and_a_wrong_map_property_can_be_found_from_their_messages() {
    let stray = with_floor(&object(1, "Gem", [320_000.0, 0.0, 16.0, 16.0], ""));
    assert!(diagnostic(&stray, "limit").message.ends_with("from 0,0 to 20001,1"));
    let loaded = load(&properties("par=0"));
    let wrong = diagnostic(&loaded, "bad-value");
    assert!(wrong.line == Some(3) && wrong.message.starts_with("map properties: `par`"), "{wrong}");
}
