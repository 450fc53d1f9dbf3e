//! Rapier's shape queries. A sensor is tested against a polyline or a box directly, and a pair that
//! is nowhere near is passed over. If guided, a runner's manifolds are left blank for its character
//! to fill, and a prop gets no contact at a seam.

use rapier2d::geometry::{Aabb, ContactData, ContactManifold, ContactManifoldData};
use rapier2d::math::{Pose, Vector};
use rapier2d::parry::bounding_volume::BoundingVolume;
use rapier2d::parry::query::details::{NormalConstraints, contact_manifolds_composite_shape_shape};
use rapier2d::parry::query::{
    ClosestPoints, Contact, ContactManifoldsWorkspace, DefaultQueryDispatcher,
    NonlinearRigidMotion, PersistentQueryDispatcher, QueryDispatcher, ShapeCastHit,
    ShapeCastOptions, ShapeDistance, ShapeIntersection, TrackedContact, Unsupported,
};
use rapier2d::parry::shape::{
    PackedFeatureId, Polyline, PolylineFlags, Shape, ShapeType, TypedShape,
};
use smallvec::SmallVec;

use super::seams::{FacingSide, is_at_seam};

pub struct Dispatcher {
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
        // Only runners are capsules.
        let ground_first = shape2.shape_type() == ShapeType::Capsule;
        if self.guided && (ground_first || shape1.shape_type() == ShapeType::Capsule) {
            let (ground, area) = match ground_first {
                true => (shape1, shape2.compute_aabb(pos12)),
                false => (shape2, shape1.compute_aabb(&pos12.inverse())),
            };
            blank_manifolds(ground, area.loosened(prediction), ground_first, manifolds);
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
        // The terrain has a pair with every prop. While a pair has a workspace, each update of it
        // makes Rapier sort all contacts again.
        let area = || other.compute_aabb(&pose).loosened(prediction);
        if manifolds.is_empty() && composite.bvh().intersect_aabb(&area()).next().is_none() {
            *workspace = None;
            return Ok(());
        }
        let ground = if flipped { shape2 } else { shape1 };
        let open =
            ground.as_polyline().filter(|line| !line.flags().contains(PolylineFlags::ORIENTED));
        let facing = open
            .filter(|_| self.guided)
            .map(|polyline| FacingSide { polyline, seen_from: pose.translation });
        contact_manifolds_composite_shape_shape(
            self,
            &pose,
            facing.as_ref().map_or(composite, |facing| facing),
            other,
            prediction,
            manifolds,
            workspace,
            flipped,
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
        if self.guided && is_at_seam(pos12, shape1, shape2, manifold) {
            manifold.points.clear();
        }
        Ok(())
    }
}

/// Gives a runner a manifold for each subshape in `area`, with two points that hold nothing yet.
/// A subshape keeps its manifold from tick to tick, and with it the impulses that warm-start it.
fn blank_manifolds(
    ground: &dyn Shape,
    area: Aabb,
    ground_first: bool,
    manifolds: &mut Vec<ContactManifold>,
) {
    let mut near: SmallVec<u32, 8> = match ground.as_composite_shape() {
        Some(composite) => composite.bvh().intersect_aabb(&area).collect(),
        None => SmallVec::from([0]),
    };
    // The solver's graph refers to a manifold for as long as that has solver contacts.
    let is_idle =
        |m: &mut ContactManifold| m.points.is_empty() && m.data.solver_contacts.is_empty();
    while manifolds.pop_if(is_idle).is_some() {}
    let blank = TrackedContact::new(
        Vector::ZERO,
        Vector::ZERO,
        PackedFeatureId::UNKNOWN,
        PackedFeatureId::UNKNOWN,
        0.0,
    );
    for manifold in manifolds.iter_mut().filter(|manifold| !manifold.points.is_empty()) {
        let subshape = if ground_first { manifold.subshape1 } else { manifold.subshape2 };
        match near.iter().position(|&index| index == subshape) {
            Some(found) => _ = near.swap_remove(found),
            None => manifold.points.clear(),
        }
        manifold
            .points
            .iter_mut()
            .skip(manifold.data.solver_contacts.len())
            .for_each(|point| *point = blank);
    }
    for subshape in near {
        let manifold = match manifolds.iter().position(|manifold| manifold.points.is_empty()) {
            Some(free) => &mut manifolds[free],
            None => manifolds.push_mut(ContactManifold::new()),
        };
        (manifold.subshape1, manifold.subshape2) =
            if ground_first { (subshape, 0) } else { (0, subshape) };
        manifold.points.extend([blank; 2]);
    }
}

/// Whether an upright box, at `centre` in the polyline's frame, overlaps any of its segments.
fn box_meets_polyline(centre: Vector, half: Vector, polyline: &Polyline) -> bool {
    polyline.bvh().intersect_aabb(&Aabb::from_half_extents(centre, half)).any(|index| {
        let segment = polyline.segment(index);
        let across = segment.scaled_direction().perp();
        (centre - segment.a).dot(across).abs() <= half.dot(across.abs())
    })
}

macro_rules! as_default {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        fn $name(&self, $($argument: $type),*) -> Result<$result, Unsupported> {
            DefaultQueryDispatcher.$name($($argument),*)
        }
    )*};
}

impl QueryDispatcher for Dispatcher {
    fn intersection_test(
        &self,
        pose: &Pose,
        a: &dyn Shape,
        b: &dyn Shape,
    ) -> Result<ShapeIntersection, Unsupported> {
        let upright = pose.rotation.sin() == 0.0;
        match (a.as_typed_shape(), b.as_typed_shape()) {
            (TypedShape::Polyline(polyline), TypedShape::Cuboid(cuboid)) if upright => {
                Ok(box_meets_polyline(pose.translation, cuboid.half_extents, polyline).into())
            }
            (TypedShape::Cuboid(_), TypedShape::Polyline(_)) => {
                self.intersection_test(&pose.inverse(), b, a)
            }
            (TypedShape::Cuboid(a), TypedShape::Cuboid(b)) if upright => {
                Ok(pose.translation.abs().cmple(a.half_extents + b.half_extents).all().into())
            }
            _ => DefaultQueryDispatcher.intersection_test(pose, a, b),
        }
    }

    as_default! {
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
