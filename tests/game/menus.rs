//! Menus, records, ghosts and rebinding.

use KeyCode::{ArrowDown as DOWN, ArrowLeft as LEFT, ArrowUp as UP, Enter, Escape};
use careen::game::app::Event;
use careen::game::campaign::Campaign;
use careen::game::controls::{Action, Control, KeyCode, Pad};
use careen::game::store::{Medal, Medals};
use careen::game::ui::Screen;
use careen::level::Vector;
use careen::replay::Replay;

use crate::rig::{Game, Home, load};

#[test]
fn a_finished_run_is_kept_with_its_splits_gems_and_a_replay_that_verifies() {
    let home = Home::new();
    let mut game = home.race();
    game.wait(100);
    let ticks = game.finish();
    assert!((90..105).contains(&ticks), "the clock starts with the first press: {ticks}");
    let results = game.app.results().unwrap();
    assert_eq!((results.gems, results.medal(), results.best), ([1, 1], Some(Medal::Gold), None));

    let record = home.record(1).unwrap();
    let run = record.best.unwrap();
    assert_eq!((run.ticks, run.splits.len(), record.gems), (ticks, 1, 1));
    let replay = Replay::load(&home.store().replay_path(&run.replay.unwrap())).unwrap();
    assert_eq!(replay.verify(replay.world(load(&home.path("pack/1.tmx")).level)), Ok(()));
    assert_eq!(home.race().app.session().ghosts[0].replay.ticks(), ticks);
}

#[test]
fn only_a_faster_run_takes_the_record() {
    let home = Home::new();
    let mut game = home.race();
    let mut run = |dawdle: u32| {
        game.hold(KeyCode::ArrowUp, dawdle);
        let times = (game.finish(), game.app.results().unwrap().best);
        game.taps(&[KeyCode::KeyR]);
        times
    };
    let [(middling, _), (slow, before_slow), (fast, before_fast)] = [60, 120, 1].map(&mut run);
    assert!(fast < middling && middling < slow);
    assert_eq!([before_slow, before_fast], [Some(middling); 2]);
    assert_eq!(home.best(1, false), Some(fast));
}

#[test]
fn medals_follow_par() {
    let won = [600, 601, 780, 781, 1080, 1081].map(|ticks| Medals::from_par(Some(10.0)).won(ticks));
    let [gold, silver, bronze] = [Medal::Gold, Medal::Silver, Medal::Bronze].map(Some);
    assert_eq!(won, [gold, silver, silver, bronze, bronze, None]);
}

#[test]
fn the_title_continues_from_the_first_unfinished_level() {
    let home = Home::new();
    home.race().finish();
    let mut game = home.title();
    game.taps(&[Enter]);
    assert!(game.app.caption().starts_with("2 "), "{}", game.app.caption());
}

fn open_controls(game: &mut Game) {
    game.taps(&[UP, UP, Enter, UP, UP, Enter]);
    assert_eq!(game.app.screen(), Some(Screen::Controls));
}

#[test]
fn a_rebound_key_and_button_work_in_the_next_game() {
    let home = Home::new();
    let mut game = home.title();
    open_controls(&mut game);
    game.taps(&[DOWN, DOWN, DOWN, DOWN, Enter, KeyCode::KeyJ, Enter]);
    game.tap(Control::Pad(Pad::North));
    game.taps(&[Escape]);

    let mut game = home.race();
    game.hold(KeyCode::ArrowUp, 10);
    let (key, pad) = (Control::Key, Control::Pad);
    for (control, jumps) in [
        (key(KeyCode::Space), false),
        (pad(Pad::South), false),
        (key(KeyCode::KeyJ), true),
        (pad(Pad::North), true),
    ] {
        game.tap(control);
        game.wait(60);
        assert_eq!(game.events().contains(&"jump"), jumps, "{control:?}");
    }
}

#[test]
fn rebinding_is_cancelled_by_waiting() {
    let mut game = Home::new().title();
    open_controls(&mut game);
    game.taps(&[Enter]);
    game.wait(310);
    game.taps(&[Escape]);
    assert_eq!(game.app.screen(), Some(Screen::Settings));
    assert_eq!(game.app.settings().bindings, Default::default());
}

#[test]
fn settings_repeat_while_held_and_are_kept_on_closing() {
    let home = Home::new();
    let mut game = home.title();
    game.taps(&[UP, UP, Enter]);
    game.hold(LEFT, 90);
    game.taps(&[DOWN, DOWN, DOWN, Enter]);
    game.app.close().unwrap();
    let settings = home.title().app.settings().clone();
    assert_eq!((settings.music, settings.shake), (0, false));
}

#[test]
fn the_mouse_chooses_the_row_under_it() {
    let mut game = Home::new().title();
    game.send(Event::Click(Vector::new(300.0, 400.0)));
    assert_eq!(game.app.screen(), Some(Screen::Title));
    game.send(Event::Click(Vector::new(950.0, 325.0)));
    assert_eq!(game.app.screen(), Some(Screen::Levels));
}

#[test]
fn a_broken_level_in_a_pack_is_reported_and_the_rest_play() {
    let home = Home::new();
    home.write("pack/2.tmx", "<map");
    let mut game = home.race();
    game.finish();
    game.taps(&[Enter]);
    assert_eq!(game.app.screen(), Some(Screen::Results));
    assert!(game.reports().contains("2.tmx"));
    assert!(Campaign::from_folder(&home.path("home")).is_err());
}

