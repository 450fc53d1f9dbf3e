//! When settings, records and ghosts go to disk.

use std::time::Duration;

use anyhow::Result;

use super::App;
use crate::game::store::Settings;
use crate::replay::Replay;

/// Settings are written once they have stood this long, so that a held key makes one write.
const SETTLE: Duration = Duration::from_millis(500);

/// What has changed and is not yet on disk.
pub struct Unsaved {
    /// As they were when last read or written.
    settings: Settings,
    settings_due: Option<Duration>,
    pub progress: bool,
    /// Each with the name that its record knows it by.
    pub ghosts: Vec<(String, Replay)>,
}

impl Unsaved {
    pub fn since(settings: Settings) -> Unsaved {
        Unsaved { settings, settings_due: None, progress: false, ghosts: Vec::new() }
    }
}

impl App {
    pub(super) fn edit_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        edit(&mut self.settings);
        self.unsaved.settings_due = Some(self.now + SETTLE);
    }

    pub(super) fn save_when_due(&mut self) {
        if self.unsaved.settings_due.take_if(|due| *due <= self.now).is_some() {
            self.save();
        }
    }

    /// What fails to be written stays unsaved, and is tried again the next time.
    pub(super) fn save(&mut self) {
        let (store, unsaved, mut failure) = (&self.store, &mut self.unsaved, None);
        let mut fails = |saved: Result<()>| saved.map_err(|error| failure = Some(error)).is_err();
        // Ghosts go first, so that a kill leaves no record that names a missing file.
        unsaved.ghosts.retain(|(name, replay)| fails(store.save_replay(name, replay)));
        if unsaved.settings != self.settings
            && !fails(store.save_changes(&unsaved.settings, &self.settings))
        {
            unsaved.settings = self.settings.clone();
        }
        unsaved.progress = unsaved.progress && fails(store.save(&mut self.progress));
        if let Some(error) = failure {
            self.warn(format!("{error:#}"));
        }
    }
}
