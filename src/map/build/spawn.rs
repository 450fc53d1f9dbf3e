//! Where the runner starts: where the map says, where it hints, or where there is room to stand.

use super::label::SPAWN_NAMES;
use super::room::{self, Room};
use crate::level::{Bounds, Frame, Kind, Level, Outline, Vector};
use crate::map::diagnostic::{Diagnostic, Report, Site};
use crate::map::nearby::{self, Segment};
use crate::map::transform::Point;

/// The cosine of the steepest ground that counts as a place to stand: a little over 45 degrees.
const STEEPEST: f32 = 0.69;
const ADD_ONE: &str = "add a point object of type Spawn";

/// Something in the map that is, or could be, the spawn.
pub struct Candidate {
    /// For another game's name, its place in [`SPAWN_NAMES`].
    pub guess: Option<usize>,
    pub is_hidden: bool,
    pub feet: Point,
    pub site: Site,
}

/// The best, and the first of those that tie.
pub fn choose(candidates: Vec<Candidate>, report: &mut Report) -> Option<Candidate> {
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
    report: &mut Report,
) -> Vector {
    let feet = frame.point_from_map(chosen.feet.into());
    if room::is_free(terrain, feet) {
        return feet;
    }
    let free = Room::new(terrain).nearest_free(feet).unwrap_or_else(|| on_top(terrain));
    if free.distance(feet) > 0.5 {
        let [x, y] = frame.point_to_map(free);
        let message =
            format!("the spawn is buried in the ground, so the runner starts at {x:.2},{y:.2}");
        let fix = "move it to where there is room for a runner 0.75 wide and 1.5 tall";
        report.add(Diagnostic::warning("spawn-buried", message).fix(fix).on(&chosen.site));
    }
    free
}

/// The leftmost place to stand inside the level. `ceiling` is the top of a finite map.
pub fn guess(level: &Level, ceiling: Option<f32>, site: &Site, report: &mut Report) -> Vector {
    let Level { terrain, frame, .. } = level;
    let mut room = Room::new(terrain);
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
    let mut places = [indoors, inside, everywhere]
        .into_iter()
        .map(|floors| leftmost(floors, &mut room, terrain));
    let on_a_mover = || {
        let mover = level
            .objects
            .iter()
            .find(|o| matches!(o.kind, Kind::Mover(_) | Kind::Seesaw { .. }))?;
        terrain.is_empty().then(|| Vector::new(mover.position.x, mover.bounds().max.y))
    };
    let feet = places.find_map(|place| place).or_else(on_a_mover);
    let feet = feet.unwrap_or_else(|| on_top(terrain));
    let message = "the map has no spawn, so the runner starts at the leftmost place to stand";
    let site = site.clone().at(frame.point_to_map(feet));
    report.add(Diagnostic::warning("no-spawn", message).fix(ADD_ONE).on(&site));
    feet
}

fn bounds_of<'a>(outlines: impl Iterator<Item = &'a Outline>) -> Bounds {
    let mut points = outlines.flat_map(|outline| outline.points.iter().copied());
    let first = Bounds::at(points.next().unwrap_or_default());
    points.fold(first, Bounds::including)
}

/// Above the highest point, where there is always room.
fn on_top(terrain: &[Outline]) -> Vector {
    let points = terrain.iter().flat_map(|outline| outline.points.iter().copied());
    points.max_by(|a, b| a.y.total_cmp(&b.y)).unwrap_or_default()
}

/// Each from its left end to its right.
fn floors<'a>(outlines: impl Iterator<Item = &'a Outline>) -> Vec<Segment> {
    let edges =
        outlines.flat_map(|outline| outline.edges().map(|(a, b, _)| ([a, b], outline.closed)));
    let facing_up = edges.map(|([a, b], closed)| if closed || a.x > b.x { [a, b] } else { [b, a] });
    facing_up.filter(|&edge| nearby::outward(edge).y >= STEEPEST).map(|[a, b]| [b, a]).collect()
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
    // A one-way floor can lie deep inside a solid, and finding that out takes the whole terrain.
    let mut full_tests = 32;
    for [left, right] in floors {
        let (length, normal) = (left.distance(right), nearby::outward([right, left]));
        let strides = (0..).map(|n| (length / 2.0).min(0.5) + n as f32 / 4.0);
        for along in strides.take_while(|&along| along <= length) {
            let feet = room::against(left.lerp(right, along / length), normal);
            if best.is_some_and(|best| feet.x >= best.x) || room.is_spent() || full_tests == 0 {
                break;
            }
            if room.is_clear(feet) {
                full_tests -= 1;
                best = room::is_free(terrain, feet).then_some(feet).or(best);
                break;
            }
        }
    }
    best
}
