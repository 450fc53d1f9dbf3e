//! The assists, and keeping their times apart.

use careen::game::controls::KeyCode;
use careen::replay::{Assist, Playback};

use crate::rig::{Game, Home, map_of, object, sprint};

#[test]
fn rewinding_returns_to_the_very_state_of_an_earlier_tick() {
    let home = Home::new();
    home.configure(|settings| settings.assists.rewind = true);
    let mut game = home.race();
    game.hold(KeyCode::ArrowRight, 11);
    let earlier = game.world().hash();
    game.hold(KeyCode::ArrowRight, 50);
    assert_eq!(
        (game.app.session().gems, game.app.session().attempt().unwrap().splits.len()),
        (1, 1)
    );
    game.hold(KeyCode::ShiftLeft, 25);
    assert_eq!((game.world().tick(), game.world().hash()), (11, earlier));
    assert_eq!(
        (game.app.session().gems, game.app.session().attempt().unwrap().splits.len()),
        (0, 0)
    );

    let ticks = game.finish();
    assert_eq!([home.best(1, true), home.best(1, false)], [Some(ticks), None]);
    assert_eq!(game.app.results().unwrap().medal(), None);
    let replay = game.app.session().attempt().unwrap().replay().unwrap();
    assert_eq!(replay.verify(replay.world(game.world().level().clone())), Ok(()));
}

#[test]
fn rewinding_undoes_a_death_however_long_ago() {
    let pit = map_of(&[object("Solid", [0.0, 20.0, 8.0, 2.0])]);
    let mut game = Home::new().play(&pit);
    game.wait(10);
    let earlier = game.world().hash();
    game.hold(KeyCode::ArrowRight, 4000);
    assert!(game.world().deaths() > 10);
    game.hold(KeyCode::Backspace, 2000);
    assert_eq!((game.world().deaths(), game.world().hash()), (0, earlier));
}

#[test]
fn rewind_does_nothing_unless_it_is_turned_on() {
    let home = Home::new();
    let mut game = home.race();
    game.press(KeyCode::ShiftLeft);
    let ticks = game.finish();
    assert_eq!([home.best(1, false), home.best(1, true)], [Some(ticks), None]);
}

#[test]
fn half_speed_plays_the_same_ticks_more_slowly() {
    let home = Home::new();
    let ticks = home.race().finish();
    home.configure(|settings| settings.assists.speed = 50);
    let mut game = home.race();
    game.hold(KeyCode::ArrowRight, 60);
    assert_eq!(game.world().tick(), 30);
    assert_eq!((game.finish(), home.best(1, true)), (ticks, Some(ticks)));
}

#[test]
fn no_damage_and_extra_air_jumps_reach_the_simulation() {
    let home = Home::new();
    let spikes = [object("Solid", [0.0, 20.0, 60.0, 2.0]), object("Hazard", [8.0, 19.0, 2.0, 1.0])];
    home.write("pack/1.tmx", &map_of(&spikes));
    home.configure(|settings| {
        (settings.assists.no_damage, settings.assists.extra_air_jumps) = (true, 2)
    });
    let mut game = home.race();
    game.hold(KeyCode::ArrowUp, 5);
    for _ in 0..5 {
        game.hold(KeyCode::Space, 6);
        game.wait(4);
    }
    assert_eq!(game.events().iter().filter(|&&event| event == "double-jump").count(), 3);
    game.wait(90);
    game.hold(KeyCode::ArrowRight, 120);
    assert_eq!((game.world().deaths(), game.world().player().health), (0, 100.0));
    assert!(game.app.session().attempt().unwrap().is_assisted());
}

#[test]
fn freezing_time_counts_as_an_assist() {
    let home = Home::new();
    let mut game = home.race();
    game.hold(KeyCode::ArrowRight, 10);
    game.taps(&[KeyCode::F3, KeyCode::F2]);
    game.finish();
    assert_eq!(home.best(1, false), None);
}

/// From play, changes the assist in this row and resumes.
fn raise_assist(game: &mut Game, row: usize) {
    use KeyCode::{ArrowDown as DOWN, ArrowRight as RIGHT, Escape};
    game.choose(&["Settings", "Assists"]);
    game.taps(&[DOWN].repeat(row));
    game.taps(&[RIGHT, Escape, Escape]);
    game.hold(Escape, 0);
    assert_eq!(game.app.screen(), None);
}

#[test]
fn an_assist_turned_on_after_deaths_works_at_once_and_the_run_keeps_its_time_and_ghost() {
    let home = Home::new();
    let spikes = object("Hazard", [15.0, 19.0, 3.0, 1.0]) + "</objectgroup>";
    home.write("pack/1.tmx", &sprint().replace("</objectgroup>", &spikes));
    let mut game = home.race();
    game.press(KeyCode::ArrowRight);
    game.wait_for("two deaths", |game| game.world().deaths() == 2);
    game.release(KeyCode::ArrowRight);
    game.wait(90);
    let (tick, feet) = (game.world().tick(), game.world().player().feet);

    raise_assist(&mut game, 2);
    assert_eq!((game.world().tick(), game.app.session().gems), (tick, 1));
    assert!(game.world().player().feet.distance(feet) < 0.01);
    assert_eq!(game.world().tuning().damage_taken, 0.0);
    raise_assist(&mut game, 2);
    assert_eq!(game.world().tuning().damage_taken, 0.0, "it lasts out the run");

    let ticks = game.finish();
    assert_eq!([home.best(1, true), home.best(1, false)], [Some(ticks), None]);
    let ghost = home.race().app.session().ghosts[0].clone().replay;
    let mut playback = Playback::new((*ghost).clone(), game.world().level().clone());
    playback.seek(ticks);
    assert!(playback.world().finished());
}

#[test]
fn an_assist_that_changes_nothing_of_the_run_so_far_leaves_a_replay_that_verifies() {
    let mut game = Home::new().race();
    game.hold(KeyCode::ArrowRight, 40);
    raise_assist(&mut game, 3);
    assert_eq!(game.world().player().air_jumps_left, 2);
    game.finish();
    let replay = game.app.session().attempt().unwrap().replay().unwrap();
    assert_eq!(replay.verify(replay.world(game.world().level().clone())), Ok(()));
}

#[test]
fn an_assist_turned_off_before_the_first_press_does_not_count() {
    let home = Home::new();
    home.configure(|settings| settings.assists.no_damage = true);
    let mut game = home.race();
    raise_assist(&mut game, 2);
    assert_eq!(Some(game.finish()), home.best(1, false));
}

#[test]
fn a_replay_notes_each_assist_that_the_run_had() {
    let home = Home::new();
    home.configure(|settings| (settings.assists.speed, settings.assists.rewind) = (50, true));
    let mut game = home.race();
    game.hold(KeyCode::ArrowRight, 20);
    game.hold(KeyCode::ShiftLeft, 4);
    raise_assist(&mut game, 2);
    game.finish();
    let name = home.record(1).unwrap().best_assisted.unwrap().replay.unwrap();
    let replay = careen::replay::Replay::load(&home.store().replay_path(&name)).unwrap();
    assert_eq!(replay.assists, [Assist::Speed(50), Assist::Rewind, Assist::NoDamage].into());
}
