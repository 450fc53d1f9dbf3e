//! What a runner is doing, as others see it.

/// Replays store the number, so new states go last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum State {
    /// On a floor, with no direction held.
    #[default]
    Idle,
    /// On a floor, with a direction held.
    Run,
    /// Low and slow: still, or crawling.
    Crouch,
    /// Low and fast.
    Slide,
    /// Jumping or falling.
    Air,
    /// Falling along a wall that it leans on.
    WallSlide,
    /// From a ledge.
    Hang,
    /// Up from a hang.
    Climb,
    /// Plunging.
    Dive,
    /// In a dodge's burst, when nothing can hurt it.
    Dodge,
    /// Out of control after a hit.
    Stunned,
    /// Out of control, and tumbling.
    Frozen,
    /// Waiting to respawn.
    Dead,
    /// On a rope.
    Swing,
}

impl State {
    /// Every state, in the order of its number.
    pub const ALL: [State; 14] = [
        State::Idle,
        State::Run,
        State::Crouch,
        State::Slide,
        State::Air,
        State::WallSlide,
        State::Hang,
        State::Climb,
        State::Dive,
        State::Dodge,
        State::Stunned,
        State::Frozen,
        State::Dead,
        State::Swing,
    ];

    /// The state's word in traces.
    pub const fn name(self) -> &'static str {
        match self {
            State::Idle => "idle",
            State::Run => "run",
            State::Crouch => "crouch",
            State::Slide => "slide",
            State::Air => "air",
            State::WallSlide => "wall-slide",
            State::Hang => "hang",
            State::Climb => "climb",
            State::Dive => "dive",
            State::Dodge => "dodge",
            State::Stunned => "stunned",
            State::Frozen => "frozen",
            State::Dead => "dead",
            State::Swing => "swing",
        }
    }
}

/// The ticks left of each effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// Of no control, after a hit.
    pub stunned: u32,
    /// Of being wet.
    pub damp: u32,
    /// Of being frozen.
    pub frozen: u32,
    /// After a hit that did not kill.
    pub immune: u32,
}
