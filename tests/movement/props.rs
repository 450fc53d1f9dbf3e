//! Seesaws, swings, balls, springs, conveyors, switches, water, gems and rivals.

use std::f32::consts::FRAC_PI_2;

use crate::rig::*;

pub fn seesaw() -> Sketch {
    flat().object(Kind::Seesaw { mass: 2.0, limit: 30f32.to_radians() }, [-4.0, 2.8, 4.0, 3.2])
}

fn switch(mass: f32, latch: bool) -> Kind {
    Kind::Switch { mass, latch }
}

#[test]
fn the_runners_weight_tips_a_seesaw_to_its_limit() {
    for mut rig in rigs(seesaw().spawn(2.5, 3.2)) {
        near(rig.hold(120, "").object(0).angle.to_degrees(), -30.0, 1.0);
        within(rig.object(0).position.distance(Vector::new(0.0, 3.0)), ..0.01);
        assert_eq!(rig.runner().floor.unwrap().object, Some(0));
    }
}

#[test]
fn a_seesaw_turns_on_a_stand_that_is_drawn_into_it() {
    for mut rig in rigs(seesaw().polygon(&[[-0.7, 0.0], [0.7, 0.0], [0.0, 3.0]]).spawn(2.5, 3.2)) {
        near(rig.hold(120, "").object(0).angle.to_degrees(), -30.0, 1.0);
    }
}

#[test]
fn a_heavy_crate_dropped_on_a_seesaw_throws_the_runner_higher_than_a_jump() {
    let sketch = seesaw().object(crate_of(10.0), [-3.5, 10.9, -2.5, 11.9]).spawn(3.5, 3.2);
    for mut rig in rigs(sketch) {
        rig.until("", |rig| rig.vy() > 10.0 && !rig.grounded());
        within(rig.rise(""), 3.3..);
        assert_eq!(rig.health(), 100.0);
    }
}

#[test]
fn a_hanging_crate_swings_from_its_hook_and_can_be_ridden() {
    let hook = Vector::new(0.0, 12.0);
    let swing =
        flat().object(Kind::Crate { mass: 3.0, hang: Some(hook) }, [-5.5, 4.75, -2.5, 5.25]);
    for mut rig in rigs(swing.spawn(-4.0, 5.25)) {
        rig.until("", |rig| rig.object(0).position.x > 3.0);
        near(rig.object(0).position.distance(hook), 65f32.sqrt(), 0.05);
        near(rig.x(), rig.object(0).position.x, 0.2);
    }
}

#[test]
fn a_ball_rolls_down_a_slope_and_can_be_stood_on() {
    for mut rig in rigs(slope(20.0).ball(crate_of(3.0), [-5.0, -0.7], 1.0)) {
        let ball = rig.hold(60, "").object(0);
        near(ball.velocity.length(), GRAVITY * 0.342 * 2.0 / 3.0, 1.0);
    }
    for mut rig in rigs(flat().ball(crate_of(50.0), [0.0, 2.0], 2.0).spawn(0.0, 4.5)) {
        assert_eq!(rig.hold(20, "").runner().floor.unwrap().object, Some(0));
        near(rig.rise("jump"), 3.3, 0.1);
    }
}

#[test]
fn a_spring_throws_any_body_along_its_own_up() {
    let spring = Kind::Spring { power: 30.0 };
    let upright = flat()
        .object(spring.clone(), [-1.0, 0.0, 4.0, 0.2])
        .object(crate_of(7.0), [2.0, 1.0, 3.0, 2.0]);
    for mut rig in rigs(upright.spawn(0.0, 1.0)) {
        rig.until("", |rig| rig.saw("spring"));
        near(rig.vy(), 30.0, 0.01);
        near(rig.rise(""), 30.0 * 30.0 / 2.0 / GRAVITY, 0.4);
        near(rig.object(1).position.y - 0.5, rig.y(), 0.5);
    }
    for mut rig in
        rigs(flat().object(spring, [2.0, 0.4, 3.0, 0.6]).with(|object| object.angle = FRAC_PI_2))
    {
        rig.until("right", |rig| rig.saw("spring"));
        near(rig.hold(5, "right").vx(), -30.0, 0.01);
    }
}

#[test]
fn a_spring_can_throw_a_crate_out_of_reach_of_other_zones() {
    let zones = flat()
        .object(Kind::Spring { power: 30.0 }, [4.0, 0.0, 6.0, 0.2])
        .object(Kind::Water, [4.0, -5.0, 6.0, -3.0]);
    for mut rig in rigs(zones.object(crate_of(1.0), [4.5, 9.0, 5.5, 10.0])) {
        within(rig.hold(600, "").count("spring"), 5..);
    }
}

