//! Solid shapes: each is colliders for Rapier, and a contour that says what is inside it.

use std::f32::consts::TAU;

use rapier2d::math::Pose;
use rapier2d::parry::shape::{Compound, SharedShape, TriMesh};
use smallvec::SmallVec;

use super::{Contour, tiles};
use crate::level::{Object, Outline, Shape, Surface, Vector};
use crate::world::TerrainForm;

/// Longer segments cost a crate's contacts their precision in `f32`, in tiles.
const LONGEST_SEGMENT: f32 = 64.0;
/// Half the thickness of a dynamic body that was drawn with no area, in tiles.
const LEAST_HALF_SIZE: f32 = 0.125;
/// In a whole circle.
const LOOP_FACETS: u32 = 48;

/// In tiles.
pub const PLANK_THICKNESS: f32 = 0.3;

#[derive(Default)]
pub struct Part {
    /// None for terrain.
    pub object: Option<usize>,
    pub contour: Contour,
    pub colliders: SmallVec<Solid, 1>,
    pub one_way: bool,
    pub dynamic: bool,
    /// Props pass through it.
    pub runners_only: bool,
    /// The hinges that hold it to something that forces do not move, by their index in the rigging.
    pub pivots: Vec<usize>,
    /// The object that made the last of the joints on it.
    pub holder: Option<usize>,
}

/// What one collider is made from.
pub struct Solid {
    pub pose: Pose,
    pub shape: SharedShape,
    /// None for the contour's own polyline, whose segments each have theirs.
    pub surface: Option<Surface>,
}

impl Solid {
    fn only(shape: SharedShape, surface: Option<Surface>) -> SmallVec<Solid, 1> {
        SmallVec::from([Solid { pose: Pose::IDENTITY, shape, surface }])
    }
}

impl Part {
    pub fn of_terrain(outlines: &[Outline], form: TerrainForm) -> Vec<Part> {
        let part = |group: Vec<&Outline>| match form {
            TerrainForm::Boxes if group[0].closed && !group[0].one_way => {
                let mut contour = Contour::new(group, LONGEST_SEGMENT);
                contour.index_if_large();
                let solid = |tile: tiles::Tile| {
                    let (pose, surface) = (Pose::from_translation(tile.centre), Some(tile.surface));
                    Some(Solid { pose, shape: convex(&tile.points)?, surface })
                };
                let colliders = tiles::cut(&contour).into_iter().filter_map(solid).collect();
                Part { colliders, contour, ..Part::default() }
            }
            TerrainForm::Plain => Part::polyline(None, group, 1.0, false),
            _ => Part::polyline(None, group, LONGEST_SEGMENT, true),
        };
        groups(outlines).map(part).filter(|part| !part.colliders.is_empty()).collect()
    }

    pub fn of_mover(object: usize, shape: &Shape) -> Vec<Part> {
        let solid = |outline: &Outline| outline.closed && !outline.one_way;
        match shape {
            Shape::Point => Vec::new(),
            Shape::Circle { radius, surface } => vec![Part::circle(object, *radius, *surface)],
            // A filled shape pushes out what sinks into it; a polyline would not.
            Shape::Outlines(outlines) => match &outlines[..] {
                [outline] if solid(outline) && is_plain_convex(outline) => convex(&outline.points)
                    .map(|s| Part::filled(object, outline, s))
                    .into_iter()
                    .collect(),
                _ => groups(outlines)
                    .map(|group| Part::polyline(Some(object), group, LONGEST_SEGMENT, true))
                    .filter(|part| !part.colliders.is_empty())
                    .collect(),
            },
        }
    }

    /// Three quarters of its circle from the bottom: counter-clockwise, and then clockwise.
    pub fn of_loop(index: usize, object: &Object) -> [Part; 2] {
        let surface = match &object.shape {
            Shape::Circle { surface, .. } => *surface,
            shape => shape
                .outlines()
                .iter()
                .flat_map(|o| &o.surfaces)
                .next()
                .copied()
                .unwrap_or_default(),
        };
        [1.0, -1.0].map(|way| {
            let point = |facet: u32| {
                let (sin, cos) = libm::sincosf(TAU * facet as f32 / LOOP_FACETS as f32);
                Vector::new(sin * way, -cos) * object.loop_radius()
            };
            let line = Outline::polyline((0..=LOOP_FACETS * 3 / 4).map(point).collect(), surface);
            Part {
                runners_only: true,
                ..Part::polyline(Some(index), vec![&line], LONGEST_SEGMENT, false)
            }
        })
    }

    /// A body with mass needs a filled shape. One of several pieces, or with holes, gets its hull.
    pub fn of_dynamic(object: usize, shape: &Shape) -> Part {
        let exact = match (shape, shape.outlines()) {
            (Shape::Circle { radius, surface }, _) => Some(Part::circle(object, *radius, *surface)),
            (_, [outline]) if outline.closed => {
                filled_shape(outline).map(|filled| Part::filled(object, outline, filled))
            }
            _ => None,
        };
        Part { dynamic: true, ..exact.unwrap_or_else(|| Part::hull(object, shape.outlines())) }
    }

