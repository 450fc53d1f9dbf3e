//! The player's settings and records in memory, and when they go to disk.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::{Record, Records, Settings, Store};
use crate::replay::{Replay, ReplayError};

/// Settings are written once they have stood this long, so that a held key makes one write.
const SETTLE: Duration = Duration::from_millis(500);

pub struct Profile {
    pub store: Store,
    settings: Settings,
    records: Records,
    /// The settings as they were when last read or written.
    stored_settings: Settings,
    settings_due: Option<Duration>,
    records_unsaved: bool,
    /// Each with the name that its record knows it by.
    unsaved_replays: Vec<(String, Arc<Replay>)>,
}

impl Profile {
    /// Whatever can be read, and a message for each file that cannot.
    pub fn load(store: Store) -> (Profile, Vec<String>) {
        let (settings, mut problems) = store.load::<Settings>();
        let (records, more_problems) = store.load::<Records>();
        problems.extend(more_problems);
        let profile = Profile {
            store,
            stored_settings: settings.clone(),
            settings,
            records,
            settings_due: None,
            records_unsaved: false,
            unsaved_replays: Vec::new(),
        };
        (profile, problems)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn edit_settings(&mut self, now: Duration) -> &mut Settings {
        self.settings_due = Some(now + SETTLE);
        &mut self.settings
    }

    /// Whether edited settings have stood long enough to be saved. It says so once.
    pub fn take_save_due(&mut self, now: Duration) -> bool {
        self.settings_due.take_if(|due| *due <= now).is_some()
    }

    pub fn add_record(&mut self, record: Record) {
        self.records_unsaved |= self.records.add(record);
    }

    /// Keeps `replay` under `name`, or a numbered form of it, and gives the name that it took.
    pub fn add_replay(&mut self, name: &str, replay: Replay) -> String {
        let name = self.store.free_replay_name(name);
        self.unsaved_replays.push((name.clone(), Arc::new(replay)));
        name
    }

    pub fn replay(&self, name: &str) -> Result<Arc<Replay>, ReplayError> {
        match self.unsaved_replays.iter().rfind(|(own, _)| own == name) {
            Some((_, replay)) => Ok(replay.clone()),
            None => Replay::load(&self.store.replay_path(name)).map(Arc::new),
        }
    }

    /// What fails to be written stays unsaved, and is tried again the next time.
    pub fn save(&mut self) -> Result<()> {
        let (store, mut outcome) = (&self.store, Ok(()));
        let mut fails = |saved: Result<()>| saved.map_err(|error| outcome = Err(error)).is_err();
        // Replays go first, so that a kill leaves no record that names a missing file.
        self.unsaved_replays.retain(|(name, replay)| fails(store.save_replay(name, replay)));
        if self.stored_settings != self.settings
            && !fails(store.save_changes(&self.stored_settings, &self.settings))
        {
            self.stored_settings = self.settings.clone();
        }
        self.records_unsaved = self.records_unsaved && fails(store.save(&mut self.records));
        outcome
    }
}
