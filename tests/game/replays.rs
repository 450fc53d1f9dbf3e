//! Watching, recording and solving from the window.

use careen::game::app::Event;
use careen::game::controls::KeyCode;
use careen::game::{Launch, Project};
use careen::level::Vector;
use careen::replay::{MapSource, Replay};

use crate::rig::{Game, Home, load, map_of, object, sprint};

/// Five seconds of running to and fro, saved with the key.
fn record(home: &Home) -> Replay {
    let mut game = home.play(&sprint());
    for key in [KeyCode::ArrowRight, KeyCode::ArrowLeft].repeat(3) {
        game.hold(key, 50);
    }
    game.taps(&[KeyCode::F6]);
    Replay::load(&home.store().replay_path("played-saved")).unwrap()
}

fn watch(home: &Home, replay: Replay, map: &str) -> Game {
    home.launch(Launch::Replay(
        Box::new(replay),
        Some(load(&home.write("watched.tmx", map)).into()),
    ))
}

#[test]
fn a_replay_pauses_steps_seeks_and_changes_speed() {
    let home = Home::new();
    let mut game = watch(&home, record(&home), &sprint());
    let mut tick_after = |keys: &[KeyCode], frames: u32| {
        for &key in keys {
            game.hold(key, 0);
        }
        game.wait(frames);
        game.world().tick()
    };
    assert_eq!(tick_after(&[], 30), 30);
    assert_eq!(tick_after(&[KeyCode::Space], 30), 30);
    assert_eq!(tick_after(&[KeyCode::ArrowRight, KeyCode::ArrowRight, KeyCode::ArrowLeft], 5), 31);
    assert_eq!(tick_after(&[KeyCode::Space, KeyCode::ArrowRight], 0), 151);
    assert_eq!(tick_after(&[KeyCode::ArrowLeft, KeyCode::ArrowUp], 10), 51);
    assert_eq!(tick_after(&[KeyCode::ArrowDown, KeyCode::ArrowDown], 21), 61);
    assert_eq!(tick_after(&[], 600), 300);
    assert_eq!(tick_after(&[KeyCode::KeyR], 0), 0);
    game.send(Event::Click(Vector::new(625.0, 652.0)));
    assert_eq!(game.world().tick(), 150);
}

#[test]
fn a_replay_stays_watchable_on_a_map_that_it_no_longer_matches() {
    let home = Home::new();
    let replay = record(&home);
    let walled = map_of(&[
        object("Solid", [-20.0, 20.0, 80.0, 10.0]),
        object("Solid", [6.0, 10.0, 4.0, 10.0]),
    ]);
    let mut game = watch(&home, replay.clone(), &walled);
    for tick in 1..=replay.ticks() {
        game.wait(1);
        let recorded = replay.track().at(tick, game.world().level().frame).feet;
        assert!(game.app.session().visuals.runner().feet.distance(recorded) < 0.01, "at {tick}");
    }
    assert_eq!(game.app.session().visuals.runner().health, 100.0);
    assert_eq!(game.reports().matches("recorded positions").count(), 1);
}

#[test]
fn quitting_does_not_replace_a_recording_that_reached_the_goal() {
    let home = Home::new();
    let (map, file) = (home.path("pack/1.tmx"), home.path("run.replay"));
    let project =
        Project { record: Some(file.clone()), ..Project::new(load(&map), MapSource::new(&map)) };
    let mut game = home.launch(Launch::Map(Box::new(project)));
    let ticks = game.finish();
    game.taps(&[KeyCode::KeyR]);
    game.app.close().unwrap();
    assert_eq!(Replay::load(&file).unwrap().ticks(), ticks);
}

#[test]
fn the_solve_key_finds_a_ghost_while_play_goes_on() {
    let mut game = Home::new().play(&sprint());
    game.taps(&[KeyCode::F4]);
    game.wait_for("the solver", |game| game.app.session().ghosts.len() == 1);
    assert!(game.world().tick() > 0);
    game.taps(&[KeyCode::KeyR]);
    let ghost = game.app.session().ghosts[0].clone();
    assert!(ghost.replay.finished() && ghost.from_tick == 0);
    game.taps(&[KeyCode::F4]);
    assert!(game.app.session().ghosts.is_empty());
}
