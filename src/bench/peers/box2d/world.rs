//! A blueprint's ground, bodies and joints in Box2D.

use std::ffi::c_void;

use boxdd_sys::ffi::*;
use rapier2d::math::Pose;
use rapier2d::parry::shape::{Polyline, PolylineFlags};

use crate::bench::peers::blueprint::{Blueprint, ColliderPlan, JointPlan};
use crate::bench::peers::director::Orders;
use crate::bench::{BodyState, Setup, StepSplit};
use crate::character::shapes::polyline_side;
use crate::level::{Link, Vector};
use crate::runner::{Facing, HEIGHT, RADIUS};
use crate::tuning::TICK;

/// Collision categories.
pub const SOLID: u64 = 1;
pub const RUNNER: u64 = 2;
pub const ONE_WAY: u64 = 4;
/// The most vertices in one of Box2D's polygons.
const MOST_VERTICES: usize = 8;

pub struct Box2dWorld {
    pub id: b2WorldId,
    /// By object. A body's user data is one more than its object.
    bodies: Vec<Option<b2BodyId>>,
}

pub fn vec2(vector: Vector) -> b2Vec2 {
    b2Vec2 { x: vector.x, y: vector.y }
}

pub fn vector(vec2: b2Vec2) -> Vector {
    Vector::new(vec2.x, vec2.y)
}

fn transform(pose: Pose) -> b2Transform {
    let q = b2Rot { c: pose.rotation.cos(), s: pose.rotation.sin() };
    b2Transform { p: vec2(pose.translation), q }
}

pub fn capsule() -> b2Capsule {
    let end = Vector::Y * (HEIGHT / 2.0 - RADIUS);
    b2Capsule { center1: vec2(-end), center2: vec2(end), radius: RADIUS }
}

pub fn state_of(body: b2BodyId) -> BodyState {
    unsafe {
        let rotation = b2Body_GetRotation(body);
        BodyState {
            position: vector(b2Body_GetPosition(body)),
            angle: rotation.s.atan2(rotation.c),
            velocity: vector(b2Body_GetLinearVelocity(body)),
            asleep: !b2Body_IsAwake(body),
        }
    }
}

/// Only the contacts of a one-way floor come here. The normal points from the first shape.
unsafe extern "C" fn one_way_floors(
    first: b2ShapeId,
    _: b2ShapeId,
    _: b2Pos,
    normal: b2Vec2,
    _: *mut c_void,
) -> bool {
    let floor_first = unsafe { b2Shape_GetFilter(first) }.categoryBits == ONE_WAY;
    Facing::of(if floor_first { vector(normal) } else { -vector(normal) }) == Facing::Floor
}

impl Box2dWorld {
    /// `sensed` lets sensors see what is built.
    pub fn new(plan: &Blueprint, setup: &Setup, sensed: bool) -> Box2dWorld {
        unsafe {
            let id = b2CreateWorld(&b2WorldDef {
                gravity: vec2(Vector::NEG_Y * setup.tuning.gravity),
                contactHertz: setup.physics.stiffness as f32,
                ..b2DefaultWorldDef()
            });
            b2World_SetPreSolveCallback(id, Some(one_way_floors), std::ptr::null_mut());
            let mut shape = b2DefaultShapeDef();
            (shape.material.friction, shape.enableSensorEvents) =
                (setup.tuning.prop_friction, sensed);
            let ground = b2CreateBody(id, &b2DefaultBodyDef());
            plan.terrain.iter().for_each(|solid| add_collider(ground, solid, 0.0, shape));

            let mut bodies = vec![None; plan.bodies.last().map_or(0, |body| body.object + 1)];
            for body in &plan.bodies {
                let (pose, is_dynamic) = (transform(body.pose), body.mass.is_some());
                let mut definition = b2BodyDef {
                    type_: match is_dynamic {
                        true => b2BodyType_b2_dynamicBody,
                        false => b2BodyType_b2_kinematicBody,
                    },
                    position: pose.p,
                    rotation: pose.q,
                    linearVelocity: vec2(body.velocity),
                    angularDamping: body.angular_damping,
                    isAwake: is_dynamic,
                    userData: std::ptr::without_provenance_mut(body.object + 1),
                    ..b2DefaultBodyDef()
                };
                definition.motionLocks.angularZ = body.upright;
                let made = *bodies[body.object].insert(b2CreateBody(id, &definition));
                for solid in &body.colliders {
                    add_collider(made, solid, body.mass.unwrap_or(0.0), shape);
                }
            }
            for joint in &plan.joints {
                let ends = joint
                    .objects
                    .map(|object| object.and_then(|object| bodies[object]).unwrap_or(ground));
                add_joint(id, joint, ends);
            }
            b2World_RebuildStaticTree(id);
            Box2dWorld { id, bodies }
        }
    }

    pub fn drive_movers(&mut self, orders: &Orders) {
        for order in &orders.movers {
            let Some(body) = self.bodies[order.object] else { continue };
            unsafe {
                if let Some(pose) = order.place.map(transform) {
                    b2Body_SetTransform(body, pose.p, pose.q);
                }
                b2Body_SetLinearVelocity(body, vec2(order.velocity));
                b2Body_SetAngularVelocity(body, order.spin);
                if order.is_left {
                    b2Body_SetAwake(body, false);
                }
            }
        }
    }

