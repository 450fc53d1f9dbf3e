//! An object of the level while it is still in users' coordinates.

use super::tiled_shape::Extent;
use crate::level::{Frame, Kind, Object, Shape};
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
    /// The serial of the switch that drives it.
    pub switch: Option<usize>,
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
        match &mut kind {
            Kind::Mover(motion) | Kind::Hazard { motion: Some(motion), .. } => {
                motion.switch = self.switch.and_then(index_of);
            }
            Kind::Crate { hang, .. } => {
                *hang = self.hang.map(|hang| frame.point_from_map(hang.into()))
            }
            _ => {}
        }
        Object {
            name: self.name.clone(),
            position: frame.point_from_map(self.body.centre.into()),
            angle: Frame::angle_from_map(self.body.rotation % 360.0),
            shape: self.body.shape.clone(),
            kind,
        }
    }
}
