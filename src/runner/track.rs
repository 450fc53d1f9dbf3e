//! Running along walls and ceilings, where a curve has turned the runner onto them.

use super::floor::slope_gain;
use super::{Floor, State, Tick};
use crate::geometry::Vector;
use crate::tuning::Tuning;

/// A wall that overhangs by less than this share of gravity is upright.
const UPRIGHT: f32 = 0.01;

/// Whether the runner is fast enough for `track`, and the curve presses it on.
pub(super) fn holds(track: &Floor, velocity: Vector, is_on: bool, tuning: &Tuning) -> bool {
    let speed = track.speed_of(velocity).abs();
    let least = if is_on { tuning.wall_slide_speed } else { tuning.track_speed };
    speed > least
        && speed * speed * track.curvature + tuning.gravity * (track.normal.y + UPRIGHT) > 0.0
}

/// Gravity alone changes the speed: no button adds to it or takes from it.
pub(super) fn run(tick: &mut Tick, track: &Floor) {
    tick.motor.velocity += track.tangent() * slope_gain(tick, track);
    tick.motor.on_floor = true;
    tick.motor.toward = 0.0;
    tick.motor.weight = -track.normal * track.normal.y.max(0.0) * tick.tuning.gravity;
    tick.memory.facing = track.speed_of(tick.motor.velocity).signum();
    tick.memory.state = if tick.memory.crouched { State::Slide } else { State::Run };
}

/// A track can turn the runner round. The direction that was held on it then means "onward", until
/// it is released or the speed is gone.
pub(super) fn keep_onward(tick: &mut Tick) {
    let velocity = tick.motor.velocity;
    let speed = tick.floor.map_or(velocity.x, |floor| floor.speed_of(velocity));
    if tick.floor.is_some_and(Floor::is_track) {
        tick.memory.onward = tick.direction;
    } else if tick.direction == tick.memory.onward
        && speed * tick.direction < -tick.tuning.run_speed
    {
        tick.direction = -tick.direction;
    } else {
        tick.memory.onward = 0.0;
    }
}
