//! Boxes, segments and solids in the plane.
//!
//! These few queries run in inner loops on bare points, where parry's general ones cost several
//! times as much. The tests compare them with parry's.

use rapier2d::geometry::Aabb;
pub use rapier2d::math::Vector;

/// From its start to its end. On an outline, the solid is on its left.
pub type Segment = [Vector; 2];

/// An upright box.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    /// The bottom left corner.
    pub min: Vector,
    /// The top right corner.
    pub max: Vector,
}

impl Bounds {
    /// One point, with no size.
    pub const fn at(point: Vector) -> Bounds {
        Bounds { min: point, max: point }
    }

    /// The least box that holds this one and `point`.
    pub fn including(self, point: Vector) -> Bounds {
        Bounds { min: self.min.min(point), max: self.max.max(point) }
    }

    /// The box round all that this one covers as it moves by `shift`.
    pub fn swept(self, shift: Vector) -> Bounds {
        Bounds { min: self.min.min(self.min + shift), max: self.max.max(self.max + shift) }
    }

    /// The same box, `shift` further on.
    pub fn moved(self, shift: Vector) -> Bounds {
        Bounds { min: self.min + shift, max: self.max + shift }
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f32) -> Bounds {
        Bounds { min: self.min - margin, max: self.max + margin }
    }

    /// Its middle.
    pub fn centre(self) -> Vector {
        (self.min + self.max) / 2.0
    }

    /// Its width and height.
    pub fn size(self) -> Vector {
        self.max - self.min
    }

    /// Whether the two share any point.
    pub fn overlaps(self, other: Bounds) -> bool {
        (self.min.cmple(other.max) & other.min.cmple(self.max)).all()
    }

    /// Whether all of `other` is in this one.
    pub fn contains(self, other: Bounds) -> bool {
        (self.min.cmple(other.min) & other.max.cmple(self.max)).all()
    }
}

impl From<Aabb> for Bounds {
    fn from(aabb: Aabb) -> Bounds {
        Bounds { min: aabb.mins, max: aabb.maxs }
    }
}

impl From<Bounds> for Aabb {
    fn from(bounds: Bounds) -> Aabb {
        Aabb::new(bounds.min, bounds.max)
    }
}

/// How far along a segment, from 0 to 1, it comes closest to a point.
pub fn along([a, b]: Segment, point: Vector) -> f32 {
    let share = (point - a).dot(b - a) / (b - a).length_squared();
    if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) }
}

/// The point of a segment that is nearest to `point`.
pub fn closest(segment: Segment, point: Vector) -> Vector {
    segment[0] + (segment[1] - segment[0]) * along(segment, point)
}

/// Away from the solid, which is on an edge's left.
pub fn outward([a, b]: Segment) -> Vector {
    (a - b).perp().normalize_or_zero()
}

/// Whether two segments meet anywhere but at an end of both.
pub fn cross(first: Segment, second: Segment) -> bool {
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

/// Whether a point that moves along `path` passes into the solid through `edge`.
pub fn enters(edge: Segment, path: Segment) -> bool {
    let ([start, end], [from, to]) = (edge, path);
    let depths = path.map(|point| (end - start).perp_dot(point - start));
    let sides = edge.map(|point| (to - from).perp_dot(point - from));
    depths[0] <= 0.0 && depths[1] > 0.0 && sides[0] * sides[1] <= 0.0
}

/// The nearest points of two segments that do not cross: one on each, in order.
pub fn nearest_points(first: Segment, second: Segment) -> [Vector; 2] {
    let [a, b] = first.map(|end| [end, closest(second, end)]);
    let [c, d] = second.map(|end| [closest(first, end), end]);
    let length = |[from, to]: Segment| from.distance_squared(to);
    [b, c, d]
        .into_iter()
        .fold(a, |best, pair| if length(pair) < length(best) { pair } else { best })
}

/// The least distance between two segments.
pub fn distance(first: Segment, second: Segment) -> f32 {
    let [a, b] = nearest_points(first, second);
    if cross(first, second) { 0.0 } else { a.distance(b) }
}

/// The height at which an edge passes over `point`, with 1 if the solid is under it and else -1.
pub fn crossing_above([a, b]: Segment, point: Vector) -> Option<(f32, i32)> {
    let spans = (a.x <= point.x) != (b.x <= point.x);
    let height = spans.then(|| a.y + (b.y - a.y) * (point.x - a.x) / (b.x - a.x))?;
    (height > point.y).then_some((height, if a.x > b.x { 1 } else { -1 }))
}

/// Whether a point is in the solid that closed outlines with these edges enclose. They may overlap.
pub fn is_inside(edges: impl IntoIterator<Item = Segment>, point: Vector) -> bool {
    let crossings = edges.into_iter().filter_map(|edge| crossing_above(edge, point));
    crossings.map(|(_, winding)| winding).sum::<i32>() != 0
}

/// How far `angle` is past the nearest multiple of `period`.
pub fn wrapped(angle: f32, period: f32) -> f32 {
    (angle + period / 2.0).rem_euclid(period) - period / 2.0
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use rapier2d::math::Pose;
    use rapier2d::parry::query::{self, PointQuery};
    use rapier2d::parry::{shape, utils};

    use super::*;

    fn point(random: &mut Rng) -> Vector {
        Vector::new(random.f32(), random.f32()) * 8.0 - 4.0
    }

    #[test]
    fn segments_agree_with_parry() {
        let random = &mut Rng::with_seed(1);
        for _ in 0..2000 {
            let [first, second] = [(); 2].map(|()| [point(random), point(random)]);
            let [ours, theirs] = [first, second].map(|[a, b]| shape::Segment::new(a, b));
            let projected = ours.project_local_point(second[0], true).point;
            assert!(closest(first, second[0]).distance(projected) < 1e-4);

            let gap = query::distance(&Pose::IDENTITY, &ours, &Pose::IDENTITY, &theirs).unwrap();
            assert!((distance(first, second) - gap.distance).abs() < 2e-3, "{first:?} {second:?}");
            let inward = (second[1] - second[0]).dot(outward(first)) < 0.0;
            assert_eq!(enters(first, second), cross(first, second) && inward);
        }
    }

    #[test]
    fn solids_agree_with_parry() {
        let random = &mut Rng::with_seed(2);
        for _ in 0..200 {
            let ray = |step: usize| Vector::from_angle(step as f32 * 0.69);
            let star = Vec::from_fn(9, |step| ray(step) * (1.0 + 3.0 * random.f32()));
            let edges = || (0..9).map(|index| [star[index], star[(index + 1) % 9]]);
            for point in [(); 20].map(|()| point(random)) {
                assert_eq!(is_inside(edges(), point), utils::point_in_poly2d(point, &star));
            }
        }
    }
}