#[test]
fn a_conveyor_carries_runners_and_crates_and_slows_a_run_against_it() {
    let conveyor = flat().surface(belt(-4.0)).block([5.0, -1.0, 60.0, 0.0]).surface(Material::Wood);
    for mut rig in rigs(conveyor.object(crate_of(1.0), [50.0, 0.0, 51.0, 1.0])) {
        near(rig.hold(60, "right").vx(), RUN - 4.0, 0.05);
        near(rig.hold(20, "").vx(), -4.0, 0.05);
        near(rig.object(0).velocity.x, -4.0, 0.05);
    }
}

#[test]
fn a_switch_drives_its_mover_while_it_is_pressed() {
    for latch in [false, true] {
        let door = flat().object(switch(0.5, latch), [2.0, 0.0, 3.0, 0.2]).mover(
            [90.0, 0.0, 91.0, 4.0],
            [0.0, 4.0],
            4.0,
        );
        for mut rig in rigs(door.wired_to(0)) {
            near(rig.hold(30, "").object(1).position.y, 2.0, 1e-4);
            rig.until("right", |rig| rig.saw("switch"));
            near(rig.hold(30, "").object(1).position.y, 4.0, 1e-3);
            near(rig.hold(90, "").object(1).position.y, 6.0, 1e-4);
            near(rig.hold(90, "left").object(1).position.y, if latch { 6.0 } else { 2.0 }, 1e-4);
        }
    }
}

#[test]
fn a_switch_weighs_all_that_is_stacked_on_it() {
    let stack = flat()
        .object(switch(3.0, false), [2.0, 0.0, 3.0, 0.2])
        .object(crate_of(1.0), [2.0, 0.0, 3.0, 1.0]);
    for mut rig in rigs(stack.object(crate_of(1.0), [2.0, 1.0, 3.0, 2.0])) {
        assert!(!rig.hold(90, "").object(0).triggered);
        rig.place([2.5, 2.2], [0.0, 0.0]);
        assert!(rig.hold(20, "").object(0).triggered);
        assert_eq!(rig.hold(200, "").count("switch"), 1);
    }
}

#[test]
fn a_sleeping_crate_far_away_keeps_its_switch_pressed() {
    let far = flat()
        .object(switch(0.5, false), [200.0, 0.0, 201.0, 0.2])
        .object(crate_of(1.0), [200.0, 0.0, 201.0, 1.0]);
    for mut rig in rigs(far) {
        assert!(rig.hold(300, "").object(0).triggered);
    }
}

#[test]
fn water_floats_runners_and_light_crates_and_can_be_jumped_out_of() {
    let pool = flat()
        .object(Kind::Water, [-9.0, 0.0, 9.0, 6.0])
        .object(crate_of(0.75), [3.0, 1.0, 4.0, 2.0])
        .object(crate_of(5.0), [6.0, 4.0, 7.0, 5.0]);
    for mut rig in rigs(pool.spawn(0.0, 9.0)) {
        near(rig.hold(400, "").y(), 5.0, 0.1);
        near(rig.object(1).position.y, 6.0, 0.1);
        near(rig.object(2).position.y, 0.5, 0.02);
        within(rig.rise("jump"), 2.5..);
        assert!(rig.saw("splash"));
    }
}

#[test]
fn no_trigger_is_missed_at_full_speed() {
    let thin = |x: f32| [x, 0.7, x + 0.01, 0.71];
    let course = flat()
        .object(Kind::Gem, thin(5.0))
        .object(Kind::Checkpoint, thin(9.3))
        .object(Kind::Goal, thin(14.6));
    for mut rig in rigs_at_speed(course, 60.0) {
        assert_eq!(rig.hold(20, "right").events, ["gem", "checkpoint", "goal"]);
        assert!(rig.world.finished() && rig.object(0).triggered);
    }
}

#[test]
fn no_trigger_is_missed_on_a_step() {
    for place in 0..40 {
        let x = 4.5 + 0.025 * place as f32;
        let step = flat().block([5.0, 0.0, 60.0, 0.25]);
        for mut rig in rigs_at_speed(step.object(Kind::Gem, [x, 0.8, x + 0.01, 0.81]), 60.0) {
            assert_eq!(rig.hold(10, "right").events, ["gem"], "at {x}");
        }
    }
}

