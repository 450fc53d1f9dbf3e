//! A direct contact query for a runner's capsule on a polyline, in place of GJK on each segment.

use rapier2d::geometry::ContactManifold;
use rapier2d::math::{Pose, Vector};
use rapier2d::parry::bounding_volume::{Aabb, BoundingVolume};
use rapier2d::parry::query::{
    ContactManifoldsWorkspace, TrackedContact, TypedWorkspaceData, WorkspaceData,
};
use rapier2d::parry::shape::{Capsule, PackedFeatureId, Polyline, PolylineFlags, Segment};
use smallvec::SmallVec;

/// The cosine of a bend, 15°, so slight that a runner on one face needs no contact with the next.
const SLIGHT_BEND: f32 = 0.966;
/// That holds only up to about 18 tiles a second, which Rapier asks for as this prediction.
const SLOW_PREDICTION: f32 = 0.65;
/// Segments are kept for this far round the capsule's reach, in tiles.
const CACHE_MARGIN: f32 = 1.5;

#[derive(Clone)]
struct Facet {
    index: u32,
    segment: Segment,
    bounds: Aabb,
    along: Vector,
    length: f32,
}

/// The segments near one capsule. Rapier keeps them with the pair, so that the polyline's tree is
/// searched only every few ticks.
#[derive(Clone)]
struct Facets {
    area: Aabb,
    facets: Vec<Facet>,
}

impl Facets {
    fn new() -> Facets {
        Facets { area: Aabb::new_invalid(), facets: Vec::new() }
    }

    fn within(&mut self, polyline: &Polyline, area: Aabb) -> impl Iterator<Item = &Facet> {
        if !self.area.contains(&area) {
            self.area = area.loosened(CACHE_MARGIN);
            self.facets.clear();
            self.facets.extend(polyline.bvh().intersect_aabb(&self.area).map(|index| {
                let segment = polyline.segment(index);
                let (span, length) = (segment.scaled_direction(), segment.length());
                Facet { index, segment, bounds: segment.local_aabb(), along: span / length, length }
            }));
        }
        self.facets.iter().filter(move |facet| facet.bounds.intersects(&area))
    }
}

impl WorkspaceData for Facets {
    fn as_typed_workspace_data(&self) -> TypedWorkspaceData<'_> {
        TypedWorkspaceData::Custom
    }

    fn clone_dyn(&self) -> Box<dyn WorkspaceData> {
        Box::new(self.clone())
    }
}

/// One segment's contact, in the polyline's frame.
struct Touch {
    segment: u32,
    normal: Vector,
    /// The normal of the segment itself. It differs from `normal` at a corner.
    face: Vector,
    /// From the segment to the capsule's spine.
    distance: f32,
    /// The point on the segment and the centre of the capsule's circle there, for up to two.
    points: [Option<(Vector, Vector)>; 2],
}

