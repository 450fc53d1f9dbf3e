//! The character's tick, in order: decide, sweep and push before the step; sense and settle after it.

use rapier2d::prelude::*;

use super::cast::{Cast, OneWay};
use super::contacts::{self, OFF_PATH_REACH};
use super::edge::{Edge, Plane};
use super::load::PINCHED;
use super::nearby::{Host, velocity_at};
use super::path::{Course, Path};
use super::probe::Surroundings;
use super::steer::Terms;
use super::tolerance::{HARD, SUNK};
use super::{Character, Contacts, sweep};
use crate::geometry::Bounds;
use crate::input::Input;
use crate::runner::Motor;
use crate::tuning::TICK;

/// How far round the body a tick can matter: its move at the speed cap, or its sensors, in tiles.
const TICK_REACH: f32 = 1.6;
/// The nearby edges are read for this much more, and for this many ticks of travel up to a limit.
const CACHE_MARGIN: f32 = 0.5;
const CACHE_TICKS: f32 = 16.0;
const CACHE_LEAD: f32 = 4.0;
/// The margin grows in steps of this, since each change costs Rapier work.
const MARGIN_STEP: f32 = 0.25;
/// More solver iterations, for this many ticks, after a hard hit on a dynamic body. With the usual
/// one, the character sinks into a light crate before the floor under that has pushed back.
const JOLT_ITERATIONS: usize = 23;
const JOLT_TICKS: u32 = 3;
/// With less, as in a slide, the number of substeps moves the body by 0.0001 tiles at most.
const NEGLIGIBLE_FRICTION: f32 = 0.015;
/// A wall that is hit within this many seconds of the start of the tick was already leant on.
const AT_ONCE: f32 = 1e-4;

impl Character {
    /// Runs the controller, chooses the tick's contacts, and applies its impulses. Give kinematic
    /// bodies their velocities first.
    pub fn before_step(&mut self, world: &mut PhysicsWorld, host: Host, input: Input) {
        self.events.clear();
        (self.moved, self.released) = (Vector::ZERO, None);
        self.senses.velocity = world.bodies[self.body].linvel();
        self.look_around(world, host, self.controller.may_look_ahead(input));
        let floor_body = self.floor_collider.and_then(|floor| world.colliders.get(floor)?.parent());
        if let Some((floor, body)) = self.senses.floor.as_mut().zip(floor_body) {
            floor.velocity = velocity_at(&world.bodies[body], floor.point);
            self.support.iter_mut().for_each(|support| support.matter.velocity = floor.velocity);
        }
        let (edges, tuning) = (&self.nearby.edges, host.tuning);
        let probe = Surroundings { edges, capsule: self.capsule, tuning };
        let motor = self.controller.decide(input, &self.senses, &probe, tuning, &mut self.events);
        // Before standing up, which also moves the centre.
        self.last_centre = self.centre();
        self.set_crouched(world, host, motor.crouched);
        self.choose_contacts(world, host, &motor);

        if let Some((floor, body)) = self.senses.floor.filter(|floor| floor.dynamic).zip(floor_body)
            && motor.reaction != Vector::ZERO
        {
            world.bodies[body].apply_impulse_at_point(motor.reaction, floor.point, true);
        }
        self.push(world, motor.velocity - self.senses.velocity);
        let mut weight = motor.weight;
        if self.path.course == Course::Steered {
            // This impulse is taken back after the step, so it is in no account.
            self.apply(world, self.path.displacement / TICK - motor.velocity);
            weight = Vector::ZERO;
        }
        self.moved += weight * TICK;
        let iterations = if self.jolt_ticks > 0 { JOLT_ITERATIONS } else { 0 };
        // A body that is so much as borrowed for a change makes Rapier sort all contacts again.
        let body = &world.bodies[self.body];
        if (body.user_force(), body.additional_pgs_iterations()) != (weight, iterations) {
            let body = &mut world.bodies[self.body];
            body.reset_forces(false);
            body.add_force(weight, false);
            body.set_additional_pgs_iterations(iterations);
        }
        // Only a character that means to stay on its floor keeps it through a small gap.
        self.senses.floor = self.senses.floor.filter(|_| motor.on_floor);
        self.motor = motor;
    }

