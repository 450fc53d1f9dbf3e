//! Hanging from a lip, and climbing up from it. The slip over a low lip is the world's to steer.

use super::{Event, LedgeId, RADIUS, State, Turn};
use crate::input::Button;
use crate::level::Vector;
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
fn reach(turn: &Turn, corner: Vector, side: f32) -> Vector {
    corner - turn.senses.feet - Vector::new(side * RADIUS, turn.tuning.hand_height)
}

pub(super) fn grab_or_let_go(turn: &mut Turn) {
    let lets_go = turn.held.holds(Button::Down) || turn.floor.is_some();
    match turn.memory.grip {
        Grip::Hanging { side, .. } if lets_go || turn.direction == -side => {
            turn.memory.grip = Grip::Free;
        }
        Grip::Hanging { .. } if turn.held.holds(Button::Up) => _ = climb(turn),
        Grip::Free if !lets_go => grab(turn),
        _ => {}
    }
}

fn grab(turn: &mut Turn) {
    let (side, memory) = (turn.direction, &*turn.memory);
    let busy = memory.crouched || memory.diving || memory.dodging.burst.is_some();
    if side == 0.0 || busy || turn.senses.walls[usize::from(side > 0.0)].is_none() {
        return;
    }
    let Some(ledge) = turn.probe.ledge(side, None) else { return };
    let fall = (ledge.velocity.y - turn.motor.velocity.y) * TICK;
    let above_hands = reach(turn, ledge.corner, side).y;
    let next_fall = fall + turn.tuning.gravity * TICK * TICK;
    if fall >= 0.0 && (-next_fall..=0.1).contains(&above_hands) {
        turn.memory.interrupt();
        turn.memory.refresh_air_moves();
        turn.memory.grip = Grip::Hanging { id: ledge.id, side };
        turn.events.push(Event::LedgeGrab);
    }
}

pub(super) fn climb(turn: &mut Turn) -> bool {
    let Grip::Hanging { side, .. } = turn.memory.grip else { return false };
    let frame = turn.memory.footing.frame;
    turn.take_off(Event::LedgeClimb);
    turn.memory.grip = Grip::Climbing { side, frame, ticks_left: CLIMB_TICKS };
    true
}

/// Holds the hang or the climb, if one is under way.
pub(super) fn carry_on(turn: &mut Turn) -> bool {
    match turn.memory.grip {
        Grip::Free => return false,
        Grip::Hanging { id, side } => {
            let ledge = turn.probe.ledge(side, Some(id));
            let Some(ledge) = ledge.filter(|l| reach(turn, l.corner, side).length() < LOST_GRIP)
            else {
                turn.memory.grip = Grip::Free;
                return false;
            };
            turn.motor.velocity = ledge.velocity + reach(turn, ledge.corner, side) * PULL_IN / TICK;
            turn.motor.toward = 0.0;
            turn.memory.footing.frame = ledge.velocity;
            turn.memory.state = State::Hang;
        }
        Grip::Climbing { side, frame, ticks_left } => {
            if turn.senses.slipped_over || ticks_left == 0 {
                turn.motor.velocity.y = frame.y;
                turn.memory.grip = Grip::Free;
                return false;
            }
            turn.motor.velocity = frame + CLIMB_VELOCITY * Vector::new(side, 1.0);
            turn.motor.toward = side;
            turn.memory.grip = Grip::Climbing { side, frame, ticks_left: ticks_left - 1 };
            turn.memory.state = State::Climb;
        }
    }
    true
}
