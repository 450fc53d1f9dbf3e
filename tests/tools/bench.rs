//! `careen bench`: that it measures what it says. No test here depends on a time.

use std::sync::Arc;

use careen::bench::{Contender, Ours, Quality, Report, Scene, peers, table};
use careen::world::{Physics, TerrainForm};

use crate::support::{FLOOR, Folder, SPAWN, flat, tmx};

fn warmed(name: &str) -> Ours {
    let mut ours =
        Ours::new(&Scene::built_in(name, 0).unwrap(), Arc::default(), Physics::default());
    ours.warm_up();
    ours
}

#[test]
fn each_scene_keeps_awake_what_it_says_it_does() {
    for (name, awake) in [
        ("runner", 1..=1),
        ("crowd", 200..=200),
        ("long-level", 1..=40),
        ("carriers", 201..=201),
        ("pile", 1002..=1002),
    ] {
        let world = warmed(name).world;
        assert!(awake.contains(&world.counts().awake_bodies), "{name}: {:?}", world.counts());
        assert_eq!((world.deaths(), world.breach()), (0, None));
    }
}

#[test]
fn every_engines_runners_cover_the_same_ground() {
    let (scene, ours) = (Scene::built_in("crowd", 0).unwrap(), warmed("crowd"));
    assert!(ours.distance_run() > 200.0 * 30.0);
    for mut peer in peers::all(&scene, 4) {
        peer.warm_up();
        let share = peer.distance_run() / ours.distance_run();
        assert!((0.85..1.05).contains(&share), "{}: {share}", peer.name());
    }
}

#[test]
fn the_quality_trials_pass_the_game_and_catch_the_usual_ways() {
    let game = Quality::measure(&Arc::default(), Physics::default());
    assert_eq!((game.runner_bumps, game.crate_bumps, game.tunnelled), (0, 0, 0));
    assert!(game.bend_speed_kept > 0.97 && game.mover_drift < 0.1, "{game:?}");
    assert!(game.deepest_penetration < 0.02 && game.crush_load_error.abs() < 0.01, "{game:?}");

    for terrain in [TerrainForm::Boxes, TerrainForm::Plain] {
        let usual =
            Quality::measure(&Arc::default(), Physics { terrain, guided: false, substeps: 4 });
        assert!(
            usual.runner_bumps > 0 && usual.crate_bumps > 0 && usual.bend_speed_kept < 0.8,
            "{usual:?}"
        );
    }
}

#[test]
fn a_saved_run_is_the_baseline_of_the_next() {
    let folder = Folder::with(&[("a<b.tmx", &flat()), ("notes.json", "{}")]);
    let saved = folder
        .careen("bench a<b.tmx --ticks 100 --runners 3 --save before.json --chart a.svg --json");
    let report: serde_json::Value = serde_json::from_str(&saved.out).unwrap();
    assert_eq!(report["scenes"][0]["work"]["colliders"], 1 + 4 * 5);
    assert_eq!(report["scenes"][0]["costs"][0]["engine"], "careen");
    assert!(std::fs::read_to_string(folder.path("a.svg")).unwrap().contains("a&lt;b.tmx"));

    let compared =
        folder.careen("bench a<b.tmx runner --ticks 100 --terrain boxes --baseline before.json");
    assert!(compared.out.contains("Against the baseline: merged terrain"), "{compared:?}");
    assert!(compared.out.contains("| runner  | not in the baseline"), "{compared:?}");

    let refused = folder.careen("bench runner --baseline notes.json");
    assert!(
        refused.code == 1 && refused.err.contains("notes.json is not a file that --save wrote")
    );
    let unknown = folder.careen("bench crwod");
    assert!(unknown.code == 1 && unknown.err.contains("one of runner, crowd"), "{unknown:?}");
}

fn walled() -> String {
    let wall = |x| ("Solid", [x, 0.0, 1.0, 20.0], "");
    tmx(&[SPAWN, FLOOR, wall(0.0), wall(39.0)])
}

