//! Joints and wires, from how they are drawn to the level.

use careen::level::{Fittings, Kind, Level, Link, Material, Wire};
use careen::map::Loaded;

use crate::support::*;

const BOX: [f64; 4] = [32.0, -64.0, 32.0, 16.0];

fn loaded(inside: &[String]) -> Loaded {
    load(&(ground(&["####"]) + &objects("o", &inside.concat())))
}

#[track_caller]
fn clean(inside: &[String]) -> Level {
    let loaded = loaded(inside);
    assert_eq!(codes(&loaded), [""; 0]);
    Level::clone(&plays(loaded).level)
}

fn named(id: u32, name: &str, kind: &str, settings: &str) -> String {
    object(id, kind, BOX, settings).replacen("type=", &format!("name=\"{name}\" type="), 1)
}

fn pin(x: f64, settings: &str) -> String {
    object(90, "Pin", [x, -56.0, 0.0, 0.0], settings)
}

/// The objects at the ends of each joint.
fn ends(level: &Level) -> Vec<[Option<usize>; 2]> {
    level.joints().iter().map(|joint| joint.ends.map(|end| Some(end.body?.object))).collect()
}

#[test]
fn a_pin_joins_the_last_two_bodies_under_it_or_one_to_the_world() {
    let bodies = [
        object(1, "Crate", BOX, ""),
        object(2, "Crate", BOX, ""),
        object(3, "Crate", [32.0, -64.0, 64.0, 16.0], ""),
    ];
    let level = clean(&[bodies.concat(), pin(40.0, "motor=180;limit=0;strength=7"), pin(90.0, "")]);
    assert_eq!(ends(&level), [[Some(1), Some(2)], [None, Some(2)]]);
    assert_eq!(
        level.joints()[0].link,
        Link::Hinge { limit: Some(0.0), motor: -std::f32::consts::PI }
    );
    assert_eq!(level.objects[3].fittings.strength, Some(7.0));
}

#[test]
fn a_rope_and_a_bridge_keep_their_order_and_are_tied_to_what_is_under_their_ends() {
    let rope = drawn(2, "Rope", "polyline", "40,-160 88,-160 40,-60");
    let level = clean(&[
        object(1, "Crate", BOX, ""),
        rope,
        drawn(3, "Bridge", "polyline", "96,-64 64,-64"),
    ]);
    assert_eq!(
        ends(&level),
        [[None, Some(0)], [None, Some(2)], [Some(2), Some(2)], [Some(2), Some(0)]]
    );
    assert!(
        matches!(level.joints()[0].link, Link::Tether { length, .. } if (length - 9.93).abs() < 0.01)
    );
    assert_eq!(level.objects[2].shape.outlines()[0].surfaces[0].material, Material::Wood);
}

#[test]
fn a_crate_hangs_from_the_body_that_it_names() {
    for holder in ["Crate", "Mover"] {
        let settings = if holder == "Mover" { "spin=1" } else { "" };
        let level = clean(&[
            object(1, holder, BOX, settings),
            object(2, "Crate", [32.0, -32.0, 16.0, 16.0], "hang=1"),
        ]);
        assert_eq!(ends(&level), [[Some(0), Some(1)]]);
    }
}

#[test]
fn every_switch_of_a_name_is_wired() {
    let door = named(3, "a", "Mover", "spin=9;switch=a;needs=Any;invert=true;rail=false");
    let level = clean(&[named(1, "a", "Switch", ""), named(2, "a", "Trigger", ""), door]);
    let wire = Some(Wire { switches: vec![0, 1], any: true, invert: true });
    assert_eq!(
        level.objects[2].fittings,
        Fittings { wire, hides_rail: true, ..Fittings::default() }
    );
}

