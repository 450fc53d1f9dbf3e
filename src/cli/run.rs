//! `careen run`: simulates a map with no window, and prints JSON Lines.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde::{Serialize, Serializer};

use super::args::{self, MapArgs, PhysicsArgs, StartArgs, TuningArgs};
use super::guard::{FileKind, Guard};
use super::output;
use crate::level::{Frame, Level};
use crate::replay::{MAX_REPLAY_TICKS, Recorder, Script};
use crate::world::{self, BodyContact, World};

#[derive(clap::Args)]
pub struct Args {
    /// A Tiled map, or the name of a shipped one
    map: PathBuf,
    /// An input script, or - for standard input
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,
    /// How long to play [default: as long as the script]
    #[arg(long, value_name = "N", value_parser = args::ticks(), allow_negative_numbers = true)]
    ticks: Option<u32>,
    /// Print a line after each tick
    #[arg(long)]
    trace: bool,
    /// Add the tick's contacts to each line
    #[arg(long, requires = "trace")]
    contacts: bool,
    /// Save the run as a replay
    #[arg(long, value_name = "FILE", conflicts_with_all = ["terrain", "substeps", "stiffness", "raw"])]
    record: Option<PathBuf>,
    #[command(flatten)]
    start: StartArgs,
    #[command(flatten)]
    tuning: TuningArgs,
    #[command(flatten)]
    reading: MapArgs,
    #[command(flatten)]
    physics: PhysicsArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let script = args.inputs.as_deref().map_or(Ok(Script::default()), args::read_script)?;
    let ticks = args.ticks.unwrap_or(script.ticks());
    ensure!(
        args.record.is_none() || ticks <= MAX_REPLAY_TICKS,
        "cannot record {ticks} ticks: the limit of a replay is {MAX_REPLAY_TICKS}"
    );
    let mut guard = Guard::default();
    guard.reads(args.inputs.iter().chain(&args.tuning.tuning));
    let (start, tuning) = (args.start.start(), args.tuning.load_for(&args.map)?);

    let opened = Instant::now();
    let level = args.reading.load(&args.map, &mut guard)?.level;
    args.physics.check(&level, &args.map.to_string_lossy())?;
    let mut world = start.world_with(level, tuning, args.physics.physics());
    let mut timing = Timing { load: opened.elapsed(), ..Timing::default() };

    guard.writes(&args.record, FileKind::Replay)?;

    let source = args.reading.source(&args.map);
    let mut recorder = args.record.is_some().then(|| Recorder::new(source, start, &world));
    let mut bodies = args.trace.then(|| named_bodies(world.level()));
    let mut out = BufWriter::new(io::stdout().lock());
    while world.tick() < ticks && !world.finished() {
        let input = script.input(world.tick());
        let before = Instant::now();
        world.step(input);
        timing.add(before.elapsed(), world.tick());
        if let Some(recorder) = &mut recorder {
            recorder.record(input, &world);
        }
        let trace = bodies.as_ref().map(|named| Trace::of(&world, named, args.contacts));
        match trace.map(|trace| output::json_line(&mut out, &trace)) {
            // Whoever reads only the head of the trace still wants the whole recording.
            Some(Err(e)) if e.kind() == io::ErrorKind::BrokenPipe && recorder.is_some() => {
                bodies = None;
            }
            written => written.unwrap_or(Ok(()))?,
        }
    }
    if let Some((recorder, path)) = recorder.zip(args.record) {
        args::save_replay(&recorder.finish(&world), &path)?;
    }
    output::json_line(&mut out, &Summary::of(&world, timing))?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

#[derive(Clone, Copy, Default)]
struct Timing {
    /// From opening the file to the end of the first tick.
    load: Duration,
    /// In `World::step`, after the first tick.
    steps: Duration,
}

impl Timing {
    fn add(&mut self, step: Duration, tick: u32) {
        *if tick == 1 { &mut self.load } else { &mut self.steps } += step;
    }
}

#[derive(Serialize)]
struct Summary {
    ticks: u32,
    outcome: &'static str,
    deaths: u32,
    hash: String,
    load_ms: f64,
    tick_us: f64,
}

impl Summary {
    fn of(world: &World, timing: Timing) -> Summary {
        let timed_ticks = f64::from(world.tick().max(2) - 1);
        Summary {
            ticks: world.tick(),
            outcome: output::outcome(world.finished()),
            deaths: world.deaths(),
            hash: format!("{:016x}", world.hash()),
            load_ms: output::rounded(timing.load.as_secs_f64() * 1e3),
            tick_us: output::rounded(timing.steps.as_secs_f64() * 1e6 / timed_ticks),
        }
    }
}

#[derive(Serialize)]
struct Trace<'a> {
    tick: u32,
    x: f64,
    y: f64,
    vx: f64,
    vy: f64,
    state: &'static str,
    grounded: bool,
    wall: i8,
    health: f64,
    events: Vec<&'static str>,
    bodies: Bodies<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    contacts: Option<Vec<Contact>>,
}

