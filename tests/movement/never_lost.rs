//! No tunnelling, and a way back from every death.

use careen::level::Outline;

use crate::rig::*;

#[test]
fn inside_terrain_it_dies_at_once() {
    for mut rig in rigs(flat().block([5.0, 0.0, 25.0, 20.0])) {
        rig.hold(1, "").place([15.0, 9.0], [0.0, 0.0]);
        assert!(rig.hold(1, "").saw("died"));
    }
}

#[test]
fn ten_below_everything_it_dies_and_is_back_within_30_ticks() {
    for mut rig in rigs(Sketch::new().block([-2.0, -1.0, 2.0, 0.0])) {
        rig.until("right", |rig| rig.saw("died"));
        near(rig.runner().centre.y, -11.3, 0.3);
        within(rig.until("", |rig| rig.saw("respawn")), ..=30);
        assert_eq!((rig.x(), rig.health(), rig.world.deaths()), (0.0, 100.0, 1));
    }
}

#[test]
fn death_puts_everything_back_as_it_was_at_the_checkpoint() {
    let sketch = flat()
        .object(Kind::Checkpoint, [9.0, 0.0, 10.0, 3.0])
        .object(crate_of(1.0), [13.0, 0.0, 14.0, 1.0])
        .mover([0.0, 8.0, 2.0, 9.0], [40.0, 0.0], 3.0)
        .object(Kind::Switch { mass: 0.5, latch: true }, [16.0, 0.0, 17.0, 0.2])
        .object(hazard(100.0), [20.0, 0.0, 21.0, 3.0])
        .object(hazard(30.0), [-1.0, 0.0, 0.0, 1.0]);
    for mut rig in rigs(sketch) {
        rig.until("right", |rig| rig.saw("checkpoint"));
        let then = [1, 2, 3].map(|index| rig.object(index));
        rig.until("right", |rig| rig.saw("died"));
        assert!(rig.object(3).triggered && rig.object(1).position.x > 15.0);
        rig.until("", |rig| rig.saw("respawn"));
        assert_eq!([1, 2, 3].map(|index| rig.object(index)), then);
        assert_eq!((rig.x(), rig.y(), rig.health()), (9.5, 0.0, 70.0));
    }
}

#[test]
fn a_hit_that_does_not_kill_gives_45_ticks_of_immunity() {
    for mut rig in rigs(flat().object(hazard(10.0), [-30.0, 0.0, 30.0, 9.0])) {
        assert_eq!(rig.hold(1, "").health(), 90.0);
        assert_eq!(rig.hold(45, "").health(), 90.0);
        assert_eq!(rig.hold(1, "").health(), 80.0);
    }
}

/// Throws the runner from 32 offsets, and checks it on every tick.
fn from_32_offsets(
    sketch: Sketch,
    start: [f32; 2],
    velocity: [f32; 2],
    holds: impl Fn(&Rig) -> bool,
) {
    for mut rig in rigs(sketch) {
        let fresh = rig.world.clone();
        for offset in 0..32 {
            let from =
                Vector::from(start) - Vector::from(velocity).normalize() * offset as f32 / 32.0;
            rig.world = fresh.clone();
            rig.place(from.into(), velocity);
            for _ in 0..20 {
                assert!(holds(rig.hold(1, "")), "offset {offset}: {:?}", rig.runner());
            }
            assert_eq!(rig.health(), 100.0);
        }
    }
}

#[test]
fn never_through_a_thin_wall_or_floor() {
    let line =
        Outline::polyline(vec![Vector::new(5.0, 0.0), Vector::new(5.0, 30.0)], Surface::default());
    for wall in [flat().block([5.0, 0.0, 5.1, 30.0]), flat().outline(line)] {
        from_32_offsets(wall.clone(), [0.0, 5.0], [60.0, 0.0], |rig| rig.x() < 4.64);
        from_32_offsets(wall, [0.0, 5.0], [42.0, -42.0], |rig| rig.x() < 4.64);
    }
    from_32_offsets(Sketch::new().block([-5.0, -0.1, 5.0, 0.0]), [0.0, 5.0], [0.0, -60.0], |rig| {
        rig.y() > -0.02
    });
}

