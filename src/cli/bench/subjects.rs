//! What `careen bench` is asked to measure: built-in scenes, and maps with what is played on them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use super::options::Args;
use crate::bench::{Contender, Ours, Play, Scene, Setup};
use crate::cli::args;
use crate::cli::guard::Guard;
use crate::level::Frame;
use crate::map;
use crate::pack::{Entry, Pack};
use crate::replay::{Replay, Script};
use crate::tuning::Tuning;

/// On a map with nothing to play, the runner turns round after this many ticks.
const PACE_TICKS: u32 = 180;

pub struct Subjects {
    pub tuning: Arc<Tuning>,
    subjects: Vec<Subject>,
    script: Option<Arc<Script>>,
    replay: Option<Replay>,
}

enum Subject {
    BuiltIn(String),
    /// With its proof, if that is to be played.
    Map(Scene, Option<Box<Replay>>),
}

impl Subjects {
    /// Reads every file that the options name.
    pub fn load(args: &Args, guard: &mut Guard) -> Result<Subjects> {
        guard.reads(args.inputs.iter().chain(&args.replay).chain(&args.tuning.tuning));
        let script = args.inputs.as_deref().map(args::read_script).transpose()?.map(Arc::new);
        let replay = args.replay.as_deref().map(args::read_replay).transpose()?;
        let is_built_in = |path: &Path| {
            path.to_str().is_some_and(|typed| Scene::names().any(|n| n.eq_ignore_ascii_case(typed)))
        };
        let tuning = match (&replay, args.scenes.first().filter(|path| !is_built_in(path))) {
            (Some(replay), _) if args.tuning.tuning.is_none() => Arc::new(replay.tuning()?),
            (_, Some(map)) => args.tuning.load_for(map)?,
            _ => args.tuning.load()?,
        };
        let wants_proof = script.is_none() && replay.is_none() && !args.pace;
        let load = |path: &PathBuf| {
            if is_built_in(path) {
                return Ok(Subject::BuiltIn(path.to_string_lossy().into()));
            }
            let names = Scene::names().collect::<Vec<_>>().join(", ");
            let map = args.map.load(path, guard);
            let level = map.with_context(|| format!("expected a map, or one of {names}"))?.level;
            let proof = wants_proof.then(|| proof_of(path)).flatten().filter(|p| p.is_for(&level));
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            Ok(Subject::Map(Scene::new(name, level, Play::Pace(PACE_TICKS)), proof.map(Box::new)))
        };
        let all: Vec<PathBuf> = Scene::names().map(PathBuf::from).collect();
        let paths = if args.scenes.is_empty() { &all } else { &args.scenes };
        let subjects = paths.iter().map(load).collect::<Result<_>>()?;
        Ok(Subjects { tuning, subjects, script, replay })
    }

    /// The scenes for one step of a sweep.
    pub fn scenes(&self, args: &Args) -> Result<Vec<Scene>> {
        let build = |subject: &Subject| {
            let (mut scene, proof) = match subject {
                Subject::Map(scene, proof) => (scene.clone(), proof.as_deref()),
                Subject::BuiltIn(name) => {
                    (Scene::built_in(name, args.seed, args.size).context("no such scene")?, None)
                }
            };
            args.physics.check(&scene.level, &scene.name)?;
            if let Some(script) = &self.script {
                scene.play = Play::Script(script.clone());
            } else if let Some(replay) = self.replay.as_ref().or(proof) {
                scene = playing(scene, replay);
            }
            Ok(scene.with_rivals(args.runners as usize))
        };
        self.subjects.iter().map(build).collect()
    }

    /// One for each recorded run that reached the goal, and with this set-up does not.
    pub fn caveats(&self, setup: &Setup) -> Vec<String> {
        let strays = |subject: &Subject| {
            let Subject::Map(scene, proof) = subject else { return None };
            let replay = self.replay.as_ref().or(proof.as_deref()).filter(|run| run.finished())?;
            let mut ours = Ours::new(&playing(scene.clone(), replay), setup);
            ours.play(replay.ticks());
            let name = &scene.name;
            (!ours.world.finished()).then(|| format!("the run played on {name} no longer finishes"))
        };
        self.subjects.iter().filter_map(strays).collect()
    }
}

fn playing(scene: Scene, replay: &Replay) -> Scene {
    let (start, level) = (replay.start(), &scene.level);
    let feet = start.feet.map_or(level.spawn, |feet| level.frame.point_from_map(feet));
    let velocity = Frame::vector_from_map(start.velocity.unwrap_or_default());
    let start = (start != Default::default()).then_some((feet, velocity));
    Scene { start, play: Play::Script(Arc::new(replay.script().clone())), ..scene }
}

fn proof_of(path: &Path) -> Option<Replay> {
    match (args::shipped_map(path), Pack::level_in_zip(path)) {
        (Some(name), _) => {
            let file = Entry::of_file(Path::new(name), Arc::default()).proof_file();
            Replay::from_bytes(map::shipped_file(file.to_str()?.replace('\\', "/"))?).ok()
        }
        (None, Some(entry)) => entry.ok()?.proof(),
        (None, None) => Entry::of_file(path, Arc::default()).proof(),
    }
}
