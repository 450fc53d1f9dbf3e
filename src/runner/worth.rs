//! The one account of what the runner's speed is worth, which the dive and the dodge both draw on.
//!
//! Speed is earned from height given up and from the level. A dive's kick and a dodge's burst are
//! only lent, and never enter the account.

use super::memory::Memory;
use super::{Facing, Senses};
use crate::geometry::Vector;
use crate::tuning::Tuning;

/// Soft contacts make a drop of exactly the least height measure up to this much less, in tiles.
const DROP_MARGIN: f32 = 0.04;

/// A velocity that the runner had, and the height at which it had it.
#[derive(Clone, Copy, Debug, Default)]
struct Credit {
    velocity: Vector,
    height: f32,
    /// What walls, water and braking have taken since, as a squared speed.
    spent: f32,
}

impl Credit {
    fn of(senses: &Senses) -> Credit {
        Credit { velocity: senses.velocity, height: senses.feet.y, spent: 0.0 }
    }

    /// The squared speed that it comes to after `drop`, relative to `frame`.
    fn squared(&self, drop: f32, frame: Vector, tuning: &Tuning) -> f32 {
        (self.velocity.distance_squared(frame) + 2.0 * tuning.gravity * drop - self.spent).max(0.0)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Worth {
    /// From the last floor, before any jump, or from the last throw.
    departure: Credit,
    /// From the top of the present arc.
    arc: Credit,
    /// A dive's kick is still in the velocity.
    pub lent: bool,
    /// Something has thrown the runner since the last tick.
    pub thrown: bool,
}

impl Worth {
    pub fn new(senses: &Senses) -> Worth {
        Worth { departure: Credit::of(senses), arc: Credit::of(senses), ..Worth::default() }
    }

    /// What gravity has given since the top of the arc, with the speed there: all that a dive keeps.
    pub fn of_dive(&self, senses: &Senses, frame: Vector, tuning: &Tuning) -> f32 {
        self.arc.squared(self.arc.height - senses.feet.y, frame, tuning).sqrt()
    }

    /// What the drop from floor to floor has given, with the speed before the jump: all that a
    /// landing dodge takes.
    pub fn of_landing(&self, senses: &Senses, frame: Vector, tuning: &Tuning) -> f32 {
        let drop = self.departure.height - senses.feet.y;
        let drop = if drop < tuning.least_drop - DROP_MARGIN { drop.min(0.0) } else { drop };
        self.departure.squared(drop, frame, tuning).sqrt()
    }

    /// Leaves a share of the speed that it has come to at `height`.
    pub fn scale(&mut self, share: f32, height: f32, tuning: &Tuning) {
        for credit in [&mut self.departure, &mut self.arc] {
            let squared = credit.squared(credit.height - height, Vector::ZERO, tuning);
            credit.spent += squared * (1.0 - share * share);
        }
    }

    /// The fastest fall that gravity has paid for.
    fn earned_fall(&self, senses: &Senses, tuning: &Tuning) -> f32 {
        let fall = Credit { velocity: self.arc.velocity.with_x(0.0), spent: 0.0, ..self.arc };
        fall.squared(self.arc.height - senses.feet.y, Vector::ZERO, tuning).sqrt()
    }
}

/// Takes the kick of a dive that a jump, a dodge or a throw has ended out of `velocity`.
pub(super) fn repay(memory: &mut Memory, velocity: &mut Vector, senses: &Senses, tuning: &Tuning) {
    let worth = &mut memory.worth;
    if worth.lent && !memory.diving {
        worth.lent = false;
        velocity.y = velocity.y.max(-worth.earned_fall(senses, tuning));
        // A steep slope may have turned the kick sideways.
        let most = worth.of_dive(senses, Vector::ZERO, tuning).max(tuning.run_speed);
        if !worth.thrown && memory.launch_ticks == 0 {
            velocity.x = velocity.x.clamp(-most, most);
        }
    }
    if std::mem::take(&mut worth.thrown) {
        *worth = Worth::new(&Senses { velocity: *velocity, ..*senses });
    }
}

/// Brings the account up to date at the end of a tick, which leaves the runner at `velocity`.
pub(super) fn keep(memory: &mut Memory, velocity: Vector, senses: &Senses, tuning: &Tuning) {
    let (worth, height) = (&mut memory.worth, senses.feet.y);
    let velocity = memory.dodging.without_burst(velocity, senses.floor.as_ref());
    if senses.floor.is_some() {
        *worth = Worth::new(&Senses { velocity, ..*senses });
    } else if worth.lent {
        let bump = senses.impact.filter(|impact| Facing::of(impact.normal) == Facing::Wall);
        if bump.is_some_and(|bump| bump.normal.x * worth.arc.velocity.x < 0.0) {
            let lost = std::mem::take(&mut worth.arc.velocity.x);
            worth.departure.spent += lost * lost;
        }
        return;
    } else if velocity.y <= -tuning.fall_speed && worth.arc.velocity.y <= -tuning.fall_speed {
        // At the fall's cap gravity goes on paying, and a dive collects it.
        worth.arc.velocity.x = velocity.x;
        return;
    } else {
        worth.arc = Credit { velocity, height, spent: 0.0 };
        let unspent =
            worth.departure.squared(worth.departure.height - height, Vector::ZERO, tuning);
        worth.departure.spent += (unspent - velocity.length_squared()).max(0.0);
    }
    // A dive that starts on the way up gives up the rest of the rise.
    worth.arc.velocity.y = worth.arc.velocity.y.min(0.0);
}
