use std::io::{BufRead, BufReader};

use serde_json::Value;

use crate::support::{FLOOR, Folder, GOAL, SPAWN, flat, pit, tmx};

fn keys(line: &Value) -> String {
    line.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ")
}

fn number(line: &Value, key: &str) -> f64 {
    line[key].as_f64().unwrap()
}

#[test]
fn a_trace_has_a_line_for_each_tick_and_then_the_summary() {
    let folder = Folder::with(&[("a.tmx", &flat())]);
    let ran = folder.careen_fed("run a.tmx --inputs - --trace", "10\n30 right\n20 right jump\n");
    let (lines, summary) = (ran.lines(), ran.json(0));
    assert_eq!(lines.len(), 61);
    assert_eq!(keys(&lines[0]), "tick x y vx vy state grounded wall health events bodies");
    assert_eq!(keys(&summary), "ticks outcome deaths hash load_ms tick_us");
    assert!(summary["ticks"] == 60 && summary["outcome"] == "running" && summary["deaths"] == 0);
    assert!(number(&summary, "load_ms") > 0.0 && number(&summary, "tick_us") > 0.0);

    let (resting, jumping) = (&lines[9], &lines[40]);
    assert!((number(resting, "x") - 2.5).abs() + (number(resting, "y") - 20.0).abs() < 0.02);
    assert!(resting["grounded"] == true && resting["state"] == "idle");
    assert!(jumping["tick"] == 41 && jumping["events"][0] == "jump", "{jumping}");
    assert!(number(jumping, "vy") < 0.0 && number(jumping, "y") < 20.0, "y points down");
}

#[test]
fn ticks_cuts_a_script_short_or_outlasts_it_with_no_button_held() {
    let folder = Folder::with(&[("a.tmx", &flat()), ("in.txt", "30 right")]);
    assert_eq!(folder.careen("run a.tmx --inputs in.txt --ticks 5").json(0)["ticks"], 5);
    assert_eq!(folder.careen("run a.tmx").json(0)["ticks"], 0);
    let lines = folder.careen("run a.tmx --inputs in.txt --ticks 90 --trace").lines();
    assert!(number(&lines[29], "vx") > 10.0 && number(&lines[89], "vx").abs() < 0.01);
}

#[test]
fn a_run_goes_on_through_deaths_and_stops_at_the_goal() {
    let folder =
        Folder::with(&[("a.tmx", &flat()), ("b.tmx", &pit(12.0)), ("in.txt", "600 right")]);
    let finished = folder.careen("run a.tmx --inputs in.txt").json(0);
    assert!(finished["outcome"] == "goal" && number(&finished, "ticks") < 200.0, "{finished}");
    let fallen = folder.careen("run b.tmx --inputs in.txt").json(0);
    assert!(fallen["ticks"] == 600 && number(&fallen, "deaths") >= 2.0, "{fallen}");
}

#[test]
fn the_hash_is_the_same_in_every_process_and_for_any_encoding_of_the_script() {
    let folder = Folder::with(&[("a.tmx", &flat()), ("in.txt", "30 right\n9 jump\n")]);
    let utf16 = "\u{feff}30 Right\r\n9 Jump\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    folder.write("wide.txt", utf16.collect::<Vec<u8>>());
    let hash = |words: &str| folder.careen(words).json(0)["hash"].clone();
    assert_eq!(hash("run a.tmx --inputs in.txt"), hash("run a.tmx --inputs wide.txt --trace"));
    assert_ne!(hash("run a.tmx --inputs in.txt"), hash("run a.tmx --ticks 39"));
}

#[test]
fn start_and_velocity_take_negative_numbers() {
    let folder = Folder::with(&[("a.tmx", &flat())]);
    let first =
        &folder.careen("run a.tmx --start -3,-8.5 --velocity -6,-12 --ticks 1 --trace").lines()[0];
    assert!((number(first, "x") + 3.1).abs() + (number(first, "y") + 8.7).abs() < 0.05, "{first}");
    assert!(number(first, "vx") < -5.0 && number(first, "vy") < -10.0, "{first}");
}

