//! What every search of a level draws on and adds to.

use fastrand::Rng;

use super::budget::{Budget, Meter};
use super::findings::Findings;
use crate::world::World;

pub(super) struct Search<'a, 'm> {
    /// Before its first tick.
    pub world: &'a World,
    pub rng: &'a mut Rng,
    pub meter: &'a mut Meter<'m>,
    pub findings: &'a mut Findings,
}

impl Search<'_, '_> {
    /// Runs a search that bounds itself, whatever is left of the budget. Its ticks still count.
    pub fn beyond_budget<T>(&mut self, run: impl FnOnce(&mut Search) -> T) -> T {
        let meter = &mut Meter::new(Budget::Ticks(u64::MAX));
        let result =
            run(&mut Search { world: self.world, rng: self.rng, meter, findings: self.findings });
        self.meter.spend(meter.ticks());
        result
    }
}
