//! The one jump in the air.

use crate::rig::*;

#[test]
fn it_is_worth_2_3_from_rest_and_there_is_one() {
    for buttons in ["jump", ""] {
        for mut rig in rigs(flat().spawn(0.0, 20.0)) {
            rig.hold(1, "jump").rise(buttons);
            near(rig.highest - 20.0, 2.3, 0.2);
            assert_eq!(rig.hold(1, "").hold(10, "jump").count("double-jump"), 1);
            rig.until("", Rig::grounded);
            assert_eq!(rig.hold(10, "jump").hold(1, "").hold(1, "jump").count("double-jump"), 2);
        }
    }
}

#[test]
fn it_never_lowers_upward_speed_and_zeroes_a_slow_drift() {
    for (velocity, after) in [([1.9, 25.0], [0.0, 25.0]), ([5.0, 25.0], [4.7, 25.0])] {
        for mut rig in rigs(flat()) {
            rig.place([0.0, 20.0], velocity);
            within(rig.hold(1, "jump").runner().velocity.distance(after.into()), ..0.01);
        }
    }
}
