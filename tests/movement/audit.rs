//! What the soak holds each tick to, beside the simulation's own promises.

use careen::geometry;
use careen::level::{Kind, Object, Shape};
use careen::runner::{Event, Facing, State};
use careen::world::{ObjectView, RunnerView, World};
use rapier2d::math::Pose;

use crate::rig::Vector;

/// The world before a tick.
pub struct Before {
    player: RunnerView,
    objects: Vec<ObjectView>,
}

impl Before {
    pub fn of(world: &World) -> Before {
        let objects = (0..world.level().objects.len()).map(|index| world.object(index));
        Before { player: world.player(), objects: objects.collect() }
    }

    /// The first thing that is wrong with the tick which led to `world`.
    pub fn fault_in(&self, world: &World) -> Option<String> {
        if happened(world, |event| event == Event::Respawn) {
            return None;
        }
        let checks =
            [Before::velocity, Before::damage, Before::landing, Before::movers, Before::props];
        checks.into_iter().find_map(|check| check(self, world))
    }

    fn velocity(&self, world: &World) -> Option<String> {
        let contacts: Vector = world.contacts().iter().map(|contact| contact.impulse).sum();
        let change = world.player().velocity - self.player.velocity;
        let largest =
            world.contacts().iter().map(|contact| contact.impulse.length()).fold(0.0, f32::max);
        let unexplained = (change - contacts - world.move_impulse()).length();
        (unexplained > 0.01 + 1e-4 * largest && !happened(world, |event| event == Event::Thaw))
            .then(|| format!("a change of velocity of {unexplained} has no cause"))
    }

    fn damage(&self, world: &World) -> Option<String> {
        let (player, contacts) = (world.player(), world.contacts());
        let loaded = || contacts.iter().filter(|contact| contact.load > 1.0);
        let is_opposed = loaded().any(|a| loaded().any(|b| a.normal.dot(b.normal) < 0.5));
        // A hazard or a rival leaves its mark, and a fall out of the level or a failed thaw ends in it.
        let is_hit = player.status.immune > self.player.status.immune;
        let solid =
            world.level().terrain.iter().filter(|outline| outline.closed && !outline.one_way);
        let edges = solid.flat_map(|outline| outline.edges()).map(|(start, end, _)| [start, end]);
        let was_put_in_ground = || {
            self.player.velocity == Vector::ZERO && geometry::is_inside(edges, self.player.centre)
        };
        let is_lost =
            player.feet.y < world.level().bounds().min.y || self.player.state == State::Frozen;
        (player.health < self.player.health
            && !is_opposed
            && !is_hit
            && !is_lost
            && !was_put_in_ground())
        .then(|| "damage with no opposing load".into())
    }

    fn landing(&self, world: &World) -> Option<String> {
        let (player, contacts) = (world.player(), world.contacts());
        let is_fixed_floor = |c: &&_| {
            let careen::world::ContactView { object, normal, is_turn, .. } = **c;
            object.is_none() && !is_turn && Facing::of(normal) == Facing::Floor
        };
        let stopped = contacts.iter().filter(is_fixed_floor).any(|contact| contact.impulse.y > 8.0);
        let is_upright = ![State::Frozen, State::Dead].contains(&self.player.state);
        let landed =
            player.floor.is_some() || happened(world, |event| matches!(event, Event::Land { .. }));
        (stopped
            && is_upright
            && self.player.floor.is_none()
            && self.player.velocity.y < -8.0
            && !landed)
            .then(|| "a fall was stopped with no landing".into())
    }

    /// No body's centre goes in by one side of a solid mover and out by another within a tick.
    fn movers(&self, world: &World) -> Option<String> {
        let objects = || world.level().objects.iter().enumerate();
        let crates = objects().filter(|(index, object)| {
            let is_home = happened(world, |event| event == Event::CrateReturned { object: *index });
            matches!(object.kind, Kind::Crate { hang: None, .. }) && !is_home && is_convex(object)
        });
        let crates =
            crates.map(|(index, _)| [self.objects[index].position, world.object(index).position]);
        let player =
            (world.player().health > 0.0).then(|| [self.player.centre, world.player().centre]);
        for path in crates.chain(player) {
            for (index, mover) in
                objects().filter(|(_, object)| matches!(object.kind, Kind::Mover(_)))
            {
                let poses = [self.objects[index], world.object(index)]
                    .map(|view| Pose::new(view.position, view.angle));
                let local = [0, 1].map(|end| poses[end].inverse_transform_point(path[end]));
                let edges =
                    || mover.shape.outlines().iter().filter(|o| !o.one_way).flat_map(|o| o.edges());
                let crosses = |path| edges().any(|(a, b, _)| geometry::enters([a, b], path));
                if crosses(local) && crosses([local[1], local[0]]) {
                    return Some(format!("a body at {} passed through mover {index}", path[1]));
                }
            }
        }
        None
    }

    /// A crate is sent home only from below the level, or from where a mover or a heavier body is.
    fn props(&self, world: &World) -> Option<String> {
        let level = world.level();
        world.events().iter().find_map(|happening| {
            let Event::CrateReturned { object } = happening.event else { return None };
            let (lost, size) =
                (self.objects[object].position, level.objects[object].shape.radius());
            let presses = |(index, other): (usize, &Object)| {
                let is_near =
                    self.objects[index].position.distance(lost) < other.shape.radius() + size + 2.0;
                index != object
                    && is_near
                    && matches!(
                        other.kind,
                        Kind::Mover(_) | Kind::Crate { .. } | Kind::Seesaw { .. } | Kind::Bridge
                    )
            };
            let drawn = level.objects[object].bounds();
            let edges = || level.terrain.iter().flat_map(|outline| outline.edges());
            let was_drawn_in_ground = edges().any(|(a, b, _)| {
                drawn.contains(geometry::Bounds::at(geometry::closest([a, b], drawn.centre())))
            });
            // A machine goes home whole, when any of its crates is lost.
            let is_joined = |joint: &careen::level::Joint| {
                joint.ends.iter().all(|end| end.body.is_some())
                    && joint
                        .ends
                        .iter()
                        .any(|end| end.body.is_some_and(|body| body.object == object))
            };
            let has_cause = lost.y < level.bounds().min.y
                || level.joints().iter().any(is_joined)
                || was_drawn_in_ground
                || level.objects.iter().enumerate().any(presses);
            (!has_cause).then(|| format!("crate {object} was sent home from {lost}"))
        })
    }
}

fn happened(world: &World, test: impl Fn(Event) -> bool) -> bool {
    world.events().iter().any(|happening| happening.rival.is_none() && test(happening.event))
}

/// Whether its position is surely inside it.
fn is_convex(object: &Object) -> bool {
    matches!(object.shape, Shape::Circle { .. }) || object.shape.outlines()[0].points.len() == 4
}
