//! Keeps props from catching on seams and on the bends of open lines.

use rapier2d::geometry::ContactManifold;
use rapier2d::math::{Pose, Vector};
use rapier2d::parry::partitioning::Bvh;
use rapier2d::parry::query::details::NormalConstraints;
use rapier2d::parry::shape::{CompositeShape, Polyline, SegmentPseudoNormals, Shape};

use crate::character::seam::is_seam;
use crate::character::shapes::polyline_side;
use crate::character::tolerance::{ALIGNED, FLUSH};
use crate::geometry;

/// The slope by which a sliding crate may be out of true.
const LEVEL: f32 = 0.02;

/// A two-sided polyline as a body at `seen_from` meets it: as an oriented one that faces the body.
pub struct FacingSide<'a> {
    pub polyline: &'a Polyline,
    pub seen_from: Vector,
}

impl CompositeShape for FacingSide<'_> {
    fn map_part_at(
        &self,
        index: u32,
        visit: &mut dyn FnMut(Option<&Pose>, &dyn Shape, Option<&dyn NormalConstraints>),
    ) {
        let front = polyline_side(self.polyline, index);
        let is_in_front =
            (self.seen_from - front.segment[0]).dot(geometry::outward(front.segment)) >= 0.0;
        let side = if is_in_front { front } else { front.flipped() };
        let face = geometry::outward(side.segment);
        let at_vertex = |bend: f32, away: Vector| (face + away * bend).normalize_or(away);
        let edges = [at_vertex(side.bends[0], -face.perp()), at_vertex(side.bends[1], face.perp())];
        visit(None, &self.polyline.segment(index), Some(&SegmentPseudoNormals { face, edges }));
    }

    fn bvh(&self) -> &Bvh {
        self.polyline.bvh()
    }
}

/// Whether two shapes overlap along their contact by so little that one's corner is a seam in the
/// face that the other slides along.
pub fn is_at_seam(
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
            if (a.local_p1 - b.local_p1).dot(tangent).abs()
                > FLUSH.max((a.dist - b.dist).abs()) =>
        {
            return false;
        }
        _ => {}
    }
    let (Some(first), Some(second)) = (shape1.as_support_map(), shape2.as_support_map()) else {
        return false;
    };
    // Where two corners meet exactly, the normal is between the faces, and either may be slid along.
    let faces = [Vector::X, Vector::Y]
        .into_iter()
        .filter(|face| face.dot(manifold.local_n1).abs() < ALIGNED);
    faces.chain([tangent]).flat_map(|way| [way, -way]).any(|way| {
        // Along a face that is all but level, the near end counts, and not the far one.
        let leaning = way + manifold.local_n1 * LEVEL;
        is_seam(first.local_support_point(leaning), second.support_point(pos12, -leaning), way)
    })
}
