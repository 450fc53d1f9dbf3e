//! All that follows from the level and never changes: shapes, schedules, and where things can be.

mod contour;
mod owner;
mod part;
mod rigging;
mod schedule;
mod tiles;

use std::ops::Range;
use std::sync::Arc;

use rapier2d::math::Pose;
use rapier2d::parry::bounding_volume::Aabb;
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy};
use smallvec::SmallVec;

pub use contour::{Contour, Segment};
pub use owner::Owner;
pub use part::{PLANK_THICKNESS, Part, terrain_colliders};
use rigging::Rigging;
pub use schedule::{Drive, Placement, Schedule};

use super::Physics;
use crate::level::{Bounds, Kind, Level, Link, Member, Object, Vector};
use crate::tuning::Tuning;

/// A body this far below everything in the level has fallen out of it, in tiles.
const FALL_OUT_DEPTH: f32 = 10.0;
/// How far outside the level a loose body may be thrown, in tiles.
const THROWN_BEYOND: f32 = 100.0;
/// The radius of a trigger that was drawn as a point, in tiles.
const POINT_RADIUS: f32 = 0.4;

pub struct Stage {
    pub level: Arc<Level>,
    pub tuning: Arc<Tuning>,
    pub physics: Physics,
    /// Everything solid: the terrain's parts, then each object's.
    pub parts: Vec<Part>,
    terrain_parts: usize,
    /// One for each of the level's objects.
    pub pieces: Vec<Piece>,
    /// Where each mover and zone can ever be.
    reaches: Bvh,
    /// The object of each of that tree's leaves.
    placed: Vec<u32>,
    pub rigging: Rigging,
    pub fall_out_height: f32,
}

/// What the simulation derives from one object.
#[derive(Default)]
pub struct Piece {
    pub parts: Range<usize>,
    /// The area of an object that is passed through, about its position and already turned.
    pub zone: Option<Contour>,
    pub schedule: Option<Box<Schedule>>,
    pub reach: Bounds,
    /// Where each of a bridge's planks starts.
    pub planks: Box<[Pose]>,
}

impl Stage {
    pub fn new(level: Arc<Level>, tuning: Arc<Tuning>, physics: Physics) -> Stage {
        let mut parts = Part::of_terrain(&level.terrain, physics.terrain);
        let terrain_parts = parts.len();
        let objects = level.objects.iter().enumerate();
        let mut pieces: Vec<Piece> = objects.map(|(i, o)| Piece::new(i, o, &mut parts)).collect();

        let (rigging, bounds) = (Rigging::new(&level), level.bounds());
        for (index, joint) in rigging.joints.iter().enumerate().filter(|(_, j)| j.holds(&level)) {
            let [first, last] =
                joint.ends.map(|end| end.body.filter(|b| level.objects[b.object].kind.is_loose()));
            for Member { object, plank } in first.into_iter().chain(last) {
                let part = &mut parts[pieces[object].parts.start + plank];
                part.holder = Some(joint.object);
                let is_pivot =
                    matches!(joint.link, Link::Hinge { .. }) && first.is_some() != last.is_some();
                part.pivots.extend(is_pivot.then_some(index));
            }
        }
        for (object, piece) in level.objects.iter().zip(&mut pieces) {
            if let Some(parent) = object.fittings.parent.filter(|_| piece.zone.is_some()) {
                piece.reach = riding_reach(piece.reach, &level.objects[parent], bounds);
            }
        }
        let has_reach = |piece: &Piece| piece.zone.is_some() || piece.schedule.is_some();
        let placed: Vec<u32> = (0..)
            .zip(&pieces)
            .filter(|(_, piece)| has_reach(piece))
            .map(|(index, _)| index)
            .collect();
        let reaches =
            placed.iter().map(|&index| Aabb::from(pieces[index as usize].reach)).enumerate();
        Stage {
            reaches: Bvh::from_iter(BvhBuildStrategy::Binned, reaches),
            fall_out_height: bounds.min.y - FALL_OUT_DEPTH,
            level,
            tuning,
            physics,
            parts,
            terrain_parts,
            pieces,
            placed,
            rigging,
        }
    }

