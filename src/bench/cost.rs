//! Times a scene in each engine, in turn, so that a change in the machine's speed falls on all.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::report::{Cost, PhaseSplit, SceneReport, Work};
use super::{Scene, peers};
use crate::level::Kind;
use crate::runner::State;
use crate::tuning::Tuning;
use crate::world::{Phase, Physics, World};

/// Long enough for loose bodies to settle and for those at rest to fall asleep.
pub const WARM_UP_TICKS: u32 = 180;
/// Each engine plays this many ticks before the next has its turn.
const BLOCK_TICKS: u32 = 100;

/// Fewer turns than this say nothing of the noise.
const LEAST_BLOCKS: u32 = 5;

/// Work is alike if one engine's runners go at least this share of the other's distance.
const LEAST_DISTANCE_SHARE: f64 = 0.8;
/// Tiles that one may fall short by besides, since a share of next to nothing says nothing.
const DISTANCE_SLACK: f64 = 2.0;
/// A peer's runners never die, so Careen's must be alive for this share of their time.
const LEAST_ALIVE_SHARE: f64 = 0.95;

/// An engine playing a scene.
pub trait Contender {
    fn name(&self) -> &'static str;
    /// Work for the coming tick that is the benchmark's and not the engine's. It is not timed.
    fn prepare(&mut self) {}
    fn step(&mut self);
    /// How far the runners have gone in all, in tiles: a check that engines do the same work.
    fn distance_run(&self) -> f64;

    fn warm_up(&mut self) {
        for _ in 0..WARM_UP_TICKS {
            self.prepare();
            self.step();
        }
    }

    /// Plays one tick, and returns how long the engine took.
    fn timed_step(&mut self) -> Duration {
        self.prepare();
        let start = Instant::now();
        self.step();
        start.elapsed()
    }
}

/// The whole shipped [`World::step`].
pub struct Ours {
    pub world: World,
    scene: Scene,
    distance: f64,
    /// The living runners, summed over the ticks.
    alive_ticks: usize,
}

impl Ours {
    pub fn new(scene: &Scene, tuning: Arc<Tuning>, physics: Physics) -> Ours {
        Ours {
            world: World::new(scene.level.clone(), tuning, physics),
            scene: scene.clone(),
            distance: 0.0,
            alive_ticks: 0,
        }
    }

    /// The share of the ticks so far for which its runners were alive.
    fn alive_share(&self) -> f64 {
        let objects = self.scene.level.objects.iter();
        let runners = 1 + objects.filter(|o| matches!(o.kind, Kind::Rival { .. })).count();
        self.alive_ticks as f64 / (runners as f64 * f64::from(self.world.tick()))
    }

    /// How its work has differed from `peer`'s, if by too much for their times to be compared.
    fn unlike_work(&self, peer: &Cost) -> Option<String> {
        let (ours, theirs, alive) = (self.distance, peer.distance_run, self.alive_share());
        if alive < LEAST_ALIVE_SHARE {
            let dead = (1.0 - alive) * 100.0;
            return Some(format!(
                "Careen's runners were dead for {dead:.0}% of the time and a peer's never die"
            ));
        }
        (ours.min(theirs) + DISTANCE_SLACK < ours.max(theirs) * LEAST_DISTANCE_SHARE).then(|| {
            format!(
                "Careen's runners ran {ours:.0} tiles and those of {} ran {theirs:.0}",
                peer.engine
            )
        })
    }
}

impl Contender for Ours {
    fn name(&self) -> &'static str {
        "careen"
    }

    fn prepare(&mut self) {
        let runners = self.world.rivals().map(|rival| rival.1).chain([self.world.player()]);
        let alive = runners.filter(|runner| runner.state != State::Dead);
        let speeds = alive.inspect(|_| self.alive_ticks += 1).map(|runner| runner.velocity.x);
        self.distance += peers::tick_distance(speeds);
    }

    fn step(&mut self) {
        self.world.step(self.scene.input(self.world.tick()));
    }

    fn distance_run(&self) -> f64 {
        self.distance
    }
}

