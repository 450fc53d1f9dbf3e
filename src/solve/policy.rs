//! Which inputs are worth trying: random, but weighted by what could do anything from here.

use fastrand::Rng;

use super::branch::Branch;
use super::task::Task;
use crate::input::Button::{Dive, DodgeLeft, DodgeRight, Down, Grab, Jump, Left, Right, Up};
use crate::input::{Button, Input};
use crate::level::Vector;
use crate::runner::{Event, State};

/// The temper of a stretch of play. Keeping it for a while gives runs with a purpose.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mood {
    /// -1 or 1 to keep going that way, or 0 to follow the heuristic.
    pub direction: f32,
    /// Whether to favour slides, dives and dodges.
    pub bold: bool,
}

/// The next input. No button at all means a wait.
pub(super) fn choose(branch: &Branch, mood: Mood, task: &Task, rng: &mut Rng) -> Input {
    let (player, trail) = (branch.world.player(), &branch.trail);
    let heading = if rng.bool() { trail.bearing.heading } else { trail.estimate.heading };
    let direction = direction(branch, mood, heading, rng);
    let (run, dodge) = if direction < 0.0 { (Left, DodgeLeft) } else { (Right, DodgeRight) };
    let held = |button: Button| trail.input.holds(button);
    let allows = |event: Event| !task.options.without.bans(event);
    let when = |condition: bool, weight: u32| if condition { weight } else { 0 };
    let daring = |timid: u32, bold: u32| if mood.bold { bold } else { timid };

    let can_dodge = player.can_dodge && !held(dodge) && allows(Event::Dodge);
    let can_grab = !held(Grab) && (player.carrying.is_some() || trail.near.crate_at_hand.is_some());
    let can_slide = allows(Event::Slide);
    let windfall = trail.spare_speed(task) > 3.0;
    let rising = player.velocity.y > 2.0;
    let choices: &[(u32, &[Button])] = match player.floor {
        _ if player.state == State::Hang => {
            &[(10, &[run, Up]), (when(!held(Jump), 10), &[run, Jump]), (1, &[Down])]
        }
        // Nothing steers on a track.
        _ if player.is_on_track() => &[
            (60, &[run]),
            (when(!held(Jump), 4), &[run, Jump]),
            (when(player.crouched, 60), &[run, Down]),
        ],
        None if player.state == State::Swing => {
            let along = if player.velocity.x < 0.0 { Left } else { Right };
            let flies = player.velocity.y > 0.0 && player.velocity.x * direction > 0.0;
            &[
                (40, &[along]),
                (when(!held(Jump), 4 + when(flies, 25)), &[run, Jump]),
                (6, &[run, Up]),
                (4, &[run, Down]),
                (3, &[]),
            ]
        }
        Some(floor) => {
            let downhill = floor.normal.x * direction > 0.1;
            let sliding = player.state == State::Slide;
            let rides = floor.object.is_some() && floor.velocity.length() > 0.5;
            &[
                (45, &[run]),
                (when(!held(Jump), 25 + when(heading.y > 0.3, 25)), &[run, Jump]),
                // A rider hops and ducks on the spot, or it would leave its floor.
                (when(!held(Jump), 1 + when(rides, 15)), &[Jump]),
                (when(rides && allows(Event::Crouch), 15), &[Down]),
                (when(can_slide && downhill, daring(15, 60) + when(sliding, 150)), &[run, Down]),
                (when(allows(Event::Crouch), 3 + when(player.crouched, 20)), &[run, Down]),
                (when(can_dodge, daring(2, 25) + when(windfall, daring(5, 150))), &[run, dodge]),
                (when(!held(Jump) && heading.y < -0.5, 8), &[Down, Jump]),
                (when(can_grab, daring(10, 6)), &[run, Grab]),
                (when(can_grab && player.carrying.is_some(), 3), &[Down, Grab]),
                (2 + when(trail.near.machine.is_some(), 10) + when(rides, 40), &[]),
            ]
        }
        None => {
            let can_dive = !held(Dive) && player.state != State::Dive && allows(Event::Dive);
            let hovers = trail.input.direction() == 0.0 && trail.near.machine.is_some();
            let air_jump = player.air_jumps_left > 0 && allows(Event::DoubleJump);
            let jump = match held(Jump) {
                true => 8 + when(rising, 80),
                false if player.wall != 0 && allows(Event::WallJump) => 120,
                false if air_jump => 6 + when(!rising, 30),
                false => 6,
            };
            &[
                (jump, &[run, Jump]),
                (if held(Jump) && rising { 20 } else { 45 }, &[run]),
                (when(can_dive, daring(1, 12)), &[run, Down, Dive]),
                (when(can_slide && !rising, daring(1, 6)), &[run, Down]),
                (when(player.state == State::Dive, 100), &[run, Down]),
                (when(can_dodge, daring(3, 15)), &[run, dodge]),
                (when(can_grab, 3), &[run, Grab]),
                (when(hovers && held(Jump), 150), &[Jump]),
                (4 + when(hovers, 150), &[]),
            ]
        }
    };
    let mut ticket = rng.u32(..choices.iter().map(|&(weight, _)| weight).sum::<u32>());
    let chosen = choices.iter().find(|&&(weight, _)| {
        let wins = ticket < weight;
        ticket = ticket.wrapping_sub(weight);
        wins
    });
    let input = chosen.map_or(Input::NONE, |(_, buttons)| buttons.iter().copied().collect());
    let reaches = trail.near.has_rope && player.state != State::Swing && rng.u8(..4) > 0;
    if reaches { input.with(Grab) } else { input }
}

