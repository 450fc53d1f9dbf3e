//! Ground that gives way: to a blow, or some time after it is stood on.
//!
//! The solver stops a body at a breakable as at any ground. If that was a blow, the ground goes and
//! the body gets most of its velocity back, so nothing has to be foreseen.

use std::collections::BTreeMap;

use rapier2d::parry::query;
use rapier2d::prelude::*;
use smallvec::SmallVec;

use super::Simulation;
use crate::character::Surfaces;
use crate::character::impulses::other_of;
use crate::geometry::Bounds;
use crate::level::Kind;
use crate::runner::{Event, RADIUS};
use crate::tuning::{TICK, ticks_in};
use crate::world::joints;
use crate::world::stage::Stage;
use crate::world::view::Happening;

/// The share of its velocity that a body keeps through what it breaks.
const KEPT: f32 = 0.75;
/// A blow also takes whatever else is this far ahead of the body, so that the hole fits, in tiles.
const BLOW_DEPTH: f32 = RADIUS + 0.1;
/// A shallower overlap is only a touch, in tiles.
const OVERLAP: f32 = 0.04;

#[derive(Clone, Default)]
pub struct Breakables {
    /// The objects that are gone, in order.
    broken: Vec<usize>,
    /// Ticks until a whole one crumbles, or a broken one may return.
    timers: BTreeMap<usize, u32>,
}

impl Breakables {
    pub fn is_broken(&self, object: usize) -> bool {
        self.broken.binary_search(&object).is_ok()
    }

    pub fn ticks_left(&self, object: usize) -> Option<u32> {
        self.timers.get(&object).copied()
    }

    pub fn counts(&self) -> impl Iterator<Item = u64> {
        let broken = (!self.broken.is_empty()).then_some(self.broken.len() as u64);
        broken.into_iter().chain(self.timers.values().map(|&ticks| ticks.into()))
    }
}

/// The object that a collider is of, if that is whole and an impulse would break it.
fn yielding(stage: &Stage, collider: &Collider, impulse: f32) -> Option<usize> {
    stage.object(collider).filter(|&object| {
        let kind = &stage.level.objects[object].kind;
        collider.is_enabled()
            && matches!(*kind, Kind::Breakable { strength, .. } if impulse >= strength)
    })
}

impl Simulation {
    fn is_near_a_breakable(stage: &Stage, watched: &[u32]) -> bool {
        watched.iter().any(|&object| {
            matches!(stage.level.objects[object as usize].kind, Kind::Breakable { .. })
        })
    }

    /// Breaks what a runner has just hit hard enough, and returns the velocity to go on with.
    pub(super) fn burst_by_runner(
        &mut self,
        stage: &Stage,
        index: usize,
        events: &mut Vec<Happening>,
    ) -> Option<Vector> {
        let (actor, engine) = (&self.actors[index], &self.bodies.engine);
        if !Simulation::is_near_a_breakable(stage, &actor.watch.objects) {
            return None;
        }
        let velocity = actor.character.motor.velocity;
        let contacts = actor.character.contacts(engine).into_iter();
        let hits = contacts.filter(|contact| contact.impulse.dot(contact.normal) > 0.0);
        let hits = hits.map(|contact| (contact.collider, contact.normal)).collect();
        self.burst(stage, actor.character.collider, velocity, hits, events).then(|| {
            self.actors[index].character.break_through(stage.host(), KEPT);
            velocity * KEPT
        })
    }

    /// The same for a prop, whose velocity and that of all that is joined to it are put back here.
    pub(super) fn burst_by_prop(
        &mut self,
        stage: &Stage,
        index: usize,
        events: &mut Vec<Happening>,
    ) {
        let (prop, engine) = (&self.props[index], &self.bodies.engine);
        if !prop.watch.has_zones || !Simulation::is_near_a_breakable(stage, &prop.watch.objects) {
            return;
        }
        let (body, own) = (prop.body, prop.collider(engine));
        let pairs =
            engine.contact_pairs_with(own).filter(|pair| pair.total_impulse_magnitude() > 0.0);
        let hits = pairs.map(|pair| {
            let (other, sign) = other_of(pair, own);
            (other, pair.max_impulse().1 * sign)
        });
        let momentum = prop.last_velocity * engine.bodies[body].mass();
        if self.burst(stage, own, momentum, hits.collect(), events) {
            for body in joints::assembly(&self.bodies.engine, body) {
                let body = &mut self.bodies.engine.bodies[body];
                let prop = &mut self.props[body.user_data as usize];
                body.set_angvel(prop.last_spin * KEPT, true);
                prop.launch(&mut self.bodies, stage, prop.last_velocity * KEPT);
            }
        }
    }

