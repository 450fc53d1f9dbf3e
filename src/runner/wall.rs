//! Wall slides and wall jumps.

use super::{Event, State, Turn, Wall, approach};
use crate::input::Button;
use crate::level::Vector;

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

pub(super) fn remember(turn: &mut Turn) {
    let nearest = turn.senses.walls.iter().flatten().min_by(|a, b| a.gap.total_cmp(&b.gap));
    let recent = &mut turn.memory.walls.recent;
    *recent = match (nearest, *recent) {
        (Some(&wall), _) => Some((wall, 0)),
        (None, Some((wall, ticks))) if ticks < turn.tuning.wall_coyote_ticks => {
            Some((wall, ticks + 1))
        }
        (None, _) => None,
    };
}

pub(super) fn jump(turn: &mut Turn) -> bool {
    let (tuning, walls, height) = (turn.tuning, turn.memory.walls, turn.senses.feet.y);
    let Some((wall, _)) = walls.recent else { return false };
    let rising = turn.motor.velocity.y - wall.velocity.y;
    let full_speed = tuning.launch_speed(tuning.wall_jump_height);
    let mut velocity = wall.normal * tuning.wall_jump_speed;
    velocity += Vector::new(wall.velocity.x, wall.velocity.y.max(0.0));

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
    turn.take_off(Event::WallJump);
    turn.motor.velocity = velocity;
    turn.memory.walls = Walls { recent: None, last_jump: Some(first) };
    turn.memory.launch_ticks = tuning.launch_ticks;
    turn.memory.footing.frame = wall.velocity;
    turn.memory.facing = wall.normal.x.signum();
    true
}

pub(super) fn slide(turn: &mut Turn) {
    let Some(wall) = turn.senses.touched_wall(turn.direction) else { return };
    let downward = wall.normal.perp() * turn.direction;
    // A rolling ball's surface would carry the runner up and over it.
    let frame = if wall.give > 0.0 { Vector::ZERO } else { wall.velocity };
    let speed = (turn.motor.velocity - frame).dot(downward);
    if speed <= 0.0 || turn.held.holds(Button::Down) || turn.memory.diving {
        return;
    }
    let slowed = approach(speed, speed.min(turn.tuning.wall_slide_speed), SLIDE_BRAKE);
    turn.motor.velocity += downward * (slowed - speed);
    turn.memory.state = State::WallSlide;
}
