//! The objects' rigid bodies, and which movers need stepping.
//!
//! Every runner and prop watches an area round itself. A mover whose whole path is in no such area
//! can touch nothing, so its body is left alone, and is put where its schedule says when a
//! watcher comes near. One that something is joined to is always watched. Nothing else is ever paused.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::Arc;

use rapier2d::prelude::*;
use smallvec::SmallVec;

use super::engine::Engine;
use super::engine::savings::{self, SOFT_CCD_SPEED, STEADY};
use super::stage::{Drive, Placement, Stage};
use crate::geometry::wrapped;
use crate::level::{Bounds, Kind, Member};
use crate::tuning::TICK;

/// A parked mover this near its place is left there, so that it can sleep, in tiles.
const PARKED: f32 = 1e-3;

/// An area, and the movers and zones that can ever be in it, in order.
#[derive(Debug, Default)]
pub struct Watch {
    pub area: Bounds,
    pub objects: SmallVec<u32, 4>,
    /// Whether any of them is a zone.
    pub has_zones: bool,
}

impl Clone for Watch {
    /// Every prop has one, and a `SmallVec` clones item by item.
    fn clone(&self) -> Watch {
        Watch { objects: SmallVec::from(&self.objects[..]), ..*self }
    }
}

#[derive(Clone)]
pub struct Bodies {
    pub engine: Engine,
    /// The tick that movers follow.
    pub clock: u32,
    /// One for each object; invalid for those with no body.
    handles: Arc<[RigidBodyHandle]>,
    /// The bodies of each bridge.
    planks: Arc<BTreeMap<usize, Vec<RigidBodyHandle>>>,
    /// Whether a prop, or a mover that is near one or near a rival, may move in the coming step.
    pub stirring: bool,
    /// The movers that are watched, and by how many, in order.
    movers: Vec<(u32, u32)>,
    /// The switches and triggers, likewise.
    pub switches: Vec<(u32, u32)>,
    /// For each mover whose switch has ever been pressed.
    pub drives: BTreeMap<usize, Drive>,
    /// The switches that are pressed, in order.
    pub pressed: Vec<usize>,
}

impl Bodies {
    /// `add_prop` makes each body that forces move.
    pub fn new(
        stage: &Stage,
        mut add_prop: impl FnMut(&mut Engine, Member) -> RigidBodyHandle,
    ) -> Bodies {
        let mut engine = Engine::new(stage);
        let mut handles = vec![RigidBodyHandle::invalid(); stage.pieces.len()];
        let mut planks = BTreeMap::new();
        for (index, (object, piece)) in stage.level.objects.iter().zip(&stage.pieces).enumerate() {
            match (&object.kind, &piece.schedule) {
                (Kind::Mover(_), Some(schedule)) => {
                    let Placement { position, angle } = schedule.at(0, Drive::default());
                    let body = RigidBodyBuilder::kinematic_velocity_based()
                        .pose(Pose::new(position, angle));
                    let body = engine.insert_body(body.sleeping(true));
                    piece
                        .parts
                        .clone()
                        .for_each(|part| engine.add_part(stage, part, Some(body), 0.0));
                    handles[index] = body;
                }
                (Kind::Loop, _) => {
                    let body =
                        engine.insert_body(RigidBodyBuilder::fixed().translation(object.position));
                    piece
                        .parts
                        .clone()
                        .for_each(|part| engine.add_part(stage, part, Some(body), 0.0));
                    handles[index] = body;
                }
                (Kind::Crate { .. } | Kind::Seesaw { .. }, _) => {
                    handles[index] = add_prop(&mut engine, Member::of(index));
                }
                (Kind::Bridge, _) => {
                    let add = |plank| add_prop(&mut engine, Member { object: index, plank });
                    planks.insert(index, (0..piece.planks.len()).map(add).collect());
                }
                (Kind::Breakable { .. }, _) => {
                    let body = engine.insert_body(RigidBodyBuilder::fixed().pose(object.pose()));
                    piece
                        .parts
                        .clone()
                        .for_each(|part| engine.add_part(stage, part, Some(body), 0.0));
                    handles[index] = body;
                }
                _ => {}
            }
        }
        // Terrain comes after the objects. Rapier adds a pair by searching the pairs of its earlier
        // collider, and the terrain has one with every crate.
        (0..stage.terrain().len()).for_each(|part| engine.add_part(stage, part, None, 0.0));
        let mut bodies = Bodies {
            engine,
            planks: Arc::new(planks),
            clock: 0,
            handles: handles.into(),
            stirring: true,
            movers: Vec::new(),
            switches: Vec::new(),
            drives: BTreeMap::new(),
            pressed: Vec::new(),
        };
        stage
            .rigging
            .jointed_movers
            .iter()
            .for_each(|&mover| bodies.add_watcher(stage, mover as u32));
        bodies
    }

