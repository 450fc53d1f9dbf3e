//! Playing one map, as its designer does: it reloads on save, and a click moves the runner.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use super::solver::Search;
use super::{App, Mode, Output};
use crate::game::campaign::stem;
use crate::game::file_watcher::FileWatcher;
use crate::game::scene::LevelArt;
use crate::game::session::{Attempt, InputSource, Pilot, Session};
use crate::input::Input;
use crate::level::{Level, Vector};
use crate::map::{self, Loaded, Map, Options, Scenery};
use crate::replay::{MapSource, Replay, Start};
use crate::tuning::Tuning;
use crate::world::{Physics, World};

/// A map to play, and how.
pub struct Project {
    pub map: Map,
    pub tuning: Arc<Tuning>,
    pub source: MapSource,
    pub start: Start,
    /// Makes each run's world in place of `start`. Such a run cannot be recorded.
    pub physics: Option<Physics>,
    pub pilot: Option<Pilot>,
    /// Where to write the run, at the goal and on quitting.
    pub record: Option<PathBuf>,
    pub files: Option<Files>,
}

/// What to watch, and how to read it again.
pub struct Files {
    pub paths: Vec<PathBuf>,
    pub read_map: Box<dyn Fn() -> Loaded>,
    pub read_tuning: Box<dyn Fn() -> Result<Arc<Tuning>>>,
}

impl Project {
    pub fn new(map: Map, source: MapSource) -> Project {
        let (tuning, start) = Default::default();
        Project {
            map,
            tuning,
            source,
            start,
            physics: None,
            pilot: None,
            record: None,
            files: None,
        }
    }

    /// A level with no art, to be drawn from its outlines.
    pub fn bare(level: Arc<Level>) -> Project {
        let has_art = vec![false; level.objects.len()];
        let scenery =
            Scenery { bare_terrain: level.terrain.clone(), has_art, ..Scenery::default() };
        Project::new(Map { level, scenery, ground: String::new() }, MapSource::default())
    }
}

pub struct Workshop {
    pub from_title: bool,
    pub tuning: Arc<Tuning>,
    pub source: MapSource,
    /// Why the last save did not load.
    pub problem: Option<String>,
    pub search: Search,
    start: Start,
    physics: Option<Physics>,
    pilot: Option<Pilot>,
    /// A reload or a click ends the pilot's turn, until a restart.
    piloted: bool,
    record: Option<PathBuf>,
    recorded_goal: bool,
    watched: Option<(FileWatcher, Files)>,
}

impl Workshop {
    pub fn name(&self) -> String {
        stem(Path::new(&self.source.path))
    }

    pub fn reloads(&self) -> bool {
        self.watched.is_some()
    }

    pub fn steer(&mut self, world: &World) -> Option<Input> {
        self.pilot.as_mut().filter(|_| self.piloted)?(world)
    }

    fn session(&self, art: Arc<LevelArt>, aspect: f32) -> Session {
        let (level, tuning) = (art.level.clone(), self.tuning.clone());
        let attempt = match self.physics {
            Some(physics) => Attempt::unrecorded(World::new(level, tuning, physics)),
            None => Attempt::new(self.start.world(level, tuning), self.source.clone(), self.start),
        };
        let mut session = Session::new(art, InputSource::Live(Box::new(attempt)), aspect);
        session.ghost = self.search.ghost(0);
        session
    }
}

pub fn open(project: Project, aspect: f32, problems: &mut Vec<String>) -> (Mode, Session) {
    let Project { map, tuning, source, start, physics, pilot, record, files } = project;
    let watch = |files: Files| {
        let watch =
            FileWatcher::new().and_then(|mut watch| watch.add(&files.paths).map(|()| watch));
        let blind = |error| problems.push(format!("saves will not be reloaded: {error}"));
        Some((watch.map_err(blind).ok()?, files))
    };
    let workshop = Workshop {
        from_title: false,
        problem: None,
        search: Search::default(),
        piloted: true,
        recorded_goal: false,
        watched: files.and_then(watch),
        tuning,
        source,
        start,
        physics,
        pilot,
        record,
    };
    let session = workshop.session(Arc::new(LevelArt::new(map, None)), aspect);
    (Mode::Workshop(Box::new(workshop)), session)
}

impl App {
    /// Why the last save did not load, while that is on screen.
    pub fn problem(&self) -> Option<&str> {
        let Mode::Workshop(workshop) = &self.mode else { return None };
        workshop.problem.as_deref()
    }

