//! Speed comes from height given up, and on level ground nothing builds it.

use crate::rig::*;
use crate::track::arc;

/// A floor that ends at x = 3, `drop` above a long one.
fn cliff(drop: f32) -> Sketch {
    Sketch::new().block([-9.0, -drop, 3.0, 0.0]).block([-9.0, -drop - 1.0, 200.0, -drop])
}

/// Dives, dodges out of the landing, and returns the speed that lasts.
fn dive_and_dodge(rig: &mut Rig) -> f32 {
    rig.hold(1, "right dive").until("right", Rig::grounded);
    rig.hold(1, "right dodge-right").hold(20, "right").vx()
}

#[test]
fn a_dive_and_a_dodge_on_the_flat_give_nothing() {
    for mut rig in fault_rigs("dive-dodge-stacks") {
        near(rig.play("dive-dodge-stacks").hold(12, "right").vx(), RUN, 0.01);
    }
    for mut rig in rigs(flat()) {
        rig.hold(20, "right").hold(20, "right jump").hold(1, "right").hold(18, "right jump");
        near(dive_and_dodge(&mut rig), RUN, 0.01);
    }
}

#[test]
fn dodging_over_and_over_hardly_pays_on_the_floor_or_in_the_air() {
    for hop in ["", "jump"] {
        for mut rig in rigs(flat()) {
            for _ in 0..300 {
                rig.hold(2, "right dodge-right").hold(2, &format!("right {hop}"));
            }
            within(rig.x() / 20.0, 11.5..=13.0);
        }
    }
}

#[test]
fn a_dive_into_a_slope_keeps_only_what_gravity_gave() {
    for mut rig in rigs(slope(45.0)) {
        rig.hold(5, "").hold(1, "jump").rise("jump");
        rig.until("dive", Rig::grounded);
        within(rig.speed(), 17.0..=23.0);
    }
    for held in ["", "down"] {
        for mut rig in rigs(slope(45.0).spawn(0.0, 2.0)) {
            rig.hold(1, "dive").until(held, Rig::grounded);
            within(rig.speed(), ..15.5);
        }
    }
}

#[test]
fn a_dive_into_a_quarter_pipe_is_no_faster_than_the_fall() {
    let pipe =
        [&[[0.0, 30.0]], &arc([4.0, 4.0], 4.0, 180.0, 270.0, 8)[..], &[[90.0, 0.0]]].concat();
    for held in ["", "down", "right", "right down"] {
        for x in [0.38, 0.6, 1.0] {
            for mut rig in rigs(Sketch::new().ground(&pipe)) {
                rig.place([x, 5.0], [0.0, 0.0]);
                rig.hold(1, "dive").until(held, |rig| rig.y() < 0.3);
                within(rig.speed(), ..1.1 * (2.0 * GRAVITY * 5.0).sqrt());
            }
        }
    }
}

#[test]
fn a_jump_a_dodge_or_a_spring_takes_the_kick_away() {
    let spring = flat().object(Kind::Spring { power: 15.0 }, [-1.0, 46.0, 1.0, 48.0]);
    for mut rig in
        rigs(spring.with(|spring| spring.angle = -std::f32::consts::FRAC_PI_2).spawn(0.0, 50.0))
    {
        rig.hold(1, "dive").until("", |rig| rig.saw("spring"));
        within(rig.hold(1, "").vy(), -20.0..);
    }
    for ending in ["right jump", "right dodge-right"] {
        for mut rig in rigs(slope(-70.0).spawn(0.0, 3.0)) {
            rig.hold(1, "dive").until("right", |rig| rig.vx() > 5.0);
            within(rig.hold(1, ending).hold(11, "right").vx(), ..18.0);
        }
    }
}

#[test]
fn a_landing_is_worth_its_drop() {
    for (drop, worth) in [(1.5, RUN), (3.0, 21.0), (12.0, 38.0), (25.0, 54.0)] {
        for jump in ["right", "right jump"] {
            for wait in [2, 12] {
                for mut rig in rigs_at_speed(cliff(drop), RUN) {
                    rig.until("right", |rig| rig.x() > 3.2);
                    near(dive_and_dodge(rig.hold(wait, jump)), worth, 0.08 * worth);
                }
            }
        }
    }
}

#[test]
fn a_landing_is_worth_no_more_than_its_real_speed() {
    for mut rig in rigs_at_speed(cliff(25.0), RUN) {
        rig.until("right", |rig| rig.y() < -24.9 && rig.grounded());
        near(rig.hold(1, "right dodge-right").hold(20, "right").vx(), RUN.hypot(30.0), 0.1);
    }
    // A wall slide spends the drop, and a dive at its end does not bring that back.
    for mut rig in rigs_at_speed(cliff(25.0).block([5.0, -22.0, 6.0, 9.0]), RUN) {
        rig.until("right", |rig| rig.y() < -22.5);
        within(dive_and_dodge(&mut rig), ..22.0);
    }
}

#[test]
fn a_throw_counts_and_a_drop_makes_the_dodge_ready() {
    for mut rig in rigs(flat().object(Kind::Spring { power: 30.0 }, [2.0, 0.0, 3.0, 0.3])) {
        rig.until("right", |rig| rig.saw("spring"));
        rig.rise("right");
        near(dive_and_dodge(&mut rig), RUN.hypot(30.0), 1.5);
    }
    for mut rig in rigs(cliff(6.0).spawn(-1.0, 0.0)) {
        rig.hold(1, "right dodge-right").until("right", |rig| rig.y() < -0.1);
        near(dive_and_dodge(&mut rig), 28.0, 1.0);
    }
}

#[test]
fn a_floors_own_speed_is_not_paid_twice() {
    let carriers = [
        flat().surface(belt(10.0)).block([-9.0, 0.0, 250.0, 1.0]),
        flat().mover([-9.0, 0.0, 250.0, 1.0], [99.0, 0.0], 10.0),
    ];
    for carrier in carriers {
        for mut rig in rigs(carrier.spawn(0.0, 1.0)) {
            near(dive_and_dodge(rig.hold(30, "right").hold(20, "right jump")), RUN + 10.0, 0.2);
        }
    }
}
