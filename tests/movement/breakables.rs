//! Ground that breaks, crumbles and regrows.

use crate::rig::*;

fn breakable(crumble: Option<f32>, regrow: Option<f32>) -> Kind {
    Kind::Breakable { strength: 32.0, crumble, regrow }
}

/// Four tiles, objects 0 to 3, that close a pit from 0 to 4.
fn lid(kind: Kind) -> Sketch {
    let pit = Sketch::new()
        .block([-60.0, -20.0, 0.0, 0.0])
        .block([4.0, -20.0, 60.0, 0.0])
        .block([0.0, -20.0, 4.0, -12.0]);
    (0..4).fold(pit.spawn(-5.0, 0.0), |sketch, x| {
        sketch.object(kind.clone(), [x as f32, -1.0, x as f32 + 1.0, 0.0])
    })
}

/// Four tiles, objects 0 to 3, stacked from 10 to 11.
fn wall() -> Sketch {
    (0..4).fold(flat(), |sketch, y| {
        sketch.object(breakable(None, None), [10.0, y as f32, 11.0, y as f32 + 1.0])
    })
}

#[test]
fn it_is_ground_with_no_seam() {
    for speed in [11.0, 55.0] {
        for mut rig in rigs_at_speed(lid(breakable(None, None)), speed) {
            rig.until("right", |rig| rig.x() > 8.0);
            near(rig.vx(), speed, 0.01);
            assert_eq!((rig.airborne_ticks, rig.events.len()), (0, 0));
        }
    }
}

#[test]
fn a_fast_runner_bursts_through_with_three_quarters_of_its_speed() {
    for (speed, breaks) in [(31.0, false), (33.0, true), (55.0, true)] {
        for mut rig in rigs_at_speed(wall(), speed) {
            near(rig.hold(40, "right").vx(), if breaks { 0.75 * speed } else { 0.0 }, 0.1);
            assert_eq!(
                (rig.count("break"), rig.saw("bump"), rig.airborne_ticks),
                (2 * usize::from(breaks), !breaks, 0)
            );
        }
    }
}

#[test]
fn a_dive_breaks_it_and_a_plain_fall_does_not() {
    for x in [1.5, 2.0] {
        for mut rig in rigs(lid(breakable(None, None))) {
            rig.place([x, 40.0], [0.0, 0.0]);
            rig.until("", Rig::grounded);
            assert!(!rig.saw("break"));
            rig.place([x, 0.3 + 6.0 * rig.nudge], [0.0, 0.0]);
            rig.until("down jump", |rig| rig.saw("break"));
            // A dive starts at 40, and gains a little on the way.
            within(rig.vy() / 0.75, -44.0..-39.9);
            assert!(!rig.saw("land") && rig.state() == State::Dive);
            rig.until("", Rig::grounded);
            near(rig.y(), -12.0, 0.05);
        }
    }
}

#[test]
fn a_wrecking_ball_breaks_it_and_a_light_one_does_not() {
    for (mass, breaks) in [(0.5, false), (20.0, true)] {
        let ball = wall().ball(crate_of(mass), [1.0, 10.0], 0.8);
        for mut rig in rigs(
            ball.line(Kind::Rope { stretch: 0.0 }, &[[9.0, 10.0], [1.0, 10.0]]).spawn(-9.0, 0.0),
        ) {
            rig.until("", |rig| rig.object(4).position.x > 8.0);
            let speed = rig.object(4).velocity.length();
            rig.until("", |rig| rig.saw("break") || rig.object(4).velocity.x < 0.1);
            assert_eq!(rig.saw("break"), breaks);
            if breaks {
                near(rig.object(4).velocity.length() / speed, 0.75, 0.02);
                rig.until("", |rig| rig.object(4).position.x > 12.0);
            }
        }
    }
}

#[test]
fn it_crumbles_after_a_warning_and_drops_what_sleeps_on_it() {
    let sketch = lid(breakable(Some(0.5), None)).object(crate_of(1.0), [1.02, 0.0, 1.12, 0.1]);
    for mut rig in rigs(sketch) {
        rig.hold(90, "").place([1.55, 0.1], [0.0, 0.0]);
        rig.until("", |rig| rig.saw("crack"));
        assert_eq!(rig.until("", |rig| rig.saw("break")), 30);
        near(rig.hold(90, "").y(), -12.0, 0.05);
        near(rig.object(4).position.y, -11.9, 0.15);
        assert_eq!(rig.count("break"), 1);
        assert!(!rig.hold(1, "retry").object(1).triggered);
    }
}

#[test]
fn it_regrows_once_its_place_is_clear() {
    let sketch =
        flat().object(breakable(Some(0.1), Some(1.0)), [-1.0, 0.0, 1.0, 1.0]).spawn(0.0, 1.0);
    for mut rig in rigs(sketch) {
        assert!(rig.hold(200, "").object(0).triggered && !rig.saw("regrow"));
        rig.until("right", |rig| rig.saw("regrow"));
        within(rig.x(), 1.3..2.2);
        near(rig.hold(60, "left").x(), 1.375, 0.02);
        rig.place([0.0, 1.0], [0.0, 0.0]);
        rig.until("", |rig| rig.saw("break"));
        rig.place([9.0, 0.0], [0.0, 0.0]);
        assert_eq!(rig.until("", |rig| rig.saw("regrow")), 60);
    }
}

#[test]
fn no_dive_or_dodge_wins_back_what_a_wall_took() {
    // From a drop of 3 at 50, the wall is met in the dive, just after the landing, or in the dodge.
    for (start, dodges_at) in [(8.0, 11.0), (4.5, 11.0), (0.0, 4.0)] {
        for mut rig in rigs(flat().object(breakable(None, None), [10.0, 0.0, 10.5, 6.0])) {
            rig.place([start, 3.0], [50.0, 0.0]);
            rig.until("right dive", |rig| rig.grounded() && rig.x() > dodges_at);
            rig.hold(1, "right dodge-right").hold(20, "right");
            assert!(rig.saw("break") && rig.saw("dodge"));
            within(rig.vx(), 30.0..43.0);
        }
    }
}
