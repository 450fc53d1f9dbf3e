//! How much a map may hold. Together these bound the time and memory of a load.

use super::diagnostic::{Diagnostic, Refusal};

pub(super) struct Limit {
    pub most: usize,
    /// What is counted, in the plural.
    what: &'static str,
    fix: &'static str,
}

const SPLIT: &str = "split the level into several maps";

pub(super) const CELLS: Limit = Limit {
    most: 32_000_000,
    what: "cells in all its tile layers",
    fix: "crop the map with Map > Autocrop, or make it infinite so that empty space is free",
};
pub(super) const OBJECTS: Limit = Limit { most: 200_000, what: "objects", fix: SPLIT };
pub(super) const TILES: Limit = Limit {
    most: 1_000_000,
    what: "tiles in a tileset",
    fix: "check the tileset's tile size and tilecount",
};
pub(super) const TILESETS: Limit =
    Limit { most: 2_000, what: "tilesets", fix: "remove those that are not used" };
pub(super) const USED_TILES: Limit = Limit { most: 200_000, what: "different tiles", fix: SPLIT };
pub(super) const LAYERS: Limit = Limit { most: 50_000, what: "layers", fix: "merge some layers" };
pub(super) const GROUP_DEPTH: Limit =
    Limit { most: 64, what: "groups inside one another", fix: "move the inner layers outward" };
/// The JSON parser stops at 128 levels. A group takes two, and a layer's contents the rest.
pub(super) const JSON_GROUP_DEPTH: Limit = Limit { most: 60, ..GROUP_DEPTH };
pub(super) const TEMPLATE_DEPTH: Limit =
    Limit { most: 8, what: "files that include one another", fix: "detach the inner templates" };
pub(super) const ELEMENTS: Limit = Limit { most: 2_000_000, what: "elements", fix: SPLIT };
pub(super) const ATTRIBUTES: Limit = Limit { most: 6_000_000, what: "attributes", fix: SPLIT };
pub(super) const TOTAL_BYTES: Limit =
    Limit { most: 256_000_000, what: "bytes in all its files", fix: SPLIT };
pub(super) const TEMPLATE_BYTES: Limit =
    Limit { most: 100_000_000, what: "bytes of templates, counting each use", fix: SPLIT };
pub(super) const PIXELS: Limit =
    Limit { most: 150_000_000, what: "pixels in all its images", fix: "use smaller images" };
pub(super) const EDGES: Limit = Limit {
    most: 4_000_000,
    what: "edges in its shapes and paths",
    fix: "use simpler collision shapes, or split the level into several maps",
};

pub(super) const JOINTS: Limit =
    Limit { most: 5_000, what: "joints, counting one for each plank of a Bridge", fix: SPLIT };
pub(super) const ROPES: Limit = Limit { most: 2_000, what: "ropes", fix: SPLIT };
pub(super) const WIRES: Limit = Limit {
    most: 100_000,
    what: "wires from a switch to an object",
    fix: "let fewer switches share a name",
};
/// These can be anywhere, so every runner and crate has to look out for each.
pub(super) const LOOSE_RIDERS: Limit =
    Limit { most: 200, what: "objects whose `parent` is a Crate or a Seesaw", fix: SPLIT };

const UNTANGLE: &str = "look for shapes that were pasted many times over one another";
pub(super) const CROSSINGS: Limit =
    Limit { most: 1_000_000, what: "places where edges cross", fix: UNTANGLE };
pub(super) const CROWDING: Limit =
    Limit { most: 150_000_000, what: "pairs of edges close together", fix: UNTANGLE };
/// Each takes about 2 kB in the physics.
pub(super) const DYNAMIC_OVERLAPS: Limit =
    Limit { most: 100_000, what: "overlaps of a Crate or Seesaw with another body", fix: UNTANGLE };
/// These pass through one another, and take about 10 bytes each.
pub(super) const KINEMATIC_OVERLAPS: Limit =
    Limit { most: 15_000_000, what: "overlaps among Movers and Rivals", fix: UNTANGLE };

/// Beyond half of this from its centre, `f32` loses a slow walk to rounding.
pub(super) const SPAN: Limit = Limit {
    most: 16_000,
    what: "tiles from end to end, which is as far as the physics stays precise",
    fix: "look for a stray tile or object, give a larger `unit`, or split the level",
};

/// Tiles from Tiled's origin.
pub(super) const REACH: f64 = 1_000_000.0;

pub(super) fn too_far() -> Diagnostic {
    let message = format!("it is too far from the origin: the limit is {} tiles", grouped(REACH));
    Diagnostic::error("limit", message).fix("move it nearer to 0,0")
}

impl Limit {
    pub fn check(&self, amount: usize) -> Result<(), Refusal> {
        if amount <= self.most { Ok(()) } else { Err(self.refusal()) }
    }

    pub fn refusal(&self) -> Refusal {
        let message = format!("the map is over the limit of {} {}", grouped(self.most), self.what);
        Diagnostic::error("limit", message).fix(self.fix).into()
    }
}

/// A running total that must stay within a limit.
pub(super) struct Allowance {
    limit: &'static Limit,
    spent: usize,
}

impl Allowance {
    pub fn of(limit: &'static Limit) -> Allowance {
        Allowance { limit, spent: 0 }
    }

    pub fn spent(&self) -> usize {
        self.spent
    }

    pub fn spend(&mut self, amount: usize) -> Result<(), Refusal> {
        self.spent = self.spent.saturating_add(amount);
        self.limit.check(self.spent)
    }
}

/// With commas between the thousands.
fn grouped(number: impl ToString) -> String {
    let mut digits = number.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}
