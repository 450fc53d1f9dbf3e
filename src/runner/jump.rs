//! Jumps from a floor, through one, and in the air.

use super::{Event, Turn};
use crate::input::Button;
use crate::level::Vector;
use crate::tuning::TICK;

/// A drop starts at this speed, and ignores its floor for this long: enough to be clear of it.
const DROP_SPEED: f32 = 5.0;
const DROP_TICKS: u32 = 4;
/// Water this deep can be jumped from.
const SWIMMING_DEPTH: f32 = 0.3;
/// The share of a jump's impulse that a loose floor gets back. All of it would fling light crates.
const KICK: f32 = 0.5;

impl Turn<'_> {
    /// Ends the move under way, and leaves the floor.
    pub(super) fn take_off(&mut self, event: Event) {
        self.end_dodge();
        self.memory.interrupt();
        self.memory.footing.forget();
        self.floor = None;
        self.launched = true;
        self.events.push(event);
    }
}

pub(super) fn drop_through(turn: &mut Turn) -> bool {
    let floor = turn.floor.filter(|floor| floor.one_way && turn.held.holds(Button::Down));
    let Some(floor) = floor else { return false };
    turn.take_off(Event::DropThrough);
    turn.motor.velocity -= floor.normal * DROP_SPEED;
    turn.memory.drop_ticks = DROP_TICKS;
    true
}

pub(super) fn from_floor(turn: &mut Turn) -> bool {
    let (tuning, footing) = (turn.tuning, turn.memory.footing);
    let on_time = footing.ticks_off.is_some_and(|ticks| ticks <= tuning.coyote_ticks);
    let swimming = turn.senses.submerged > SWIMMING_DEPTH && !turn.held.holds(Button::Down);
    if !on_time && !swimming {
        return false;
    }
    let speed = tuning.launch_speed(tuning.tap_jump_height);
    if let Some(floor) = turn.floor {
        turn.motor.reaction = Vector::NEG_Y * KICK * speed / (1.0 + floor.give);
    }
    turn.take_off(Event::Jump);
    let velocity = &mut turn.motor.velocity;
    if on_time {
        let lift = footing.lift_owed(tuning.lift_grace_ticks);
        *velocity = Vector::new(velocity.x, velocity.y.max(0.0) + speed) + lift;
        turn.memory.footing.frame.x += lift.x;
    } else {
        velocity.y = velocity.y.max(speed);
        turn.memory.refresh_air_moves();
    }
    turn.memory.sustain_ticks = (tuning.jump_height - tuning.tap_jump_height) / (speed * TICK);
    true
}

pub(super) fn in_air(turn: &mut Turn) -> bool {
    let tuning = turn.tuning;
    if turn.memory.air_jumps_used >= tuning.air_jumps || turn.is_about_to_land() {
        return false;
    }
    turn.take_off(Event::DoubleJump);
    turn.memory.air_jumps_used += 1;
    let velocity = &mut turn.motor.velocity;
    velocity.y = velocity.y.max(tuning.launch_speed(tuning.double_jump_height));
    if velocity.x.abs() < tuning.double_jump_settle_speed {
        velocity.x = 0.0;
        turn.memory.footing.frame.x = 0.0;
    }
    true
}
