//! A designer's save showing in the running game.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use careen::files;
use careen::game::app::Event;
use careen::game::controls::KeyCode;
use careen::game::{Files, Handover, Launch, Project};
use careen::level::Vector;
use careen::map::{self, Options};
use careen::replay::MapSource;
use careen::tuning::Tuning;

use crate::rig::{Game, Home, WINDOW, map_of, object, sprint};

fn watch(home: &Home, map: &Path) -> Game {
    watch_for(home, map, None)
}

fn watch_for(home: &Home, map: &Path, handover: Option<Handover>) -> Game {
    let tuning = home.write("tuning.toml", "");
    let read_map = Box::new(|path: &Path| map::load(path, &Options::default()));
    let loaded = read_map(map);
    let paths = loaded.files.iter().chain([&tuning]).cloned().collect();
    let read_tuning =
        Box::new(move |_: &Path| Ok(Arc::new(Tuning::from_toml(&files::read_text(&tuning)?)?)));
    let files = Some(Files { paths, read_map, read_tuning, handover });
    let project = Project { files, ..Project::new(loaded.map.unwrap(), MapSource::new(map)) };
    home.launch(Launch::Map(Box::new(project)))
}

pub fn after_a_short_run(home: &Home) -> (Game, PathBuf) {
    let path = home.write("level.tmx", &sprint());
    let mut game = watch(home, &path);
    game.hold(KeyCode::ArrowRight, 20);
    game.wait(20);
    (game, path)
}

fn assert_near([x, y]: [f64; 2], expected: [f64; 2]) {
    assert!((x - expected[0]).hypot(y - expected[1]) < 0.05, "{x},{y} is not {expected:?}");
}

#[test]
fn the_runner_stays_put_through_saves_that_move_the_levels_origin() {
    let home = Home::new();
    let (mut game, path) = after_a_short_run(&home);
    let feet = game.feet();
    for width in [500.0, 900.0] {
        let map = map_of(&[object("Solid", [0.0, 20.0, width, 2.0])]);
        // Editors replace the file rather than write into it.
        files::write_atomically(&path, map.as_bytes()).unwrap();
        game.wait_for("the new floor", |game| game.world().level().bounds().size().x == width);
        assert_near(game.feet(), feet);
    }
}

#[test]
fn a_runner_that_a_save_buries_comes_up_on_top() {
    let home = Home::new();
    let (mut game, _) = after_a_short_run(&home);
    let [x, _] = game.feet();
    home.write(
        "level.tmx",
        &map_of(&[object("Solid", [0.0, 20.0, 50.0, 2.0]), object("Solid", [5.0, 16.0, 9.0, 4.0])]),
    );
    game.wait_for("the block", |game| game.world().level().objects.is_empty());
    game.wait(10);
    assert_near(game.feet(), [x, 16.0]);
    assert_eq!(game.world().deaths(), 0);
}

#[test]
fn a_broken_save_shows_its_error_while_the_last_good_level_plays_on() {
    let home = Home::new();
    let (mut game, path) = after_a_short_run(&home);
    for (file, broken, good) in
        [("level.tmx", "<map", sprint()), ("tuning.toml", "gravity = ", String::new())]
    {
        home.write(file, broken);
        game.wait_for("the error", |game| game.app.problem().is_some());
        let [before, _] = game.feet();
        game.hold(KeyCode::ArrowLeft, 10);
        assert!(game.feet()[0] < before - 1.0);
        home.write(file, &good);
        game.wait_for("the error to go", |game| game.app.problem().is_none());
    }
    fs::remove_file(&path).unwrap();
    game.wait_for("the error", |game| {
        game.app.problem().is_some_and(|text| text.contains("level.tmx"))
    });
}

#[test]
fn a_saved_tuning_file_takes_effect() {
    let home = Home::new();
    let (mut game, _) = after_a_short_run(&home);
    home.write("tuning.toml", &Tuning { run_speed: 5.0, ..Tuning::default() }.to_toml());
    game.wait_for("the tuning", |game| game.world().tuning().run_speed == 5.0);
    game.hold(KeyCode::ArrowRight, 30);
    assert!((game.world().player().velocity.x - 5.0).abs() < 0.2);
}

