//! `careen replay`: watches, verifies or converts a replay.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::json;

use super::args::{self, MapArgs, TuningArgs};
use super::output;
use crate::map::Map;
use crate::replay::{Divergence, Mismatch, Replay};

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
    let mut replay = args::read_replay(&args.file)?;
    if args.tuning.tuning.is_some() {
        replay.retune(&*args.tuning.load()?);
    }
    if args.script {
        print_script(&replay)?;
        return Ok(ExitCode::SUCCESS);
    }
    let map = load_map(&args, &replay)?;
    if args.verify {
        return verify(&args, &replay, &map);
    }
    watch(&args, replay, map)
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

fn load_map(args: &Args, replay: &Replay) -> Result<Map> {
    let MapArgs { solid, unit } = args.reading.clone();
    let reading = MapArgs {
        solid: if solid.is_empty() { replay.map.solid.clone() } else { solid },
        unit: unit.or(replay.map.unit),
    };
    if let Some(path) = &args.map {
        return reading.load(path);
    }
    let path = replay.map.locate(&args.file);
    if path.is_file() {
        return reading.load(&path);
    }
    // A proof that was copied out of the source tree still has its map inside the binary.
    let shipped = path.file_name().and_then(|name| args::shipped_map(Path::new(name)));
    let name = shipped.with_context(|| {
        format!("the replay's map, {}, is not there; say where it is with --map", path.display())
    })?;
    reading.load(Path::new(name))
}

fn verify(args: &Args, replay: &Replay, map: &Map) -> Result<ExitCode> {
    let verdict = replay.verify(replay.world(map.level.clone()));
    if args.json {
        output::line(verdict_json(replay, verdict.err()))?;
    }
    verdict.with_context(|| format!("{} does not verify", args.file.display()))?;
    if !args.json {
        output::line(format_args!("{}: verified: {}", args.file.display(), describe(replay)))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn verdict_json(replay: &Replay, mismatch: Option<Mismatch>) -> serde_json::Value {
    json!({
        "ok": mismatch.is_none(),
        "ticks": replay.ticks(),
        "outcome": output::outcome(replay.finished()),
        "deaths": replay.deaths(),
        "diverges_at": mismatch.and_then(|mismatch| mismatch.divergence).map(Divergence::tick),
        "message": mismatch.map(|mismatch| mismatch.to_string()),
    })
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
