//! The times to beat on a level.

use crate::tuning::TICKS_PER_SECOND;

/// A later one is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Platinum,
}

impl Medal {
    pub const BEST_FIRST: [Medal; 4] = [Medal::Platinum, Medal::Gold, Medal::Silver, Medal::Bronze];

    /// As files and reports spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Medal::Bronze => "bronze",
            Medal::Silver => "silver",
            Medal::Gold => "gold",
            Medal::Platinum => "platinum",
        }
    }
}

/// The slowest time that wins each medal which a level has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Medals([Option<u32>; 4]);

impl Medals {
    /// From a map's `par`, in seconds, which is the time for gold. There is no platinum.
    pub fn from_par(par: f32) -> Medals {
        let ticks =
            |allowance: f32| Some((par * allowance * TICKS_PER_SECOND as f32).round() as u32);
        Medals([ticks(1.8), ticks(1.3), ticks(1.0), None])
    }

    /// From the length in ticks of each medal's ghost. Each time is rounded up to a tenth of a
    /// second, so to keep up with a ghost is to win its medal.
    pub fn from_ghosts(ticks: impl Fn(Medal) -> Option<u32>) -> Medals {
        let mut medals = Medals::default();
        for medal in Medal::BEST_FIRST {
            medals.0[medal as usize] =
                ticks(medal).map(|t| t.next_multiple_of(TICKS_PER_SECOND / 10));
        }
        medals
    }

    /// In ticks.
    pub fn limit(self, medal: Medal) -> Option<u32> {
        self.0[medal as usize]
    }

    /// The best medal that a run of so many ticks wins.
    pub fn won(self, ticks: u32) -> Option<Medal> {
        Medal::BEST_FIRST
            .into_iter()
            .find(|&medal| self.limit(medal).is_some_and(|most| ticks <= most))
    }
}
