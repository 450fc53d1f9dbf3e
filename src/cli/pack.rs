//! `careen pack`: a folder of levels, checked and proved, as one file.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::check::{counted, examined};
use super::guard::{FileKind, Guard};
use super::solve::progress;
use super::{args, output};
use crate::files;
use crate::level::{Kind, Level};
use crate::map::Options;
use crate::pack::{Bundle, Entry, Pack};
use crate::replay::{MapSource, Replay, Start};
use crate::solve::{self, Budget, Solver};

#[derive(clap::Args)]
pub struct Args {
    /// The folder of maps
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The file to write, such as hills.careen
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The most time to search for a way through each level that has no proof
    #[arg(long, value_name = "N", default_value_t = 30.0, value_parser = args::positive, allow_negative_numbers = true)]
    seconds: f64,
}

pub fn run(Args { folder, out, seconds }: Args) -> Result<ExitCode> {
    let pack = Pack::open(&folder)?;
    ensure!(
        pack.notes.is_empty(),
        "part of {} cannot be read: {}",
        folder.display(),
        pack.notes.join("; ")
    );
    let mut guard = Guard::default();
    guard.reads([&folder]);
    guard.writes([&out], FileKind::Pack)?;

    let (mut bundle, mut failures) = (Bundle::new(&pack)?, 0);
    for entry in &pack.levels {
        let (name, loaded) =
            (entry.path.display(), examined(entry, entry.load(&Options::default())));
        loaded.diagnostics.iter().for_each(output::note);
        let proved = loaded
            .map
            .as_ref()
            .context("it does not play")
            .and_then(|map| prove(entry, &map.level, seconds));
        match proved {
            Ok((proof, by)) => {
                output::line(format_args!(
                    "{name}: proved by {by} in {}",
                    output::duration(proof.ticks())
                ))?;
                bundle.add(entry, &loaded, &proof)?;
                if let Some(cause) = bundle.difference(entry, &loaded) {
                    bail!(
                        "{name} would not be whole in a pack: {cause}. Give that file by its path from the map"
                    );
                }
            }
            Err(error) => {
                output::line(format_args!("{name}: {error}"))?;
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "{} failed, so nothing was written", counted(failures, "level"));
    let zip = bundle.to_zip()?;
    files::write_atomically(&out, &zip)
        .with_context(|| format!("cannot write {}", out.display()))?;
    let (levels, megabytes) = (counted(pack.levels.len(), "level"), zip.len() as f64 / 1e6);
    output::line(format_args!(
        "Wrote {}: {:?}, {levels}, {megabytes:.1} MB",
        out.display(),
        pack.title
    ))?;
    Ok(ExitCode::SUCCESS)
}

/// A run to the goal, and who made it.
fn prove(entry: &Entry, level: &Arc<Level>, seconds: f64) -> Result<(Replay, &'static str)> {
    if let Some(proof) = entry.valid_proof(level) {
        return Ok((proof, "its stored run"));
    }
    ensure!(!solve::objects(level, &Kind::Goal).is_empty(), "it has no goal to reach");
    let world = || Start::default().world(level.clone(), entry.tuning.clone());
    let mut solver = Solver::new(world(), solve::Options::default());
    let meter = &mut progress::meter(Budget::Time(Duration::from_secs_f64(seconds)), "route");
    // A run of an older state of the map still shows the way.
    let found = match entry.proof() {
        Some(old) => solver.try_script(old.script(), meter).or_else(|| solver.retrace(&old, meter)),
        None => solver.find(meter),
    };
    let script = found.with_context(|| {
        let (map, proof) = (entry.path.display(), entry.proof_file());
        format!("the solver found no way. Give more --seconds, or finish it yourself with: careen play {map} --record {}", proof.display())
    })?;
    Ok((
        Replay::from_script(MapSource::new(&entry.path), Start::default(), world(), &script),
        "the solver",
    ))
}
