//! What a collision does to the runner's speed and its moves.

use super::ledge::Grip;
use super::memory::Memory;
use super::{Event, Facing, Senses, State, Tick, dive};
use crate::geometry::Vector;
use crate::input::Input;
use crate::tuning::Tuning;

/// A wall or ceiling met slower than this makes no event. Pressing into one stays under it.
const BUMP_SPEED: f32 = 9.0;

impl Tick<'_> {
    /// Whether a press should wait for the floor.
    pub(super) fn is_about_to_land(&self) -> bool {
        let weightless = self.memory.dodging.burst.is_some() || self.memory.drop_ticks > 0;
        !weightless
            && self.probe.lands_within(self.motor.velocity, 1 + self.tuning.landing_wait_ticks)
    }
}

pub(super) fn settle(
    memory: &mut Memory,
    input: Input,
    senses: &Senses,
    tuning: &Tuning,
    events: &mut Vec<Event>,
) -> Vector {
    let mut velocity = senses.velocity;
    // A light crate would hand back the speed that a dodge or a dive had only lent.
    if senses.jostle * velocity.x > 0.0 {
        velocity.x -= senses.jostle.abs().min(velocity.x.abs() - tuning.run_speed).max(0.0)
            * velocity.x.signum();
    }
    if senses.slipped_over && !matches!(memory.grip, Grip::Climbing { .. }) {
        events.push(Event::LedgeClimb);
    }
    if let Some(impact) = &senses.impact
        && Facing::of(impact.normal) != Facing::Floor
        && impact.speed() > BUMP_SPEED
        && memory.state != State::Dodge
    {
        events.push(Event::Bump { speed: impact.speed() });
    }

    if let Some(floor) = senses.floor.filter(|_| memory.footing.floor.is_none()) {
        let arrival = senses.impact.map_or(velocity, |impact| impact.velocity + impact.frame);
        let relative = arrival - floor.velocity;
        let speed = (-relative.dot(floor.normal)).max(0.0);
        events.push(Event::Land { speed, material: floor.material });
        let frame = memory.footing.as_ridden(floor, true).surface_velocity();
        let (worth, real) =
            (memory.worth.of_landing(senses, frame, tuning), arrival.distance(frame));
        memory.dodging.note_landing(worth.min(real), floor.speed_of(velocity), tuning);
        // A slope or a dynamic floor takes none of the speed that is being held.
        let direction = input.direction();
        let lost = (relative.x - floor.belt.x - floor.speed_of(velocity)) * direction;
        let stopped_by_wall = senses.touched_wall(direction).is_some();
        if relative.x * direction > 0.0 && lost > 0.0 && !stopped_by_wall && !floor.is_track() {
            velocity += floor.tangent() * direction * lost;
        }
    }

    velocity = dive::settle(memory, input, velocity, senses, tuning, events);

    memory.footing.arrive(senses.floor.as_ref());
    if senses.floor.is_some() {
        memory.sustain_ticks = 0.0;
        memory.refresh_air_moves();
    }
    memory.state = match (memory.state, senses.floor.is_some()) {
        (State::Air | State::WallSlide | State::Dive, true) if memory.crouched => State::Crouch,
        (State::Air | State::WallSlide | State::Dive, true) if input.direction() == 0.0 => {
            State::Idle
        }
        (State::Air | State::WallSlide | State::Dive, true) => State::Run,
        (State::Idle | State::Run | State::Crouch | State::Slide, false) => State::Air,
        (state, _) => state,
    };
    velocity
}
