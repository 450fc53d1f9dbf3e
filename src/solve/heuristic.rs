//! A guess at how much is left to do: the way to the target, by the waypoints and the switches.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::field::Field;
use super::grid::Grid;
use super::without::Without;
use crate::level::{Bounds, Kind, Level, Vector};
use crate::world::World;

/// Each waypoint and errand keeps a field, so memory needs a limit on them.
const MAX_FIELDS: usize = 24;
/// Tiles from a waypoint at which it counts as passed.
const WAYPOINT_REACH: f32 = 2.0;
/// Moving a crate a tile is as much effort as running this many.
const CRATE_EFFORT: f32 = 3.0;
/// Pressing a switch is worth this many tiles of running, so that the search holds on to it.
const PRESS_REWARD: f32 = 10.0;
/// A crate further than this from a switch is not meant for it.
const CRATE_RANGE: f32 = 80.0;

/// Efforts are in tiles of plain running.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Estimate {
    /// Straight to the target, as if every door stood open and speed could clear any wall.
    pub direct: f32,
    /// By way of the waypoints, and of the switches of the movers ahead.
    pub planned: f32,
    /// The share of `planned` that is crates to be moved.
    pub hauling: f32,
    /// Where the plan leads from here.
    pub heading: Vector,
}

pub(super) struct Heuristic {
    pub grid: Arc<Grid>,
    /// The effort up to which its fields are worked out.
    range: f32,
    target: Field,
    direct: Field,
    waypoints: Vec<Waypoint>,
    /// Nearest the start first.
    errands: Vec<Errand>,
}

struct Waypoint {
    reach: Bounds,
    field: Field,
    /// From here to the target, by the later waypoints.
    rest: f32,
}

/// A switch or a trigger that drives something.
struct Errand {
    switch: usize,
    latch: bool,
    /// Whether it is walled off, so that only a loose body can press it and no detour leads there.
    sealed: bool,
    movers: Vec<usize>,
    /// The crates that could hold it down. Empty if the runner's weight will do.
    crates: Vec<usize>,
    field: Field,
    /// The effort from the switch to the target.
    rest: f32,
    /// A runner with less effort left than this is past the movers.
    past: f32,
}

impl Heuristic {
    /// Toward the objects whose indices are `targets`.
    pub fn new(level: &Level, grid: Arc<Grid>, targets: &[usize], without: &Without) -> Heuristic {
        Heuristic::within(f32::INFINITY, level, grid, targets, without)
    }

    /// One that knows the way only from `range` of effort away, and is quick to make on any level.
    pub fn within(
        range: f32,
        level: &Level,
        grid: Arc<Grid>,
        targets: &[usize],
        without: &Without,
    ) -> Heuristic {
        let places: Vec<Bounds> = targets.iter().map(|&i| level.objects[i].bounds()).collect();
        let (target, direct) =
            (Field::new(&grid, &places, range), Field::daring(&grid, &places, range));
        let mut heuristic =
            Heuristic { grid, range, target, direct, waypoints: Vec::new(), errands: Vec::new() };
        if targets.iter().any(|&index| level.objects[index].kind == Kind::Goal) {
            heuristic.add_waypoints(level);
        }
        let driving: BTreeSet<usize> =
            level.objects.iter().flat_map(|o| o.fittings.switches()).copied().collect();
        let switches = driving.into_iter().filter(|&index| !without.bans_object(index));
        let errands = switches.filter_map(|index| heuristic.errand(level, index, without));
        heuristic.errands = errands.take(MAX_FIELDS).collect();
        heuristic.errands.sort_by(|a, b| b.past.total_cmp(&a.past));
        heuristic
    }

    fn add_waypoints(&mut self, level: &Level) {
        let mut hints: Vec<(i32, Bounds)> = Vec::new();
        for object in &level.objects {
            if let Kind::Waypoint { order } = object.kind {
                hints.push((order, object.bounds()));
            }
        }
        hints.sort_by_key(|&(order, _)| order);
        let stride = hints.len().div_ceil(MAX_FIELDS).max(1);
        for &(_, place) in hints.iter().step_by(stride).rev() {
            let (next, rest) = self.leg(0);
            let rest = rest + next.effort(&self.grid, place.centre() + Vector::Y * 0.5);
            let field = Field::new(&self.grid, &[place], self.range);
            self.waypoints.insert(0, Waypoint { reach: place.grown(WAYPOINT_REACH), field, rest });
        }
    }

