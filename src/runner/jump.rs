//! Jumps from a floor, through one, and in the air.

use super::{Event, Tick};
use crate::geometry::Vector;
use crate::input::Button;
use crate::tuning::TICK;

/// A drop starts at this speed, and ignores its floor for this long: enough to be clear of it.
const DROP_SPEED: f32 = 5.0;
const DROP_TICKS: u32 = 4;
/// Water this deep can be jumped from.
const SWIMMING_DEPTH: f32 = 0.3;
/// The share of a jump's impulse that a dynamic floor gets back. All of it would fling light crates.
const KICK: f32 = 0.5;

impl Tick<'_> {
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

pub(super) fn drop_through(tick: &mut Tick) -> bool {
    let floor = tick.floor.filter(|floor| floor.one_way && tick.held.holds(Button::Down));
    let Some(floor) = floor else { return false };
    tick.take_off(Event::DropThrough);
    tick.motor.velocity -= floor.normal * DROP_SPEED;
    tick.memory.drop_ticks = DROP_TICKS;
    true
}

pub(super) fn from_floor(tick: &mut Tick) -> bool {
    let (tuning, footing) = (tick.tuning, tick.memory.footing);
    if let Some(track) = tick.floor.filter(|floor| floor.is_track()) {
        tick.take_off(Event::Jump);
        tick.motor.velocity += track.normal * tuning.wall_jump_speed;
        tick.memory.launch_ticks = tuning.launch_ticks;
        return true;
    }
    let on_time = footing.ticks_off.is_some_and(|ticks| ticks <= tuning.coyote_ticks);
    let swimming = tick.senses.submerged > SWIMMING_DEPTH && !tick.held.holds(Button::Down);
    if !on_time && !swimming {
        return false;
    }
    let floor = tick.floor;
    tick.take_off(Event::Jump);
    let speed = sustained_speed(tick);
    if let Some(floor) = floor {
        tick.motor.reaction = Vector::NEG_Y * KICK * speed / (1.0 + floor.inverse_mass);
    }
    let velocity = &mut tick.motor.velocity;
    if on_time {
        let lift = footing.lift_owed(tuning.lift_grace_ticks);
        *velocity = Vector::new(velocity.x, velocity.y.max(0.0) + speed) + lift;
        tick.memory.footing.frame.x += lift.x;
    } else {
        velocity.y = velocity.y.max(speed);
        tick.memory.refresh_air_moves();
    }
    true
}

/// The upward speed of a jump, which a held button will now keep up to the jump's full height.
pub(super) fn sustained_speed(tick: &mut Tick) -> f32 {
    let tuning = tick.tuning;
    let speed = tuning.launch_speed(tuning.tap_jump_height);
    tick.memory.sustain_ticks = (tuning.jump_height - tuning.tap_jump_height) / (speed * TICK);
    speed
}

pub(super) fn in_air(tick: &mut Tick) -> bool {
    let tuning = tick.tuning;
    if tick.memory.air_jumps_used >= tuning.air_jumps || tick.is_about_to_land() {
        return false;
    }
    tick.take_off(Event::DoubleJump);
    tick.memory.air_jumps_used += 1;
    let velocity = &mut tick.motor.velocity;
    velocity.y = velocity.y.max(tuning.launch_speed(tuning.double_jump_height));
    if velocity.x.abs() < tuning.double_jump_settle_speed {
        velocity.x = 0.0;
        tick.memory.footing.frame.x = 0.0;
    }
    true
}
