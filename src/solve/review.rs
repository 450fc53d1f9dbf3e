//! What can be learnt about a level by playing given inputs, with no search.

use std::collections::BTreeMap;

use crate::input::{Button, Input};
use crate::level::Vector;
use crate::replay::Script;
use crate::runner::Event;
use crate::world::World;

/// A button going down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    /// The number of ticks before it.
    pub tick: u32,
    /// Which one.
    pub button: Button,
    /// Where the runner was.
    pub feet: Vector,
}

/// What happens in a run.
#[derive(Clone, Debug, Default)]
pub struct Review {
    /// Each checkpoint's index and the tick of its first touch, in order.
    pub checkpoints: Vec<(usize, u32)>,
    /// The indices of the gems that it takes.
    pub gems: Vec<usize>,
    /// Each press, in order.
    pub presses: Vec<Press>,
    /// How often each of the player's events fires.
    pub events: BTreeMap<&'static str, u32>,
    /// The points of health that it loses.
    pub damage: f32,
    /// The run's length.
    pub ticks: u32,
}

impl Review {
    /// Plays `script` in `world`.
    pub fn of(mut world: World, script: &Script) -> Review {
        let mut review = Review { ticks: script.ticks(), ..Review::default() };
        let mut before = Input::NONE;
        for input in script.inputs() {
            let (tick, feet) = (world.tick(), world.player().feet);
            let pressed = input.pressed_since(before).buttons();
            review.presses.extend(pressed.map(|button| Press { tick, button, feet }));
            before = input;
            world.step(input);
            for happening in world.events().iter().filter(|happening| happening.rival.is_none()) {
                *review.events.entry(happening.event.name()).or_default() += 1;
                match happening.event {
                    Event::Hurt { damage } => review.damage += damage,
                    Event::Gem { object } => review.gems.push(object),
                    Event::Checkpoint { object }
                        if review.checkpoints.iter().all(|c| c.0 != object) =>
                    {
                        review.checkpoints.push((object, world.tick()));
                    }
                    _ => {}
                }
            }
        }
        review
    }

    /// The ticks from the start to the first checkpoint, between checkpoints, and on to the end.
    pub fn splits(&self) -> Vec<u32> {
        let touches = self.checkpoints.iter().map(|&(_, tick)| tick);
        let marks: Vec<u32> = [0].into_iter().chain(touches).chain([self.ticks]).collect();
        marks.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }
}
