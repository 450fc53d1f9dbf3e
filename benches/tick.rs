//! The cost of `World::step` and of a clone: `cargo bench --bench tick`.
//!
//! The scenes are those of `careen bench`, and `--features box2d` adds that peer. Ratios and memory
//! follow Criterion's output; give the filter `table` to print only those.

mod support;

use std::hint::black_box;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use careen::bench::peers::{self, BareRapier};
use careen::bench::{Contender, Ours, Scene};
use careen::level::Kind;
use careen::map::Sketch;
use careen::world::Physics;
use criterion::Criterion;

fn ours(scene: &Scene) -> Ours {
    let mut ours = Ours::new(scene, Arc::default(), Physics::default());
    ours.warm_up();
    ours
}

fn ticks(criterion: &mut Criterion) {
    for scene in Scene::names().filter_map(|name| Scene::built_in(name, 0)) {
        let mut group = criterion.benchmark_group(&scene.name);
        let careen: Box<dyn Contender> = Box::new(ours(&scene));
        for mut contender in
            [careen].into_iter().chain(peers::all(&scene, Physics::default().substeps))
        {
            contender.warm_up();
            group.bench_function(contender.name(), |bencher| {
                bencher.iter_custom(|ticks| (0..ticks).map(|_| contender.timed_step()).sum());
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
    Scene::of_level("fifty".into(), Arc::new(crates.build()))
}

fn table() {
    let [mut short, mut long] = [200, 20_000].map(|length| ours(&Scene::lone_runner(length)));
    let [short, long] = in_turn([&mut || short.step(), &mut || long.step()]);
    println!(
        "A lone runner's tick: {short:.2} µs on 200 tiles, {long:.2} µs on 20,000: {:.2} times",
        long / short
    );

    for edges in [100, 30_000] {
        let scene = fifty_bodies(edges);
        let (world, mut bare) = (ours(&scene).world, BareRapier::new(&scene, 4));
        bare.warm_up();
        let sets = &bare.world;
        let [whole, sets] = in_turn([&mut || drop(black_box(world.clone())), &mut || {
            let bodies = (sets.bodies.clone(), sets.colliders.clone(), sets.islands.clone());
            let pairs = (sets.broad_phase.clone(), sets.narrow_phase.clone());
            black_box((bodies, pairs, sets.impulse_joints.clone(), sets.multibody_joints.clone()));
        }]);
        println!(
            "A clone of 50 bodies and {edges} edges: {whole:.1} µs, Rapier's sets {sets:.1} µs: {:.2} times",
            whole / sets
        );
    }

    let playground = careen::map::load_shipped("playground.tmx", &Default::default()).into_map();
    let mut playing =
        ours(&Scene::of_level("playground".into(), playground.expect("it is shipped").level));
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
