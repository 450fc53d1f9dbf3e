//! A report against a baseline: which times and which trials have changed.

use serde::Serialize;

use super::quality::TRIALS;
use super::{Cost, Quality, Report, SceneReport};

/// A smaller change of time is called noise, however well the runs agreed.
const LEAST_CHANGE: f64 = 0.1;
/// A change must be this many times the summed ± of an engine's two results.
const NOISE_MARGIN: f64 = 2.0;
/// A trial's fault must change by this share, besides its unit's resolution.
const LEAST_QUALITY_CHANGE: f64 = 0.05;

/// What a change amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// A time has fallen.
    Faster,
    /// A time has risen.
    Slower,
    /// A time has changed by too little to tell.
    WithinNoise,
    /// A trial's result is nearer the ideal.
    Better,
    /// A trial's result is further from it.
    Worse,
}

/// A report against a baseline.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    /// Whether any time is slower, or any trial worse.
    pub regressed: bool,
    /// One for each scene and engine that both have.
    pub times: Vec<TimeChange>,
    /// One for each trial whose result has changed.
    pub quality: Vec<QualityChange>,
    /// The scenes that the baseline lacks.
    pub not_in_baseline: Vec<String>,
}

/// One engine's time in one scene, then and now.
#[derive(Clone, Debug, Serialize)]
pub struct TimeChange {
    /// The scene's name.
    pub scene: String,
    /// The engine's name.
    pub engine: String,
    /// What the change amounts to.
    pub verdict: Verdict,
    /// What is not as in the baseline.
    pub differs_in: Vec<&'static str>,
    /// The baseline's mean tick.
    pub before_us: f64,
    /// This report's.
    pub after_us: f64,
    /// The gauge's time now over its time then. Above 1, the machine has slowed.
    pub machine: f64,
}

/// One engine's result in one trial, then and now.
#[derive(Clone, Debug, Serialize)]
pub struct QualityChange {
    /// The engine's name.
    pub engine: String,
    /// The form of the terrain that it was tried on.
    pub terrain: &'static str,
    /// Its key.
    pub trial: &'static str,
    /// What the change amounts to.
    pub verdict: Verdict,
    /// The baseline's result.
    pub before: f64,
    /// None if the engine can no longer take the trial.
    pub after: Option<f64>,
}

impl Comparison {
    /// How `report` differs from `baseline`.
    pub fn new(report: &Report, baseline: &Report) -> Comparison {
        let (mut times, mut not_in_baseline) = (Vec::new(), Vec::new());
        for scene in &report.scenes {
            let Some(old) = baseline.scenes.iter().find(|old| old.scene == scene.scene) else {
                not_in_baseline.push(scene.scene.clone());
                continue;
            };
            let machine = scene.gauge_us.zip(old.gauge_us).map_or(1.0, |(now, then)| now / then);
            times.extend(scene.costs.iter().filter_map(|after| {
                let before = old.cost(&after.engine)?;
                Some(TimeChange {
                    scene: scene.scene.clone(),
                    engine: after.engine.clone(),
                    verdict: time_verdict(before, after, machine),
                    differs_in: differences((report, scene), (baseline, old)),
                    before_us: before.tick_us,
                    after_us: after.tick_us,
                    machine,
                })
            }));
        }
        let changes = |now| quality_changes(now, counterpart(now, report, baseline)?);
        let quality: Vec<_> = report.quality.iter().filter_map(changes).flatten().collect();
        let regressed = times.iter().any(|time| time.verdict == Verdict::Slower)
            || quality.iter().any(|trial| trial.verdict == Verdict::Worse);
        Comparison { regressed, times, quality, not_in_baseline }
    }
}

/// A change counts only if it is there both on the clock and with the machine's speed taken out.
fn time_verdict(before: &Cost, after: &Cost, machine: f64) -> Verdict {
    let margin = 1.0 + LEAST_CHANGE.max(NOISE_MARGIN * (before.noise + after.noise));
    let factors = [1.0, machine].map(|machine| after.tick_us / before.tick_us / machine);
    if factors.iter().all(|&factor| factor > margin) {
        Verdict::Slower
    } else if factors.iter().all(|factor| factor.recip() > margin) {
        Verdict::Faster
    } else {
        Verdict::WithinNoise
    }
}

fn differences(
    (now, scene): (&Report, &SceneReport),
    (then, old): (&Report, &SceneReport),
) -> Vec<&'static str> {
    let all = [
        ("terrain", then.physics.terrain != now.physics.terrain),
        ("contacts", then.physics.guided != now.physics.guided),
        ("substeps", then.physics.substeps != now.physics.substeps),
        ("stiffness", then.physics.stiffness != now.physics.stiffness),
        ("tuning", then.tuning != now.tuning),
        ("runners", then.runners != now.runners),
        ("ticks", old.ticks != scene.ticks),
        ("inputs", old.inputs != scene.inputs),
        ("level", old.fingerprint != scene.fingerprint && then.runners == now.runners),
        ("cpu", then.machine.cpu != now.machine.cpu),
        ("compiler", then.machine.compiler != now.machine.compiler),
    ];
    all.into_iter().filter(|difference| difference.1).map(|difference| difference.0).collect()
}

/// The baseline's results that `now` is to be held against. What was timed now goes against what
/// was timed then, so that a changed setting shows in the trials too.
fn counterpart<'a>(now: &Quality, report: &Report, baseline: &'a Report) -> Option<&'a Quality> {
    let physics = if now.physics == report.physics { baseline.physics } else { now.physics };
    baseline.quality.iter().find(|then| then.engine == now.engine && then.physics == physics)
}

fn quality_changes(now: &Quality, then: &Quality) -> Option<Vec<QualityChange>> {
    let changes = TRIALS.iter().filter_map(|trial| {
        let (before, after) = (then.get(trial.key)?, now.get(trial.key));
        let fault = trial.unit.fault(before);
        let growth = after.map_or(f64::INFINITY, |after| trial.unit.fault(after) - fault);
        let counts = growth.abs() > trial.unit.resolution() + LEAST_QUALITY_CHANGE * fault;
        counts.then(|| QualityChange {
            engine: now.label(),
            terrain: now.physics.terrain.name(),
            trial: trial.key,
            verdict: if growth > 0.0 { Verdict::Worse } else { Verdict::Better },
            before,
            after,
        })
    });
    Some(changes.collect())
}

impl Verdict {
    pub(super) fn words(self) -> &'static str {
        match self {
            Verdict::Faster => "faster",
            Verdict::Slower => "slower",
            Verdict::WithinNoise => "within noise",
            Verdict::Better => "better",
            Verdict::Worse => "worse",
        }
    }
}
