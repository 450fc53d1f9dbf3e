//! Gamepads' events, as the game's own.

use ggez::input::gamepad::gilrs::ff::{
    BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks,
};
use ggez::input::gamepad::gilrs::{Axis, Button, EventType, GamepadId, Gilrs};

use crate::game::app::Event;
use crate::game::controls::{Control, Pad, StickAxis};

/// Where the system offers no gamepad support, there are simply no events.
pub struct Gamepads {
    gilrs: Option<Gilrs>,
    /// The one that was last pressed.
    in_hand: Option<GamepadId>,
    /// A jolt stops when it is dropped.
    jolt: Option<Effect>,
}

impl Gamepads {
    pub fn open() -> Gamepads {
        Gamepads { gilrs: Gilrs::new().ok(), in_hand: None, jolt: None }
    }

    pub fn events(&mut self) -> impl Iterator<Item = Event> + '_ {
        std::iter::from_fn(|| self.gilrs.as_mut()?.next_event()).filter_map(|event| {
            if matches!(event.event, EventType::ButtonPressed(..)) {
                self.in_hand = Some(event.id);
            }
            translate(event.event)
        })
    }

    /// A short jolt of a `strength` from 0 to 1. A gamepad with no motor ignores it.
    pub fn rumble(&mut self, strength: f32) {
        let Some((gilrs, pad)) = self.gilrs.as_mut().zip(self.in_hand) else { return };
        let kind = BaseEffectType::Strong { magnitude: (strength * f32::from(u16::MAX)) as u16 };
        let jolt = EffectBuilder::new()
            .add_effect(BaseEffect { kind, ..BaseEffect::default() })
            .repeat(Repeat::For(Ticks::from_ms(60 + (strength * 140.0) as u32)))
            .gamepads(&[pad])
            .finish(gilrs);
        self.jolt = jolt.ok().filter(|jolt| jolt.play().is_ok());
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
