//! What a solver is asked.

use std::num::NonZeroU32;

use super::without::Without;

/// The rules that every search of a [`Solver`] keeps to.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Another seed gives another search.
    pub seed: u64,
    /// The moves and objects to do without.
    pub without: Without,
    /// Change the input only on multiples of this many ticks, prefer few presses, and take no
    /// damage if that can be helped: a safe route.
    pub every: Option<NonZeroU32>,
}

impl Options {
    /// The input may change on multiples of this many ticks.
    pub(super) fn step(&self) -> u32 {
        self.every.map_or(1, NonZeroU32::get)
    }
}
