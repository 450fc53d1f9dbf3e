//! What is in the picture during a run, by a plain likeness of the game's camera.

use rustc_hash::FxHashMap;

use crate::geometry::{self, Segment};
use crate::level::{Bounds, Level, Outline, Vector};
use crate::map::Map;
use crate::solve;
use crate::world::{RunnerView, World};

const ASPECT: f32 = 16.0 / 9.0;
/// Tiles of the view's height at rest, and more for each tile a second over [`JOG`].
const REST_HEIGHT: f32 = 17.0;
const HEIGHT_PER_SPEED: f32 = 0.27;
const JOG: f32 = 10.0;
/// The view's centre is so many seconds ahead of the runner, and a share of its height above.
const LEAD: f32 = 0.3;
const HEADROOM: f32 = 0.12;
/// Ground that is this many tiles from any surface lies below the rim and the soil, and is fill.
pub const FILL_DEPTH: f32 = 2.0;
/// Ticks between the frames that are sampled, and the points across and up each.
const FRAME_TICKS: usize = 20;
const SAMPLES: [u16; 2] = [24, 14];

pub struct Framing<'a> {
    map: &'a Map,
    limits: Bounds,
    chasers: Vec<usize>,
    /// The ticks on which a chaser moved near the runner's part of the level, and on which one was seen.
    chased: u32,
    chaser_seen: u32,
}

impl<'a> Framing<'a> {
    pub fn new(map: &'a Map) -> Framing<'a> {
        let chasers = solve::chasers(&map.level);
        Framing { map, limits: map.level.bounds(), chasers, chased: 0, chaser_seen: 0 }
    }

    pub fn watch(&mut self, world: &World) {
        let (runner, objects) = (world.player(), &self.map.level.objects);
        let near = Bounds::at(runner.centre).grown(REST_HEIGHT / 2.0);
        let is_after = |&&index: &&usize| {
            world.object(index).velocity != Vector::ZERO && objects[index].reach().overlaps(near)
        };
        let chasers: Vec<usize> = self.chasers.iter().filter(is_after).copied().collect();
        let is_seen = |&index: &usize| {
            let body =
                Bounds::at(world.object(index).position).grown(objects[index].shape.radius());
            body.overlaps(self.view(&runner))
        };
        let (is_chased, is_seen) = (!chasers.is_empty(), chasers.iter().any(is_seen));
        self.chased += u32::from(is_chased);
        self.chaser_seen += u32::from(is_seen);
    }

    /// The share of a chase for which the chaser is in view, if there is one.
    pub fn chase_in_view(&self) -> Option<f32> {
        (self.chased > 0).then(|| self.chaser_seen as f32 / self.chased as f32)
    }

    /// The share of the average frame that is fill.
    pub fn fill(&self, runners: &[RunnerView]) -> f32 {
        let mut ground = Ground::new(&self.map.level, &self.map.scenery.secrets, self.limits);
        let [across, up] = SAMPLES;
        let (mut filled, mut all) = (0, 0);
        for view in runners.iter().step_by(FRAME_TICKS).map(|runner| self.view(runner)) {
            for (x, y) in (0..across).flat_map(|x| (0..up).map(move |y| (x, y))) {
                let share =
                    (Vector::new(x.into(), y.into()) + 0.5) / Vector::new(across.into(), up.into());
                filled += u32::from(ground.is_fill(view.min + share * view.size()));
                all += 1;
            }
        }
        filled as f32 / all.max(1) as f32
    }

    fn view(&self, runner: &RunnerView) -> Bounds {
        let mut zones = self.map.scenery.camera_zones.iter();
        let zone = zones.rfind(|zone| zone.bounds.contains(Bounds::at(runner.centre)));
        let (zoom, offset) = zone.map_or((1.0, Vector::ZERO), |zone| (zone.zoom, zone.offset));
        let shape = Vector::new(ASPECT, 1.0);
        let (centre, height) = match zone.filter(|zone| zone.lock) {
            Some(room) => (room.bounds.centre(), (room.bounds.size() / shape).max_element() / zoom),
            None => {
                let height = REST_HEIGHT / zoom
                    + HEIGHT_PER_SPEED * (runner.velocity.length() - JOG).max(0.0);
                (runner.centre + Vector::new(LEAD * runner.velocity.x, HEADROOM * height), height)
            }
        };
        let half = shape * height / 2.0;
        // The sky above the level may be seen, and nothing beside or below it.
        let centre = (centre + offset)
            .min((self.limits.max - half).with_y(f32::MAX))
            .max(self.limits.min + half);
        Bounds { min: centre - half, max: centre + half }
    }
}

/// What is drawn as solid ground, sampled in columns a tile wide.
struct Ground {
    edges: Vec<Segment>,
    limits: Bounds,
    /// The edges that cross each column that has been asked about.
    columns: FxHashMap<i32, Vec<Segment>>,
}

impl Ground {
    fn new(level: &Level, secrets: &[Vec<Outline>], limits: Bounds) -> Ground {
        let outlines = level.terrain.iter().chain(secrets.iter().flatten());
        let solid = outlines.filter(|outline| outline.closed && !outline.one_way);
        let edges = solid.flat_map(Outline::edges).map(|(a, b, _)| [a, b]).collect();
        Ground { edges, limits: limits.grown(-0.6), columns: FxHashMap::default() }
    }

    fn is_fill(&mut self, point: Vector) -> bool {
        let spoke = |step: u8| Vector::from_angle(f32::from(step) * std::f32::consts::FRAC_PI_4);
        let around =
            (0..8).flat_map(|step| [0.5, 1.0].map(|share| spoke(step) * share * FILL_DEPTH));
        // The level's own edge is never in view, so it is no surface.
        let limits = self.limits;
        self.is_solid(point)
            && around
                .into_iter()
                .all(|shift| self.is_solid((point + shift).max(limits.min).min(limits.max)))
    }

    fn is_solid(&mut self, point: Vector) -> bool {
        let x = point.x.floor() + 0.5;
        let crossing =
            || self.edges.iter().copied().filter(|[a, b]| (a.x <= x) != (b.x <= x)).collect();
        let column = self.columns.entry(point.x.floor() as i32).or_insert_with(crossing);
        geometry::is_inside(column.iter().copied(), point.with_x(x))
    }
}
