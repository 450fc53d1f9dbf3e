//! Turns real time into fixed ticks.

use std::time::Duration;

use crate::tuning::TICKS_PER_SECOND;

/// A longer stall is dropped, so that the game never races to catch up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

/// Times count from when the window opened.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    last_tick: Duration,
    period: Duration,
}

impl Default for Clock {
    fn default() -> Clock {
        Clock { last_tick: Duration::ZERO, period: Duration::from_secs(1) / TICKS_PER_SECOND }
    }
}

impl Clock {
    /// Changes how many ticks a second are played. The step itself never changes.
    pub fn set_speed(&mut self, percent: u32) {
        self.period = Duration::from_secs(100) / (TICKS_PER_SECOND * percent.max(1));
    }

    /// The time of the next tick, if it is due by `now`.
    pub fn next_tick(&mut self, now: Duration) -> Option<Duration> {
        self.last_tick = self.last_tick.max(now.saturating_sub(LONGEST_CATCH_UP));
        let due = self.last_tick + self.period;
        (due <= now).then(|| {
            self.last_tick = due;
            due
        })
    }

    /// How far `now` is from the last tick to the next, from 0 to 1.
    pub fn blend(&self, now: Duration) -> f32 {
        now.saturating_sub(self.last_tick).div_duration_f32(self.period).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_by(clock: &mut Clock, millis: u64) -> usize {
        std::iter::from_fn(|| clock.next_tick(Duration::from_millis(millis))).count()
    }

    #[test]
    fn half_speed_plays_half_as_many_ticks() {
        for (percent, expected) in [(100, 60), (50, 30)] {
            let mut clock = Clock::default();
            clock.set_speed(percent);
            assert_eq!((1..=143).map(|f| ticks_by(&mut clock, f * 7)).sum::<usize>(), expected);
        }
    }

    #[test]
    fn a_stall_is_not_caught_up() {
        assert_eq!(ticks_by(&mut Clock::default(), 60_000), 15);
    }
}
