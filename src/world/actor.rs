//! A runner in a level: a character, and what the level keeps about it.

use super::bodies::{Bodies, Watch};
use super::stage::{Owner, Stage};
use crate::character::{Character, Contacts, Options, Sensing};
use crate::geometry::Vector;
use crate::input::Input;
use crate::runner::{Patrol, State};

#[derive(Clone)]
pub struct Actor {
    pub character: Character,
    /// A rival's object and its route. None for the player.
    pub rival: Option<(usize, Patrol)>,
    pub watch: Watch,
    pub carrying: Option<usize>,
    /// A crate that it does not collide with: carried, or thrown and not yet clear.
    pub passing: Option<usize>,
    /// Ticks for which it has been dead, or has had no room to thaw.
    pub waiting_ticks: u32,
    /// It was put inside terrain, and dies on its next tick.
    pub buried: bool,
    pub in_play: bool,
    /// What it was doing as the physics step began.
    pub state_before: State,
}

impl Actor {
    /// It has no place until [`Actor::place`] gives it one.
    pub fn new(
        bodies: &mut Bodies,
        stage: &Stage,
        index: usize,
        rival: Option<(usize, Patrol)>,
    ) -> Actor {
        let options = Options {
            contacts: if stage.physics.guided { Contacts::Swept } else { Contacts::Raw },
            sensing: if rival.is_some() { Sensing::Query } else { Sensing::Sensors },
        };
        let character = Character::new(&mut bodies.engine, stage.host(), options);
        bodies.engine.colliders[character.collider].user_data = Owner::Actor(index).user_data();
        Actor {
            character,
            rival,
            watch: Watch::default(),
            carrying: None,
            passing: None,
            waiting_ticks: 0,
            buried: false,
            in_play: true,
            state_before: State::Idle,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.character.controller.vitals.is_alive()
    }

    pub fn place(&mut self, bodies: &mut Bodies, stage: &Stage, feet: Vector, velocity: Vector) {
        self.in_play = true;
        // Once to find the movers there, and again to stand on them.
        self.character.place(&mut bodies.engine, stage.host(), feet, velocity);
        if self.look_around(bodies, stage, false) || self.watch.has_zones {
            self.open_loops(bodies, stage);
            self.character.place(&mut bodies.engine, stage.host(), feet, velocity);
        }
        self.buried = stage.is_in_terrain(self.character.centre());
    }

    /// Watches the objects round it, if it has left the area that it watched. Returns whether that
    /// changed them.
    pub fn look_around(&mut self, bodies: &mut Bodies, stage: &Stage, far: bool) -> bool {
        let reach = self.character.reach(&bodies.engine, stage.host(), far);
        let changed = !self.watch.area.contains(reach)
            && bodies.watch(stage, &mut self.watch, self.character.area_for(reach));
        if changed {
            self.character.look_again();
            self.open_loops(bodies, stage);
        }
        changed
    }

    pub fn before_step(&mut self, bodies: &mut Bodies, stage: &Stage, input: Input) {
        let senses = &self.character.senses;
        let input = self.rival.as_mut().map_or(input, |(_, patrol)| patrol.input(senses));
        self.character.before_step(&mut bodies.engine, stage.host(), input);
        self.state_before = self.character.controller.state();
    }

    pub fn after_step(&mut self, bodies: &mut Bodies, stage: &Stage) {
        self.look_around(bodies, stage, false);
        self.character.after_step(&mut bodies.engine, stage.host());
        if self.watch.has_zones {
            self.open_loops(bodies, stage);
        }
        if self.buried || self.character.centre().y < stage.fall_out_height {
            self.kill();
        }
    }

    fn kill(&mut self) {
        self.character.controller.vitals.kill(&mut self.character.events);
    }

    /// Starts or stops passing through a crate.
    pub fn pass(&mut self, bodies: &Bodies, object: Option<usize>) {
        let collider = |object: usize| bodies.of(object).colliders()[0];
        let before = std::mem::replace(&mut self.passing, object).map(collider);
        self.character.ignored.retain(|ignored| Some(*ignored) != before);
        self.character.ignored.extend(object.map(collider));
    }

    pub fn recover(&mut self, bodies: &mut Bodies, stage: &Stage) {
        let has_room = self.character.recover(&mut bodies.engine, stage.host());
        self.waiting_ticks = if has_room && self.is_alive() { 0 } else { self.waiting_ticks + 1 };
        // Wedged where no runner fits: the checkpoint is better than waiting for ever.
        if !has_room && self.waiting_ticks > stage.tuning.frozen_ticks {
            self.waiting_ticks = 0;
            self.kill();
        }
    }

    /// Takes it out of the simulation, until it is placed again.
    pub fn leave_play(&mut self, bodies: &mut Bodies, stage: &Stage) {
        self.in_play = false;
        bodies.engine.bodies[self.character.body].set_enabled(false);
        bodies.stop_watching(stage, &mut self.watch);
    }
}
