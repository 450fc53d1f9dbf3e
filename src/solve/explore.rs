//! Finding a first way, by Go-Explore: return to a promising state, play on at random, and keep
//! every state that is new.
//!
//! It works in rounds. The jobs of a round are chosen, and their results merged, in a fixed order on
//! one thread, and each job has its own seed. So the number of threads changes nothing.

use fastrand::Rng;
use rayon::prelude::*;

use super::archive::{Archive, Stop};
use super::branch::{Branch, Fate};
use super::cells;
use super::findings::{Findings, Leg};
use super::origin::Origin;
use super::policy::{self, Mood};
use super::search::Search;
use super::snapshots::{self, Snapshots};
use super::task::Task;
use super::trail::Trail;
use super::tree::{Node, Tree};
use crate::input::Input;
use crate::replay::Script;
use crate::world::World;

/// An archive this large is dropped, and the exploration starts afresh. That bounds its memory.
const MAX_CELLS: usize = 500_000;
const MAX_TREE_BYTES: usize = 48 << 20;

/// A hold lasts up to this many ticks more than the least.
const HOLD_RANGE: u32 = 8;
const ROLLOUT_TICKS: u32 = 70;
/// A state this many ticks before a death is probably past saving.
const DOOM_TICKS: u32 = 20;
/// Playing this many ticks again costs more than keeping a snapshot.
const WORTH_A_SNAPSHOT: usize = 12;
/// Rounds grow by a job for each lane whenever this many ticks are spent. Small rounds waste
/// less on an easy level, and large ones keep more cores busy on a hard one.
const TICKS_PER_GROWTH: u64 = 150_000;
const MAX_JOBS_PER_LANE: usize = 16;

/// Searches until it arrives, or has spent the meter or `most` ticks. Each state along the origin's
/// lead is a first place to search from.
pub(super) fn explore(
    origin: &Origin,
    task: &Task,
    most: u64,
    search: &mut Search,
) -> Option<Script> {
    search.meter.spend(origin.cost);
    if origin.fate != Fate::Alive {
        return (origin.fate == Fate::Arrived).then(|| origin.opening.iter().copied().collect());
    }
    let end = search.meter.ticks().saturating_add(most);
    loop {
        let mut exploration = Exploration::new(origin, task);
        let mut outcomes = vec![exploration.follow_lead(origin)];
        loop {
            let ticks = outcomes.iter().map(|outcome| outcome.ticks).sum();
            let found = exploration.merge(outcomes, search.findings);
            if task.triggers.is_empty() && origin.opening.is_empty() {
                search.meter.status.nearness =
                    search.meter.status.nearness.max(exploration.nearness());
            }
            search.meter.spend(ticks);
            let relents = search.gives_up_avoiding(task.damage);
            if found.is_some() || relents || search.meter.is_spent() || search.meter.ticks() >= end
            {
                return found;
            }
            if exploration.archive.len() > MAX_CELLS || exploration.tree.bytes() > MAX_TREE_BYTES {
                break;
            }
            outcomes = exploration.round(search.rng);
        }
    }
}

struct Exploration<'a> {
    task: &'a Task<'a>,
    tree: Tree,
    archive: Archive,
    snapshots: Snapshots,
    /// The node of the origin's branch.
    first: Node,
    ticks: u64,
    /// The planned effort at the origin, and the least since.
    efforts: (f32, f32),
    most_jobs_per_lane: usize,
}

struct Job {
    stored: Node,
    /// From `stored` down to `node`.
    way: Vec<Node>,
    node: Node,
    trail: Trail,
    seed: u64,
}

struct Outcome {
    origin: Node,
    snapshots: Vec<(Node, Box<World>)>,
    leg: Leg,
    /// Each with the number of inputs that led to it.
    stops: Vec<(Stop, usize)>,
    fate: Fate,
    /// The world at the last stop, if the rollout ended there.
    last: Option<Box<World>>,
    ticks: u64,
}

