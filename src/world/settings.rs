//! How contacts are handled: what the benchmark varies.

use serde::{Deserialize, Serialize};

/// The game always uses the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Physics {
    /// What the fixed ground is built from.
    pub terrain: TerrainForm,
    /// Solver substeps in a tick. A guided tick in which only runners move, and they hit nothing,
    /// takes one.
    pub substeps: usize,
    /// Whether each runner's path is swept before the step, to turn bends and drop ghost contacts.
    /// Without it the contacts are Rapier's own, and the rules of movement do not all hold.
    pub guided: bool,
    /// The natural frequency of a contact between two dynamic bodies, in hertz.
    #[serde(default = "default_stiffness")]
    pub stiffness: u32,
}

/// At Rapier's 30 a crate sinks through one that is 200 times lighter, and at 60 a pyramid spreads.
fn default_stiffness() -> u32 {
    46
}

impl Default for Physics {
    fn default() -> Physics {
        let stiffness = default_stiffness();
        Physics { terrain: TerrainForm::Merged, substeps: 4, guided: true, stiffness }
    }
}

/// The colliders that fixed ground becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TerrainForm {
    /// A box, or the convex piece of a slope, for each tile.
    Boxes,
    /// The merged outlines as a two-sided polyline with a vertex at each tile.
    Plain,
    /// The merged outlines as an oriented polyline.
    Merged,
}

impl TerrainForm {
    /// Every form.
    pub const ALL: [TerrainForm; 3] = [TerrainForm::Boxes, TerrainForm::Plain, TerrainForm::Merged];

    /// Its word on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            TerrainForm::Boxes => "boxes",
            TerrainForm::Plain => "plain",
            TerrainForm::Merged => "merged",
        }
    }
}

/// The parts of a tick, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Each mover that something is near gets its velocity.
    Movers,
    /// Each runner's controller, and the sweep of its path.
    Control,
    /// Rapier's step, with the contact hook.
    Physics,
    /// Sensors, momentum and crush.
    Senses,
    /// Props, switches, triggers and respawning.
    Triggers,
}

impl Phase {
    /// Every phase, in order.
    pub const ALL: [Phase; 5] =
        [Phase::Movers, Phase::Control, Phase::Physics, Phase::Senses, Phase::Triggers];
}
