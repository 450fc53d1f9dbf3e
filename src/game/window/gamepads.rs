//! Gamepads' events, as the game's own.

use ggez::input::gamepad::gilrs::{Axis, Button, EventType, Gilrs};

use crate::game::app::Event;
use crate::game::controls::{Control, Pad, StickAxis};

/// Where the system offers no gamepad support, there are simply no events.
pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn open() -> Gamepads {
        Gamepads(Gilrs::new().ok())
    }

    pub fn events(&mut self) -> impl Iterator<Item = Event> + '_ {
        std::iter::from_fn(|| self.0.as_mut()?.next_event())
            .filter_map(|event| translate(event.event))
    }
}

fn translate(event: EventType) -> Option<Event> {
    match event {
        EventType::ButtonPressed(button, _) => control(button).map(Event::Press),
        EventType::ButtonReleased(button, _) => control(button).map(Event::Release),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => {
            Some(Event::Tilt(StickAxis::X, value))
        }
        EventType::AxisChanged(Axis::LeftStickY, value, _) => {
            Some(Event::Tilt(StickAxis::Y, value))
        }
        EventType::Disconnected => Some(Event::GamepadLost),
        _ => None,
    }
}

fn control(button: Button) -> Option<Control> {
    Some(Control::Pad(match button {
        Button::South => Pad::South,
        Button::East => Pad::East,
        Button::West => Pad::West,
        Button::North => Pad::North,
        Button::LeftTrigger => Pad::LeftBumper,
        Button::RightTrigger => Pad::RightBumper,
        Button::LeftTrigger2 => Pad::LeftTrigger,
        Button::RightTrigger2 => Pad::RightTrigger,
        Button::LeftThumb => Pad::LeftThumb,
        Button::RightThumb => Pad::RightThumb,
        Button::Select => Pad::Select,
        Button::Start => Pad::Start,
        Button::DPadLeft => Pad::Left,
        Button::DPadRight => Pad::Right,
        Button::DPadUp => Pad::Up,
        Button::DPadDown => Pad::Down,
        Button::C | Button::Z | Button::Mode | Button::Unknown => return None,
    }))
}
