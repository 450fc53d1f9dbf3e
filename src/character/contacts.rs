//! Decides the character's contacts for a tick. The solver gets these, and no others.

use rapier2d::parry::query;
use rapier2d::prelude::*;
use smallvec::SmallVec;

use super::edge::{Edge, Plane};
use super::nearby::Nearby;
use super::path::{Course, Path};
use super::seam::is_seam;
use super::tolerance::*;
use crate::geometry::{self, Bounds, Segment};
use crate::runner::{Facing, RADIUS};
use crate::tuning::TICK;

/// Rapier also slows a body for the substep after the tick, so a path is checked that much further:
/// among other bodies, and alone, when the tick may be one substep.
const OVERSHOOT: [f32; 2] = [1.3, 2.1];
/// A body that is off the path matters when it is this near, since a push can close the gap.
pub const OFF_PATH_REACH: f32 = BEHIND + NEAR;

pub type Planes = SmallVec<Plane, 3>;

/// The planes of the path, and then those that matter only if something pushes the body off it.
pub fn choose(
    path: &Path,
    nearby: &Nearby,
    spine: Segment,
    is_upright: bool,
    reach: f32,
) -> Planes {
    let mut chosen = Planes::new();
    for plane in &path.planes {
        // A manifold has one normal: that of the face which the body is nearest.
        match chosen.iter_mut().find(|other| other.edge.shares_manifold(plane.edge)) {
            Some(other) if other.edge != plane.edge && plane.gap < other.gap - NEAR => {
                *other = *plane
            }
            Some(_) => {}
            None => chosen.push(*plane),
        }
    }
    let on_path = chosen.len();
    let is_crowded = !nearby.moving().is_empty();
    let reach = match path.course {
        Course::Squeezed => reach,
        _ if is_crowded => reach.min(OFF_PATH_REACH),
        _ => NEAR,
    };
    let area = Bounds::at(spine[0]).including(spine[1]).grown(RADIUS + reach);
    let near = || nearby.edges.iter().filter(|edge| edge.bounds.overlaps(area));
    let mut found = SmallVec::<Plane, 8>::new();
    for edge in near().filter(|edge| !(is_upright && edge.matter.one_way)) {
        if !chosen.iter().any(|plane| plane.edge.shares_manifold(edge.id)) {
            found.extend(touches(edge, spine, is_upright).filter(|plane| plane.gap < reach));
        }
    }
    found.sort_by(|a, b| a.gap.total_cmp(&b.gap));

    for plane in found {
        let is_second_point =
            |other: &Plane| other.edge == plane.edge && other.normal == plane.normal;
        let is_taken =
            |other: &Plane| other.edge.shares_manifold(plane.edge) && !is_second_point(other);
        let slid_along =
            chosen.iter().enumerate().filter(|(n, f)| *n < on_path || f.gap < TOUCHING);
        let is_hidden = |face: &Plane| {
            let is_support = path.support.is_some_and(|support| support.edge == face.edge);
            let is_flush = (plane.point - face.point).dot(face.normal) > -FLUSH;
            let likeness = plane.normal.dot(face.normal);
            let is_beside =
                if is_support { likeness > 0.0 } else { is_flush && likeness > ALIGNED };
            // A tumbling body may lie across two faces of one plane, and needs both.
            let is_other_end = !is_upright && likeness > PARALLEL;
            is_beside && !is_other_end && is_seam(plane.point, face.point, face.normal)
        };
        // Whatever the sweep found, a body that is already in something goes no further into it.
        let is_inside = plane.gap < -FLUSH && path.course != Course::Steered;
        let matters = is_inside
            || path.course == Course::Squeezed
            || !is_in_the_way(&plane, path, is_crowded);
        if matters && !chosen.iter().any(is_taken) && !slid_along.map(|f| f.1).any(is_hidden) {
            chosen.push(plane);
        }
    }
    if path.course == Course::Steered {
        chosen.retain(|plane| !is_in_the_way(plane, path, is_crowded));
    }
    chosen
}

