//! Rapier with nothing of Careen's: its runners are plain capsules, or its own character controller.

mod controller;
mod world;

use rapier2d::prelude::*;

use super::blueprint::Blueprint;
use super::director::Orders;
use super::peer::{self, Backend};
use crate::bench::{BodyState, Engine, Setup, StepSplit};
use crate::character::impulses::other_of;
use crate::runner::Facing;
use controller::Controlled;
use world::{RUNNERS, RapierWorld, capsule, state_of};

pub fn engines() -> [Engine; 2] {
    let version = format!("Rapier {}", rapier2d::VERSION);
    [
        Engine {
            name: "rapier",
            version: version.clone(),
            start: |scene, setup| peer::start(scene, setup, |plan| Bare::new(plan, setup)),
        },
        Engine {
            name: "rapier controller",
            version,
            start: |scene, setup| peer::start(scene, setup, |plan| Controlled::new(plan, setup)),
        },
    ]
}

/// Each runner is a dynamic capsule with no friction, which finds its floor among its contacts.
struct Bare {
    world: RapierWorld,
    runners: Vec<(RigidBodyHandle, ColliderHandle)>,
}

impl Bare {
    fn new(plan: &Blueprint, setup: &Setup) -> Bare {
        let mut world = RapierWorld::new(plan, setup);
        let groups = InteractionGroups::all().with_memberships(RUNNERS).with_filter(!RUNNERS);
        let runners = plan.runners.iter().enumerate().map(|(index, &(centre, velocity))| {
            let body = RigidBodyBuilder::dynamic().lock_rotations().can_sleep(false);
            // Only a body that asks for it is swept against movers.
            let body = body.translation(centre).linvel(velocity).ccd_enabled(index == 0);
            let collider = ColliderBuilder::new(SharedShape::new(capsule()))
                .mass(1.0)
                .friction(0.0)
                .friction_combine_rule(CoefficientCombineRule::Min)
                .collision_groups(groups);
            world.physics.insert(body, collider)
        });
        Bare { runners: runners.collect(), world }
    }

    /// The collider and the upward impulse of each floor that bore a runner.
    fn floors(&self, runner: ColliderHandle) -> impl Iterator<Item = (ColliderHandle, f32)> {
        self.world.physics.contact_pairs_with(runner).flat_map(move |pair| {
            let (floor, sign) = other_of(pair, runner);
            pair.solver_manifolds().iter().filter_map(move |manifold| {
                let normal = manifold.data.normal * sign;
                let impulse: f32 = manifold.points.iter().map(|point| point.data.impulse).sum();
                let bears = impulse > 0.0 && !manifold.data.solver_contacts.is_empty();
                (bears && Facing::of(normal) == Facing::Floor)
                    .then_some((floor, impulse * normal.y))
            })
        })
    }
}

impl Backend for Bare {
    fn step(&mut self, orders: &Orders) {
        self.world.drive_movers(orders);
        for (&(body, collider), order) in self.runners.iter().zip(&orders.runners) {
            let centre = self.world.physics.bodies[body].translation();
            let floor = self.floors(collider).next().map(|f| self.world.velocity_at(f.0, centre));
            let bodies = &mut self.world.physics.bodies;
            let velocity = order.steer(bodies[body].linvel(), floor);
            // Any change to a body makes Rapier sort all contacts again.
            if !velocity.abs_diff_eq(bodies[body].linvel(), 1e-4) {
                bodies[body].set_linvel(velocity, false);
            }
            if let Some(centre) = order.place() {
                bodies[body].set_translation(centre, false);
            }
        }
        self.world.step(orders);
    }

    fn runner(&self, index: usize) -> BodyState {
        state_of(&self.world.physics.bodies[self.runners[index].0])
    }

    fn object(&self, index: usize) -> Option<BodyState> {
        self.world.object(index)
    }

    fn awake(&self, visit: &mut dyn FnMut(usize, Vector, Vector)) {
        self.world.awake(visit);
    }

    fn support(&self) -> Option<f32> {
        Some(self.floors(self.runners[0].1).map(|floor| floor.1).sum())
    }

    fn stages(&self) -> Option<StepSplit> {
        StepSplit::of_rapier(&self.world.physics.physics_pipeline.counters)
    }
}