#[test]
fn tilesets_templates_and_images_are_watched_even_before_they_exist() {
    let home = Home::new();
    let tileset = |image: &str| {
        let image = format!(r#"<image source="{image}" width="16" height="16"/>"#);
        format!(
            r#"<tileset name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">{image}</tileset>"#
        )
    };
    let template = |kind: &str| {
        format!(r#"<template><object type="{kind}" width="16" height="16"/></template>"#)
    };
    home.write("parts/t.tsx", &tileset("old.png"));
    home.write("parts/thing.tx", &template("Water"));
    let objects = [
        object("Solid", [0.0, 20.0, 50.0, 2.0]),
        r#"<object template="parts/thing.tx" x="300" y="300"/><object gid="1" x="80" y="300" width="16" height="16"/>"#.into(),
    ];
    let map = map_of(&objects)
        .replace("<objectgroup", r#"<tileset firstgid="1" source="parts/t.tsx"/><objectgroup"#);
    let mut game = watch(&home, &home.write("level.tmx", &map));

    home.write("parts/thing.tx", &template("Gem"));
    game.wait_for("the template", |game| game.app.session().art().gems.len() == 1);
    home.write("parts/t.tsx", &tileset("later/new.png"));
    game.wait_for("the tileset", |game| game.reports().contains("new.png"));

    let tick = game.world().tick();
    fs::create_dir(home.path("parts/later")).unwrap();
    for color in [[9, 200, 9, 255], [200, 9, 9, 255]] {
        image::RgbaImage::from_pixel(16, 16, color.into())
            .save(home.path("parts/later/new.png"))
            .unwrap();
        game.wait_for("the image", |game| {
            let textures = game.app.frame().batches.into_iter().filter_map(|batch| batch.texture);
            textures
                .filter_map(|texture| texture.take_pixels())
                .any(|page| page.pixels().any(|pixel| pixel.0 == color))
        });
    }
    assert!(game.world().tick() > tick, "new art alone does not restart the run");
}

#[test]
fn a_click_moves_the_runner_there_but_not_its_respawn_point() {
    let ledge =
        map_of(&[object("Solid", [0.0, 20.0, 5.0, 2.0]), object("Solid", [30.0, 20.0, 9.0, 9.0])]);
    let mut game = Home::new().play(&ledge);
    let point = game.world().level().frame.point_from_map([10.0, 17.0]);
    let pixel: Vector = game.app.session().visuals.shot(1.0).to_screen(WINDOW).apply(point);
    game.send(Event::Click(pixel));
    assert_near(game.feet(), [10.0, 17.0]);
    game.wait(200);
    assert_eq!(game.world().deaths(), 1);
    assert_near(game.feet(), [3.0, 20.0]);
}

#[test]
fn a_folder_that_is_removed_and_made_again_is_still_watched() {
    let home = Home::new();
    let mut game = watch(&home, &home.write("maps/level.tmx", &sprint()));
    fs::remove_dir_all(home.path("maps")).unwrap();
    game.wait_for("the error", |game| game.app.problem().is_some());
    for width in [500.0, 900.0] {
        home.write("maps/level.tmx", &map_of(&[object("Solid", [0.0, 20.0, width, 2.0])]));
        game.wait_for("the new floor", |game| game.world().level().bounds().size().x == width);
    }
}

#[test]
fn a_second_play_hands_its_map_to_the_open_window_until_that_closes() {
    let home = Home::new();
    let [first, second] =
        ["First", "Second"].map(|title| home.write(&format!("{title}.tmx"), &sprint()));
    let claim = |map| Handover::claim_or_ask(&home.store().handover(), map).unwrap();
    let mut game = watch_for(&home, &first, claim(&first));
    assert!(claim(&second).is_none());
    game.wait_for("the second map", |game| game.app.caption() == "Second - Careen");
    drop(game);
    assert!(claim(&second).is_some());
}
