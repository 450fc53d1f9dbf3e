//! Catching a rope, swinging and climbing on it, and letting go.
//!
//! The rope's pull is worked out here, before the path is swept, so a swing meets the ground as any
//! flight does. The bodies that the rope is tied to get the reaction.

use super::{Event, Facing, Hands, Rope, RopeEnd, State, Tick, air, jump, worth};
use crate::geometry::Vector;
use crate::input::Button;
use crate::tuning::TICK;

/// An elastic rope stops at this many times its length.
pub const LONGEST_STRETCH: f32 = 3.0;
/// What a held direction adds to a swing, in tiles a second each second.
const PUMP: f32 = 12.0;
/// Pumping stops at a swing that peaks this share of the rope's length below its top.
const HIGHEST_PUMP: f32 = 0.1;
const CLIMB_SPEED: f32 = 6.0;
/// Hands that catch a rope just past its end close the gap at this speed.
const REEL_SPEED: f32 = 1.0;
/// The nearest that the hands come to a tied end, in tiles.
const SHORTEST: f32 = 0.5;
/// Hands that are held back this far from their place lose the rope, in tiles.
const LOST_GRIP: f32 = 2.0;
/// A rope that has been let go cannot be caught again for this long.
const COOLDOWN_TICKS: u32 = 20;
/// With no direction held, a swing slower than this loses this share of its speed each second.
const SWAY_SPEED: f32 = 4.0;
const SWAY_DRAG: f32 = 0.8;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Swinging {
    /// The rope in its hands, and how far they are along it.
    pub held: Option<(usize, f32)>,
    /// The rope last let go, and the ticks until it can be caught again.
    left: (usize, u32),
}

impl Swinging {
    pub fn let_go(&mut self) {
        if let Some((id, _)) = self.held.take() {
            self.left = (id, COOLDOWN_TICKS);
        }
    }
}

fn hands(tick: &Tick) -> Vector {
    tick.senses.feet + Vector::Y * tick.tuning.hand_height
}

pub(super) fn catch_or_let_go(tick: &mut Tick) {
    let swinging = &mut tick.memory.swinging;
    swinging.left.1 = swinging.left.1.saturating_sub(1);
    let lets_go = tick.floor.is_some() && tick.held.holds(Button::Down);
    let reaches = tick.held.holds(Button::Grab) && !lets_go;
    match (swinging.held, &tick.senses.rope) {
        (Some(_), rope) if rope.is_none() || lets_go => swinging.let_go(),
        (None, Some(rope)) if reaches && (swinging.left.0 != rope.id || swinging.left.1 == 0) => {
            catch(tick, rope)
        }
        _ => {}
    }
    if tick.memory.swinging.held.is_some() {
        tick.motor.hands = Hands::Keep;
    }
}

fn catch(tick: &mut Tick, rope: &Rope) {
    tick.end_dodge();
    tick.memory.interrupt();
    tick.memory.refresh_air_moves();
    worth::repay(tick.memory, &mut tick.motor.velocity, tick.senses, tick.tuning);
    tick.events.push(Event::RopeGrab { object: rope.id });
    // A free rope is taut at once, so that a catch never ends in a jerk.
    let (outward, reach) = (hands(tick) - rope.first.point).normalize_and_length();
    let along = if rope.last.is_some() { rope.along } else { reach };
    tick.memory.swinging.held = Some((rope.id, along.max(SHORTEST)));

    // As at a bend in the ground, a turn of up to 50° keeps the speed.
    let flight = tick.motor.velocity - rope.first.velocity;
    let round = flight.reject_from_normalized(outward);
    let is_rigid = rope.last.is_none() && rope.stretch == 0.0 && rope.first.inverse_mass == 0.0;
    if is_rigid
        && flight.dot(outward) > 0.0
        && round.length() >= flight.length() * Facing::FLOOR_COS
    {
        tick.motor.velocity = rope.first.velocity + round.normalize_or_zero() * flight.length();
    }
}

