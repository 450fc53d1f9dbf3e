//! The capsule, and what counts as floor and wall.

use crate::rig::*;

#[test]
fn the_body_is_three_quarters_wide_and_one_and_a_half_tall() {
    for mut rig in rigs(flat().block([3.0, 0.0, 4.0, 9.0]).block([-9.0, 2.0, 3.0, 3.0])) {
        rig.hold(40, "right");
        near(rig.x(), 3.0 - 0.375, 0.005);
        assert_eq!((rig.runner().wall, rig.runner().angle), (1, 0.0));
        near(rig.rise("jump"), 0.5, 0.005);
    }
}

#[test]
fn fifty_degrees_is_floor_and_more_is_wall() {
    for mut rig in rigs(slope(50.0)) {
        rig.hold(5, "");
        assert!(rig.grounded() && rig.runner().wall == 0);
    }
    for mut rig in rigs(slope(52.0)) {
        rig.hold(5, "");
        assert!(!rig.grounded() && rig.runner().wall == 1);
    }
}

#[test]
fn an_overhang_is_wall_up_to_110_degrees() {
    for (degrees, wall) in [(19.0, 1), (22.0, 0)] {
        let overhang = [[2.0, 0.0], [5.0, 0.0], [5.0, 4.0], [2.0 - 4.0 * tan(degrees), 4.0]];
        for mut rig in rigs(flat().polygon(&overhang)) {
            assert_eq!(rig.hold(30, "right").runner().wall, wall);
        }
    }
}

#[test]
fn the_flattest_floor_counts() {
    for mut rig in
        rigs(Sketch::new().ground(&[[-5.0, 0.0], [0.0, 0.0], [5.0, 5.0]]).spawn(-0.155, 0.0))
    {
        near(rig.hold(10, "").runner().floor.unwrap().normal.y, 1.0, 1e-4);
    }
}

#[test]
fn stands_still_and_jumps_on_a_peak_and_in_a_vee() {
    let peak =
        Sketch::new().ground(&[[-4.0, -4.0 * tan(60.0)], [0.0, 0.0], [4.0, -4.0 * tan(60.0)]]);
    for sketch in [peak, vee(70.0)] {
        for mut rig in rigs(sketch) {
            rig.place([rig.nudge / 2.0, 2.0], [0.0, 0.0]);
            let rest = rig.hold(90, "").runner().feet;
            rig.forget();
            within(rig.hold(300, "").runner().feet.distance(rest), ..0.01);
            assert_eq!(rig.airborne_ticks, 0);
            near(rig.rise("jump"), 3.3, 0.1);
        }
    }
}

#[test]
fn slides_down_a_lone_steep_slope() {
    for mut rig in rigs(slope(60.0)) {
        within(rig.hold(30, "").y(), ..-3.0);
    }
}

#[test]
fn cannot_climb_55_degrees_by_holding_toward_it() {
    let foot = Sketch::new().ground(&[[-9.0, 0.0], [3.0, 0.0], [13.0, 10.0 * tan(55.0)]]);
    for mut rig in rigs_at_speed(foot, 0.0) {
        within(rig.hold(300, "right").highest, ..0.05);
    }
    for mut rig in rigs(slope(55.0)) {
        within(rig.hold(60, "right").y(), ..-2.0);
        within(rig.highest, ..0.3);
    }
}

#[test]
fn stands_level_on_the_very_lip_of_a_ledge() {
    for mut rig in rigs(Sketch::new().block([-5.0, -9.0, 0.0, 0.0]).spawn(0.34, 0.5)) {
        rig.hold(120, "");
        near(rig.x(), 0.34, 0.005);
        near(rig.y(), 0.0, 0.005);
    }
}

#[test]
fn in_a_vee_of_any_steepness_it_presses_without_hopping_and_jumps_in_full() {
    for degrees in [55.0, 70.0, 80.0] {
        for mut rig in rigs(vee(degrees).spawn(0.0, 3.0)) {
            rig.hold(60, "").forget();
            assert_eq!(rig.hold(120, "right").airborne_ticks, 0);
            near(rig.hold(5, "").rise("jump"), 3.3, 0.1);
        }
    }
}

#[test]
fn feet_put_exactly_on_a_slope_rest_there() {
    for degrees in [30.0, 50.0] {
        let line = [[-5.0, -5.0 * tan(degrees)], [5.0, 5.0 * tan(degrees)]];
        for sketch in [Sketch::new().ground(&line), Sketch::new().one_way(&line)] {
            for mut rig in rigs(sketch) {
                let start = rig.runner().feet;
                within(rig.hold(100, "").runner().feet.distance(start), ..0.01);
                near(rig.x(), 0.0, 0.01);
            }
        }
    }
}

#[test]
fn a_fall_into_the_middle_of_a_v_stays_there() {
    for degrees in [20.0, 45.0, 70.0] {
        for mut rig in rigs(vee(degrees)) {
            rig.place([0.0, 9.0], [0.0, -30.0]);
            near(rig.hold(90, "").x(), 0.0, 0.25);
            for _ in 0..4 {
                within(rig.hold(1, "").speed(), ..0.01);
            }
        }
    }
}
