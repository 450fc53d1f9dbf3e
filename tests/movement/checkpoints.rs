//! A return can be survived, and `retry` returns at any time.

use crate::rig::*;

/// Two checkpoints, at 10 and 20, and a crate beyond them.
fn two_checkpoints() -> Sketch {
    let post = |x: f32| [x, 0.0, x + 0.2, 3.0];
    let sketch = flat().object(Kind::Checkpoint, post(10.0)).object(Kind::Checkpoint, post(20.0));
    sketch.object(crate_of(1.0), [25.0, 0.0, 26.0, 1.0])
}

#[test]
fn a_runner_that_returns_and_presses_nothing_lives_for_a_second() {
    for name in ["checkpoint-under-press", "lava-softlock"] {
        for mut rig in fault_rigs(name).take(2) {
            for (ticks, buttons) in fault_script(name) {
                for _ in 0..ticks {
                    rig.hold(u32::from(!rig.saw("checkpoint")), &buttons);
                }
            }
            assert!(rig.saw("checkpoint"), "{name}");
            for _ in 0..3 {
                rig.forget();
                rig.until("", |rig| rig.saw("respawn"));
                rig.forget();
                assert!(!rig.hold(60, "").saw("died"), "{name}");
            }
        }
    }
}

#[test]
fn a_death_returns_to_the_checkpoint_that_was_touched_last() {
    for mut rig in fault_rigs("last-checkpoint") {
        let start = rig.x();
        rig.hold(125, "right").until("left", |rig| rig.saw("respawn"));
        near(rig.x() - start, 10.0, 0.1);
    }
}

#[test]
fn retry_returns_with_the_clock_running_and_again_goes_further_back() {
    for mut rig in rigs(two_checkpoints()) {
        rig.hold(200, "right");
        within(rig.object(2).position.x, 27.0..);
        near(rig.hold(1, "retry").x(), 20.1, 0.01);
        near(rig.object(2).position.x, 25.5, 0.01);
        assert_eq!((rig.world.tick(), rig.world.deaths()), (201, 0));
        near(rig.hold(5, "").hold(1, "retry").x(), 10.1, 0.01);
        // Another press in between, and it is the same checkpoint again.
        near(rig.hold(5, "jump").hold(1, "retry").x(), 10.1, 0.01);
        near(rig.hold(1, "").hold(1, "retry").x(), 0.0, 0.01);
    }
}

#[test]
fn a_start_that_cannot_be_survived_is_named() {
    let deadly = |rig: Option<Rig>| rig.unwrap().world.deadly_starts();
    assert_eq!(deadly(fault_rigs("spawn-in-hazard").next()), [None]);
    assert_eq!(deadly(rigs(two_checkpoints()).next()), []);
    let spiked = two_checkpoints().object(hazard(100.0), [19.0, 0.0, 21.0, 0.5]);
    assert_eq!(deadly(rigs(spiked).next()), [Some(1)]);
}
