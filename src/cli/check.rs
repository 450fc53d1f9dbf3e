//! `careen check`: a map's problems, and what it is in play.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde::Serialize;

use super::args::{self, MapArgs, TuningArgs};
use super::guard::{FileKind, Guard};
use super::output;
use crate::level::{Frame, Level, Outline};
use crate::map::{self, Diagnostic, Loaded, Map, Severity};
use crate::pack::{Entry, Opened, Pack};
use crate::picture::Picture;
use crate::world::{Physics, Unsound, World};

#[derive(clap::Args)]
pub struct Args {
    /// TMX or JSON maps, the names of shipped ones, or packs
    #[arg(value_name = "MAP", required = true)]
    maps: Vec<PathBuf>,
    /// Print one line of JSON for each map
    #[arg(long)]
    json: bool,
    /// Draw the outlines, materials, paths and problems of one map
    #[arg(long, value_name = "PNG", value_parser = args::png())]
    image: Option<PathBuf>,
    #[command(flatten)]
    read: MapArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    if args.image.is_some() && (args.maps.len() > 1 || is_pack(&args.maps[0])) {
        return Ok(output::wrong_usage("--image draws one map, and several were given"));
    }
    let mut all_play = true;
    for path in &args.maps {
        if is_pack(path) {
            all_play &= check_pack(path, &args)
                .inspect_err(|e| output::note(format_args!("error: {e:#}")))
                .unwrap_or(false);
            continue;
        }
        let entry = Entry::of_file(path, TuningArgs::default().load_for(path)?);
        let loaded = examined(&entry, args.read.read(path));
        all_play &= print(path, &loaded, args.json)?;
        if let Some(image) = &args.image {
            draw(&loaded, image)?;
        }
    }
    Ok(output::exit_code(all_play))
}

pub(super) fn is_pack(path: &Path) -> bool {
    Opened::of(path) == Opened::Pack && args::shipped_map(path).is_none()
}

/// Whether every level plays.
fn check_pack(path: &Path, args: &Args) -> Result<bool> {
    let pack = Pack::open(path)?;
    pack.notes.iter().for_each(|note| output::note(format_args!("warning: {note}")));
    let (mut playing, mut proved) = (0, 0);
    for entry in &pack.levels {
        let loaded = examined(entry, entry.load(&args.read.options()));
        playing += usize::from(print(&entry.path, &loaded, args.json)?);
        proved += loaded.map.iter().filter(|map| entry.valid_proof(&map.level).is_some()).count();
    }
    if !args.json {
        let (title, levels) = (&pack.title, counted(pack.levels.len(), "level"));
        output::line(format_args!(
            "{}: the pack {title:?} has {levels}: {playing} play, {proved} proved",
            path.display()
        ))?;
    }
    Ok(playing == pack.levels.len())
}

/// Whether the map plays.
fn print(path: &Path, loaded: &Loaded, json: bool) -> Result<bool> {
    if json {
        let mut out = BufWriter::new(io::stdout().lock());
        output::json_line(&mut out, &Summary::of(path, loaded))?;
        out.flush()?;
    } else {
        loaded.diagnostics.iter().for_each(output::note);
        output::line(verdict(path, loaded))?;
    }
    Ok(loaded.map.is_some())
}

/// Adds the warnings that take more than the map's own files to tell.
pub(super) fn examined(entry: &Entry, mut loaded: Loaded) -> Loaded {
    let Some(map) = &loaded.map else { return loaded };
    let faults = [deadly_starts(entry, map), unsound_machines(entry, map)];
    loaded.diagnostics.extend(faults.into_iter().flatten());
    if entry.has_stale_ghosts(&map.level) {
        loaded.diagnostics.push(Diagnostic {
            severity: Severity::Warning,
            code: "stale-medals",
            message: "the level has changed since its medals were set, so they do not count".into(),
            file: entry.path.display().to_string(),
            line: None,
            fix: Some("run `careen solve --par` on it again".into()),
            at: None,
        });
    }
    loaded
}

/// A warning for each machine that comes apart with nobody near.
fn unsound_machines(entry: &Entry, Map { level, .. }: &Map) -> Vec<Diagnostic> {
    let warn = |(index, fault): (usize, Unsound)| {
        let (object, (kind, _)) = (&level.objects[index], map::legend(&level.objects[index].kind));
        let (what, fix) = match fault {
            Unsound::Snaps => ("breaks", "raise its `strength`, or lighten what it holds"),
            Unsound::Opens => (
                "is torn open",
                "look for a mover, another joint or the ground that pulls against it",
            ),
        };
        Diagnostic {
            severity: Severity::Warning,
            code: "unsound-machine",
            message: format!(
                "a joint of this {kind} {what} within three seconds, when it is left alone"
            ),
            file: entry.path.display().to_string(),
            line: None,
            fix: Some(fix.into()),
            at: Some(level.frame.point_to_map(object.position)),
        }
    };
    if level.joints().is_empty() {
        return Vec::new();
    }
    let world = World::new(level.clone(), entry.tuning.clone(), Physics::default());
    world.unsound_machines().into_iter().map(warn).collect()
}