#[test]
fn a_hazard_can_move() {
    let motion = Motion {
        path: vec![Vector::ZERO, Vector::new(-20.0, 0.0)],
        speed: 10.0,
        ..Motion::default()
    };
    for mut rig in
        rigs(flat().ball(Kind::Hazard { damage: 100.0, motion: Some(motion) }, [10.875, 0.75], 0.5))
    {
        within(rig.until("", |rig| rig.saw("died")), 60..=61);
    }
}

#[test]
fn rivals_patrol_pass_each_other_and_hurt_the_player() {
    let rival = |range| Kind::Rival { range, damage: 34.0 };
    let patrols =
        flat().object(rival(8.0), [4.5, 0.0, 5.5, 1.5]).object(rival(5.0), [6.5, 0.0, 7.5, 1.5]);
    for mut rig in rigs(patrols) {
        let xs: Vec<f32> = (0..300).map(|_| rig.hold(1, "").object(0).position.x).collect();
        near(xs.iter().copied().fold(0.0, f32::max), 13.0, 0.5);
        near(xs.iter().copied().fold(99.0, f32::min), 5.0, 0.5);
        rig.until("right", |rig| rig.saw("hurt"));
        assert_eq!(rig.health(), 66.0);
    }
}

#[test]
fn a_rival_with_no_damage_is_passed_through() {
    let pacer = Kind::Rival { range: 5.0, damage: 0.0 };
    for mut rig in rigs(flat().object(pacer, [4.5, 0.0, 5.5, 1.5])) {
        within(rig.hold(120, "right").x(), 21.0..);
        assert_eq!(rig.events, [""; 0]);
    }
}

#[test]
fn a_rival_can_be_crushed() {
    let press = flat().object(Kind::Rival { range: 2.0, damage: 34.0 }, [9.5, 0.0, 10.5, 1.5]);
    for mut rig in rigs(press.mover([5.0, 3.0, 17.0, 5.0], [0.0, -3.0], 5.0)) {
        assert!(rig.hold(120, "").saw("rival-crushed") && rig.object(0).triggered);
        assert_eq!((rig.world.rivals().count(), rig.world.deaths()), (0, 0));
    }
}

#[test]
fn a_light_seesaw_keeps_its_rider_still_at_its_limit() {
    for mass in [0.3, 0.5, 1.0] {
        let beam = Kind::Seesaw { mass, limit: 30f32.to_radians() };
        for mut rig in rigs(flat().object(beam, [-5.0, 5.8, 5.0, 6.2]).spawn(4.3, 6.2)) {
            for _ in 0..120 {
                within(rig.hold(1, "").vy(), ..1.0);
            }
            let place = rig.runner().feet;
            within(rig.hold(300, "").runner().feet.distance(place), ..0.03);
            assert!(rig.airborne_ticks == 0 && rig.speed() < 0.03);
        }
    }
}

#[test]
fn a_heavy_crate_does_not_force_a_seesaw_past_its_limit() {
    let beam = Kind::Seesaw { mass: 0.5, limit: 15f32.to_radians() };
    let sketch = flat().object(beam, [-4.0, 4.8, 4.0, 5.2]).spawn(9.0, 0.0);
    for mut rig in rigs(sketch.object(crate_of(20.0), [-3.5, 5.2, -2.5, 6.2])) {
        for _ in 0..120 {
            within(rig.hold(1, "").object(0).angle.to_degrees(), ..20.0);
        }
    }
}

#[test]
fn brushing_a_kicked_ball_gives_no_speed() {
    for mass in [1.0, 5.0] {
        for mut rig in rigs_at_speed(flat().ball(crate_of(mass), [3.25, 0.25], 0.25), 0.0) {
            for _ in 0..180 {
                within(rig.hold(1, "right").vx(), ..1.3 * RUN);
            }
        }
    }
}

#[test]
fn a_raft_rights_itself_and_bears_a_rider_off_centre() {
    for (half, place) in [(3.0, 2.0), (1.5, 0.3)] {
        let pool = flat().object(Kind::Water, [-20.0, 0.0, 20.0, 8.0]);
        let raft = pool.object(crate_of(half), [-half, 7.7, half, 8.7]);
        for mut rig in rigs(raft.clone().spawn(place, 8.7)) {
            near(rig.hold(600, "").object(1).angle.to_degrees(), 0.0, 8.0);
            assert_eq!(rig.runner().floor.unwrap().object, Some(1));
        }
        for mut rig in rigs(raft.with(|raft| raft.angle = 1.0).spawn(30.0, 0.0)) {
            near(rig.hold(300, "").object(1).angle, 0.0, 0.01);
        }
    }
}

