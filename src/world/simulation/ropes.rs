//! Ropes in a tick: their shapes, and what passes between one and the runner on it.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Simulation;
use crate::geometry::{Bounds, Vector};
use crate::input::{Button, Input};
use crate::level::Link;
use crate::runner::{RADIUS, Rope, RopeEnd};
use crate::tuning::TICK;
use crate::world::chain::{Chain, Knot};
use crate::world::joints;
use crate::world::stage::Stage;

/// A rope this near the body is touched, in tiles. At the speed cap a tick's move cannot skip that.
const CATCH_REACH: f32 = 0.25;

/// A rope that sleeps is shared between clones.
#[derive(Clone)]
pub struct Ropes {
    /// By their slots in the rigging.
    chains: Arc<Vec<Arc<Chain>>>,
    /// Slots, in order.
    awake: Vec<usize>,
}

impl Ropes {
    pub fn new(stage: &Stage) -> Ropes {
        let slots = 0..stage.rigging.ropes.len();
        let chain = |slot| {
            Arc::new(Chain::new(&stage.level.objects[stage.rigging.rope(slot).object].line()))
        };
        Ropes { chains: Arc::new(slots.clone().map(chain).collect()), awake: slots.collect() }
    }

    pub fn chain(&self, slot: usize) -> &Chain {
        &self.chains[slot]
    }

    fn chain_mut(&mut self, slot: usize) -> &mut Chain {
        Arc::make_mut(&mut Arc::make_mut(&mut self.chains)[slot])
    }

    pub fn wake(&mut self, slot: usize) {
        if let Err(place) = self.awake.binary_search(&slot)
            && self.chains[slot].presence() > 0.0
        {
            self.awake.insert(place, slot);
        }
    }

    /// Returns whether it was whole.
    pub fn cut(&mut self, slot: usize) -> bool {
        let is_whole = self.chains[slot].cut.is_none();
        if is_whole {
            self.wake(slot);
            self.chain_mut(slot).cut = Some(0);
        }
        is_whole
    }
}

impl Simulation {
    fn hands(&self, stage: &Stage) -> Vector {
        self.player().character.senses.feet + Vector::Y * stage.tuning.hand_height
    }

    /// The slot of the rope that the player is on, and where it holds that.
    pub fn held_rope(&self, stage: &Stage) -> Option<(usize, Knot)> {
        let player = self.player();
        let (object, along) = player.character.controller.rope().filter(|_| player.in_play)?;
        Some((stage.rigging.slot_of(object)?, (along, self.hands(stage))))
    }

    /// Tells the player of the rope that it is on or, while `grab` is held, of one that it touches.
    pub(super) fn sense_ropes(&mut self, stage: &Stage, input: Input) {
        let (player, hands) = (self.player(), self.hands(stage));
        let reaches = input.holds(Button::Grab) && player.carrying.is_none();
        let touched = || {
            let body = [player.character.senses.feet + Vector::Y * 2.0 * RADIUS, hands];
            let area = Bounds::at(body[0]).including(body[1]).grown(RADIUS + CATCH_REACH);
            let near = self.ropes.chains.iter().enumerate();
            let near = near.filter(|(_, chain)| chain.cut.is_none() && chain.bounds.overlaps(area));
            let gaps = near.map(|(slot, chain)| (slot, chain.distance_to(body)));
            let nearest = gaps.min_by(|a, b| a.1.total_cmp(&b.1));
            nearest.filter(|&(_, gap)| gap <= RADIUS + CATCH_REACH).map(|(slot, _)| slot)
        };
        let slot = self.held_rope(stage).map(|held| held.0).or_else(|| reaches.then(touched)?);
        let rope = slot.filter(|&slot| self.ropes.chain(slot).cut.is_none()).and_then(|slot| {
            let joint = stage.rigging.rope(slot);
            let Link::Tether { length, stretch } = joint.link else { return None };
            let [first, last] = joint.ends.map(|end| joints::end_now(&self.bodies, stage, end));
            let (last, along) =
                (joint.ends[1].body.map(|_| last), self.ropes.chain(slot).along(hands));
            Some(Rope { id: joint.object, first, last, length, stretch, along })
        });
        self.actors[0].character.senses.rope = rope;
    }

    /// Gives the player's pull to the bodies that its rope is tied to.
    pub(super) fn pull_rope(&mut self, stage: &Stage) {
        let Some((slot, _)) = self.held_rope(stage) else { return };
        let pulls = self.player().character.motor.rope_pull;
        for (end, pull) in stage.rigging.rope(slot).ends.into_iter().zip(pulls) {
            let RopeEnd { point, inverse_mass, .. } = joints::end_now(&self.bodies, stage, end);
            if let Some(member) = end.body.filter(|_| inverse_mass > 0.0 && pull != Vector::ZERO) {
                let body = self.bodies.member(member);
                self.bodies.engine.bodies[body].apply_impulse_at_point(pull, point, true);
                self.bodies.stirring = true;
            }
        }
    }

    /// The player's pull on its rope in the last tick, in its own weights.
    pub fn rope_load(&self, stage: &Stage) -> f32 {
        let [first, last] = self.player().character.motor.rope_pull;
        (first + last).length() / (stage.tuning.gravity * TICK)
    }

    pub(super) fn move_ropes(&mut self, stage: &Stage) {
        let held = self.held_rope(stage);
        held.inspect(|held| self.ropes.wake(held.0));
        let mut awake = std::mem::take(&mut self.ropes.awake);
        awake.retain(|&slot| {
            let (ends, chain) = (stage.rigging.rope(slot).ends, self.ropes.chain(slot));
            let [first, last] = ends.map(|end| joints::end_now(&self.bodies, stage, end).point);
            let mut knots = SmallVec::<Knot, 3>::new();
            if chain.cut.is_none() {
                knots.push((0.0, first));
                knots.extend(held.filter(|held| held.0 == slot).map(|held| held.1));
                knots.extend(ends[1].body.map(|_| (chain.length, last)));
            }
            self.ropes.chain_mut(slot).step(&knots, self.bodies.engine.gravity)
        });
        self.ropes.awake = awake;
    }
}