#[test]
fn bodies_holds_each_named_object_that_can_move() {
    let crate_at = |x: f64, rest| ("Crate", [x, 19.0, 1.0, 1.0], rest);
    let quoted = r#"name="a &quot;box&quot;""#;
    let objects =
        [SPAWN, GOAL, FLOOR, crate_at(10.0, quoted), crate_at(12.0, quoted), crate_at(14.0, "")];
    let folder = Folder::with(&[("a.tmx", &tmx(&objects))]);
    let bodies = &folder.careen("run a.tmx --ticks 1 --trace").lines()[0]["bodies"];
    assert_eq!(bodies.as_object().unwrap().len(), 2, "{bodies}");
    let body = &bodies["a \"box\""];
    assert!((number(body, "x") - 10.5).abs() + (number(body, "y") - 19.5).abs() < 0.02, "{body}");
    assert_eq!(keys(body), "x y angle");
}

#[test]
fn a_shipped_map_is_found_by_its_name() {
    let name = careen::map::shipped()[0].trim_end_matches(".tmx");
    assert_eq!(Folder::with(&[]).careen(&format!("run {name} --ticks 3")).json(0)["ticks"], 3);
}

#[test]
fn bad_files_exit_with_1_and_wrong_usage_with_2() {
    let folder =
        Folder::with(&[("a.tmx", &flat()), ("cut.tmx", &flat()[..200]), ("in.txt", "1\n2 hop")]);
    for (words, code, message) in [
        ("run none.tmx", 1, "none.tmx"),
        ("run cut.tmx", 1, "cut.tmx"),
        ("run a.tmx --inputs none.txt", 1, "cannot read the input script none.txt"),
        ("run a.tmx --inputs in.txt", 1, "in.txt: line 2: `hop` is not a button"),
        ("run a.tmx --tuning none.toml", 1, "cannot read the tuning file"),
        ("run a.tmx --record no/a.replay", 1, "its folder does not exist"),
        ("run a.tmx --record ./a.tmx", 1, "one of this command's inputs"),
        ("run a.tmx --record a.replay --ticks 9000000", 1, "the limit of a replay"),
        ("run", 2, "<MAP>"),
        ("run a.tmx --ticks -1", 2, "--ticks"),
        ("run a.tmx --start 3", 2, "two numbers"),
        ("run a.tmx --velocity nan,0", 2, "not a finite number"),
        ("run a.tmx --unit 0", 2, "above zero"),
    ] {
        let ran = folder.careen(words);
        ran.fails(code, message);
        assert_eq!(ran.out, "", "{words}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly_and_loses_no_recording() {
    let folder = Folder::with(&[("a.tmx", &flat())]);
    for more in ["--ticks 90000000", "--ticks 5000 --record a.replay"] {
        let mut child = folder.command(&format!("run a.tmx --trace {more}")).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
    folder.careen("replay a.replay --verify").says("5000 ticks");
}

#[cfg(not(feature = "game"))]
#[test]
fn a_build_with_no_window_says_so_when_asked_to_play() {
    for words in ["", "play playground --start -1,2"] {
        Folder::with(&[]).careen(words).fails(1, "this build has no window");
    }
}

#[test]
fn a_trace_can_hold_each_ticks_contacts_under_any_physics() {
    let folder = Folder::with(&[("a.tmx", &flat())]);
    let lines = folder
        .careen("run a.tmx --ticks 30 --trace --contacts --terrain boxes --substeps 2")
        .lines();
    let contact = &lines[29]["contacts"][0];
    assert_eq!((&contact["kind"], &contact["normal"][1]), (&"solved".into(), &(-1.0).into()));
    assert_eq!(contact["bodies"], serde_json::json!(["#terrain", "#player"]));
    assert!((contact["normal_impulse"].as_f64().unwrap() - 56.0 / 60.0).abs() < 0.01, "{contact}");
    assert!((contact["point"][1].as_f64().unwrap() - 20.0).abs() < 0.01, "{contact}");
    assert!(folder.careen("run a.tmx --ticks 1 --trace").lines()[0].get("contacts").is_none());
    folder.careen("run a.tmx --raw --record a.replay").fails(2, "cannot be used with");
}
