//! The effort of getting from anywhere to a target, through open space.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid::{Grid, STEPS};
use crate::level::{Bounds, Vector};

/// Added to the straight distance where the grid shows no way to the target.
const CUT_OFF: f32 = 50_000.0;
/// Neighbours that differ by more than this many spacings lie on two sides of a wall.
const STEEPEST: f32 = 7.0;
/// How many nodes ahead a heading looks.
const LOOK_AHEAD: usize = 7;

pub(super) struct Field {
    /// For each node, in tiles of plain running. Infinite where there is no way.
    effort: Vec<f32>,
    /// For each node, which of [`STEPS`] leads on. None of them, at the target.
    onward: Vec<u8>,
    centre: Vector,
}

impl Field {
    /// One that climbs beyond a jump's reach only where there is no other way. Places more than
    /// `range` of effort away are left as cut off.
    pub fn new(grid: &Grid, targets: &[Bounds], range: f32) -> Field {
        Field::with_soaring(grid, targets, range, 30.0)
    }

    /// One that counts on speed and ramps to get over what a jump cannot.
    pub fn daring(grid: &Grid, targets: &[Bounds], range: f32) -> Field {
        Field::with_soaring(grid, targets, range, 4.0)
    }

    fn with_soaring(grid: &Grid, targets: &[Bounds], range: f32, soaring: f32) -> Field {
        let mut field = Field {
            effort: vec![f32::INFINITY; grid.len()],
            onward: vec![u8::MAX; grid.len()],
            centre: targets.first().map_or(Vector::ZERO, |target| target.centre()),
        };
        let mut open = BinaryHeap::new();
        for target in targets {
            // A point on the floor is reached by a runner's centre above it.
            let target = target.including(Vector::new(target.max.x, target.max.y + 0.5));
            for node in grid.nodes_in(target) {
                field.effort[node] = 0.0;
                open.push(Reverse((0_u32, node)));
            }
        }
        while let Some(Reverse((bits, node))) = open.pop() {
            if bits != field.effort[node].to_bits() {
                continue;
            }
            for step in 0..STEPS.len() {
                let Some(from) = grid.neighbour(node, step) else { continue };
                let back = (step + 2) % STEPS.len();
                let effort = field.effort[node] + grid.effort(from, back, soaring);
                if effort < field.effort[from].min(range) {
                    (field.effort[from], field.onward[from]) = (effort, back as u8);
                    open.push(Reverse((effort.to_bits(), from)));
                }
            }
        }
        field
    }

    pub fn effort(&self, grid: &Grid, point: Vector) -> f32 {
        let corners = grid.corners(point);
        let Some(nearest) = self.nearest(corners) else {
            return CUT_OFF + point.distance(self.centre);
        };
        let base = self.effort[nearest];
        let same_side = corners
            .into_iter()
            .filter(|&(node, _)| (self.effort[node] - base).abs() <= STEEPEST * grid.spacing);
        let (sum, shares) = same_side.fold((0.0, 1e-6), |(sum, shares), (node, share)| {
            (sum + (self.effort[node] - base) * share, shares + share)
        });
        base + sum / shares
    }

    /// Whether open space joins `point` to the target.
    pub fn reaches(&self, grid: &Grid, point: Vector) -> bool {
        self.nearest(grid.corners(point)).is_some()
    }

    /// The way on from `point`, as a unit vector, or zero at the target.
    pub fn heading(&self, grid: &Grid, point: Vector) -> Vector {
        let Some(start) = self.nearest(grid.corners(point)) else {
            return (self.centre - point).normalize_or_zero();
        };
        let onward = |node: &usize| {
            let step = usize::from(self.onward[*node]);
            STEPS.get(step).and_then(|_| grid.neighbour(*node, step))
        };
        let end = std::iter::successors(Some(start), onward).take(LOOK_AHEAD + 1).last();
        (grid.position(end.unwrap_or(start)) - grid.position(start)).normalize_or_zero()
    }

    /// The nearest corner that is in open space.
    fn nearest(&self, corners: [(usize, f32); 4]) -> Option<usize> {
        let open = corners.into_iter().filter(|&(node, _)| self.effort[node].is_finite());
        open.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(node, _)| node)
    }
}
