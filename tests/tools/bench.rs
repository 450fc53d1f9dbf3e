//! `careen bench`: that it measures what it says. No test here depends on a time.

use careen::bench::{
    self, Comparison, Contender, Ours, Play, Quality, Report, Scene, Setup, Timing, Verdict,
};
use careen::input::Input;
use careen::level::{Kind, Vector};
use careen::map::Sketch;
use careen::world::{Physics, TerrainForm};
use serde_json::Value;

use crate::support::{FLOOR, Folder, GOAL, SPAWN, flat, tmx};

#[allow(dead_code)]
#[path = "../../examples/own_engine.rs"]
mod own_engine;

fn started(scene: &Scene) -> impl Iterator<Item = (&'static str, Box<dyn Contender>)> {
    bench::engines()
        .into_iter()
        .map(|engine| (engine.name, (engine.start)(scene, &Setup::default())))
}

#[test]
fn each_scene_keeps_awake_what_it_says_it_does() {
    for (name, size, awake) in [
        ("runner", 200, 1..=1),
        ("crowd", 20, 20..=20),
        ("long-level", 200, 1..=10),
        ("carriers", 10, 21..=21),
        ("pile", 50, 52..=52),
        ("pyramid", 55, 57..=57),
        ("tumbler", 30, 32..=32),
        ("joint-grid", 16, 18..=18),
    ] {
        let scene = Scene::built_in(name, 0, Some(size)).unwrap();
        let mut ours = Ours::new(&scene, &Setup::default());
        ours.play(scene.settling_ticks());
        let world = ours.world;
        assert!(awake.contains(&world.counts().awake_bodies), "{name}: {:?}", world.counts());
        assert_eq!((world.deaths(), world.breach()), (0, None));
    }
}

#[test]
fn every_engines_runners_cover_the_same_ground() {
    let (scene, timing) =
        (Scene::built_in("crowd", 0, Some(10)).unwrap(), Timing { ticks: Some(1), runs: 2 });
    let costs = bench::measure(&bench::engines(), &scene, &Setup::default(), timing).costs;
    assert!(costs[0].distance_run > 10.0 * 80.0);
    for cost in &costs {
        let share = cost.distance_run / costs[0].distance_run;
        assert!((0.82..1.05).contains(&share), "{}: {share}", cost.engine);
    }
}

#[test]
fn every_engine_keeps_its_crates_where_the_scene_puts_them() {
    for name in ["carriers", "pyramid", "tumbler", "joint-grid"] {
        let scene = Scene::built_in(name, 0, Some(6)).unwrap();
        for (engine, mut contender) in started(&scene) {
            contender.play(400);
            for index in
                (0..scene.level.objects.len()).filter(|&i| scene.level.objects[i].kind.is_body())
            {
                let body = contender.object(index).unwrap();
                assert!(body.position.y > 1.0 && !body.asleep, "{engine}, {name}: {body:?}");
            }
        }
    }
}

#[test]
fn every_engine_leaves_far_movers_alone_and_finds_them_on_time() {
    let sketch =
        Sketch::new().block([-5.0, -1.0, 99.0, 0.0]).mover([40.0, 2.0, 42.0, 3.0], [9.0, 0.0], 1.0);
    for (engine, mut contender) in started(&Scene::new("", sketch.build(), Play::Pace(600))).skip(1)
    {
        contender.play(120);
        assert_eq!(contender.object(0).unwrap().position.x, 41.0, "{engine}");
        contender.play(120);
        assert!((contender.object(0).unwrap().position.x - 45.0).abs() < 0.01, "{engine}");
    }
}

#[test]
fn every_engine_has_one_way_floors_and_joints() {
    let hanging = Kind::Crate { mass: 1.0, hang: Some(Vector::new(10.5, 8.0)) };
    let sketch = Sketch::new()
        .one_way(&[[-3.0, 3.0], [3.0, 3.0]])
        .object(Kind::Seesaw { mass: 1.0, limit: 0.3 }, [5.0, 5.0, 8.0, 5.4])
        .object(hanging, [10.0, 4.0, 11.0, 5.0]);
    let start = Some((Vector::ZERO, Vector::Y * 25.0));
    let scene = Scene { start, ..Scene::new("", sketch.build(), Play::Hold(Input::NONE)) };
    for (engine, mut contender) in started(&scene) {
        contender.play(120);
        let heights = [contender.player(), contender.object(0), contender.object(1)];
        for (body, height) in heights.into_iter().zip([3.0, 5.2, 4.5]) {
            assert!((body.unwrap().position.y - height).abs() < 0.05, "{engine}: {body:?}");
        }
    }
}

