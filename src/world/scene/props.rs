//! Crates and seesaws: making them, and all that happens to them outside the solver.

use rapier2d::prelude::*;

use super::{Bodies, Scene, Watch, water};
use crate::level::{Bounds, Kind};
use crate::runner::{Event, State};
use crate::tuning::TICK;
use crate::world::actor::Actor;
use crate::world::engine::{Engine, Owner};
use crate::world::stage::{Stage, bounds};
use crate::world::triggers::sprung;
use crate::world::view::Happening;

/// Faster than this, a prop could pass a thin wall or a one-way floor in a tick, and gets soft CCD.
const SOFT_CCD_SPEED: f32 = 5.0;
/// A change of velocity this large in one tick is heard.
const IMPACT_SPEED: f32 = 5.0;
/// A hard stop would throw a light seesaw's rider back up, and then tremble under it.
const SEESAW_STOP: SpringCoefficients<f32> =
    SpringCoefficients { natural_frequency: 30.0, damping_ratio: 10.0 };
/// Under a heavy load it meets a hard stop this much further on, in radians.
const SEESAW_GIVE: f32 = 0.025;

#[derive(Clone)]
pub struct Prop {
    pub object: usize,
    pub body: RigidBodyHandle,
    /// A point inside it, in its own frame. If this goes into terrain, the prop is lost.
    pub core: Vector,
    /// From its origin to its furthest point.
    pub(super) radius: f32,
    pub(super) watch: Watch,
    last_core: Vector,
    pub last_velocity: Vector,
    /// A circle with no terrain in it: while the core stays there, it needs no check.
    clear: (Vector, f32),
}

impl Prop {
    /// `anchor` is the one fixed body that every joint hangs from, made when it is first needed.
    pub(super) fn new(
        engine: &mut Engine,
        stage: &Stage,
        object: usize,
        index: usize,
        anchor: &mut Option<RigidBodyHandle>,
    ) -> Prop {
        let drawn = &stage.level.objects[object];
        let body = RigidBodyBuilder::dynamic().pose(drawn.pose()).user_data(index as u128);
        let (body, mass, joints): (_, _, Vec<GenericJoint>) = match drawn.kind {
            Kind::Seesaw { mass, limit } => {
                let furthest = limit + SEESAW_GIVE;
                let pin = GenericJointBuilder::new(JointAxesMask::LIN_AXES)
                    .limits(JointAxis::AngX, [-furthest, furthest]);
                let stop = GenericJointBuilder::new(JointAxesMask::empty())
                    .limits(JointAxis::AngX, [-limit, limit])
                    .softness(SEESAW_STOP);
                let joints = [pin, stop].map(|joint| joint.local_frame1(drawn.pose()).build());
                (body.angular_damping(0.5), mass, joints.into())
            }
            // It stays level, so that it can be ridden as a swing.
            Kind::Crate { mass, hang: Some(hook) } => {
                let rope = RopeJointBuilder::new(hook.distance(drawn.position).max(0.01));
                (
                    body.lock_rotations().linear_damping(0.05),
                    mass,
                    vec![rope.local_anchor1(hook).into()],
                )
            }
            // Without damping a ball would roll on the flat for ever.
            Kind::Crate { mass, .. } => (body.angular_damping(0.1), mass, Vec::new()),
            _ => (body, 1.0, Vec::new()),
        };
        let body = engine.insert_body(body);
        let part = stage.pieces[object].parts.start;
        engine.add_part(stage, part, Some(body), mass);
        for joint in joints {
            let anchor =
                *anchor.get_or_insert_with(|| engine.insert_body(RigidBodyBuilder::fixed()));
            engine.impulse_joints.insert(anchor, body, joint, true);
        }

        let shape = &stage.parts[part].colliders[0].1;
        let solid_piece = shape.as_compound().map_or(shape, |compound| &compound.shapes()[0].1);
        let core = solid_piece.mass_properties(1.0).local_com;
        let reach = shape.compute_local_bounding_sphere();
        let radius = reach.center.length() + reach.radius;
        let last_core = drawn.pose() * core;
        let (watch, clear) = (Watch::default(), (last_core, 0.0));
        Prop { object, body, core, radius, watch, last_core, last_velocity: Vector::ZERO, clear }
    }

