//! Shoving, carrying and throwing.

use crate::rig::*;

fn beside(mass: f32) -> Sketch {
    flat().object(crate_of(mass), [0.8, 0.0, 1.8, 1.0])
}

/// Picks up the crate that is object 0.
pub fn carry(sketch: Sketch) -> impl Iterator<Item = Rig> {
    rigs(sketch).map(|mut rig| {
        rig.hold(1, "right").place([0.0, 0.0], [0.0, 0.0]);
        assert_eq!(rig.hold(5, "").hold(1, "grab").hold(15, "").runner().carrying, Some(0));
        rig
    })
}

#[test]
fn heavier_crates_are_shoved_slower() {
    let distances = [0.3, 1.0, 3.0, 6.0].map(|mass| {
        let distances: Vec<f32> =
            rigs(beside(mass)).map(|mut rig| rig.hold(120, "right").object(0).position.x).collect();
        distances.iter().for_each(|&distance| near(distance, distances[0], 0.05 * distances[0]));
        distances[0]
    });
    assert!(distances.is_sorted_by(|a, b| *a > b + 1.0) && distances[3] > 5.0, "{distances:?}");
}

#[test]
fn grab_takes_a_crate_of_mass_2_or_less_within_reach() {
    for (sketch, carried) in
        [(beside(2.0), Some(0)), (beside(2.1), None), (beside(1.0).spawn(-0.3, 0.0), None)]
    {
        for mut rig in rigs(sketch) {
            assert_eq!(rig.hold(5, "").hold(1, "grab").runner().carrying, carried);
        }
    }
}

#[test]
fn a_throw_adds_the_runners_velocity_and_down_sets_it_down() {
    for mut rig in carry(beside(1.0)) {
        let velocity = rig.hold(30, "right").hold(1, "right grab").object(0).velocity;
        within(velocity.distance(Vector::new(RUN + 14.0, 8.0)), ..1.0);
    }
    for mut rig in carry(beside(1.0)) {
        let rest = rig.hold(1, "down grab").hold(60, "").object(0);
        within(rest.position.distance(Vector::new(0.9, 0.5)), ..0.25);
        within(rig.hold(30, "right").object(0).position.x, 3.0..);
    }
}

#[test]
fn a_carried_crate_still_collides() {
    for mut rig in carry(beside(1.0).block([6.0, 0.0, 6.1, 9.0])) {
        within(rig.hold(90, "right").object(0).position.x, 5.4..5.55);
        assert_eq!(rig.runner().carrying, Some(0));
    }
}

#[test]
fn a_jump_while_carrying_is_a_free_jump() {
    for mut rig in carry(beside(2.0)) {
        near(rig.rise("jump"), 3.3, 0.1);
        within(rig.object(0).position.distance(rig.runner().centre), ..1.0);
    }
}

#[test]
fn standing_on_a_crate_and_grabbing_it_gives_no_flight() {
    let choices = ["grab", "jump", "down grab", "grab jump", "", "left", "right", "jump"];
    for (seed, mut rig) in
        (0..).zip(rigs(flat().object(crate_of(1.0), [-0.5, 0.0, 0.5, 1.0]).spawn(0.0, 1.0)))
    {
        within(rig.hold(5, "").hold(60, "grab").y(), ..0.01);
        let mut random = fastrand::Rng::with_seed(seed);
        for _ in 0..2000 {
            rig.hold(random.u32(1..8), choices[random.usize(..choices.len())]);
        }
        within(rig.highest, ..11.0);
    }
}

#[test]
fn touching_a_corner_neither_sinks_a_crate_nor_flings_it() {
    for mass in [0.1, 0.5, 2.0, 10.0] {
        for speed in [5.0, 20.0, 40.0] {
            for (start, way) in [
                ([0.6, 1.3], [0.0, -1.0]),
                ([0.45, 1.3], [0.0, -1.0]),
                ([0.2, 1.2], [0.7, -0.7]),
                ([0.0, 0.8], [1.0, 0.0]),
            ] {
                for mut rig in rigs(beside(mass).spawn(-3.0, 0.0)) {
                    println!("mass {mass}, speed {speed}, from {start:?}");
                    rig.hold(5, "").place(start, [way[0] * speed, way[1] * speed]);
                    let impact = (speed * speed + 2.0 * GRAVITY * start[1]).sqrt();
                    for _ in 0..30 {
                        let body = rig.hold(1, "").object(0);
                        within(body.position.y, 0.45..);
                        within(body.velocity.length(), ..2.0 * impact);
                    }
                    assert!(!rig.saw("crate-returned") && !rig.saw("hurt"));
                }
            }
        }
    }
}

#[test]
fn a_crate_that_falls_out_or_is_pressed_into_terrain_returns() {
    let falls =
        Sketch::new().block([-5.0, -1.0, 3.0, 0.0]).object(crate_of(1.0), [1.5, 0.0, 2.5, 1.0]);
    for mut rig in rigs(falls) {
        rig.until("right", |rig| rig.x() > 2.2);
        rig.until("", |rig| rig.saw("crate-returned"));
        within(rig.hold(30, "").object(0).position.distance(Vector::new(2.0, 0.5)), ..0.8);
    }
    let pressed =
        beside(1.0).block([6.0, 0.0, 9.0, 5.0]).mover([-3.0, 0.0, -1.0, 5.0], [8.0, 0.0], 6.0);
    for mut rig in rigs(pressed.spawn(-9.0, 0.0)) {
        rig.until("", |rig| rig.saw("crate-returned"));
        near(rig.object(0).position.x, 1.3, 0.01);
    }
}
