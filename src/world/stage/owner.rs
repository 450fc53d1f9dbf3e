//! What each collider belongs to, and so what a character finds it to be made of.

use rapier2d::geometry::Collider;

use super::{Part, Stage};
use crate::character::{Host, Surfaces};
use crate::level::Surface;

/// It is kept in the collider's user data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// One of the stage's parts, and which of that part's colliders.
    Part(usize, usize),
    Actor(usize),
}

impl Owner {
    pub fn of(collider: &Collider) -> Owner {
        let (index, piece) = (collider.user_data as u64 >> 1, collider.user_data >> 64);
        match collider.user_data & 1 {
            0 => Owner::Part(index as usize, piece as usize),
            _ => Owner::Actor(index as usize),
        }
    }

    pub fn user_data(self) -> u128 {
        match self {
            Owner::Part(index, piece) => (piece as u128) << 64 | (index as u128) << 1,
            Owner::Actor(index) => (index as u128) << 1 | 1,
        }
    }
}

impl Stage {
    pub fn host(&self) -> Host<'_> {
        Host { surfaces: self, tuning: &self.tuning }
    }

    /// None for a runner's collider.
    pub fn part_of(&self, collider: &Collider) -> Option<&Part> {
        match Owner::of(collider) {
            Owner::Part(part, _) => Some(&self.parts[part]),
            Owner::Actor(_) => None,
        }
    }
}

impl Surfaces for Stage {
    fn surface(&self, collider: &Collider, subshape: u32) -> Surface {
        let Owner::Part(part, piece) = Owner::of(collider) else { return Surface::default() };
        let part = &self.parts[part];
        part.colliders[piece]
            .surface
            .unwrap_or_else(|| part.contour.segments[subshape as usize].surface)
    }

    fn is_one_way(&self, collider: &Collider) -> bool {
        self.part_of(collider).is_some_and(|part| part.one_way)
    }

    fn object(&self, collider: &Collider) -> Option<usize> {
        self.part_of(collider)?.object
    }
}
