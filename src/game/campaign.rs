//! The levels that the menus offer: the shipped ones, or a designer's folder.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};

use super::scene::Chapter;
use super::store::{Medal, Medals, Record, Records};
use crate::level::{Kind, StableHasher, Vector};
use crate::map::{self, LoadError, Loaded, Map, Options};
use crate::replay::{MapSource, Replay};

pub struct Campaign {
    pub levels: Vec<Entry>,
}

pub struct Entry {
    /// What its stored replays are named after, and what version 1 kept its records under.
    pub id: String,
    /// Where it lies, by which it finds its earlier records once it has been edited.
    pub place: String,
    file: PathBuf,
    shipped: bool,
    summary: OnceLock<Summary>,
}

/// What the level list shows.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub title: String,
    pub chapter: Option<Chapter>,
    /// Zero for a map that does not play.
    pub fingerprint: u64,
    pub medals: Medals,
    pub gems: u32,
    /// The par run's line, as a sketch of the level.
    pub profile: Vec<Vector>,
}

/// Levels that can be run against one timer: a chapter, or all of them.
pub struct Course {
    pub name: String,
    pub levels: Range<usize>,
    /// It changes with any of the levels, and with their order.
    pub fingerprint: u64,
}

impl Campaign {
    /// The index of the level with this fingerprint.
    pub fn find(&self, fingerprint: u64) -> Option<usize> {
        self.levels.iter().position(|entry| entry.summary().fingerprint == fingerprint)
    }

    /// Each stretch of levels that share a chapter.
    pub fn chapters(&self) -> Vec<Range<usize>> {
        let chapters = self.levels.chunk_by(|a, b| a.summary().chapter == b.summary().chapter);
        let next = |end: &mut usize, levels: &[Entry]| {
            Some(std::mem::replace(end, *end + levels.len())..*end)
        };
        chapters.scan(0, next).collect()
    }

    /// Each chapter of several levels, and then the whole.
    pub fn courses(&self) -> Vec<Course> {
        let whole = 0..self.levels.len();
        let mut chapters = self.chapters();
        chapters.retain(|levels| levels.len() > 1 && *levels != whole);
        let course = |name: String, levels: Range<usize>| {
            let mut hasher = StableHasher::default();
            self.levels[levels.clone()]
                .iter()
                .for_each(|entry| hasher.word(entry.summary().fingerprint));
            Course { name, levels, fingerprint: hasher.finish() }
        };
        let chapter = |levels: Range<usize>| {
            let name = match self.levels[levels.start].summary().chapter {
                Some(chapter) => format!("The {}", chapter.name()),
                None => format!("Levels {} to {}", levels.start + 1, levels.end),
            };
            course(name, levels)
        };
        chapters.into_iter().map(chapter).chain([course("The whole round".into(), whole)]).collect()
    }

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
        let place = match shipped {
            true => stem(&file),
            false => file.canonicalize().unwrap_or(file.clone()).display().to_string(),
        };
        Entry { id: prefix + &stem(&file), place, file, shipped, summary: OnceLock::new() }
    }

    /// The record to beat.
    pub fn record<'a>(&self, records: &'a Records) -> Option<&'a Record> {
        records.current(self.summary().fingerprint)
    }

    /// Those from before the level or the rules changed, the newest first.
    pub fn earlier_records(&self, records: &Records) -> Vec<Record> {
        records.earlier(self.summary().fingerprint, &[&self.place, &self.id]).cloned().collect()
    }

    /// A run that wins `medal`, to race.
    pub fn medal_run(&self, medal: Medal) -> Option<Replay> {
        (medal == Medal::Gold).then(|| self.par_run())?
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
                fingerprint: level.fingerprint(),
                medals: Medals::from_par(level.info.par),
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
