//! Long play, and files that have been mangled at random.
//!
//! `CAREEN_STRESS=20 cargo test --test tools stress` does 20 times as much: an hour of play.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use careen::input::Input;
use careen::level::Level;
use careen::replay::{MapSource, Playback, Replay, Script, Start};
use careen::solve::{Budget, Meter, Options, Solver};
use careen::tuning::{PARAMETERS, Tuning};
use fastrand::Rng;
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};

use crate::replay::resealed;
use crate::support::{FLOOR, GOAL, SPAWN, level, tmx};

fn scaled(count: u32) -> u32 {
    count * std::env::var("CAREEN_STRESS").map_or(1, |times| times.parse().expect("a number"))
}

/// Has something of each sort that keeps state, and a drop at either end. It has no goal unless
/// one is among `more`.
fn yard(more: &[(&str, [f64; 4], &str)]) -> Arc<Level> {
    let wheel = r#"><properties><property name="spin" value="60"/></properties>"#;
    let objects = [
        SPAWN,
        FLOOR,
        ("Crate", [5.0, 19.0, 1.0, 1.0], ""),
        ("Checkpoint", [8.0, 17.0, 1.0, 3.0], ""),
        ("Spring", [11.0, 19.5, 1.0, 0.5], ""),
        ("Seesaw", [14.0, 18.5, 6.0, 0.5], ""),
        ("Mover", [22.0, 16.0, 5.0, 0.5], wheel),
        ("Rival", [26.0, 18.5, 1.0, 1.5], ""),
    ];
    level(&tmx(&[&objects, more].concat()))
}

fn mashed(ticks: u32, rng: &mut Rng) -> Script {
    let mut script = Script::default();
    while script.ticks() < ticks {
        script.hold(rng.u32(1..30), Input((rng.u8(..) & rng.u8(..)).into()));
    }
    script
}

fn record(level: &Arc<Level>, tuning: Tuning, script: &Script) -> Replay {
    let start = Start { feet: Some([3.0, 19.0]), velocity: Some([2.0, 0.0]) };
    let world = start.world(level.clone(), Arc::new(tuning));
    Replay::from_script(MapSource::new(Path::new("a.tmx")), start, world, script)
}

/// A few bytes changed, dropped or repeated.
fn mutated(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.u8(1..3) {
        let (at, other) = (rng.usize(..bytes.len()), bytes[rng.usize(..bytes.len())]);
        match rng.u8(..6) {
            0 => drop(bytes.remove(at)),
            1 => bytes.insert(at, other),
            2 => bytes[at] ^= 1 << rng.u8(..8),
            3 => bytes[at] = rng.u8(..),
            _ => bytes[at] = other,
        }
    }
    bytes
}

fn mutated_text(text: &str, rng: &mut Rng) -> String {
    careen::files::decode(&mutated(text.as_bytes(), rng)).to_string()
}

#[test]
fn long_play_breaks_no_promise_adds_no_collider_and_is_stored_whole() {
    let (level, script) = (yard(&[]), mashed(scaled(3 * 3600), &mut Rng::with_seed(1)));
    let replay = record(&level, Tuning::default(), &script);
    let read = Replay::from_bytes(&replay.to_bytes()).unwrap();
    assert!(read == replay && read.deaths() > 0);
    assert!(read.script().to_string().parse() == Ok(script));

    let mut playback = Playback::new(read, level);
    let colliders = playback.world().counts().colliders;
    while !playback.at_end() {
        playback.step();
        let world = playback.world();
        assert_eq!(world.breach(), None, "tick {}", world.tick());
        assert!(world.counts().colliders <= colliders, "tick {}", world.tick());
    }
    assert_eq!((playback.diverged_at(), playback.world().deaths()), (None, replay.deaths()));
}

#[test]
fn a_mutated_replay_is_refused_or_can_be_verified_watched_and_repaired() {
    const HEADER: usize = "CAREEN-REPLAY\n".len() + 1;
    let (level, mut rng) = (yard(&[GOAL]), Rng::with_seed(2));
    let tuning = Tuning { gravity: 50.0, ..Tuning::default() };
    let bytes = record(&level, tuning, &mashed(40, &mut rng)).to_bytes();
    let (mut body, mut opened) = (Vec::new(), 0);
    DeflateDecoder::new(&bytes[HEADER..]).read_to_end(&mut body).unwrap();
    for _ in 0..scaled(400) {
        // Changed under the compression and the checksum, which would catch nearly everything.
        let (mut file, body) = (bytes[..HEADER].to_vec(), mutated(&body, &mut rng));
        DeflateEncoder::new(&body[..], Compression::fast()).read_to_end(&mut file).unwrap();
        file.extend([0; 4]);
        let Ok(replay) = Replay::from_bytes(&resealed(file)) else { continue };
        opened += 1;
        assert!(Replay::from_bytes(&replay.to_bytes()).unwrap() == replay);
        let world = replay.world(level.clone());
        if opened % 4 == 0 {
            let mut meter = Meter::new(Budget::Ticks(100));
            Solver::new(world.clone(), Options::default()).retrace(&replay, &mut meter);
        }
        let verdict = replay.verify(world);
        let mut playback = Playback::new(replay, level.clone());
        playback.seek(u32::MAX);
        assert!(playback.at_end() && (verdict.is_err() || playback.diverged_at().is_none()));
    }
    assert!(opened > 40, "{opened}");
}

#[test]
fn a_mutated_script_is_refused_with_its_line_or_prints_as_it_reads() {
    let mut rng = Rng::with_seed(3);
    let (text, mut read) = (format!("# a run\r\n{}", mashed(100, &mut rng)), 0);
    for _ in 0..scaled(3000) {
        let text = mutated_text(&text, &mut rng);
        match text.parse::<Script>() {
            Ok(script) => {
                assert_eq!(script.to_string().parse(), Ok(script), "{text:?}");
                read += 1;
            }
            Err(error) => assert!(error.line <= text.split(['\n', '\r']).count(), "{text:?}"),
        }
    }
    assert!(read > 100, "{read}");
}

#[test]
fn a_mutated_tuning_file_is_refused_or_gives_a_replay_that_verifies() {
    let (level, mut rng, mut read) = (yard(&[]), Rng::with_seed(4), 0);
    for _ in 0..scaled(400) {
        let line = |_| {
            let parameter = &PARAMETERS[rng.usize(..PARAMETERS.len())];
            let value = parameter.min + rng.f64() * (parameter.max - parameter.min);
            format!("{} = {value:.*}\n", parameter.name, if parameter.whole { 0 } else { 6 })
        };
        let text: String = (0..3).map(line).collect();
        let text = mutated_text(&format!("# figures that I like better\n{text}"), &mut rng);
        let Ok(tuning) = Tuning::from_toml(&text) else { continue };
        read += 1;
        let bytes = record(&level, tuning.clone(), &mashed(100, &mut rng)).to_bytes();
        let replay = Replay::from_bytes(&bytes).unwrap();
        assert_eq!(replay.tuning().unwrap(), tuning, "{text:?}");
        assert_eq!(replay.verify(replay.world(level.clone())), Ok(()), "{text:?}");
    }
    assert!(read > 20, "{read}");
}
