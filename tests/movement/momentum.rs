//! Speed above run speed is kept, and bends turn it.

use crate::rig::*;

fn ramp() -> Sketch {
    Sketch::new().ground(&[[-9.0, 0.0], [5.0, 0.0], [45.0, 40.0]])
}

#[test]
fn speed_is_kept_on_the_flat_while_its_direction_is_held() {
    for speed in [15.0, 40.0, 60.0] {
        for mut rig in rigs_at_speed(flat(), speed) {
            within(rig.hold(120, "right").vx(), 0.98 * speed..=speed + 0.01);
        }
    }
}

#[test]
fn downhill_gains_a_third_of_gravity_and_uphill_loses_all_of_it() {
    let along = |speed: f32| [speed * 0.866, speed * 0.5];
    for mut rig in rigs(slope(30.0)) {
        let start = [0.0, rig.y()];
        rig.place(start, along(-RUN));
        let before = rig.hold(5, "left").speed();
        near(rig.hold(60, "left").speed() - before, GRAVITY / 2.0 / 3.0, 0.2);
        rig.place(start, along(40.0));
        let before = rig.hold(5, "right").speed();
        near(before - rig.hold(30, "right").speed(), GRAVITY / 2.0 / 2.0, 0.2);
        near(rig.hold(60, "right").speed(), RUN, 0.05);
    }
}

#[test]
fn a_ramp_turns_the_velocity_and_does_not_absorb_it() {
    for speed in [20.0, 33.0, 47.0, 60.0] {
        for mut rig in rigs_at_speed(ramp(), speed) {
            rig.until("right", |rig| rig.y() > 1.0);
            let kept = (rig.speed().powi(2) + 2.0 * GRAVITY * rig.y()).sqrt() / speed;
            within(kept, 0.97..1.03);
            assert_eq!(rig.airborne_ticks, 0);
        }
    }
}

#[test]
fn a_quarter_pipe_lifts_the_runner() {
    let arc = (0..=8).map(|facet| (facet as f32 * 11.25).to_radians().sin_cos());
    let arc = arc.map(|(sin, cos)| [5.0 + 4.0 * sin, 4.0 - 4.0 * cos]);
    for top in [4.0, 30.0] {
        let profile: Vec<[f32; 2]> =
            [[-9.0, 0.0]].into_iter().chain(arc.clone()).chain([[9.0, top], [12.0, top]]).collect();
        for mut rig in rigs_at_speed(Sketch::new().ground(&profile), 40.0) {
            rig.until("right", |rig| rig.y() > 1.0);
            rig.rise("right");
            within(rig.highest / (40.0 * 40.0 / 2.0 / GRAVITY), 0.9..1.05);
        }
    }
}

#[test]
fn at_run_speed_it_follows_a_crest_and_faster_it_launches() {
    let crest = || Sketch::new().ground(&[[-9.0, 0.0], [3.0, 0.0], [33.0, -30.0], [99.0, -30.0]]);
    for speed in [RUN, 16.4] {
        for mut rig in rigs_at_speed(crest(), speed) {
            rig.until("right", |rig| rig.x() > 40.0);
            assert_eq!(rig.airborne_ticks, 0);
        }
    }
    for mut rig in rigs_at_speed(crest(), 17.0) {
        within(rig.hold(30, "right").airborne_ticks, 10..);
    }
    let hill = Sketch::new().ground(&[
        [-9.0, 0.0],
        [2.0, 0.0],
        [5.0, 3.0],
        [8.0, 3.0],
        [11.0, 0.0],
        [30.0, 0.0],
    ]);
    for mut rig in rigs_at_speed(hill, RUN) {
        rig.until("right", |rig| rig.x() > 15.0);
        assert_eq!(rig.airborne_ticks, 0);
    }
}

#[test]
fn off_the_top_of_a_ramp_it_flies_a_ballistic_arc() {
    let kicker = Sketch::new().ground(&[[-9.0, 0.0], [3.0, 0.0], [5.0, 2.0], [99.0, 2.0]]);
    for mut rig in rigs_at_speed(kicker, 33.5) {
        rig.until("right", |rig| !rig.grounded());
        let (feet, velocity) = (rig.runner().feet, rig.runner().velocity);
        near(velocity.x, 21.2, 0.7);
        near(velocity.y, 21.2, 1.0);
        rig.hold(30, "right");
        near(rig.x(), feet.x + velocity.x / 2.0, 0.02);
        near(rig.y(), feet.y + velocity.y / 2.0 - GRAVITY / 8.0, 0.3);
    }
}

#[test]
fn the_cap_is_on_the_vector() {
    for mut rig in rigs(flat()) {
        rig.place([0.0, 50.0], [80.0, 60.0]);
        near(rig.speed(), 60.0, 0.01);
        near(rig.vy() / rig.vx(), 0.75, 1e-3);
    }
    for mut rig in rigs(slope(45.0)) {
        rig.place([0.0, rig.y()], [-40.0, -40.0]);
        near(rig.hold(40, "down").speed(), 60.0, 0.1);
    }
}

#[test]
fn two_bends_that_the_foot_bridges_turn_it_as_one() {
    for (down, up) in [(30.0, 30.0), (40.0, 45.0)] {
        let dip = [[-9.0, 9.0 * tan(down)], [0.0, 0.0], [0.2, 0.0], [9.2, 9.0 * tan(up)]];
        for mut rig in rigs(Sketch::new().ground(&dip).spawn(-8.0, 8.0 * tan(down))) {
            rig.until("down", |rig| rig.x() > 1.0);
            within(rig.speed() / (2.0 * GRAVITY * (rig.highest - rig.y())).sqrt(), 0.95..1.02);
        }
    }
}