    pub fn step(&mut self, orders: &Orders) {
        unsafe { b2World_Step(self.id, TICK, orders.substeps as i32) };
    }

    pub fn object(&self, index: usize) -> Option<BodyState> {
        self.bodies.get(index)?.map(state_of)
    }

    pub fn awake(&self, visit: &mut dyn FnMut(usize, Vector, Vector)) {
        let events = unsafe { b2World_GetBodyEvents(self.id) };
        for index in 0..events.moveCount as usize {
            // The array is Box2D's, and lasts until the next step.
            let event = unsafe { &*events.moveEvents.add(index) };
            if let Some(object) = event.userData.addr().checked_sub(1) {
                let velocity = unsafe { b2Body_GetLinearVelocity(event.bodyId) };
                visit(object, vector(event.transform.p), vector(velocity));
            }
        }
    }

    pub fn stages(&self) -> StepSplit {
        let profile = unsafe { b2World_GetProfile(self.id) };
        let microseconds = |milliseconds: f32| f64::from(milliseconds) * 1e3;
        StepSplit {
            broad_phase_us: microseconds(profile.pairs + profile.refit),
            narrow_phase_us: microseconds(profile.collide + profile.sensors),
            solver_us: microseconds(profile.solve - profile.refit),
        }
    }
}

impl Drop for Box2dWorld {
    fn drop(&mut self) {
        unsafe { b2DestroyWorld(self.id) };
    }
}

fn add_collider(body: b2BodyId, solid: &ColliderPlan, mass: f32, mut shape: b2ShapeDef) {
    shape.filter.categoryBits = if solid.one_way { ONE_WAY } else { SOLID };
    shape.enablePreSolveEvents = solid.one_way;
    if let Some(polyline) = solid.shape.as_polyline() {
        return add_polyline(body, polyline, &shape);
    }
    let corners = solid.corners();
    let stride = corners.len().div_ceil(MOST_VERTICES).max(1);
    let corners: Vec<b2Vec2> = corners.into_iter().step_by(stride).map(vec2).collect();
    unsafe {
        let hull = b2ComputeHull(corners.as_ptr(), corners.len() as i32);
        if hull.count >= 3 {
            let polygon = b2MakePolygon(&hull, 0.0);
            shape.density = mass / b2ComputePolygonMass(&polygon, 1.0).mass;
            b2CreatePolygonShape(body, &shape, &polygon);
        } else if let Some(ball) = solid.shape.as_ball() {
            let circle = b2Circle { center: vec2(Vector::ZERO), radius: ball.radius };
            shape.density = mass / b2ComputeCircleMass(&circle, 1.0).mass;
            b2CreateCircleShape(body, &shape, &circle);
        }
    }
}

/// An oriented polyline is a chain, whose segments know their neighbours and so have no ghosts.
fn add_polyline(body: b2BodyId, polyline: &Polyline, shape: &b2ShapeDef) {
    /// Box2D refuses a segment that is shorter than its slop, in tiles.
    const SHORTEST: f32 = 0.01;
    let shape = &b2ShapeDef { updateBodyMass: false, ..*shape };
    for index in 0..polyline.num_segments() as u32 {
        let side = polyline_side(polyline, index);
        let segment = b2Segment { point1: vec2(side.segment[0]), point2: vec2(side.segment[1]) };
        let [before, after] = side.neighbours.map(|other| polyline.segment(other));
        let chained =
            b2ChainSegment { ghost1: vec2(before.a), segment, ghost2: vec2(after.b), chainId: -1 };
        if side.segment[0].distance(side.segment[1]) < SHORTEST {
            continue;
        } else if polyline.flags().contains(PolylineFlags::ORIENTED) {
            unsafe { b2CreateChainSegmentShape(body, shape, &chained) };
        } else {
            unsafe { b2CreateSegmentShape(body, shape, &segment) };
        }
    }
    unsafe { b2Body_ApplyMassFromShapes(body) };
}

fn add_joint(world: b2WorldId, joint: &JointPlan, [first, second]: [b2BodyId; 2]) {
    let based = |base: b2JointDef| b2JointDef {
        bodyIdA: first,
        bodyIdB: second,
        localFrameA: transform(joint.frames[0]),
        localFrameB: transform(joint.frames[1]),
        ..base
    };
    unsafe {
        match joint.link {
            Link::Hinge { limit, .. } => {
                let mut hinge = b2DefaultRevoluteJointDef();
                let turn = limit.unwrap_or(0.0).min(3.0);
                (hinge.base, hinge.enableLimit) = (based(hinge.base), limit.is_some());
                (hinge.lowerAngle, hinge.upperAngle) = (-turn, turn);
                b2CreateRevoluteJoint(world, &hinge);
            }
            // A spring with no stiffness leaves only the limit.
            Link::Tether { length, .. } => {
                let mut rope = b2DefaultDistanceJointDef();
                (rope.base, rope.length, rope.maxLength) = (based(rope.base), length, length);
                (rope.enableSpring, rope.hertz, rope.enableLimit) = (true, 0.0, true);
                b2CreateDistanceJoint(world, &rope);
            }
        }
    }
}
