//! The low hitbox, and sliding.

use super::floor::slope_gain;
use super::{Event, Floor, State, Turn, approach};
use crate::input::Button;
use crate::tuning::TICK;

/// The sine of the least slope that a crouch slides down: about 5°.
const LEAST_SLOPE: f32 = 0.08;

pub(super) fn choose_hitbox(turn: &mut Turn) {
    let (was_crouched, down) = (turn.memory.crouched, turn.held.holds(Button::Down));
    if down && !was_crouched {
        turn.events.push(Event::Crouch);
    }
    turn.memory.crouched = down || (was_crouched && !turn.probe.has_headroom());
    turn.motor.crouched = turn.memory.crouched;
}

/// Slides, if the runner is low and has speed or a slope.
pub(super) fn slide(turn: &mut Turn, floor: &Floor) -> bool {
    if !turn.memory.crouched {
        return false;
    }
    let speed = floor.speed_of(turn.motor.velocity);
    let has_speed = speed.abs() > turn.tuning.crawl_speed + 0.5;
    let has_slope = floor.normal.x.abs() > LEAST_SLOPE && turn.held.holds(Button::Down);
    if !has_speed && !has_slope {
        return false;
    }
    if turn.memory.state != State::Slide {
        turn.memory.state = State::Slide;
        turn.events.push(Event::Slide);
    }
    let mut next = speed + slope_gain(turn, floor);
    if has_speed {
        turn.memory.facing = speed.signum();
        if turn.direction * speed < 0.0 {
            next = approach(next, 0.0, turn.tuning.slide_brake * TICK);
        }
    }
    turn.motor.velocity += floor.tangent() * (next - speed);
    turn.motor.friction = turn.tuning.slide_friction;
    true
}
