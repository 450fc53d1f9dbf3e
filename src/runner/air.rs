//! Steering and falling, in air or water.

use super::{Senses, State, Tick, approach, run};
use crate::input::Button;
use crate::tuning::TICK;

/// A wall whose normal is this far from level would turn a push into a climb.
const LEANING: f32 = 0.02;

pub(super) fn steer(tick: &mut Tick) {
    let (tuning, direction, memory) = (tick.tuning, tick.direction, &mut *tick.memory);
    let velocity = &mut tick.motor.velocity;
    memory.state = if memory.diving { State::Dive } else { State::Air };
    tick.motor.dropping = memory.drop_ticks > 0;
    // The friction of a landing within this tick.
    if direction == 0.0 && !tick.held.holds(Button::Down) && memory.launch_ticks == 0 {
        tick.motor.friction = tuning.idle_friction;
    }

    let frame = if memory.diving { 0.0 } else { memory.footing.frame.x };
    if memory.launch_ticks > 0 && direction * velocity.x <= 0.0 && velocity.x.abs() > 1.0 {
        return;
    }
    if direction == 0.0 {
        velocity.x = approach(velocity.x, frame, tuning.air_brake * TICK);
    } else if !would_climb(tick.senses, direction) {
        let target = tuning.run_speed + (frame * direction).max(0.0);
        velocity.x +=
            direction * run::gain(velocity.x * direction, target, tuning.air_run_up_ticks);
    }
}

/// Whether a push would go up a steep slope, or down an overhang.
fn would_climb(senses: &Senses, direction: f32) -> bool {
    let slope =
        senses.walls[usize::from(direction > 0.0)].is_some_and(|wall| wall.normal.y > LEANING);
    slope || senses.touched_wall(direction).is_some_and(|wall| wall.normal.y < -LEANING)
}

pub(super) fn fall(tick: &mut Tick) {
    if tick.launched {
        return;
    }
    let (tuning, memory) = (tick.tuning, &mut *tick.memory);
    let velocity = &mut tick.motor.velocity;
    if !tick.held.holds(Button::Jump) || tick.senses.ceiling || velocity.y <= 0.0 {
        memory.sustain_ticks = 0.0;
    }
    let sustained = memory.sustain_ticks.min(1.0);
    memory.sustain_ticks -= sustained;

    // A steep slope is not a fall: like a dive, it may be gone down at any speed.
    let on_slope = [-1.0, 1.0]
        .into_iter()
        .any(|side| tick.senses.touched_wall(side).is_some_and(|wall| wall.normal.y > LEANING));
    let fastest = if on_slope || memory.diving { tuning.max_speed } else { tuning.fall_speed };
    let pull = tuning.gravity * TICK * (1.0 - sustained);
    velocity.y -= pull.min((velocity.y + fastest).max(0.0));

    let submerged = tick.senses.submerged;
    if submerged > 0.0 {
        velocity.y += tuning.gravity * TICK * tuning.water_density * submerged;
        *velocity *= 1.0 - tuning.water_drag * TICK * submerged;
        memory.diving &= velocity.y < -tuning.wall_slide_speed;
        memory.footing.frame = Default::default();
    }
}
