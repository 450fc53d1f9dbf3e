//! The floor as a frame of reference: riding it, leaving it, and what is remembered of it.

use super::{Floor, Tick};
use crate::geometry::Vector;
use crate::tuning::TICK;

/// A floor slower than this on an axis has stopped on it.
const STOPPED: f32 = 0.1;
/// A dynamic floor that is run over becomes the runner's frame only after this long. Otherwise a
/// crate that was shoved and then boarded would add its speed to the run.
const RIDDEN_TICKS: u32 = 12;
/// Less speed than a crate loses to ice in a tick.
const SKIDDING: f32 = 0.02;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Footing {
    /// The floor at the end of the last tick.
    pub floor: Option<Floor>,
    /// Ticks since a floor could last be jumped from; none once that jump is spent.
    pub ticks_off: Option<u32>,
    /// The surface velocity of the floor last stood on.
    pub frame: Vector,
    /// The velocity that the floor's body had through the last tick.
    carried: Vector,
    /// The speed of its belt, along it.
    belt: f32,
    /// Ticks for which it has ridden this one body.
    ticks_on: u32,
    /// What the floor was doing sideways and upward before it stopped.
    lift: [Lift; 2],
}

#[derive(Clone, Copy, Debug, Default)]
struct Lift {
    /// The last two ticks of motion: a mover that arrives within a tick is slow in its last.
    speeds: [f32; 2],
    ticks_stopped: u32,
}

impl Lift {
    fn note(&mut self, speed: f32) {
        if speed.abs() > STOPPED {
            let before = if self.ticks_stopped == 0 { self.speeds[0] } else { 0.0 };
            *self = Lift { speeds: [speed, before], ticks_stopped: 0 };
        } else {
            self.ticks_stopped = self.ticks_stopped.saturating_add(1);
        }
    }

    fn owed(&self, grace_ticks: u32) -> f32 {
        let [last, before] = self.speeds;
        let fresh = (1..=grace_ticks).contains(&self.ticks_stopped);
        match (fresh, before.abs() > last.abs()) {
            (false, _) => 0.0,
            (true, true) => before,
            (true, false) => last,
        }
    }
}

impl Footing {
    /// Notes the floor at the end of a tick.
    pub fn arrive(&mut self, floor: Option<&Floor>) {
        if let Some(floor) = floor {
            if self.floor.is_none_or(|last| last.object != floor.object) {
                self.lift = Default::default();
                self.carried = floor.velocity;
                self.ticks_on = 0;
            }
            // A crate that is skidding to a halt is not a ride.
            let skids = self
                .floor
                .is_some_and(|last| last.velocity.x.abs() - floor.velocity.x.abs() > SKIDDING);
            self.ticks_on = self.ticks_on.saturating_add(u32::from(!skids));
            // A late jump from a ceiling would go downward.
            self.ticks_off = (!floor.is_track()).then_some(0);
        } else {
            self.ticks_off = self.ticks_off.map(|ticks| ticks.saturating_add(1));
        }
        self.floor = floor.copied();
    }

    /// `floor` as the controller takes it: one that is only run over has no speed along itself.
    pub fn as_ridden(&self, floor: Floor, is_running: bool) -> Floor {
        let is_same = self.floor.is_some_and(|last| last.object == floor.object);
        if floor.dynamic && is_running && (!is_same || self.ticks_on < RIDDEN_TICKS) {
            Floor { velocity: floor.velocity.project_onto_normalized(floor.normal), ..floor }
        } else {
            floor
        }
    }

    /// Leaves the floor with no late jump from it.
    pub fn forget(&mut self) {
        self.floor = None;
        self.ticks_off = None;
    }

    /// The velocity of a mover that has just stopped, which a jump still gets.
    pub fn lift_owed(&self, grace_ticks: u32) -> Vector {
        Vector::from(self.lift.map(|lift| lift.owed(grace_ticks)))
    }
}

/// Gives the rider its floor's change of velocity, or lets it go.
pub(super) fn follow(tick: &mut Tick) {
    let footing = &mut tick.memory.footing;
    let Some(floor) = tick.floor else {
        footing.lift.iter_mut().for_each(|lift| lift.note(0.0));
        return;
    };
    // A dynamic floor moves its rider through their contact alone.
    if floor.object.is_some() && !floor.dynamic {
        let change = floor.velocity - footing.carried;
        let outpaces_gravity = -change.y > tick.tuning.gravity * TICK;
        // The margin covers the rounding in a mover's velocity.
        if outpaces_gravity && footing.carried.y > tick.tuning.throw_off_speed + STOPPED {
            footing.lift = Default::default();
            footing.carried = floor.velocity;
            tick.floor = None;
            return;
        }
        tick.motor.velocity += change;
        footing.lift[0].note(floor.velocity.x);
        footing.lift[1].note(floor.velocity.y.max(0.0));
    }
    // Without this, a belt met head-on would count as momentum, and never slow a run.
    let belt = floor.belt.dot(floor.tangent());
    let belt_change = belt - footing.belt;
    if belt * tick.direction < 0.0 && belt_change * tick.direction < 0.0 {
        let excess = floor.speed_of(tick.motor.velocity) * tick.direction - tick.tuning.run_speed;
        let loss = belt_change.abs().min(excess.max(0.0));
        tick.motor.velocity -= floor.tangent() * loss * tick.direction;
    }
    footing.carried = floor.velocity;
    footing.belt = belt;
    if !floor.dynamic || tick.direction == 0.0 || footing.ticks_on >= RIDDEN_TICKS {
        footing.frame = floor.surface_velocity();
    }
}

/// Keeps the runner on the floor, bearing on it with the part of its weight across the slope.
pub(super) fn hold(tick: &mut Tick, floor: &Floor) {
    let speed = floor.speed_of(tick.motor.velocity).abs();
    tick.motor.on_floor = true;
    tick.motor.follows_bends = speed <= tick.tuning.follow_bends * tick.tuning.run_speed + 0.01;
    tick.motor.weight = -floor.normal * floor.normal.y * tick.tuning.gravity;
}

/// What gravity adds in one tick to a speed along the floor, to the right.
pub(super) fn slope_gain(tick: &Tick, floor: &Floor) -> f32 {
    floor.normal.x * tick.tuning.gravity * TICK
}
