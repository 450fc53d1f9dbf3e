//! What sound, animation, traces and the solver hear about.

use crate::level::Material;

/// Speeds are tiles a second. An `object` is an index into the level's objects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Jump,
    DoubleJump,
    WallJump,
    Dive,
    Dodge,
    /// The runner ducks, at any speed.
    Crouch,
    /// A crouch becomes a slide.
    Slide,
    DropThrough,
    LedgeGrab,
    /// Up from a hang, or a slip over a lip.
    LedgeClimb,
    /// `speed` is into the floor.
    Land {
        speed: f32,
        material: Material,
    },
    /// A landing's speed is carried on, by a slide or a dodge.
    KeptLanding {
        speed: f32,
    },
    /// The top of a loop is passed.
    Loop {
        object: usize,
    },
    /// Into a wall or a ceiling.
    Bump {
        speed: f32,
    },
    Grab {
        object: usize,
    },
    Throw {
        object: usize,
    },
    SetDown {
        object: usize,
    },
    Hurt {
        damage: f32,
    },
    /// A crush load starts to build.
    Strain,
    Splash {
        speed: f32,
    },
    Freeze,
    Thaw,
    Died,
    /// `retry` is pressed. With `further`, it has gone one checkpoint further back.
    Retry {
        further: bool,
    },
    Respawn,
    Checkpoint {
        object: usize,
    },
    Gem {
        object: usize,
    },
    Goal,
    Spring {
        object: usize,
    },
    Switch {
        object: usize,
        pressed: bool,
    },
    /// A loose body stops hard against something.
    Impact {
        object: usize,
        speed: f32,
    },
    /// A lost crate is back at its start.
    CrateReturned {
        object: usize,
    },
    RivalCrushed {
        object: usize,
    },
    RopeGrab {
        object: usize,
    },
    /// A rope is left by a press of `jump`.
    RopeJump {
        object: usize,
    },
    /// Off a rival's head.
    Bounce {
        object: usize,
    },
    /// A joint breaks, or is cut.
    Snap {
        object: usize,
    },
    /// A switched motor starts or stops.
    Motor {
        object: usize,
        running: bool,
    },
    /// A breakable is stood on, and starts to crumble.
    Crack {
        object: usize,
    },
    Break {
        object: usize,
    },
    Regrow {
        object: usize,
    },
}

impl Event {
    /// The event's word in traces.
    pub const fn name(self) -> &'static str {
        match self {
            Event::Jump => "jump",
            Event::DoubleJump => "double-jump",
            Event::WallJump => "wall-jump",
            Event::Dive => "dive",
            Event::Dodge => "dodge",
            Event::Crouch => "crouch",
            Event::Slide => "slide",
            Event::DropThrough => "drop-through",
            Event::LedgeGrab => "ledge-grab",
            Event::LedgeClimb => "ledge-climb",
            Event::Land { .. } => "land",
            Event::KeptLanding { .. } => "kept-landing",
            Event::Loop { .. } => "loop",
            Event::Bump { .. } => "bump",
            Event::Grab { .. } => "grab",
            Event::Throw { .. } => "throw",
            Event::SetDown { .. } => "set-down",
            Event::Hurt { .. } => "hurt",
            Event::Strain => "strain",
            Event::Splash { .. } => "splash",
            Event::Freeze => "freeze",
            Event::Thaw => "thaw",
            Event::Died => "died",
            Event::Retry { .. } => "retry",
            Event::Respawn => "respawn",
            Event::Checkpoint { .. } => "checkpoint",
            Event::Gem { .. } => "gem",
            Event::Goal => "goal",
            Event::Spring { .. } => "spring",
            Event::Switch { .. } => "switch",
            Event::Impact { .. } => "impact",
            Event::CrateReturned { .. } => "crate-returned",
            Event::RivalCrushed { .. } => "rival-crushed",
            Event::RopeGrab { .. } => "rope-grab",
            Event::RopeJump { .. } => "rope-jump",
            Event::Bounce { .. } => "bounce",
            Event::Snap { .. } => "snap",
            Event::Motor { .. } => "motor",
            Event::Crack { .. } => "crack",
            Event::Break { .. } => "break",
            Event::Regrow { .. } => "regrow",
        }
    }
}
