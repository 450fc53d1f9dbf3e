//! Damage from the part of the contact impulses that cancels.

use crate::rig::*;

/// A shaft that keeps a crate of `mass` square on the runner's head.
pub fn under_crate(mass: f32) -> Sketch {
    let shaft = flat().block([-2.0, 0.0, -0.52, 9.0]).block([0.52, 0.0, 2.0, 9.0]);
    shaft.object(crate_of(mass), [-0.5, 1.5, 0.5, 2.5])
}

#[test]
fn a_light_crate_never_hurts_and_a_heavy_one_kills() {
    for mut rig in rigs(under_crate(5.0)) {
        assert_eq!(rig.hold(900, "").health(), 100.0);
        near(rig.runner().crush_load, 5.0, 0.2);
    }
    for (mut heavy, mut heavier) in rigs(under_crate(20.0)).zip(rigs(under_crate(40.0))) {
        let ticks = heavy.until("", |rig| rig.saw("died"));
        within(ticks, 60..=240);
        within(heavier.until("", |rig| rig.saw("died")), ..=ticks / 2);
        assert_eq!(heavy.events[0], "strain");
    }
}

#[test]
fn a_closing_mover_kills_before_the_runner_is_beyond_the_surface() {
    for speed in [0.5, 2.0, 7.0, 13.0, 20.0] {
        let presses = [
            flat().mover([-3.0, 2.0, 3.0, 4.0], [0.0, -2.0], speed),
            flat().block([0.5, 0.0, 0.6, 9.0]).mover([-3.0, 0.0, -1.0, 4.0], [1.5, 0.0], speed),
            Sketch::new().block([-3.0, 2.0, 3.0, 2.1]).mover(
                [-3.0, -1.0, 3.0, 0.0],
                [0.0, 2.0],
                speed,
            ),
        ];
        for press in presses {
            for buttons in ["", "down"] {
                for mut rig in rigs(press.clone().with_motion(|motion| motion.wait = 9.0)) {
                    rig.until(buttons, |rig| {
                        let centre = rig.runner().centre;
                        assert!(
                            rig.saw("died") || (centre.x < 0.5 && (0.0..2.0).contains(&centre.y))
                        );
                        rig.saw("died")
                    });
                }
            }
        }
    }
}

#[test]
fn landing_hard_does_not_hurt() {
    let lift = Sketch::new().mover([-3.0, -1.0, 3.0, 0.0], [0.0, 99.0], 30.0);
    for ground in [flat(), vee(45.0), vee(70.0), lift] {
        for mut rig in rigs(ground) {
            rig.place([rig.nudge, 8.0 + rig.nudge], [0.0, -60.0]);
            assert_eq!(rig.hold(60, "").health(), 100.0);
            assert!(rig.grounded());
        }
    }
}

#[test]
fn being_pushed_along_by_a_mover_does_not_hurt() {
    for (speed, buttons) in [(2.0, ""), (8.0, "left"), (20.0, "")] {
        for mut rig in rigs(flat().mover([-3.0, 0.0, -1.0, 3.0], [99.0, 0.0], speed)) {
            assert_eq!(rig.hold(120, buttons).health(), 100.0);
            near(rig.x(), 2.0 * speed - 0.625, 0.05);
            for _ in 0..if buttons.is_empty() { 9 } else { 0 } {
                near(rig.hold(1, "").vx(), speed, 0.1);
            }
        }
    }
}

#[test]
fn shoving_crates_into_a_corner_does_not_hurt() {
    for mass in [0.2, 1.0] {
        let crates = (1..=3).fold(flat(), |sketch, i| {
            sketch.object(crate_of(mass), [1.5 * i as f32, 0.0, 1.5 * i as f32 + 1.0, 1.0])
        });
        for mut rig in rigs(crates.block([8.0, 0.0, 9.0, 5.0])) {
            assert_eq!(rig.hold(400, "right").health(), 100.0);
            near(rig.object(2).position.x, 7.5, 0.05);
            within(rig.x(), 4.5..4.8);
        }
    }
}

#[test]
fn running_into_a_gap_too_low_does_not_hurt() {
    let wedge = [[3.0, 2.5], [23.0, 0.5], [23.0, 4.0], [3.0, 4.0]];
    for gap in [
        flat().block([5.0, 1.3, 30.0, 4.0]),
        flat().polygon(&wedge),
        flat().object(parked(), [5.0, 1.4, 30.0, 4.0]),
    ] {
        for mut rig in rigs_at_speed(gap, 60.0) {
            assert_eq!(rig.hold(60, "right").health(), 100.0);
            within(rig.lowest, -0.03..);
            within(rig.x(), ..13.1);
        }
    }
}

#[test]
fn a_light_crate_never_hurts_a_runner_who_crouches_under_it() {
    for mut rig in rigs(under_crate(5.0)) {
        assert_eq!(rig.hold(60, "").hold(900, "down").health(), 100.0);
        near(rig.object(0).position.y, 1.4, 0.02);
    }
}

#[test]
fn wedging_oneself_under_a_seesaw_does_not_hurt() {
    for (half, pivot) in [(4.0, 1.5), (3.0, 1.25), (4.0, 1.7)] {
        let beam = Kind::Seesaw { mass: 2.0, limit: 30f32.to_radians() };
        let sketch = flat().object(beam, [-half, pivot - 0.25, half, pivot + 0.25]);
        for mut rig in rigs(sketch.spawn(-6.0, 0.0)) {
            assert_eq!(rig.hold(300, "right").hold(300, "").health(), 100.0);
        }
    }
}

#[test]
fn a_mover_crushes_through_a_light_crate() {
    let sketch = flat().block([0.5, 0.0, 2.0, 9.0]).object(crate_of(1.0), [-2.0, 0.0, -1.0, 1.4]);
    for mut rig in rigs(sketch.mover([-5.0, 0.0, -3.0, 4.0], [2.4, 0.0], 2.0)) {
        assert!(rig.hold(90, "").saw("died"));
    }
}

#[test]
fn being_pushed_up_a_slope_does_not_hurt() {
    for (degrees, speed) in [(25.0, 2.0), (30.0, 8.0), (45.0, 2.0), (45.0, 20.0)] {
        let hill = Sketch::new().ground(&[[-9.0, 0.0], [3.0, 0.0], [43.0, 40.0 * tan(degrees)]]);
        for mut rig in rigs(hill.mover([-3.0, 0.0, -1.0, 40.0], [30.0, 0.0], speed)) {
            rig.until("", |rig| rig.x() > 9.0 || rig.saw("hurt"));
            assert_eq!(rig.health(), 100.0, "{degrees} degrees at {speed}");
        }
    }
}

#[test]
fn a_one_way_lift_lets_go_under_a_ceiling() {
    for speed in [2.0, 10.0] {
        let lift =
            flat().block([-5.0, 4.0, 5.0, 5.0]).mover([-2.0, 0.0, 2.0, 0.5], [0.0, 6.0], speed);
        for mut rig in rigs(one_way(lift.with_motion(|motion| motion.wait = 9.0)).spawn(0.0, 0.5)) {
            assert_eq!(rig.hold(200, "").health(), 100.0);
            near(rig.y(), 0.0, 0.01);
        }
    }
}

#[test]
fn a_closing_door_squirts_nobody_out_with_more_speed() {
    for start in 0..20 {
        let left = 4.0 + 0.15 * start as f32;
        for mut rig in rigs(flat().mover([left, 3.0, left + 1.0, 6.0], [0.0, -3.0], 3.0)) {
            for _ in 0..60 {
                within(rig.hold(1, "right").vx(), ..1.2 * RUN);
            }
        }
    }
}
