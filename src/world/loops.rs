//! Loops: which way through each one is open to a runner.
//!
//! A loop is two colliders, each three quarters of its circle. One leaves the lower left open and
//! the other the lower right, and a runner ignores one of them. Passing the top swaps them.

use rapier2d::geometry::ColliderHandle;

use super::actor::Actor;
use super::bodies::Bodies;
use super::stage::Stage;
use crate::level::Kind;
use crate::runner::Event;

/// A floor that faces further down than this is the top of a loop.
const TOP: f32 = -0.9;

impl Actor {
    /// Whether it would leave a loop by the right.
    pub fn leaves_right(&self, bodies: &Bodies, object: usize) -> bool {
        self.character.ignored.contains(&ways(bodies, object)[0])
    }

    pub fn open_loops(&mut self, bodies: &Bodies, stage: &Stage) {
        let is_loop = |&object: &usize| stage.level.objects[object].kind == Kind::Loop;
        let character = &mut self.character;
        let is_watched = |collider: &ColliderHandle| {
            let object =
                stage.part_of(&bodies.engine.colliders[*collider]).and_then(|part| part.object);
            object
                .filter(is_loop)
                .is_none_or(|object| self.watch.objects.contains(&(object as u32)))
        };
        character.ignored.retain(|collider| is_watched(collider));
        for object in self.watch.objects.iter().map(|&object| object as usize).filter(is_loop) {
            let (drawn, ways) = (&stage.level.objects[object], ways(bodies, object));
            let (offset, senses) = (character.centre() - drawn.position, &character.senses);
            let slot = character.ignored.iter().position(|collider| ways.contains(collider));
            let is_inside = offset.length() < drawn.loop_radius() && slot.is_some();
            let is_at_top = senses.floor.is_some_and(|floor| floor.normal.y < TOP);
            let opens_right = match (is_inside, is_at_top) {
                (false, _) => offset.x > 0.0,
                (true, true) => senses.velocity.x < 0.0,
                (true, false) => continue,
            };
            let closed = ways[usize::from(!opens_right)];
            match slot {
                None => character.ignored.push(closed),
                Some(slot) => {
                    let swapped = std::mem::replace(&mut character.ignored[slot], closed) != closed;
                    character
                        .events
                        .extend((swapped && is_inside).then_some(Event::Loop { object }));
                }
            }
        }
    }
}

/// The collider that is open on the left, and the one that is open on the right.
fn ways(bodies: &Bodies, object: usize) -> [ColliderHandle; 2] {
    [0, 1].map(|way| bodies.of(object).colliders()[way])
}
