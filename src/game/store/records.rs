//! Records and medals.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Document, Store};
use crate::tuning::TICKS_PER_SECOND;

/// Each finished level's record, by the level's name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    pub levels: BTreeMap<String, Record>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub best: Option<Run>,
    pub best_assisted: Option<Run>,
    /// The most taken in one run.
    pub gems: u32,
}

/// A run that reached the goal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub ticks: u32,
    /// The tick at which each checkpoint was reached, by its index among the level's objects.
    pub splits: Vec<(usize, u32)>,
    /// The name of its file among the stored replays.
    pub replay: Option<String>,
}

impl Record {
    pub fn run(&self, assisted: bool) -> Option<&Run> {
        if assisted { self.best_assisted.as_ref() } else { self.best.as_ref() }
    }

    fn merge(&mut self, other: Record) {
        let faster =
            |a: Option<Run>, b: Option<Run>| a.into_iter().chain(b).min_by_key(|r| r.ticks);
        self.best = faster(self.best.take(), other.best);
        self.best_assisted = faster(self.best_assisted.take(), other.best_assisted);
        self.gems = self.gems.max(other.gems);
    }
}

impl Records {
    pub fn best(&self, level: &str, assisted: bool) -> Option<&Run> {
        self.levels.get(level)?.run(assisted)
    }

    /// Keeps whatever in the run beats the record.
    pub fn add(&mut self, level: &str, run: Run, assisted: bool, gems: u32) {
        let (best, best_assisted) = if assisted { (None, Some(run)) } else { (Some(run), None) };
        self.levels.entry(level.into()).or_default().merge(Record { best, best_assisted, gems });
    }
}

impl Document for Records {
    const NAME: &'static str = "progress";
    const VERSION: u32 = 1;
    /// Damage to one file then costs nothing.
    const COPIES: usize = 2;

    fn merge(&mut self, other: Records) {
        for (level, record) in other.levels {
            self.levels.entry(level).or_default().merge(record);
        }
    }

    fn folder(store: &Store) -> &Path {
        &store.data
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const BEST_FIRST: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];

    /// The slowest time that wins it, in ticks. `par` is in seconds.
    pub fn limit(self, par: f32) -> u32 {
        let allowance = match self {
            Medal::Gold => 1.0,
            Medal::Silver => 1.3,
            Medal::Bronze => 1.8,
        };
        (par * allowance * TICKS_PER_SECOND as f32).round() as u32
    }

    pub fn won(ticks: u32, par: Option<f32>) -> Option<Medal> {
        let par = par?;
        Medal::BEST_FIRST.into_iter().find(|medal| ticks <= medal.limit(par))
    }
}
