//! No damage to a map makes the program panic, or gives a level that the game cannot take.
//!
//! `CAREEN_MUTATE_SECONDS=600` runs for that long on fresh seeds, and prints its slowest load.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, panic};

use careen::input::Input;
use careen::level::{Kind, Level, Object, Outline, Shape};
use careen::map::scenery::Viewpoint;
use careen::map::{self, Options};
use careen::picture::Picture;
use careen::replay::Start;
use fastrand::Rng;

use crate::support::*;

const QUICK_SEEDS: u64 = 1500;

const NUMBERS: [&str; 24] = [
    "0",
    "-0",
    "1",
    "-1",
    "2",
    "3",
    "17",
    "0.001",
    "1e-30",
    "0.5",
    "-16",
    "90",
    "360",
    "999",
    "65536",
    "250000",
    "2147483647",
    "-2147483648",
    "4294967295",
    "2684354562",
    "1e9",
    "1e39",
    "NaN",
    "",
];
const WORDS: [&str; 30] = [
    "Mover",
    "Crate",
    "Hazard",
    "Solid",
    "Spawn",
    "Spring",
    "Seesaw",
    "Switch",
    "Water",
    "Rival",
    "OneWay",
    "platform",
    "collision",
    "ground",
    "path",
    "spin",
    "unit",
    "mass",
    "one_way",
    "polygon",
    "polyline",
    "ellipse",
    "group",
    "layer",
    "chunk",
    "true",
    "false",
    "template",
    "gid",
    "é\u{0}&amp;",
];

/// Replaces one run of characters that satisfy `is_part`.
fn swap(text: &mut Vec<u8>, random: &mut Rng, is_part: fn(&u8) -> bool, with: &str) {
    let starts: Vec<usize> =
        (1..text.len()).filter(|&i| is_part(&text[i]) && !is_part(&text[i - 1])).collect();
    if let Some(start) = random.choice(starts) {
        let length = text[start..].iter().take_while(|byte| is_part(byte)).count();
        text.splice(start..start + length, with.bytes());
    }
}

fn mutate(text: &mut Vec<u8>, random: &mut Rng) {
    let mut lines: Vec<Vec<u8>> =
        text.split_inclusive(|&byte| byte == b'\n').map(Into::into).collect();
    let (at, line, other) = (
        random.usize(..text.len().max(1)),
        random.usize(..lines.len().max(1)),
        random.usize(..lines.len().max(1)),
    );
    let (number, word) = (random.choice(NUMBERS).unwrap(), random.choice(WORDS).unwrap());
    match random.u32(..20) {
        _ if text.is_empty() => {}
        0 => text[at] = random.u8(..),
        1 => drop(text.drain(at..(at + random.usize(..40)).min(text.len()))),
        2..=5 => {
            match random.u32(..3) {
                0 => drop(lines.remove(line)),
                1 => lines.insert(line, lines[other].clone()),
                _ => lines.swap(line, other),
            }
            *text = lines.concat();
        }
        6..=8 => swap(text, random, u8::is_ascii_alphabetic, word),
        9 | 10 => swap(text, random, u8::is_ascii_digit, &(at % 200).to_string()),
        _ => swap(text, random, u8::is_ascii_digit, number),
    }
}

fn check_level(level: &Level) {
    let objects = level.objects.iter().flat_map(|object| object.shape.outlines());
    for Outline { points, surfaces, closed, .. } in level.terrain.iter().chain(objects) {
        assert_eq!(surfaces.len() + usize::from(!closed), points.len());
        assert!(
            points.len() > 1 + usize::from(*closed) && points.iter().all(|point| point.is_finite())
        );
        assert!(points.windows(2).all(|pair| pair[0] != pair[1]), "an edge of no length");
    }
    for Object { shape, kind, angle, .. } in &level.objects {
        assert!(angle.is_finite() && !(kind.motion().is_some() && *shape == Shape::Point));
    }
    // Signs and waypoints have no say in where the centre is.
    let mut played = level.clone();
    played.objects.retain(|o| !matches!(o.kind, Kind::Sign { .. } | Kind::Waypoint { .. }));
    let bounds = played.bounds();
    assert!(bounds.min.abs().max(bounds.max.abs()).max_element() < 8010.0, "{bounds:?}");
    assert!(level.bounds().size().max_element() < 16_010.0);
}

/// Whether the damaged map played, and how long it took to load.
fn try_seed(folder: &Path, seed: u64) -> (bool, Duration) {
    let mut random = Rng::with_seed(seed);
    let map = random
        .choice(["everything.tmx", "everything.tmx", "everything.tmj", "everything-embedded.json"])
        .unwrap();
    let victim = random
        .choice([map, map, map, map, map, map, "set.tsx", "set.tsx", "crate.tx", "set.png"])
        .unwrap();
    let mut text = fs::read(fixture(victim)).unwrap();
    (0..random.usize(1..5)).for_each(|_| mutate(&mut text, &mut random));
    fs::write(folder.join(victim), text).unwrap();
    let unit = random.choice([None, None, None, None, Some(0.3), Some(11.0), Some(700.0)]).unwrap();
    let started = Instant::now();
    let loaded = map::load(&folder.join(map), &Options { unit, solid: vec![] });
    let took = started.elapsed();
    fs::copy(fixture(victim), folder.join(victim)).unwrap();

    assert_eq!(loaded.map.is_none(), loaded.diagnostics.iter().any(|problem| problem.is_error()));
    if let Some(map) = loaded.map.as_ref().or(loaded.draft.as_ref()) {
        check_level(&map.level);
        let pose_of = |index: usize| Some(map.level.objects[index].pose());
        let viewpoint = Viewpoint { view: map.level.bounds(), seconds: 1.0, pose_of: &pose_of };
        for layer in &map.scenery.layers {
            map.scenery.draw(layer, viewpoint, |quad| {
                let ([x, y, width, height], size) =
                    (quad.source, map.scenery.images[quad.image].size);
                assert!(x + width <= size[0] && y + height <= size[1]);
            });
        }
        if seed.is_multiple_of(200) {
            Picture::of(&map.level).png().unwrap();
        }
    }
    if let Some(map) = &loaded.map {
        let mut world = Start::default().world(map.level.clone(), Default::default());
        (0..5).for_each(|_| world.step(Input::NONE));
    }
    (loaded.map.is_some(), took)
}

#[test]
fn damaged_maps_play_or_are_refused() {
    let folder = folder();
    let seconds = env::var("CAREEN_MUTATE_SECONDS").ok().map(|seconds| seconds.parse().unwrap());
    let first = if seconds.is_some() { fastrand::u64(..1 << 40) } else { 0 };
    let started = Instant::now();
    let goes_on = |&seed: &u64| {
        seconds.map_or(seed < QUICK_SEEDS, |limit| started.elapsed().as_secs() < limit)
    };
    let (mut tried, mut played, mut slowest) = (0, 0, (Duration::ZERO, 0));
    for seed in (first..).take_while(goes_on) {
        let outcome = panic::catch_unwind(|| try_seed(folder.path(), seed));
        let (plays, took) = outcome.unwrap_or_else(|_| panic!("seed {seed} failed"));
        (tried, played, slowest) =
            (tried + 1, played + u32::from(plays), slowest.max((took, seed)));
    }
    println!(
        "{tried} maps from seed {first}: {played} played; the slowest load and its seed: {slowest:?}"
    );
    assert!(
        played > tried / 10 && played < tried,
        "the damage should be neither fatal nor harmless"
    );
}
