//! Searching for a way through a level, over clones of the real [`World`].
//!
//! `explore` finds a first way and `beam` shortens it. Both are steered by a `heuristic`, and play
//! by the rules in `branch`. `person` plays as a person would. `docs/solver.md` describes the method.

mod archive;
mod beam;
mod branch;
mod budget;
mod cells;
mod danger;
mod explore;
mod field;
mod findings;
mod gems;
mod grid;
mod heuristic;
mod hurry;
#[cfg(feature = "cli")]
mod image;
mod lanes;
mod naive;
mod need;
mod nudge;
mod options;
mod origin;
mod par;
mod parts;
mod person;
mod policy;
mod practice;
mod review;
mod route;
mod search;
mod shorten;
mod slack;
mod snapshots;
mod solver;
mod task;
mod trail;
mod tree;
mod way_out;
mod without;

use std::sync::Arc;
use std::time::Duration;

pub use budget::{Budget, Meter, SearchStatus};
pub use danger::{Danger, Dangers};
pub use findings::{Closest, Findings};
pub use naive::Naive;
pub use need::Need;
pub use options::Options;
pub use par::{Ghosts, Par};
pub use parts::chasers;
pub use review::{Press, Review};
pub use slack::Slack;
pub use solver::{Solver, objects};
pub use without::{UnknownWord, Without};

use crate::level::{Kind, Level};
use crate::replay::{MapSource, Replay, Start};
use crate::tuning::Tuning;

/// Finds and shortens a way through `level` in about `seconds`, and records it from a fresh world.
/// If `watch` returns false it stops, with the best so far.
pub fn ghost(
    level: Arc<Level>,
    tuning: Arc<Tuning>,
    map: MapSource,
    seconds: u64,
    watch: impl FnMut(SearchStatus) -> bool,
) -> Option<Replay> {
    if objects(&level, &Kind::Goal).is_empty() {
        return None;
    }
    let world = || Start::default().world(level.clone(), tuning.clone());
    let mut meter = Meter::watched(Budget::Time(Duration::from_secs(seconds)), watch);
    let mut solver = Solver::new(world(), Options::default());
    let found = solver.find(&mut meter)?;
    let script = solver.shorten(found, None, &mut meter);
    Some(Replay::from_script(map, Start::default(), world(), &script)).filter(Replay::finished)
}
