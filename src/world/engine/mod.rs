//! Rapier's world, set up for Careen and made cloneable.

mod dispatcher;
pub mod savings;
mod seams;

use std::ops::{Deref, DerefMut};

use rapier2d::prelude::*;

use super::stage::{Owner, Part, Stage};
use crate::character;

use crate::level::{Bounds, Fittings, Surface};
use crate::tuning::{TICK, Tuning};

/// Props slide on a material with less grip than this, and keep their own friction on any other.
pub const SLIPPERY: f32 = 0.5;

/// Planks pass through one another. A pair for each hinge would cost Rapier work even while they sleep.
const PLANKS: Group = Group::GROUP_31;

pub struct Engine(PhysicsWorld);

impl Engine {
    pub fn new(stage: &Stage) -> Engine {
        let integration_parameters = IntegrationParameters {
            dt: TICK,
            // Rapier's sweep costs more than the rest of a runner's tick, and misses oncoming
            // movers. Soft CCD, switched on only for fast bodies, takes its place.
            max_ccd_substeps: 0,
            contact_softness: SpringCoefficients {
                natural_frequency: stage.physics.stiffness as f32,
                ..SpringCoefficients::contact_defaults()
            },
            ..IntegrationParameters::default()
        };
        Engine(PhysicsWorld {
            gravity: Vector::NEG_Y * stage.tuning.gravity,
            integration_parameters,
            physics_pipeline: savings::pipeline(),
            narrow_phase: savings::narrow_phase(stage.physics.guided),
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
        let met = if part.runners_only { character::GROUP } else { Group::ALL };
        let groups = InteractionGroups::all().with_memberships(!character::GROUP).with_filter(met);
        let is_plank = part.object.is_some_and(|object| !stage.pieces[object].planks.is_empty());
        let groups =
            if is_plank { groups.with_memberships(PLANKS).with_filter(!PLANKS) } else { groups };
        for (piece, solid) in part.colliders.iter().enumerate() {
            let collider = ColliderBuilder::new(solid.shape.clone())
                .position(solid.pose)
                .friction(stage.tuning.prop_friction)
                .active_hooks(hooks)
                .collision_groups(groups)
                .user_data(Owner::Part(index, piece).user_data());
            let fittings = part.object.map(|object| &stage.level.objects[object].fittings);
            let collider = fittings.into_iter().fold(collider, with_own_surface);
            // A mover has no mass, so that it turns about its origin and not a centre of mass.
            let collider = if mass > 0.0 { collider.mass(mass) } else { collider.density(0.0) };
            self.insert_collider(collider, body);
        }
    }

    /// Each collider that may be in `area`.
    pub fn colliders_in(&self, area: Bounds, mut visit: impl FnMut(&Collider)) {
        let queries = self.query_pipeline_with_filter(QueryFilter::default().exclude_sensors());
        queries
            .intersect_aabb_conservative(Aabb::from(area))
            .for_each(|(_, collider)| visit(collider));
    }

    /// Makes the broad phase pair a collider with everything in `area` this tick. By itself it
    /// predicts from the last tick's velocity, which a jump or a throw has just replaced.
    pub fn expect_in(&mut self, collider: ColliderHandle, area: Bounds) {
        let PhysicsWorld { broad_phase, integration_parameters, .. } = &mut self.0;
        broad_phase.set_aabb(integration_parameters, collider, Aabb::from(area));
    }
}

/// A crate's own `bounce` and `friction` rule, whatever it meets.
fn with_own_surface(mut collider: ColliderBuilder, fittings: &Fittings) -> ColliderBuilder {
    use CoefficientCombineRule::{Max, Min};
    if fittings.bounce > 0.0 {
        collider = collider.restitution(fittings.bounce).restitution_combine_rule(Max);
    }
    let Some(friction) = fittings.friction else { return collider };
    let rule = if friction < collider.friction { Min } else { Max };
    collider.friction(friction).friction_combine_rule(rule)
}

fn needs_hook(part: &Part, stage: &Stage) -> bool {
    let tuning: &Tuning = &stage.tuning;
    let special = |s: Surface| s.conveyor != 0.0 || tuning.grip(s.material) < SLIPPERY;

    part.one_way
        || !part.pivots.is_empty()
        || part.colliders.iter().any(|solid| solid.surface.is_some_and(special))
        || part.contour.segments.iter().any(|segment| special(segment.surface))
}

impl Clone for Engine {
    /// The pipelines hold only scratch space, so a clone starts with new ones.
    fn clone(&self) -> Engine {
        Engine(PhysicsWorld {
            gravity: self.gravity,
            integration_parameters: self.integration_parameters,
            physics_pipeline: savings::pipeline(),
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
