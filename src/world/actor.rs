//! A runner in a level: a character, and what the level keeps about it.

use rapier2d::math::Pose;

use super::bodies::{Bodies, Watch};
use super::stage::{Owner, Stage};
use crate::character::{Character, Contacts, Options, Sensing};
use crate::geometry::Vector;
use crate::input::Input;
use crate::runner::{Patrol, RADIUS, State};

/// A tick's move is tested at points this far apart, so that no trigger is missed at speed.
const SAMPLE_SPACING: f32 = 0.25;
const MOST_SAMPLES: f32 = 16.0;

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
    /// What blew on it in the last tick.
    pub wind: Vector,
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
            wind: Vector::ZERO,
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
        self.spare_bridges(bodies, stage);
    }

    /// A hard landing asks for more solver iterations. They would stiffen a bridge for those few
    /// ticks, and it would spring up like a trampoline. Its own substeps serve as well.
    fn spare_bridges(&self, bodies: &mut Bodies, stage: &Stage) {
        let (engine, body) = (&mut bodies.engine, self.character.body);
        let is_plank = |collider| {
            let object =
                engine.colliders.get(collider).and_then(|collider| stage.part_of(collider)?.object);
            object.is_some_and(|object| !stage.pieces[object].planks.is_empty())
        };
        if engine.bodies[body].additional_pgs_iterations() > 0
            && engine
                .contact_pairs_with(self.character.collider)
                .any(|pair| is_plank(pair.collider1) || is_plank(pair.collider2))
        {
            engine.bodies[body].set_additional_pgs_iterations(0);
        }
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

    /// Whether its last move touched an object's zone.
    pub fn passes_through(&self, object: usize, bodies: &Bodies, stage: &Stage) -> bool {
        let piece = &stage.pieces[object];
        let (here, back) =
            (self.character.bounds(), self.character.last_centre - self.character.centre());
        let swept = here.including(here.min + back).including(here.max + back).grown(0.01);
        let Some(zone) =
            piece.zone.as_ref().filter(|_| bodies.zone_bounds(stage, object).overlaps(swept))
        else {
            return false;
        };
        let [now, before] = [0, -1].map(|ticks| bodies.zone_pose(stage, object, ticks));
        let turn = (before.rotation * now.rotation.inverse()).sin().abs();
        let own_travel = now.translation.distance(before.translation)
            + turn * now.translation.distance(self.character.centre());
        let samples =
            ((back.length() + own_travel) / SAMPLE_SPACING).ceil().clamp(1.0, MOST_SAMPLES);
        let body = bodies.engine.colliders[self.character.collider].shape();
        (0..samples as u32).any(|sample| {
            let share = sample as f32 / samples;
            let to_zone = now.lerp(&before, share).inverse();
            let pose = |shift| to_zone * Pose::from_translation(shift) * self.character.pose();
            let (shift, over) = (back * share, Vector::X * back.x * share);
            if !zone.touches(body, &pose(shift)) {
                return false;
            }
            // Where the straight line cuts the corner of a step or a lip, the runner went over the top.
            let free = self.character.free_shape(shift);
            zone.touches(&free, &pose(shift))
                || (free.radius < RADIUS - 0.02
                    && zone.touches(&self.character.free_shape(over), &pose(over)))
        })
    }

    /// By an impulse from outside that, unlike a throw, leaves its moves alone.
    pub fn set_velocity(&mut self, bodies: &mut Bodies, stage: &Stage, velocity: Vector) {
        let now = bodies.engine.bodies[self.character.body].linvel();
        self.character
            .push(&mut bodies.engine, velocity.clamp_length_max(stage.tuning.max_speed) - now);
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
