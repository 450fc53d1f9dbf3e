//! Shapes drawn by hand, a pixel out, meet as they were meant to.

use careen::level::{Level, Outline};

use crate::support::*;

fn shortest_edge(level: &Level) -> f32 {
    let edges = level.terrain.iter().flat_map(Outline::edges);
    edges.map(|(a, b, _)| a.distance(b)).fold(f32::MAX, f32::min)
}

#[test]
fn a_slope_a_pixel_off_the_grid_leaves_no_lip_and_no_gap() {
    let step = ground(&["......##", "......##", "########"]);
    for (x, y) in
        (-2..=2).flat_map(|x| (-2..=2).map(move |y| (f64::from(x) / 2.0, f64::from(y) / 2.0)))
    {
        for run in [32, 64] {
            let slope = format!(
                r#"<object type="Solid" x="{}" y="{y}"><polygon points="0,0 0,32 -{run},32"/></object>"#,
                96.0 + x
            );
            let level = level(&format!("{step}{}", objects("o", &slope)));
            let found = all_corners(&level);
            assert!(
                found.len() == 1 && shortest_edge(&level) > 0.5,
                "{x},{y}, run {run}: {found:?}"
            );
            assert!((area(&level.terrain) - 12.0 - f64::from(run) / 16.0).abs() < 0.35);
        }
    }
}

#[test]
fn slope_tiles_drawn_off_their_corners_make_one_straight_slope() {
    let level = level(&ground(&["....%#", "...%##", "..%###", "######"]));
    let corners = [[0., 3.], [0., 4.], [2., 3.], [5., 0.], [6., 0.], [6., 4.]];
    assert_eq!(all_corners(&level), [corners]);
}

#[test]
fn a_row_of_blocks_placed_by_eye_is_one_floor() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..50 {
        let mut slip = || random.f64() - 0.5;
        let block = |n: u32| {
            let (x, y) = (f64::from(n) * 40.0 + 3.3 + slip() / 2.0, 5.3 + slip());
            object(n + 1, "Solid", [x, y, 40.0 + slip() / 2.0, 24.0], "")
        };
        let level = level(&objects("o", &(0..8).map(block).collect::<String>()));
        assert!(
            level.terrain.len() == 1 && shortest_edge(&level) > 1.0,
            "{:?}",
            all_corners(&level)
        );
    }
}

#[test]
fn what_is_further_apart_than_a_sixteenth_stays_apart() {
    let blocks = object(1, "Solid", [0.0, 0.0, 16.0, 16.0], "")
        + &object(2, "Solid", [17.5, 1.5, 16.0, 16.0], "");
    let (left, top) = (17.5 / 16.0, 1.5 / 16.0);
    let expected = [box_corners(0.0, 0.0, 1.0, 1.0), box_corners(left, top, left + 1.0, top + 1.0)];
    assert_eq!(all_corners(&level(&objects("o", &blocks))), expected);
}

#[test]
fn a_plank_one_pixel_thick_keeps_its_corners() {
    let plank = object(1, "Solid", [16.0, 0.0, 64.0, 1.0], "");
    let level = level(&format!("{}{}", ground(&["#"]), objects("o", &plank)));
    assert_eq!(area(&level.terrain), 1.25);
}

#[test]
fn a_curve_that_skims_the_floor_keeps_its_vertices() {
    let curve: Vec<[f64; 2]> = (0..=8).map(f64::from).map(|n| [n / 2.0, -n * n / 64.0]).collect();
    let points: String = curve.iter().map(|[x, y]| format!("{},{} ", x * 16.0, y * 16.0)).collect();
    let ramp = drawn(1, "Solid", "polygon", &format!("{points} 64,0"));
    let level = level(&format!("{}{}", ground(&["#####"]), objects("o", &ramp)));
    let corners = all_corners(&level).concat();
    assert!(curve.iter().all(|point| corners.contains(point)), "{corners:?}");
}

#[test]
fn lines_drawn_end_to_end_become_one() {
    let lines = drawn(1, "Solid", "polyline", "0,0 32,0")
        + &drawn(2, "Solid", "polyline", "64,-16 32.7,0.6");
    assert_eq!(all_corners(&level(&objects("o", &lines))), [[[0.0, 0.0], [2.0, 0.0], [4.0, -1.0]]]);
}