/// Each segment keeps its manifold from tick to tick, and with it the impulses that warm-start it.
pub fn capsule_on_polyline(
    pos12: &Pose,
    polyline: &Polyline,
    capsule: &Capsule,
    prediction: f32,
    manifolds: &mut Vec<ContactManifold>,
    workspace: &mut Option<ContactManifoldsWorkspace>,
) {
    let ends = [pos12 * capsule.segment.a, pos12 * capsule.segment.b];
    let reach = capsule.radius + prediction;
    let area = Aabb::new(ends[0].min(ends[1]) - reach, ends[0].max(ends[1]) + reach);
    let oriented = polyline.flags().contains(PolylineFlags::ORIENTED);
    let mut touches = SmallVec::<Touch, 8>::new();
    let cache = workspace.get_or_insert_with(|| Facets::new().into()).0.downcast_mut::<Facets>();
    for facet in cache.expect("only this query sees a runner's pair").within(polyline, area) {
        if let Some(touch) = touch(facet, ends, reach, oriented) {
            touches.push(touch);
        }
    }
    // On a curve, the facets to either side would each cost a manifold that the hook then drops.
    let is_touching = |touch: &Touch| touch.distance < capsule.radius + 0.01;
    if let Some(rest) = touches.iter().find(|touch| is_touching(touch)).map(|touch| touch.normal)
        && prediction < SLOW_PREDICTION
    {
        touches.retain(|touch| {
            is_touching(touch) || touch.normal == touch.face || touch.face.dot(rest) < SLIGHT_BEND
        });
    }

    let is_idle = |m: &ContactManifold| m.points.is_empty() && m.data.solver_contacts.is_empty();
    while manifolds.last().is_some_and(is_idle) {
        manifolds.pop();
    }
    for manifold in manifolds.iter_mut() {
        match touches.iter().position(|touch| touch.segment == manifold.subshape1) {
            Some(found) => fill(manifold, &touches.swap_remove(found), pos12, capsule.radius),
            None => manifold.points.clear(),
        }
    }
    for touch in &touches {
        let slot = manifolds.iter().position(|m| m.points.is_empty()).unwrap_or_else(|| {
            manifolds.push(ContactManifold::new());
            manifolds.len() - 1
        });
        fill(&mut manifolds[slot], touch, pos12, capsule.radius);
    }
}

fn touch(facet: &Facet, ends: [Vector; 2], reach: f32, oriented: bool) -> Option<Touch> {
    let Facet { index, segment, along, length, .. } = *facet;
    let mut normal = -along.perp();
    if normal.dot(ends[0] + ends[1] - 2.0 * segment.a) < 0.0 {
        if oriented {
            return None;
        }
        normal = -normal;
    }
    let heights = ends.map(|end| (end - segment.a).dot(normal));
    let nearer = usize::from(heights[1] < heights[0]);
    let over_face = |end: usize| {
        let on_face = (0.0..=length).contains(&(ends[end] - segment.a).dot(along));
        (on_face && heights[end] < reach).then(|| (ends[end] - normal * heights[end], ends[end]))
    };
    if let Some(point) = over_face(nearer) {
        let points = [Some(point), over_face(1 - nearer)];
        return Some(Touch {
            segment: index,
            normal,
            face: normal,
            distance: heights[nearer],
            points,
        });
    }

    let spine = ends[1] - ends[0];
    let [a, b] = [segment.a, segment.b].map(|corner| {
        let share = ((corner - ends[0]).dot(spine) / spine.length_squared()).clamp(0.0, 1.0);
        (corner, ends[0] + spine * share)
    });
    let (corner, centre) =
        if a.0.distance_squared(a.1) < b.0.distance_squared(b.1) { a } else { b };
    let distance = corner.distance(centre);
    (distance < reach).then(|| Touch {
        segment: index,
        normal: if distance > 0.0 { (centre - corner) / distance } else { normal },
        face: normal,
        distance,
        points: [Some((corner, centre)), None],
    })
}

fn fill(manifold: &mut ContactManifold, touch: &Touch, pos12: &Pose, radius: f32) {
    // Each point keeps the impulse that warm-starts it.
    let impulses = [0, 1].map(|slot| manifold.points.get(slot).map(|point| point.data));
    manifold.points.clear();
    manifold.subshape1 = touch.segment;
    manifold.local_n1 = touch.normal;
    manifold.local_n2 = pos12.rotation.inverse() * -touch.normal;
    for (&(on_segment, centre), data) in touch.points.iter().flatten().zip(impulses) {
        manifold.points.push(TrackedContact {
            local_p1: on_segment,
            local_p2: pos12.inverse_transform_point(centre - touch.normal * radius),
            dist: (centre - on_segment).dot(touch.normal) - radius,
            fid1: PackedFeatureId::UNKNOWN,
            fid2: PackedFeatureId::UNKNOWN,
            data: data.unwrap_or_default(),
        });
    }
}
