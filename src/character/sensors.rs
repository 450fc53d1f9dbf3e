//! The four sensor colliders: where they are, and which edges each one holds.
//!
//! Rapier finds a step's intersections before it moves the bodies. So each collider is larger than
//! the box that it reads by a margin that covers the tick's travel. Its pairs say which colliders
//! it reads, and the box says which of their edges.

use rapier2d::prelude::*;

use super::edge::{Edge, EdgeId};
use super::tolerance::{BEHIND, NEAR};
use crate::geometry::Bounds;
use crate::runner::RADIUS;

/// In the order of [`Character::sensors`](super::Character::sensors).
pub const SENSOR_NAMES: [&str; 4] = ["foot", "head", "left wall", "right wall"];
pub const FOOT: usize = 0;
pub const HEAD: usize = 1;
pub const WALLS: usize = 2;

/// Each sensor's box about the centre of the lower circle.
fn layout(spine: f32, wall_reach: f32) -> [Bounds; 4] {
    let (feet, top, out) = (-RADIUS, spine + RADIUS, RADIUS + wall_reach);
    let between = |left, bottom, right, top| Bounds {
        min: Vector::new(left, bottom),
        max: Vector::new(right, top),
    };
    [
        // Tall enough for the points at which the circle rests in a 70° V.
        between(-RADIUS, feet - 3.0 * NEAR, RADIUS, feet + BEHIND),
        between(-RADIUS, top - BEHIND, RADIUS, top + 2.0 * NEAR),
        // Above any step, and below any ceiling.
        between(-out, feet + BEHIND, -0.1, top - 0.1),
        between(0.1, feet + BEHIND, out, top - 0.1),
    ]
}

#[derive(Clone, Copy, Debug)]
pub struct Sensors {
    /// None for a character that senses by query.
    pub colliders: Option<[ColliderHandle; 4]>,
    layout: [Bounds; 4],
    margin: f32,
}

/// The sensors at one moment.
pub struct Overlaps<'a> {
    pub areas: [Bounds; 4],
    pairs: Option<(&'a NarrowPhase, [ColliderHandle; 4])>,
}

impl Overlaps<'_> {
    pub fn is_paired(&self, sensor: usize, edge: EdgeId) -> bool {
        self.pairs.is_none_or(|(pairs, sensors)| {
            pairs.intersection_pair(sensors[sensor], edge.collider) == Some(true)
        })
    }

    pub fn holds(&self, sensor: usize, edge: &Edge) -> bool {
        edge.overlaps(self.areas[sensor]) && self.is_paired(sensor, edge.id)
    }
}

impl Sensors {
    pub fn by_query(spine: f32, wall_reach: f32) -> Sensors {
        Sensors { colliders: None, layout: layout(spine, wall_reach), margin: 0.0 }
    }

    pub fn attach(
        &mut self,
        world: &mut PhysicsWorld,
        body: RigidBodyHandle,
        groups: InteractionGroups,
    ) {
        self.colliders = Some(self.layout.map(|area| {
            let half = area.size() / 2.0;
            let sensor = ColliderBuilder::cuboid(half.x, half.y).translation(area.centre());
            world.insert_collider(
                sensor.sensor(true).density(0.0).collision_groups(groups),
                Some(body),
            )
        }));
    }

    /// Fits the sensors to a new height.
    pub fn refit(&mut self, world: &mut PhysicsWorld, spine: f32, wall_reach: f32) {
        self.layout = layout(spine, wall_reach);
        for (&handle, area) in self.colliders.iter().flatten().zip(self.layout).skip(HEAD) {
            let (sensor, half) = (&mut world.colliders[handle], area.size() / 2.0 + self.margin);
            sensor.set_shape(SharedShape::cuboid(half.x, half.y));
            sensor.set_translation_wrt_parent(area.centre());
        }
    }

    pub fn set_margin(&mut self, world: &mut PhysicsWorld, margin: f32) {
        let growth = margin - std::mem::replace(&mut self.margin, margin);
        for &handle in self.colliders.iter().flatten() {
            if let Some(cuboid) = world.colliders[handle].shape_mut().as_cuboid_mut() {
                cuboid.half_extents += growth;
            }
        }
    }

    /// The sensors of a body at `base`. Only just after a step are its pairs `current`.
    pub fn at<'a>(&self, world: &'a PhysicsWorld, base: Vector, current: bool) -> Overlaps<'a> {
        let read = |handle: ColliderHandle| {
            let collider = &world.colliders[handle];
            let offset =
                collider.position_wrt_parent().map_or(Vector::ZERO, |pose| pose.translation);
            let area = Bounds::from(collider.shape().compute_local_aabb()).grown(-self.margin);
            Bounds { min: offset + area.min, max: offset + area.max }
        };
        let areas = self.colliders.map_or(self.layout, |colliders| colliders.map(read));
        Overlaps {
            areas: areas.map(|area| Bounds { min: base + area.min, max: base + area.max }),
            pairs: self.colliders.filter(|_| current).map(|sensors| (&world.narrow_phase, sensors)),
        }
    }
}
