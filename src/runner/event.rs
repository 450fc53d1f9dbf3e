//! What sound, animation, traces and the solver hear about.

use crate::level::Material;

/// Speeds are tiles a second. An `object` is an index into the level's objects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// From a floor.
    Jump,
    /// A jump in the air.
    DoubleJump,
    /// Off a wall.
    WallJump,
    /// A dive starts.
    Dive,
    /// A dodge starts.
    Dodge,
    /// The runner ducks, at any speed.
    Crouch,
    /// A crouch becomes a slide.
    Slide,
    /// Down through a one-way floor.
    DropThrough,
    /// A hang starts.
    LedgeGrab,
    /// Up from a hang, or a slip over a lip.
    LedgeClimb,
    /// `speed` is into the floor.
    Land {
        /// Into the floor.
        speed: f32,
        /// Of the floor.
        material: Material,
    },
    /// A landing's speed is carried on, by a slide or a dodge.
    KeptLanding {
        /// The speed that is kept.
        speed: f32,
    },
    /// The top of a loop is passed.
    Loop {
        /// The loop.
        object: usize,
    },
    /// Into a wall or a ceiling.
    Bump {
        /// Into what was hit.
        speed: f32,
    },
    /// A crate is picked up.
    Grab {
        /// The crate.
        object: usize,
    },
    /// The crate in the hands is thrown.
    Throw {
        /// The crate.
        object: usize,
    },
    /// The crate in the hands is put down.
    SetDown {
        /// The crate.
        object: usize,
    },
    /// Health is lost.
    Hurt {
        /// The points lost.
        damage: f32,
    },
    /// A crush load starts to build.
    Strain,
    /// The runner enters water.
    Splash {
        /// The runner's.
        speed: f32,
    },
    /// The runner is frozen.
    Freeze,
    /// It can move again.
    Thaw,
    /// It has no health left.
    Died,
    /// `retry` is pressed. With `further`, it has gone one checkpoint further back.
    Retry {
        /// The last press was `retry` too.
        further: bool,
    },
    /// The player is back at a checkpoint, or at the start.
    Respawn,
    /// A checkpoint is reached.
    Checkpoint {
        /// The checkpoint.
        object: usize,
    },
    /// A gem is taken.
    Gem {
        /// The gem.
        object: usize,
    },
    /// The goal is reached.
    Goal,
    /// A spring throws a runner or a prop.
    Spring {
        /// The spring.
        object: usize,
    },
    /// A switch or a trigger goes down or comes up.
    Switch {
        /// The switch.
        object: usize,
        /// It went down.
        pressed: bool,
    },
    /// A loose body stops hard against something.
    Impact {
        /// The body.
        object: usize,
        /// The change in its velocity.
        speed: f32,
    },
    /// A lost crate is back at its start.
    CrateReturned {
        /// The crate.
        object: usize,
    },
    /// A rival dies.
    RivalCrushed {
        /// The rival.
        object: usize,
    },
    /// A rope is caught.
    RopeGrab {
        /// The rope.
        object: usize,
    },
    /// A rope is left by a press of `jump`.
    RopeJump {
        /// The rope.
        object: usize,
    },
    /// Off a rival's head.
    Bounce {
        /// The rival.
        object: usize,
    },
    /// A joint breaks, or is cut.
    Snap {
        /// The pin, the rope, the bridge or the body that made the joint.
        object: usize,
    },
    /// A switched motor starts or stops.
    Motor {
        /// The pin.
        object: usize,
        /// It has started.
        running: bool,
    },
    /// A breakable is stood on, and starts to crumble.
    Crack {
        /// The breakable.
        object: usize,
    },
    /// A breakable goes.
    Break {
        /// The breakable.
        object: usize,
    },
    /// A breakable comes back.
    Regrow {
        /// The breakable.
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
