//! Measures contact handling in several engines: what a tick costs, and how good its result is.
//!
//! An [`Engine`] starts a [`Contender`] on each [`Scene`]. [`measure`] times them side by side, and
//! [`Quality::measure`] puts one through the trials. `examples/own_engine.rs` adds an engine, and
//! `docs/benchmark.md` gives the method.

mod chart;
mod compare;
mod cost;
mod engine;
mod ours;
mod peers;
mod quality;
mod report;
mod scene;
mod scenes;
mod sweep;
mod table;
mod trials;

pub use chart::{chart, sweep_chart};
pub use compare::{Comparison, QualityChange, TimeChange, Verdict};
pub use cost::{Timing, measure};
pub use engine::{BodyState, Contender, Engine, Setup, StepSplit};
pub use ours::Ours;
pub use quality::Quality;
pub use report::{Cost, Machine, PhaseSplit, Report, SceneReport, SlowTick, Work};
pub use scene::{Play, Scene};
pub use sweep::csv;
pub use table::{comparison_table, table};

/// Careen, and then each peer of this build.
pub fn engines() -> Vec<Engine> {
    [Ours::engine()].into_iter().chain(peers::all()).collect()
}
