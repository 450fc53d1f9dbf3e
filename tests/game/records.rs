//! A record belongs to one level under one set of rules, and no earlier one is lost.

use std::fs;
use std::path::Path;

use careen::game::Launch;
use careen::game::campaign::Campaign;
use careen::game::controls::{Action, Control, KeyCode, Pad};
use careen::game::store::{Approach, GhostChoice, Record, Records, Segment, Settings};
use careen::replay::Replay;

use crate::rig::{Game, Home, longer_sprint, object, sprint};

fn level_list(home: &Home, folder: &str) -> Game {
    let mut game = home.launch(Launch::Title(Campaign::from_folder(&home.path(folder)).unwrap()));
    game.choose(&["Levels"]);
    game
}

fn time(ticks: u32) -> String {
    careen::game::ui::clock_face(ticks)
}

#[test]
fn another_packs_level_of_the_same_name_has_a_record_of_its_own() {
    let home = Home::new();
    home.write("a/levels/level.tmx", &sprint());
    home.write("b/levels/level.tmx", &longer_sprint());
    let times = ["a/levels", "b/levels"].map(|folder| {
        let mut game = level_list(&home, folder);
        assert_eq!(game.rows(), ["level: –:––.––"]);
        game.choose(&["level"]);
        game.finish()
    });
    assert!(times[0] < times[1]);
    assert_eq!(level_list(&home, "b/levels").rows(), [format!("level: {}", time(times[1]))]);
}

#[test]
fn a_renamed_level_and_one_with_a_new_sign_keep_their_record_and_its_splits() {
    let home = Home::new();
    let ticks = home.race().finish();
    let signed = sprint().replace(
        "<object type=\"Gem",
        &(object("Sign", [5.0, 19.0, 1.0, 1.0]) + "<object type=\"Gem"),
    );
    home.write("moved/other.tmx", &signed);
    let mut game = level_list(&home, "moved");
    assert_eq!(game.rows(), [format!("other: {}", time(ticks))]);
    game.choose(&["other"]);
    game.finish();
    let segments = &game.app.results().unwrap().segments;
    assert!(segments.iter().all(|it| it.in_best_run == Some(it.segment.ticks)), "{segments:?}");
}

