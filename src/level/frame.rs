//! The one conversion between users' coordinates and the simulation's.

use super::Vector;

/// Users see tiles from Tiled's origin with y down. The simulation has y up, and its origin near the
/// middle of the level, where `f32` is most precise.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    /// The simulation's origin in users' coordinates. Whole tiles, so that the grid stays exact.
    pub origin: [f64; 2],
}

impl Frame {
    /// From users' coordinates to the simulation's.
    pub fn point_from_map(self, [x, y]: [f64; 2]) -> Vector {
        Self::vector_from_map([x - self.origin[0], y - self.origin[1]])
    }

    /// From the simulation's coordinates to users'.
    pub fn point_to_map(self, point: Vector) -> [f64; 2] {
        let [x, y] = Self::vector_to_map(point);
        [x + self.origin[0], y + self.origin[1]]
    }

    /// For velocities, displacements and points of a local shape.
    pub fn vector_from_map([x, y]: [f64; 2]) -> Vector {
        Vector::new(x as f32, (0.0 - y) as f32)
    }

    /// A direction or a velocity in users' coordinates, where y points down.
    pub fn vector_to_map(vector: Vector) -> [f64; 2] {
        [f64::from(vector.x), 0.0 - f64::from(vector.y)]
    }

    /// From degrees clockwise.
    pub fn angle_from_map(degrees: f64) -> f32 {
        (0.0 - degrees.to_radians()) as f32
    }

    /// To degrees clockwise.
    pub fn angle_to_map(radians: f32) -> f64 {
        0.0 - f64::from(radians).to_degrees()
    }
}
