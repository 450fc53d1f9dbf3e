//! What every search of a level draws on and adds to.

use fastrand::Rng;

use super::budget::Meter;
use super::findings::Findings;
use super::task::Damage;
use crate::world::World;

/// The share of its budget after which a search stops avoiding damage.
const UNHURT_SHARE: f32 = 0.7;

pub(super) struct Search<'a, 'm> {
    /// Before its first tick.
    pub world: &'a World,
    pub rng: &'a mut Rng,
    pub meter: &'a mut Meter<'m>,
    pub findings: &'a mut Findings,
}

impl Search<'_, '_> {
    /// Whether it is time for a search that avoids damage to make way for one that allows it.
    pub fn gives_up_avoiding(&self, damage: Damage) -> bool {
        damage == Damage::Avoided
            && self.findings.met_damage
            && self.meter.status.spent >= UNHURT_SHARE
    }

    /// Runs a search on `share` of what is left of the budget.
    pub fn within<T>(&mut self, share: f32, run: impl FnOnce(&mut Search) -> T) -> T {
        let meter = &mut self.meter.part(share);
        run(&mut Search { world: self.world, rng: self.rng, meter, findings: self.findings })
    }
}