    pub(super) fn open_playground(&mut self) {
        const NAME: &str = "playground.tmx";
        match map::load_shipped(NAME, &Options::default()).into_map() {
            Ok(map) => {
                let project = Project::new(map, MapSource::new(Path::new(NAME)));
                let (mode, session) = open(project, self.aspect(), &mut Vec::new());
                self.mode = mode;
                if let Mode::Workshop(workshop) = &mut self.mode {
                    workshop.from_title = true;
                }
                self.begin(session);
                self.notify("Click to move   {rewind} Rewind   {overlay} Overlay".into());
            }
            Err(error) => self.warn(error.to_string()),
        }
    }

    pub(super) fn restart_workshop(&mut self) {
        let aspect = self.aspect();
        if let Mode::Workshop(workshop) = &mut self.mode {
            workshop.piloted = true;
            let session = workshop.session(self.session.art().clone(), aspect);
            self.begin(session);
        }
    }

    pub(super) fn move_runner_to(&mut self, pixel: Vector) {
        let point = self.session.visuals.shot(1.0).point_under(pixel, self.size);
        if self.session.world().finished() {
            self.restart_workshop();
        }
        self.place_runner(point, Vector::ZERO);
    }

    pub(super) fn write_recording(&mut self) -> Result<()> {
        let (Mode::Workshop(workshop), Some(attempt)) = (&mut self.mode, self.session.attempt())
        else {
            return Ok(());
        };
        let Some(path) = &workshop.record else { return Ok(()) };
        let replay = attempt.replay();
        let finished = replay.as_ref().is_some_and(Replay::finished);
        // A run that reached the goal is not replaced by one that was given up.
        if workshop.recorded_goal && !finished {
            return Ok(());
        }
        let replay = replay.context("a reload or a click moved the runner");
        let saved = replay.and_then(|replay| Ok(replay.save(path)?));
        workshop.recorded_goal |= finished && saved.is_ok();
        saved.with_context(|| format!("cannot write {}", path.display()))
    }

    pub(super) fn tend_workshop(&mut self) {
        self.tend_solver();
        let Mode::Workshop(workshop) = &mut self.mode else { return };
        let Some((watch, files)) = &mut workshop.watched else { return };
        if !watch.changed(self.now) {
            return;
        }
        let (loaded, tuning) = ((files.read_map)(), (files.read_tuning)());
        let blind = watch.add(&loaded.files).err();
        let warnings: Vec<String> = loaded.diagnostics.iter().map(ToString::to_string).collect();
        let map = loaded.into_map().map_err(|error| error.to_string());
        match map.and_then(|map| Ok((map, tuning.map_err(|error| format!("error: {error:#}"))?))) {
            Ok((map, tuning)) => {
                workshop.problem = None;
                self.reload(map, tuning);
                self.notify(match warnings.first().and_then(|first| first.lines().next()) {
                    None => "Reloaded".into(),
                    Some(only) if warnings.len() == 1 => format!("Reloaded, with a {only}"),
                    Some(first) => {
                        format!("Reloaded, with {} warnings. The first is {first}", warnings.len())
                    }
                });
                self.outputs.extend(warnings.into_iter().map(Output::Message));
            }
            Err(problem) => {
                self.outputs.push(Output::Message(problem.clone()));
                workshop.problem = Some(problem);
            }
        }
        if let Some(error) = blind {
            self.warn(format!("some saves will not be reloaded: {error}"));
        }
    }

    fn reload(&mut self, map: Map, tuning: Arc<Tuning>) {
        let aspect = self.aspect();
        let Mode::Workshop(workshop) = &mut self.mode else { return };
        let (old, runner) = (self.session.art().clone(), self.session.world().player());
        let art = Arc::new(LevelArt::new(map, Some(&old)));
        if art.level == old.level && tuning == workshop.tuning {
            // Only the art has changed, so the run carries on untouched.
            self.session.visuals.art = art;
            return;
        }
        (workshop.tuning, workshop.search) = (tuning, Search::default());
        let feet = art.level.frame.point_from_map(old.level.frame.point_to_map(runner.feet));
        let stays = !self.session.world().finished() && runner.health > 0.0;
        self.session = workshop.session(art, aspect);
        if self.results.take().is_some() {
            self.resume();
        }
        if stays {
            self.place_runner(feet, runner.velocity);
            self.session.cut();
        }
    }

    fn place_runner(&mut self, feet: Vector, velocity: Vector) {
        let feet = self.session.art().unburied(feet);
        self.alter_attempt(|attempt| attempt.place(feet, velocity));
        if let Mode::Workshop(workshop) = &mut self.mode {
            workshop.piloted = false;
        }
    }
}
