//! Ropes: what they bear, and swinging on them.

use crate::rig::*;

const ROPE: Kind = Kind::Rope { stretch: 0.0 };
const TOP: Vector = Vector::new(0.0, 30.0);
const HANDS: f32 = 1.15;

/// Object 0, which is 8 long.
fn hanging(kind: Kind) -> Sketch {
    flat().line(kind, &[[0.0, 30.0], [0.0, 22.0]]).spawn(-20.0, 0.0)
}

fn arm(rig: &Rig) -> Vector {
    rig.runner().feet + Vector::Y * HANDS - TOP
}

/// Every variant, on the end of a rope that it has met at `speed`.
fn caught(sketch: Sketch, speed: f32) -> impl Iterator<Item = Rig> {
    rigs(sketch).map(move |mut rig| {
        rig.place([-0.3 - rig.nudge / 2.0, 22.0 - HANDS], [speed, 0.0]);
        assert_eq!(rig.hold(1, "grab").state(), State::Swing);
        rig
    })
}

#[test]
fn a_rope_stretches_under_a_fiftieth_with_any_mass() {
    for mass in [0.1, 1.0, 100.0] {
        let ball =
            flat().ball(crate_of(mass), [8.0, 30.0], 0.6).line(ROPE, &[[0.0, 30.0], [8.0, 30.0]]);
        for mut rig in rigs(ball) {
            let longest = (0..300)
                .map(|_| rig.hold(1, "").object(0).position.distance(TOP))
                .fold(0.0, f32::max);
            within(longest, 7.99..8.16);
        }
    }
}

#[test]
fn a_rope_that_is_caught_at_speed_turns_it_into_height() {
    for mut rig in caught(hanging(ROPE), 25.0) {
        within(rig.speed(), 24.5..=25.05);
        let start = rig.y();
        rig.until("", |rig| {
            within(arm(rig).length(), ..8.16);
            rig.vx() < 0.0
        });
        within((rig.highest - start) / (25.0 * 25.0 / (2.0 * GRAVITY)), 0.9..=1.02);
        assert_eq!((rig.state(), rig.count("rope-grab")), (State::Swing, 1));
    }
}

#[test]
fn a_rope_is_caught_at_any_speed_with_grab_held_and_passed_without() {
    for (speed, buttons) in
        [11.0, 30.0, 59.0].into_iter().flat_map(|speed| [(speed, "right grab"), (speed, "right")])
    {
        for mut rig in rigs(hanging(ROPE)) {
            rig.place([-2.0 - 2.0 * rig.nudge, 24.0], [speed, 0.0]);
            let mut before = 0.0;
            while rig.x() < 1.0 && rig.state() != State::Swing {
                before = rig.speed();
                rig.hold(1, buttons);
            }
            assert_eq!(rig.state() == State::Swing, buttons.ends_with("grab"));
            // One tick of gravity and of pumping.
            within(rig.speed() - before, -1.0..1.0);
        }
    }
}

#[test]
fn letting_go_keeps_the_velocity_and_adds_a_jump() {
    for (buttons, jump) in [("jump grab", 11.1), ("down jump", 0.0)] {
        for mut rig in caught(hanging(ROPE), 25.0) {
            let before = rig.hold(12, "").runner().velocity;
            let gain = rig.hold(1, buttons).runner().velocity - before;
            near(gain.y, jump, 0.1);
            within(gain.x, -0.31..=0.0);
            assert_eq!(rig.hold(10, buttons).state(), State::Air);
            assert_eq!(rig.runner().air_jumps_left, 1);
        }
    }
}

#[test]
fn pumping_builds_a_swing_and_never_passes_the_horizontal() {
    for mut rig in caught(hanging(ROPE), 0.0) {
        let mut widest = 0_f32;
        for tick in 1..=3000 {
            rig.hold(1, if rig.vx() < 0.0 { "left" } else { "right" });
            widest = widest.max(arm(&rig).angle_to(Vector::NEG_Y).abs().to_degrees());
            assert!(widest < 90.0 && (tick < 600 || widest > 45.0), "{widest} at tick {tick}");
        }
    }
}

