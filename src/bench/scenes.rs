//! The scenes that `careen bench`, its viewer, `cargo bench` and the tests share.

use std::sync::Arc;

use fastrand::Rng;

use crate::input::{Button, Input};
use crate::level::{Kind, Level, Object, Shape, Vector};
use crate::map::Sketch;
use crate::runner::Facing;

/// A rival in a crowd turns round after this many tiles.
const PATROL_RANGE: f32 = 60.0;

#[derive(Clone, Debug)]
pub struct Scene {
    pub name: String,
    pub level: Arc<Level>,
    /// The player runs right for this many ticks, then left for as many, for ever.
    pub leg_ticks: u32,
}

type Builder = fn(&mut Rng) -> Sketch;

const BUILT_IN: [(&str, Builder); 5] = [
    ("runner", |random| rolling_ground(random, 200)),
    ("crowd", crowd),
    ("long-level", long_level),
    ("carriers", carriers),
    ("pile", pile),
];

impl Scene {
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|scene| scene.0)
    }

    /// A built-in scene. Each seed gives other ground and other placings.
    pub fn built_in(name: &str, seed: u64) -> Option<Scene> {
        let &(name, build) = BUILT_IN.iter().find(|scene| scene.0.eq_ignore_ascii_case(name))?;
        let level = Arc::new(build(&mut Rng::with_seed(seed)).build());
        Some(Scene { name: name.into(), level, leg_ticks: 600 })
    }

    /// One runner on `length` tiles of rolling ground.
    pub fn lone_runner(length: u32) -> Scene {
        let level = Arc::new(rolling_ground(&mut Rng::with_seed(0), length).build());
        Scene { name: format!("runner-{length}"), level, leg_ticks: 600 }
    }

    pub fn of_level(name: String, level: Arc<Level>) -> Scene {
        Scene { name, level, leg_ticks: 180 }
    }

    /// Adds harmless rivals, spread evenly over the level's floors.
    pub fn with_rivals(self, count: usize) -> Scene {
        let mut level = Arc::unwrap_or_clone(self.level);
        let sky = level.bounds().max.y;
        let edges = level.terrain.iter().filter(|outline| outline.closed).flat_map(|o| o.edges());
        let floors = edges.filter(|&(start, end, _)| {
            Facing::of((start - end).perp().normalize()) == Facing::Floor && start.y < sky
        });
        // One place to each tile of floor, and none near an end, where there may be a wall.
        let places = floors.flat_map(|(start, end, _)| {
            let tiles = start.distance(end) as u32;
            (0..tiles).map(move |tile| start.lerp(end, (tile as f32 + 0.5) / tiles as f32))
        });
        let places: Vec<Vector> = places.chain([level.spawn]).collect();
        level.objects.extend((0..count).map(|index| {
            Object::new(
                rival(),
                places[index * places.len() / count] + Vector::Y * 0.25,
                Shape::Point,
            )
        }));
        Scene { level: Arc::new(level), ..self }
    }

    pub fn input(&self, tick: u32) -> Input {
        let outward = (tick / self.leg_ticks).is_multiple_of(2);
        Input::NONE.with(if outward { Button::Right } else { Button::Left })
    }
}

fn rival() -> Kind {
    Kind::Rival { range: PATROL_RANGE, damage: 0.0 }
}

/// Hills of up to about 25°, with a vertex at every tile.
fn hills(random: &mut Rng) -> impl Fn(f32) -> f32 + use<> {
    let phases = [random.f32(), random.f32()].map(|share| share * std::f32::consts::TAU);
    move |x| 1.2 * libm::sinf(x / 5.0 + phases[0]) + 0.5 * libm::sinf(x / 2.3 + phases[1])
}

fn ground(height: &impl Fn(f32) -> f32, length: u32) -> Sketch {
    let profile: Vec<[f32; 2]> = (0..=length).map(|x| [x as f32, height(x as f32)]).collect();
    let end = length as f32;
    let walls = Sketch::new().block([-1.0, -3.0, 0.0, 20.0]).block([end, -3.0, end + 1.0, 20.0]);
    walls.ground(&profile).spawn(30.0, height(30.0) + 0.1)
}

fn rolling_ground(random: &mut Rng, length: u32) -> Sketch {
    ground(&hills(random), length)
}

/// The player among 199 harmless rivals.
fn crowd(random: &mut Rng) -> Sketch {
    let height = hills(random);
    (0..199).fold(ground(&height, 1100), |sketch, index| {
        let x = 5.0 + 4.0 * index as f32 + random.f32();
        sketch.shaped(rival(), Vector::new(x, height(x) + 0.1), Shape::Point)
    })
}

fn one_crate() -> Kind {
    Kind::Crate { mass: 1.0, hang: None }
}

/// A floor for the runner, a shelf of 1,000 resting crates over it, and 1,000 empty movers between.
fn long_level(random: &mut Rng) -> Sketch {
    let shelves =
        Sketch::new().block([-2000.0, -2.0, 2000.0, 0.0]).block([-2000.0, 9.0, 2000.0, 10.0]);
    (0..1000).fold(shelves, |sketch, index| {
        let (x, y) = (4.0 * index as f32 - 2000.0, 2.5 + 2.0 * random.f32());
        let (left, shift) = (x + 2.0 * random.f32(), [2.0 * random.f32(), 2.0 * random.f32()]);
        sketch
            .mover([x, y, x + 2.0, y + 0.5], shift, 1.0 + 3.0 * random.f32())
            .object(one_crate(), [left, 10.0, left + 1.0, 11.0])
    })
}

/// 100 movers that each carry a crate.
fn carriers(random: &mut Rng) -> Sketch {
    (0..100).fold(Sketch::new().block([-50.0, -2.0, 850.0, 0.0]), |sketch, index| {
        let x = 8.0 * index as f32;
        let shift = [2.0 + 2.0 * random.f32(), 2.0 * random.f32()];
        sketch
            .mover([x, 5.0, x + 3.0, 5.5], shift, 1.5 + random.f32())
            .with_motion(|motion| motion.ease = true)
            .object(one_crate(), [x + 1.0, 5.5, x + 2.0, 6.5])
    })
}

/// 1,000 crates stacked like bricks in a bin, whose floor rises and falls to keep them awake.
fn pile(random: &mut Rng) -> Sketch {
    let bin = Sketch::new()
        .block([-200.0, -2.0, 120.0, 0.0])
        .block([-1.0, 0.0, 0.0, 30.0])
        .block([111.0, 0.0, 112.0, 30.0])
        .mover([0.05, 0.5, 110.95, 1.5], [0.0, 4.0], 0.5)
        .spawn(-150.0, 0.0);
    (0..1000).fold(bin, |sketch, index| {
        let (column, row) = ((index % 100) as f32, index / 100);
        let x = 0.2 + 1.1 * column + 0.55 * (row % 2) as f32 + 0.08 * random.f32();
        let y = 1.5 + row as f32;
        sketch.object(one_crate(), [x, y, x + 1.0, y + 1.0])
    })
}
