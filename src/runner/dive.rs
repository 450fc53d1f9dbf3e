//! The dive, and the slope that turns it.

use super::{Event, Impact, Tick};
use crate::geometry::Vector;
use crate::input::Button;
use crate::tuning::Tuning;

pub(super) fn start(tick: &mut Tick) -> bool {
    if !tick.held.holds(Button::Down) {
        return false;
    }
    // A second press in a dive is kept for the landing.
    if tick.memory.diving {
        return false;
    }
    tick.take_off(Event::Dive);
    tick.memory.diving = true;
    let (tuning, velocity) = (tick.tuning, &mut tick.motor.velocity);
    velocity.y = velocity.y.min(-tuning.dive_speed).max(-tuning.max_speed);
    // The cap takes from the sideways speed, so that the dive is never short.
    let room = (tuning.max_speed * tuning.max_speed - velocity.y * velocity.y).max(0.0).sqrt();
    velocity.x = if tick.direction == 0.0 { 0.0 } else { velocity.x.clamp(-room, room) };
    true
}

/// The velocity downhill, relative to the slope, that a dive's impact turns into.
pub(super) fn turned_downhill(impact: &Impact, tuning: &Tuning) -> Option<Vector> {
    let least_slope = libm::sinf((tuning.dive_slope - 0.1).to_radians());
    if impact.normal.y <= 0.05 || impact.normal.x.abs() < least_slope {
        return None;
    }
    let downhill = -impact.normal.perp() * impact.normal.x.signum();
    let speed = (impact.velocity.length() * tuning.dive_keep).max(impact.velocity.dot(downhill));
    Some(downhill * speed)
}
