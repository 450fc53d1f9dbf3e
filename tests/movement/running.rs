//! Running, stopping, and the friction of each contact.

use careen::tuning::Tuning;

use crate::rig::*;

#[test]
fn reaches_run_speed_within_7_ticks_on_stone_and_14_in_the_air() {
    for mut rig in rigs_at_speed(flat(), 0.0) {
        within(rig.until("right", |rig| rig.vx() >= 0.95 * RUN), ..=7);
        near(rig.hold(60, "right").vx(), RUN, 0.01);
        rig.place([0.0, 30.0], [0.0, 0.0]);
        within(rig.until("right", |rig| rig.vx() >= 0.95 * RUN), 8..=14);
    }
}

#[test]
fn the_push_is_larger_the_slower_the_runner() {
    for mut rig in rigs(flat()) {
        let speeds: Vec<f32> = (0..4).map(|_| rig.hold(1, "right").vx()).collect();
        assert!(speeds[0] > speeds[1] - speeds[0] && speeds[1] - speeds[0] > speeds[3] - speeds[2]);
    }
}

#[test]
fn left_and_right_together_are_neither() {
    for mut rig in rigs_at_speed(flat(), RUN) {
        near(rig.hold(7, "left right").vx(), 0.0, 0.01);
    }
}

#[test]
fn the_air_brakes_gently_with_no_direction_held() {
    for mut rig in rigs(flat()) {
        rig.place([0.0, 60.0], [RUN, 0.0]);
        within(rig.hold(10, "").vx(), 6.0..10.0);
        near(rig.hold(40, "").vx(), 0.0, 0.01);
    }
}

#[test]
fn landing_with_the_direction_held_costs_no_speed() {
    for (speed, ground) in [(RUN, flat()), (30.0, flat()), (RUN, slope(30.0))] {
        for mut rig in rigs(ground) {
            rig.place([0.0, 8.0 + rig.nudge], [speed, 0.0]);
            rig.until("right", Rig::grounded);
            within(rig.hold(1, "right").speed(), speed - 0.05..);
        }
    }
}

#[test]
fn runs_up_any_floor_at_run_speed() {
    for degrees in [10.0, 26.6, 45.0, 50.0] {
        for mut rig in rigs(slope(degrees)) {
            let from = rig.hold(20, "right").runner().feet;
            near(rig.hold(60, "right").runner().feet.distance(from), RUN, 0.03 * RUN);
            near(rig.speed(), RUN, 0.03 * RUN);
            assert_eq!(rig.airborne_ticks, 0);
        }
    }
}

#[test]
fn a_loose_floor_gets_the_reaction() {
    let raft = Sketch::new()
        .surface(Material::Ice)
        .block([-30.0, -2.0, 30.0, 0.0])
        .surface(Material::Stone);
    for mut rig in rigs(raft.object(crate_of(2.0), [-4.0, 0.0, 4.0, 0.5]).spawn(-3.0, 0.5)) {
        within(rig.hold(10, "").hold(10, "right").object(0).velocity.x, ..-2.0);
    }
}

#[test]
fn stops_within_6_ticks_on_stone_and_slides_on_ice() {
    for mut rig in rigs_at_speed(flat(), RUN) {
        within(rig.hold(10, "right").until("", |rig| rig.speed() < 0.01), ..=6);
    }
    for mut rig in
        rigs_at_speed(Sketch::new().surface(Material::Ice).block([-9.0, -2.0, 90.0, 0.0]), RUN)
    {
        let from = rig.x();
        rig.until("", |rig| rig.speed() < 0.01);
        within(rig.x() - from, 3.0..10.0);
    }
}

#[test]
fn with_the_hooks_friction_zeroed_it_slides_on() {
    for mut rig in tuned_rigs(flat(), Tuning { idle_friction: 0.0, ..Tuning::default() }) {
        near(rig.hold(30, "right").hold(120, "").vx(), RUN, 0.05);
    }
}

#[test]
fn friction_is_swapped_on_a_standing_contact() {
    for mut rig in rigs(flat()) {
        let friction = |rig: &Rig| rig.world.contacts()[0].friction;
        assert_eq!(friction(rig.hold(120, "")), 2.5);
        assert_eq!(friction(rig.hold(1, "right")), 0.0);
        within(rig.vx(), 4.0..);
    }
}

#[test]
fn idle_on_any_floor_it_does_not_drift() {
    for degrees in [0.0, 20.0, 45.0, 50.0] {
        for mut rig in rigs(slope(degrees)) {
            let from = rig.hold(10, "").runner().feet;
            within(rig.hold(600, "").runner().feet.distance(from), ..0.01);
        }
    }
}

#[test]
fn pressing_into_a_wall_or_a_crate_does_not_shorten_a_jump() {
    let free = rigs(flat()).next().unwrap().rise("jump");
    for sketch in
        [flat().block([1.0, 0.0, 2.0, 9.0]), flat().object(crate_of(40.0), [1.0, 0.0, 7.0, 6.0])]
    {
        for mut rig in rigs(sketch) {
            near(rig.hold(20, "right").rise("right jump"), free, 0.06);
        }
    }
}

#[test]
fn stops_within_6_ticks_downhill_too() {
    for mut rig in rigs(slope(50.0)) {
        rig.until("left", |rig| rig.speed() >= RUN);
        within(rig.until("", |rig| rig.speed() < 0.05), ..=6);
    }
}
