//! What can be measured of one level, from its map and the runs that lie beside it.

use super::framing::Framing;
use super::run::{MACHINES, Run, Uses};
use crate::level::{Kind, Level, Vector};
use crate::map::Map;
use crate::pack::{Entry, Medal};
use crate::replay::{Replay, Start};
use crate::solve::{self, Budget, Dangers, Meter, Naive, Options, Review, Solver};
use crate::tuning::TICK;
use crate::world::World;

/// Times are in seconds. A run that is missing, or no longer verifies, gives no figures.
#[derive(Clone, Debug)]
pub struct Figures {
    /// Of the proof.
    pub best: Option<BestFigures>,
    /// Of each medal's ghost, the best first.
    pub medals: Vec<(Medal, Option<f32>)>,
    pub gold: Option<GoldFigures>,
    /// Of the silver ghost.
    pub safe: Option<SafeFigures>,
    pub naive: Naive,
    pub gems: usize,
    pub secrets: usize,
    pub signs: usize,
    pub is_hard: bool,
    pub has_recipient: bool,
    /// Where a runner can get out at a side of the level.
    pub way_out: Option<Vector>,
}

#[derive(Clone, Debug)]
pub struct BestFigures {
    pub seconds: f32,
    /// The share of its time that is near the speed cap.
    pub top_speed: f32,
    pub standstill: Spell,
    /// The kinds of machine in the level that it goes through, and that it passes by.
    pub machines_used: Vec<String>,
    pub machines_passed: Vec<String>,
    /// The words of the map's `teaches` that it does without.
    pub ideas_passed: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct GoldFigures {
    pub seconds: f32,
    /// What its path would take at the speed of plain running.
    pub plain_seconds: f32,
    pub gems_on_line: usize,
    /// The share of the average frame that is deep in the ground.
    pub fill: f32,
    /// The share of a chase for which the chaser is in view.
    pub chase_in_view: Option<f32>,
    /// For a sloppy player who means to play it.
    pub dangers: Dangers,
}

#[derive(Clone, Debug)]
pub struct SafeFigures {
    pub seconds: f32,
    /// The longest between checkpoints.
    pub split: Spell,
}

/// A part of a run, and where it begins.
#[derive(Clone, Copy, Debug)]
pub struct Spell {
    pub seconds: f32,
    pub feet: Vector,
}

impl Figures {
    /// `map` is the one that `entry` loads.
    pub fn of(entry: &Entry, map: &Map) -> Figures {
        let level = &map.level;
        let world = Start::default().world(level.clone(), entry.tuning.clone());
        let mut solver = Solver::new(world.clone(), Options::default());
        let is_clean = |run: &Replay| run.deaths() == 0;
        let ghosts: Vec<(Medal, Option<Replay>)> = Medal::best_first()
            .map(|medal| (medal, entry.valid_ghost(medal, level).filter(is_clean)))
            .collect();
        let ghost = |wanted: Medal| ghosts.iter().find(|it| it.0 == wanted)?.1.as_ref();
        let medals = entry.medals(level);
        let limit = |medal| ghost(medal).and(medals.limit(medal)).map(seconds);
        let signs = level.objects.iter().filter(|object| matches!(object.kind, Kind::Sign { .. }));
        Figures {
            best: entry
                .valid_proof(level)
                .filter(is_clean)
                .map(|proof| BestFigures::of(&proof, &world)),
            medals: Medal::best_first().map(|medal| (medal, limit(medal))).collect(),
            gold: ghost(Medal::Gold)
                .zip(limit(Medal::Gold))
                .and_then(|(ghost, limit)| GoldFigures::of(ghost, limit, map, &world, &mut solver)),
            safe: ghost(Medal::Silver).map(|ghost| SafeFigures::of(ghost, &world)),
            naive: Naive::of(&world),
            gems: solve::objects(level, &Kind::Gem).len(),
            secrets: map.scenery.secrets.len(),
            signs: signs.count(),
            is_hard: entry.is_hard,
            has_recipient: level.info.recipient.is_some(),
            way_out: solver.way_out(),
        }
    }

    /// Gold over the best run.
    pub fn gold_ratio(&self) -> Option<f32> {
        Some(self.gold.as_ref()?.seconds / self.best.as_ref()?.seconds)
    }

    /// Of a sloppy player, in one pass along the gold line.
    pub fn deaths(&self) -> Option<f32> {
        Some(self.gold.as_ref()?.dangers.deaths())
    }
}

impl BestFigures {
    fn of(proof: &Replay, world: &World) -> BestFigures {
        let level: &Level = world.level();
        let taught = || level.info.teaches.iter().flat_map(|words| words.split(',')).map(str::trim);
        let (mut machines, mut ideas) = (Uses::new(level, MACHINES), Uses::new(level, taught()));
        let run = Run::play(world, proof.script(), |world| {
            machines.watch(world);
            ideas.watch(world);
        });
        let ((still, feet), shown) = (run.longest_standstill(), ideas.words(true));
        BestFigures {
            seconds: seconds(proof.ticks()),
            top_speed: run.share_at_top_speed(),
            standstill: Spell { seconds: still, feet },
            machines_used: machines.words(true),
            machines_passed: machines.words(false),
            ideas_passed: taught()
                .map(str::to_owned)
                .filter(|word| !shown.contains(word))
                .collect(),
        }
    }
}

impl GoldFigures {
    fn of(
        ghost: &Replay,
        seconds: f32,
        map: &Map,
        world: &World,
        solver: &mut Solver,
    ) -> Option<GoldFigures> {
        let mut framing = Framing::new(map);
        let run = Run::play(world, ghost.script(), |world| framing.watch(world));
        Some(GoldFigures {
            seconds,
            plain_seconds: run.seconds_at(world.tuning().run_speed),
            gems_on_line: run.gems_on_line(&map.level),
            fill: framing.fill(&run.runners),
            chase_in_view: framing.chase_in_view(),
            dangers: solver.dangers(ghost.script(), &mut Meter::new(Budget::Ticks(u64::MAX)))?,
        })
    }
}

impl SafeFigures {
    fn of(ghost: &Replay, world: &World) -> SafeFigures {
        let (review, level) = (Review::of(world.clone(), ghost.script()), world.level());
        let checkpoints = review.checkpoints.iter().map(|&(index, _)| level.objects[index].foot());
        let splits = review.splits().into_iter().zip([level.spawn].into_iter().chain(checkpoints));
        let (ticks, feet) = splits.max_by_key(|split| split.0).unwrap_or_default();
        SafeFigures {
            seconds: seconds(ghost.ticks()),
            split: Spell { seconds: seconds(ticks), feet },
        }
    }
}

fn seconds(ticks: u32) -> f32 {
    ticks as f32 * TICK
}
