//! The whole of a peer's controller: it runs, stands, and rides its floor.

use crate::level::Vector;

/// The share of the way to run speed that a runner is pushed in each tick.
const RUN_GAIN: f32 = 0.4;

/// What a runner is to do in a tick.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    /// Run at this velocity along x, or stand if it is zero. More speed than that is kept.
    Run(f32),
    /// The same, but it brakes to that velocity, so that it covers the ground that Careen does.
    Patrol(f32),
    /// Take this velocity, from this centre if it has strayed.
    Follow(Vector, Option<Vector>),
}

impl Order {
    /// The velocity for the coming tick, before gravity. `floor` is that of what it stands on.
    pub fn steer(self, velocity: Vector, floor: Option<Vector>) -> Vector {
        match (self, floor) {
            (Order::Follow(velocity, _), _) => velocity,
            (Order::Run(0.0), floor) => floor.unwrap_or(velocity),
            (Order::Run(wanted) | Order::Patrol(wanted), floor) => {
                let lack = wanted + floor.map_or(0.0, |floor| floor.x) - velocity.x;
                let pushes = lack * wanted > 0.0 || matches!(self, Order::Patrol(_));
                velocity + Vector::X * if pushes { lack * RUN_GAIN } else { 0.0 }
            }
        }
    }

    /// The centre to put it at first, if any.
    pub fn place(self) -> Option<Vector> {
        match self {
            Order::Follow(_, place) => place,
            Order::Run(_) | Order::Patrol(_) => None,
        }
    }
}
