//! Pins: carts, pendulums, limits, motors and strength.

use std::f32::consts::{FRAC_PI_2, TAU};

use careen::level::Shape;
use careen::world::Unsound;

use crate::rig::*;

/// Its bed is object 0, and its pins are 3 and 4.
pub fn cart(sketch: Sketch, motor: f32) -> Sketch {
    let bed = sketch.object(crate_of(2.0), [-2.0, 0.5, 2.0, 1.0]);
    let wheels = [-1.6, 1.6].map(|x| [x, 0.75]);
    let wheeled = wheels.iter().fold(bed, |sketch, &at| sketch.ball(crate_of(1.77), at, 0.75));
    wheels.iter().fold(wheeled, |sketch, &at| sketch.pin(at, motor))
}

/// How far the widest of an object's joints is open.
pub fn opening(rig: &Rig, index: usize) -> f32 {
    rig.world.joints(index).map(|joint| joint.ends[0].distance(joint.ends[1])).fold(0.0, f32::max)
}

fn limited(sketch: Sketch, point: [f32; 2], limit: f32, motor: f32) -> Sketch {
    sketch.shaped(Kind::Pin { limit: Some(limit), motor }, point.into(), Shape::Point)
}

#[test]
fn a_cart_travels_at_its_rims_speed_and_carries_a_standing_runner() {
    for mut rig in rigs(cart(flat(), -TAU).spawn(0.0, 1.0)) {
        let start = rig.hold(60, "").object(0).position.x;
        let speed = (rig.hold(300, "").object(0).position.x - start) / 5.0;
        near(speed, TAU * 0.75, 0.15 * TAU * 0.75);
        near(rig.x(), rig.object(0).position.x, 0.3);
        assert_eq!((rig.airborne_ticks, rig.health()), (0, 100.0));
    }
}

#[test]
fn a_pendulum_keeps_most_of_its_height_for_half_a_minute() {
    let rod = flat().object(crate_of(2.0), [0.0, 19.8, 6.0, 20.2]).pin([0.2, 20.0], 0.0);
    for mut rig in rigs(rod).take(4) {
        rig.hold(1800, "");
        let highest = (0..180).map(|_| rig.hold(1, "").object(0).position.y).fold(0.0, f32::max);
        within((highest - 17.2) / 2.8, 0.6..=1.0);
    }
}

#[test]
fn no_pin_opens_under_a_runner_that_lands_at_full_speed() {
    let beam = |mass| flat().object(crate_of(mass), [-3.0, 5.0, 3.0, 5.5]);
    let machines = [
        (cart(flat(), 0.0), 0.0),
        (limited(beam(2.0), [-2.8, 5.25], 0.0, 0.0), 2.5),
        (limited(beam(0.5), [0.0, 5.25], 0.3, 0.0), 2.0),
        (beam(0.5).pin([-2.8, 5.25], 0.0).pin([2.8, 5.25], 0.0), 0.0),
    ];
    for (sketch, x) in machines {
        for mut rig in rigs(sketch.spawn(-20.0, 0.0)) {
            rig.hold(30, "");
            rig.place([x, 8.0 + rig.nudge], [0.0, -60.0]);
            for _ in 0..60 {
                rig.hold(1, "");
                (0..rig.world.level().objects.len())
                    .for_each(|pin| within(opening(&rig, pin), ..0.15));
            }
            assert!(rig.saw("land") && rig.health() == 100.0);
        }
    }
}

#[test]
fn a_pin_with_a_limit_plays_as_a_seesaw_and_with_none_to_spare_it_welds() {
    for (limit, tipped) in [(30_f32, -30.0), (0.0, 0.0)] {
        let beam = flat().object(crate_of(2.0), [-4.0, 2.8, 4.0, 3.2]);
        for mut rig in rigs(limited(beam, [0.0, 3.0], limit.to_radians(), 0.0).spawn(2.5, 3.2)) {
            near(rig.hold(120, "").object(0).angle.to_degrees(), tipped, 1.0);
        }
    }
}

