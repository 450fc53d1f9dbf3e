//! Reading a world's machines from outside.

use super::World;
use super::view::{JointView, Unsound};
use crate::input::Input;
use crate::level::{Kind, Link, Vector};
use crate::runner::Event;
use crate::tuning::{TICKS_PER_SECOND, ticks_in};

/// [`World::unsound_machines`] leaves the level alone for this long.
const TRIAL_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// A joint that opens further than this is being torn, in tiles.
const TORN: f32 = 0.3;

impl World {
    /// The joints of `level.objects[index]`: one for a pin, a rope, a seesaw or a hanging crate, and
    /// one at each end of each of a bridge's planks.
    pub fn joints(&self, index: usize) -> impl Iterator<Item = JointView> {
        let (stage, simulation) = (&self.stage, &self.simulation);

        stage.rigging.joints_of(index).map(move |joint| JointView {
            ends: simulation.joint_ends(stage, joint),
            load: simulation.joint_load(stage, joint),
            broken: simulation.has_snapped(joint),
        })
    }

    /// The points that a rope passes through now, from its first end. Any other object has none.
    pub fn rope(&self, index: usize) -> Vec<Vector> {
        let Some(slot) = self.stage.rigging.slot_of(index) else { return Vec::new() };
        let chain = self.simulation.ropes.chain(slot);
        let mut points = chain.nodes.clone();
        if let Some((_, (along, hands))) =
            self.simulation.held_rope(&self.stage).filter(|held| held.0 == slot)
        {
            let nearest = ((along / chain.link()).round() as usize).clamp(1, points.len() - 1);
            points[nearest] = hands;
        }
        points
    }

    /// The rope that the player is on.
    pub fn held_rope(&self) -> Option<usize> {
        self.simulation.player().character.controller.rope().map(|(object, _)| object)
    }

    /// How much is left to see of a rope, which goes from 1 to 0 once it is cut.
    pub fn rope_presence(&self, index: usize) -> f32 {
        let slot = self.stage.rigging.slot_of(index);
        slot.map_or(1.0, |slot| self.simulation.ropes.chain(slot).presence())
    }

    /// Whether an object's wire is on. One with no wire always is.
    pub fn is_powered(&self, index: usize) -> bool {
        self.simulation.bodies.is_powered(&self.stage, index)
    }

    /// The share of its time that is left to a breakable that crumbles or regrows, or to a switch
    /// that is held. None if no such timer runs.
    pub fn countdown(&self, index: usize) -> Option<f32> {
        let (drawn, breakables) = (&self.stage.level.objects[index], &self.simulation.breakables);
        let (left, seconds) = match drawn.kind {
            Kind::Breakable { crumble, regrow, .. } => (
                breakables.ticks_left(index)?,
                if breakables.is_broken(index) { regrow? } else { crumble? },
            ),
            _ => (*self.simulation.holds.get(&index)?, drawn.fittings.hold),
        };
        Some(left as f32 / ticks_in(seconds).max(1) as f32)
    }

    /// The objects whose joints snap or are torn open in the first seconds, with no player in the level.
    pub fn unsound_machines(&self) -> Vec<(usize, Unsound)> {
        let (stage, mut faults) = (&self.stage, std::collections::BTreeMap::new());

        let mut future = self.clone();
        future.simulation.actors[0].leave_play(&mut future.simulation.bodies, stage);
        for _ in 0..TRIAL_TICKS {
            future.step(Input::NONE);
            for happening in &future.events {
                if let Event::Snap { object } = happening.event
                    && (stage.level.objects[object].fittings.wire.is_none()
                        || !future.is_powered(object))
                {
                    faults.entry(object).or_insert(Unsound::Snaps);
                }
            }
            for (index, joint) in stage.rigging.joints.iter().enumerate() {
                let length = match joint.link {
                    Link::Hinge { .. } => 0.0,
                    Link::Tether { length, stretch: 0.0 } => length,
                    Link::Tether { .. } => continue,
                };
                let simulation = &future.simulation;
                if simulation.joints.get(&simulation.bodies.engine, index).is_some()
                    && let [first, last] = simulation.joint_ends(stage, index)
                    && first.distance(last) > length + TORN
                {
                    faults.entry(joint.object).or_insert(Unsound::Opens);
                }
            }
        }
        faults.into_iter().collect()
    }
}
