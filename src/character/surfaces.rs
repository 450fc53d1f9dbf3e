//! What the character asks its host about a collider.

use rapier2d::geometry::Collider;

use crate::level::Surface;

/// What colliders are made of. `()` makes every one plain stone.
pub trait Surfaces {
    /// The material and the belt of a polyline's segment or a compound's part. Any other shape has
    /// only `subshape` 0.
    fn surface(&self, _collider: &Collider, _subshape: u32) -> Surface {
        Surface::default()
    }

    /// Whether only the collider's floors block, and only from above.
    fn is_one_way(&self, _collider: &Collider) -> bool {
        false
    }

    /// The number by which the character's senses name a collider that can move.
    fn object(&self, collider: &Collider) -> Option<usize> {
        collider.parent().map(|body| body.into_raw_parts().0 as usize)
    }
}

impl Surfaces for () {}
