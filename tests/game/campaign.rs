//! A campaign from its title to its credits, and on to its hard levels.

use careen::game::Launch;
use careen::game::campaign::Campaign;
use careen::game::controls::KeyCode;
use careen::game::store::Medal;
use careen::game::ui::Screen;
use careen::input::{Button, Input};

use crate::rig::{Home, sprint};

fn key(button: Button) -> KeyCode {
    match button {
        Button::Left => KeyCode::ArrowLeft,
        Button::Right => KeyCode::ArrowRight,
        Button::Up => KeyCode::ArrowUp,
        Button::Down => KeyCode::ArrowDown,
        Button::Jump => KeyCode::Space,
        Button::DodgeLeft => KeyCode::KeyX,
        Button::DodgeRight => KeyCode::KeyC,
        Button::Grab => KeyCode::KeyV,
        Button::Retry => KeyCode::KeyT,
        Button::Dive => KeyCode::KeyB,
    }
}

#[test]
fn the_keys_of_each_gold_ghost_win_gold_and_lead_on_to_the_next_level() {
    let home = Home::new();
    let mut game = home.launch(Launch::Title(Campaign::shipped()));
    for entry in Campaign::shipped().levels {
        // The first row always leads on: from the title, the results, an arrival and the credits.
        for _ in 0..3 {
            game.taps(game.app.screen().map(|_| KeyCode::Enter).as_slice());
        }
        assert_eq!(game.world().level().fingerprint(), entry.summary().key.level, "{}", entry.id);

        let ghost = entry.medal_run(Medal::Gold).expect(&entry.id);
        let (mut held, mut inputs) = (Input::NONE, ghost.script().inputs().collect::<Vec<_>>());
        // A level waits for the first press, and up does nothing to a runner that stands.
        inputs[0] = inputs[0].with(Button::Up);
        for input in inputs.into_iter().chain([Input::NONE]) {
            held.pressed_since(input).buttons().for_each(|button| game.release(key(button)));
            input.pressed_since(held).buttons().for_each(|button| game.press(key(button)));
            held = input;
            game.wait(1);
        }
        game.wait(180);
        let results = game.app.results().unwrap_or_else(|| panic!("{} was not finished", entry.id));
        assert!(results.medal() >= Some(Medal::Gold), "{}: {} ticks", entry.id, results.ticks);
    }
}

/// Four chapters of five levels, numbered from 1, and two hard ones each, numbered from 21.
fn long_campaign() -> Home {
    let home = Home::new();
    for level in 1..=28 {
        let arrival = r#"<property name="arrival" value="There."/></properties>"#;
        let ends_chapter = [5, 10, 15, 20].contains(&level);
        let map = sprint().replace(r#"x="320""#, &format!(r#"x="{}""#, 320 + level));
        let map = if ends_chapter { map.replace("</properties>", arrival) } else { map };
        home.write(&format!("pack/{level}.tmx"), &map);
    }
    let chapter = |index: usize| {
        let names = |first: usize, count: usize| {
            Vec::from_fn(count, |i| (first + index * count + i).to_string())
        };
        format!(
            "[[chapters]]\ntitle = 'Part {index}'\nlevels = {:?}\nhard = {:?}\n",
            names(1, 5),
            names(21, 2)
        )
    };
    home.write("pack/pack.toml", &(0..4).map(chapter).collect::<String>());
    home
}

#[test]
fn the_ending_follows_the_last_chapter_and_the_hard_levels_follow_that() {
    let home = long_campaign();
    let mut game = home.race();
    for level in 1..=28 {
        assert_eq!(game.app.caption(), format!("{level} - Careen"));
        game.finish();
        game.choose(match level {
            5 | 10 | 15 => &["Onward", "Next level"],
            20 => &["Onward", "The end", "On to the hard levels"],
            28 => &["The end"],
            _ => &["Next level"],
        });
    }
    assert_eq!((game.app.screen(), game.rows()), (Some(Screen::Credits), vec!["Title".into()]));
}

#[test]
fn the_level_list_has_a_column_for_each_chapter_with_its_hard_levels_at_the_foot() {
    use KeyCode::{ArrowDown as DOWN, ArrowLeft as LEFT, ArrowRight as RIGHT, ArrowUp as UP};
    let home = long_campaign();
    let mut game = home.title();
    game.choose(&["Levels"]);
    for (keys, level) in [
        (&[DOWN; 5][..], 21),
        (&[RIGHT, DOWN], 24),
        (&[DOWN], 11),
        (&[RIGHT, RIGHT], 16),
        (&[LEFT, LEFT, LEFT, UP], 28),
    ] {
        game.taps(keys);
        assert_eq!(game.app.menu_rows().1 + 1, level);
    }
    assert_eq!(game.rows_under_the_mouse(), 28);
}

#[test]
fn long_runs_are_the_chapters_the_story_and_the_hard_levels() {
    let home = long_campaign();
    let mut game = home.title();
    game.choose(&["Long runs"]);
    let rows =
        ["Part 3: 5 levels", "The whole round: 20 levels", "The hard round: 8 levels", "Back"];
    assert_eq!(game.rows()[3..], rows);
    game.choose(&["Part 3"]);
    game.hold(KeyCode::ArrowRight, 1000);
    assert_eq!(game.app.results().unwrap().segments.len(), 5);
    game.choose(&["Onward", "The end", "Title", "Long runs", "Part 0"]);
    game.hold(KeyCode::ArrowRight, 1000);
    game.choose(&["Onward", "Title"]);
}
