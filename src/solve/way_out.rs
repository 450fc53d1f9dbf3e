//! Whether a runner can leave a level at a side, where the camera does not follow.

use super::grid::{DOWN, STEPS};
use super::solver::{Solver, objects};
use crate::level::{Kind, Vector};

impl Solver {
    /// The nearest place beside the level that the grid says can be reached by running, jumping
    /// and falling, without touching a hazard or the goal.
    pub fn way_out(&self) -> Option<Vector> {
        let (grid, level) = (&self.grid, self.world.level());
        let (bounds, mut is_closed) = (level.bounds(), vec![false; grid.len()]);
        for goal in objects(level, &Kind::Goal) {
            grid.nodes_in(level.objects[goal].bounds()).for_each(|node| is_closed[node] = true);
        }
        let mut open = std::collections::VecDeque::from([grid.node(self.world.player().centre)]);
        while let Some(node) = open.pop_front() {
            let place = grid.position(node);
            if !(bounds.min.x..=bounds.max.x).contains(&place.x) {
                return Some(place);
            }
            for step in 0..STEPS.len() {
                let Some(next) = grid.neighbour(node, step) else { continue };
                if !is_closed[next]
                    && !grid.is_deadly(next)
                    && (step == DOWN || grid.is_in_reach(next))
                {
                    is_closed[next] = true;
                    open.push_back(next);
                }
            }
        }
        None
    }
}
