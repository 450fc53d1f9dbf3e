//! What is wrong with a map, where, and how to put it right.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use serde::Serialize;

/// An error stops a map from playing, and a warning does not.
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
    /// Whether the map still plays.
    pub severity: Severity,
    /// A stable name for the kind of problem, such as `no-solid`.
    pub code: &'static str,
    /// The cause, with the layer and object where there are any.
    pub message: String,
    /// The map, tileset or template that holds the problem.
    pub file: String,
    /// In that file, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// What to do about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<String>,
    /// Where in the level, in users' coordinates.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<[f64; 2]>,
}

impl Diagnostic {
    /// Whether it stops the map from playing.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub(super) fn error(code: &'static str, message: impl Into<String>) -> Diagnostic {
        let (severity, message, file) = (Severity::Error, message.into(), String::new());
        Diagnostic { severity, code, message, file, line: None, fix: None, at: None }
    }

    pub(super) fn warning(code: &'static str, message: impl Into<String>) -> Diagnostic {
        Diagnostic { severity: Severity::Warning, ..Diagnostic::error(code, message) }
    }

    pub(super) fn fix(self, fix: impl Into<String>) -> Diagnostic {
        Diagnostic { fix: Some(fix.into()), ..self }
    }

    /// Says where the problem is, unless that is already known.
    pub(super) fn on(mut self, site: &Site) -> Diagnostic {
        if self.file.is_empty() {
            if !site.label.is_empty() {
                self.message = format!("{}: {}", site.label, self.message);
            }
            self.file = site.file.to_string();
            (self.line, self.at) = (self.line.or(site.line), site.at);
        }
        self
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

/// An error that ends the load at once.
pub(super) type Refusal = Box<Diagnostic>;

/// A thing in a file that a message can point to.
#[derive(Clone, Debug, Default)]
pub(super) struct Site {
    pub file: Rc<str>,
    pub line: Option<u32>,
    /// Such as `layer "ground", object 7`. Empty for the file as a whole.
    pub label: String,
    pub at: Option<[f64; 2]>,
}

impl Site {
    pub fn file(name: impl fmt::Display) -> Site {
        Site { file: name.to_string().into(), ..Site::default() }
    }

    /// A part of this thing.
    pub fn part(&self, label: impl fmt::Display) -> Site {
        let comma = if self.label.is_empty() { "" } else { ", " };
        let label = format!("{}{comma}{label}", self.label);
        Site { file: self.file.clone(), label, ..*self }
    }

    pub fn line(self, line: u32) -> Site {
        Site { line: Some(line), ..self }
    }

    pub fn at(self, at: impl Into<[f64; 2]>) -> Site {
        Site { at: Some(at.into()), ..self }
    }

    /// For `map_err`: says where a refusal arose.
    pub fn blame(&self) -> impl Fn(Refusal) -> Refusal {
        |refusal| Box::new(refusal.on(self))
    }
}

/// Gathers a load's diagnostics, without repeats and without flooding the reader.
#[derive(Default)]
pub(super) struct Diagnostics {
    shown: Vec<Diagnostic>,
    counts: BTreeMap<(Severity, &'static str), usize>,
}

impl Diagnostics {
    const SHOWN_OF_A_KIND: usize = 50;

    pub fn add(&mut self, diagnostic: Diagnostic) {
        let count = self.counts.entry((diagnostic.severity, diagnostic.code)).or_default();
        if *count >= Diagnostics::SHOWN_OF_A_KIND {
            *count += 1;
        } else if !self.shown.contains(&diagnostic) {
            *count += 1;
            self.shown.push(diagnostic);
        }
    }

    pub fn has_errors(&self) -> bool {
        self.shown.iter().any(Diagnostic::is_error)
    }

    /// Errors first. Whatever names no file is about `map`.
    pub fn finish(self, map: &Site) -> Vec<Diagnostic> {
        let left_out = self.counts.into_iter().filter_map(|((severity, code), count)| {
            let more = count.checked_sub(Diagnostics::SHOWN_OF_A_KIND).filter(|&more| more > 0)?;
            let summary = Diagnostic::error(code, format!("and {more} more of this kind"));
            Some(Diagnostic { severity, ..summary })
        });
        let mut all: Vec<_> = self.shown.into_iter().chain(left_out).map(|d| d.on(map)).collect();
        all.sort_by_key(|diagnostic| diagnostic.severity);
        all
    }
}

/// A user's text for a message: quoted, on one line, and cut short.
pub(super) fn quoted(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// With commas between, and cut short if there are very many.
pub(super) fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items = items.into_iter();
    let shown = items.by_ref().take(20).collect::<Vec<_>>().join(", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
