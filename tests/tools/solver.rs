use std::num::NonZeroU32;
use std::sync::Arc;

use careen::input::Input;
use careen::level::{Kind, Level, Material, Motion, Surface, Vector};
use careen::map::Sketch;
use careen::pack::Medal;
use careen::replay::{MapSource, Script, Start};
use careen::solve::{self, Budget, Ghosts, Meter, Need, Options, Review, Solver, Without};
use careen::world::World;

use crate::{levels, support};

fn fresh(level: &Level) -> World {
    Start::default().world(Arc::new(level.clone()), Arc::default())
}

fn solver(level: &Level, without: &[&str], every: u32) -> Solver {
    let without = Without::new(level, without).unwrap();
    Solver::new(fresh(level), Options { seed: 0, without, every: NonZeroU32::new(every) })
}

fn meter(ticks: u64) -> Meter<'static> {
    Meter::new(Budget::Ticks(ticks))
}

#[track_caller]
fn assert_finishes(level: &Level, script: &Script) {
    let mut world = fresh(level);
    script.inputs().for_each(|input| world.step(input));
    assert!(world.finished() && world.deaths() == 0, "{script}");
}

/// Whether a way is found. One that is found must hold in a fresh world.
#[track_caller]
fn solves(level: &Level, without: &[&str], ticks: u64) -> bool {
    let found = solver(level, without, 0).find(&mut meter(ticks));
    found.inspect(|script| assert_finishes(level, script)).is_some()
}

/// The lengths of its holds, but for the last, which the goal cuts short.
fn whole_holds(script: &Script) -> Vec<u32> {
    // A wait at the start goes on from before it, and the goal cuts the last hold short.
    let holds = script.holds().take(script.holds().count() - 1);
    holds.skip_while(|&(_, input)| input == Input::NONE).map(|(ticks, _)| ticks).collect()
}

#[test]
fn each_puzzle_is_solved_and_not_without_its_idea() {
    let ideas = [Some("wall-jump"), Some("mover"), Some("slide"), None, Some("crate")];
    for (levels::Puzzle { name, level, without }, idea) in levels::puzzles().into_iter().zip(ideas)
    {
        assert!(solves(&level, without, 1_000_000), "{name}");
        if let Some(idea) = idea {
            assert!(!solves(&level, &[idea, "dive", "dodge"], 100_000), "{name} without {idea}");
        }
    }
}

#[test]
fn it_waits_on_a_switch_for_a_slow_door_and_on_the_ground_for_a_slow_lift() {
    let hall = Sketch::new().block([-10.0, -2.0, 25.0, 0.0]);
    let door = hall.clone().block([-10.0, 8.0, 25.0, 9.0]).block([-11.0, 0.0, -10.0, 9.0]);
    let door = door.object(Kind::Switch { mass: 0.5, latch: false }, [-5.0, 0.0, -3.0, 0.2]);
    let door = door.mover([5.0, 0.0, 6.0, 8.0], [0.0, 8.0], 2.0).wired_to(0);
    assert!(solves(&door.object(Kind::Goal, [15.0, 0.0, 16.0, 2.0]).build(), &[], 500_000));

    let lift = hall.block([10.0, 59.0, 20.0, 60.0]).mover([5.0, 0.0, 8.0, 0.5], [0.0, 60.0], 2.0);
    let lift = lift.with_motion(|lift| (lift.wait, lift.phase) = (5.0, 0.3));
    assert!(solves(&lift.object(Kind::Goal, [15.0, 60.0, 16.0, 62.0]).build(), &[], 1_500_000));
}

#[test]
fn at_least_95_of_100_generated_levels_are_solved() {
    let is_unsolved = |&seed: &u64| !solves(&levels::generated(seed, 6).goal(), &[], 500_000);
    let unsolved: Vec<u64> = (0..100).filter(is_unsolved).collect();
    assert!(unsolved.len() <= 5, "{unsolved:?}");
}

