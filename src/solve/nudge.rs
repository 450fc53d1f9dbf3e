//! Mending old inputs after a small change: the same presses, each a few ticks earlier or later.
//!
//! A run is chaotic, so even rounding can lose it. This keeps a ghost looking as it did, where a
//! search along its positions would fill it with random presses.

use std::iter::repeat_n;

use rustc_hash::FxHashSet;

use super::branch::{Branch, Fate};
use super::cells::Key;
use super::findings::Leg;
use super::search::Search;
use super::task::{SHORTEST_HOLD, Task};
use crate::input::Input;
use crate::replay::{Replay, Script};

/// Old inputs that end just short of the goal are given this many more ticks of their last.
pub(super) const OVERRUN_TICKS: u32 = 30;
/// A hold is shortened or lengthened by up to an eighth of itself more than the least, in ticks.
const LEAST_PLAY: u32 = 4;
const MOST_PLAY: u32 = 64;
/// Runners that go on from each hold to the next.
const WIDTH: usize = 100;
/// Strayings are in tiles from the old run. One with more than this is on another route.
const MOST_STRAYING: f32 = 6.0;
/// The tiles that count as much as one tile a second of velocity, and as one tick of delay.
const PER_SPEED: f32 = 0.1;
const PER_TICK: f32 = 0.01;

struct Candidate {
    branch: Branch,
    script: Script,
    /// At the end of its last hold, with a fading share of that at the earlier ones.
    straying: f32,
}

/// The holds of `old` with new lengths, if that gets to the goal along the same line.
pub(super) fn nudge(old: &Replay, task: &Task, search: &mut Search) -> Option<Script> {
    let branch = Branch::new(search.world, task);
    let mut beam = vec![Candidate { branch, script: Script::default(), straying: 0.0 }];
    let mut end = 0;
    for (ticks, input) in old.script().holds() {
        end += ticks;
        let model = old.track().at(end, search.world.level().frame);
        let play = (LEAST_PLAY + ticks / 8).min(MOST_PLAY);
        let overrun = play + if end == old.ticks() { OVERRUN_TICKS } else { 0 };
        let shortest = ticks.saturating_sub(play).max(ticks.min(SHORTEST_HOLD));
        let mut next = Vec::new();
        for Candidate { mut branch, mut script, straying } in beam {
            // Each length goes on from the one before.
            for more in std::iter::once(shortest).chain((shortest..ticks + overrun).map(|_| 1)) {
                match hold(&mut branch, &mut script, (more, input), task, search) {
                    Fate::Arrived => return Some(script),
                    Fate::Lost => break,
                    Fate::Alive => {}
                }
                let player = branch.world.player();
                let own = player.feet.distance(model.feet)
                    + PER_SPEED * player.velocity.distance(model.velocity)
                    + PER_TICK * script.ticks().abs_diff(end) as f32;
                if own < MOST_STRAYING {
                    let (branch, script) = (branch.clone(), script.clone());
                    next.push(Candidate { branch, script, straying: own + straying / 2.0 });
                }
            }
            // Sorting as it goes keeps few worlds in memory.
            next.sort_by(|a, b| a.straying.total_cmp(&b.straying));
            let mut seen = FxHashSet::default();
            next.retain(|candidate| seen.insert(likeness(&candidate.branch)));
            next.truncate(WIDTH);
            if search.meter.status.spent > 0.5 || search.meter.is_spent() {
                return None;
            }
        }
        beam = next;
    }
    None
}

/// Many changes cancel out, and their runners would crowd out those that differ.
fn likeness(branch: &Branch) -> u64 {
    let player = branch.world.player();
    Key::default().vector(player.feet, 0.05).vector(player.velocity, 0.25).finish()
}

fn hold(
    branch: &mut Branch,
    script: &mut Script,
    (ticks, input): (u32, Input),
    task: &Task,
    search: &mut Search,
) -> Fate {
    let mut leg = Leg::default();
    let fate = branch.repeat(&Vec::from_iter(repeat_n(input, ticks as usize)), task, &mut leg);
    script.hold(leg.inputs.len() as u32, input);
    search.meter.spend(leg.inputs.len() as u64);
    fate
}
