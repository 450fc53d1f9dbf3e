//! Floors that hold only from above.

use crate::rig::*;

fn deep_floor() -> Sketch {
    Sketch::new().block([-60.0, -42.0, 90.0, -40.0])
}

/// A line, a box and a moving box, each with its top at height 0.
fn platforms() -> [Sketch; 3] {
    [
        deep_floor().one_way(&[[-3.0, 0.0], [3.0, 0.0]]),
        one_way(deep_floor().object(parked(), [-3.0, -1.0, 3.0, 0.0])),
        one_way(deep_floor().mover([-3.0, -1.0, 3.0, 0.0], [0.5, 0.0], 2.0)),
    ]
}

#[test]
fn from_below_or_the_side_the_path_is_unchanged() {
    let approaches = [
        ([0.0, -3.0], [0.0, 60.0], 40),
        ([0.0, -3.0], [0.0, 21.0], 25),
        ([0.0, -3.0], [0.0, 17.0], 50),
        ([-6.0, -4.0], [30.0, 30.0], 30),
        ([-4.0, -0.3], [60.0, 0.0], 20),
        ([-4.0, -1.2], [RUN, 8.0], 40),
    ];
    for platform in platforms() {
        for (start, velocity, ticks) in approaches {
            for (mut rig, mut free) in rigs(platform.clone()).zip(rigs(deep_floor())) {
                let buttons = if velocity[0] > 0.0 { "right" } else { "" };
                rig.place(start, velocity);
                free.place(start, velocity);
                for _ in 0..ticks {
                    within(
                        rig.hold(1, buttons)
                            .runner()
                            .feet
                            .distance(free.hold(1, buttons).runner().feet),
                        ..0.01,
                    );
                }
                assert_eq!(rig.wall_ticks, 0);
            }
        }
    }
}

#[test]
fn from_above_it_holds_at_full_speed() {
    for platform in platforms() {
        for mut rig in rigs(platform) {
            for offset in 0..8 {
                rig.place([0.0, 3.0 + offset as f32 / 8.0 + rig.nudge], [0.0, -60.0]);
                within(rig.hold(30, "").lowest, -0.01..);
                assert!(rig.grounded());
            }
        }
    }
}

#[test]
fn a_rising_one_way_mover_picks_the_runner_up() {
    for mut rig in rigs(one_way(flat().mover([-2.0, -1.5, 2.0, -1.0], [0.0, 20.0], 6.0))) {
        near(rig.hold(60, "").y(), 5.0, 0.02);
    }
}

#[test]
fn down_with_jump_drops_through_and_leaves_a_crate_where_it_is() {
    for platform in platforms().into_iter().take(2) {
        let sketch = platform.object(crate_of(1.0), [1.0, 0.0, 2.0, 1.0]);
        let index = sketch.clone().build().objects.len() - 1;
        for mut rig in rigs(sketch) {
            within(rig.hold(10, "").hold(1, "down jump").hold(40, "").y(), ..-5.0);
            assert_eq!(rig.events, ["crouch", "drop-through"]);
            within(rig.object(index).position.distance(Vector::new(1.5, 0.5)), ..0.01);
        }
    }
}

#[test]
fn a_drop_stops_on_the_next_platform() {
    for mut rig in rigs(platforms()[0].clone().one_way(&[[-3.0, -1.0], [3.0, -1.0]])) {
        near(rig.hold(1, "down jump").hold(40, "down").y(), -1.0, 0.01);
    }
}

#[test]
fn a_crate_that_falls_from_high_is_held() {
    for mut rig in rigs(platforms()[0].clone().object(crate_of(3.0), [1.0, 40.0, 2.0, 41.0])) {
        near(rig.hold(200, "").object(0).position.y, 0.5, 0.02);
    }
}
