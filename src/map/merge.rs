//! Many pieces of ground to few outlines, with no edge inside.

use i_overlay::core::edge_data::{EdgeDataMerge, OverlayEdgeData};
use i_overlay::core::edge_overlay::{EdgeOverlay, InputEdge};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::ShapeType;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;
use i_overlay::segm::boolean::ShapeCountBoolean;
use rustc_hash::FxHashMap;

use crate::level::{Outline, Surface, Vector};

/// Grid steps in a tile. Every step within 8,192 tiles of the origin is exact in `f32`.
const STEPS: f32 = 2048.0;

/// How far a vertex may be from a straight run and still lie on it, in tiles: what rounding to
/// the grid can do to a slope.
const STRAIGHT: f64 = 1.5 / STEPS as f64;

/// Unites closed pieces into one outline round each mass and each hole, and joins open ones end to
/// end. Solid and one-way pieces merge apart, and the solid ones come first.
///
/// A closed piece must go counter-clockwise, or clockwise if it is a hole in another. Each edge
/// keeps its surface; where edges coincide, the later piece's wins. Points move to a grid of
/// 1/2048 tile, and no vertex is left along a straight run of one surface.
pub fn merge(pieces: Vec<Outline>) -> Vec<Outline> {
    let of_kind = |one_way: bool| {
        let of = |closed| pieces.iter().filter(move |p| p.one_way == one_way && p.closed == closed);
        merge_kind(of(true).flat_map(Outline::edges), of(false).collect(), one_way)
    };
    [false, true].into_iter().flat_map(of_kind).collect()
}

/// [`merge`] for pieces that are all solid or all one-way. The edges, in any order, must form
/// closed loops with solid on their left. Each mass comes out followed by its holes.
pub(super) fn merge_kind(
    edges: impl Iterator<Item = (Vector, Vector, Surface)>,
    lines: Vec<&Outline>,
    one_way: bool,
) -> Vec<Outline> {
    let mut union = Union::default();
    edges.for_each(|(a, b, surface)| union.add(a, b, surface));
    let mut merged = union.finish(one_way);
    merged.extend(join(lines));
    merged
}

/// For each direction along an edge, the latest surface with its solid on the left, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Sides {
    along: u32,
    against: u32,
}

impl OverlayEdgeData for Sides {
    type Store = ();

    fn reversed(self, (): &mut ()) -> Sides {
        Sides { along: self.against, against: self.along }
    }

    fn merge(edges: EdgeDataMerge<ShapeCountBoolean, Sides>, (): &mut ()) -> Sides {
        let (a, b) = (edges.lhs_data, edges.rhs_data);
        Sides { along: a.along.max(b.along), against: a.against.max(b.against) }
    }
}

#[derive(Default)]
struct Union {
    edges: Vec<InputEdge<i32, Sides>>,
    surfaces: Vec<Surface>,
}

impl Union {
    fn add(&mut self, a: Vector, b: Vector, surface: Surface) {
        if self.surfaces.last() != Some(&surface) {
            self.surfaces.push(surface);
        }
        let data = Sides { along: self.surfaces.len() as u32, against: 0 };
        self.edges.push(InputEdge { a: to_grid(a), b: to_grid(b), data });
    }

    fn finish(self, one_way: bool) -> Vec<Outline> {
        let mut overlay = EdgeOverlay::new(self.edges.len());
        overlay.add_edges(self.edges, ShapeType::Subject);
        let shapes = overlay.build_vector_shapes(OverlayRule::Subject, FillRule::NonZero);
        let surface = |Sides { along, against }| {
            self.surfaces[if along > 0 { along } else { against } as usize - 1]
        };
        let outlines = shapes.into_iter().flatten().map(|contour| Outline {
            points: contour.iter().map(|edge| from_grid(edge.a)).collect(),
            surfaces: contour.iter().map(|edge| surface(edge.data)).collect(),
            closed: true,
            one_way,
        });
        outlines.filter_map(straighten).collect()
    }
}

