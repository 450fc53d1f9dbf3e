//! The objects of a level whose state bears on the runner's future.

use crate::level::{Bounds, Kind, Level, Motion, Vector, length_of};
use crate::world::World;

/// Tiles from a mover's path within which its place matters.
const MOVER_RANGE: f32 = 7.0;
/// Tiles from a crate's edge within which the runner could push or grab it.
const HANDLING_RANGE: f32 = 1.3;
/// Tiles from a switch within which the runner may be on it.
const AT_SWITCH: f32 = 1.5;
/// A hazard whose path is this many tiles long is a chaser.
const CHASE: f32 = 40.0;
/// Tiles from a chaser's way within which a runner can be passed by it.
const PASSING: f32 = 8.0;
/// A body this far from its start has been moved.
const MOVED: f32 = 0.6;

pub(super) struct MovingParts {
    /// Movers, moving hazards, rivals, ropes and joined bodies, each with the area that it affects.
    machines: Vec<(usize, Bounds)>,
    /// Loose crates, each with its radius.
    pub crates: Vec<(usize, f32)>,
    /// And loops, which running round also flips.
    pub switches: Vec<usize>,
    /// Breakables that only a blow opens.
    pub walls: Vec<usize>,
    pub chasers: Vec<usize>,
    /// Whether a runner can be too late: a hazard follows a path, or a switch starts something.
    pub is_timed: bool,
    /// A runner below this has nothing left to land on.
    pub bottom: f32,
}

/// What is round the runner.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Surroundings {
    /// The nearest machine that affects this place.
    pub machine: Option<usize>,
    /// A crate within arm's reach.
    pub crate_at_hand: Option<usize>,
    pub has_rope: bool,
}

impl MovingParts {
    pub fn new(level: &Level) -> MovingParts {
        let bottom = level.bounds().min.y - 6.0;
        let is_timed = level.objects.iter().any(|object| {
            let chases = |motion: &Motion| {
                matches!(object.kind, Kind::Hazard { .. }) && !motion.path.is_empty()
            };
            let crumbles = matches!(object.kind, Kind::Breakable { crumble: Some(_), .. });
            crumbles || object.fittings.wire.is_some() || object.kind.motion().is_some_and(chases)
        });
        let mut parts = MovingParts {
            machines: vec![],
            crates: vec![],
            switches: vec![],
            walls: vec![],
            chasers: chasers(level),
            is_timed,
            bottom,
        };
        let mut is_joined = vec![false; level.objects.len()];
        let joints = level.joints();
        joints
            .iter()
            .flat_map(|joint| joint.ends)
            .filter_map(|end| end.body)
            .for_each(|body| is_joined[body.object] = true);
        for (index, object) in level.objects.iter().enumerate() {
            let area = object.reach().grown(MOVER_RANGE);
            match object.kind {
                Kind::Loop | Kind::Switch { .. } | Kind::Trigger { .. } => {
                    parts.switches.push(index)
                }
                Kind::Breakable { crumble: None, .. } => parts.walls.push(index),
                // Its bodies stand for it.
                Kind::Pin { .. } => {}
                Kind::Crate { .. } if !is_joined[index] => {
                    parts.crates.push((index, object.shape.radius()))
                }
                Kind::Rival { range, .. } => {
                    parts.machines.push((index, area.including(area.max + Vector::X * range)));
                }
                _ if object.can_move() => {
                    // A door matters at its switch too, where the runner may have to wait for it.
                    let at_switch = object
                        .fittings
                        .switches()
                        .iter()
                        .map(|&switch| level.objects[switch].reach().grown(AT_SWITCH));
                    parts
                        .machines
                        .extend([area].into_iter().chain(at_switch).map(|area| (index, area)));
                }
                _ => {}
            }
        }
        parts
    }

    /// Whether a chaser has passed a runner at `centre`, who is near its way.
    pub fn is_overtaken(&self, world: &World, centre: Vector) -> bool {
        self.chasers.iter().any(|&index| {
            let (drawn, now) = (&world.level().objects[index], world.object(index).position);
            (now - centre).dot(centre - drawn.position) > 0.0
                && drawn.reach().grown(PASSING).contains(Bounds::at(centre))
        })
    }

    pub fn machines_at(&self, point: Vector) -> impl Iterator<Item = usize> + '_ {
        let near = self.machines.iter().filter(move |(_, area)| area.contains(Bounds::at(point)));
        near.map(|&(index, _)| index)
    }

    pub fn surroundings(&self, world: &World, centre: Vector) -> Surroundings {
        let distance = |index: usize| world.object(index).position.distance(centre);
        let at_hand =
            self.crates.iter().find(|&&(i, radius)| distance(i) < radius + HANDLING_RANGE);
        Surroundings {
            machine: self.machines_at(centre).min_by_key(|&index| distance(index).to_bits()),
            has_rope: self
                .machines_at(centre)
                .any(|index| matches!(world.level().objects[index].kind, Kind::Rope { .. })),
            crate_at_hand: at_hand.map(|&(index, _)| index),
        }
    }

    /// Where crate `index` is, if it has left its start.
    pub fn moved(world: &World, index: usize) -> Option<Vector> {
        let position = world.object(index).position;
        (position.distance(world.level().objects[index].position) > MOVED).then_some(position)
    }
}

/// The indices of the hazards that go far enough to chase a runner.
pub fn chasers(level: &Level) -> Vec<usize> {
    let chases = |&index: &usize| match &level.objects[index].kind {
        Kind::Hazard { motion: Some(motion), .. } => length_of(&motion.path) >= CHASE,
        _ => false,
    };
    (0..level.objects.len()).filter(chases).collect()
}
