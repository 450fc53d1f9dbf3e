//! The moves and objects that a route must do without.

use rapier2d::math::Pose;

use crate::geometry;
use crate::level::{Bounds, Kind, Level, Material, Object, Outline, Shape, Vector};
use crate::runner::{self, Event};
use crate::world::{RunnerView, World};

/// Each move, with the events that betray it.
const MOVES: [(&str, &[&str]); 14] = [
    ("jump", &["jump"]),
    ("double-jump", &["double-jump"]),
    ("wall-jump", &["wall-jump"]),
    ("dive", &["dive"]),
    ("dodge", &["dodge"]),
    ("slide", &["slide"]),
    ("crouch", &["crouch", "slide"]),
    ("drop-through", &["drop-through"]),
    ("ledge", &["ledge-grab", "ledge-climb"]),
    ("ledge-grab", &["ledge-grab"]),
    ("ledge-climb", &["ledge-climb"]),
    ("grab", &["grab"]),
    ("throw", &["throw"]),
    ("bounce", &["bounce"]),
];

type IsKind = fn(&Kind) -> bool;

const KINDS: [(&str, IsKind); 18] = [
    ("mover", |kind| matches!(kind, Kind::Mover(_))),
    ("seesaw", |kind| matches!(kind, Kind::Seesaw { .. })),
    ("crate", |kind| matches!(kind, Kind::Crate { .. })),
    ("swing", |kind| matches!(kind, Kind::Crate { hang: Some(_), .. })),
    ("spring", |kind| matches!(kind, Kind::Spring { .. })),
    ("switch", |kind| matches!(kind, Kind::Switch { .. })),
    ("rope", |kind| matches!(kind, Kind::Rope { .. })),
    ("bridge", |kind| matches!(kind, Kind::Bridge)),
    ("pin", |kind| matches!(kind, Kind::Pin { .. })),
    ("breakable", |kind| matches!(kind, Kind::Breakable { .. })),
    ("wind", |kind| matches!(kind, Kind::Wind { .. })),
    ("trigger", |kind| matches!(kind, Kind::Trigger { .. })),
    ("water", |kind| matches!(kind, Kind::Water)),
    ("frost", |kind| matches!(kind, Kind::Frost)),
    ("loop", |kind| matches!(kind, Kind::Loop)),
    ("hazard", |kind| matches!(kind, Kind::Hazard { .. })),
    ("gem", |kind| matches!(kind, Kind::Gem)),
    ("checkpoint", |kind| matches!(kind, Kind::Checkpoint)),
];

/// Whether edge `i` of an outline is a floor of some sort.
type IsFloor = fn(&Outline, usize) -> bool;

const FLOORS: [(&str, IsFloor); 3] = [
    ("one-way", |outline, _| outline.one_way),
    ("conveyor", |outline, i| outline.surfaces[i].conveyor != 0.0),
    ("ice", |outline, i| outline.surfaces[i].material == Material::Ice),
];

/// Tiles. A runner this near an edge touches it.
const TOUCH: f32 = 0.06;

/// A word that names no move, kind or object.
#[derive(Debug, thiserror::Error)]
#[error("`{word}` is no move, no kind of object and no object's name in this map; {advice}")]
pub struct UnknownWord {
    word: String,
    advice: String,
}

/// A branch of the search ends on the tick that it uses any of these. The simulation is unchanged,
/// so what is found holds in the real game.
#[derive(Clone, Debug, Default)]
pub struct Without {
    events: Vec<&'static str>,
    /// Each object's index, in order, and how far its shape reaches from its position.
    objects: Vec<(usize, f32)>,
    floors: Vec<Floor>,
}

/// An edge that must not be stood on.
#[derive(Clone, Copy, Debug)]
struct Floor {
    /// None for terrain.
    object: Option<usize>,
    ends: (Vector, Vector),
}

impl Without {
    /// Each word is a move, a kind of object or floor, the name of objects in `level`, or a list of
    /// those with commas between.
    pub fn new(level: &Level, words: &[impl AsRef<str>]) -> Result<Without, UnknownWord> {
        let mut without = Without::default();
        let is_name = |text: &str| level.objects.iter().any(|object| object.name == text);
        let lists = words.iter().map(AsRef::as_ref);
        for word in lists.flat_map(|list| list.split(move |c| c == ',' && !is_name(list))) {
            let is_it = |name: &str| !name.is_empty() && plain(name) == plain(word);
            if let Some((_, events)) = MOVES.iter().find(|(name, _)| is_it(name)) {
                without.events.extend(*events);
            } else if let Some((_, is_kind)) = KINDS.iter().find(|(name, _)| is_it(name)) {
                without.add_objects(level, |object| is_kind(&object.kind));
            } else if let Some(&(_, is_floor)) = FLOORS.iter().find(|(name, _)| is_it(name)) {
                without.add_floors(level, is_floor);
            } else if level.objects.iter().any(|object| is_it(&object.name)) {
                without.add_objects(level, |object| is_it(&object.name));
            } else {
                return Err(UnknownWord { word: word.into(), advice: advice(level, word) });
            }
        }
        without.objects.sort_by_key(|&(index, _)| index);
        Ok(without)
    }

    /// These bans, and those of the moves that a beginner leaves alone.
    pub(super) fn and_bold_moves(mut self) -> Without {
        self.events.extend(["dive", "dodge"]);
        self
    }

