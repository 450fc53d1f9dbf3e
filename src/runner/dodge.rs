//! The sideways burst, and taking over a landing's speed.

use super::{Event, Floor, State, Tick, run};
use crate::geometry::Vector;
use crate::input::{Button, Input};
use crate::tuning::Tuning;

/// A landing that is worth less than this over the present speed has no drop to take.
const WORTH_TAKING: f32 = 1.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Dodging {
    pub burst: Option<Burst>,
    /// The one dodge in the air is used.
    pub spent: bool,
    cooldown_ticks: u32,
    /// The direction of a press that has done nothing yet, and the ticks left to it.
    wish: (f32, u32),
    /// What the last landing was worth, and the ticks left to take it over.
    landing: (f32, u32),
}

/// Speeds are in `direction`, relative to `frame`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Burst {
    direction: f32,
    /// What is left when the burst is over.
    exit_speed: f32,
    /// The horizontal velocity of the floor that it started on.
    frame: f32,
    /// The part of that which is a belt's.
    belt: f32,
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

    /// `speed` is what the runner has along the floor without a dodge.
    pub fn note_landing(&mut self, worth: f32, speed: f32, tuning: &Tuning) {
        // A dodge's own speed is not one to take over.
        if self.burst.is_none() {
            self.landing = (worth, 1 + tuning.landing_dodge_ticks);
            if worth > speed.abs().max(tuning.run_speed) + WORTH_TAKING {
                self.cooldown_ticks = 0;
            }
        }
    }

    pub fn landing_worth(&self) -> f32 {
        if self.landing.1 > 0 { self.landing.0 } else { 0.0 }
    }

    /// `velocity`, less what a burst has lent it.
    pub fn without_burst(&self, velocity: Vector, floor: Option<&Floor>) -> Vector {
        let Some(burst) = self.burst else { return velocity };
        let (along, speed) = heading(velocity, floor, burst.direction, burst.frame);
        velocity - along * (speed - burst.exit_speed).max(0.0)
    }

    /// Leaves a share of the speed that a burst would end with, or a landing would give.
    pub fn scale(&mut self, share: f32) {
        self.landing.0 *= share;
        self.burst.iter_mut().for_each(|burst| burst.exit_speed *= share);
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
        self.motor.velocity = self.memory.dodging.without_burst(self.motor.velocity, self.floor);
        self.memory.dodging.burst = None;
    }
}

/// The way that a dodge goes from here, and the speed of `velocity` that way.
fn heading(velocity: Vector, floor: Option<&Floor>, direction: f32, frame: f32) -> (Vector, f32) {
    match floor {
        Some(floor) => (floor.tangent() * direction, floor.speed_of(velocity) * direction),
        None => (Vector::X * direction, (velocity.x - frame) * direction),
    }
}

pub(super) fn start(tick: &mut Tick) {
    let (tuning, dodging) = (tick.tuning, tick.memory.dodging);
    if !dodging.is_waiting() || !dodging.is_ready() || tick.floor.is_some_and(Floor::is_track) {
        return;
    }
    // A press just before a dive lands is meant for the landing.
    if tick.memory.diving && tick.is_about_to_land() {
        return;
    }
    tick.memory.interrupt();
    super::worth::repay(tick.memory, &mut tick.motor.velocity, tick.senses, tuning);
    let direction = dodging.wish.0;
    let frame = tick.floor.map_or(0.0, |floor| floor.surface_velocity().x);
    let belt = tick.floor.map_or(0.0, |floor| floor.belt.x);
    let mut exit_speed =
        heading(tick.motor.velocity, tick.floor, direction, frame).1.max(tuning.run_speed);
    if dodging.landing_worth() > exit_speed + WORTH_TAKING {
        exit_speed = dodging.landing_worth();
        tick.events.push(Event::KeptLanding { speed: exit_speed });
    }
    tick.memory.dodging = Dodging {
        burst: Some(Burst { direction, exit_speed, frame, belt, ticks_left: tuning.dodge_ticks }),
        spent: tick.floor.is_none(),
        // It runs from the start, so that cutting a burst short does not bring the next one sooner.
        cooldown_ticks: tuning.dodge_ticks + tuning.dodge_cooldown_ticks,
        ..Dodging::default()
    };
    tick.events.push(Event::Dodge);
}

/// Holds the burst's speed, if one is under way.
pub(super) fn carry_on(tick: &mut Tick) -> bool {
    let Some(mut burst) = tick.memory.dodging.burst else { return false };
    if burst.ticks_left == 0 || tick.floor.is_some_and(Floor::is_track) {
        tick.end_dodge();
        return false;
    }
    let tuning = tick.tuning;
    burst.ticks_left -= 1;
    if let Some(floor) = tick.floor {
        // Crossing the end of a belt changes the frame, and not the speed.
        let change = floor.belt.x - std::mem::replace(&mut burst.belt, floor.belt.x);
        let least = burst.exit_speed.min(tuning.run_speed);
        burst.exit_speed = (burst.exit_speed - change * burst.direction).max(least);
        burst.frame += change;
        // A slope gives and takes through a burst as it does in a run.
        burst.exit_speed +=
            run::from_slope(tick, floor, burst.direction, burst.exit_speed, tuning.run_speed);
    }
    tick.memory.dodging.burst = Some(burst);
    tick.memory.state = State::Dodge;
    tick.memory.facing = burst.direction;
    tick.motor.toward = burst.direction;

    let along = heading(tick.motor.velocity, tick.floor, burst.direction, burst.frame).0;
    let velocity = along * burst.exit_speed.max(tuning.dodge_speed);
    if let Some(floor) = tick.floor {
        tick.motor.velocity = floor.surface_velocity() + velocity;
        super::floor::hold(tick, floor);
        tick.motor.follows_bends = burst.exit_speed <= tuning.follow_bends * tuning.run_speed;
    } else {
        tick.motor.velocity = Vector::X * burst.frame + velocity;
    }
    true
}
