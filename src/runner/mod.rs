//! The controller: input and senses in, a motor request and events out.
//!
//! It is pure, and knows nothing of Rapier. Each move is a plain function in its own file, and
//! [`Controller::decide`] shows the order in which they are tried.

mod air;
mod crouch;
mod dive;
mod dodge;
mod event;
mod floor;
mod jump;
mod landing;
mod ledge;
mod memory;
mod motor;
mod patrol;
mod run;
mod senses;
mod state;
mod swing;
mod track;
mod vitals;
mod wall;
mod worth;

pub use event::Event;
pub use motor::{Hands, Motor};
pub use patrol::Patrol;
pub use senses::{Facing, Floor, Impact, Ledge, LedgeId, Probe, Rope, RopeEnd, Senses, Wall};
pub use state::{State, Status};
pub use swing::LONGEST_STRETCH;
pub use vitals::Vitals;

use memory::Memory;
use worth::Worth;

use crate::input::{Button, Input};
use crate::level::{StableHasher, Vector};
use crate::tuning::Tuning;

/// The capsule, in tiles.
pub const WIDTH: f32 = 0.75;
/// Of the capsule's round ends.
pub const RADIUS: f32 = WIDTH / 2.0;
/// Of the capsule, standing.
pub const HEIGHT: f32 = 1.5;
/// Of the capsule, crouched.
pub const CROUCHED_HEIGHT: f32 = 0.9;
/// The health that a runner starts with.
pub const FULL_HEALTH: f32 = 100.0;

/// One runner's mind: the player's, or a rival's.
#[derive(Clone, Debug, Default)]
pub struct Controller {
    memory: Memory,
    /// Its health, its effects and its load.
    pub vitals: Vitals,
}

/// All that a move may look at and change in one tick.
struct Tick<'a> {
    held: Input,
    /// -1, 0 or 1.
    direction: f32,
    /// The floor underfoot, until a move leaves it.
    floor: Option<&'a Floor>,
    senses: &'a Senses,
    probe: &'a dyn Probe,
    tuning: &'a Tuning,
    memory: &'a mut Memory,
    motor: Motor,
    events: &'a mut Vec<Event>,
    /// A jump has set this tick's upward speed, so gravity waits for the next.
    launched: bool,
}

/// What a jump press can do, in order. The first that applies takes the press.
const JUMPS: [fn(&mut Tick) -> bool; 7] = [
    swing::jump_off,
    jump::drop_through,
    jump::from_floor,
    dive::start,
    ledge::climb,
    wall::jump,
    jump::in_air,
];

impl Controller {
    /// Chooses this tick's motion, before the physics step.
    pub fn decide(
        &mut self,
        input: Input,
        senses: &Senses,
        probe: &dyn Probe,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) -> Motor {
        let in_control = self.vitals.in_control();
        let pressed = input.pressed_since(self.memory.held);
        self.memory.begin_tick(input, if in_control { pressed } else { Input::NONE }, tuning);
        let held = if in_control { self.memory.buttons() } else { Input::NONE };
        let is_running = held.direction() != 0.0
            || self.memory.dodging.burst.is_some()
            || self.memory.dodging.is_waiting();
        let floor = senses.floor.map(|floor| self.memory.footing.as_ridden(floor, is_running));
        let tick = &mut Tick {
            held,
            direction: held.direction(),
            floor: floor.as_ref(),
            senses,
            probe,
            tuning,
            motor: Motor::coasting(senses.velocity, self.memory.crouched),
            memory: &mut self.memory,
            events,
            launched: false,
        };

        worth::repay(tick.memory, &mut tick.motor.velocity, senses, tuning);
        track::keep_onward(tick);
        floor::follow(tick);
        if in_control {
            tick.motor.hands = Hands::from_buttons(held, pressed);
            crouch::choose_hitbox(tick);
            wall::remember(tick);
            ledge::grab_or_let_go(tick);
            swing::catch_or_let_go(tick);
            if tick.memory.jump_wait > 0 && JUMPS.iter().any(|jump| jump(tick)) {
                tick.memory.jump_wait = 0;
            }
            dive::start_by_button(tick, pressed);
            dodge::start(tick);
            travel(tick);
        } else {
            vitals::go_limp(tick, &self.vitals);
        }

        worth::repay(tick.memory, &mut tick.motor.velocity, senses, tuning);
        let mut motor = tick.motor;
        motor.friction *= self.vitals.friction_scale();
        motor.velocity = motor.velocity.clamp_length_max(tuning.max_speed);
        motor
    }

    /// Takes in what the physics step did, and returns the velocity to go on with.
    pub fn settle(&mut self, senses: &Senses, tuning: &Tuning, events: &mut Vec<Event>) -> Vector {
        let input = if self.vitals.in_control() { self.memory.buttons() } else { Input::NONE };
        let velocity = landing::settle(&mut self.memory, input, senses, tuning, events);
        let velocity = velocity.clamp_length_max(tuning.max_speed);
        worth::keep(&mut self.memory, velocity, senses, tuning);
        velocity
    }

    /// Whether a runner at `velocity` stays on a wall or a ceiling that it has been turned onto.
    pub fn keeps_to(&self, track: &Floor, velocity: Vector, tuning: &Tuning) -> bool {
        let is_on = self.memory.footing.floor.as_ref().is_some_and(Floor::is_track);
        self.vitals.in_control() && track::holds(track, velocity, is_on, tuning)
    }

