//! Printing that survives a closed pipe, where `println!` and `eprintln!` would panic.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use serde::Serialize;

use crate::tuning::TICKS_PER_SECOND;

/// Prints a line of results on standard output.
pub fn line(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

/// Writes `value` as one line of JSON.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Prints a message on standard error.
pub fn note(text: impl Display) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{text}");
}

/// 0 for success, and 1 when the map, replay or search failed.
pub fn exit_code(success: bool) -> ExitCode {
    if success { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

pub(super) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
}

/// A figure for JSON, to six decimals: past that, an `f32` has only noise.
pub fn rounded(figure: f64) -> f64 {
    (figure * 1e6).round() / 1e6 + 0.0
}

/// The `outcome` field of a run.
pub fn outcome(finished: bool) -> &'static str {
    if finished { "goal" } else { "running" }
}

/// A length of play, for JSON.
pub fn seconds(ticks: u32) -> f64 {
    rounded(f64::from(ticks) / f64::from(TICKS_PER_SECOND))
}

/// A length of play, for people to read.
pub fn duration(ticks: u32) -> String {
    format!("{:.2} s ({ticks} ticks)", seconds(ticks))
}

/// Reports an argument that turns out to be wrong only once the files are read.
pub fn wrong_usage(message: impl Display) -> ExitCode {
    note(format_args!("error: {message}"));
    ExitCode::from(2)
}
