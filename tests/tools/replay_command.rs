use std::fs;

use careen::replay::{Assist, Replay};
use serde_json::json;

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

#[test]
fn a_shipped_map_in_the_place_of_a_missing_one_is_named() {
    let folder = Folder::with(&[("playground.tmx", &flat()), ("slow.toml", "gravity = 20.0")]);
    folder.careen("run playground.tmx --ticks 9 --record own.replay").json(0);
    fs::remove_file(folder.path("playground.tmx")).unwrap();
    let hint = "the shipped playground.tmx was used; say where it is with --map";
    let ran = folder.careen("replay own.replay --verify --json");
    ran.fails(1, hint);
    assert!(ran.json(1)["message"].as_str().unwrap().contains(hint));

    folder.careen("run playground --ticks 9 --velocity 0,-9 --record shipped.replay").json(0);
    let ran = folder.careen("replay shipped.replay --verify --tuning slow.toml");
    assert!(ran.err.contains("does not verify") && !ran.err.contains("--map"), "{ran:?}");
}

#[test]
fn the_verdict_is_one_line_of_json_whatever_fails() {
    let folder = recorded("");
    folder.write("cut.replay", &folder.read("game/a.replay")[..90]);
    fs::remove_file(folder.path("game/maps/a.tmx")).unwrap();
    for (words, message, is_read) in [
        ("game/a.replay", "is not there", true),
        ("game/a.replay --map slow.toml", "cannot be played", true),
        ("game/a.replay --tuning none.toml", "cannot read the tuning file", false),
        ("cut.replay", "damaged", false),
        ("none.replay", "cannot open", false),
    ] {
        let ran = folder.careen(&format!("replay {words} --verify --json"));
        let verdict = ran.json(1);
        assert!(ran.lines().len() == 1 && verdict["ok"] == false, "{ran:?}");
        assert!(verdict["message"].as_str().unwrap().contains(message), "{ran:?}");
        assert_eq!(verdict["ticks"].is_u64(), is_read, "{ran:?}");
    }
}

#[test]
fn a_replay_replaces_only_an_empty_file_or_a_replay_of_a_known_version() {
    let folder = recorded("");
    folder.write("new.replay", b"CAREEN-REPLAY\n\x63 and more");
    folder.write("notes", "mine");
    for words in ["run b.tmx --ticks 5 --record", "solve game/maps/a.tmx --first --out"] {
        for (file, message) in [
            ("new.replay", "from a newer Careen"),
            ("slow.toml", "will not replace slow.toml: it is not a Careen replay"),
            ("notes", "not a Careen replay"),
        ] {
            let before = folder.read(file);
            folder.careen(&format!("{words} {file}")).fails(1, message);
            assert_eq!(folder.read(file), before);
        }
        for length in [0, 40] {
            folder.write("cut.replay", &folder.read("game/a.replay")[..length]);
            assert_eq!(folder.careen(&format!("{words} cut.replay")).code, 0);
            folder.careen("replay cut.replay --verify").says("verified");
        }
    }
    assert_eq!(folder.careen("run b.tmx --ticks 5 --trace --record new.replay").out, "");
}

#[cfg(feature = "game")]
#[test]
fn a_screenshot_never_replaces_a_replay() {
    recorded("").careen("replay game/a.replay --screenshot game/a.replay").fails(2, ".png");
}

#[test]
fn the_verdict_names_the_map_and_every_change_and_is_clean_only_with_none() {
    for (more, change) in [
        ("", None),
        ("--start 36.5,20", Some("start 36.5,20")),
        ("--velocity 20,-5", Some("velocity 20,-5")),
        ("--tuning slow.toml", Some("tuning run_speed = 9")),
        ("--unit 32", Some("unit 32")),
    ] {
        let folder = recorded(more);
        let verdict = folder.careen("replay game/a.replay --verify --json").json(0);
        assert_eq!(verdict["clean"], change.is_none(), "{verdict}");
        assert_eq!(verdict["changes"], json!(change.as_slice()));
        assert_eq!(verdict["map"], "game/maps/a.tmx");
        let words = change.map_or("it is clean".into(), |it| format!("it is not clean: {it}"));
        folder
            .careen("replay game/a.replay --verify")
            .says(&format!("on game/maps/a.tmx; {words}"));
    }
}

#[test]
fn an_assisted_run_and_one_that_fails_are_not_clean() {
    let folder = recorded("");
    let elsewhere = folder.careen("replay game/a.replay --verify --json --map b.tmx").json(1);
    assert_eq!(elsewhere["clean"], false);
    for (assists, words) in [
        (&[Assist::Speed(50), Assist::Rewind][..], "assist 50% speed; assist rewind"),
        (&[Assist::Unrecorded], "assists not recorded"),
    ] {
        let mut replay = Replay::load(&folder.path("game/a.replay")).unwrap();
        replay.assists.extend(assists);
        folder.write("game/helped.replay", replay.to_bytes());
        folder.careen("replay game/helped.replay --verify").says(words);
        assert_eq!(
            folder.careen("replay game/helped.replay --verify --json").json(0)["clean"],
            false
        );
    }
}

#[test]
fn a_replay_finds_its_map_by_fingerprint_beside_it_or_among_the_shipped() {
    let folder = recorded("");
    // The file that it names is now another level.
    folder.write("game/maps/a.tmx", pit(3.0));
    for place in ["game/maps/Renamed.TMX", "game/beside.tmx"] {
        folder.write(place, flat());
        folder.careen("replay game/a.replay --verify").says(&format!("on {place};"));
        fs::remove_file(folder.path(place)).unwrap();
    }
    folder.careen("replay game/a.replay --verify").fails(1, "the map has changed");

    folder.careen("run playground --ticks 9 --record shipped.replay").json(0);
    let mut replay = Replay::load(&folder.path("shipped.replay")).unwrap();
    replay.map.path = "/a/friend's/copy.tmx".into();
    folder.write("friend.replay", replay.to_bytes());
    folder.careen("replay friend.replay --verify").says("on playground.tmx;");
}
