//! The player's hands. A carried crate stays a rigid body, steered by its velocity, so it still
//! collides with everything but its carrier, and never weighs on a jump.

use rapier2d::parry::query;
use rapier2d::prelude::*;

use super::Simulation;
use crate::character::Surfaces;
use crate::geometry::{Bounds, wrapped};
use crate::level::Kind;
use crate::runner::{Event, Hands};
use crate::tuning::TICK;
use crate::world::joints;
use crate::world::stage::Stage;

/// The most speed that the hands add to the carrier's own. It bounds how hard a crate can shove.
const ARM_SPEED: f32 = 12.0;
/// A crate that is held back this far from its place is dropped, in tiles.
const ARM_LENGTH: f32 = 1.8;
/// The share of the way to its place, and to upright, that it makes up each tick.
const PULL_IN: f32 = 0.4;
/// A crate is in front of the runner once its centre is this far ahead, in tiles.
const IN_FRONT: f32 = 0.3;
/// A thrown crate that is slower than this has come to rest, in tiles a second.
const STOPPED: f32 = 0.2;
/// A crate that overlaps the runner by less than this is solid to it again, in tiles.
const SHALLOW_OVERLAP: f32 = 0.25;

impl Simulation {
    pub(super) fn use_hands(&mut self, stage: &Stage) {
        match (self.actors[0].carrying, self.actors[0].character.motor.hands) {
            (None, Hands::GrabOrThrow | Hands::GrabOrSetDown) => self.grab(stage),
            (None, _) => self.stop_passing_once_clear(),
            (Some(object), Hands::Keep) => self.hold(stage, object),
            (Some(object), hands) => self.release(stage, object, hands),
        }
    }

    fn gap_to_player(&self, collider: &Collider) -> f32 {
        let player = self.player();
        let body = self.bodies.engine.colliders[player.character.collider].shape();
        query::distance(&player.character.pose(), body, collider.position(), collider.shape())
            .map_or(f32::INFINITY, |gap| gap.distance)
    }

    fn grab(&mut self, stage: &Stage) {
        let (player, tuning) = (self.player(), &stage.tuning);
        let mut nearest: Option<(f32, usize)> = None;
        self.bodies.engine.colliders_in(
            player.character.bounds().grown(tuning.grab_reach),
            |collider| {
                let Some(object) = stage.object(collider) else { return };
                let kind = &stage.level.objects[object].kind;
                let is_free = || {
                    let joint = joints::on(&self.bodies.engine, self.bodies.handle(object)).next();
                    self.bodies.of(object).is_dynamic() && joint.is_none()
                };
                if !matches!(*kind, Kind::Crate { mass, .. } if mass <= tuning.carry_mass && is_free()) {
                    return;
                }
                let (from, to, gap) = (
                    player.character.centre(),
                    collider.translation(),
                    self.gap_to_player(collider),
                );
                let blocks = |_, wall: &Collider| {
                    stage.part_of(wall).is_some_and(|part| !part.one_way && !part.runners_only)
                };
                let walls = QueryFilter::exclude_dynamic().predicate(&blocks);
                let behind_wall = self
                    .bodies
                    .engine
                    .cast_ray(&Ray::new(from, to - from), 1.0, true, walls)
                    .is_some();
                // One in front comes before one behind or underfoot.
                let ahead = (to.x - from.x) * player.character.controller.facing() > IN_FRONT;
                let choice = (gap + if ahead { 0.0 } else { tuning.grab_reach }, object);
                if gap <= tuning.grab_reach
                    && !behind_wall
                    && nearest.is_none_or(|best| choice < best)
                {
                    nearest = Some(choice);
                }
            },
        );
        let Some((_, object)) = nearest else { return };
        let player = &mut self.actors[0];
        player.carrying = Some(object);
        player.pass(&self.bodies, Some(object));
        player.character.events.push(Event::Grab { object });
        self.bodies.of_mut(object).set_gravity_scale(0.0, true);
        self.hold(stage, object);
    }

    fn hold(&mut self, stage: &Stage, object: usize) {
        let (player, body) = (self.player(), self.bodies.of(object));
        let shape = self.bodies.engine.colliders[body.colliders()[0]].shape();
        let half = Bounds::from(shape.compute_local_aabb()).size() / 2.0;
        // In front, and just clear of the floor.
        let height =
            (player.character.centre().y - player.character.senses.feet.y + 0.1).max(half.y + 0.05);
        let place = player.character.senses.feet
            + Vector::new(player.character.controller.facing() * (0.2 + half.x), height);
        let stray = place - body.translation();
        if stray.length() > ARM_LENGTH + 2.0 * half.max_element() {
            return self.release(stage, object, Hands::LetGo);
        }
        let carrier = player.character.displacement() / TICK;
        let velocity = carrier + (stray * PULL_IN / TICK).clamp_length_max(ARM_SPEED);
        // To the nearest quarter turn: a crate has no right way up.
        let tilt = wrapped(body.rotation().angle(), std::f32::consts::FRAC_PI_2);
        let prop = body.user_data as usize;
        self.bodies.of_mut(object).set_angvel(-tilt * PULL_IN / TICK, true);
        self.props[prop].launch(&mut self.bodies, stage, velocity);
    }

    fn release(&mut self, stage: &Stage, object: usize, hands: Hands) {
        let (player, tuning) = (&mut self.actors[0], &stage.tuning);
        let mut velocity = player.character.senses.velocity;
        if hands == Hands::GrabOrThrow {
            velocity += Vector::new(
                player.character.controller.facing() * tuning.throw_speed,
                tuning.throw_lift,
            );
            player.character.events.push(Event::Throw { object });
        } else {
            player.character.events.push(Event::SetDown { object });
        }
        self.drop_if_carried(object);
        let prop = self.bodies.of(object).user_data as usize;
        self.props[prop].launch(&mut self.bodies, stage, velocity);
    }

    pub fn drop_if_carried(&mut self, object: usize) {
        if self.actors[0].carrying.take_if(|carried| *carried == object).is_some() {
            self.bodies.of_mut(object).set_gravity_scale(1.0, true);
        }
    }

    /// A released crate is solid again once it is out of the body and has met something else.
    /// Until then it is no floor, or dropping it and standing on it would be flight.
    fn stop_passing_once_clear(&mut self) {
        let Some(object) = self.actors[0].passing else { return };
        let (engine, body) = (&self.bodies.engine, self.bodies.of(object));
        let collider = body.colliders()[0];
        let mut pairs = engine.narrow_phase.contact_pairs_with(collider);
        let landed =
            pairs.any(|pair| pair.has_any_active_contact()) || body.linvel().length() < STOPPED;
        let player = self.player();
        let shape = engine.colliders[player.character.collider].shape();
        let crate_shape = engine.colliders[collider].shape();
        let overlap =
            query::contact(&player.character.pose(), shape, body.position(), crate_shape, 0.0);
        // A crate that is set down overlaps the arms a little, and is pushed clear.
        if landed && overlap.ok().flatten().is_none_or(|contact| contact.dist > -SHALLOW_OVERLAP) {
            self.actors[0].pass(&self.bodies, None);
        }
    }
}
