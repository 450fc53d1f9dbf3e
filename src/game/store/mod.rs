//! What the game keeps between runs, stored so that no failure loses it.
//!
//! A document lives in `NAME.json`, `NAME-2.json` and so on. Loading merges every one that can be
//! read. Saving skips those that cannot, so a damaged file, or one from a newer version, stays as
//! it is while the game goes on beside it.

mod profile;
mod records;
mod records_v1;
mod settings;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::files;
use crate::pack::Library;
pub use crate::pack::{Medal, Medals};
use crate::replay::Replay;
pub use profile::Profile;
pub use records::{Approach, Record, RecordKey, Records, Run, Segment, Split};
pub use settings::{Assists, GhostChoice, Settings};

const SLOTS: usize = 16;

/// Something kept as versioned JSON.
pub trait Document: Default + Serialize + DeserializeOwned {
    const NAME: &'static str;
    const VERSION: u32;
    /// How many files each save is written to.
    const COPIES: usize;

    /// Reads a file of this `version`, which is not newer than [`Document::VERSION`].
    fn parse(text: &str, _version: u32, _store: &Store) -> Result<Self> {
        Ok(serde_json::from_str(text)?)
    }

    /// Takes in what another file holds, which another running game may have written.
    fn merge(&mut self, other: Self);

    fn folder(store: &Store) -> &Path;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// The folders that hold a player's files.
#[derive(Clone, Debug)]
pub struct Store {
    config: PathBuf,
    data: PathBuf,
}

impl Store {
    /// `CAREEN_HOME`, or else the platform's usual folders.
    pub fn locate() -> Store {
        if let Some(home) = std::env::var_os("CAREEN_HOME").filter(|home| !home.is_empty()) {
            return Store::at(Path::new(&home));
        }
        match directories::ProjectDirs::from("", "", "careen") {
            Some(dirs) => Store { config: dirs.config_dir().into(), data: dirs.data_dir().into() },
            None => Store::at(Path::new(".careen")),
        }
    }

    /// The installed packs.
    pub fn library(&self) -> Library {
        Library { folder: self.data.join("packs") }
    }

    /// Where `careen play --reuse` finds a window that is open.
    pub fn handover(&self) -> PathBuf {
        self.data.join("editing")
    }

    pub fn at(home: &Path) -> Store {
        Store { config: home.into(), data: home.into() }
    }

    /// Whatever can be read, and a message for each file that cannot.
    pub fn load<D: Document>(&self) -> (D, Vec<String>) {
        let (mut document, mut problems) = (None::<D>, Vec::new());
        for path in self.slots::<D>() {
            match (read::<D>(&path, self), &mut document) {
                (Ok(Some(other)), Some(document)) => document.merge(other),
                (Ok(first), None) => document = first,
                (Ok(None), _) => {}
                (Err(cause), _) => {
                    problems.push(format!("{} is left as it is: {cause:#}", path.display()));
                }
            }
        }
        (document.unwrap_or_default(), problems)
    }

    /// Merges in what is on disk, and writes the result. On failure `document` still holds
    /// everything, for the next try.
    pub fn save<D: Document>(&self, document: &mut D) -> Result<()> {
        self.save_merged(document, D::merge)
    }

    /// Writes what has changed from `before` to `now`. The rest stays as it is on disk, where
    /// another running game may have changed it.
    pub fn save_changes(&self, before: &Settings, now: &Settings) -> Result<()> {
        // Only the first file counts, as in loading.
        let mut before = Some(before);
        self.save_merged(&mut now.clone(), |settings, stored| {
            if let Some(before) = before.take() {
                settings.adopt(stored, before);
            }
        })
    }

    fn save_merged<D: Document>(
        &self,
        document: &mut D,
        mut merge: impl FnMut(&mut D, D),
    ) -> Result<()> {
        let folder = D::folder(self);
        let saved = (|| {
            let _lock = lock(folder)?;
            let mut usable = Vec::new();
            for path in self.slots::<D>() {
                if let Ok(stored) = read::<D>(&path, self) {
                    stored.into_iter().for_each(|stored| merge(document, stored));
                    usable.push(path);
                }
            }
            ensure!(!usable.is_empty(), "none of its files can be used");
            let content = Versioned { version: D::VERSION, content: &*document };
            let json = serde_json::to_vec_pretty(&content)?;
            for path in usable.iter().take(D::COPIES) {
                files::write_atomically(path, &json)?;
            }
            Ok(())
        })();
        saved.with_context(|| format!("cannot save {} in {}", D::NAME, folder.display()))
    }

    pub fn replay_path(&self, name: &str) -> PathBuf {
        self.data.join("replays").join(format!("{name}.replay"))
    }

    /// The names of the stored replays, the newest first.
    pub fn replay_names(&self) -> Vec<String> {
        let dated = |entry: fs::DirEntry| {
            let name = entry.file_name().to_str()?.strip_suffix(".replay")?.to_owned();
            Some((entry.metadata().ok()?.modified().ok(), name))
        };
        let listing = self.data.join("replays").read_dir().into_iter().flatten().flatten();
        let mut names: Vec<_> = listing.filter_map(dated).collect();
        names.sort();
        names.into_iter().rev().map(|(_, name)| name).collect()
    }

    /// `name`, or a numbered form of it where a replay has that name already.
    pub fn free_replay_name(&self, name: &str) -> String {
        let mut names = [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name}-{n}")));
        names.find(|name| !self.replay_path(name).exists()).unwrap_or_default()
    }

    pub fn save_replay(&self, name: &str, replay: &Replay) -> Result<()> {
        let path = self.replay_path(name);
        let saved = fs::create_dir_all(self.data.join("replays")).and_then(|()| replay.save(&path));
        saved.with_context(|| format!("cannot save {}", path.display()))
    }

    fn slots<D: Document>(&self) -> impl Iterator<Item = PathBuf> + '_ {
        (1..=SLOTS).map(|slot| match slot {
            1 => D::folder(self).join(format!("{}.json", D::NAME)),
            _ => D::folder(self).join(format!("{}-{slot}.json", D::NAME)),
        })
    }
}

fn read<D: Document>(path: &Path, store: &Store) -> Result<Option<D>> {
    let absent = |e: &io::Error| matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory);
    let text = match files::read_text(path) {
        Err(error) if absent(&error) => return Ok(None),
        text => text?,
    };
    let Versioned { version, content: () } =
        serde_json::from_str(&text).context("it is damaged")?;
    ensure!(version <= D::VERSION, "it comes from a newer version of Careen");
    Ok(Some(D::parse(&text, version, store).context("it is damaged")?))
}

/// Keeps other running games out of `folder` until the file is dropped. It gives up after a
/// second, so that a game that is stopped in mid-save cannot hang this one.
fn lock(folder: &Path) -> Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::options().create(true).append(true).read(true).open(folder.join("lock"))?;
    for _ in 0..200 {
        match file.try_lock() {
            // Some network drives have no locks, and a lone game must still save there.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
        }
    }
    bail!("another copy of the game is saving there")
}