#[test]
fn the_trials_pass_the_game_and_catch_the_usual_ways() {
    let game = Quality::measure(&Ours::engine(), &Setup::default());
    let result = |trial: &str| game.get(trial).unwrap();
    for trial in
        ["runner_bumps", "crate_bumps", "runner_seam_bumps", "crate_seam_bumps", "tunnelled"]
    {
        assert_eq!(result(trial), 0.0, "{trial}");
    }
    assert!(result("bend_speed_kept") > 0.97 && result("mover_drift") < 0.1, "{game:?}");
    assert!(
        result("deepest_penetration") < 0.02 && result("crush_load_error").abs() < 0.01,
        "{game:?}"
    );
    assert!(result("stack_sag") < 0.1 && result("ticks_to_sleep") < 120.0, "{game:?}");

    for terrain in [TerrainForm::Boxes, TerrainForm::Plain] {
        let physics = Physics { terrain, guided: false, ..Physics::default() };
        let usual = Quality::measure(&Ours::engine(), &Setup { physics, ..Setup::default() });
        let result = |trial: &str| usual.get(trial).unwrap();
        assert!(result("runner_bumps") > 0.0 && result("crate_bumps") > 0.0, "{usual:?}");
        assert!(result("bend_speed_kept") < 0.8, "{usual:?}");
    }
}

#[test]
fn every_engine_takes_the_trials_with_the_tuning_given() {
    let folder = Folder::with(&[("fast.toml", "run_speed = 30")]);
    let report = folder.careen("bench runner --ticks 1 --runs 2 --tuning fast.toml --json").json(0);
    let (rows, costs) = (report["quality"].as_array().unwrap(), &report["scenes"][0]["costs"]);
    assert_eq!(rows.len(), bench::engines().len());
    for (index, (row, engine)) in rows.iter().zip(bench::engines()).enumerate() {
        assert_eq!(row["engine"], engine.name);
        assert!(row["stack_sag"].as_f64().unwrap() > 0.0, "{row}");
        assert!(costs[index]["distance_run"].as_f64().unwrap() > 110.0, "{}", costs[index]);
    }
    assert_eq!(rows[0]["runner_bumps"], 0, "running off the floor's end is no bump");
}

#[test]
fn every_peer_is_given_the_terrain_that_is_asked_for() {
    let boxes = Physics { terrain: TerrainForm::Boxes, ..Physics::default() };
    let sketch = Sketch::new().block([-9.0, -2.0, 99.0, 0.0]).spawn(-8.0, 0.0);
    let sketch = sketch.object(Kind::Crate { mass: 1.0, hang: None }, [0.0, 0.0, 1.0, 1.0]);
    let throws = vec![(0, Vector::X * 40.0)];
    let scene = Scene { throws, ..Scene::new("", sketch.build(), Play::Hold(Input::NONE)) };
    for engine in &bench::engines()[1..] {
        let [merged, boxes] = [Physics::default(), boxes].map(|physics| {
            let mut contender = (engine.start)(&scene, &Setup { physics, ..Setup::default() });
            let tilts = (0..40).map(|_| {
                contender.play(1);
                contender.object(0).unwrap().angle.abs()
            });
            tilts.fold(0.0, f32::max)
        });
        assert!(merged < 0.02 && boxes > 0.1, "{}: {merged}, {boxes}", engine.name);
    }
}

#[test]
fn an_engine_from_outside_takes_the_trials_that_it_can_and_is_timed() {
    let own = bench::Engine { name: "circle", version: "1".into(), start: own_engine::start };
    let (setup, scene) = (Setup::default(), Scene::built_in("runner", 0, None).unwrap());
    let quality = Quality::measure(&own, &setup);
    assert!(quality.get("bend_speed_kept").is_some() && quality.get("stack_sag").is_none());
    let timing = Timing { ticks: Some(1), runs: 2 };
    let times = bench::measure(&[Ours::engine(), own], &scene, &setup, timing);
    assert!(times.cost("circle").unwrap().distance_run > 50.0, "{times:?}");
}

#[test]
fn the_short_table_takes_each_peer_at_its_strongest() {
    let saved = Folder::with(&[]).careen("bench runner --ticks 1 --runs 2 --json").json(0);
    let mut report: Report = serde_json::from_value(saved).unwrap();
    let costs = &mut report.scenes[0].costs;
    #[cfg(feature = "box2d")]
    assert!(costs[1].stages.unwrap().solver_us > 0.0, "Box2D's own timers always run");
    for cost in costs {
        cost.ratio = Some(if cost.engine == "rapier controller" { 0.25 } else { 7.0 });
    }
    let table = bench::table(&report);
    let row = |name: &str| table.lines().find(|line| line.contains(name)).unwrap();
    assert!(row("A tick of `runner`").ends_with(" 0.25× |"), "{table}");
    assert!(
        !row("Bend keeps").contains("merged") && row("Crate bumps").contains("merged"),
        "{table}"
    );
}