#[test]
fn never_through_a_thin_mover_parked_or_oncoming() {
    for speed in [0.0, 20.0] {
        let wall = flat().mover([8.0, 0.0, 8.25, 30.0], [-50.0, 0.0], speed);
        from_32_offsets(wall, [0.0, 9.0], [60.0, 0.0], |rig| {
            rig.x() < rig.object(0).position.x - 0.48
        });
        let floor = Sketch::new().mover([-5.0, -0.25, 5.0, 0.0], [0.0, 50.0], speed);
        from_32_offsets(floor, [0.0, 8.0], [0.0, -60.0], |rig| {
            rig.y() > rig.object(0).position.y + 0.1
        });
    }
}

#[test]
fn never_through_the_tip_of_a_vee() {
    for degrees in [45.0, 70.0, 83.0] {
        let deepest = 0.375 / f32::to_radians(degrees).cos() - 0.375;
        for x in [0.0, 0.3] {
            from_32_offsets(vee(degrees), [x, 9.0], [0.0, -60.0], |rig| rig.y() > deepest - 0.05);
        }
    }
}

#[test]
fn a_wall_that_ends_at_any_height_on_the_body_stops_it() {
    for lintel in [0.2, 0.4, 0.6, 0.8, 1.0, 1.2] {
        for mut rig in rigs_at_speed(flat().block([3.0, lintel, 4.0, 9.0]), 0.0) {
            within(rig.hold(90, "right").x(), 2.6..2.68);
        }
    }
}

#[test]
fn never_through_the_end_of_a_beam_that_turns_fast() {
    let beam =
        Sketch::new().object(parked(), [-9.0, -0.25, 9.0, 0.25]).with_motion(|m| m.spin = 6.0);
    for mut rig in rigs(beam) {
        rig.place([7.0, 2.5 + 2.0 * rig.nudge], [0.0, -20.0]);
        for _ in 0..8 {
            let up = Vector::from_angle(rig.hold(1, "").object(0).angle).perp();
            within(rig.runner().centre.dot(up), 0.5..);
        }
    }
}

#[test]
fn never_into_the_rim_of_a_loop_whatever_is_pressed_in_it() {
    let rim =
        (0..32).rev().map(|facet| Vector::from_angle((facet as f32 * 11.25).to_radians()) * 5.0);
    let hole = Outline {
        points: rim.collect(),
        surfaces: vec![Surface::default(); 32],
        closed: true,
        one_way: false,
    };
    let choices = ["right", "right jump", "down", "down jump", "left down", "", "left"];
    for (seed, mut rig) in
        (0..).zip(rigs(Sketch::new().block([-9.0, -9.0, 9.0, 9.0]).outline(hole)))
    {
        let mut random = fastrand::Rng::with_seed(seed);
        for _ in 0..100 {
            rig.place([0.0, -4.95], [60.0 - 15.0 * random.f32(), 0.0]);
            for _ in 0..8 {
                let runner =
                    rig.hold(random.u32(1..6), choices[random.usize(..choices.len())]).runner();
                let half_spine = runner.centre - runner.feet - Vector::Y * 0.375;
                let furthest = (runner.centre + half_spine)
                    .length()
                    .max((runner.centre - half_spine).length());
                within(furthest + 0.375, ..5.08);
            }
            assert!(!rig.saw("died"));
        }
    }
}

#[test]
fn never_through_a_tip_that_it_is_drifting_away_from() {
    let spike = flat().polygon(&[[0.0, 0.0], [0.5, 0.0], [0.5, 5.0]]);
    for mut rig in rigs(spike) {
        rig.place([0.22, 5.0], [-5.5, -40.0]);
        within(rig.hold(1, "left").vx(), ..-7.5);
    }
}
