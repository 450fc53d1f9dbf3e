use careen::replay::Replay;

use crate::support::{FLOOR, Folder, GOAL, SPAWN, flat, pit, tmx};

#[test]
fn a_way_is_saved_as_a_replay_that_verifies() {
    let folder = Folder::with(&[("a.tmx", &pit(9.0))]);
    let report = folder.careen("solve a.tmx --ticks 60000 --out a.replay --json").json(0);
    assert!(report["found"] == true && report["splits"].as_array().unwrap().len() == 2, "{report}");
    let verdict = folder.careen("replay a.replay --verify --json").json(0);
    assert!(verdict["outcome"] == "goal" && verdict["deaths"] == 0, "{verdict}");
    assert_eq!(verdict["ticks"], report["ticks"]);
    folder.careen("solve a.tmx --ticks 60000 --first").says("a.tmx: found a way to the goal");
}

#[test]
fn the_number_of_threads_changes_nothing_and_the_seed_does() {
    let folder = Folder::with(&[("a.tmx", &pit(12.0))]);
    let solve = |more: &str| {
        folder
            .careen(&format!("solve a.tmx --ticks 60000 --out a.replay {more}"))
            .says("found a way");
        folder.read("a.replay")
    };
    let alone = solve("--threads 1");
    assert!(alone == solve("--threads 2") && alone == solve("--threads 5"));
    assert!(alone != solve("--seed 1"));
}

#[test]
fn a_failed_search_says_how_close_it_came_and_never_impossible() {
    let folder = Folder::with(&[("a.tmx", &pit(200.0))]);
    let ran = folder.careen("solve a.tmx --ticks 20000 --out a.replay");
    assert!(
        ran.code == 1 && ran.out.contains("not found") && ran.out.contains("closest"),
        "{ran:?}"
    );
    assert!(!(ran.out + &ran.err).contains("impossible") && !folder.path("a.replay").exists());
    let report = folder.careen("solve a.tmx --ticks 20000 --json").json(1);
    assert!(report["found"] == false && report["checkpoints"][0]["reached"] == false);
    assert!((20.0..214.0).contains(&report["closest"]["x"].as_f64().unwrap()), "{report}");
}

#[test]
fn the_image_shows_the_route_and_marks_what_was_not_reached() {
    let folder = Folder::with(&[("near.tmx", &pit(5.0)), ("far.tmx", &pit(200.0))]);
    let has_mark = |map: &str| {
        folder.careen(&format!("solve {map} --ticks 20000 --image a.png"));
        let image = image::load_from_memory(&folder.read("a.png")).unwrap().to_rgb8();
        image.pixels().any(|pixel| pixel.0 == [220, 30, 30])
    };
    assert!(!has_mark("near.tmx") && has_mark("far.tmx"));
}

#[test]
fn without_shows_what_a_level_needs() {
    let folder = Folder::with(&[("a.tmx", &pit(11.0))]);
    let solve = "solve a.tmx --ticks 40000 --json --without dodge --without Dive,wall-jump,ledge";
    assert!(folder.careen(solve).json(0)["moves"]["double-jump"].is_u64());
    folder.careen(&format!("{solve} --without double_jump")).json(1);
    folder.careen("solve a.tmx --without doge").fails(2, "did you mean `dodge`?");
}

#[test]
fn mistakes_are_refused_before_any_search() {
    let folder = Folder::with(&[
        ("a.tmx", &flat()),
        ("aimless.tmx", &tmx(&[SPAWN, FLOOR])),
        ("in.txt", "5"),
    ]);
    folder.careen("solve aimless.tmx").fails(1, "no goal");
    folder.careen("solve a.tmx --out a.tmx").fails(1, "one of this command's inputs");
    folder.careen("solve a.tmx --renew in.txt").fails(1, "not a Careen replay");
    folder.careen("solve a.tmx --start 5,21.9").fails(1, "dies at once: its start, 5.0,21.9,");
    folder.careen("solve a.tmx --image a.jpg").fails(2, "must end in .png");
    folder.careen("solve a.tmx --image a.png --out a.png").fails(2, "the same file");
    folder.careen("solve a.tmx --seconds 0").fails(2, "above zero");
    folder.careen("solve a.tmx --seconds 1 --ticks 1").fails(2, "cannot be used with");
}

