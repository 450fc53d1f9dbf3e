//! Mends the slips of hand-drawn shapes: thin gaps between them, and lips where they meet.
//!
//! It works on merged outlines, where shapes that already meet exactly have no seam left. So the
//! facets of a curve are never mistaken for slips, however near the floor they run.

use super::merge::merge;
use super::nearby::EdgeGrid;
use crate::geometry::{self, Segment};
use crate::level::{Outline, Vector};

/// In tiles along each axis: a sixteenth, and a little for rounding.
const TOLERANCE: f32 = 1.0 / 16.0 + 1.0 / 1024.0;
/// Closing a gap can leave a lip, and removing a lip can narrow another gap.
const PASSES: usize = 4;
/// Where more edges than this crowd one square of the grid, they are left as they are.
const CROWD: usize = 600;
/// The cosine of the gentlest turn at each end of a lip: 20 degrees.
const SHARP: f32 = 0.94;

pub(super) fn weld(mut outlines: Vec<Outline>) -> Vec<Outline> {
    let on_grid = |point: &Vector| (*point * 4.0).fract() == Vector::ZERO;
    if outlines.iter().flat_map(|outline| &outline.points).all(on_grid) {
        return outlines;
    }
    for _ in 0..PASSES {
        outlines.retain(|outline| !is_sliver_of_air(outline));
        if !close_gaps(&mut outlines) && !remove_lips(&mut outlines) {
            break;
        }
        outlines = merge(outlines);
    }
    outlines
}

fn is_near(a: Vector, b: Vector) -> bool {
    (a - b).abs().max_element() <= TOLERANCE
}

/// How surely a point is where it was meant to be: more so on whole tiles than on halves.
fn firmness(point: Vector) -> u8 {
    let of = |v: f32| [1.0, 2.0, 4.0].iter().filter(|&&parts| (v * parts).fract() == 0.0).count();
    (of(point.x) + of(point.y)) as u8
}

fn is_sliver_of_air(outline: &Outline) -> bool {
    let area = outline.signed_area();
    let perimeter = || outline.edges().map(|(a, b, _)| f64::from(a.distance(b))).sum::<f64>();
    area < 0.0 && -area <= perimeter() * f64::from(TOLERANCE) / 2.0
}

/// Every vertex of every outline, and the edge that starts there. An open outline's last vertex
/// starts an edge of no length.
struct Vertices {
    edges: Vec<Segment>,
    /// The vertices before and after each.
    neighbours: Vec<[usize; 2]>,
    outline: Vec<usize>,
}

/// A vertex, and an edge that faces it across a thin gap.
type Gap = (usize, usize);

impl Vertices {
    fn of(outlines: &[Outline]) -> Vertices {
        let mut all = Vertices { edges: vec![], neighbours: vec![], outline: vec![] };
        for (index, Outline { points, closed, .. }) in outlines.iter().enumerate() {
            let (first, last) = (all.edges.len(), points.len() - 1);
            for i in 0..=last {
                let before = i.checked_sub(1).unwrap_or(if *closed { last } else { 0 });
                let after = if *closed { (i + 1) % points.len() } else { last.min(i + 1) };
                all.edges.push([points[i], points[after]]);
                all.neighbours.push([first + before, first + after]);
                all.outline.push(index);
            }
        }
        all
    }

    fn gaps(&self, outlines: &[Outline]) -> Vec<Gap> {
        let grid = EdgeGrid::new(&self.edges, TOLERANCE);
        let mut gaps = Vec::new();
        for square in grid.squares().filter(|square| square.len() <= CROWD) {
            for &(key, vertex) in square {
                let point = self.edges[vertex as usize][0];
                if grid.square_of(point) != key {
                    continue;
                }
                for &(_, edge) in square {
                    let [a, b] = self.edges[edge as usize];
                    let beyond = (a.min(b) - point).max(point - a.max(b)).max_element();
                    let gap = (vertex as usize, edge as usize);
                    if beyond <= TOLERANCE && a != point && b != point && self.faces(gap, outlines)
                    {
                        gaps.push(gap);
                    }
                }
            }
        }
        gaps
    }

    fn faces(&self, (vertex, edge): Gap, outlines: &[Outline]) -> bool {
        let (own, other) = (&outlines[self.outline[vertex]], &outlines[self.outline[edge]]);
        let (point, segment) = (self.edges[vertex][0], self.edges[edge]);
        if !own.closed {
            let is_end = self.neighbours[vertex].contains(&vertex);
            let apart = self.outline[vertex] != self.outline[edge];
            return is_end && apart && is_near(point, segment[0]);
        }
        if !other.closed || own.one_way != other.one_way {
            return false;
        }
        let normal = geometry::outward(segment);
        let sides = [self.neighbours[vertex][0], vertex].map(|v| geometry::outward(self.edges[v]));
        is_near(point, geometry::closest(segment, point))
            && normal.dot(point - segment[0]) > 0.0
            && normal.dot((sides[0] + sides[1]).normalize_or_zero()) < -0.05
    }
}

