//! Keys and gamepads reaching the simulation.

use std::time::Duration;

use careen::game::app::{Event, Output};
use careen::game::controls::{Control, KeyCode, Pad, StickAxis};
use careen::game::ui::Screen;
use careen::runner::State;

use crate::rig::{Home, sprint};

/// Milliseconds at which jump goes down and up: a flick, a short hop, a full jump, a double jump.
const PRESSES: [(u64, u64); 5] =
    [(305, 307), (1310, 1390), (2420, 2900), (3705, 3760), (3810, 4100)];

/// Each jump's tick and name, and the runner's height at every tick.
fn play_presses(
    frames_a_second: u32,
    stamped_by_frame: bool,
) -> (Vec<(usize, &'static str)>, Vec<f32>) {
    let mut game = Home::new().play(&sprint());
    let space = Control::Key(KeyCode::Space);
    let events = PRESSES
        .iter()
        .flat_map(|&(down, up)| [(down, Event::Press(space)), (up, Event::Release(space))]);
    let mut events =
        events.map(|(millis, event)| (Duration::from_millis(millis), event)).peekable();
    let frame_time = |frame: u32| Duration::from_secs(frame.into()) / frames_a_second;
    for frame in 1..=5 * frames_a_second {
        while let Some((at, event)) = events.next_if(|&(at, _)| at <= frame_time(frame)) {
            game.app.handle(event, if stamped_by_frame { frame_time(frame - 1) } else { at });
        }
        game.app.advance(frame_time(frame));
    }
    let (mut jumps, mut heights) = (Vec::new(), Vec::new());
    for output in game.app.take_outputs() {
        if let Output::Tick(happenings, player) = output {
            let names = happenings.iter().map(|happening| happening.event.name());
            jumps.extend(
                names.filter(|name| name.ends_with("jump")).map(|name| (heights.len(), name)),
            );
            heights.push(player.feet.y);
        }
    }
    (jumps, heights)
}

#[test]
fn the_same_timed_presses_give_the_same_jumps_at_15_60_and_144_frames_a_second() {
    let expected = play_presses(60, false);
    let jumps = [(18, "jump"), (78, "jump"), (145, "jump"), (222, "jump"), (228, "double-jump")];
    assert_eq!(expected.0, jumps);
    assert_eq!(expected.1.len(), 300);
    assert_eq!(play_presses(15, false), expected);
    assert_eq!(play_presses(144, false), expected);
}

#[test]
fn no_press_is_lost_when_events_arrive_a_frame_at_a_time() {
    for rate in [15, 60, 144] {
        let names: Vec<&str> = play_presses(rate, true).0.into_iter().map(|jump| jump.1).collect();
        assert_eq!(names, ["jump", "jump", "jump", "jump", "double-jump"], "at {rate}");
    }
}

#[test]
fn every_move_has_a_key() {
    let mut game = Home::new().play(&sprint());
    game.wait(10);
    for (key, event) in [
        (KeyCode::KeyC, "dodge"),
        (KeyCode::KeyQ, "dodge"),
        (KeyCode::KeyS, "crouch"),
        (KeyCode::KeyZ, "jump"),
        (KeyCode::KeyT, "retry"),
    ] {
        game.hold(key, 3);
        game.wait(70);
        assert!(game.events().contains(&event), "{key:?}");
    }
}

#[test]
fn a_button_stays_held_while_either_of_its_keys_is() {
    let mut game = Home::new().play(&sprint());
    game.press(KeyCode::KeyD);
    game.hold(KeyCode::ArrowRight, 10);
    game.wait(20);
    assert!(game.world().player().velocity.x > 10.0);
}

#[test]
fn a_gamepad_alone_goes_from_the_title_to_the_next_level() {
    let home = Home::new();
    let mut game = home.title();
    game.tap(Control::Pad(Pad::South));
    assert_eq!((game.app.screen(), game.world().tick()), (None, 0), "choosing must not jump");
    game.send(Event::Tilt(StickAxis::X, 0.2));
    game.wait(10);
    assert_eq!(game.world().tick(), 0, "a resting stick drifts this far");
    game.send(Event::Tilt(StickAxis::X, 0.8));
    game.send(Event::Tilt(StickAxis::Y, -0.5));
    game.wait(30);
    assert_eq!(game.world().player().state, State::Run, "a sagging thumb must not slide");
    game.send(Event::Tilt(StickAxis::X, 0.0));
    game.send(Event::Press(Control::Pad(Pad::Right)));
    game.wait(200);
    assert_eq!(game.app.screen(), Some(Screen::Results));
    game.tap(Control::Pad(Pad::South));
    assert!(game.app.caption().starts_with("2 "), "{}", game.app.caption());
}

#[test]
fn losing_focus_or_the_gamepad_pauses_and_lets_go_of_everything() {
    for loss in [Event::FocusLost, Event::GamepadLost] {
        let mut game = Home::new().race();
        game.press(KeyCode::ArrowRight);
        game.wait(20);
        game.send(loss);
        game.wait(20);
        assert_eq!((game.app.screen(), game.world().tick()), (Some(Screen::Pause), 20));
        game.taps(&[KeyCode::Escape]);
        game.wait(20);
        assert_eq!(game.world().player().state, State::Idle);
    }
}

#[test]
fn a_frozen_game_steps_one_tick_at_a_time() {
    let mut game = Home::new().play(&sprint());
    game.wait(5);
    game.taps(&[KeyCode::F2, KeyCode::Space]);
    game.wait(30);
    assert_eq!(game.world().tick(), 5);
    game.taps(&[KeyCode::F3, KeyCode::F3]);
    assert_eq!(game.world().tick(), 7);
    assert!(game.events().contains(&"jump"), "a tap waits for the next step");
}

#[test]
fn dive_has_a_key_and_a_button() {
    for control in [Control::Key(KeyCode::KeyB), Control::Pad(Pad::East)] {
        let mut game = Home::new().play(&sprint());
        game.tap(control);
        let replay = game.app.session().attempt().unwrap().replay().unwrap();
        assert!(replay.script().input(0).holds(careen::input::Button::Dive));
    }
}

#[test]
fn retry_works_from_a_key_the_pad_and_the_pause_menu_and_says_when_it_went_further_back() {
    let ways: [fn(&mut crate::rig::Game); 3] = [
        |game| game.taps(&[KeyCode::KeyT]),
        |game| game.tap(Control::Pad(Pad::North)),
        |game| game.choose(&["Last checkpoint"]),
    ];
    for retry in ways {
        let mut game = Home::new().race();
        game.run_to(15.0);
        let tick = game.world().tick();
        for (x, is_further) in [(12.5, false), (3.0, true)] {
            retry(&mut game);
            game.wait(5);
            assert!(
                (game.feet()[0] - x).abs() < 0.1 && game.world().tick() > tick,
                "{:?}",
                game.feet()
            );
            assert_eq!(game.shows("further back"), is_further);
        }
    }
}

#[test]
fn a_death_shakes_the_gamepad_in_hand_unless_that_is_turned_off() {
    let pit = crate::rig::map_of(&[crate::rig::object("Solid", [0.0, 20.0, 5.0, 2.0])]);
    let (pad, key) = (Control::Pad(Pad::Right), Control::Key(KeyCode::ArrowRight));
    for (control, rumble, expected) in [(pad, true, true), (pad, false, false), (key, true, false)]
    {
        let home = Home::new();
        home.configure(|settings| settings.rumble = rumble);
        let mut game = home.play(&pit);
        game.send(Event::Press(control));
        game.wait(200);
        assert_eq!(game.app.take_outputs().contains(&Output::Rumble(1.0)), expected);
    }
}
