//! Rapier's contact queries, with two changes: a direct capsule-to-polyline query, and no contact
//! for a crate that only grazes a seam.

use rapier2d::geometry::{ContactData, ContactManifold, ContactManifoldData};
use rapier2d::math::{Pose, Vector};
use rapier2d::parry::bounding_volume::Aabb;
use rapier2d::parry::query::details::{NormalConstraints, contact_manifolds_composite_shape_shape};
use rapier2d::parry::query::{
    ClosestPoints, Contact, ContactManifoldsWorkspace, DefaultQueryDispatcher,
    NonlinearRigidMotion, PersistentQueryDispatcher, QueryDispatcher, ShapeCastHit,
    ShapeCastOptions, ShapeDistance, ShapeIntersection, TrackedContact, Unsupported,
};
use rapier2d::parry::shape::{Capsule, PackedFeatureId, Polyline, PolylineFlags, Segment, Shape};
use smallvec::SmallVec;

/// Two shapes that overlap by less than this along their contact meet only at a seam, in tiles.
const SEAM: f32 = 0.02;

/// The cosine of a bend, 15°, so slight that a runner on one face needs no contact with the next.
const SLIGHT_BEND: f32 = 0.966;
/// That holds only up to about 18 tiles a second, which Rapier asks for as this prediction.
const SLOW_PREDICTION: f32 = 0.65;

/// How far the end of a turning body moves in a tick at the speed cap, in tiles.
const SPIN_REACH: f32 = 1.0;

pub struct Dispatcher {
    /// Whether runners' paths are walked. The direct query leaves ghost corners to the walk.
    pub guided: bool,
}

impl PersistentQueryDispatcher<ContactManifoldData, ContactData> for Dispatcher {
    fn contact_manifolds(
        &self,
        pos12: &Pose,
        shape1: &dyn Shape,
        shape2: &dyn Shape,
        prediction: f32,
        manifolds: &mut Vec<ContactManifold>,
        workspace: &mut Option<ContactManifoldsWorkspace>,
    ) -> Result<(), Unsupported> {
        // Soft CCD allows for no spin, and the end of a seesaw can outrun it.
        let may_spin = shape1.as_polyline().is_none() || pos12.rotation.sin() != 0.0;
        let widens = self.guided && may_spin && shape2.as_capsule().is_some();
        let prediction = prediction + if widens { SPIN_REACH } else { 0.0 };
        // Runners are added last, so theirs is always the second shape.
        if let (Some(capsule), Some(polyline)) = (shape2.as_capsule(), shape1.as_polyline())
            && self.guided
        {
            capsule_on_polyline(pos12, polyline, capsule, prediction, manifolds);
            return Ok(());
        }
        let (pose, composite, other, flipped) =
            match (shape1.as_composite_shape(), shape2.as_composite_shape()) {
                (Some(composite), None) => (*pos12, composite, shape2, false),
                (None, Some(composite)) => (pos12.inverse(), composite, shape1, true),
                (None, None) => {
                    manifolds.resize_with(1, ContactManifold::new);
                    let manifold = &mut manifolds[0];
                    return self.contact_manifold_convex_convex(
                        pos12, shape1, shape2, None, None, prediction, manifold,
                    );
                }
                (Some(_), Some(_)) => {
                    return DefaultQueryDispatcher.contact_manifolds(
                        pos12, shape1, shape2, prediction, manifolds, workspace,
                    );
                }
            };
        contact_manifolds_composite_shape_shape(
            self, &pose, composite, other, prediction, manifolds, workspace, flipped,
        );
        Ok(())
    }

    fn contact_manifold_convex_convex(
        &self,
        pos12: &Pose,
        shape1: &dyn Shape,
        shape2: &dyn Shape,
        constraints1: Option<&dyn NormalConstraints>,
        constraints2: Option<&dyn NormalConstraints>,
        prediction: f32,
        manifold: &mut ContactManifold,
    ) -> Result<(), Unsupported> {
        DefaultQueryDispatcher.contact_manifold_convex_convex(
            pos12,
            shape1,
            shape2,
            constraints1,
            constraints2,
            prediction,
            manifold,
        )?;
        if shape2.as_capsule().is_none() && is_seam(pos12, shape1, shape2, manifold) {
            manifold.points.clear();
        }
        Ok(())
    }
}

fn is_seam(
    pos12: &Pose,
    shape1: &dyn Shape,
    shape2: &dyn Shape,
    manifold: &ContactManifold,
) -> bool {
    let tangent = manifold.local_n1.perp();
    match &manifold.points[..] {
        [] => return false,
        [a, b] if (a.local_p1 - b.local_p1).dot(tangent).abs() > SEAM => return false,
        _ => {}
    }
    let (Some(first), Some(second)) = (shape1.as_support_map(), shape2.as_support_map()) else {
        return false;
    };
    [tangent, -tangent].into_iter().any(|way| {
        (first.local_support_point(way) - second.support_point(pos12, -way)).dot(way) < SEAM
    })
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

/// Keeps each manifold in its slot and uses no workspace, so that Rapier updates its solver graph
/// in place. For its own composite query it builds that graph again on every tick.
fn capsule_on_polyline(
    pos12: &Pose,
    polyline: &Polyline,
    capsule: &Capsule,
    prediction: f32,
    manifolds: &mut Vec<ContactManifold>,
) {
    let ends = [pos12 * capsule.segment.a, pos12 * capsule.segment.b];
    let reach = capsule.radius + prediction;
    let area = Aabb::new(ends[0].min(ends[1]) - reach, ends[0].max(ends[1]) + reach);
    let oriented = polyline.flags().contains(PolylineFlags::ORIENTED);
    let mut touches = SmallVec::<[Touch; 8]>::new();
    for index in polyline.bvh().intersect_aabb(&area) {
        if let Some(touch) = touch(index, polyline.segment(index), ends, reach, oriented) {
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

fn touch(
    index: u32,
    segment: Segment,
    ends: [Vector; 2],
    reach: f32,
    oriented: bool,
) -> Option<Touch> {
    let span = segment.b - segment.a;
    let length = span.length();
    let along = span / length;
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

macro_rules! as_default {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        fn $name(&self, $($argument: $type),*) -> Result<$result, Unsupported> {
            DefaultQueryDispatcher.$name($($argument),*)
        }
    )*};
}

impl QueryDispatcher for Dispatcher {
    as_default! {
        intersection_test(pose: &Pose, a: &dyn Shape, b: &dyn Shape) -> ShapeIntersection;
        distance(pose: &Pose, a: &dyn Shape, b: &dyn Shape) -> ShapeDistance;
        contact(pose: &Pose, a: &dyn Shape, b: &dyn Shape, prediction: f32) -> Option<Contact>;
        closest_points(pose: &Pose, a: &dyn Shape, b: &dyn Shape, limit: f32) -> ClosestPoints;
        cast_shapes(
            pose: &Pose, velocity: Vector, a: &dyn Shape, b: &dyn Shape, options: ShapeCastOptions
        ) -> Option<ShapeCastHit>;
        cast_shapes_nonlinear(
            motion_a: &NonlinearRigidMotion, a: &dyn Shape,
            motion_b: &NonlinearRigidMotion, b: &dyn Shape,
            start: f32, end: f32, stop_at_penetration: bool
        ) -> Option<ShapeCastHit>;
    }
}
