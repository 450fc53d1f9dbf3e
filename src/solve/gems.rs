//! Searching for each gem that the way to the goal passed by.

use super::budget::Meter;
use super::explore::explore;
use super::guide::Guide;
use super::origin::Origin;
use super::walker::{Damage, Task};
use super::{Solver, objects};
use crate::input::Input;
use crate::level::Kind;
use crate::replay::Script;

/// Ticks for the first try at each gem. Each round of tries gets more, so that a hard gem does
/// not starve the easy ones.
const FIRST_TRY: u64 = 20_000;

impl Solver {
    /// Searches outward from `route` until every gem is among the findings or the meter is spent.
    pub fn reach_gems(&mut self, route: &Script, meter: &mut Meter) {
        let (task, mut search) = self.parts(meter);
        let task = Task { damage: Damage::Allowed, ..task };
        let (world, inputs): (_, Vec<Input>) = (search.world, route.inputs().collect());
        let (level, without) = (world.level(), &task.options.without);
        let mut gems = objects(level, &Kind::Gem);
        gems.retain(|&gem| !without.bans_object(gem));
        for most in std::iter::successors(Some(FIRST_TRY), |most| most.checked_mul(3)) {
            for gem in gems.chunks(1) {
                if !search.findings.triggers.contains_key(&gem[0]) && !search.meter.is_spent() {
                    let guide = Guide::new(level, task.guide.grid.clone(), gem, without);
                    let task = Task { guide: &guide, triggers: gem, to_goal: false, ..task };
                    explore(&Origin::new(world, &inputs, 0, &task), &task, most, &mut search);
                }
            }
        }
    }
}
