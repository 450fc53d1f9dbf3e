//! What sets a run apart from the level as every player has it.

use super::{Assist, Replay};

impl Replay {
    /// Each change of start, of how the map is read, of tuning and of assists, in words. Only a
    /// run with none can be compared with another player's.
    pub fn changes(&self) -> Vec<String> {
        let pairs = [("start", self.start.feet), ("velocity", self.start.velocity)];
        let start = pairs.into_iter().filter_map(|(name, pair)| {
            let [x, y] = pair?;
            Some(format!("{name} {x},{y}"))
        });
        let solid = self.map.solid.iter().map(|layer| format!("solid {layer:?}"));
        let unit = self.map.unit.map(|unit| format!("unit {unit}"));
        let tuning = self.tuning.lines().map(|line| format!("tuning {}", line.escape_debug()));
        let assists = self.assists.iter().map(|assist| match assist {
            Assist::Unrecorded => format!("assists {assist}"),
            _ => format!("assist {assist}"),
        });
        start.chain(solid).chain(unit).chain(tuning).chain(assists).collect()
    }
}