    /// A bridge's planks, each with its pose as it is drawn.
    pub fn of_bridge(object: usize, drawn: &Object) -> impl Iterator<Item = (Part, Pose)> {
        let hinges = drawn.hinges();
        let surface = drawn
            .shape
            .outlines()
            .iter()
            .flat_map(|o| &o.surfaces)
            .next()
            .copied()
            .unwrap_or_default();
        let is_leftward = hinges.first().zip(hinges.last()).is_some_and(|(a, b)| a.x > b.x);
        (1..hinges.len()).map(move |index| {
            let [start, end] = [hinges[index - 1], hinges[index]];
            let along =
                (if is_leftward { start - end } else { end - start }).normalize_or(Vector::X);
            let size = Vector::new(start.distance(end).max(0.05), PLANK_THICKNESS);
            let centre = start.midpoint(end) - along.perp() * PLANK_THICKNESS / 2.0;
            let pose = Pose::new(centre, libm::atan2f(along.y, along.x));
            (Part::of_dynamic(object, &Shape::rectangle(size, surface)), pose)
        })
    }

    fn polyline(object: Option<usize>, group: Vec<&Outline>, longest: f32, oriented: bool) -> Part {
        let (closed, one_way) = (group[0].closed, group[0].one_way);
        let mut contour = Contour::new(group, longest);
        let mut colliders = SmallVec::new();
        if !contour.segments.is_empty() {
            colliders = Solid::only(contour.make_polyline(oriented && closed), None);
        }
        Part { object, contour, colliders, one_way, ..Part::default() }
    }

    fn circle(object: usize, radius: f32, surface: Surface) -> Part {
        let colliders = Solid::only(SharedShape::ball(radius), Some(surface));
        let contour = Contour::circle(radius);
        Part { object: Some(object), contour, colliders, ..Part::default() }
    }

    fn filled(object: usize, outline: &Outline, shape: SharedShape) -> Part {
        let mut contour = Contour::new([outline], f32::INFINITY);
        contour.index_if_large();
        let colliders = Solid::only(shape, Some(outline.surfaces[0]));
        Part { object: Some(object), contour, colliders, ..Part::default() }
    }

    fn hull(object: usize, outlines: &[Outline]) -> Part {
        let surface = outlines.iter().flat_map(|o| &o.surfaces).next().copied().unwrap_or_default();
        let mut points: Vec<Vector> = outlines.iter().flat_map(|o| o.points.clone()).collect();
        if !outlines.iter().any(|outline| outline.signed_area() > 0.01) {
            points.push(Vector::ZERO);
            let corners = [Vector::X, Vector::Y, Vector::NEG_X, Vector::NEG_Y];
            let thicken = |point: Vector| corners.map(|corner| point + corner * LEAST_HALF_SIZE);
            points = points.into_iter().flat_map(thicken).collect();
        }
        let outline =
            Outline::polygon(rapier2d::parry::transformation::convex_hull(&points), surface);
        match convex(&outline.points) {
            Some(shape) => Part::filled(object, &outline, shape),
            None => Part::circle(object, LEAST_HALF_SIZE, surface),
        }
    }
}

/// The colliders that these outlines become as terrain, for the benchmark to give to other engines.
pub fn terrain_colliders(outlines: &[Outline], form: TerrainForm) -> Vec<(Pose, SharedShape)> {
    let solids = Part::of_terrain(outlines, form).into_iter().flat_map(|part| part.colliders);
    solids.map(|solid| (solid.pose, solid.shape)).collect()
}

/// Outlines that can share a collider: closed or open, and solid or one-way.
fn groups(outlines: &[Outline]) -> impl Iterator<Item = Vec<&Outline>> {
    let kinds = [(true, false), (false, false), (true, true), (false, true)];
    let of_kind = |kind| outlines.iter().filter(|o| (o.closed, o.one_way) == kind).collect();
    kinds.into_iter().map(of_kind).filter(|group: &Vec<_>| !group.is_empty())
}

fn is_convex(outline: &Outline) -> bool {
    let segments = Contour::new([outline], f32::INFINITY).segments;
    let mut bends = segments.iter().zip(segments.iter().cycle().skip(1));
    outline.signed_area() > 1e-4 && bends.all(|(a, b)| a.normal().perp_dot(b.normal()) >= 0.0)
}

fn is_plain_convex(outline: &Outline) -> bool {
    is_convex(outline) && outline.surfaces.iter().all(|&surface| surface == outline.surfaces[0])
}

fn filled_shape(outline: &Outline) -> Option<SharedShape> {
    if is_convex(outline) {
        return convex(&outline.points);
    }
    let mesh = TriMesh::from_polygon(outline.points.clone())?;
    Compound::decompose_trimesh(&mesh).map(SharedShape::new)
}

/// A box where the points make one about the origin, since boxes collide fastest.
fn convex(points: &[Vector]) -> Option<SharedShape> {
    let half = points.first()?.abs();
    if points.len() == 4 && points.iter().all(|point| point.abs().abs_diff_eq(half, 1e-5)) {
        return Some(SharedShape::cuboid(half.x, half.y));
    }
    // The usual constructor drops nearly straight runs, and with them the top of a wide ellipse.
    SharedShape::convex_polyline_unmodified(points.to_vec())
}
