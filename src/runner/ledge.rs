//! Hanging from a lip, and climbing up from it. The slip over a low lip is the world's to steer.

use super::{Event, LedgeId, RADIUS, State, Tick};
use crate::geometry::Vector;
use crate::input::Button;
use crate::tuning::TICK;

/// Relative to the ledge. The forward part is enough to slip over the lip on reaching it.
const CLIMB_VELOCITY: Vector = Vector::new(4.0, 10.0);
/// A climb that is blocked gives up after this long.
const CLIMB_TICKS: u32 = 12;
/// Hands that are pushed this far from the lip lose it, in tiles.
const LOST_GRIP: f32 = 0.6;
/// The share of the way to the hanging place that is made up each tick.
const PULL_IN: f32 = 0.5;

#[derive(Clone, Copy, Debug)]
pub(super) enum Grip {
    Free,
    Hanging { id: LedgeId, side: f32 },
    Climbing { side: f32, frame: Vector, ticks_left: u32 },
}

/// From the hands to the lip.
fn reach(tick: &Tick, corner: Vector, side: f32) -> Vector {
    corner - tick.senses.feet - Vector::new(side * RADIUS, tick.tuning.hand_height)
}

pub(super) fn grab_or_let_go(tick: &mut Tick) {
    let lets_go = tick.held.holds(Button::Down) || tick.floor.is_some();
    match tick.memory.grip {
        Grip::Hanging { side, .. } if lets_go || tick.direction == -side => {
            tick.memory.grip = Grip::Free;
        }
        Grip::Hanging { .. } if tick.held.holds(Button::Up) => _ = climb(tick),
        Grip::Free if !lets_go => grab(tick),
        _ => {}
    }
}

fn grab(tick: &mut Tick) {
    let (side, memory) = (tick.direction, &*tick.memory);
    let busy = memory.crouched || memory.diving || memory.dodging.burst.is_some();
    if side == 0.0 || busy || tick.senses.walls[usize::from(side > 0.0)].is_none() {
        return;
    }
    let Some(ledge) = tick.probe.ledge(side, None) else { return };
    let fall = (ledge.velocity.y - tick.motor.velocity.y) * TICK;
    let above_hands = reach(tick, ledge.corner, side).y;
    let next_fall = fall + tick.tuning.gravity * TICK * TICK;
    if fall >= 0.0 && (-next_fall..=0.1).contains(&above_hands) {
        tick.memory.interrupt();
        tick.memory.refresh_air_moves();
        tick.memory.grip = Grip::Hanging { id: ledge.id, side };
        tick.events.push(Event::LedgeGrab);
    }
}

pub(super) fn climb(tick: &mut Tick) -> bool {
    let Grip::Hanging { side, .. } = tick.memory.grip else { return false };
    let frame = tick.memory.footing.frame;
    tick.take_off(Event::LedgeClimb);
    tick.memory.grip = Grip::Climbing { side, frame, ticks_left: CLIMB_TICKS };
    true
}

/// Holds the hang or the climb, if one is under way.
pub(super) fn carry_on(tick: &mut Tick) -> bool {
    match tick.memory.grip {
        Grip::Free => return false,
        Grip::Hanging { id, side } => {
            let ledge = tick.probe.ledge(side, Some(id));
            let Some(ledge) = ledge.filter(|l| reach(tick, l.corner, side).length() < LOST_GRIP)
            else {
                tick.memory.grip = Grip::Free;
                return false;
            };
            tick.motor.velocity = ledge.velocity + reach(tick, ledge.corner, side) * PULL_IN / TICK;
            tick.motor.toward = 0.0;
            tick.memory.footing.frame = ledge.velocity;
            tick.memory.state = State::Hang;
        }
        Grip::Climbing { side, frame, ticks_left } => {
            if tick.senses.slipped_over || ticks_left == 0 {
                tick.motor.velocity.y = frame.y;
                tick.memory.grip = Grip::Free;
                return false;
            }
            tick.motor.velocity = frame + CLIMB_VELOCITY * Vector::new(side, 1.0);
            tick.motor.toward = side;
            tick.memory.grip = Grip::Climbing { side, frame, ticks_left: ticks_left - 1 };
            tick.memory.state = State::Climb;
        }
    }
    true
}
