//! Gathering all that a pack needs into one zip.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::contents::{Pack, common_folder};
use super::entry::Entry;
use super::error::PackError;
use super::listing::spelled;
use super::manifest::MANIFEST_FILE;
use super::medals::Medal;
use super::zip_file::{MAX_ENTRIES, check_bytes, too_many_entries};
use crate::files;
use crate::map::{self, Archive, Diagnostic, Loaded, Options, Source};
use crate::replay::{MapSource, Replay};

/// The files of a pack's zip, while its levels are being added.
pub struct Bundle {
    source: Source,
    /// By their whole paths, since a map may use files from outside the pack's folder.
    files: BTreeMap<PathBuf, Arc<[u8]>>,
    bytes: u64,
}

impl Bundle {
    /// With the pack's `pack.toml`, or else one that gives its title.
    pub fn new(pack: &Pack) -> Result<Bundle, PackError> {
        let mut bundle = Bundle { source: pack.source.clone(), files: BTreeMap::new(), bytes: 0 };
        let manifest = match &pack.manifest {
            Some(file) => {
                pack.source.read(file).map_err(|error| PackError::new(file, error))?.into_owned()
            }
            None => format!("title = {}\n", toml::Value::from(&*pack.title)).into_bytes(),
        };
        bundle.insert(&pack.folder.join(MANIFEST_FILE), manifest)?;
        Ok(bundle)
    }

    /// Adds a level that plays: the files that it was read from, its proof and its medals' ghosts.
    pub fn add(&mut self, entry: &Entry, loaded: &Loaded, proof: &Replay) -> Result<(), PackError> {
        for file in &loaded.files {
            // One that is missing has had its warning.
            if let Ok(bytes) = self.source.read(file) {
                let is_project = file.extension().is_some_and(|end| end == "tiled-project");
                self.insert(
                    file,
                    if is_project { without_commands(&bytes) } else { bytes.into_owned() },
                )?;
            }
        }
        let level = loaded.map.iter().map(|map| &map.level);
        let ghosts = level.flat_map(|level| {
            Medal::ALL.map(|m| (entry.ghost_file(m), entry.ghost(m, level.fingerprint())))
        });
        let ghosts = ghosts.filter_map(|(file, ghost)| Some((file, ghost?)));
        for (file, mut replay) in ghosts.chain([(entry.proof_file(), proof.clone())]) {
            // The path that it was recorded under is the designer's own business.
            let name = entry.file.file_name().unwrap_or_default();
            let from_replay = spelled(&Path::new("..").join(name));
            replay.map = MapSource { from_replay, ..MapSource::new(name.as_ref()) };
            self.insert(&file, replay.to_bytes())?;
        }
        Ok(())
    }

    /// The cause, if a level would not be the same from inside the zip as `loaded`, which was added.
    pub fn difference(&self, entry: &Entry, loaded: &Loaded) -> Option<String> {
        let inside = self.relative();
        let file = self.source.whole_path(&entry.file);
        let file = file.strip_prefix(self.top()).unwrap_or(&file).to_owned();
        let again = map::load_from(
            &Source::Archive(Arc::new(Gathered(inside))),
            &file,
            &Options::default(),
        );
        let is_new =
            |problem: &&Diagnostic| loaded.diagnostics.iter().all(|old| old.code != problem.code);
        again.diagnostics.iter().find(is_new).map(|problem| problem.message.clone())
    }

    fn top(&self) -> PathBuf {
        common_folder(self.files.keys().map(PathBuf::as_path))
    }

    /// By their paths in the zip.
    fn relative(&self) -> BTreeMap<PathBuf, Arc<[u8]>> {
        let top = self.top();
        let inside = |(path, bytes): (&PathBuf, &Arc<[u8]>)| {
            (path.strip_prefix(&top).unwrap_or(path).to_owned(), bytes.clone())
        };
        self.files.iter().map(inside).collect()
    }

    /// The same files give the same bytes.
    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in &self.relative() {
            zip.start_file(spelled(path), SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    fn insert(&mut self, path: &Path, bytes: Vec<u8>) -> Result<(), PackError> {
        self.bytes += bytes.len() as u64;
        let replaced = self.files.insert(self.source.whole_path(path), bytes.into());
        self.bytes -= replaced.map_or(0, |old| old.len() as u64);
        let within = if self.files.len() > MAX_ENTRIES {
            Err(too_many_entries())
        } else {
            check_bytes(self.bytes)
        };
        within.map_err(|error| PackError::new(path, format!("with this file in the pack, {error}")))
    }
}

/// A zip's files, before they are compressed.
struct Gathered(BTreeMap<PathBuf, Arc<[u8]>>);

impl Archive for Gathered {
    fn read(&self, path: &Path) -> io::Result<Cow<'static, [u8]>> {
        Ok(self.0.get(path).ok_or(io::ErrorKind::NotFound)?.to_vec().into())
    }

    fn paths(&self) -> Vec<&Path> {
        self.0.keys().map(PathBuf::as_path).collect()
    }
}

/// A Tiled project's commands name programs on its designer's machine, and Tiled would run them.
fn without_commands(project: &[u8]) -> Vec<u8> {
    let Ok(mut json) = serde_json::from_str::<serde_json::Map<_, _>>(&files::decode(project))
    else {
        return project.to_owned();
    };
    json.shift_remove("commands");
    serde_json::Value::from(json).to_string().into_bytes()
}
