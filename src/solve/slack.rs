//! Whether a route forgives a press that comes early or late, and changing it until it does.

use super::budget::Meter;
use super::explore::explore;
use super::options::Options;
use super::origin::Origin;
use super::review::{Press, Review};
use super::route::Route;
use super::search::Search;
use super::solver::Solver;
use super::task::{Damage, Task};
use super::without::Without;
use super::{beam, shorten};
use crate::input::{Button, Input};
use crate::level::Vector;
use crate::replay::Script;

/// After a mistimed press, a player goes on as planned for this many ticks before adapting.
const REACTION_TICKS: u32 = 12;
/// Ticks of search for a recovery: at first, and before a press is reported as tight.
const QUICK_RECOVERY: u64 = 25_000;
const THOROUGH_RECOVERY: u64 = 150_000;
/// A way round a tight press may begin this many ticks before it, and take this much search.
const DETOUR_LEAD_IN: u32 = 72;
const DETOUR_SEARCH: u64 = 150_000;
/// The runners that tidy it.
const DETOUR_WIDTH: usize = 8;
/// How many other presses are tried within [`PLACE`] tiles, before the place is given up as tight.
const MAX_DETOURS: usize = 5;
const PLACE: f32 = 4.0;

/// How well a route forgives mistimed presses.
#[derive(Clone, Debug, PartialEq)]
pub struct Slack {
    /// The route that was judged: the one given, changed wherever that made it more forgiving.
    pub script: Script,
    /// How many the route has.
    pub presses: usize,
    /// Each press from which no recovery was found, and by how many ticks it was moved.
    pub tight: Vec<(Press, i32)>,
    /// The last so many presses were not tried, as the budget ran out.
    pub unchecked: usize,
}

impl Slack {
    /// Whether every press was checked, and none is tight.
    pub fn is_fair(&self) -> bool {
        self.tight.is_empty() && self.unchecked == 0
    }
}

/// A route, in each of the forms that the checks need.
struct Candidate {
    script: Script,
    inputs: Vec<Input>,
    route: Route,
    review: Review,
}

impl Candidate {
    fn new(script: Script, task: &Task, search: &Search) -> Candidate {
        let route = Route::played(search.world.clone(), &script, task.parts);
        let review = Review::of(search.world.clone(), &script);
        Candidate { inputs: script.inputs().collect(), route, review, script }
    }
}

impl Solver {
    /// Moves each press of `script` by `ticks` either way, and searches for a way on to the next
    /// checkpoint or the goal. Where there is none, it tries routes that press elsewhere.
    pub fn ease(&mut self, script: Script, ticks: u32, meter: &mut Meter) -> Slack {
        let (task, mut search) = self.task_and_search(meter);
        let mut candidate = Candidate::new(script, &task, &search);
        let (mut shunned, mut tight) = (Vec::new(), Vec::<(Press, i32)>::new());
        let mut next = 0;
        while let Some(&press) = candidate.review.presses.get(next) {
            let fails = |most: u64, search: &mut Search| {
                let shifts = [ticks as i32, -(ticks as i32)];
                shifts.into_iter().find(|&by| !recovers(&candidate, press, by, most, &task, search))
            };
            if fails(QUICK_RECOVERY, &mut search).is_some() {
                let near = |&&(_, feet): &&(Button, Vector)| feet.distance(press.feet) < PLACE;
                if shunned.iter().filter(near).count() < MAX_DETOURS {
                    shunned.push((press.button, press.feet));
                    let task = Task { shunned: &shunned, ..task };
                    let fixed = aligned(press.tick.saturating_sub(DETOUR_LEAD_IN), &task);
                    if let Some(script) = detour(&candidate, fixed, &task, &mut search) {
                        candidate = Candidate::new(script, &task, &search);
                        // A press's verdict rests on the inputs up to the end of its reaction.
                        let stands = |press: &Press| reacted(press, ticks as i32, &task) <= fixed;
                        tight.retain(|(press, _)| stands(press));
                        next = candidate.review.presses.partition_point(stands);
                        continue;
                    }
                    shunned.pop();
                }
                let shift = fails(THOROUGH_RECOVERY, &mut search);
                if shift.is_some() && search.meter.is_spent() {
                    break;
                }
                tight.extend(shift.map(|shift| (press, shift)));
            }
            next += 1;
            search.meter.status.nearness = press.tick as f32 / candidate.script.ticks() as f32;
        }
        let presses = candidate.review.presses.len();
        Slack { script: candidate.script, presses, tight, unchecked: presses - next }
    }
}

fn recovers(
    candidate: &Candidate,
    press: Press,
    shift: i32,
    most: u64,
    task: &Task,
    search: &mut Search,
) -> bool {
    let ahead = candidate.review.checkpoints.iter().filter(|&&(_, tick)| tick > press.tick);
    let triggers: Vec<usize> = ahead.map(|&(object, _)| object).collect();
    let task = Task { route: Some(&candidate.route), triggers: &triggers, rejoins: true, ..*task };
    // A mistimed press may cost health, so long as it costs no life.
    let task = Task { damage: Damage::Allowed, ..task };
    let inputs = moved(&candidate.inputs, press, shift);
    // It may also turn into a move that the route goes without, as a late drop becomes a dive.
    let unbanned = Options { without: Without::default(), ..task.options.clone() };
    let slip = Task { options: &unbanned, ..task };
    let origin = Origin::new(search.world, &inputs, reacted(&press, shift, &task) as usize, &slip);
    !search.meter.is_spent() && explore(&origin, &task, most, search).is_some()
}

/// A way to the goal that keeps the first `fixed` ticks, and avoids the task's shunned presses.
fn detour(candidate: &Candidate, fixed: u32, task: &Task, search: &mut Search) -> Option<Script> {
    let (world, fixed) = (search.world, fixed as usize);
    let guided = Task { route: Some(&candidate.route), rejoins: true, ..*task };
    let origin = Origin::new(world, &candidate.inputs, fixed, &guided);
    let found = Candidate::new(explore(&origin, &guided, DETOUR_SEARCH, search)?, task, search);
    let guided = Task { route: Some(&found.route), ..guided };
    let origin = Origin::new(world, &found.inputs, fixed, &guided);
    let tidied = beam::race(&origin, &guided, DETOUR_WIDTH, search);
    Some(shorten::better(found.script, tidied, task))
}

/// The tick from which a player who mistimed `press` can choose again.
fn reacted(press: &Press, shift: i32, task: &Task) -> u32 {
    let tick = press.tick.saturating_add_signed(shift) + REACTION_TICKS;
    tick.next_multiple_of(task.options.step())
}

fn aligned(tick: u32, task: &Task) -> u32 {
    tick - tick % task.options.step()
}

/// `inputs` with one press, and its release, `shift` ticks later.
fn moved(inputs: &[Input], Press { tick, button, .. }: Press, shift: i32) -> Vec<Input> {
    let start = tick as usize;
    let end = start + inputs[start..].iter().take_while(|input| input.holds(button)).count();
    let mut moved = inputs.to_vec();
    moved[start..end].iter_mut().for_each(|input| *input = input.without(button));
    let [start, end] =
        [start, end].map(|i| i.saturating_add_signed(shift as isize).min(inputs.len()));
    moved[start..end].iter_mut().for_each(|input| *input = input.with(button));
    moved
}
