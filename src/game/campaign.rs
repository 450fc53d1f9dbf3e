//! The levels that the menus offer: the shipped ones, or another pack's.

use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::Result;

use super::scene::Chapter;
use super::store::{Medal, Medals, Record, RecordKey, Records};
use crate::level::{Kind, StableHasher, Vector};
use crate::map::{LoadError, Loaded, Map, Options};
use crate::pack::{self, Pack};
use crate::replay::{MapSource, Replay};
use crate::tuning::Tuning;

pub struct Campaign {
    pub levels: Vec<CampaignLevel>,
    /// `None` for the shipped one.
    pub title: Option<String>,
    pub author: Option<String>,
}

pub struct CampaignLevel {
    /// What its stored replays are named after, and what version 1 kept its records under.
    pub id: String,
    /// Where it lies, by which it finds its earlier records once it has been edited.
    pub place: String,
    level: pack::Entry,
    summary: OnceLock<Summary>,
}

/// What the level list shows.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub title: String,
    pub chapter: Option<Chapter>,
    /// All zero for a map that does not play.
    pub key: RecordKey,
    pub medals: Medals,
    pub gems: u32,
    /// What is told after it.
    pub arrival: Option<String>,
    /// The proof's line, as a sketch of the level.
    pub profile: Vec<Vector>,
}

/// Levels that can be run against one timer: a chapter, the whole story, or the hard ones.
pub struct Course {
    pub name: String,
    pub levels: Range<usize>,
    /// It changes with any of the levels, and with their order.
    pub key: RecordKey,
}

impl Campaign {
    /// The index of the level with this fingerprint.
    pub fn find(&self, fingerprint: u64) -> Option<usize> {
        self.levels.iter().position(|entry| entry.summary().key.level == fingerprint)
    }

    /// How many levels come before the ending. The hard ones follow it.
    pub fn story_length(&self) -> usize {
        self.levels.partition_point(|entry| !entry.is_hard())
    }

    /// Each stretch of levels before the ending that share a chapter.
    pub fn chapters(&self) -> Vec<Range<usize>> {
        let story = &self.levels[..self.story_length()];
        let chapters = story.chunk_by(|a, b| a.chapter_title() == b.chapter_title());
        let next = |end: &mut usize, levels: &[CampaignLevel]| {
            Some(std::mem::replace(end, *end + levels.len())..*end)
        };
        chapters.scan(0, next).collect()
    }

    /// Each chapter of several levels, the whole story, and then the hard levels.
    pub fn courses(&self) -> Vec<Course> {
        let (story, hard) = (0..self.story_length(), self.story_length()..self.levels.len());
        let mut chapters = self.chapters();
        chapters.retain(|levels| levels.len() > 1 && *levels != story);
        let named = |levels: Range<usize>| {
            let numbered = || format!("Levels {} to {}", levels.start + 1, levels.end);
            (self.levels[levels.start].chapter_title().unwrap_or_else(numbered), levels)
        };
        let rounds = [("The whole round".into(), story), ("The hard round".into(), hard)];
        let course = |(name, levels): (String, Range<usize>)| {
            let keys = || self.levels[levels.clone()].iter().map(|entry| entry.summary().key);
            let mut hasher = StableHasher::default();
            keys().for_each(|key| hasher.word(key.level));
            let key = RecordKey { level: hasher.finish(), ..keys().next()? };
            Some(Course { name, levels, key })
        };
        chapters.into_iter().map(named).chain(rounds).filter_map(course).collect()
    }

    /// The levels inside the program.
    pub fn shipped() -> Campaign {
        Campaign::of(Pack::campaign())
    }

    /// A folder of maps, or a zip of one.
    pub fn from_folder(path: &Path) -> Result<Campaign> {
        Ok(Campaign::of(Pack::open(path)?))
    }

    pub fn of(pack: Pack) -> Campaign {
        let is_shipped = pack.path.is_empty();
        let whole = pack.path.canonicalize().unwrap_or_default();
        let entry = |level: pack::Entry| {
            let name = level.name.replace('/', "+");
            let (id, place) = match whole.file_name() {
                None => (name.clone(), name),
                // The pack's name keeps its records apart from those of other levels.
                Some(own) => {
                    let inside = level.path.strip_prefix(&pack.path).unwrap_or(&level.path);
                    let place = level.path.canonicalize().unwrap_or_else(|_| whole.join(inside));
                    (format!("{}+{name}", own.display()), place.display().to_string())
                }
            };
            CampaignLevel { id, place, level, summary: OnceLock::new() }
        };
        let levels = pack.levels.into_iter().map(entry).collect();
        Campaign { levels, title: (!is_shipped).then_some(pack.title), author: pack.author }
    }

    /// The figures that its levels are played with.
    pub fn tuning(&self) -> Arc<Tuning> {
        self.levels.first().map(|entry| entry.level.tuning.clone()).unwrap_or_default()
    }
}

impl CampaignLevel {
    /// The title that the pack gives its chapter, or else that of the chapter whose colours it has.
    pub fn chapter_title(&self) -> Option<String> {
        let by_colours = || Some(format!("The {}", self.summary().chapter?.name()));
        self.level.chapter.clone().or_else(by_colours)
    }

    pub fn is_hard(&self) -> bool {
        self.level.is_hard
    }

    /// The record to beat.
    pub fn record<'a>(&self, records: &'a Records) -> Option<&'a Record> {
        records.current(self.summary().key)
    }

    /// Those from before the level or the rules changed, the newest first.
    pub fn earlier_records(&self, records: &Records) -> Vec<Record> {
        records.earlier(self.summary().key, &[&self.place, &self.id]).cloned().collect()
    }

    /// A run that wins `medal`, to race.
    pub fn medal_run(&self, medal: Medal) -> Option<Replay> {
        let ghost = self.level.ghost(medal, self.summary().key.level);
        ghost.or_else(|| (medal == Medal::Gold).then(|| self.proof())?)
    }

    pub fn source(&self) -> MapSource {
        MapSource::new(&self.level.path)
    }

    pub fn read(&self) -> Loaded {
        self.level.load(&Options::default())
    }

    pub fn load(&self) -> Result<Map, LoadError> {
        self.read().into_map()
    }

    /// The replay in `proofs/`, beside the map.
    pub fn proof(&self) -> Option<Replay> {
        self.level.proof()
    }

    /// The first call reads the map.
    pub fn summary(&self) -> &Summary {
        self.summary.get_or_init(|| {
            let Ok(Map { level, .. }) = self.load() else {
                return Summary { title: stem(&self.level.path), ..Summary::default() };
            };
            let sketch = |run: Replay| {
                let tick = |step: u32| (u64::from(run.ticks()) * u64::from(step) / 32) as u32;
                (0..=32).map(|step| run.track().at(tick(step), level.frame).feet).collect()
            };
            Summary {
                title: level.info.title.clone().unwrap_or_else(|| stem(&self.level.path)),
                chapter: Chapter::of(&level),
                arrival: level.info.arrival.clone(),
                key: RecordKey::new(level.fingerprint(), self.level.tuning.clone()),
                medals: self.level.medals(&level),
                gems: level.objects.iter().filter(|object| object.kind == Kind::Gem).count() as u32,
                profile: self.proof().map(sketch).unwrap_or_default(),
            }
        })
    }
}

/// A file's name without its folder or extension.
pub fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
