//! Playing one map, as its designer does: it reloads on save, and a click moves the runner.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, Result};

use super::live::{self, Finish};
use super::search::Search;
use super::{Context, Mode, Output};
use crate::game::campaign::stem;
use crate::game::controls::Action;
use crate::game::file_watcher::FileWatcher;
use crate::game::handover::Handover;
use crate::game::paint::Painter;
use crate::game::scene::LevelArt;
use crate::game::session::{Attempt, InputSource, Pilot, Session};
use crate::game::store::Record;
use crate::game::ui::hud::{self, Timer};
use crate::game::ui::{Command, Place, Results};
use crate::input::Input;
use crate::level::{Bounds, Level, Vector};
use crate::map::{self, Loaded, Map, Scenery};
use crate::pack::{self, Entry};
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
    /// What the camera shows in place of the runner.
    pub focus: Option<Bounds>,
    pub pilot: Option<Pilot>,
    /// Where to write the run, at the goal and on quitting.
    pub record: Option<PathBuf>,
    pub files: Option<Files>,
}

/// What to watch, and how to read it again.
pub struct Files {
    pub paths: Vec<PathBuf>,
    pub read_map: Box<dyn Fn(&Path) -> Loaded>,
    pub read_tuning: Box<ReadTuning>,
    /// Through which a later `careen play` asks this window to show its map.
    pub handover: Option<Handover>,
}

/// From a map's path.
type ReadTuning = dyn Fn(&Path) -> Result<Arc<Tuning>>;

impl Project {
    pub fn new(map: Map, source: MapSource) -> Project {
        let (tuning, start) = Default::default();
        Project {
            map,
            tuning,
            source,
            start,
            physics: None,
            focus: None,
            pilot: None,
            record: None,
            files: None,
        }
    }

    /// A map on the disk, read by the usual rules and with its pack's tuning.
    pub fn watching(file: &Path) -> Result<Project> {
        let read_map = Box::new(|file: &Path| map::load(file, &map::Options::default()));
        let read_tuning = Box::new(|file: &Path| Ok(pack::tuning_for(file)?.unwrap_or_default().0));
        let (loaded, (tuning, manifest)) = (read_map(file), pack::tuning_for(file)?.unzip());
        let paths = loaded.files.iter().cloned().chain(manifest).collect();
        Ok(Project {
            tuning: tuning.unwrap_or_default(),
            files: Some(Files { paths, read_map, read_tuning, handover: None }),
            ..Project::new(loaded.into_map()?, MapSource::new(file))
        })
    }

    /// A level with no art, to be drawn from its outlines.
    pub fn bare(level: Arc<Level>) -> Project {
        let has_art = vec![false; level.objects.len()];
        let scenery =
            Scenery { bare_terrain: level.terrain.clone(), has_art, ..Scenery::default() };
        Project::new(Map { level, scenery, ground: String::new() }, MapSource::default())
    }
}

/// How each run begins.
struct Setup {
    tuning: Arc<Tuning>,
    source: MapSource,
    start: Start,
    physics: Option<Physics>,
    focus: Option<Bounds>,
}

impl Setup {
    fn session(&self, art: Arc<LevelArt>, aspect: f32) -> Session {
        let (level, tuning) = (art.level.clone(), self.tuning.clone());
        let attempt = match self.physics {
            Some(physics) => Attempt::unrecorded(World::new(level, tuning, physics)),
            None => Attempt::new(self.start.world(level, tuning), self.source.clone(), self.start),
        };
        let mut session = Session::new(art, InputSource::Live(Box::new(attempt)), aspect);
        session.visuals.focus = self.focus;
        session
    }
}

pub struct Editing {
    setup: Setup,
    session: Session,
    finish: Option<Finish>,
    /// Whether it was opened from the title, and can go back there.
    from_menu: bool,
    /// Why the last save did not load.
    problem: Option<String>,
    search: Search,
    pilot: Option<Pilot>,
    /// A reload or a click ends the pilot's turn, until a restart.
    piloted: bool,
    record: Option<PathBuf>,
    recorded_goal: bool,
    /// Whether the map that is shown is not the one that was last asked for.
    is_other_map: bool,
    watched: Option<(FileWatcher, Files)>,
}

