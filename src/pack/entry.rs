//! One level of a pack, and the runs that lie beside it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::medals::{Medal, Medals};
use crate::level::Level;
use crate::map::{self, Loaded, Options, Source};
use crate::replay::{Replay, Start};
use crate::tuning::Tuning;

/// A map of a pack, not yet read.
#[derive(Clone)]
pub struct Entry {
    pub(super) source: Source,
    /// In `source`.
    pub(super) file: PathBuf,
    /// How a command names it: a file, a shipped map, or a zip's path and then the map's within it.
    pub path: PathBuf,
    /// Its path from the pack's folder, with `/` between its parts and no extension.
    pub name: String,
    /// The title of its chapter.
    pub chapter: Option<String>,
    /// Whether it is one of its chapter's hard levels, which follow the pack's ending.
    pub is_hard: bool,
    /// The pack's.
    pub tuning: Arc<Tuning>,
}

impl Entry {
    /// A map on the disk, on its own.
    pub fn of_file(path: &Path, tuning: Arc<Tuning>) -> Entry {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Entry {
            source: Source::Disk,
            file: path.into(),
            path: path.into(),
            name,
            chapter: None,
            is_hard: false,
            tuning,
        }
    }

    /// A map inside the binary, on its own.
    pub fn shipped(name: &Path) -> Entry {
        Entry { source: Source::shipped(), ..Entry::of_file(name, Arc::default()) }
    }

    /// Reads the map.
    pub fn load(&self, options: &Options) -> Loaded {
        map::load_from(&self.source, &self.file, options)
    }

    /// Where the run that proves it lies: `proofs/NAME.replay`, beside the map.
    pub fn proof_file(&self) -> PathBuf {
        self.beside("proofs", "replay")
    }

    /// Where a medal's ghost lies: `medals/NAME.gold.replay`, beside the map.
    pub fn ghost_file(&self, medal: Medal) -> PathBuf {
        self.beside("medals", &format!("{}.replay", medal.word()))
    }

    /// The run in [`Entry::proof_file`], which may be of an older state of the map.
    pub fn proof(&self) -> Option<Replay> {
        self.replay(&self.proof_file())
    }

    /// The proof, if it still plays from the spawn to the goal, with the pack's tuning and no help.
    pub fn valid_proof(&self, level: &Arc<Level>) -> Option<Replay> {
        self.proof().filter(|proof| self.verifies(proof, level))
    }

    /// A medal's ghost, if it does the same.
    pub fn valid_ghost(&self, medal: Medal, level: &Arc<Level>) -> Option<Replay> {
        self.ghost(medal, level.fingerprint()).filter(|ghost| self.verifies(ghost, level))
    }

    /// A medal's ghost, if it was made on the level with this fingerprint, and with the pack's tuning.
    pub fn ghost(&self, medal: Medal, fingerprint: u64) -> Option<Replay> {
        let has_tuning = |ghost: &Replay| ghost.tuning().is_ok_and(|own| own == *self.tuning);
        self.replay(&self.ghost_file(medal))
            .filter(|g| g.finished() && g.level_fingerprint() == fingerprint && has_tuning(g))
    }

    /// From the ghosts, or with none of those from the map's `par`.
    pub fn medals(&self, level: &Level) -> Medals {
        let fingerprint = level.fingerprint();
        let medals =
            Medals::from_ghosts(|medal| self.ghost(medal, fingerprint).map(|ghost| ghost.ticks()));
        if medals == Medals::default() { Medals::from_par(level.info.par) } else { medals }
    }

    /// Whether it has ghosts that no longer count.
    pub fn has_stale_ghosts(&self, level: &Level) -> bool {
        let fingerprint = level.fingerprint();
        let is_stale = |medal| {
            self.source.read(&self.ghost_file(medal)).is_ok()
                && self.ghost(medal, fingerprint).is_none()
        };
        Medal::best_first().any(is_stale)
    }

    fn verifies(&self, run: &Replay, level: &Arc<Level>) -> bool {
        let world = || Start::default().world(level.clone(), self.tuning.clone());
        run.finished() && run.start() == Start::default() && run.verify(world()).is_ok()
    }

    fn beside(&self, folder: &str, extension: &str) -> PathBuf {
        let name = self.file.with_extension(extension);
        self.file.with_file_name(folder).join(name.file_name().unwrap_or_default())
    }

    fn replay(&self, file: &Path) -> Option<Replay> {
        Replay::from_bytes(&self.source.read(file).ok()?).ok()
    }
}
