//! The levels that the menus offer: the shipped ones, or a designer's folder.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};

use super::scene::Chapter;
use crate::level::{Kind, Vector};
use crate::map::{self, LoadError, Loaded, Map, Options};
use crate::replay::{MapSource, Replay};

pub struct Campaign {
    pub levels: Vec<Entry>,
}

pub struct Entry {
    /// What its records are kept under.
    pub id: String,
    file: PathBuf,
    shipped: bool,
    summary: OnceLock<Summary>,
}

/// What the level list shows.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub title: String,
    pub chapter: Option<Chapter>,
    pub par: Option<f32>,
    pub gems: u32,
    /// The par run's line, as a sketch of the level.
    pub profile: Vec<Vector>,
}

impl Campaign {
    /// The shipped maps whose names begin with their number.
    pub fn shipped() -> Campaign {
        let numbered = |name: &&str| name.starts_with(|c: char| c.is_ascii_digit());
        let entry = |name: &str| Entry::new(String::new(), name.into(), true);
        Campaign { levels: map::shipped().into_iter().filter(numbered).map(entry).collect() }
    }

    /// The `.tmx` and `.tmj` maps in `folder`, in the order of their names.
    pub fn from_folder(folder: &Path) -> Result<Campaign> {
        let name = folder.display();
        let listing =
            folder.read_dir().with_context(|| format!("cannot read the folder {name}"))?;
        let is_map = |file: &PathBuf| {
            file.extension()
                .is_some_and(|e| ["tmx", "tmj"].iter().any(|m| e.eq_ignore_ascii_case(m)))
        };
        let mut files: Vec<PathBuf> = listing.flatten().map(|e| e.path()).filter(is_map).collect();
        ensure!(!files.is_empty(), "{name} holds no .tmx or .tmj map");
        files.sort();
        // The folder's name keeps its records apart from those of other levels.
        let pack = folder.canonicalize()?.file_name().unwrap_or_default().display().to_string();
        let entry = |file| Entry::new(format!("{pack}+"), file, false);
        Ok(Campaign { levels: files.into_iter().map(entry).collect() })
    }
}

impl Entry {
    fn new(prefix: String, file: PathBuf, shipped: bool) -> Entry {
        Entry { id: prefix + &stem(&file), file, shipped, summary: OnceLock::new() }
    }

    pub fn source(&self) -> MapSource {
        MapSource::new(&self.file)
    }

    pub fn read(&self) -> Loaded {
        match self.shipped {
            true => map::load_shipped(&self.file.to_string_lossy(), &Options::default()),
            false => map::load(&self.file, &Options::default()),
        }
    }

    pub fn load(&self) -> Result<Map, LoadError> {
        self.read().into_map()
    }

    /// The replay in `proofs/`, beside the map.
    pub fn par_run(&self) -> Option<Replay> {
        let proof = format!("proofs/{}.replay", stem(&self.file));
        match self.shipped {
            true => Replay::from_bytes(map::shipped_file(&proof)?).ok(),
            false => Replay::load(&self.file.with_file_name(proof)).ok(),
        }
    }

    /// The first call reads the map.
    pub fn summary(&self) -> &Summary {
        self.summary.get_or_init(|| {
            let Ok(Map { level, .. }) = self.load() else {
                return Summary { title: stem(&self.file), ..Summary::default() };
            };
            let sketch = |run: Replay| {
                let tick = |step: u32| (u64::from(run.ticks()) * u64::from(step) / 32) as u32;
                (0..=32).map(|step| run.track().at(tick(step), level.frame).feet).collect()
            };
            Summary {
                title: level.info.title.clone().unwrap_or_else(|| stem(&self.file)),
                chapter: Chapter::of(&level),
                par: level.info.par,
                gems: level.objects.iter().filter(|object| object.kind == Kind::Gem).count() as u32,
                profile: self.par_run().map(sketch).unwrap_or_default(),
            }
        })
    }
}

/// A file's name without its folder or extension.
pub fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
