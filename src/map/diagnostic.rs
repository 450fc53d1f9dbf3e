//! What is wrong with a map, where, and how to put it right.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The map does not play.
    Error,
    /// The map plays, but perhaps not as its designer meant.
    Warning,
}

/// One problem. It displays as a compiler's message does, over several lines.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Diagnostic {
    pub severity: Severity,
    /// A stable name for the kind of problem, such as `no-solid`.
    pub code: &'static str,
    /// The cause, with the layer and object where there are any.
    pub message: String,
    /// The map, tileset or template that holds the problem.
    pub file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<String>,
    /// Where in the level, in users' coordinates.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<[f64; 2]>,
}

impl Diagnostic {
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = if self.is_error() { "error" } else { "warning" };
        write!(f, "{severity}[{}]: {}\n  --> {}", self.code, self.message, self.file)?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        if let Some([x, y]) = self.at.map(|at| at.map(|v| (v * 100.0).round() / 100.0 + 0.0)) {
            write!(f, ", at {x},{y}")?;
        }
        self.fix.iter().try_for_each(|fix| write!(f, "\n  fix: {fix}"))
    }
}
