//! The edges round a grid's full cells. Those between two cells are never made, which is what
//! keeps a large map cheap.

/// What fills a cell: an index from 1 into the caller's list, or 0 for nothing.
pub type Fill = u32;

/// A straight run of edges with the same fills on their two sides.
#[derive(Clone, Copy, Default)]
struct Run {
    start: usize,
    /// Above or left of it, and below or right of it.
    sides: [Fill; 2],
}

/// Calls `emit` with each edge's two corners, as column and row, and the fill on its left as seen
/// on the screen. `joins` says whether two different fills are one mass, with no edge between.
pub fn trace<E>(
    width: usize,
    rows: usize,
    mut fill_row: impl FnMut(usize, &mut [Fill]),
    joins: impl Fn(Fill, Fill) -> bool,
    mut emit: impl FnMut([[usize; 2]; 2], Fill) -> Result<(), E>,
) -> Result<(), E> {
    let sides = |a: Fill, b: Fill| {
        if a == b || (a != 0 && b != 0 && joins(a, b)) { [0, 0] } else { [a, b] }
    };
    let mut close = |ends: [[usize; 2]; 2], [before, after]: [Fill; 2]| {
        let reversed = [ends[1], ends[0]];
        let mut edges = [(ends, before), (reversed, after)].into_iter().filter(|edge| edge.1 != 0);
        edges.try_for_each(|(ends, fill)| emit(ends, fill))
    };
    // Each has an empty cell at both ends.
    let (mut above, mut here) = (vec![0; width + 2], vec![0; width + 2]);
    let mut uprights = vec![Run::default(); width + 1];
    for row in 0..=rows {
        std::mem::swap(&mut above, &mut here);
        here.fill(0);
        if row < rows {
            fill_row(row, &mut here[1..=width]);
        }
        let mut level = Run::default();
        for (column, upright) in uprights.iter_mut().enumerate() {
            let across = sides(above[column + 1], here[column + 1]);
            if across != level.sides {
                close([[level.start, row], [column, row]], level.sides)?;
                level = Run { start: column, sides: across };
            }
            let down = sides(here[column], here[column + 1]);
            if down != upright.sides {
                close([[column, row], [column, upright.start]], upright.sides)?;
                *upright = Run { start: row, sides: down };
            }
        }
    }
    Ok(())
}