impl Editing {
    pub fn new(project: Project, from_menu: bool, context: &mut Context) -> Editing {
        let Project { map, tuning, source, start, physics, focus, pilot, record, files } = project;
        let watch = |files: Files| {
            let requests = files.handover.as_ref().map(Handover::request_file);
            let paths: Vec<PathBuf> = files.paths.iter().cloned().chain(requests).collect();
            let watcher = FileWatcher::new().and_then(|mut it| it.add(&paths).map(|()| it));
            let blind = |error| context.warn(format!("saves will not be reloaded: {error}"));
            Some((watcher.map_err(blind).ok()?, files))
        };
        let (watched, setup) =
            (files.and_then(watch), Setup { tuning, source, start, physics, focus });
        Editing {
            session: setup.session(Arc::new(LevelArt::new(map, None)), context.aspect()),
            finish: None,
            problem: None,
            search: Search::default(),
            piloted: true,
            recorded_goal: false,
            is_other_map: false,
            setup,
            from_menu,
            pilot,
            record,
            watched,
        }
    }

    fn name(&self) -> String {
        stem(Path::new(&self.setup.source.path))
    }

    fn write_recording(&mut self) -> Result<()> {
        let Some(path) = &self.record else { return Ok(()) };
        let replay = self.session.attempt().and_then(Attempt::replay);
        let finished = replay.as_ref().is_some_and(Replay::finished);
        // A run that reached the goal is not replaced by one that was given up.
        if self.recorded_goal && !finished {
            return Ok(());
        }
        let replay = replay.context("a reload or a click moved the runner");
        let saved = replay.and_then(|replay| Ok(replay.save(path)?));
        self.recorded_goal |= finished && saved.is_ok();
        saved.with_context(|| format!("cannot write {}", path.display()))
    }

    fn reload_when_saved(&mut self, context: &mut Context) {
        let Some((watcher, files)) = &mut self.watched else { return };
        if !watcher.changed(context.now) {
            return;
        }
        if let Some(asked) = files.handover.as_ref().and_then(Handover::take_request) {
            context.outputs.push(Output::Raise);
            let shown = Path::new(&self.setup.source.path).canonicalize();
            self.is_other_map |= shown.ok() != asked.canonicalize().ok();
            self.setup.source.path = asked.to_string_lossy().into_owned();
        }
        let path = Path::new(&self.setup.source.path);
        let (loaded, tuning) = ((files.read_map)(path), (files.read_tuning)(path));
        if let Err(error) = watcher.add(&loaded.files) {
            context.warn(format!("some saves will not be reloaded: {error}"));
        }
        let warnings: Vec<String> = loaded.diagnostics.iter().map(ToString::to_string).collect();
        let map = loaded.into_map().map_err(|error| error.to_string());
        match map.and_then(|map| Ok((map, tuning.map_err(|error| format!("error: {error:#}"))?))) {
            Ok((map, tuning)) => {
                self.problem = None;
                self.reload(map, tuning, context.aspect());
                if std::mem::take(&mut self.is_other_map) {
                    self.restart(context);
                }
                context.notify(match warnings.first().and_then(|first| first.lines().next()) {
                    None => "Reloaded".into(),
                    Some(only) if warnings.len() == 1 => format!("Reloaded, with a {only}"),
                    Some(first) => {
                        format!("Reloaded, with {} warnings. The first is {first}", warnings.len())
                    }
                });
                context.outputs.extend(warnings.into_iter().map(Output::Message));
            }
            Err(problem) => {
                context.outputs.push(Output::Message(problem.clone()));
                self.problem = Some(problem);
            }
        }
    }

