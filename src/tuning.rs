//! Every feel figure.

pub const TICKS_PER_SECOND: u32 = 60;
/// Seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

#[derive(Clone, Debug, PartialEq)]
pub struct Tuning {
    pub gravity: f32,
    pub run_speed: f32,
    pub max_speed: f32,
    pub air_jumps: u32,
    pub damage_taken: f32,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct TuningError(String);

impl Default for Tuning {
    fn default() -> Tuning {
        Tuning { gravity: 56.0, run_speed: 11.0, max_speed: 60.0, air_jumps: 1, damage_taken: 1.0 }
    }
}

impl Tuning {
    /// The defaults, overridden by a TOML text.
    pub fn from_toml(_text: &str) -> Result<Tuning, TuningError> {
        Err(TuningError("tuning files are not read yet".into()))
    }

    /// The figures that differ from the defaults, as a text that [`Tuning::from_toml`] reads.
    pub fn to_toml(&self) -> String {
        String::new()
    }

    pub fn fingerprint(&self) -> u64 {
        0
    }
}
