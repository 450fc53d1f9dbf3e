//! `careen` and `careen play`: the commands that open a window.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::args::{self, MapArgs, StartArgs, TuningArgs};
use super::guard::{FileKind, Guard};
use super::output;
use crate::game::campaign::Campaign;
use crate::game::session::Pilot;
use crate::game::store::Store;
use crate::game::{self, Files, Handover, Launch, Options, Project, Screenshots};
use crate::pack::{Opened, Pack};
use crate::replay::Script;

/// The arguments of every command that opens a window.
#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Window")]
pub struct WindowArgs {
    /// The size of the window, or of the screenshot
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: [u32; 2],
    /// Start with the debug overlay shown
    #[arg(long)]
    pub overlay: bool,
    /// Save a frame as a picture, and exit
    #[arg(long, value_name = "PNG", value_parser = args::png())]
    screenshot: Option<PathBuf>,
    /// The tick to save [default: the last of the inputs]
    #[arg(long, value_name = "N", requires = "screenshot", value_parser = args::ticks())]
    ticks: Option<u32>,
    /// Save every Nth tick up to that one, as PNG-00000.png and so on
    #[arg(long, value_name = "N", requires = "screenshot", value_parser = clap::value_parser!(u32).range(1..))]
    every: Option<u32>,
    /// The first tick that --every saves
    #[arg(long, value_name = "N", requires = "every", default_value_t = 0)]
    from: u32,
    /// Only the title takes these.
    #[arg(skip)]
    ghosts: Vec<PathBuf>,
}

impl WindowArgs {
    /// Opens the window. `last_tick` is the one that a screenshot shows by default.
    pub fn open(&self, launch: Launch, last_tick: u32, mut guard: Guard) -> Result<ExitCode> {
        let (from, ticks) = (self.from, self.ticks.unwrap_or(last_tick));
        ensure!(from <= ticks, "--from {from} is after the last tick, {ticks}; give --ticks too");
        let screenshots = self.screenshot.clone().map(|path| Screenshots {
            path,
            ticks,
            series: self.every.map(|every| (from, every)),
        });
        let pictures = screenshots.iter().flat_map(Screenshots::files);
        guard.writes(pictures.map(|(_, path)| path), FileKind::Picture)?;
        let report = |message: &str| output::note(message);
        game::run(
            launch,
            &Options {
                size: self.size,
                overlay: self.overlay,
                ghosts: self.ghosts.clone(),
                screenshots,
                report,
            },
        )?;
        Ok(ExitCode::SUCCESS)
    }
}

#[derive(clap::Args)]
pub struct TitleArgs {
    /// A map, a pack or a replay to open
    #[arg(value_name = "FILE", conflicts_with = "levels")]
    file: Option<PathBuf>,
    /// Play the maps in this folder or zip, in place of the campaign
    #[arg(long, value_name = "DIR")]
    levels: Option<PathBuf>,
    /// Race this replay on its level, which is found by its fingerprint (can be repeated)
    #[arg(long, value_name = "FILE")]
    ghost: Vec<PathBuf>,
    #[command(flatten)]
    window: WindowArgs,
}

pub fn title(args: TitleArgs) -> Result<ExitCode> {
    let levels = match args.file.map(|file| (Opened::of(&file), file)) {
        None => args.levels,
        Some((Opened::Pack, pack)) => Some(pack),
        Some(_) if !args.ghost.is_empty() => {
            return Ok(output::wrong_usage("--ghost goes with a pack, or with no file"));
        }
        Some((Opened::Replay, file)) => {
            return super::replay::run(super::replay::Args::watching(file, args.window));
        }
        Some((Opened::Map, map))
            if !map.exists()
                && args::shipped_map(&map).is_none()
                && Pack::level_in_zip(&map).is_none() =>
        {
            return Ok(output::wrong_usage(format_args!(
                "{} is neither a file nor a command; `careen --help` lists the commands",
                map.display()
            )));
        }
        Some((Opened::Map, map)) => {
            let (inputs, record, reuse, start, tuning, reading) = Default::default();
            return run(Args {
                map,
                inputs,
                record,
                reuse,
                start,
                tuning,
                reading,
                window: args.window,
            });
        }
    };
    let pack = levels.as_deref().map_or_else(|| Ok(Pack::campaign()), Pack::open)?;
    pack.notes.iter().for_each(|note| output::note(format_args!("warning: {note}")));
    let campaign = Campaign::of(pack);
    let mut guard = Guard::default();
    if args.window.screenshot.is_some() && levels.is_some() {
        guard.reads(campaign.levels.iter().flat_map(|entry| entry.read().files));
    }
    guard.reads(&args.ghost);
    WindowArgs { ghosts: args.ghost, ..args.window }.open(Launch::Title(campaign), 30, guard)
}

#[derive(clap::Args)]
pub struct Args {
    /// A Tiled map, or the name of a shipped one
    map: PathBuf,
    /// An input script that plays first (`-` for standard input)
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,
    /// Write the run as a replay, at the goal and on quitting
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Show the map in the window that an earlier --reuse opened, if that is still open
    #[arg(long, conflicts_with_all = ["inputs", "record", "screenshot", "start", "velocity"])]
    reuse: bool,
    #[command(flatten)]
    start: StartArgs,
    #[command(flatten)]
    tuning: TuningArgs,
    #[command(flatten)]
    reading: MapArgs,
    #[command(flatten)]
    window: WindowArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let Args { map: path, inputs, record, reuse, start, tuning, reading, window } = args;
    let claimed = reuse.then(|| Handover::claim_or_ask(&Store::locate().handover(), &path));
    let handover = match claimed {
        Some(Ok(None)) => return Ok(ExitCode::SUCCESS),
        Some(Err(error)) => {
            output::note(format_args!("warning: this window cannot be reused: {error}"));
            None
        }
        claimed => claimed.and_then(Result::ok).flatten(),
    };
    let (loaded, mut guard) = (reading.read(&path), Guard::default());
    let paths: Vec<PathBuf> = loaded.files.iter().cloned().chain(tuning.file_for(&path)).collect();
    let map = args::playable(loaded, &path, &mut guard)?;
    let script = inputs.as_deref().map(args::read_script).transpose()?;
    guard.reads(inputs.iter().chain(&tuning.tuning));
    guard.writes(&record, FileKind::Replay)?;

    let last_tick = script.as_ref().map_or(0, Script::ticks);
    let mut project = Project {
        tuning: tuning.load_for(&path)?,
        start: start.start(),
        pilot: script.map(pilot),
        record,
        ..Project::new(map, reading.source(&path))
    };
    project.files = window.screenshot.is_none().then(|| Files {
        paths,
        read_map: Box::new(move |path| reading.read(path)),
        read_tuning: Box::new(move |path| tuning.load_for(path)),
        handover,
    });
    window.open(Launch::Map(Box::new(project)), last_tick, guard)
}

/// Plays the script, and then hands over to the player.
fn pilot(script: Script) -> Pilot {
    Box::new(move |world| (world.tick() < script.ticks()).then(|| script.input(world.tick())))
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (64..=8192).contains(side));
    let sides =
        text.split_once(['x', 'X']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or("expected a width and a height from 64 to 8192, such as 1280x720".into())
}