/// Plays at least `ticks` of the scene, with `runners` added, in Careen and in each peer of this build.
pub fn measure(
    scene: &Scene,
    runners: usize,
    tuning: &Arc<Tuning>,
    physics: Physics,
    ticks: u32,
) -> SceneReport {
    let fingerprint = Some(format!("{:016x}", scene.level.fingerprint()));
    let scene = &scene.clone().with_rivals(runners);
    let mut ours = Ours::new(scene, tuning.clone(), physics);
    let mut peers = peers::all(scene, physics.substeps);
    let mut contenders: Vec<&mut dyn Contender> = vec![&mut ours];
    for peer in &mut peers {
        contenders.push(&mut **peer);
    }
    contenders.iter_mut().for_each(|contender| contender.warm_up());

    let blocks = ticks.div_ceil(BLOCK_TICKS).max(LEAST_BLOCKS);
    let mut samples = vec![Vec::with_capacity((blocks * BLOCK_TICKS) as usize); contenders.len()];
    for _ in 0..blocks {
        for (contender, samples) in contenders.iter_mut().zip(&mut samples) {
            samples.extend((0..BLOCK_TICKS).map(|_| microseconds(contender.timed_step())));
        }
    }
    let mut costs: Vec<Cost> = contenders
        .iter()
        .zip(&samples)
        .map(|(contender, own)| summarise(&**contender, own, &samples[0]))
        .collect();
    let mut unlike_work = None;
    for peer in &mut costs[1..] {
        if let Some(how) = ours.unlike_work(peer) {
            peer.ratio = None;
            unlike_work.get_or_insert(how);
        }
    }
    let (phases, work) = split(scene, tuning, physics, ticks);
    SceneReport {
        scene: scene.name.clone(),
        fingerprint,
        ticks: blocks * BLOCK_TICKS,
        costs,
        phases,
        work,
        unlike_work,
    }
}

fn microseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e6
}

fn quantiles<const N: usize>(values: impl Iterator<Item = f64>, shares: [f64; N]) -> [f64; N] {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    shares.map(|share| values[((values.len() - 1) as f64 * share).round() as usize])
}

fn summarise(contender: &dyn Contender, samples: &[f64], ours: &[f64]) -> Cost {
    // A block's mean counts work that comes only every few ticks, which a median of ticks would
    // hide. The median of blocks then drops those in which the machine was busy elsewhere.
    let means = |samples: &[f64]| -> Vec<f64> {
        let blocks = samples.chunks(BLOCK_TICKS as usize);
        blocks.map(|block| block.iter().sum::<f64>() / block.len() as f64).collect()
    };
    let [median_us, p99_us, worst_us] = quantiles(samples.iter().copied(), [0.5, 0.99, 1.0]);
    let [low, tick_us, high] = quantiles(means(samples).into_iter(), [0.25, 0.5, 0.75]);
    let ratios = means(samples).into_iter().zip(means(ours)).map(|(theirs, ours)| theirs / ours);
    Cost {
        engine: contender.name().into(),
        tick_us,
        noise: (high - low) / 2.0 / tick_us,
        median_us,
        p99_us,
        worst_us,
        ratio: Some(quantiles(ratios, [0.5])[0]),
        distance_run: contender.distance_run(),
    }
}

/// Plays the scene again with a clock read after each phase, which would disturb the main timing.
fn split(scene: &Scene, tuning: &Arc<Tuning>, physics: Physics, ticks: u32) -> (PhaseSplit, Work) {
    let mut ours = Ours::new(scene, tuning.clone(), physics);
    ours.warm_up();
    let (world, ticks) = (&mut ours.world, ticks.clamp(1, 1200));
    let mut spent = Phase::ALL.map(|_| Vec::with_capacity(ticks as usize));
    let mut work = Work::default();
    for _ in 0..ticks {
        let mut last = Instant::now();
        world.step_observed(scene.input(world.tick()), &mut |phase| {
            let now = Instant::now();
            spent[phase as usize].push(microseconds(now - std::mem::replace(&mut last, now)));
        });
        let (counts, share) = (world.counts(), 1.0 / f64::from(ticks));
        work.colliders = counts.colliders;
        work.awake_bodies += counts.awake_bodies as f64 * share;
        work.contacts += counts.contacts as f64 * share;
        work.hook_calls += counts.hook_calls as f64 * share;
    }
    // The slowest 1% of each phase is left out, as time that the machine spent elsewhere.
    let [movers, control, physics, senses, triggers] = spent.map(|samples| {
        let [limit] = quantiles(samples.iter().copied(), [0.99]);
        samples.iter().filter(|&&sample| sample <= limit).sum::<f64>()
    });
    let total = movers + control + physics + senses + triggers;
    let [movers, control, physics, senses, triggers] =
        [movers, control, physics, senses, triggers].map(|time| time / total);
    (PhaseSplit { movers, control, physics, senses, triggers }, work)
}
