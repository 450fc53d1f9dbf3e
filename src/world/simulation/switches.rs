//! Switches and triggers: what presses them, and telling the objects that they drive.

use std::collections::BTreeMap;

use rapier2d::prelude::*;
use smallvec::SmallVec;

use super::Simulation;
use crate::level::Kind;
use crate::runner::Event;
use crate::tuning::ticks_in;
use crate::world::stage::Stage;
use crate::world::view::Happening;

/// Masses this near count as equal, so that a crate of mass 2 presses a switch that needs 2.
const ROUNDING: f32 = 1e-3;
/// One body rests on another across a gap of under this many tiles, if their contact's normal points
/// further up than this: within 60° of upright.
const STACKED_GAP: f32 = 0.05;
const STACKED_COS: f32 = 0.5;

impl Simulation {
    /// `gems` is how many have been collected.
    pub fn weigh_switches(&mut self, stage: &Stage, gems: u32, events: &mut Vec<Happening>) {
        // A pressed switch is weighed even when nothing is near, since its load may have just left.
        let watched = self.bodies.switches.iter().map(|&(object, _)| object as usize);
        let is_unwatched = |&object: &usize| {
            self.bodies.switches.binary_search_by_key(&(object as u32), |entry| entry.0).is_err()
        };
        let mut changed = SmallVec::<usize, 4>::new();
        for object in watched.chain(self.bodies.pressed.iter().copied().filter(is_unwatched)) {
            let (drawn, pressed) = (&stage.level.objects[object], self.bodies.is_pressed(object));
            if pressed && drawn.kind.latch() == Some(true) {
                continue;
            }
            let mut is_down = gems >= drawn.fittings.gems && self.is_loaded(stage, object);
            if drawn.fittings.hold > 0.0 {
                let left = self.holds.remove(&object).unwrap_or(ticks_in(drawn.fittings.hold));
                if pressed && !is_down && left > 0 {
                    self.holds.insert(object, left - 1);
                    is_down = true;
                }
            }
            changed.extend((pressed != is_down).then_some(object));
        }
        if !changed.is_empty() {
            self.flip(stage, &changed, events);
        }
    }

    fn is_loaded(&self, stage: &Stage, switch: usize) -> bool {
        let (drawn, player) = (&stage.level.objects[switch], self.player());
        let Kind::Switch { mass, .. } = drawn.kind else {
            return player.in_play
                && player.is_alive()
                && player.passes_through(switch, &self.bodies, stage);
        };
        let load = self.load_on(stage, switch);
        let weight: f32 = load.iter().map(|&body| self.bodies.engine.bodies[body].mass()).sum();
        match drawn.fittings.key {
            Some(key) => load.contains(&self.bodies.handle(key)),
            None => weight > 0.0 && weight + ROUNDING >= mass,
        }
    }

    /// The bodies that touch a switch, and all that are stacked on them or carried.
    fn load_on(&self, stage: &Stage, switch: usize) -> SmallVec<RigidBodyHandle, 8> {
        let (engine, mut load) = (&self.bodies.engine, SmallVec::new());
        let Some(zone) = &stage.pieces[switch].zone else { return load };
        let to_local = self.bodies.zone_pose(stage, switch, 0).inverse();
        let is_dynamic = |&body: &RigidBodyHandle| {
            engine.bodies[body].is_dynamic() && !self.bodies.bears_zone(stage, body, switch)
        };
        engine.colliders_in(self.bodies.zone_bounds(stage, switch).grown(0.01), |collider| {
            let touches = |_: &RigidBodyHandle| {
                zone.touches(collider.shape(), &(to_local * collider.position()))
            };
            load.extend(collider.parent().filter(is_dynamic).filter(touches));
        });

        let mut next = 0;
        while let Some(&below) = load.get(next) {
            next += 1;
            let collider = engine.bodies[below].colliders()[0];
            let manifolds =
                engine.narrow_phase.contact_pairs_with(collider).flat_map(|pair| pair.manifolds());
            let stacked = manifolds.filter_map(|manifold| {
                let data = &manifold.data;
                let (other, up) = if data.rigid_body1 == Some(below) {
                    (data.rigid_body2, 1.0)
                } else {
                    (data.rigid_body1, -1.0)
                };
                let rests = data.solver_contacts.iter().any(|contact| contact.dist < STACKED_GAP);
                other.filter(|_| rests && data.normal.y * up > STACKED_COS)
            });
            let player = self.player();
            let carried = player.carrying.filter(|_| below == player.character.body);
            let carried = carried.map(|object| self.bodies.handle(object));
            for body in stacked.filter(is_dynamic).chain(carried) {
                if !load.contains(&body) {
                    load.push(body);
                }
            }
        }
        load
    }

    /// Presses switches or lets them up, all at once, and tells each object whose wire that changes.
    fn flip(&mut self, stage: &Stage, switches: &[usize], events: &mut Vec<Happening>) {
        let driven = switches.iter().flat_map(|&switch| stage.rigging.driven_by(switch));
        let before: BTreeMap<usize, bool> =
            driven.map(|&object| (object, self.bodies.is_powered(stage, object))).collect();
        for &object in switches {
            let place = self.bodies.pressed.binary_search(&object);
            match place {
                Ok(index) => _ = self.bodies.pressed.remove(index),
                Err(index) => self.bodies.pressed.insert(index, object),
            }
            let position = self.bodies.zone_pose(stage, object, 0).translation;
            events.push(Happening::at(Event::Switch { object, pressed: place.is_err() }, position));
        }
        for (object, was_on) in before {
            if self.bodies.is_powered(stage, object) != was_on {
                self.power(stage, object, !was_on, events);
            }
        }
    }
}
