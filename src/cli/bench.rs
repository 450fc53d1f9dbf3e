//! `careen bench`: the cost and the quality of contact handling.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;

use super::args::{self, MapArgs, TuningArgs};
use super::guard::{FileKind, Guard};
use super::output;
use crate::bench::{self, Quality, Report, Scene, SceneReport};
use crate::files;
use crate::tuning::Tuning;
use crate::world::{Physics, TerrainForm};

/// Above this many tiles of ground, a collider for each would take gigabytes.
const MOST_BOXES: f64 = 2e6;

#[derive(clap::Args)]
pub struct Args {
    /// runner, crowd, long-level, carriers, pile, or a map [default: all five scenes]
    #[arg(value_name = "SCENE or MAP")]
    scenes: Vec<PathBuf>,
    /// How fixed ground is built: a box for each tile, a plain polyline, or merged oriented polylines
    #[arg(long, default_value = "merged", ignore_case = true, value_parser = terrain_form())]
    terrain: TerrainForm,
    /// Solver substeps in a tick, in every engine
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=64))]
    substeps: u8,
    /// Use Rapier's contacts as they come, with no walk of the runner's path
    #[arg(long)]
    raw: bool,
    /// Ticks to time in each engine
    #[arg(long, value_name = "N", default_value_t = 2400, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    ticks: u32,
    /// Build the scenes with other ground and other placings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Add this many patrolling runners, spread over the floors
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u16).range(..=10_000))]
    runners: u16,
    /// Save the results as JSON, to be a later run's baseline
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Compare with saved results
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Draw the times as an SVG chart
    #[arg(long, value_name = "SVG", value_parser = args::svg())]
    chart: Option<PathBuf>,
    /// Print JSON in place of the tables
    #[arg(long)]
    json: bool,
    /// Show the first scene in the window, with the overlay, in place of measuring
    #[arg(long, conflicts_with_all = ["save", "baseline", "chart", "json"])]
    view: bool,
    /// With --view, save the frame after --ticks as a picture, and exit
    #[arg(long, value_name = "PNG", requires = "view", value_parser = args::png())]
    screenshot: Option<PathBuf>,
    #[command(flatten)]
    map: MapArgs,
    #[command(flatten)]
    tuning: TuningArgs,
}

fn terrain_form() -> impl TypedValueParser<Value = TerrainForm> {
    PossibleValuesParser::new(TerrainForm::ALL.map(TerrainForm::name)).try_map(|name| {
        let form =
            TerrainForm::ALL.into_iter().find(|form| form.name().eq_ignore_ascii_case(&name));
        form.ok_or("no such form")
    })
}

