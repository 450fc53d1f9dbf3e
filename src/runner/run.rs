//! Running, crawling and standing.

use super::floor::slope_gain;
use super::{Floor, State, Tick};
use crate::geometry::Vector;
use crate::tuning::TICK;

/// The least gain in a tick, so that run speed is reached and not only approached.
const LEAST_GAIN: f32 = 0.1;

/// The speed to add this tick, larger the further `speed` is below `target`.
pub(super) fn gain(speed: f32, target: f32, run_up_ticks: u32) -> f32 {
    let shortfall = (target - speed).max(0.0);
    // Closes 95% of the shortfall in `run_up_ticks`: near to 1 - 0.05^(1/ticks), with no `powf`.
    let rate = 3.0 / (run_up_ticks as f32 + 1.5);
    (shortfall.min(2.0 * target) * rate).max(LEAST_GAIN).min(shortfall)
}

/// What a slope adds this tick to a run at `speed` in `direction`.
pub(super) fn from_slope(
    tick: &Tick,
    floor: &Floor,
    direction: f32,
    speed: f32,
    target: f32,
) -> f32 {
    let slope = slope_gain(tick, floor) * direction;
    match (slope > 0.0, tick.memory.crouched) {
        (true, true) => 0.0,
        (true, false) => slope * tick.tuning.downhill_gain,
        // Uphill, gravity takes back only what is above the target.
        (false, _) => slope.max((target - speed).min(0.0)),
    }
}

pub(super) fn along(tick: &mut Tick, floor: &Floor) {
    let (tuning, direction, crouched) = (tick.tuning, tick.direction, tick.memory.crouched);
    tick.memory.state = match (crouched, direction == 0.0) {
        (true, _) => State::Crouch,
        (false, true) => State::Idle,
        (false, false) => State::Run,
    };
    if direction == 0.0 {
        // On a slope that it can stand on, the runner digs in, and stops as it would on the flat.
        let holds = tuning.idle_friction * tuning.grip(floor.material) * floor.normal.y
            > floor.normal.x.abs();
        let digs_in = holds && !floor.dynamic && floor.speed_of(tick.motor.velocity).abs() > 0.5;
        tick.motor.weight = if digs_in { -floor.normal } else { Vector::NEG_Y } * tuning.gravity;
        // A spring's throw along the floor is not braked at once.
        if tick.memory.launch_ticks == 0 {
            tick.motor.friction = tuning.idle_friction;
        }
        return;
    }

    let target = if crouched { tuning.crawl_speed } else { tuning.run_speed };
    let speed = floor.speed_of(tick.motor.velocity) * direction;
    let from_slope = from_slope(tick, floor, direction, speed, target);
    let fights_launch = speed < 0.0 && tick.memory.launch_ticks > 0;
    let traction = if fights_launch { 0.0 } else { tuning.grip(floor.material).min(1.0).sqrt() };
    // A full push would squeeze light crates into each other, since their contacts are soft.
    let stuck =
        tick.senses.touched_wall(direction).filter(|wall| wall.velocity.x * direction < 1.0);
    let restraint = stuck.map_or(1.0, |wall| wall.inverse_mass.max(1.0));
    let push =
        gain(speed, target, tuning.run_up_ticks) * traction / (restraint + floor.inverse_mass);

    let forward = floor.tangent() * direction;
    tick.motor.velocity += forward * (push + from_slope);
    tick.motor.reaction = -forward * push;
}

/// Water drags a runner on a floor as it does a swimmer, but only down to run speed.
pub(super) fn wade(tick: &mut Tick, floor: &Floor) {
    let (tuning, speed) = (tick.tuning, floor.speed_of(tick.motor.velocity));
    let excess = (speed.abs() - tuning.run_speed).max(0.0);
    let drag = speed * tuning.water_drag * TICK * tick.senses.submerged;
    tick.motor.velocity -= floor.tangent() * drag.clamp(-excess, excess);
}
