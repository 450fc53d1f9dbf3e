//! Random input, with the simulation's promises checked on every tick.
//!
//! `CAREEN_SOAK_TICKS=10000000 cargo test --release --test movement soak` is the long run.
//! `CAREEN_SOAK_SEEDS=3,7` runs those seeds alone, and `CAREEN_TRACE=1` prints each tick.

use std::sync::{Arc, LazyLock};

use careen::geometry;
use careen::input::Input;
use careen::level::{Kind, Level};
use careen::runner::RADIUS;
use careen::tuning::Tuning;
use careen::world::{Physics, RunnerView, World};

use crate::audit::Before;
use crate::rig::Vector;
use crate::rooms::{self, Masher};

const TICKS_IN_A_RUN: u32 = 5000;
/// A clone is taken this often, and compared when the next is.
const CLONE_TICKS: u32 = 250;

pub fn soak(level: Level, seed: u64, start: Option<Vector>) -> Result<(), String> {
    let mut world = World::new(Arc::new(level), Arc::new(Tuning::default()), Physics::default());
    start.inspect(|&feet| world.place_player(feet, Vector::ZERO));
    let (mut masher, mut clone) = (Masher::new(seed), world.clone());
    for tick in 1..=TICKS_IN_A_RUN {
        let input = masher.input();
        let before = Before::of(&world);
        step(&mut world, input);
        clone.step(input);
        if let Some(fault) =
            world.breach().map(|b| b.to_string()).or_else(|| before.fault_in(&world))
        {
            return Err(format!("seed {seed}, tick {tick}: {fault}"));
        }
        if tick % CLONE_TICKS == 0 {
            if clone.hash() != world.hash() {
                return Err(format!("seed {seed}, tick {tick}: a clone diverged"));
            }
            clone = world.clone();
        }
    }
    Ok(())
}

/// Half of the soak's ticks, as a range of seeds.
pub fn seeds() -> std::vec::IntoIter<u64> {
    let number = |text: &str| text.parse::<u64>().expect("a number");
    let ticks = std::env::var("CAREEN_SOAK_TICKS").map_or(100_000, |ticks| number(&ticks));
    let all = || (0..ticks / 2 / u64::from(TICKS_IN_A_RUN)).collect::<Vec<_>>();
    std::env::var("CAREEN_SOAK_SEEDS")
        .map_or_else(|_| all(), |list| list.split(',').map(number).collect())
        .into_iter()
}

fn step(world: &mut World, input: Input) {
    static TRACES: LazyLock<bool> = LazyLock::new(|| std::env::var_os("CAREEN_TRACE").is_some());
    world.step(input);
    if *TRACES {
        let (tick, RunnerView { feet, velocity, state, .. }) = (world.tick(), world.player());
        let contacts = world
            .contacts()
            .into_iter()
            .map(|c| format!("{:.2} {:.1} {:.3} {:?}", c.normal, c.impulse, c.depth, c.object));
        println!("{tick} {feet:.3} {velocity:.2} {state:?} {:?}", contacts.collect::<Vec<_>>());
        let edges = world.level().terrain.iter().flat_map(|outline| outline.edges());
        let is_near = |&(a, b, _): &_| geometry::closest([a, b], feet).distance(feet) < 2.0;
        let near = edges.filter(is_near).map(|(start, end, _)| format!("{start:.2} {end:.2}"));
        println!("  terrain {:?}", near.collect::<Vec<_>>());
    }
}

#[test]
fn soak_generated_rooms() {
    let faults: Vec<String> =
        seeds().filter_map(|seed| soak(rooms::generate(seed), seed, None).err()).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn soak_the_playground() {
    let map = careen::map::load_shipped("playground.tmx", &Default::default()).into_map().unwrap();
    let level = &*map.level;
    // Each run starts above another object, so that every corner of the map is played.
    let start = |seed: u64| {
        let bounds = level.objects[seed as usize * 7 % level.objects.len()].bounds();
        Vector::new(bounds.centre().x, bounds.max.y + 0.5)
    };
    let faults: Vec<String> =
        seeds().filter_map(|seed| soak(level.clone(), seed, Some(start(seed))).err()).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

/// How far either of the upright runner's circles is into solid ground.
fn depth_in_terrain(world: &World) -> f32 {
    let runner = world.player();
    let lower = runner.feet + Vector::Y * RADIUS;
    let solid = world.level().terrain.iter().filter(|outline| !outline.one_way);
    let depths = solid.flat_map(|outline| outline.edges()).flat_map(|(start, end, _)| {
        [lower, 2.0 * runner.centre - lower].map(|centre| {
            let share = (centre - start).dot(end - start) / start.distance_squared(end);
            RADIUS - centre.distance(start.lerp(end, share.clamp(0.0, 1.0)))
        })
    });
    depths.fold(0.0, f32::max)
}

/// With nothing that moves or hurts, any death or deep contact is a fault of the terrain's.
#[test]
fn soak_bare_terrain() {
    for seed in seeds() {
        let mut level = rooms::generate(seed);
        level.objects.retain(|object| matches!(object.kind, Kind::Spring { .. }));
        let mut world = World::new(Arc::new(level), Arc::default(), Physics::default());
        let mut masher = Masher::new(seed);
        for tick in 1..=TICKS_IN_A_RUN {
            step(&mut world, masher.input());
            let depth = depth_in_terrain(&world);
            assert!(world.deaths() == 0 && depth < 0.15, "seed {seed}, tick {tick}: {depth} deep");
        }
    }
}
