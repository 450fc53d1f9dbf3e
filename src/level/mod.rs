//! A level as plain data: all that play depends on, and no art.
//!
//! Lengths are in tiles, y points up, and angles are radians counter-clockwise. [`Frame`] converts
//! to and from the coordinates that users see.

mod fingerprint;
mod fittings;
mod frame;
mod joint;
mod line;
mod motion;
mod object;
mod outline;
mod validate;

pub use fingerprint::StableHasher;
pub use fittings::{Fittings, Wire};
pub use frame::Frame;
pub use joint::{Joint, Link, Member, Tie};
pub use line::{length_of, spaced};
pub use motion::Motion;
pub use object::{Kind, Object, Shape};
pub use outline::{Material, Outline, Surface};

pub use validate::LevelError;

pub use crate::geometry::{Bounds, Vector};

/// All that a [`World`](crate::world::World) is built from, beside its tuning.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Level {
    /// Converts to and from users' coordinates.
    pub frame: Frame,
    /// Where the runner's feet start.
    pub spawn: Vector,
    /// The fixed ground, merged.
    pub terrain: Vec<Outline>,
    /// Everything else. An index into this list names an object throughout the program.
    pub objects: Vec<Object>,
    /// Its title, music and the like.
    pub info: Info,
}

/// What a map says about itself. It has no effect on play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Info {
    /// Its name as players see it.
    pub title: Option<String>,
    /// Seconds.
    pub par: Option<f32>,
    /// The chapter whose colours it takes.
    pub chapter: Option<String>,
    /// The chapter whose music it takes, unless it has its own.
    pub music: Option<String>,
    /// What it is built round, in the words of [`Without`](crate::solve::Without).
    pub teaches: Option<String>,
    /// Who waits at the goal, and what they say on getting their letter.
    pub recipient: Option<String>,
    /// What the recipient says.
    pub thanks: Option<String>,
    /// What is told after this level, which ends a chapter.
    pub arrival: Option<String>,
}

impl Level {
    /// The box round the spawn, the terrain, and every object along its whole path.
    pub fn bounds(&self) -> Bounds {
        let terrain = self.terrain.iter().flat_map(|o| o.points.iter().copied());
        let objects = self.objects.iter().map(Object::reach);
        let corners = objects.flat_map(|reach| [reach.min, reach.max]);
        terrain.chain(corners).fold(Bounds::at(self.spawn), Bounds::including)
    }
}
