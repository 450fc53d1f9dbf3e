//! The buttons that a rival presses.

use super::Senses;
use crate::input::{Button, Input};
use crate::tuning::TICK;

/// A rival holds jump for this long at a wall, and turns round if it is still there on landing.
const HOP_TICKS: u32 = 14;

/// A rival's way to and fro, as buttons to press.
#[derive(Clone, Copy, Debug)]
pub struct Patrol {
    left: f32,
    right: f32,
    direction: f32,
    hop_ticks: u32,
    /// Where it last hopped, along x.
    hopped_at: Option<f32>,
}

impl Patrol {
    /// Between `start` and `range` tiles further along x.
    pub fn new(start: f32, range: f32) -> Patrol {
        let (left, right) = (start.min(start + range), start.max(start + range));
        Patrol { left, right, direction: 1.0, hop_ticks: 0, hopped_at: None }
    }

    /// The buttons for the coming tick.
    pub fn input(&mut self, senses: &Senses) -> Input {
        if self.left == self.right {
            return Input::NONE;
        }
        // On a mover, the patrol goes along with it.
        let ridden = senses.floor.filter(|floor| !floor.dynamic);
        let shift = ridden.map_or(0.0, |floor| floor.velocity.x * TICK);
        (self.left, self.right) = (self.left + shift, self.right + shift);
        let x = senses.feet.x;
        self.hop_ticks = self.hop_ticks.saturating_sub(1);
        let mut turns = if self.direction > 0.0 { x >= self.right } else { x <= self.left };
        let blocked = senses.floor.is_some() && senses.touched_wall(self.direction).is_some();
        if blocked && self.hop_ticks == 0 {
            if self.hopped_at.is_some_and(|at| (at - x).abs() < 0.5) {
                turns = true;
            } else {
                (self.hop_ticks, self.hopped_at) = (HOP_TICKS, Some(x));
            }
        }
        if turns {
            (self.direction, self.hopped_at) = (-self.direction, None);
        }
        let run = Input::NONE.with(if self.direction > 0.0 { Button::Right } else { Button::Left });
        if self.hop_ticks > 1 { run.with(Button::Jump) } else { run }
    }
}