    /// `hits` are the colliders that pushed on `own`, each with its normal. Returns whether any broke.
    fn burst(
        &mut self,
        stage: &Stage,
        own: ColliderHandle,
        momentum: Vector,
        hits: SmallVec<(ColliderHandle, Vector), 4>,
        events: &mut Vec<Happening>,
    ) -> bool {
        let (engine, mut broken) = (&self.bodies.engine, Vec::new());
        let own = &engine.colliders[own];
        for (collider, normal) in hits {
            let impulse = -momentum.dot(normal);
            let Some(object) = yielding(stage, &engine.colliders[collider], impulse) else {
                continue;
            };
            broken.push(object);
            let ahead = Pose::from_translation(-normal * BLOW_DEPTH) * own.position();
            engine.colliders_in(own.shape().compute_aabb(&ahead).into(), |other| {
                let is_hit = |_: &usize| {
                    gap(own.shape(), &ahead, other, 0.0).is_some_and(|gap| gap < -OVERLAP)
                };
                broken.extend(yielding(stage, other, impulse).filter(is_hit));
            });
        }
        broken.sort_unstable();
        broken.dedup();
        broken.iter().for_each(|&object| self.shatter(stage, object, events));
        !broken.is_empty()
    }

    fn shatter(&mut self, stage: &Stage, object: usize, events: &mut Vec<Happening>) {
        let (drawn, Breakables { broken, timers }) =
            (&stage.level.objects[object], &mut self.breakables);
        broken.insert(broken.partition_point(|&other| other < object), object);
        match drawn.kind {
            Kind::Breakable { regrow: Some(seconds), .. } => {
                timers.insert(object, ticks_in(seconds))
            }
            _ => timers.remove(&object),
        };
        self.set_solid(object, false);
        events.push(Happening::at(Event::Break { object }, drawn.position));
    }

    fn set_solid(&mut self, object: usize, is_solid: bool) {
        for collider in self.bodies.of(object).colliders().to_vec() {
            self.bodies.engine.colliders[collider].set_enabled(is_solid);
        }
    }

    /// Starts the crumbling of what is stood on, and counts every timer down.
    pub fn tend_breakables(&mut self, stage: &Stage, events: &mut Vec<Happening>) {
        let mut due = SmallVec::<usize, 4>::new();
        for (&object, ticks) in &mut self.breakables.timers {
            *ticks = ticks.saturating_sub(1);
            due.extend((*ticks == 0).then_some(object));
        }
        for object in due {
            if !self.breakables.is_broken(object) {
                self.shatter(stage, object, events);
            } else if self.is_clear(stage, object) {
                self.breakables.timers.remove(&object);
                self.breakables.broken.retain(|&other| other != object);
                self.set_solid(object, true);
                self.actors.iter_mut().for_each(|actor| actor.character.look_again());
                events.push(Happening::at(
                    Event::Regrow { object },
                    stage.level.objects[object].position,
                ));
            }
        }
        for actor in self.actors.iter().filter(|actor| actor.in_play && actor.watch.has_zones) {
            let Some(floor) = actor.character.senses.floor else { continue };
            for object in actor.watch.objects.iter().map(|&object| object as usize) {
                let (drawn, breakables) = (&stage.level.objects[object], &mut self.breakables);
                if let Kind::Breakable { crumble: Some(seconds), .. } = drawn.kind
                    && !breakables.is_broken(object)
                    && !breakables.timers.contains_key(&object)
                    && let Some(zone) = &stage.pieces[object].zone
                    && zone.touches(
                        &Ball::new(OVERLAP),
                        &Pose::from_translation(floor.point - drawn.position),
                    )
                {
                    breakables.timers.insert(object, ticks_in(seconds));
                    events.push(Happening::at(Event::Crack { object }, drawn.position));
                }
            }
        }
    }

    /// Whether no dynamic body is in a broken one's place, or about to be.
    fn is_clear(&self, stage: &Stage, object: usize) -> bool {
        let (engine, piece) = (&self.bodies.engine, &stage.pieces[object]);
        let (centre, mut is_clear) = (stage.level.objects[object].position, true);
        let area: Bounds = piece.reach.grown(2.0 * stage.tuning.max_speed * TICK);
        engine.colliders_in(area, |other| {
            let Some(body) =
                other.parent().map(|body| &engine.bodies[body]).filter(|body| body.is_dynamic())
            else {
                return;
            };
            let room = 2.0 * body.linvel().length() * TICK;
            let is_near = |&own: &ColliderHandle| {
                gap(other.shape(), other.position(), &engine.colliders[own], room)
                    .is_some_and(|gap| gap < room - OVERLAP)
            };
            is_clear &= !self.bodies.of(object).colliders().iter().any(is_near)
                && !piece
                    .zone
                    .as_ref()
                    .is_some_and(|zone| zone.contains(body.center_of_mass() - centre));
        });
        is_clear
    }
}

/// Negative for an overlap. None if it is wider than `reach`.
fn gap(shape: &dyn Shape, pose: &Pose, other: &Collider, reach: f32) -> Option<f32> {
    Some(query::contact(pose, shape, other.position(), other.shape(), reach).ok()??.dist)
}
