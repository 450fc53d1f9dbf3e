use std::path::Path;
use std::sync::Arc;

use careen::input::Input;
use careen::level::Level;
use careen::replay::{
    Assist, Cause, Divergence, MapSource, Playback, Recorder, Replay, ReplayError, Script, Start,
};
use careen::runner::State;
use careen::tuning::Tuning;
use careen::world::World;

use crate::support::{FLOOR, GOAL, SPAWN, flat, level, pit, repository, tmx};

const ROMP: &str = "10\n30 right\n20 right jump\n30 left\n9 dodge-right\n20 down\n";

fn fresh(level: &Arc<Level>) -> World {
    Start::default().world(level.clone(), Arc::default())
}

fn source() -> MapSource {
    MapSource::new(Path::new("a.tmx"))
}

fn record(level: &Arc<Level>, script: &str) -> Replay {
    Replay::from_script(source(), Start::default(), fresh(level), &script.parse().unwrap())
}

/// `bytes`, with the checksum that they now need.
pub fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len() - 4);
    let mut crc = flate2::Crc::new();
    crc.update(&bytes);
    [bytes, crc.sum().to_le_bytes().to_vec()].concat()
}

#[test]
fn a_replay_keeps_all_that_its_run_began_with() {
    let level = level(&flat());
    let start = Start { feet: Some([9.25, 12.0]), velocity: Some([-3.0, -0.1]) };
    let tuning = Arc::new(Tuning { gravity: 40.0, ..Tuning::default() });
    let map =
        MapSource { solid: vec!["Sol é".into(), String::new()], unit: Some(7.5), ..source() };
    let script = format!("{ROMP}2 retry\n3 dive grab").parse().unwrap();
    let mut replay = Replay::from_script(map, start, start.world(level.clone(), tuning), &script);
    replay.assists = [Assist::Speed(70), Assist::Rewind, Assist::ExtraAirJumps(2)].into();
    let read = Replay::from_bytes(&replay.to_bytes()).unwrap();
    assert_eq!(read, replay);
    assert_eq!(read.verify(read.world(level)), Ok(()));
}

#[test]
fn the_track_has_the_runner_at_every_tick_through_deaths() {
    let level = level(&pit(12.0));
    let replay = record(&level, &format!("{ROMP}300 right"));
    assert!(replay.deaths() > 0);
    let mut world = fresh(&level);
    for input in replay.script().inputs() {
        world.step(input);
        let (player, sample) = (world.player(), replay.track().at(world.tick(), level.frame));
        assert!(sample.feet.distance(player.feet) < 0.003, "{sample:?} for {player:?}");
        assert_eq!((sample.state, sample.facing), (player.state, player.facing));
    }
}

