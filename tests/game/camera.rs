//! What the camera keeps in view.

use std::path::Path;
use std::sync::Arc;

use careen::bench::Scene;
use careen::game::campaign::Campaign;
use careen::game::controls::KeyCode;
use careen::game::scene::LevelArt;
use careen::game::session::{Attempt, InputSource, Session};
use careen::game::{Launch, Project};
use careen::input::{Button, Input};
use careen::level::{Bounds, Vector};
use careen::replay::{MapSource, Start};
use careen::world::World;

use crate::rig::{Game, Home, load, map_of, object};

const AHEAD: usize = 36;
/// A dive or a dodge changes the velocity at a stroke. The camera has this many ticks to swing round.
const SWING: u32 = 12;

/// Where the simulation takes the runner if it only keeps `held` down, short of being thrown.
fn track_ahead(mut world: World, held: Input) -> impl Iterator<Item = Vector> {
    let steering =
        held.buttons().filter(|b| matches!(b, Button::Left | Button::Right | Button::Down));
    let steering: Input = steering.collect();
    let step = move || {
        let before = world.player();
        world.step(steering);
        let now = world.player();
        let thrown =
            now.velocity.length() > before.velocity.length() + 3.0 || now.health < before.health;
        (!thrown).then_some(now.centre)
    };
    std::iter::from_fn(step).take(AHEAD)
}

