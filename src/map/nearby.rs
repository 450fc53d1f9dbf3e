//! Finds the edges near a point, or near one another, in time that grows with their number alone.

use crate::geometry::{Segment, Vector};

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
