//! Wind.

use crate::rig::*;

const WIND: Kind = Kind::Wind { force: 80.0 };

#[test]
fn wind_lifts_a_standing_runner() {
    for mut rig in rigs(flat().object(WIND, [-2.0, 0.0, 2.0, 40.0])) {
        let early = rig.hold(20, "").vy();
        near(rig.hold(60, "").vy() - early, 80.0 - GRAVITY, 0.1);
        within(early, 6.0..);
    }
}

#[test]
fn wind_blows_along_its_own_up() {
    let sketch = flat()
        .object(WIND, [-30.0, 10.0, 30.0, 70.0])
        .with(|wind| wind.angle = -90_f32.to_radians());
    for mut rig in rigs(sketch.object(crate_of(1.0), [0.0, 60.0, 1.0, 61.0])) {
        near(rig.hold(15, "").object(1).velocity.x, 20.0, 0.1);
    }
}

#[test]
fn heavier_crates_feel_it_less_and_a_switch_wakes_them() {
    let sketch = flat()
        .object(Kind::Trigger { latch: false }, [3.0, 0.0, 8.0, 2.0])
        .object(WIND, [20.0, 0.0, 30.0, 40.0])
        .wired_to(0);
    let crates = sketch
        .object(crate_of(1.0), [21.0, 0.0, 22.0, 1.0])
        .object(crate_of(2.0), [25.0, 0.0, 26.0, 1.0]);
    for mut rig in rigs(crates) {
        near(rig.hold(90, "").object(2).position.y, 0.5, 0.02);
        rig.until("right", |rig| rig.saw("switch"));
        within(rig.hold(60, "").object(2).position.y, 9.0..);
        near(rig.object(3).position.y, 0.5, 0.02);
        near(rig.hold(180, "left").object(2).position.y, 0.5, 0.02);
    }
}
