//! A stored run, played again, and what its runner does.

use crate::level::{Kind, Level, Vector};
use crate::replay::Script;
use crate::solve::{self, Without};
use crate::tuning::TICK;
use crate::world::{RunnerView, World};

/// What a fast line can go through, in the words of [`Without`].
pub const MACHINES: [&str; 11] = [
    "loop",
    "rope",
    "bridge",
    "pin",
    "wind",
    "breakable",
    "mover",
    "spring",
    "seesaw",
    "crate",
    "conveyor",
];
/// Tiles a second at which a runner is near the speed cap, and under which it stands still.
pub const TOP_SPEED: f32 = 55.0;
const STILL: f32 = 2.0;
/// Tiles within which a gem marks a line.
const ON_LINE: f32 = 2.0;

pub struct Run {
    /// After each tick.
    pub runners: Vec<RunnerView>,
}

impl Run {
    /// `watch` sees the world after each tick.
    pub fn play(world: &World, script: &Script, mut watch: impl FnMut(&World)) -> Run {
        let mut world = world.clone();
        let runners = script.inputs().map(|input| {
            world.step(input);
            watch(&world);
            world.player()
        });
        Run { runners: runners.collect() }
    }

    pub fn share_at_top_speed(&self) -> f32 {
        let fast = self.runners.iter().filter(|runner| runner.velocity.length() >= TOP_SPEED);
        fast.count() as f32 / self.runners.len().max(1) as f32
    }

    /// Its seconds, and where the feet were. A rider on a moving floor does not stand still.
    pub fn longest_standstill(&self) -> (f32, Vector) {
        let is_still = |runner: &RunnerView| runner.velocity.length() < STILL;
        let spells = self.runners.split(|runner| !is_still(runner));
        let longest = spells.max_by_key(|spell| spell.len()).unwrap_or_default();
        (longest.len() as f32 * TICK, longest.first().map_or(Vector::ZERO, |runner| runner.feet))
    }

    /// The seconds that its path would take one who never goes across faster than `speed`.
    pub fn seconds_at(&self, speed: f32) -> f32 {
        self.runners.iter().map(|runner| (runner.velocity.x.abs() / speed).max(1.0) * TICK).sum()
    }

    pub fn gems_on_line(&self, level: &Level) -> usize {
        let is_on_line = |&gem: &usize| {
            let place = level.objects[gem].position;
            self.runners.iter().any(|runner| runner.centre.distance(place) < ON_LINE)
        };
        solve::objects(level, &Kind::Gem).into_iter().filter(is_on_line).count()
    }
}

/// Notes which of some words a run uses.
pub struct Uses<'a>(Vec<(&'a str, Without, bool)>);

impl<'a> Uses<'a> {
    /// A word that names nothing in `level` is left out.
    pub fn new(level: &Level, words: impl IntoIterator<Item = &'a str>) -> Uses<'a> {
        let known = words
            .into_iter()
            .filter_map(|word| Some((word, Without::new(level, &[word]).ok()?, false)));
        Uses(known.filter(|(_, without, _)| !without.is_empty()).collect())
    }

    pub fn watch(&mut self, world: &World) {
        for (_, without, is_used) in &mut self.0 {
            *is_used = *is_used || without.is_broken(world);
        }
    }

    pub fn words(&self, used: bool) -> Vec<String> {
        self.0.iter().filter(|it| it.2 == used).map(|it| it.0.to_owned()).collect()
    }
}
