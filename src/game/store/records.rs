//! Records. Each belongs to one level, as it was, under the rules that it was set by.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{Document, Store, records_v1};
use crate::replay::Start;
use crate::tuning::Tuning;

/// What a record belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RecordKey {
    /// The fingerprint of a level, or of a run of several.
    pub level: u64,
    /// The fingerprint of this release's physics, with the pack's tuning and no assist.
    pub rules: u64,
}

impl RecordKey {
    pub fn new(level: u64, tuning: Arc<Tuning>) -> RecordKey {
        RecordKey {
            level,
            rules: Start::default().world(Arc::default(), tuning).physics_fingerprint(),
        }
    }
}

/// Fingerprints are stored as text, since JSON's numbers cannot hold 64 bits.
pub(super) fn hex(fingerprint: u64) -> String {
    format!("{fingerprint:016x}")
}

fn is_hex_of(text: Option<&str>, fingerprint: u64) -> bool {
    text.is_some_and(|text| u64::from_str_radix(text, 16) == Ok(fingerprint))
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    pub records: Vec<Record>,
}

/// The bests on one level, or on a run of several, whose levels then stand in for checkpoints.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The level's fingerprint. None where version 1 left no replay to tell it from.
    pub level: Option<String>,
    /// The fingerprint of the physics and tuning. None for version 1's, which are all earlier.
    pub rules: Option<String>,
    /// Where the level has been played: a file's path, or a shipped level's name. By these an edited
    /// level finds its earlier records.
    pub places: BTreeSet<String>,
    pub best: Option<Run>,
    pub best_assisted: Option<Run>,
    /// The most taken in one run.
    pub gems: u32,
    /// The best unassisted time of each, from any run, finished or not.
    pub segments: Vec<Segment>,
    /// The best way to each checkpoint that has been reached, by its number.
    pub approaches: BTreeMap<String, Approach>,
}

/// A run that reached the goal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub ticks: u32,
    pub splits: Vec<Split>,
    /// The name of its file among the stored replays.
    pub replay: Option<String>,
}

/// A checkpoint's number, and the tick at which it was first reached. Checkpoints are numbered
/// from 0 in the map's order; version 1 counted every object.
pub type Split = (usize, u32);

/// The time from one checkpoint to the next that was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Segment {
    /// None for the start.
    pub from: Option<usize>,
    /// None for the goal.
    pub to: Option<usize>,
    pub ticks: u32,
}

impl Segment {
    /// A run's segments. `end` is the tick at which it reached the goal, if it did.
    pub fn between(splits: &[Split], end: Option<u32>) -> Vec<Segment> {
        let passed = splits.iter().map(|&(checkpoint, tick)| (Some(checkpoint), tick));
        let points: Vec<_> =
            [(None, 0)].into_iter().chain(passed).chain(end.map(|at| (None, at))).collect();
        let segment = |&[(from, start), (to, end)]: &[(Option<usize>, u32); 2]| Segment {
            from,
            to,
            ticks: end.saturating_sub(start),
        };
        points.array_windows().map(segment).collect()
    }

    /// The time that the same segment has among `others`.
    pub fn time_in(self, others: &[Segment]) -> Option<u32> {
        others.iter().find(|other| other.has_ends_of(self)).map(|other| other.ticks)
    }

    fn has_ends_of(self, other: Segment) -> bool {
        (self.from, self.to) == (other.from, other.to)
    }
}

/// How a checkpoint was reached. Practice plays it again, so that it starts there with the same
/// speed, and with every door and crate as it was. The lesser of two is the better.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Approach {
    pub assisted: bool,
    pub ticks: u32,
    /// An input script.
    pub inputs: String,
}

impl Record {
    pub fn new(key: RecordKey, place: &str) -> Record {
        let places = [place.to_owned()].into();
        Record {
            level: Some(hex(key.level)),
            rules: Some(hex(key.rules)),
            places,
            ..Record::default()
        }
    }

    pub fn run(&self, assisted: bool) -> Option<&Run> {
        if assisted { self.best_assisted.as_ref() } else { self.best.as_ref() }
    }

    /// The same, with `run` as its best.
    pub fn with_run(mut self, run: Run, assisted: bool) -> Record {
        *if assisted { &mut self.best_assisted } else { &mut self.best } = Some(run);
        self
    }

    /// The unassisted best, which is what wins medals.
    pub fn best_ticks(&self) -> Option<u32> {
        self.best.as_ref().map(|run| run.ticks)
    }

    pub fn is_finished(&self) -> bool {
        self.best.is_some() || self.best_assisted.is_some()
    }

