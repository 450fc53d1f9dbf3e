//! The load on a runner, from the impulses of its contacts.

use rapier2d::geometry::NEW_CONTACT_BIT;
use rapier2d::prelude::*;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::Actor;
use super::edge::clearance;
use crate::tuning::TICK;
use crate::world::engine::{Engine, Owner};
use crate::world::scene::Prop;
use crate::world::stage::Stage;

/// A runner pressed this far into something by a crushing load dies at once, in tiles. A soft
/// contact would otherwise let a fast piston push it through the floor alive.
const FATAL_DEPTH: f32 = 0.15;
/// A mover slower than this toward the runner is not advancing on it.
pub(super) const ADVANCING: f32 = 0.05;
/// A smaller load from loose bodies is not worth tracing to its cause, in body weights.
const TRACED_LOAD: f32 = 1.0;
/// How much faster than a piston its runner goes up the steepest floor.
const PUSHED_UP_A_SLOPE: f32 = 1.56;

/// One of a runner's contacts in the last tick.
pub struct Push {
    pub point: Vector,
    /// Toward the runner.
    pub normal: Vector,
    pub impulse: f32,
    pub friction: f32,
    pub gap: f32,
    pub body: Option<RigidBodyHandle>,
    pub collider: ColliderHandle,
}

impl Actor {
    pub fn pushes(&self, engine: &Engine) -> SmallVec<Push, 8> {
        let mut pushes = SmallVec::new();
        for pair in engine.narrow_phase.contact_pairs_with(self.collider) {
            let (other, sign) = facing(pair, self.collider);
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
                        collider: other,
                    });
                }
            }
        }
        pushes
    }

    /// The part of the contact impulses that cancels, in body weights, and how much of it is
    /// delivered by something other than the runner's own pushing.
    fn crush_load(&self, engine: &Engine, props: &[Prop], stage: &Stage) -> (f32, f32) {
        let pushes = self.pushes(engine);
        let total: f32 = pushes.iter().map(|push| push.impulse).sum();
        let net: Vector = pushes.iter().map(|push| push.normal * push.impulse).sum();
        let cancelled = ((total - net.length()) / 2.0).max(0.0);

        // Terrain only resists, and a mover needs something else to close on.
        let (mut from_movers, mut from_loose, mut loose) = (0.0, 0.0, SmallVec::new());
        for push in &pushes {
            let opposed = pushes.iter().any(|other| other.body != push.body && other.impulse > 0.0);
            let Some(handle) = push.body.filter(|_| opposed) else { continue };
            if engine.bodies[handle].is_dynamic() {
                from_loose += push.impulse;
                loose.extend((push.impulse > 0.0).then_some(handle));
            } else if is_driven_in(
                &engine.colliders[push.collider],
                push.point,
                push.normal,
                engine,
                stage,
            ) {
                from_movers += push.impulse;
            }
        }
        let weight = stage.tuning.gravity * TICK;
        let wanted = (cancelled - from_movers).min(from_loose);
        if wanted > weight * TRACED_LOAD {
            from_loose = force_behind(loose, wanted, engine, props, stage);
        }
        (cancelled / weight, cancelled.min(from_movers + from_loose) / weight)
    }

    /// Returns the load with nothing capped, in body weights.
    pub(super) fn bear_load(&mut self, engine: &Engine, props: &[Prop], stage: &Stage) -> f32 {
        let (pinch, load) =
            if self.plan.crowded { self.crush_load(engine, props, stage) } else { (0.0, 0.0) };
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
        pinch
    }

    /// A corner that closes on the round body squirts it out at many times its own speed. This is
    /// the most speed that a pinched runner may keep: its own, or that of what pushes it.
    pub(super) fn pinched_speed(&self, engine: &Engine) -> f32 {
        let speed = |push: &Push| {
            push.body.map_or(0.0, |body| engine.bodies[body].velocity_at_point(push.point).length())
        };
        let fastest = self.pushes(engine).iter().map(speed).fold(0.0, f32::max);
        self.plan.speed.max(PUSHED_UP_A_SLOPE * fastest)
    }
}

/// Whether a mover is closing along `normal`. A one-way floor lets go of what it cannot lift.
fn is_driven_in(
    mover: &Collider,
    point: Vector,
    normal: Vector,
    engine: &Engine,
    stage: &Stage,
) -> bool {
    let advances = |body: RigidBodyHandle| {
        engine.bodies[body].velocity_at_point(point).dot(normal) > ADVANCING
    };
    let lets_go = matches!(Owner::of(mover), Owner::Part(part) if stage.parts[part].one_way);
    !lets_go && mover.parent().is_some_and(advances)
}

/// The impulse, up to `wanted`, that these loose bodies and all that touch them can deliver: their
/// weight, the momentum that they lost, and the pushes of movers. Any more is a wedge's doing, and
/// they only resist it, as terrain does.
fn force_behind(
    mut loose: SmallVec<RigidBodyHandle, 8>,
    wanted: f32,
    engine: &Engine,
    props: &[Prop],
    stage: &Stage,
) -> f32 {
    let mut seen = FxHashSet::default();
    let mut sum = 0.0;
    while let Some(handle) = loose.pop().filter(|_| sum < wanted) {
        let body = &engine.bodies[handle];
        let prop = props.get(body.user_data as usize).filter(|prop| prop.body == handle);
        let Some(prop) = prop.filter(|_| seen.insert(handle)) else { continue };
        sum += body.mass() * (prop.last_velocity + engine.gravity * TICK - body.linvel()).length();
        let collider = prop.collider(engine);
        for pair in engine.narrow_phase.contact_pairs_with(collider) {
            let (other, sign) = facing(pair, collider);
            let (other, impulse) = (&engine.colliders[other], pair.total_impulse());
            let normal = (impulse * sign).normalize_or_zero();
            if let Some(neighbour) = other.parent().filter(|&body| engine.bodies[body].is_dynamic())
            {
                loose.extend((normal != Vector::ZERO).then_some(neighbour));
            } else if is_driven_in(other, body.translation(), normal, engine, stage) {
                sum += impulse.length();
            }
        }
    }
    sum.min(wanted)
}

/// The other collider of a pair, and the sign that turns the pair's normals toward `collider`.
fn facing(pair: &ContactPair, collider: ColliderHandle) -> (ColliderHandle, f32) {
    if pair.collider2 == collider { (pair.collider1, 1.0) } else { (pair.collider2, -1.0) }
}
