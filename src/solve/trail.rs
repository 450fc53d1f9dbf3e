//! What the search knows of a branch, beside its world.

use super::heuristic::Estimate;
use super::parts::Surroundings;
use super::route::Bearing;
use super::task::Task;
use crate::input::Input;
use crate::level::Vector;
use crate::runner::Event;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trail {
    pub input: Input,
    /// Ticks since the input changed.
    pub held: u32,
    pub presses: u32,
    /// The velocity that will last: a dodge's burst is left out.
    pub velocity: Vector,
    /// What a dive or a recent landing is worth, which a dodge could take over.
    pub windfall: f32,
    pub waypoints_passed: usize,
    /// The rest is as of the last [`Branch::survey`].
    pub feet: Vector,
    /// Whether it is on a floor.
    pub is_supported: bool,
    pub estimate: Estimate,
    pub bearing: Bearing,
    /// Tiles of the route that are left at its mark. It tells apart two passes over one place.
    pub lap: f32,
    pub near: Surroundings,
}

impl Trail {
    /// The speed that a dodge would gain now, over the present one.
    pub fn spare_speed(&self, task: &Task) -> f32 {
        let is_open = !task.options.without.bans(Event::Dodge);
        if is_open { (self.windfall - self.velocity.x.abs()).max(0.0) } else { 0.0 }
    }
}
