//! The states that an exploration can return to, and the choice of which to try next.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::trail::Trail;
use super::tree::Node;

/// The ways of ranking regions, which take turns. Each ranks by one measure of the effort left, and
/// adds so many tiles for each visit: few to press on at the front, many to search far behind it.
const LANES: [(Measure, f32); 8] = [
    (Measure::Route, 2.0),
    (Measure::Route, 2.0),
    (Measure::Direct, 3.0),
    (Measure::Route, 8.0),
    (Measure::Route, 2.0),
    (Measure::Planned, 8.0),
    (Measure::Route, 30.0),
    (Measure::Planned, 100.0),
];

/// More lanes, once the search has come to something that moves, where a ride can be lost.
const MACHINE_LANES: [(Measure, f32); 2] = [(Measure::Grounded, 1.0), (Measure::Grounded, 4.0)];

/// A cell tried this often takes a newcomer's state, in case a hair's difference matters.
const STALE_VISITS: u32 = 2;
/// How many of a region's cells compete for a visit.
const TOURNAMENT: usize = 6;

#[derive(Clone, Copy)]
enum Measure {
    Direct,
    Planned,
    /// Along the task's route; without one, the same as `Planned`.
    Route,
    /// As `Route`, for a runner on a floor. One in the air may be far on only because it is falling.
    Grounded,
}

impl Measure {
    const ALL: [Measure; 4] =
        [Measure::Direct, Measure::Planned, Measure::Route, Measure::Grounded];

    fn of(self, trail: &Trail) -> f32 {
        match self {
            Measure::Direct => trail.estimate.direct,
            Measure::Planned => trail.estimate.planned,
            Measure::Grounded if !trail.is_supported => f32::INFINITY,
            Measure::Route | Measure::Grounded => trail.bearing.rest,
        }
    }
}

/// A state that a rollout passed through.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub region: u64,
    pub cell: u64,
    pub tick: u32,
    pub trail: Trail,
    /// Whether the rollout died soon after.
    pub doomed: bool,
}

pub(super) struct Cell {
    pub node: Node,
    pub tick: u32,
    pub trail: Trail,
    visits: u32,
}

struct Region {
    /// The least effort left among its cells, by each [`Measure`].
    efforts: [f32; 4],
    visits: f32,
}

#[derive(Default)]
pub(super) struct Archive {
    cells: Vec<Cell>,
    cell_index: FxHashMap<u64, u32>,
    regions: Vec<Region>,
    /// The cells of each region. They lie apart so that ranking the regions reads little memory.
    members: Vec<Vec<u32>>,
    region_index: FxHashMap<u64, u32>,
    met_machine: bool,
}

impl Archive {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Whether `stop` is new, or better than the state in its cell.
    pub fn wants(&self, stop: &Stop) -> bool {
        self.cell_index.get(&stop.cell).is_none_or(|&index| {
            let cell = &self.cells[index as usize];
            let is_stale = cell.visits >= STALE_VISITS && stop.tick < cell.tick + 30;
            !stop.doomed && (stop.tick + 10 < cell.tick || is_stale)
        })
    }

    pub fn insert(&mut self, stop: &Stop, node: Node) {
        let Stop { tick, trail, doomed, .. } = *stop;
        self.met_machine |= trail.near.machine.is_some();
        let cell = Cell { node, tick, trail, visits: doomed.into() };
        let region = *self.region_index.entry(stop.region).or_insert_with(|| {
            self.regions
                .push(Region { efforts: [f32::INFINITY; 4], visits: f32::from(doomed) * 2.0 });
            self.members.push(Vec::new());
            self.regions.len() as u32 - 1
        }) as usize;
        let efforts = Measure::ALL.map(|measure| measure.of(&trail));
        for (least, effort) in self.regions[region].efforts.iter_mut().zip(efforts) {
            *least = least.min(effort);
        }
        let index = *self.cell_index.entry(stop.cell).or_insert(self.cells.len() as u32);
        match self.cells.get_mut(index as usize) {
            Some(old) => *old = Cell { visits: old.visits.min(1), ..cell },
            None => {
                self.members[region].push(index);
                self.cells.push(cell);
            }
        }
    }

    /// Picks `each` cells for every lane, and counts the visits.
    pub fn choose(&mut self, each: usize, rng: &mut Rng) -> Vec<&Cell> {
        let mut chosen = Vec::new();
        let mut best: Vec<(f32, usize)> = Vec::new();
        let more = MACHINE_LANES.into_iter().filter(|_| self.met_machine);
        for (measure, weariness) in LANES.into_iter().chain(more) {
            best.clear();
            let mut worst = f32::INFINITY;
            // The newest regions tend to be the best, so that most others fail the first test.
            for (index, region) in self.regions.iter().enumerate().rev() {
                let score = region.efforts[measure as usize] + weariness * region.visits;
                if score < worst || best.len() < each {
                    best.insert(best.partition_point(|other| other.0 <= score), (score, index));
                    best.truncate(each);
                    worst = best[best.len() - 1].0;
                }
            }
            for &(_, region) in &best {
                let cell = self.best_member(region, rng);
                self.regions[region].visits += 1.0;
                self.cells[cell].visits += 1;
                chosen.push(cell);
            }
        }
        chosen.into_iter().map(|index| &self.cells[index]).collect()
    }

    /// Prefers a cell that is untried, then one that is far on, fast and early.
    fn best_member(&self, region: usize, rng: &mut Rng) -> usize {
        let members = &self.members[region];
        let score = |&index: &usize| {
            let Cell { visits, tick, trail, .. } = &self.cells[index];
            let slowness = 10.0 - 0.1 * trail.velocity.x.abs();
            (4.0 * *visits as f32 + trail.bearing.rest + slowness + 0.01 * *tick as f32).to_bits()
        };
        let newest = members[members.len() - 1];
        let entrants = (0..TOURNAMENT).map(|_| members[rng.u32(..members.len() as u32) as usize]);
        let winner = entrants.chain([newest]).map(|index| index as usize).min_by_key(score);
        winner.unwrap_or(newest as usize)
    }
}
