//! `careen solve`: searches for a way to the goal, and answers a designer's questions about it.

mod effort;
pub(super) mod medals;
mod need;
mod place;
pub(super) mod progress;
mod report;
#[cfg(test)]
mod tests;

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::args::{self, MapArgs, StartArgs, TuningArgs};
use super::guard::{FileKind, Guard};
use super::output;
use crate::input::Input;
use crate::level::{Kind, Level};
use crate::pack::{Entry, Medal};
use crate::replay::{Replay, Script};
use crate::solve::{self, Budget, Naive, Need, Options, Review, Solver, Without};
use crate::world::World;
use effort::{Effort, Method};
use report::Answer;

const DEFAULT_SECONDS: f64 = 30.0;

#[derive(clap::Args)]
pub struct Args {
    /// A Tiled map, or the name of a shipped one
    map: PathBuf,
    /// The most time for each search: the route, --slack, --gems, --naive and --par [default: 30]
    #[arg(long, value_name = "N", value_parser = args::positive, allow_negative_numbers = true)]
    seconds: Option<f64>,
    /// The most simulated ticks for each search, for an answer that is the same on any machine
    #[arg(long, value_name = "N", conflicts_with = "seconds", value_parser = clap::value_parser!(u64).range(1..))]
    ticks: Option<u64>,
    /// Another seed gives another search
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many threads to search on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Stop at the first way, and do not shorten it
    #[arg(long)]
    first: bool,
    /// Do without a move (dive), a kind of object (crate) or a named object (can be repeated)
    #[arg(long, value_name = "MOVE")]
    without: Vec<String>,
    /// Find a safe route: one with few presses and no needless damage, whose input changes only every N ticks
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=60))]
    every: Option<u32>,
    /// Check that each press can come N ticks early or late, and change the route until it can
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=30))]
    slack: Option<u32>,
    /// Search for every gem
    #[arg(long)]
    gems: bool,
    /// Save a replay for each gem in this folder
    #[arg(long, value_name = "DIR", requires = "gems")]
    gem_replays: Option<PathBuf>,
    /// Say whether holding right, alone or with hopping or mashing, finishes the level
    #[arg(long)]
    naive: bool,
    /// Set the medal times: save a ghost for each in medals/, from a model of a person, and say where such a player dies
    #[arg(long, conflicts_with_all = ["first", "every", "slack", "without", "start", "velocity"])]
    par: bool,
    /// Start from this replay's route, repairing it if need be
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Make this replay prove the map again with the least change, or create it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "out", "slack"])]
    renew: Option<PathBuf>,
    /// Save the route as a replay
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Draw the route, everywhere that the runner reached, and what it did not reach
    #[arg(long, value_name = "PNG", value_parser = args::png())]
    image: Option<PathBuf>,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    start: StartArgs,
    #[command(flatten)]
    tuning: TuningArgs,
    #[command(flatten)]
    reading: MapArgs,
}

pub fn run(mut args: Args) -> Result<ExitCode> {
    args.prepare_proof();
    if args.image.is_some() && [&args.out, &args.renew].contains(&&args.image) {
        return Ok(output::wrong_usage("the picture and the replay cannot be the same file"));
    }
    let old = args.from.as_deref().or(args.renew.as_deref().filter(|path| path.exists()));
    let old = old.map(args::read_replay).transpose()?;
    let mut guard = Guard::default();
    guard.reads(&args.tuning.tuning);
    let level = args.reading.load(&args.map, &mut guard)?.level;
    let world = args.start.start().world(level, args.tuning.load_for(&args.map)?);
    let has_goal = !solve::objects(world.level(), &Kind::Goal).is_empty();
    ensure!(has_goal, "{} has no goal to reach: add an object of type Goal", args.map.display());
    check_start(&world)?;
    let without = match Without::new(world.level(), &args.without) {
        Ok(without) => without,
        Err(error) => return Ok(output::wrong_usage(format_args!("--without: {error}"))),
    };
    guard.writes(&args.image, FileKind::Picture)?;
    guard.writes(args.out.iter().chain(&args.renew), FileKind::Replay)?;
    // Their folder is made later, if it is missing.
    let gem_files = args.gem_files(world.level()).into_iter().map(|(_, path)| path);
    guard.writes(gem_files.filter(|path| path.exists()), FileKind::Replay)?;
    let ghost_files = args.ghost_files().into_iter().map(|(_, path)| path);
    guard.writes(ghost_files.filter(|path| path.exists()), FileKind::Replay)?;
    let options = Options { seed: args.seed, without, every: args.every.and_then(NonZeroU32::new) };
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from));
    // On one of the pool's own threads, no round has to wake a sleeping caller.
    let report = threads
        .build()?
        .install(|| investigate(&args, world, || args.fresh_world(), options, old.as_ref()))?;
    if args.json {
        output::line(serde_json::to_string(&report)?)?;
    } else {
        output::line(report.to_string().trim_end())?;
    }
    Ok(output::exit_code(report.is_success()))
}

