//! The load on a runner, from the impulses of its contacts.

use rapier2d::geometry::NEW_CONTACT_BIT;
use rapier2d::prelude::*;
use smallvec::SmallVec;

use super::Actor;
use super::edge::clearance;
use crate::tuning::TICK;
use crate::world::engine::Engine;
use crate::world::stage::Stage;

/// A runner pressed this far into something by a crushing load dies at once, in tiles. A soft
/// contact would otherwise let a fast piston push it through the floor alive.
const FATAL_DEPTH: f32 = 0.15;
/// A mover slower than this toward the runner is not advancing on it.
const ADVANCING: f32 = 0.05;

/// One of a runner's contacts in the last tick.
pub struct Push {
    pub point: Vector,
    /// Toward the runner.
    pub normal: Vector,
    pub impulse: f32,
    pub friction: f32,
    pub gap: f32,
    pub body: Option<RigidBodyHandle>,
}

impl Actor {
    pub fn pushes(&self, engine: &Engine) -> SmallVec<[Push; 8]> {
        let mut pushes = SmallVec::new();
        for pair in engine.narrow_phase.contact_pairs_with(self.collider) {
            let (other, sign) = if pair.collider2 == self.collider {
                (pair.collider1, 1.0)
            } else {
                (pair.collider2, -1.0)
            };
            for manifold in pair.manifolds() {
                let normal = manifold.data.normal * sign;
                for contact in &manifold.data.solver_contacts {
                    let point =
                        &manifold.points[(contact.contact_id[0] & !NEW_CONTACT_BIT) as usize];
                    pushes.push(Push {
                        point: self.deepest_point(normal),
                        normal,
                        impulse: point.data.impulse,
                        friction: manifold.data.friction,
                        gap: contact.dist,
                        body: engine.colliders[other].parent(),
                    });
                }
            }
        }
        pushes
    }

    /// The part of the contact impulses that cancels, in body weights.
    fn crush_load(&self, engine: &Engine, stage: &Stage) -> f32 {
        let pushes = self.pushes(engine);
        let total: f32 = pushes.iter().map(|push| push.impulse).sum();
        let net: Vector = pushes.iter().map(|push| push.normal * push.impulse).sum();
        // Terrain only resists, and a mover needs something else to close on.
        let delivers = |push: &&Push| {
            let Some(body) = push.body.map(|body| &engine.bodies[body]) else { return false };
            let advancing = body.velocity_at_point(push.point).dot(push.normal) > ADVANCING;
            let opposed = pushes.iter().any(|other| other.body != push.body && other.impulse > 0.0);
            opposed && (body.is_dynamic() || advancing)
        };
        let delivered: f32 = pushes.iter().filter(delivers).map(|push| push.impulse).sum();
        ((total - net.length()) / 2.0).min(delivered).max(0.0) / (stage.tuning.gravity * TICK)
    }

    pub(super) fn bear_load(&mut self, engine: &Engine, stage: &Stage) {
        let load = if self.plan.crowded { self.crush_load(engine, stage) } else { 0.0 };
        self.controller.vitals.bear(load, &stage.tuning, &mut self.events);
        let depth = || match self.tumbling {
            true => self.pushes(engine).iter().map(|push| -push.gap).fold(0.0, f32::max),
            false => -clearance(&self.nearby.edges, self.capsule),
        };
        if load > 4.0 * stage.tuning.crush_load
            && self.plan.squeezed | self.tumbling
            && depth() > FATAL_DEPTH
        {
            self.controller.vitals.kill(&mut self.events);
        }
    }
}
