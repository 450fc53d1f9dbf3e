//! What can be learnt about a level by playing given inputs, with no search.

use std::collections::BTreeMap;

use super::budget::{Budget, Meter};
use crate::input::{Button, Input};
use crate::level::Vector;
use crate::replay::Script;
use crate::runner::Event;
use crate::tuning::TICKS_PER_SECOND;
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

/// How long a player who only holds right keeps trying, through deaths.
const PATIENCE: u32 = 180 * TICKS_PER_SECOND;

/// Rhythms of hopping: ticks with jump held, then ticks without.
const HOPS: [(u32, u32); 8] =
    [(5, 5), (10, 10), (15, 5), (15, 15), (20, 10), (20, 25), (30, 15), (30, 30)];

/// The ticks in which a level is finished with no skill, if it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Naive {
    /// By holding right.
    pub holding: Option<u32>,
    /// By holding right and pressing jump in a steady rhythm: the quickest of several.
    pub hopping: Option<u32>,
    /// The ticks that each way had been played for, if the budget ran out first.
    pub cut_short: Option<u32>,
}

impl Naive {
    /// Tries each way of playing on a clone of `world`, for three minutes of play.
    pub fn of(world: &World) -> Naive {
        Naive::within(world, &mut Meter::new(Budget::Ticks(u64::MAX)))
    }

    /// The same, for as long as `meter` allows. The ways are played side by side, so that each has
    /// had as long when it stops.
    pub fn within(world: &World, meter: &mut Meter) -> Naive {
        let mut naive = Naive { holding: None, hopping: None, cut_short: None };
        let mut tries: Vec<_> =
            [(0, 1)].iter().chain(&HOPS).map(|&hop| (hop, world.clone())).collect();
        let right = Input::NONE.with(Button::Right);
        for tick in world.tick()..PATIENCE {
            if tries.is_empty() || meter.is_spent() {
                naive.cut_short = (!tries.is_empty()).then_some(tick);
                break;
            }
            for &mut ((held, released), ref mut world) in &mut tries {
                let jumps = tick % (held + released) >= released;
                world.step(if jumps { right.with(Button::Jump) } else { right });
                if world.finished() {
                    *(if held == 0 { &mut naive.holding } else { &mut naive.hopping }) =
                        Some(tick + 1);
                }
            }
            meter.spend(tries.len() as u64);
            tries.retain(|&((held, _), _)| {
                if held == 0 { naive.holding } else { naive.hopping }.is_none()
            });
        }
        naive
    }
}