/// Refuses a start from which the whole budget would be spent on dying.
fn check_start(world: &World) -> Result<()> {
    let [x, y] = world.level().frame.point_to_map(world.player().feet);
    let mut after = world.clone();
    after.step(Input::NONE);
    ensure!(
        after.deaths() == 0,
        "the runner dies at once: its start, {x:.1},{y:.1}, is in the ground or a hazard, or out of the level"
    );
    Ok(())
}

/// Searches in `world`, and records what it finds in another that `reload` gives.
fn investigate(
    args: &Args,
    world: World,
    reload: impl FnOnce() -> Result<World>,
    options: Options,
    old: Option<&Replay>,
) -> Result<Answer> {
    let mut solver = Solver::new(world.clone(), options);
    let (mut route, mut effort) = route(args, &mut solver, &world, old);
    let mut need = None;
    if route.is_none() && !args.without.is_empty() {
        let mut meter = progress::meter(args.budget(), "need");
        match solver.judge_need(&mut meter) {
            Need::Unneeded(script) if args.first => route = Some(script),
            Need::Unneeded(script) => route = Some(solver.shorten(script, None, &mut meter)),
            judged => need = need::Verdict::new(world.level(), &args.without, &judged),
        }
        effort.add(&meter);
    }
    let slack = args.slack.zip(route.clone()).map(|(ticks, script)| {
        let mut meter = progress::meter(args.budget(), "slack");
        let slack = solver.ease(script.clone(), ticks, &mut meter);
        effort.method = effort.method.after(&script, &slack.script);
        effort.add(&meter);
        route = Some(slack.script.clone());
        slack
    });
    if args.gems {
        let mut meter = progress::meter(args.budget(), "gems");
        solver.reach_gems(route.as_ref().unwrap_or(&Script::default()), &mut meter);
        effort.add(&meter);
    }

    let par = route.clone().filter(|_| args.par).map(|best| {
        let mut meter = progress::meter(args.budget(), "par");
        let par = solver.par(&best, &medals::stored(args.ghost_files()), &mut meter);
        effort.method = effort.method.after(&best, &par.best);
        effort.add(&meter);
        route = Some(par.best.clone());
        par
    });

    if let Some(path) = &args.image {
        let mut picture = solver.picture(route.as_ref(), slack.as_ref());
        par.iter().for_each(|par| medals::mark_dangers(&mut picture, par));
        let saved = picture.save(path);
        saved.with_context(|| format!("cannot write {}", path.display()))?;
    }

    let fresh = reload()?;
    let replay = route.as_ref().map(|script| args.record(&fresh, script));
    if let Some(replay) = &replay {
        let holds = replay.finished() && replay.deaths() == 0;
        ensure!(holds, "a way was found, but a fresh load does not replay it; did the map change?");
        if let Some(path) = args.out.as_ref().or(args.renew.as_ref()) {
            let is_kept = args.renew.is_some() && effort.method == Method::Kept;
            if !is_kept {
                args::save_replay(replay, path)?;
            }
        }
    }
    let review = route.as_ref().map(|script| Review::of(fresh.clone(), script));
    let mut report =
        Answer::new(&args.map, fresh.level(), solver.findings(), review.as_ref(), effort);
    report.need = need;
    if let Some(par) = par {
        for (medal, path) in args.ghost_files() {
            medals::save(par.ghosts.get(&medal).map(|run| args.record(&fresh, run)), &path)?;
        }
        let folder = args.ghost_files().first().map(|(_, path)| path.with_file_name(""));
        report.par = Some(medals::Table::new(fresh.level(), &par, folder));
    }
    report.wants_gems = args.gems;
    report.slack =
        args.slack.zip(slack).map(|(ticks, s)| report::Slack::new(fresh.level(), ticks, &s));
    // It takes under 100,000 ticks, so only a budget of time has to cut it short.
    let budget = if args.ticks.is_some() { Budget::Ticks(u64::MAX) } else { args.budget() };
    let naive = || Naive::within(&fresh, &mut progress::meter(budget, "naive")).into();
    report.naive = args.naive.then(naive);
    save_side_replays(args, &solver, &fresh, &mut report)?;
    Ok(report)
}

