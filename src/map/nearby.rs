//! Finds the edges near a point, or near one another, in time that grows with their number alone.

use crate::level::Vector;

pub(super) type Segment = [Vector; 2];

/// Edges filed under each square of a grid that they pass within a margin of.
pub(super) struct EdgeGrid {
    side: f32,
    /// A square and an edge's index, sorted.
    entries: Vec<(u32, u32)>,
}

impl EdgeGrid {
    pub fn new(edges: &[Segment], margin: f32) -> EdgeGrid {
        // Long edges get large squares, so that there are only a few entries for each.
        let length: f64 = edges.iter().map(|&[a, b]| f64::from((b - a).abs().max_element())).sum();
        let side = (length / edges.len().max(100_000) as f64).max(4.0) as f32;
        let mut grid = EdgeGrid { side, entries: Vec::with_capacity(edges.len() * 2) };
        for (index, &[a, b]) in edges.iter().enumerate() {
            let (a, b) = if a.x <= b.x { (a, b) } else { (b, a) };
            let (first, last) = (grid.line(a.x - margin), grid.line(b.x + margin));
            let slope = (b.y - a.y) / (b.x - a.x);
            for column in first..=last {
                let y_at = |x: f32| a.y + (x.clamp(a.x, b.x) - a.x) * slope;
                let (y0, y1) = if first == last || !slope.is_finite() {
                    (a.y, b.y)
                } else {
                    let left = (f32::from(column) - EdgeGrid::SHIFT) * side;
                    (y_at(left - margin), y_at(left + side + margin))
                };
                for row in grid.line(y0.min(y1) - margin)..=grid.line(y0.max(y1) + margin) {
                    grid.entries.push((square(column, row), index as u32));
                }
            }
        }
        grid.entries.sort_unstable();
        grid
    }

    /// Makes lines positive, and keeps them off the whole tiles where most edges lie.
    const SHIFT: f32 = 4096.1;

    fn line(&self, coordinate: f32) -> u16 {
        (coordinate / self.side + EdgeGrid::SHIFT) as u16
    }

    pub fn square_of(&self, point: Vector) -> u32 {
        square(self.line(point.x), self.line(point.y))
    }

    /// The entries of each square in turn.
    pub fn squares(&self) -> impl Iterator<Item = &[(u32, u32)]> {
        self.entries.chunk_by(|a, b| a.0 == b.0)
    }

    /// The indices of all the edges within the margin of a point, and of some others.
    pub fn near(&self, point: Vector) -> impl Iterator<Item = usize> {
        let square = self.square_of(point);
        let from = &self.entries[self.entries.partition_point(|entry| entry.0 < square)..];
        from.iter().take_while(move |entry| entry.0 == square).map(|entry| entry.1 as usize)
    }
}

fn square(column: u16, row: u16) -> u32 {
    u32::from(row) << 16 | u32::from(column)
}

/// How far along a segment, from 0 to 1, it comes closest to a point.
pub(super) fn along([a, b]: Segment, point: Vector) -> f32 {
    let share = (point - a).dot(b - a) / (b - a).length_squared();
    if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) }
}

pub(super) fn closest(segment: Segment, point: Vector) -> Vector {
    segment[0] + (segment[1] - segment[0]) * along(segment, point)
}

/// Away from the solid, which is on an edge's left.
pub(super) fn outward([a, b]: Segment) -> Vector {
    (a - b).perp().normalize_or_zero()
}

/// Whether two segments meet anywhere but at an end of both.
pub(super) fn cross(first: Segment, second: Segment) -> bool {
    let ([a, b], [c, d]) = (first, second);
    if a.max(b).cmplt(c.min(d)).any() || c.max(d).cmplt(a.min(b)).any() {
        return false;
    }
    let side =
        |[from, to]: Segment, p: Vector| (to - from).as_dvec2().perp_dot((p - from).as_dvec2());
    let splits =
        |edge: Segment, p: Vector| side(edge, p) == 0.0 && (edge[0] - p).dot(edge[1] - p) < 0.0;
    (side(first, c) * side(first, d) < 0.0 && side(second, a) * side(second, b) < 0.0)
        || splits(first, c)
        || splits(first, d)
        || splits(second, a)
        || splits(second, b)
}