#[test]
fn unlike_work_gets_a_caveat_and_no_ratio() {
    let folder = Folder::with(&[
        ("open.tmx", &flat()),
        ("walled.tmx", &walled()),
        ("slow.toml", "run_speed = 5.0"),
    ]);
    for (words, cause) in [
        ("open.tmx --runners 10", "in open.tmx, where Careen's runners were dead for"),
        ("walled.tmx --tuning slow.toml", "in walled.tmx, where Careen's runners ran"),
    ] {
        let ran = folder.careen(&format!("bench {words} --ticks 1 --save a.json --chart a.svg"));
        ran.says(cause);
        let chart = String::from_utf8(folder.read("a.svg")).unwrap();
        assert!(!ran.out.contains('×') && !chart.contains('×'), "{ran:?}");
        let report: Report = serde_json::from_slice(&folder.read("a.json")).unwrap();
        assert!(report.caveats.iter().any(|caveat| caveat.contains(cause)), "{report:?}");
        assert_eq!(report.scenes[0].cost("rapier").unwrap().ratio, None);
    }
    let alike = folder.careen("bench walled.tmx runner --ticks 1");
    assert!(alike.out.contains('×') && !alike.out.contains("unlike"), "{alike:?}");
}

/// The cells of the one row of the comparison in `text`.
fn comparison(text: &str) -> Vec<&str> {
    let row = text.lines().skip_while(|line| !line.contains("Verdict")).nth(2).unwrap();
    row.split('|').skip(1).map(str::trim).collect()
}

#[test]
fn a_comparison_names_what_differs_from_the_baseline() {
    let folder = Folder::with(&[("a.tmx", &walled()), ("slow.toml", "run_speed = 10.5")]);
    folder.careen("bench a.tmx --ticks 1 --save a.json").says("seed 0.");
    let compare = |more: &str, differences: &str| {
        let ran = folder.careen(&format!("bench a.tmx --ticks 1 --baseline a.json {more}"));
        assert_eq!(comparison(&ran.out)[2], differences, "{ran:?}");
        ran
    };
    compare("", "");
    compare("--runners 2 --tuning slow.toml", "tuning, runners")
        .says("seed 0, runners +2, run_speed = 10.5.");
    folder.write("a.tmx", flat());
    compare("", "level");
}

#[test]
fn a_verdict_needs_careens_own_time_and_bare_rapier_to_agree() {
    let saved = Folder::with(&[]).careen("bench runner --ticks 1 --json").json(0);
    let saved: Report = serde_json::from_value(saved).unwrap();
    let timed = |ours: f64, peer: f64, noise: f64, runners: usize| {
        let mut report = Report { runners, ..saved.clone() };
        for cost in &mut report.scenes[0].costs {
            let tick_us = if cost.engine == "careen" { ours } else { peer };
            (cost.tick_us, cost.ratio, cost.noise) = (tick_us, Some(tick_us / ours), noise);
        }
        report
    };
    for (ours, peer, noise, runners, verdict) in [
        (110.0, 100.0, 0.01, 0, "slower"),
        (90.0, 100.0, 0.01, 0, "faster"),
        (99.0, 80.0, 0.01, 0, "within noise"),
        (120.0, 160.0, 0.01, 0, "within noise"),
        (130.0, 130.0, 0.01, 0, "within noise"),
        (110.0, 100.0, 0.08, 0, "within noise"),
        (2000.0, 3000.0, 0.01, 50, "slower"),
        (110.0, 100.0, 0.01, 50, "within noise"),
    ] {
        let text = table(&timed(ours, peer, noise, runners), Some(&timed(100.0, 100.0, 0.01, 0)));
        assert_eq!(comparison(&text)[1], verdict, "{text}");
    }
}

#[test]
fn results_and_charts_replace_only_their_own_kind() {
    let folder = Folder::with(&[("a.tmx", &flat()), ("map", &flat()), ("b.tmj", "{}")]);
    for words in ["--save a.tmx", "--save b.tmj", "--chart map"] {
        folder.careen(&format!("bench runner {words}")).fails(1, "will not replace");
    }
    folder.careen("bench runner --chart c.png").fails(2, "must end in .svg");
    folder.careen("bench runner --view --screenshot a.tmx").fails(2, "must end in .png");
    folder.careen("bench runner --save c.svg --chart c.svg").fails(2, "the same file");
    assert_eq!(folder.read("a.tmx"), flat().as_bytes());
}