#[test]
fn no_sequence_of_presses_breaks_the_game() {
    let keys = [
        UP,
        DOWN,
        LEFT,
        KeyCode::ArrowRight,
        Enter,
        Enter,
        Escape,
        KeyCode::KeyR,
        KeyCode::F1,
        KeyCode::F2,
        KeyCode::F3,
        KeyCode::F6,
        KeyCode::KeyT,
        KeyCode::KeyV,
        KeyCode::Digit1,
        KeyCode::Digit2,
    ];
    let home = Home::new();
    let (mut game, mut random) = (home.title(), fastrand::Rng::with_seed(3));
    for _ in 0..1500 {
        match random.u32(..20) {
            0 => game.send(Event::Click(Vector::new(random.f32(), random.f32()) * 1200.0)),
            1 => game.send(Event::Resized(Vector::new(random.f32(), random.f32()) * 2000.0)),
            2 => game.send(Event::Wheel(random.f32() * 6.0 - 3.0)),
            3 => game.send(Event::RightClick),
            _ => game.hold(keys[random.usize(..keys.len())], random.u32(..12)),
        }
        crate::frames::assert_sound(&game.app.frame());
    }
}

#[test]
fn escape_cancels_rebinding() {
    let mut game = Home::new().title();
    open_controls(&mut game);
    game.taps(&[Enter, Escape]);
    assert_eq!(game.app.screen(), Some(Screen::Controls));
    assert_eq!(game.app.settings().bindings, Default::default());
}

#[test]
fn the_arrows_enter_and_escape_work_in_menus_whatever_they_are_bound_to() {
    let home = Home::new();
    home.configure(|settings| {
        for (action, key) in
            [(Action::FullScreen, Enter), (Action::Left, Escape), (Action::Down, UP)]
        {
            settings.bindings.bind(action, Control::Key(key));
        }
    });
    let mut game = home.title();
    open_controls(&mut game);
    game.taps(&[Escape]);
    assert_eq!(game.app.screen(), Some(Screen::Settings));
}

#[test]
fn resetting_the_controls_takes_two_presses() {
    let home = Home::new();
    home.configure(|settings| {
        _ = settings.bindings.bind(Action::Jump, Control::Key(KeyCode::KeyJ))
    });
    let mut game = home.title();
    open_controls(&mut game);
    game.taps(&[UP, UP, Enter]);
    assert_ne!(game.app.settings().bindings, Default::default());
    game.taps(&[Enter]);
    assert_eq!(game.app.settings().bindings, Default::default());
}

#[test]
fn the_wheel_moves_the_cursor_and_a_right_click_goes_back() {
    let mut game = Home::new().title();
    (0..3).for_each(|_| game.send(Event::Wheel(-0.4)));
    game.taps(&[Enter]);
    assert_eq!(game.app.screen(), Some(Screen::Levels));
    game.send(Event::RightClick);
    assert_eq!(game.app.screen(), Some(Screen::Title));
}

#[test]
fn a_key_is_added_beside_the_others_and_the_action_that_loses_it_is_named() {
    let mut game = Home::new().title();
    open_controls(&mut game);
    game.point_at("Jump");
    game.taps(&[KeyCode::ArrowRight, KeyCode::KeyV]);
    let keys: Vec<_> = game.app.settings().bindings.on(Action::Jump, Default::default()).collect();
    assert_eq!(keys, [KeyCode::Space, KeyCode::KeyZ, KeyCode::KeyV].map(Control::Key));
    assert!(game.shows(r#"Taken from "Grab and throw", which now has F"#));
}

#[test]
fn designers_keys_have_a_list_of_their_own() {
    let mut game = Home::new().title();
    open_controls(&mut game);
    let offers_overlay = |game: &Game| game.rows().contains(&"Debug overlay".into());
    assert!(!offers_overlay(&game));
    game.choose(&["Designer's keys"]);
    assert!(offers_overlay(&game));
}

#[test]
fn a_bound_key_is_named_as_the_keyboard_prints_it_from_then_on() {
    let home = Home::new();
    let mut game = home.title();
    // A French keyboard.
    for (key, prints) in
        [(KeyCode::KeyQ, 'a'), (KeyCode::KeyR, 'r'), (KeyCode::Digit1, '&'), (KeyCode::KeyM, ',')]
    {
        game.send(Event::KeyPrints(key, prints));
    }
    game.app.close().unwrap();
    let names = home.title().app.settings().key_names.clone();
    assert_eq!(names, [(KeyCode::KeyQ, "A".into())].into());
    assert_eq!(Control::Key(KeyCode::KeyQ).label(&names), "A");
}

#[test]
fn the_mouse_alone_pauses_and_reaches_every_row() {
    let mut game = Home::new().race();
    game.send(Event::RightClick);
    for screen in [Screen::Pause, Screen::Results] {
        assert_eq!(game.app.screen(), Some(screen));
        assert_eq!(game.rows_under_the_mouse(), game.rows().len(), "{screen:?}");
        game.send(Event::RightClick);
        game.finish();
    }
}