/// Brings the two sides of each gap together. The firmer side stays where it is.
fn close_gaps(outlines: &mut [Outline]) -> bool {
    let vertices = Vertices::of(outlines);
    let mut gaps = vertices.gaps(outlines);
    if gaps.is_empty() {
        return false;
    }
    let drawn = |vertex: usize| vertices.edges[vertex][0];
    let is_closed = |vertex: usize| outlines[vertices.outline[vertex]].closed;
    let rank = |vertex: usize| (is_closed(vertex), firmness(drawn(vertex)));
    gaps.sort_by_key(|&(vertex, edge)| (std::cmp::Reverse(rank(vertex)), vertex, edge));

    let mut moved: Vec<Option<Vector>> = vec![None; vertices.edges.len()];
    // An edge, how far along it, and the point that it must pass through.
    let mut detours: Vec<(usize, f32, Vector)> = Vec::new();
    for gaps in gaps.chunk_by(|a, b| a.0 == b.0) {
        let (vertex, edge) = gaps[0];
        let point = drawn(vertex);
        let ends = |edge: usize| [edge, vertices.neighbours[edge][1]];
        let corners = gaps.iter().flat_map(|gap| ends(gap.1)).filter(|&c| is_near(point, drawn(c)));
        let corner = corners.min_by_key(|&corner| point.distance_squared(drawn(corner)).to_bits());
        let goal = match corner {
            Some(corner) => {
                let firmer = if rank(corner) > rank(vertex) { drawn(corner) } else { point };
                let meeting = moved[vertex].unwrap_or(firmer);
                *moved[corner].get_or_insert(meeting)
            }
            None if ends(edge).iter().all(|&end| rank(end) < rank(vertex)) => point,
            None => geometry::closest(vertices.edges[edge], point),
        };
        let goal = *moved[vertex].get_or_insert(goal);
        for &(_, edge) in gaps {
            if !vertices.edges[edge].iter().any(|&end| is_near(point, end)) {
                detours.push((edge, geometry::along(vertices.edges[edge], point), goal));
            }
        }
    }

    detours.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let mut detours = detours.into_iter().peekable();
    let mut vertex = 0;
    for outline in outlines {
        let (mut points, mut surfaces) = (Vec::new(), Vec::new());
        for (i, &point) in outline.points.iter().enumerate() {
            points.push(moved[vertex].unwrap_or(point));
            while let Some((_, _, detour)) = detours.next_if(|detour| detour.0 == vertex) {
                points.push(detour);
            }
            if let Some(&surface) = outline.surfaces.get(i) {
                surfaces.resize(points.len(), surface);
            }
            vertex += 1;
        }
        (outline.points, outline.surfaces) = (points, surfaces);
    }
    true
}

/// A lip is a tiny edge with a sharp turn at each end, one to the left and one to the right.
/// It goes with the less firm of its ends.
fn remove_lips(outlines: &mut [Outline]) -> bool {
    let mut changed = false;
    for outline in outlines.iter_mut().filter(|outline| outline.closed) {
        let count = outline.points.len();
        let mut dropped: Vec<usize> = Vec::new();
        let mut i = 0;
        while i < count {
            let [before, a, b, after] =
                [count - 1, 0, 1, 2].map(|n| outline.points[(i + n) % count]);
            let wraps_onto_a_lip = i + 2 > count && dropped.first().is_some_and(|&first| first < 2);
            if count - dropped.len() > 4 && !wraps_onto_a_lip && is_lip([before, a, b, after]) {
                let keep = |end: Vector, far: Vector| (firmness(end), end.distance(far).to_bits());
                if keep(a, before) >= keep(b, after) {
                    outline.surfaces[i] = outline.surfaces[(i + 1) % count];
                    dropped.push((i + 1) % count);
                } else {
                    dropped.push(i);
                }
                i += 1;
            }
            i += 1;
        }
        dropped.sort_unstable();
        changed |= !dropped.is_empty();
        drop_indices(&mut outline.points, &dropped);
        drop_indices(&mut outline.surfaces, &dropped);
    }
    changed
}

/// Its height is measured from the slope that it interrupts: a slope drawn a pixel low and a pixel
/// to the side meets a wall two pixels under its top.
fn is_lip([before, a, b, after]: [Vector; 4]) -> bool {
    if (b - a).abs().max_element() > TOLERANCE * 4.0 {
        return false;
    }
    let [into, lip, out] = [a - before, b - a, after - b].map(Vector::normalize_or_zero);
    let is_low =
        |slope: Vector| slope.perp_dot(b - a).abs() <= TOLERANCE * slope.abs().element_sum();
    let is_sharp = |slope: Vector| slope.dot(lip).abs() < SHARP;
    let is_step = into.perp_dot(lip) * lip.perp_dot(out) < 0.0;
    is_step && is_sharp(into) && is_sharp(out) && (is_low(into) || is_low(out))
}

fn drop_indices<T>(items: &mut Vec<T>, sorted: &[usize]) {
    let mut indices = 0..;
    items.retain(|_| indices.next().is_some_and(|index| sorted.binary_search(&index).is_err()));
}
