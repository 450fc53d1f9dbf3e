//! The dive, and what its impact does.

use crate::rig::*;

#[test]
fn it_is_40_downward_at_once_and_sideways_only_if_held() {
    for (buttons, speed, kept) in
        [("down jump", RUN, 0.0), ("down jump right", RUN, RUN), ("down jump right", 60.0, 44.7)]
    {
        for mut rig in rigs(flat()) {
            rig.place([0.0, 20.0], [speed, 0.0]);
            within(rig.hold(1, buttons).vy(), ..=-39.99);
            near(rig.vx(), kept, 0.1);
            assert_eq!(rig.state(), State::Dive);
        }
    }
}

#[test]
fn a_slope_of_20_degrees_or_more_turns_it_into_a_slide() {
    for degrees in [20.0, 26.6, 45.0, 60.0] {
        for mut rig in rigs(slope(degrees)) {
            rig.place([0.0, 6.0 + rig.nudge], [0.0, 0.0]);
            rig.hold(1, "down jump").until("down", |rig| rig.vx() < -1.0);
            let fall = (2.0 * GRAVITY * (6.0 + rig.nudge - rig.y())).sqrt();
            near(rig.speed(), fall, 0.03 * fall);
            rig.hold(1, "down");
            assert_eq!(rig.state() == State::Slide, degrees < 50.0);
        }
    }
}

#[test]
fn a_gentler_slope_or_a_released_button_does_not() {
    for (degrees, buttons) in [(15.0, "down"), (30.0, "")] {
        for mut rig in rigs(slope(degrees).spawn(0.0, 6.0)) {
            rig.hold(1, "down jump").until(buttons, Rig::grounded);
            // Under half of what the fall is worth.
            within(rig.hold(2, buttons).speed(), ..0.5 * (2.0 * GRAVITY * 6.0).sqrt());
        }
    }
}

#[test]
fn the_impact_throws_light_props_nearby() {
    let props = flat()
        .object(crate_of(1.0), [1.0, 0.0, 2.0, 1.0])
        .object(crate_of(9.0), [-2.0, 0.0, -1.0, 1.0])
        .object(crate_of(1.0), [7.0, 0.0, 8.0, 1.0]);
    for mut rig in rigs(props.spawn(0.0, 20.0)) {
        rig.hold(40, "").hold(1, "down jump").until("down", Rig::grounded);
        rig.hold(10, "");
        within(rig.object(0).position.y, 2.0..);
        near(rig.object(0).position.x, 1.5, 0.05);
        near(rig.object(1).position.y, 0.5, 0.01);
        near(rig.object(2).position.y, 0.5, 0.01);
    }
}

#[test]
fn it_has_a_button_of_its_own_which_also_slides() {
    for mut rig in rigs(slope(30.0).spawn(0.0, 6.0)) {
        within(rig.hold(1, "dive").vy(), ..=-39.99);
        rig.until("dive", Rig::grounded);
        assert_eq!(rig.hold(5, "dive").state(), State::Slide);
        assert_eq!((rig.count("dive"), rig.count("kept-landing")), (1, 1));
    }
}

#[test]
fn a_down_that_is_held_since_the_floor_makes_no_dive() {
    for mut rig in rigs(flat()) {
        rig.hold(3, "down").hold(12, "down jump").hold(2, "down").hold(1, "down jump");
        assert!(rig.saw("double-jump") && !rig.saw("dive"));
        assert!(rig.hold(2, "").hold(1, "down jump").saw("dive"));
    }
    for mut rig in rigs_at_speed(Sketch::new().block([-9.0, -1.0, 3.0, 0.0]), 20.0) {
        rig.until("right down", |rig| !rig.grounded());
        assert!(!rig.hold(8, "right down").hold(1, "right down jump").saw("dive"));
    }
}
