//! What dresses one square of an outline: its edges, cut at each whole tile.

use super::kit::{Kit, UNIT};
use crate::game::paint::{rect, v};
use crate::game::scene::atlas::Region;
use crate::game::scene::ground::{Ground, GroundEdge};
use crate::level::{Bounds, Material, StableHasher, Vector};

/// Tiles: how deep the rim of a floor goes, and the crust of a wall or a ceiling.
const RIM: f32 = 0.97;
const CRUST: f32 = 0.45;
/// The least upward part of a floor's normal: up to 63 degrees.
const STEEPEST_FLOOR: f32 = 0.45;
/// Tiles. An edge with ground this near outside it is buried.
const BURIED: f32 = 0.08;
/// Of every hundred tiles, how many have each kind of scenery.
const TUFTS: u64 = 42;
const PROPS: u64 = 11;
const HANGING: u64 = 14;

/// A part of a tile or a prop, and where it goes.
pub struct Cutting {
    pub piece: Region,
    /// From 0 to 1 across and down the piece.
    pub part: [Vector; 4],
    pub corners: [Vector; 4],
}

#[derive(Default)]
pub struct Patch {
    /// Plain ground, over the rims of the tiles that the outline rests against.
    pub covers: Vec<[Vector; 4]>,
    pub crusts: Vec<Cutting>,
    pub rims: Vec<Cutting>,
    /// The top of each floor, its material, and whether the kit has a rim for that.
    pub floors: Vec<([Vector; 2], Material, bool)>,
    pub scenery: Vec<Cutting>,
}

/// An outline, and all the ground that it is part of or lies against.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub shape: &'a Ground,
    pub terrain: &'a Ground,
    pub kit: &'a Kit,
    /// The map's own, from which scenery is laid out, so that an edit elsewhere does not move it.
    pub origin: Vector,
}

