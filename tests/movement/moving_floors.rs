//! The runner's frame is its floor's.

use careen::level::{Outline, Shape};

use crate::rig::*;

#[test]
fn riding_a_mover_through_instant_reversals_does_not_drift() {
    for shift in [[7.3, 0.0], [0.0, 7.3], [0.0, -4.1], [5.0, 3.3], [3.1, -6.0]] {
        for speed in [1.0, 10.0] {
            for mut rig in
                rigs_at_speed(Sketch::new().mover([-2.0, -0.5, 2.0, 0.0], shift, speed), 0.0)
            {
                let seat = |rig: &Rig| rig.runner().feet - rig.object(0).position;
                let start = seat(&rig);
                within(seat(rig.hold(3600, "")).distance(start), ..0.1);
                assert_eq!(rig.airborne_ticks, 0);
            }
        }
    }
}

#[test]
fn riding_a_turning_beam_does_not_drift_along_it() {
    for spin in [20f32, -20.0, 60.0, -60.0] {
        let beam = Sketch::new()
            .object(parked(), [-5.0, -0.5, 5.0, 0.0])
            .with_motion(|m| m.spin = spin.to_radians());
        for mut rig in rigs(beam.spawn(3.0, 0.0)) {
            rig.until("", |rig| rig.object(0).angle.abs() >= 40f32.to_radians());
            let beam = rig.object(0);
            let along = Vector::from_angle(beam.angle);
            near((rig.runner().feet - beam.position).dot(along), 3.0, 0.1);
            near(rig.runner().floor.unwrap().normal.y, along.x, 0.01);
            assert_eq!(rig.airborne_ticks, 0);
        }
    }
}

#[test]
fn run_speed_is_relative_to_the_floor() {
    let mover = Sketch::new().mover([-30.0, -1.0, 30.0, 0.0], [90.0, 0.0], 6.0);
    for floor in [mover, Sketch::new().surface(belt(6.0)).block([-30.0, -1.0, 30.0, 0.0])] {
        for mut rig in rigs(floor) {
            near(rig.hold(20, "").vx(), 6.0, 0.05);
            near(rig.hold(30, "right").vx(), 6.0 + RUN, 0.05);
            near(rig.hold(30, "left").vx(), 6.0 - RUN, 0.05);
        }
    }
}

#[test]
fn a_standing_jump_on_a_mover_lands_where_it_left() {
    for shift in [[90.0, 0.0], [60.0, 60.0], [60.0, -60.0]] {
        for mut rig in rigs(Sketch::new().mover([-2.0, -1.0, 2.0, 0.0], shift, 9.0)) {
            let seat = |rig: &Rig| rig.x() - rig.object(0).position.x;
            let start = seat(rig.hold(20, ""));
            rig.hold(20, "jump").until("", Rig::grounded);
            near(seat(rig.hold(5, "")), start, 0.2);
        }
    }
}

#[test]
fn a_fast_lift_that_stops_throws_its_rider_and_a_slow_one_does_not() {
    for speed in [12.0, 20.0, 27.0, 40.0] {
        let lift = Sketch::new()
            .mover([-2.0, -1.0, 2.0, 0.0], [0.0, 6.1], speed)
            .with_motion(|m| m.wait = 9.0);
        for mut rig in rigs(lift) {
            let thrown = rig.hold(150, "").highest - 6.1;
            let expected = if speed > 12.0 { speed * speed / 2.0 / GRAVITY } else { 0.0 };
            near(thrown, expected, 0.1 * expected + 0.01);
        }
    }
}

#[test]
fn a_mover_that_nothing_was_near_is_where_its_schedule_says() {
    let far = flat().mover([100.0, 0.0, 104.0, 1.0], [0.0, 5.0], 2.0);
    for mut rig in rigs(far) {
        rig.hold(90, "").place([102.0, 4.5], [0.0, 0.0]);
        rig.until("", Rig::grounded);
        near(rig.y(), 1.0 + 2.0 * rig.world.tick() as f32 / 60.0, 0.01);
    }
}

#[test]
fn a_crate_far_from_the_runner_keeps_riding_its_mover() {
    let lift = flat()
        .mover([200.0, 1.0, 204.0, 2.0], [3.0, 4.0], 2.0)
        .with_motion(|m| (m.wait, m.ease) = (2.0, true));
    for mut rig in rigs(lift.object(crate_of(1.0), [201.5, 2.0, 202.5, 3.0])) {
        for _ in 0..20 {
            let seat = rig.hold(77, "").object(1).position - rig.object(0).position;
            within(seat.distance(Vector::Y), ..0.1);
        }
    }
}

#[test]
fn a_wide_flat_ellipse_bears_its_rider() {
    let around = (0..96).map(|step| Vector::from_angle((step as f32 * 3.75).to_radians()));
    let outline = Outline::polygon(
        around.map(|way| way * Vector::new(30.0, 5.0)).collect(),
        Surface::default(),
    );
    for mut rig in
        rigs(Sketch::new().shaped(parked(), Vector::NEG_Y * 5.0, Shape::Outlines(vec![outline])))
    {
        near(rig.hold(60, "").y(), 0.0, 0.01);
    }
}