    /// Notes the body of an object that has been added to the level.
    pub fn push_handle(&mut self, body: RigidBodyHandle) {
        self.handles = self.handles.iter().copied().chain([body]).collect();
    }

    pub fn handle(&self, object: usize) -> RigidBodyHandle {
        self.handles[object]
    }

    pub fn member(&self, Member { object, plank }: Member) -> RigidBodyHandle {
        self.planks.get(&object).map_or(self.handles[object], |planks| planks[plank])
    }

    pub fn is_pressed(&self, switch: usize) -> bool {
        self.pressed.binary_search(&switch).is_ok()
    }

    /// Whether an object's wire is on, or it has none.
    pub fn is_powered(&self, stage: &Stage, object: usize) -> bool {
        let wire = stage.level.objects[object].fittings.wire.as_ref();
        wire.is_none_or(|wire| wire.is_on(|switch| self.is_pressed(switch)))
    }

    /// The body of a mover, a crate, a seesaw or a breakable.
    pub fn of(&self, object: usize) -> &RigidBody {
        &self.engine.bodies[self.handles[object]]
    }

    pub fn of_mut(&mut self, object: usize) -> &mut RigidBody {
        &mut self.engine.bodies[self.handles[object]]
    }

    /// Where an object's schedule puts it, `ticks_ahead` from now. None if it has no schedule.
    pub fn placement(&self, stage: &Stage, object: usize, ticks_ahead: i32) -> Option<Placement> {
        let schedule = stage.pieces[object].schedule.as_ref()?;
        let drive = schedule.is_driven().then(|| self.drives.get(&object)).flatten();
        Some(
            schedule.at(
                self.clock.saturating_add_signed(ticks_ahead),
                drive.copied().unwrap_or_default(),
            ),
        )
    }

    /// The frame of an object's zone, which is already turned as it was drawn.
    pub fn zone_pose(&self, stage: &Stage, object: usize, ticks_ahead: i32) -> Pose {
        let drawn = &stage.level.objects[object];
        let own = match self.placement(stage, object, ticks_ahead) {
            Some(now) => Pose::new(now.position, now.angle - drawn.angle),
            None => Pose::from_translation(drawn.position),
        };
        let Some(parent) = drawn.fittings.parent else { return own };
        let now = match self.placement(stage, parent, ticks_ahead) {
            Some(now) => Pose::new(now.position, now.angle),
            None => self.of(parent).predict_position_using_velocity(ticks_ahead as f32 * TICK),
        };
        now * stage.level.objects[parent].pose().inv_mul(&own)
    }

    /// The velocity of an object's zone at its centre, and the way that its own up points.
    pub fn zone_motion(&self, stage: &Stage, object: usize) -> (Vector, Vector) {
        let [now, next] = [0, 1].map(|ahead| self.zone_pose(stage, object, ahead));
        let up = now.rotation * (Rotation::new(stage.level.objects[object].angle) * Vector::Y);
        ((next.translation - now.translation) / TICK, up)
    }

    /// Whether a zone rides `body`, or a body that is joined to it.
    pub fn bears_zone(&self, stage: &Stage, body: RigidBodyHandle, zone: usize) -> bool {
        stage.level.objects[zone].fittings.parent.is_some_and(|parent| {
            let parent = self.handles[parent];
            parent == body
                || self.engine.impulse_joints.joints_between(parent, body).next().is_some()
        })
    }

    /// A box round an object's zone, as it is now.
    pub fn zone_bounds(&self, stage: &Stage, object: usize) -> Bounds {
        let drawn = &stage.level.objects[object];
        match drawn.fittings.parent {
            Some(_) => Bounds::at(self.zone_pose(stage, object, 0).translation)
                .grown(drawn.shape.radius() + 0.5),
            None => stage.pieces[object].reach,
        }
    }

    /// The share of `area` that is in any pool among `objects`. A pool that rides a body stays level.
    pub fn submerged(&self, stage: &Stage, objects: &[u32], area: Bounds) -> f32 {
        stage.submerged(objects, area, |pool| self.zone_pose(stage, pool, 0).translation)
    }

    /// The acceleration of the winds among `objects` that blow at a point.
    pub fn wind_at(
        &self,
        stage: &Stage,
        objects: impl Iterator<Item = usize>,
        point: Vector,
    ) -> Vector {
        let blow = |object: usize| {
            let Kind::Wind { force } = stage.level.objects[object].kind else { return None };
            let local = self.zone_pose(stage, object, 0).inverse_transform_point(point);
            let blows = stage.pieces[object].zone.as_ref()?.contains(local)
                && self.is_powered(stage, object);
            blows.then(|| self.zone_motion(stage, object).1 * force)
        };
        objects.filter_map(blow).sum()
    }

