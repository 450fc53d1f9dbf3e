//! What a sweep finds: the course of one tick, and the contacts along it.

use smallvec::SmallVec;

use super::edge::Plane;
use crate::geometry::Vector;
use crate::runner::Impact;

/// Who decides where the tick ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Course {
    /// The body keeps its velocity, and the solver stops it at the planes that were found.
    #[default]
    Straight,
    /// The path bends. The body crosses the tick on the straight line to the path's end, and then
    /// takes the path's last velocity.
    Steered,
    /// It hits a dynamic body. What follows depends on that body's mass, so the rest is a guess.
    Pushing,
    /// It is caught between bodies, or tumbles. There is no path, and the solver gets every contact.
    Squeezed,
}

/// A change of velocity along the path.
#[derive(Clone, Copy, Debug)]
pub struct Deflection {
    pub plane: Plane,
    pub change: Vector,
    /// The speed was kept, as at a bend.
    pub is_turn: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Path {
    pub course: Course,
    /// What the capsule touches on its way.
    pub planes: SmallVec<Plane, 3>,
    /// The surface that the tick starts on.
    pub support: Option<Plane>,
    /// It ends by going along a wall or a ceiling that it was turned onto.
    pub on_track: bool,
    /// How far the body will have gone at its first collision, and after how many seconds.
    pub first_leg: (Vector, f32),
    pub displacement: Vector,
    pub end_velocity: Vector,
    /// They lead from the first velocity to the last, on a steered course. On any other the
    /// solver's impulses take their place.
    pub deflections: Vec<Deflection>,
    /// The hardest collision.
    pub impact: Option<Impact>,
    /// The fixed or kinematic floor that stops a fall.
    pub landing: Option<Plane>,
    /// It is lifted over a lip.
    pub slipped_over: bool,
}
