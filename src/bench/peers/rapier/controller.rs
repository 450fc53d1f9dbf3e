//! Runners on Rapier's `KinematicCharacterController`. They have no bodies, so nothing pushes them.

use rapier2d::control::{CharacterCollision, KinematicCharacterController};
use rapier2d::prelude::*;

use super::world::{ONE_WAY, RapierWorld, capsule};
use crate::bench::peers::blueprint::Blueprint;
use crate::bench::peers::director::Orders;
use crate::bench::peers::peer::Backend;
use crate::bench::{BodyState, Setup, StepSplit};
use crate::runner::{Facing, HEIGHT};
use crate::tuning::TICK;

/// The cosine of a slope that counts as none.
const LEVEL: f32 = 0.9995;

pub struct Controlled {
    world: RapierWorld,
    controller: KinematicCharacterController,
    /// Each with the collider that it stands on.
    runners: Vec<(BodyState, Option<ColliderHandle>)>,
    /// Scratch.
    collisions: Vec<CharacterCollision>,
}

impl Controlled {
    pub fn new(plan: &Blueprint, setup: &Setup) -> Controlled {
        let steepest = Facing::FLOOR_COS.acos();
        let controller = KinematicCharacterController {
            max_slope_climb_angle: steepest,
            min_slope_slide_angle: steepest,
            ..KinematicCharacterController::default()
        };
        // It keeps a gap of a hundredth of its height, and has to start with that.
        let gap = Vector::Y * 0.01 * HEIGHT;
        let runner = |&(centre, velocity): &(Vector, Vector)| {
            (BodyState { position: centre + gap, velocity, ..BodyState::default() }, None)
        };
        let runners = plan.runners.iter().map(runner).collect();
        Controlled {
            world: RapierWorld::new(plan, setup),
            controller,
            runners,
            collisions: Vec::new(),
        }
    }
}

impl Backend for Controlled {
    fn step(&mut self, orders: &Orders) {
        self.world.drive_movers(orders);
        self.world.step(orders);
        let shape = capsule();
        for ((runner, floor), order) in self.runners.iter_mut().zip(&orders.runners) {
            runner.position = order.place().unwrap_or(runner.position);
            let carried = floor.map(|floor| self.world.velocity_at(floor, runner.position));
            let (physics, frame) = (&mut self.world.physics, carried.unwrap_or_default());
            // The floor has moved already, so its rider is put back on it, and moves in its frame.
            runner.position += frame * TICK;
            let mut velocity = order.steer(runner.velocity, carried) - frame;
            // Snapping keeps it on a floor. Pressed into one, it would catch on its own casts.
            let stands = floor.is_some() && velocity.y <= 0.0;
            velocity.y = if stands { 0.0 } else { velocity.y + physics.gravity.y * TICK };
            let solid = if velocity.y > 0.0 { !ONE_WAY } else { Group::ALL };
            let filter = QueryFilter::default().groups(InteractionGroups::all().with_filter(solid));
            self.collisions.clear();
            // With no time given, it leaves riding to us. By itself it loses a mover that turns back.
            let moved = self.controller.move_shape(
                0.0,
                &physics.query_pipeline_with_filter(filter),
                &shape,
                &Pose::from_translation(runner.position),
                velocity * TICK,
                |collision| self.collisions.push(collision),
            );
            runner.position += moved.translation;
            let mut touched = None;
            for collision in &self.collisions {
                // A cast's normal is a little off, and at speed that would be a hop.
                let normal = Some(collision.hit.normal1)
                    .filter(|normal| normal.y < LEVEL)
                    .unwrap_or(Vector::Y);
                velocity -= normal * velocity.dot(normal).min(0.0);
                touched =
                    touched.or((Facing::of(normal) == Facing::Floor).then_some(collision.handle));
            }
            let down = Ray::new(runner.position, Vector::NEG_Y);
            let under = || Some(physics.cast_ray(&down, HEIGHT, true, filter)?.0);
            *floor = moved.grounded.then(|| touched.or_else(under)).flatten();
            runner.velocity = velocity + frame;
            let PhysicsWorld { broad_phase, narrow_phase, bodies, colliders, .. } = physics;
            self.collisions.retain(|collision| {
                colliders[collision.handle].parent().is_some_and(|body| bodies[body].is_dynamic())
            });
            let dispatcher = narrow_phase.query_dispatcher();
            let queries =
                &mut broad_phase.as_query_pipeline_mut(dispatcher, bodies, colliders, filter);
            self.controller.solve_character_collision_impulses(
                TICK,
                queries,
                &shape,
                1.0,
                &self.collisions,
            );
        }
    }

    fn runner(&self, index: usize) -> BodyState {
        self.runners[index].0
    }

    fn object(&self, index: usize) -> Option<BodyState> {
        self.world.object(index)
    }

    fn awake(&self, visit: &mut dyn FnMut(usize, Vector, Vector)) {
        self.world.awake(visit);
    }

    fn support(&self) -> Option<f32> {
        None
    }

    fn stages(&self) -> Option<StepSplit> {
        StepSplit::of_rapier(&self.world.physics.physics_pipeline.counters)
    }
}