fn walled() -> String {
    let wall = |x| ("Solid", [x, 0.0, 1.0, 20.0], "");
    tmx(&[SPAWN, FLOOR, wall(0.0), wall(39.0)])
}

#[test]
fn a_saved_run_is_the_baseline_of_the_next() {
    let folder = Folder::with(&[("a<b.tmx", &walled()), ("notes.json", "{}")]);
    let bench = |words: &str| folder.careen(&format!("bench --engine careen --ticks 1 {words}"));
    let report = bench("a<b.tmx --runners 3 --save before.json --chart a.svg --json").json(0);
    assert_eq!(report["scenes"][0]["work"]["awake_bodies"].as_f64().unwrap().round(), 4.0);
    assert!(report["machine"]["compiler"].as_str().unwrap().starts_with("Rust 1."));
    assert!(std::fs::read_to_string(folder.path("a.svg")).unwrap().contains("a&lt;b.tmx"));

    let compared = bench("a<b.tmx runner --terrain boxes --baseline before.json");
    compared.says("Against the baseline: merged terrain");
    compared.says("| terrain, runners |");
    compared.says("| not in the baseline |");
    bench("runner --baseline before.json --gate").fails(1, "none of these scenes");
    bench("runner --baseline notes.json").fails(1, "notes.json is not a file that --save wrote");
    bench("crwod").fails(1, "one of runner, crowd");
    bench("runner --engine havok").fails(2, "no engine `havok`");

    let gated = bench("a<b.tmx --runners 3 --raw --baseline before.json --gate --json").json(1);
    let changes = gated["comparison"]["quality"].as_array().unwrap();
    let is_worse = |c: &Value| c["trial"] == "bend_speed_kept" && c["verdict"] == "worse";
    assert!(
        gated["comparison"]["regressed"] == true && changes.iter().any(is_worse),
        "{changes:?}"
    );
}

#[test]
fn the_gate_shuts_on_a_slower_time_and_opens_on_a_faster() {
    let (folder, words) = (Folder::with(&[]), "bench runner --engine careen --ticks 1 --json");
    let mut saved = folder.careen(words).json(0);
    assert!(saved["machine"]["cpu"].as_str().is_some_and(|cpu| !cpu.is_empty()));
    assert!(saved["machine"]["engines"]["careen"].as_str().unwrap().contains("Rapier"));
    // No machine is busy enough to make up such a difference.
    for (tick_us, code, verdict) in [(1e-9, 1, "slower"), (1e12, 0, "faster")] {
        saved["scenes"][0]["costs"][0]["tick_us"] = tick_us.into();
        folder.write("then.json", saved.to_string());
        let gated = folder.careen(&format!("{words} --baseline then.json --gate")).json(code);
        assert_eq!(gated["comparison"]["times"][0]["verdict"], verdict);
    }
}

#[test]
fn results_that_the_first_release_saved_are_still_a_baseline() {
    let folder = Folder::with(&[("old.json", include_str!("bench-0.1.0.json"))]);
    let report = folder.careen("bench runner --engine careen --baseline old.json --json").json(0);
    assert_eq!(report["comparison"]["times"][0]["engine"], "careen");
    assert_eq!(report["baseline"]["quality"][0]["runner_bumps"], 0);
}

#[test]
fn unlike_work_gets_a_caveat_and_no_ratio() {
    let folder = Folder::with(&[("open.tmx", &flat())]);
    let ran = folder.careen(
        "bench open.tmx --runners 10 --engine rapier --ticks 1 --save a.json --chart a.svg",
    );
    let cause = "in open.tmx, where careen's runners were dead for";
    ran.says(cause);
    let chart = String::from_utf8(folder.read("a.svg")).unwrap();
    assert!(!ran.out.contains('×') && !chart.contains('×'), "{ran:?}");
    let report: Report = serde_json::from_slice(&folder.read("a.json")).unwrap();
    assert!(report.caveats.iter().any(|caveat| caveat.contains(cause)), "{report:?}");
    assert_eq!(report.scenes[0].cost("rapier").unwrap().ratio, None);
}

