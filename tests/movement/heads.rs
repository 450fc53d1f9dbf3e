//! Bouncing off a rival's head.

use crate::rig::*;

fn rival(damage: f32) -> Sketch {
    flat().object(Kind::Rival { range: 0.0, damage }, [9.5, 0.0, 10.5, 1.5])
}

#[test]
fn a_head_bounces_the_runner_with_its_speed_and_its_air_moves() {
    for (fall, rise) in [(3.0, 15.5), (25.0, 25.0), (50.0, 50.0)] {
        for mut rig in rigs(rival(34.0)) {
            let x = rig.hold(5, "").object(0).position.x;
            rig.place([x, 20.0], [0.0, 0.0]);
            rig.hold(1, "jump");
            rig.place([x - 0.3, 1.6 + rig.nudge / 3.0], [11.0, -fall]);
            rig.until("right", |rig| rig.saw("bounce") || rig.grounded());
            within(rig.vy(), rise..rise + 1.9);
            near(rig.vx(), 11.0, 0.01);
            assert_eq!((rig.hold(20, "").health(), rig.runner().air_jumps_left), (100.0, 1));
        }
    }
}

#[test]
fn a_bounce_gives_back_a_spent_double_jump() {
    for mut rig in rigs(rival(34.0).spawn(10.0, 4.0)) {
        assert_eq!(rig.hold(2, "").hold(1, "jump").runner().air_jumps_left, 0);
        rig.until("", |rig| rig.saw("bounce"));
        assert_eq!((rig.runner().air_jumps_left, rig.hold(200, "").health()), (1, 100.0));
    }
}

#[test]
fn a_harmless_rival_is_still_passed_through() {
    for mut rig in rigs(rival(0.0).spawn(10.0, 4.0)) {
        assert!(!rig.hold(60, "").saw("bounce") && rig.grounded());
    }
}
