//! What the controller carries from tick to tick.

use super::State;
use super::dodge::Dodging;
use super::floor::Footing;
use super::ledge::Grip;
use super::swing::Swinging;
use super::wall::Walls;
use super::worth::Worth;
use crate::input::{Button, Input};
use crate::tuning::Tuning;

#[derive(Clone, Debug)]
pub(super) struct Memory {
    pub held: Input,
    pub facing: f32,
    pub state: State,
    pub crouched: bool,
    pub diving: bool,
    /// Ticks left to a jump press that has done nothing yet.
    pub jump_wait: u32,
    /// Ticks for which a held jump still cancels gravity. The last may be a fraction.
    pub sustain_ticks: f32,
    pub air_jumps_used: u32,
    /// Ticks left in which steering cannot cancel a wall jump or a spring.
    pub launch_ticks: u32,
    /// Ticks left of a drop through a one-way floor.
    pub drop_ticks: u32,
    /// Down has been held ever since a floor, so it does not ask for a dive.
    pub down_since_floor: bool,
    /// The direction that was held on a track and still means "onward", or 0.
    pub onward: f32,
    pub worth: Worth,
    pub footing: Footing,
    pub walls: Walls,
    pub grip: Grip,
    pub dodging: Dodging,
    pub swinging: Swinging,
}

impl Default for Memory {
    fn default() -> Memory {
        Memory {
            held: Input::NONE,
            facing: 1.0,
            state: State::Idle,
            crouched: false,
            diving: false,
            jump_wait: 0,
            sustain_ticks: 0.0,
            air_jumps_used: 0,
            launch_ticks: 0,
            drop_ticks: 0,
            down_since_floor: false,
            onward: 0.0,
            worth: Worth::default(),
            footing: Footing::default(),
            walls: Walls::default(),
            grip: Grip::Free,
            dodging: Dodging::default(),
            swinging: Swinging::default(),
        }
    }
}

impl Memory {
    /// Counts the timers down, and takes in new presses.
    pub fn begin_tick(&mut self, held: Input, pressed: Input, tuning: &Tuning) {
        self.held = held;
        self.down_since_floor =
            held.holds(Button::Down) && (self.down_since_floor || self.footing.floor.is_some());
        for timer in [&mut self.jump_wait, &mut self.launch_ticks, &mut self.drop_ticks] {
            *timer = timer.saturating_sub(1);
        }
        if pressed.holds(Button::Jump) {
            // The tick of the press, the buffer, and the tick after a landing at its end.
            self.jump_wait = 2 + tuning.buffer_ticks;
        }
        self.dodging.begin_tick(pressed, tuning);
    }

    /// What is held. The dive button also holds down, so that one finger can dive into a slide.
    pub fn buttons(&self) -> Input {
        if self.held.holds(Button::Dive) { self.held.with(Button::Down) } else { self.held }
    }

    /// Ends whatever move is under way.
    pub fn interrupt(&mut self) {
        self.diving = false;
        self.sustain_ticks = 0.0;
        self.launch_ticks = 0;
        self.grip = Grip::Free;
        self.dodging.burst = None;
        self.swinging.let_go();
    }

    pub fn refresh_air_moves(&mut self) {
        self.air_jumps_used = 0;
        self.dodging.spent = false;
        self.walls.last_jump = None;
    }
}