#[test]
fn a_map_is_measured_along_its_proof_a_replay_or_a_script() {
    let map = tmx(&[SPAWN, FLOOR, GOAL, ("Solid", [12.0, 18.0, 1.0, 2.0], "")]);
    let folder =
        Folder::with(&[("a.tmx", &map), ("hop.txt", "30 right\n30 right jump\n300 right")]);
    std::fs::create_dir(folder.path("proofs")).unwrap();
    let ticks =
        folder.careen("run a.tmx --inputs hop.txt --record proofs/a.replay").json(0)["ticks"]
            .clone();
    let scene = |words: &str| {
        folder.careen(&format!("bench a.tmx --runs 2 --json {words}")).json(0)["scenes"][0].clone()
    };
    let proved = scene("");
    assert_eq!((&proved["ticks"], &proved["unlike_work"]), (&ticks, &Value::Null));
    for cost in proved["costs"].as_array().unwrap() {
        assert!(cost["distance_run"].as_f64().unwrap() > 30.0, "it jumps the block: {cost}");
        assert!(cost["slowest"][0]["tick"].as_u64() <= ticks.as_u64());
    }
    assert_eq!(scene("--engine careen --replay proofs/a.replay")["inputs"], proved["inputs"]);
    assert_eq!(scene("--engine careen --inputs hop.txt")["ticks"], 360);
    assert_eq!(scene("--engine careen --pace --ticks 1")["inputs"], Value::Null);
    folder.write("slow.toml", "run_speed = 3");
    folder.careen("bench a.tmx --engine careen --tuning slow.toml").says("no longer finishes");
    let shipped = folder.careen("bench playground --engine careen --ticks 5 --json").json(0);
    assert!(shipped["scenes"][0]["inputs"].is_string());
}

#[test]
fn a_sweep_gives_a_row_for_each_value() {
    let folder = Folder::with(&[]);
    let words =
        "bench pyramid --size 3 --ticks 1 --engine careen --csv a.csv --chart a.svg --sweep";
    let reports = folder.careen(&format!("{words} stiffness=20,46 --json")).lines();
    let sag = |step: usize| reports[step]["quality"][0]["stack_sag"].as_f64().unwrap();
    assert!(sag(0) > 2.0 * sag(1));
    let rows = String::from_utf8(folder.read("a.csv")).unwrap();
    let rows: Vec<Vec<&str>> = rows.lines().map(|row| row.split(',').collect()).collect();
    let column = |name: &str| rows[0].iter().position(|cell| *cell == name).unwrap();
    assert_eq!((rows.len(), rows[1][column("stiffness")]), (3, "20"));
    assert_eq!([rows[1][column("size")], rows[1][column("seed")]], ["3", "0"]);
    assert_eq!(rows[2][column("stack_sag")].parse(), Ok(sag(1)));
    assert!(String::from_utf8(folder.read("a.svg")).unwrap().contains("Stack sag"));
    for (sweep, more) in [("size=3,6", 3), ("runners=0,2", 2)] {
        let reports = folder.careen(&format!("{words} {sweep} --json")).lines();
        let colliders = |step: usize| reports[step]["scenes"][0]["work"]["colliders"].as_u64();
        assert_eq!(colliders(1).unwrap() - colliders(0).unwrap(), more, "{sweep}");
    }
    folder.careen(&format!("{words} substeps=0")).fails(2, "from 1 to 64");
    folder.careen(&format!("{words} colour=1")).fails(2, "expected substeps");
}

#[test]
fn a_verdict_needs_the_clock_and_the_gauge_to_agree() {
    let saved = Folder::with(&[]).careen("bench runner --engine rapier --ticks 1 --json").json(0);
    let saved: Report = serde_json::from_value(saved).unwrap();
    let timed = |tick_us: f64, gauge_us: f64, noise: f64| {
        let mut report = saved.clone();
        report.scenes[0].gauge_us = Some(gauge_us);
        report.scenes[0]
            .costs
            .iter_mut()
            .for_each(|cost| (cost.tick_us, cost.noise) = (tick_us, noise));
        report
    };
    for (tick_us, gauge_us, noise, verdict) in [
        // Rapier has slowed, and Careen with it.
        (200.0, 100.0, 0.01, Verdict::Slower),
        (85.0, 100.0, 0.01, Verdict::Faster),
        (105.0, 100.0, 0.01, Verdict::WithinNoise),
        (130.0, 130.0, 0.01, Verdict::WithinNoise),
        (100.0, 70.0, 0.01, Verdict::WithinNoise),
        (115.0, 100.0, 0.08, Verdict::WithinNoise),
    ] {
        let changes = Comparison::new(&timed(tick_us, gauge_us, noise), &timed(100.0, 100.0, 0.01));
        assert!(changes.times.iter().all(|time| time.verdict == verdict), "{changes:?}");
        assert_eq!(changes.regressed, verdict == Verdict::Slower);
    }
}

#[test]
fn results_and_charts_replace_only_their_own_kind() {
    let folder = Folder::with(&[("a.tmx", &flat()), ("map", &flat()), ("b.tmj", "{}")]);
    for words in ["--save a.tmx", "--save b.tmj", "--chart map", "--csv map"] {
        folder.careen(&format!("bench runner {words}")).fails(1, "will not replace");
    }
    folder.careen("bench runner --chart c.png").fails(2, "must end in .svg");
    folder.careen("bench runner --view --screenshot a.tmx").fails(2, "must end in .png");
    folder.careen("bench runner --save c.svg --chart c.svg").fails(2, "the same file");
    assert_eq!(folder.read("a.tmx"), flat().as_bytes());
}