/// The index of the moving floor that the runner is on.
pub(super) fn ridden(branch: &Branch) -> Option<usize> {
    branch.world.player().floor.filter(|floor| floor.velocity.length() > 0.5)?.object
}

/// An input of a rider who means to stay on `floor`: it waits, hops or ducks, and keeps to the middle.
pub(super) fn ride(branch: &Branch, floor: usize, rng: &mut Rng) -> Input {
    /// Seconds ahead at which it judges where it is going.
    const FORESIGHT: f32 = 0.2;
    let (player, floor) = (branch.world.player(), branch.world.object(floor));
    let gap = floor.position - player.feet + (floor.velocity - player.velocity) * FORESIGHT;
    let steering = (gap.x.abs() > 0.8).then_some(if gap.x < 0.0 { Left } else { Right });
    let held = |button: Button| branch.trail.input.holds(button);
    let action = match (player.floor, rng.u8(..20)) {
        (Some(_), 0..15) if held(Down) => Some(Down),
        (Some(_), 0..4) if !held(Jump) => Some(Jump),
        (Some(_), 4) => Some(Down),
        (None, 0..16) if held(Jump) && player.velocity.y > 0.0 => Some(Jump),
        (None, 0..4) if !held(Jump) => Some(Jump),
        _ => None,
    };
    steering.into_iter().chain(action).collect()
}

/// An input of a runner who crosses a shaft from wall to wall, and spends each move in the air
/// where it gains the most. `None` on a floor or a ledge.
pub(super) fn climb(branch: &Branch, task: &Task, rng: &mut Rng) -> Option<Input> {
    let (player, held) = (branch.world.player(), branch.trail.input);
    if player.floor.is_some() || player.state == State::Hang {
        return None;
    }
    let is_at_wall = player.wall != 0 && f32::from(player.wall) * player.velocity.x > -1.0;
    let leftward = if is_at_wall && !held.holds(Jump) {
        player.wall > 0
    } else if is_at_wall {
        player.wall < 0
    } else {
        player.velocity.x < 0.0
    };
    let (run, dodge) = if leftward { (Left, DodgeLeft) } else { (Right, DodgeRight) };
    let (run, allows) = (Input::NONE.with(run), |event| !task.options.without.bans(event));
    let is_at_peak = player.velocity.y < 3.0;
    Some(match held.holds(Jump) {
        true if is_at_wall || is_at_peak => run,
        true => run.with(Jump),
        false if is_at_wall => run.with(Jump),
        false if player.can_dodge && allows(Event::Dodge) && rng.bool() => run.with(dodge),
        false
            if player.air_jumps_left > 0
                && player.state != State::Dodge
                && allows(Event::DoubleJump)
                && rng.bool() =>
        {
            run.with(Jump)
        }
        false => run,
    })
}

fn direction(branch: &Branch, mood: Mood, heading: Vector, rng: &mut Rng) -> f32 {
    let player = branch.world.player();
    let onward =
        if player.velocity.x.abs() > 1.0 { player.velocity.x.signum() } else { player.facing };
    let is_fast = branch.trail.velocity.x.abs() > 1.3 * branch.world.tuning().run_speed;
    match rng.u8(..100) {
        0..6 => -onward,
        6..80 if is_fast => onward,
        _ if mood.direction != 0.0 => mood.direction,
        6..20 => onward,
        _ if heading.x.abs() > 0.25 => heading.x.signum(),
        20..40 => -onward,
        _ => onward,
    }
}
