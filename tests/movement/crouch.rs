//! The low hitbox, crawling and sliding.

use crate::rig::*;

fn tunnel() -> Sketch {
    flat().block([3.0, 1.0, 9.0, 5.0])
}

#[test]
fn down_swaps_the_hitbox_with_the_feet_in_place() {
    for mut rig in rigs(flat()) {
        rig.hold(5, "").hold(5, "down");
        assert_eq!((rig.state(), rig.airborne_ticks), (State::Crouch, 0));
        near(rig.y(), 0.0, 0.002);
        near(rig.runner().centre.y, 0.45, 0.002);
        near(rig.hold(1, "").runner().centre.y, 0.75, 0.002);
    }
}

#[test]
fn a_slide_passes_a_gap_1_tall_with_almost_no_friction() {
    for mut rig in rigs_at_speed(tunnel(), RUN) {
        rig.until("down", |rig| rig.x() > 10.0);
        assert_eq!(rig.state(), State::Slide);
        within(rig.vx(), 10.0..RUN);
    }
}

#[test]
fn stands_only_where_there_is_room_and_crawls_out() {
    for mut rig in rigs_at_speed(tunnel(), 0.0) {
        rig.until("right down", |rig| rig.x() > 5.0);
        assert!(rig.hold(30, "").runner().crouched);
        near(rig.hold(20, "right").vx(), 3.0, 0.01);
        rig.until("right", |rig| !rig.runner().crouched);
        // It stood at the start of this tick, within one crawling step of being clear.
        within(rig.x() - rig.vx() / 60.0, 9.34..9.41);
        within(rig.lowest, -0.005..);
    }
}

#[test]
fn sliding_down_a_drop_of_8_gives_the_speed_of_a_fall() {
    for degrees in [5.0, 15.0, 30.0, 45.0] {
        let hill =
            Sketch::new().ground(&[[-120.0, -120.0 * tan(degrees)], [9.0, 9.0 * tan(degrees)]]);
        for mut rig in rigs(hill.spawn(0.0, 0.375 / degrees.to_radians().cos() - 0.375)) {
            let top = rig.y();
            rig.until("down", |rig| rig.y() <= top - 8.0);
            within(rig.speed() / (2.0 * GRAVITY * (top - rig.y())).sqrt(), 0.95..1.01);
        }
    }
}
