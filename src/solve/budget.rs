//! How much a search may spend, and how far it has come.

use std::time::{Duration, Instant};

/// When a search must stop. Only a budget of ticks gives the same answer on every machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Budget {
    /// Ticks simulated, on all threads together.
    Ticks(u64),
    /// Time on the clock.
    Time(Duration),
}

/// What a search tells its watcher, many times a second.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SearchStatus {
    /// Ticks simulated.
    pub ticks: u64,
    /// The share of the budget that is used, from 0 to 1.
    pub spent: f32,
    /// The share of the way to the goal that has been covered, from 0 to 1.
    pub nearness: f32,
    /// The length in ticks of the shortest route so far.
    pub best: Option<u32>,
}

/// Counts a budget down. Its watcher can stop the search by returning false.
pub struct Meter<'a> {
    budget: Budget,
    started: Instant,
    stopped: bool,
    watch: Box<dyn FnMut(SearchStatus) -> bool + 'a>,
    pub(super) status: SearchStatus,
}

impl<'a> Meter<'a> {
    /// A meter that nobody watches. Its clock starts now.
    pub fn new(budget: Budget) -> Meter<'a> {
        Meter::watched(budget, |_| true)
    }

    /// A meter that calls `watch` each time that ticks are spent.
    pub fn watched(budget: Budget, watch: impl FnMut(SearchStatus) -> bool + 'a) -> Meter<'a> {
        let (started, status) = (Instant::now(), SearchStatus::default());
        Meter { budget, started, stopped: false, watch: Box::new(watch), status }
    }

    /// Ticks simulated so far.
    pub fn ticks(&self) -> u64 {
        self.status.ticks
    }

    /// The time since it was made.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub(super) fn spend(&mut self, ticks: u64) {
        self.status.ticks += ticks;
        self.status.spent = match self.budget {
            Budget::Ticks(most) => self.ticks() as f32 / most.max(1) as f32,
            Budget::Time(most) => self.elapsed().div_duration_f32(most),
        }
        .min(1.0);
        self.stopped |= !(self.watch)(self.status);
    }

    /// A meter for `share` of what is left. What it spends is spent from this one too.
    pub(super) fn part(&mut self, share: f32) -> Meter<'_> {
        let budget = match self.budget {
            Budget::Ticks(_) => Budget::Ticks((self.ticks_left() as f64 * f64::from(share)) as u64),
            Budget::Time(most) => Budget::Time(most.saturating_sub(self.elapsed()).mul_f32(share)),
        };
        let before = self.ticks();
        Meter::watched(budget, move |status| {
            self.spend(before + status.ticks - self.ticks());
            !self.stopped
        })
    }

    pub(super) fn is_spent(&self) -> bool {
        self.stopped
            || match self.budget {
                Budget::Ticks(most) => self.ticks() >= most,
                Budget::Time(most) => self.elapsed() >= most,
            }
    }

    /// For a budget of time, a guess from the rate so far.
    pub(super) fn ticks_left(&self) -> u64 {
        match self.budget {
            _ if self.stopped => 0,
            Budget::Ticks(most) => most.saturating_sub(self.ticks()),
            Budget::Time(most) => {
                let elapsed = self.elapsed();
                (most.saturating_sub(elapsed).div_duration_f64(elapsed) * self.ticks() as f64)
                    as u64
            }
        }
    }
}
