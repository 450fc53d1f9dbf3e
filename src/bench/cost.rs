//! Times a scene in each engine, in turn, so that a change in the machine's speed falls on all.
//!
//! Every engine plays the same way each time, and a busy machine only ever adds time. So the scene
//! is played several times, and a tick's cost is the least that it took.

use std::hint::black_box;
use std::time::Instant;

use super::report::{Cost, PhaseSplit, SceneReport, SlowTick, Work};
use super::{Contender, Engine, Ours, Play, Scene, Setup, StepSplit};
use crate::level::Kind;
use crate::tuning::TICK;
use crate::world::Phase;

/// Each engine plays this many ticks before the next has its turn.
const TURN_TICKS: u32 = 100;
/// Fewer ticks than this say little of the noise.
const LEAST_TICKS: u32 = 500;
const USUAL_TICKS: u32 = 2400;
const SLOWEST_LISTED: usize = 5;

/// Work is alike if one engine's runners go at least this share of the other's distance.
const LEAST_DISTANCE_SHARE: f64 = 0.8;
/// Tiles that one may fall short by besides, since a share of next to nothing says nothing.
const DISTANCE_SLACK: f64 = 2.0;
/// A peer's runners never die, so Careen's must be alive for this share of their time.
const LEAST_ALIVE_SHARE: f64 = 0.95;

/// How long to time for.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// None for the whole of a script, or else 2,400. Only a script gets fewer than 500.
    pub ticks: Option<u32>,
    /// How often to play them. It takes two to show the noise.
    pub runs: u32,
}

impl Default for Timing {
    fn default() -> Timing {
        Timing { ticks: None, runs: 3 }
    }
}

impl Timing {
    fn ticks_of(self, scene: &Scene) -> u32 {
        match &scene.play {
            Play::Script(script) => self.ticks.unwrap_or(script.ticks()).max(1),
            _ => self.ticks.unwrap_or(USUAL_TICKS).max(LEAST_TICKS),
        }
    }
}

/// The least and the next least that something took, in microseconds.
#[derive(Clone, Copy)]
struct Least([f64; 2]);

impl Least {
    const UNTIMED: Least = Least([f64::INFINITY; 2]);

    fn time(&mut self, work: impl FnOnce()) {
        let start = Instant::now();
        work();
        let (time, [least, next]) = (start.elapsed().as_secs_f64() * 1e6, self.0);
        self.0 = [least.min(time), next.min(least.max(time))];
    }
}

/// What has been seen of one engine.
#[derive(Clone, Default)]
struct Record {
    ticks: Vec<Least>,
    distance: f64,
    /// The living runners, summed over the ticks.
    alive: usize,
    stages: Vec<StepSplit>,
}

impl Record {
    fn observe(&mut self, contender: &dyn Contender, rivals: &[usize]) {
        let runners = rivals.iter().map(|&rival| contender.object(rival));
        for runner in runners.chain([contender.player()]).flatten() {
            self.distance += f64::from(runner.velocity.x.abs() * TICK);
            self.alive += 1;
        }
        self.stages.extend(contender.stages());
    }
}

/// Times a scene in each engine. Ratios are to the first, and the phases are always Careen's.
///
/// # Panics
///
/// If there is no engine.
pub fn measure(engines: &[Engine], scene: &Scene, setup: &Setup, timing: Timing) -> SceneReport {
    let (ticks, objects) = (timing.ticks_of(scene), scene.level.objects.iter().enumerate());
    let rivals = objects.filter(|(_, object)| matches!(object.kind, Kind::Rival { .. }));
    let rivals: Vec<usize> = rivals.map(|(index, _)| index).collect();
    let fresh = Record { ticks: vec![Least::UNTIMED; ticks as usize], ..Record::default() };
    let mut records = vec![fresh; engines.len()];
    let mut gauge = vec![Least::UNTIMED; ticks.div_ceil(TURN_TICKS) as usize + 1];
    let runs = timing.runs.max(2);
    for run in 0..runs {
        // A turn's first tick finds the cache cold, so each run has its turns begin at other ticks.
        let early = run * TURN_TICKS / runs;
        let mut contenders: Vec<_> = engines.iter().map(|e| (e.start)(scene, setup)).collect();
        for (turn, gauge) in (0u32..).zip(&mut gauge) {
            let [first, end] =
                [turn, turn + 1].map(|t| (t * TURN_TICKS).saturating_sub(early).min(ticks));
            gauge.time(fixed_work);
            for (contender, record) in contenders.iter_mut().zip(&mut records) {
                contender.play(if turn == 0 { scene.settling_ticks() } else { 0 });
                for tick in first..end {
                    contender.prepare();
                    record.ticks[tick as usize].time(|| contender.step());
                    if run == 0 {
                        record.observe(&**contender, &rivals);
                    }
                }
            }
        }
    }

    let summarise = |(engine, record)| summarise(engine, record, scene.settling_ticks());
    let mut costs: Vec<Cost> = engines.iter().zip(&records).map(summarise).collect();
    let alive_share = records[0].alive as f64 / ((rivals.len() + 1) as f64 * f64::from(ticks));
    let (first, mut unlike) = (costs[0].clone(), None);
    for (index, cost) in costs.iter_mut().enumerate() {
        match unlike_work(&first, cost, alive_share).filter(|_| index > 0) {
            Some(how) => _ = unlike.get_or_insert(how),
            None => cost.ratio = Some(cost.tick_us / first.tick_us),
        }
    }
    let (phases, work) = split(scene, setup, ticks);
    SceneReport {
        scene: scene.name.clone(),
        fingerprint: Some(format!("{:016x}", scene.level.fingerprint())),
        inputs: match &scene.play {
            Play::Script(script) => Some(inputs_fingerprint(script)),
            _ => None,
        },
        ticks,
        gauge_us: Some(mean(gauge.iter().map(|turn| turn.0[0]))),
        costs,
        phases,
        work,
        unlike_work: unlike,
    }
}

