//! The help that a run had. Most of it leaves no trace in the inputs.

use std::fmt;

/// One kind of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Assist {
    /// The run comes from a file of format 1, which does not say what help it had.
    Unrecorded,
    /// Some of it was played at this speed, per cent.
    Speed(u32),
    /// Time was turned back.
    Rewind,
    /// Time was frozen, or stepped tick by tick.
    Freeze,
    /// Hits took no health.
    NoDamage,
    /// The runner had this many more jumps in the air.
    ExtraAirJumps(u32),
}

impl Assist {
    /// Its kind and its figure, as files store them.
    pub(super) fn code(self) -> [u32; 2] {
        match self {
            Assist::Unrecorded => [0, 0],
            Assist::Speed(percent) => [1, percent],
            Assist::Rewind => [2, 0],
            Assist::Freeze => [3, 0],
            Assist::NoDamage => [4, 0],
            Assist::ExtraAirJumps(jumps) => [5, jumps],
        }
    }

    pub(super) fn from_code(code @ [_, figure]: [u32; 2]) -> Option<Assist> {
        use Assist::*;
        let kinds = [Unrecorded, Speed(figure), Rewind, Freeze, NoDamage, ExtraAirJumps(figure)];
        kinds.into_iter().find(|assist| assist.code() == code)
    }
}

impl fmt::Display for Assist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Assist::Unrecorded => write!(f, "not recorded by format 1"),
            Assist::Speed(percent) => write!(f, "{percent}% speed"),
            Assist::Rewind => write!(f, "rewind"),
            Assist::Freeze => write!(f, "frozen time"),
            Assist::NoDamage => write!(f, "no damage"),
            Assist::ExtraAirJumps(1) => write!(f, "1 extra air jump"),
            Assist::ExtraAirJumps(jumps) => write!(f, "{jumps} extra air jumps"),
        }
    }
}
