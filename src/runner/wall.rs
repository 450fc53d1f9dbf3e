//! Wall slides and wall jumps.

use super::{Event, State, Tick, Wall, approach};
use crate::geometry::Vector;
use crate::input::Button;

/// Speed that a wall takes from a fall each tick, down to the slide speed.
const SLIDE_BRAKE: f32 = 5.0;
/// Walls that face the same way and lie within this of one plane are the same wall, in tiles.
const SAME_WALL_DEPTH: f32 = 1.0;
/// A recovery jump has this share of a wall jump's speed, plus this share of the fall's.
const RECOVERY_BASE: f32 = 0.6;
const RECOVERY_FROM_FALL: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Walls {
    /// The last wall within reach, and the ticks since.
    recent: Option<(Wall, u32)>,
    /// The first jump from the wall last jumped from.
    pub last_jump: Option<WallJump>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct WallJump {
    wall: Wall,
    start_height: f32,
    peak_height: f32,
}

fn is_same(a: &Wall, b: &Wall) -> bool {
    let one_body = a.object.is_some() && a.object == b.object;
    let one_plane = (a.point - b.point).dot(a.normal).abs() < SAME_WALL_DEPTH;
    a.normal.x * b.normal.x > 0.0 && (one_body || one_plane)
}

pub(super) fn remember(tick: &mut Tick) {
    // A light crate in flight would only be kicked away.
    let is_firm = |wall: &&Wall| !wall.airborne || wall.inverse_mass * tick.tuning.carry_mass < 1.0;
    let nearest =
        tick.senses.walls.iter().flatten().filter(is_firm).min_by(|a, b| a.gap.total_cmp(&b.gap));
    let recent = &mut tick.memory.walls.recent;
    *recent = match (nearest, *recent) {
        (Some(&wall), _) => Some((wall, 0)),
        (None, Some((wall, ticks))) if ticks < tick.tuning.wall_coyote_ticks => {
            Some((wall, ticks + 1))
        }
        (None, _) => None,
    };
}

pub(super) fn jump(tick: &mut Tick) -> bool {
    let (tuning, walls, height) = (tick.tuning, tick.memory.walls, tick.senses.feet.y);
    let Some((wall, _)) = walls.recent else { return false };
    let rising = tick.motor.velocity.y - wall.frame().y;
    let full_speed = tuning.launch_speed(tuning.wall_jump_height);
    let mut velocity = wall.normal * tuning.wall_jump_speed;
    velocity += Vector::new(wall.frame().x, wall.frame().y.max(0.0));

    let first = match walls.last_jump.filter(|first| is_same(&first.wall, &wall)) {
        Some(first) if height >= first.start_height => return false,
        Some(first) => {
            velocity.y += full_speed * RECOVERY_BASE + (-rising).max(0.0) * RECOVERY_FROM_FALL;
            velocity.y = velocity.y.min(tuning.launch_speed(first.peak_height - height));
            first
        }
        None => {
            velocity.y += full_speed + rising.max(0.0) * tuning.wall_jump_keep;
            let peak_height = height + tuning.launch_height(velocity.y);
            WallJump { wall, start_height: height, peak_height }
        }
    };
    tick.take_off(Event::WallJump);
    tick.motor.velocity = velocity;
    tick.memory.walls = Walls { recent: None, last_jump: Some(first) };
    tick.memory.launch_ticks = tuning.launch_ticks;
    tick.memory.footing.frame = wall.frame();
    tick.memory.facing = wall.normal.x.signum();
    true
}

pub(super) fn slide(tick: &mut Tick) {
    let Some(wall) = tick.senses.touched_wall(tick.direction) else { return };
    let downward = wall.normal.perp() * tick.direction;
    let speed = (tick.motor.velocity - wall.frame()).dot(downward);
    if speed <= 0.0 || tick.held.holds(Button::Down) || tick.memory.diving {
        return;
    }
    let slowed = approach(speed, speed.min(tick.tuning.wall_slide_speed), SLIDE_BRAKE);
    tick.motor.velocity += downward * (slowed - speed);
    tick.memory.state = State::WallSlide;
}