/// A warning for the spawn and each checkpoint that a runner cannot survive.
fn deadly_starts(entry: &Entry, Map { level, .. }: &Map) -> Vec<Diagnostic> {
    let warn = |checkpoint: Option<usize>| {
        let (code, place, feet) = match checkpoint {
            Some(index) => ("deadly-checkpoint", "this checkpoint", level.objects[index].foot()),
            None => ("deadly-spawn", "the spawn", level.spawn),
        };
        Diagnostic {
            severity: Severity::Warning,
            code,
            message: format!(
                "a runner that starts at {place} and presses nothing dies within a second, or before it lands"
            ),
            file: entry.path.display().to_string(),
            line: None,
            fix: Some("put it on a floor, clear of hazards and of whatever crushes".into()),
            at: Some(level.frame.point_to_map(feet)),
        }
    };
    let world = World::new(level.clone(), entry.tuning.clone(), Physics::default());
    world.deadly_starts().into_iter().map(warn).collect()
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn verdict(path: &Path, loaded: &Loaded) -> String {
    let errors = loaded.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
    let warnings = counted(loaded.diagnostics.len() - errors, "warning");
    let Some(Map { level, ground, .. }) = &loaded.map else {
        return format!(
            "{}: does not play: {}, {warnings}",
            path.display(),
            counted(errors, "error")
        );
    };
    let [x, y] = rounded(level.frame.point_to_map(level.spawn));
    let edges = level.terrain.iter().map(|outline| outline.surfaces.len()).sum();
    format!(
        "{}: plays, {warnings}\n  ground: {ground}\n  {}, {}, {}; spawn at {x},{y}",
        path.display(),
        counted(level.terrain.len(), "outline"),
        counted(edges, "edge"),
        counted(level.objects.len(), "object"),
    )
}

fn draw(loaded: &Loaded, image: &Path) -> Result<()> {
    let Some(Map { level, .. }) = loaded.map.as_ref().or(loaded.draft.as_ref()) else {
        output::note(format_args!("too little of the map was read to draw {}", image.display()));
        return Ok(());
    };
    let mut guard = Guard::default();
    guard.reads(&loaded.files);
    guard.writes([image], FileKind::Picture)?;
    let mut picture = Picture::of(level);
    for problem in &loaded.diagnostics {
        let (severity, colour) = match problem.is_error() {
            true => ("error", [220, 20, 30, 255]),
            false => ("warning", [214, 120, 0, 255]),
        };
        picture.key(&format!("{severity}: {}", problem.code), colour);
        if let Some(at) = problem.at {
            picture.mark(level.frame.point_from_map(at), problem.code, colour);
        }
    }
    picture.save(image).with_context(|| format!("cannot write {}", image.display()))
}

/// To a ten-thousandth of a tile, which hides the noise of `f32`.
fn rounded(point: [f64; 2]) -> [f64; 2] {
    point.map(|value| (value * 1e4).round() / 1e4 + 0.0)
}

#[derive(Serialize)]
struct Summary<'a> {
    map: String,
    ok: bool,
    spawn: Option<[f64; 2]>,
    outlines: Vec<Traced>,
    diagnostics: &'a [Diagnostic],
    ground: Option<&'a str>,
    objects: Vec<Listed<'a>>,
}

#[derive(Serialize)]
struct Traced {
    closed: bool,
    one_way: bool,
    points: Vec<[f64; 2]>,
    /// One for each edge.
    materials: Vec<&'static str>,
}

#[derive(Serialize)]
struct Listed<'a> {
    #[serde(rename = "type")]
    kind: &'static str,
    name: &'a str,
    centre: [f64; 2],
    size: [f64; 2],
    angle: f64,
}

impl<'a> Summary<'a> {
    fn of(path: &Path, loaded: &'a Loaded) -> Summary<'a> {
        let level = loaded.map.as_ref().map(|map| &*map.level);
        let outlines =
            level.into_iter().flat_map(|l| l.terrain.iter().map(|o| Traced::of(o, l.frame)));
        Summary {
            map: path.display().to_string(),
            ok: level.is_some(),
            spawn: level.map(|level| rounded(level.frame.point_to_map(level.spawn))),
            outlines: outlines.collect(),
            diagnostics: &loaded.diagnostics,
            ground: loaded.map.as_ref().map(|map| &*map.ground),
            objects: level.map(Listed::all).unwrap_or_default(),
        }
    }
}

impl Traced {
    /// A closed one goes clockwise on the screen round solid, from its top left.
    fn of(outline: &Outline, frame: Frame) -> Traced {
        let mut points: Vec<_> =
            outline.points.iter().map(|&p| rounded(frame.point_to_map(p))).collect();
        let mut materials: Vec<_> = outline.surfaces.iter().map(|s| s.material.name()).collect();
        if outline.closed {
            points[1..].reverse();
            materials.reverse();
            let is_before = |a: usize, b: usize| if points[b] < points[a] { b } else { a };
            let first = (0..points.len()).fold(0, is_before);
            points.rotate_left(first);
            materials.rotate_left(first);
        }
        Traced { closed: outline.closed, one_way: outline.one_way, points, materials }
    }
}

impl Listed<'_> {
    fn all(level: &Level) -> Vec<Listed<'_>> {
        let listed = level.objects.iter().map(|object| Listed {
            kind: map::legend(&object.kind).0,
            name: &object.name,
            centre: rounded(level.frame.point_to_map(object.position)),
            size: rounded(object.bounds().size().as_dvec2().into()),
            angle: rounded([Frame::angle_to_map(object.angle), 0.0])[0],
        });
        listed.collect()
    }
}
