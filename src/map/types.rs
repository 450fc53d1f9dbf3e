//! Every object type and property, declared once. The reader, its hints, the Tiled project and the
//! reference page all come from here.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::names;
use crate::level::{Kind, Material};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Type {
    Spawn,
    Goal,
    Checkpoint,
    Gem,
    Hazard,
    Solid,
    OneWay,
    Mover,
    Seesaw,
    Crate,
    Spring,
    Switch,
    Water,
    Frost,
    Loop,
    Rival,
    Sign,
    Waypoint,
    Camera,
    Secret,
    Pin,
    Rope,
    Bridge,
    Breakable,
    Wind,
    Trigger,
}

pub(super) struct Declaration {
    pub tag: Type,
    pub name: &'static str,
    /// In Tiled and in diagrams.
    pub colour: [u8; 3],
    pub about: &'static str,
    pub properties: &'static [Property],
    pub as_point: AsPoint,
}

/// What an object becomes when it is drawn as a point. Sizes are in tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum AsPoint {
    Point,
    /// A box that stands on the point.
    Standing(f64, f64),
    /// A box round the point.
    Centred(f64, f64),
    /// Nothing: it is left out, with a warning.
    Nothing,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Property {
    pub name: &'static str,
    pub value: Value,
    pub about: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value {
    /// With no default, `about` says what stands in.
    Number {
        default: Option<f64>,
        min: f64,
        max: f64,
    },
    Whole,
    /// False by default.
    Flag,
    /// A flag that is true by default.
    On,
    Text,
    Object,
    Material,
    /// One of [`CHAPTERS`], or unset.
    Chapter,
    File,
}

/// The chapters that have colours, tilesets and music of their own.
pub const CHAPTERS: &[&str] = &["valley", "foundry", "glacier", "harbour"];

/// Characters in a value. Each object that inherits a text gets its own copy.
pub(super) const LONGEST_VALUE: usize = 1000;

/// No more of `value` than shows that it is too long.
pub(super) fn cut_short(value: &str) -> &str {
    value.char_indices().nth(LONGEST_VALUE + 1).map_or(value, |(end, _)| &value[..end])
}

impl Property {
    /// Whether writing `text` is the same as leaving the property unset.
    pub fn is_default(&self, text: &str) -> bool {
        match self.value {
            Value::Number { default, .. } => text.parse().ok() == default,
            Value::Whole | Value::Object => text == "0",
            Value::Flag => text == "false",
            Value::On => text == "true",
            Value::Material => text == Material::default().name(),
            Value::Text | Value::Chapter | Value::File => text.is_empty(),
        }
    }
}

const fn property(name: &'static str, value: Value, about: &'static str) -> Property {
    Property { name, value, about }
}

const fn number(default: f64, min: f64, max: f64) -> Value {
    Value::Number { default: Some(default), min, max }
}

const fn optional(min: f64, max: f64) -> Value {
    Value::Number { default: None, min, max }
}

#[rustfmt::skip]
mod table {
    use super::{AsPoint, Declaration, Property, Type, Value, number, optional, property};

    pub const SOLID: Property = property("solid", Value::Flag, "Whether it is ground, whatever the rules say. `collides` and `collidable` mean the same");
    pub const ONE_WAY: Property = property("one_way", Value::Flag, "Blocks only from above");
    pub const MATERIAL: Property = property("material", Value::Material, "Sets friction, footsteps and dust");
    pub const CONVEYOR: Property = property("conveyor", number(0.0, -100.0, 100.0), "Tiles a second. Positive carries a rider on top to the right");
    pub const PATH: Property = property("path", Value::Object, "The line to follow: there and back on a polyline, round on a polygon, rectangle or ellipse");
    pub const SPEED: Property = property("speed", number(3.0, 0.0, 200.0), "Tiles a second along the path");
    pub const WAIT: Property = property("wait", number(0.0, 0.0, 3600.0), "Seconds at each end. With a `switch`, seconds that it goes on after that is released");
    pub const EASE: Property = property("ease", Value::Flag, "Starts and stops gently");
    pub const PHASE: Property = property("phase", number(0.0, 0.0, 1.0), "The share of its cycle that is done at the start");
    pub const SPIN: Property = property("spin", number(0.0, -3600.0, 3600.0), "Degrees a second, clockwise about its centre");
    pub const SWITCH: Property = property("switch", Value::Object, "The switches and triggers that drive it: one, a list, or a name that several share");
    pub const NEEDS: Property = property("needs", Value::Text, "How many of its switches must be pressed: `all`, as when it is unset, or `any`");
    pub const INVERT: Property = property("invert", Value::Flag, "It is driven while its switches are not pressed");
    pub const RAIL: Property = property("rail", Value::On, "Its path is drawn");
    pub const PARENT: Property = property("parent", Value::Object, "The `Crate`, `Seesaw` or `Mover` that it rides");
    pub const HOLD: Property = property("hold", number(0.0, 0.0, 3600.0), "Seconds that it stays pressed after it is left");
    pub const KEY: Property = property("key", Value::Object, "The one `Crate` that presses it, whatever that weighs");
    pub const GEMS: Property = property("gems", number(0.0, 0.0, 200_000.0), "How many gems must have been collected for it to work");
    pub const BOUNCE: Property = property("bounce", number(0.0, 0.0, 1.0), "The share of its speed with which it rebounds");
    pub const FRICTION: Property = property("friction", optional(0.0, 10.0), "Against the ground and other crates. Left unset, it is the tuning's `prop_friction`");
    pub const STRENGTH: Property = property("strength", optional(0.001, 10_000_000.0), "The load that breaks its joint, in runners' weights. Left unset, it never breaks");
    pub const PIN_LIMIT: Property = property("limit", optional(0.0, 180.0), "Degrees that it turns to either side, and 0 welds. Left unset, it turns freely");
    pub const MOTOR: Property = property("motor", number(0.0, -3600.0, 3600.0), "Degrees a second, clockwise, of the later body on the earlier");
    pub const STRETCH: Property = property("stretch", number(0.0, 0.0, 1.0), "The share of its length that one runner's weight adds");
    pub const BLOW: Property = property("strength", number(32.0, 0.001, 10_000_000.0), "The blow that breaks it: mass in runners times closing speed");
    pub const CRUMBLE: Property = property("crumble", optional(0.0, 3600.0), "Seconds from being stood on until it goes. Left unset, it bears any weight");
    pub const REGROW: Property = property("regrow", optional(0.0, 3600.0), "Seconds until it returns, once its place is clear. Left unset, it never does");
    pub const FORCE: Property = property("force", number(80.0, 0.0, 1000.0), "Tiles a second, each second. Gravity is 56");
    pub const HAZARD_DAMAGE: Property = property("damage", number(100.0, 0.0, 100_000.0), "Points of the runner's 100");
    pub const RIVAL_DAMAGE: Property = Property { value: number(34.0, 0.0, 100_000.0), ..HAZARD_DAMAGE };
    pub const SEESAW_MASS: Property = property("mass", number(2.0, 0.001, 100_000.0), "In runners");
    pub const LIMIT: Property = property("limit", number(30.0, 0.0, 180.0), "Degrees that it tips to either side");
    pub const CRATE_MASS: Property = property("mass", optional(0.001, 100_000.0), "In runners. Left unset, it is the area in tiles");
    pub const HANG: Property = property("hang", Value::Object, "A point to swing from, or a body to hang from");
    pub const POWER: Property = property("power", number(30.0, 0.0, 200.0), "Tiles a second");
    pub const SWITCH_MASS: Property = property("mass", number(0.5, 0.0, 100_000.0), "The weight that presses it, in runners");
    pub const LATCH: Property = property("latch", Value::Flag, "Stays pressed");
    pub const RANGE: Property = property("range", number(8.0, 0.0, 16_000.0), "Tiles that it patrols");
    pub const TEXT: Property = property("text", Value::Text, "`{jump}` and the other buttons' names show the bound key or button. A text object gives its own text");
    pub const ORDER: Property = property("order", Value::Whole, "Lower numbers come first");
    pub const SMOOTH: Property = property("smooth", Value::Flag, "Turns a polygon or polyline into a [curve through its points](maps.md#curves)");
    pub const ICON: Property = property("icon", Value::Flag, "On a tile: an object that has this tile is a plain rectangle, and the picture is seen only in Tiled");
    pub const ZOOM: Property = property("zoom", number(1.0, 0.25, 4.0), "Above 1 the view is nearer, and below 1 wider");
    pub const OFFSET_X: Property = property("offset_x", number(0.0, -100.0, 100.0), "Tiles that the view moves to the right");
    pub const OFFSET_Y: Property = property("offset_y", number(0.0, -100.0, 100.0), "Tiles that the view moves down");
    pub const LOCK: Property = property("lock", Value::Flag, "The view stands still, and shows the whole zone");

    pub const TITLE: Property = property("title", Value::Text, "The level's name in the game");
    pub const UNIT: Property = property("unit", optional(0.01, 100_000.0), "Pixels in one game tile. Left unset, it is the map's tile height");
    pub const PAR: Property = property("par", optional(0.01, 100_000.0), "The time for gold, in seconds, until `careen solve --par` has set the medals");
    pub const MUSIC: Property = property("music", Value::File, "An Ogg Vorbis or WAV file to play in a loop, or the name of a chapter");
    pub const CHAPTER: Property = property("chapter", Value::Chapter, "Whose colours and ground it takes, and whose music unless it has its own. Left unset, it is the one that `music` names");
    pub const RECIPIENT: Property = property("recipient", Value::Text, "Who waits at the goal for the letter");
    pub const THANKS: Property = property("thanks", Value::Text, "What they say on getting it, in a line");
    pub const ARRIVAL: Property = property("arrival", Value::Text, "A few lines that are shown after the level, to end its chapter or the game");
    pub const BARE: Property = property("bare", Value::Flag, "No scenery is scattered on ground that is drawn as an outline");
    pub const TEACHES: Property = property("teaches", Value::Text, "What the level is built round, in the words of `careen solve --without`");

    pub const OF_MAP: &[Property] = &[TITLE, CHAPTER, MUSIC, PAR, BARE, UNIT, TEACHES, RECIPIENT, THANKS, ARRIVAL];
    /// What any object, tile, collision shape or layer can say.
    pub const OF_GROUND: &[Property] = &[SOLID, ONE_WAY, MATERIAL, CONVEYOR, SMOOTH];

    const fn declare(tag: Type, name: &'static str, colour: u32, as_point: AsPoint, properties: &'static [Property], about: &'static str) -> Declaration {
        let [_, red, green, blue] = colour.to_be_bytes();
        Declaration { tag, name, colour: [red, green, blue], about, properties, as_point }
    }

    /// In the order of [`Type`].
    pub static TYPES: &[Declaration] = &[
        declare(Type::Spawn, "Spawn", 0x1fb85c, AsPoint::Point, &[],
            "Where the runner's feet start: a point, or a shape's bottom centre."),
        declare(Type::Goal, "Goal", 0xf2b705, AsPoint::Standing(1.0, 2.0), &[PARENT],
            "Ends the level on touch."),
        declare(Type::Checkpoint, "Checkpoint", 0x14b8a6, AsPoint::Standing(1.0, 2.0), &[],
            "After a death, the runner returns to the bottom centre of the last one touched."),
        declare(Type::Gem, "Gem", 0xe44fc8, AsPoint::Centred(0.75, 0.75), &[PARENT],
            "Collected on touch."),
        declare(Type::Hazard, "Hazard", 0xe5322d, AsPoint::Centred(1.0, 1.0), &[HAZARD_DAMAGE, PATH, SPEED, WAIT, EASE, PHASE, SPIN, SWITCH, NEEDS, INVERT, RAIL, PARENT],
            "Hurts on touch, and can move as a `Mover` does."),
        declare(Type::Solid, "Solid", 0x64748b, AsPoint::Nothing, &[MATERIAL, CONVEYOR, SMOOTH],
            "Fixed ground. An open polyline blocks from both sides."),
        declare(Type::OneWay, "OneWay", 0xa3835b, AsPoint::Nothing, &[MATERIAL, CONVEYOR, SMOOTH],
            "Fixed ground that blocks only from above. Down with jump drops through."),
        declare(Type::Mover, "Mover", 0x3b82f6, AsPoint::Centred(3.0, 0.5), &[PATH, SPEED, WAIT, EASE, PHASE, SPIN, SWITCH, NEEDS, INVERT, RAIL, ONE_WAY, MATERIAL, CONVEYOR],
            "A platform, piston, door or wheel that nothing stops. It leaves at once from where it is drawn, and is displaced as its path is from the path's first point. With a `switch` it goes to the end while that is pressed, and else returns. A tile layer with a `path` or a `spin` is a mover too."),
        declare(Type::Seesaw, "Seesaw", 0x8b5cf6, AsPoint::Centred(6.0, 0.5), &[SEESAW_MASS, LIMIT, STRENGTH, MATERIAL],
            "A beam pinned at its centre, which tips under weight."),
        declare(Type::Crate, "Crate", 0xc2762b, AsPoint::Standing(1.0, 1.0), &[CRATE_MASS, HANG, STRENGTH, BOUNCE, FRICTION, SWITCH, NEEDS, INVERT, MATERIAL],
            "A loose body: a box, a ball or a polygon. With a `switch` it is held where it is drawn until that is pressed."),
        declare(Type::Spring, "Spring", 0x84cc16, AsPoint::Standing(1.0, 0.5), &[POWER, PARENT, MATERIAL],
            "Throws any body along its own up. Rotate the object, or flip the tile, to aim it."),
        declare(Type::Switch, "Switch", 0xf97316, AsPoint::Standing(1.0, 0.25), &[SWITCH_MASS, LATCH, HOLD, KEY, GEMS, PARENT, MATERIAL],
            "Pressed by weight. It drives each object whose `switch` names it."),
        declare(Type::Water, "Water", 0x2596d1, AsPoint::Nothing, &[PARENT],
            "Makes the runner damp, and buoys bodies up."),
        declare(Type::Frost, "Frost", 0x8fd8ee, AsPoint::Nothing, &[],
            "Freezes the runner, and a damp one for twice as long."),
        declare(Type::Loop, "Loop", 0xf59e0b, AsPoint::Nothing, &[],
            "Draw it as a circle that rests on the ground. The runner enters at the bottom from either side, runs round once, and leaves on the far side. One that is 8 tiles across takes a speed of 31. Crates pass through it."),
        declare(Type::Rival, "Rival", 0x9f1239, AsPoint::Point, &[RANGE, RIVAL_DAMAGE],
            "A runner that patrols to the right of its start and back. It hurts the player, but for its head, which is bounced off. It passes through other rivals, and can be crushed. With `damage` 0 it passes through the player too."),
        declare(Type::Sign, "Sign", 0x78716c, AsPoint::Point, &[TEXT],
            "A hint for the player."),
        declare(Type::Waypoint, "Waypoint", 0x6366f1, AsPoint::Point, &[ORDER],
            "A hint for the solver. The player never sees it."),
        declare(Type::Camera, "Camera", 0x0ea5e9, AsPoint::Nothing, &[ZOOM, OFFSET_X, OFFSET_Y, LOCK],
            "Directs the camera while the runner is inside its upright box. The runner is always kept in view. Where zones overlap, the last in the file rules."),
        declare(Type::Secret, "Secret", 0x475569, AsPoint::Nothing, &[MATERIAL, SMOOTH],
            "Looks like ground and is not. It hides what is behind it, and fades while the runner is inside."),
        declare(Type::Pin, "Pin", 0x0f766e, AsPoint::Point, &[PIN_LIMIT, MOTOR, STRENGTH, SWITCH, NEEDS, INVERT],
            "A point that hinges the last body under it to the one before, or to the world. With a `switch`, its motor runs only while that is pressed, and one with no motor is pulled out."),
        declare(Type::Rope, "Rope", 0xa16207, AsPoint::Nothing, &[STRETCH, STRENGTH, SWITCH, NEEDS, INVERT, SMOOTH],
            "A polyline that the runner can catch. Its first point is tied to the body under it, or to the world. Its last is tied to the body under it, or hangs free. A `switch` cuts it."),
        declare(Type::Bridge, "Bridge", 0x92400e, AsPoint::Nothing, &[STRENGTH, SWITCH, NEEDS, INVERT, MATERIAL, SMOOTH],
            "A polyline that becomes hinged planks. Each end is tied to the body under it, or to the world. A `switch` lets its last end go."),
        declare(Type::Breakable, "Breakable", 0xb45f5f, AsPoint::Standing(1.0, 1.0), &[BLOW, CRUMBLE, REGROW, MATERIAL],
            "Ground that a hard enough blow breaks. Each tile of this type breaks by itself."),
        declare(Type::Wind, "Wind", 0x5eb6c9, AsPoint::Nothing, &[FORCE, SWITCH, NEEDS, INVERT, PARENT],
            "Blows what is inside it along its own up, and heavier crates less. With a `switch` it blows only while that is pressed."),
        declare(Type::Trigger, "Trigger", 0xfb923c, AsPoint::Standing(1.0, 2.0), &[LATCH, HOLD, GEMS],
            "A switch that is not seen, and is pressed while the runner is in it."),
    ];
}
pub(super) use table::*;

impl Type {
    pub fn named(name: &str) -> Option<Type> {
        TYPES.iter().find(|declared| names::same(name, declared.name)).map(|declared| declared.tag)
    }

    pub fn of(kind: &Kind) -> Type {
        match kind {
            Kind::Goal => Type::Goal,
            Kind::Checkpoint => Type::Checkpoint,
            Kind::Gem => Type::Gem,
            Kind::Hazard { .. } => Type::Hazard,
            Kind::Mover(_) => Type::Mover,
            Kind::Seesaw { .. } => Type::Seesaw,
            Kind::Crate { .. } => Type::Crate,
            Kind::Spring { .. } => Type::Spring,
            Kind::Switch { .. } => Type::Switch,
            Kind::Water => Type::Water,
            Kind::Frost => Type::Frost,
            Kind::Loop => Type::Loop,
            Kind::Rival { .. } => Type::Rival,
            Kind::Sign { .. } => Type::Sign,
            Kind::Waypoint { .. } => Type::Waypoint,
            Kind::Pin { .. } => Type::Pin,
            Kind::Rope { .. } => Type::Rope,
            Kind::Breakable { .. } => Type::Breakable,
            Kind::Wind { .. } => Type::Wind,
            Kind::Trigger { .. } => Type::Trigger,
            Kind::Bridge => Type::Bridge,
        }
    }

    /// Whether other games' maps use its name for ground or for art, so that `solid` overrules it.
    pub fn yields_to_solid(self) -> bool {
        use Type::{Breakable, Bridge, Pin, Rope, Trigger, Wind};
        matches!(self, Pin | Rope | Bridge | Breakable | Wind | Trigger)
    }

    /// Whether it must be drawn as a polyline.
    pub fn is_line(self) -> bool {
        matches!(self, Type::Rope | Type::Bridge)
    }

    pub fn is_body(self) -> bool {
        matches!(self, Type::Crate | Type::Seesaw | Type::Mover)
    }

    pub fn declaration(self) -> &'static Declaration {
        &TYPES[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.declaration().name
    }

    /// Whether the property with our spelling `name` has any effect on it.
    pub fn uses(self, name: &str) -> bool {
        let declares = |name: &str| self.declaration().properties.iter().any(|p| p.name == name);
        let of_ground = OF_GROUND.iter().any(|property| property.name == name);
        declares(name)
            || [SMOOTH.name, ICON.name].contains(&name)
            || name == CONVEYOR.name && declares(MATERIAL.name)
            || name == SOLID.name && self.yields_to_solid()
            || of_ground && matches!(self, Type::Solid | Type::OneWay)
    }
}

/// Every property of every type, some more than once.
pub(super) fn all_properties() -> impl Iterator<Item = &'static Property> {
    TYPES
        .iter()
        .flat_map(|declared| declared.properties)
        .chain(OF_GROUND)
        .chain(OF_MAP)
        .chain([&ICON])
}

/// Our spelling of a property's name, if it is one of ours.
pub(super) fn property_named(name: &str) -> Option<&'static str> {
    static BY_KEY: LazyLock<FxHashMap<String, &str>> = LazyLock::new(|| {
        let aliases = SOLID_ALIASES.map(|alias| (alias.to_owned(), SOLID.name));
        all_properties().map(|ours| (names::key(ours.name), ours.name)).chain(aliases).collect()
    });
    BY_KEY.get(&names::key(name)).copied()
}

pub(super) const SOLID_ALIASES: [&str; 2] = ["collides", "collidable"];
