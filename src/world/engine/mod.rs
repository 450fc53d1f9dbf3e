//! Rapier's world, set up for Careen and made cloneable.

mod capsule;
mod dispatcher;
mod hooks;

use std::ops::{Deref, DerefMut};

use rapier2d::prelude::*;

pub use hooks::Hooks;

use super::stage::{Part, Stage, aabb};
use crate::level::{Bounds, Surface};
use crate::tuning::{TICK, Tuning};

pub struct Engine(PhysicsWorld);

/// What a collider belongs to. It is kept in the collider's user data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Part(usize),
    Actor(usize),
}

impl Owner {
    pub fn of(collider: &Collider) -> Owner {
        let index = (collider.user_data >> 1) as usize;
        if collider.user_data & 1 == 0 { Owner::Part(index) } else { Owner::Actor(index) }
    }

    pub fn user_data(self) -> u128 {
        match self {
            Owner::Part(index) => (index as u128) << 1,
            Owner::Actor(index) => (index as u128) << 1 | 1,
        }
    }
}

impl Engine {
    pub fn new(stage: &Stage) -> Engine {
        let integration_parameters = IntegrationParameters {
            dt: TICK,
            // Rapier's sweep costs more than the rest of a runner's tick, and misses oncoming
            // movers. Soft CCD, switched on only for fast bodies, takes its place.
            max_ccd_substeps: 0,
            ..IntegrationParameters::default()
        };
        Engine(PhysicsWorld {
            gravity: Vector::NEG_Y * stage.tuning.gravity,
            integration_parameters,
            narrow_phase: NarrowPhase::with_query_dispatcher(dispatcher::Dispatcher {
                guided: stage.physics.guided,
            }),
            ..PhysicsWorld::default()
        })
    }

    /// Adds the colliders of `stage.parts[index]`. `mass` is that of the whole part.
    pub fn add_part(
        &mut self,
        stage: &Stage,
        index: usize,
        body: Option<RigidBodyHandle>,
        mass: f32,
    ) {
        let part = &stage.parts[index];
        // A pair with a hook is never recycled, so only those that need one get it.
        let hooks = if needs_hook(part, stage) {
            ActiveHooks::MODIFY_SOLVER_CONTACTS
        } else {
            ActiveHooks::empty()
        };
        for (pose, shape) in &part.colliders {
            let collider = ColliderBuilder::new(shape.clone())
                .position(*pose)
                .friction(stage.tuning.prop_friction)
                .active_hooks(hooks)
                .user_data(Owner::Part(index).user_data());
            // A mover has no mass, so that it turns about its origin and not a centre of mass.
            let collider = if mass > 0.0 { collider.mass(mass) } else { collider.density(0.0) };
            let PhysicsWorld { colliders, bodies, .. } = &mut self.0;
            match body {
                Some(body) => colliders.insert_with_parent(collider, body, bodies),
                None => colliders.insert(collider),
            };
        }
    }

    /// Each collider that may be in `area`.
    pub fn colliders_in(&self, area: Bounds, mut visit: impl FnMut(&Collider)) {
        let dispatcher = self.narrow_phase.query_dispatcher();
        let filter = QueryFilter::default();
        let queries =
            self.broad_phase.as_query_pipeline(dispatcher, &self.bodies, &self.colliders, filter);
        queries.intersect_aabb_conservative(aabb(area)).for_each(|(_, collider)| visit(collider));
    }

    /// Makes the broad phase pair a collider with everything in `area` this tick. By itself it
    /// predicts from the last tick's velocity, which a jump or a throw has just replaced.
    pub fn expect_in(&mut self, collider: ColliderHandle, area: Bounds) {
        let PhysicsWorld { broad_phase, integration_parameters, .. } = &mut self.0;
        broad_phase.set_aabb(integration_parameters, collider, aabb(area));
    }
}

fn needs_hook(part: &Part, stage: &Stage) -> bool {
    let tuning: &Tuning = &stage.tuning;
    let special = |s: Surface| s.conveyor != 0.0 || tuning.grip(s.material) < hooks::SLIPPERY;
    let kind = part.object.map(|object| &stage.level.objects[object].kind);
    part.one_way
        || matches!(kind, Some(crate::level::Kind::Seesaw { .. }))
        || special(part.surface)
        || part.contour.segments.iter().any(|segment| special(segment.surface))
}

impl Clone for Engine {
    /// The pipelines hold only scratch space, so a clone starts with new ones.
    fn clone(&self) -> Engine {
        Engine(PhysicsWorld {
            gravity: self.gravity,
            integration_parameters: self.integration_parameters,
            physics_pipeline: PhysicsPipeline::new(),
            collision_pipeline: CollisionPipeline::new(),
            islands: self.islands.clone(),
            broad_phase: self.broad_phase.clone(),
            narrow_phase: self.narrow_phase.clone(),
            bodies: self.bodies.clone(),
            colliders: self.colliders.clone(),
            impulse_joints: self.impulse_joints.clone(),
            multibody_joints: self.multibody_joints.clone(),
            soft_bodies: self.soft_bodies.clone(),
            ccd_solver: CCDSolver::new(),
        })
    }
}

impl Deref for Engine {
    type Target = PhysicsWorld;

    fn deref(&self) -> &PhysicsWorld {
        &self.0
    }
}

impl DerefMut for Engine {
    fn deref_mut(&mut self) -> &mut PhysicsWorld {
        &mut self.0
    }
}
