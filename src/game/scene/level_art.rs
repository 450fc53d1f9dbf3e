//! A map made ready to draw.

use std::f32::consts::TAU;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::atlas::Atlas;
use super::dressing::Dressing;
use super::earth::Earth;
use super::ground::Ground;
use super::index::Index;
use super::lights::Lights;
use super::palette::{Chapter, Palette};
use super::secret::Secret;
use crate::game::paint::arc;
use crate::level::{Bounds, Kind, Level, Link, Object, Outline, Shape, Tie, Vector, length_of};
use crate::map::scenery::{Layer, Viewpoint};
use crate::map::{self, Map, Scenery};
use crate::runner::HEIGHT;

/// How far an object's drawing may reach beyond its shape: a flag, or a sign's words.
const OVERHANG: f32 = 7.0;

/// All that stays the same from one frame to the next.
pub struct LevelArt {
    pub level: Arc<Level>,
    pub chapter: Option<Chapter>,
    pub palette: &'static Palette,
    pub bounds: Bounds,
    /// The indices of its gems.
    pub gems: Vec<usize>,
    pub(super) scenery: Scenery,
    pub(super) atlas: Atlas,
    pub(super) terrain: Arc<Ground>,
    /// The terrain that no art covers.
    pub(super) bare: Arc<Ground>,
    pub(super) earth: Earth,
    /// The rims and scenery of the terrain that no art covers.
    pub(super) dressing: Option<Dressing>,
    pub(super) secrets: Vec<Secret>,
    /// The inside of the ground as it looks while the secrets hide what is behind them.
    pub(super) earth_with_secrets: Option<Earth>,
    pub(super) lights: Lights,
    /// The index of the layer of back walls, in a map that is built of its chapter's tiles.
    pub(super) back_walls: Option<usize>,
    /// The shapes of the objects that are drawn from their outlines, in their own frames.
    /// Water and frost never move, and are in the level's frame, less the terrain.
    pub(super) bodies: FxHashMap<usize, Ground>,
    /// Where each object can get to, unless it is among the `dynamic`.
    reaches: Index,
    /// Each with how far it may stretch from its position.
    dynamic: Vec<(usize, f32)>,
    /// The crates that open a lock, and those that turn on a pin at their centre.
    pub(super) keys: FxHashSet<usize>,
    pub(super) wheels: FxHashSet<usize>,
}

impl LevelArt {
    /// Textures are taken over from `previous` where the art is the same.
    pub fn new(Map { level, scenery, .. }: Map, previous: Option<&LevelArt>) -> LevelArt {
        let terrain = Arc::new(Ground::new(&level.terrain));
        let bare = match scenery.bare_terrain == level.terrain {
            true => terrain.clone(),
            false => Arc::new(Ground::new(&scenery.bare_terrain)),
        };
        let objects = || level.objects.iter().enumerate();
        let body = |(index, object): (usize, &Object)| {
            Some((index, body(object, &terrain).filter(|_| !scenery.has_art[index])?))
        };
        let is_dynamic = |(_, object): &(usize, &Object)| {
            let is_joint = matches!(object.kind, Kind::Pin { .. } | Kind::Rope { .. });
            is_joint || object.kind.is_loose() || object.fittings.parent.is_some()
        };
        let stretch = |object: &Object| object.shape.radius().max(2.0 * length_of(&object.line()));
        let hinges =
            level.joints().into_iter().filter(|joint| matches!(joint.link, Link::Hinge { .. }));
        let axle = |end: Tie| {
            Some(end.body?.object)
                .filter(|&body| level.objects[body].position.distance(end.point) < 0.2)
        };
        let reach = |object: &Object| match object.kind {
            Kind::Seesaw { .. } => Bounds::at(object.position).grown(object.shape.radius()),
            _ => object.reach(),
        };
        let chapter = Chapter::of(&level);
        let palette = chapter.unwrap_or(Chapter::Valley).palette();
        // A map's own tiles are left as they were drawn.
        let sheet = chapter.map(|chapter| format!("{}.png", chapter.name()));
        let is_ours = sheet.is_some_and(|sheet| {
            scenery.images.iter().any(|it| Path::new(&it.name).ends_with(&sheet))
        });
        let is_back_wall =
            |layer: &Layer| layer.name == "background" && layer.parallax == Vector::ONE;
        let origin = level.frame.point_from_map([0.0; 2]);
        let with_secrets = || {
            let ground = if is_ours { &level.terrain } else { &scenery.bare_terrain };
            let whole = map::merge(
                ground.iter().chain(scenery.secrets.iter().flatten()).cloned().collect::<Vec<_>>(),
            );
            Earth::new(Arc::new(Ground::new(&whole)), origin, palette)
        };
        let dressed = chapter.filter(|_| !scenery.bare_terrain.is_empty());
        LevelArt {
            dressing: dressed.and_then(|chapter| Dressing::new(&bare, &terrain, chapter, origin)),
            secrets: scenery
                .secrets
                .iter()
                .map(|it| Secret::new(it, &terrain, chapter, origin))
                .collect(),
            earth_with_secrets: (!scenery.secrets.is_empty()).then(with_secrets),
            chapter,
            palette,
            earth: Earth::new(if is_ours { &terrain } else { &bare }.clone(), origin, palette),
            lights: if is_ours { Lights::of(&scenery) } else { Lights::default() },
            back_walls: scenery.layers[..scenery.behind_runner]
                .iter()
                .position(is_back_wall)
                .filter(|_| is_ours),
            bounds: level.bounds(),
            gems: objects().filter(|(_, object)| object.kind == Kind::Gem).map(|o| o.0).collect(),
            atlas: Atlas::new(&scenery, previous.map(|art| &art.atlas)),
            bodies: objects().filter_map(body).collect(),
            reaches: Index::new(level.objects.iter().map(reach)),
            dynamic: objects()
                .filter(is_dynamic)
                .map(|(index, object)| (index, stretch(object)))
                .collect(),
            keys: level.objects.iter().filter_map(|object| object.fittings.key).collect(),
            wheels: hinges.flat_map(|joint| joint.ends).filter_map(axle).collect(),
            terrain,
            bare,
            scenery,
            level,
        }
    }