#[test]
fn renewing_keeps_then_records_again_then_repairs() {
    let folder = Folder::with(&[("a.tmx", &pit(9.0))]);
    let renew = || {
        let report = folder.careen("solve a.tmx --ticks 80000 --renew a.replay --json").json(0);
        folder.careen("replay a.replay --verify").says("reaches the goal");
        (report["search"]["method"].clone(), Replay::load(&folder.path("a.replay")).unwrap())
    };
    let (method, first) = renew();
    assert_eq!(method, "searched");
    assert_eq!(renew(), ("kept".into(), first.clone()));

    let with =
        |object: &str| pit(9.0).replace("</objectgroup>", &format!("{object}</objectgroup>"));
    folder.write("a.tmx", with(r#"<object id="9" type="Gem" x="0" y="0" width="8" height="8"/>"#));
    let (method, second) = renew();
    assert!(method == "rerecorded" && second.script() == first.script());

    folder.write(
        "a.tmx",
        with(r#"<object id="9" type="Solid" x="80" y="250" width="8" height="70"/>"#),
    );
    let (method, third) = renew();
    assert!(
        method == "repaired" && third.ticks() < first.ticks() + 60,
        "{method} {}",
        third.ticks()
    );
}

#[test]
fn renewing_moves_a_press_where_that_is_enough() {
    let script = "50 right\n25 right jump\n150 right";
    let folder = Folder::with(&[("a.tmx", &pit(4.0)), ("a.txt", script)]);
    folder.careen("run a.tmx --inputs a.txt --record a.replay").says("goal");
    folder.write("a.tmx", pit(7.0));
    folder.careen("run a.tmx --inputs a.txt").says("running");
    let report = folder.careen("solve a.tmx --ticks 80000 --renew a.replay --json").json(0);
    assert_eq!(report["search"]["method"], "nudged");
    assert_eq!(Replay::load(&folder.path("a.replay")).unwrap().script().holds().count(), 3);
    folder.careen("replay a.replay --verify").says("reaches the goal");
}

#[test]
fn the_method_says_whether_an_old_route_was_kept_or_improved() {
    let folder = Folder::with(&[("a.tmx", &flat()), ("a.txt", "60\n400 right")]);
    folder.careen("run a.tmx --inputs a.txt --record a.replay").says("goal");
    let solve = "solve a.tmx --ticks 20000 --from a.replay";
    let method =
        |more| folder.careen(&format!("{solve} {more}")).json(0)["search"]["method"].take();
    assert_eq!(method("--json --first"), "kept");
    assert_eq!(method("--json"), "improved");
    folder.careen(solve).says("improved the way");
}

#[test]
fn a_file_in_the_way_of_a_gems_replay_is_refused_before_the_search() {
    let map = tmx(&[SPAWN, GOAL, FLOOR, ("Gem", [9.0, 19.0, 0.5, 0.5], "")]);
    let folder = Folder::with(&[("a.tmx", &map), ("gems/a-gem-1.replay", "mine")]);
    let ran = folder.careen("solve a.tmx --first --gems --gem-replays gems --out a.replay");
    ran.fails(1, "will not replace");
    assert!(!folder.path("a.replay").exists());
}

#[test]
fn gems_are_sought_one_by_one_and_one_out_of_reach_fails() {
    let gem = |x: f64, y: f64| ("Gem", [x, y, 0.5, 0.5], "");
    let ledge = ("Solid", [-30.0, 17.0, 28.0, 5.0], "");
    let objects = [SPAWN, GOAL, FLOOR, ledge, gem(-25.0, 11.0), gem(20.0, -20.0)];
    let folder = Folder::with(&[("a.tmx", &tmx(&objects[..5])), ("b.tmx", &tmx(&objects))]);
    folder
        .careen("solve a.tmx --ticks 60000 --first --gems --gem-replays gems")
        .says("gems: 1 of 1");
    let script = folder.careen("replay gems/a-gem-1.replay --script").out;
    folder.careen_fed("run a.tmx --inputs - --trace", &script).says("\"gem\"");
    let report = folder.careen("solve b.tmx --ticks 60000 --first --gems --json").json(1);
    assert!(report["gems"][0]["reached"] == true && report["gems"][1]["reached"] == false);
}

#[test]
fn naive_play_is_tried_with_and_without_hopping() {
    let folder =
        Folder::with(&[("flat.tmx", &flat()), ("gap.tmx", &pit(4.0)), ("gulf.tmx", &pit(60.0))]);
    for (map, holding, hopping) in
        [("flat", true, true), ("gap", false, true), ("gulf", false, false)]
    {
        let ran = folder.careen(&format!("solve {map}.tmx --ticks 1 --naive --json"));
        let naive = &ran.lines()[0]["naive"];
        assert_eq!(
            (naive["holding"].is_f64(), naive["hopping"].is_f64()),
            (holding, hopping),
            "{map}"
        );
        assert!(naive["cut_short"].is_null(), "{map}");
    }
    let hurried = folder.careen("solve gulf.tmx --seconds 0.001 --naive --json").lines();
    assert!(hurried[0]["naive"]["cut_short"].as_f64().unwrap() < 180.0);
}
