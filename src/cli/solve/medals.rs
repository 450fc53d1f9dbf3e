//! `--par`: a ghost for each medal, and where a sloppy player dies.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::place::Place;
use crate::cli::{args, output};
use crate::level::Level;
use crate::pack::{Medal, Medals};
use crate::picture::{Colour, Picture};
use crate::replay::{Replay, Script};
use crate::solve::{Dangers, Ghosts, Par};

/// How many places of death a line of text names. The JSON has them all.
const NAMED: usize = 3;

/// The inputs of the ghosts that an earlier search left in these files.
pub fn stored(files: Vec<(Medal, PathBuf)>) -> Ghosts {
    let read =
        |(medal, path): (Medal, PathBuf)| Some((medal, Replay::load(&path).ok()?.script().clone()));
    files.into_iter().filter_map(read).collect()
}

/// With no ghost, it removes the one that an earlier search left.
pub fn save(ghost: Option<Replay>, path: &Path) -> Result<()> {
    let Some(ghost) = ghost else {
        let removed = if path.exists() { fs::remove_file(path) } else { Ok(()) };
        return removed.with_context(|| format!("cannot remove {}", path.display()));
    };
    ensure!(
        ghost.finished() && ghost.deaths() == 0,
        "a fresh load does not replay a ghost; did the map change?"
    );
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    args::save_replay(&ghost, path)
}

pub fn mark_dangers(picture: &mut Picture, par: &Par) {
    const COLOUR: Colour = [170, 80, 20, 255];
    for danger in par.dangers.iter().flat_map(|dangers| &dangers.places) {
        picture.mark(danger.feet, &format!("{:.0}%", danger.share * 100.0), COLOUR);
        picture.key("a sloppy player dies", COLOUR);
    }
}

#[derive(Serialize)]
pub struct Table {
    medals: Vec<Row>,
    deaths: Option<Deaths>,
    /// Where the ghosts were saved.
    folder: Option<String>,
}

#[derive(Serialize)]
struct Row {
    medal: &'static str,
    seconds: f64,
    /// Over the solver's best.
    ratio: f64,
}

impl Table {
    pub fn new(level: &Level, par: &Par, folder: Option<PathBuf>) -> Table {
        let medals = Medals::from_ghosts(|medal| par.ghosts.get(&medal).map(Script::ticks));
        let row = |(medal, limit): (Medal, u32)| Row {
            medal: medal.word(),
            seconds: output::seconds(limit),
            ratio: output::rounded(f64::from(limit) / f64::from(par.best.ticks().max(1))),
        };
        Table {
            medals: medals.limits().rev().map(row).collect(),
            deaths: par.dangers.as_ref().map(|dangers| Deaths::new(level, dangers)),
            folder: folder.map(|f| f.display().to_string()),
        }
    }

    /// Whether every medal has a time.
    pub fn is_whole(&self) -> bool {
        self.medals.len() == Medal::ALL.len()
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for name in Medal::best_first().map(Medal::word) {
            match self.medals.iter().find(|row| row.medal == name) {
                Some(Row { seconds, ratio, .. }) => {
                    writeln!(f, "  {name}: {seconds:.1} s, {ratio:.2} times the best")?
                }
                None => writeln!(
                    f,
                    "  {name}: none within the budget; run again with another --seed, or a larger one"
                )?,
            }
        }
        self.deaths.iter().try_for_each(|deaths| writeln!(f, "  {deaths}"))?;
        match &self.folder {
            Some(folder) => writeln!(f, "  ghosts: saved in {folder}"),
            None => writeln!(f, "  ghosts: not saved, as the map is not a file of its own"),
        }
    }
}

/// How often and where a sloppy player dies.
#[derive(Serialize)]
pub struct Deaths {
    each_run: f64,
    /// The share of runs with no death.
    clean: f64,
    places: Vec<Death>,
}

#[derive(Serialize)]
struct Death {
    #[serde(flatten)]
    place: Place,
    share: f64,
}

impl Deaths {
    pub fn new(level: &Level, dangers: &Dangers) -> Deaths {
        let places = dangers.places.iter().map(|danger| Death {
            place: Place::new(level, danger.feet),
            share: output::rounded(danger.share.into()),
        });
        Deaths {
            each_run: output::rounded(dangers.deaths().into()),
            clean: output::rounded(dangers.clean.into()),
            places: places.collect(),
        }
    }
}

impl fmt::Display for Deaths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.places.is_empty() {
            return write!(f, "a sloppy player did not die");
        }
        let named = self.places.iter().take(NAMED);
        let places: Vec<_> =
            named.map(|d| format!("{} ({:.0}%)", d.place, d.share * 100.0)).collect();
        write!(
            f,
            "a sloppy player dies in {:.0}% of runs, {:.2} times a run, most at {}",
            (1.0 - self.clean) * 100.0,
            self.each_run,
            places.join(", ")
        )
    }
}
