//! What makes an object part of a machine.

/// Most objects have none of these. An index is one into the level's objects.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fittings {
    /// The switches that drive it.
    pub wire: Option<Wire>,
    /// The body that a zone rides, or that a crate's hook is on.
    pub parent: Option<usize>,
    /// The load that breaks any of its joints, in runners' weights.
    pub strength: Option<f32>,
    /// Seconds that a switch or a trigger stays pressed after it is left.
    pub hold: f32,
    /// The one crate that presses a switch.
    pub key: Option<usize>,
    /// The gems that must be collected before a switch or a trigger works.
    pub gems: u32,
    /// The share of its speed with which a crate rebounds.
    pub bounce: f32,
    /// A crate's own friction, in place of the tuning's.
    pub friction: Option<f32>,
    /// Its path is not drawn. This has no effect on play.
    pub hides_rail: bool,
}

/// From some switches and triggers to the object that they drive.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wire {
    /// Each once.
    pub switches: Vec<usize>,
    /// One pressed switch is enough.
    pub any: bool,
    /// It is on when it would otherwise be off.
    pub invert: bool,
}

impl Wire {
    /// From one switch.
    pub fn to(switch: usize) -> Wire {
        Wire { switches: vec![switch], ..Wire::default() }
    }

    /// Whether it is on, given which switches are pressed.
    pub fn is_on(&self, is_pressed: impl Fn(usize) -> bool) -> bool {
        let mut switches = self.switches.iter().copied();
        self.invert != if self.any { switches.any(is_pressed) } else { switches.all(is_pressed) }
    }
}

impl Fittings {
    /// The switches of its wire, if it has one.
    pub fn switches(&self) -> &[usize] {
        self.wire.as_ref().map_or(&[], |wire| &wire.switches)
    }
}
