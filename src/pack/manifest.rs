//! `pack.toml`.

use std::path::Path;

use serde::Deserialize;

use super::error::PackError;
use crate::files;
use crate::map::Source;
use crate::tuning::Tuning;

/// The file in a pack's folder that gives its title, author, chapters, order and tuning.
pub const MANIFEST_FILE: &str = "pack.toml";

/// Levels are named by their paths from the pack's folder, with or without their extensions.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    pub title: Option<String>,
    pub author: Option<String>,
    /// Those that come first, in no chapter.
    pub levels: Vec<String>,
    pub chapters: Vec<Chapter>,
    /// Maps and folders that are not levels of the pack.
    pub leave_out: Vec<String>,
    tuning: toml::Table,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: String,
    pub levels: Vec<String>,
    /// They come after every other level of the pack, and after its ending.
    #[serde(default)]
    pub hard: Vec<String>,
}

impl Manifest {
    /// With the figures that it gives. `shown` is the file's path in messages.
    pub fn read(
        source: &Source,
        path: &Path,
        shown: &Path,
    ) -> Result<(Manifest, Tuning), PackError> {
        let bytes = source.read(path).map_err(|error| PackError::new(shown, error))?;
        let text = files::tidy_toml(&files::decode(&bytes));
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(PackError::new(shown, "it is in an old encoding: save it as UTF-8"));
        }
        let table = toml::from_str(&text).map_err(|error| PackError::new(shown, error))?;
        let table = with_plain_keys(table).map_err(|error| PackError::new(shown, error))?;
        let manifest: Manifest = table.try_into().map_err(|error| PackError::new(shown, error))?;
        let tuning = Tuning::from_toml(&manifest.tuning.to_string());
        let tuning =
            tuning.map_err(|error| PackError::new(shown, format!("under [tuning], {error}")))?;
        Ok((manifest, tuning))
    }
}

/// With its keys, and those of the tables in its lists, in lower case and with underscores.
fn with_plain_keys(table: toml::Table) -> Result<toml::Table, String> {
    let mut plain = toml::Table::new();
    for (key, mut value) in table {
        for inner in value.as_array_mut().into_iter().flatten().filter_map(|it| it.as_table_mut()) {
            *inner = with_plain_keys(std::mem::take(inner))?;
        }
        if plain.insert(key.to_lowercase().replace([' ', '-'], "_"), value).is_some() {
            return Err(format!("`{key}` is set twice"));
        }
    }
    Ok(plain)
}

/// Whatever its letter case.
pub fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST_FILE))
}
