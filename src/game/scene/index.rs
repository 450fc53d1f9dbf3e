//! Finding the few things that are near, among a level's many.

use rapier2d::parry::bounding_volume::Aabb;
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy};

use crate::level::Bounds;

pub struct Index(Bvh);

impl Index {
    pub fn new(boxes: impl Iterator<Item = Bounds>) -> Index {
        let leaves: Vec<Aabb> = boxes.map(|bounds| Aabb::new(bounds.min, bounds.max)).collect();
        Index(Bvh::from_leaves(BvhBuildStrategy::Binned, &leaves))
    }

    /// The positions, in the order given to [`Index::new`], of the boxes that overlap `area`.
    pub fn near(&self, area: Bounds) -> Vec<usize> {
        let area = Aabb::new(area.min, area.max);
        let mut found: Vec<usize> = self.0.intersect_aabb(&area).map(|i| i as usize).collect();
        found.sort_unstable();
        found
    }
}