    pub fn terrain(&self) -> &[Part] {
        &self.parts[..self.terrain_parts]
    }

    /// The fixed ground that blocks from every side.
    pub fn solid_terrain(&self) -> impl Iterator<Item = &Contour> {
        self.terrain().iter().filter(|part| !part.one_way).map(|part| &part.contour)
    }

    pub fn is_in_terrain(&self, point: Vector) -> bool {
        self.solid_terrain().any(|contour| contour.contains(point))
    }

    /// Calls `visit` with each mover and zone that can ever be in `area`.
    pub fn objects_reaching(&self, area: Bounds, visit: impl FnMut(u32)) {
        self.reaches
            .intersect_aabb(&Aabb::from(area))
            .map(|leaf| self.placed[leaf as usize])
            .for_each(visit);
    }

    /// The share of the upright line through the middle of `area` that is in any pool among `objects`.
    /// `place` says where a pool is now.
    pub fn submerged(&self, objects: &[u32], area: Bounds, place: impl Fn(usize) -> Vector) -> f32 {
        let mut crossings = SmallVec::<(f32, i32), 4>::new();
        for &object in objects {
            let (drawn, piece) =
                (&self.level.objects[object as usize], &self.pieces[object as usize]);
            if let (Kind::Water, Some(zone)) = (&drawn.kind, &piece.zone) {
                let bottom = Vector::new(area.centre().x, area.min.y) - place(object as usize);
                zone.crossings_above(bottom, |y, winding| {
                    crossings.push((((y - bottom.y) / area.size().y).min(1.0), winding));
                });
            }
        }
        crossings.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (mut pools, mut share) = (0, 0.0);
        for (index, &(height, winding)) in crossings.iter().enumerate() {
            pools += winding;
            if pools > 0 {
                share += height - crossings.get(index + 1).map_or(0.0, |below| below.0);
            }
        }
        share
    }

    /// A body's pose as it is drawn.
    pub fn home(&self, Member { object, plank }: Member) -> Pose {
        let plank = self.pieces[object].planks.get(plank).copied();
        plank.unwrap_or_else(|| self.level.objects[object].pose())
    }
}

/// Where a zone that covers `own` can be, on a body in a level with these `bounds`.
fn riding_reach(own: Bounds, parent: &Object, bounds: Bounds) -> Bounds {
    let arm = own.centre().distance(parent.position) + own.size().length() / 2.0;
    match parent.kind.motion() {
        Some(motion) => motion.reach(own, parent.position, arm),
        None => bounds.grown(arm + THROWN_BEYOND),
    }
}

impl Piece {
    fn new(index: usize, object: &Object, parts: &mut Vec<Part>) -> Piece {
        let first_part = parts.len();
        let (mut zone, mut reach, mut planks) = (None, object.reach(), Vec::new());
        match object.kind {
            Kind::Mover(_) => parts.extend(Part::of_mover(index, &object.shape)),
            Kind::Crate { .. } | Kind::Seesaw { .. } => {
                parts.push(Part::of_dynamic(index, &object.shape));
            }
            Kind::Loop => {
                parts.extend(Part::of_loop(index, object));
                zone = Some(Contour::circle(object.loop_radius()));
            }
            Kind::Bridge => {
                for (part, pose) in Part::of_bridge(index, object) {
                    parts.push(part);
                    planks.push(pose);
                }
            }
            Kind::Pin { .. } | Kind::Rope { .. } => {}
            Kind::Rival { .. } | Kind::Sign { .. } | Kind::Waypoint { .. } => {}
            _ => {
                if let Kind::Breakable { .. } = object.kind {
                    parts.extend(Part::of_mover(index, &object.shape));
                }
                let contour = Contour::of_zone(object, POINT_RADIUS);
                if contour.radius > object.shape.radius() {
                    reach = reach.grown(POINT_RADIUS);
                }
                zone = Some(contour);
            }
        }
        let schedule = object.kind.motion().map(|motion| Box::new(Schedule::new(object, motion)));
        Piece { parts: first_part..parts.len(), zone, schedule, reach, planks: planks.into() }
    }
}
