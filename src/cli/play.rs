//! `careen` and `careen play`: the commands that open a window.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::args::{self, MapArgs, StartArgs, TuningArgs};
use super::guard::{FileKind, Guard};
use super::output;
use crate::game::campaign::Campaign;
use crate::game::session::Pilot;
use crate::game::{self, Files, Launch, Options, Project, Screenshots};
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
    /// Play the maps in this folder, in the order of their names, in place of the campaign
    #[arg(long, value_name = "DIR")]
    levels: Option<PathBuf>,
    /// Race this replay on its level, which is found by its fingerprint (can be repeated)
    #[arg(long, value_name = "FILE")]
    ghost: Vec<PathBuf>,
    #[command(flatten)]
    window: WindowArgs,
}

pub fn title(args: TitleArgs) -> Result<ExitCode> {
    let campaign =
        args.levels.as_deref().map_or_else(|| Ok(Campaign::shipped()), Campaign::from_folder)?;
    let mut guard = Guard::default();
    if args.window.screenshot.is_some() && args.levels.is_some() {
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
    let Args { map: path, inputs, record, start, tuning, reading, window } = args;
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
        read_map: Box::new({
            let path = path.clone();
            move || reading.read(&path)
        }),
        read_tuning: Box::new(move || tuning.load_for(&path)),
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
