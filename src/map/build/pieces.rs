//! Geometry gathered in users' coordinates, and merged once it is all known.

use std::ops::Range;

use super::tiled_shape::Extent;
use crate::geometry::{self, Segment};
use crate::level::{Frame, Outline, Surface, Vector};
use crate::map::diagnostic::Refusal;
use crate::map::limits::{self, Allowance};
use crate::map::merge::merge_kind;
use crate::map::nearby::EdgeGrid;
use crate::map::transform::{Point, Size};
use crate::map::weld::weld;

/// In tiles. A shape thinner than this would vanish on the merging grid.
const THINNEST: f64 = 1.0 / 1024.0;
/// Points nearer than this differ only by rounding.
pub const EXACT: f64 = 1.0 / (1 << 20) as f64;
/// The depth given to a line that has to have an area.
const LINE_DEPTH: f64 = 1.0 / 8.0;

/// What a whole load may spend on geometry.
pub struct Effort {
    pub edges: Allowance,
    crossings: Allowance,
    crowding: Allowance,
}

impl Default for Effort {
    fn default() -> Effort {
        Effort {
            edges: Allowance::of(&limits::EDGES),
            crossings: Allowance::of(&limits::CROSSINGS),
            crowding: Allowance::of(&limits::CROWDING),
        }
    }
}

/// What a piece is made of, and how it blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Finish {
    pub surface: Surface,
    pub one_way: bool,
}

#[derive(Clone, Copy, Debug)]
struct PieceEdge {
    ends: [Point; 2],
    finish: Finish,
    /// Part of an open line, and not of a loop round solid.
    open: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Pieces {
    edges: Vec<PieceEdge>,
    pub extent: Extent,
}

impl Pieces {
    pub fn len(&self) -> usize {
        self.edges.len()
    }

    /// One edge of a loop that goes anticlockwise on the screen round solid.
    pub fn add_edge(&mut self, ends: [Point; 2], finish: Finish) {
        self.push(PieceEdge { ends, finish, open: false });
    }

    fn push(&mut self, edge: PieceEdge) {
        self.extent = self.extent.with(Extent::at(edge.ends[0])).with(Extent::at(edge.ends[1]));
        self.edges.push(edge);
    }

    /// False if it has no length.
    pub fn add_line(&mut self, points: &[Point], finish: Finish) -> bool {
        let has_length = Extent::of(points.iter().copied()).size().max() >= THINNEST;
        for pair in points.windows(2).filter(|_| has_length) {
            self.push(PieceEdge { ends: [pair[0], pair[1]], finish, open: true });
        }
        has_length
    }

    /// A thin strip under a line, so that what stands on it is at the height drawn.
    pub fn add_strip(&mut self, points: &[Point], finish: Finish) -> bool {
        let before = self.len();
        for pair in points.windows(2) {
            let (a, b) =
                if pair[0].x <= pair[1].x { (pair[0], pair[1]) } else { (pair[1], pair[0]) };
            if let Some(ahead) = (b - a).try_normalize(THINNEST) {
                let under = Size::new(-ahead.y, ahead.x) * LINE_DEPTH;
                self.add_loop(&[b, a, a + under, b + under], finish);
            }
        }
        self.len() > before
    }

    fn add_loop(&mut self, points: &[Point], finish: Finish) {
        loop_edges(points).for_each(|ends| self.add_edge(ends, finish));
    }

