//! Stunned, damp and frozen.

use crate::crush::under_crate;
use crate::rig::*;

const AT_SPAWN: [f32; 4] = [-0.4, 0.0, 0.4, 0.2];

fn stopping_distance(rig: &mut Rig) -> f32 {
    rig.place([20.0, 0.0], [RUN, 0.0]);
    rig.until("", |rig| rig.speed() < 0.05);
    rig.x() - 20.0
}

#[test]
fn a_hit_stuns_with_knockback_no_control_and_low_friction() {
    for mut rig in rigs(flat().object(hazard(10.0), [2.0, 0.0, 3.0, 1.0])) {
        rig.until("right", |rig| rig.saw("hurt"));
        assert!(rig.vx() < -5.0 && rig.vy() > 5.0 && rig.state() == State::Stunned);
        within(rig.hold(5, "right jump").vx(), ..-5.0);
        rig.place([20.0, 0.0], [RUN, 0.0]);
        within(rig.hold(8, "left").vx(), 7.0..10.0);
        within(rig.until("", |rig| rig.state() != State::Stunned), ..10);
        assert!(!rig.saw("jump"));
    }
}

#[test]
fn damp_halves_friction_keeps_control_and_wears_off() {
    for mut rig in rigs(flat().object(Kind::Water, AT_SPAWN)) {
        within(rig.hold(2, "").runner().status.damp, 1..);
        let damp = stopping_distance(&mut rig);
        near(rig.hold(20, "right").vx(), RUN, 0.01);
        rig.until("", |rig| rig.runner().status.damp == 0);
        near(damp / stopping_distance(&mut rig), 2.0, 0.2);
    }
}

#[test]
fn crush_damage_is_halved_when_damp_and_doubled_when_frozen() {
    let rate = |sketch: Sketch| {
        let mut rig = rigs(sketch).next().unwrap();
        let before = rig.hold(20, "").health();
        before - rig.hold(20, "").health()
    };
    // Walls that are snug round the body keep a frozen runner upright.
    let snug = || under_crate(20.0).block([-1.0, 0.0, -0.376, 1.3]).block([0.376, 0.0, 1.0, 1.3]);
    near(rate(snug().object(Kind::Water, [-0.3, 0.0, 0.3, 0.03])) / rate(snug()), 0.5, 0.03);
    near(rate(snug().object(Kind::Frost, AT_SPAWN)) / rate(snug()), 2.0, 0.1);
}

#[test]
fn frost_takes_control_tumbles_and_lasts_twice_as_long_when_damp() {
    for (sketch, ticks) in [(flat(), 90), (flat().object(Kind::Water, [-0.4, 0.0, 0.4, 0.05]), 180)]
    {
        for mut rig in rigs(sketch.object(Kind::Frost, [2.0, 0.0, 3.0, 2.0])) {
            rig.hold(2, "").until("right", |rig| rig.state() == State::Frozen);
            within(rig.hold(20, "left jump").runner().angle.abs(), 0.5..);
            within(rig.vx(), 5.0..);
            within(20 + rig.until("", |rig| rig.saw("thaw")), ticks - 1..=ticks + 1);
            assert_eq!(rig.runner().angle, 0.0);
            near(rig.hold(30, "").y(), 0.0, 0.005);
            within(rig.lowest, -0.05..);
        }
    }
}

#[test]
fn a_runner_that_thaws_in_frost_can_leave_it() {
    for mut rig in rigs(flat().object(Kind::Frost, [-4.0, 0.0, 4.0, 2.0])) {
        rig.until("right", |rig| rig.x() > 8.0);
        assert_eq!(rig.count("freeze"), 1);
    }
}

#[test]
fn on_death_the_body_tumbles() {
    for mut rig in rigs(flat().object(hazard(100.0), AT_SPAWN)) {
        assert_eq!(rig.hold(15, "").state(), State::Dead);
        within(rig.runner().angle.abs(), 0.5..);
    }
}
