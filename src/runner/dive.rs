//! The dive, and what is left of it where it ends.

use super::memory::Memory;
use super::{Event, Impact, Senses, Tick};
use crate::geometry::Vector;
use crate::input::{Button, Input};
use crate::tuning::Tuning;

/// What a jump press does in the air with down held.
pub(super) fn start(tick: &mut Tick) -> bool {
    // A second press in a dive is kept for the landing.
    let dives =
        tick.held.holds(Button::Down) && !tick.memory.down_since_floor && !tick.memory.diving;
    if dives {
        kick(tick);
    }
    dives
}

pub(super) fn start_by_button(tick: &mut Tick, pressed: Input) {
    if pressed.holds(Button::Dive) && tick.floor.is_none() && !tick.memory.diving {
        kick(tick);
    }
}

fn kick(tick: &mut Tick) {
    tick.take_off(Event::Dive);
    (tick.memory.diving, tick.memory.worth.lent) = (true, true);
    let (tuning, velocity) = (tick.tuning, &mut tick.motor.velocity);
    velocity.y = velocity.y.min(-tuning.dive_speed).max(-tuning.max_speed);
    // The cap takes from the sideways speed, so that the dive is never short.
    let room = (tuning.max_speed * tuning.max_speed - velocity.y * velocity.y).max(0.0).sqrt();
    velocity.x = if tick.direction == 0.0 { 0.0 } else { velocity.x.clamp(-room, room) };
}

/// Ends a dive that a floor, a slope or a curve has met. Returns `velocity` without the kick.
pub(super) fn settle(
    memory: &mut Memory,
    input: Input,
    velocity: Vector,
    senses: &Senses,
    tuning: &Tuning,
    events: &mut Vec<Event>,
) -> Vector {
    let slope = senses.impact.filter(|impact| input.holds(Button::Down) && turns(impact, tuning));
    let is_deflected = senses.floor.is_some()
        || (velocity.y > -tuning.dive_speed / 2.0 && senses.submerged == 0.0);
    if !memory.diving || (slope.is_none() && !is_deflected) {
        return velocity;
    }
    (memory.diving, memory.worth.lent) = (false, false);
    let frame = senses
        .floor
        .map(|floor| floor.velocity)
        .or(senses.impact.map(|impact| impact.frame))
        .unwrap_or_default();
    let worth = memory.worth.of_dive(senses, frame, tuning);
    let Some(slope) = slope else {
        return frame + (velocity - frame).clamp_length_max(worth.max(tuning.run_speed));
    };
    let speed = worth.min(slope.velocity.length()) * tuning.dive_keep;
    events.push(Event::KeptLanding { speed });
    frame - slope.normal.perp() * slope.normal.x.signum() * speed
}

/// Whether what was hit is steep enough to turn a dive downhill.
fn turns(impact: &Impact, tuning: &Tuning) -> bool {
    let least_slope = libm::sinf((tuning.dive_slope - 0.1).to_radians());
    impact.normal.y > 0.05 && impact.normal.x.abs() >= least_slope
}