    /// Moves `watch` to a new area, and returns whether its objects have changed.
    pub fn watch(&mut self, stage: &Stage, watch: &mut Watch, area: Bounds) -> bool {
        let mut objects = SmallVec::new();
        stage.objects_reaching(area, |object| objects.push(object));
        objects.sort_unstable();
        let changed = objects != watch.objects;
        if changed {
            objects.iter().for_each(|&object| self.add_watcher(stage, object));
            watch.objects.iter().for_each(|&object| self.remove_watcher(stage, object));
        }
        let has_zones = objects.iter().any(|&object| stage.pieces[object as usize].zone.is_some());
        *watch = Watch { area, objects, has_zones };
        changed
    }

    pub fn stop_watching(&mut self, stage: &Stage, watch: &mut Watch) {
        std::mem::take(watch).objects.iter().for_each(|&object| self.remove_watcher(stage, object));
    }

    /// The list that counts an object's watchers, if it is a mover or a switch.
    fn watchers(&mut self, stage: &Stage, object: u32) -> Option<&mut Vec<(u32, u32)>> {
        match stage.level.objects[object as usize].kind {
            Kind::Mover(_) => Some(&mut self.movers),
            Kind::Switch { .. } | Kind::Trigger { .. } => Some(&mut self.switches),
            _ => None,
        }
    }

    fn add_watcher(&mut self, stage: &Stage, object: u32) {
        let Some(list) = self.watchers(stage, object) else { return };
        match list.binary_search_by_key(&object, |entry| entry.0) {
            Ok(index) => list[index].1 += 1,
            Err(index) => {
                list.insert(index, (object, 1));
                if let Some(now) = self.placement(stage, object as usize, 0) {
                    self.of_mut(object as usize)
                        .set_position(Pose::new(now.position, now.angle), true);
                    self.expect_until(object as usize, now);
                }
            }
        }
    }

    /// Makes the broad phase pair a mover with all that it passes on its way to `then`.
    fn expect_until(&mut self, object: usize, then: Placement) {
        let PhysicsWorld { bodies, colliders, broad_phase, integration_parameters, .. } =
            &mut *self.engine;
        let body = &bodies[self.handles[object]];
        for &handle in body.colliders() {
            let shape = colliders[handle].shape();
            let area =
                shape.compute_swept_aabb(body.position(), &Pose::new(then.position, then.angle));
            broad_phase.set_aabb(integration_parameters, handle, area);
        }
    }

    fn remove_watcher(&mut self, stage: &Stage, object: u32) {
        let Some(list) = self.watchers(stage, object) else { return };
        let Ok(index) = list.binary_search_by_key(&object, |entry| entry.0) else { return };
        list[index].1 -= 1;
        if list[index].1 == 0 {
            list.remove(index);
            if stage.pieces[object as usize].schedule.is_some() {
                self.of_mut(object as usize).sleep();
            }
        }
    }

    /// `player` is the player's watch. Whether a mover is near enough to matter to the player is for
    /// its character to say, so one that nothing else watches is not counted as stirring.
    pub fn drive_movers(&mut self, stage: &Stage, player: &Watch) {
        for slot in 0..self.movers.len() {
            let (object, watchers) = self.movers[slot];
            let is_shared = watchers > 1 || !player.objects.contains(&object);
            let object = object as usize;
            let Some(next) = self.placement(stage, object, 1) else { continue };
            let body = &self.engine.bodies[self.handles[object]];
            // Aiming from where the body is keeps rounding from adding up.
            let shift = next.position - body.translation();
            let linvel =
                if shift.length_squared() < PARKED * PARKED { Vector::ZERO } else { shift / TICK };
            let mut angvel = 0.0;
            if stage.pieces[object].schedule.as_ref().is_some_and(|schedule| schedule.spins()) {
                let turn = wrapped(next.angle - body.rotation().angle(), TAU);
                angvel = if turn.abs() < 1e-5 { 0.0 } else { turn / TICK };
            }
            let moves = linvel != Vector::ZERO || angvel != 0.0;
            self.stirring |= moves && is_shared;
            let is_fast = linvel.length_squared() > SOFT_CCD_SPEED * SOFT_CCD_SPEED;
            let stops = linvel == Vector::ZERO && body.linvel() != Vector::ZERO;
            if stops || !linvel.abs_diff_eq(body.linvel(), STEADY) || angvel != body.angvel() {
                let body = &mut self.engine.bodies[self.handles[object]];
                body.set_vels(RigidBodyVelocity { linvel, angvel }, true);
                body.set_soft_ccd_prediction(if is_fast { 2.0 * shift.length() } else { 0.0 });
            }
            if is_fast && let Some(later) = self.placement(stage, object, 2) {
                self.expect_until(object, later);
            } else if moves && self.clock.is_multiple_of(savings::ROOM_TICKS) {
                let reach = stage.pieces[object].reach;
                savings::make_room(&mut self.engine, self.handles[object], Some(reach));
            }
        }
    }
}
