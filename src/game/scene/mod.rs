//! A world as it looks: the camera, avatars and effects follow its ticks, and frames are drawn
//! between them.

mod atlas;
mod avatar;
mod camera;
mod draw;
mod dressing;
mod earth;
mod effects;
mod fill;
mod foresight;
mod ground;
mod index;
mod level_art;
mod lights;
mod objects;
mod outlines;
mod palette;
mod secret;
mod sky;
mod speed;
mod veils;
mod workings;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use avatar::cadence;
pub use camera::Shot;
pub use draw::DrawOptions;
pub use level_art::LevelArt;
pub use objects::draw_gem;
pub use palette::{Chapter, Palette};

use crate::game::paint::{Color, v};
use crate::level::{Bounds, Kind, Material, Vector};
use crate::replay::Sample;
use crate::runner::{CROUCHED_HEIGHT, Event, FULL_HEALTH, HEIGHT, State};
use crate::tuning::TICK;
use crate::world::{FloorView, ObjectView, RunnerView, World};
use avatar::Avatar;
use camera::Camera;
use effects::Effects;
use ground::Hit;
use speed::Wake;
use veils::Veils;
use workings::Workings;

/// An object near the view, at the last two ticks.
#[derive(Clone, Copy)]
struct Nearby {
    index: usize,
    before: ObjectView,
    now: ObjectView,
}

/// The runners that come from recordings rather than from the world.
#[derive(Clone, Debug, Default)]
pub struct Recorded {
    /// Stands in for the world's player, in a replay that no longer matches.
    pub player: Option<Sample>,
    /// None for one that has not set off, or has finished.
    pub ghosts: Vec<Option<GhostSample>>,
}

/// A ghost at one tick.
#[derive(Clone, Debug)]
pub struct GhostSample {
    pub sample: Sample,
    pub name: Arc<str>,
    pub color: Color,
}

pub struct Visuals {
    pub art: Arc<LevelArt>,
    camera: Camera,
    /// What is shown in place of the runner.
    pub focus: Option<Bounds>,
    player: Avatar,
    ghosts: Vec<Option<(Avatar, GhostSample)>>,
    rivals: BTreeMap<usize, Avatar>,
    /// Sorted by index.
    objects: Vec<Nearby>,
    /// For those of them that are parts of machines.
    workings: BTreeMap<usize, Workings>,
    /// When each object's last event was.
    events_at: BTreeMap<usize, f32>,
    effects: Effects,
    veils: Veils,
    wake: Wake,
    /// Seconds since the scene began, and when the runner last came back to life.
    time: f32,
    respawned_at: f32,
}

impl Visuals {
    /// `aspect` is the window's width over its height.
    pub fn new(art: Arc<LevelArt>, world: &World, aspect: f32) -> Visuals {
        let mut visuals = Visuals {
            camera: Camera::new(art.bounds, aspect),
            focus: None,
            player: Avatar::new(&world.player()),

            ghosts: Vec::new(),
            rivals: BTreeMap::new(),
            objects: Vec::new(),
            workings: BTreeMap::new(),
            events_at: BTreeMap::new(),
            effects: Effects::new(art.palette),
            wake: Wake::default(),
            veils: Veils::default(),
            time: 0.0,
            respawned_at: f32::NEG_INFINITY,
            art,
        };
        visuals.aim_camera(world, true);
        visuals.follow(world, Recorded::default());
        visuals
    }

    pub fn set_aspect(&mut self, aspect: f32, world: &World) {
        if aspect != self.camera.aspect {
            self.camera.aspect = aspect;
            self.cut(world);
        }
    }

    /// Takes the camera straight to the runner.
    pub fn cut(&mut self, world: &World) {
        self.aim_camera(world, true);
        self.find_objects(world);
    }

    pub fn shot(&self, blend: f32) -> Shot {
        let Some(focus) = self.focus else { return self.camera.shot(blend) };
        let size = focus.size();
        Shot { centre: focus.centre(), height: size.y.max(size.x / self.camera.aspect) }
    }

    /// The player, as it is drawn.
    pub fn runner(&self) -> &RunnerView {
        self.player.runner()
    }

    /// The ghosts that are drawn.
    pub fn ghosts(&self) -> impl Iterator<Item = &RunnerView> {
        self.ghosts.iter().flatten().map(|(avatar, _)| avatar.runner())
    }

