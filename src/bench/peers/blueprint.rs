//! A scene as shapes, bodies and joints that any engine can build.

use rapier2d::math::Pose;
use rapier2d::parry::shape::{SharedShape, TypedShape};
use rapier2d::parry::transformation::convex_hull;

use crate::bench::{Scene, Setup};
use crate::level::{Bounds, Joint, Kind, Level, Link, Object, Outline, Shape, Vector};
use crate::runner::HEIGHT;
use crate::world::{Drive, Schedule, TerrainForm, terrain_colliders};

/// The radius of a body that was drawn with no area, in tiles.
const LEAST_RADIUS: f32 = 0.125;

pub struct Blueprint {
    pub terrain: Vec<ColliderPlan>,
    pub bodies: Vec<BodyPlan>,
    pub joints: Vec<JointPlan>,
    /// The centre and the velocity of the player, and then of each rival.
    pub runners: Vec<(Vector, Vector)>,
    /// The object of each rival, in order.
    pub rivals: Vec<usize>,
}

/// A ball, a box, a convex polygon or a polyline: the very collider that Careen has, where it can be.
pub struct ColliderPlan {
    pub pose: Pose,
    pub shape: SharedShape,
    pub one_way: bool,
}

pub struct BodyPlan {
    pub object: usize,
    pub pose: Pose,
    pub velocity: Vector,
    /// None for a mover.
    pub mass: Option<f32>,
    /// All that a mover can ever cover.
    pub reach: Option<Bounds>,
    /// It does not turn.
    pub upright: bool,
    pub angular_damping: f32,
    pub colliders: Vec<ColliderPlan>,
}

/// Between two objects' bodies, or with None, the world.
pub struct JointPlan {
    pub objects: [Option<usize>; 2],
    /// In each one's frame.
    pub frames: [Pose; 2],
    pub link: Link,
}

impl Blueprint {
    pub fn new(scene: &Scene, setup: &Setup) -> Blueprint {
        let centre = |feet: Vector| feet + Vector::Y * HEIGHT / 2.0;
        let (feet, velocity) = scene.player_start();
        let mut plan = Blueprint {
            terrain: outlined(&scene.level.terrain, setup.physics.terrain),
            bodies: Vec::new(),
            joints: joints(&scene.level),
            runners: vec![(centre(feet), velocity)],
            rivals: Vec::new(),
        };
        for (index, object) in scene.level.objects.iter().enumerate() {
            let thrown = scene.throws.iter().find(|throw| throw.0 == index);
            let body = |mass: Option<f32>| BodyPlan {
                object: index,
                pose: object.pose(),
                velocity: thrown.map_or(Vector::ZERO, |throw| throw.1),
                mass,
                reach: mass.is_none().then(|| object.reach()),
                upright: false,
                angular_damping: 0.1,
                colliders: colliders(object, mass.is_some()),
            };
            match object.kind {
                Kind::Rival { .. } => {
                    plan.runners.push((centre(object.foot()), Vector::ZERO));
                    plan.rivals.push(index);
                }
                Kind::Mover(ref motion) => {
                    let start = Schedule::new(object, motion).at(0, Drive::default());
                    let pose = Pose::new(start.position, start.angle);
                    plan.bodies.push(BodyPlan { pose, angular_damping: 0.0, ..body(None) });
                }
                Kind::Crate { mass, hang } => {
                    plan.bodies.push(BodyPlan { upright: hang.is_some(), ..body(Some(mass)) });
                }
                Kind::Seesaw { mass, .. } => {
                    plan.bodies.push(BodyPlan { angular_damping: 0.5, ..body(Some(mass)) });
                }
                _ => {}
            }
        }
        plan
    }
}

/// A peer has no bridges, and its joints have no motors and never stretch or break.
fn joints(level: &Level) -> Vec<JointPlan> {
    let is_built =
        |joint: &Joint| joint.holds(level) && level.objects[joint.object].kind != Kind::Bridge;
    let plan = |joint: Joint| {
        let objects = joint.ends.map(|end| Some(end.body?.object));
        let frames = [0, 1].map(|end| {
            let home = objects[end].map_or(Pose::IDENTITY, |object| level.objects[object].pose());
            home.inv_mul(&Pose::from_translation(joint.ends[end].point))
        });
        JointPlan { objects, frames, link: joint.link }
    };
    level.joints().into_iter().filter(is_built).map(plan).collect()
}

fn outlined(outlines: &[Outline], form: TerrainForm) -> Vec<ColliderPlan> {
    let of_kind = |one_way: bool| {
        let outlines: Vec<_> = outlines.iter().filter(|o| o.one_way == one_way).cloned().collect();
        let colliders = terrain_colliders(&outlines, form).into_iter();
        colliders.map(move |(pose, shape)| ColliderPlan { pose, shape, one_way })
    };
    [false, true].into_iter().flat_map(of_kind).collect()
}

/// A dynamic body that is not convex gets its hull, and such a mover its outlines.
fn colliders(object: &Object, is_dynamic: bool) -> Vec<ColliderPlan> {
    let outlines = object.shape.outlines();
    let points: Vec<Vector> = outlines.iter().flat_map(|o| o.points.clone()).collect();
    let has_area = outlines.iter().any(|outline| outline.signed_area() > 0.01);
    let hull = if has_area { convex_hull(&points) } else { Vec::new() };
    let is_convex = hull.len() == points.len() && outlines.iter().all(|outline| !outline.one_way);
    let shape = match (&object.shape, &hull[..]) {
        (Shape::Circle { radius, .. }, _) => Some(SharedShape::ball(*radius)),
        _ if !is_dynamic && !(has_area && is_convex) => {
            return outlined(outlines, TerrainForm::Merged);
        }
        (_, [a, b, c, _]) if a.abs().abs_diff_eq(b.abs(), 1e-3) && a.abs_diff_eq(-*c, 1e-3) => {
            Some(SharedShape::cuboid(a.x.abs(), a.y.abs()))
        }
        _ => has_area.then(|| SharedShape::convex_polyline(hull)).flatten(),
    };
    let shape = shape.unwrap_or(SharedShape::ball(LEAST_RADIUS));
    vec![ColliderPlan { pose: Pose::IDENTITY, shape, one_way: false }]
}

impl ColliderPlan {
    /// The corners of a box or a convex polygon, in its body's frame.
    #[cfg_attr(not(feature = "box2d"), allow(dead_code))]
    pub fn corners(&self) -> Vec<Vector> {
        let corners = match self.shape.as_typed_shape() {
            TypedShape::Cuboid(cuboid) => cuboid.to_polyline(),
            TypedShape::ConvexPolygon(polygon) => polygon.points().to_vec(),
            _ => Vec::new(),
        };
        corners.into_iter().map(|corner| self.pose * corner).collect()
    }
}
