//! What a machine's drawing needs beside its place: where its joints are, and what its wire and timer say.

use crate::level::{Kind, Vector};
use crate::tuning::TICK;
use crate::world::World;

/// A fan takes this long to spin up or down, in seconds.
const SPIN_UP: f32 = 0.3;
/// A point that moves further than this in a tick has been put back, and is not seen flying there.
const JUMP: f32 = 2.5;

#[derive(Clone, Debug, Default)]
pub struct Workings {
    /// A rope's points, or both ends of each joint, at the last two ticks.
    before: Vec<Vector>,
    now: Vec<Vector>,
    /// For each joint.
    pub broken: Vec<bool>,
    /// How much is left to see of a rope.
    pub presence: f32,
    pub countdown: Option<f32>,
    /// Follows its wire, from 0 to 1.
    pub power: f32,
    /// Seconds for which it has run, as if at full power.
    pub run: f32,
}

impl Workings {
    /// None for an object that has none.
    pub fn of(world: &World, index: usize, last: Option<Workings>) -> Option<Workings> {
        let (object, joints) = (&world.level().objects[index], Vec::from_iter(world.joints(index)));
        let countdown = world.countdown(index);
        if joints.is_empty() && countdown.is_none() && !matches!(object.kind, Kind::Wind { .. }) {
            return None;
        }
        let now = match object.kind {
            Kind::Rope { .. } => world.rope(index),
            _ => joints.iter().flat_map(|joint| joint.ends).collect(),
        };
        let wire = f32::from(world.is_powered(index));
        let last = last.unwrap_or_else(|| Workings { power: wire, ..Workings::default() });
        let power = last.power + (wire - last.power).clamp(-TICK / SPIN_UP, TICK / SPIN_UP);
        let follows = last.now.len() == now.len()
            && last.now.iter().zip(&now).all(|(a, b)| a.distance(*b) < JUMP);
        Some(Workings {
            before: if follows { last.now } else { now.clone() },
            now,
            broken: joints.iter().map(|joint| joint.broken).collect(),
            presence: world.rope_presence(index),
            countdown,
            power,
            run: last.run + power * TICK,
        })
    }

    pub fn points(&self, blend: f32) -> Vec<Vector> {
        self.before.iter().zip(&self.now).map(|(before, now)| before.lerp(*now, blend)).collect()
    }
}
