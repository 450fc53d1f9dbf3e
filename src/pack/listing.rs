//! Which of a pack's files are its levels, and in what order.

use std::cmp::Ordering;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use walkdir::WalkDir;

use super::manifest::{Chapter, Manifest};
use super::zip_file::{MAX_ENTRIES, too_many_entries};
use crate::files;
use crate::map::Source;

/// What systems and tools leave among a user's files.
pub fn is_litter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

/// Every file under `folder`, by its path from there. What cannot be read goes to `notes`.
pub fn files_under(folder: &Path, notes: &mut Vec<String>) -> io::Result<Vec<PathBuf>> {
    folder.read_dir()?;
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
    let mut found = Vec::new();
    for (count, entry) in walk.filter_entry(|entry| !is_litter(entry.file_name())).enumerate() {
        match entry {
            _ if count == MAX_ENTRIES => return Err(too_many_entries()),
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => found.push(entry.relative_path().to_owned()),
            Err(error) => notes.push(format!("left out: {error}")),
        }
    }
    Ok(found)
}

/// Tiled saves maps, tilesets and much else as `.json`, and only a map has layers.
pub fn is_map(source: &Source, path: &Path) -> bool {
    let has =
        |extension: &str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
    let has_layers = |text: String| text.contains("\"layers\"") && text.contains("\"tilewidth\"");
    has("tmx")
        || has("tmj")
        || has("json") && source.read(path).is_ok_and(|bytes| has_layers(files::decode(&bytes)))
}

/// With `/` between its parts.
pub fn spelled(path: &Path) -> String {
    path.iter().map(OsStr::to_string_lossy).collect::<Vec<_>>().join("/")
}

/// As people count, whatever the letter case: 4 comes before 10.
pub fn natural(a: &Path, b: &Path) -> Ordering {
    // Without their extensions, so that `level` comes before `level-2`.
    let [a, b] = [a, b].map(|path| spelled(&path.with_extension("")).to_lowercase());
    alphanumeric_sort::compare_str(a, b)
}

/// A level, and where it stands in its pack.
pub struct Placed {
    pub map: PathBuf,
    /// Its title.
    pub chapter: Option<String>,
    pub is_hard: bool,
}

/// First the levels that the manifest names, then the rest by name with each folder a chapter, and
/// last the hard ones.
pub fn ordered(mut maps: Vec<PathBuf>, manifest: &Manifest) -> Result<Vec<Placed>, String> {
    let folder = |map: &Path| map.parent().unwrap_or(map).to_owned();
    maps.sort_by(|a, b| {
        natural(&folder(a), &folder(b))
            .then(folder(a).cmp(&folder(b)))
            .then_with(|| natural(a, b))
            .then(a.cmp(b))
    });
    let key = |name: &str| {
        name.trim().replace('\\', "/").trim_start_matches("./").trim_end_matches('/').to_lowercase()
    };
    // A map answers to its path, to that without its extension, and to each folder that it is in.
    let mut named: FxHashMap<String, Vec<usize>> = FxHashMap::default();
    for (index, map) in maps.iter().enumerate() {
        for name in map.ancestors().chain([map.with_extension("").as_path()]) {
            named.entry(key(&spelled(name))).or_default().push(index);
        }
    }

    let left_out = manifest.leave_out.iter().flat_map(|name| named.get(&key(name))).flatten();
    let mut is_placed = vec![false; maps.len()];
    left_out.for_each(|&index| is_placed[index] = true);
    let chapters = manifest.chapters.iter().flat_map(|Chapter { title, levels, hard }| {
        [(levels, Some(title), false), (hard, Some(title), true)]
    });
    let mut levels: Vec<Placed> = Vec::new();
    for (names, chapter, is_hard) in [(&manifest.levels, None, false)].into_iter().chain(chapters) {
        for name in names {
            let Some(indices) = named.remove(&key(name)) else {
                let is_it = |level: &Placed| key(&spelled(&level.map)).starts_with(&key(name));
                return Err(match levels.iter().any(is_it) {
                    true => format!("it names the level {name:?} twice"),
                    false => format!("it names the level {name:?}, and the pack has no such map"),
                });
            };
            for index in indices {
                if !std::mem::replace(&mut is_placed[index], true) {
                    levels.push(Placed {
                        map: maps[index].clone(),
                        chapter: chapter.cloned(),
                        is_hard,
                    });
                }
            }
        }
    }
    for (map, _) in maps.into_iter().zip(is_placed).filter(|(_, is_placed)| !is_placed) {
        let chapter = Some(spelled(&folder(&map))).filter(|title| !title.is_empty());
        levels.push(Placed { map, chapter, is_hard: false });
    }
    levels.sort_by_key(|level| level.is_hard);
    Ok(levels)
}
