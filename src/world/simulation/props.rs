//! What happens to the props in a tick, outside the solver.

use super::Simulation;
use crate::character::Surfaces;
use crate::geometry::Bounds;
use crate::level::Kind;
use crate::runner::{Event, State};
use crate::world::actor::Actor;
use crate::world::engine::savings;
use crate::world::prop::soft_ccd;
use crate::world::stage::Stage;
use crate::world::view::Happening;

/// A change of velocity this large in one tick is heard.
const IMPACT_SPEED: f32 = 5.0;

/// How much further than a crate a plank or a seesaw falls before it is put away, in tiles.
const LOST_DEPTH: f32 = 50.0;

impl Simulation {
    pub fn tend_props(&mut self, stage: &Stage, events: &mut Vec<Happening>) {
        if self.props.is_empty() {
            return;
        }
        let engine = &self.bodies.engine;
        self.awake.clear();
        for handle in engine.islands.active_bodies() {
            let index = engine.bodies[handle].user_data as usize;
            self.awake
                .extend(self.props.get(index).filter(|prop| prop.body == handle).map(|_| index));
        }
        self.bodies.stirring = !self.awake.is_empty();
        for slot in 0..self.awake.len() {
            self.burst_by_prop(stage, self.awake[slot], events);
        }
        for slot in 0..self.awake.len() {
            self.tend_prop(self.awake[slot], stage, events);
        }
        self.scatter_from_dive(stage);
    }

    fn tend_prop(&mut self, index: usize, stage: &Stage, events: &mut Vec<Happening>) {
        let (prop, bodies) = (&mut self.props[index], &mut self.bodies);
        let (object, drawn) = (prop.object, &stage.level.objects[prop.object]);
        if matches!(drawn.kind, Kind::Crate { .. }) && !prop.keep_in_play(bodies, stage) {
            return self.return_home(stage, index, events);
        }

        let body = &bodies.engine.bodies[prop.body];
        let (position, velocity) = (body.translation(), body.linvel());
        if position.y < stage.fall_out_height - LOST_DEPTH {
            // Only a crate has a way back. Anything else would fall, and cost a step, for ever.
            return bodies.engine.bodies[prop.body].set_enabled(false);
        }
        prop.last_spin = body.angvel();
        let jolt = (velocity - std::mem::replace(&mut prop.last_velocity, velocity)).length();
        if jolt > IMPACT_SPEED
            && self.actors[0].carrying != Some(object)
            && drawn.kind != Kind::Bridge
        {
            events.push(Happening::at(Event::Impact { object, speed: jolt }, position));
        }
        let too_fast = velocity.length_squared() > stage.tuning.max_speed * stage.tuning.max_speed;
        if too_fast || body.soft_ccd_prediction() != soft_ccd(velocity) {
            prop.launch(bodies, stage, velocity);
        }
        if drawn.kind == Kind::Bridge {
            prop.settle_if_unseen(bodies, self.actors[0].character.centre());
        }
        prop.look_around(bodies, stage);
        if bodies.clock.is_multiple_of(savings::ROOM_TICKS) {
            savings::make_room(&mut bodies.engine, prop.body, None);
        }
        if prop.watch.has_zones {
            prop.feel_zones(bodies, stage, events);
            // A rider goes up with a sprung prop. Hitting it would take most of the throw.
            let thrown = bodies.engine.bodies[prop.body].linvel() - velocity;
            let rides = |actor: &&mut Actor| {
                actor.character.senses.floor.is_some_and(|floor| floor.object == Some(object))
            };
            for rider in self.actors.iter_mut().filter(|_| thrown.y > IMPACT_SPEED).filter(rides) {
                let before = rider.character.senses.velocity;
                let after = (before + thrown).clamp_length_max(stage.tuning.max_speed);
                rider.character.push(&mut bodies.engine, after - before);
            }
        }
    }

    /// The impact of the player's dive throws light props along the floor's normal.
    fn scatter_from_dive(&mut self, stage: &Stage) {
        let (player, tuning) = (&self.actors[0], &stage.tuning);
        let has_dived = player.in_play && player.state_before == State::Dive;
        let Some(floor) = player.character.senses.floor.filter(|_| has_dived) else { return };
        let area = Bounds::at(player.character.senses.feet).grown(tuning.dive_blast_radius);
        let mut light = Vec::new();
        self.bodies.engine.colliders_in(area, |collider| {
            if let Some(object) = stage.object(collider)
                && matches!(stage.level.objects[object].kind, Kind::Crate { mass, .. } if mass <= tuning.carry_mass)
                && self.bodies.of(object).is_dynamic()
                && ![player.carrying, floor.object].contains(&Some(object))
                && collider.translation().distance(player.character.senses.feet) <= tuning.dive_blast_radius
            {
                light.push(object);
            }
        });
        light.sort_unstable();
        for object in light {
            let body = self.bodies.of(object);
            let velocity = body.linvel() + floor.normal * tuning.dive_blast_speed;
            self.props[body.user_data as usize].launch(&mut self.bodies, stage, velocity);
        }
    }
}
