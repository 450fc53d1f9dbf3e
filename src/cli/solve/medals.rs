//! `--par`: a ghost for each medal, and where its player dies.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::effort::Effort;
use super::place::Place;
use super::progress;
use crate::cli::{args, output};
use crate::level::Level;
use crate::pack::{Medal, Medals};
use crate::picture::{Colour, Picture};
use crate::replay::{Replay, Script};
use crate::solve::{Budget, ParRun, Solver};

/// How many places of death a line of text names. The JSON has them all.
const NAMED: usize = 3;

/// A run for each medal whose player finished, the best first.
pub fn search(
    budget: Budget,
    solver: &mut Solver,
    best: &Script,
    effort: &mut Effort,
) -> Vec<(Medal, ParRun)> {
    let play = |(player, medal): (usize, Medal)| {
        let mut meter = progress::meter(budget, medal.word());
        let run = solver.par(player, best, &mut meter);
        effort.add(&meter);
        Some((medal, run?))
    };
    let (medals, mut runs): (Vec<Medal>, Vec<ParRun>) =
        Medal::best_first().enumerate().filter_map(play).unzip();
    // A lesser player is now and then the quicker, by luck. The deaths stay with the skill.
    let mut scripts: Vec<Script> = runs.iter().map(|run| run.script.clone()).collect();
    scripts.sort_by_key(Script::ticks);
    runs.iter_mut().zip(scripts).for_each(|(run, script)| run.script = script);
    medals.into_iter().zip(runs).collect()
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

pub fn mark_dangers(picture: &mut Picture, runs: &[(Medal, ParRun)]) {
    const COLOURS: [Colour; 4] =
        [[170, 80, 20, 255], [100, 110, 130, 255], [200, 150, 0, 255], [0, 150, 160, 255]];
    for (row, (medal, run)) in runs.iter().enumerate() {
        for danger in &run.dangers {
            let colour = COLOURS[*medal as usize];
            // Players often die in one place, so each has a line of its own beside the ring.
            picture.mark(
                danger.feet,
                &format!("{}{:.0}%", "\n".repeat(row), danger.share * 100.0),
                colour,
            );
            picture.key(&format!("{} player dies", medal.word()), colour);
        }
    }
}

#[derive(Serialize)]
pub struct Table {
    medals: Vec<Row>,
    /// Where the ghosts were saved.
    folder: Option<String>,
}

#[derive(Serialize)]
struct Row {
    medal: &'static str,
    seconds: f64,
    /// Over the solver's best.
    ratio: f64,
    /// The share of attempts with no death.
    clean: f64,
    deaths: Vec<Death>,
}

#[derive(Serialize)]
struct Death {
    #[serde(flatten)]
    place: Place,
    share: f64,
}

impl Table {
    pub fn new(
        level: &Level,
        best: &Script,
        runs: &[(Medal, ParRun)],
        folder: Option<PathBuf>,
    ) -> Table {
        let ticks = |medal| runs.iter().find(|run| run.0 == medal).map(|run| run.1.script.ticks());
        let limits = Medals::from_ghosts(ticks);
        let row = |(medal, run): &(Medal, ParRun)| {
            let limit = limits.limit(*medal)?;
            let deaths = run.dangers.iter().map(|danger| Death {
                place: Place::new(level, danger.feet),
                share: output::rounded(danger.share.into()),
            });
            Some(Row {
                medal: medal.word(),
                seconds: output::seconds(limit),
                ratio: output::rounded(f64::from(limit) / f64::from(best.ticks().max(1))),
                clean: output::rounded(run.clean.into()),
                deaths: deaths.collect(),
            })
        };
        Table {
            medals: runs.iter().filter_map(row).collect(),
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
            let Some(Row { seconds, ratio, clean, deaths, .. }) =
                self.medals.iter().find(|row| row.medal == name)
            else {
                writeln!(f, "  {name}: none, as its player found no way; try another --seed")?;
                continue;
            };
            write!(f, "  {name}: {seconds:.1} s, {ratio:.2} times the best; ")?;
            let places =
                deaths.iter().take(NAMED).map(|d| format!("{} ({:.0}%)", d.place, d.share * 100.0));
            match places.collect::<Vec<_>>().join(", ") {
                none if none.is_empty() => writeln!(f, "its player did not die")?,
                places => writeln!(
                    f,
                    "its player dies in {:.0}% of runs, most at {places}",
                    (1.0 - clean) * 100.0
                )?,
            }
        }
        match &self.folder {
            Some(folder) => writeln!(f, "  ghosts: saved in {folder}"),
            None => writeln!(f, "  ghosts: not saved, as the map is not a file of its own"),
        }
    }
}