#[test]
fn a_sealed_goal_is_never_reached() {
    for (seed, thickness) in [(0, 0.1), (1, 0.25), (2, 1.0)] {
        let level = levels::generated(seed, 1).sealed_goal(thickness);
        let mut solver = solver(&level, &[], 0);
        assert_eq!(solver.find(&mut meter(100_000)), None);
        let (closest, goal) =
            (solver.findings().closest.as_ref().unwrap(), level.objects.last().unwrap());
        assert!(closest.feet.distance(goal.position) < 4.0);
        assert_eq!(solver.findings().breaches, []);
    }
}

#[test]
fn shortening_finds_the_momentum_and_keeps_to_holds_that_a_person_could_play() {
    let ground = [[-3.0, 0.0], [6.0, 0.0], [30.0, -12.0], [120.0, -12.0]];
    let level =
        Sketch::new().ground(&ground).object(Kind::Goal, [115.0, -12.0, 116.0, 0.0]).build();
    let best = |without: &[&str]| {
        let (mut solver, mut meter) = (solver(&level, without, 0), meter(100_000));
        let first = solver.find(&mut meter).unwrap();
        let best = solver.shorten(first, None, &mut meter);
        assert_finishes(&level, &best);
        assert!(whole_holds(&best).iter().all(|&ticks| ticks >= 4), "{best}");
        let events = Review::of(fresh(&level), &best).events;
        assert!(without.iter().all(|name| !events.contains_key(name)), "{events:?}");
        best.ticks()
    };
    let (plain, free) = (best(&["slide", "dive", "dodge"]), best(&[]));
    assert!(plain < 420 && free < plain * 3 / 4, "{plain} and {free}");
}

#[test]
fn the_same_seed_and_ticks_give_the_same_answer_on_any_number_of_threads() {
    let level = levels::generated(7, 4).goal();
    let answer = |threads: usize| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let (mut solver, mut meter) = (solver(&level, &[], 0), meter(100_000));
            let first = solver.find(&mut meter).unwrap();
            (solver.shorten(first, None, &mut meter), meter.ticks(), solver.findings().clone())
        })
    };
    assert!(answer(1) == answer(4));
}

#[test]
fn without_keeps_off_named_objects_and_kinds_of_floor() {
    let banks = || {
        let sketch = Sketch::new().block([-2.0, -2.0, 2.0, 0.0]).block([-2.0, 1.8, 50.0, 3.0]);
        let sketch = sketch.block([-3.0, -2.0, -2.0, 3.0]);
        sketch.block([42.0, -2.0, 50.0, 0.0]).object(Kind::Goal, [46.0, 0.0, 47.0, 1.8])
    };
    let span = [2.0, -1.0, 42.0, 0.0];
    let named = |sketch: Sketch| sketch.with(|object| object.name = "Old Bridge".into());
    for (word, sketch) in [
        ("old-bridge", named(banks().mover(span, [0.0, 0.0], 1.0))),
        ("ice", banks().surface(Material::Ice).block(span)),
        ("conveyor", banks().surface(Surface { conveyor: 2.0, ..Surface::default() }).block(span)),
        ("one-way", banks().one_way(&[[2.0, 0.0], [42.0, 0.0]])),
        ("water", banks().block(span).object(Kind::Water, [20.0, -1.0, 22.0, 2.0])),
    ] {
        let level = sketch.build();
        let solves_without = |word| solves(&level, &[word, "dive", "dodge"], 20_000);
        assert!(solves_without("seesaw") && !solves_without(word), "{word}");
    }
}

#[test]
fn a_long_way_round_is_preferred_to_a_wall_that_no_jump_clears() {
    let level = Sketch::new()
        .block([-3.0, -2.0, 160.0, 0.0])
        .block([10.0, 3.0, 12.0, 30.0])
        .block([10.0, 3.0, 150.0, 4.0])
        .block([160.0, -2.0, 161.0, 12.0])
        .object(Kind::Goal, [14.0, 4.0, 15.0, 7.0]);
    assert!(solves(&level.build(), &[], 100_000));
}

