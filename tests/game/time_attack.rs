//! Seeing where the time went, practising it, racing others, and running a chapter.

use std::fs;

use KeyCode::{ArrowLeft as LEFT, ArrowUp as UP, Digit1, Digit2, Escape, KeyR, KeyT};
use careen::game::controls::KeyCode;
use careen::game::store::{Medal, Medals, Records};
use careen::game::ui::Screen;

use crate::rig::{Game, Home, map_of, object, sprint};

/// Finishes after standing for these frames before the checkpoint, and after it.
fn finish_dawdling(game: &mut Game, [before, after]: [u32; 2]) -> u32 {
    game.hold(UP, before);
    game.run_to(14.0);
    game.wait(after);
    game.finish()
}

fn stored(home: &Home) -> Vec<u8> {
    fs::read(home.path("home/progress.json")).unwrap()
}

#[test]
fn the_results_show_which_segment_lost_the_time_and_one_key_practises_it() {
    let home = Home::new();
    let mut game = home.race();
    let first = finish_dawdling(&mut game, [30, 0]);
    game.taps(&[KeyR]);
    finish_dawdling(&mut game, [0, 60]);
    let results = game.app.results().unwrap().clone();
    let [early, late] = &results.segments[..] else { panic!("{results:?}") };
    assert_eq!(early.in_best_run, Some(early.segment.ticks + 30));
    assert!(late.loss()[0] > 50 && results.worst() == Some(1));
    assert_eq!((results.best, results.sum_of_best), (Some(first), Some(first - 30)));

    let before = stored(&home);
    game.taps(&[KeyT]);
    game.wait(30);
    let player = game.world().player();
    assert!(
        (11.0..13.0).contains(&game.feet()[0]) && player.velocity.x > 8.0,
        "it waits, at speed"
    );
    let ghost = game.app.session().visuals.ghosts().next().unwrap();
    assert!(ghost.feet.distance(player.feet) < 0.3, "the ghost sets off level with it");
    game.run_to(19.7);
    assert!(game.world().finished());
    game.wait(200);
    assert!(game.feet()[0] < 13.0 && game.app.screen().is_none(), "it starts again");
    game.app.close().unwrap();
    assert_eq!(stored(&home), before, "practice sets no record");
}

#[test]
fn a_checkpoint_from_a_run_that_was_given_up_can_be_practised_in_the_next_game() {
    let home = Home::new();
    let mut game = home.race();
    game.run_to(15.0);
    game.app.close().unwrap();
    assert!(!home.record(1).unwrap().is_finished());

    let mut game = home.race();
    game.choose(&["Practise"]);
    game.taps(&[Escape]);
    game.point_at("From: The start");
    game.taps(&[LEFT]);
    game.choose(&["From: Checkpoint 1"]);
    assert!((11.0..13.0).contains(&game.feet()[0]) && game.app.session().gems == 1);
}

#[test]
fn a_saved_moment_is_loaded_with_its_velocity_and_waits_for_a_press() {
    let mut game = Home::new().race();
    game.choose(&["Practise"]);
    game.run_to(6.0);
    let (hash, velocity) = (game.world().hash(), game.world().player().velocity);
    game.hold(Digit1, 0);
    game.run_to(16.0);
    game.hold(Digit2, 30);
    assert_eq!((game.world().hash(), game.world().player().velocity), (hash, velocity));
    assert_eq!(game.app.session().gems, 0);
}

#[test]
fn the_run_is_watched_from_the_results_and_they_are_still_there_after() {
    let mut game = Home::new().race();
    let ticks = game.finish();
    game.choose(&["Watch"]);
    game.wait(ticks + 20);
    assert!(game.world().finished() && game.app.caption().starts_with("Replay: 1 -"));
    game.taps(&[Escape]);
    assert_eq!(
        (game.app.screen(), game.app.results().unwrap().ticks),
        (Some(Screen::Results), ticks)
    );
}

/// A friend's run of their own copy of the level, as a file.
fn friends_run(name: &str, map: &str, dawdle: u32) -> (Home, std::path::PathBuf) {
    let friend = Home::new();
    friend.write("pack/1.tmx", map);
    finish_dawdling(&mut friend.race(), [dawdle, 0]);
    let stored = friend.record(1).unwrap().best.unwrap().replay.unwrap();
    let file = friend.path(&format!("pack/{name}.replay"));
    fs::copy(friend.store().replay_path(&stored), &file).unwrap();
    (friend, file)
}

#[test]
fn friends_files_find_their_level_and_race_together_but_set_no_record() {
    let home = Home::new();
    let mut game = home.title();
    for (name, dawdle) in [("ada", 0), ("ben", 20)] {
        let (_friend, file) = friends_run(name, &sprint(), dawdle);
        game.app.open_file(&file);
        game.choose(&["Race it"]);
    }
    assert_eq!((game.ghost_names(), home.record(1)), (vec!["ada", "ben"], None));
    game.hold(UP, 40);
    assert_eq!(game.app.session().visuals.ghosts().count(), 2);
    let ticks = game.finish();
    assert_eq!((game.app.results().unwrap().best, home.best(1, false)), (None, Some(ticks)));

    game.choose(&["Ghosts", "ada: Racing", "Stop racing it", "Back", "Run again"]);
    assert_eq!(game.ghost_names(), ["Best", "ben"]);
    let mut later = home.title();
    later.choose(&["Replays", "1: ada", "Race it"]);
    assert_eq!(later.ghost_names(), ["Best", "1: ada"]);
}

