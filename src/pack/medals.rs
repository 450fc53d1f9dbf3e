//! Medals, and the times that win them.

use crate::tuning::TICKS_PER_SECOND;

/// The prize for finishing a level within a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// The easiest.
    Bronze,
    /// The second easiest.
    Silver,
    /// The second hardest.
    Gold,
    /// The hardest.
    Platinum,
}

impl Medal {
    /// The easiest first.
    pub const ALL: [Medal; 4] = [Medal::Bronze, Medal::Silver, Medal::Gold, Medal::Platinum];

    /// Its name as players see it.
    pub const fn name(self) -> &'static str {
        ["Bronze", "Silver", "Gold", "Platinum"][self as usize]
    }

    /// As files and reports spell it.
    pub const fn word(self) -> &'static str {
        ["bronze", "silver", "gold", "platinum"][self as usize]
    }

    /// Every medal, from the hardest down.
    pub fn best_first() -> impl Iterator<Item = Medal> {
        Medal::ALL.into_iter().rev()
    }
}

/// The slowest time that wins each medal that a level offers, in ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Medals([Option<u32>; 4]);

impl Medals {
    /// Gold at `par` seconds, and the two below it.
    pub fn from_par(par: Option<f32>) -> Medals {
        let ticks = |share: f32| Some((par? * share * TICKS_PER_SECOND as f32).round() as u32);
        Medals([ticks(1.8), ticks(1.3), ticks(1.0), None])
    }

    /// From the length in ticks of each medal's ghost. Each time is rounded up to a tenth of a
    /// second, so to keep up with a ghost is to win its medal.
    pub fn from_ghosts(ticks: impl Fn(Medal) -> Option<u32>) -> Medals {
        Medals(Medal::ALL.map(|medal| Some(ticks(medal)?.next_multiple_of(TICKS_PER_SECOND / 10))))
    }

    /// In ticks.
    pub fn limit(self, medal: Medal) -> Option<u32> {
        self.0[medal as usize]
    }

    /// Each medal with its time, the easiest first.
    pub fn limits(self) -> impl DoubleEndedIterator<Item = (Medal, u32)> {
        Medal::ALL.into_iter().filter_map(move |medal| Some((medal, self.0[medal as usize]?)))
    }

    /// The best medal that a run of `ticks` wins.
    pub fn won(self, ticks: u32) -> Option<Medal> {
        self.limits().rfind(|&(_, limit)| ticks <= limit).map(|(medal, _)| medal)
    }

    /// The easiest medal that a `best` time has not won.
    pub fn next(self, best: Option<u32>) -> Option<(Medal, u32)> {
        self.limits().find(|&(_, limit)| best.is_none_or(|best| best > limit))
    }

    /// A medal's ghost can be raced once the medal below is won, and bronze's once the level is done.
    pub fn is_unlocked(self, medal: Medal, best: Option<u32>) -> bool {
        best.is_some() && self.next(best).is_none_or(|(next, _)| medal <= next)
    }
}
