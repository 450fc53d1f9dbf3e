//! The controller's questions about what is round it, answered from the nearby edges.

use super::capsule::{CROUCHED_SPINE, Capsule, STANDING_SPINE};
use super::cast::Cast;
use super::edge::{Edge, clearance};
use super::tolerance::{FLUSH, NEAR, SHARP_BEND, SLOP, TOUCHING};
use crate::geometry::Vector;
use crate::runner::{Facing, Ledge, LedgeId, Probe, RADIUS};
use crate::tuning::{TICK, Tuning};

/// How far from the side of the body the hands reach a lip, in tiles.
const ARM_REACH: f32 = 0.15;

pub struct Surroundings<'a> {
    pub edges: &'a [Edge],
    pub capsule: Capsule,
    pub tuning: &'a Tuning,
}

impl Probe for Surroundings<'_> {
    fn has_headroom(&self) -> bool {
        let above = self.edges.iter().filter(|edge| edge.facing != Facing::Floor);
        let standing = clearance(above.clone(), Capsule { spine: STANDING_SPINE, ..self.capsule });
        // Whatever already presses on the crouched body is no reason to stay down.
        standing > -FLUSH || standing >= clearance(above, self.capsule)
    }

    fn lands_within(&self, velocity: Vector, ticks: u32) -> bool {
        let seconds = ticks as f32 * TICK;
        // The mean velocity over the arc.
        let fall = velocity.y - self.tuning.gravity * (seconds + TICK) / 2.0;
        let velocity = Vector::new(velocity.x, fall.max(velocity.y.min(-self.tuning.fall_speed)));
        let meets = |velocity| {
            let cast = Cast { capsule: self.capsule, velocity, seconds, ..Cast::default() };
            cast.first_hit(self.edges).map(|hit| Facing::of(hit.plane.normal))
        };
        match meets(velocity) {
            Some(Facing::Wall) => meets(velocity.with_x(0.0)) == Some(Facing::Floor),
            first => first == Some(Facing::Floor),
        }
    }

    fn ledge(&self, side: f32, id: Option<LedgeId>) -> Option<Ledge> {
        let hands = self.capsule.feet() + Vector::new(side * RADIUS, self.tuning.hand_height);
        // A floor's edge runs from right to left, so its end is the lip of a wall on the right.
        let end = usize::from(side > 0.0);
        let lip = |edge: &Edge| {
            let collider = u64::from(edge.id.collider.into_raw_parts().0);
            let name = LedgeId(
                collider << 40 | u64::from(edge.id.subshape) << 12 | u64::from(edge.id.side),
            );
            let ledge =
                Ledge { id: name, corner: edge.corner(end), velocity: edge.matter.velocity };
            let in_reach =
                id.map_or((ledge.corner.x - hands.x).abs() <= ARM_REACH, |id| id == name);
            let on_top = ledge.corner + edge.normal * RADIUS;
            let fits = |base| {
                clearance(self.edges, Capsule { base, spine: CROUCHED_SPINE }) > -NEAR - TOUCHING
            };
            // Rounding can put the lip just inside a flush wall, from where that would look clear.
            let has_room = || fits(on_top) && fits(on_top - Vector::X * side * (NEAR - SLOP));
            (in_reach && edge.bends[end] > SHARP_BEND && has_room()).then_some(ledge)
        };
        let can_be_held = |edge: &&Edge| {
            let is_firm = !edge.matter.one_way && !edge.matter.dynamic;
            edge.facing == Facing::Floor && is_firm && edge.radius == 0.0
        };
        let ledges = self.edges.iter().filter(can_be_held).filter_map(lip);
        ledges.min_by(|a, b| a.corner.distance(hands).total_cmp(&b.corner.distance(hands)))
    }
}
