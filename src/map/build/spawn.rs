//! Where the runner starts: where the map says, where it hints, or where there is room to stand.

use super::label::{Class, SPAWN_NAMES};
use super::layers::Placed;
use super::room::{self, Room};
use super::tiled_shape::Form;
use crate::geometry::{self, Segment};
use crate::level::{Bounds, Frame, Kind, Level, Object, Outline, Surface, Vector};
use crate::map::diagnostic::{Diagnostic, Diagnostics, Site};
use crate::map::names;
use crate::map::transform::Point;

/// The cosine of the steepest ground that counts as a place to stand: a little over 45 degrees.
const STEEPEST: f32 = 0.69;
/// Tiles between a guessed spawn and a box that would push or hurt the runner.
const BERTH: f32 = 0.1;
const ADD_ONE: &str = "add a point object of type Spawn";

/// Something in the map that is, or could be, the spawn.
pub struct Candidate {
    /// For another game's name, its place in [`SPAWN_NAMES`].
    pub guess: Option<usize>,
    pub is_hidden: bool,
    pub feet: Point,
    pub site: Site,
}

/// Among the ground, "main" or "start" is more likely a floor than a player.
pub fn could_name_a_floor(rank: usize) -> bool {
    matches!(SPAWN_NAMES[rank], "main" | "start")
}

/// The place in [`SPAWN_NAMES`] of an object that another game would start its player at.
pub fn rank_of(object: &Placed, is_among_ground: bool) -> Option<usize> {
    let by_name = names::position(&object.name, &SPAWN_NAMES);
    match object.label.class {
        Class::MaybeSpawn(rank) => Some(by_name.map_or(rank, |by_name| by_name.min(rank))),
        Class::Untyped if is_among_ground && object.shape.form != Form::Point => {
            by_name.filter(|&rank| !could_name_a_floor(rank))
        }
        Class::Untyped | Class::Foreign => by_name,
        Class::Ours(_) | Class::Platform => None,
    }
}

/// The best, and the first of those that tie.
pub fn choose(candidates: Vec<Candidate>, report: &mut Diagnostics) -> Option<Candidate> {
    let rank = |candidate: &Candidate| (candidate.guess, candidate.is_hidden);
    let best = candidates.iter().map(rank).min()?;
    let mut tied = candidates.into_iter().filter(|candidate| rank(candidate) == best);
    let chosen = tied.next()?;
    if let Some(guess) = chosen.guess {
        let message =
            format!("no object has the type Spawn, so this `{}` is the spawn", SPAWN_NAMES[guess]);
        report.add(Diagnostic::warning("spawn-guessed", message).fix(ADD_ONE).on(&chosen.site));
    }
    if let Some(second) = tied.next() {
        let message =
            format!("there is more than one spawn, and the first is used: {}", chosen.site.label);
        report.add(Diagnostic::warning("spawn-tie", message).fix("keep only one").on(&second.site));
    }
    Some(chosen)
}

/// The candidate's feet, or the nearest free place if it is buried.
pub fn unbury(
    chosen: &Candidate,
    terrain: &[Outline],
    frame: Frame,
    report: &mut Diagnostics,
) -> Vector {
    let feet = frame.point_from_map(chosen.feet.into());
    if room::is_free(terrain, feet) {
        return feet;
    }
    let free = Room::new(terrain).nearest_free(feet).or_else(|| on_top(terrain)).unwrap_or(feet);
    if free.distance(feet) > 0.5 {
        let [x, y] = frame.point_to_map(free);
        let message =
            format!("the spawn is buried in the ground, so the runner starts at {x:.2},{y:.2}");
        let fix = "move it to where there is room for a runner 0.75 wide and 1.5 tall";
        report.add(Diagnostic::warning("spawn-buried", message).fix(fix).on(&chosen.site));
    }
    free
}

