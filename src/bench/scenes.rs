//! The built-in scenes, which `careen bench`, its viewer, `cargo bench` and the tests share.

use fastrand::Rng;

use super::scene::{Play, Scene, harmless_rival};
use crate::level::{Bounds, Kind, Motion, Outline, Shape, Surface, Vector};
use crate::map::Sketch;

/// From a size, a level and the part of it to look at.
type Builder = fn(&mut Rng, u32) -> (Sketch, Option<[f32; 4]>);

/// Each with its usual size.
const BUILT_IN: [(&str, u32, Builder); 8] = [
    ("runner", 200, runner),
    ("crowd", 200, crowd),
    ("long-level", 1000, long_level),
    ("carriers", 100, carriers),
    ("pile", 1000, pile),
    ("pyramid", 210, pyramid),
    ("tumbler", 400, tumbler),
    ("joint-grid", 100, joint_grid),
];

impl Scene {
    /// Those of the built-in scenes.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|scene| scene.0)
    }

    /// A built-in scene. Each seed gives other ground and other placings. `size` is how many it
    /// has of what it is about: crates, movers, runners, or for `runner` tiles of ground.
    pub fn built_in(name: &str, seed: u64, size: Option<u32>) -> Option<Scene> {
        let &(name, usual, build) = BUILT_IN.iter().find(|s| s.0.eq_ignore_ascii_case(name))?;
        let (sketch, focus) = build(&mut Rng::with_seed(seed), size.unwrap_or(usual).max(1));
        let focus = focus.map(|[left, bottom, right, top]| {
            Bounds::at(Vector::new(left, bottom)).including(Vector::new(right, top))
        });
        Some(Scene { focus, ..Scene::new(name, sketch.build(), Play::Pace(600)) })
    }
}