/// With `down`, it only lets go.
pub(super) fn jump_off(tick: &mut Tick) -> bool {
    let Some((object, _)) = tick.memory.swinging.held else { return false };
    if tick.floor.is_some() {
        return false;
    }
    tick.take_off(Event::RopeJump { object });
    if !tick.held.holds(Button::Down) {
        let speed = jump::sustained_speed(tick);
        tick.motor.velocity.y = tick.motor.velocity.y.max(0.0) + speed;
    }
    true
}

/// Swings, if a rope is held. On a floor, a slack rope leaves the runner to its feet.
pub(super) fn carry_on(tick: &mut Tick) -> bool {
    let (Some((id, before)), Some(rope)) = (tick.memory.swinging.held, &tick.senses.rope) else {
        return false;
    };
    let (hands, afoot) = (hands(tick), tick.motor.velocity);
    let along = climb(tick, rope, before);
    let tethers = Tether::both(rope, along, hands);
    let give = if rope.stretch > 0.0 { LONGEST_STRETCH } else { 1.0 };
    if tethers.iter().flatten().any(|tether| tether.arm.length() > tether.length * give + LOST_GRIP)
    {
        tick.memory.swinging.let_go();
        return false;
    }
    tick.memory.swinging.held = Some((id, along));
    air::fall(tick);
    pump(tick, rope, along);

    let (change, shares) = restraint(tethers, tick.motor.velocity);
    if tick.floor.is_some() && change == Vector::ZERO {
        tick.motor.velocity = afoot;
        return false;
    }
    let yields =
        |end: Option<RopeEnd>, share: f32| end.map_or(0.0, |end| end.inverse_mass) * share * share;
    let compliance = rope.stretch * along / (tick.tuning.gravity * TICK * TICK);
    let is_spent = hands.distance(rope.first.point) > along * give;
    let softness = yields(Some(rope.first), shares[0]) + yields(rope.last, shares[1]);
    let impulse = change / (1.0 + softness + if is_spent { 0.0 } else { compliance });
    tick.motor.velocity += impulse;
    tick.motor.rope_pull = shares.map(|share| -impulse * share);
    tick.memory.footing.frame = rope.first.velocity;
    // What a swing gives is the level's gift, as a spring's throw is.
    tick.memory.worth.thrown = true;
    tick.memory.state = State::Swing;
    true
}

/// How far along the rope the hands are after this tick.
fn climb(tick: &mut Tick, rope: &Rope, before: f32) -> f32 {
    let (outward, reach) = (hands(tick) - rope.first.point).normalize_and_length();
    let mut way = f32::from(tick.held.holds(Button::Down)) - f32::from(tick.held.holds(Button::Up));
    if rope.last.is_some_and(|last| last.point.y > rope.first.point.y) {
        way = -way;
    }
    let step = CLIMB_SPEED * TICK;
    let is_blocked = rope.stretch == 0.0 && reach > before + 3.0 * step;
    let along = match way {
        ..0.0 if is_blocked => before,
        // It takes in any slack first.
        ..0.0 if rope.last.is_none() => before.min(reach) - step,
        _ => before + way * step,
    };
    let longest = rope.length - if rope.last.is_some() { SHORTEST } else { 0.0 };
    let along = along.min(longest.max(before - REEL_SPEED * TICK)).max(SHORTEST);
    if along < before && rope.last.is_none() && tick.floor.is_none() {
        // A skater who draws in spins faster. That would be speed for nothing.
        let round = (tick.motor.velocity - rope.first.velocity).reject_from_normalized(outward);
        tick.motor.velocity -= round * (before - along).min(step) / before;
    }
    along
}

