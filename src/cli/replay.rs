//! `careen replay`: watches, verifies or converts a replay.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use serde::Serialize;

use super::args::{self, MapArgs, TuningArgs};
use super::guard::Guard;
use super::output;
use crate::map::Map;
use crate::pack::Pack;
use crate::replay::{Divergence, Replay};

#[derive(clap::Args)]
pub struct Args {
    /// A replay, from the game, `run --record` or `solve --out`
    file: PathBuf,
    /// Play it again with no window, and say whether it still happens as recorded
    #[arg(long)]
    verify: bool,
    /// Print the verdict as JSON
    #[arg(long, requires = "verify")]
    json: bool,
    /// Print its inputs as a script, which `run --record` turns back into a replay
    #[arg(long, conflicts_with = "verify")]
    script: bool,
    /// Its map, if that has moved
    #[arg(long, value_name = "MAP")]
    map: Option<PathBuf>,
    #[command(flatten)]
    tuning: TuningArgs,
    #[command(flatten)]
    reading: MapArgs,
    #[cfg(feature = "game")]
    #[command(flatten)]
    window: super::play::WindowArgs,
}

#[cfg(feature = "game")]
impl Args {
    /// As for `careen replay FILE`.
    pub fn watching(file: PathBuf, window: super::play::WindowArgs) -> Args {
        let (verify, json, script, map, tuning, reading) = Default::default();
        Args { file, verify, json, script, map, tuning, reading, window }
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    if args.verify {
        return verify(&args);
    }
    let replay = read(&args)?;
    if args.script {
        print_script(&replay)?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut guard = Guard::default();
    guard.reads(args.tuning.tuning.iter().chain([&args.file]));
    let found = find_map(&args, &replay, &mut guard)?;
    match &found {
        Some(found) => found.stand_in.iter().for_each(output::note),
        None => {
            output::note(format_args!("{}, so only its track is shown", missing(&args, &replay)))
        }
    }
    watch(&args, replay, found, guard)
}

/// The replay, with the options that were given again in place of those that it remembers.
fn read(args: &Args) -> Result<Replay> {
    let mut replay = args::read_replay(&args.file)?;
    if args.tuning.tuning.is_some() {
        replay.retune(&*args.tuning.load()?);
    }
    if !args.reading.solid.is_empty() {
        replay.map.solid = args.reading.solid.clone();
    }
    replay.map.unit = args.reading.unit.or(replay.map.unit);
    Ok(replay)
}

#[cfg(feature = "game")]
fn watch(args: &Args, mut replay: Replay, found: Option<Found>, guard: Guard) -> Result<ExitCode> {
    let map = found.map(|found| {
        replay.map.path = found.name;
        Box::new(found.map)
    });
    let last_tick = replay.ticks();
    args.window.open(crate::game::Launch::Replay(Box::new(replay), map), last_tick, guard)
}

#[cfg(not(feature = "game"))]
fn watch(_: &Args, _: Replay, _: Option<Found>, _: Guard) -> Result<ExitCode> {
    anyhow::bail!("this build has no window to watch a replay in; --verify and --script need none")
}

/// The map that a replay is played on.
struct Found {
    map: Map,
    /// Its path, or its name among the shipped maps.
    name: String,
    /// What to tell the user, if it is a shipped one that only shares the name of a missing file.
    stand_in: Option<String>,
}

fn find_map(args: &Args, replay: &Replay, guard: &mut Guard) -> Result<Option<Found>> {
    let found = args.map.is_none().then(|| replay.find_map(&args.file)).flatten();
    let is_exact = found.as_ref().is_some_and(|found| found.is_for(replay));
    let in_zip =
        || Some(PathBuf::from(&replay.map.path)).filter(|path| Pack::level_in_zip(path).is_some());
    let elsewhere = || (!is_exact).then(|| installed(replay).or_else(in_zip))?;
    if let Some(path) = &args.map.clone().or_else(elsewhere) {
        let reading = MapArgs { solid: replay.map.solid.clone(), unit: replay.map.unit };
        let map = reading.load(path, guard)?;
        return Ok(Some(Found { map, name: reading.source(path).path, stand_in: None }));
    }
    let Some(found) = found else { return Ok(None) };
    let name = found.path.display().to_string();
    let map = args::playable(found.loaded, &found.path, guard)?;
    let was_shipped = replay.map.path == name && replay.map.from_replay.is_empty();
    let stand_in = (found.shipped && !was_shipped && !is_exact).then(|| {
        let missing = missing(args, replay);
        format!("{missing}, so the shipped {name} was used; say where it is with --map")
    });
    Ok(Some(Found { map, name, stand_in }))
}

/// The path of the replay's level in one of the player's packs.
#[cfg(feature = "game")]
fn installed(replay: &Replay) -> Option<PathBuf> {
    let library = crate::game::store::Store::locate().library();
    let (mut pack, level) = library.find(replay.level_fingerprint())?;
    Some(pack.levels.swap_remove(level).path)
}

#[cfg(not(feature = "game"))]
fn installed(_: &Replay) -> Option<PathBuf> {
    None
}

fn missing(args: &Args, replay: &Replay) -> String {
    format!("the replay's map, {}, is not there", replay.map.locate(&args.file).display())
}

/// What `--json` prints. A field is null if the check failed before it was known.
#[derive(Default, Serialize)]
struct Verdict {
    ok: bool,
    clean: bool,
    map: Option<String>,
    changes: Option<Vec<String>>,
    ticks: Option<u32>,
    outcome: Option<&'static str>,
    deaths: Option<u32>,
    diverges_at: Option<u32>,
    message: Option<String>,
}

fn verify(args: &Args) -> Result<ExitCode> {
    let mut verdict = Verdict::default();
    let checked = check(args, &mut verdict);
    if args.json {
        if let Err(error) = &checked {
            verdict.message.get_or_insert_with(|| format!("{error:#}"));
        }
        output::json_line(&mut io::stdout(), &verdict)?;
    }
    let (replay, map) = (checked?, verdict.map.unwrap_or_default());
    if !args.json {
        let changes = match verdict.clean {
            true => "it is clean".into(),
            false => format!("it is not clean: {}", replay.changes().join("; ")),
        };
        let (file, run) = (args.file.display(), describe(&replay));
        output::line(format_args!("{file}: verified: {run}, on {map}; {changes}"))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Reads the replay and plays it again, filling in `verdict` as far as it gets.
fn check(args: &Args, verdict: &mut Verdict) -> Result<Replay> {
    let replay = read(args)?;
    verdict.changes = Some(replay.changes());
    verdict.ticks = Some(replay.ticks());
    verdict.outcome = Some(output::outcome(replay.finished()));
    verdict.deaths = Some(replay.deaths());
    let Found { map, name, stand_in } = find_map(args, &replay, &mut Guard::default())?
        .with_context(|| format!("{}; say where it is with --map", missing(args, &replay)))?;
    verdict.map = Some(name.clone());
    let Err(mismatch) = replay.verify(replay.world(map.level)) else {
        (verdict.ok, verdict.clean) = (true, replay.changes().is_empty());
        return Ok(replay);
    };
    let message = stand_in.map_or(mismatch.to_string(), |note| format!("{mismatch}; {note}"));
    verdict.diverges_at = mismatch.divergence.map(Divergence::tick);
    verdict.message = Some(message.clone());
    Err(anyhow!("{} does not verify: {message} (on {name})", args.file.display()))
}

fn describe(replay: &Replay) -> String {
    let outcome = if replay.finished() { "reaches the goal in" } else { "ends after" };
    let deaths = match replay.deaths() {
        0 => "no death".into(),
        1 => "1 death".into(),
        deaths => format!("{deaths} deaths"),
    };
    format!("{outcome} {}, with {deaths}", output::duration(replay.ticks()))
}

/// What the inputs alone do not say goes first, as comments.
fn print_script(replay: &Replay) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let (start, map) = (replay.start(), &replay.map);
    writeln!(out, "# {:?}: {}", map.path, describe(replay))?;
    for (option, pair) in [("start", start.feet), ("velocity", start.velocity)] {
        pair.map_or(Ok(()), |[x, y]| writeln!(out, "# --{option} {x},{y}"))?;
    }
    map.solid.iter().try_for_each(|layer| writeln!(out, "# --solid {layer:?}"))?;
    map.unit.map_or(Ok(()), |unit| writeln!(out, "# --unit {unit}"))?;
    let tuning = replay.tuning().unwrap_or_default().to_toml();
    tuning.lines().try_for_each(|line| writeln!(out, "# tuning: {line}"))?;
    replay.assists.iter().try_for_each(|assist| writeln!(out, "# assists: {assist}"))?;
    write!(out, "{}", replay.script())?;
    out.flush()
}
