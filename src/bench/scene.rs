//! What is measured: a level, and what its player does.

use std::sync::Arc;

use crate::input::{Button, Input};
use crate::level::{Bounds, Kind, Level, Object, Shape, Vector};
use crate::replay::Script;
use crate::runner::Facing;

/// A rival in a crowd turns round after this many tiles.
const PATROL_RANGE: f32 = 60.0;
/// Long enough for loose bodies to settle, and for those at rest to fall asleep.
const SETTLING_TICKS: u32 = 180;

/// A level, and what its player does.
#[derive(Clone, Debug)]
pub struct Scene {
    /// Its name in reports.
    pub name: String,
    /// The ground, the bodies and the rivals.
    pub level: Arc<Level>,
    /// The player's input.
    pub play: Play,
    /// The player's feet and velocity, if it does not start at rest on the spawn.
    pub start: Option<(Vector, Vector)>,
    /// Props that start in motion: the index of each, and its velocity.
    pub throws: Vec<(usize, Vector)>,
    /// What the window shows of it, if that is not the player.
    pub focus: Option<Bounds>,
}

/// What the player does in a scene.
#[derive(Clone, Debug)]
pub enum Play {
    /// It runs right for this many ticks, then left for as many, for ever.
    Pace(u32),
    /// It holds these buttons.
    Hold(Input),
    /// It plays a script with all of Careen's moves. Another engine's player is steered along the
    /// way that Careen's takes.
    Script(Arc<Script>),
}

impl Scene {
    /// With the player at rest on the spawn.
    pub fn new(name: impl Into<String>, level: impl Into<Arc<Level>>, play: Play) -> Scene {
        let (name, level) = (name.into(), level.into());
        Scene { name, level, play, start: None, throws: Vec::new(), focus: None }
    }

    /// Adds harmless rivals, spread evenly over the level's floors.
    pub fn with_rivals(self, count: usize) -> Scene {
        let mut level = Arc::unwrap_or_clone(self.level);
        let sky = level.bounds().max.y;
        let edges = level.terrain.iter().filter(|outline| outline.closed).flat_map(|o| o.edges());
        let floors = edges.filter(|&(start, end, _)| {
            Facing::of((start - end).perp().normalize()) == Facing::Floor && start.y < sky
        });
        // One place to each tile of floor, and none near an end, where there may be a wall.
        let places = floors.flat_map(|(start, end, _)| {
            let tiles = start.distance(end) as u32;
            (0..tiles).map(move |tile| start.lerp(end, (tile as f32 + 0.5) / tiles as f32))
        });
        let places: Vec<Vector> = places.chain([level.spawn]).collect();
        let place = |index| places[index * places.len() / count] + Vector::Y * 0.25;
        level.objects.extend(
            (0..count).map(|index| Object::new(harmless_rival(), place(index), Shape::Point)),
        );
        Scene { level: Arc::new(level), ..self }
    }

    /// The player's feet and velocity before the first tick.
    pub fn player_start(&self) -> (Vector, Vector) {
        self.start.unwrap_or((self.level.spawn, Vector::ZERO))
    }

    /// The buttons held after `tick` ticks.
    pub fn input(&self, tick: u32) -> Input {
        match &self.play {
            Play::Pace(leg) if (tick / leg).is_multiple_of(2) => Input::NONE.with(Button::Right),
            Play::Pace(_) => Input::NONE.with(Button::Left),
            Play::Hold(input) => *input,
            Play::Script(script) => script.input(tick),
        }
    }

    /// The ticks that are played before the timing starts. A script is timed from its first.
    pub fn settling_ticks(&self) -> u32 {
        if matches!(self.play, Play::Script(_)) { 0 } else { SETTLING_TICKS }
    }
}

pub(super) fn harmless_rival() -> Kind {
    Kind::Rival { range: PATROL_RANGE, damage: 0.0 }
}
