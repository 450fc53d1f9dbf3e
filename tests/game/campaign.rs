//! The whole campaign, played by keys from the title.

use careen::game::Launch;
use careen::game::campaign::Campaign;
use careen::game::controls::KeyCode;
use careen::input::{Button, Input};

use crate::rig::Home;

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
fn each_par_run_wins_gold_and_leads_to_the_next_level() {
    let (home, levels) = (Home::new(), Campaign::shipped().levels);
    assert_eq!(levels.len(), 15);
    let mut game = home.launch(Launch::Title(Campaign::shipped()));
    for entry in levels {
        game.taps(&[KeyCode::Enter]);
        if game.app.screen() == Some(careen::game::ui::Screen::Arrival) {
            game.choose(&["Next level"]);
        }
        let (level, proof) = (entry.load().unwrap().level, entry.par_run().unwrap());
        assert_eq!(game.world().level().fingerprint(), level.fingerprint(), "{}", entry.id);

        let (mut held, mut inputs) = (Input::NONE, proof.script().inputs().collect::<Vec<_>>());
        // A level waits for the first press, and up does nothing to a runner that stands.
        inputs[0] = inputs[0].with(Button::Up);
        for input in inputs.into_iter().chain([Input::NONE]) {
            held.pressed_since(input).buttons().for_each(|button| game.release(key(button)));
            input.pressed_since(held).buttons().for_each(|button| game.press(key(button)));
            held = input;
            game.wait(1);
        }
        game.wait(180);
        let ticks =
            game.app.results().unwrap_or_else(|| panic!("{} was not finished", entry.id)).ticks;
        assert!(ticks as f32 <= level.info.par.unwrap() * 60.0, "{}: {ticks} ticks", entry.id);
    }
}