fn pump(tick: &mut Tick, rope: &Rope, along: f32) {
    let (arm, gravity) = (hands(tick) - rope.first.point, tick.tuning.gravity);
    let forward =
        if rope.last.is_some() || arm.y >= 0.0 { Vector::X } else { arm.normalize().perp() };
    let flight = tick.motor.velocity - rope.first.velocity;
    let speed = flight.dot(forward);
    let peak = arm.y + flight.length_squared() / (2.0 * gravity);
    let gain = match tick.direction {
        0.0 if speed.abs() < SWAY_SPEED => -speed * SWAY_DRAG,
        way if way * speed < 0.0 || peak < -HIGHEST_PUMP * along => way * PUMP,
        _ => 0.0,
    };
    tick.motor.velocity += forward * gain * TICK;
}

/// The rope between the hands and one tied end.
#[derive(Clone, Copy)]
struct Tether {
    /// From the end to the hands.
    arm: Vector,
    /// Of the end.
    velocity: Vector,
    length: f32,
    /// How far from the end this tick may finish. An excess is taken in gently.
    limit: f32,
}

impl Tether {
    fn both(rope: &Rope, along: f32, hands: Vector) -> [Option<Tether>; 2] {
        let span = rope.last.map_or(0.0, |last| last.point.distance(rope.first.point));
        let scale = (span / rope.length).max(1.0);
        let tether = |end: RopeEnd, length: f32| {
            let (arm, length) = (hands - end.point, length.max(0.0) * scale);
            let excess = if rope.stretch > 0.0 { 0.0 } else { arm.length() - length };
            let left = (excess - (CLIMB_SPEED * TICK).max(0.2 * excess)).max(0.0);
            Tether { arm, velocity: end.velocity, length, limit: length + left }
        };
        [Some(tether(rope.first, along)), rope.last.map(|last| tether(last, rope.length - along))]
    }

    fn arm_after(&self, velocity: Vector) -> Vector {
        self.arm + (velocity - self.velocity) * TICK
    }

    /// The change of velocity that keeps the hands within the limit. It is along the rope as that
    /// lies now, which keeps a swing's energy: along the rope as it will lie, a tenth is lost.
    fn pull(&self, velocity: Vector) -> Vector {
        let (next, outward) = (self.arm_after(velocity), self.arm.normalize_or(Vector::NEG_Y));
        let (across, out) = (next.perp_dot(outward), next.dot(outward));
        if next.length() <= self.limit {
            Vector::ZERO
        } else if out > 0.0 && across.abs() < 0.7 * self.limit {
            outward * ((self.limit * self.limit - across * across).sqrt() - out) / TICK
        } else {
            (next.clamp_length_max(self.limit) - next) / TICK
        }
    }
}

/// The change of velocity that the rope would make if nothing gave, and each end's share of it.
fn restraint(tethers: [Option<Tether>; 2], velocity: Vector) -> (Vector, [f32; 2]) {
    let pulls = tethers.map(|tether| tether.map_or(Vector::ZERO, |tether| tether.pull(velocity)));
    let [Some(first), Some(last)] = tethers else { return (pulls[0], [1.0, 0.0]) };
    for (pull, other, shares) in [(pulls[0], last, [1.0, 0.0]), (pulls[1], first, [0.0, 1.0])] {
        if other.arm_after(velocity + pull).length() <= other.length {
            return (pull, shares);
        }
    }
    // Both sides are taut, so the hands go to where the two circles cross.
    let next = first.arm_after(velocity);
    let (chord, span) = (next - last.arm_after(velocity)).normalize_and_length();
    let share = first.length / (first.length + last.length);
    let [near, far] = [first.length, last.length].map(|length| length * length);
    let ahead =
        ((span * span + near - far) / (2.0 * span.max(0.01))).clamp(-first.length, first.length);
    let aside = (near - ahead * ahead).sqrt() * chord.perp_dot(next).signum();
    let wanted = velocity + (chord * ahead + chord.perp() * aside - next) / TICK;
    let frame = first.velocity.lerp(last.velocity, share);
    let fastest = (velocity - frame).length().max(CLIMB_SPEED);
    (frame + (wanted - frame).clamp_length_max(fastest) - velocity, [1.0 - share, share])
}