    /// The words of the nearest sign, and how far they have faded in. The distance is measured from
    /// a little ahead of the runner, so that they are read in time.
    pub fn sign(&self) -> Option<(&str, f32)> {
        const REACH: f32 = 11.0;
        let eye = self.runner().centre.lerp(self.view().centre(), 0.5);
        let sign = |near: &Nearby| match &self.art.level.objects[near.index].kind {
            Kind::Sign { text } => {
                Some((text.trim(), ((near.now.position - eye) * v(1.0, 1.3)).length()))
            }
            _ => None,
        };
        let mut signs: Vec<(&str, f32)> = self.objects.iter().filter_map(sign).collect();
        signs.sort_by(|a, b| a.1.total_cmp(&b.1));
        let limit = signs.get(1).map_or(REACH, |next| next.1.min(REACH));
        let (text, distance) = *signs.first()?;
        (!text.is_empty() && distance < limit).then_some((text, (limit - distance).min(1.0)))
    }

    /// What the camera sees at the last tick.
    pub fn view(&self) -> Bounds {
        self.shot(1.0).bounds(self.camera.aspect)
    }

    /// Shows the events of the tick just played. Call it before [`Visuals::follow`].
    pub fn react(&mut self, world: &World) {
        let (view, player) = (self.view().grown(4.0), world.player());
        for happening in world.events() {
            let avatar = match happening.rival {
                Some(index) => self.rivals.get_mut(&index),
                None => Some(&mut self.player),
            };
            let Some(avatar) = avatar else { continue };
            avatar.react(happening.event);
            let runner = if happening.rival.is_some() { avatar.runner() } else { &player };
            if view.contains(Bounds::at(happening.position)) {
                self.effects.react(happening, runner);
            }
            match happening.event {
                Event::Checkpoint { object }
                | Event::Loop { object }
                | Event::Spring { object }
                | Event::Regrow { object }
                | Event::Switch { object, .. } => {
                    self.events_at.insert(object, self.time);
                }
                Event::Goal => {
                    let is_goal =
                        |near: &&Nearby| world.level().objects[near.index].kind == Kind::Goal;
                    self.events_at
                        .extend(self.objects.iter().filter(is_goal).map(|n| (n.index, self.time)));
                }
                Event::Break { object } => {
                    let drawn = &world.level().objects[object];
                    if view.overlaps(drawn.bounds()) {
                        let is_near = drawn.bounds().grown(2.0).contains(Bounds::at(player.centre));
                        self.effects
                            .shatter(drawn, if is_near { player.velocity } else { Vector::ZERO });
                    }
                }
                Event::Respawn => self.respawned_at = self.time,
                _ => {}
            }
        }
    }

    /// Moves on by a tick, to match `world`.
    pub fn follow(&mut self, world: &World, recorded: Recorded) {
        self.time += TICK;
        let player =
            recorded.player.map_or_else(|| world.player(), |sample| self.as_runner(sample));

        let cut = self.player.is_left_behind(&player);
        self.player.follow(&player, player.carrying.map(|index| world.object(index).position));
        self.wake.follow(player.centre, player.velocity.length(), cut);
        self.effects.age();
        self.effects.trail(&self.player, &self.art.terrain);
        if player.state == State::Dead && !cut {
            self.camera.hold();
        } else {
            self.aim_camera(world, cut);
        }
        self.find_objects(world);
        self.veils.follow(&self.art.scenery, &self.art.secrets, player.centre, self.view());

        let mut before = std::mem::take(&mut self.ghosts).into_iter();
        let follow = |ghost: Option<GhostSample>| {
            let avatar = before.next().flatten().map(|(avatar, _)| avatar);
            ghost.map(|ghost| (followed(avatar, &self.as_runner(ghost.sample)), ghost))
        };
        self.ghosts = recorded.ghosts.into_iter().map(follow).collect();
        let (view, mut before) = (self.view().grown(5.0), std::mem::take(&mut self.rivals));
        for (index, rival) in world.rivals().filter(|(_, r)| view.contains(Bounds::at(r.centre))) {
            self.rivals.insert(index, followed(before.remove(&index), &rival));
        }
    }

