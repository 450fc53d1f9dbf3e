//! The controller's questions about what is round it, answered from the cached edges.

use super::edge::{Capsule, Edge, clearance};
use super::plan::Plane;
use super::posture::{CROUCHED_SPINE, STANDING_SPINE};
use super::sweep::{OneWay, Sweep};
use crate::level::Vector;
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
        standing > -0.02 || standing >= clearance(above, self.capsule)
    }

    fn lands_within(&self, velocity: Vector, ticks: u32) -> bool {
        let seconds = ticks as f32 * TICK;
        // The chord of the arc.
        let fall = velocity.y - self.tuning.gravity * (seconds + TICK) / 2.0;
        let mut sweep = Sweep {
            capsule: self.capsule,
            velocity: Vector::new(velocity.x, fall.max(velocity.y.min(-self.tuning.fall_speed))),
            elapsed: 0.0,
            seconds,
            one_way: OneWay { dropping: false, grounded: false, held: &[] },
            support: None,
            sliding: None,
        };
        let mut hit = sweep.first_hit(self.edges);
        if hit.is_some_and(|hit| Facing::of(hit.normal) == Facing::Wall) {
            sweep.velocity.x = 0.0;
            hit = sweep.first_hit(self.edges);
        }
        hit.is_some_and(|hit| Facing::of(hit.normal) == Facing::Floor)
    }

    fn ledge(&self, side: f32, id: Option<LedgeId>) -> Option<Ledge> {
        let hands = self.capsule.feet() + Vector::new(side * RADIUS, self.tuning.hand_height);
        // A floor's edge runs from right to left, so its end is the lip of a wall on the right.
        let end = usize::from(side > 0.0);
        let lip = |edge: &Edge| {
            let ledge_id = LedgeId(u64::from(edge.id.part) << 32 | u64::from(edge.id.segment));
            let ledge = Ledge { id: ledge_id, corner: edge.corner(end), velocity: edge.velocity };
            let in_reach = match id {
                Some(id) => id == ledge_id,
                None => (ledge.corner.x - hands.x).abs() <= ARM_REACH,
            };
            let on_top = ledge.corner + edge.normal * RADIUS;
            let fits =
                |base| clearance(self.edges, Capsule { base, spine: CROUCHED_SPINE }) > -0.05;
            // Rounding can put the lip just inside a flush wall, from where that would look clear.
            let has_room = || fits(on_top) && fits(on_top - Vector::X * side * 0.03);
            (in_reach && edge.bends[end] > Plane::SHARP_BEND && has_room()).then_some(ledge)
        };
        let solid_floor = |edge: &&Edge| {
            edge.facing == Facing::Floor && !edge.one_way && !edge.loose && edge.curve == 0.0
        };
        let ledges = self.edges.iter().filter(solid_floor).filter_map(lip);
        ledges.min_by(|a, b| a.corner.distance(hands).total_cmp(&b.corner.distance(hands)))
    }
}
