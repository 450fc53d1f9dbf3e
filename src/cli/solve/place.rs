//! A point of the level, as a report gives it.

use std::fmt;

use serde::Serialize;

use crate::cli::output;
use crate::level::{Level, Vector};

/// In users' coordinates.
#[derive(Clone, Copy, Serialize)]
pub struct Place {
    x: f64,
    y: f64,
}

impl Place {
    pub fn new(level: &Level, point: Vector) -> Place {
        let [x, y] = level.frame.point_to_map(point).map(output::rounded);
        Place { x, y }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1},{:.1}", self.x, self.y)
    }
}
