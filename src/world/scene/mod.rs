//! All that changes in play, and that a checkpoint puts back: bodies, runners, props and switches.

mod bodies;
mod carry;
mod props;
mod switches;
mod water;

pub use bodies::{Bodies, Watch};
pub use props::Prop;

use super::actor::Actor;
use super::engine::Hooks;
use super::stage::Stage;
use crate::input::Input;
use crate::level::{Kind, Vector};
use crate::runner::Patrol;

#[derive(Clone)]
pub struct Scene {
    pub bodies: Bodies,
    /// The player, then the rivals in the order of their objects.
    pub actors: Vec<Actor>,
    /// Crates and seesaws. A body's user data is its index here.
    pub props: Vec<Prop>,
    /// Scratch: the props that were awake in the last step.
    awake: Vec<usize>,
}

impl Scene {
    pub fn new(stage: &Stage) -> Scene {
        let (mut bodies, mut props) = Bodies::new(stage);
        let mut starts = vec![(None, stage.level.spawn)];
        for (index, object) in stage.level.objects.iter().enumerate() {
            if let Kind::Rival { range, .. } = object.kind {
                let feet = object.foot();
                starts.push((Some((index, Patrol::new(feet.x, range))), feet));
            }
        }
        props.iter_mut().for_each(|prop| prop.look_around(&mut bodies, stage));
        // A step of no time fills the broad phase, so that the runners can find what they start on.
        if bodies.has_loose() {
            let tick = std::mem::take(&mut bodies.engine.integration_parameters.dt);
            bodies.engine.step();
            bodies.engine.integration_parameters.dt = tick;
        }
        let actors = starts.into_iter().enumerate().map(|(index, (rival, feet))| {
            let mut actor = Actor::new(&mut bodies.engine, stage, index, rival);
            actor.place(&mut bodies, stage, feet, Vector::ZERO);
            actor.buried = stage.is_in_terrain(actor.centre());
            actor
        });
        Scene { actors: actors.collect(), bodies, props, awake: Vec::new() }
    }

    pub fn player(&self) -> &Actor {
        &self.actors[0]
    }

    /// A crate in its hands comes along.
    pub fn place_player(&mut self, stage: &Stage, feet: Vector, velocity: Vector) {
        let player = &mut self.actors[0];
        player.place(&mut self.bodies, stage, feet, velocity);
        player.buried = stage.is_in_terrain(player.centre());
        if let Some(object) = player.carrying {
            let prop = &mut self.props[self.bodies.of(object).user_data as usize];
            prop.move_to(&mut self.bodies, stage, player.centre(), 0.0);
        }
    }

    /// The scene with its movers as they were `ticks` before. None if that is before the start, or
    /// if a mover may have a prop or a rival on it or in its way.
    pub fn with_movers_turned_back(&self, stage: &Stage, ticks: u32) -> Option<Scene> {
        let clock = self.bodies.clock.checked_sub(ticks)?;
        let rivals = self.actors[1..].iter().map(|rival| &rival.watch);
        let watches = self.props.iter().map(|prop| &prop.watch).chain(rivals);
        let is_mover = |&object: &u32| !stage.pieces[object as usize].parts.is_empty();
        (!watches.flat_map(|watch| &watch.objects).any(is_mover)).then(|| {
            let mut scene = self.clone();
            // A mover is put in its place when it is next watched.
            scene.actors[0].leave_play(&mut scene.bodies, stage);
            scene.bodies.clock = clock;
            scene
        })
    }

    /// Gives each mover that something is near its velocity for this tick.
    pub fn drive_movers(&mut self, stage: &Stage, input: Input) {
        let player = &mut self.actors[0];
        if player.controller.may_look_ahead(input) {
            player.look_around(&mut self.bodies, stage, true);
        }
        self.bodies.drive_movers(stage);
    }

    pub fn decide_and_apply(&mut self, stage: &Stage, input: Input) {
        for actor in self.actors.iter_mut().filter(|actor| actor.in_play) {
            let input =
                actor.rival.as_mut().map_or(input, |(_, patrol)| patrol.input(&actor.senses));
            actor.decide_and_apply(&mut self.bodies, stage, input);
        }
        if self.player().in_play {
            self.use_hands(stage);
        }
    }

    pub fn run_physics(&mut self, stage: &Stage) {
        // While nothing moves but gliding runners, every substep would find the same velocities.
        let glides = |actor: &Actor| actor.plan.glides || !actor.in_play;
        let is_calm = !std::mem::take(&mut self.bodies.stirring) && self.actors.iter().all(glides);
        let substeps = if is_calm { 1 } else { stage.physics.substeps.max(1) };
        let engine = &mut self.bodies.engine;
        engine.integration_parameters.num_solver_iterations = substeps;
        engine.step_with_events(&Hooks { stage, actors: &self.actors }, &());
        self.bodies.clock += 1;
    }

    pub fn sense_keep_momentum_and_crush(&mut self, stage: &Stage) {
        for actor in self.actors.iter_mut().filter(|actor| actor.in_play) {
            actor.sense_keep_momentum_and_crush(&mut self.bodies, &self.props, stage);
        }
    }
}

/// How far `angle` is past the nearest multiple of `period`.
fn wrapped(angle: f32, period: f32) -> f32 {
    (angle + period / 2.0).rem_euclid(period) - period / 2.0
}
