//! How good an engine's contacts are: the list of trials, and one engine's results.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::trials::{TUNNEL_THROWS, Trials};
use super::{Engine, Setup};
use crate::world::Physics;

/// One engine's results in the trials.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Quality {
    /// The engine's name.
    #[serde(default = "careen")]
    pub engine: String,
    /// What it was set up with.
    pub physics: Physics,
    /// By each trial's key. A trial that the engine cannot take is null.
    #[serde(flatten)]
    pub results: Map<String, Value>,
}

/// Results from before the peers took the trials name no engine.
fn careen() -> String {
    "careen".into()
}

pub(super) struct Trial {
    pub key: &'static str,
    pub title: &'static str,
    pub unit: Unit,
    /// Whether the form of the terrain is part of what it tries.
    pub tries_terrain: bool,
    run: fn(&Trials) -> Option<f32>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unit {
    Count,
    Tiles,
    /// Tiles a second.
    Speed,
    /// A share, of which all is best.
    Kept,
    /// A share, of either sign.
    Error,
}

macro_rules! trials {
    ($($key:ident, $unit:ident, $tries_terrain:literal, $title:literal;)*) => {
        pub(super) const TRIALS: &[Trial] = &[$(Trial {
            key: stringify!($key),
            title: $title,
            unit: Unit::$unit,
            tries_terrain: $tries_terrain,
            run: |trials| trials.$key(),
        },)*];
    };
}

trials! {
    runner_bumps, Count, true, "Runner bumps";
    crate_bumps, Count, true, "Crate bumps";
    runner_seam_bumps, Count, false, "Runner at seams";
    crate_seam_bumps, Count, false, "Crate at seams";
    bend_speed_kept, Kept, true, "Bend keeps";
    mover_drift, Tiles, false, "Mover drift";
    deepest_penetration, Tiles, false, "Penetration";
    tunnelled, Count, false, "Tunnelled";
    crush_load_error, Error, false, "Load error";
    mass_ratio_sag, Tiles, false, "Mass ratio";
    stack_sag, Tiles, false, "Stack sag";
    jitter, Speed, false, "Jitter";
    ticks_to_sleep, Count, false, "Ticks to sleep";
    joint_gap, Tiles, false, "Joint gap";
}

impl Quality {
    /// Puts an engine through every trial.
    pub fn measure(engine: &Engine, setup: &Setup) -> Quality {
        let trials = Trials { engine, setup: setup.clone() };
        let result = |trial: &Trial| match (trial.run)(&trials) {
            Some(count) if trial.unit == Unit::Count => json!(count as u32),
            figure => json!(figure.map(|figure| (f64::from(figure) * 1e6).round() / 1e6 + 0.0)),
        };
        let mut results: Map<_, _> = TRIALS.iter().map(|t| (t.key.into(), result(t))).collect();
        results.insert("tunnel_trials".into(), TUNNEL_THROWS.into());
        Quality { engine: engine.name.into(), physics: setup.physics, results }
    }

    /// The result of the trial with this key, such as `runner_bumps`.
    pub fn get(&self, trial: &str) -> Option<f64> {
        self.results.get(trial)?.as_f64()
    }

    /// The engine's name, and whether it is Careen with Rapier's own contacts.
    pub(super) fn label(&self) -> String {
        let is_raw = self.engine == careen() && !self.physics.guided;
        format!("{}{}", self.engine, if is_raw { ", raw" } else { "" })
    }
}

impl Unit {
    pub fn format(self, result: Option<f64>) -> String {
        match (self, result) {
            (_, None) => "–".into(),
            (Unit::Count, Some(count)) => format!("{count:.0}"),
            (Unit::Tiles, Some(tiles)) => format!("{tiles:.3}"),
            (Unit::Speed, Some(speed)) => format!("{speed:.4}"),
            (Unit::Kept, Some(share)) => format!("{:.1}%", share * 100.0),
            (Unit::Error, Some(share)) => format!("{:+.1}%", share * 100.0),
        }
    }

    /// How far a result is from the best that there could be.
    pub fn fault(self, result: f64) -> f64 {
        if self == Unit::Kept { 1.0 - result } else { result }.abs()
    }

    /// The least change in a fault that counts.
    pub fn resolution(self) -> f64 {
        if self == Unit::Count { 0.5 } else { 0.002 }
    }
}