    /// Starts afresh at a new place, keeping health and status.
    pub fn reset(&mut self, senses: &Senses, crouched: bool) {
        let Memory { held, facing, .. } = self.memory;
        self.memory =
            Memory { held, facing, crouched, worth: Worth::new(senses), ..Memory::default() };
        self.memory.footing.arrive(senses.floor.as_ref());
        self.memory.state = if senses.floor.is_some() { State::Idle } else { State::Air };
    }

    /// Something else, such as a spring, has thrown the runner. Its air moves come back.
    pub fn thrown(&mut self, tuning: &Tuning) {
        self.memory.interrupt();
        self.memory.refresh_air_moves();
        self.memory.footing.forget();
        self.memory.launch_ticks = tuning.launch_ticks;
        self.memory.worth.thrown = true;
    }

    /// Something has left the runner only a share of its speed. No dive or dodge brings the rest back.
    pub fn slowed(&mut self, share: f32, senses: &Senses, tuning: &Tuning) {
        self.memory.worth.scale(share, senses.feet.y, tuning);
        self.memory.dodging.scale(share);
    }

    /// After a throw along the floor, which leaves the runner on it.
    pub fn keep_floor(&mut self, senses: &Senses) {
        self.memory.footing.arrive(senses.floor.as_ref());
    }

    /// Comes back from a death. Buttons that are still `held` are not new presses.
    pub fn restart(&mut self, vitals: Vitals, held: Input) {
        (self.vitals, self.memory.held) = (vitals, held);
    }

    /// Its velocity, less what a dodge has only lent.
    pub fn without_burst(&self, senses: &Senses) -> Vector {
        self.memory.dodging.without_burst(senses.velocity, senses.floor.as_ref())
    }

    /// Its velocity, less what a dive or a dodge has only lent.
    pub fn earned_velocity(&self, senses: &Senses, tuning: &Tuning) -> Vector {
        let mut velocity = self.without_burst(senses);
        worth::repay(
            &mut Memory { diving: false, ..self.memory.clone() },
            &mut velocity,
            senses,
            tuning,
        );
        velocity
    }

    /// The `id` of the rope that it is on, and how far along that its hands are.
    pub fn rope(&self) -> Option<(usize, f32)> {
        self.memory.swinging.held
    }

    /// What the runner is doing.
    pub fn state(&self) -> State {
        self.vitals.state().unwrap_or(self.memory.state)
    }

    /// -1 or 1.
    pub fn facing(&self) -> f32 {
        self.memory.facing
    }

    /// Before it next lands.
    pub fn air_jumps_left(&self, tuning: &Tuning) -> u32 {
        tuning.air_jumps.saturating_sub(self.memory.air_jumps_used)
    }

    /// Whether a dodge is ready.
    pub fn can_dodge(&self) -> bool {
        self.memory.dodging.is_ready()
    }

    /// The speed that a landing dodge would take: now, or in the air if the runner landed here.
    pub fn landing_worth(&self, senses: &Senses, tuning: &Tuning) -> f32 {
        match senses.floor {
            Some(_) => self.memory.dodging.landing_worth(),
            None => self
                .memory
                .worth
                .of_landing(senses, Vector::ZERO, tuning)
                .min(senses.velocity.length()),
        }
    }

    /// Whether hazards and rivals can hurt it now.
    pub fn is_vulnerable(&self) -> bool {
        self.vitals.status.immune == 0 && self.memory.state != State::Dodge
    }

    /// Whether this tick may ask the probe about a landing some ticks ahead.
    pub fn may_look_ahead(&self, input: Input) -> bool {
        let asks = [Button::Jump, Button::DodgeLeft, Button::DodgeRight];
        let waiting = self.memory.jump_wait > 0 || self.memory.dodging.is_waiting();
        waiting || asks.iter().any(|&button| input.holds(button))
    }

    /// Adds what does not show at once in the body's motion.
    pub fn hash_into(&self, hasher: &mut StableHasher) {
        let Status { stunned, damp, frozen, immune } = self.vitals.status;
        let Memory { jump_wait, air_jumps_used, launch_ticks, .. } = self.memory;
        for count in [stunned, damp, frozen, immune, jump_wait, air_jumps_used, launch_ticks] {
            hasher.word(count.into());
        }
        hasher.word(self.state() as u64);
        self.rope().inspect(|&(_, along)| hasher.numbers(&[along]));
        hasher.numbers(&[self.vitals.health, self.memory.facing, self.memory.sustain_ticks]);
    }
}

/// Moves the runner in the one way that fits where it is.
fn travel(tick: &mut Tick) {
    if tick.direction != 0.0 {
        tick.memory.facing = tick.direction;
    }
    tick.motor.toward = tick.direction;
    if dodge::carry_on(tick) || ledge::carry_on(tick) || swing::carry_on(tick) {
        return;
    }
    if let Some(track) = tick.floor.filter(|floor| floor.is_track()) {
        track::run(tick, track);
    } else if let Some(floor) = tick.floor {
        floor::hold(tick, floor);
        if !crouch::slide(tick, floor) {
            run::along(tick, floor);
        }
    } else {
        air::steer(tick);
        air::fall(tick);
        wall::slide(tick);
    }
    if let Some(floor) = tick.floor {
        run::wade(tick, floor);
    }
}

/// `from`, moved toward `to` by at most `step`.
fn approach(from: f32, to: f32, step: f32) -> f32 {
    from + (to - from).clamp(-step, step)
}
