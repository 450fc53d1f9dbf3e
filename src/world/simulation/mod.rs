//! All that changes in play, and that a checkpoint puts back: bodies, runners, machines and switches.

mod breakables;
mod carry;
mod machines;
mod props;
mod ropes;
mod switches;

use std::collections::BTreeMap;

use breakables::Breakables;
use rapier2d::math::Pose;
use ropes::Ropes;

use super::actor::Actor;
use super::bodies::Bodies;
use super::hooks::Hooks;
use super::joints::Joints;
use super::prop::Prop;
use super::stage::Stage;
use super::view::Happening;
use crate::input::Input;
use crate::level::{Kind, Vector};
use crate::runner::Patrol;

#[derive(Clone)]
pub struct Simulation {
    pub bodies: Bodies,
    /// The player, then the rivals in the order of their objects.
    pub actors: Vec<Actor>,
    /// Crates, seesaws and planks. A body's user data is its index here.
    pub props: Vec<Prop>,
    pub joints: Joints,
    /// The joints that have broken, in order.
    snapped: Vec<usize>,
    pub ropes: Ropes,
    pub breakables: Breakables,
    /// Ticks left to each switch that only its `hold` keeps pressed.
    pub holds: BTreeMap<usize, u32>,
    /// Scratch: the props that were awake in the last step.
    awake: Vec<usize>,
}

impl Simulation {
    pub fn new(stage: &Stage) -> Simulation {
        let mut props = Vec::new();
        let mut bodies = Bodies::new(stage, |engine, member| {
            let prop = Prop::new(engine, stage, member, props.len());
            props.push_mut(prop).body
        });
        let joints = Joints::new(&mut bodies, stage);
        let mut starts = vec![(None, stage.level.spawn)];
        for (index, object) in stage.level.objects.iter().enumerate() {
            if let Kind::Rival { range, .. } = object.kind {
                let feet = object.foot();
                starts.push((Some((index, Patrol::new(feet.x, range))), feet));
            }
        }
        props.iter_mut().for_each(|prop| prop.look_around(&mut bodies, stage));
        // A step of no time fills the broad phase, so that the runners can find what they start on.
        let tick = std::mem::take(&mut bodies.engine.integration_parameters.dt);
        bodies.engine.step();
        bodies.engine.integration_parameters.dt = tick;
        let actors = starts.into_iter().enumerate().map(|(index, (rival, feet))| {
            let mut actor = Actor::new(&mut bodies, stage, index, rival);
            actor.place(&mut bodies, stage, feet, Vector::ZERO);
            actor
        });
        let mut simulation = Simulation {
            actors: actors.collect(),
            bodies,
            props,
            joints,
            snapped: Vec::new(),
            ropes: Ropes::new(stage),
            breakables: Breakables::default(),
            holds: BTreeMap::new(),
            awake: Vec::new(),
        };
        for (index, object) in stage.level.objects.iter().enumerate() {
            if let Some(wire) = &object.fittings.wire
                && let is_on = wire.is_on(|_| false)
                && (is_on || matches!(object.kind, Kind::Pin { .. }))
            {
                simulation.power(stage, index, is_on, &mut Vec::new());
            }
        }
        simulation
    }

    pub fn player(&self) -> &Actor {
        &self.actors[0]
    }

    /// A crate in its hands comes along.
    pub fn place_player(&mut self, stage: &Stage, feet: Vector, velocity: Vector) {
        let player = &mut self.actors[0];
        player.place(&mut self.bodies, stage, feet, velocity);
        if let Some(object) = player.carrying {
            let prop = &mut self.props[self.bodies.of(object).user_data as usize];
            prop.move_to(
                &mut self.bodies,
                stage,
                Pose::from_translation(player.character.centre()),
            );
        }
    }

    /// The simulation with its movers as they were `ticks` before. None if that is before the start, or
    /// if a mover may have a prop or a rival on it, in its way or joined to it.
    pub fn with_movers_turned_back(&self, stage: &Stage, ticks: u32) -> Option<Simulation> {
        let clock = self
            .bodies
            .clock
            .checked_sub(ticks)
            .filter(|_| stage.rigging.jointed_movers.is_empty())?;
        let rivals = self.actors[1..].iter().map(|rival| &rival.watch);
        let watches = self.props.iter().map(|prop| &prop.watch).chain(rivals);
        let is_mover =
            |&object: &u32| matches!(stage.level.objects[object as usize].kind, Kind::Mover(_));
        (!watches.flat_map(|watch| &watch.objects).any(is_mover)).then(|| {
            let mut simulation = self.clone();
            // A mover is put in its place when it is next watched.
            simulation.actors[0].leave_play(&mut simulation.bodies, stage);
            simulation.bodies.clock = clock;
            simulation
        })
    }

    /// Gives each mover that something is near its velocity for this tick.
    pub fn drive_movers(&mut self, stage: &Stage, input: Input) {
        let player = &mut self.actors[0];
        if player.character.controller.may_look_ahead(input) {
            player.look_around(&mut self.bodies, stage, true);
        }
        self.bodies.drive_movers(stage, &player.watch);
        self.wake_the_jointed(stage);
    }

    pub fn before_step(&mut self, stage: &Stage, input: Input) {
        if !stage.rigging.ropes.is_empty() {
            self.sense_ropes(stage, input);
        }
        for actor in self.actors.iter_mut().filter(|actor| actor.in_play) {
            actor.before_step(&mut self.bodies, stage, input);
        }
        if self.player().in_play {
            self.use_hands(stage);
            self.pull_rope(stage);
        }
    }

    pub fn run_physics(&mut self, stage: &Stage) {
        // While nothing moves but steady runners, every substep would find the same velocities.
        let is_steady = |actor: &Actor| !actor.in_play || actor.character.is_steady();
        let is_calm =
            !std::mem::take(&mut self.bodies.stirring) && self.actors.iter().all(is_steady);
        let substeps = if is_calm { 1 } else { stage.physics.substeps.max(1) };
        let engine = &mut self.bodies.engine;
        engine.integration_parameters.num_solver_iterations = substeps;
        // Until a body is borrowed for a change, Rapier keeps its order of joints in scratch space,
        // which a clone lacks. The two would solve them in different orders.
        if !self.awake.is_empty() && !engine.impulse_joints.is_empty() {
            engine.bodies.get_mut(self.actors[0].character.body);
        }
        engine
            .step_with_events(&Hooks { stage, actors: &self.actors, snapped: &self.snapped }, &());
        self.bodies.clock += 1;
    }

    pub fn after_step(&mut self, stage: &Stage, events: &mut Vec<Happening>) {
        for index in 0..self.actors.len() {
            if !self.actors[index].in_play {
                continue;
            }
            let burst = self.burst_by_runner(stage, index, events);
            let (actor, bodies) = (&mut self.actors[index], &mut self.bodies);
            // The velocity is put back first, so that broken ground is not sensed as a landing, and
            // again at the end, since `after_step` gives a steered runner its path's last velocity.
            burst.inspect(|&velocity| actor.set_velocity(bodies, stage, velocity));
            actor.after_step(bodies, stage);
            burst.inspect(|&velocity| actor.set_velocity(bodies, stage, velocity));
        }
    }
}
