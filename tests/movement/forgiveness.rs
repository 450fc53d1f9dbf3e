//! Late presses, early presses, clipped corners and low steps.

use crate::rig::*;

#[test]
fn a_jump_fires_6_ticks_after_a_ledge_and_keeps_the_double_jump() {
    for (late, event) in [(1, "jump"), (6, "jump"), (7, "double-jump")] {
        for mut rig in rigs_at_speed(Sketch::new().block([-9.0, -30.0, 2.0, 0.0]), RUN) {
            rig.until("right", |rig| !rig.grounded());
            assert_eq!(rig.hold(late - 1, "right").hold(1, "right jump").events, [event]);
            assert_eq!(rig.runner().air_jumps_left, u32::from(event == "jump"));
        }
    }
}

/// Presses jump `early` ticks before the tick that lands, and returns the jumps that follow.
fn press_before_landing(rig: &mut Rig, early: u32, spend_double_jump: bool) -> (usize, usize) {
    rig.place([0.0, 6.0 + rig.nudge], [0.0, 0.0]);
    rig.hold(1, if spend_double_jump { "jump" } else { "" }).hold(1, "").forget();
    let before = rig.world.clone();
    let ticks = rig.until("", Rig::grounded);
    rig.world = before;
    rig.hold(ticks - 1 - early, "").hold(1, "jump").hold(12, "");
    (rig.count("jump"), rig.count("double-jump"))
}

#[test]
fn an_early_press_is_kept_for_6_ticks() {
    for (early, jumps) in [(1, 1), (6, 1), (7, 0)] {
        for mut rig in rigs(flat()) {
            assert_eq!(press_before_landing(&mut rig, early, true), (jumps, 0));
        }
    }
}

#[test]
fn a_press_within_4_ticks_of_landing_waits_for_it() {
    for (early, jumps) in [(1, (1, 0)), (4, (1, 0)), (6, (0, 1))] {
        for mut rig in rigs(flat()) {
            assert_eq!(press_before_landing(&mut rig, early, false), jumps);
        }
    }
}

#[test]
fn a_head_that_clips_a_corner_slips_round_it() {
    for (overlap, slips) in [(0.02, true), (0.15, true), (0.3, true), (0.4, false)] {
        for mut rig in rigs(flat().block([0.375 - overlap, 2.5, 5.0, 3.5])) {
            let height = rig.rise("jump");
            if slips {
                near(height, 3.3, 0.1);
                near(rig.vx(), 0.0, 0.01);
            } else {
                near(height, 1.0, 0.01);
            }
        }
    }
}

#[test]
fn a_low_step_is_run_over_without_losing_speed() {
    for height in [0.03, 0.1, 0.25] {
        for (speed, buttons) in
            [(3.0, "right down"), (RUN, "right"), (25.0, "down"), (60.0, "right")]
        {
            for mut rig in rigs_at_speed(flat().block([3.0, 0.0, 99.0, height]), speed) {
                rig.until(buttons, |rig| rig.x() > 5.0);
                near(rig.vx(), speed, 0.01 * speed);
                near(rig.y(), height, 0.005);
                assert_eq!((rig.airborne_ticks, rig.wall_ticks), (0, 0));
            }
        }
    }
}

#[test]
fn stairs_are_run_down_without_leaving_them() {
    let stairs = (0..8)
        .fold(flat(), |s, step| s.block([-9.0, 0.0, step as f32 + 1.0, 2.0 - 0.25 * step as f32]));
    for mut rig in rigs_at_speed(stairs.spawn(0.0, 2.0), RUN) {
        rig.until("right", |rig| rig.x() > 10.0);
        assert_eq!(rig.airborne_ticks, 0);
        near(rig.vx(), RUN, 0.01);
    }
}

#[test]
fn a_jump_within_10_ticks_of_a_mover_stopping_gets_its_velocity() {
    let lift = Sketch::new()
        .mover([-3.0, -1.0, 3.0, 0.0], [6.1, 6.1], 8.0 * 2f32.sqrt())
        .with_motion(|m| m.wait = 5.0);
    for (late, share) in [(1, 1.0), (10, 1.0), (12, 0.0)] {
        for mut rig in rigs(lift.clone()) {
            rig.until("", |rig| rig.object(0).velocity == Vector::ZERO);
            rig.hold(late - 1, "").hold(1, "jump");
            near(rig.vx(), 8.0 * share, 0.1);
            near(rig.vy(), 11.1 + 8.0 * share, 0.2);
        }
    }
}

#[test]
fn a_descending_floor_never_shortens_a_jump() {
    for mut rig in rigs(Sketch::new().mover([-3.0, -1.0, 3.0, 0.0], [0.0, -50.0], 9.0)) {
        near(rig.hold(30, "").rise("jump"), 3.3, 0.1);
    }
}