#[test]
fn waypoints_are_visited_in_their_order() {
    let waypoint = |order: i32, x: f32| {
        move |s: Sketch| s.object(Kind::Waypoint { order }, [x, 0.0, x + 1.0, 1.0])
    };
    let sketch =
        Sketch::new().block([-60.0, -2.0, 130.0, 0.0]).object(Kind::Goal, [120.0, 0.0, 121.0, 3.0]);
    let level = waypoint(1, -50.0)(waypoint(2, 20.0)(sketch)).build();
    let script = solver(&level, &["dive", "dodge"], 0).find(&mut meter(200_000)).unwrap();
    let presses = Review::of(fresh(&level), &script).presses;
    assert!(presses.iter().any(|press| press.feet.x < -45.0));
}

#[test]
fn switches_that_are_walled_off_do_not_draw_the_search_back() {
    let mut sketch = Sketch::new().block([-3.0, -2.0, 300.0, 0.0]);
    for (index, x) in [(0, 4.0), (2, 12.0), (4, 20.0)] {
        let path = vec![Vector::ZERO, Vector::Y];
        let door = Motion { path, speed: 3.0, ..Motion::default() };
        sketch = sketch
            .block([x - 1.0, -7.0, x + 5.0, -6.0])
            .block([x - 1.0, -7.0, x, 0.0])
            .block([x + 4.0, -7.0, x + 5.0, 0.0])
            .object(Kind::Switch { mass: 0.5, latch: true }, [x + 1.0, -6.0, x + 3.0, -5.8])
            .object(Kind::Mover(door), [270.0 + x, 8.0, 271.0 + x, 9.0])
            .wired_to(index);
    }
    let level = sketch.object(Kind::Goal, [295.0, 0.0, 296.0, 9.0]).build();
    let mut solver = solver(&level, &[], 0);
    assert_eq!(solver.find(&mut meter(2_000)), None);
    let closest = solver.findings().closest.as_ref().unwrap().feet;
    assert!(closest.x > 30.0, "{closest}");
    assert_finishes(&level, &solver.find(&mut meter(20_000)).unwrap());
}

#[test]
fn a_safe_route_takes_damage_only_where_it_must() {
    let damage = |height: f32| {
        let thorns = || Kind::Hazard { damage: 10.0, motion: None };
        let mut sketch = Sketch::new().block([-2.0, -2.0, 60.0, 0.0]);
        for x in [10.0, 22.0, 34.0] {
            sketch = sketch.object(thorns(), [x, 0.0, x + 0.5, height]);
        }
        let level = sketch.object(Kind::Goal, [46.0, 0.0, 47.0, 9.0]).build();
        let (mut solver, mut meter) = (solver(&level, PLAIN, 6), meter(100_000));
        let first = solver.find(&mut meter).unwrap();
        let damage = |script: &Script| Review::of(fresh(&level), script).damage;
        [damage(&first), damage(&solver.shorten(first, None, &mut meter))]
    };
    assert_eq!(damage(2.0), [0.0; 2]);
    assert!(damage(30.0).iter().all(|&points| points >= 30.0));
}

#[test]
fn the_search_for_a_gem_does_not_grow_with_the_route() {
    let mut sketch = Sketch::new().block([-2.0, -2.0, 1000.0, 0.0]);
    for x in (1..=30).map(|number| 32.0 * number as f32) {
        sketch = sketch.object(Kind::Gem, [x, 3.0, x + 1.0, 4.0]);
    }
    let level = sketch.object(Kind::Goal, [995.0, 0.0, 996.0, 9.0]).build();
    let route: Script = "5400 right".parse().unwrap();
    let mut solver = solver(&level, &[], 0);
    solver.reach_gems(&route, &mut meter(60_000));
    assert_eq!(solver.findings().triggers.len(), 30);
    for (gem, script) in solver.findings().triggers.iter().step_by(10) {
        assert!(Review::of(fresh(&level), script).gems.contains(gem));
    }
}

