//! The four sensor colliders, and what they report.
//!
//! They are attached to the body but disabled, since a Rapier sensor pair says only that two
//! colliders overlap, and costs more than the rest of the tick. Their shapes are tested against
//! the cached edges instead, which also says which edges those are.

use rapier2d::prelude::*;

use super::edge::{Capsule, Edge};
use super::plan::Plane;
use super::sweep::{DEEPEST_IN_FACE, DEEPEST_IN_OVERHANG, OneWay};
use crate::level::{Bounds, Kind};
use crate::runner::{Facing, Floor, RADIUS, Wall};
use crate::world::engine::Engine;
use crate::world::stage::Stage;

pub const SENSOR_NAMES: [&str; 4] = ["foot", "head", "left wall", "right wall"];
const FOOT: usize = 0;
const HEAD: usize = 1;
const WALLS: usize = 2;

/// No sensor reaches further from the body than this, in tiles.
pub const SENSOR_REACH: f32 = 0.75;

#[derive(Clone, Copy, Debug)]
pub struct Sensors(pub [ColliderHandle; 4]);

#[derive(Default)]
pub struct Reading {
    pub floor: Option<Floor>,
    /// The floor as a contact. None at the bottom of a V, which has no one edge.
    pub support: Option<Plane>,
    pub walls: [Option<Wall>; 2],
    pub ceiling: bool,
}

/// The runner, as its sensors need it.
pub struct Subject<'a> {
    pub capsule: Capsule,
    pub velocity: Vector,
    pub one_way: OneWay<'a>,
}

/// Each sensor's box about the centre of the lower circle.
fn layout(spine: f32, wall_reach: f32) -> [Bounds; 4] {
    let (feet, top, out) = (-RADIUS, spine + RADIUS, RADIUS + wall_reach);
    let between = |left, bottom, right, top| Bounds {
        min: Vector::new(left, bottom),
        max: Vector::new(right, top),
    };
    [
        // Tall enough for the points at which the circle rests in a 70° V.
        between(-RADIUS, feet - 0.12, RADIUS, feet + 0.3),
        between(-RADIUS, top - 0.3, RADIUS, top + 0.08),
        // Above any step, and below any ceiling.
        between(-out, feet + 0.3, -0.1, top - 0.1),
        between(0.1, feet + 0.3, out, top - 0.1),
    ]
}

impl Sensors {
    pub fn attach(
        engine: &mut Engine,
        body: RigidBodyHandle,
        spine: f32,
        wall_reach: f32,
    ) -> Sensors {
        let PhysicsWorld { colliders, bodies, .. } = &mut **engine;
        Sensors(layout(spine, wall_reach).map(|area| {
            let half = area.size() / 2.0;
            let sensor = ColliderBuilder::cuboid(half.x, half.y).translation(area.centre());
            colliders.insert_with_parent(
                sensor.sensor(true).enabled(false).density(0.0),
                body,
                bodies,
            )
        }))
    }

    /// Fits the head and wall sensors to a new height.
    pub fn refit(&self, engine: &mut Engine, spine: f32, wall_reach: f32) {
        for (&handle, area) in self.0.iter().zip(layout(spine, wall_reach)).skip(HEAD) {
            let (sensor, half) = (&mut engine.colliders[handle], area.size() / 2.0);
            sensor.set_shape(SharedShape::cuboid(half.x, half.y));
            sensor.set_translation_wrt_parent(area.centre());
        }
    }

    /// Where one sensor is, read from its collider.
    pub fn area(&self, engine: &Engine, sensor: usize, base: Vector) -> Bounds {
        let collider = &engine.colliders[self.0[sensor]];
        let offset = collider.position_wrt_parent().map_or(Vector::ZERO, |pose| pose.translation);
        let local = collider.shape().compute_local_aabb();
        Bounds { min: base + offset + local.mins, max: base + offset + local.maxs }
    }

    pub fn read(
        &self,
        engine: &Engine,
        stage: &Stage,
        edges: &[Edge],
        subject: &Subject,
    ) -> Reading {
        let capsule = subject.capsule;
        let (around, foot) =
            (capsule.bounds().grown(SENSOR_REACH), self.area(engine, FOOT, capsule.base));
        let overlaps = |edge: &Edge, sensor| edge.overlaps(self.area(engine, sensor, capsule.base));
        let mut reading = Reading::default();
        let mut footing = Footing::default();
        for edge in edges.iter().filter(|edge| edge.bounds.overlaps(around)) {
            if edge.normal.y > 0.0 && edge.overlaps(foot) {
                footing.consider(edge, subject);
            }
            match edge.facing {
                Facing::Floor => {}
                Facing::Wall => {
                    let side = usize::from(edge.normal.x < 0.0);
                    if overlaps(edge, WALLS + side)
                        && let Some((gap, point)) = edge.gap_to(capsule)
                        && reading.walls[side].is_none_or(|wall| gap < wall.gap)
                    {
                        let Edge { normal, velocity, .. } = *edge;
                        let object = stage.parts[edge.id.part as usize].object;
                        reading.walls[side] = Some(Wall {
                            normal,
                            point,
                            gap,
                            velocity,
                            object,
                            give: give(stage, object),
                        });
                    }
                }
                Facing::Ceiling => {
                    let (along, gap) = edge.locate(capsule.leading(edge.normal));
                    let touches = edge.bears(along) && (-DEEPEST_IN_FACE..0.01).contains(&gap);
                    reading.ceiling |= touches && overlaps(edge, HEAD);
                }
            }
        }
        reading.support = footing.best.map(|(_, plane)| plane);
        reading.floor = footing.floor(stage);
        reading
    }
}

