//! The objects' rigid bodies, and which movers need stepping.
//!
//! Every runner and prop watches an area round itself. A mover whose whole path is in no such area
//! can touch nothing, so its body is left alone, and is put where its schedule says when a
//! watcher comes near. Nothing else is ever paused.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::Arc;

use rapier2d::prelude::*;
use smallvec::SmallVec;

use super::{Prop, wrapped};
use crate::level::{Bounds, Kind};
use crate::tuning::TICK;
use crate::world::engine::{Engine, Owner};
use crate::world::stage::{Drive, Placement, Stage};

/// A parked mover this near its place is left there, so that it can sleep, in tiles.
const PARKED: f32 = 1e-3;
/// A smaller change of a mover's velocity is put off, since each one costs Rapier work.
const STEADY: f32 = 0.02;
/// Looking at this many props is quicker than a search of the broad phase.
const FEW_PROPS: usize = 24;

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
    /// The part and the body of each prop, with the radius that it can reach.
    loose: Arc<[(usize, RigidBodyHandle, f32)]>,
    /// Whether a mover or a prop may move in the coming step.
    pub(super) stirring: bool,
    /// The movers that are watched, and by how many, in order.
    movers: Vec<(u32, u32)>,
    /// The switches, likewise.
    pub(super) switches: Vec<(u32, u32)>,
    /// For each mover whose switch has ever been pressed.
    pub(super) drives: BTreeMap<usize, Drive>,
    /// The switches that are pressed, in order.
    pub pressed: Vec<usize>,
}

impl Bodies {
    pub(super) fn new(stage: &Stage) -> (Bodies, Vec<Prop>) {
        let mut engine = Engine::new(stage);

        let mut props = Vec::new();
        let mut anchor = None;
        let mut handles = vec![RigidBodyHandle::invalid(); stage.pieces.len()];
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
                (Kind::Crate { .. } | Kind::Seesaw { .. }, _) => {
                    let prop = Prop::new(&mut engine, stage, index, props.len(), &mut anchor);
                    handles[index] = prop.body;
                    props.push(prop);
                }
                _ => {}
            }
        }
        // Terrain comes after the objects. Rapier adds a pair by searching the pairs of its earlier
        // collider, and the terrain has one with every crate.
        (0..stage.terrain().len()).for_each(|part| engine.add_part(stage, part, None, 0.0));
        let bodies = Bodies {
            engine,
            clock: 0,
            handles: handles.into(),
            loose: props
                .iter()
                .map(|prop| (stage.pieces[prop.object].parts.start, prop.body, prop.radius))
                .collect(),
            stirring: !props.is_empty(),
            movers: Vec::new(),
            switches: Vec::new(),
            drives: BTreeMap::new(),
            pressed: Vec::new(),
        };
        (bodies, props)
    }

    pub fn has_loose(&self) -> bool {
        !self.loose.is_empty()
    }

    /// Calls `visit` with the part of each prop that may be in `area`, in no fixed order.
    pub fn loose_in(&self, stage: &Stage, area: Bounds, mut visit: impl FnMut(usize)) {
        if self.loose.len() <= FEW_PROPS {
            for &(part, body, radius) in self.loose.iter() {
                if area.grown(radius).contains(Bounds::at(self.engine.bodies[body].translation())) {
                    visit(part);
                }
            }
            return;
        }
        self.engine.colliders_in(area, |collider| match Owner::of(collider) {
            Owner::Part(part) if stage.parts[part].loose => visit(part),
            _ => {}
        });
    }

    /// The body of a mover, a crate or a seesaw.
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
        match self.placement(stage, object, ticks_ahead) {
            Some(now) => Pose::new(now.position, now.angle - drawn.angle),
            None => Pose::from_translation(drawn.position),
        }
    }

    /// Moves `watch` to a new area.
    pub fn watch(&mut self, stage: &Stage, watch: &mut Watch, area: Bounds) {
        let mut objects = SmallVec::new();
        stage.objects_reaching(area, |object| objects.push(object));
        objects.sort_unstable();
        if objects != watch.objects {
            objects.iter().for_each(|&object| self.add_watcher(stage, object));
            watch.objects.iter().for_each(|&object| self.remove_watcher(stage, object));
        }
        let has_zones = objects.iter().any(|&object| stage.pieces[object as usize].zone.is_some());
        *watch = Watch { area, objects, has_zones };
    }

    pub fn stop_watching(&mut self, stage: &Stage, watch: &mut Watch) {
        std::mem::take(watch).objects.iter().for_each(|&object| self.remove_watcher(stage, object));
    }

    /// The list that counts an object's watchers, if it is a mover or a switch.
    fn watchers(&mut self, stage: &Stage, object: u32) -> Option<&mut Vec<(u32, u32)>> {
        match stage.level.objects[object as usize].kind {
            Kind::Mover(_) => Some(&mut self.movers),
            Kind::Switch { .. } => Some(&mut self.switches),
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
                }
            }
        }
    }

    fn remove_watcher(&mut self, stage: &Stage, object: u32) {
        let Some(list) = self.watchers(stage, object) else { return };
        let Ok(index) = list.binary_search_by_key(&object, |entry| entry.0) else { return };
        list[index].1 -= 1;
        if list[index].1 == 0 {
            list.remove(index);
            if stage.pieces[object as usize].schedule.is_some() {
                self.of_mut(object as usize).set_vels(RigidBodyVelocity::zero(), false);
            }
        }
    }

    pub(super) fn drive_movers(&mut self, stage: &Stage) {
        for &(object, _) in &self.movers {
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
            self.stirring |= linvel != Vector::ZERO || angvel != 0.0;
            let stops = linvel == Vector::ZERO && body.linvel() != Vector::ZERO;
            if stops || !linvel.abs_diff_eq(body.linvel(), STEADY) || angvel != body.angvel() {
                self.engine.bodies[self.handles[object]]
                    .set_vels(RigidBodyVelocity { linvel, angvel }, true);
            }
        }
    }
}
