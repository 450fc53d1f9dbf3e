//! When a run reaches each checkpoint.

use std::sync::Arc;

use crate::game::store::Split;
use crate::level::{Kind, Level};
use crate::replay::{Playback, Replay};
use crate::runner::Event;
use crate::tuning::TICKS_PER_SECOND;
use crate::world::World;

/// No more of a run than this is played again within one frame: ten minutes.
pub const LONGEST_REPLAYED: u32 = 600 * TICKS_PER_SECOND;

/// The indices of the level's checkpoints among its objects. Records number them by their place in
/// this list, which a new sign does not change.
pub fn checkpoints(level: &Level) -> impl Iterator<Item = usize> {
    (0..level.objects.len()).filter(|&index| level.objects[index].kind == Kind::Checkpoint)
}

/// Adds each checkpoint that the last tick reached for the first time.
pub(super) fn note(splits: &mut Vec<Split>, world: &World) {
    for happening in world.events().iter().filter(|happening| happening.rival.is_none()) {
        if let Event::Checkpoint { object } = happening.event
            && let Some(number) = checkpoints(world.level()).position(|index| index == object)
            && !splits.iter().any(|&(reached, _)| reached == number)
        {
            splits.push((number, world.tick()));
        }
    }
}

/// A recorded run's splits, found by playing it.
pub fn of_replay(replay: &Replay, level: &Arc<Level>) -> Vec<Split> {
    let (mut playback, mut splits) = (Playback::new(replay.clone(), level.clone()), Vec::new());
    for _ in 0..replay.ticks().min(LONGEST_REPLAYED) {
        playback.step();
        note(&mut splits, playback.world());
    }
    splits
}