    /// The numbers of the checkpoints that have been reached, the soonest first.
    pub fn checkpoints(&self) -> Vec<usize> {
        let mut reached: Vec<_> = self.approaches.iter().collect();
        reached.sort_by_key(|(_, approach)| approach.ticks);
        reached.into_iter().filter_map(|(number, _)| number.parse().ok()).collect()
    }

    /// The quickest chain of best segments from the start to the goal, by whichever route.
    pub fn sum_of_best(&self) -> Option<u32> {
        let (mut soonest, mut goal) = (BTreeMap::from([(None, 0_u32)]), None::<u32>);
        let mut open = vec![None];
        while let Some(from) = open.pop() {
            for segment in self.segments.iter().filter(|segment| segment.from == from) {
                let at = soonest[&from].saturating_add(segment.ticks);
                if segment.to.is_none() {
                    goal = Some(goal.map_or(at, |goal| goal.min(at)));
                } else if soonest.get(&segment.to).is_none_or(|&known| at < known) {
                    soonest.insert(segment.to, at);
                    open.insert(0, segment.to);
                }
            }
        }
        goal
    }

    fn is_on(&self, level: u64) -> bool {
        is_hex_of(self.level.as_deref(), level)
    }

    fn competes_at(&self, key: RecordKey) -> bool {
        self.is_on(key.level) && is_hex_of(self.rules.as_deref(), key.rules)
    }

    /// Version 1 kept records by name, and those of two names stay two.
    fn shares_key_with(&self, other: &Record) -> bool {
        (&self.level, &self.rules) == (&other.level, &other.rules)
            && (self.rules.is_some() || self.places == other.places)
    }

    fn merge(&mut self, other: Record) {
        let faster =
            |a: Option<Run>, b: Option<Run>| a.into_iter().chain(b).min_by_key(|r| r.ticks);
        self.best = faster(self.best.take(), other.best);
        self.best_assisted = faster(self.best_assisted.take(), other.best_assisted);
        self.gems = self.gems.max(other.gems);
        self.places.extend(other.places);
        for segment in other.segments {
            match self.segments.iter_mut().find(|own| own.has_ends_of(segment)) {
                Some(own) => own.ticks = own.ticks.min(segment.ticks),
                None => self.segments.push(segment),
            }
        }
        for (checkpoint, approach) in other.approaches {
            if self.approaches.get(&checkpoint).is_none_or(|own| approach < *own) {
                self.approaches.insert(checkpoint, approach);
            }
        }
    }
}

impl Records {
    /// The record to beat.
    pub fn current(&self, key: RecordKey) -> Option<&Record> {
        self.records.iter().find(|record| record.competes_at(key))
    }

    /// The finished records of other rules on this level, and of other levels at its `places`, the
    /// newest first.
    pub fn earlier(&self, key: RecordKey, places: &[&str]) -> impl Iterator<Item = &Record> {
        self.records.iter().rev().filter(move |record| {
            let is_related = record.is_on(key.level)
                || places.iter().any(|&place| record.places.contains(place));
            is_related && record.is_finished() && !record.competes_at(key)
        })
    }

    /// Keeps whatever in `record` is better than what is known, and says whether anything was.
    pub fn add(&mut self, record: Record) -> bool {
        let Some(own) = self.records.iter_mut().find(|own| own.shares_key_with(&record)) else {
            self.records.push(record);
            return true;
        };
        let before = own.clone();
        own.merge(record);
        *own != before
    }
}

impl Document for Records {
    const NAME: &'static str = "progress";
    const VERSION: u32 = 2;
    /// Damage to one file then costs nothing.
    const COPIES: usize = 2;

    fn parse(text: &str, version: u32, store: &Store) -> Result<Records> {
        Ok(if version < 2 {
            records_v1::upgrade(text, store)?
        } else {
            serde_json::from_str(text)?
        })
    }

    fn merge(&mut self, other: Records) {
        other.records.into_iter().for_each(|record| _ = self.add(record));
    }

    fn folder(store: &Store) -> &Path {
        &store.data
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sum_of_best_takes_the_quickest_route_through_the_checkpoints() {
        let mut records = Records::default();
        let mut add = |splits: &[Split], end| {
            records.add(Record {
                segments: Segment::between(splits, end),
                ..Record::new(RecordKey::default(), "")
            });
            records.current(RecordKey::default()).unwrap().sum_of_best()
        };
        assert_eq!(add(&[(0, 50)], None), None);
        assert_eq!(add(&[(0, 100), (1, 200)], Some(300)), Some(250));
        assert_eq!(add(&[(2, 90), (1, 120), (0, 130)], Some(400)), Some(220));
    }
}
