//! A runner's body: it carries the controller's requests into Rapier, and brings back its senses.

mod crush;
mod edge;
mod nearby;
mod plan;
mod posture;
mod probe;
mod sensors;
mod sweep;
mod walk;

use rapier2d::parry::query;
use rapier2d::prelude::*;

pub use plan::{Plan, Plane};
pub use sensors::SENSOR_NAMES;

use super::engine::{Engine, Owner};
use super::scene::{Bodies, Prop, Watch};
use super::stage::Stage;
use crate::input::Input;
use crate::level::Bounds;
use crate::runner::{Controller, Event, Hands, Motor, Patrol, RADIUS, Senses, State};
use crate::tuning::TICK;
use edge::{Capsule, clearance};
use nearby::Nearby;
use posture::STANDING_SPINE;
use probe::Surroundings;
use sensors::{Sensors, Subject};
use sweep::OneWay;
use walk::Walk;

/// How far from the body Rapier finds contacts, in tiles. It is set as the collider's skin, which
/// the hook takes off again. It covers the overhang of flat feet and a tick at run speed.
pub const LOOK_AHEAD: f32 = 0.35;
/// Above this speed a tick outruns [`LOOK_AHEAD`], and soft CCD looks further.
const SOFT_CCD_SPEED: f32 = 12.0;
/// How far round the body a tick can matter: its move at the speed cap, or its sensors, in tiles.
const TICK_REACH: f32 = 1.6;
/// The cache of edges is loaded for this much more, and for this many ticks of travel.
const CACHE_MARGIN: f32 = 0.5;
const CACHE_TICKS: f32 = 16.0;
/// More solver iterations, for this many ticks, round a runner that hits a loose body hard. With the
/// usual one, it sinks into a light crate before the floor under that has pushed back.
const JOLT_ITERATIONS: usize = 23;
const JOLT_TICKS: u32 = 3;
/// With more load than this, in body weights, a runner is caught between two things.
const PINCHED: f32 = 2.0;

#[derive(Clone)]
pub struct Actor {
    pub controller: Controller,
    /// A rival's object and its route. None for the player.
    pub rival: Option<(usize, Patrol)>,
    pub body: RigidBodyHandle,
    pub collider: ColliderHandle,
    pub sensors: Sensors,
    pub watch: Watch,
    pub senses: Senses,
    pub plan: Plan,
    /// What the controller asked of the hands this tick.
    pub hands: Hands,
    pub carrying: Option<usize>,
    /// A crate that it does not collide with: carried, or thrown and not yet clear.
    pub passing: Option<usize>,
    /// Its centre at the start of the tick.
    pub last_centre: Vector,
    /// Ticks for which it has been dead, or has had no room to thaw.
    pub waiting_ticks: u32,
    /// It was put inside terrain, and dies on its next tick.
    pub buried: bool,
    pub in_play: bool,
    /// What it was doing as the physics step began.
    pub state_before: State,
    /// What has happened to it this tick.
    pub events: Vec<Event>,
    /// While it tumbles, `base` is the body's origin and the spine is turned by `rotation`.
    capsule: Capsule,
    rotation: Rotation,
    tumbling: bool,
    nearby: Nearby,
    support: Option<Plane>,
    dropping: bool,
    jolt_ticks: u32,
}

