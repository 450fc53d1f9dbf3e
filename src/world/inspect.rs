//! Reading a world from outside: views, counts, hashes and the check of its promises.

use std::sync::Arc;

use rapier2d::geometry::ColliderHandle;

use super::World;
use super::actor::Actor;
use super::joints;
use super::prop::Prop;
use super::view::*;
use crate::character::{ContactKind, SENSOR_NAMES, Surfaces};
use crate::level::{Kind, Level, Outline, StableHasher, Surface, Vector};
use crate::tuning::{TICK, Tuning};

/// Raise this with any change that makes the same inputs play differently. The test of the pinned
/// hash fails until it is.
const SIMULATION_VERSION: u64 = 2;

impl World {
    /// The level in play.
    pub fn level(&self) -> &Arc<Level> {
        &self.stage.level
    }

    /// Its figures of movement.
    pub fn tuning(&self) -> &Arc<Tuning> {
        &self.stage.tuning
    }

    /// Ticks played, through deaths.
    pub fn tick(&self) -> u32 {
        self.progress.tick
    }

    /// How often the player has died.
    pub fn deaths(&self) -> u32 {
        self.progress.deaths
    }

    /// Whether the goal has been reached. The world can still be stepped.
    pub fn finished(&self) -> bool {
        self.progress.finished
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Happening] {
        &self.events
    }

    /// The runner that the input drives.
    pub fn player(&self) -> RunnerView {
        self.view_of(self.simulation.player())
    }

