//! The jump's height, and what it adds to.

use crate::rig::*;

#[test]
fn a_held_jump_peaks_at_3_3_and_a_tap_at_about_1_2() {
    for mut rig in rigs(flat()) {
        near(rig.hold(5, "").rise("jump"), 3.3, 0.1);
        rig.until("", Rig::grounded);
        rig.forget();
        within(rig.hold(1, "jump").hold(40, "").highest, 1.0..=1.4);
    }
}

#[test]
fn one_press_is_one_jump() {
    for mut rig in rigs(flat()) {
        assert_eq!(rig.hold(200, "jump").events, ["jump", "land"]);
    }
}

#[test]
fn never_clings_to_a_ceiling() {
    for mut rig in rigs(flat().block([-9.0, 2.2, 9.0, 3.0])) {
        rig.until("jump", |rig| rig.y() > 0.69);
        within(rig.hold(3, "jump").vy(), ..-1.5);
    }
}

#[test]
fn gravity_is_56_and_does_not_speed_a_fall_past_30() {
    for mut rig in rigs(flat().spawn(0.0, 90.0)) {
        near(rig.hold(15, "").vy(), -GRAVITY / 4.0, 0.01);
        near(rig.hold(60, "").vy(), -30.0, 0.01);
        rig.place([0.0, 90.0], [0.0, -45.0]);
        near(rig.hold(10, "").vy(), -45.0, 0.01);
    }
}

#[test]
fn a_ramp_or_a_rising_lift_throws_higher_and_release_keeps_their_share() {
    for mut rig in rigs(slope(45.0)) {
        let rising = rig.hold(30, "right").vy();
        near(rig.hold(1, "right jump").vy(), rising + 11.1, 0.2);
        near(rig.hold(1, "right").vy(), rising + 11.1 - GRAVITY / 60.0, 0.2);
    }
    for mut rig in rigs(Sketch::new().mover([-2.0, -1.0, 2.0, 0.0], [0.0, 50.0], 8.0)) {
        near(rig.hold(20, "").hold(1, "jump").hold(1, "").vy(), 8.0 + 11.1 - GRAVITY / 60.0, 0.2);
    }
}

#[test]
fn releasing_jump_takes_nothing_from_a_spring() {
    let sketch = flat().object(Kind::Spring { power: 30.0 }, [-1.0, 2.5, 1.0, 2.7]);
    for (mut held, mut released) in rigs(sketch.clone()).zip(rigs(sketch)) {
        held.hold(8, "jump").rise("jump");
        released.hold(8, "jump").rise("");
        near(released.highest, held.highest, 0.001);
        within(held.highest, 9.0..);
    }
}

#[test]
fn a_jump_while_running_downhill_still_rises() {
    for mut rig in rigs(slope(40.0)) {
        near(rig.hold(20, "left").rise("left jump"), 3.3, 0.1);
    }
}
