//! Packs: a folder of maps, or a zip of one, with their proofs, medals and tuning.
//!
//! The campaign is one too: [`Pack::campaign`]. `docs/packs.md` describes the files.

mod bundle;
mod contents;
mod entry;
mod error;
mod library;
mod listing;
mod manifest;
mod medals;
mod opened;
mod zip_file;

pub use bundle::Bundle;
pub use contents::{Pack, tuning_for};
pub use entry::Entry;
pub use error::PackError;
pub use library::Library;
pub use manifest::MANIFEST_FILE;
pub use medals::{Medal, Medals};
pub use opened::Opened;
