//! `careen bench`: that it measures what it says. No test here depends on a time.

use std::sync::Arc;

use careen::bench::{Contender, Ours, Quality, Scene, peers};
use careen::world::{Physics, TerrainForm};

use crate::support::{Folder, flat};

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
