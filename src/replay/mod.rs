//! Input scripts, and recording, storing and verifying runs.

mod script;
mod start;

pub use script::{MAX_SCRIPT_TICKS, Script, ScriptError};
pub use start::Start;
