//! Bridges of hinged planks.

use crate::pins::opening;
use crate::rig::*;

/// Object 0 spans from 0 to 12.
fn gorge() -> Sketch {
    let banks = Sketch::new().block([-60.0, -30.0, 0.0, 0.0]).block([12.0, -30.0, 90.0, 0.0]);
    banks.line(Kind::Bridge, &[[0.0, 0.0], [12.0, 0.0]]).spawn(-10.0, 0.0)
}

fn sag(rig: &Rig) -> f32 {
    -rig.object(0).position.y
}

#[test]
fn a_bridge_sags_under_the_runner_and_more_under_a_heavy_crate_and_sleeps() {
    let laden = gorge().object(crate_of(20.0), [5.5, 0.0, 6.5, 1.0]);
    for (mut rig, mut laden) in rigs(gorge()).zip(rigs(laden)) {
        let alone = sag(rig.hold(300, ""));
        assert_eq!(rig.world.counts().awake_bodies, 1);
        rig.place([6.0, 0.0], [0.0, 0.0]);
        let (ridden, heavy) = (sag(rig.hold(240, "")), sag(laden.hold(600, "")));
        assert!(
            alone + 0.01 < ridden && ridden + 0.05 < heavy && heavy < 1.5,
            "{alone} {ridden} {heavy}"
        );
        near(laden.object(1).position.y, 0.5 - heavy, 0.2);
        within(opening(&laden, 0), ..0.15);
        laden.until("", |rig| rig.world.counts().awake_bodies == 1);
    }
}

#[test]
fn a_bridge_is_run_across_with_most_of_the_speed_kept() {
    for speed in [11.0, 20.0, 30.0, 40.0] {
        for mut rig in rigs(gorge()) {
            rig.hold(300, "");
            rig.place([-1.0 - rig.nudge, 0.0], [speed, 0.0]);
            rig.until("right", |rig| {
                within(rig.vx() / speed, 0.85..1.1);
                rig.x() > 14.0
            });
            assert!(!rig.saw("bump"));
            within(rig.highest, ..0.6);
        }
    }
}

#[test]
fn a_dive_at_full_speed_never_passes_through() {
    for step in 0..12 {
        for mut rig in rigs(gorge()) {
            rig.hold(60, "");
            rig.place([0.4 + 0.97 * step as f32, 3.0 + 2.0 * rig.nudge], [0.0, -60.0]);
            rig.hold(1, "down jump").hold(90, "").until("", Rig::grounded);
            assert!(rig.lowest > -1.5 && rig.health() == 100.0, "{}", rig.lowest);
        }
    }
}

#[test]
fn a_switch_lets_the_last_end_go_and_a_retry_ties_it_again() {
    let sketch = gorge().wired_to(1).object(Kind::Trigger { latch: false }, [-7.0, 0.0, -6.0, 2.0]);
    for mut rig in rigs(sketch) {
        rig.hold(200, "").until("right", |rig| rig.saw("snap"));
        let middle = rig.hold(400, "").object(0).position;
        near(middle.y, -6.0, 0.5);
        within(middle.x, -0.05..1.0);
        within(sag(rig.hold(1, "retry")), ..0.5);
    }
}

#[test]
fn a_weak_bridge_bears_the_runner_and_breaks_under_a_heavy_crate() {
    let weak = gorge().with(|bridge| bridge.fittings.strength = Some(120.0));
    let laden = weak.clone().object(crate_of(20.0), [5.5, 0.0, 6.5, 1.0]);
    for (mut rig, mut laden) in rigs(weak).zip(rigs(laden)) {
        rig.until("right", |rig| rig.x() > 14.0);
        assert_eq!((rig.saw("snap"), laden.hold(400, "").saw("snap")), (false, true));
    }
}

#[test]
fn a_bridge_that_is_out_of_sight_sleeps_soon_and_where_it_would_have_come_to_rest() {
    for (mut far, mut watched) in rigs(gorge().spawn(-50.0, 0.0)).zip(rigs(gorge())) {
        let is_asleep = |rig: &Rig| rig.world.counts().awake_bodies == 1;
        let settling = watched.hold(1, "").until("", is_asleep);
        within(far.hold(1, "").until("", is_asleep), ..settling / 2);
        far.place([6.0, 0.5], [0.0, -30.0]);
        far.hold(10, "").place([-50.0, 0.0], [0.0, 0.0]);
        within(far.until("", is_asleep), 30..settling);
        near(sag(&far), sag(&watched), 0.1);
    }
}
