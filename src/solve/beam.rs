//! Shortening a route: a beam of runners races it, a few ticks at a time.
//!
//! The route's own runner stays in the race as a pacer, so a pass never ends slower than it began.
//! Where the leaders get stuck, a short exploration finds another pacer to show them through.

use fastrand::Rng;
use rayon::prelude::*;

use super::branch::{Branch, Fate};
use super::budget::Meter;
use super::explore::explore;
use super::findings::Leg;
use super::lanes;
use super::origin::Origin;
use super::policy::{self, Mood};
use super::search::Search;
use super::task::Task;
use super::tree::{Node, Tree};
use crate::input::Input;
use crate::replay::Script;

/// Ticks from one choice of survivors to the next.
const LAYER_TICKS: u32 = 7;
/// Branches from each survivor.
pub(super) const BRANCHES: usize = 3;
/// The leaders are stuck once they have gone this many ticks without gaining this many tiles.
const STALL_TICKS: u32 = 35;
const HEADWAY: f32 = 3.0;
/// A leader is worth helping if it is as many tiles ahead of the pacer, or this many ticks.
const LEAD_TICKS: u32 = 15;
/// An exploration has this many ticks to find a floor this many tiles beyond stuck leaders.
/// Each failure doubles the ticks of the next.
const SCOUT_TICKS: u64 = 10_000;
const SCOUT_REACH: f32 = 12.0;

/// A runner in the race, and the node of its inputs.
type Entrant = (Node, Branch);

struct Offshoot {
    /// Where its leg began.
    parent: Node,
    leg: Leg,
    branch: Branch,
    fate: Fate,
}

/// Races the origin's lead, which arrives, with `width` runners. Gives the first way to arrive,
/// unless the meter runs out.
pub(super) fn race(
    origin: &Origin,
    task: &Task,
    width: usize,
    search: &mut Search,
) -> Option<Script> {
    let layer = task.options.step() * (LAYER_TICKS / task.options.step()).max(1);
    let (mut tree, first) = origin.tree();
    let inputs = [&origin.opening, origin.lead].concat();
    let (start, end) = (origin.opening.len() as u32, inputs.len() as u32);
    let mut pacers = vec![Pacer { entrant: (first, origin.branch.clone()), inputs }];
    let (mut beam, mut dropped, mut front) = (Vec::new(), Vec::new(), Front::new(start));
    for now in (start..end).step_by(layer as usize).map(|tick| tick + layer) {
        beam.extend(pacers.iter().map(|pacer| pacer.entrant.clone()));
        let pace = || pacers.iter().map(|pacer| pacer.play(layer, task)).collect::<Vec<Offshoot>>();
        let rng = &mut *search.rng;
        let (paced, mut branches) = rayon::join(pace, || grow(beam, dropped, layer, task, rng));
        let all = || branches.iter().chain(&paced);
        search.meter.spend(all().map(|branch| branch.leg.inputs.len() as u64).sum());
        all().for_each(|branch| search.findings.absorb(&branch.leg, &tree, branch.parent));

        let arrivals = all().filter(|branch| branch.fate == Fate::Arrived);
        let scripts = arrivals.map(|branch| tree.script(branch.parent, &branch.leg.inputs));
        let best = scripts.min_by_key(|script| task.hands.cost(script).to_bits());
        if best.is_some() || search.meter.is_spent() {
            return best;
        }

        let mut paced = paced.into_iter();
        pacers
            .retain_mut(|pacer| paced.next().is_some_and(|branch| pacer.follow(branch, &mut tree)));
        branches.retain(|branch| branch.fate == Fate::Alive);
        // A pass gives nothing unless it ends, so it narrows as the budget runs out.
        let width = width.min(affordable_width(search.meter, end.saturating_sub(now))).max(1);
        let chosen = lanes::survivors(branches.iter().map(|shoot| &shoot.branch), width, task);
        (beam, dropped) = (Vec::new(), Vec::new());
        for (Offshoot { parent, leg, branch, .. }, chosen) in branches.into_iter().zip(chosen) {
            match chosen {
                true => beam.push((tree.add(parent, &leg.inputs), branch)),
                false => dropped.push(branch),
            }
        }
        if let Some(leader) = &front.stuck_leader(&beam, &pacers, now, task) {
            let most = (SCOUT_TICKS << front.failures.min(4)).min(search.meter.ticks_left() / 4);
            let scout = Pacer::scout(origin, leader, (now, most), &mut tree, task, search);
            front.failures = if scout.is_some() { 0 } else { front.failures + 1 };
            pacers.extend(scout);
        }
    }
    None
}

/// The widest race of `ticks` that fits the budget, with some to spare.
pub(super) fn affordable_width(meter: &Meter, ticks: u32) -> usize {
    let per_runner = u64::from(ticks.max(1)) * BRANCHES as u64;
    (meter.ticks_left() / 5 * 4 / per_runner).saturating_sub(2) as usize
}

/// Branches out from every entrant. Freeing a world takes as long as a tick or two, so the threads
/// share out the `dropped` ones as well.
fn grow(
    beam: Vec<Entrant>,
    mut dropped: Vec<Branch>,
    ticks: u32,
    task: &Task,
    rng: &mut Rng,
) -> Vec<Offshoot> {
    let share = dropped.len().div_ceil(beam.len().max(1));
    let job =
        |entrant| (entrant, rng.u64(..), dropped.split_off(dropped.len().saturating_sub(share)));
    let jobs: Vec<_> = beam.into_iter().map(job).collect();
    let work = |((parent, branch), seed, dropped): (Entrant, u64, Vec<Branch>)| {
        drop(dropped);
        let plans = plans(&branch, ticks, task, &mut Rng::with_seed(seed));
        let copies = std::iter::repeat_n(branch, plans.len());
        plans.into_iter().zip(copies).map(move |(plan, mut branch)| {
            let mut leg = Leg::default();
            let fate = branch.play(ticks, |tick| plan[tick as usize], task, &mut leg);
            Offshoot { parent, leg, branch, fate }
        })
    };
    jobs.into_par_iter().with_max_len(1).flat_map_iter(work).collect()
}

