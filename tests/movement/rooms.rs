//! Seeded rooms with some of everything in them, and seeded random input.

use careen::input::{Button, Input};
use careen::level::{Level, Outline, Shape};
use fastrand::Rng;

use crate::rig::*;

const WIDTH: f32 = 48.0;
const HEIGHT: f32 = 26.0;

fn between(random: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * random.f32()
}

pub fn generate(seed: u64) -> Level {
    let random = &mut Rng::with_seed(seed);
    let mut profile = vec![[0.0, 2.0]];
    while profile[profile.len() - 1][0] < WIDTH {
        let [x, y] = profile[profile.len() - 1];
        let rise = [0.0, 0.0, 0.2, -0.2, 1.0, -1.0, 3.0, -3.0][random.usize(..8)];
        profile
            .push([x + [0.0, 0.5, 1.0, 2.0, 4.0][random.usize(..5)], (y + rise).clamp(0.0, 7.0)]);
    }
    let mut sketch = Sketch::new()
        .ground(&profile)
        .block([-1.0, -2.0, 0.0, HEIGHT])
        .block([WIDTH, -2.0, WIDTH + 0.1, HEIGHT])
        .block([-1.0, HEIGHT, WIDTH + 0.1, HEIGHT + 1.0])
        .spawn(1.0, 22.0);
    for _ in 0..10 {
        sketch = add_ground(sketch, random);
    }
    for _ in 0..18 {
        sketch = add_object(sketch, random);
    }
    sketch.build()
}

/// Somewhere clear of the spawn's column.
fn place(random: &mut Rng, largest: f32) -> [f32; 4] {
    let (x, y) = (between(random, 4.0, WIDTH - 6.0), between(random, 2.0, 16.0));
    [x, y, x + between(random, 0.25, largest), y + between(random, 0.1, largest / 2.0)]
}

fn add_ground(sketch: Sketch, random: &mut Rng) -> Sketch {
    let material = Material::ALL[random.usize(..5)];
    let sketch =
        sketch.surface(Surface { material, conveyor: [0.0, 0.0, 0.0, 5.0][random.usize(..4)] });
    let sides @ [left, bottom, right, top] = place(random, 7.0);
    match random.u32(..5) {
        0 => sketch.one_way(&[[left, bottom], [right, top]]),
        1 => {
            sketch.polygon(&[[left, bottom], [right, bottom], [between(random, left, right), top]])
        }
        2 => sketch.polygon(&[[left, top], [right, top], [between(random, left, right), bottom]]),
        3 => {
            let points = vec![
                Vector::new(left, top),
                Vector::new((left + right) / 2.0, bottom),
                Vector::new(right, top),
            ];
            sketch.outline(Outline::polyline(points, material.into()))
        }
        _ => sketch.block(sides),
    }
}

fn add_object(sketch: Sketch, random: &mut Rng) -> Sketch {
    let sketch = sketch.surface(Material::Wood);
    let (large, small) = (place(random, 6.0), place(random, 2.0));
    let corner = [small[0], small[1]];
    let shift = [between(random, -9.0, 9.0), between(random, -9.0, 9.0)];
    let (speed, turn) = (between(random, 1.0, 20.0), between(random, -2.0, 2.0));
    let mass = [0.1, 0.5, 1.0, 1.0, 2.0, 10.0, 40.0][random.usize(..7)];
    match random.u32(..17) {
        0 | 1 => sketch.mover(large, shift, speed),
        2 => sketch.mover(large, shift, speed / 4.0).with_motion(|motion| motion.spin = turn),
        3 => one_way(sketch.mover(large, shift, speed)),
        4..=6 => {
            sketch.object(crate_of(mass), [small[0], small[1], small[0] + 1.0, small[1] + 1.0])
        }
        7 => sketch.ball(crate_of(mass), corner, between(random, 0.3, 1.5)),
        8 => {
            let ell =
                [[-1.0, -1.0], [1.0, -1.0], [1.0, -0.4], [-0.4, -0.4], [-0.4, 1.0], [-1.0, 1.0]];
            let outline = Outline::polygon(ell.map(Vector::from).to_vec(), Surface::default());
            sketch.shaped(crate_of(mass), corner.into(), Shape::Outlines(vec![outline]))
        }
        9 => sketch.object(
            Kind::Crate { mass, hang: Some(Vector::new(small[0] + turn, small[1] + 6.0)) },
            small,
        ),
        10 => sketch.object(
            Kind::Seesaw { mass: 2.0, limit: 0.5 },
            [large[0], large[1], large[0] + 6.0, large[1] + 0.4],
        ),
        11 => sketch
            .object(Kind::Spring { power: 3.0 * speed }, small)
            .with(|spring| spring.angle = turn),
        12 => sketch.object(Kind::Water, large),
        13 => sketch.object(Kind::Frost, small),
        14 => sketch.object(hazard(20.0), small),
        15 => sketch.object(Kind::Checkpoint, large),
        _ => sketch.object(Kind::Rival { range: 15.0, damage: 10.0 }, small),
    }
}

/// Holds random buttons for random times, keeping to one direction for long enough to travel.
pub struct Masher {
    random: Rng,
    heading: Button,
    held: Input,
}

impl Masher {
    pub fn new(seed: u64) -> Masher {
        Masher { random: Rng::with_seed(seed), heading: Button::Right, held: Input::NONE }
    }

    pub fn input(&mut self) -> Input {
        let random = &mut self.random;
        if random.u32(..150) == 0 {
            self.heading = if random.bool() { Button::Left } else { Button::Right };
        }
        if random.u32(..6) == 0 {
            let chance = |button: Button| match button {
                Button::Jump => 0.4,
                Button::Down => 0.2,
                _ if button == self.heading => 0.8,
                _ => 0.07,
            };
            self.held = Button::ALL[..8]
                .iter()
                .copied()
                .filter(|&button| random.f32() < chance(button))
                .collect();
        }
        self.held
    }
}
