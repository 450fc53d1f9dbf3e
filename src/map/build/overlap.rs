//! Refuses bodies pasted many times over one another. The physics keeps something for each pair
//! that overlaps, so they would cost the square of their number.

use rapier2d::parry::bounding_volume::Aabb;
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy};

use super::room;
use crate::level::{Kind, Level, Object, Vector};
use crate::map::diagnostic::{Refusal, Site};
use crate::map::limits::{self, Allowance};

pub fn check(level: &Level, site: &Site) -> Result<(), Refusal> {
    let is_loose = |body: &Object| matches!(body.kind, Kind::Crate { .. } | Kind::Seesaw { .. });
    let is_driven = |body: &Object| matches!(body.kind, Kind::Mover(_) | Kind::Rival { .. });
    let bodies: Vec<&Object> =
        level.objects.iter().filter(|body| is_loose(body) || is_driven(body)).collect();
    let boxes: Vec<Aabb> = bodies.iter().copied().map(core).collect();
    let tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &boxes);
    let mut loose = Allowance::of(&limits::DYNAMIC_OVERLAPS);
    let mut driven = Allowance::of(&limits::KINEMATIC_OVERLAPS);
    for (index, body) in bodies.iter().enumerate() {
        for other in tree.intersect_aabb(&boxes[index]).filter(|&other| other as usize > index) {
            let collide = is_loose(body) || is_loose(bodies[other as usize]);
            let spent = if collide { loose.spend(1) } else { driven.spend(1) };
            spent.map_err(|refusal| {
                refusal.on(&site.clone().at(level.frame.point_to_map(body.position)))
            })?;
        }
    }
    Ok(())
}

/// A little smaller than the body, so that those stacked side by side do not count.
fn core(body: &Object) -> Aabb {
    let bounds = body.bounds();
    let size = match body.kind {
        Kind::Rival { .. } => Vector::new(room::RADIUS * 2.0, room::HEIGHT),
        _ => bounds.size(),
    };
    Aabb::from_half_extents(bounds.centre(), size * 0.45)
}