/// Where to start in a map that does not say. `ceiling` is the top of a finite map.
pub fn guess(level: &Level, ceiling: Option<f32>, site: &Site, report: &mut Diagnostics) -> Vector {
    let terrain = with_rings_filled(level);
    let obstacles: Vec<Outline> = level.objects.iter().flat_map(obstacle).collect();
    let clear_of_obstacles = |feet| match room::is_free(&obstacles, feet) {
        true => feet,
        false => standing(&terrain, &[&terrain[..], &obstacles].concat(), ceiling).unwrap_or(feet),
    };
    let on_a_mover = || {
        let carries = |o: &&Object| matches!(o.kind, Kind::Mover(_) | Kind::Seesaw { .. });
        let mover = level.objects.iter().find(carries).filter(|_| terrain.is_empty())?;
        Some(Vector::new(mover.position.x, mover.bounds().max.y))
    };
    let feet = standing(&terrain, &terrain, ceiling).map(clear_of_obstacles).or_else(on_a_mover);
    // With nothing to stand on, `no-solid` says all there is to say.
    let Some(feet) = feet.or_else(|| on_top(&terrain)) else { return Vector::ZERO };
    let message = "the map has no spawn, so the runner starts at the leftmost place to stand";
    let site = site.clone().at(level.frame.point_to_map(feet));
    report.add(Diagnostic::warning("no-spawn", message).fix(ADD_ONE).on(&site));
    feet
}

/// The part of an object that the runner should not start in.
fn obstacle(object: &Object) -> Vec<Outline> {
    use Kind::*;
    if matches!(object.kind, Checkpoint | Gem | Water | Sign { .. } | Waypoint { .. }) {
        return Vec::new();
    }
    if object.shape.outlines().iter().map(|outline| outline.points.len()).sum::<usize>() <= 4 {
        return vec![Outline::rectangle(object.bounds().grown(BERTH), Surface::default())];
    }
    // The box round a winding shape could cover half the level.
    let placed = |outline: &Outline| Outline {
        points: outline.points.iter().map(|&point| object.pose() * point).collect(),
        ..outline.clone()
    };
    object.shape.outlines().iter().map(placed).collect()
}

/// Many games trace each block of ground with a line that ends where it began, and a runner inside
/// one would be trapped. The largest such ring is a room instead, if most things are inside it.
fn with_rings_filled(level: &Level) -> Vec<Outline> {
    /// Of the things that might be inside the ring, this many are tried.
    const SAMPLE: usize = 32;
    let mut terrain = level.terrain.clone();
    let is_ring = |line: &Outline| !line.closed && line.points.first() == line.points.last();
    let rings: Vec<usize> = (0..terrain.len()).filter(|&i| is_ring(&terrain[i])).collect();
    for &ring in &rings {
        let Outline { points, one_way, .. } = &terrain[ring];
        let filled = Outline::polygon(points[1..].to_vec(), Surface::default());
        terrain[ring] = Outline { one_way: *one_way, ..filled };
    }
    let area = |&ring: &usize| terrain[ring].signed_area();
    if let Some(ring) = rings.into_iter().max_by(|a, b| area(a).total_cmp(&area(b))) {
        let others = (0..terrain.len()).filter(|&i| i != ring).map(|i| terrain[i].points[0]);
        let objects = level.objects.iter().map(|object| object.position);
        let things: Vec<Vector> = objects.take(SAMPLE).chain(others.take(SAMPLE)).collect();
        let inside = things.iter().filter(|&&at| room::is_inside(&terrain[ring..=ring], at));
        if inside.count() * 2 >= things.len() {
            terrain[ring] = level.terrain[ring].clone();
        }
    }
    terrain
}

/// The leftmost place on `terrain`, inside the level, where the runner is clear of `blocked`.
fn standing(terrain: &[Outline], blocked: &[Outline], ceiling: Option<f32>) -> Option<Vector> {
    let mut room = Room::new(blocked);
    let bounds = bounds_of(terrain.iter());
    let everywhere = floors(terrain.iter());
    let holes = || terrain.iter().filter(|outline| outline.signed_area() < 0.0);
    let enclosed: f64 = holes().map(|hole| -hole.signed_area()).sum();
    // A small cave is not the level, but the rooms of a closed building are.
    let is_indoors = enclosed > f64::from(bounds.size().element_product()) / 4.0;
    let indoors = if is_indoors { floors(holes()) } else { Vec::new() };

    let roof = roof_height(&everywhere, bounds);
    let is_wall_top = left_wall(&everywhere, bounds);
    let is_inside = |floor: &Segment| {
        let height = floor[0].y.min(floor[1].y);
        !is_wall_top(floor)
            && roof.is_none_or(|roof| height < roof)
            && ceiling.is_none_or(|top| height + room::HEIGHT <= top)
    };
    let inside = everywhere.iter().copied().filter(is_inside).collect();
    [indoors, inside, everywhere]
        .into_iter()
        .find_map(|floors| leftmost(floors, &mut room, blocked))
}

