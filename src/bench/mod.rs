//! Measures contact handling: what a tick costs beside other engines, and how good its result is.
//! `docs/benchmark.md` gives the method.

mod chart;
mod cost;
pub mod peers;
mod quality;
mod report;
mod scenes;
mod table;

pub use chart::chart;
pub use cost::{Contender, Ours, measure};
pub use quality::Quality;
pub use report::{Cost, Report, SceneReport};
pub use scenes::Scene;
pub use table::table;
