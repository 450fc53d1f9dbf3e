//! Slipping over lips, and hanging from them.

use crate::rig::*;

/// A ledge at height 10, whose wall the runner touches at x = 0.
fn ledge() -> Sketch {
    flat().block([0.375, 0.0, 30.0, 10.0])
}

pub fn hang(rig: &mut Rig) {
    rig.until("right", |rig| rig.state() == State::Hang);
    rig.hold(10, "right");
}

#[test]
fn feet_within_half_a_tile_of_the_top_slip_over_with_their_speed() {
    for speed in [RUN, 30.0, 60.0] {
        for (depth, slips) in [(0.1, true), (0.3, true), (0.47, true), (0.55, false)] {
            for mut rig in rigs(ledge()) {
                rig.place([-0.1, 10.0 - depth], [speed, 0.0]);
                near(rig.hold(6, "right").vx(), if slips { speed } else { 0.0 }, 0.05);
                assert_eq!(rig.grounded(), slips);
            }
        }
    }
}

#[test]
fn without_pressing_toward_it_there_is_no_slip_and_no_grab() {
    for mut rig in rigs(ledge()) {
        rig.place([-0.1, 9.55], [RUN, 0.0]);
        within(rig.hold(30, "").y(), ..5.0);
    }
}

#[test]
fn falling_past_a_lip_grabs_it_at_hand_height() {
    for speed in [0.0, 30.0, 60.0] {
        for mut rig in rigs(ledge()) {
            rig.place([0.0, 10.5 + rig.nudge], [0.0, -speed]);
            rig.until("", |rig| rig.y() < 9.49 + speed / 120.0);
            rig.place([0.0, 9.45 - rig.nudge / 2.0], [0.0, -speed]);
            hang(&mut rig);
            near(rig.hold(100, "").y(), 10.0 - 1.15, 0.01);
        }
    }
}

#[test]
fn jump_or_up_climbs_and_down_or_away_lets_go() {
    for (buttons, height) in [("jump", 10.0), ("up", 10.0), ("down", 0.0), ("left", 0.0)] {
        for mut rig in rigs(ledge().spawn(0.0, 9.3)) {
            hang(&mut rig);
            near(rig.hold(1, buttons).hold(60, "").y(), height, 0.01);
        }
    }
}

#[test]
fn hangs_from_a_mover_and_climbs_onto_it() {
    for shift in [[6.0, 0.0], [-6.0, 0.0], [0.0, 6.0], [3.0, -5.0]] {
        let mover = flat().mover([0.375, 9.5, 4.0, 10.0], shift, 4.0);
        for mut rig in rigs(mover.spawn(0.0, 8.95)) {
            hang(&mut rig);
            let below = |rig: &Rig| rig.object(0).position.y + 0.25 - rig.y();
            near(below(rig.hold(400, "")), 1.15, 0.02);
            near(below(rig.hold(1, "up").hold(30, "")), 0.0, 0.01);
        }
    }
}

#[test]
fn a_lip_under_a_block_is_no_way_into_the_block() {
    let line = vec![Vector::new(0.39, 9.0), Vector::new(3.2, 7.5)];
    let sketch = flat()
        .block([0.375, 9.0, 1.6, 11.5])
        .outline(careen::level::Outline::polyline(line, Surface::default()));
    for mut rig in rigs(sketch.spawn(0.0, 8.2)) {
        assert!(!rig.hold(20, "right").hold(40, "right up").saw("died"));
    }
}

#[test]
fn a_slip_over_a_thin_corner_touches_nothing_inside_it() {
    let shell = flat().block([0.375, 0.0, 0.475, 10.0]).block([0.375, 9.9, 30.0, 10.0]);
    for mut rig in rigs(shell.object(hazard(100.0), [0.475, 5.0, 30.0, 9.9])) {
        rig.place([-rig.nudge, 9.55], [60.0, 0.0]);
        assert!(rig.hold(5, "right").grounded() && !rig.saw("hurt"));
    }
}