impl<'a> Exploration<'a> {
    fn new(origin: &Origin, task: &'a Task<'a>) -> Exploration<'a> {
        let (tree, first) = origin.tree();
        let mut snapshots = Snapshots::new(origin.world);
        snapshots.insert(first, origin.branch.world.clone());
        let mut archive = Archive::default();
        archive.insert(&stop(&origin.branch, task), first);
        let effort = origin.branch.trail.estimate.planned;
        let room = snapshots::capacity(origin.world.level()) / 32;
        let most_jobs_per_lane = room.clamp(1, MAX_JOBS_PER_LANE);
        let efforts = (effort, effort);
        Exploration { task, tree, archive, snapshots, first, ticks: 0, efforts, most_jobs_per_lane }
    }

    fn nearness(&self) -> f32 {
        1.0 - self.efforts.1 / self.efforts.0.max(1.0)
    }

    fn follow_lead(&self, origin: &Origin) -> Outcome {
        let mut holds = origin.lead.chunks(self.task.options.every.map_or(8, |n| n.get() as usize));
        self.roll_out(self.first, origin.branch.clone(), |branch, leg| {
            holds.next().map(|inputs| branch.repeat(inputs, self.task, leg))
        })
    }

    fn round(&mut self, rng: &mut Rng) -> Vec<Outcome> {
        let each = (1 + (self.ticks / TICKS_PER_GROWTH) as usize).min(self.most_jobs_per_lane);
        let evicted = self.snapshots.evict();
        let cells = self.archive.choose(each, rng).into_iter();
        let jobs: Vec<Job> = cells
            .map(|cell| {
                let (stored, way) = self.snapshots.way_to(cell.node, &self.tree);
                Job { stored, way, node: cell.node, trail: cell.trail, seed: rng.u64(..) }
            })
            .collect();
        let work = || jobs.par_iter().with_max_len(1).map(|job| self.work(job)).collect();
        rayon::join(|| drop(evicted), work).1
    }

    fn work(&self, job: &Job) -> Outcome {
        let mut world = Box::new(self.snapshots.get(job.stored).clone());
        let (mut snapshots, mut replayed) = (Vec::new(), 0);
        for (index, &node) in job.way.iter().enumerate() {
            let inputs = self.tree.inputs(node);
            inputs.iter().for_each(|&input| world.step(input));
            replayed += inputs.len();
            // Halving a long way makes the next one through it short.
            let halfway = index == job.way.len() / 2 && replayed > ROLLOUT_TICKS as usize;
            if halfway || node == job.node && replayed >= WORTH_A_SNAPSHOT {
                snapshots.push((node, world.clone()));
            }
        }
        let outcome = self.wander(job.node, Branch { world, trail: job.trail }, job.seed);
        Outcome { snapshots, ticks: outcome.ticks + replayed as u64, ..outcome }
    }

    /// Imitates the task's route for a while, if it can, and plays at random from there.
    fn wander(&self, origin: Node, branch: Branch, seed: u64) -> Outcome {
        let (task, mut rng) = (self.task, Rng::with_seed(seed));
        let direction = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, -1.0, 1.0][rng.u8(..8) as usize];
        let mood = Mood { direction, bold: rng.u8(..4) == 0 };
        let ridden = policy::ridden(&branch).filter(|_| rng.bool());
        let climbs = branch.trail.estimate.heading.y > 0.7 && rng.u8(..3) == 0;
        let mut imitated = branch.likest_tick(task).filter(|_| rng.u8(..3) > 0);
        let imitation = if imitated.is_some() { rng.u32(..3 * ROLLOUT_TICKS) } else { 0 };
        imitated = imitated.map(|tick| (tick + rng.u8(..3) as usize).saturating_sub(1));
        let mut waiting = 0;
        self.roll_out(origin, branch, |branch, leg| {
            let played = leg.inputs.len() as u32;
            if played >= ROLLOUT_TICKS.max(imitation) && waiting == 0 {
                return None;
            }
            let ticks = rng.u32(task.hands.hold..=task.hands.hold + HOLD_RANGE);
            let every = task.options.step();
            let ticks = branch.delay(task) + (ticks / every).max(1) * every;
            if let Some((route, from)) = task.route.zip(imitated).filter(|_| played < imitation) {
                let wish = |tick: u32| task.imitation(route, from, played + tick);
                return Some(branch.play(ticks, wish, task, leg));
            }
            let mut input = Input::NONE;
            if let Some(floor) = ridden {
                input = policy::ride(branch, floor, &mut rng);
                return Some(branch.play(ticks, |_| input, task, leg));
            }
            if let Some(input) = climbs.then(|| policy::climb(branch, task, &mut rng)).flatten() {
                let ticks = branch.delay(task).max(task.hands.hold);
                return Some(branch.play(ticks, |_| input, task, leg));
            }
            if waiting > 0 {
                waiting -= 1;
            } else {
                input = policy::choose(branch, mood, task, &mut rng);
                if input == Input::NONE && branch.could_wait() {
                    // Now and then, long enough for a slow lift to come.
                    let most_holds = if rng.u8(..8) == 0 { 120 } else { 10 };
                    waiting = rng.u8(..most_holds);
                }
            }
            Some(branch.play(ticks, |_| input, task, leg))
        })
    }

    /// Calls `play` until it gives nothing or the branch's fate is settled, with a stop after each.
    fn roll_out(
        &self,
        origin: Node,
        mut branch: Branch,
        mut play: impl FnMut(&mut Branch, &mut Leg) -> Option<Fate>,
    ) -> Outcome {
        let (mut leg, mut stops, mut fate) = (Leg::default(), Vec::new(), Fate::Alive);
        while let Some(next) = play(&mut branch, &mut leg) {
            fate = next;
            if fate != Fate::Alive {
                break;
            }
            stops.push((stop(&branch, self.task), leg.inputs.len()));
        }
        for (stop, _) in &mut stops {
            stop.doomed = fate == Fate::Lost && stop.tick + DOOM_TICKS > branch.world.tick();
        }
        stops.retain(|(stop, _)| self.archive.wants(stop));
        let ends_at_stop = stops.last().is_some_and(|&(_, ticks)| ticks == leg.inputs.len());
        let (last, ticks) = (ends_at_stop.then_some(branch.world), leg.inputs.len() as u64);
        Outcome { origin, snapshots: Vec::new(), leg, stops, fate, last, ticks }
    }

    /// Gives the shortest way that any of the outcomes found.
    fn merge(&mut self, outcomes: Vec<Outcome>, findings: &mut Findings) -> Option<Script> {
        let mut ways = Vec::new();
        for Outcome { origin, snapshots, leg, stops, fate, last, ticks } in outcomes {
            self.ticks += ticks;
            findings.absorb(&leg, &self.tree, origin);
            snapshots.into_iter().for_each(|(node, world)| self.snapshots.insert(node, world));
            if fate == Fate::Arrived {
                ways.push(self.tree.script(origin, &leg.inputs));
            }
            let (mut node, mut kept) = (origin, 0);
            for (stop, ticks) in stops {
                if self.archive.wants(&stop) {
                    node = self.tree.add(node, &leg.inputs[kept..ticks]);
                    kept = ticks;
                    self.archive.insert(&stop, node);
                    self.efforts.1 = self.efforts.1.min(stop.trail.estimate.planned);
                    if self.task.to_goal {
                        findings.approach(&stop.trail, || self.tree.script(node, &[]));
                        findings.advance(&stop.trail, self.ticks, || self.tree.script(node, &[]));
                    }
                }
            }
            if let Some(world) = last.filter(|_| kept == leg.inputs.len()) {
                self.snapshots.insert(node, world);
            }
        }
        ways.into_iter().min_by_key(Script::ticks)
    }
}

fn stop(branch: &Branch, task: &Task) -> Stop {
    let region = cells::region(task.parts, branch);
    let cell = cells::cell(task.parts, branch, region);
    Stop { region, cell, tick: branch.world.tick(), trail: branch.trail, doomed: false }
}