fn bounds_of<'a>(outlines: impl Iterator<Item = &'a Outline>) -> Bounds {
    let mut points = outlines.flat_map(|outline| outline.points.iter().copied());
    let first = Bounds::at(points.next().unwrap_or_default());
    points.fold(first, Bounds::including)
}

/// Above the highest point, where there is always room.
fn on_top(terrain: &[Outline]) -> Option<Vector> {
    let points = terrain.iter().flat_map(|outline| outline.points.iter().copied());
    points.max_by(|a, b| a.y.total_cmp(&b.y))
}

/// Each from its left end to its right.
fn floors<'a>(outlines: impl Iterator<Item = &'a Outline>) -> Vec<Segment> {
    let edges =
        outlines.flat_map(|outline| outline.edges().map(|(a, b, _)| ([a, b], outline.closed)));
    let facing_up = edges.map(|([a, b], closed)| if closed || a.x > b.x { [a, b] } else { [b, a] });
    facing_up.filter(|&edge| geometry::outward(edge).y >= STEEPEST).map(|[a, b]| [b, a]).collect()
}

/// Just under the level's highest floors, if they are a roof over others or the tops of its walls.
fn roof_height(floors: &[Segment], bounds: Bounds) -> Option<f32> {
    let height = bounds.max.y - 0.1;
    let (top, lower): (Vec<Segment>, Vec<Segment>) =
        floors.iter().partition(|[a, b]| a.y.min(b.y) >= height);
    let left = top.iter().map(|floor| floor[0].x).reduce(f32::min)?;
    let right = top.iter().map(|floor| floor[1].x).reduce(f32::max)?;
    let beneath = |floors: &[Segment]| -> f32 {
        floors.iter().map(|[a, b]| (b.x.min(right) - a.x.max(left)).max(0.0)).sum()
    };
    (beneath(&lower) >= beneath(&top) / 2.0).then_some(height)
}

/// Tells the top of a thin wall that closes the level on the left.
fn left_wall(floors: &[Segment], bounds: Bounds) -> impl Fn(&Segment) -> bool + use<> {
    const THICKEST: f32 = 2.1;
    let inner_face = bounds.min.x + THICKEST;
    let beside = floors.iter().filter(|[left, right]| left.x < inner_face && right.x > inner_face);
    let foot = beside.map(|[left, _]| left.y).fold(f32::MAX, f32::min);
    move |[_, right]| right.x < inner_face && right.y - foot > room::HEIGHT
}

fn leftmost(mut floors: Vec<Segment>, room: &mut Room, terrain: &[Outline]) -> Option<Vector> {
    floors.sort_unstable_by(|a, b| a[0].x.total_cmp(&b[0].x).then(a[0].y.total_cmp(&b[0].y)));
    let mut best: Option<Vector> = None;
    // A floor can lie deep inside a solid or an obstacle, and finding that out takes every edge.
    let mut full_tests = 32;
    for [left, right] in floors {
        let (length, normal) = (left.distance(right), geometry::outward([right, left]));
        let strides = (0..).map(|n| (length / 2.0).min(0.5) + n as f32 / 4.0);
        // It stays so until the runner meets an edge.
        let mut is_buried = false;
        for along in strides.take_while(|&along| along <= length) {
            let feet = room::against(left.lerp(right, along / length), normal);
            if best.is_some_and(|best| feet.x >= best.x) || room.is_spent() || full_tests == 0 {
                break;
            }
            if !room.is_clear(feet) {
                is_buried = false;
            } else if !is_buried {
                full_tests -= 1;
                is_buried = !room::is_free(terrain, feet);
                best = if is_buried { best } else { Some(feet) };
            }
        }
    }
    best
}
