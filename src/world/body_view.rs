//! Every rigid body of a world by one name: its state, and a push from outside.

use rapier2d::geometry::Collider;

use super::World;
use super::actor::Actor;
use super::stage::Owner;
use crate::character::Surfaces;
use crate::level::{Kind, Vector};

/// Names a rigid body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Body {
    /// All the fixed ground.
    Terrain,
    /// The runner that the input drives.
    Player,
    /// A mover, a prop or a rival, by its index among the level's objects.
    Object(usize),
}

/// A rigid body at the end of the last tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BodyView {
    /// An object's origin, or a runner's centre.
    pub position: Vector,
    /// Radians, counter-clockwise.
    pub angle: f32,
    /// Tiles a second.
    pub velocity: Vector,
    /// Radians a second, counter-clockwise.
    pub spin: f32,
    /// In runners. It is zero for what cannot be pushed.
    pub mass: f32,
    /// It is at rest, and is not stepped until something touches it.
    pub asleep: bool,
}

impl World {
    /// None for an object that has no body or is out of play, and for a bridge, which has many.
    pub fn body(&self, body: Body) -> Option<BodyView> {
        let bodies = &self.simulation.bodies;
        let (position, rigid) = match (body, self.actor_index(body)) {
            (_, Some(actor)) => {
                let character = &self.simulation.actors[actor].character;
                (character.centre(), &bodies.engine.bodies[character.body])
            }
            (Body::Object(index), _) => match self.stage.level.objects.get(index)?.kind {
                Kind::Mover(_) => return self.mover_view(index),
                Kind::Crate { .. } | Kind::Seesaw { .. } | Kind::Breakable { .. } => {
                    (bodies.of(index).translation(), bodies.of(index))
                }
                _ => return None,
            },
            _ => return Some(BodyView::default()),
        };
        let is_solid = rigid.colliders().iter().any(|&c| bodies.engine.colliders[c].is_enabled());
        // A breakable that is broken keeps its body.
        (rigid.is_enabled() && (is_solid || !rigid.is_fixed())).then(|| BodyView {
            position,
            angle: rigid.rotation().angle(),
            velocity: rigid.linvel(),
            spin: rigid.angvel(),
            mass: if rigid.is_dynamic() { rigid.mass() } else { 0.0 },
            asleep: rigid.is_sleeping(),
        })
    }

    /// The player, and then each object that has a body, in order.
    pub fn bodies(&self) -> impl Iterator<Item = (Body, BodyView)> + '_ {
        let objects = (0..self.stage.level.objects.len()).map(Body::Object);
        [Body::Player].into_iter().chain(objects).filter_map(|body| Some((body, self.body(body)?)))
    }

    /// Pushes a runner or a prop at its centre of mass, up to the speed cap. A runner leaves its
    /// floor as it does from a spring. Returns false, and does nothing, if the body cannot be
    /// pushed or the impulse is not finite. A replay does not record it.
    pub fn apply_impulse(&mut self, body: Body, impulse: Vector) -> bool {
        let pushed = self.body(body).filter(|view| view.mass > 0.0);
        let velocity = pushed.map(|view| view.velocity + impulse / view.mass);
        let Some(velocity) = velocity.filter(|velocity| velocity.length().is_finite()) else {
            return false;
        };
        let (actor, stage, simulation) =
            (self.actor_index(body), &self.stage, &mut self.simulation);
        if let Some(actor) = actor {
            let engine = &mut simulation.bodies.engine;
            simulation.actors[actor].character.throw(engine, stage.host(), velocity);
        } else if let Body::Object(index) = body {
            let prop = simulation.bodies.of(index).user_data as usize;
            simulation.props[prop].launch(&mut simulation.bodies, stage, velocity);
        }
        true
    }

    /// By its schedule, since the body of a mover with nothing near is left behind.
    fn mover_view(&self, index: usize) -> Option<BodyView> {
        let [now, next] =
            [0, 1].map(|ahead| self.simulation.bodies.placement(&self.stage, index, ahead));
        let (now, next) = now.zip(next)?;
        let turn = crate::geometry::wrapped(next.angle - now.angle, std::f32::consts::TAU);
        Some(BodyView {
            position: now.position,
            angle: now.angle,
            velocity: (next.position - now.position) / crate::tuning::TICK,
            spin: turn / crate::tuning::TICK,
            ..BodyView::default()
        })
    }

    fn actor_index(&self, body: Body) -> Option<usize> {
        self.simulation.actors.binary_search_by_key(&body, body_of_actor).ok()
    }

    pub(super) fn body_of(&self, collider: &Collider) -> Body {
        match Owner::of(collider) {
            Owner::Actor(index) => body_of_actor(&self.simulation.actors[index]),
            _ => self.stage.object(collider).map_or(Body::Terrain, Body::Object),
        }
    }
}

pub(super) fn body_of_actor(actor: &Actor) -> Body {
    actor.rival.map_or(Body::Player, |(object, _)| Body::Object(object))
}