impl Actor {
    /// It has no place until [`Actor::place`] gives it one.
    pub fn new(
        engine: &mut Engine,
        stage: &Stage,
        index: usize,
        rival: Option<(usize, Patrol)>,
    ) -> Actor {
        // The controller applies gravity itself: a held jump and a slope both cancel some of it.
        let body = RigidBodyBuilder::dynamic().lock_rotations().gravity_scale(0.0).can_sleep(false);
        let runners = Group::GROUP_2;
        let collider = ColliderBuilder::new(posture::shape(STANDING_SPINE))
            .mass(1.0)
            .contact_skin(if stage.physics.guided { LOOK_AHEAD } else { 0.0 })
            .collision_groups(
                InteractionGroups::all().with_memberships(runners).with_filter(!runners),
            )
            .active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS)
            .user_data(Owner::Actor(index).user_data());
        let (body, collider) = engine.insert(body, collider);
        Actor {
            controller: Controller::default(),
            rival,
            body,
            collider,
            sensors: Sensors::attach(engine, body, STANDING_SPINE, stage.tuning.wall_reach),
            watch: Watch::default(),
            senses: Senses::default(),
            plan: Plan::default(),
            hands: Hands::Keep,
            carrying: None,
            passing: None,
            last_centre: Vector::ZERO,
            waiting_ticks: 0,
            buried: false,
            in_play: true,
            state_before: State::Idle,
            events: Vec::new(),
            capsule: Capsule { base: Vector::ZERO, spine: STANDING_SPINE },
            rotation: Rotation::IDENTITY,
            tumbling: false,
            nearby: Nearby::default(),
            support: None,
            dropping: false,
            jolt_ticks: 0,
        }
    }

    /// Puts it upright at `feet`, crouched if there is no room to stand.
    pub fn place(&mut self, bodies: &mut Bodies, stage: &Stage, feet: Vector, velocity: Vector) {
        self.in_play = true;
        bodies.engine.bodies[self.body].set_enabled(true);
        self.stand_at(&mut bodies.engine, feet + Vector::Y * RADIUS);
        self.set_velocity(&mut bodies.engine, velocity.clamp_length_max(stage.tuning.max_speed));
        self.look_around(bodies, stage, false);
        self.load_bodies(bodies, stage, false);
        // Feet that are put on a slope leave the side of the foot in it.
        let lift = self.nearby.edges.iter().map(|edge| edge.lift_onto(feet)).fold(0.0, f32::max);
        self.stand_at(&mut bodies.engine, self.capsule.base + Vector::Y * lift);
        let fit = |spine| clearance(&self.nearby.edges, Capsule { spine, ..self.capsule });
        let crouched = fit(STANDING_SPINE) < fit(posture::CROUCHED_SPINE).min(0.0) - 0.05;
        self.set_crouched(&mut bodies.engine, stage, crouched);
        self.last_centre = self.centre();
        self.plan = Plan::default();
        self.senses.floor = None;
        self.read_sensors(&bodies.engine, stage, velocity.y <= 0.0 && velocity.y > -1.0);
        self.controller.reset(&self.senses, crouched);
    }

    /// Whether it could stand with its feet at `feet`, clear of the terrain and of loose bodies.
    pub fn fits_at(&self, bodies: &Bodies, stage: &Stage, feet: Vector) -> bool {
        let capsule = Capsule { base: feet + Vector::Y * RADIUS, spine: STANDING_SPINE };
        let mut nearby = Nearby::default();
        nearby.load_terrain(stage, capsule.bounds());
        let mut fits =
            clearance(&nearby.edges, capsule) > -0.02 && !stage.is_in_terrain(capsule.centre());
        let (pose, body) = (Pose::from_translation(capsule.base), posture::shape(STANDING_SPINE));
        bodies.engine.colliders_in(capsule.bounds(), |other| {
            let Owner::Part(part) = Owner::of(other) else { return };
            if stage.parts[part].loose && stage.parts[part].object != self.carrying {
                let contact = query::contact(&pose, &*body, other.position(), other.shape(), 0.0);
                fits &= contact.ok().flatten().is_none_or(|contact| contact.dist > -0.02);
            }
        });
        fits
    }

    pub fn set_velocity(&mut self, engine: &mut Engine, velocity: Vector) {
        self.senses.velocity = velocity;
        engine.bodies[self.body].set_linvel(velocity, true);
    }

    /// A throw by something else, which takes it off its floor.
    pub fn throw(&mut self, engine: &mut Engine, stage: &Stage, velocity: Vector) {
        self.set_velocity(engine, velocity.clamp_length_max(stage.tuning.max_speed));
        self.controller.thrown(&stage.tuning);
        if self
            .senses
            .floor
            .is_some_and(|floor| (velocity - floor.velocity).dot(floor.normal) > 1.0)
        {
            (self.senses.floor, self.support) = (None, None);
        } else {
            self.controller.keep_floor(&self.senses);
        }
    }

    /// All that this tick can touch, and with `far`, all that a fall can land on in the next few.
    fn reach(&self, stage: &Stage, far: bool) -> Bounds {
        let reach = self.bounds().grown(TICK_REACH);
        if !far || self.senses.floor.is_some() {
            return reach;
        }
        let shift = self.senses.velocity * (1 + stage.tuning.landing_wait_ticks) as f32 * TICK;
        reach.including(reach.min + shift).including(reach.max + shift)
    }

    /// Loads the terrain and the objects round it, if it has left the area that they were loaded for.
    pub fn look_around(&mut self, bodies: &mut Bodies, stage: &Stage, far: bool) {
        let reach = self.reach(stage, far);
        if !self.watch.area.contains(reach) {
            let lead = (self.senses.velocity * CACHE_TICKS * TICK).clamp_length_max(4.0);
            let area =
                reach.including(reach.min + lead).including(reach.max + lead).grown(CACHE_MARGIN);
            bodies.watch(stage, &mut self.watch, area);
            self.nearby.load_terrain(stage, area);
            bodies.engine.expect_in(self.collider, area);
        }
    }

    fn load_bodies(&mut self, bodies: &Bodies, stage: &Stage, far: bool) {
        if bodies.has_loose() || !self.watch.objects.is_empty() || self.nearby.is_crowded() {
            let area = self.reach(stage, far);
            self.nearby.load_bodies(
                stage,
                bodies,
                &self.watch.objects,
                area,
                self.capsule,
                self.passing,
            );
        }
    }

    /// Runs the controller, and sets the body up for the physics step.
    pub fn decide_and_apply(&mut self, bodies: &mut Bodies, stage: &Stage, input: Input) {
        self.load_bodies(bodies, stage, self.controller.may_look_ahead(input));
        // Movers have been given this tick's velocity since the floor was sensed.
        if let Some(floor) = &mut self.senses.floor
            && let Some(object) = floor.object
        {
            floor.velocity = bodies.of(object).velocity_at_point(floor.point);
            self.support.iter_mut().for_each(|support| support.velocity = floor.velocity);
        }
        let tuning = &*stage.tuning;
        let probe = Surroundings { edges: &self.nearby.edges, capsule: self.capsule, tuning };
        let motor = self.controller.decide(input, &self.senses, &probe, tuning, &mut self.events);
        self.state_before = self.controller.state();
        self.apply(&motor, bodies, stage);
    }

    fn apply(&mut self, motor: &Motor, bodies: &mut Bodies, stage: &Stage) {
        // Before standing up, which also moves the centre.
        self.last_centre = self.centre();
        self.set_crouched(&mut bodies.engine, stage, motor.crouched);
        (self.hands, self.dropping) = (motor.hands, motor.dropping);
        let mut plan = Plan::default();
        if stage.physics.guided && !self.tumbling {
            let one_way = self.one_way(motor.on_floor);
            plan = Walk::plan(
                &self.nearby.edges,
                self.capsule,
                self.support,
                one_way,
                motor,
                &stage.tuning,
            );
        }
        let is_pinched = self.controller.vitals.crush_load > PINCHED;
        let slips = plan.is_fed_into_wedge() || plan.is_shoved_uphill(is_pinched);
        plan.friction = if slips { 0.0 } else { motor.friction };
        plan.speed = motor.velocity.length();
        plan.crowded = self.nearby.is_crowded();
        plan.glides = plan.is_glide(motor);

        if let Some(floor) = self.senses.floor.filter(|floor| floor.loose)
            && let Some(object) = floor.object
            && motor.reaction != Vector::ZERO
        {
            bodies.of_mut(object).apply_impulse_at_point(motor.reaction, floor.point, true);
        }
        let (velocity, weight) = match plan.guide {
            Some(guide) => (guide.chord, Vector::ZERO),
            None => (motor.velocity, motor.weight),
        };
        let body = &mut bodies.engine.bodies[self.body];
        self.jolt_ticks = if plan.jolts { JOLT_TICKS } else { self.jolt_ticks.saturating_sub(1) };
        body.set_additional_pgs_iterations(if self.jolt_ticks > 0 { JOLT_ITERATIONS } else { 0 });
        body.set_linvel(velocity, false);
        body.reset_forces(false);
        body.add_force(weight, false);
        let fast = plan.crowded
            || !stage.physics.guided
            || velocity.length_squared() > SOFT_CCD_SPEED * SOFT_CCD_SPEED;
        body.set_soft_ccd_prediction(if fast { TICK_REACH } else { 0.0 });
        if plan.crowded {
            bodies.engine.expect_in(self.collider, self.reach(stage, false));
        }
        // Only a runner that means to stay on its floor keeps it through a small gap.
        self.senses.floor = self.senses.floor.filter(|_| motor.on_floor);
        self.plan = plan;
    }

    /// Reads what the physics step did, and gives a guided runner its speed back.
    pub fn sense_keep_momentum_and_crush(
        &mut self,
        bodies: &mut Bodies,
        props: &[Prop],
        stage: &Stage,
    ) {
        let body = &bodies.engine.bodies[self.body];
        let solved = body.linvel();
        self.capsule.base = body.translation();
        self.rotation = *body.rotation();
        self.senses.velocity = match self.plan.guide {
            Some(guide) => guide.end_velocity + solved - guide.chord,
            None => solved,
        };
        self.look_around(bodies, stage, false);
        self.load_bodies(bodies, stage, false);
        if self.bear_load(&bodies.engine, props, stage) > PINCHED {
            let speed = self.pinched_speed(&bodies.engine);
            self.senses.velocity = self.senses.velocity.clamp_length_max(speed);
        }
        self.read_sensors(&bodies.engine, stage, self.senses.floor.is_some());
        let velocity = self.controller.settle(&self.senses, &stage.tuning, &mut self.events);
        self.senses.velocity = velocity;
        if velocity != solved {
            bodies.engine.bodies[self.body].set_linvel(velocity, false);
        }

        let centre = self.centre();
        if self.buried
            || centre.y < stage.fall_out_height
            || self.nearby.is_terrain_entered(self.last_centre, centre)
        {
            self.controller.vitals.kill(&mut self.events);
        }
    }

    fn one_way(&self, grounded: bool) -> OneWay<'_> {
        OneWay { dropping: self.dropping, grounded, held: &self.plan.planes }
    }

    fn read_sensors(&mut self, engine: &Engine, stage: &Stage, grounded: bool) {
        let subject = Subject {
            capsule: self.capsule,
            velocity: self.senses.velocity,
            one_way: self.one_way(grounded),
        };
        let edges = if self.tumbling { &[] } else { &self.nearby.edges[..] };
        let reading = self.sensors.read(engine, stage, edges, &subject);
        self.support = reading.support;
        self.senses = Senses {
            feet: self.deepest_point(Vector::Y),
            floor: reading.floor,
            walls: reading.walls,
            ceiling: reading.ceiling,
            impact: self.plan.impact,
            slipped_over: self.plan.slipped_over,
            ..self.senses
        };
    }

    /// Counts its effects down, and frees or locks its rotation to match them.
    pub fn recover(&mut self, bodies: &mut Bodies, stage: &Stage) {
        let vitals = &mut self.controller.vitals;
        if vitals.tumbles() && !self.tumbling {
            return self.start_tumbling(&mut bodies.engine);
        }
        vitals.wear_off();
        if !vitals.is_alive() {
            self.waiting_ticks += 1;
        } else if vitals.is_ready_to_thaw() {
            self.thaw(bodies, stage);
        }
    }

    fn thaw(&mut self, bodies: &mut Bodies, stage: &Stage) {
        if let Some(capsule) = self.upright_place() {
            self.controller.vitals.thaw(&stage.tuning, &mut self.events);
            self.waiting_ticks = 0;
            self.place(bodies, stage, capsule.feet(), self.senses.velocity);
        } else if self.waiting_ticks < stage.tuning.frozen_ticks {
            self.waiting_ticks += 1;
        } else {
            // Wedged where no runner fits: the checkpoint is better than waiting for ever.
            self.waiting_ticks = 0;
            self.controller.vitals.kill(&mut self.events);
        }
    }

    /// Takes it out of the simulation, until it is placed again.
    pub fn leave_play(&mut self, bodies: &mut Bodies, stage: &Stage) {
        self.in_play = false;
        bodies.engine.bodies[self.body].set_enabled(false);
        bodies.stop_watching(stage, &mut self.watch);
    }

    pub fn is_tumbling(&self) -> bool {
        self.tumbling
    }

    pub fn angle(&self) -> f32 {
        if self.tumbling { self.rotation.angle() } else { 0.0 }
    }

    pub fn pose(&self) -> Pose {
        Pose::from_parts(self.capsule.base, self.rotation)
    }

    fn spine(&self) -> Vector {
        self.rotation * (Vector::Y * self.capsule.spine)
    }

    pub fn centre(&self) -> Vector {
        self.capsule.base + self.spine() / 2.0
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::at(self.capsule.base).including(self.capsule.base + self.spine()).grown(RADIUS)
    }

    /// The point of the body that lies furthest against `normal`.
    fn deepest_point(&self, normal: Vector) -> Vector {
        let spine = self.spine();
        let end = if spine.dot(normal) < 0.0 { spine } else { Vector::ZERO };
        self.capsule.base + end - normal * RADIUS
    }

    pub fn gap_to_plane(&self, point: Vector, normal: Vector) -> f32 {
        (self.deepest_point(normal) - point).dot(normal)
    }
}