    pub fn collider(&self, engine: &Engine) -> ColliderHandle {
        engine.bodies[self.body].colliders()[0]
    }

    /// Watches what it could touch soon: little at rest, so that movers passing by stay unstepped.
    pub(super) fn look_around(&mut self, bodies: &mut Bodies, stage: &Stage) {
        let body = &bodies.engine.bodies[self.body];
        let travel = body.linvel().length() * TICK;
        let reach = Bounds::at(body.translation()).grown(self.radius + 0.05 + 2.0 * travel);
        let oversized = travel < 1e-3 && self.watch.area.size().x > reach.size().x + 1.0;
        if oversized || !self.watch.area.contains(reach) {
            bodies.watch(stage, &mut self.watch, reach.grown(0.2 + (12.0 * travel).min(3.0)));
        }
    }

    pub(super) fn move_to(
        &mut self,
        bodies: &mut Bodies,
        stage: &Stage,
        position: Vector,
        angle: f32,
    ) {
        let pose = Pose::new(position, angle);
        let body = &mut bodies.engine.bodies[self.body];
        body.set_position(pose, true);
        body.set_vels(RigidBodyVelocity::zero(), true);
        bodies.stirring = true;
        self.last_core = pose * self.core;
        (self.last_velocity, self.clear) = (Vector::ZERO, (self.last_core, 0.0));
        self.look_around(bodies, stage);
    }

    /// Sets its velocity from outside the solver, with the care that a fast body needs.
    pub fn launch(&mut self, bodies: &mut Bodies, stage: &Stage, velocity: Vector) {
        let velocity = velocity.clamp_length_max(stage.tuning.max_speed);
        self.last_velocity = velocity;
        let body = &mut bodies.engine.bodies[self.body];
        bodies.stirring = true;
        body.set_linvel(velocity, true);
        body.set_soft_ccd_prediction(soft_ccd(velocity));
        let area = Bounds::at(body.translation()).grown(self.radius + velocity.length() * TICK);
        bodies.engine.expect_in(self.collider(&bodies.engine), area);
        self.look_around(bodies, stage);
    }

    /// Whether it has been pressed into terrain, or has fallen out of the level.
    fn is_lost(&mut self, body: &RigidBody, stage: &Stage) -> bool {
        let core = body.position() * self.core;
        let from = std::mem::replace(&mut self.last_core, core);
        if core.distance_squared(self.clear.0) < self.clear.1 * self.clear.1 {
            return false;
        }
        let clearance =
            stage.solid_terrain().fold(2.0, |least, contour| contour.clearance(core, least));
        self.clear = (core, clearance);
        let near_terrain = clearance <= core.distance(from);
        core.y < stage.fall_out_height
            || (near_terrain && stage.solid_terrain().any(|contour| contour.is_entered(from, core)))
    }