#[test]
fn the_track_has_the_slope_underfoot() {
    let ramp = ("Solid", [0.0, 20.0, 0.0, 0.0], r#"><polygon points="0,0 640,320 0,320"/>"#);
    let level = level(&tmx(&[SPAWN, ramp]));
    let replay = Replay::from_bytes(&record(&level, "60").to_bytes()).unwrap();
    let normal = replay.track().at(60, level.frame).normal;
    assert!((normal.x / normal.y - 0.5).abs() < 0.02, "{normal}");
}

#[test]
fn a_minute_of_play_takes_a_few_kilobytes() {
    let replay =
        record(&level(&flat()), &"13 right\n17 right jump\n11 left\n19 left jump\n".repeat(60));
    assert_eq!(replay.ticks(), 3600);
    assert!(replay.to_bytes().len() < 6_000, "{}", replay.to_bytes().len());
}

#[test]
fn any_damage_is_refused() {
    let bytes = record(&level(&flat()), ROMP).to_bytes();
    for index in 0..bytes.len() {
        assert!(Replay::from_bytes(&bytes[..index]).is_err());
        let mut flipped = bytes.clone();
        flipped[index] ^= 1 << (index % 8);
        assert!(Replay::from_bytes(&flipped).is_err());
        // With a checksum to match, it may be another run; but it must be a whole one.
        if let Ok(other) = Replay::from_bytes(&resealed(flipped)) {
            assert_eq!(other.track().samples(Default::default()).count() as u32, other.ticks() + 1);
        }
    }
}

#[test]
fn a_later_format_is_told_from_damage() {
    let mut bytes = record(&level(&flat()), ROMP).to_bytes();
    bytes["CAREEN-REPLAY\n".len()] = 99;
    assert!(matches!(Replay::from_bytes(&resealed(bytes)), Err(ReplayError::Newer(99))));
}

#[test]
fn a_file_of_format_1_opens_whole() {
    let replay = Replay::load(&repository().join("tests/tools/format-1.replay")).unwrap();
    assert_eq!(replay.script(), &"10\n30 right\n20 right jump\n".parse::<Script>().unwrap());
    assert_eq!((replay.map.path.as_str(), replay.map.unit), ("a.tmx", Some(16.0)));
    assert_eq!(replay.start(), Start { feet: Some([4.5, 20.0]), velocity: None });
    assert_eq!(replay.tuning().unwrap().gravity, 50.0);
    assert_eq!(replay.assists, [Assist::Unrecorded].into());
    assert_eq!(Replay::from_bytes(&replay.to_bytes()).unwrap(), replay);
    let [first, last] = [0, 60].map(|tick| replay.track().at(tick, Default::default()));
    assert!((first.feet.x - 4.5).abs() + (first.feet.y + 20.0).abs() < 0.01, "{first:?}");
    assert!(last.feet.x > 12.0 && last.feet.y > -17.5 && last.state == State::Air, "{last:?}");
}

#[test]
fn verifying_names_the_cause_and_the_first_tick_that_differs() {
    let (open, script) = (level(&flat()), "10\n100 right");
    let replay = record(&open, script);
    let walled = level(&tmx(&[SPAWN, GOAL, FLOOR, ("Solid", [12.0, 10.0, 1.0, 10.0], "")]));
    let at_wall = replay
        .track()
        .samples(open.frame)
        .position(|sample| open.frame.point_to_map(sample.feet)[0] > 12.0 - 0.375);
    let mismatch = replay.verify(fresh(&walled)).unwrap_err();
    assert_eq!(mismatch.cause, Cause::Map);
    let tick = mismatch.divergence.unwrap().tick();
    assert!(tick <= at_wall.unwrap() as u32, "{mismatch}");

    let slower = Arc::new(Tuning { run_speed: 9.0, ..Tuning::default() });
    let mismatch = replay.verify(Start::default().world(open, slower)).unwrap_err();
    assert_eq!(mismatch.cause, Cause::Tuning);
    assert!(
        matches!(mismatch.divergence, Some(Divergence::Position { tick: 11..=16, .. })),
        "{mismatch}"
    );
}

#[test]
fn a_rewound_run_is_recorded_as_if_played_straight() {
    let level = level(&flat());
    let (mut world, script) = (fresh(&level), ROMP.parse::<Script>().unwrap());
    let mut recorder = Recorder::new(source(), Start::default(), &world);
    for input in script.inputs() {
        let mut abandoned = world.clone();
        for _ in 0..world.tick() % 40 {
            abandoned.step(Input(0b1_0001));
            recorder.record(Input(0b1_0001), &abandoned);
        }
        world.step(input);
        recorder.record(input, &world);
    }
    assert_eq!(recorder.finish(&world), record(&level, ROMP));
}

#[test]
fn seeking_either_way_gives_the_world_of_that_tick() {
    let level = level(&pit(12.0));
    let replay = record(&level, &format!("{ROMP}400 right"));
    let mut world = fresh(&level);
    let mut hashes = vec![world.hash()];
    for input in replay.script().inputs() {
        world.step(input);
        hashes.push(world.hash());
    }
    let mut playback = Playback::new(replay, level);
    for tick in [300, 0, 119, 120, 121, 61, 519, 7] {
        playback.seek(tick);
        assert_eq!(playback.world().hash(), hashes[tick as usize], "{tick}");
    }
    playback.seek(u32::MAX);
    playback.step();
    assert!(
        playback.at_end() && playback.world().tick() == 519 && playback.diverged_at().is_none()
    );
}

#[test]
fn a_run_is_still_shown_where_it_was_after_the_map_has_changed() {
    let old = level(&flat());
    let replay = record(&old, "150 right");
    let wall = ("Solid", [12.0, 17.0, 0.5, 3.0], "");
    let new = level(&tmx(&[SPAWN, GOAL, FLOOR, wall, ("Solid", [300.0, 90.0, 9.0, 9.0], "")]));
    assert_ne!(old.frame, new.frame);
    let expected = old.frame.point_to_map(replay.track().at(150, old.frame).feet);
    let mut playback = Playback::new(replay, new.clone());
    playback.seek(150);
    assert!(playback.diverged_at().is_some());
    let [x, y] = new.frame.point_to_map(playback.sample().feet);
    assert!((x - expected[0]).abs() + (y - expected[1]).abs() < 0.01 && x > 25.0);
}
