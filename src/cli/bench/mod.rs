//! `careen bench`: the cost and the quality of contact handling.

mod options;
mod subjects;

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use indicatif::ProgressBar;

pub use options::Args;

use super::guard::{FileKind, Guard};
use super::output;
use crate::bench::{self, Comparison, Engine, Quality, Report, Scene, Setup, Timing};
use crate::files;
use crate::world::{Physics, TerrainForm};
use subjects::Subjects;

pub fn run(args: Args) -> Result<ExitCode> {
    let mut guard = Guard::default();
    let engines = match args.engines() {
        Ok(engines) => engines,
        Err(message) => return Ok(output::wrong_usage(message)),
    };
    if (args.inputs.is_some() || args.replay.is_some()) && args.scenes.len() != 1 {
        return Ok(output::wrong_usage("--inputs and --replay need one map or scene to play on"));
    }
    let subjects = Subjects::load(&args, &mut guard)?;
    if args.view {
        guard.writes(&args.screenshot, FileKind::Picture)?;
        let setup = Setup { tuning: subjects.tuning.clone(), physics: args.physics.physics() };
        return view(&args, subjects.scenes(&args)?.swap_remove(0), setup);
    }
    if args.save.is_some() && args.save == args.chart {
        return Ok(output::wrong_usage("the results and the chart cannot be the same file"));
    }
    let baseline = args.baseline.as_deref().map(read_baseline).transpose()?;
    guard.writes(&args.save, FileKind::BenchResults)?;
    guard.writes(&args.chart, FileKind::Chart)?;
    guard.writes(&args.csv, FileKind::BenchRows)?;

    let steps = args.steps();
    let reports = steps.iter().map(|step| measure(step, &subjects, &engines));
    let reports: Vec<Report> = reports.collect::<Result<_>>()?;
    let first = &reports[0];
    write(&args.save, || Ok((serde_json::to_string_pretty(first)? + "\n").into()))?;
    write(&args.csv, || Ok(bench::csv(&reports)?))?;
    write(&args.chart, || {
        Ok(if args.sweep.is_some() { bench::sweep_chart(&reports) } else { bench::chart(first) }
            .into())
    })?;

    let comparison = baseline.as_ref().map(|baseline| Comparison::new(first, baseline));
    if args.json {
        for report in &reports {
            let mut value = serde_json::to_value(report)?;
            value["baseline"] = serde_json::to_value(&baseline)?;
            value["comparison"] = serde_json::to_value(&comparison)?;
            output::json_line(&mut io::stdout(), &value)?;
        }
    } else {
        let changes = comparison.as_ref().zip(baseline.as_ref());
        let changes = changes.map(|(changes, baseline)| bench::comparison_table(changes, baseline));
        let sections: Vec<String> = reports.iter().map(bench::table).chain(changes).collect();
        output::line(sections.join("\n\n"))?;
    }
    let Some(comparison) = comparison.filter(|_| args.gate) else { return Ok(ExitCode::SUCCESS) };
    anyhow::ensure!(
        !comparison.regressed,
        "a time is slower, or a trial worse, than in the baseline"
    );
    anyhow::ensure!(
        !comparison.times.is_empty(),
        "the baseline has none of these scenes to gate by"
    );
    Ok(ExitCode::SUCCESS)
}

fn write(path: &Option<PathBuf>, bytes: impl FnOnce() -> Result<Vec<u8>>) -> Result<()> {
    let Some(path) = path else { return Ok(()) };
    files::write_atomically(path, &bytes()?)
        .with_context(|| format!("cannot write {}", path.display()))
}

fn measure(args: &Args, subjects: &Subjects, engines: &[Engine]) -> Result<Report> {
    let (scenes, physics) = (subjects.scenes(args)?, args.physics.physics());
    let setup = Setup { tuning: subjects.tuning.clone(), physics };
    let timing = Timing { ticks: args.ticks, runs: args.runs };
    let progress = ProgressBar::new(scenes.len() as u64);
    let times =
        progress.wrap_iter(scenes.iter()).map(|s| bench::measure(engines, s, &setup, timing));
    let times = times.collect();
    progress.finish_and_clear();

    // The whole suite compares every way; a named scene gets the way that it was timed with.
    let is_suite = args.scenes.is_empty() && args.sweep.is_none();
    let mut quality = Vec::new();
    for terrain in TerrainForm::ALL.into_iter().filter(|&form| is_suite || form == physics.terrain)
    {
        let trials = |engine: &Engine, guided: bool| {
            let physics = Physics { terrain, guided, ..physics };
            Quality::measure(engine, &Setup { physics, ..setup.clone() })
        };
        quality.push(trials(&engines[0], physics.guided));
        quality.extend(is_suite.then(|| trials(&engines[0], !physics.guided)));
        quality.extend(engines[1..].iter().map(|peer| trials(peer, physics.guided)));
    }
    let mut report = Report::new(engines, &setup, times, quality);
    (report.seed, report.size, report.runners) = (args.seed, args.size, args.runners as usize);
    report.caveats.extend(subjects.caveats(&setup));
    Ok(report)
}

fn read_baseline(path: &Path) -> Result<Report> {
    let text = files::read_text(path).with_context(|| format!("cannot read {}", path.display()))?;
    serde_json::from_str(&text)
        .with_context(|| format!("{} is not a file that --save wrote", path.display()))
}

#[cfg(feature = "game")]
fn view(args: &Args, scene: Scene, Setup { tuning, physics }: Setup) -> Result<ExitCode> {
    use crate::game::{self, Launch, Options, Project, Screenshots};

    let mut level = (*scene.level).clone();
    level.spawn = scene.player_start().0;
    let bare = Project::bare(level.into());
    let mut project = Project { physics: Some(physics), focus: scene.focus, tuning, ..bare };
    let ticks = args.ticks.unwrap_or(2400);
    project.pilot = Some(Box::new(move |world| Some(scene.input(world.tick()))));
    let screenshots = args.screenshot.clone().map(|path| Screenshots { path, ticks, series: None });
    let report = |message: &str| output::note(message);
    let options =
        Options { size: [1280, 720], overlay: true, ghosts: Vec::new(), screenshots, report };
    game::run(Launch::Map(Box::new(project)), &options)?;
    Ok(ExitCode::SUCCESS)
}

#[cfg(not(feature = "game"))]
fn view(_: &Args, _: Scene, _: Setup) -> Result<ExitCode> {
    anyhow::bail!("this build has no window, so it cannot show a scene")
}
