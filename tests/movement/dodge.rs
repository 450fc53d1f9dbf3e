//! The sideways burst.

use crate::crush::under_crate;
use crate::rig::*;

#[test]
fn it_is_20_for_10_ticks_and_then_the_speed_from_before() {
    for (before, burst, after) in
        [(0.0, 20.0, RUN), (-30.0, 20.0, RUN), (15.0, 20.0, 15.0), (35.0, 35.0, 35.0)]
    {
        for height in [0.0, 30.0] {
            for mut rig in rigs(flat()) {
                rig.place([0.0, height], [before, -height / 3.0]);
                for _ in 0..10 {
                    near(rig.hold(1, "right dodge-right").vx(), burst, 0.01);
                    near(rig.y(), height, 0.005);
                }
                near(rig.hold(1, "right").vx(), after, 0.01);
            }
        }
    }
}

#[test]
fn dodging_alone_builds_no_momentum() {
    for mut rig in rigs(flat()) {
        for _ in 0..40 {
            rig.hold(3, "right dodge-right").hold(3, "right");
        }
        near(rig.hold(12, "right").vx(), RUN, 0.01);
        assert_eq!(rig.count("dodge"), 6);
        near(
            rig.hold(40, "right").hold(3, "right dodge-right").hold(1, "right jump").vx(),
            RUN,
            0.01,
        );
    }
}

#[test]
fn there_is_one_in_the_air() {
    for mut rig in rigs(flat().spawn(0.0, 90.0)) {
        assert_eq!(rig.hold(1, "dodge-left").hold(40, "").hold(1, "dodge-right").count("dodge"), 1);
    }
}

#[test]
fn it_is_immune_to_hazards_and_rivals_but_not_to_crushing() {
    for kind in [hazard(100.0), Kind::Rival { range: 0.0, damage: 34.0 }] {
        for mut rig in rigs(flat().object(kind.clone(), [1.0, 0.0, 2.0, 1.5])) {
            assert_eq!(rig.hold(20, "right dodge-right").health(), 100.0);
            within(rig.hold(30, "left").count("hurt"), 1..);
        }
    }
    for mut rig in rigs(under_crate(40.0)) {
        within(rig.hold(10, "dodge-right").health(), ..95.0);
    }
}

#[test]
fn within_10_ticks_of_a_landing_it_takes_over_its_worth() {
    for (late, least, most) in [(1, 25.5, 26.5), (10, 25.5, 26.5), (11, 10.9, 11.1)] {
        for mut rig in rigs(flat().spawn(0.0, 6.0)) {
            rig.hold(1, "down jump").until("", Rig::grounded);
            within(
                rig.hold(late - 1, "").hold(1, "right dodge-right").hold(40, "right").vx(),
                least..most,
            );
        }
    }
}

#[test]
fn a_press_just_before_a_dive_lands_is_kept_for_the_landing() {
    for mut rig in rigs(flat().spawn(0.0, 6.0)) {
        rig.hold(1, "down jump").until("", |rig| rig.y() < 2.0);
        within(rig.hold(30, "right dodge-right").vx(), 25.5..26.5);
    }
}

#[test]
fn a_dodge_over_the_end_of_a_belt_gains_nothing() {
    for (first, second) in [(0.0, 15.0), (-15.0, 0.0)] {
        let behind = Sketch::new().surface(belt(first)).block([-60.0, -2.0, 3.0, 0.0]);
        for mut rig in rigs(behind.surface(belt(second)).block([3.0, -2.0, 90.0, 0.0])) {
            rig.place([0.0, 0.0], [31.0, 0.0]);
            let before = rig.hold(2, "right").vx();
            near(rig.hold(1, "right dodge-right").hold(20, "right").vx(), before, 0.5);
        }
    }
}

#[test]
fn neither_a_spring_nor_frost_lets_it_keep_the_burst() {
    for (kind, event) in [(Kind::Spring { power: 30.0 }, "spring"), (Kind::Frost, "freeze")] {
        for mut rig in rigs(flat().object(kind.clone(), [1.5, 0.0, 2.5, 0.5])) {
            rig.hold(1, "right dodge-right").until("right", |rig| rig.saw(event));
            within(rig.hold(2, "right").vx(), 9.0..11.5);
        }
    }
}