/// A corridor with spikes, which end `length` after they begin.
fn spiked(length: f32) -> Level {
    let spikes = Kind::Hazard { damage: 100.0, motion: None };
    let sketch = Sketch::new()
        .block([-2.0, -2.0, 50.0, 0.0])
        // With room for a hop, a press that waits for its landing would need no timing.
        .block([-2.0, 1.6, 9.0, 9.0])
        .object(spikes, [12.0, 0.0, 12.0 + length, 0.5]);
    let sketch = sketch.object(Kind::Checkpoint, [30.0, 0.0, 31.0, 9.0]);
    sketch.object(Kind::Goal, [46.0, 0.0, 47.0, 9.0]).build()
}

const PLAIN: &[&str] = &["double-jump", "dive", "dodge"];

fn safe_route(level: &Level) -> solve::Slack {
    let (mut solver, mut route) = (solver(level, PLAIN, 6), meter(60_000));
    let first = solver.find(&mut route).unwrap();
    let script = solver.shorten(first, None, &mut route);
    let slack = solver.ease(script, 3, &mut meter(3_000_000));
    assert_finishes(level, &slack.script);
    assert!(whole_holds(&slack.script).iter().all(|ticks| ticks % 6 == 0), "{}", slack.script);
    slack
}

#[test]
fn a_safe_route_changes_its_input_every_six_ticks_and_forgives_three() {
    let level = spiked(4.0);
    let slack = safe_route(&level);
    assert!(slack.is_fair() && slack.presses <= 4, "{slack:?}");
    let splits = Review::of(fresh(&level), &slack.script).splits();
    assert!(splits.len() == 2 && splits.iter().sum::<u32>() == slack.script.ticks());
}

#[test]
fn a_jump_with_no_margin_is_reported_as_tight() {
    let mut levels = (0..16).map(|step| spiked(9.0 - 0.25 * step as f32));
    let longest = levels.find(|level| solver(level, PLAIN, 6).find(&mut meter(20_000)).is_some());
    let slack = safe_route(&longest.unwrap());
    assert!(!slack.is_fair() && slack.unchecked == 0, "{slack:?}");
    assert!(slack.tight.iter().any(|(press, _)| (8.0..12.0).contains(&press.feet.x)), "{slack:?}");
}

#[test]
fn a_ghost_can_be_stopped_and_still_gives_its_best() {
    let level = Arc::new(spiked(3.0));
    let ghost = |stop: fn(solve::SearchStatus) -> bool| {
        solve::ghost(level.clone(), Arc::default(), MapSource::default(), 3600, |at| !stop(at))
    };
    assert!(ghost(|_| true).is_none());
    let replay = ghost(|progress| progress.best.is_some()).unwrap();
    assert!(replay.finished() && replay.verify(replay.world(level.clone())).is_ok());
}

#[test]
fn a_chase_a_long_ferry_with_hazards_and_a_wide_shaft_are_solved() {
    for levels::Puzzle { name, level, without } in levels::trials() {
        assert!(solves(&level, without, 1_500_000), "{name}");
    }
}

