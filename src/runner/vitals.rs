//! Health, crush damage, and the effects that wear off.

use super::{Event, FULL_HEALTH, Hands, State, Status, Tick, air, floor};
use crate::geometry::Vector;
use crate::tuning::{TICK, Tuning};

/// Ticks in which a full grace drains.
const GRACE_DRAIN_TICKS: f32 = 20.0;

/// A runner's health, and what is harming it.
#[derive(Clone, Debug)]
pub struct Vitals {
    /// From 0 to [`FULL_HEALTH`](super::FULL_HEALTH).
    pub health: f32,
    /// The effects that it is under.
    pub status: Status,
    /// The last tick's load, in body weights.
    pub crush_load: f32,
    /// Crush damage that has been forgiven so far.
    grace_used: f32,
    /// Ticks left in which frost cannot take hold, so that a thawed runner can leave it.
    thawed_ticks: u32,
}

impl Default for Vitals {
    fn default() -> Vitals {
        Vitals {
            health: FULL_HEALTH,
            status: Status::default(),
            crush_load: 0.0,
            grace_used: 0.0,
            thawed_ticks: 0,
        }
    }
}

impl Vitals {
    /// With no effect on it.
    pub fn with_health(health: f32) -> Vitals {
        Vitals { health, ..Vitals::default() }
    }

    /// Whether it has any health.
    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    /// Whether it is neither stunned, frozen nor dead.
    pub fn in_control(&self) -> bool {
        self.state().is_none()
    }

    /// Whether the body's rotation should be free.
    pub fn tumbles(&self) -> bool {
        !self.is_alive() || self.status.frozen > 0
    }

    /// The state that overrides the controller's own, if any.
    pub(super) fn state(&self) -> Option<State> {
        if !self.is_alive() {
            Some(State::Dead)
        } else if self.status.frozen > 0 {
            Some(State::Frozen)
        } else {
            (self.status.stunned > 0).then_some(State::Stunned)
        }
    }

    pub(super) fn friction_scale(&self) -> f32 {
        if self.status.damp > 0 && self.status.frozen == 0 { 0.5 } else { 1.0 }
    }

    /// How near the load is to hurting, from 0 to 1.
    pub fn strain(&self, tuning: &Tuning) -> f32 {
        // A rider's ordinary bumps stay under half of the load that crushes.
        (2.0 * self.crush_load / tuning.crush_load - 1.0).clamp(0.0, 1.0)
    }

    /// Counts the effects down. The last frozen tick is left for [`Vitals::thaw`], which needs room.
    pub fn wear_off(&mut self) {
        let Status { stunned, damp, frozen, immune } = &mut self.status;
        for timer in [stunned, damp, immune, &mut self.thawed_ticks] {
            *timer = timer.saturating_sub(1);
        }
        *frozen -= u32::from(*frozen > 1);
    }

    /// Whether its time frozen is up. The host thaws it once it has room to stand.
    pub fn is_ready_to_thaw(&self) -> bool {
        self.status.frozen == 1 && self.is_alive()
    }

    /// Ends a freeze, and keeps off the next for as long again.
    pub fn thaw(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        self.status.frozen = 0;
        self.thawed_ticks = tuning.frozen_ticks;
        events.push(Event::Thaw);
    }

    /// Freezes it, for twice as long if it is damp, unless it is frozen or has just thawed.
    pub fn freeze(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        if self.status.frozen == 0 && self.thawed_ticks == 0 {
            self.status.frozen = tuning.frozen_ticks * if self.status.damp > 0 { 2 } else { 1 };
            events.push(Event::Freeze);
        }
    }

    /// Makes it damp.
    pub fn soak(&mut self, tuning: &Tuning) {
        self.status.damp = tuning.damp_ticks;
    }

    /// A hit from a hazard or a rival, which stuns if it does not kill.
    pub fn hit(&mut self, damage: f32, tuning: &Tuning, events: &mut Vec<Event>) {
        self.lose(damage * tuning.damage_taken, events);
        // Each timer is counted down once before it is next read.
        self.status.stunned = tuning.stun_ticks;
        self.status.immune = tuning.immune_ticks + 1;
    }

    /// Bears one tick of a load, in body weights.
    pub fn bear(&mut self, load: f32, tuning: &Tuning, events: &mut Vec<Event>) {
        self.crush_load = load;
        if load <= tuning.crush_load {
            self.grace_used = (self.grace_used - tuning.crush_grace / GRACE_DRAIN_TICKS).max(0.0);
            return;
        }
        if self.grace_used == 0.0 {
            events.push(Event::Strain);
        }
        let wet = if self.status.damp > 0 { 0.5 } else { 1.0 };
        let brittle = if self.status.frozen > 0 { 2.0 } else { 1.0 };
        self.grace_used += (load - tuning.crush_load) * tuning.crush_damage * TICK * wet * brittle;
        let damage = (self.grace_used - tuning.crush_grace).max(0.0);
        self.grace_used -= damage;
        if damage * tuning.damage_taken > 0.0 {
            self.lose(damage * tuning.damage_taken, events);
        }
    }

    /// Takes all its health, whatever its immunity.
    pub fn kill(&mut self, events: &mut Vec<Event>) {
        if self.is_alive() {
            self.health = 0.0;
            events.push(Event::Died);
        }
    }

    fn lose(&mut self, damage: f32, events: &mut Vec<Event>) {
        if !self.is_alive() {
            return;
        }
        events.push(Event::Hurt { damage: damage.min(self.health) });
        if damage >= self.health {
            self.kill(events);
        } else {
            self.health -= damage;
        }
    }
}

/// Stunned, frozen or dead: only gravity and friction act.
pub(super) fn go_limp(tick: &mut Tick, vitals: &Vitals) {
    let tuning = tick.tuning;
    tick.end_dodge();
    tick.memory.interrupt();
    tick.motor.hands = Hands::LetGo;
    if let Some(floor) = tick.floor {
        floor::hold(tick, floor);
        tick.motor.weight = Vector::NEG_Y * tuning.gravity;
    } else {
        air::fall(tick);
    }
    tick.motor.friction = match vitals.state() {
        Some(State::Frozen) => tuning.idle_friction * tuning.ice_grip,
        _ => tuning.stunned_friction,
    };
}
