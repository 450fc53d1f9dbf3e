//! A blueprint's ground, bodies and joints in Rapier.

use rapier2d::prelude::*;

use crate::bench::peers::blueprint::{Blueprint, ColliderPlan};
use crate::bench::peers::director::Orders;
use crate::bench::{BodyState, Setup};
use crate::level::{Bounds, Link};
use crate::runner::{Facing, HEIGHT, RADIUS};
use crate::world::savings;

pub const RUNNERS: Group = Group::GROUP_2;
pub const ONE_WAY: Group = Group::GROUP_3;
/// A body that is deeper than this in a one-way floor is passing through it, in tiles.
const PASSING_DEPTH: f32 = 0.1;

pub struct RapierWorld {
    pub physics: PhysicsWorld,
    /// By object. A body's user data is one more than its object.
    handles: Vec<Option<RigidBodyHandle>>,
    /// By object, for each mover.
    reaches: Vec<Option<Bounds>>,
    ticks: u32,
}

pub fn capsule() -> Capsule {
    Capsule::new_y(HEIGHT / 2.0 - RADIUS, RADIUS)
}

pub fn state_of(body: &RigidBody) -> BodyState {
    let (position, angle) = (body.translation(), body.rotation().angle());
    BodyState { position, angle, velocity: body.linvel(), asleep: body.is_sleeping() }
}

impl RapierWorld {
    pub fn new(plan: &Blueprint, setup: &Setup) -> RapierWorld {
        let mut physics = PhysicsWorld::new();
        physics.physics_pipeline = savings::pipeline();
        physics.narrow_phase = savings::narrow_phase(false);
        physics.gravity = Vector::NEG_Y * setup.tuning.gravity;
        let parameters = &mut physics.integration_parameters;
        parameters.contact_softness.natural_frequency = setup.physics.stiffness as f32;
        parameters.warmstart_joints = true;
        let collider = |solid: &ColliderPlan| {
            let collider = ColliderBuilder::new(solid.shape.clone()).position(solid.pose);
            let group = if solid.one_way { ONE_WAY } else { Group::GROUP_1 };
            let mut hooks = ActiveHooks::empty();
            hooks.set(ActiveHooks::MODIFY_SOLVER_CONTACTS, solid.one_way);
            collider
                .friction(setup.tuning.prop_friction)
                .collision_groups(InteractionGroups::all().with_memberships(group))
                .active_hooks(hooks)
        };
        let mut handles = vec![None; plan.bodies.last().map_or(0, |body| body.object + 1)];
        let mut reaches = vec![None; handles.len()];
        for body in &plan.bodies {
            let mut builder = match body.mass {
                Some(_) => RigidBodyBuilder::dynamic().linvel(body.velocity),
                None => RigidBodyBuilder::kinematic_velocity_based().sleeping(true),
            };
            if body.upright {
                builder = builder.lock_rotations();
            }
            let builder = builder.pose(body.pose).angular_damping(body.angular_damping);
            let handle = physics.insert_body(builder.user_data(body.object as u128 + 1));
            for solid in &body.colliders {
                physics
                    .insert_collider(collider(solid).mass(body.mass.unwrap_or(0.0)), Some(handle));
            }
            (handles[body.object], reaches[body.object]) = (Some(handle), body.reach);
        }
        for solid in &plan.terrain {
            physics.insert_collider(collider(solid), None);
        }
        let ground = physics.insert_body(RigidBodyBuilder::fixed());
        for joint in &plan.joints {
            let mut made: GenericJoint = match joint.link {
                Link::Hinge { limit: None, .. } => RevoluteJointBuilder::new().into(),
                Link::Hinge { limit: Some(limit), .. } => {
                    RevoluteJointBuilder::new().limits([-limit, limit]).into()
                }
                Link::Tether { length, .. } => RopeJointBuilder::new(length).into(),
            };
            made.set_local_frame1(joint.frames[0]).set_local_frame2(joint.frames[1]);
            made.set_contacts_enabled(false);
            let [first, second] = joint
                .objects
                .map(|object| object.and_then(|object| handles[object]).unwrap_or(ground));
            physics.insert_impulse_joint(first, second, made);
        }
        // Fills the broad phase, for a controller's first move.
        let tick = std::mem::take(&mut physics.integration_parameters.dt);
        physics.step();
        physics.integration_parameters.dt = tick;
        RapierWorld { physics, handles, reaches, ticks: 0 }
    }

    pub fn drive_movers(&mut self, orders: &Orders) {
        for order in &orders.movers {
            let Some(handle) = self.handles[order.object] else { continue };
            let body = &mut self.physics.bodies[handle];
            if let Some(pose) = order.place {
                body.set_position(pose, true);
            }
            body.set_vels(RigidBodyVelocity { linvel: order.velocity, angvel: order.spin }, true);
            if order.is_left {
                body.sleep();
            }
        }
    }

    pub fn step(&mut self, orders: &Orders) {
        if self.ticks.is_multiple_of(savings::ROOM_TICKS) {
            for body in self.physics.islands.active_bodies().collect::<Vec<_>>() {
                let object = (self.physics.bodies[body].user_data as usize).checked_sub(1);
                let reach = object.and_then(|object| self.reaches[object]);
                savings::make_room(&mut self.physics, body, reach);
            }
        }
        self.ticks += 1;
        self.physics.integration_parameters.num_solver_iterations = orders.substeps;
        self.physics.step_with_events(&OneWayFloors, &());
    }

    pub fn velocity_at(&self, collider: ColliderHandle, point: Vector) -> Vector {
        let body = self.physics.colliders[collider].parent();
        body.map_or(Vector::ZERO, |body| self.physics.bodies[body].velocity_at_point(point))
    }

    pub fn object(&self, index: usize) -> Option<BodyState> {
        Some(state_of(&self.physics.bodies[(*self.handles.get(index)?)?]))
    }

    pub fn awake(&self, visit: &mut dyn FnMut(usize, Vector, Vector)) {
        for (_, body) in self.physics.active_bodies().filter(|(_, body)| body.user_data > 0) {
            visit(body.user_data as usize - 1, body.translation(), body.linvel());
        }
    }
}

/// Only the pairs of a one-way floor come here.
struct OneWayFloors;

impl PhysicsHooks for OneWayFloors {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let floor_first = !context.colliders[context.collider1].active_hooks().is_empty();
        let Some(manifold) = context.rigid_mut() else { return };
        let normal = if floor_first { *manifold.normal } else { -*manifold.normal };
        let is_passing = manifold.solver_contacts.iter().any(|point| point.dist < -PASSING_DEPTH);
        if is_passing || Facing::of(normal) != Facing::Floor {
            manifold.solver_contacts.clear();
        }
    }
}
