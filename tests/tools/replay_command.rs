use std::fs;

use crate::support::{Folder, flat, pit};

fn recorded(more: &str) -> Folder {
    let folder = Folder::with(&[
        ("game/maps/a.tmx", &flat()),
        ("game/in.txt", "10\n20 right jump\n400 right"),
        ("b.tmx", &pit(5.0)),
        ("slow.toml", "run_speed = 9.0"),
    ]);
    folder
        .careen(&format!("run game/maps/a.tmx --inputs game/in.txt --record game/a.replay {more}"))
        .json(0);
    folder
}

#[test]
fn a_recorded_run_verifies_with_no_more_arguments() {
    for more in
        ["", "--start 1e9,-1e9", "--start 5,15 --velocity 20,-5 --tuning slow.toml --unit 8"]
    {
        let folder = recorded(more);
        folder.careen("replay game/a.replay --verify").says("verified");
        assert_eq!(folder.careen("replay game/a.replay --verify --json").json(0)["ok"], true);
    }
}

#[test]
fn a_replay_becomes_a_script_and_the_same_replay_again() {
    let folder = recorded("");
    let script = folder.careen("replay game/a.replay --script");
    script.says("\n10\n20 right jump\n");
    folder.careen_fed("run game/maps/a.tmx --inputs - --record game/b.replay", &script.out).json(0);
    assert_eq!(folder.read("game/a.replay"), folder.read("game/b.replay"));
}

#[test]
fn a_replay_finds_its_map_when_either_or_both_have_moved() {
    let folder = recorded("");
    let rename = |from: &str, to: &str| fs::rename(folder.path(from), folder.path(to)).unwrap();
    folder.write("copy.replay", folder.read("game/a.replay"));
    folder.careen("replay copy.replay --verify").says("reaches the goal");
    rename("game", "moved");
    folder.careen("replay moved/a.replay --verify").says("reaches the goal");
    rename("moved/maps/a.tmx", "c.tmx");
    folder.careen("replay moved/a.replay --verify").fails(1, "--map");
    folder.careen("replay moved/a.replay --verify --map c.tmx").says("reaches the goal");
}

#[test]
fn a_replay_that_does_not_verify_says_why() {
    let folder = recorded("");
    folder.careen("replay game/a.replay --verify --map b.tmx").fails(1, "another map");
    let retuned = folder.careen("replay game/a.replay --verify --tuning slow.toml --json");
    retuned.fails(1, "the tuning has changed since it was recorded; it diverges at tick 1");
    assert!(retuned.json(1)["diverges_at"].as_u64().is_some_and(|tick| tick > 10));
}

#[test]
fn a_file_that_is_no_whole_replay_says_so() {
    let folder = recorded("");
    folder.write("cut.replay", &folder.read("game/a.replay")[..90]);
    folder.careen("replay cut.replay --verify").fails(1, "damaged or cut short");
    folder.careen("replay b.tmx --verify").fails(1, "not a Careen replay");
    folder.careen("replay none.replay --verify").fails(1, "cannot open the replay none.replay");
}

#[cfg(feature = "game")]
#[test]
fn a_screenshot_never_replaces_a_replay() {
    recorded("").careen("replay game/a.replay --screenshot game/a.replay").fails(2, ".png");
}