    /// Whichever way round it goes. False if it has no area.
    pub fn add_polygon(
        &mut self,
        mut points: Vec<Point>,
        finish: Finish,
        effort: &mut Effort,
    ) -> Result<bool, Refusal> {
        let Some(&first) = points.first() else { return Ok(false) };
        let area: f64 =
            loop_edges(&points).map(|[a, b]| (b - first).perp(&(a - first)) / 2.0).sum();
        if area < 0.0 {
            points.reverse();
        }
        if is_convex(&points) {
            let span = Extent::of(points.iter().copied()).size().max();
            let has_area = area.abs() > THINNEST * span / 2.0;
            if has_area {
                self.add_loop(&points, finish);
            }
            return Ok(has_area);
        }
        // Where a polygon crosses itself it winds backward, and would cut a hole in its neighbours.
        let mut alone = Pieces::default();
        alone.add_loop(&points, finish);
        let frame = alone.frame();
        let untangled = alone.unite(frame, effort)?;
        for (a, b, _) in untangled.iter().flat_map(Outline::edges) {
            self.add_edge([a, b].map(|end| frame.point_to_map(end).into()), finish);
        }
        Ok(!untangled.is_empty())
    }

    pub fn append(&mut self, other: &Pieces, shift: Size) {
        let shifted =
            |edge: &PieceEdge| PieceEdge { ends: edge.ends.map(|end| end + shift), ..*edge };
        self.edges.extend(other.edges.iter().map(shifted));
        self.extent = self.extent.with(other.extent.shifted(shift));
    }

    /// The edges that were added between some earlier lengths.
    pub fn part(&self, ranges: &[Range<usize>]) -> Pieces {
        let mut part = Pieces::default();
        ranges
            .iter()
            .flat_map(|range| &self.edges[range.clone()])
            .for_each(|&edge| part.push(edge));
        part
    }

    pub fn make_solid(&mut self) {
        self.edges.iter_mut().for_each(|edge| edge.finish.one_way = false);
    }

    /// Moves each corner that was drawn by eye just off a corner of its cell onto it. A vertex
    /// that is on the cell's border, or that turns gently, may be part of an exact curve, and stays.
    pub fn snap_to_corners(&mut self, cell: Size) {
        let reach = (cell.min() / 16.0).min(1.0 / 16.0) - EXACT;
        for corner in [[0.0, 0.0], [cell.x, 0.0], [cell.x, cell.y], [0.0, cell.y]].map(Point::from)
        {
            let miss = |edge: &PieceEdge| (edge.ends[0] - corner).abs();
            let nearest = self.edges.iter().min_by(|a, b| miss(a).max().total_cmp(&miss(b).max()));
            let Some(&out) = nearest.filter(|e| miss(e).max() < reach && miss(e).min() > EXACT)
            else {
                continue;
            };
            let [vertex, next] = out.ends;
            let is_gentle = |&PieceEdge { ends: [from, to], .. }: &PieceEdge| {
                to == vertex && (to - from).normalize().dot(&(next - to).normalize()) > 0.87
            };
            if !self.edges.iter().any(is_gentle) {
                let ends = self.edges.iter_mut().flat_map(|edge| &mut edge.ends);
                ends.filter(|end| **end == vertex).for_each(|end| *end = corner);
            }
        }
        self.extent = Extent::of(self.edges.iter().flat_map(|edge| edge.ends));
    }

    /// The finish of the one upright box that this is.
    pub fn as_box(&self) -> Option<Finish> {
        let finish = self.edges.first()?.finish;
        let Extent { min, max } = self.extent;
        let is_corner = |corner: Point| {
            let starts_there = |edge: &PieceEdge| (edge.ends[0] - corner).amax() <= EXACT;
            self.edges.iter().any(|edge| starts_there(edge) && !edge.open)
        };
        let corners = [min, max, Point::new(min.x, max.y), Point::new(max.x, min.y)];
        (self.len() == 4 && corners.into_iter().all(is_corner)).then_some(finish)
    }

    /// Centred on these pieces, on whole tiles.
    pub fn frame(&self) -> Frame {
        Frame { origin: self.extent.centre().map(f64::round).into() }
    }

