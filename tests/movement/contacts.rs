//! Contacts explain the motion, and do no harm that no load accounts for.

use careen::level::Outline;

use crate::rig::*;

#[test]
fn a_ramp_is_reported_as_a_turn() {
    let ramp = Sketch::new().ground(&[[-9.0, 0.0], [3.0, 0.0], [23.0, 20.0]]);
    for mut rig in rigs_at_speed(ramp, 40.0) {
        rig.until("right", |rig| rig.vy() > 1.0);
        let turns: Vec<_> = rig.world.contacts().into_iter().filter(|c| c.is_turn).collect();
        assert_eq!(turns.len(), 1);
        near(turns[0].impulse.x.abs(), 11.7, 0.1);
        near(turns[0].impulse.y, 28.3, 0.1);
    }
}

#[test]
fn a_slab_at_head_height_pushes_the_runner_along_unhurt() {
    for mut rig in fault_rigs("slab-at-head") {
        assert_eq!(rig.play("slab-at-head").health(), 100.0);
    }
    for (gap, speed) in [1.2, 1.26, 1.35, 1.45].into_iter().zip([3.0, 12.0, 1.0, 6.0]) {
        for held in ["", "left"] {
            for mut rig in rigs(flat().mover([-4.0, gap, -1.0, gap + 0.5], [60.0, 0.0], speed)) {
                assert_eq!(rig.hold(180, held).health(), 100.0, "gap {gap}");
                within(rig.x(), 3.0 * speed - 1.2..);
            }
        }
    }
}

#[test]
fn a_light_crate_on_the_head_adds_little_to_a_blow() {
    for mut rig in fault_rigs("hat-death") {
        within(rig.play("hat-death").health(), 85.0..);
        assert!(!rig.saw("died"));
    }
}

#[test]
fn whatever_stops_a_fall_is_a_landing() {
    for mut rig in fault_rigs("edge-landing-lost") {
        rig.play("edge-landing-lost");
        assert_eq!(rig.events[..3], ["land", "jump", "double-jump"]);
    }
    for step in 0..40 {
        for mut rig in rigs(Sketch::new().block([-9.0, -1.0, 0.0, 0.0])).take(2) {
            rig.place([-1.0 + step as f32 * 0.03, 2.0], [11.0, -25.0]);
            rig.hold(8, "right");
            assert!(rig.vy() < -20.0 || rig.saw("land") || rig.saw("bump"), "step {step}");
        }
    }
}

#[test]
fn a_lift_catches_what_is_above_it_at_any_speed() {
    for mut rig in fault_rigs("fast-lift-passes-through") {
        within(rig.play("fast-lift-passes-through").y() - rig.named("w").position.y, 0.2..);
    }
    for speed in [20.0, 40.0, 60.0, 100.0, 200.0] {
        for height in [6.0, 9.3, 12.7, 17.1] {
            let lift =
                Sketch::new().spawn(0.0, height).mover([-3.0, 0.0, 9.0, 0.1], [0.0, 900.0], speed);
            for sketch in [one_way(lift.clone()), lift] {
                for mut rig in
                    rigs(sketch.object(crate_of(1.0), [4.0, height, 5.0, height + 1.0])).take(2)
                {
                    rig.hold(60, "");
                    let top = rig.object(0).position.y;
                    assert!(rig.y() > top - 0.1, "the runner, at {speed} from {height}");
                    assert!(rig.object(1).position.y > top, "the crate, at {speed} from {height}");
                }
            }
        }
    }
}

#[test]
fn the_seam_of_an_opposing_belt_is_steady() {
    for mut rig in fault_rigs("belt-shudder") {
        rig.hold(90, "right");
        let speeds: Vec<f32> = (0..120).map(|_| rig.hold(1, "right").vx()).collect();
        within(speeds.iter().fold(0.0, |most: f32, speed| most.max(speed.abs())), ..0.1);
    }
}

/// The greatest tilt of a pushed crate and how high it hops, and how far it gets.
fn push(rig: &mut Rig, ticks: u32) -> (f32, f32, f32) {
    let (start, mut tilt, mut hop) = (rig.hold(5, "").object(0).position, 0.0f32, 0.0f32);
    for _ in 0..ticks {
        let now = rig.hold(1, "right").object(0);
        (tilt, hop) = (tilt.max(now.angle.abs()), hop.max(now.position.y - start.y));
    }
    (tilt, hop, rig.object(0).position.x - start.x)
}

#[test]
fn a_crate_crosses_a_bend_of_an_open_line_as_it_does_a_polygons() {
    for drop in [0.5, -0.5, 1.0] {
        let line = [[-5.0, 0.0], [10.0, 0.0], [20.0, -drop], [90.0, -drop]];
        let open = Outline::polyline(line.map(Vector::from).to_vec(), Surface::default());
        for mass in [1.0, 3.0] {
            let crate_on =
                |ground: Sketch| rigs(ground.object(crate_of(mass), [2.0, 0.0, 3.0, 1.0]));
            let pairs = crate_on(Sketch::new().outline(open.clone()))
                .zip(crate_on(Sketch::new().ground(&line)));
            for (mut open, mut closed) in pairs {
                let (open, closed) = (push(&mut open, 240), push(&mut closed, 240));
                within(open.0, ..0.2);
                near(open.2, closed.2, 0.5);
            }
        }
    }
}

