//! Where the runner is about to be, for the camera to show.

use super::ground::Hit;
use crate::game::paint::v;
use crate::level::{Bounds, Vector};
use crate::runner::{HEIGHT, State};
use crate::tuning::Tuning;
use crate::world::RunnerView;

/// Seconds: the 0.6 that is promised, and the time that the camera takes to follow.
const LOOK_AHEAD: f32 = 0.8;
const STEPS: u32 = 16;
/// Tiles that a fall from a wall slide covers in the promised time.
const LETTING_GO: f32 = 14.0;
/// The coasting point stays this far off surfaces.
const SKIN: f32 = 0.1;

/// The box round where the runner would coast to, and where a jump could take it. `cast` finds the
/// first surface between two points.
pub fn ahead(
    runner: &RunnerView,
    swimming: bool,
    tuning: &Tuning,
    cast: impl Fn(Vector, Vector) -> Option<Hit>,
) -> Bounds {
    let (start, velocity) = (runner.feet + v(0.0, 0.3), runner.velocity);
    if runner.state == State::WallSlide {
        // Letting go turns the slide into a fall at any moment.
        let below = start - v(0.0, LETTING_GO);
        return Bounds::at(start).including(cast(start, below).map_or(below, |floor| floor.point));
    }
    let clings = matches!(runner.state, State::Hang | State::Climb);
    if swimming || clings || runner.floor.is_some() && velocity.length() < 2.0 {
        return Bounds::at(start).including(start + velocity * LOOK_AHEAD);
    }
    // A lift carries its rider on, where the same speed in the air would be spent.
    let lift = v(0.0, runner.floor.map_or(0.0, |floor| floor.velocity.y));
    let carried = start + v(0.0, HEIGHT) + lift * LOOK_AHEAD;
    // A wall ends the view only if it is too tall to jump.
    let above = start + v(0.0, 6.0);
    let high = cast(start, above).map_or(above, |ceiling| ceiling.point - v(0.0, 0.5));
    let reach = |from: Vector| {
        let to = from + v(velocity.x * LOOK_AHEAD, 0.0);
        let wall = cast(from, to).filter(|hit| hit.normal.y < 0.3);
        wall.map_or(to, |wall| wall.point).with_y(start.y)
    };
    let path = coast(start, velocity - lift, tuning, &cast);
    let low = (path.min + lift * LOOK_AHEAD).min(start);
    let path = Bounds { min: low, ..path };
    [carried, reach(start), reach(high)].into_iter().fold(path, Bounds::including)
}

/// How far the open air reaches to the left and to the right of `eye`, where a wall closes it.
pub fn room(eye: Vector, cast: impl Fn(Vector, Vector) -> Option<Hit>) -> [f32; 2] {
    const FURTHEST: f32 = 40.0;
    [-1.0, 1.0].map(|side: f32| {
        let look = |rise: f32| cast(eye, eye + v(side, rise) * FURTHEST);
        let is_walled = look(0.0).is_some_and(|hit| hit.normal.y.abs() < 0.6);
        let reach = |rise: f32| look(rise).map_or(FURTHEST, |hit| (hit.point.x - eye.x).abs());
        if is_walled {
            [-0.5, -0.2, 0.0, 0.1, 0.2, 0.4, 0.8, 1.5].map(reach).into_iter().fold(0.0, f32::max)
        } else {
            FURTHEST
        }
    })
}

/// Follows a point with no friction over hills, off ledges and round curves.
fn coast(
    mut place: Vector,
    mut velocity: Vector,
    tuning: &Tuning,
    cast: impl Fn(Vector, Vector) -> Option<Hit>,
) -> Bounds {
    let mut path = Bounds::at(place);
    let energy = velocity.length_squared() + 2.0 * tuning.gravity * place.y;
    for _ in 0..STEPS {
        let mut left = LOOK_AHEAD / STEPS as f32;
        velocity.y = (velocity.y - tuning.gravity * left).max(velocity.y.min(-tuning.fall_speed));
        for _bend in 0..4 {
            let goal = place + velocity * left;
            let Some(hit) = cast(place, goal) else {
                place = goal;
                break;
            };
            left *= 1.0 - hit.point.distance(place) / goal.distance(place);
            place = hit.point + hit.normal * SKIN;
            // At a jog, the far side of a gap is about to be jumped to, not fallen past.
            let jogging = velocity.x.abs() < 1.5 * tuning.run_speed;
            if jogging && hit.normal.y < 0.3 && hit.normal.dot(velocity.normalize_or_zero()) < -0.4
            {
                return path.including(place);
            }
            // A curve turns the speed and takes none. Only height does.
            let along = velocity.reject_from_normalized(hit.normal);
            let is_curve = hit.normal.y < 0.9 && along.length() > 0.75 * velocity.length();
            let kept = (energy - 2.0 * tuning.gravity * place.y).min(velocity.length_squared());
            velocity = if is_curve { along.clamp_length_min(kept.max(0.0).sqrt()) } else { along };
        }
        path = path.including(place).including(place + v(0.0, HEIGHT));
    }
    path
}
