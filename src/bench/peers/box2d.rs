//! Box2D 3.2, through its C interface: chain shapes, a capsule with four sensors, a pre-solve
//! callback, one thread, and defaults for all else.
//!
//! Every `unsafe` block here only calls Box2D, with ids of the one world that `Box2d` owns and with
//! pointers to locals that Box2D copies before it returns.

use std::ffi::c_void;
use std::hint::black_box;

use boxdd_sys::ffi::*;

use super::{Director, Role};
use crate::bench::{Contender, Scene};
use crate::level::{Object, Outline, Shape, Vector};
use crate::runner::{HEIGHT, RADIUS};
use crate::tuning::{TICK, Tuning};

/// Collision categories. Sensors look only at the world, so that a crowd does not sense itself.
const WORLD: u64 = 1;
const RUNNER: u64 = 2;
/// The most vertices in one of Box2D's polygons.
const MOST_VERTICES: usize = 8;

pub struct Box2d {
    world: b2WorldId,
    director: Director<b2BodyId>,
    substeps: i32,
    sensors: bool,
}

fn vec2(vector: Vector) -> b2Vec2 {
    b2Vec2 { x: vector.x, y: vector.y }
}

/// Where a game would look at one-way floors and friction. It keeps every contact.
unsafe extern "C" fn pre_solve(
    _: b2ShapeId,
    _: b2ShapeId,
    _: b2Pos,
    normal: b2Vec2,
    _: *mut c_void,
) -> bool {
    normal.y.is_finite()
}

fn add_body(
    world: b2WorldId,
    kind: b2BodyType,
    position: Vector,
    angle: f32,
    upright: bool,
) -> b2BodyId {
    unsafe {
        let mut body = b2DefaultBodyDef();
        (body.type_, body.position) = (kind, vec2(position));
        body.rotation = b2Rot { c: angle.cos(), s: angle.sin() };
        body.motionLocks.angularZ = upright;
        b2CreateBody(world, &body)
    }
}

fn world_shape(friction: f32, sensed: bool) -> b2ShapeDef {
    let mut shape = unsafe { b2DefaultShapeDef() };
    (shape.material.friction, shape.enableSensorEvents) = (friction, sensed);
    shape
}

fn add_outline(ground: b2BodyId, outline: &Outline, shape: &b2ShapeDef) {
    // A chain needs four points, and is one-sided.
    if outline.closed && outline.points.len() >= 4 {
        let points: Vec<b2Vec2> = outline.points.iter().copied().map(vec2).collect();
        unsafe {
            let mut chain = b2DefaultChainDef();
            (chain.points, chain.count) = (points.as_ptr(), points.len() as i32);
            (chain.materials, chain.materialCount) = (&shape.material, 1);
            (chain.isLoop, chain.enableSensorEvents) = (true, shape.enableSensorEvents);
            b2CreateChain(ground, &chain);
        }
    } else {
        for (start, end, _) in outline.edges() {
            unsafe {
                b2CreateSegmentShape(
                    ground,
                    shape,
                    &b2Segment { point1: vec2(start), point2: vec2(end) },
                )
            };
        }
    }
}

/// A ball, or the hull of anything else.
fn add_shape(body: b2BodyId, object: &Object, mass: f32, mut shape: b2ShapeDef) {
    let points: Vec<Vector> =
        object.shape.outlines().iter().flat_map(|o| o.points.clone()).collect();
    let stride = points.len().div_ceil(MOST_VERTICES).max(1);
    let points: Vec<b2Vec2> = points.into_iter().step_by(stride).map(vec2).collect();
    unsafe {
        let hull = b2ComputeHull(points.as_ptr(), points.len() as i32);
        if hull.count >= 3 {
            let polygon = b2MakePolygon(&hull, 0.0);
            shape.density = mass / b2ComputePolygonMass(&polygon, 1.0).mass;
            b2CreatePolygonShape(body, &shape, &polygon);
        } else {
            let radius = if let Shape::Circle { radius, .. } = object.shape { radius } else { 0.1 };
            shape.density = mass / (std::f32::consts::PI * radius * radius);
            b2CreateCircleShape(body, &shape, &b2Circle { center: vec2(Vector::ZERO), radius });
        }
    }
}

