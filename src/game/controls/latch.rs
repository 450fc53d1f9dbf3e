//! Hands presses to ticks without losing any.

use std::collections::VecDeque;
use std::time::Duration;

use crate::input::{Button, Input};

/// Each button changes at most once a tick, so a tap shorter than a tick still lasts one, and two
/// taps within one frame stay two.
#[derive(Debug, Default)]
pub struct Latch {
    held: Input,
    /// For each button, the times at which it flips.
    flips: [VecDeque<Duration>; Button::ALL.len()],
}

impl Latch {
    pub fn holding(held: Input) -> Latch {
        Latch { held, ..Latch::default() }
    }

    pub fn push(&mut self, button: Button, down: bool, at: Duration) {
        let flips = &mut self.flips[button as usize];
        let will_be_down = self.held.holds(button) != (flips.len() % 2 == 1);
        if will_be_down != down {
            flips.push_back(at);
        }
    }

    pub fn take(&mut self, time: Duration) -> Input {
        for button in Button::ALL {
            if self.flips[button as usize].pop_front_if(|at| *at <= time).is_some() {
                let held = self.held;
                self.held =
                    if held.holds(button) { held.without(button) } else { held.with(button) };
            }
        }
        self.held
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_taps_between_ticks_are_two_presses() {
        let mut latch = Latch::default();
        for down in [true, false, true, false] {
            latch.push(Button::Jump, down, Duration::ZERO);
        }
        let held = [(); 5].map(|()| latch.take(Duration::ZERO).holds(Button::Jump));
        assert_eq!(held, [true, false, true, false, false]);
    }

    #[test]
    fn a_press_waits_for_its_own_tick() {
        let mut latch = Latch::default();
        latch.push(Button::Left, true, Duration::from_millis(20));
        assert_eq!(latch.take(Duration::from_millis(16)), Input::NONE);
        assert!(latch.take(Duration::from_millis(33)).holds(Button::Left));
    }
}
