//! The inside of outlines as trapezoids, cut one upright strip at a time when it is first seen.

use std::sync::OnceLock;

use super::ground::{Ground, GroundEdge};
use crate::game::paint::v;
use crate::level::{Bounds, Vector};

/// Tiles.
const STRIP: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// Counter-clockwise from the bottom left. The left and right sides are upright.
    pub corners: [Vector; 4],
    /// Whether its top is the shape's own, rather than the underside of what is left out.
    pub exposed: bool,
}

impl Piece {
    pub fn contains(&self, point: Vector) -> bool {
        let [low_left, low_right, high_right, high_left] = self.corners;
        let share = (point.x - low_left.x) / (low_right.x - low_left.x);
        let heights = low_left.lerp(low_right, share).y..=high_left.lerp(high_right, share).y;
        (0.0..=1.0).contains(&share) && heights.contains(&point.y)
    }
}

pub struct Fill {
    left: f32,
    strips: Vec<OnceLock<Vec<Piece>>>,
}

impl Fill {
    pub fn new(bounds: Bounds) -> Fill {
        Fill {
            left: bounds.min.x,
            strips: vec![OnceLock::new(); (bounds.size().x / STRIP) as usize + 1],
        }
    }

    /// The pieces in `view` of what is inside `shape` and outside `less`.
    pub fn pieces<'a>(
        &'a self,
        shape: &'a Ground,
        less: Option<&'a Ground>,
        view: Bounds,
    ) -> impl Iterator<Item = Piece> + 'a {
        let number = |x: f32| (((x - self.left) / STRIP) as usize).min(self.strips.len() - 1);
        let strip = move |number: usize| {
            let sides = [number, number + 1].map(|n| self.left + n as f32 * STRIP);
            self.strips[number].get_or_init(|| cut(shape, less, sides))
        };
        (number(view.min.x)..=number(view.max.x)).flat_map(strip).copied().filter(move |piece| {
            let [low_left, low_right, high_right, high_left] = piece.corners.map(|corner| corner.y);
            low_left.min(low_right) < view.max.y && high_left.max(high_right) > view.min.y
        })
    }
}

fn cut(shape: &Ground, less: Option<&Ground>, [left, right]: [f32; 2]) -> Vec<Piece> {
    let column = Bounds { min: v(left, f32::MIN), max: v(right, f32::MAX) };
    let solid = |edge: &&GroundEdge| edge.closed && !edge.one_way;
    let own: Vec<&GroundEdge> = shape.edges_in(column).filter(solid).collect();
    let others: Vec<&GroundEdge> =
        less.into_iter().flat_map(|less| less.edges_in(column)).filter(solid).collect();
    let corners = own.iter().chain(&others).flat_map(|edge| [edge.from.x, edge.to.x]);
    let meetings = own.iter().flat_map(|a| {
        others
            .iter()
            .filter_map(|b| a.crossing(b.from, b.to).map(|share| b.from.lerp(b.to, share).x))
    });
    let mut cuts: Vec<f32> = corners.chain(meetings).map(|x| x.clamp(left, right)).collect();
    cuts.sort_by(f32::total_cmp);
    cuts.dedup();

    let mut pieces = Vec::new();
    for &[a, b] in cuts.array_windows() {
        let tagged =
            own.iter().map(|&edge| (edge, true)).chain(others.iter().map(|&edge| (edge, false)));
        let spans =
            |(edge, _): &(&GroundEdge, bool)| edge.bounds().min.x <= a && edge.bounds().max.x >= b;
        let mut stack: Vec<(&GroundEdge, bool)> = tagged.filter(spans).collect();
        let middle = (a + b) / 2.0;
        stack.sort_by(|p, q| p.0.height_at(middle).total_cmp(&q.0.height_at(middle)));
        // How deep inside `less` and `shape` the sweep upward is.
        let mut depths = [0, 0];
        for &[(low, is_own), (high, exposed)] in stack.array_windows() {
            // Outlines keep the solid on their left, so an edge that runs rightward is an underside.
            depths[usize::from(is_own)] += if low.to.x > low.from.x { 1 } else { -1 };
            if depths[0] <= 0 && depths[1] > 0 && high.height_at(middle) > low.height_at(middle) {
                let corner = |edge: &GroundEdge, x: f32| v(x, edge.height_at(x));
                let corners = [corner(low, a), corner(low, b), corner(high, b), corner(high, a)];
                pieces.push(Piece { corners, exposed });
            }
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Outline, Surface};

    fn block(min: Vector, max: Vector) -> Outline {
        Outline::rectangle(Bounds { min, max }, Surface::default())
    }

    fn room_with_a_ramp() -> Ground {
        let corners = vec![v(1.0, 1.0), v(9.0, 1.0), v(19.0, 6.0), v(19.0, 8.0), v(1.0, 8.0)];
        let mut hole = Outline::polygon(corners, Surface::default());
        hole.points.reverse();
        Ground::new(&[block(v(0.0, 0.0), v(21.0, 9.0)), hole])
    }

    fn area(shape: &Ground) -> f32 {
        let pieces = shape.pieces(Bounds::at(Vector::ZERO).grown(99.0)).map(|piece| piece.corners);
        pieces.map(|[a, b, c, d]| (b.x - a.x) * (d.y - a.y + c.y - b.y) / 2.0).sum()
    }

    #[test]
    fn the_fill_covers_the_solid_and_not_its_holes() {
        assert!((area(&room_with_a_ramp()) - (21.0 * 9.0 - (18.0 * 7.0 - 25.0))).abs() < 1e-3);
    }

    #[test]
    fn water_leaves_out_the_ground_that_it_overlaps() {
        let pool = Ground::new(&[block(v(0.5, 0.5), v(20.0, 3.0))]).less(room_with_a_ramp().into());
        assert!((area(&pool) - (8.0 * 2.0 + 4.0)).abs() < 1e-3);
    }
}
