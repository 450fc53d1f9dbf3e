//! Switches, triggers, what they drive, and zones that ride bodies.

use careen::level::{Fittings, Wire};

use crate::rig::*;

const SWITCH: Kind = Kind::Switch { mass: 0.5, latch: false };

fn fitted(sketch: Sketch, change: impl FnOnce(&mut Fittings)) -> Sketch {
    sketch.with(|object| change(&mut object.fittings))
}

/// A far door that opens by 4 in a third of a second.
fn door(sketch: Sketch) -> Sketch {
    sketch.mover([90.0, -2.0, 91.0, 2.0], [0.0, 4.0], 12.0)
}

fn pad(x: f32) -> [f32; 4] {
    [x, 0.0, x + 1.0, 0.2]
}

#[test]
fn a_wire_needs_all_or_any_of_its_switches_and_can_be_inverted() {
    let cases = [
        (false, false, [0, 0, 4]),
        (true, false, [0, 4, 4]),
        (false, true, [4, 4, 0]),
        (true, true, [4, 0, 0]),
    ];
    for (any, invert, heights) in cases {
        let latch = Kind::Switch { mass: 0.5, latch: true };
        let sketch = door(flat().object(latch.clone(), pad(4.0)).object(latch, pad(20.0)));
        for mut rig in
            rigs(fitted(sketch, |it| it.wire = Some(Wire { switches: vec![0, 1], any, invert })))
        {
            for (presses, height) in heights.into_iter().enumerate() {
                rig.until("right", |rig| rig.count("switch") == presses);
                near(rig.hold(30, "").object(2).position.y, height as f32, 1e-3);
            }
        }
    }
}

#[test]
fn a_switch_or_a_trigger_holds_after_it_is_left() {
    for kind in [SWITCH, Kind::Trigger { latch: false }] {
        for mut rig in rigs(fitted(flat().object(kind, pad(-0.5)), |it| it.hold = 1.5)) {
            assert!(rig.hold(200, "").object(0).triggered);
            rig.place([9.0, 0.0], [0.0, 0.0]);
            assert_eq!(rig.until("", |rig| !rig.object(0).triggered), 91);
        }
    }
}

#[test]
fn a_thin_trigger_is_not_missed_at_speed_and_a_crate_does_not_press_it() {
    let sketch = flat()
        .object(Kind::Trigger { latch: true }, [9.0, 0.0, 9.05, 9.0])
        .object(crate_of(1.0), [8.5, 8.0, 9.5, 9.0]);
    for mut rig in rigs_at_speed(sketch, 60.0) {
        assert!(!rig.hold(5, "right").object(0).triggered);
        assert!(rig.hold(10, "right").object(0).triggered);
    }
}

#[test]
fn only_its_key_presses_a_lock() {
    let lock = fitted(flat().object(SWITCH, [6.0, 0.0, 9.0, 0.2]), |it| it.key = Some(2));
    let sketch = lock
        .object(crate_of(9.0), [8.0, 0.0, 9.0, 1.0])
        .object(crate_of(0.1), [0.5, 0.0, 1.0, 0.5]);
    for mut rig in rigs(sketch) {
        rig.place([7.0, 0.0], [0.0, 0.0]);
        assert!(!rig.hold(30, "").saw("switch"));
        rig.place([0.0, 0.0], [0.0, 0.0]);
        assert!(rig.hold(1, "right").hold(1, "grab").hold(45, "right").object(0).triggered);
    }
}

#[test]
fn a_switch_can_wait_for_gems() {
    let gate = fitted(flat().object(SWITCH, pad(-0.5)), |it| it.gems = 2);
    for mut rig in rigs(gate.object(Kind::Gem, pad(3.0)).object(Kind::Gem, pad(-9.0))) {
        rig.until("right", |rig| rig.saw("gem"));
        rig.until("left", |rig| rig.count("gem") == 2);
        assert!(!rig.saw("switch"));
        rig.until("right", |rig| rig.saw("switch"));
    }
}

#[test]
fn wait_delays_the_return_of_a_switched_mover() {
    let sketch =
        door(flat().object(SWITCH, pad(3.0))).wired_to(0).with_motion(|door| door.wait = 2.0);
    for mut rig in rigs(sketch) {
        near(rig.hold(30, "").object(1).position.y, 0.0, 1e-4);
        rig.until("right", |rig| rig.count("switch") == 2);
        near(rig.hold(119, "").object(1).position.y, 4.0, 1e-3);
        near(rig.hold(11, "").object(1).position.y, 2.0, 0.01);
        near(rig.hold(20, "").object(1).position.y, 0.0, 1e-3);
    }
}

