//! What a benchmark found, as it is printed with `--json` and saved as a baseline.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Engine, Quality, Setup, StepSplit};
use crate::world::Physics;

/// The times and the trials of one run of the benchmark.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    /// What the scenes were timed with.
    pub physics: Physics,
    /// That of the built-in scenes.
    pub seed: u64,
    /// How many things each built-in scene was asked to hold. None for its usual number.
    #[serde(default)]
    pub size: Option<u32>,
    /// How many were added to each scene.
    #[serde(default)]
    pub runners: usize,
    /// The figures that differ from the defaults, as TOML.
    #[serde(default)]
    pub tuning: String,
    /// Where it ran, and with what.
    #[serde(default)]
    pub machine: Machine,
    /// The times.
    pub scenes: Vec<SceneReport>,
    /// The trials.
    pub quality: Vec<Quality>,
    /// Reasons not to trust the times.
    pub caveats: Vec<String>,
}

/// What a time depends on besides the code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    /// The processor's name, or else its architecture.
    pub cpu: String,
    /// The Rust compiler's version.
    pub compiler: String,
    /// The version of each engine, by its name.
    pub engines: BTreeMap<String, String>,
}

/// One scene's times.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SceneReport {
    /// Its name.
    pub scene: String,
    /// Of its level.
    pub fingerprint: Option<String>,
    /// A fingerprint of the script that was played, if one was.
    pub inputs: Option<String>,
    /// How many were timed.
    pub ticks: u32,
    /// The time of some fixed arithmetic between the engines' turns: the machine's own speed.
    pub gauge_us: Option<f64>,
    /// One for each engine.
    pub costs: Vec<Cost>,
    /// Where Careen's time goes.
    pub phases: PhaseSplit,
    /// How much Careen had to do.
    pub work: Work,
    /// How the engines' work differed, if by too much for their times to be compared.
    pub unlike_work: Option<String>,
}

/// One engine's times, from each tick's least over the runs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cost {
    /// Its name.
    pub engine: String,
    /// The mean.
    pub tick_us: f64,
    /// By what share each tick's second least is the greater, in the mean.
    pub noise: f64,
    /// The middle tick.
    pub median_us: f64,
    /// The tick that only one in a hundred exceeds.
    pub p99_us: f64,
    /// The slowest tick.
    pub worst_us: f64,
    /// Its time over the first engine's. Above 1, the first is faster. None after unlike work.
    pub ratio: Option<f64>,
    /// Tiles, by all its runners.
    pub distance_run: f64,
    /// The means by its own profiler, if it has one.
    pub stages: Option<StepSplit>,
    /// The slowest ticks, slowest first.
    #[serde(default)]
    pub slowest: Vec<SlowTick>,
}

/// A tick to look at.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SlowTick {
    /// Its number, as in a trace.
    pub tick: u32,
    /// The least that it took.
    pub us: f64,
}

/// Shares of Careen's tick, one for each [`Phase`](crate::world::Phase).
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PhaseSplit {
    /// Giving movers their velocities.
    pub movers: f64,
    /// The controllers, and the sweeps.
    pub control: f64,
    /// Rapier's step, with the contact hook.
    pub physics: f64,
    /// Sensors and loads.
    pub senses: f64,
    /// Props, switches and zones.
    pub triggers: f64,
}

/// Careen's means of [`Counts`](crate::world::Counts).
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Work {
    /// In the whole world.
    pub colliders: usize,
    /// Runners, props and movers that are not asleep.
    pub awake_bodies: f64,
    /// Points given to the solver.
    pub contacts: f64,
    /// Manifolds that the contact hook was called for.
    pub hook_calls: f64,
}

impl SceneReport {
    /// The times of the engine with this name.
    pub fn cost(&self, engine: &str) -> Option<&Cost> {
        self.costs.iter().find(|cost| cost.engine == engine)
    }

    fn caveat(&self) -> Option<String> {
        let how = self.unlike_work.as_ref()?;
        Some(format!("the engines did unlike work in {}, where {how}", self.scene))
    }
}

impl Report {
    /// Puts results together, with this machine's description and what is wrong with the times.
    pub fn new(
        engines: &[Engine],
        setup: &Setup,
        scenes: Vec<SceneReport>,
        quality: Vec<Quality>,
    ) -> Report {
        let asserts = cfg!(feature = "box2d")
            && !option_env!("CFLAGS").is_some_and(|flags| flags.contains("-DNDEBUG"));
        let of_build = [
            (cfg!(debug_assertions), "this is a debug build: use --release"),
            (asserts, "Box2D was built with its assertions on: set CFLAGS=\"-O3 -DNDEBUG\""),
            (cfg!(feature = "stages"), "the `stages` feature adds Rapier's timers to each tick"),
        ];
        let of_build = of_build.into_iter().filter(|caveat| caveat.0).map(|c| c.1.into());
        Report {
            physics: setup.physics,
            seed: 0,
            size: None,
            runners: 0,
            tuning: setup.tuning.to_toml(),
            machine: Machine {
                cpu: cpu_name().unwrap_or(std::env::consts::ARCH.into()),
                compiler: env!("CAREEN_RUSTC").into(),
                engines: engines.iter().map(|e| (e.name.into(), e.version.clone())).collect(),
            },
            caveats: of_build.chain(scenes.iter().filter_map(SceneReport::caveat)).collect(),
            scenes,
            quality,
        }
    }

    /// An engine's trials with the settings that the scenes were timed with.
    pub fn quality_of(&self, engine: &str) -> Option<&Quality> {
        self.quality.iter().find(|q| q.engine == engine && q.physics == self.physics)
    }
}

#[cfg(target_arch = "x86_64")]
fn cpu_name() -> Option<String> {
    Some(raw_cpuid::CpuId::new().get_processor_brand_string()?.as_str().into())
}

#[cfg(not(target_arch = "x86_64"))]
fn cpu_name() -> Option<String> {
    None
}