#[test]
fn a_crate_of_any_mass_is_pushed_over_a_parked_mover_as_over_ground() {
    for mass in [0.1, 0.5, 1.0, 2.0, 4.0, 7.0] {
        let crated = |ground: Sketch| rigs(ground.object(crate_of(mass), [2.0, 0.0, 3.0, 1.0]));
        let sides = Sketch::new().block([-9.0, -1.0, 4.0, 0.0]).block([7.0, -1.0, 90.0, 0.0]);
        let bridged = sides
            .object(crate_of(mass), [2.0, 0.0, 3.0, 1.0])
            .object(parked(), [4.0, -1.0, 7.0, 0.0]);
        for (mut seamed, mut plain) in rigs(bridged).zip(crated(flat())) {
            let (seamed, plain) = (push(&mut seamed, 240), push(&mut plain, 240));
            println!("mass {mass}: {seamed:?} {plain:?}");
            within(seamed.1, ..plain.1 + 0.02);
            near(seamed.2, plain.2, 0.02 * plain.2);
        }
    }
    for mut rig in fault_rigs("crate-jams-on-mover-seam") {
        let start = rig.x();
        within(rig.play("crate-jams-on-mover-seam").named("c").position.x - start, 15.0..);
    }
}

#[test]
fn a_light_crate_bears_a_heavy_one_and_a_stack_stands() {
    for mut rig in fault_rigs("heavy-through-light") {
        let start = rig.named("heavy").position.y;
        within(start - rig.play("heavy-through-light").named("heavy").position.y, ..0.3);
    }
    let level =
        |sketch: Sketch, n| sketch.object(crate_of(1.0), [5.0, n as f32, 6.0, n as f32 + 1.0]);
    for mut rig in rigs((0..20).fold(flat(), level)).take(2) {
        within(19.5 - rig.hold(300, "").object(19).position.y, ..0.4);
    }
}

#[test]
fn a_thin_plank_stays_where_it_is_landed_on() {
    for mut rig in fault_rigs("plank-teleport") {
        assert!(!rig.play("plank-teleport").saw("crate-returned"));
    }
    for (mass, speed) in [(0.1, 30.0), (1.0, 30.0), (0.1, 60.0), (1.0, 60.0)] {
        for mut rig in rigs(flat().spawn(9.0, 0.0).object(crate_of(mass), [-1.5, 0.0, 1.5, 0.25])) {
            rig.place([rig.nudge, 3.0 + rig.nudge], [0.0, -speed]);
            assert!(!rig.hold(90, "").saw("crate-returned"), "mass {mass} at {speed}");
            near(rig.object(0).position.y, 0.125, 0.02);
        }
    }
}

#[test]
fn a_crate_is_not_grabbed_through_a_door() {
    for mut rig in fault_rigs("grab-through-door") {
        assert!(!rig.play("grab-through-door").saw("grab"));
    }
}

#[test]
fn a_light_crate_in_the_air_gives_no_wall_jump() {
    for mut rig in fault_rigs("wall-jump-off-own-crate") {
        assert!(!rig.play("wall-jump-off-own-crate").saw("wall-jump"));
    }
    for mut rig in rigs(flat().spawn(0.0, 9.0).object(crate_of(1.0), [0.4, 9.0, 1.4, 10.0])) {
        assert!(!rig.hold(5, "right").hold(1, "right jump").saw("wall-jump"));
    }
    for mut rig in rigs(flat().spawn(0.0, 2.0).object(crate_of(2.0), [0.4, 0.0, 2.4, 4.0])) {
        assert!(rig.hold(5, "").hold(1, "jump").saw("wall-jump"));
    }
}

#[test]
fn two_pools_that_overlap_are_one() {
    let pool = flat().spawn(0.0, 11.0).object(crate_of(1.0), [2.0, 10.0, 3.0, 11.0]);
    let pool = pool.object(Kind::Water, [-5.0, 0.0, 5.0, 10.0]);
    for (mut one, mut two) in
        rigs(pool.clone()).zip(rigs(pool.object(Kind::Water, [-2.0, 0.0, 8.0, 10.0])))
    {
        near(two.hold(600, "").y(), one.hold(600, "").y(), 0.01);
        near(two.object(0).position.y, one.object(0).position.y, 0.01);
    }
}

#[test]
fn the_inside_of_an_open_v_does_not_touch_a_runner_under_it() {
    let points = [[-2.55, 6.34], [0.0, 4.0], [2.55, 6.34]].map(Vector::from).to_vec();
    for mut rig in rigs(flat().outline(Outline::polyline(points, Surface::default()))) {
        rig.place([-2.0, 4.0], [9.0, -6.0]);
        rig.until("right", Rig::grounded);
        within(rig.vx(), 10.0..);
    }
}

#[test]
fn a_runner_that_pushes_at_the_slope_of_a_v_with_one_upright_side_does_not_sink() {
    let vee =
        Sketch::new().block([-2.0, 0.0, 0.0, 9.0]).polygon(&[[0.0, 0.0], [3.0, 0.0], [3.0, 9.0]]);
    for buttons in ["right", "right down"] {
        for mut rig in rigs(vee.clone().spawn(0.5, 4.0)) {
            let rest = rig.hold(60, "").y();
            (0..60).for_each(|_| within(rig.hold(1, buttons).y(), rest - 0.05..));
        }
    }
}
