//! Reads the outline of any Rapier shape as straight sides and arcs.

use rapier2d::parry::shape::{Polyline, PolylineFlags, Shape, TypedShape};
use rapier2d::prelude::{Aabb, Pose};

use super::tolerance::BACK_TO_BACK;
use crate::geometry::{self, Bounds, Segment, Vector};

/// One stretch of an outline, in the shape's frame.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    /// The polyline's segment or the compound's part, as a contact manifold names it.
    pub subshape: u32,
    /// Which side of that subshape.
    pub index: u32,
    /// Both ends are the centre, for an arc.
    pub segment: Segment,
    /// The tangent of half the outward bend at each end: negative if inward, infinite at a tip.
    pub bends: [f32; 2],
    /// The subshapes that share the corner at each end.
    pub neighbours: [u32; 2],
    /// Of an arc, and zero for a straight side.
    pub radius: f32,
}

impl Side {
    /// A segment between its neighbours' far ends. Without one, that end is a tip.
    fn new(subshape: u32, segment: Segment, [before, after]: [Option<Vector>; 2]) -> Side {
        let ([start, end], normal) = (segment, geometry::outward(segment));
        let bend = |a: Vector, b: Vector| {
            if a.dot(b) > BACK_TO_BACK { a.perp_dot(b) / (1.0 + a.dot(b)) } else { f32::INFINITY }
        };
        let bends = [
            before.map_or(f32::INFINITY, |before| bend(geometry::outward([before, start]), normal)),
            after.map_or(f32::INFINITY, |after| bend(normal, geometry::outward([end, after]))),
        ];
        Side { subshape, index: 0, segment, bends, neighbours: [subshape; 2], radius: 0.0 }
    }

    /// The same line, seen from behind.
    pub fn flipped(self) -> Side {
        let flip = |bend: f32| if bend.is_finite() { -bend } else { bend };
        let ([start, end], [first, last]) = (self.segment, self.neighbours);
        let bends = [flip(self.bends[1]), flip(self.bends[0])];
        Side { index: 1, segment: [end, start], bends, neighbours: [last, first], ..self }
    }
}

/// Calls `visit` with at least each side of `shape` that is in `area`. Voxels have none.
pub fn sides(shape: &dyn Shape, area: Bounds, visit: &mut dyn FnMut(Side)) {
    let corners = |Vector { x, y }: Vector| [[x, y], [-x, y], [-x, -y], [x, -y]].map(Vector::from);
    match shape.as_typed_shape() {
        TypedShape::Polyline(polyline) => {
            for index in polyline.bvh().intersect_aabb(&area.into()) {
                let side = polyline_side(polyline, index);
                visit(side);
                if !polyline.flags().contains(PolylineFlags::ORIENTED) {
                    visit(side.flipped());
                }
            }
        }
        TypedShape::Cuboid(cuboid) => polygon(&corners(cuboid.half_extents), 0.0, visit),
        TypedShape::ConvexPolygon(convex) => polygon(convex.points(), 0.0, visit),
        TypedShape::Ball(ball) => polygon(&[Vector::ZERO], ball.radius, visit),
        TypedShape::Segment(line) => polygon(&[line.a, line.b], 0.0, visit),
        TypedShape::Capsule(pill) => polygon(&[pill.segment.a, pill.segment.b], pill.radius, visit),
        TypedShape::RoundCuboid(round) => {
            polygon(&corners(round.inner_shape.half_extents), round.border_radius, visit);
        }
        TypedShape::RoundConvexPolygon(round) => {
            polygon(round.inner_shape.points(), round.border_radius, visit);
        }
        TypedShape::Triangle(triangle) => {
            let [a, b, c] = *triangle.vertices();
            polygon(&if (b - a).perp_dot(c - a) > 0.0 { [a, b, c] } else { [a, c, b] }, 0.0, visit);
        }
        TypedShape::HalfSpace(ground) => {
            let along = ground.normal.perp();
            let (middle, half) = (along * area.centre().dot(along), along * area.size().length());
            visit(Side::new(0, [middle - half, middle + half], [None; 2]));
        }
        TypedShape::HeightField(field) => {
            field.map_elements_in_local_aabb(&area.into(), &mut |index, cell| {
                let (left, right) = (index.checked_sub(1), Some(index as usize + 1));
                let before = right.and_then(|cell| field.segment_at(cell)).map(|cell| cell.b);
                let after = left.and_then(|cell| field.segment_at(cell as usize)).map(|c| c.a);
                visit(Side::new(index, [cell.b, cell.a], [before, after]));
            });
        }
        _ => {
            let Some(composite) = shape.as_composite_shape() else { return };
            for subshape in composite.bvh().intersect_aabb(&area.into()) {
                composite.map_part_at(subshape, &mut |pose, part, _| {
                    let pose = pose.copied().unwrap_or(Pose::IDENTITY);
                    sides(
                        part,
                        Aabb::from(area).transform_by(&pose.inverse()).into(),
                        &mut |side| {
                            let segment = side.segment.map(|end| pose * end);
                            visit(Side { subshape, segment, neighbours: [subshape; 2], ..side });
                        },
                    );
                });
            }
        }
    }
}

/// The front of one of a polyline's segments.
pub fn polyline_side(polyline: &Polyline, index: u32) -> Side {
    let ends =
        |index: u32| polyline.indices()[index as usize].map(|v| polyline.vertices()[v as usize]);
    let segment = ends(index);
    // A neighbour is next in the list, except where an outline closes.
    let neighbours = [(0, index.wrapping_sub(1)), (1, index + 1)].map(|(end, next)| {
        let joins = |&other: &u32| other != index && ends(other)[1 - end] == segment[end];
        let listed = Some(next).filter(|&next| (next as usize) < polyline.num_segments());
        let corner = Bounds::at(segment[end]).into();
        listed.filter(joins).or_else(|| polyline.bvh().intersect_aabb(&corner).find(joins))
    });
    let far_ends = [0, 1].map(|end| neighbours[end].map(|other| ends(other)[end]));
    Side {
        neighbours: neighbours.map(|n| n.unwrap_or(index)),
        ..Side::new(index, segment, far_ends)
    }
}

/// A convex polygon, counter-clockwise, with a border of `radius` round it.
fn polygon(points: &[Vector], radius: f32, visit: &mut dyn FnMut(Side)) {
    for (index, &start) in (0..).zip(points) {
        let ahead = |steps: usize| points[(index as usize + steps) % points.len()];
        let far_ends = [Some(ahead(points.len() - 1)), Some(ahead(2))];
        let side = Side { index, ..Side::new(0, [start, ahead(1)], far_ends) };
        if radius == 0.0 {
            visit(side);
        } else {
            let border = geometry::outward(side.segment) * radius;
            visit(Side { segment: side.segment.map(|end| end + border), bends: [0.0; 2], ..side });
            visit(Side { index: !index, segment: [start; 2], bends: [1.0, 0.0], radius, ..side });
        }
    }
}