impl<'a> Trace<'a> {
    fn of(world: &'a World, named: &'a [(String, usize)], contacts: bool) -> Trace<'a> {
        let player = world.player();
        let [x, y] = world.level().frame.point_to_map(player.feet).map(output::rounded);
        let [vx, vy] = Frame::vector_to_map(player.velocity).map(output::rounded);
        let own_events = world.events().iter().filter(|happening| happening.rival.is_none());
        Trace {
            tick: world.tick(),
            x,
            y,
            vx,
            vy,
            state: player.state.name(),
            grounded: player.floor.is_some(),
            wall: player.wall,
            health: output::rounded(player.health.into()),
            events: own_events.map(|happening| happening.event.name()).collect(),
            bodies: Bodies { world, named },
            contacts: contacts.then(|| {
                world.all_contacts().iter().map(|c| Contact::of(c, world.level(), named)).collect()
            }),
        }
    }
}

#[derive(Serialize)]
struct Contact {
    kind: &'static str,
    bodies: [String; 2],
    point: [f64; 2],
    normal: [f64; 2],
    depth: f64,
    normal_impulse: f64,
    tangent_impulse: f64,
}

impl Contact {
    fn of(contact: &BodyContact, level: &Level, named: &[(String, usize)]) -> Contact {
        let name = |body| match body {
            world::Body::Terrain => "#terrain".into(),
            world::Body::Player => "#player".into(),
            world::Body::Object(index) => named
                .binary_search_by_key(&index, |entry| entry.1)
                .map_or_else(|_| format!("#{index}"), |found| named[found].0.clone()),
        };
        Contact {
            kind: contact.fate.name(),
            bodies: contact.bodies.map(name),
            point: level.frame.point_to_map(contact.point).map(output::rounded),
            normal: Frame::vector_to_map(contact.normal).map(output::rounded),
            depth: output::rounded(contact.depth.into()),
            normal_impulse: output::rounded(contact.normal_impulse.into()),
            tangent_impulse: output::rounded(-f64::from(contact.tangent_impulse)),
        }
    }
}

struct Bodies<'a> {
    world: &'a World,
    named: &'a [(String, usize)],
}

#[derive(Serialize)]
struct Body {
    x: f64,
    y: f64,
    angle: f64,
}

impl Serialize for Bodies<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.named.iter().map(|(name, index)| {
            let object = self.world.object(*index);
            let [x, y] =
                self.world.level().frame.point_to_map(object.position).map(output::rounded);
            (name, Body { x, y, angle: output::rounded(Frame::angle_to_map(object.angle)) })
        }))
    }
}

/// Each named object that can move, with its index. JSON cannot repeat a key, so a name that is
/// taken gains `#` and the index.
fn named_bodies(level: &Level) -> Vec<(String, usize)> {
    let mut taken = HashSet::new();
    let objects = level.objects.iter().enumerate();
    let named = objects.filter(|(_, object)| object.kind.can_move() && !object.name.is_empty());
    named
        .map(|(index, object)| {
            let mut name = object.name.clone();
            while !taken.insert(name.clone()) {
                name = format!("{name}#{index}");
            }
            (name, index)
        })
        .collect()
}
