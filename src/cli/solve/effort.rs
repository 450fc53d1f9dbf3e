//! How a route came about, and how much search it took.

use serde::Serialize;

use crate::cli::output;
use crate::replay::Script;
use crate::solve::Meter;

/// How the route came about.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Searched,
    Kept,
    Rerecorded,
    Improved,
    Nudged,
    Repaired,
}

#[derive(Serialize)]
pub struct Effort {
    pub method: Method,
    pub ticks: u64,
    pub seconds: f64,
    pub first: Option<First>,
}

/// The effort up to the first way, and that way's length.
#[derive(Serialize)]
pub struct First {
    pub ticks: u64,
    pub seconds: f64,
    pub route_ticks: u32,
}

impl Effort {
    /// `meter` has just found `first`, or given up.
    pub fn new(method: Method, first: Option<&Script>, meter: &Meter) -> Effort {
        let (ticks, seconds) = (meter.ticks(), output::rounded(meter.elapsed().as_secs_f64()));
        let first = first.map(|script| First { ticks, seconds, route_ticks: script.ticks() });
        Effort { method, ticks: 0, seconds: 0.0, first }
    }

    pub fn add(&mut self, meter: &Meter) {
        self.ticks += meter.ticks();
        self.seconds = output::rounded(self.seconds + meter.elapsed().as_secs_f64());
    }
}

impl Method {
    /// The method once a later stage has turned the route `before` into `after`.
    pub fn after(self, before: &Script, after: &Script) -> Method {
        match self {
            Method::Kept | Method::Rerecorded if before != after => Method::Improved,
            _ => self,
        }
    }

    pub fn verb(self) -> &'static str {
        match self {
            Method::Searched => "found a way",
            Method::Improved => "improved the way",
            Method::Kept => "kept the way",
            Method::Rerecorded => "recorded the way again",
            Method::Nudged => "moved the presses of the way",
            Method::Repaired => "repaired the way",
        }
    }
}
