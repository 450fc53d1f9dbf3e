//! Bare Rapier: default settings, oriented polylines, and a plain capsule with no sensor or hook.

use rapier2d::prelude::*;

use super::{Director, Role};
use crate::bench::{Contender, Scene};
use crate::level::{Object, Outline, Shape};
use crate::runner::{HEIGHT, RADIUS};
use crate::tuning::Tuning;

pub struct BareRapier {
    pub world: PhysicsWorld,
    director: Director<RigidBodyHandle>,
}

fn polyline(outline: &Outline) -> ColliderBuilder {
    let count = outline.points.len() as u32;
    let indices = Some((0..outline.surfaces.len() as u32).map(|i| [i, (i + 1) % count]).collect());
    match outline.closed {
        true => ColliderBuilder::oriented_polyline(outline.points.clone(), indices),
        false => ColliderBuilder::polyline(outline.points.clone(), indices),
    }
}

/// A ball, a box, or the hull of anything else.
fn collider(object: &Object) -> ColliderBuilder {
    let points: Vec<Vector> =
        object.shape.outlines().iter().flat_map(|o| o.points.clone()).collect();
    match (&object.shape, &points[..]) {
        (Shape::Circle { radius, .. }, _) => ColliderBuilder::ball(*radius),
        (_, [a, b, c, _]) if a.abs().abs_diff_eq(b.abs(), 1e-3) && a.abs_diff_eq(-*c, 1e-3) => {
            ColliderBuilder::cuboid(a.x.abs(), a.y.abs())
        }
        (_, [_, _, _, ..]) => {
            ColliderBuilder::convex_hull(&points).unwrap_or(ColliderBuilder::ball(0.1))
        }
        _ => ColliderBuilder::ball(0.1),
    }
}

impl BareRapier {
    pub fn new(scene: &Scene, substeps: usize) -> BareRapier {
        let (mut world, tuning) = (PhysicsWorld::new(), Tuning::default());
        world.gravity = Vector::NEG_Y * tuning.gravity;
        world.integration_parameters.num_solver_iterations = substeps;
        for outline in scene.level.terrain.iter().filter(|outline| !outline.surfaces.is_empty()) {
            world.colliders.insert(polyline(outline).friction(tuning.prop_friction));
        }
        let director = Director::new(scene, |role| {
            let (body, collider) = match role {
                Role::Runner(centre) => {
                    let runners = Group::GROUP_2;
                    let capsule = ColliderBuilder::capsule_y(HEIGHT / 2.0 - RADIUS, RADIUS)
                        .mass(1.0)
                        .friction(0.0)
                        .friction_combine_rule(CoefficientCombineRule::Min)
                        .collision_groups(
                            InteractionGroups::all()
                                .with_memberships(runners)
                                .with_filter(!runners),
                        );
                    (RigidBodyBuilder::dynamic().lock_rotations().translation(centre), capsule)
                }
                Role::Mover(object, position, angle) => (
                    RigidBodyBuilder::kinematic_velocity_based().pose(Pose::new(position, angle)),
                    collider(object).friction(tuning.prop_friction),
                ),
                Role::Loose(object, mass) => (
                    RigidBodyBuilder::dynamic().pose(object.pose()),
                    collider(object).friction(tuning.prop_friction).mass(mass),
                ),
            };
            world.insert(body, collider).0
        });
        BareRapier { world, director }
    }
}

impl Contender for BareRapier {
    fn name(&self) -> &'static str {
        "rapier"
    }

    fn prepare(&mut self) {
        let bodies = &self.world.bodies;
        self.director.prepare(|body| (bodies[body].translation().x, bodies[body].linvel().x));
    }

    fn step(&mut self) {
        for &(body, linvel, angvel) in &self.director.orders {
            self.world.bodies[body].set_vels(RigidBodyVelocity { linvel, angvel }, true);
        }
        for runner in &self.director.runners {
            let body = &mut self.world.bodies[runner.body];
            body.apply_impulse(Vector::X * self.director.push(runner, body.linvel().x), true);
        }
        self.world.step();
    }

    fn distance_run(&self) -> f64 {
        self.director.distance
    }
}