#[test]
fn a_friends_run_of_a_level_from_elsewhere_is_raced_beside_its_map_and_only_watched_without() {
    let map = sprint().replace(r#"x="320""#, r#"x="400""#);
    let ((friend, file), home) = (friends_run("ada", &map, 0), Home::new());
    let mut game = home.title();
    game.app.race_file(&file).unwrap();
    assert_eq!(
        (game.world().level().fingerprint(), game.ghost_names()),
        (friend.fingerprint(1), vec!["ada"])
    );
    game.choose(&["Title", "Play"]);
    assert_eq!(game.world().level().fingerprint(), home.fingerprint(1));

    fs::remove_file(friend.path("pack/1.tmx")).unwrap();
    game.app.open_file(&file);
    game.choose(&["Stop racing it"]);
    game.app.open_file(&file);
    game.choose(&["Race it"]);
    assert!(game.shows("cannot be raced"));
    game.choose(&["Watch"]);
    assert!(game.app.caption().contains("bare track"));
    game.app.open_file(&home.write("notes.replay", "some words"));
    assert!(game.shows("not a Careen replay"));
}

#[test]
fn each_medals_ghost_unlocks_with_the_medal_below() {
    let medals = Medals::from_par(Some(10.0));
    let unlocked =
        |best| Medal::ALL.into_iter().take(3).filter(|&it| medals.is_unlocked(it, best)).count();
    assert_eq!([None, Some(2000), Some(1080), Some(780)].map(unlocked), [0, 1, 2, 3]);
}

#[test]
fn a_long_run_has_one_timer_through_restarts_with_splits_and_a_record_of_its_own() {
    let home = Home::new();
    let mut game = home.title();
    let mut run = |wasted: u32| {
        game.choose(&["Long runs", "The whole round"]);
        game.run_to(19.7);
        game.wait(100);
        assert!(game.app.caption().starts_with("The whole round: 2"), "{}", game.app.caption());
        game.hold(UP, wasted);
        game.hold(KeyR, 0);
        game.finish();
        let results = game.app.results().unwrap().clone();
        game.choose(&["Title"]);
        results
    };
    let [slow, fast] = [40, 0].map(&mut run);
    let levels = home.best(1, false).unwrap() + home.best(2, false).unwrap();
    assert_eq!((slow.ticks, fast.ticks, fast.best), (levels + 40, levels, Some(slow.ticks)));
    let names: Vec<&str> = fast.segments.iter().map(|segment| segment.name.as_str()).collect();
    assert_eq!((names, fast.gems), (vec!["1", "2"], [2, 2]));
    assert_eq!(fast.segments[1].in_best_run, Some(fast.segments[1].segment.ticks + 40));

    let times = |home: &Home| {
        let mut game = home.title();
        game.choose(&["Long runs"]);
        game.rows().remove(0)
    };
    assert!(times(&home).ends_with(&careen::game::ui::clock_face(levels)));
    home.write("pack/2.tmx", &map_of(&[object("Solid", [0.0, 20.0, 9.0, 2.0])]));
    assert_eq!(times(&home), "The whole round: 2 levels");
    assert_eq!(home.store().load::<Records>().0.records.len(), 3);
}

#[test]
fn a_letter_is_thanked_for_and_the_last_arrival_leads_to_the_credits() {
    let home = Home::new();
    let story = r#"<property name="recipient" value="Ada"/><property name="thanks" value="At last!"/>
<property name="arrival" value="Home."/></properties>"#;
    home.write("pack/2.tmx", &crate::rig::longer_sprint().replace("</properties>", story));
    let mut game = home.race();
    game.finish();
    game.choose(&["Next level"]);
    game.finish();
    assert_eq!(game.app.results().unwrap().thanks, Some((Some("Ada".into()), "At last!".into())));
    for (row, screen) in
        [("Onward", Screen::Arrival), ("The end", Screen::Credits), ("Title", Screen::Title)]
    {
        game.choose(&[row]);
        game.wait(60);
        crate::frames::assert_sound(&game.app.frame());
        assert_eq!(game.app.screen(), Some(screen));
    }
}

#[test]
fn the_next_medals_ghost_races_and_is_compared_with_and_those_above_are_locked() {
    let home = Home::new();
    fs::create_dir(home.path("pack/medals")).unwrap();
    for (medal, dawdle) in [("bronze", 150), ("silver", 100), ("gold", 50), ("platinum", 0)] {
        let (_friend, file) = friends_run(medal, &sprint(), dawdle);
        fs::copy(file, home.path(&format!("pack/medals/1.{medal}.replay"))).unwrap();
    }
    let mut game = home.race();
    finish_dawdling(&mut game, [75, 0]);
    let results = game.app.results().unwrap();
    assert_eq!((results.medal(), results.ghost), (Some(Medal::Silver), Some(Medal::Gold)));
    assert_eq!((results.segments[0].loss(), results.worst()), ([0, 25], Some(0)));
    game.choose(&["Ghosts"]);
    assert!(game.rows()[4].starts_with("Platinum ghost: Win gold first"), "{:?}", game.rows());
    game.choose(&["Back", "Run again"]);
    assert_eq!(game.ghost_names(), ["Best", "Gold"]);
    game.finish();
    assert_eq!(game.app.results().unwrap().medal(), Some(Medal::Platinum));
}