#[test]
fn a_spring_throws_a_crate_as_high_with_a_rider() {
    let sketch = flat().object(Kind::Spring { power: 30.0 }, [-0.5, 0.0, 0.5, 0.5]);
    for mut rig in rigs(sketch.object(crate_of(1.0), [-0.5, 3.0, 0.5, 4.0]).spawn(0.0, 4.0)) {
        within(rig.hold(60, "").highest, 9.0..10.0);
    }
}

#[test]
fn a_rival_patrols_along_with_its_mover() {
    let rival = flat().object(Kind::Rival { range: 4.0, damage: 34.0 }, [1.0, 6.0, 2.0, 7.5]);
    for mut rig in rigs(rival.mover([-0.5, 5.0, 7.5, 6.0], [20.0, 0.0], 2.0)) {
        within(rig.hold(900, "").object(0).position.y, 6.0..);
    }
}

#[test]
fn a_trigger_behind_a_thin_wall_is_out_of_reach_of_a_body_pressed_into_it() {
    let sealed = flat().block([5.0, 0.0, 5.02, 30.0]).object(Kind::Goal, [5.02, 0.0, 6.0, 9.0]);
    for speed in [20.0, 55.0] {
        let pusher = sealed.clone().mover([-2.0, 0.0, -1.0, 3.0], [5.3, 0.0], speed);
        for mut rig in rigs(pusher) {
            assert!(!rig.hold(30, "").saw("goal"));
        }
    }
    for mut rig in rigs_at_speed(sealed.object(Kind::Frost, [0.0, 0.0, 1.0, 2.0]), 60.0) {
        assert!(rig.hold(60, "").saw("freeze") && !rig.saw("goal"));
    }
}

#[test]
fn a_thin_fast_hazard_misses_nobody() {
    for start in 0..12 {
        let motion = Motion {
            path: vec![Vector::ZERO, Vector::X * -90.0],
            speed: 60.0,
            ..Motion::default()
        };
        let (blade, x) =
            (Kind::Hazard { damage: 10.0, motion: Some(motion) }, 9.0 + 0.1 * start as f32);
        for mut rig in rigs_at_speed(flat().object(blade, [x, 0.0, x + 0.1, 2.0]), RUN) {
            assert!(rig.hold(20, "right").saw("hurt"), "from {x}");
        }
    }
}

#[test]
fn of_two_hazards_at_once_the_worse_counts() {
    let both = flat()
        .object(hazard(10.0), [3.0, 0.0, 4.0, 1.0])
        .object(hazard(60.0), [3.0, 0.0, 4.0, 2.0]);
    for mut rig in rigs(both) {
        rig.until("right", |rig| rig.saw("hurt"));
        assert_eq!(rig.health(), 40.0);
    }
}

#[test]
fn a_runner_comes_back_on_top_of_a_crate_that_stands_at_the_checkpoint() {
    let sketch = flat().object(crate_of(50.0), [4.5, 0.0, 5.5, 1.0]);
    let sketch = sketch
        .object(Kind::Checkpoint, [3.0, 0.0, 7.0, 9.0])
        .object(hazard(100.0), [-3.0, 0.0, -2.0, 1.0]);
    for mut rig in rigs(sketch) {
        rig.hold(30, "right").until("left", |rig| rig.saw("respawn"));
        near(rig.hold(10, "").y(), 1.0, 0.02);
    }
}

#[test]
fn a_standing_jump_just_after_landing_on_a_carried_crate_lands_on_it_again() {
    let ride = Sketch::new().mover([-3.0, -1.0, 3.0, 0.0], [99.0, 0.0], 4.0);
    for mut rig in rigs(ride.object(crate_of(9.0), [-2.0, 0.0, 2.0, 1.0]).spawn(-20.0, 500.0)) {
        let below = rig.hold(60, "").object(1).position;
        rig.place([below.x, 1.05], [4.0, 0.0]);
        rig.until("", Rig::grounded);
        let place = rig.hold(4, "").x() - rig.object(1).position.x;
        rig.hold(10, "jump").until("", Rig::grounded);
        near(rig.x() - rig.object(1).position.x, place, 0.2);
    }
}

#[test]
fn water_slows_a_runner_on_its_bed_to_run_speed() {
    for mut rig in rigs_at_speed(flat().object(Kind::Water, [2.0, 0.0, 60.0, 4.0]), 40.0) {
        near(rig.hold(45, "right").vx(), 11.0, 0.01);
        assert_eq!(rig.airborne_ticks, 0);
    }
}