#[test]
fn a_switched_crate_is_held_until_it_is_pressed() {
    let sketch =
        flat().object(SWITCH, pad(-6.0)).object(crate_of(1.0), [0.5, 0.3, 1.5, 1.3]).wired_to(0);
    for mut rig in rigs(sketch.object(crate_of(1.0), [20.0, 0.0, 21.0, 1.0]).wired_to(0)) {
        assert!(!rig.hold(30, "right").hold(1, "grab").saw("grab"));
        within(rig.object(1).position.distance(Vector::new(1.0, 0.8)), ..1e-3);
        rig.until("left", |rig| rig.saw("switch"));
        near(rig.hold(60, "left").object(1).position.y, 0.5, 0.02);
        near(rig.object(2).position.y, 0.5, 0.02);
    }
}

#[test]
fn a_crate_has_its_own_bounce_and_friction() {
    for mut rig in rigs(fitted(flat().ball(crate_of(1.0), [9.0, 5.5], 0.5), |it| it.bounce = 0.8)) {
        rig.until("", |rig| rig.object(0).velocity.y > 0.0);
        rig.until("", |rig| rig.object(0).velocity.y < 0.0);
        near(rig.object(0).position.y - 0.5, 5.0 * 0.64, 0.4);
    }
    for (degrees, friction, slides) in [(10.0, 0.05, true), (35.0, 1.0, false)] {
        let block = slope(degrees)
            .object(crate_of(1.0), [-11.0, -10.0 * tan(degrees), -9.0, 0.6 - 10.0 * tan(degrees)]);
        let block = block
            .with(|it| (it.angle, it.position.y) = (degrees.to_radians(), it.position.y + 0.1));
        for mut rig in rigs(fitted(block, |it| it.friction = Some(friction))) {
            assert_eq!(rig.hold(60, "").object(0).velocity.length() > 1.0, slides);
        }
    }
}

#[test]
fn each_zone_rides_its_parent() {
    let zones = [
        (hazard(10.0), "hurt"),
        (Kind::Spring { power: 20.0 }, "spring"),
        (SWITCH, "switch"),
        (Kind::Gem, "gem"),
        (Kind::Goal, "goal"),
        (Kind::Water, "splash"),
    ];
    for (kind, event) in zones {
        let on_mover = flat()
            .mover([29.0, 4.0, 31.0, 5.0], [-30.0, 0.0], 15.0)
            .object(kind.clone(), [29.0, 0.0, 31.0, 1.0]);
        let on_crate = flat()
            .object(crate_of(1.0), [2.0, 30.0, 3.0, 31.0])
            .object(kind, [-1.0, 30.0, 2.5, 31.0]);
        for sketch in [on_mover, on_crate] {
            for mut rig in rigs(fitted(sketch, |it| it.parent = Some(0))) {
                within(rig.until("", |rig| rig.saw(event)), 60..=120);
                within(rig.object(1).position.distance(rig.runner().centre), ..2.5);
            }
        }
    }
    let fan = flat()
        .mover([29.0, -4.0, 31.0, -3.0], [-30.0, 0.0], 15.0)
        .object(Kind::Wind { force: 80.0 }, [27.0, 0.0, 33.0, 9.0]);
    for mut rig in rigs(fitted(fan, |it| it.parent = Some(0))) {
        within(rig.until("", |rig| rig.y() > 0.5), 108..130);
    }
}

#[test]
fn a_wire_that_loops_back_only_ticks_over() {
    // The lift takes its own switch away from the crate that presses it.
    let lift = flat().mover([20.0, 5.0, 21.0, 6.0], [0.0, 4.0], 30.0).wired_to(1);
    let sketch = fitted(lift.object(SWITCH, pad(20.0)), |it| it.parent = Some(0));
    for mut rig in rigs(sketch.object(crate_of(1.0), [20.0, 0.0, 21.0, 1.0])) {
        within(rig.hold(120, "").count("switch"), 20..=120);
    }
}

#[test]
fn a_checkpoint_puts_timers_and_breaks_back() {
    let timed = fitted(flat().object(SWITCH, pad(-0.5)), |it| it.hold = 3.0);
    let floor = Kind::Breakable { strength: 32.0, crumble: Some(1.0), regrow: None };
    let sketch =
        timed.object(floor, [3.0, 0.0, 4.0, 0.2]).object(Kind::Checkpoint, [6.0, 0.0, 7.0, 2.0]);
    for mut rig in rigs(sketch) {
        rig.until("right", |rig| rig.saw("checkpoint"));
        let saved = [0, 1].map(|index| rig.world.countdown(index).unwrap());
        assert!(rig.hold(300, "").object(1).triggered && !rig.object(0).triggered);
        rig.hold(1, "retry");
        assert_eq!([0, 1].map(|index| rig.world.countdown(index).unwrap()), saved);
    }
}
