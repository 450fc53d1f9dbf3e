//! Switches: weighing what is on them, and telling their movers.

use rapier2d::prelude::*;
use smallvec::SmallVec;

use super::Simulation;
use crate::level::Kind;
use crate::runner::Event;
use crate::world::stage::{Drive, Stage};
use crate::world::view::Happening;

/// Masses this near count as equal, so that a crate of mass 2 presses a switch that needs 2.
const ROUNDING: f32 = 1e-3;

impl Simulation {
    pub fn weigh_switches(&mut self, stage: &Stage, events: &mut Vec<Happening>) {
        // A pressed switch is weighed even when nothing is near, since its load may have just left.
        let watched = self.bodies.switches.iter().map(|&(object, _)| object as usize);
        let mut changed = SmallVec::<usize, 4>::new();
        for object in watched.chain(self.bodies.pressed.iter().copied()) {
            let Kind::Switch { mass, latch } = stage.level.objects[object].kind else { continue };
            let pressed = self.bodies.pressed.binary_search(&object).is_ok();
            let latched = pressed && latch;
            if !latched && !changed.contains(&object) {
                let load = self.load_on(stage, object);
                changed
                    .extend((pressed != (load > 0.0 && load + ROUNDING >= mass)).then_some(object));
            }
        }
        for object in changed {
            let pressed = self.flip(stage, object);
            let position = stage.level.objects[object].position;
            events.push(Happening::at(Event::Switch { object, pressed }, position));
        }
    }

    /// The mass of the bodies that touch a switch, and of all that is stacked on them or carried.
    fn load_on(&self, stage: &Stage, switch: usize) -> f32 {
        let (engine, piece) = (&self.bodies.engine, &stage.pieces[switch]);
        let Some(zone) = &piece.zone else { return 0.0 };
        let to_local = Pose::from_translation(-stage.level.objects[switch].position);
        let is_dynamic = |body: &RigidBodyHandle| engine.bodies[*body].is_dynamic();
        let mut load = SmallVec::<RigidBodyHandle, 8>::new();
        engine.colliders_in(piece.reach.grown(0.01), |collider| {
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
                let rests = data.solver_contacts.iter().any(|contact| contact.dist < 0.05);
                other.filter(|_| rests && data.normal.y * up > 0.5)
            });
            let player = self.player();
            let carried = player.carrying.filter(|_| below == player.character.body);
            let carried =
                carried.map(|object| self.props[self.bodies.of(object).user_data as usize].body);
            for body in stacked.filter(is_dynamic).chain(carried) {
                if !load.contains(&body) {
                    load.push(body);
                }
            }
        }
        load.iter().map(|&body| engine.bodies[body].mass()).sum()
    }

    /// Presses a switch or lets it up, and returns which.
    fn flip(&mut self, stage: &Stage, switch: usize) -> bool {
        let bodies = &mut self.bodies;
        let place = bodies.pressed.binary_search(&switch);
        match place {
            Ok(index) => _ = bodies.pressed.remove(index),
            Err(index) => bodies.pressed.insert(index, switch),
        }
        let pressed = place.is_err();
        for &mover in stage.driven_by(switch) {
            let Some(schedule) = &stage.pieces[mover].schedule else { continue };
            let drive = bodies.drives.entry(mover).or_default();
            *drive = Drive {
                pressed,
                since: bodies.clock,
                travelled: schedule.travelled(*drive, bodies.clock),
            };
        }
        pressed
    }
}
