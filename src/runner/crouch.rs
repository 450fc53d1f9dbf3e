//! The low hitbox, and sliding.

use super::floor::slope_gain;
use super::{Event, Floor, State, Tick, approach};
use crate::input::Button;
use crate::tuning::TICK;

/// The sine of the least slope that a crouch slides down: about 5°.
const LEAST_SLOPE: f32 = 0.08;

pub(super) fn choose_hitbox(tick: &mut Tick) {
    let (was_crouched, down) = (tick.memory.crouched, tick.held.holds(Button::Down));
    if down && !was_crouched {
        tick.events.push(Event::Crouch);
    }
    tick.memory.crouched = down || (was_crouched && !tick.probe.has_headroom());
    tick.motor.crouched = tick.memory.crouched;
}

/// Slides, if the runner is low and has speed or a slope.
pub(super) fn slide(tick: &mut Tick, floor: &Floor) -> bool {
    if !tick.memory.crouched {
        return false;
    }
    let speed = floor.speed_of(tick.motor.velocity);
    let has_speed = speed.abs() > tick.tuning.crawl_speed + 0.5;
    let has_slope = floor.normal.x.abs() > LEAST_SLOPE && tick.held.holds(Button::Down);
    if !has_speed && !has_slope {
        return false;
    }
    if tick.memory.state != State::Slide {
        tick.memory.state = State::Slide;
        tick.events.push(Event::Slide);
    }
    let mut next = speed + slope_gain(tick, floor);
    if has_speed {
        tick.memory.facing = speed.signum();
        if tick.direction * speed < 0.0 {
            next = approach(next, 0.0, tick.tuning.slide_brake * TICK);
        }
    }
    tick.motor.velocity += floor.tangent() * (next - speed);
    tick.motor.friction = tick.tuning.slide_friction;
    true
}
