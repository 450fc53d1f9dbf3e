//! How often and where a sloppy player dies.
//!
//! The player is set down on a known run every second or two, and plays that stretch many times.
//! So a late stretch is tried as often as an early one, however deadly the way there is.

use fastrand::Rng;
use rayon::prelude::*;

use super::branch::{Branch, Fate};
use super::budget::Meter;
use super::findings::Leg;
use super::person::{Person, Skill};
use super::route::Route;
use super::search::Search;
use super::solver::Solver;
use super::task::{Damage, Hands, Task};
use crate::input::Input;
use crate::level::Vector;
use crate::replay::Script;

pub(super) const SLOPPY: Skill =
    Skill { wobble: 3, lapses: 0.06, reaction: 15, hesitation: 0.0, ambition: 0.6 };
const HANDS: Hands = Hands { hold: 6, press_cost: 5.0 };
/// Looks in a stretch, and after it with steady hands, to see whether a slip in it was fatal.
const LOOKS: u32 = 6;
const LOOKS_AFTER: u32 = 3;
/// A stretch is safe if so many tries live through it with their eyes shut.
const BLIND_TRIES: u64 = 8;
/// Tries at any other stretch, and how many are made between looks at the budget.
const TRIES: u64 = 16;
const BATCH: usize = 4;
/// Deaths within this many tiles of one another are in one place.
const PLACE: f32 = 5.0;

/// How a sloppy player fares.
#[derive(Clone, Debug, PartialEq)]
pub struct Dangers {
    /// The deadliest first.
    pub places: Vec<Danger>,
    /// The share of runs that have no death.
    pub clean: f32,
}

/// A place where that player dies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Danger {
    /// At the first death there.
    pub feet: Vector,
    /// The deaths here in one pass through the level.
    pub share: f32,
}

impl Dangers {
    /// The deaths in one pass through the level.
    pub fn deaths(&self) -> f32 {
        self.places.iter().fold(0.0, |sum, place| sum + place.share)
    }
}

struct Stretch {
    start: Person,
    tries: u32,
    deaths: Vec<Vector>,
}

impl Solver {
    /// How a sloppy player fares who means to play `run`. `None` if the budget is too small to try
    /// every stretch. The seed has no part in it.
    pub fn dangers(&mut self, run: &Script, meter: &mut Meter) -> Option<Dangers> {
        let (task, mut search) = self.task_and_search(meter);
        along(run, &task, &mut search)
    }
}

pub(super) fn along(run: &Script, task: &Task, search: &mut Search) -> Option<Dangers> {
    let route = Route::played(search.world.clone(), run, task.parts);
    let task = &Task {
        route: Some(&route),
        rejoins: true,
        hands: HANDS,
        damage: Damage::Allowed,
        ..*task
    };
    let mut stretches = risky_stretches(run, task, search)?;
    'rounds: for round in 0..TRIES {
        for batch in stretches.chunks_mut(BATCH) {
            if search.meter.is_spent() {
                break 'rounds;
            }
            let efforts = batch.par_iter_mut().map(|stretch| {
                let (death, effort) = attempt(&stretch.start, true, task, round);
                stretch.tries += 1;
                stretch.deaths.extend(death);
                effort
            });
            search.meter.spend(efforts.sum());
        }
    }
    stretches.iter().all(|stretch| stretch.tries > 0).then(|| summary(&stretches))
}

fn risky_stretches(run: &Script, task: &Task, search: &mut Search) -> Option<Vec<Stretch>> {
    let inputs: Vec<Input> = run.inputs().collect();
    let (mut branch, mut risky) = (Branch::new(search.world, task), Vec::new());
    let length = (LOOKS * SLOPPY.reaction) as usize;
    for (number, stretch) in inputs.chunks(length).enumerate() {
        if search.meter.is_spent() {
            return None;
        }
        let intention = inputs[number * length..].iter().take(2 * length).copied().collect();
        let start = Person::new(branch.clone(), intention, &SLOPPY, task);
        let is_risky = (0..BLIND_TRIES).any(|seed| {
            let (death, effort) = attempt(&start, false, task, seed);
            search.meter.spend(effort);
            death.is_some()
        });
        risky.extend(is_risky.then_some(Stretch { start, tries: 0, deaths: Vec::new() }));
        for part in stretch.chunks(HANDS.hold as usize) {
            branch.repeat(part, task, &mut Leg::default());
        }
    }
    Some(risky)
}

/// Where one try at a stretch dies, if it does, and the ticks that it took.
fn attempt(start: &Person, looks: bool, task: &Task, seed: u64) -> (Option<Vector>, u64) {
    let rng = &mut Rng::with_seed(seed << 32 | u64::from(start.branch.world.tick()));
    let mut person = start.clone();
    let mut fates = (0..LOOKS + LOOKS_AFTER).map(|look| {
        let skill = if look < LOOKS { SLOPPY } else { SLOPPY.steady() };
        if looks {
            person.look(&skill, task, rng);
        }
        person.play(&skill, task, rng, &mut Leg::default())
    });
    let is_dead = fates.find(|&fate| fate != Fate::Alive) == Some(Fate::Lost);
    (is_dead.then(|| person.branch.world.player().feet), person.effort)
}

fn summary(stretches: &[Stretch]) -> Dangers {
    let (mut places, mut clean) = (Vec::<Danger>::new(), 1.0);
    for Stretch { tries, deaths, .. } in stretches {
        let share = 1.0 / *tries as f32;
        clean *= 1.0 - share * deaths.len() as f32;
        for &feet in deaths {
            match places.iter_mut().find(|place| place.feet.distance(feet) < PLACE) {
                Some(place) => place.share += share,
                None => places.push(Danger { feet, share }),
            }
        }
    }
    places.sort_by(|a, b| b.share.total_cmp(&a.share));
    Dangers { places, clean }
}