/// The cheapest that works of: the old inputs, the old presses, the old positions, and a new search.
fn route(
    args: &Args,
    solver: &mut Solver,
    world: &World,
    old: Option<&Replay>,
) -> (Option<Script>, Effort) {
    let mut meter = progress::meter(args.budget(), "route");
    let (method, found) = match old.map(|old| (old, solver.try_script(old.script(), &mut meter))) {
        Some((old, Some(script))) if old.finished() && old.verify(world.clone()).is_ok() => {
            (Method::Kept, Some(script))
        }
        Some((_, Some(script))) => (Method::Rerecorded, Some(script)),
        Some((old, None)) => match solver.nudge(old, &mut meter) {
            Some(script) => (Method::Nudged, Some(script)),
            None => (Method::Repaired, solver.retrace(old, &mut meter)),
        },
        None => (Method::Searched, solver.find(&mut meter)),
    };
    let mut effort = Effort::new(method, found.as_ref(), &meter);
    let model = old.filter(|old| method == Method::Repaired && old.finished());
    let route = found.clone().map(|mut script| {
        if let Some(model) = model.filter(|_| !args.first) {
            // A proof that was paced as a ghost to race should not turn into a sprint.
            let quicker = solver.shorten(script.clone(), Some(model), &mut meter);
            let gap = |script: &Script| script.ticks().abs_diff(model.ticks());
            if args.renew.is_none() || gap(&quicker) <= gap(&script) {
                script = quicker;
            }
        }
        let is_settled = (args.renew.is_some() || args.par) && old.is_some_and(Replay::finished);
        if args.first || is_settled { script } else { solver.shorten(script, None, &mut meter) }
    });
    if let (Some(found), Some(route)) = (&found, &route) {
        effort.method = method.after(found, route);
    }
    effort.add(&meter);
    (route, effort)
}

/// Saves the runs that reach gems, if asked, and those that break the simulation's promises.
fn save_side_replays(
    args: &Args,
    solver: &Solver,
    fresh: &World,
    report: &mut Answer,
) -> Result<()> {
    if let Some(folder) = &args.gem_replays {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
    }
    for (gem, path) in args.gem_files(fresh.level()) {
        if let Some(script) = solver.findings().triggers.get(&gem) {
            args::save_replay(&args.record(fresh, script), &path)?;
        }
    }
    for (number, (breach, script)) in (1..).zip(&solver.findings().breaches) {
        let name = args.side_name("breach", number);
        let path = args.out.as_deref().unwrap_or(Path::new("")).with_file_name(name);
        args::save_replay(&args.record(fresh, script), &path)?;
        report.breaches.push(report::Breach::new(*breach, script, &path));
    }
    Ok(())
}

impl Args {
    /// Medals are measured against a proof, so `--par` saves the best run of a map that has none.
    /// The folder of proofs is made when one is first saved in it.
    fn prepare_proof(&mut self) {
        let proof = Entry::of_file(&self.map, Default::default()).proof_file();
        let is_saved = self.out.is_some() || self.renew.is_some();
        if self.par && self.map.is_file() && !is_saved && !proof.exists() {
            self.out = Some(proof.clone());
        }
        let name = proof.parent().and_then(Path::file_name);
        let folders = self.out.iter().chain(&self.renew).filter_map(|path| path.parent());
        // The guard reports a folder that is still missing.
        folders.filter(|it| it.file_name() == name).for_each(|it| _ = std::fs::create_dir(it));
    }

    fn budget(&self) -> Budget {
        let time = Duration::from_secs_f64(self.seconds.unwrap_or(DEFAULT_SECONDS));
        self.ticks.map_or(Budget::Time(time), Budget::Ticks)
    }

    /// Each gem's index among the objects, and where `--gem-replays` saves its run.
    fn gem_files(&self, level: &Level) -> Vec<(usize, PathBuf)> {
        let Some(folder) = &self.gem_replays else { return Vec::new() };
        let gems = (1..).zip(solve::objects(level, &Kind::Gem));
        gems.map(|(number, gem)| (gem, folder.join(self.side_name("gem", number)))).collect()
    }

    /// Where `--par` saves each medal's ghost. Only a map on the disk has a place for them.
    fn ghost_files(&self) -> Vec<(Medal, PathBuf)> {
        let entry = Entry::of_file(&self.map, Default::default());
        let medals = Medal::best_first().filter(|_| self.par && self.map.is_file());
        medals.map(|medal| (medal, entry.ghost_file(medal))).collect()
    }

    fn side_name(&self, kind: &str, number: u32) -> String {
        let stem = self.map.file_stem().unwrap_or_default().to_string_lossy();
        format!("{stem}-{kind}-{number}.replay")
    }

    /// From the files again, so that nothing of the search's state can leak into a proof.
    fn fresh_world(&self) -> Result<World> {
        let level = self.reading.read(&self.map).into_map()?.level;
        Ok(self.start.start().world(level, self.tuning.load_for(&self.map)?))
    }

    fn record(&self, fresh: &World, script: &Script) -> Replay {
        Replay::from_script(
            self.reading.source(&self.map),
            self.start.start(),
            fresh.clone(),
            script,
        )
    }
}