    fn choose_contacts(&mut self, world: &mut PhysicsWorld, host: Host, motor: &Motor) {
        let (edges, is_swept) = (&self.nearby.edges, self.options.contacts == Contacts::Swept);
        self.path = if is_swept && !self.tumbling {
            let one_way = OneWay {
                dropping: motor.dropping,
                grounded: motor.on_floor,
                held: &self.path.planes,
            };
            let support = self.support.filter(|_| motor.on_floor);
            let (capsule, velocity) = (self.capsule, motor.velocity);
            let cast =
                Cast { capsule, velocity, seconds: TICK, one_way, support, ..Cast::default() };
            sweep::sweep(cast, Terms { edges, motor, tuning: host.tuning })
        } else {
            Path {
                course: Course::Squeezed,
                displacement: motor.velocity * TICK,
                ..Path::default()
            }
        };
        self.own_speed = motor.velocity.length();
        self.is_crowded = !self.nearby.moving().is_empty();

        let is_hard = |plane: &Plane| plane.matter.dynamic && plane.closing(motor.velocity) > HARD;
        let may_be_stopped =
            |floor: Plane| floor.matter.dynamic && floor.matter.velocity.y.abs() > HARD;
        let jolts =
            self.path.planes.iter().any(is_hard) || self.path.support.is_some_and(may_be_stopped);
        self.jolt_ticks = if jolts { JOLT_TICKS } else { self.jolt_ticks.saturating_sub(1) };

        self.cover_travel(world);
        if is_swept {
            self.planes = contacts::choose(
                &self.path,
                &self.nearby,
                self.spine(),
                !self.tumbling,
                self.margin,
            );
        }
        let is_pinched = self.controller.vitals.crush_load > PINCHED;
        let is_wedged =
            [&self.planes, &self.path.planes].iter().any(|p| contacts::is_wedged(p, is_pinched));
        self.friction = if is_wedged && !self.tumbling { 0.0 } else { motor.friction };
        self.approaching.clear();
        if self.is_crowded {
            let own = &world.colliders[self.collider];
            if is_swept {
                self.planes.extend(contacts::escapes(world, own, &self.nearby, self.centre()));
            }
            let bodies =
                self.nearby.colliders.iter().filter_map(|&c| world.colliders.get(c)?.parent());
            self.approaching.extend(bodies.map(|body| (body, world.bodies[body].linvel())));
        }
    }

    /// Makes Rapier look as far from the body and its sensors as the tick can bring anything.
    fn cover_travel(&mut self, world: &mut PhysicsWorld) {
        let speed = |edge: &Edge| edge.matter.velocity.length();
        let oncoming = self.nearby.moving().iter().map(speed).fold(0.0, f32::max) * TICK;
        let spin = if self.tumbling {
            world.bodies[self.body].angvel().abs() * self.capsule.spine
        } else {
            0.0
        };
        let own = self.path.displacement.length().max((self.own_speed + spin) * TICK);
        let needed = own + oncoming + if self.is_crowded { OFF_PATH_REACH } else { SUNK };
        if needed > self.margin || needed < self.margin - 2.0 * MARGIN_STEP {
            self.margin = (needed / MARGIN_STEP).ceil() * MARGIN_STEP;
            self.sensors.set_margin(world, self.margin);
            if self.options.contacts == Contacts::Swept {
                // The hook sets each gap itself, so the skin is only a reach, and not a surface.
                world.colliders[self.collider].set_contact_skin(self.margin);
            }
        }
    }