/// Where the capsule is nearest to an edge: one point, or two if it has fallen over.
fn touches(edge: &Edge, spine: Segment, is_upright: bool) -> impl Iterator<Item = Plane> {
    let [mut nearer, mut further] = spine.map(|end| edge.locate(end));
    if further.1 < nearer.1 {
        std::mem::swap(&mut nearer, &mut further);
    }
    let least_gap =
        if edge.matter.one_way { nearer.1 + SUNK } else { nearer.1 + further.1 + 2.0 * RADIUS };
    let is_over = |&(along, gap): &(f32, f32)| {
        edge.radius == 0.0 && (edge.spans(along) || edge.is_in_hollow(along, gap))
    };
    let ends = [Some(nearer), (!is_upright).then_some(further)].into_iter().flatten();
    let faces = ends.filter(is_over).map(|(along, gap)| edge.face(along, gap));
    let corners = [0, 1].into_iter().filter(|_| !edge.matter.one_way).filter_map(move |end| {
        let corner = edge.corner(end) - edge.normal * edge.radius;
        let (normal, distance) = (geometry::closest(spine, corner) - corner).normalize_and_length();
        // The tangent of half the angle from the face. Beyond the bend, the next face is nearer.
        let turned = edge.normal.perp_dot(normal) / (1.0 + edge.normal.dot(normal));
        let turned = if end == 0 { -turned } else { turned };
        let is_nearest = edge.bends[end] > 0.0
            && (edge.radius > 0.0 || (0.0..=edge.bends[end]).contains(&turned));
        is_nearest.then(|| edge.at_corner(end, normal, distance - RADIUS - edge.radius))
    });
    faces.chain(corners).filter(move |_| least_gap > 0.0 || edge.radius > 0.0)
}

/// The way out of each filled shape that the body's centre is inside, where no edge faces it.
pub fn escapes(world: &PhysicsWorld, own: &Collider, nearby: &Nearby, centre: Vector) -> Planes {
    let escape = |edges: &[Edge]| {
        let (edge, other) = (&edges[0], &world.colliders[edges[0].id.collider]);
        if edge.matter.one_way || edges.iter().any(|edge| edge.locate(centre).1 > -RADIUS) {
            return None;
        }
        let poses = (other.position(), own.position());
        let contact = query::contact(poses.0, other.shape(), poses.1, own.shape(), 0.0).ok()??;
        let plane = edge.face(0.0, contact.dist);
        let is_filled = other.shape().as_polyline().is_none();
        is_filled.then_some(Plane { normal: contact.normal1, point: contact.point1, ..plane })
    };
    nearby.moving().chunk_by(|a, b| a.id.shares_manifold(b.id)).filter_map(escape).collect()
}

/// Whether a contact, as an endless plane, would bend a path that the sweep found clear.
fn is_in_the_way(plane: &Plane, path: &Path, is_crowded: bool) -> bool {
    let overshoot = OVERSHOOT[usize::from(!is_crowded)];
    // What already rests on the body stays, though it presses a little.
    let rests = plane.gap < SLOP && path.course != Course::Steered;
    let room = plane.gap.max(0.0) + if rests { TOUCHING } else { GRAZING * TICK * 6.0 };
    [path.first_leg, (path.displacement, TICK)].into_iter().any(|(shift, seconds)| {
        (plane.matter.velocity * seconds - shift).dot(plane.normal) * overshoot > room
    })
}

/// Whether something drives the body along its floor into a wedge, or up a slope. Friction would
/// grow with the squeeze and lock, and the push would crush a body that has room to move.
/// A dynamic body counts only when it is a wall and has the character `pinched`.
pub fn is_wedged(planes: &[Plane], pinched: bool) -> bool {
    let drives = |other: &Plane, floor: &Plane| {
        let can_drive =
            !other.matter.dynamic || (pinched && Facing::of(other.normal) == Facing::Wall);
        let closing = other.closing(floor.matter.velocity + floor.belt());
        can_drive && other.normal.dot(floor.normal) < LEANING && closing > ADVANCING
    };
    let mut floors = planes.iter().filter(|plane| Facing::of(plane.normal) == Facing::Floor);
    floors.any(|floor| planes.iter().any(|other| drives(other, floor)))
}