fn inputs_fingerprint(script: &crate::replay::Script) -> String {
    let mut hasher = crate::level::StableHasher::default();
    script
        .holds()
        .for_each(|(ticks, input)| hasher.word(u64::from(ticks) << 16 | u64::from(input.0)));
    format!("{:016x}", hasher.finish())
}

/// Arithmetic that no engine has a part in. Its time is the machine's own speed.
fn fixed_work() {
    let mut heights = black_box([1.0f32; 1024]);
    for round in 0..32 {
        for index in 0..heights.len() {
            let other = heights[(index * 37 + round) % heights.len()];
            heights[index] = (heights[index] * other + 0.5).sqrt();
        }
    }
    black_box(heights);
}

/// How two engines' work differed, if by too much for their times to be compared.
fn unlike_work(first: &Cost, peer: &Cost, alive_share: f64) -> Option<String> {
    let (ours, theirs) = (first.distance_run, peer.distance_run);
    if alive_share < LEAST_ALIVE_SHARE {
        let dead = (1.0 - alive_share) * 100.0;
        return Some(format!("{}'s runners were dead for {dead:.0}% of the time", first.engine));
    }
    (ours.min(theirs) + DISTANCE_SLACK < ours.max(theirs) * LEAST_DISTANCE_SHARE).then(|| {
        let (first, peer) = (&first.engine, &peer.engine);
        format!("{first}'s runners ran {ours:.0} tiles and those of {peer} ran {theirs:.0}")
    })
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

/// Without the greatest 1%, as time that the machine spent elsewhere.
fn trimmed_mean(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.truncate(values.len() - values.len() / 100);
    mean(values.into_iter())
}

fn summarise(engine: &Engine, record: &Record, ticks_before: u32) -> Cost {
    let numbered = (ticks_before + 1..).zip(&record.ticks);
    let mut ticks: Vec<SlowTick> =
        numbered.map(|(tick, t)| SlowTick { tick, us: t.0[0] }).collect();
    ticks.sort_by(|a, b| b.us.total_cmp(&a.us));
    let [least, next] = [0, 1].map(|rank| trimmed_mean(record.ticks.iter().map(|t| t.0[rank])));
    let stage = |of: fn(&StepSplit) -> f64| trimmed_mean(record.stages.iter().map(of));
    Cost {
        engine: engine.name.into(),
        tick_us: mean(ticks.iter().map(|tick| tick.us)),
        noise: next / least - 1.0,
        median_us: ticks[ticks.len() / 2].us,
        p99_us: ticks[ticks.len() / 100].us,
        worst_us: ticks[0].us,
        ratio: None,
        distance_run: record.distance,
        stages: (!record.stages.is_empty()).then(|| StepSplit {
            broad_phase_us: stage(|stages| stages.broad_phase_us),
            narrow_phase_us: stage(|stages| stages.narrow_phase_us),
            solver_us: stage(|stages| stages.solver_us),
        }),
        slowest: ticks.into_iter().take(SLOWEST_LISTED).collect(),
    }
}

/// Plays the scene again with a clock read after each phase, which would disturb the main timing.
fn split(scene: &Scene, setup: &Setup, ticks: u32) -> (PhaseSplit, Work) {
    let mut ours = Ours::new(scene, setup);
    ours.play(scene.settling_ticks());
    let mut spent = Phase::ALL.map(|_| Vec::with_capacity(ticks as usize));
    let (world, mut work) = (&mut ours.world, Work::default());
    // Counting walks every pair, and so would empty the cache before each tick.
    let counted = ticks.div_ceil(TURN_TICKS);
    for tick in 0..ticks {
        let mut last = Instant::now();
        world.step_observed(scene.input(world.tick()), &mut |phase| {
            let now = Instant::now();
            spent[phase as usize].push((now - std::mem::replace(&mut last, now)).as_secs_f64());
        });
        if tick.is_multiple_of(TURN_TICKS) {
            let (counts, share) = (world.counts(), 1.0 / f64::from(counted));
            work.colliders = counts.colliders;
            work.awake_bodies += counts.awake_bodies as f64 * share;
            work.contacts += counts.contacts as f64 * share;
            work.hook_calls += counts.hook_calls as f64 * share;
        }
    }
    let means = spent.map(|samples| trimmed_mean(samples.into_iter()));
    let [movers, control, physics, senses, triggers] =
        means.map(|time| time / means.iter().sum::<f64>());
    (PhaseSplit { movers, control, physics, senses, triggers }, work)
}