/// A few ways to play the next `ticks`: on as it is, as the route did, and at random.
fn plans(branch: &Branch, ticks: u32, task: &Task, rng: &mut Rng) -> Vec<Vec<Input>> {
    let held = branch.trail.input;
    let mut plans = vec![vec![held; ticks as usize]];
    if let Some((route, from)) = task.route.zip(branch.likest_tick(task)) {
        plans.push((0..ticks).map(|tick| task.imitation(route, from, tick)).collect());
        plans.dedup();
    }
    for _ in 0..3 * BRANCHES {
        if plans.len() == BRANCHES {
            break;
        }
        let mood = Mood { direction: 0.0, bold: task.options.every.is_none() };
        let waits = branch.could_wait() && rng.u8(..5) == 0;
        let input = if waits { Input::NONE } else { policy::choose(branch, mood, task, rng) };
        if plans.iter().all(|plan| plan.last() != Some(&input)) {
            let change =
                if task.options.every.is_some() || rng.bool() { 0 } else { rng.u32(..ticks) };
            plans.push((0..ticks).map(|tick| if tick < change { held } else { input }).collect());
        }
    }
    plans
}

/// A runner whose inputs are known to get somewhere.
struct Pacer {
    entrant: Entrant,
    /// From the first tick.
    inputs: Vec<Input>,
}

impl Pacer {
    /// Explores for `most` ticks from the states that led to `leader`, and plays the way that it finds up to `now`.
    fn scout(
        origin: &Origin,
        (node, leader): &Entrant,
        (now, most): (u32, u64),
        tree: &mut Tree,
        task: &Task,
        search: &mut Search,
    ) -> Option<Pacer> {
        let lead: Vec<Input> = tree.script(*node, &[]).inputs().collect();
        let start = Origin { lead: &lead[origin.opening.len()..], ..origin.clone() };
        let errand = Task { far_enough: leader.trail.bearing.rest - SCOUT_REACH, ..*task };
        let inputs: Vec<Input> = explore(&start, &errand, most, search)?.inputs().collect();
        // One that is through before now joins the race from there.
        let past = &inputs[..(now as usize).min(inputs.len() - 1)];
        let mut branch = origin.branch.clone();
        for stretch in past[origin.opening.len()..].chunks(LAYER_TICKS as usize) {
            branch.repeat(stretch, task, &mut Leg::default());
        }
        search.meter.spend((past.len() - origin.opening.len()) as u64);
        Some(Pacer { entrant: (tree.add(Tree::ROOT, past), branch), inputs })
    }

    fn play(&self, ticks: u32, task: &Task) -> Offshoot {
        let ((parent, mut branch), mut leg) = (self.entrant.clone(), Leg::default());
        let rest = &self.inputs[branch.world.tick() as usize..];
        let fate = branch.repeat(&rest[..rest.len().min(ticks as usize)], task, &mut leg);
        Offshoot { parent, leg, branch, fate }
    }

    /// Moves on to the end of `branch`, and says whether it stays in the race.
    fn follow(
        &mut self,
        Offshoot { parent, leg, branch, fate }: Offshoot,
        tree: &mut Tree,
    ) -> bool {
        self.entrant = (tree.add(parent, &leg.inputs), branch);
        fate == Fate::Alive && !leg.inputs.is_empty()
    }
}

/// Watches the front of the race.
struct Front {
    /// The fewest tiles of the route that any runner has had left, give or take [`HEADWAY`].
    record: f32,
    /// The last tick on which there was headway, or a scout in the race.
    since: u32,
    /// Of scouts, in a row.
    failures: u32,
    /// The runner who has stood furthest on. In a climb the beam soon leaps from there and falls.
    leader: Option<Entrant>,
}

impl Front {
    fn new(now: u32) -> Front {
        Front { record: f32::INFINITY, since: now, failures: 0, leader: None }
    }

    /// The leader, if the beam is stuck and still has a lead to lose.
    fn stuck_leader(
        &mut self,
        beam: &[Entrant],
        pacers: &[Pacer],
        now: u32,
        task: &Task,
    ) -> Option<Entrant> {
        let rest = |(_, branch): &Entrant| branch.trail.bearing.rest;
        let least = beam.iter().map(rest).fold(f32::INFINITY, f32::min);
        if least < self.record - HEADWAY || pacers.len() > 1 {
            (self.record, self.since) = (least, now);
        }
        let standing = beam.iter().filter(|(_, branch)| branch.trail.is_supported);
        let leads =
            |it: &&Entrant| self.leader.as_ref().is_none_or(|old| rest(it) < rest(old) - 1.0);
        if let Some(foremost) = standing.min_by_key(|it| rest(it).to_bits()).filter(leads) {
            self.leader = Some(foremost.clone());
        }
        let leader @ (_, Branch { world, trail }) = self.leader.as_ref()?;
        let tiles = rest(&pacers.first()?.entrant) - rest(leader);
        let was_early = task.route?.tick_at(trail.bearing.mark) > world.tick() + LEAD_TICKS;
        let is_stuck =
            now > self.since + STALL_TICKS && (tiles > HEADWAY || tiles > 0.0 && was_early);
        if is_stuck {
            (self.record, self.since) = (least, now);
        }
        self.leader.take_if(|_| is_stuck)
    }
}
