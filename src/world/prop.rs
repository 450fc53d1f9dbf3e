//! A crate, a seesaw or a plank: its body, and what the solver does not do for it.

use rapier2d::prelude::*;

use super::bodies::{Bodies, Watch};
use super::engine::Engine;
use super::engine::savings::SOFT_CCD_SPEED;
use super::stage::{Contour, Stage};
use super::view::Happening;
use super::{joints, water};
use crate::character::tolerance::NEAR;
use crate::level::{Bounds, Kind, Member};
use crate::runner::Event;
use crate::tuning::TICK;

/// A prop that is pressed into terrain this often, with this few ticks between, is stuck there.
const MOST_PRESSES: u32 = 6;
const TICKS_TO_FORGIVE: u32 = 10;
/// Of each tile of a bridge, in runners.
const PLANK_MASS: f32 = 0.5;
/// This many tiles from the player, a plank sleeps below this speed. A bridge sways unseen for
/// seconds, at ten times the cost of the rest of a tick.
const UNSEEN: f32 = 16.0;
const UNSEEN_SWAY: f32 = 1.0;
/// A prop that moves less than this in a tick is at rest, in tiles.
const AT_REST: f32 = 1e-3;

#[derive(Clone)]
pub struct Prop {
    pub object: usize,
    plank: usize,
    pub body: RigidBodyHandle,
    /// A point inside it, in its own frame. It is never left in terrain.
    pub core: Vector,
    /// From its origin to its furthest point.
    pub radius: f32,
    pub watch: Watch,
    last_core: Vector,
    pub last_velocity: Vector,
    pub last_spin: f32,
    /// A circle with no terrain in it: while the core stays there, it needs no check.
    clear: (Vector, f32),
    /// Ticks until its recent presses into terrain are all forgiven.
    pressed_ticks: u32,
    /// It starts as true, since a prop that is drawn inside a mover has not been run over.
    in_mover: bool,
}

impl Prop {
    /// `index` is its place among the props.
    pub fn new(engine: &mut Engine, stage: &Stage, member: Member, index: usize) -> Prop {
        let (Member { object, plank }, home) = (member, stage.home(member));
        let (drawn, part) =
            (&stage.level.objects[object], stage.pieces[object].parts.start + plank);
        let holder = stage.parts[part].holder.map(|holder| &stage.level.objects[holder].kind);
        let [travel, spin] = joints::damping(&drawn.kind, holder);
        let is_held = matches!(drawn.kind, Kind::Crate { .. }) && drawn.fittings.wire.is_some();
        let body = if is_held { RigidBodyBuilder::fixed() } else { RigidBodyBuilder::dynamic() };
        let mut body =
            body.pose(home).user_data(index as u128).linear_damping(travel).angular_damping(spin);
        // A hanging crate stays level, so that it can be ridden as a swing.
        if let Kind::Crate { hang: Some(_), .. } = drawn.kind {
            body = body.lock_rotations();
        }
        let body = engine.insert_body(body);
        let length = || stage.parts[part].colliders[0].shape.compute_local_aabb().extents().x;
        engine.add_part(
            stage,
            part,
            Some(body),
            drawn.kind.mass().unwrap_or_else(|| PLANK_MASS * length()),
        );

        let shape = &stage.parts[part].colliders[0].shape;
        let solid_piece = shape.as_compound().map_or(shape, |compound| &compound.shapes()[0].1);
        let core = solid_piece.mass_properties(1.0).local_com;
        let reach = shape.compute_local_bounding_sphere();
        let radius = reach.center.length() + reach.radius;
        let last_core = home * core;
        let (watch, clear) = (Watch::default(), (last_core, 0.0));
        Prop {
            object,
            plank,
            last_spin: 0.0,
            body,
            core,
            radius,
            watch,
            last_core,
            last_velocity: Vector::ZERO,
            clear,
            pressed_ticks: 0,
            in_mover: true,
        }
    }

    /// Lets a plank sleep sooner while `player` is too far off to see it sway.
    pub fn settle_if_unseen(&self, bodies: &mut Bodies, player: Vector) {
        let body = &bodies.engine.bodies[self.body];
        let threshold = match body.translation().distance(player) > UNSEEN {
            true => UNSEEN_SWAY,
            false => RigidBodyActivation::default_normalized_linear_threshold(),
        };
        if threshold != body.activation().normalized_linear_threshold {
            bodies.engine.bodies[self.body].activation_mut().normalized_linear_threshold =
                threshold;
        }
    }

    pub fn member(&self) -> Member {
        Member { object: self.object, plank: self.plank }
    }

    pub fn collider(&self, engine: &Engine) -> ColliderHandle {
        engine.bodies[self.body].colliders()[0]
    }

    /// Watches what it could touch soon: little at rest, so that movers passing by stay unstepped.
    pub fn look_around(&mut self, bodies: &mut Bodies, stage: &Stage) {
        let body = &bodies.engine.bodies[self.body];
        let travel = body.linvel().length() * TICK;
        let reach = Bounds::at(body.translation()).grown(self.radius + 0.05 + 2.0 * travel);
        let oversized = travel < AT_REST && self.watch.area.size().x > reach.size().x + 1.0;
        if oversized || !self.watch.area.contains(reach) {
            bodies.watch(stage, &mut self.watch, reach.grown(0.2 + (12.0 * travel).min(3.0)));
        }
    }