fn to_grid(point: Vector) -> IntPoint<i32> {
    // The overlay's arithmetic holds 30 bits.
    let step = |v: f32| ((v * STEPS).round() as i32).clamp(-1 << 29, 1 << 29);
    IntPoint::new(step(point.x), step(point.y))
}

fn from_grid(point: IntPoint<i32>) -> Vector {
    Vector::new(point.x as f32, point.y as f32) / STEPS
}

/// Chains open outlines wherever exactly two ends meet.
fn join(lines: Vec<&Outline>) -> Vec<Outline> {
    let lines: Vec<&Outline> = lines.into_iter().filter(|line| line.points.len() > 1).collect();
    // End 2n is the first point of line n, and end 2n + 1 its last.
    let place = |end: usize| {
        let points = &lines[end / 2].points;
        let point = to_grid(points[end % 2 * (points.len() - 1)]);
        (point.x, point.y)
    };
    let mut meetings: FxHashMap<(i32, i32), Vec<usize>> = FxHashMap::default();
    (0..lines.len() * 2).for_each(|end| meetings.entry(place(end)).or_default().push(end));
    let partner = |end: usize| match meetings[&place(end)][..] {
        [a, b] => Some(a + b - end),
        _ => None,
    };

    let loose_ends = (0..lines.len() * 2).filter(|&end| partner(end).is_none());
    let ring_starts = (0..lines.len()).map(|line| line * 2);
    let mut used = vec![false; lines.len()];
    let mut chains = Vec::new();
    for start in loose_ends.chain(ring_starts) {
        let mut chain = Outline { one_way: lines[start / 2].one_way, ..Outline::default() };
        let mut next = Some(start);
        while let Some(end) = next.filter(|end| !used[end / 2]) {
            used[end / 2] = true;
            let mut edges: Vec<_> = lines[end / 2].edges().collect();
            if end % 2 == 1 {
                edges = edges.into_iter().rev().map(|(a, b, surface)| (b, a, surface)).collect();
            }
            for (a, b, surface) in edges {
                let [a, b] = [a, b].map(|point| from_grid(to_grid(point)));
                if a != b {
                    chain.points.pop();
                    chain.points.extend([a, b]);
                    chain.surfaces.push(surface);
                }
            }
            next = partner(end ^ 1);
        }
        chains.extend(straighten(chain));
    }
    chains
}

/// Drops the vertices along straight runs of one surface. `None` if nothing is left.
fn straighten(mut outline: Outline) -> Option<Outline> {
    let count = outline.surfaces.len();
    if outline.closed {
        // The lowest of the leftmost points is a true corner, and makes a canonical start.
        let key = |&i: &usize| to_grid(outline.points[i]);
        let first = (0..count).min_by_key(key)?;
        outline.points.rotate_left(first);
        outline.surfaces.rotate_left(first);
    }
    let point = |i: usize| outline.points[i % outline.points.len()];
    let mut straight = Outline { points: vec![], surfaces: vec![], ..outline };
    let mut start = 0;
    while start < count {
        // The slopes, against the first edge, of the lines that pass close to every vertex so far.
        let ahead = (point(start + 1) - point(start)).as_dvec2().normalize_or_zero();
        let (mut low, mut high, mut reached) = (f64::MIN, f64::MAX, 0.0);
        let mut end = start;
        while end < count && outline.surfaces[end] == outline.surfaces[start] {
            let to = point(end + 1).as_dvec2() - point(start).as_dvec2();
            let (along, aside) = (ahead.dot(to), ahead.perp_dot(to));
            if end > start && (along <= reached || !(low..=high).contains(&(aside / along))) {
                break;
            }
            low = low.max((aside - STRAIGHT) / along);
            high = high.min((aside + STRAIGHT) / along);
            (reached, end) = (along, end + 1);
        }
        straight.points.push(point(start));
        straight.surfaces.push(outline.surfaces[start]);
        start = end.max(start + 1);
    }
    if !outline.closed {
        straight.points.extend(outline.points.last());
    }
    (straight.points.len() >= if outline.closed { 3 } else { 2 }).then_some(straight)
}
