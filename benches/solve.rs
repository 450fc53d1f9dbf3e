//! Measures the solver. `cargo bench --bench solve -- PART...` runs only the parts named.

#[path = "../tests/tools/levels.rs"]
mod levels;

use std::sync::Arc;
use std::time::{Duration, Instant};

use careen::level::Level;
use careen::replay::{Script, Start};
use careen::solve::{Budget, Meter, Options, Solver, Without};
use careen::world::World;

/// As in the binary.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const LIMIT: Budget = Budget::Time(Duration::from_secs(15));
/// The pieces in a level of the campaign's size.
const LONG: usize = 20;

fn main() {
    let parts: [(&str, fn()); 5] = [
        ("puzzles", puzzles),
        ("generated", generated),
        ("long", long),
        ("rate", rate),
        ("memory", memory),
    ];
    let named: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, measure) in parts {
        if named.is_empty() || named.iter().any(|word| word == name) {
            println!("## {name}");
            on_threads(2, measure);
        }
    }
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

fn world(level: Level) -> World {
    Start::default().world(Arc::new(level), Arc::default())
}

/// A first way, and the ticks and seconds of search that it took.
fn find(world: &World, options: Options) -> (Option<Script>, u64, f64) {
    let mut meter = Meter::new(LIMIT);
    let found = Solver::new(world.clone(), options).find(&mut meter);
    (found, meter.ticks(), meter.elapsed().as_secs_f64())
}

fn summarise(name: &str, searches: impl Iterator<Item = (Option<Script>, u64, f64)>) {
    let mut searches: Vec<_> = searches.collect();
    searches.sort_by_key(|&(_, ticks, _)| ticks);
    let solved = searches.iter().filter(|(found, ..)| found.is_some()).count();
    let [median, worst] = [searches.len() / 2, searches.len() - 1].map(|index| {
        let (_, ticks, seconds) = searches[index];
        format!("{ticks:7} ticks, {seconds:5.2} s")
    });
    println!("{name:10} {solved} of {} solved; median {median}; worst {worst}", searches.len());
}

fn puzzles() {
    for puzzle in levels::puzzles().into_iter().chain(levels::trials()) {
        let without = Without::new(&puzzle.level, puzzle.without).unwrap();
        let world = world(puzzle.level);
        let options = |seed| Options { seed, without: without.clone(), every: None };
        summarise(puzzle.name, (0..10).map(|seed| find(&world, options(seed))));
    }
}

fn generated() {
    let search = |seed| find(&world(levels::generated(seed, 6).goal()), Options::default());
    summarise("6 pieces", (0..100).map(search));
    let search = |seed| find(&world(levels::generated(seed, LONG).goal()), Options::default());
    summarise("20 pieces", (0..20).map(search));
}

/// How far two million ticks shorten a route.
fn long() {
    for seed in 0..4 {
        let mut solver =
            Solver::new(world(levels::generated(seed, LONG).goal()), Options::default());
        let mut meter = Meter::new(Budget::Ticks(2_000_000));
        let first = solver.find(&mut meter).expect("the level can be finished");
        let best = solver.shorten(first.clone(), None, &mut meter);
        let (first, best, time) = (first.ticks(), best.ticks(), meter.elapsed());
        println!("level {seed}: from {first} ticks to {best}, in {time:.1?}");
    }
}

/// Each search's ticks a second, against `World::step` alone on the same level.
fn rate() {
    const TICKS: u64 = 500_000;
    let level = || levels::generated(0, LONG);
    let (open, sealed) = (world(level().goal()), world(level().sealed_goal(1.0)));
    let route = find(&open, Options::default()).0.expect("the level can be finished");
    let best_of_three = |measure: &dyn Fn() -> f64| (0..3).map(|_| measure()).fold(0.0, f64::max);
    let bare = best_of_three(&|| {
        let (started, laps) = (Instant::now(), TICKS / u64::from(route.ticks()));
        for _ in 0..laps {
            let mut world = open.clone();
            route.inputs().for_each(|input| world.step(input));
            assert!(world.finished());
        }
        laps as f64 * f64::from(route.ticks()) / started.elapsed().as_secs_f64()
    });
    println!("bare       {bare:.0} ticks a second");
    for (name, world, route) in [("exploring", &sealed, None), ("shortening", &open, Some(&route))]
    {
        let search = || {
            let mut solver = Solver::new(world.clone(), Options::default());
            let mut meter = Meter::new(Budget::Ticks(2 * TICKS));
            match route {
                Some(route) => drop(solver.shorten(route.clone(), None, &mut meter)),
                None => assert!(solver.find(&mut meter).is_none()),
            }
            meter.ticks() as f64 / meter.elapsed().as_secs_f64()
        };
        let [one, two] = [1, 2].map(|threads| best_of_three(&|| on_threads(threads, search)));
        let (share, scaling) = (100.0 * one / bare, two / one);
        println!(
            "{name:10} {one:.0} on one thread, {share:.0}% of bare; {scaling:.2} times that on two"
        );
    }
}

/// A search that never ends, for long enough to fill its archive.
fn memory() {
    let mut solver =
        Solver::new(world(levels::generated(0, LONG).sealed_goal(1.0)), Options::default());
    let mut meter = Meter::new(Budget::Ticks(30_000_000));
    assert!(solver.find(&mut meter).is_none());
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let peak = peak.map_or("not measured on this system", str::trim);
    println!("{} ticks in {:.0?}; peak memory {peak}", meter.ticks(), meter.elapsed());
}
