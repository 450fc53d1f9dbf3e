//! What happens to joints in a tick, outside the solver, and what a wire does to its object.

use rapier2d::prelude::*;
use smallvec::SmallVec;

use super::Simulation;
use crate::level::{Kind, Link};
use crate::runner::Event;
use crate::world::joints;
use crate::world::stage::{Drive, Stage};
use crate::world::view::Happening;

impl Simulation {
    /// Rapier lets a body sleep on the end of a joint that a mover is about to pull.
    pub(super) fn wake_the_jointed(&mut self, stage: &Stage) {
        for &mover in &stage.rigging.jointed_movers {
            if !self.bodies.of(mover).is_moving() {
                continue;
            }
            stage.rigging.ropes_on(mover).iter().for_each(|&slot| self.ropes.wake(slot));
            let joined = joints::on(&self.bodies.engine, self.bodies.handle(mover));
            for (_, body) in joined.collect::<SmallVec<_, 4>>() {
                self.bodies.engine.wake_up(body, true);
            }
        }
    }

    /// Whether a joint has broken, or been cut.
    pub fn has_snapped(&self, joint: usize) -> bool {
        self.snapped.binary_search(&joint).is_ok()
    }

    /// Only the joints of props that are awake cost anything.
    pub fn tend_joints(&mut self, stage: &Stage, events: &mut Vec<Happening>) {
        let rigging = &stage.rigging;
        if rigging.joints.is_empty() {
            return;
        }
        let mut stirred = SmallVec::<usize, 16>::new();
        for prop in self.awake.iter().map(|&index| &self.props[index]) {
            stirred.extend(joints::on(&self.bodies.engine, prop.body).map(|(index, _)| index));
            rigging.ropes_on(prop.object).iter().for_each(|&slot| self.ropes.wake(slot));
        }
        stirred.extend(self.held_rope(stage).map(|(slot, _)| rigging.ropes[slot]));
        for index in stirred {
            let joint = &rigging.joints[index];
            if let Link::Tether { length, stretch } = joint.link
                && stretch > 0.0
            {
                let [first, last] = self.joint_ends(stage, index);
                self.joints.set_taut(&mut self.bodies.engine, index, first.distance(last) > length);
            }
            let strength = stage.level.objects[joint.object].fittings.strength;
            if strength.is_some_and(|strength| self.joint_load(stage, index) > strength) {
                self.snap(stage, index, events);
            }
        }
        self.move_ropes(stage);
    }

    pub fn joint_ends(&self, stage: &Stage, index: usize) -> [Vector; 2] {
        stage.rigging.joints[index].ends.map(|end| joints::end_now(&self.bodies, stage, end).point)
    }

    /// In runners' weights.
    pub fn joint_load(&self, stage: &Stage, index: usize) -> f32 {
        let own = self.joints.load(&self.bodies.engine, index);
        let held = self.held_rope(stage).filter(|held| stage.rigging.ropes[held.0] == index);
        // What the runner passes to the last end is in the joint's own load already.
        held.map_or(own, |_| own.max(self.rope_load(stage)))
    }

    pub(super) fn snap(&mut self, stage: &Stage, index: usize, events: &mut Vec<Happening>) {
        let object = stage.rigging.joints[index].object;
        let was_joined = self.joints.remove(&mut self.bodies.engine, index);
        let was_whole = stage.rigging.slot_of(object).is_some_and(|slot| self.ropes.cut(slot));
        if was_joined || was_whole {
            let [first, last] = self.joint_ends(stage, index);
            events.push(Happening::at(Event::Snap { object }, first.midpoint(last)));
            self.snapped.insert(self.snapped.partition_point(|&other| other < index), index);
            self.bodies.stirring = true;
        }
    }

    /// Tells an object that its wire has come on or gone off.
    pub(super) fn power(
        &mut self,
        stage: &Stage,
        object: usize,
        is_on: bool,
        events: &mut Vec<Happening>,
    ) {
        let (piece, bodies) = (&stage.pieces[object], &mut self.bodies);
        if let Some(schedule) = &piece.schedule {
            let drive = bodies.drives.entry(object).or_default();
            let travelled = schedule.travelled(*drive, bodies.clock);
            *drive = Drive { pressed: is_on, released: !is_on, since: bodies.clock, travelled };
            return;
        }
        bodies.stirring = true;
        let mut own = stage.rigging.joints_of(object);
        match stage.level.objects[object].kind {
            Kind::Pin { motor, .. } if motor != 0.0 => {
                self.joints.run_motor(&mut bodies.engine, stage, own.start, is_on);
                let place = self.joint_ends(stage, own.start)[1];
                events.push(Happening::at(Event::Motor { object, running: is_on }, place));
            }
            Kind::Pin { .. } | Kind::Rope { .. } | Kind::Bridge if is_on => {
                own.next_back().inspect(|&last| self.snap(stage, last, events));
            }
            Kind::Crate { .. } if is_on && bodies.of(object).is_fixed() => {
                let body = bodies.of_mut(object);
                body.set_body_type(RigidBodyType::Dynamic, true);
                body.wake_up(true);
            }
            Kind::Wind { .. } => {
                let mut inside = Vec::new();
                let area = bodies.zone_bounds(stage, object);
                bodies.engine.colliders_in(area, |collider| inside.extend(collider.parent()));
                inside.sort_unstable_by_key(|body| body.into_raw_parts());
                inside.into_iter().for_each(|body| bodies.engine.wake_up(body, true));
            }
            _ => {}
        }
    }

    /// Sends a lost crate home, with all that is joined to it. A mover that it hung from lets go.
    pub(super) fn return_home(&mut self, stage: &Stage, prop: usize, events: &mut Vec<Happening>) {
        for body in joints::assembly(&self.bodies.engine, self.props[prop].body) {
            let engine = &self.bodies.engine;
            let to_movers =
                joints::on(engine, body).filter(|on| engine.bodies[on.1].is_kinematic());
            for (index, _) in to_movers.collect::<SmallVec<_, 2>>() {
                self.snap(stage, index, events);
            }
            let prop = &mut self.props[self.bodies.engine.bodies[body].user_data as usize];
            let (object, home) = (prop.object, stage.home(prop.member()));
            prop.move_to(&mut self.bodies, stage, home);
            if matches!(stage.level.objects[object].kind, Kind::Crate { .. }) {
                events.push(Happening::at(Event::CrateReturned { object }, home.translation));
                self.drop_if_carried(object);
            }
        }
    }
}