    pub fn move_to(&mut self, bodies: &mut Bodies, stage: &Stage, pose: Pose) {
        let body = &mut bodies.engine.bodies[self.body];
        body.set_position(pose, true);
        body.set_vels(RigidBodyVelocity::zero(), true);
        bodies.stirring = true;
        (self.last_core, self.pressed_ticks, self.in_mover) = (pose * self.core, 0, true);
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

    /// Takes it back out of terrain that a blow has driven it into. Returns false if it is lost: it
    /// has fallen out of the level, a mover has run over it, or a mover or a lasting load presses it in.
    pub fn keep_in_play(&mut self, bodies: &mut Bodies, stage: &Stage) -> bool {
        let core = bodies.engine.bodies[self.body].position() * self.core;
        let from = std::mem::replace(&mut self.last_core, core);
        self.pressed_ticks = self.pressed_ticks.saturating_sub(1);
        let swallows = |&object: &u32| {
            let mut parts = stage.parts[stage.pieces[object as usize].parts.clone()].iter();
            matches!(stage.level.objects[object as usize].kind, Kind::Mover(_)) && {
                let mover = bodies.of(object as usize);
                let path = [from + mover.velocity_at_point(core) * TICK, core];
                let [before, now] =
                    path.map(|point| mover.position().inverse_transform_point(point));
                // A thin mover can pass over it within a tick.
                let is_crossed = |contour: &Contour| {
                    before.distance(now) > NEAR && contour.is_entered(before, now)
                };
                parts.any(|part| {
                    !part.one_way && (part.contour.contains(now) || is_crossed(&part.contour))
                })
            }
        };
        let was_in_mover =
            std::mem::replace(&mut self.in_mover, self.watch.objects.iter().any(swallows));
        if self.in_mover && !was_in_mover {
            return false;
        }
        if core.distance_squared(self.clear.0) < self.clear.1 * self.clear.1 {
            return true;
        }
        let clearance =
            stage.solid_terrain().fold(2.0, |least, contour| contour.clearance(core, least));
        self.clear = (core, clearance);
        if clearance > core.distance(from)
            || !stage.solid_terrain().any(|ground| ground.is_entered(from, core))
        {
            return core.y >= stage.fall_out_height;
        }
        (self.last_core, self.clear) = (from, (from, 0.0));
        self.pressed_ticks += TICKS_TO_FORGIVE;
        let engine = &mut *bodies.engine;
        let is_mover = |collider: ColliderHandle| {
            engine.colliders[collider]
                .parent()
                .is_some_and(|body| engine.bodies[body].is_kinematic())
        };
        let is_driven =
            engine.contact_pairs_with(engine.bodies[self.body].colliders()[0]).any(|pair| {
                pair.total_impulse_magnitude() > 0.0
                    && [pair.collider1, pair.collider2].into_iter().any(is_mover)
            });
        let body = &mut engine.bodies[self.body];
        body.set_translation(body.translation() + from - core, true);
        body.set_linvel(Vector::ZERO, true);
        !is_driven && self.pressed_ticks < MOST_PRESSES * TICKS_TO_FORGIVE
    }

    pub fn feel_zones(&mut self, bodies: &mut Bodies, stage: &Stage, events: &mut Vec<Happening>) {
        // A copy, since a throw moves the watch. A machine does not throw or blow itself along.
        let mut objects = self.watch.objects.clone();
        objects.retain(|&object| !bodies.bears_zone(stage, self.body, object as usize));
        for object in objects.iter().map(|&object| object as usize) {
            let (Kind::Spring { power }, Some(zone)) =
                (&stage.level.objects[object].kind, &stage.pieces[object].zone)
            else {
                continue;
            };
            let (body, pose) =
                (&bodies.engine.bodies[self.body], bodies.zone_pose(stage, object, 0));
            let shape = bodies.engine.colliders[body.colliders()[0]].shape();
            if zone.touches(shape, &(pose.inverse() * body.position()))
                && let Some((velocity, heard)) =
                    sprung(body.linvel(), bodies.zone_motion(stage, object), *power)
            {
                events.extend(
                    heard.then(|| Happening::at(Event::Spring { object }, pose.translation)),
                );
                self.launch(bodies, stage, velocity);
            }
        }
        let body = &bodies.engine.bodies[self.body];
        let area =
            bodies.engine.colliders[body.colliders()[0]].shape().compute_aabb(body.position());
        let depth = bodies.submerged(stage, &objects, area.into());
        let wind = bodies.wind_at(
            stage,
            objects.iter().map(|&object| object as usize),
            body.center_of_mass(),
        );
        let PhysicsWorld { bodies, colliders, .. } = &mut *bodies.engine;
        let body = &mut bodies[self.body];
        if wind != Vector::ZERO {
            let velocity = body.linvel() + wind * TICK / body.mass().max(1.0);
            body.set_linvel(velocity.clamp_length_max(stage.tuning.max_speed), false);
        }
        if depth > 0.0 {
            let shape = colliders[body.colliders()[0]].shape();
            water::immerse(body, shape, depth, stage);
        }
    }
}

pub fn soft_ccd(velocity: Vector) -> f32 {
    if velocity.length_squared() > SOFT_CCD_SPEED * SOFT_CCD_SPEED { 1.5 } else { 0.0 }
}

/// The velocity that a spring gives, if it adds any, and whether that is a fresh throw. The spring moves at
/// `frame`, and throws along `up`.
pub fn sprung(
    velocity: Vector,
    (frame, up): (Vector, Vector),
    power: f32,
) -> Option<(Vector, bool)> {
    let gain = power - (velocity - frame).dot(up);
    (gain > 0.0).then(|| (velocity + up * gain, gain > power / 4.0))
}
