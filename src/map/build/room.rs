//! Where among the terrain the runner has room to be.

use crate::geometry::{self, Segment};
use crate::level::{Bounds, Outline, Vector};
use crate::map::nearby::EdgeGrid;

/// The runner is a capsule, 0.75 wide and 1.5 tall.
pub const RADIUS: f32 = 0.375;
pub const HEIGHT: f32 = 1.5;
/// From its feet to its centre.
const UP: Vector = Vector::new(0.0, HEIGHT / 2.0);
/// From its centre to the centre of its top.
const SPINE: Vector = Vector::new(0.0, HEIGHT / 2.0 - RADIUS);
/// Overlap that counts as touching, in tiles.
const SLACK: f32 = 0.004;
/// Tiles between the places tried along an edge.
const STRIDE: f32 = 1.0 / 16.0;
/// The most edges that a search may test the runner against, so that it ends soon on any map.
const PATIENCE: usize = 10_000_000;

/// The edges that block from every side.
fn walls(terrain: &[Outline]) -> impl Iterator<Item = (Segment, bool)> {
    let solid = terrain.iter().filter(|outline| !outline.one_way);
    solid.flat_map(|outline| outline.edges().map(|(a, b, _)| ([a, b], outline.closed)))
}

fn overlaps(feet: Vector, edge: Segment) -> bool {
    let spine = [feet + UP - SPINE, feet + UP + SPINE];
    let reach = Bounds::at(spine[0]).including(spine[1]).grown(RADIUS);
    reach.overlaps(Bounds::at(edge[0]).including(edge[1]))
        && geometry::distance(spine, edge) < RADIUS - SLACK
}

/// Whether a point is in solid. The outlines may overlap.
pub fn is_inside(terrain: &[Outline], point: Vector) -> bool {
    geometry::is_inside(walls(terrain).filter(|wall| wall.1).map(|wall| wall.0), point)
}

pub fn is_free(terrain: &[Outline], feet: Vector) -> bool {
    !is_inside(terrain, feet + UP) && !walls(terrain).any(|(edge, _)| overlaps(feet, edge))
}

/// The feet of a runner that touches a point of an edge, on the side that `normal` points to.
pub fn against(point: Vector, normal: Vector) -> Vector {
    let end = if normal.y.abs() < 1e-3 { 0.0 } else { normal.y.signum() };
    point + normal * RADIUS + SPINE * end - UP
}

/// Answers many questions about one terrain.
pub struct Room {
    edges: Vec<Segment>,
    closed: Vec<bool>,
    grid: EdgeGrid,
    patience: usize,
}

impl Room {
    pub fn new(terrain: &[Outline]) -> Room {
        let (edges, closed): (Vec<_>, _) = walls(terrain).unzip();
        Room { grid: EdgeGrid::new(&edges, HEIGHT / 2.0), edges, closed, patience: PATIENCE }
    }

    pub fn is_spent(&self) -> bool {
        self.patience == 0
    }

    /// Whether the runner crosses no edge. Deep inside a solid, it crosses none either.
    pub fn is_clear(&mut self, feet: Vector) -> bool {
        let mut tested = 10;
        let near = self.grid.near(feet + UP).inspect(|_| tested += 1);
        let is_clear = !near.into_iter().any(|edge| overlaps(feet, self.edges[edge]));
        self.patience = self.patience.saturating_sub(tested);
        is_clear
    }

    /// Tries the places where the runner touches an edge from outside, the nearest edges first.
    pub fn nearest_free(&mut self, feet: Vector) -> Option<Vector> {
        let distance = |edge: &Segment| geometry::closest(*edge, feet + UP).distance(feet + UP);
        let mut order: Vec<(f32, usize)> = self.edges.iter().map(distance).zip(0..).collect();
        order.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        let mut best: Option<Vector> = None;
        for (distance, index) in order {
            let shortest = |best: Option<Vector>| best.map_or(f32::MAX, |best| best.distance(feet));
            if distance - HEIGHT / 2.0 > shortest(best) || self.is_spent() {
                break;
            }
            let edge = self.edges[index];
            let sides = if self.closed[index] { &[1.0][..] } else { &[1.0, -1.0] };
            for normal in sides.iter().map(|side| geometry::outward(edge) * side) {
                let track = edge.map(|end| against(end, normal));
                let (start, ahead) = (geometry::closest(track, feet), normal.perp() * STRIDE);
                for step in (0..=32).flat_map(|n| [n, -n]) {
                    let place = geometry::closest(track, start + ahead * step as f32);
                    if place.distance(feet) < shortest(best) && self.is_clear(place) {
                        best = Some(place);
                    }
                }
            }
        }
        best
    }
}