    /// Merged and welded.
    pub fn merge(self, frame: Frame, effort: &mut Effort) -> Result<Vec<Outline>, Refusal> {
        // Most objects are plain boxes, and there can be very many.
        if let Some(Finish { surface, one_way }) = self.as_box() {
            let points = self.edges.iter().map(|edge| frame.point_from_map(edge.ends[0].into()));
            check_extent(self.extent)?;
            return Ok(vec![Outline { one_way, ..Outline::polygon(points.collect(), surface) }]);
        }
        self.unite(frame, effort).map(weld)
    }

    fn unite(self, frame: Frame, effort: &mut Effort) -> Result<Vec<Outline>, Refusal> {
        check_extent(self.extent)?;
        let in_frame = |edge: PieceEdge| {
            (edge.ends.map(|end| frame.point_from_map(end.into())), (edge.finish, edge.open))
        };
        let (segments, kinds): (Vec<Segment>, Vec<_>) =
            self.edges.into_iter().map(in_frame).unzip();
        check_crossings(&segments, effort)?;
        let of_kind = |one_way: bool| {
            let of = |open: bool| {
                let edges = segments.iter().zip(&kinds);
                let edges =
                    edges.filter(move |(_, kind)| (kind.0.one_way, kind.1) == (one_way, open));
                edges.map(|(&[a, b], (finish, _))| (a, b, finish.surface))
            };
            let line = |(a, b, surface): (Vector, Vector, Surface)| Outline {
                one_way,
                ..Outline::polyline(vec![a, b], surface)
            };
            let lines: Vec<Outline> = of(true).map(line).collect();
            merge_kind(of(false), lines.iter().collect(), one_way)
        };
        Ok([false, true].into_iter().flat_map(of_kind).collect())
    }
}

/// Refuses what is too wide, or too far out, for the physics.
pub fn check_extent(extent: Extent) -> Result<(), Refusal> {
    if extent == Extent::default() {
        return Ok(());
    }
    let corners = extent.min.iter().chain(extent.max.iter());
    if !corners.into_iter().all(|side| side.abs() <= limits::REACH) {
        return Err(limits::too_far().into());
    }
    limits::SPAN.check(extent.size().max().ceil() as usize).map_err(|mut refusal| {
        let [from, to] = [extent.min, extent.max].map(|end| format!("{:.0},{:.0}", end.x, end.y));
        refusal.message += &format!(": it reaches from {from} to {to}");
        refusal
    })
}

/// A union costs as much as its edges cross, which can be the square of their number.
fn check_crossings(segments: &[Segment], effort: &mut Effort) -> Result<(), Refusal> {
    let grid = EdgeGrid::new(segments, 0.0);
    for square in grid.squares() {
        effort.crowding.spend(square.len() * square.len().saturating_sub(32) / 2)?;
    }
    for square in grid.squares() {
        // A few crossings for each edge are ordinary, and a small square cannot hold more.
        let ordinary = square.len() * 8;
        if square.len() * (square.len() - 1) / 2 <= ordinary {
            continue;
        }
        let edges: Vec<Segment> = square.iter().map(|entry| segments[entry.1 as usize]).collect();
        let crossed =
            |i: usize| edges[..i].iter().filter(|&&e| geometry::cross(e, edges[i])).count();
        let crossings: usize = (0..edges.len()).map(crossed).sum();
        effort.crossings.spend(crossings.saturating_sub(square.len()))?;
    }
    Ok(())
}

fn loop_edges(points: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    (0..points.len()).map(|i| [points[i], points[(i + 1) % points.len()]])
}

/// For points that go anticlockwise on the screen: it never turns right, and goes round once.
fn is_convex(points: &[Point]) -> bool {
    let side = |i: usize| points[(i + 1) % points.len()] - points[i % points.len()];
    let leads_right = |side: Size| (side.x, side.y) > (0.0, 0.0);
    let turns = (0..points.len()).map(|i| (side(i), side(i + 1)));
    let reversals = turns.clone().filter(|&(a, b)| leads_right(a) != leads_right(b)).count();
    reversals <= 2 && turns.into_iter().all(|(a, b)| b.perp(&a) >= 0.0)
}