    fn aim_camera(&mut self, world: &World, cut: bool) {
        let runner = self.player.runner();
        let floors: Vec<Bounds> =
            self.objects.iter().filter_map(|near| self.as_floor(near)).collect();
        let swimming =
            self.objects.iter().map(|near| &self.art.level.objects[near.index]).any(|object| {
                object.kind == Kind::Water && object.bounds().contains(Bounds::at(runner.centre))
            });
        let ahead = foresight::ahead(runner, swimming, world.tuning(), |from, to| {
            let lands = |floor: &Bounds| {
                let point = from.lerp(to, (from.y - floor.max.y) / (from.y - to.y));
                let crosses = from.y >= floor.max.y && to.y < floor.max.y;
                (crosses && (floor.min.x..floor.max.x).contains(&point.x))
                    .then_some(Hit { point, normal: Vector::Y })
            };
            self.art.terrain.cast(from, to).or_else(|| floors.iter().find_map(lands))
        });
        self.camera.room =
            foresight::room(runner.centre, |from, to| self.art.terrain.cast(from, to));
        let zones = self.art.scenery.camera_zones.iter();
        self.camera.zone =
            zones.copied().rfind(|zone| zone.bounds.contains(Bounds::at(runner.centre)));
        self.camera.follow(runner, ahead, cut);
    }

    /// Roughly where an object could be landed on.
    fn as_floor(&self, near: &Nearby) -> Option<Bounds> {
        let object = &self.art.level.objects[near.index];
        if near.now.triggered {
            return None;
        }
        let (Bounds { min, max }, shift) = (object.bounds(), near.now.position - object.position);
        // A platform is steered toward, but a door or a piston is fallen past.
        let steering = v(if max.x - min.x >= max.y - min.y { 1.0 } else { 0.0 }, 0.0);
        matches!(
            object.kind,
            Kind::Mover(_)
                | Kind::Seesaw { .. }
                | Kind::Crate { .. }
                | Kind::Water
                | Kind::Bridge
                | Kind::Breakable { .. }
        )
        .then_some(Bounds { min: min + shift - steering, max: max + shift + steering })
    }

    fn find_objects(&mut self, world: &World) {
        let near = self.art.objects_near(self.view(), |index| world.object(index).position);
        let update = |index: usize| {
            let now = world.object(index);
            let before = self.nearby(index).map(|near| near.now);
            // A crate that returns to its start is not seen flying there.
            let before = before.filter(|before| before.position.distance(now.position) < 2.5);
            Nearby { index, before: before.unwrap_or(now), now }
        };
        self.objects = near.into_iter().map(update).collect();
        let mut last = std::mem::take(&mut self.workings);
        for index in self.objects.iter().map(|near| near.index) {
            self.workings
                .extend(Workings::of(world, index, last.remove(&index)).map(|it| (index, it)));
        }
    }

    fn nearby(&self, index: usize) -> Option<&Nearby> {
        self.objects.binary_search_by_key(&index, |near| near.index).ok().map(|i| &self.objects[i])
    }

    /// Fills in, from the terrain, what a recording does not hold.
    fn as_runner(&self, sample: Sample) -> RunnerView {
        let Sample { feet, velocity, angle, facing, state, grounded, normal, crouched } = sample;
        let floor = grounded.then(|| {
            let hit = self.art.terrain.cast(feet + v(0.0, 0.4), feet - v(0.0, 0.4));
            let normal = hit.map_or(normal, |hit| hit.normal);
            // One that stands still and yet moves is being carried.
            let velocity =
                if state == State::Idle && hit.is_none() { velocity } else { Vector::ZERO };
            FloorView { normal, velocity, material: Material::Stone, object: None }
        });
        let centre = feet + v(0.0, if crouched { CROUCHED_HEIGHT } else { HEIGHT } / 2.0);
        let whole = RunnerView { health: FULL_HEALTH, air_jumps_left: 1, ..RunnerView::default() };
        RunnerView { feet, centre, velocity, angle, facing, state, floor, crouched, ..whole }
    }
}

fn followed(avatar: Option<Avatar>, runner: &RunnerView) -> Avatar {
    let mut avatar = avatar.unwrap_or_else(|| Avatar::new(runner));
    avatar.follow(runner, None);
    avatar
}
