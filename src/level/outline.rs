//! Edges and what they are made of.

use crate::geometry::{Bounds, Vector};

/// What ground is made of. It sets the grip and the sound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Material {
    /// The default.
    #[default]
    Stone,
    /// Turf or earth.
    Grass,
    /// Planks.
    Wood,
    /// Plates and girders.
    Metal,
    /// It has the least grip.
    Ice,
}

impl Material {
    /// Every material.
    pub const ALL: [Material; 5] =
        [Material::Stone, Material::Grass, Material::Wood, Material::Metal, Material::Ice];

    /// Its word in maps.
    pub const fn name(self) -> &'static str {
        match self {
            Material::Stone => "stone",
            Material::Grass => "grass",
            Material::Wood => "wood",
            Material::Metal => "metal",
            Material::Ice => "ice",
        }
    }
}

/// What one edge is like.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surface {
    /// What it is made of.
    pub material: Material,
    /// Tiles a second, clockwise round the solid: positive carries a rider on top to the right.
    pub conveyor: f32,
}

impl From<Material> for Surface {
    fn from(material: Material) -> Surface {
        Surface { material, conveyor: 0.0 }
    }
}

/// A run of edges. A closed one goes counter-clockwise round solid and clockwise round a hole.
/// An open one blocks from both sides.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// Each point once: a closed outline does not repeat its first.
    pub points: Vec<Vector>,
    /// One for each edge. Edge `i` starts at `points[i]`.
    pub surfaces: Vec<Surface>,
    /// The last point joins the first, and it encloses a solid.
    pub closed: bool,
    /// Only the edges that are floors block, and only from above.
    pub one_way: bool,
}

impl Outline {
    /// A solid polygon of one surface, whichever way round its points go.
    pub fn polygon(points: Vec<Vector>, surface: Surface) -> Outline {
        let mut outline =
            Outline { surfaces: vec![surface; points.len()], points, closed: true, one_way: false };
        if outline.signed_area() < 0.0 {
            outline.points.reverse();
        }
        outline
    }

    /// A solid box.
    pub fn rectangle(Bounds { min, max }: Bounds, surface: Surface) -> Outline {
        let (a, b) = (Vector::new(max.x, min.y), Vector::new(min.x, max.y));
        Outline::polygon(vec![min, a, max, b], surface)
    }

    /// An open line, which blocks from both sides.
    pub fn polyline(points: Vec<Vector>, surface: Surface) -> Outline {
        Outline {
            surfaces: vec![surface; points.len().saturating_sub(1)],
            points,
            closed: false,
            one_way: false,
        }
    }

    /// Each edge's start, end and surface.
    pub fn edges(&self) -> impl Iterator<Item = (Vector, Vector, Surface)> + '_ {
        let end = |i: usize| self.points[(i + 1) % self.points.len()];
        let surfaces = self.surfaces.iter().enumerate();
        surfaces.map(move |(i, &surface)| (self.points[i], end(i), surface))
    }

    /// Positive round solid, negative round a hole, and zero for an open outline.
    pub fn signed_area(&self) -> f64 {
        if !self.closed {
            return 0.0;
        }
        let cross = |(a, b, _): (Vector, Vector, Surface)| a.as_dvec2().perp_dot(b.as_dvec2());
        self.edges().map(cross).sum::<f64>() / 2.0
    }
}