    fn feel_zones(&mut self, bodies: &mut Bodies, stage: &Stage, events: &mut Vec<Happening>) {
        // A copy, since a throw moves the watch.
        for object in self.watch.objects.clone().into_iter().map(|object| object as usize) {
            let (drawn, Some(zone)) = (&stage.level.objects[object], &stage.pieces[object].zone)
            else {
                continue;
            };
            let body = &bodies.engine.bodies[self.body];
            let shape = bodies.engine.colliders[body.colliders()[0]].shape();
            let local = Pose::from_translation(-drawn.position) * body.position();
            match drawn.kind {
                Kind::Spring { power } if zone.touches(shape, &local) => {
                    if let Some((velocity, heard)) = sprung(body.linvel(), drawn.angle, power) {
                        events.extend(
                            heard.then(|| Happening::at(Event::Spring { object }, drawn.position)),
                        );
                        self.launch(bodies, stage, velocity);
                    }
                }
                Kind::Water => {
                    let PhysicsWorld { bodies, colliders, .. } = &mut *bodies.engine;
                    let shape = colliders[bodies[self.body].colliders()[0]].shape();
                    let area = bounds(shape.compute_aabb(&local));
                    let depth = zone.cover(Vector::new(area.centre().x, area.min.y), area.size().y);
                    if depth > 0.0 {
                        water::immerse(&mut bodies[self.body], shape, depth, stage);
                    }
                }
                _ => {}
            }
        }
    }
}

fn soft_ccd(velocity: Vector) -> f32 {
    if velocity.length_squared() > SOFT_CCD_SPEED * SOFT_CCD_SPEED { 1.5 } else { 0.0 }
}

impl Scene {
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
            self.tend_prop(self.awake[slot], stage, events);
        }
        self.scatter_from_dive(stage);
    }

    fn tend_prop(&mut self, index: usize, stage: &Stage, events: &mut Vec<Happening>) {
        let (prop, bodies) = (&mut self.props[index], &mut self.bodies);
        let (object, body) = (prop.object, &bodies.engine.bodies[prop.body]);
        let (position, velocity) = (body.translation(), body.linvel());
        let drawn = &stage.level.objects[object];
        if prop.is_lost(body, stage) && matches!(drawn.kind, Kind::Crate { .. }) {
            prop.move_to(bodies, stage, drawn.position, drawn.angle);
            events.push(Happening::at(Event::CrateReturned { object }, drawn.position));
            return self.drop_if_carried(object);
        }

        let jolt = (velocity - std::mem::replace(&mut prop.last_velocity, velocity)).length();
        if jolt > IMPACT_SPEED && self.actors[0].carrying != Some(object) {
            events.push(Happening::at(Event::Impact { object, speed: jolt }, position));
        }
        let too_fast = velocity.length_squared() > stage.tuning.max_speed * stage.tuning.max_speed;
        if too_fast || body.soft_ccd_prediction() != soft_ccd(velocity) {
            prop.launch(bodies, stage, velocity);
        }
        prop.look_around(bodies, stage);
        if prop.watch.has_zones {
            prop.feel_zones(bodies, stage, events);
            // A rider goes up with a sprung prop. Hitting it would take most of the throw.
            let thrown = bodies.engine.bodies[prop.body].linvel() - velocity;
            let rides = |actor: &&mut Actor| {
                actor.senses.floor.is_some_and(|floor| floor.object == Some(object))
            };
            for rider in self.actors.iter_mut().filter(|_| thrown.y > IMPACT_SPEED).filter(rides) {
                rider.set_velocity(
                    &mut bodies.engine,
                    (rider.senses.velocity + thrown).clamp_length_max(stage.tuning.max_speed),
                );
            }
        }
    }

    /// The impact of the player's dive throws light props along the floor's normal.
    fn scatter_from_dive(&mut self, stage: &Stage) {
        let (player, tuning) = (&self.actors[0], &stage.tuning);
        let Some(floor) = player.senses.floor.filter(|_| player.state_before == State::Dive) else {
            return;
        };
        let area = Bounds::at(player.senses.feet).grown(tuning.dive_blast_radius);
        let mut light = Vec::new();
        self.bodies.engine.colliders_in(area, |collider| {
            if let Owner::Part(part) = Owner::of(collider)
                && let Some(object) = stage.parts[part].object
                && matches!(stage.level.objects[object].kind, Kind::Crate { mass, .. } if mass <= tuning.carry_mass)
                && ![player.carrying, floor.object].contains(&Some(object))
                && collider.translation().distance(player.senses.feet) <= tuning.dive_blast_radius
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
