//! `smooth` turns a few points into a curve that is run without a bump.

use careen::input::{Button, Input};
use careen::level::Level;
use careen::replay::Start;

use crate::support::*;

/// In pixels, on a floor at y = 0.
const HILL: &str = "160,0 300,-50 420,-80 560,-40 720,0";

fn smooth(kind: &str, shape: &str, points: &str) -> String {
    drawn(2, kind, shape, points).replace("</object>", &(properties("smooth=true") + "</object>"))
}

fn on_a_floor(inside: &str) -> Level {
    let floor = object(1, "Solid", [0.0, 0.0, 1200.0, 32.0], "");
    level(&objects("o", &format!("{floor}{SPAWN}{inside}")))
}

/// In degrees, at each point that is not a corner of the floor's box.
fn turns(level: &Level) -> Vec<f32> {
    let points = &level.terrain[0].points;
    let turn = |i: usize| {
        let [a, b, c] = [i, i + 1, i + 2].map(|i| points[i % points.len()]);
        let is_end = [0.0, 75.0].contains(&level.frame.point_to_map(b)[0]);
        (!is_end).then(|| (b - a).angle_to(c - b).abs().to_degrees())
    };
    (0..points.len()).filter_map(turn).collect()
}

#[test]
fn five_points_make_a_hill_that_rises_from_the_floor_with_no_bend_and_no_higher_than_drawn() {
    let backward = HILL.split(' ').rev().collect::<Vec<_>>().join(" ");
    for points in
        [HILL, &backward, "160,0 420,-80 720,0", "160,0.5 300,-50 420,-80 560,-40 720,-0.5"]
    {
        let level = on_a_floor(&smooth("Solid", "polygon", points));
        assert_eq!(level.terrain.len(), 1);
        // A foot that is drawn into the floor comes out of it at an angle.
        let most = if points.contains(".5") { 8.0 } else { 5.0 };
        assert!(turns(&level).iter().all(|&turn| turn < most), "{points}: {:?}", turns(&level));
        let top = corners(&level, &level.terrain[0]).iter().map(|p| p[1]).fold(0.0, f64::min);
        assert!((top + 5.0).abs() < 0.01, "{top}");
    }
}

#[test]
fn a_runner_keeps_to_the_hill_all_the_way_over() {
    let level = on_a_floor(&smooth("Solid", "polygon", HILL));
    let mut world = Start::default().world(level.into(), Default::default());
    (0..30).for_each(|_| world.step(Input::NONE));
    while world.level().frame.point_to_map(world.player().feet)[0] < 50.0 {
        world.step(Input::NONE.with(Button::Right));
        assert!(world.player().floor.is_some() && world.tick() < 900, "at {}", world.tick());
    }
}

#[test]
fn right_angles_and_level_and_upright_edges_stay() {
    let with = |points| all_corners(&level(&objects("o", &smooth("Solid", "polygon", points))));
    assert_eq!(with("0,0 64,0 64,32 0,32"), [box_corners(0.0, 0.0, 4.0, 2.0)]);
    let bank = &with("0,64 0,0 80,-16 160,8 240,0 240,64")[0];
    assert!(bank.len() > 20 && bank.iter().all(|p| (0.0..=15.0).contains(&p[0]) && p[1] <= 4.0));
}

#[test]
fn a_path_is_smoothed_too_and_keeps_its_ends() {
    let mover = object(3, "Mover", [0.0, -64.0, 32.0, 16.0], "path=2");
    let level = on_a_floor(&(smooth("", "polyline", "0,0 80,-40 160,0") + &mover));
    let path = &level.objects[0].kind.motion().unwrap().path;
    assert!(path.len() > 20 && path.last().unwrap().to_array() == [10.0, 0.0]);
}
