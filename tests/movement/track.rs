//! A fast runner stays on walls and ceilings that curve inward, and runs round loops.

use careen::level::{Outline, Shape};

use crate::rig::*;

/// Points on a circle, between two angles in degrees.
pub fn arc([x, y]: [f32; 2], radius: f32, from: f32, to: f32, facets: u32) -> Vec<[f32; 2]> {
    let angle = |facet: u32| (from + (to - from) * facet as f32 / facets as f32).to_radians();
    (0..=facets)
        .map(|facet| [x + radius * angle(facet).cos(), y + radius * angle(facet).sin()])
        .collect()
}

fn looped() -> Sketch {
    flat().ball(Kind::Loop, [12.0, 4.0], 4.0)
}

/// The inside of a C of radius 4 that opens to the left: smooth, in 45° tiles, and in half slopes.
fn curves() -> [Vec<[f32; 2]>; 3] {
    [
        arc([12.0, 4.0], 4.0, -90.0, 90.0, 16),
        vec![[14.0, 0.0], [16.0, 2.0], [16.0, 6.0], [14.0, 8.0]],
        vec![
            [12.0, 0.0],
            [14.0, 1.0],
            [15.0, 2.0],
            [15.5, 3.0],
            [15.5, 5.0],
            [15.0, 6.0],
            [14.0, 7.0],
            [12.0, 8.0],
        ],
    ]
}

/// The solid round such a curve, with a floor and a ceiling that lead to it.
fn c_turn(curve: &[[f32; 2]]) -> Vec<[f32; 2]> {
    [
        &[[-90.0, 0.0]],
        curve,
        &[[-90.0, 8.0], [-90.0, 9.0], [17.0, 9.0], [17.0, -1.0], [-90.0, -1.0]],
    ]
    .concat()
}

/// The speed that the runner would have at height 0.
fn worth(rig: &Rig) -> f32 {
    (rig.speed().powi(2) + 2.0 * GRAVITY * rig.y()).sqrt()
}

#[test]
fn a_loop_is_run_or_slid_whole_and_left_on_the_far_side() {
    for held in ["right", "right down", "down"] {
        for speed in [36.0, 60.0] {
            for mut rig in rigs_at_speed(looped(), speed) {
                rig.until(held, |rig| rig.x() > 17.0);
                assert_eq!((rig.count("loop"), rig.airborne_ticks), (1, 0), "{held} at {speed}");
                within(rig.highest, 6.3..);
                within(rig.vx(), 0.9 * speed..=speed + 0.5);
                assert!(!rig.saw("bump") && rig.runner().angle == 0.0);
                // And back again.
                rig.place([20.0, 0.0], [-speed, 0.0]);
                rig.until(&held.replace("right", "left"), |rig| rig.x() < 7.0);
                assert_eq!((rig.count("loop"), rig.airborne_ticks), (1, 0));
            }
        }
    }
}

#[test]
fn a_loop_that_is_drawn_a_little_high_or_low_works_too() {
    for height in [3.7, 3.95, 4.03, 4.2] {
        for mut rig in rigs_at_speed(flat().ball(Kind::Loop, [12.0, height], 4.0), 40.0) {
            rig.until("right", |rig| rig.x() > 17.0);
            assert!(rig.saw("loop") && rig.vx() > 36.0, "{height}");
        }
    }
}

#[test]
fn a_slow_runner_drops_off_unhurt_and_can_only_go_back() {
    for mut rig in rigs_at_speed(looped(), 22.0) {
        rig.hold(120, "right");
        for _ in 0..8 {
            rig.hold(20, "right jump").hold(2, "right");
        }
        assert!(!rig.saw("loop") && rig.x() < 16.0 && rig.health() == 100.0);
        within(rig.until("left", |rig| rig.x() < 0.0), ..150);
    }
}

#[test]
fn a_crate_passes_through_a_loop() {
    let belt =
        Sketch::new().surface(belt(6.0)).block([-9.0, -1.0, 99.0, 0.0]).surface(Material::Stone);
    for mut rig in
        rigs(belt.object(crate_of(1.0), [4.0, 0.0, 5.0, 1.0]).ball(Kind::Loop, [12.0, 4.0], 4.0))
    {
        within(rig.hold(180, "").object(0).position.x, 20.0..);
    }
}

#[test]
fn a_c_turn_up_takes_only_its_height() {
    for (form, curve) in curves().iter().enumerate() {
        let outline = Outline::polygon(
            c_turn(curve).into_iter().map(Vector::from).collect(),
            Surface::default(),
        );
        let mover = Sketch::new().shaped(parked(), Vector::ZERO, Shape::Outlines(vec![outline]));
        for sketch in [Sketch::new().polygon(&c_turn(curve)), mover] {
            for held in ["right", "right down"] {
                for mut rig in rigs_at_speed(sketch.clone(), 40.0) {
                    rig.until(held, |rig| rig.x() > 12.0);
                    rig.until(held, |rig| rig.x() < 9.0);
                    assert!(
                        rig.highest > 6.4 && worth(&rig) > 36.0,
                        "form {form}, {held}: {}",
                        worth(&rig)
                    );
                    // A flat ceiling does not hold it, and the held direction still does not brake.
                    let speed = rig.vx();
                    near(rig.hold(40, held).vx(), speed, 0.2);
                    within(rig.y(), ..0.1);
                }
            }
        }
    }
}

#[test]
fn a_c_turn_down_gives_its_height() {
    for (form, curve) in curves().iter().enumerate() {
        let sketch =
            Sketch::new().polygon(&c_turn(curve)).block([-90.0, 5.0, 11.0, 6.0]).spawn(0.0, 6.0);
        for mut rig in rigs_at_speed(sketch, 36.0) {
            let start = worth(&rig);
            rig.until("right", |rig| rig.x() < 9.0 && rig.y() < 0.1);
            assert!(
                worth(&rig) > 0.9 * start && worth(&rig) < 1.02 * start,
                "form {form}: {}",
                worth(&rig)
            );
            // Released and pressed again, it means what it says.
            within(rig.hold(1, "").hold(20, "right").vx(), 0.0..);
        }
    }
}

#[test]
fn the_held_direction_does_not_stop_a_runner_at_the_top() {
    for mut rig in fault_rigs("loop") {
        rig.place([rig.x(), rig.y()], [55.0, 0.0]);
        let start = rig.y();
        rig.until("right", |rig| rig.y() > start + 8.0);
        rig.until("right", |rig| rig.y() < start + 6.0);
        within(rig.speed(), 44.0..);
    }
}

#[test]
fn a_jump_leaves_along_the_normal() {
    for mut rig in rigs_at_speed(looped(), 40.0) {
        rig.until("right", |rig| rig.runner().floor.is_some_and(|floor| floor.normal.y < 0.1));
        let before = rig.runner();
        let mut normal = before.floor.unwrap().normal;
        normal.x = -normal.x.abs();
        rig.hold(1, "right jump");
        within((rig.runner().velocity - before.velocity).distance(normal * 11.0), ..0.01);
        assert!(!rig.grounded());
    }
}
