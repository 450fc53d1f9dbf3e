//! What a benchmark found, as it is printed with `--json` and saved as a baseline.

use serde::{Deserialize, Serialize};

use super::Quality;
use crate::world::Physics;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub physics: Physics,
    pub seed: u64,
    /// How many were added to each scene.
    #[serde(default)]
    pub runners: usize,
    /// The figures that differ from the defaults, as TOML.
    #[serde(default)]
    pub tuning: String,
    pub scenes: Vec<SceneReport>,
    pub quality: Vec<Quality>,
    /// Reasons not to trust the times.
    pub caveats: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SceneReport {
    pub scene: String,
    /// Of its level, without the added runners.
    pub fingerprint: Option<String>,
    pub ticks: u32,
    /// Careen's, then each peer's.
    pub costs: Vec<Cost>,
    pub phases: PhaseSplit,
    pub work: Work,
    /// How Careen's work differed from a peer's, if by too much for their times to be compared.
    pub unlike_work: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cost {
    pub engine: String,
    /// The headline: the median over blocks of the mean tick in a block.
    pub tick_us: f64,
    /// Half the range of the middle half of the blocks, as a share of `tick_us`.
    pub noise: f64,
    pub median_us: f64,
    pub p99_us: f64,
    pub worst_us: f64,
    /// Its time over Careen's, block for block. Above 1, Careen is faster. None after unlike work.
    pub ratio: Option<f64>,
    /// Tiles, by all its runners.
    pub distance_run: f64,
}

/// Shares of Careen's tick.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PhaseSplit {
    pub movers: f64,
    pub control: f64,
    pub physics: f64,
    pub senses: f64,
    pub triggers: f64,
}

/// Careen's means for a tick.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Work {
    pub colliders: usize,
    pub awake_bodies: f64,
    pub contacts: f64,
    pub hook_calls: f64,
}

impl SceneReport {
    pub fn cost(&self, engine: &str) -> Option<&Cost> {
        self.costs.iter().find(|cost| cost.engine == engine)
    }

    /// Why its engines' times cannot be compared, if they cannot.
    pub fn caveat(&self) -> Option<String> {
        let how = self.unlike_work.as_ref()?;
        Some(format!("the engines did unlike work in {}, where {how}", self.scene))
    }
}

impl Report {
    /// What is wrong with this build as an instrument.
    pub fn caveats_of_build() -> Vec<String> {
        let asserts = cfg!(feature = "box2d")
            && !option_env!("CFLAGS").is_some_and(|flags| flags.contains("-DNDEBUG"));
        let caveats = [
            (cfg!(debug_assertions), "this is a debug build: use --release"),
            (asserts, "Box2D was built with its assertions on: set CFLAGS=\"-O3 -DNDEBUG\""),
        ];
        caveats.into_iter().filter(|caveat| caveat.0).map(|caveat| caveat.1.into()).collect()
    }
}
