//! The options of `careen bench`, and the steps of a sweep.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::value_parser;

use crate::bench::{self, Engine};
use crate::cli::args::{self, MapArgs, PhysicsArgs, STIFFNESS, SUBSTEPS, TuningArgs};

const RUNNERS: RangeInclusive<i64> = 0..=10_000;
const SIZE: RangeInclusive<i64> = 1..=20_000;
const MOST_STEPS: usize = 64;

#[derive(clap::Args, Clone)]
pub struct Args {
    /// A built-in scene, such as crowd or pile, or a map [default: every built-in scene]
    #[arg(value_name = "SCENE or MAP")]
    pub scenes: Vec<PathBuf>,
    #[command(flatten)]
    pub physics: PhysicsArgs,
    /// Measure only this engine beside Careen (can be repeated)
    #[arg(long, value_name = "NAME")]
    engine: Vec<String>,
    /// Ticks to time in each engine [default: 2400, or all of a script]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub ticks: Option<u32>,
    /// How often to play them. Each tick counts by the least that it took
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u32).range(2..=100))]
    pub runs: u32,
    /// Build the scenes with other ground and other placings
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Build the scenes with this many crates, movers or runners
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(SIZE))]
    pub size: Option<u32>,
    /// Add this many patrolling runners, spread over the floors
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(RUNNERS))]
    pub runners: u32,
    /// Play this input script, or - for standard input [default: a map's proof]
    #[arg(long, value_name = "FILE", group = "play")]
    pub inputs: Option<PathBuf>,
    /// Play this replay's inputs, from its start and with its tuning
    #[arg(long, value_name = "FILE", group = "play")]
    pub replay: Option<PathBuf>,
    /// Run to and fro by the spawn, even on a map that has a proof
    #[arg(long, group = "play")]
    pub pace: bool,
    /// Measure once for each value of substeps, stiffness, size or runners, as in substeps=1,2,4
    #[arg(long, value_name = "OPTION=VALUES", value_parser = sweep, conflicts_with_all = ["save", "baseline", "view"])]
    pub sweep: Option<Sweep>,
    /// Save the results as JSON, to be a later run's baseline
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Compare with saved results
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// Exit with 1 if a time is slower or a trial worse than in the baseline
    #[arg(long, requires = "baseline")]
    pub gate: bool,
    /// Draw the times as an SVG chart, or for a sweep, cost against quality
    #[arg(long, value_name = "SVG", value_parser = args::svg())]
    pub chart: Option<PathBuf>,
    /// Write a row of times and trials for each scene and engine
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Print JSON in place of the tables: a line for each step of a sweep
    #[arg(long)]
    pub json: bool,
    /// Show the first scene in the window, with the overlay, in place of measuring
    #[arg(long, conflicts_with_all = ["save", "baseline", "chart", "csv", "json"])]
    pub view: bool,
    /// With --view, save the frame after --ticks as a picture, and exit
    #[arg(long, value_name = "PNG", requires = "view", value_parser = args::png())]
    pub screenshot: Option<PathBuf>,
    #[command(flatten)]
    pub map: MapArgs,
    #[command(flatten)]
    pub tuning: TuningArgs,
}

type Setter = fn(&mut Args, u32);

const SWEPT: [(&str, RangeInclusive<i64>, Setter); 4] = [
    ("substeps", SUBSTEPS, |args, value| args.physics.substeps = value),
    ("stiffness", STIFFNESS, |args, value| args.physics.stiffness = value),
    ("size", SIZE, |args, value| args.size = Some(value)),
    ("runners", RUNNERS, |args, value| args.runners = value),
];

#[derive(Clone)]
pub struct Sweep {
    set: Setter,
    values: Vec<u32>,
}

fn sweep(text: &str) -> Result<Sweep, String> {
    let (name, values) = text.split_once('=').unwrap_or((text, ""));
    let swept = SWEPT.into_iter().find(|swept| swept.0.eq_ignore_ascii_case(name.trim()));
    let (name, range, set) =
        swept.ok_or("expected substeps, stiffness, size or runners, then =")?;
    let value = |word: &str| {
        let value = word.trim().parse().ok().filter(|&value: &u32| range.contains(&value.into()));
        let (least, most) = (range.start(), range.end());
        value.ok_or(format!("each value of {name} is a whole number from {least} to {most}"))
    };
    let values: Vec<u32> = values.split(',').map(value).collect::<Result<_, _>>()?;
    match values.len() {
        ..=MOST_STEPS => Ok(Sweep { set, values }),
        _ => Err(format!("the limit of a sweep is {MOST_STEPS} values")),
    }
}

impl Args {
    /// The options of each measurement to make.
    pub(super) fn steps(&self) -> Vec<Args> {
        let Some(Sweep { set, values }) = &self.sweep else { return vec![self.clone()] };
        let step = |&value: &u32| {
            let mut args = self.clone();
            set(&mut args, value);
            args
        };
        values.iter().map(step).collect()
    }

    /// Careen, and the peers that were asked for.
    pub(super) fn engines(&self) -> Result<Vec<Engine>, String> {
        let mut engines = bench::engines();
        let letters = |name: &str| name.to_lowercase().replace([' ', ',', '-', '_'], "");
        let is = |engine: &Engine, name: &String| letters(engine.name) == letters(name);
        if let Some(name) = self.engine.iter().find(|name| !engines.iter().any(|e| is(e, name))) {
            let names: Vec<String> = engines.iter().map(|e| format!("`{}`", e.name)).collect();
            return Err(format!("this build has no engine `{name}`; it has {}", names.join(", ")));
        }
        let is_asked = |e: &Engine| self.engine.is_empty() || self.engine.iter().any(|n| is(e, n));
        let peers = engines.split_off(1).into_iter().filter(is_asked);
        Ok(engines.into_iter().chain(peers).collect())
    }
}
