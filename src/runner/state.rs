//! What a runner is doing, as others see it.

/// Replays store the number, so new states go last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum State {
    #[default]
    Idle,
    Run,
    /// Low and slow: still, or crawling.
    Crouch,
    Slide,
    Air,
    WallSlide,
    Hang,
    Climb,
    Dive,
    Dodge,
    Stunned,
    Frozen,
    Dead,
    /// On a rope.
    Swing,
}

impl State {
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
    pub stunned: u32,
    pub damp: u32,
    pub frozen: u32,
    /// After a hit that did not kill.
    pub immune: u32,
}
