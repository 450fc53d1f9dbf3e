//! Seams between tiles, materials and flush movers cannot be felt.

use crate::rig::*;

/// 200 one-tile pieces, of changing materials, with a parked mover for every seventh.
fn patchwork(piece: impl Fn(f32) -> [f32; 4]) -> Sketch {
    (-5..215).fold(Sketch::new(), |sketch, index: i32| {
        let sketch = sketch.surface(Material::ALL[index.rem_euclid(3) as usize]);
        let sides = piece(index as f32);
        if index % 7 == 3 { sketch.object(parked(), sides) } else { sketch.block(sides) }
    })
}

#[test]
fn along_a_floor() {
    for (speed, buttons) in
        [(3.0, "right down"), (RUN, "right"), (23.0, "right"), (41.0, "right"), (60.0, "right")]
    {
        for mut rig in rigs_at_speed(patchwork(|x| [x, -1.0, x + 1.0, 0.0]), speed) {
            rig.hold((200.0 / speed * 60.0) as u32, buttons);
            assert_eq!((rig.airborne_ticks, rig.wall_ticks, rig.count("land")), (0, 0, 0));
            within(rig.highest - rig.lowest, ..0.01);
            near(rig.vx(), speed, 0.01 * speed);
        }
    }
}

#[test]
fn along_a_wall() {
    for (speed, buttons) in
        [(-3.0, "right"), (-60.0, ""), (-20.0, "right down"), (60.0, "right"), (20.0, "")]
    {
        let wall = patchwork(|y| [0.375, y - 100.0, 1.375, y - 99.0]);
        for (mut rig, mut free) in
            rigs(wall).zip(rigs(Sketch::new().block([9.0, -105.0, 10.0, 99.0])))
        {
            rig.place([0.0, rig.nudge], [0.0, speed]);
            free.place([0.0, rig.nudge], [0.0, speed]);
            for _ in 0..if speed > 0.0 { 20 } else { 90 } {
                near(rig.hold(1, buttons).x(), 0.0, 0.01);
                let slides = speed == -3.0 && free.vy() < -5.0;
                near(rig.vy(), if slides { -6.0 } else { free.hold(1, "").vy() }, 0.5);
            }
            assert!(!rig.saw("land") && !rig.saw("ledge-grab") && !rig.saw("ledge-climb"));
        }
    }
}

#[test]
fn along_a_ceiling() {
    for speed in [3.0, RUN, 30.0, 60.0] {
        let tunnel = patchwork(|x| [x, 1.5, x + 1.0, 2.5])
            .surface(Material::Stone)
            .block([-9.0, -2.0, 220.0, 0.0]);
        for mut rig in rigs_at_speed(tunnel, speed) {
            for _ in 0..20 {
                rig.hold(4, "right jump").hold(4, "right");
            }
            // At the cap, a jump's upward speed comes out of the run.
            near(rig.vx(), speed.clamp(RUN, 58.96), 0.05);
            assert_eq!(rig.wall_ticks, 0);
            within(rig.highest - rig.lowest, ..0.01);
        }
    }
}

#[test]
fn under_a_sliding_crate() {
    for speed in [3.0, 20.0, 60.0] {
        let floor = (-5..215).fold(Sketch::new(), |sketch, index: i32| {
            let sides = [index as f32, -1.0, index as f32 + 1.0, 0.0];
            if index % 7 == 3 { sketch.object(parked(), sides) } else { sketch.block(sides) }
        });
        let sketch = floor.object(crate_of(1.0), [0.0, 0.0, 1.0, 1.0]).spawn(-3.0, 0.0);
        let index = sketch.clone().build().objects.len() - 1;
        let spring = sketch.object(Kind::Spring { power: speed }, [0.0, 0.2, 0.2, 0.4]);
        let tuning = careen::tuning::Tuning { prop_friction: 0.0, ..Default::default() };
        for mut rig in
            tuned_rigs(spring.with(|spring| spring.angle = -std::f32::consts::FRAC_PI_2), tuning)
        {
            for _ in 0..(200.0 / speed * 60.0) as u32 {
                let before =
                    rig.object(index).velocity.x.max(speed * f32::from(rig.world.tick() == 0));
                let after = rig.hold(1, "").object(index);
                near(after.position.y, 0.5, 0.01);
                near(after.velocity.x, before, 0.005 * speed);
            }
            within(rig.object(index).position.x, 190.0..);
        }
    }
}

#[test]
fn a_crate_that_friction_tilts_still_slides_off_a_flush_mover() {
    for speed in [15.0, 20.0, 30.0, 58.0] {
        let floor = Sketch::new().block([-9.0, -1.0, 6.0, 0.0]).block([9.0, -1.0, 190.0, 0.0]);
        let sketch = floor
            .object(parked(), [6.0, -1.0, 9.0, 0.0])
            .object(crate_of(1.0), [0.0, 0.0, 1.0, 1.0]);
        let kick = sketch.object(Kind::Spring { power: speed }, [2.0, 0.2, 2.2, 0.4]);
        let kick = kick.with(|spring| spring.angle = -std::f32::consts::FRAC_PI_2);
        let pusher = kick.mover([-1.1, 0.05, -0.1, 1.0], [1.5, 0.0], 3.0);
        for mut rig in rigs(pusher.spawn(-5.0, 0.0)) {
            for _ in 0..150 {
                near(rig.hold(1, "").object(1).position.y, 0.5, 0.01);
            }
            within(rig.object(1).position.x, if speed > 15.0 { 8.5 } else { 5.5 }..);
        }
    }
}

#[test]
fn a_seam_in_a_wall_is_no_ledge_wherever_the_wall_stands() {
    for pixel in 1..24 {
        let x = 1.0 + pixel as f32 / 24.0;
        let wall = Sketch::new().block([x, 0.0, x + 1.0, 10.0]).block([x, -20.0, x + 1.0, -3.0]);
        for mut rig in rigs(wall.object(parked(), [x, -3.0, x + 1.0, 0.0]).spawn(x - 0.375, 3.0)) {
            assert!(!rig.hold(120, "right").saw("ledge-grab"), "at {x}");
        }
    }
}
