//! What the world tells the controller.

use crate::level::{Material, Vector};

/// What an edge is to a runner, by the angle of its normal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    /// It can be stood on.
    Floor,
    /// It is steeper than that, and overhangs by no more than 20°.
    Wall,
    /// It overhangs by more.
    Ceiling,
}

impl Facing {
    /// The cosine of 50°, the steepest floor and the sharpest bend, less room for rounding.
    pub const FLOOR_COS: f32 = 0.641;
    /// The cosine of 110°, the most that a wall overhangs, likewise.
    const WALL_COS: f32 = -0.344;

    /// For an edge with this outward normal.
    pub fn of(normal: Vector) -> Facing {
        if normal.y >= Facing::FLOOR_COS {
            Facing::Floor
        } else if normal.y >= Facing::WALL_COS {
            Facing::Wall
        } else {
            Facing::Ceiling
        }
    }
}

/// What a runner senses at the end of a tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Senses {
    /// The lowest point of the capsule.
    pub feet: Vector,
    /// Tiles a second.
    pub velocity: Vector,
    /// None in the air.
    pub floor: Option<Floor>,
    /// Left and right, each as far as its sensor reaches.
    pub walls: [Option<Wall>; 2],
    /// The head touches one.
    pub ceiling: bool,
    /// The hardest collision of the last tick.
    pub impact: Option<Impact>,
    /// The sideways speed that knocks from crates light enough to carry gave it in the last tick.
    pub jostle: f32,
    /// The last tick lifted the runner over a lip.
    pub slipped_over: bool,
    /// The share of the body that is under water.
    pub submerged: f32,
    /// The rope that it is on, or else one that it could catch.
    pub rope: Option<Rope>,
}

impl Senses {
    /// The wall that the body touches on the side of `direction`.
    pub fn touched_wall(&self, direction: f32) -> Option<&Wall> {
        let wall = self.walls[usize::from(direction > 0.0)].as_ref();
        wall.filter(|wall| direction != 0.0 && wall.gap < Wall::CONTACT_GAP)
    }
}

/// What a runner stands on.
#[derive(Clone, Copy, Debug)]
pub struct Floor {
    /// Out of the floor.
    pub normal: Vector,
    /// Where the feet touch it.
    pub point: Vector,
    /// Of its body at `point`, spin included.
    pub velocity: Vector,
    /// Of a conveyor's surface, relative to its body.
    pub belt: Vector,
    /// What it is made of.
    pub material: Material,
    /// The host's name for its body. None for fixed ground.
    pub object: Option<usize>,
    /// A crate or a seesaw: forces move it, not a schedule.
    pub dynamic: bool,
    /// The speed that it gains from a unit of impulse along it.
    pub inverse_mass: f32,
    /// Every floor under the feet is one-way.
    pub one_way: bool,
    /// Of a wall or a ceiling that is run along: how sharply it curves inward ahead, as 1 over a radius.
    pub curvature: f32,
}

impl Floor {
    /// Whether it is a wall or a ceiling that is run along.
    pub fn is_track(&self) -> bool {
        Facing::of(self.normal) != Facing::Floor
    }

    /// Along the floor, to the right. On a track, that is clockwise round the solid.
    pub fn tangent(&self) -> Vector {
        -self.normal.perp()
    }

    /// Of its body and its belt together.
    pub fn surface_velocity(&self) -> Vector {
        self.velocity + self.belt
    }

    /// How fast `velocity` goes along the surface, to the right.
    pub fn speed_of(&self, velocity: Vector) -> f32 {
        (velocity - self.surface_velocity()).dot(self.tangent())
    }
}

/// What is beside a runner.
#[derive(Clone, Copy, Debug)]
pub struct Wall {
    /// Out of the wall.
    pub normal: Vector,
    /// The nearest to the runner.
    pub point: Vector,
    /// From the body, in tiles.
    pub gap: f32,
    /// Of its body.
    pub velocity: Vector,
    /// The host's name for its body. None for fixed ground.
    pub object: Option<usize>,
    /// The speed that it gains from a unit of impulse.
    pub inverse_mass: f32,
    /// A dynamic body that nothing holds up.
    pub airborne: bool,
}

impl Wall {
    /// The widest gap that counts as touching, in tiles.
    pub const CONTACT_GAP: f32 = 0.04;

    /// The velocity that it gives a runner who slides on it or jumps from it. A free body gives
    /// none: a rolling ball would carry the runner over it, and a tumbling crate would fling it.
    pub fn frame(&self) -> Vector {
        if self.inverse_mass > 0.0 { Vector::ZERO } else { self.velocity }
    }
}

/// A collision.
#[derive(Clone, Copy, Debug)]
pub struct Impact {
    /// Out of what was hit.
    pub normal: Vector,
    /// The runner's, relative to what it hit, just before.
    pub velocity: Vector,
    /// Of what it hit.
    pub frame: Vector,
}

impl Impact {
    /// Into the surface.
    pub fn speed(&self) -> f32 {
        -self.velocity.dot(self.normal)
    }
}

/// A rope that a runner holds, or could catch.
#[derive(Clone, Copy, Debug)]
pub struct Rope {
    /// Names it from tick to tick.
    pub id: usize,
    /// The end that it hangs from.
    pub first: RopeEnd,
    /// None if it hangs free.
    pub last: Option<RopeEnd>,
    /// In tiles, with no load.
    pub length: f32,
    /// The share of its length that a runner's weight adds.
    pub stretch: f32,
    /// How far along it the hands are nearest.
    pub along: f32,
}

/// One end of a rope, as it is now.
#[derive(Clone, Copy, Debug)]
pub struct RopeEnd {
    /// Where it is.
    pub point: Vector,
    /// Tiles a second.
    pub velocity: Vector,
    /// The most speed that it gains from a unit of impulse.
    pub inverse_mass: f32,
}

/// Names a ledge from tick to tick. Only the probe knows what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LedgeId(pub u64);

/// A lip that a runner could hang from.
#[derive(Clone, Copy, Debug)]
pub struct Ledge {
    /// Which one.
    pub id: LedgeId,
    /// Its tip.
    pub corner: Vector,
    /// Of its body.
    pub velocity: Vector,
}

/// Read-only questions that the sensors cannot answer.
pub trait Probe {
    /// Whether a crouched runner has room to stand.
    fn has_headroom(&self) -> bool;
    /// Whether a fall at `velocity` meets a floor within `ticks`.
    fn lands_within(&self, velocity: Vector, ticks: u32) -> bool;
    /// The lip nearest the hands on one side, with room to climb onto it. With `id`, only that one.
    fn ledge(&self, side: f32, id: Option<LedgeId>) -> Option<Ledge>;
}
