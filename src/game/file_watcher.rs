//! Noticing that a designer has saved.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use notify::event::ModifyKind;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

/// An editor saves in several steps. This much quiet means that it has finished.
const SETTLE: Duration = Duration::from_millis(15);

/// It watches folders rather than files, because editors save by replacing the file.
pub struct FileWatcher {
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    folders: BTreeSet<PathBuf>,
    files: BTreeSet<PathBuf>,
    last_change: Option<Duration>,
}

impl FileWatcher {
    pub fn new() -> notify::Result<FileWatcher> {
        let (sender, events) = channel();
        let (folders, files) = Default::default();
        Ok(FileWatcher {
            watcher: notify::recommended_watcher(sender)?,
            events,
            folders,
            files,
            last_change: None,
        })
    }

    /// Adds `files`, which need not exist yet. Those from before stay, since a broken map may not
    /// get as far as naming its tilesets.
    pub fn add(&mut self, files: &[PathBuf]) -> notify::Result<()> {
        let through_links = files.iter().filter_map(|file| file.canonicalize().ok());
        for file in files.iter().cloned().chain(through_links) {
            let Some((folder, entry)) = nearest_folder(&file) else { continue };
            self.files.insert(entry);
            if !self.folders.contains(&folder) {
                self.watcher.watch(&folder, RecursiveMode::NonRecursive)?;
                self.folders.insert(folder);
            }
        }
        Ok(())
    }

    /// Whether a file has changed and settled since this last said so.
    pub fn changed(&mut self, now: Duration) -> bool {
        for event in self.events.try_iter().flatten().filter(|event| !event.kind.is_access()) {
            // A folder that is removed or renamed takes its watch with it.
            let replaced =
                matches!(event.kind, EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)));
            for folder in event.paths.iter().filter(|_| replaced) {
                if self.folders.remove(folder) {
                    _ = self.watcher.unwatch(folder);
                    self.last_change = Some(now);
                }
            }
            if event.need_rescan() || event.paths.iter().any(|path| self.files.contains(path)) {
                self.last_change = Some(now);
            }
        }
        self.last_change.take_if(|at| now >= *at + SETTLE).is_some()
    }
}

/// The nearest folder above `file` that exists, and the entry in it that leads to the file.
fn nearest_folder(file: &Path) -> Option<(PathBuf, PathBuf)> {
    std::path::absolute(file).ok()?.ancestors().find_map(|entry| {
        let folder = entry.parent()?.canonicalize().ok()?;
        Some((folder.clone(), folder.join(entry.file_name()?)))
    })
}
