//! Where two features meet.

use crate::crates::carry;
use crate::ledges::hang;
use crate::props::seesaw;
use crate::rig::*;

fn with_crate() -> Sketch {
    flat().object(crate_of(1.0), [0.8, 0.0, 1.8, 1.0])
}

#[test]
fn crouching_under_a_descending_mover_saves_the_runner() {
    let press = flat()
        .mover([-3.0, 3.0, 3.0, 5.0], [0.0, -2.0], 4.0)
        .with_motion(|motion| motion.wait = 1.0);
    for mut rig in rigs(press.clone()) {
        assert!(rig.hold(40, "down").hold(40, "").runner().crouched);
        assert!(!rig.hold(40, "").runner().crouched);
        assert_eq!(rig.health(), 100.0);
    }
    for mut rig in rigs(press) {
        assert!(rig.hold(40, "").saw("died"));
    }
}

#[test]
fn hanging_from_a_turning_mover_follows_its_lip_until_it_is_too_steep() {
    for spin in [15f32, -15.0] {
        let beam = flat()
            .object(parked(), [0.375, 9.5, 6.375, 10.0])
            .with_motion(|m| m.spin = spin.to_radians());
        for mut rig in rigs(beam.spawn(0.0, 8.95)) {
            hang(&mut rig);
            let beam = rig.hold(60, "").object(0);
            let lip =
                beam.position + Vector::from_angle(beam.angle).rotate(Vector::new(-3.0, 0.25));
            near(lip.y - rig.y(), 1.15, 0.1);
            rig.until("", |rig| rig.state() != State::Hang);
            within(rig.object(0).angle.abs().to_degrees(), 20.0..52.0);
            assert_eq!(rig.hold(120, "").health(), 100.0);
        }
    }
}

#[test]
fn diving_onto_a_seesaw_launches_a_crate_from_its_other_end() {
    let sketch = seesaw().object(crate_of(0.3), [-3.8, 3.2, -3.0, 4.0]).spawn(3.0, 8.0);
    for mut rig in rigs(sketch) {
        rig.hold(1, "down jump").until("", |rig| rig.object(1).position.y > 7.0);
        assert_eq!(rig.health(), 100.0);
    }
}

#[test]
fn a_carried_crate_passes_a_one_way_floor_both_ways() {
    for mut rig in carry(with_crate().one_way(&[[-5.0, 2.5], [5.0, 2.5]])) {
        near(rig.hold(60, "jump").y(), 2.5, 0.01);
        within(rig.object(0).position.y, 3.0..);
        near(rig.hold(1, "").hold(1, "down jump").hold(60, "").y(), 0.0, 0.01);
        within(rig.object(0).position.y, ..1.5);
        assert_eq!(rig.runner().carrying, Some(0));
    }
}

#[test]
fn a_crate_carried_into_a_ceiling_stays_under_it_and_hurts_nobody() {
    for mut rig in carry(with_crate().block([0.6, 1.6, 9.0, 1.7])) {
        for _ in 0..60 {
            within(rig.hold(1, "jump").object(0).position.y, ..5.0);
        }
        assert!(rig.health() == 100.0 && !rig.saw("crate-returned"));
    }
}

#[test]
fn thawing_in_a_gap_comes_up_crouched_and_in_one_too_low_returns_to_the_checkpoint() {
    for (height, event) in [(1.0, "thaw"), (0.8, "died")] {
        // The lintel closes once the frozen runner is lying down.
        let gap = flat().object(Kind::Frost, [-1.0, 0.0, 1.0, 1.0]).mover(
            [-9.0, 4.0, 9.0, 5.0],
            [0.0, height - 4.0],
            3.0,
        );
        for mut rig in rigs(gap.with_motion(|motion| motion.wait = 30.0)) {
            rig.until("", |rig| rig.saw("thaw") || rig.saw("died"));
            assert!(rig.saw(event) && !rig.saw("hurt"));
            if event == "thaw" {
                assert!(rig.hold(20, "").runner().crouched);
                near(rig.y(), 0.0, 0.01);
            }
        }
    }
}

#[test]
fn a_dodge_off_a_conveyor_keeps_the_belts_speed() {
    for mut rig in rigs(Sketch::new().surface(belt(5.0)).block([-9.0, -30.0, 3.0, 0.0])) {
        rig.hold(20, "");
        for _ in 0..10 {
            near(rig.hold(1, "right dodge-right").vx(), 25.0, 0.05);
        }
        near(rig.hold(3, "right").vx(), RUN + 5.0, 0.05);
    }
}

#[test]
fn dying_while_carrying_puts_the_crate_back() {
    for mut rig in carry(with_crate().object(hazard(100.0), [9.0, 0.0, 10.0, 3.0])) {
        rig.until("right", |rig| rig.saw("died"));
        assert_eq!(rig.hold(1, "").runner().carrying, None);
        rig.until("", |rig| rig.saw("respawn"));
        within(rig.hold(30, "").object(0).position.distance(Vector::new(1.3, 0.5)), ..0.01);
    }
}

#[test]
fn a_crate_carried_through_a_checkpoint_is_in_hand_after_a_death() {
    let course = with_crate()
        .object(Kind::Checkpoint, [5.0, 0.0, 6.0, 3.0])
        .object(hazard(100.0), [12.0, 0.0, 13.0, 3.0]);
    for mut rig in carry(course) {
        rig.until("right", |rig| rig.saw("respawn"));
        assert_eq!(rig.hold(20, "").runner().carrying, Some(0));
        within(rig.object(0).position.distance(rig.runner().centre), ..1.0);
    }
}

#[test]
fn a_conveyor_does_not_drag_the_runner_into_a_wedge() {
    let wedge = [[2.0, 2.5], [8.0, 0.5], [8.0, 4.0], [2.0, 4.0]];
    for mut rig in
        rigs(Sketch::new().polygon(&wedge).surface(belt(5.0)).block([-9.0, -2.0, 9.0, 0.0]))
    {
        within(rig.hold(300, "").x(), 4.8..5.1);
        within(rig.lowest, -0.03..);
    }
}