#[test]
fn an_edited_levels_record_is_shown_as_earlier_and_watched_as_a_bare_track_but_does_not_compete() {
    let home = Home::new();
    let before = home.race().finish();
    home.write("pack/1.tmx", &sprint().replace(r#"x="320""#, r#"x="400""#));
    let mut game = level_list(&home, "pack");
    assert_eq!(game.rows()[0], format!("1: earlier {}", time(before)));
    game.taps(&[KeyCode::KeyV]);
    game.choose(&["Earlier best", "Watch"]);
    game.wait(before);
    assert!(game.app.caption().contains("bare track"), "{}", game.app.caption());
    let runner = game.app.session().visuals.runner().feet;
    let [x, y] = game.world().level().frame.point_to_map(runner);
    assert!((19.0..21.0).contains(&x) && (y - 20.0).abs() < 0.1, "{x},{y}");
    crate::frames::assert_sound(&game.app.frame());

    let mut game = home.race();
    let after = game.finish();
    assert_eq!((game.app.results().unwrap().best, home.best(1, false)), (None, Some(after)));
    home.write("pack/1.tmx", &sprint());
    assert_eq!(home.best(1, false), Some(before), "undoing the edit brings it back");
}

#[test]
fn a_record_set_under_other_rules_is_earlier() {
    let home = Home::new();
    let ticks = home.race().finish();
    let rules = home.record(1).unwrap().rules.unwrap();
    for file in ["home/progress.json", "home/progress-2.json"] {
        home.write(file, &fs::read_to_string(home.path(file)).unwrap().replace(&rules, "0"));
    }
    assert_eq!(level_list(&home, "pack").rows()[0], format!("1: earlier {}", time(ticks)));
}

#[test]
fn a_pack_with_another_tuning_has_records_of_its_own() {
    let home = Home::new();
    let usual = home.race().finish();
    home.write("pack/pack.toml", "[tuning]\nrun_speed = 20.0");
    assert_eq!(level_list(&home, "pack").rows()[0], format!("1: earlier {}", time(usual)));
    let quick = home.race().finish();
    assert_eq!(level_list(&home, "pack").rows()[0], format!("1: {}", time(quick)));
    assert!(quick < usual && home.best(1, false) == Some(usual));
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

/// What release 0.1.0 stored after a run of its first level, and three runs of a pack's two.
fn home_of_the_first_release() -> Home {
    let home = Home::new();
    copy_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/game/fixtures/0.1.0"),
        &home.path(""),
    );
    home
}

#[test]
fn every_record_of_the_first_release_outlasts_a_save_whole() {
    let home = home_of_the_first_release();
    let old: serde_json::Value =
        serde_json::from_slice(&fs::read(home.path("home/progress.json")).unwrap()).unwrap();
    let mut game = home.race();
    assert_eq!(game.reports(), "");
    game.finish();
    assert!(
        fs::read_to_string(home.path("home/progress.json")).unwrap().contains(r#""version": 2"#)
    );

    let (records, problems) = home.store().load::<Records>();
    let earlier: Vec<&Record> = records.records.iter().filter(|it| it.rules.is_none()).collect();
    assert_eq!((earlier.len(), records.records.len(), problems.len()), (3, 4, 0));
    for (new, old) in earlier.iter().zip(old["levels"].as_object().unwrap().values()) {
        let new_json = serde_json::to_value(new).unwrap();
        assert!(
            ["best", "best_assisted", "gems"].iter().all(|key| new_json[key] == old[key]),
            "{new_json}"
        );
        let name = new.best.as_ref().unwrap().replay.as_ref().unwrap();
        let replay = Replay::load(&home.store().replay_path(name)).unwrap();
        assert_eq!(new.level, Some(format!("{:016x}", replay.level_fingerprint())));
    }
}

#[test]
fn the_first_releases_records_are_shown_on_their_own_levels_and_can_be_watched() {
    let home = home_of_the_first_release();
    home.write("other/pack/1.tmx", &sprint().replace(r#"x="320""#, r#"x="400""#));
    assert_eq!(level_list(&home, "other/pack").rows(), ["1: –:––.––"]);
    assert_eq!(level_list(&home, "pack").rows(), ["1: earlier 0:01.88", "2: earlier 0:01.63"]);

    let mut game = home.launch(Launch::Title(Campaign::shipped()));
    game.choose(&["Levels"]);
    assert!(game.rows()[0].ends_with("earlier 0:32.65"), "{:?}", game.rows());
    game.taps(&[KeyCode::KeyV]);
    game.choose(&["Earlier best", "Watch"]);
    let replay = Replay::load(&home.store().replay_path("01-first-post-1959")).unwrap();
    for tick in 1..=replay.ticks() {
        game.wait(1);
        let recorded = replay.track().at(tick, game.world().level().frame).feet;
        assert!(game.app.session().visuals.runner().feet.distance(recorded) < 0.01, "at {tick}");
    }
}

#[test]
fn the_first_releases_settings_open_whole_and_new_actions_take_only_free_keys() {
    let home = home_of_the_first_release();
    let old: serde_json::Value =
        serde_json::from_slice(&fs::read(home.path("home/settings.json")).unwrap()).unwrap();
    let (settings, problems) = home.store().load::<Settings>();
    assert_eq!((problems.len(), settings.music, settings.ghost), (0, 30, GhostChoice::Par));
    let new = serde_json::to_value(&settings).unwrap();
    assert_eq!(new["assists"], old["assists"]);
    for (action, controls) in old["bindings"].as_object().unwrap() {
        assert_eq!(&new["bindings"][action], controls, "{action}");
    }
    // This player jumps with T, grabs with Y and dodges with 1.
    assert_eq!(settings.bindings.controls(Action::Retry), []);
    assert_eq!(settings.bindings.controls(Action::SaveMoment), [Control::Pad(Pad::LeftThumb)]);
    assert_eq!(settings.bindings.controls(Action::Dive)[0], Control::Key(KeyCode::KeyB));
}

#[test]
fn files_of_version_2_open_whole() {
    let home = Home::new();
    home.write("home/progress.json", include_str!("fixtures/progress-2.json"));
    home.write("home/settings.json", include_str!("fixtures/settings-2.json"));
    let (settings, record) =
        (home.store().load::<Settings>().0, home.store().load::<Records>().0.records.remove(0));
    assert_eq!((settings.rumble, settings.ghost), (false, GhostChoice::Both));
    assert_eq!(settings.key_names[&KeyCode::KeyQ], "A");
    assert_eq!(settings.bindings.controls(Action::LoadMoment), [Control::Key(KeyCode::KeyL)]);
    assert_eq!((record.best_ticks(), record.sum_of_best(), record.gems), (Some(113), Some(93), 1));
    assert_eq!(record.segments[1], Segment { from: Some(0), to: None, ticks: 44 });
    assert_eq!(
        record.approaches["0"],
        Approach { assisted: false, ticks: 49, inputs: "49 right\n".into() }
    );
}
