//! Whether a level can be finished with no skill: by holding right, through deaths.

use fastrand::Rng;

use super::budget::{Budget, Meter};
use crate::input::{Button, Input};
use crate::tuning::TICKS_PER_SECOND;
use crate::world::World;

/// How long such a player keeps trying: in all, and with no headway.
const PATIENCE: u32 = 180 * TICKS_PER_SECOND;
const PATIENCE_IN_PLACE: u32 = 40 * TICKS_PER_SECOND;

/// Rhythms of hopping: ticks with jump held, then ticks without.
const HOPS: [(u32, u32); 8] =
    [(5, 5), (10, 10), (15, 5), (15, 15), (20, 10), (20, 25), (30, 15), (30, 30)];
/// A masher holds each of these for a share of the time, and changes every so many ticks.
const MASHED: [(Button, f32); 5] = [
    (Button::Jump, 0.5),
    (Button::Down, 0.15),
    (Button::Dive, 0.1),
    (Button::DodgeRight, 0.2),
    (Button::Grab, 0.3),
];
const MASH_TICKS: u32 = 10;
const MASHERS: u64 = 4;

/// The ticks in which a level is finished with no skill, if it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Naive {
    /// By holding right.
    pub holding: Option<u32>,
    /// By holding right and pressing jump in a steady rhythm: the quickest of several.
    pub hopping: Option<u32>,
    /// By holding right and pressing the other buttons at random: the quickest of several.
    pub mashing: Option<u32>,
    /// The ticks that each way had been played for, if the budget ran out first.
    pub cut_short: Option<u32>,
}

#[derive(Clone, Copy)]
enum Habit {
    Hold,
    Hop((u32, u32)),
    /// With this seed.
    Mash(u64),
}

struct Attempt {
    habit: Habit,
    world: World,
    /// How far right it has been, and when.
    furthest: (f32, u32),
}

impl Naive {
    /// Tries each way of playing on a clone of `world`, for three minutes of play.
    pub fn of(world: &World) -> Naive {
        Naive::within(world, &mut Meter::new(Budget::Ticks(u64::MAX)))
    }

    /// The same, for as long as `meter` allows. The ways are played side by side, so that each has
    /// had as long when it stops.
    pub fn within(world: &World, meter: &mut Meter) -> Naive {
        let habits = [Habit::Hold]
            .into_iter()
            .chain(HOPS.map(Habit::Hop))
            .chain((0..MASHERS).map(Habit::Mash));
        let start = |habit| Attempt { habit, world: world.clone(), furthest: (f32::MIN, 0) };
        let (mut naive, mut attempts) = (Naive::default(), habits.map(start).collect::<Vec<_>>());
        for tick in world.tick()..PATIENCE {
            if attempts.is_empty() || meter.is_spent() {
                naive.cut_short = (!attempts.is_empty()).then_some(tick);
                break;
            }
            meter.spend(attempts.len() as u64);
            for Attempt { habit, world, furthest } in &mut attempts {
                world.step(habit.input(tick));
                if world.player().feet.x > furthest.0 + 1.0 {
                    *furthest = (world.player().feet.x, tick);
                }
                if world.finished() {
                    *naive.time(*habit) = Some(tick + 1);
                }
            }
            attempts.retain(|it| {
                naive.time(it.habit).is_none() && tick < it.furthest.1 + PATIENCE_IN_PLACE
            });
        }
        naive
    }

    /// The simplest that finishes, in words.
    pub fn way(self) -> Option<&'static str> {
        let hopping = self.hopping.and(Some("holding right and hopping"));
        let mashing = self.mashing.and(Some("holding right and mashing buttons"));
        self.holding.and(Some("holding right")).or(hopping).or(mashing)
    }

    fn time(&mut self, habit: Habit) -> &mut Option<u32> {
        match habit {
            Habit::Hold => &mut self.holding,
            Habit::Hop(_) => &mut self.hopping,
            Habit::Mash(_) => &mut self.mashing,
        }
    }
}

impl Habit {
    fn input(self, tick: u32) -> Input {
        let others = match self {
            Habit::Hop((held, released)) if tick % (held + released) >= released => {
                Input::NONE.with(Button::Jump)
            }
            Habit::Hold | Habit::Hop(_) => Input::NONE,
            Habit::Mash(seed) => {
                let mut rng = Rng::with_seed(seed << 32 | u64::from(tick / MASH_TICKS));
                MASHED.into_iter().filter(|&(_, share)| rng.f32() < share).map(|it| it.0).collect()
            }
        };
        others.with(Button::Right)
    }
}
