//! An object of the level while it is still in users' coordinates.

use super::tiled_shape::Extent;
use crate::level::{Fittings, Frame, Kind, Object, Shape};
use crate::map::transform::{Point, Size};

/// A shape, and where it is in users' coordinates.
#[derive(Clone, Debug)]
pub struct Body {
    pub centre: Point,
    /// Degrees clockwise.
    pub rotation: f64,
    pub shape: Shape,
}

/// An object of the level, before the level's origin and the other objects' indices are known.
#[derive(Clone, Debug)]
pub struct Draft {
    pub name: String,
    pub body: Body,
    pub kind: Kind,
    pub hang: Option<Point>,
    /// With serials where the level has indices.
    pub fittings: Fittings,
    pub has_art: bool,
}

impl Draft {
    /// Round everywhere that it goes, whichever way it turns.
    pub fn reach(&self) -> Extent {
        let reach = self.object(Frame { origin: self.body.centre.into() }, |_| None).reach();
        let corners = [reach.min, reach.max].map(|corner| Size::from(Frame::vector_to_map(corner)));
        Extent::of(corners.map(|corner| self.body.centre + corner).into_iter().chain(self.hang))
    }

    /// `index_of` finds the level's object for a serial.
    pub fn object(&self, frame: Frame, index_of: impl Fn(usize) -> Option<usize>) -> Object {
        let mut kind = self.kind.clone();
        if let Kind::Crate { hang, .. } = &mut kind {
            *hang = self.hang.map(|hang| frame.point_from_map(hang.into()));
        }
        let mut fittings = self.fittings.clone();
        (fittings.parent, fittings.key) =
            (fittings.parent.and_then(&index_of), fittings.key.and_then(&index_of));
        if let Some(wire) = &mut fittings.wire {
            wire.switches = wire.switches.iter().copied().filter_map(&index_of).collect();
        }
        fittings.wire.take_if(|wire| wire.switches.is_empty());
        Object {
            name: self.name.clone(),
            position: frame.point_from_map(self.body.centre.into()),
            angle: Frame::angle_from_map(self.body.rotation % 360.0),
            shape: self.body.shape.clone(),
            kind,
            fittings,
        }
    }
}