fn add_runner_shapes(body: b2BodyId, sensors: bool) {
    let half_spine = HEIGHT / 2.0 - RADIUS;
    let capsule = b2Capsule {
        center1: vec2(Vector::NEG_Y * half_spine),
        center2: vec2(Vector::Y * half_spine),
        radius: RADIUS,
    };
    let mut shape = world_shape(0.0, false);
    (shape.filter.categoryBits, shape.filter.maskBits) = (RUNNER, WORLD);
    unsafe {
        shape.density = 1.0 / b2ComputeCapsuleMass(&capsule, 1.0).mass;
        b2CreateCapsuleShape(body, &b2ShapeDef { enablePreSolveEvents: true, ..shape }, &capsule);
        let sensor = b2ShapeDef { isSensor: true, enableSensorEvents: true, density: 0.0, ..shape };
        // The boxes of Careen's own sensors: centre and half size.
        let boxes = [
            [0.0, -0.66, 0.375, 0.21],
            [0.0, 0.64, 0.375, 0.19],
            [-0.36, 0.1, 0.26, 0.55],
            [0.36, 0.1, 0.26, 0.55],
        ];
        for [x, y, half_width, half_height] in boxes.into_iter().filter(|_| sensors) {
            let area =
                b2MakeOffsetBox(half_width, half_height, b2Vec2 { x, y }, b2Rot { c: 1.0, s: 0.0 });
            b2CreatePolygonShape(body, &sensor, &area);
        }
    }
}

impl Box2d {
    pub fn new(scene: &Scene, substeps: usize, sensors: bool) -> Box2d {
        let tuning = Tuning::default();
        let world = unsafe {
            let definition =
                b2WorldDef { gravity: vec2(Vector::NEG_Y * tuning.gravity), ..b2DefaultWorldDef() };
            let world = b2CreateWorld(&definition);
            b2World_SetPreSolveCallback(world, Some(pre_solve), std::ptr::null_mut());
            world
        };
        let shape = world_shape(tuning.prop_friction, sensors);
        let ground = add_body(world, b2BodyType_b2_staticBody, Vector::ZERO, 0.0, false);
        scene.level.terrain.iter().for_each(|outline| add_outline(ground, outline, &shape));

        let director = Director::new(scene, |role| match role {
            Role::Runner(centre) => {
                let body = add_body(world, b2BodyType_b2_dynamicBody, centre, 0.0, true);
                add_runner_shapes(body, sensors);
                body
            }
            Role::Mover(object, position, angle) => {
                let body = add_body(world, b2BodyType_b2_kinematicBody, position, angle, false);
                add_shape(body, object, 1.0, shape);
                body
            }
            Role::Loose(object, mass) => {
                let body = add_body(
                    world,
                    b2BodyType_b2_dynamicBody,
                    object.position,
                    object.angle,
                    false,
                );
                add_shape(body, object, mass, shape);
                body
            }
        });
        unsafe { b2World_RebuildStaticTree(world) };
        Box2d { world, director, substeps: substeps as i32, sensors }
    }
}

impl Contender for Box2d {
    fn name(&self) -> &'static str {
        if self.sensors { "box2d" } else { "box2d, no sensors" }
    }

    fn prepare(&mut self) {
        self.director.prepare(|body| unsafe {
            (b2Body_GetPosition(body).x, b2Body_GetLinearVelocity(body).x)
        });
    }

    fn step(&mut self) {
        unsafe {
            for &(body, velocity, spin) in &self.director.orders {
                b2Body_SetLinearVelocity(body, vec2(velocity));
                if spin != 0.0 {
                    b2Body_SetAngularVelocity(body, spin);
                }
            }
            for runner in &self.director.runners {
                let push = self.director.push(runner, b2Body_GetLinearVelocity(runner.body).x);
                b2Body_ApplyLinearImpulseToCenter(runner.body, vec2(Vector::X * push), true);
            }
            b2World_Step(self.world, TICK, self.substeps);
            black_box(b2World_GetSensorEvents(self.world));
        }
    }

    fn distance_run(&self) -> f64 {
        self.director.distance
    }
}

impl Drop for Box2d {
    fn drop(&mut self) {
        unsafe { b2DestroyWorld(self.world) };
    }
}