#[test]
fn along_every_shipped_proof_it_keeps_the_runner_in_view_and_the_view_on_the_map() {
    let faults = faults_along(Campaign::shipped(), false);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn over_every_kind_of_terrain_it_keeps_six_tenths_of_a_second_of_track_in_view() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/game/fixtures/terrain");
    let faults = faults_along(Campaign::from_folder(&folder).unwrap(), true);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// What the camera gets wrong while each level's proof is played.
fn faults_along(campaign: Campaign, with_track_ahead: bool) -> Vec<String> {
    let mut faults = Vec::new();
    for entry in campaign.levels {
        let (level, proof) = (entry.load().unwrap().level, entry.proof().expect(&entry.id));
        let art = Arc::new(LevelArt::new(Project::bare(level.clone()).map, None));
        let map = art.bounds.including(art.bounds.max + Vector::Y * 999.0);
        // Played live, so that the camera knows no more of the future than it does for a player.
        let attempt = Box::new(Attempt::unrecorded(proof.world(level)));
        let mut session = Session::new(art, InputSource::Live(attempt), 16.0 / 9.0);
        let (mut velocity, mut settled_at) = (Vector::ZERO, 0);
        for input in proof.script().inputs() {
            session.step(input);
            let (view, world) = (session.visuals.view(), session.world());
            let (tick, runner) = (world.tick(), *session.visuals.runner());
            if runner.health <= 0.0 {
                break;
            }
            let mut check = |holds: bool, what: &str| {
                faults.extend((!holds).then(|| format!("{} at tick {tick}: {what}", entry.id)));
            };
            check(view.contains(Bounds::at(runner.centre).grown(0.7)), "the runner is lost");
            let under_readouts = view.max.y - 0.085 * view.size().y;
            check(runner.centre.y + 0.7 < under_readouts, "the readouts hide the runner");
            let on_map = map.contains(Bounds::at(runner.centre).grown(0.75));
            check(!on_map || map.contains(view.grown(-0.01)), "the view leaves the map");
            if std::mem::replace(&mut velocity, runner.velocity).distance(runner.velocity) > 8.0 {
                settled_at = tick + SWING;
            }
            // Every tick just after a swing, when it is most likely to be behind.
            if with_track_ahead && tick >= settled_at && (tick % 3 == 0 || tick < settled_at + 6) {
                let track = track_ahead(world.clone(), input);
                let mut track = track.map(Bounds::at).filter(|&point| map.contains(point));
                let unseen = track.find(|&point| !view.contains(point)).map(|point| point.min);
                check(
                    unseen.is_none(),
                    &format!("{unseen:?}, on the track ahead, is out of {view:?}"),
                );
            }
        }
        assert!(session.world().finished(), "the proof of {} is stale", entry.id);
    }
    faults
}

#[test]
fn it_shows_six_tenths_of_a_second_ahead_at_any_speed_and_downward() {
    let home = Home::new();
    let shaft = object("Solid", [-900.0, 400.0, 1800.0, 20.0]);
    let path = home.write("wide.tmx", &map_of(&[shaft]));
    for speed in [11.0, 30.0, 60.0] {
        for (feet, velocity, key) in [
            ([0.0, 400.0], [speed, 0.0], KeyCode::ArrowRight),
            ([0.0, 400.0], [-speed, 0.0], KeyCode::ArrowLeft),
            ([0.0, 0.0], [0.0, speed], KeyCode::ArrowDown),
            ([0.0, 0.0], [speed * 0.7, speed * 0.7], KeyCode::ArrowRight),
            ([0.0, 300.0], [0.0, -speed], KeyCode::ArrowUp),
        ] {
            let start = Start { feet: Some(feet), velocity: Some(velocity) };
            let project = Project { start, ..Project::new(load(&path), MapSource::new(&path)) };
            let mut game = home.launch(Launch::Map(Box::new(project)));
            game.press(key);
            let mut views = Vec::new();
            for tick in 0..200 {
                game.wait(1);
                views.push(game.app.session().visuals.view());
                let seen = views[usize::saturating_sub(tick, AHEAD)];
                assert!(
                    seen.contains(Bounds::at(game.world().player().centre)),
                    "{velocity:?} at {tick}"
                );
            }
        }
    }
}

#[test]
fn it_does_not_bob_with_a_jump() {
    let mut game = Home::new().play(&map_of(&[object("Solid", [-100.0, 20.0, 300.0, 30.0])]));
    game.press(KeyCode::ArrowRight);
    game.wait(240);
    let steady = game.app.session().visuals.shot(1.0);
    game.press(KeyCode::Space);
    for _ in 0..60 {
        game.wait(1);
        let shot = game.app.session().visuals.shot(1.0);
        assert!(
            (shot.centre.y - steady.centre.y).abs() < 0.02
                && (shot.height - steady.height).abs() < 0.05
        );
    }
    assert!(game.events().contains(&"jump"));
}

/// A floor, with a `Camera` from x = 10 to 40 that has these properties.
fn zoned(home: &Home, settings: &[(&str, &str)]) -> Game {
    let settings = settings
        .iter()
        .map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#));
    let inside = format!("><properties>{}</properties></object>", settings.collect::<String>());
    let zone = object("Camera", [10.0, 0.0, 30.0, 22.0]).replace("/>", &inside);
    let mut game = home.play(&map_of(&[object("Solid", [-90.0, 20.0, 200.0, 30.0]), zone]));
    game.run_to(14.0);
    game.wait(400);
    game
}

#[test]
fn a_zone_zooms_shifts_or_locks_the_view_and_lets_go_when_it_is_left() {
    let home = Home::new();
    let shot = |game: &Game| game.app.session().visuals.shot(1.0);
    let plain = shot(&zoned(&home, &[]));
    assert!((shot(&zoned(&home, &[("zoom", "0.5")])).height / plain.height - 2.0).abs() < 0.02);
    assert!((shot(&zoned(&home, &[("zoom", "1.6")])).height / plain.height - 0.625).abs() < 0.02);
    let shifted = shot(&zoned(&home, &[("offset_x", "4"), ("offset_y", "-2")]));
    assert!(
        (shifted.centre - plain.centre).distance(Vector::new(4.0, 2.0)) < 0.1,
        "{shifted:?} {plain:?}"
    );
    let far = zoned(&home, &[("offset_x", "100"), ("zoom", "4")]);
    assert!(
        far.app
            .session()
            .visuals
            .view()
            .contains(Bounds::at(far.world().player().centre).grown(0.7))
    );

    let mut game = zoned(&home, &[("lock", "true")]);
    let (locked, middle) = (shot(&game), game.world().level().frame.point_from_map([25.0, 11.0]));
    assert!(
        locked.centre.distance(middle) < 0.05 && (locked.height - 22.0).abs() < 0.05,
        "{locked:?}"
    );
    game.run_to(34.0);
    assert!(shot(&game).centre.distance(middle) < 0.05);
    game.run_to(60.0);
    assert!(shot(&game).centre.x > middle.x + 25.0);
}

#[test]
fn a_benchmarks_scene_is_shown_with_all_its_crates_in_view() {
    for name in ["pile", "pyramid", "tumbler", "joint-grid"] {
        let Scene { level, focus, .. } = Scene::built_in(name, 0, Some(50)).unwrap();
        let project = Project { focus, ..Project::bare(level.clone()) };
        let home = Home::new();
        let game = home.launch(Launch::Map(Box::new(project)));
        let view = game.app.session().visuals.view();
        for object in &level.objects {
            assert!(view.contains(object.bounds()), "{name}: {object:?}");
        }
    }
}
