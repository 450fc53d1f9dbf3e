//! From a map's file to the end of its first tick: `cargo bench --bench load`.
//!
//! Criterion times each case. A table of ratios and peak memory follows; give the filter `table`
//! to print only that.

mod support;

use std::fmt::Write;
use std::fs;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use careen::input::Input;
use careen::map::{self, Options};
use careen::replay::Start;
use criterion::{BatchSize, Criterion};
use rapier2d::prelude::*;
use support::{HELD, PEAK};

const ROWS: usize = 200;
const SMALL: usize = 500;
const LARGE: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Content {
    /// Hills over caves, with ledges in the sky. About half of the cells are filled.
    Blocks,
    /// The same, with a slope tile at every step up or down.
    Slopes,
    /// The blocks, with an object for each 100 cells: crates, gems and turned solids.
    Objects,
}

fn write_map(folder: &Path, content: Content, columns: usize, rows: usize) -> PathBuf {
    let wave = |x: usize, length: f64| (x as f64 / length).sin();
    let surface =
        |x: usize| (rows as f64 * 0.42 + 9.0 * wave(x, 23.0) + 3.0 * wave(x, 7.0)) as usize;
    let is_filled = |x: usize, y: usize| match y.checked_sub(surface(x)) {
        Some(depth) => depth < 6 || wave(x, 11.0) + wave(y + x / 9, 5.0) < 1.2,
        None => y % 12 == 5 && (x + y * 7) % 40 < 6 && y + 8 < surface(x),
    };
    let mut cells = String::new();
    for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
        let is_step =
            |beside| content == Content::Slopes && is_filled(x, y + 1) && is_filled(beside, y);
        cells += match is_filled(x, y) {
            true => "1,",
            false if is_step(x + 1) => "2,",
            false if is_step(x.saturating_sub(1)) => "2147483650,",
            false => "0,",
        };
    }
    cells.pop();

    let mut objects =
        format!(r#"<object type="Spawn" x="40" y="{}"><point/></object>"#, surface(2) * 16 - 32);
    for index in (0..columns * rows / 100).filter(|_| content == Content::Objects) {
        let x = index / 2;
        let (kind, y, rotation) = match index % 8 {
            0 => ("Crate", surface(x) - 1, 0),
            1 => ("Solid", surface(x) - 30, 20),
            n => ("Gem", surface(x) - 2 - n, 0),
        };
        let (x, y) = (x * 16, y * 16);
        write!(objects, r#"<object type="{kind}" x="{x}" y="{y}" width="16" height="16" rotation="{rotation}"/>"#).unwrap();
    }
    let path = folder.join(format!("{content:?}-{columns}-{rows}.tmx"));
    let map = format!(
        r#"<map version="1.8" orientation="orthogonal" width="{columns}" height="{rows}" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2"><image source="t.png" width="32" height="16"/>
<tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile></tileset>
<layer name="ground" width="{columns}" height="{rows}"><data encoding="csv">{cells}</data></layer>
<objectgroup name="objects">{objects}</objectgroup></map>"#
    );
    fs::write(&path, map).unwrap();
    path
}

fn first_tick(path: &Path) -> impl Sized + use<> {
    let map = map::load(path, &Options::default()).into_map().unwrap();
    let mut world = Start::default().world(map.level.clone(), Default::default());
    world.step(Input::NONE);
    (map, world)
}

/// The usual way: the `tiled` crate alone, a box for each tile, and a capsule.
fn first_tick_with_a_box_for_each_tile(path: &Path) -> impl Sized + use<> {
    let map = tiled::Loader::new().load_tmx_map(path).unwrap();
    let layer = map.get_layer(0).and_then(tiled::Layer::as_tile_layer).unwrap();
    let mut world = PhysicsWorld::default();
    for (x, y) in (0..map.height as i32).flat_map(|y| (0..map.width as i32).map(move |x| (x, y))) {
        if layer.get_tile(x, y).is_some() {
            let centre = Vector::new(x as f32 + 0.5, -y as f32 - 0.5);
            world.colliders.insert(ColliderBuilder::cuboid(0.5, 0.5).translation(centre));
        }
    }
    let runner =
        world.bodies.insert(RigidBodyBuilder::dynamic().translation(Vector::new(2.5, 2.0)));
    world.colliders.insert_with_parent(
        ColliderBuilder::capsule_y(0.375, 0.375),
        runner,
        &mut world.bodies,
    );
    world.step();
    (map, world)
}

/// The best `load_ms` of `careen run`. In one process, a small map is loaded again into memory that
/// the allocator has kept, and only a large one pays for new pages.
fn in_a_new_process(path: &Path) -> f64 {
    let time = |_| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_careen"));
        let output = command.arg("run").arg(path).args(["--ticks", "1"]).output().unwrap();
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["load_ms"]
            .as_f64()
            .unwrap()
    };
    (0..15).map(time).fold(f64::INFINITY, f64::min)
}

