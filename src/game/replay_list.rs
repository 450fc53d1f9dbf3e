//! The replays that the menus offer: a level's ghosts and records, or all that are stored.

use std::path::PathBuf;
use std::sync::Arc;

use super::campaign::{Campaign, CampaignLevel};
use super::store::{Medal, Profile, Record};
use crate::replay::Replay;

/// Only this many of the newest stored replays are read for a list.
const MOST_READ: usize = 500;

#[derive(Clone)]
pub struct Listed {
    pub name: String,
    /// The medal that it is the ghost of.
    pub medal: Option<Medal>,
    /// Where it is stored, from which its map is looked for.
    pub file: PathBuf,
    pub ticks: u32,
    /// Or why it cannot be had.
    pub replay: Result<Arc<Replay>, &'static str>,
}

impl Listed {
    pub fn new(name: String, file: PathBuf, replay: Arc<Replay>) -> Listed {
        Listed { name, medal: None, file, ticks: replay.ticks(), replay: Ok(replay) }
    }

    /// Whether the two are copies of one run, wherever each is stored.
    pub fn is_same_run(&self, other: &Listed) -> bool {
        matches!((&self.replay, &other.replay), (Ok(a), Ok(b)) if a.script() == b.script() && a.track() == b.track())
    }
}

/// The stored replays, the newest first.
pub fn stored(profile: &Profile) -> Vec<Listed> {
    let read = |name: String| {
        let (file, replay) = (profile.store.replay_path(&name), profile.replay(&name).ok()?);
        Some(Listed::new(name, file, replay))
    };
    profile.store.replay_names().into_iter().take(MOST_READ).filter_map(read).collect()
}

/// The stored replays, each under the title of its level where that is in the campaign.
pub fn titled(campaign: &Campaign, profile: &Profile) -> Vec<Listed> {
    let mut list = stored(profile);
    for listed in &mut list {
        let level =
            listed.replay.as_ref().ok().and_then(|it| campaign.find(it.level_fingerprint()));
        if let Some(entry) = level.map(|level| &campaign.levels[level]) {
            listed.name = format!("{}: {}", entry.summary().title, plain_name(&listed.name, entry));
        }
    }
    list
}

/// What the game's own name for a file says of it. A friend's file keeps its name.
fn plain_name(name: &str, entry: &CampaignLevel) -> String {
    match name.strip_prefix(&entry.id).and_then(|rest| rest.strip_prefix('-')) {
        Some(rest) if rest.starts_with("saved") => "Saved run".into(),
        Some(rest) if rest.contains("assisted") => "Assisted run".into(),
        Some(_) => "Run".into(),
        None => name.into(),
    }
}

/// A level's records, its medals' ghosts, its earlier records, and its other stored replays.
pub fn of_level(entry: &CampaignLevel, profile: &Profile) -> Vec<Listed> {
    let (summary, record) = (entry.summary(), entry.record(profile.records()));
    let best = record.and_then(Record::best_ticks);
    let mut list: Vec<Listed> =
        record.into_iter().flat_map(|it| runs(it, "Best", profile)).collect();
    list.extend(Medal::ALL.into_iter().filter_map(|medal| {
        let name = format!("{} ghost", medal.name());
        let mut listed = Listed::new(name, PathBuf::new(), Arc::new(entry.medal_run(medal)?));
        if !summary.medals.is_unlocked(medal, best) {
            let locks = ["Finish first", "Win bronze first", "Win silver first", "Win gold first"];
            listed.replay = Err(locks[medal as usize]);
        }
        Some(Listed { medal: Some(medal), ..listed })
    }));
    let earlier = entry.earlier_records(profile.records());
    list.extend(earlier.iter().flat_map(|record| runs(record, "Earlier best", profile)));
    let mut others = stored(profile);
    others.retain(|other| {
        let is_here =
            other.replay.as_ref().is_ok_and(|it| it.level_fingerprint() == summary.key.level);
        is_here && list.iter().all(|listed| listed.file != other.file)
    });
    list.extend(others.into_iter().map(|it| Listed { name: plain_name(&it.name, entry), ..it }));
    list
}

fn runs(record: &Record, name: &str, profile: &Profile) -> impl Iterator<Item = Listed> {
    [false, true].into_iter().filter_map(move |assisted| {
        let run = record.run(assisted)?;
        let stored = run.replay.as_deref().unwrap_or_default();
        Some(Listed {
            name: format!("{name}{}", if assisted { ", assisted" } else { "" }),
            medal: None,
            file: profile.store.replay_path(stored),
            ticks: run.ticks,
            replay: profile.replay(stored).map_err(|_| "No replay"),
        })
    })
}