    /// The map's own sound file.
    pub fn music(&self) -> Option<Arc<[u8]>> {
        self.scenery.music.clone()
    }

    /// `feet`, or the surface above them if a runner there would be buried.
    pub fn unburied(&self, feet: Vector) -> Vector {
        let probes = [0.05, HEIGHT / 2.0].map(|height| feet + Vector::Y * height);
        probes.into_iter().rev().find_map(|probe| self.terrain.way_out(probe)).unwrap_or(feet)
    }

    /// The centre of each tile of back wall in `area`.
    pub(super) fn back_walls_in(&self, area: Bounds) -> Vec<Vector> {
        let (viewpoint, mut centres) =
            (Viewpoint { view: area, seconds: 0.0, pose_of: &|_| None }, Vec::new());
        if let Some(layer) = self.back_walls {
            self.scenery.draw(&self.scenery.layers[layer], viewpoint, |it| {
                centres.push(it.placement.bounds().centre())
            });
        }
        centres
    }

    /// The indices of the objects that may show in `area`, in order.
    pub(super) fn objects_near(
        &self,
        area: Bounds,
        position: impl Fn(usize) -> Vector,
    ) -> Vec<usize> {
        let area = area.grown(OVERHANG);
        let mut near = self.reaches.near(area);
        let shows = |&&(index, stretch): &&(usize, f32)| {
            area.grown(stretch).contains(Bounds::at(position(index)))
        };
        near.extend(self.dynamic.iter().filter(shows).map(|&(index, _)| index));
        near.sort_unstable();
        near.dedup();
        near
    }
}

/// The object's shape, unless that is simple enough to fill as it is.
fn body(object: &Object, terrain: &Arc<Ground>) -> Option<Ground> {
    let outlines = object.shape.outlines();
    match (&object.kind, outlines) {
        (Kind::Water | Kind::Frost, _) => {
            let mut outlines = outlines.to_vec();
            if let Shape::Circle { radius, surface } = object.shape {
                let points = arc(Vector::ZERO, radius, [0.0, TAU], 40).take(40).collect();
                outlines.push(Outline::polygon(points, surface));
            }
            outlines.iter_mut().flat_map(|o| &mut o.points).for_each(|p| *p = object.pose() * *p);
            let pool = Ground::new(&outlines);
            Some(if object.can_move() { pool } else { pool.less(terrain.clone()) })
        }
        (_, []) | (Kind::Rope { .. } | Kind::Bridge | Kind::Trigger { .. }, _) => None,
        (kind, [only]) if is_convex(only) && !matches!(kind, Kind::Mover(_)) => None,
        _ => Some(Ground::new(outlines)),
    }
}

fn is_convex(outline: &Outline) -> bool {
    let points = &outline.points;
    let turns_left = |i: usize| {
        let [a, b, c] = [i, i + 1, i + 2].map(|i| points[i % points.len()]);
        (b - a).perp_dot(c - b) >= 0.0
    };
    outline.closed && (0..points.len()).all(turns_left)
}