#[test]
fn each_fitting_is_read_and_changes_the_fingerprint() {
    let build = |switch: &str, load: &str| {
        clean(&[
            object(1, "Switch", BOX, switch),
            object(2, "Crate", BOX, load),
            object(3, "Gem", BOX, ""),
        ])
    };
    let level = build("hold=2;key=2;gems=1;parent=2", "bounce=0.5;friction=0");
    let expected =
        Fittings { hold: 2.0, key: Some(1), gems: 1, parent: Some(1), ..Fittings::default() };
    assert_eq!(level.objects[0].fittings, expected);
    assert_eq!(
        level.objects[1].fittings,
        Fittings { bounce: 0.5, friction: Some(0.0), ..Fittings::default() }
    );

    let switches =
        ["", "hold=2", "key=2", "gems=1", "parent=2"].map(|settings| build(settings, ""));
    let crates = ["bounce=0.5", "friction=0", "switch=1", "switch=1;invert=true"]
        .map(|settings| build("", settings));
    let prints: std::collections::BTreeSet<u64> =
        switches.iter().chain(&crates).map(Level::fingerprint).collect();
    assert_eq!(prints.len(), 9);
}

#[test]
fn what_can_do_nothing_is_named() {
    let hidden = object(1, "Switch", BOX, "").replacen("type=", "visible=\"0\" type=", 1);
    let cases = [
        (vec![pin(500.0, "")], "nothing-to-join"),
        (vec![object(1, "Crate", BOX, "hang=1")], "nothing-to-join"),
        (vec![object(1, "Trigger", BOX, "")], "loose-wire"),
        (vec![object(1, "Switch", BOX, "gems=1")], "loose-wire"),
        (vec![object(1, "Wind", BOX, "invert=true")], "loose-wire"),
        (vec![hidden, object(2, "Wind", BOX, "switch=1")], "loose-wire"),
        (vec![object(1, "Rope", BOX, "")], "not-a-line"),
        (vec![drawn(1, "Bridge", "polyline", "0,0 0,0")], "degenerate-shape"),
        (vec![object(1, "Gem", BOX, "parent=1")], "bad-reference"),
        (vec![object(1, "Switch", BOX, "key=1")], "bad-reference"),
    ];
    for (inside, code) in cases {
        diagnostic(&loaded(&inside), code);
    }
}

#[test]
fn solid_wins_over_the_name_of_a_machine() {
    for kind in ["Bridge", "Rope", "Pin", "Breakable", "Wind", "Trigger"] {
        for (solid, outlines) in [(true, 2), (false, 1)] {
            let level = clean(&[object(1, kind, BOX, &format!("solid={solid}"))]);
            assert_eq!((level.terrain.len(), level.objects.len()), (outlines, 0));
        }
    }
}

#[test]
fn each_painted_breakable_tile_is_its_own() {
    let tileset = format!(
        r#"<tileset firstgid="5000" name="weak" tilewidth="16" tileheight="16"><tile id="0" type="Breakable">{}</tile></tileset>"#,
        properties("strength=9;crumble=1")
    );
    let layer = r#"<layer name="walls" width="3" height="1"><data encoding="csv">5000,5000,5000</data></layer>"#;
    let kinds: Vec<Kind> =
        level(&(tileset + layer)).objects.into_iter().map(|object| object.kind).collect();
    assert_eq!(kinds, vec![Kind::Breakable { strength: 9.0, crumble: Some(1.0), regrow: None }; 3]);
}

#[test]
fn machines_past_their_limits_are_refused() {
    let bridges = |count| vec![drawn(1, "Bridge", "polyline", "0,-64 496,-64"); count];
    assert!(loaded(&bridges(156)).map.is_some());
    let switches = named(1, "a", "Switch", "").repeat(100);
    let cases = [
        (bridges(157), "5,000 joints"),
        (vec![drawn(1, "Rope", "polyline", "0,-64 0,-32"); 2001], "2,000 ropes"),
        (vec![switches, object(2, "Wind", BOX, "switch=a").repeat(1001)], "100,000 wires"),
        (
            vec![object(1, "Crate", BOX, ""), object(2, "Gem", BOX, "parent=1").repeat(201)],
            "200 objects",
        ),
    ];
    for (inside, words) in cases {
        let loaded = loaded(&inside);
        assert!(loaded.map.is_none() && diagnostic(&loaded, "limit").message.contains(words));
    }
}
