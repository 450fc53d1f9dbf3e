//! Adding objects to a level in play, and taking crates and rivals out of it.

use std::sync::Arc;

use rapier2d::prelude::*;

use super::World;
use super::actor::Actor;
use super::body_view::{Body, body_of_actor};
use super::prop::Prop;
use super::simulation::Simulation;
use super::stage::Stage;
use crate::level::{Bounds, Kind, Level, LevelError, Member, Object};

/// Why an object cannot be spawned.
#[derive(Debug, thiserror::Error)]
pub enum SpawnError {
    /// It would not be valid in any level.
    #[error(transparent)]
    Invalid(#[from] LevelError),
    /// It is not a crate or a zone, or it would be part of a machine.
    #[error(
        "only a crate or a zone can be spawned, with no wire and clear of pins and ropes' ends"
    )]
    Unsupported,
}

impl World {
    /// Adds a crate, or a zone such as a gem, a spring or a hazard, and returns its index.
    ///
    /// It becomes part of this world's level, whose fingerprint changes, and is there at every
    /// checkpoint. This takes as long as making the world: to spawn often, keep crates with
    /// [`World::remove`] and bring them back with [`World::place_crate`].
    pub fn spawn(&mut self, object: Object) -> Result<usize, SpawnError> {
        let old = &self.stage;
        let is_marker = matches!(object.kind, Kind::Goal | Kind::Checkpoint | Kind::Gem);
        let is_felt = matches!(
            object.kind,
            Kind::Hazard { .. }
                | Kind::Spring { .. }
                | Kind::Wind { .. }
                | Kind::Water
                | Kind::Frost
        );
        let is_crate = matches!(object.kind, Kind::Crate { .. });
        let is_supported = (is_marker || is_felt || is_crate) && object.fittings.wire.is_none();
        let mut level = Level::clone(&old.level);
        level.objects.push(object);
        level.validate()?;
        if !is_supported || level.joints() != old.rigging.joints {
            return Err(SpawnError::Unsupported);
        }
        let index = level.objects.len() - 1;
        let stage = Arc::new(Stage::new(Arc::new(level), old.tuning.clone(), old.physics));
        add_last_object(&mut self.simulation, &stage);
        self.checkpoints.amend(|simulation| add_last_object(simulation, &stage));
        self.progress.triggered.resize(index / 64 + 1, 0);
        self.stage = stage;
        Ok(index)
    }

    /// Takes a crate or a rival out of play. A return to an earlier checkpoint brings it back, as it
    /// does all else. Returns false, and does nothing, for any other object.
    pub fn remove(&mut self, index: usize) -> bool {
        let (stage, simulation) = (&self.stage, &mut self.simulation);
        let is_it = |actor: &&mut Actor| body_of_actor(actor) == Body::Object(index);
        if let Some(rival) = simulation.actors.iter_mut().find(is_it) {
            rival.leave_play(&mut simulation.bodies, stage);
            return true;
        }
        let Some(prop) = crate_prop(simulation, stage, index) else { return false };
        simulation.drop_if_carried(index);
        if simulation.actors[0].passing == Some(index) {
            simulation.actors[0].pass(&simulation.bodies, None);
        }
        simulation.bodies.stop_watching(stage, &mut simulation.props[prop].watch);
        simulation.bodies.of_mut(index).set_enabled(false);
        simulation.bodies.stirring = true;
        true
    }

    /// Puts a crate at rest in a place, and back into play if it was removed. Returns false, and
    /// does nothing, for any other object or for a place that is not finite.
    pub fn place_crate(&mut self, index: usize, position: Vector, angle: f32) -> bool {
        let (stage, simulation, pose) =
            (&self.stage, &mut self.simulation, Pose::new(position, angle));
        let Some(prop) = crate_prop(simulation, stage, index).filter(|_| pose.is_finite()) else {
            return false;
        };
        simulation.drop_if_carried(index);
        simulation.bodies.of_mut(index).set_enabled(true);
        simulation.props[prop].move_to(&mut simulation.bodies, stage, pose);
        announce(simulation, prop);
        true
    }
}

fn crate_prop(simulation: &Simulation, stage: &Stage, index: usize) -> Option<usize> {
    let is_crate = matches!(stage.level.objects.get(index)?.kind, Kind::Crate { .. });
    is_crate.then(|| simulation.bodies.of(index).user_data as usize)
}

/// Brings a simulation up to a stage that has one more object.
fn add_last_object(simulation: &mut Simulation, stage: &Stage) {
    let (index, Simulation { bodies, props, actors, .. }) =
        (stage.pieces.len() - 1, &mut *simulation);
    if matches!(stage.level.objects[index].kind, Kind::Crate { .. }) {
        let mut prop = Prop::new(&mut bodies.engine, stage, Member::of(index), props.len());
        bodies.push_handle(prop.body);
        // Rapier would leave it massless until the next step, and an impulse needs the mass.
        let PhysicsWorld { bodies: rigid, colliders, .. } = &mut *bodies.engine;
        rigid[prop.body].recompute_mass_properties_from_colliders(colliders);
        prop.look_around(bodies, stage);
        bodies.stirring = true;
        props.push(prop);
        return announce(simulation, simulation.props.len() - 1);
    }
    bodies.push_handle(RigidBodyHandle::invalid());
    let reach = stage.pieces[index].reach;
    let touched = props.iter().filter(|prop| prop.watch.area.overlaps(reach));
    touched.for_each(|prop| bodies.engine.wake_up(prop.body, true));
    let watches =
        props.iter_mut().map(|p| &mut p.watch).chain(actors.iter_mut().map(|a| &mut a.watch));
    for watch in
        watches.filter(|watch| watch.area.overlaps(reach) && watch.area != Bounds::default())
    {
        bodies.watch(stage, watch, watch.area);
    }
}

/// Lets casts and runners find a prop in its new place before the next step.
fn announce(simulation: &mut Simulation, prop: usize) {
    let (prop, engine) = (&simulation.props[prop], &mut simulation.bodies.engine);
    let area = Bounds::at(engine.bodies[prop.body].translation()).grown(prop.radius);
    engine.expect_in(prop.collider(engine), area);
    simulation.actors.iter_mut().for_each(|actor| actor.character.look_again());
}
