//! How deep in the ground each point of a patch lies, and cutting its cells along contours.

use smallvec::SmallVec;

use crate::game::paint::v;
use crate::game::scene::ground::Ground;
use crate::geometry;
use crate::level::{Bounds, Vector};

/// Tiles along the side of a patch.
pub const PATCH: i32 = 8;
/// Depths are known up to this many tiles, into the ground and out of it.
pub const DEEPEST: f32 = 6.0;
/// The grid reaches one tile beyond the patch on each side.
const SIDE: usize = PATCH as usize + 3;

pub struct Depths {
    /// The patch's lower left, from the map's origin.
    pub corner: Vector,
    /// Tiles from the nearest surface at each point of the grid: positive inside, negative in the air.
    grid: [[f32; SIDE]; SIDE],
}

impl Depths {
    /// `origin` is the map's, in the coordinates of `ground`.
    pub fn new(ground: &Ground, origin: Vector, corner: Vector) -> Depths {
        let mut depths = Depths { corner, grid: [[0.0; SIDE]; SIDE] };
        let area = depths.area(origin);
        let edges =
            ground.edges_in(area.grown(DEEPEST)).filter(|edge| edge.closed && !edge.one_way);
        let edges: Vec<_> = edges.map(|edge| [edge.from, edge.to]).collect();
        let pieces: Vec<_> = ground.pieces(area.grown(0.1)).collect();
        for (x, y) in (0..SIDE).flat_map(|x| (0..SIDE).map(move |y| (x, y))) {
            let point = area.min + v(x as f32, y as f32);
            let gap =
                |&edge: &geometry::Segment| point.distance_squared(geometry::closest(edge, point));
            let distance = edges.iter().map(gap).fold(DEEPEST * DEEPEST, f32::min).sqrt();
            let is_inside = pieces.iter().any(|piece| piece.contains(point));
            depths.grid[x][y] = if is_inside { distance } else { -distance };
        }
        depths
    }

    /// What the grid covers, in coordinates in which the map's origin is at `origin`.
    pub fn area(&self, origin: Vector) -> Bounds {
        Bounds { min: origin + self.corner, max: origin + self.corner + PATCH as f32 }.grown(1.0)
    }

    /// The depth at a point within a tile of the patch.
    pub fn at(&self, point: Vector) -> f32 {
        let place =
            (point - self.corner + 1.0).clamp(Vector::ZERO, Vector::splat(SIDE as f32 - 1.001));
        let ([x, y], share) = (place.to_array().map(|along| along as usize), place.fract());
        let up = |x: usize| self.grid[x][y] + (self.grid[x][y + 1] - self.grid[x][y]) * share.y;
        up(x) + (up(x + 1) - up(x)) * share.x
    }

    /// The lower left of each of the patch's cells.
    pub fn cells(&self) -> impl Iterator<Item = Vector> {
        (0..PATCH * PATCH).map(|cell| self.corner + v((cell % PATCH) as f32, (cell / PATCH) as f32))
    }
}

/// A convex polygon, with `N` values that vary evenly between its corners.
#[derive(Clone)]
pub struct Facet<const N: usize>(pub SmallVec<(Vector, [f32; N]), 8>);

impl<const N: usize> Facet<N> {
    /// The cell with this lower left.
    pub fn cell(corner: Vector, values: impl Fn(Vector) -> [f32; N]) -> Facet<N> {
        let corners = [Vector::ZERO, Vector::X, Vector::ONE, Vector::Y].map(|step| corner + step);
        Facet(corners.into_iter().map(|point| (point, values(point))).collect())
    }

    /// The part in which the value at `index` is over `limit`.
    pub fn over(&self, index: usize, limit: f32) -> Facet<N> {
        self.keeping(|values| values[index] - limit)
    }

    pub fn under(&self, index: usize, limit: f32) -> Facet<N> {
        self.keeping(|values| limit - values[index])
    }

    fn keeping(&self, margin: impl Fn(&[f32; N]) -> f32) -> Facet<N> {
        let mut kept = SmallVec::new();
        for (&(from, a), &(to, b)) in self.0.iter().zip(self.0.iter().cycle().skip(1)) {
            let (before, after) = (margin(&a), margin(&b));
            if before > 0.0 {
                kept.push((from, a));
            }
            if (before > 0.0) != (after > 0.0) {
                let share = before / (before - after);
                kept.push((
                    from.lerp(to, share),
                    std::array::from_fn(|i| a[i] + (b[i] - a[i]) * share),
                ));
            }
        }
        Facet(kept)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Outline, Surface};

    #[test]
    fn what_is_cut_out_as_deep_lies_inside_the_ground() {
        let hill = vec![v(0.3, 0.2), v(7.6, 0.2), v(7.6, 2.0), v(3.1, 7.5)];
        let ground = Ground::new(&[Outline::polygon(hill, Surface::default())]);
        let depths = Depths::new(&ground, Vector::ZERO, Vector::ZERO);
        assert!((depths.at(v(4.0, 1.0)) - 0.8).abs() < 1e-4 && depths.at(v(0.0, 7.0)) < -2.0);
        let deep =
            depths.cells().flat_map(|cell| Facet::cell(cell, |at| [depths.at(at)]).over(0, 0.5).0);
        let corners: Vec<Vector> = deep.map(|(point, _)| point).collect();
        assert!(corners.len() > 50 && corners.iter().all(|&point| ground.way_out(point).is_some()));
    }
}