#[test]
fn a_switched_motor_is_a_brake_until_it_is_pressed_and_stops_at_its_limit() {
    let sketch = flat().object(Kind::Trigger { latch: true }, [3.0, 0.0, 4.0, 2.0]);
    let span = sketch.object(crate_of(4.0), [10.0, 5.0, 18.0, 5.5]);
    for mut rig in rigs(limited(span, [10.25, 5.25], FRAC_PI_2, FRAC_PI_2 / 2.0).wired_to(0)) {
        near(rig.hold(120, "").object(1).angle.to_degrees(), 0.0, 0.5);
        rig.until("right", |rig| rig.saw("switch"));
        near(rig.hold(60, "").object(1).angle.to_degrees(), 45.0, 2.0);
        near(rig.hold(180, "").object(1).angle.to_degrees(), 90.0, 1.0);
        assert_eq!(rig.world.counts().awake_bodies, 1);
    }
}

#[test]
fn a_pin_breaks_above_its_strength_and_a_retry_mends_it() {
    for (strength, breaks) in [(4.0, true), (6.5, false)] {
        let weight = flat().object(crate_of(5.0), [5.0, 5.0, 6.0, 6.0]).pin([5.5, 5.9], 0.0);
        for mut rig in rigs(weight.with(|pin| pin.fittings.strength = Some(strength))) {
            let faults = rig.world.unsound_machines();
            assert_eq!(faults, Vec::from_iter(breaks.then_some((1, Unsound::Snaps))));
            assert_eq!(rig.hold(20, "").count("snap"), usize::from(breaks));
            near(rig.world.joints(1).next().unwrap().load, if breaks { 0.0 } else { 5.0 }, 0.1);
            near(rig.hold(60, "").object(0).position.y, if breaks { 0.5 } else { 5.5 }, 0.05);
            assert!(!rig.hold(1, "retry").object(1).triggered);
            near(rig.object(0).position.y, 5.5, 0.01);
        }
    }
}

#[test]
fn a_switch_pulls_out_a_pin_that_has_no_motor() {
    let sketch = flat().object(Kind::Trigger { latch: false }, [3.0, 0.0, 4.0, 2.0]);
    let weight = sketch.object(crate_of(1.0), [15.0, 5.0, 16.0, 6.0]).pin([15.5, 5.9], 0.0);
    for mut rig in rigs(weight.wired_to(0)) {
        rig.hold(90, "").until("right", |rig| rig.saw("snap"));
        near(rig.hold(60, "").object(1).position.y, 0.5, 0.05);
    }
}

#[test]
fn a_body_that_is_pinned_to_a_mover_and_to_the_world_is_unsound() {
    let sketch = flat()
        .mover([0.0, 5.0, 2.0, 6.0], [5.0, 0.0], 3.0)
        .object(crate_of(1.0), [-3.0, 5.2, 1.0, 5.8]);
    let rig = rigs(sketch.pin([0.5, 5.5], 0.0).pin([-2.5, 5.5], 0.0)).next().unwrap();
    assert!(rig.world.unsound_machines().iter().any(|fault| fault.1 == Unsound::Opens));
}

#[test]
fn a_cart_that_falls_out_of_the_level_comes_back_whole() {
    let ledge = Sketch::new().block([-30.0, -2.0, 6.0, 0.0]).spawn(-20.0, 0.0);
    for mut rig in rigs(cart(ledge, -TAU)) {
        rig.until("", |rig| rig.saw("crate-returned"));
        assert_eq!(rig.count("crate-returned"), 3);
        within(opening(rig.hold(10, ""), 3).max(opening(&rig, 4)), ..0.02);
        near(rig.object(0).position.y, 0.75, 0.1);
    }
}

#[test]
fn a_crate_hangs_from_a_mover_or_another_crate_however_far_the_runner_is() {
    let hung = |hook: [f32; 2]| Kind::Crate { mass: 1.0, hang: Some(hook.into()) };
    let crane = flat().mover([99.0, 19.5, 101.0, 20.5], [30.0, 0.0], 2.0);
    let first = crane
        .object(hung([100.0, 20.0]), [99.5, 15.5, 100.5, 16.5])
        .with(|it| it.fittings.parent = Some(0));
    let chain = first
        .object(hung([100.0, 16.0]), [99.5, 12.5, 100.5, 13.5])
        .with(|it| it.fittings.parent = Some(1));
    for mut rig in rigs(chain) {
        let [top, middle, bottom] =
            [0, 1, 2].map(|index| rig.hold(u32::from(index == 0) * 600, "").object(index).position);
        near(bottom.x, 120.0, 1.5);
        near(top.distance(middle), 4.0, 0.05);
        near(middle.distance(bottom), 3.0, 0.05);
    }
}
