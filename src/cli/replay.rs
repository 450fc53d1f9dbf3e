//! `careen replay`: watches, verifies or converts a replay.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use serde::Serialize;

use super::args::{self, MapArgs, TuningArgs};
use super::output;
use crate::map::Map;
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

pub fn run(args: Args) -> Result<ExitCode> {
    if args.verify {
        return verify(&args);
    }
    let replay = read(&args)?;
    if args.script {
        print_script(&replay)?;
        return Ok(ExitCode::SUCCESS);
    }
    let (map, stand_in) = load_map(&args, &replay)?;
    stand_in.filter(|_| !replay.is_for(&map.level)).iter().for_each(output::note);
    watch(&args, replay, map)
}

fn read(args: &Args) -> Result<Replay> {
    let mut replay = args::read_replay(&args.file)?;
    if args.tuning.tuning.is_some() {
        replay.retune(&*args.tuning.load()?);
    }
    Ok(replay)
}

#[cfg(feature = "game")]
fn watch(args: &Args, replay: Replay, map: Map) -> Result<ExitCode> {
    let last_tick = replay.ticks();
    args.window.open(crate::game::Launch::Replay(Box::new(replay), map), last_tick)
}

#[cfg(not(feature = "game"))]
fn watch(_args: &Args, _replay: Replay, _map: Map) -> Result<ExitCode> {
    anyhow::bail!("this build has no window to watch a replay in; --verify and --script need none")
}

/// The map, and what to tell the user if it is a shipped one in the place of a missing file.
fn load_map(args: &Args, replay: &Replay) -> Result<(Map, Option<String>)> {
    let MapArgs { solid, unit } = args.reading.clone();
    let reading = MapArgs {
        solid: if solid.is_empty() { replay.map.solid.clone() } else { solid },
        unit: unit.or(replay.map.unit),
    };
    if let Some(path) = &args.map {
        return Ok((reading.load(path)?, None));
    }
    let path = replay.map.locate(&args.file);
    if path.is_file() {
        return Ok((reading.load(&path)?, None));
    }
    // A proof that was copied out of the source tree still has its map inside the binary.
    let shipped = path.file_name().and_then(|name| args::shipped_map(Path::new(name)));
    let missing = format!("the replay's map, {}, is not there", path.display());
    let name = shipped.with_context(|| format!("{missing}; say where it is with --map"))?;
    let map = reading.load(Path::new(name));
    if replay.map.path == name && replay.map.from_replay.is_empty() {
        return Ok((map?, None));
    }
    let stand_in = format!("{missing}, so the shipped {name} was used; say where it is with --map");
    Ok((map.context(stand_in.clone())?, Some(stand_in)))
}

/// What `--json` prints. A field is null if the check failed before it was known.
#[derive(Default, Serialize)]
struct Verdict {
    ok: bool,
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
        verdict.ok = checked.is_ok();
        if let Err(error) = &checked {
            verdict.message.get_or_insert_with(|| format!("{error:#}"));
        }
        output::json_line(&mut io::stdout(), &verdict)?;
    }
    let replay = checked?;
    if !args.json {
        output::line(format_args!("{}: verified: {}", args.file.display(), describe(&replay)))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Reads the replay and plays it again, filling in `verdict` as far as it gets.
fn check(args: &Args, verdict: &mut Verdict) -> Result<Replay> {
    let replay = read(args)?;
    verdict.ticks = Some(replay.ticks());
    verdict.outcome = Some(output::outcome(replay.finished()));
    verdict.deaths = Some(replay.deaths());
    let (map, stand_in) = load_map(args, &replay)?;
    let Err(mismatch) = replay.verify(replay.world(map.level)) else { return Ok(replay) };
    let message = stand_in.map_or(mismatch.to_string(), |note| format!("{mismatch}; {note}"));
    verdict.diverges_at = mismatch.divergence.map(Divergence::tick);
    verdict.message = Some(message.clone());
    Err(anyhow!("{} does not verify: {message}", args.file.display()))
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
    write!(out, "{}", replay.script())?;
    out.flush()
}
