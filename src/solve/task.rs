//! What one search is asked, and what steers it.

use super::heuristic::Heuristic;
use super::options::Options;
use super::parts::MovingParts;
use super::route::Route;
use crate::input::{Button, Input};
use crate::level::Vector;
use crate::replay::Script;

/// No input is held for fewer ticks, so that a person could play the route.
pub(super) const SHORTEST_HOLD: u32 = 4;

#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub options: &'a Options,
    pub parts: &'a MovingParts,
    pub heuristic: &'a Heuristic,
    pub hands: Hands,
    /// Whether to head straight for the target, in search of a way that skips part of the level.
    pub daring: bool,
    /// Whether a runner whom a chaser passes is lost.
    pub flees: bool,
    pub damage: Damage,
    pub route: Option<&'a Route>,
    /// Whether a runner may rejoin the route far ahead, after a short cut.
    pub rejoins: bool,
    /// Gems or checkpoints, any of which ends the search.
    pub triggers: &'a [usize],
    /// Whether the goal ends the search too. If not, it is a dead end.
    pub to_goal: bool,
    /// A runner on a floor with fewer tiles of the route left than this has arrived too.
    pub far_enough: f32,
    /// Buttons that must not be pressed at these places.
    pub shunned: &'a [(Button, Vector)],
}

/// What a search makes of damage that the runner survives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Damage {
    Allowed,
    /// It loses a branch. A search that meets it gives up in time for another that allows it.
    Avoided,
    /// It loses a branch.
    Banned,
}

impl Task<'_> {
    /// The input `ticks` into a copy of `route` that began at its tick `from`. It looks half a step
    /// ahead, so that a change moves to the nearest tick that allows it and is not always late.
    pub fn imitation(&self, route: &Route, from: usize, ticks: u32) -> Input {
        route.input(from + (ticks + self.options.step() / 2) as usize)
    }
}

/// How busy a route's inputs may be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hands {
    /// The fewest ticks for which an input is held.
    pub hold: u32,
    /// The ticks that a press must save to be worth making.
    pub press_cost: f32,
}

impl Hands {
    pub fn of(options: &Options) -> Hands {
        Hands { hold: SHORTEST_HOLD, press_cost: if options.every.is_some() { 15.0 } else { 0.3 } }
    }

    /// What shortening lowers.
    pub fn cost(&self, script: &Script) -> f32 {
        let inputs = || script.holds().map(|(_, input)| input);
        let before = std::iter::once(Input::NONE).chain(inputs());
        let presses =
            inputs().zip(before).map(|(now, before)| now.pressed_since(before).0.count_ones());
        script.ticks() as f32 + self.press_cost * presses.sum::<u32>() as f32
    }
}