    /// The names of the moves.
    pub fn moves() -> impl Iterator<Item = &'static str> {
        MOVES.iter().map(|&(name, _)| name)
    }

    /// Whether it bans nothing.
    pub fn is_empty(&self) -> bool {
        self.events.is_empty() && self.objects.is_empty() && self.floors.is_empty()
    }

    /// Whether the player used any of these in the last tick.
    pub fn is_broken(&self, world: &World) -> bool {
        let mut own = world.events().iter().filter(|happening| happening.rival.is_none());
        own.any(|happening| self.bans(happening.event)) || self.is_touched(world, &world.player())
    }

    fn add_objects(&mut self, level: &Level, is_banned: impl Fn(&Object) -> bool) {
        let banned = (0..level.objects.len()).filter(|&index| is_banned(&level.objects[index]));
        // A pin cannot be touched, so the bodies that it joins stand for it.
        let is_pin = |object: &Object| matches!(object.kind, Kind::Pin { .. }) && is_banned(object);
        let pins = level.joints().into_iter().filter(|joint| is_pin(&level.objects[joint.object]));
        let pinned = pins.flat_map(|joint| joint.ends).filter_map(|end| Some(end.body?.object));
        self.objects
            .extend(banned.chain(pinned).map(|index| (index, level.objects[index].shape.radius())));
    }

    fn add_floors(&mut self, level: &Level, is_floor: IsFloor) {
        let terrain = level.terrain.iter().map(|outline| (None, outline));
        let objects = level.objects.iter().enumerate().flat_map(|(index, object)| {
            object.shape.outlines().iter().map(move |outline| (Some(index), outline))
        });
        for (object, outline) in terrain.chain(objects) {
            let edges = outline.edges().enumerate().filter(|&(i, _)| is_floor(outline, i));
            self.floors.extend(edges.map(|(_, (a, b, _))| Floor { object, ends: (a, b) }));
        }
    }

    pub(super) fn bans(&self, event: Event) -> bool {
        match event {
            Event::Switch { object, pressed: true }
            | Event::Gem { object }
            | Event::Checkpoint { object }
            | Event::RopeGrab { object }
            | Event::Break { object }
            | Event::Loop { object }
            | Event::Spring { object } => self.bans_object(object),
            _ => self.events.contains(&event.name()),
        }
    }

    pub(super) fn bans_object(&self, index: usize) -> bool {
        self.objects.binary_search_by_key(&index, |&(banned, _)| banned).is_ok()
    }

    /// Whether the player now touches a banned object or stands on a banned floor.
    pub(super) fn is_touched(&self, world: &World, player: &RunnerView) -> bool {
        let pose_of = |index: usize| {
            let view = world.object(index);
            Pose::new(view.position, view.angle)
        };
        let touches = |&(index, radius): &(usize, f32)| {
            let radius = match world.level().objects[index].kind {
                // Only catching, breaking, rounding or standing on one of these is a use of it.
                Kind::Rope { .. }
                | Kind::Bridge
                | Kind::Pin { .. }
                | Kind::Breakable { .. }
                | Kind::Loop => f32::MIN,
                _ => radius,
            };
            let near =
                world.object(index).position.distance(player.centre) < radius + runner::HEIGHT;
            let stands = player.floor.is_some_and(|floor| floor.object == Some(index));
            stands || near && overlaps(&world.level().objects[index].shape, pose_of(index), player)
        };
        let stands_on = |floor: &Floor| {
            player.floor.is_some_and(|under| under.object == floor.object) && {
                let pose = floor.object.map_or(Pose::IDENTITY, pose_of);
                is_near(pose.inverse() * spine(player)[0], floor.ends)
            }
        };
        self.objects.iter().any(touches) || self.floors.iter().any(stands_on)
    }
}

/// Points along the middle of the capsule, from the lowest.
fn spine(player: &RunnerView) -> [Vector; 3] {
    let low = player.feet + Vector::Y * runner::WIDTH / 2.0;
    [low, player.centre, 2.0 * player.centre - low]
}

/// A one-way outline is only ever stood on, so passing through it does not count.
fn overlaps(shape: &Shape, pose: Pose, player: &RunnerView) -> bool {
    spine(player).into_iter().map(|point| pose.inverse() * point).any(|point| {
        let solid = shape.outlines().iter().filter(|outline| !outline.one_way);
        let mut edges = solid.clone().flat_map(Outline::edges);
        match shape {
            Shape::Outlines(_) => {
                edges.any(|(a, b, _)| is_near(point, (a, b))) || encloses(solid, point)
            }
            _ => point.length() < shape.radius() + runner::WIDTH / 2.0 + TOUCH,
        }
    })
}

fn is_near(point: Vector, (a, b): (Vector, Vector)) -> bool {
    let reach = runner::WIDTH / 2.0 + TOUCH;
    Bounds::at(a).including(b).grown(reach).contains(Bounds::at(point))
        && geometry::closest([a, b], point).distance(point) < reach
}

pub(super) fn encloses<'a>(outlines: impl Iterator<Item = &'a Outline>, point: Vector) -> bool {
    let edges = outlines.filter(|outline| outline.closed).flat_map(Outline::edges);
    geometry::is_inside(edges.map(|(a, b, _)| [a, b]), point)
}

/// Names match whatever their case, spaces, hyphens or underscores.
fn plain(name: &str) -> String {
    name.chars().filter(|c| !matches!(c, ' ' | '-' | '_')).flat_map(char::to_lowercase).collect()
}

fn advice(level: &Level, word: &str) -> String {
    let kinds = KINDS.iter().map(|kind| kind.0).chain(FLOORS.iter().map(|floor| floor.0));
    let mut known: Vec<&str> = kinds.chain(Without::moves().map(|name| name as &str)).collect();
    let list = known.join(", ");
    known.extend(level.objects.iter().map(|object| object.name.as_str()).filter(|n| !n.is_empty()));
    let distances =
        known.iter().map(|name| (strsim::osa_distance(&plain(name), &plain(word)), name));
    match distances.min() {
        Some((0..=2, name)) => format!("did you mean `{name}`?"),
        _ => format!("the moves and kinds are {list}"),
    }
}
