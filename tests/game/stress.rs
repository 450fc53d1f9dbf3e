//! Many restarts and reloads, and stored files that have been mangled at random.
//!
//! `CAREEN_STRESS=20 cargo test --test game stress` does 20 times as much: a thousand reloads.

use std::fs;

use careen::files;
use careen::game::controls::KeyCode;
use fastrand::Rng;

use crate::reload::after_a_short_run;
use crate::rig::{Home, map_of, object};
use crate::saves::{PROGRESS, SETTINGS};

fn scaled(count: u32) -> u32 {
    count * std::env::var("CAREEN_STRESS").map_or(1, |times| times.parse().expect("a number"))
}

#[test]
fn a_thousand_restarts_leave_the_level_as_it_began() {
    let home = Home::new();
    let ticks = home.race().finish();
    let mut game = home.race();
    for _ in 0..scaled(1000) {
        game.hold(KeyCode::ArrowRight, 5);
        game.taps(&[KeyCode::KeyR]);
        game.app.take_outputs();
    }
    assert_eq!(game.finish(), ticks);
}

#[test]
fn every_one_of_many_saves_is_reloaded() {
    let home = Home::new();
    let (mut game, path) = after_a_short_run(&home);
    for width in (0..scaled(50)).map(|save| 500.0 + save as f32) {
        let map = map_of(&[object("Solid", [0.0, 20.0, width, 2.0])]);
        files::write_atomically(&path, map.as_bytes()).unwrap();
        game.wait_for("the new floor", |game| game.world().level().bounds().size().x == width);
        game.app.take_outputs();
    }
    assert!(game.world().player().floor.is_some());
}

fn mangled(text: &str, random: &mut Rng) -> String {
    let scraps = ["", "0", "-1", "1e99", "4294967296", "null", "\"\"", "[]", "{}", "\"../x\"", ","];
    let start = random.usize(..text.len());
    let end = (start + random.usize(..6)).min(text.len());
    [&text[..start], scraps[random.usize(..scraps.len())], &text[end..]].concat()
}

#[test]
fn no_mangled_save_stops_the_game_or_is_lost_unread() {
    let random = &mut Rng::with_seed(1);
    for progress in [PROGRESS, include_str!("fixtures/progress-2.json")].repeat(scaled(20) as usize)
    {
        let home = Home::new();
        let saves = [("home/settings.json", SETTINGS), ("home/progress.json", progress)];
        let saves = saves.map(|(name, text)| (name, mangled(text, random)));
        saves.iter().for_each(|(name, text)| _ = home.write(name, text));
        let mut game = home.title();
        let reports = game.reports();
        game.taps(&[KeyCode::F11, KeyCode::Enter]);
        game.hold(KeyCode::ArrowRight, 400);
        assert_eq!(game.world().breach(), None);
        for (name, text) in
            saves.iter().filter(|(name, _)| reports.contains(&name["home/".len()..]))
        {
            assert_eq!(&fs::read_to_string(home.path(name)).unwrap(), text);
        }
    }
}
