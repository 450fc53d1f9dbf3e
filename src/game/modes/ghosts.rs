//! Who races the player on a level.

use std::sync::Arc;

use super::Context;
use crate::game::campaign::CampaignLevel;
use crate::game::paint::Color;
use crate::game::session::Ghost;
use crate::game::store::{GhostChoice, Medal, Record, RecordKey};
use crate::game::ui::medal_color;
use crate::replay::Replay;

/// Ghosts that are neither a medal's nor the player's best take these in turn.
const COLORS: [u32; 4] = [0x8ff0a4, 0xf9a8ff, 0x8fd8ff, 0xffb37a];

/// Those that the settings ask for, and those that were chosen for this level.
pub fn for_level(
    level: usize,
    key: RecordKey,
    assisted: bool,
    context: &mut Context,
) -> Vec<Ghost> {
    let (campaign, choice) = (context.campaign.clone(), context.settings().ghost);
    let entry = &campaign.levels[level];
    let record = context.profile.records().current(key).cloned().unwrap_or_default();
    let mut ghosts = Vec::new();
    let mut add = |replay: Arc<Replay>, name: &str, color: Color| {
        if ghosts.iter().all(|ghost: &Ghost| ghost.replay.track() != replay.track()) {
            ghosts.push(Ghost { replay, name: name.into(), color, from_tick: 0 });
        }
    };
    let best = record.run(assisted).or(record.run(!assisted)).and_then(|run| run.replay.as_ref());
    if let Some(name) = best.filter(|_| matches!(choice, GhostChoice::Best | GhostChoice::Both)) {
        let path = context.profile.store.replay_path(name);
        match context.profile.replay(name) {
            Ok(replay) => add(replay, "Best", Color::WHITE),
            Err(error) => context.warn(format!("{} is left as it is: {error}", path.display())),
        }
    }
    if matches!(choice, GhostChoice::Par | GhostChoice::Both)
        && let Some((medal, replay)) = next_medal(entry, &record)
    {
        add(Arc::new(replay), medal.name(), medal_color(medal));
    }
    for (listed, color) in context.opponents.iter().zip(COLORS.into_iter().cycle()) {
        if let Ok(replay) = &listed.replay
            && replay.level_fingerprint() == key.level
        {
            add(replay.clone(), &listed.name, listed.medal.map_or(Color::hex(color), medal_color));
        }
    }
    ghosts
}

/// The next medal to win and its ghost, once the level has been finished.
pub fn next_medal(entry: &CampaignLevel, record: &Record) -> Option<(Medal, Replay)> {
    let (medal, _) = entry.summary().medals.next(Some(record.best_ticks()?))?;
    Some((medal, entry.medal_run(medal)?))
}