/// The best of several times in milliseconds, and the peak of the heap in megabytes.
fn measure<T>(load: impl Fn() -> T) -> [f64; 2] {
    let before = HELD.load(Relaxed);
    PEAK.store(before, Relaxed);
    let time = |_| {
        let started = Instant::now();
        let _kept = black_box(load());
        started.elapsed()
    };
    let best = (0..15).map(time).min().unwrap();
    [best.as_secs_f64() * 1e3, (PEAK.load(Relaxed) - before) as f64 / 1e6]
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    image::RgbaImage::new(32, 16).save(folder.join("t.png")).unwrap();
    let contents = [Content::Blocks, Content::Slopes, Content::Objects];
    let maps = contents
        .map(|content| [SMALL, LARGE].map(|columns| write_map(folder, content, columns, ROWS)));
    let (million, edited) = (&maps[0][1], write_map(folder, Content::Slopes, 1000, 100));

    let criterion = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(500));
    let mut criterion = criterion.configure_from_args();
    for path in maps.iter().flatten().chain([&edited]) {
        let name = format!("load/{}", path.file_stem().unwrap().display());
        criterion.bench_function(&name, |bencher| {
            bencher.iter_batched(|| &**path, first_tick, BatchSize::PerIteration)
        });
    }
    criterion.bench_function("load/a-box-for-each-tile", |bencher| {
        bencher.iter_batched(
            || &**million,
            first_tick_with_a_box_for_each_tile,
            BatchSize::PerIteration,
        );
    });
    criterion.final_summary();
    // `cargo test` runs each case once, unoptimised, and has no use for figures.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }

    println!(
        "| Content | 100,000 cells | 1,000,000 cells | Time | Memory |\n|---|---|---|---|---|"
    );
    for (content, paths) in contents.iter().zip(&maps) {
        let [[small_ms, small_mb], [ms, mb]] =
            paths.each_ref().map(|path| measure(|| first_tick(path)));
        let (time, memory) = (ms / small_ms, mb / small_mb);
        println!(
            "| {content:?} | {small_ms:.1} ms, {small_mb:.1} MB | {ms:.1} ms, {mb:.1} MB | {time:.1} times | {memory:.1} times |"
        );
    }
    println!("\n| In a new process | 100,000 cells | 1,000,000 cells | Time |\n|---|---|---|---|");
    for (content, paths) in contents.iter().zip(&maps) {
        let [small_ms, ms] = paths.each_ref().map(|path| in_a_new_process(path));
        println!("| {content:?} | {small_ms:.1} ms | {ms:.1} ms | {:.1} times |", ms / small_ms);
    }
    let [ours, _] = measure(|| first_tick(million));
    let [boxes, mb] = measure(|| first_tick_with_a_box_for_each_tile(million));
    println!("\nA box for each tile: {boxes:.0} ms, {mb:.0} MB, {:.1} times as long", boxes / ours);
    println!("1,000 by 100 cells: {:.1} ms", measure(|| first_tick(&edited))[0]);
}