/// A runner can hide from the lava in a nook, and then finds it in the way. To outrun it, the
/// search has to shorten its climb.
#[test]
fn a_climb_from_rising_lava_is_solved_though_there_is_a_place_to_hide() {
    let rises = r#"><properties><property name="path" type="object" value="1"/>
        <property name="speed" value="5.6"/><property name="wait" value="3600"/></properties>"#;
    let mut tower = vec![
        ("", [0.0; 4], r#"><polyline points="0,0 0,-2128"/>"#),
        ("Hazard", [0.0, 36.0, 16.0, 30.0], rises),
        ("Spawn", [8.0, 20.0, 0.0, 0.0], "><point/>"),
        ("Solid", [0.0, 20.0, 16.0, 1.0], ""),
        ("Solid", [16.0, -110.0, 1.0, 131.0], ""),
        ("Solid", [-6.0, -110.0, 6.0, 97.0], ""),
        ("Solid", [-6.0, -10.0, 6.0, 31.0], ""),
        ("Solid", [-7.0, -13.0, 1.0, 3.0], ""),
        ("Goal", [1.0, -103.0, 2.0, 3.0], ""),
    ];
    let ledge = |n: u8| [f64::from(n % 2) * 11.0, 20.0 - 5.0 * f64::from(n), 5.0, 1.0];
    tower.extend((1..=24).map(|n| ("Solid", ledge(n), "")));
    assert!(solves(&support::level(&support::tmx(&tower)), &[], 700_000));
}

#[test]
fn a_failed_search_shows_a_need_only_where_the_thing_is_what_it_lacks() {
    let judge =
        |level: &Level, word: &str, ticks| solver(level, &[word], 0).judge_need(&mut meter(ticks));
    let [shaft, ..] = levels::puzzles().map(|puzzle| puzzle.level);
    let Need::Needed { stall, agreeing: 3, .. } = judge(&shaft, "wall-jump", 250_000) else {
        panic!()
    };
    assert!((8.0..13.0).contains(&stall.x), "{stall}");
    assert!(matches!(
        judge(&shaft, "wall-jump", 40_000),
        Need::Inconclusive { .. } | Need::NoWayAtAll
    ));
    assert!(matches!(judge(&shaft, "grab", 250_000), Need::Unneeded(_)));
    assert_eq!(judge(&levels::generated(0, 0).sealed_goal(2.0), "dive", 20_000), Need::NoWayAtAll);
}

/// A hall with three beds of spikes, its solver, and the solver's best.
fn spiked_hall() -> (Level, Solver, Script) {
    let spikes = Kind::Hazard { damage: 100.0, motion: None };
    let hall =
        Sketch::new().block([-5.0, -2.0, 190.0, 0.0]).object(Kind::Goal, [185.0, 0.0, 186.0, 9.0]);
    let level = [30.0, 39.0, 48.0]
        .into_iter()
        .fold(hall, |hall, x| hall.object(spikes.clone(), [x, 0.0, x + 7.0, 0.5]))
        .build();
    let mut solver = solver(&level, &[], 0);
    let first = solver.find(&mut meter(200_000)).unwrap();
    let best = solver.shorten(first, None, &mut meter(100_000));
    (level, solver, best)
}

#[test]
fn people_finish_more_slowly_with_less_skill_hold_their_inputs_and_die_where_it_is_deadly() {
    let (level, mut solver, best) = spiked_hall();
    let par = solver.par(&best, &Ghosts::new(), &mut meter(700_000));
    assert_eq!(par.ghosts.len(), 4);
    assert!(par.ghosts.values().map(Script::ticks).is_sorted_by(|a, b| a > b));
    let gold = par.ghosts[&Medal::Gold].ticks() as f32 / par.best.ticks() as f32;
    assert!((1.15..=1.6).contains(&gold), "{gold}");
    for (run, hold) in par.ghosts.values().zip([8, 8, 6, 6]) {
        assert_finishes(&level, run);
        assert!(whole_holds(run).iter().all(|&ticks| ticks >= hold), "{run}");
    }
    let dangers = par.dangers.unwrap();
    assert!(dangers.clean < 1.0 && !dangers.places.is_empty());
    assert!(dangers.places.iter().all(|danger| (29.0..56.0).contains(&danger.feet.x)));

    let dawdle: Script = std::iter::repeat_n(Input::NONE, 60).chain(best.inputs()).collect();
    assert!(
        solver.par(&dawdle, &par.ghosts, &mut meter(20_000)).best.ticks()
            <= par.ghosts[&Medal::Platinum].ticks()
    );
    let again = solver.par(&par.best, &par.ghosts, &mut meter(20_000));
    assert_eq!(again.ghosts, par.ghosts, "ghosts that still finish are kept");
}

#[test]
fn the_search_for_medals_keeps_to_its_budget() {
    let (_, mut solver, best) = spiked_hall();
    for ticks in [1_000, 30_000, 120_000] {
        let mut meter = meter(ticks);
        solver.par(&best, &Ghosts::new(), &mut meter);
        assert!(meter.ticks() < ticks + 15_000, "{} for {ticks}", meter.ticks());
    }
}
