//! `smooth`: a curve through a few points, with no bend that a runner would feel.
//!
//! Each edge becomes a cubic Bézier curve, and two that meet share their direction there.

use super::tiled_shape::{Form, TiledShape};
use crate::map::diagnostic::Refusal;
use crate::map::limits::Allowance;
use crate::map::transform::{Affine, Point, Size};

/// Degrees. A turn this large is a corner that was meant; beside a straight edge a smaller one is.
const CORNER: f64 = 89.0;
const CORNER_BESIDE_STRAIGHT: f64 = 60.0;
/// Degrees. Where a slope and the straight base under it meet in such a turn, that is a hill's foot.
const FOOT: f64 = 120.0;
/// The sine of the angle within which an edge drawn by eye is level or upright: 2 degrees.
const TRUE_ENOUGH: f64 = 0.035;
/// Degrees that the curve turns at one point, on average.
const FACET_TURN: f64 = 2.0;
/// The length and depth in tiles of the wedge at the foot of a hill.
const SKIRT: [f64; 2] = [1.0, 1.0 / 16.0];
/// Tiles.
const SHORTEST_FACET: f64 = 0.1;

/// A polygon or polyline as a curve, and any other shape as it is. Its transform must lead to tiles.
pub fn smoothed(shape: TiledShape, edges: &mut Allowance) -> Result<TiledShape, Refusal> {
    if !matches!(shape.form, Form::Polygon(_) | Form::Polyline(_)) {
        return Ok(shape);
    }
    let line = Line::new(shape.points(&Affine::identity()), !shape.is_open());
    if line.points.len() < 3 {
        return Ok(shape);
    }
    let mut points = Vec::new();
    for edge in 0..line.edges() {
        let facets = flattened(line.curve(edge));
        edges.spend(facets.len())?;
        points.extend(facets);
        points.extend(line.skirts(edge));
    }
    points.extend(line.points.last().filter(|_| !line.closed));
    let form = if line.closed { Form::Polygon(points) } else { Form::Polyline(points) };
    Ok(TiledShape { form, transform: Affine::identity() })
}

/// Edge `i` starts at point `i`.
struct Line {
    points: Vec<Point>,
    closed: bool,
    /// 1 if it goes clockwise on the screen, and else -1.
    winding: f64,
}

impl Line {
    fn new(points: Vec<Point>, closed: bool) -> Line {
        let next = points.iter().cycle().skip(1);
        let area: f64 = points.iter().zip(next).map(|(a, b)| (a - points[0]).perp(&(b - a))).sum();
        Line { points, closed, winding: area.signum() }
    }

    fn edges(&self) -> usize {
        self.points.len() - usize::from(!self.closed)
    }

    fn after(&self, index: usize) -> usize {
        (index + 1) % self.points.len()
    }

    fn direction(&self, edge: usize) -> Size {
        (self.points[self.after(edge)] - self.points[edge]).normalize()
    }

    /// The edges into and out of a point, unless it is an end.
    fn edges_at(&self, point: usize) -> Option<[usize; 2]> {
        let is_end = !self.closed && (point == 0 || point == self.edges());
        (!is_end).then(|| [(point + self.points.len() - 1) % self.points.len(), point])
    }

    /// In degrees, and 0 at an end.
    fn turn(&self, point: usize) -> f64 {
        self.edges_at(point).map_or(0.0, |[a, b]| angle(self.direction(a), self.direction(b)))
    }

    fn is_straight(&self, edge: usize) -> bool {
        self.direction(edge).abs().min() < TRUE_ENOUGH
            || [edge, self.after(edge)].iter().all(|&end| self.turn(end) >= CORNER)
    }

    fn is_underside(&self, edge: usize) -> bool {
        self.closed && self.direction(edge).x * self.winding < 0.0
    }

    /// Whether a curved slope comes down to `base` at `point`.
    fn is_foot(&self, point: usize, base: usize) -> bool {
        let is_slope = |edge: usize| !self.is_underside(edge) && !self.is_straight(edge);
        self.turn(point) >= FOOT
            && self.is_underside(base)
            && self.is_straight(base)
            && self.edges_at(point).is_some_and(|edges| edges.into_iter().any(is_slope))
    }

    /// Points beyond and below the feet at the ends of `base`. They are buried in the floor, unless
    /// the hill was drawn a little above it: then they lead gently up.
    fn skirts(&self, base: usize) -> impl Iterator<Item = Point> {
        let along = self.direction(base);
        let down = Size::new(along.y, -along.x) * self.winding * SKIRT[1];
        let ends = [(base, -SKIRT[0]), (self.after(base), SKIRT[0])].into_iter();
        let feet = ends.filter(move |&(point, _)| self.is_foot(point, base));
        feet.map(move |(point, out)| self.points[point] + along * out + down)
    }

    /// The direction of the curve along `edge` at `point`, one of its ends, unless it is free there.
    fn tangent(&self, edge: usize, point: usize) -> Option<Size> {
        let [into, out] = self.edges_at(point)?;
        let other = if edge == into { out } else { into };
        let turn = self.turn(point);
        if self.is_straight(other) {
            return match self.is_foot(point, other) {
                true => Some(-self.direction(other)),
                false => (turn < CORNER_BESIDE_STRAIGHT).then(|| self.direction(other)),
            };
        }
        let [into, out] = [into, out].map(|edge| self.direction(edge));
        let mean = into + out;
        // A point that is a crest or a dip stays one, so that the curve does not overshoot it.
        let kept =
            Size::from_fn(|axis, _| if into[axis] * out[axis] < 0.0 { 0.0 } else { mean[axis] });
        kept.try_normalize(1e-9).filter(|_| turn < CORNER)
    }

    /// The control points of an edge's curve.
    fn curve(&self, edge: usize) -> [Point; 4] {
        let (start, end) = (self.points[edge], self.points[self.after(edge)]);
        let along = self.direction(edge);
        // A free end mirrors the other, which makes an arc of a circle.
        let mirrored = |tangent: Size| along * 2.0 * along.dot(&tangent) - tangent;
        let [leaving, arriving] = match [edge, self.after(edge)].map(|end| self.tangent(edge, end))
        {
            _ if self.is_straight(edge) => [along; 2],
            [Some(leaving), Some(arriving)] => [leaving, arriving],
            [Some(leaving), None] => [leaving, mirrored(leaving)],
            [None, Some(arriving)] => [mirrored(arriving), arriving],
            [None, None] => [along; 2],
        };
        // The length at which a cubic is nearest to an arc.
        let handle =
            |tangent: Size| tangent * (end - start).norm() / (1.5 * (1.0 + along.dot(&tangent)));
        [start, start + handle(leaving), end - handle(arriving), end]
    }
}

/// In degrees.
fn angle(a: Size, b: Size) -> f64 {
    libm::atan2(a.perp(&b).abs(), a.dot(&b)).to_degrees()
}

/// The curve's start, and the points between its facets.
fn flattened([a, b, c, d]: [Point; 4]) -> Vec<Point> {
    let turn = angle(b - a, c - b) + angle(c - b, d - c);
    let facets = (turn / FACET_TURN).min((d - a).norm() / SHORTEST_FACET).round().max(1.0);
    let at = |facet: u32| {
        let (t, rest) = (f64::from(facet) / facets, 1.0 - f64::from(facet) / facets);
        a + (b - a) * 3.0 * rest * rest * t + (c - a) * 3.0 * rest * t * t + (d - a) * t * t * t
    };
    (0..facets as u32).map(at).collect()
}