pub(super) fn crate_of(mass: f32) -> Kind {
    Kind::Crate { mass, hang: None }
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

fn runner(random: &mut Rng, length: u32) -> (Sketch, Option<[f32; 4]>) {
    (ground(&hills(random), length.max(40)), None)
}

/// The player among harmless rivals.
fn crowd(random: &mut Rng, runners: u32) -> (Sketch, Option<[f32; 4]>) {
    let height = hills(random);
    let sketch = (0..runners - 1).fold(ground(&height, 4 * runners + 300), |sketch, index| {
        let x = 5.0 + 4.0 * index as f32 + random.f32();
        sketch.shaped(harmless_rival(), Vector::new(x, height(x) + 0.1), Shape::Point)
    });
    (sketch, None)
}

/// A floor for the runner, a shelf of resting crates over it, and as many empty movers between.
fn long_level(random: &mut Rng, movers: u32) -> (Sketch, Option<[f32; 4]>) {
    let half = 2.0 * movers as f32;
    let end = half.max(150.0);
    let shelves = Sketch::new().block([-end, -2.0, end, 0.0]).block([-end, 9.0, end, 10.0]);
    let sketch = (0..movers).fold(shelves, |sketch, index| {
        let (x, y) = (4.0 * index as f32 - half, 2.5 + 2.0 * random.f32());
        let (left, shift) = (x + 2.0 * random.f32(), [2.0 * random.f32(), 2.0 * random.f32()]);
        sketch
            .mover([x, y, x + 2.0, y + 0.5], shift, 1.0 + 3.0 * random.f32())
            .object(crate_of(1.0), [left, 10.0, left + 1.0, 11.0])
    });
    (sketch, None)
}

/// Movers that each carry a crate.
fn carriers(random: &mut Rng, movers: u32) -> (Sketch, Option<[f32; 4]>) {
    let floor = Sketch::new().block([-50.0, -2.0, (8.0 * movers as f32 + 50.0).max(150.0), 0.0]);
    let sketch = (0..movers).fold(floor, |sketch, index| {
        let x = 8.0 * index as f32;
        let shift = [2.0 + 2.0 * random.f32(), 2.0 * random.f32()];
        sketch
            .mover([x, 5.0, x + 3.0, 5.5], shift, 1.5 + random.f32())
            .with_motion(|motion| motion.ease = true)
            .object(crate_of(1.0), [x + 1.0, 5.5, x + 2.0, 6.5])
    });
    (sketch, Some([-2.0, -2.0, 62.0, 12.0]))
}

/// A floor on which the runner paces well to the left of the origin.
fn sideline(right: f32) -> Sketch {
    Sketch::new().block([-200.0, -2.0, right, 0.0]).spawn(-150.0, 0.0)
}

/// Crates stacked like bricks, ten high, in a bin whose floor rises and falls to keep them awake.
fn pile(random: &mut Rng, crates: u32) -> (Sketch, Option<[f32; 4]>) {
    let columns = crates.div_ceil(10);
    let width = 1.1 * columns as f32 + 1.0;
    let bin = sideline(width + 9.0)
        .block([-1.0, 0.0, 0.0, 30.0])
        .block([width, 0.0, width + 1.0, 30.0])
        .mover([0.05, 0.5, width - 0.05, 1.5], [0.0, 4.0], 0.5);
    let sketch = (0..crates).fold(bin, |sketch, index| {
        let (column, row) = ((index % columns) as f32, index / columns);
        let x = 0.2 + 1.1 * column + 0.55 * (row % 2) as f32 + 0.08 * random.f32();
        let y = 1.5 + row as f32;
        sketch.object(crate_of(1.0), [x, y, x + 1.0, y + 1.0])
    });
    (sketch, Some([-2.0, -2.0, width + 2.0, 18.0]))
}

/// Adds a pyramid of one-tile crates, with its bottom left corner at `corner`.
pub(super) fn stack_pyramid(sketch: Sketch, corner: [f32; 2], rows: u32) -> Sketch {
    let places = (0..rows).flat_map(|row| (0..rows - row).map(move |column| (row, column)));
    places.fold(sketch, |sketch, (row, column)| {
        let x = corner[0] + 1.05 * (column as f32 + row as f32 / 2.0);
        let y = corner[1] + row as f32;
        sketch.object(crate_of(1.0), [x, y, x + 1.0, y + 1.0])
    })
}

/// A pyramid on a floor that rises and falls to keep it awake.
fn pyramid(random: &mut Rng, crates: u32) -> (Sketch, Option<[f32; 4]>) {
    let rows = (2 * crates).isqrt();
    let width = 1.05 * rows as f32 + 8.0;
    let lift = sideline(width + 20.0).mover([0.0, 0.5, width, 1.5], [0.0, 4.0], 0.5);
    let sketch = stack_pyramid(lift, [3.5 + random.f32(), 1.5], rows);
    (sketch, Some([-2.0, -2.0, width + 2.0, rows as f32 + 7.0]))
}

/// Small crates in a hollow square that turns, so that their contacts never stop changing.
fn tumbler(random: &mut Rng, crates: u32) -> (Sketch, Option<[f32; 4]>) {
    let columns = (crates - 1).isqrt() + 1;
    let half = 0.4 * columns as f32 + 1.0;
    let square = |half: f32| Bounds::at(Vector::ZERO).grown(half);
    let [outside, mut inside] =
        [half + 1.0, half].map(|half| Outline::rectangle(square(half), Surface::default()));
    inside.points.reverse();
    let centre = Vector::splat(1.5 * half + 2.0);
    let turning = Kind::Mover(Motion { spin: 0.4, ..Motion::default() });
    let drum =
        sideline(2.0 * centre.x).shaped(turning, centre, Shape::Outlines(vec![outside, inside]));
    let sketch = (0..crates).fold(drum, |sketch, index| {
        let cell = Vector::new((index % columns) as f32, (index / columns) as f32);
        let jiggle = Vector::new(random.f32(), random.f32()) * 0.1;
        let Vector { x, y } = centre - half + 0.5 + cell * 0.7 + jiggle;
        sketch.object(crate_of(1.0), [x, y, x + 0.5, y + 0.5])
    });
    (sketch, Some([0.0, -2.0, 2.0 * centre.x, 2.0 * centre.y]))
}

/// A net of pinned balls, which hangs from a bar that sways to keep it awake.
fn joint_grid(random: &mut Rng, balls: u32) -> (Sketch, Option<[f32; 4]>) {
    let side = balls.isqrt();
    let (width, top) = (side as f32, side as f32 + 2.0);
    let bar = sideline(width + 10.0)
        .mover([-0.5, top - 0.1, width - 0.5, top + 0.1], [2.0, 0.0], 1.0 + random.f32())
        .with_motion(|motion| motion.ease = true);
    let cells = (0..side * side).map(|index| (index % side, index / side));
    let sketch = cells.fold(bar, |mut sketch, (column, row)| {
        let [x, y] = [column as f32, top - row as f32];
        // Neighbours overlap a little, so that a pin between them is on both.
        sketch = sketch.ball(crate_of(1.0), [x, y], if row > 0 { 0.55 } else { 0.49 });
        if column > 0 && row > 0 {
            sketch = sketch.pin([x - 0.5, y], 0.0);
        }
        sketch.pin([x, if row > 0 { y + 0.52 } else { y }], 0.0)
    });
    (sketch, Some([-3.0, -1.0, width + 5.0, top + 2.0]))
}
