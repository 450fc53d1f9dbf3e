//! The cost of `World::step` and of a clone: `cargo bench --bench tick`.
//!
//! The scenes are those of `careen bench`, and `--features box2d` adds that peer. Ratios and memory
//! follow Criterion's output; give the filter `table` to print only those.

mod support;

use std::hint::black_box;
use std::sync::atomic::Ordering;
use std::time::Instant;

use careen::bench::{self, Contender, Ours, Play, Scene, Setup};
use careen::input::{Button, Input};
use careen::level::Kind;
use careen::map::Sketch;
use careen::world::World;
use criterion::Criterion;

fn ours(scene: &Scene) -> Ours {
    let mut ours = Ours::new(scene, &Setup::default());
    ours.play(scene.settling_ticks());
    ours
}

fn ticks(criterion: &mut Criterion) {
    for scene in Scene::names().filter_map(|name| Scene::built_in(name, 0, None)) {
        let mut group = criterion.benchmark_group(&scene.name);
        for engine in bench::engines() {
            let mut contender = (engine.start)(&scene, &Setup::default());
            contender.play(scene.settling_ticks());
            let mut timed_tick = || {
                contender.prepare();
                let start = Instant::now();
                contender.step();
                start.elapsed()
            };
            group.bench_function(engine.name, |bencher| {
                bencher.iter_custom(|ticks| (0..ticks).map(|_| timed_tick()).sum());
            });
        }
    }
}

/// The median time of each task in microseconds, taking them in turn.
fn in_turn<const N: usize>(mut tasks: [&mut dyn FnMut(); N]) -> [f64; N] {
    const ROUNDS: usize = 301;
    const REPEATS: u32 = 200;
    let mut times = [[0.0; ROUNDS]; N];
    for round in 0..ROUNDS {
        for (task, times) in tasks.iter_mut().zip(&mut times) {
            let start = Instant::now();
            (0..REPEATS).for_each(|_| task());
            times[round] = start.elapsed().as_secs_f64() * 1e6 / f64::from(REPEATS);
        }
    }
    times.map(|mut times| *times.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1)
}

/// The runner and 49 crates, beside `length` tiles of jagged ground.
fn fifty_bodies(length: u32) -> Scene {
    let teeth = (0..length).map(|x| [x as f32 / 10.0 + 100.0, (x % 2) as f32]);
    let profile: Vec<[f32; 2]> = [[-200.0, 0.0]].into_iter().chain(teeth).collect();
    let crates =
        (0..49).fold(Sketch::new().ground(&profile).spawn(-150.0, 0.0), |sketch, index| {
            let x = 2.0 * index as f32;
            sketch.object(Kind::Crate { mass: 1.0, hang: None }, [x, 0.0, x + 1.0, 1.0])
        });
    Scene::new("fifty", crates.build(), Play::Pace(180))
}

/// A lone runner, with `count` machines beside its track. They are at rest, and so soon asleep.
fn sleeping_machines(count: usize) -> Scene {
    let (weight, rope) = (Kind::Crate { mass: 2.0, hang: None }, Kind::Rope { stretch: 0.0 });
    let add = |sketch: Sketch, index: usize| {
        let x = 200.0 + 12.0 * index as f32;
        let weighted = |sketch: Sketch| sketch.object(weight.clone(), [x, 4.0, x + 1.0, 6.0]);
        match index % 4 {
            0 => weighted(sketch).pin([x + 0.5, 5.8], 0.0),
            1 => weighted(sketch).line(rope.clone(), &[[x + 0.5, 12.0], [x + 0.5, 5.8]]),
            2 => sketch.line(rope.clone(), &[[x, 12.0], [x, 4.0]]),
            _ => sketch.line(Kind::Bridge, &[[x, 4.0], [x + 8.0, 4.0]]),
        }
    };
    let track = Sketch::new().block([-100.0, -2.0, 3000.0, 0.0]);
    Scene::new("machines", (0..count).fold(track, add).build(), Play::Pace(180))
}

fn table() {
    let [mut none, mut many] = [0, 200].map(|count| ours(&sleeping_machines(count)).world);
    let step = |world: &mut World| {
        let way = if world.tick() % 240 < 120 { Button::Right } else { Button::Left };
        world.step(Input::NONE.with(way));
    };
    (0..900).for_each(|_| step(&mut many));
    assert_eq!(many.counts().awake_bodies, 1);
    let [none, many] = in_turn([&mut || step(&mut none), &mut || step(&mut many)]);
    println!(
        "A tick with no machines: {none:.2} µs, with 200 asleep: {many:.2} µs: {:.2} times",
        many / none
    );

    let lone_runner = |length| Scene::built_in("runner", 0, Some(length)).expect("it is built in");
    let [mut short, mut long] = [200, 20_000].map(|length| ours(&lone_runner(length)));
    let [short, long] = in_turn([&mut || short.step(), &mut || long.step()]);
    println!(
        "A lone runner's tick: {short:.2} µs on 200 tiles, {long:.2} µs on 20,000: {:.2} times",
        long / short
    );

    for edges in [100, 30_000] {
        let world = ours(&fifty_bodies(edges)).world;
        let [time] = in_turn([&mut || drop(black_box(world.clone()))]);
        println!("A clone of 50 bodies and {edges} edges: {time:.1} µs");
    }

    let playground = careen::map::load_shipped("playground.tmx", &Default::default()).into_map();
    let mut playing =
        ours(&Scene::new("playground", playground.expect("it is shipped").level, Play::Pace(180)));
    let heap = [100_000, 900_000].map(|ticks| {
        (0..ticks).for_each(|_| playing.step());
        support::HELD.load(Ordering::Relaxed) / 1024
    });
    println!(
        "The heap in the playground: {} kB after 100,000 ticks, {} kB after a million",
        heap[0], heap[1]
    );
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    ticks(&mut criterion);
    // `cargo test` runs each case once, and has no use for figures.
    if std::env::args().any(|argument| argument == "--bench") {
        table();
    }
}
