//! Replays in the menus: listing them, taking in a friend's, watching them and racing them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, Result};

use super::App;
use crate::game::campaign::{Campaign, stem};
use crate::game::modes::{Context, Viewer};
use crate::game::replay_list::{self, Listed};
use crate::game::scene::LevelArt;
use crate::game::session::Attempt;
use crate::game::ui::{Command, Screen};
use crate::replay::{FoundMap, Replay};

/// Choosing one more ghost than this lets the oldest go.
const MOST_OPPONENTS: usize = 8;

impl App {
    /// Takes in a replay that was dropped on the window, and offers to watch it or race it.
    pub(super) fn offer_replay(&mut self, file: &Path) {
        match self.import(file) {
            Ok(listed) => {
                match self.screen() {
                    Some(_) => self.menus.keep_root(),
                    None => self.menus.open(Screen::Pause),
                }
                self.replays = vec![listed];
                self.menus.open(Screen::Replay(0));
            }
            Err(error) => self.context.warn(format!("{error:#}")),
        }
    }

    /// Takes in a replay that the command line named, and starts a race against it.
    pub fn race_file(&mut self, file: &Path) -> Result<()> {
        let listed = self.import(file)?;
        self.race(listed).with_context(|| format!("cannot race {}", file.display()))
    }

    /// Reads a replay, and keeps a copy among the stored ones. It sets no record.
    fn import(&mut self, file: &Path) -> Result<Listed> {
        let mut replay = Replay::load(file)
            .with_context(|| format!("cannot open the replay {}", file.display()))?;
        if let Some(found) = exact_map(&replay, file).filter(|found| !found.shipped) {
            replay.map.path = found.path.display().to_string();
        }
        let listed = Listed::new(stem(file), file.to_owned(), Arc::new(replay.clone()));
        if !replay_list::stored(&self.context.profile).iter().any(|it| it.is_same_run(&listed)) {
            self.context.profile.add_replay(&listed.name, replay);
            self.context.save();
        }
        Ok(listed)
    }

    /// Opens the list of one level's replays, or of all that are stored.
    pub(super) fn list_replays(&mut self, level: Option<usize>) {
        let context = &self.context;
        self.replays = match level {
            Some(level) => replay_list::of_level(&context.campaign.levels[level], &context.profile),
            None => replay_list::titled(&context.campaign, &context.profile),
        };
        self.menus.open(Screen::Replays);
    }

    pub(super) fn watch_listed(&mut self, index: usize) {
        let Listed { replay: Ok(replay), file, .. } = self.replays[index].clone() else { return };
        let art = match self.context.campaign.find(replay.level_fingerprint()) {
            Some(level) => self.art_of(level),
            None => exact_map(&replay, &file)
                .and_then(|found| found.loaded.map)
                .or_else(|| {
                    let (campaign, level) = campaign_of(&replay, &file, &self.context)?;
                    campaign.levels[level].load().ok()
                })
                .map(|map| Arc::new(LevelArt::new(map, Some(self.session().art())))),
        };
        self.watch(Arc::unwrap_or_clone(replay), art);
    }

    /// Watches the run that has just ended.
    pub(super) fn watch_run(&mut self) {
        match self.session().attempt().and_then(Attempt::replay) {
            Some(replay) => self.watch(replay, Some(self.session().art().clone())),
            None => {
                self.context.notify("A reload or a click moved the runner, so there is no replay.")
            }
        }
    }

    fn watch(&mut self, replay: Replay, art: Option<Arc<LevelArt>>) {
        let viewer = Box::new(Viewer::new(replay, art, true, &self.context));
        let before = (std::mem::replace(&mut self.mode, viewer), std::mem::take(&mut self.menus));
        self.behind.get_or_insert(before);
        self.context.frozen = false;
    }

    pub(super) fn leave_replay(&mut self) {
        if let Some(before) = self.behind.take() {
            (self.mode, self.menus) = before;
            self.mode.session_mut().set_aspect(self.context.aspect());
            self.context.frozen = false;
        }
    }

    pub(super) fn race_listed(&mut self, index: usize) {
        self.race_or_say_why_not(self.replays[index].clone());
    }

    pub(super) fn race_watched(&mut self) {
        if let Some(playback) = self.session().playback() {
            let replay = Arc::new(playback.replay().clone());
            self.race_or_say_why_not(Listed::new("Replay".into(), PathBuf::new(), replay));
        }
    }

    pub(super) fn stop_racing(&mut self, index: usize) {
        self.context.opponents.retain(|opponent| !opponent.is_same_run(&self.replays[index]));
        self.menus.back();
    }

    fn race_or_say_why_not(&mut self, listed: Listed) {
        if let Err(error) = self.race(listed) {
            self.context.notify(format!("It cannot be raced: {error:#}"));
        }
    }

    /// Starts its level, with it among the ghosts.
    fn race(&mut self, listed: Listed) -> Result<()> {
        let replay = listed.replay.clone().map_err(anyhow::Error::msg)?;
        let level = match self.context.campaign.find(replay.level_fingerprint()) {
            Some(level) => level,
            None => {
                let (campaign, level) = campaign_of(&replay, &listed.file, &self.context).context(
                    "its level has changed, or is not beside it or in an installed pack",
                )?;
                self.home.get_or_insert_with(|| self.context.campaign.clone());
                self.change_campaign(Arc::new(campaign));
                level
            }
        };
        let opponents = &mut self.context.opponents;
        opponents.retain(|opponent| !opponent.is_same_run(&listed));
        opponents.push(listed);
        opponents.drain(..opponents.len().saturating_sub(MOST_OPPONENTS));
        let changes = replay.changes();
        if !changes.is_empty() {
            self.context.notify(format!("This ghost's run is not clean: {}", changes.join("; ")));
        }
        self.carry_out(Command::Play(level));
        Ok(())
    }
}

/// The very map that the replay stored at `file` was recorded on.
fn exact_map(replay: &Replay, file: &Path) -> Option<FoundMap> {
    replay.find_map(file).filter(|found| found.is_for(replay))
}

/// The campaign that has the replay's level, and that level's index: the shipped one, the folder
/// of a map beside the replay, or an installed pack.
fn campaign_of(replay: &Replay, file: &Path, context: &Context) -> Option<(Campaign, usize)> {
    let fingerprint = replay.level_fingerprint();
    let beside = || {
        let campaign = match exact_map(replay, file)? {
            FoundMap { shipped: true, .. } => Campaign::shipped(),
            FoundMap { path, .. } => Campaign::from_folder(&path.with_file_name(".")).ok()?,
        };
        let level = campaign.find(fingerprint)?;
        Some((campaign, level))
    };
    beside().or_else(|| {
        let (pack, level) = context.profile.store.library().find(fingerprint)?;
        Some((Campaign::of(pack), level))
    })
}