    /// Whether the body keeps one velocity through the coming step, so that one substep is as good
    /// as many: nothing can hit it, and it is in the air or on a floor whose friction has no work.
    pub fn is_steady(&self) -> bool {
        let (path, motor) = (&self.path, &self.motor);
        let is_level = |floor: Plane| floor.normal == Vector::Y;
        let is_unbraked = |floor: Plane| {
            let is_still =
                is_level(floor) && floor.belt() == Vector::ZERO && motor.velocity.x == 0.0;
            self.friction < NEGLIGIBLE_FRICTION || is_still
        };
        // An upright wall that it already leans on stops it at once, and leaves the floor alone.
        let only_leans = path.impact.is_none_or(|impact| {
            let is_square = impact.normal.y == 0.0 && path.support.is_some_and(is_level);
            is_square && path.first_leg.1 < AT_ONCE && impact.speed() < 2.0 * HARD
        });
        let is_clear = !self.is_crowded && path.course != Course::Squeezed && only_leans;
        is_clear && (!motor.on_floor || path.support.is_some_and(is_unbraked))
    }

    /// Reads what the step did: the load, the sensors, and any landing.
    pub fn after_step(&mut self, world: &mut PhysicsWorld, host: Host) {
        let body = &world.bodies[self.body];
        (self.capsule.base, self.rotation) = (body.translation(), *body.rotation());
        let steered = self.path.end_velocity - self.path.displacement / TICK;
        self.apply(world, if self.path.course == Course::Steered { steered } else { Vector::ZERO });
        if self.has_room_in_broad_phase(world) {
            self.nearby.follow_pairs(world, self.collider);
        } else {
            self.look_again();
        }
        self.look_around(world, host, false);
        self.bear_load(world, host);
        self.sense(world, host, self.senses.floor.is_some(), true);
        let velocity = self.controller.settle(&self.senses, host.tuning, &mut self.events);
        self.push(world, velocity - self.senses.velocity);
        if self.enters_ground(self.last_centre, self.centre()) {
            self.controller.vitals.kill(&mut self.events);
        }
    }

    /// All that this tick can touch, and with `far`, all that a fall can land on in the next few.
    pub fn reach(&self, world: &PhysicsWorld, host: Host, far: bool) -> Bounds {
        let body = &world.bodies[self.body];
        let here = self.bounds().swept(body.translation() - self.capsule.base);
        let ticks =
            if far && self.senses.floor.is_none() { 1 + host.tuning.landing_wait_ticks } else { 0 };
        here.grown(TICK_REACH).swept(body.linvel() * ticks as f32 * TICK)
    }

    /// An area round `reach` that will serve for some ticks.
    pub fn area_for(&self, reach: Bounds) -> Bounds {
        reach
            .swept((self.senses.velocity * CACHE_TICKS * TICK).clamp_length_max(CACHE_LEAD))
            .grown(CACHE_MARGIN)
    }

    /// Has it search for colliders afresh. One that is added or moved by hand is otherwise seen a
    /// step late.
    pub fn look_again(&mut self) {
        self.nearby.area = Bounds::default();
    }

    /// The body's leaf in the broad phase is kept as large as the cached area, so that its pairs
    /// list all that is there.
    fn has_room_in_broad_phase(&self, world: &PhysicsWorld) -> bool {
        let leaf = world.query_pipeline().bvh.leaf_node(self.collider.into_raw_parts().0);
        leaf.is_some_and(|leaf| Bounds::from(leaf.aabb()).contains(self.nearby.area))
    }

    pub(super) fn look_around(&mut self, world: &mut PhysicsWorld, host: Host, far: bool) {
        let reach = self.reach(world, host, far);
        if !self.nearby.area.contains(reach) {
            let area = self.area_for(reach);
            self.nearby.search(world, &world.colliders[self.collider], area);
            for &collider in self.sensors.colliders.iter().flatten().chain([&self.collider]) {
                world.broad_phase.set_aabb(&world.integration_parameters, collider, area.into());
            }
        }
        self.nearby.read(world, host, &self.ignored, reach, self.capsule);
    }
}
