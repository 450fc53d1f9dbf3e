//! The soak on generated machines, and that machines with no motor make no energy.

use std::sync::Arc;

use careen::input::Input;
use careen::level::{Level, Shape};
use careen::world::{Physics, World};
use fastrand::Rng;

use crate::rig::*;
use crate::soak::{seeds, soak};

fn between(random: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * random.f32()
}

/// Adds a machine that only gravity drives, about `x`.
fn passive(sketch: Sketch, x: f32, random: &mut Rng) -> Sketch {
    let [y, reach] = [between(random, 5.0, 9.0), between(random, 1.5, 3.5)];
    let [mass, other] = [(); 2].map(|()| [0.3, 1.0, 4.0, 20.0][random.usize(..4)]);
    let rope = Kind::Rope { stretch: if random.u8(..3) == 0 { 0.05 } else { 0.0 } };
    let strength = (random.u8(..4) == 0).then(|| between(random, 5.0, 150.0));
    let sketch = match random.u8(..6) {
        0 => sketch.line(rope, &[[x, y], [x + reach, 1.5]]),
        1 => sketch
            .ball(crate_of(mass), [x + reach, y - 2.0], 0.6)
            .line(rope, &[[x, y], [x + reach, y - 2.0]]),
        2 => sketch.line(Kind::Bridge, &[[x - 3.5, y - 3.0], [x + 3.5, reach]]),
        3 => {
            let upper = sketch
                .object(crate_of(mass), [x, y - 0.2, x + reach, y + 0.2])
                .pin([x + 0.2, y], 0.0);
            let lower =
                upper.object(crate_of(other), [x + reach - 0.4, y - 2.0, x + reach, y + 0.2]);
            lower.pin([x + reach - 0.2, y], 0.0)
        }
        4 => {
            let beam = sketch.object(crate_of(mass), [x - 3.0, reach - 0.2, x + 3.0, reach + 0.2]);
            let pin = Kind::Pin { limit: Some(between(random, 0.0, 0.4)), motor: 0.0 };
            beam.shaped(pin, Vector::new(x + 0.5, reach), Shape::Point)
        }
        _ => {
            let beam = sketch
                .object(crate_of(mass), [x - 2.0, y - 0.2, x + 2.0, y + 0.2])
                .pin([x, y], 0.0);
            beam.line(rope, &[[x + 1.8, y], [x + 1.8, 1.5]])
        }
    };
    sketch.with(|last| last.fittings.strength = strength)
}

/// Adds something that is driven or gives way, about `x`. Object 0 is a trigger.
fn active(sketch: Sketch, x: f32, random: &mut Rng) -> Sketch {
    let (motor, height) = (between(random, -6.0, 6.0), between(random, 1.0, 4.0));
    let sketch = match random.u8(..6) {
        0 => {
            let bed = sketch.object(crate_of(2.0), [x - 2.0, 0.5, x + 2.0, 1.0]);
            [x - 1.6, x + 1.6]
                .iter()
                .fold(bed, |it, &x| it.ball(crate_of(1.0), [x, 0.75], 0.75).pin([x, 0.75], motor))
        }
        1 => sketch
            .object(crate_of(3.0), [x - 2.0, 2.8 + height, x + 2.0, 3.2 + height])
            .pin([x, 3.0 + height], motor),
        2 => sketch
            .object(Kind::Wind { force: 80.0 }, [x - 2.0, 0.0, x + 2.0, 2.0 * height])
            .with(|it| it.angle = motor / 9.0),
        3 => {
            let crane = sketch.mover([x - 3.0, 9.0, x - 2.0, 10.0], [5.0, 0.0], height);
            crane.line(Kind::Rope { stretch: 0.0 }, &[[x - 2.5, 9.5], [x - 2.5, 1.0]])
        }
        4 => sketch
            .object(crate_of(height), [x, 4.0, x + 1.0, 5.0])
            .with(|it| it.fittings.bounce = 0.5),
        _ => {
            let tile = Kind::Breakable {
                strength: 5.0 * height,
                crumble: random.bool().then_some(0.4),
                regrow: Some(height),
            };
            return (0..4).fold(sketch, |it, at| {
                let [x, y] = [x + (at % 2) as f32, (at / 2) as f32];
                it.object(tile.clone(), [x, y, x + 1.0, y + 1.0])
            });
        }
    };
    if random.u8(..3) == 0 { sketch.wired_to(0) } else { sketch }
}

fn workshop(seed: u64, is_passive: bool) -> Level {
    let random = &mut Rng::with_seed(seed);
    let walls = [
        [-24.0, -2.0, 24.0, 0.0],
        [-24.0, 0.0, -22.0, 16.0],
        [22.0, 0.0, 24.0, 16.0],
        [-24.0, 16.0, 24.0, 18.0],
    ];
    let room = walls.into_iter().fold(Sketch::new(), Sketch::block);
    let room = room
        .object(Kind::Trigger { latch: false }, [3.0, 0.0, 5.0, 3.0])
        .with(|it| it.fittings.hold = 2.0);
    let build = |sketch, x| {
        if is_passive || random.bool() {
            passive(sketch, x, random)
        } else {
            active(sketch, x, random)
        }
    };
    let room = [-15.0, -5.0, 5.0, 15.0].into_iter().fold(room, build);
    room.object(Kind::Checkpoint, [-11.0, 0.0, -10.0, 2.0]).build()
}

#[test]
fn soak_generated_machines() {
    let faults: Vec<String> =
        seeds().filter_map(|seed| soak(workshop(seed, false), seed, None).err()).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Of the crates, less their spin and what elastic ropes hold. That can only make it smaller.
fn energy(world: &World) -> f32 {
    let of = |index: usize| {
        let (mass, view) = (world.level().objects[index].kind.mass()?, world.object(index));
        Some(mass * (view.velocity.length_squared() / 2.0 + GRAVITY * view.position.y))
    };
    (0..world.level().objects.len()).filter_map(of).sum()
}

#[test]
fn soak_machines_with_no_motor_make_no_energy() {
    for seed in seeds().flat_map(|seed| 4 * seed..4 * seed + 4) {
        let level = Level { spawn: Vector::new(0.0, 18.0), ..workshop(seed, true) };
        let mut world = World::new(Arc::new(level), Arc::default(), Physics::default());
        let start = energy(&world);
        for tick in 0..900 {
            world.step(Input::NONE);
            assert!(
                energy(&world) <= start * 1.005,
                "seed {seed}, tick {tick}: {} from {start}",
                energy(&world)
            );
        }
    }
}
