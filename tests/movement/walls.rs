//! Wall slides and wall jumps.

use crate::rig::*;

/// A wall 16 tall, whose face the runner touches at x = 0.
fn wall() -> Sketch {
    flat().block([0.375, 0.0, 5.0, 16.0])
}

#[test]
fn pressing_into_a_wall_slows_a_fall_to_6() {
    for mut rig in rigs(wall()) {
        rig.place([0.0, 13.0], [0.0, -25.0]);
        near(rig.hold(10, "right").vy(), -6.0, 0.01);
        assert_eq!(rig.state(), State::WallSlide);
        within(rig.hold(10, "").vy(), ..-14.0);
    }
}

#[test]
fn a_wall_jump_reaches_a_quarter_tile_for_5_ticks() {
    for (gap, event) in [(0.24, "wall-jump"), (0.27, "double-jump")] {
        for mut rig in rigs(wall()) {
            rig.place([-gap, 9.0], [0.0, 0.0]);
            assert_eq!(rig.hold(1, "jump").events, [event]);
        }
    }
    for (late, event) in [(5, "wall-jump"), (6, "double-jump")] {
        for mut rig in rigs(wall()) {
            rig.place([0.0, 9.0], [0.0, 0.0]);
            rig.until("left", |rig| rig.x() < -0.25);
            assert_eq!(rig.hold(late - 1, "left").hold(1, "left jump").events, [event]);
        }
    }
}

#[test]
fn it_leaves_along_the_real_normal_and_pressing_in_does_not_cancel_it() {
    let mut upright = rigs(wall().spawn(0.0, 9.0)).next().unwrap();
    let lift = upright.hold(1, "right jump").vy();
    near(upright.vx(), -11.0, 0.01);
    within(upright.hold(8, "right").x(), ..-1.5);
    for mut rig in rigs(slope(70.0)) {
        rig.hold(1, "jump");
        near(rig.vx(), -11.0 * 0.94, 0.05);
        near(rig.vy(), lift + 11.0 * 0.342, 0.05);
    }
}

#[test]
fn it_keeps_part_of_any_upward_speed() {
    for mut rig in rigs(wall()) {
        let mut from = |vy: f32| {
            rig.hold(1, "").place([0.0, 5.0], [0.0, vy]);
            rig.hold(1, "jump").vy()
        };
        within(from(12.0) - from(0.0), 2.0..12.0);
    }
}

#[test]
fn the_same_wall_gives_only_a_recovery_jump() {
    let tall = || flat().block([0.375, 0.0, 5.0, 90.0]).spawn(0.0, 60.0);
    for mut rig in rigs(tall()) {
        let peak = 60.0 + rig.rise("jump");
        rig.hold(1, "right").hold(1, "right jump").until("right", |rig| rig.runner().wall == 1);
        within(rig.y(), 60.1..);
        assert_eq!(rig.hold(1, "right jump").hold(7, "right").count("wall-jump"), 1);

        let mut recover = |buttons: &str, height: f32| {
            let before = rig.world.clone();
            rig.until(buttons, |rig| rig.y() < height);
            let speed = rig.hold(1, "jump").vy();
            rig.rise("");
            within(rig.highest, ..=peak + 0.01);
            rig.world = before;
            speed
        };
        within(recover("", 59.9), 5.0..);
        within(recover("", 50.0) - recover("right", 50.0), 5.0..);
    }
}

#[test]
fn a_wall_jump_does_not_restore_the_double_jump() {
    for mut rig in rigs(wall().spawn(-1.5, 9.0)) {
        rig.hold(1, "jump").until("right", |rig| rig.runner().wall == 1);
        rig.hold(1, "jump").hold(15, "left").hold(1, "jump");
        assert_eq!((rig.count("wall-jump"), rig.count("double-jump")), (1, 1));
    }
}

#[test]
fn shafts_2_to_5_wide_can_be_climbed_without_end() {
    for width in [2.0, 3.0, 4.0, 5.0] {
        let shaft = flat().block([0.375, 0.0, 2.0, 200.0]).block([-9.0, 0.0, 0.375 - width, 200.0]);
        for mut rig in rigs(shaft) {
            rig.hold(12, "jump").hold(1, "");
            for (way, side) in [("left", -1), ("right", 1)].into_iter().cycle().take(40) {
                rig.hold(1, &format!("{way} jump")).until(way, |rig| rig.runner().wall == side);
            }
            assert_eq!((rig.count("wall-jump"), rig.count("double-jump")), (40, 0));
            within(rig.y(), 50.0..);
        }
    }
}

#[test]
fn no_input_scales_a_lone_wall_16_tall() {
    let choices = [
        "right",
        "right jump",
        "right",
        "right jump",
        "",
        "jump",
        "left",
        "dodge-right",
        "right up",
        "down jump",
    ];
    for (seed, mut rig) in (0..).zip(rigs(wall())) {
        let mut random = fastrand::Rng::with_seed(seed);
        for _ in 0..6000 {
            rig.hold(random.u32(1..12), choices[random.usize(..choices.len())]);
        }
        within(rig.highest, 6.0..14.0);
    }
}
