//! How a mover or a moving hazard travels.

use super::{Bounds, Vector};

/// How a mover or a hazard travels and turns.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Motion {
    /// Displacements from where the object is drawn, so the first is zero. Empty if it has no path.
    pub path: Vec<Vector>,
    /// Round and round, rather than there and back.
    pub looped: bool,
    /// Tiles a second: the mean, when eased.
    pub speed: f32,
    /// Seconds at each end or, with a wire, for which it goes on after that goes off.
    pub wait: f32,
    /// It gathers speed, and slows for each end.
    pub ease: bool,
    /// The share of its cycle that is already done at the start, from 0 to 1.
    pub phase: f32,
    /// Radians a second.
    pub spin: f32,
}

impl Motion {
    /// Everywhere that it takes something that covers `own`, and reaches `radius` from `pivot`.
    pub(crate) fn reach(&self, own: Bounds, pivot: Vector, radius: f32) -> Bounds {
        let here = if self.spin == 0.0 { own } else { Bounds::at(pivot).grown(radius) };
        let shifted = |all: Bounds, &shift: &Vector| {
            all.including(here.min + shift).including(here.max + shift)
        };
        self.path.iter().fold(here, shifted)
    }
}