    /// Each rival that is still in play, with its index among the level's objects.
    pub fn rivals(&self) -> impl Iterator<Item = (usize, RunnerView)> + '_ {
        let in_play = self.simulation.actors.iter().filter(|actor| actor.in_play);
        in_play.filter_map(|actor| Some((actor.rival?.0, self.view_of(actor))))
    }

    fn view_of(&self, actor: &Actor) -> RunnerView {
        let (controller, senses, tuning) =
            (&actor.character.controller, &actor.character.senses, &self.stage.tuning);
        let touches = |side: f32| i8::from(senses.touched_wall(side).is_some());
        RunnerView {
            feet: senses.feet,
            centre: actor.character.centre(),
            velocity: senses.velocity,
            angle: actor.character.pose().rotation.angle(),
            facing: controller.facing(),
            state: controller.state(),
            floor: senses.floor.map(|floor| FloorView {
                normal: floor.normal,
                velocity: floor.surface_velocity(),
                material: floor.material,
                object: floor.object,
            }),
            wall: match (touches(-1.0), touches(1.0)) {
                (1, 1) => controller.facing() as i8,
                (left, right) => right - left,
            },
            crouched: actor.character.is_crouched(),
            health: controller.vitals.health,
            status: controller.vitals.status,
            crush_load: controller.vitals.crush_load,
            strain: controller.vitals.strain(tuning),
            carrying: actor.carrying,
            air_jumps_left: controller.air_jumps_left(tuning),
            can_dodge: controller.can_dodge(),
            wind: actor.wind,
            landing_worth: controller.landing_worth(senses, tuning),
        }
    }

    /// The present state of `level.objects[index]`.
    pub fn object(&self, index: usize) -> ObjectView {
        let (drawn, bodies) = (&self.stage.level.objects[index], &self.simulation.bodies);
        let mut view = ObjectView {
            position: drawn.position,
            angle: drawn.angle,
            velocity: Vector::ZERO,
            triggered: self.progress.is_triggered(index)
                || (drawn.kind.latch().is_some() && bodies.is_pressed(index)),
        };
        match drawn.kind {
            Kind::Crate { .. } | Kind::Seesaw { .. } => {
                let body = bodies.of(index);
                (view.position, view.angle) = (body.translation(), body.rotation().angle());
                view.velocity = body.linvel();
            }

            Kind::Loop => view.triggered = self.simulation.player().leaves_right(bodies, index),
            Kind::Breakable { .. } => view.triggered = self.simulation.breakables.is_broken(index),
            // Its place is that of its last body, its last end or its middle.
            Kind::Pin { .. } | Kind::Rope { .. } | Kind::Bridge => {
                let (stage, mut own) = (&self.stage, self.stage.rigging.joints_of(index));
                if let Some(joint) = stage.rigging.joints[own.clone()].get(own.len() / 2) {
                    let end = joints::end_now(bodies, stage, joint.ends[1]);
                    (view.position, view.velocity) = (end.point, end.velocity);
                    let turned = |body| {
                        bodies.engine.bodies[bodies.member(body)].rotation().angle()
                            - stage.home(body).rotation.angle()
                    };
                    view.angle += joint.ends[1].body.map_or(0.0, turned);
                }
                if let Some(slot) = stage.rigging.slot_of(index) {
                    view.position = self
                        .simulation
                        .ropes
                        .chain(slot)
                        .nodes
                        .last()
                        .copied()
                        .unwrap_or(view.position);
                }
                view.triggered = own.any(|joint| self.simulation.has_snapped(joint));
            }
            _ if drawn.fittings.parent.is_some() => {
                let pose = bodies.zone_pose(&self.stage, index, 0);
                (view.position, view.angle) =
                    (pose.translation, drawn.angle + pose.rotation.angle());
                view.velocity = bodies.zone_motion(&self.stage, index).0;
            }
            Kind::Rival { .. } => {
                let actors = &self.simulation.actors;
                let before = |actor: &Actor| actor.rival.is_none_or(|(object, _)| object < index);
                let rival = &actors[actors.partition_point(before)];
                (view.position, view.angle) =
                    (rival.character.centre(), rival.character.pose().rotation.angle());
                view.velocity = rival.character.senses.velocity;
                view.triggered = !rival.is_alive();
            }
            _ => {
                if let [Some(now), Some(next)] =
                    [0, 1].map(|ahead| bodies.placement(&self.stage, index, ahead))
                {
                    (view.position, view.angle) = (now.position, now.angle);
                    view.velocity = (next.position - now.position) / TICK;
                }
            }
        }
        view
    }

    /// Ticks for which a mover or a moving hazard has been waiting at an end of its path.
    pub fn ticks_waited(&self, index: usize) -> u32 {
        let schedule = self.stage.pieces[index].schedule.as_ref();
        schedule.map_or(0, |schedule| schedule.ticks_waited(self.simulation.bodies.clock))
    }

    /// The player's contacts and turns in the last tick. Their impulses and
    /// [`World::move_impulse`] add up to its change of velocity.
    pub fn contacts(&self) -> Vec<ContactView> {
        let (weight, engine) = (self.stage.tuning.gravity * TICK, &self.simulation.bodies.engine);
        let contacts = self.simulation.player().character.contacts(engine);
        let views = contacts.iter().map(|contact| ContactView {
            point: contact.point,
            normal: contact.normal,
            load: contact.impulse.dot(contact.normal) / weight,
            friction: contact.friction,
            depth: -contact.gap,
            impulse: contact.impulse,
            is_turn: contact.kind == ContactKind::Turn,
            object: self.stage.object(&engine.colliders[contact.collider]),
        });
        views.collect()
    }

    /// What the player's moves added to its velocity in the last tick, with gravity and any throw.
    pub fn move_impulse(&self) -> Vector {
        self.simulation.player().character.move_impulse()
    }

    /// The player's four sensors.
    pub fn sensors(&self) -> Vec<SensorView> {
        let player = self.simulation.player();
        let (senses, pose) = (&player.character.senses, player.character.pose());
        let [left, right] = senses.walls.map(|wall| wall.is_some());
        let touching = [senses.floor.is_some(), senses.ceiling, left, right];
        let view = |sensor: usize| {
            let area = player.character.sensor_areas(&self.simulation.bodies.engine)[sensor];
            let corners = Outline::rectangle(area, Surface::default()).points;
            let points = corners.into_iter().map(|corner| pose * corner).collect();
            SensorView { name: SENSOR_NAMES[sensor], points, touching: touching[sensor] }
        };
        (0..SENSOR_NAMES.len()).map(view).collect()
    }

    /// The size of the last tick's work.
    pub fn counts(&self) -> Counts {
        let engine = &self.simulation.bodies.engine;
        let mut counts = Counts {
            colliders: engine.colliders.len(),
            awake_bodies: engine.islands.active_bodies().count(),
            ..Counts::default()
        };
        let is_awake = |collider: ColliderHandle| {
            engine.colliders[collider]
                .parent()
                .is_some_and(|body| !engine.bodies[body].is_sleeping())
        };
        let has_hook =
            |collider: ColliderHandle| !engine.colliders[collider].active_hooks().is_empty();
        for pair in engine.narrow_phase.contact_pairs() {
            let colliders = [pair.collider1, pair.collider2];
            if colliders.into_iter().any(is_awake) {
                let manifolds = pair.manifolds();
                counts.contacts +=
                    manifolds.iter().map(|m| m.data.solver_contacts.len()).sum::<usize>();
                counts.hook_calls +=
                    if colliders.into_iter().any(has_hook) { manifolds.len() } else { 0 };
            }
        }
        counts
    }

    pub(crate) fn rapier_counters(&self) -> &rapier2d::counters::Counters {
        &self.simulation.bodies.engine.physics_pipeline.counters
    }

    /// A hash of the state, the same in every process and build.
    pub fn hash(&self) -> u64 {
        let (simulation, progress) = (&self.simulation, &self.progress);
        let mut hasher = StableHasher::default();
        for count in
            [progress.tick, progress.deaths, progress.finished.into(), simulation.bodies.clock]
        {
            hasher.word(count.into());
        }
        // Counted and not listed, since a sign added to the map shifts the objects' indices.
        hasher.word(progress.triggered.iter().map(|bits| u64::from(bits.count_ones())).sum());
        hasher.word(simulation.bodies.pressed.len() as u64);
        let holds = simulation.holds.values().map(|&ticks| ticks.into());
        simulation.breakables.counts().chain(holds).for_each(|count| hasher.word(count));
        for slot in 0..self.stage.rigging.ropes.len() {
            hasher.points(&simulation.ropes.chain(slot).nodes);
        }
        simulation
            .actors
            .iter()
            .for_each(|actor| actor.character.controller.hash_into(&mut hasher));
        for (_, body) in
            simulation.bodies.engine.bodies.iter().filter(|(_, body)| body.is_dynamic())
        {
            hasher.points(&[body.translation(), body.linvel()]);
            hasher.numbers(&[body.rotation().cos(), body.rotation().sin(), body.angvel()]);
        }
        hasher.finish()
    }

    /// Changes with the tuning, and with any release that changes the simulation.
    pub fn physics_fingerprint(&self) -> u64 {
        let mut hasher = StableHasher::default();
        hasher.word(SIMULATION_VERSION);
        hasher.word(self.stage.tuning.fingerprint());
        hasher.finish()
    }

    /// Checks the simulation's promises.
    pub fn breach(&self) -> Option<Breach> {
        let (stage, engine) = (&self.stage, &self.simulation.bodies.engine);
        let cap = stage.tuning.max_speed + 0.01;
        for (_, body) in
            engine.bodies.iter().filter(|(_, body)| body.is_dynamic() && body.is_enabled())
        {
            if !(body.position().is_finite()
                && body.linvel().is_finite()
                && body.angvel().is_finite())
            {
                return Some(Breach::NotFinite);
            }
            if body.linvel().length() > cap {
                return Some(Breach::OverSpeed);
            }
        }
        // Rapier switches off a body whose state stops being finite.
        if !engine.quarantine().is_empty() {
            return Some(Breach::NotFinite);
        }
        // One that was put inside terrain dies on its first tick.
        let mut living =
            self.simulation.actors.iter().filter(|actor| actor.is_alive() && !actor.buried);
        if living.any(|actor| stage.is_in_terrain(actor.character.centre())) {
            return Some(Breach::RunnerInTerrain);
        }
        let is_lost = |prop: &Prop| {
            let (body, drawn) = (&engine.bodies[prop.body], &stage.level.objects[prop.object]);
            !body.is_sleeping()
                && matches!(drawn.kind, Kind::Crate { .. })
                && stage.is_in_terrain(body.position() * prop.core)
                && !stage.is_in_terrain(drawn.pose() * prop.core)
        };
        self.simulation.props.iter().any(is_lost).then_some(Breach::CrateInTerrain)
    }
}