#[test]
fn up_and_down_climb_between_the_ends_and_add_no_speed() {
    for mut rig in caught(hanging(ROPE), 0.0) {
        near(arm(rig.hold(30, "up")).length(), 5.0, 0.2);
        within(arm(rig.hold(120, "up")).length(), ..0.55);
        near(arm(rig.hold(150, "down")).length(), 8.0, 0.05);
        assert_eq!(rig.state(), State::Swing);
    }
    for mut rig in caught(hanging(ROPE), 25.0) {
        (0..200).for_each(|_| within(rig.hold(1, "up").speed(), ..26.0));
    }
}

#[test]
fn an_elastic_rope_stretches_by_its_share_for_each_weight() {
    let elastic = Kind::Rope { stretch: 0.1 };
    for mut rig in caught(hanging(elastic.clone()), 0.0) {
        near(arm(rig.hold(600, "")).length(), 8.8, 0.1);
    }
    let ball =
        flat().ball(crate_of(3.0), [0.0, 22.0], 0.5).line(elastic, &[[0.0, 30.0], [0.0, 22.0]]);
    for mut rig in rigs(ball) {
        let mean = (0..1200)
            .map(|_| rig.hold(1, "").object(0).position.distance(TOP))
            .skip(600)
            .sum::<f32>()
            / 600.0;
        near(mean, 10.4, 0.15);
    }
}

#[test]
fn a_rope_is_cut_by_its_switch_and_snaps_above_its_strength() {
    let sketch = flat().object(Kind::Trigger { latch: false }, [3.0, 0.0, 4.0, 2.0]).ball(
        crate_of(9.0),
        [20.0, 9.0],
        0.5,
    );
    for mut rig in rigs(sketch.line(ROPE, &[[20.0, 15.0], [20.0, 9.0]]).wired_to(0)) {
        near(rig.hold(90, "").object(1).position.y, 9.0, 0.02);
        rig.until("right", |rig| rig.saw("snap"));
        near(rig.hold(60, "").object(1).position.y, 0.5, 0.05);
        assert_eq!(rig.world.rope_presence(2), 0.0);
    }
    // At 25 on a rope of 8, the load is 2.4 weights.
    for (strength, snaps) in [(2.0, true), (3.0, false)] {
        for mut rig in
            caught(hanging(ROPE).with(|rope| rope.fittings.strength = Some(strength)), 25.0)
        {
            assert_eq!((rig.hold(20, "").saw("snap"), rig.state() == State::Air), (snaps, snaps));
        }
    }
}

#[test]
fn a_rope_on_a_mover_carries_its_runner() {
    let crane = flat()
        .mover([-1.0, 29.5, 1.0, 30.5], [40.0, 0.0], 4.0)
        .line(ROPE, &[[0.0, 30.0], [0.0, 22.0]]);
    for mut rig in caught(crane, 0.0) {
        near(rig.hold(480, "").x(), 32.0, 0.7);
        near(rig.y(), 22.0 - HANDS, 0.15);
    }
}

#[test]
fn a_runner_on_the_rope_of_a_ball_shares_its_momentum_with_it() {
    for mass in [0.5, 10.0] {
        let ball =
            flat().ball(crate_of(mass), [0.0, 19.0], 0.5).line(ROPE, &[[0.0, 30.0], [0.0, 19.0]]);
        for mut rig in caught(ball, 20.0) {
            rig.until("", |rig| rig.object(0).position.x > 0.3);
            (0..600).for_each(|_| {
                within(rig.hold(1, "").y(), 20.0..21.0 + 20.0 * 20.0 / (2.0 * GRAVITY))
            });
            assert_eq!(rig.state(), State::Swing);
        }
    }
}

#[test]
fn a_rope_is_caught_from_a_run_and_a_slack_one_leaves_the_runner_on_its_feet() {
    let sketch = flat().line(ROPE, &[[8.0, 9.0], [8.0, 0.5]]);
    for mut rig in rigs_at_speed(sketch, 25.0) {
        rig.until("right grab", |rig| rig.saw("rope-grab"));
        rig.until("", |rig| rig.y() > 4.0);
        assert_eq!(rig.hold(1, "retry").state(), State::Idle);
    }
}
