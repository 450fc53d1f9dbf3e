//! The sideways burst, and taking over a landing's speed.

use super::{Event, State, Tick};
use crate::geometry::Vector;
use crate::input::{Button, Input};
use crate::tuning::Tuning;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Dodging {
    pub burst: Option<Burst>,
    /// The one dodge in the air is used.
    pub spent: bool,
    cooldown_ticks: u32,
    /// The direction of a press that has done nothing yet, and the ticks left to it.
    wish: (f32, u32),
    /// The speed of the last landing, and the ticks left to take it over.
    landing: (f32, u32),
}

/// Speeds are in `direction`, relative to `frame`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Burst {
    direction: f32,
    speed: f32,
    exit_speed: f32,
    /// The horizontal velocity of the floor that it started on.
    frame: f32,
    ticks_left: u32,
}

impl Dodging {
    pub fn begin_tick(&mut self, pressed: Input, tuning: &Tuning) {
        for timer in [&mut self.cooldown_ticks, &mut self.wish.1, &mut self.landing.1] {
            *timer = timer.saturating_sub(1);
        }
        let (left, right) = (pressed.holds(Button::DodgeLeft), pressed.holds(Button::DodgeRight));
        if left != right {
            self.wish = (if right { 1.0 } else { -1.0 }, 1 + tuning.buffer_ticks);
        }
    }

    pub fn note_landing(&mut self, speed: f32, tuning: &Tuning) {
        // A dodge's own speed is not one to take over.
        if self.burst.is_none() {
            self.landing = (speed, 1 + tuning.landing_dodge_ticks);
            self.cooldown_ticks = 0;
        }
    }

    pub fn is_ready(&self) -> bool {
        self.burst.is_none() && !self.spent && self.cooldown_ticks == 0
    }

    pub fn is_waiting(&self) -> bool {
        self.wish.1 > 0
    }
}

impl Tick<'_> {
    /// Drops back to the speed that the dodge began with.
    pub(super) fn end_dodge(&mut self) {
        let Some(burst) = self.memory.dodging.burst.take() else { return };
        let (along, speed) = heading(self, burst.direction, burst.frame);
        self.motor.velocity -= along * (speed - burst.exit_speed).max(0.0);
        self.memory.dodging.cooldown_ticks = self.tuning.dodge_cooldown_ticks;
    }
}

/// The way that a dodge goes from here, and the present speed that way.
fn heading(tick: &Tick, direction: f32, frame: f32) -> (Vector, f32) {
    let velocity = tick.motor.velocity;
    match tick.floor {
        Some(floor) => (floor.tangent() * direction, floor.speed_of(velocity) * direction),
        None => (Vector::X * direction, (velocity.x - frame) * direction),
    }
}

pub(super) fn start(tick: &mut Tick) {
    let (tuning, dodging) = (tick.tuning, tick.memory.dodging);
    let cooling = dodging.cooldown_ticks > 0 && tick.floor.is_some();
    if !dodging.is_waiting() || dodging.burst.is_some() || dodging.spent || cooling {
        return;
    }
    // A press just before a dive lands is meant for the landing.
    if tick.memory.diving && tick.is_about_to_land() {
        return;
    }
    let direction = dodging.wish.0;
    let frame = tick.floor.map_or(0.0, |floor| floor.surface_velocity().x);
    let mut exit_speed = heading(tick, direction, frame).1.max(tuning.run_speed);
    if dodging.landing.1 > 0 && dodging.landing.0 > exit_speed {
        exit_speed = dodging.landing.0;
        tick.events.push(Event::KeptLanding { speed: exit_speed });
    }
    let speed = exit_speed.max(tuning.dodge_speed);
    let burst = Burst { direction, speed, exit_speed, frame, ticks_left: tuning.dodge_ticks };
    tick.memory.interrupt();
    tick.memory.dodging =
        Dodging { burst: Some(burst), spent: tick.floor.is_none(), ..Dodging::default() };
    tick.events.push(Event::Dodge);
}

/// Holds the burst's speed, if one is under way.
pub(super) fn carry_on(tick: &mut Tick) -> bool {
    let Some(mut burst) = tick.memory.dodging.burst else { return false };
    if burst.ticks_left == 0 {
        tick.end_dodge();
        return false;
    }
    burst.ticks_left -= 1;
    tick.memory.dodging.burst = Some(burst);
    tick.memory.state = State::Dodge;
    tick.memory.facing = burst.direction;
    tick.motor.toward = burst.direction;

    let (along, _) = heading(tick, burst.direction, burst.frame);
    if let Some(floor) = tick.floor {
        tick.motor.velocity = floor.surface_velocity() + along * burst.speed;
        super::floor::hold(tick, floor);
        let tuning = tick.tuning;
        tick.motor.follows_bends = burst.exit_speed <= tuning.follow_bends * tuning.run_speed;
    } else {
        tick.motor.velocity = Vector::X * burst.frame + along * burst.speed;
    }
    true
}