pub fn run(args: Args) -> Result<ExitCode> {
    let physics =
        Physics { terrain: args.terrain, substeps: args.substeps.into(), guided: !args.raw };
    let mut guard = Guard::default();
    guard.reads(&args.tuning.tuning);
    let (tuning, scenes) = (args.tuning.load()?, scenes(&args, &mut guard)?);
    if args.view {
        guard.writes(&args.screenshot, FileKind::Picture)?;
        let scene = scenes[0].clone().with_rivals(args.runners.into());
        return view(args, &scene, tuning, physics);
    }
    if args.save.is_some() && args.save == args.chart {
        return Ok(output::wrong_usage("the results and the chart cannot be the same file"));
    }
    let baseline = args.baseline.as_deref().map(read_baseline).transpose()?;
    guard.writes(&args.save, FileKind::BenchResults)?;
    guard.writes(&args.chart, FileKind::Chart)?;

    let report = measure(&args, &scenes, &tuning, physics);
    let write = |path: &Path, text: String| {
        files::write_atomically(path, text.as_bytes())
            .with_context(|| format!("cannot write {}", path.display()))
    };
    if let Some(path) = &args.save {
        write(path, serde_json::to_string_pretty(&report)? + "\n")?;
    }
    if let Some(path) = &args.chart {
        write(path, bench::chart(&report))?;
    }
    if args.json {
        let mut value = serde_json::to_value(&report)?;
        value["baseline"] = serde_json::to_value(&baseline)?;
        output::json_line(&mut io::stdout(), &value)?;
    } else {
        output::line(bench::table(&report, baseline.as_ref()))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn scenes(args: &Args, guard: &mut Guard) -> Result<Vec<Scene>> {
    let all: Vec<PathBuf> = Scene::names().map(PathBuf::from).collect();
    let load = |path: &PathBuf| {
        let built_in = path.to_str().and_then(|name| Scene::built_in(name, args.seed));
        let scene = match built_in {
            Some(scene) => scene,
            None => {
                let names = Scene::names().collect::<Vec<_>>().join(", ");
                let map = args
                    .map
                    .load(path, guard)
                    .with_context(|| format!("expected a map, or one of {names}"))?;
                Scene::of_level(
                    path.file_name().unwrap_or_default().to_string_lossy().into(),
                    map.level,
                )
            }
        };
        let tiles: f64 = scene.level.terrain.iter().map(|outline| outline.signed_area()).sum();
        anyhow::ensure!(
            args.terrain != TerrainForm::Boxes || tiles <= MOST_BOXES,
            "{} has {tiles:.0} tiles of ground, and the limit for --terrain boxes is {MOST_BOXES}",
            path.display()
        );
        Ok(scene)
    };
    if args.scenes.is_empty() { &all } else { &args.scenes }.iter().map(load).collect()
}

fn measure(args: &Args, scenes: &[Scene], tuning: &Arc<Tuning>, physics: Physics) -> Report {
    let runners = args.runners.into();
    let progress = ProgressBar::new(scenes.len() as u64);
    let scenes = progress
        .wrap_iter(scenes.iter())
        .map(|scene| bench::measure(scene, runners, tuning, physics, args.ticks));
    let scenes: Vec<_> = scenes.collect();
    progress.finish_and_clear();
    let ways = [false, true]
        .into_iter()
        .flat_map(|guided| TerrainForm::ALL.map(|terrain| Physics { terrain, guided, ..physics }));
    // The whole suite compares every way; a named scene gets the way that it was timed with.
    let ways = ways.filter(|&way| args.scenes.is_empty() || way == physics);
    let quality = ways.map(|way| Quality::measure(tuning, way)).collect();
    let mut caveats = Report::caveats_of_build();
    caveats.extend(scenes.iter().filter_map(SceneReport::caveat));
    Report { physics, seed: args.seed, runners, tuning: tuning.to_toml(), scenes, quality, caveats }
}

fn read_baseline(path: &Path) -> Result<Report> {
    let text = files::read_text(path).with_context(|| format!("cannot read {}", path.display()))?;
    serde_json::from_str(&text)
        .with_context(|| format!("{} is not a file that --save wrote", path.display()))
}

#[cfg(feature = "game")]
fn view(args: Args, scene: &Scene, tuning: Arc<Tuning>, physics: Physics) -> Result<ExitCode> {
    use crate::game::{self, Launch, Options, Project, Screenshots};

    let scene = scene.clone();
    let mut project =
        Project { physics: Some(physics), tuning, ..Project::bare(scene.level.clone()) };
    project.pilot = Some(Box::new(move |world| Some(scene.input(world.tick()))));
    let screenshots =
        args.screenshot.map(|path| Screenshots { path, ticks: args.ticks, series: None });
    let report = |message: &str| output::note(message);
    let options =
        Options { size: [1280, 720], overlay: true, ghosts: Vec::new(), screenshots, report };
    game::run(Launch::Map(Box::new(project)), &options)?;
    Ok(ExitCode::SUCCESS)
}

#[cfg(not(feature = "game"))]
fn view(_: Args, _: &Scene, _: Arc<Tuning>, _: Physics) -> Result<ExitCode> {
    anyhow::bail!("this build has no window, so it cannot show a scene")
}
