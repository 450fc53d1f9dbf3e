//! What the camera keeps in view.

use careen::game::controls::KeyCode;
use careen::game::{Launch, Project};
use careen::level::Bounds;
use careen::replay::{MapSource, Start};

use crate::rig::{Desk, load, map_of, object};

const AHEAD: usize = 36;

#[test]
fn it_shows_six_tenths_of_a_second_ahead_at_any_speed_and_downward() {
    let desk = Desk::new();
    let shaft = object("Solid", [-900.0, 400.0, 1800.0, 20.0]);
    let path = desk.write("wide.tmx", &map_of(&[shaft]));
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
            let mut game = desk.launch(Launch::Map(Box::new(project)));
            game.press(key);
            let mut views = Vec::new();
            for tick in 0..200 {
                game.wait(1);
                views.push(game.app.session().scene.view());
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
    let mut game = Desk::new().play(&map_of(&[object("Solid", [-100.0, 20.0, 300.0, 30.0])]));
    game.press(KeyCode::ArrowRight);
    game.wait(240);
    let steady = game.app.session().scene.shot(1.0);
    game.press(KeyCode::Space);
    for _ in 0..60 {
        game.wait(1);
        let shot = game.app.session().scene.shot(1.0);
        assert!(
            (shot.centre.y - steady.centre.y).abs() < 0.02
                && (shot.height - steady.height).abs() < 0.05
        );
    }
    assert!(game.events().contains(&"jump"));
}
