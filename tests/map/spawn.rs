//! Where the runner starts.

use crate::support::*;

fn start(inside: &str) -> ([f64; 2], Vec<&'static str>) {
    let loaded = load(inside);
    let codes =
        loaded.diagnostics.iter().map(|d| d.code).filter(|code| code.contains("spawn")).collect();
    (spawn(&plays(loaded).level), codes)
}

fn marker(attributes: &str, x: f64, y: f64) -> String {
    format!(r#"<object {attributes} x="{}" y="{}"><point/></object>"#, x * 16.0, y * 16.0)
}

fn over_floor(markers: &[&str]) -> ([f64; 2], Vec<&'static str>) {
    start(&(ground(&["##########"]) + &objects("o", &markers.concat())))
}

#[test]
fn our_type_comes_first_then_other_games_names_in_order() {
    let enemy = marker(r#"type="spawn""#, 1.0, 0.0);
    let begin = marker(r#"name="Start""#, 2.0, 0.0);
    let player = marker(r#"name="x" type="PlayerSpawn""#, 3.0, 0.0);
    let ours = marker(r#"type="Spawn""#, 4.0, 0.0);
    assert_eq!(over_floor(&[&enemy, &begin, &player, &ours]), ([4.0, 0.0], vec![]));
    assert_eq!(over_floor(&[&enemy, &begin, &player]), ([3.0, 0.0], vec!["spawn-guessed"]));
    assert_eq!(over_floor(&[&enemy, &begin]).0, [2.0, 0.0]);
    assert_eq!(over_floor(&[&enemy]).0, [1.0, 0.0]);
}

#[test]
fn the_first_of_a_tie_is_used_with_a_warning() {
    let [a, b] = [5.0, 2.0].map(|x| marker(r#"type="Spawn""#, x, 0.0));
    assert_eq!(over_floor(&[&a, &b]), ([5.0, 0.0], vec!["spawn-tie"]));
    let hidden = marker(r#"type="Spawn" visible="0""#, 7.0, 0.0);
    assert_eq!(over_floor(&[&hidden, &b]), ([2.0, 0.0], vec![]));
}

#[test]
fn a_shape_or_a_tile_gives_its_bottom_centre() {
    assert_eq!(over_floor(&[&object(1, "Spawn", [16.0, -48.0, 32.0, 32.0], "")]).0, [2.0, -1.0]);
    assert_eq!(start(&ground(&["..@.", "####"])), ([2.5, 1.0], vec![]));
}

#[test]
fn a_buried_spawn_moves_to_the_nearest_free_place() {
    let room = ground(&[
        "########", "#......#", "#......#", "#......#", "########", "########", "########",
        "########",
    ]);
    let from = |x, y| start(&format!("{room}{}", objects("o", &marker(r#"type="Spawn""#, x, y))));
    assert_eq!(from(3.0, 4.25), ([3.0, 4.0], vec![]));
    assert_eq!(from(3.0, 5.5), ([3.0, 4.0], vec!["spawn-buried"]));
    assert_eq!(from(1.125, 4.125), ([1.38, 4.0], vec![]));
    assert_eq!(from(3.0, 2.25), ([3.0, 2.5], vec![]));
}

#[test]
fn a_spawn_on_a_slope_is_lifted_clear_of_it_without_a_warning() {
    let hill = ground(&["../#", "./##", "/###"]);
    let ([x, y], codes) = start(&(hill + &objects("o", &marker(r#"type="Spawn""#, 1.5, 1.5))));
    assert!(codes.is_empty() && (x - 1.5).abs() < 0.1 && (x + y - 2.845).abs() < 0.02, "{x},{y}");
}

#[test]
fn with_no_spawn_the_runner_stands_leftmost_inside_the_level() {
    let cases: [(&str, &[&str], [f64; 2]); 8] = [
        ("a floor", &["######"], [0.5, 0.0]),
        ("a floor with a pit", &["###..###", "########"], [0.5, 0.0]),
        ("stairs down", &["###......", "######...", "#########"], [0.5, 0.0]),
        ("a closed room", &["######", "#....#", "#....#", "######"], [1.5, 3.0]),
        ("a room with a door", &["######", "#.....", "#.....", "######"], [1.5, 3.0]),
        ("an uneven roof", &["...###", "####.#", "#....#", "#....#", "######"], [1.5, 4.0]),
        ("a wall on the left", &["....#.", "#...#.", "#.....", "#.....", "######"], [1.5, 4.0]),
        ("a gap too low", &["#######", "####..#", "#.....#", "#######"], [4.5, 3.0]),
    ];
    for (name, rows, [x, y]) in cases {
        let (feet, codes) = start(&tiles("ground", r#"offsety="160""#, "", rows));
        assert_eq!((feet, codes), ([x, y + 10.0], vec!["no-spawn"]), "{name}");
    }
}

#[test]
fn a_tile_with_another_games_type_for_the_player_is_the_spawn_and_is_not_ground() {
    let with_type = |name: &str| {
        let tileset = format!(r#"<tileset firstgid="99"><tile id="0" type="{name}"/></tileset>"#);
        tileset + &tiles("ground", r#"offsety="64""#, "", &["..i.", "####"]).replace(",9,", ",99,")
    };
    assert_eq!(start(&with_type("Player")), ([2.5, 5.0], vec!["spawn-guessed"]));
    assert_eq!(area(&level(&with_type("spawn")).terrain), 4.0);
    assert_eq!(area(&level(&with_type("start")).terrain), 5.0);
}

#[test]
fn a_guessed_spawn_keeps_out_of_what_would_hurt_push_or_finish() {
    let cases =
        [("^^^...", 3.5), ("^.^...", 1.5), ("b.....", 1.5), ("oo~...", 0.5), ("^^^^^^", 0.5)];
    for (row, x) in cases {
        assert_eq!(start(&ground(&["......", row, "######"])).0, [x, 2.0], "{row}");
    }
    let arch = ["^^^^^^..", ".....^..", ".....^..", "########"];
    assert_eq!(start(&ground(&arch)).0, [0.5, 3.0]);
    assert_eq!(over_floor(&[&object(1, "Goal", [0.0, -32.0, 16.0, 32.0], "")]).0, [1.5, 0.0]);
}

#[test]
fn a_guessed_spawn_is_on_a_block_traced_with_a_line_and_in_a_room_traced_with_one() {
    for ring in ["0,64 160,64 160,128 0,128 0,64", "0,64 0,128 160,128 160,64 0,64"] {
        let with_gem_at = |y| {
            let gem = object(2, "Gem", [100.0, y, 8.0, 8.0], "");
            start(&objects("collision", &(drawn(1, "", "polyline", ring) + &gem))).0
        };
        assert_eq!([with_gem_at(40.0), with_gem_at(100.0)], [[0.5, 4.0], [0.5, 8.0]], "{ring}");
    }
}

#[test]
fn a_map_with_nothing_to_stand_on_is_told_only_that() {
    let loaded = load(&objects("o", GOAL));
    assert_eq!(loaded.diagnostics.iter().map(|d| d.code).collect::<Vec<_>>(), ["no-solid"]);
}
