//! Rapier's contact queries, with two changes: a direct capsule-to-polyline query, and no contact
//! for a crate that only grazes a seam.

use rapier2d::geometry::{ContactData, ContactManifold, ContactManifoldData};
use rapier2d::math::{Pose, Vector};
use rapier2d::parry::query::details::{NormalConstraints, contact_manifolds_composite_shape_shape};
use rapier2d::parry::query::{
    ClosestPoints, Contact, ContactManifoldsWorkspace, DefaultQueryDispatcher,
    NonlinearRigidMotion, PersistentQueryDispatcher, QueryDispatcher, ShapeCastHit,
    ShapeCastOptions, ShapeDistance, ShapeIntersection, Unsupported,
};
use rapier2d::parry::shape::Shape;

use super::capsule::capsule_on_polyline;

/// Two shapes that overlap by less than this along their contact meet only at a seam, in tiles.
const SEAM: f32 = 0.02;
/// The slope by which a sliding crate may be out of true.
const LEVEL: f32 = 0.02;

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
            capsule_on_polyline(pos12, polyline, capsule, prediction, manifolds, workspace);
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
        // Face to face. A floor that is met end on has two points too, but one is far off.
        [a, b]
            if (a.local_p1 - b.local_p1).dot(tangent).abs() > SEAM.max((a.dist - b.dist).abs()) =>
        {
            return false;
        }
        _ => {}
    }
    let (Some(first), Some(second)) = (shape1.as_support_map(), shape2.as_support_map()) else {
        return false;
    };
    [tangent, -tangent].into_iter().any(|way| {
        // Along a face that is all but level, the near end counts, and not the far one.
        let leaning = way + manifold.local_n1 * LEVEL;
        (first.local_support_point(leaning) - second.support_point(pos12, -leaning)).dot(way) < SEAM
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
