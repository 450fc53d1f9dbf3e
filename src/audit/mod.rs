//! Holding a level, or a pack, to the rules that the campaign keeps.
//!
//! It makes no search: `figures` plays the stored proof and ghosts, and `rules` judges the result.
//! `docs/audit.md` explains each figure.

mod figures;
mod framing;
mod rules;
mod run;

pub use figures::{BestFigures, Figures, GoldFigures, SafeFigures, Spell};
pub use rules::{Chapter, Fault, chapters, level_faults, pack_faults};
pub use run::MACHINES;