    fn errand(&self, level: &Level, switch: usize, without: &Without) -> Option<Errand> {
        let object = &level.objects[switch];
        let (latch, key) = (object.kind.latch()?, object.fittings.key);
        let needed = if let Kind::Switch { mass, .. } = object.kind { Some(mass) } else { None };
        let indices = 0..level.objects.len();
        let drives = |&i: &usize| level.objects[i].fittings.switches().contains(&switch);
        let movers: Vec<usize> = indices.clone().filter(drives).collect();
        let left = |point: Vector| self.target.effort(&self.grid, point);
        let past = movers.iter().map(|&i| left(level.objects[i].position)).reduce(f32::min)?;
        let field = Field::new(&self.grid, &[object.bounds()], self.range);
        let would_do = |&i: &usize| {
            let object = &level.objects[i];
            let presses =
                |mass| key.map_or(needed.is_some_and(|needed| mass >= needed), |key| key == i);
            matches!(object.kind, Kind::Crate { mass, hang: None } if presses(mass))
                && field.effort(&self.grid, object.position) < CRATE_RANGE
                && !without.bans_object(i)
        };
        let needs_crate = key.is_some()
            || needed.is_some_and(|needed| needed > 1.0 || !latch && object.fittings.hold == 0.0);
        let crates = indices.filter(|i| needs_crate && would_do(i)).collect();
        let above = object.position + Vector::Y;
        let (rest, sealed) = (left(above), !self.target.reaches(&self.grid, above));
        let past = past.min(rest) - 1.0;
        Some(Errand { switch, latch, sealed, movers, crates, field, rest, past })
    }

    /// The field toward waypoint `index` or, after the last, the target; and the effort beyond it.
    fn leg(&self, index: usize) -> (&Field, f32) {
        self.waypoints.get(index).map_or((&self.target, 0.0), |next| (&next.field, next.rest))
    }

    /// How many waypoints are behind a runner at `centre`, who had passed `passed` of them.
    pub fn waypoints_passed(&self, passed: usize, centre: Vector) -> usize {
        let next = self.waypoints.get(passed);
        passed + usize::from(next.is_some_and(|next| next.reach.contains(Bounds::at(centre))))
    }

    /// An estimate whose plan is the direct way.
    pub fn daring_estimate(&self, centre: Vector) -> Estimate {
        let direct = self.direct.effort(&self.grid, centre);
        Estimate {
            direct,
            planned: direct,
            hauling: 0.0,
            heading: self.direct.heading(&self.grid, centre),
        }
    }

    pub fn estimate(&self, world: &World, centre: Vector, waypoints_passed: usize) -> Estimate {
        let left = self.target.effort(&self.grid, centre);
        let (field, rest) = self.leg(waypoints_passed);
        let mut estimate = Estimate {
            direct: self.direct.effort(&self.grid, centre),
            planned: rest + field.effort(&self.grid, centre),
            hauling: 0.0,
            heading: field.heading(&self.grid, centre),
        };
        let pending = |errand: &&Errand| left > errand.past && !errand.is_done(world);
        for errand in self.errands.iter().rev().filter(pending) {
            let (approach, hauling, heading) = errand.plan(&self.grid, world, centre);
            estimate.planned += PRESS_REWARD + hauling;
            estimate.hauling += hauling;
            // The designer's waypoints know the way better.
            if self.waypoints.is_empty() && !errand.sealed {
                estimate.planned += (approach + errand.rest - left).max(0.0);
                estimate.heading = heading;
            }
        }
        estimate
    }
}

impl Errand {
    fn is_done(&self, world: &World) -> bool {
        let (switch, objects) = (world.object(self.switch), &world.level().objects);
        let rests_on_it = |&index: &usize| {
            let reach = objects[index].shape.radius() + objects[self.switch].shape.radius();
            world.object(index).position.distance(switch.position) < reach
                && world.player().carrying != Some(index)
        };
        let has_moved = |&index: &usize| world.object(index).position != objects[index].position;
        match switch.triggered {
            true => self.latch || self.crates.is_empty() || self.crates.iter().any(rests_on_it),
            false => self.crates.is_empty() && self.movers.iter().any(has_moved),
        }
    }

    /// The runner's effort to get to the switch, the extra effort of a crate, and the way to go.
    fn plan(&self, grid: &Grid, world: &World, centre: Vector) -> (f32, f32, Vector) {
        let (own, heading) = (self.field.effort(grid, centre), self.field.heading(grid, centre));
        let by_crate = |&index: &usize| {
            let position = world.object(index).position;
            let haul = self.field.effort(grid, position);
            let onward = self.field.heading(grid, position).x.signum();
            let behind =
                position - Vector::X * onward * world.level().objects[index].shape.radius();
            let fetch = behind.distance(centre).max(own - haul);
            let is_behind = own > haul || world.player().carrying == Some(index);
            let heading = if is_behind { heading } else { (behind - centre).normalize_or_zero() };
            (fetch + haul, haul * (CRATE_EFFORT - 1.0), heading)
        };
        let best =
            self.crates.iter().map(by_crate).min_by(|a, b| (a.0 + a.1).total_cmp(&(b.0 + b.1)));
        best.unwrap_or((own, 0.0, heading))
    }
}