    fn reload(&mut self, map: Map, tuning: Arc<Tuning>, aspect: f32) {
        let (old, runner) = (self.session.art().clone(), self.session.world().player());
        let art = Arc::new(LevelArt::new(map, Some(&old)));
        if art.level == old.level && tuning == self.setup.tuning {
            // Only the art has changed, so the run carries on untouched.
            self.session.visuals.art = art;
            return;
        }
        (self.setup.tuning, self.search, self.finish) = (tuning, Search::default(), None);
        let feet = art.level.frame.point_from_map(old.level.frame.point_to_map(runner.feet));
        let stays = !self.session.world().finished() && runner.health > 0.0;
        self.session = self.setup.session(art, aspect);
        if stays {
            self.place_runner(feet, runner.velocity);
            self.session.cut();
        }
    }

    fn place_runner(&mut self, feet: Vector, velocity: Vector) {
        let feet = self.session.art().unburied(feet);
        self.session.alter_attempt(|attempt| attempt.place(feet, velocity));
        self.piloted = false;
    }

    fn conclude(&mut self, context: &mut Context) {
        let mut results = live::results(&self.session, self.title(context));
        let entry = Entry::of_file(Path::new(&self.setup.source.path), self.setup.tuning.clone());
        results.medals = entry.medals(&self.session.art().level);
        let (splits, none) =
            (self.session.attempt().map_or(&[][..], |it| &it.splits), Record::default());
        results.compare(splits, &none, &none, Results::numbered(splits.len()));
        self.finish = Some(Finish::new(results));
        if let Err(error) = self.write_recording() {
            context.warn(format!("{error:#}"));
        }
    }
}

impl Mode for Editing {
    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn place(&self) -> Place {
        Place::Map { from_menu: self.from_menu }
    }

    fn title(&self, _: &Context) -> String {
        self.session.art().level.info.title.clone().unwrap_or_else(|| self.name())
    }

    fn tick(&mut self, held: Input, context: &mut Context) -> Option<Command> {
        if live::rewind(&mut self.session, context) {
            return None;
        }
        let pilot = self.pilot.as_mut().filter(|_| self.piloted);
        let input = pilot.and_then(|pilot| pilot(self.session.world())).unwrap_or(held);
        if live::play(&mut self.session, input, context) {
            self.conclude(context);
        }
        self.finish.as_mut()?.tick(context)
    }

    fn restart(&mut self, context: &mut Context) {
        self.session = self.setup.session(self.session.art().clone(), context.aspect());
        (self.session.ghosts, self.finish, self.piloted) = (self.search.ghosts(0), None, true);
    }

    fn draw_hud(&self, painter: &mut Painter, page: Vector, _: &Context) {
        hud::draw(painter, page, &self.session, Timer::of(&self.session, &[]));
    }

    fn results(&self) -> Option<&Results> {
        self.finish.as_ref().map(|finish| &finish.results)
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(news) = self.search.poll() {
            self.session.ghosts = self.search.ghosts(self.session.world().tick());
            context.notify(news);
        }
        self.reload_when_saved(context);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Record => live::save_replay(&self.session, &self.name(), context),
            Action::Solve if self.search.is_idle() => {
                let Setup { tuning, source, .. } = &self.setup;
                self.search =
                    Search::start(self.session.art().level.clone(), tuning.clone(), source.clone());
            }
            Action::Solve => (self.search, self.session.ghosts) = Default::default(),
            _ => {}
        }
    }

    fn click(&mut self, pixel: Vector, context: &mut Context) {
        let point = self.session.visuals.shot(1.0).point_under(pixel, context.size);
        if self.session.world().finished() {
            self.restart(context);
        }
        self.place_runner(point, Vector::ZERO);
    }

    fn leave(&mut self, _: &mut Context) -> Result<()> {
        self.write_recording()
    }

    fn hints(&self, context: &Context) -> Vec<String> {
        let keys =
            "Save to reload   Click to move   {overlay} Overlay   {solve} Solve   {rewind} Rewind";
        let is_new = self.watched.is_some() && context.now.as_secs() < 5;
        self.search.status().into_iter().chain(is_new.then(|| keys.into())).collect()
    }

    fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    fn route(&self) -> &[Vector] {
        &self.search.route
    }
}