fn give(stage: &Stage, object: Option<usize>) -> f32 {
    match object.map(|index| &stage.level.objects[index].kind) {
        Some(Kind::Crate { mass, .. }) => 1.0 / mass,
        _ => 0.0,
    }
}

/// The edges in the foot sensor, boiled down to the one floor that counts.
#[derive(Default)]
struct Footing {
    /// With its rank: lower is better.
    best: Option<(f32, Plane)>,
    any_solid: bool,
    /// Touched steep faces, on the left and the right.
    steep: [Option<Plane>; 2],
}

impl Footing {
    fn consider(&mut self, edge: &Edge, subject: &Subject) {
        let base = subject.capsule.base;
        let (along, gap) = edge.locate(base);
        let velocity = subject.velocity - edge.velocity;
        let held = subject.one_way.held.iter().any(|plane| plane.edge == edge.id);
        // A floor is hard to gain and easy to keep, so that passing close is not a landing.
        let touches = |gap: f32, normal: Vector| match velocity.dot(normal) {
            parting if held || subject.one_way.grounded => gap <= 0.04 && parting <= 3.0,
            parting => gap <= 0.01 && (-0.5..=0.05).contains(&parting),
        };
        let least_gap = match (edge.one_way, edge.spans(along)) {
            (true, _) => subject.one_way.least_gap(edge),
            (false, true) => -DEEPEST_IN_FACE,
            (false, false) => -DEEPEST_IN_OVERHANG,
        };

        let (plane, mut rank) = if edge.bears(along) && gap >= least_gap {
            let beyond = (-along).max(along - edge.length).max(0.0);
            (edge.plane(edge.normal, edge.point_at(along), gap), beyond * 1e-3)
        } else {
            let corner = edge.point_at(along);
            let normal = (base - corner).normalize_or_zero();
            if edge.one_way
                || edge.spans(along)
                || edge.bends[usize::from(along > 0.0)] <= 0.0
                || Facing::of(normal) != Facing::Floor
            {
                return;
            }
            // The tip of a peak, or a lip under the side of the foot: any face is better.
            (edge.plane(normal, corner, base.distance(corner) - RADIUS), 4.0)
        };
        if !touches(plane.gap, plane.normal) {
            return;
        }
        if Facing::of(plane.normal) != Facing::Floor {
            // A jump out of a narrow V hardly leaves its faces, but it does leave its floor.
            if touches(plane.gap, Vector::Y) {
                self.steep[usize::from(plane.normal.x < 0.0)] = Some(plane);
            }
            return;
        }
        // The flattest counts, of those that the runner is not already leaving or running into.
        rank += 1.0 - plane.normal.y;
        rank += if velocity.dot(plane.normal).abs() > 0.3 { 2.0 } else { 0.0 };
        rank += if plane.gap > 0.01 { 1.0 } else { 0.0 };
        self.any_solid |= !edge.one_way;
        if self.best.is_none_or(|(best, _)| rank < best) {
            self.best = Some((rank, plane));
        }
    }

    fn floor(&self, stage: &Stage) -> Option<Floor> {
        let (plane, normal) = match (self.best, self.steep) {
            (Some((_, plane)), _) => (plane, plane.normal),
            (None, [Some(left), Some(_)]) => (left, Vector::Y),
            (None, _) => return None,
        };
        let object = stage.parts[plane.edge.part as usize].object;

        Some(Floor {
            normal,
            point: plane.point,
            velocity: plane.velocity,
            belt: -normal.perp() * plane.surface.conveyor,
            material: plane.surface.material,
            object,
            loose: plane.loose,
            give: give(stage, object),
            one_way: self.best.is_some() && !self.any_solid,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::input::{Button, Input};
    use crate::map::Sketch;
    use crate::world::{Physics, World};

    /// A runner that touches a floor, a ceiling and both walls, and what its sensors report.
    fn sensed(shrunk: Option<usize>) -> Vec<bool> {
        let cell = Sketch::new()
            .block([-2.0, -1.0, 2.0, 0.0])
            .block([-2.0, 1.5, 2.0, 2.5])
            .block([-2.0, 0.0, -0.375, 1.5])
            .block([0.375, 0.0, 2.0, 1.5]);
        let mut world = World::new(Arc::new(cell.build()), Arc::default(), Physics::default());
        let handles = world.scene.player().sensors.0;
        let colliders = &mut world.scene.bodies.engine.colliders;
        assert!(handles.iter().all(|&handle| colliders[handle].is_sensor()));
        if let Some(sensor) = shrunk {
            colliders[handles[sensor]].set_shape(SharedShape::cuboid(0.005, 0.005));
        }
        world.step(Input::NONE.with(Button::Up));
        world.sensors().iter().map(|sensor| sensor.touching).collect()
    }

    #[test]
    fn shrinking_a_sensor_changes_what_it_senses_and_nothing_else() {
        assert_eq!(sensed(None), [true; 4]);
        for sensor in 0..4 {
            assert_eq!(sensed(Some(sensor)), [0, 1, 2, 3].map(|other| other != sensor));
        }
    }
}