impl Site<'_> {
    pub fn patch(self, square: Bounds) -> Patch {
        let mut patch = Patch::default();
        for edge in self.shape.edges_in(square).filter(|edge| edge.closed && !edge.one_way) {
            let normal = edge.normal();
            // A rim is sheared along an axis, as the tiles' own is, so that its parts meet on a curve.
            let along = usize::from(normal.y < STEEPEST_FLOOR && normal.x.abs() > normal.y.abs());
            let inward = -Vector::AXES[1 - along] * normal[1 - along].signum();
            let Bounds { min, max } = edge.bounds();
            let at = |place: f32| {
                edge.from.lerp(edge.to, (place - edge.from[along]) / (edge.to - edge.from)[along])
            };
            for tile in min[along].max(square.min[along]).floor() as i32
                ..max[along].min(square.max[along]).ceil() as i32
            {
                let ends =
                    [tile, tile + 1].map(|side| at((side as f32).clamp(min[along], max[along])));
                let across = ends[0].midpoint(ends[1])[1 - along];
                if (square.min[1 - along]..square.max[1 - along]).contains(&across) {
                    self.dress(edge, ends, (along, tile as f32), inward, &mut patch);
                }
            }
        }
        patch
    }

    /// The stretch of `edge` between `ends`, which lies within the `tile` at that place `along` an axis.
    fn dress(
        self,
        edge: &GroundEdge,
        ends: [Vector; 2],
        (along, tile): (usize, f32),
        inward: Vector,
        patch: &mut Patch,
    ) {
        let [a, b] = ends;
        // Just short of the ends, where a wall could be.
        let depths = |direction: Vector, most: f32| {
            [a.lerp(b, 0.02), b.lerp(a, 0.02)].map(|point| self.thickness(point, direction, most))
        };
        if self.terrain.way_out(a.midpoint(b) + edge.normal() * BURIED).is_some() {
            let ([near, far], [near_lap, far_lap]) = (depths(-inward, 1.05), depths(inward, 0.2));
            let cover =
                [a + inward * near_lap, b + inward * far_lap, b - inward * far, a - inward * near];
            // Beside a wall that is sunk into a floor, that floor's rim has to stay.
            let is_under_rim =
                along == 1 && self.thickness(a.midpoint(b) - inward / 2.0, Vector::Y, RIM) < RIM;
            patch.covers.extend((!is_under_rim).then_some(cover));
            return;
        }
        let chance = self.chance(tile, along, 0.0);
        let (material, is_floor) = (edge.surface.material, edge.normal().y >= STEEPEST_FLOOR);
        let rim = self.kit.floors.iter().find(|floor| is_floor && floor.0 == Some(material));
        let [near, far] = depths(inward, if rim.is_some() { RIM } else { CRUST });
        let part = [
            v(a[along] - tile, 0.0),
            v(b[along] - tile, 0.0),
            v(b[along] - tile, far),
            v(a[along] - tile, near),
        ];
        let corners = [a, b, b + inward * far, a + inward * near];
        match rim {
            Some((_, tops)) => {
                patch.rims.push(Cutting { piece: pick(tops, chance), part, corners })
            }
            None => {
                let part = part.map(|point| v(point.x, 1.0 - point.y));
                patch.crusts.push(Cutting { piece: pick(&self.kit.crusts, chance), part, corners });
            }
        }
        patch.floors.extend(is_floor.then_some((ends, material, rim.is_some())));

        let spot = tile + 0.2 + (chance % 7) as f32 / 10.0;
        let is_natural = Some(material) == self.kit.floors[0].0 && edge.surface.conveyor == 0.0;
        if along == 0 && (a.x..b.x).contains(&spot) && (is_natural || !is_floor) {
            patch.scenery.extend(self.scenery(v(spot, edge.height_at(spot)), edge.normal()));
        }
    }

    /// What grows or hangs at `root`, if anything does and there is room for it.
    fn scenery(self, root: Vector, normal: Vector) -> Option<Cutting> {
        let chance = self.chance(root.x.floor(), 0, ((root.y - self.origin.y) / 4.0).round() + 1.0);
        // Each with the way that it stands, and the share of a tile by which it is sunk.
        let (pieces, up, sunk) = match (normal.y, chance % 100) {
            (..-0.7, ..HANGING) => (&self.kit.hanging, -Vector::Y, 0.5),
            (0.8.., ..TUFTS) => (&self.kit.tufts, normal, 0.14),
            (0.93.., roll) if roll >= 100 - PROPS => (&self.kit.props, Vector::Y, 0.42),
            _ => return None,
        };
        let piece @ (_, [_, _, width, height]) =
            *pieces.get((chance / 100) as usize % pieces.len().max(1))?;
        let size =
            v(width as f32, height as f32) / UNIT as f32 * (0.8 + (chance >> 20 & 7) as f32 * 0.04);
        let (foot, side) = (root - up * (size.y / 4.0).min(sunk), up.perp() * size.x / 2.0);
        let is_rooted = |point: Vector| self.thickness(point - up * 0.3, -up, 0.2) > 0.0;
        let has_room = self.terrain.cast(root + up * 0.1, root + up * (size.y + 1.0)).is_none();
        if !has_room || !is_rooted(foot + side * 0.5) || !is_rooted(foot - side * 0.5) {
            return None;
        }
        let (side, tip) = (if chance >> 24 & 1 == 0 { side } else { -side }, foot + up * size.y);
        let [top, bottom] = if up.y > 0.0 { [tip, foot] } else { [foot, tip] };
        let corners = [top - side, top + side, bottom + side, bottom - side];
        Some(Cutting { piece, part: rect(Vector::ZERO, Vector::ONE), corners })
    }

    /// How far the ground goes on from `point` in `direction`, up to `most`.
    fn thickness(self, point: Vector, direction: Vector, most: f32) -> f32 {
        let (start, end) = (point + direction * 0.02, point + direction * most);
        let of = |ground: &Ground| match ground.cast(end, start) {
            Some(far_side) => far_side.point.distance(point),
            None if ground.way_out(end).is_some() => most,
            None => 0.0,
        };
        of(self.terrain).max(of(self.shape))
    }

    /// A number that depends only on a tile's place in the map, and on `salt`.
    fn chance(self, tile: f32, along: usize, salt: f32) -> u64 {
        let mut hasher = StableHasher::default();
        hasher.numbers(&[tile - self.origin[along], salt, 1.0, 2.0]);
        hasher.finish() >> 8
    }
}

fn pick(pieces: &[Region; 2], chance: u64) -> Region {
    pieces[(chance >> 12 & 1) as usize]
}
