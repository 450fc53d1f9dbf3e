//! Runners as dynamic capsules with no friction, which find their floors among their contacts.

use std::hint::black_box;
use std::mem::MaybeUninit;

use boxdd_sys::ffi::*;

use super::world::{Box2dWorld, RUNNER, capsule, state_of, vec2, vector};
use crate::bench::peers::blueprint::Blueprint;
use crate::bench::peers::director::Orders;
use crate::bench::peers::peer::Backend;
use crate::bench::{BodyState, Setup, StepSplit};
use crate::level::Vector;
use crate::runner::Facing;

/// The boxes of Careen's own sensors: centre and half size.
const SENSORS: [[f32; 4]; 4] = [
    [0.0, -0.66, 0.375, 0.21],
    [0.0, 0.64, 0.375, 0.19],
    [-0.36, 0.1, 0.26, 0.55],
    [0.36, 0.1, 0.26, 0.55],
];
const MOST_CONTACTS: usize = 8;

pub struct Capsules {
    world: Box2dWorld,
    runners: Vec<b2BodyId>,
    /// Those of the last tick.
    substeps: usize,
}

impl Capsules {
    /// With `sensors`, the player has four. Rivals have none, as Careen's have none.
    pub fn new(plan: &Blueprint, setup: &Setup, sensors: bool) -> Capsules {
        let world = Box2dWorld::new(plan, setup, sensors);
        let runners = plan.runners.iter().enumerate().map(|(index, &(centre, velocity))| unsafe {
            let mut definition = b2BodyDef {
                type_: b2BodyType_b2_dynamicBody,
                position: vec2(centre),
                linearVelocity: vec2(velocity),
                enableSleep: false,
                // Only a bullet is swept against movers.
                isBullet: index == 0,
                ..b2DefaultBodyDef()
            };
            definition.motionLocks.angularZ = true;
            let body = b2CreateBody(world.id, &definition);
            add_shapes(body, sensors && index == 0);
            body
        });
        Capsules { runners: runners.collect(), world, substeps: 1 }
    }
}

fn add_shapes(body: b2BodyId, sensors: bool) {
    unsafe {
        let mut shape = b2DefaultShapeDef();
        (shape.filter.categoryBits, shape.filter.maskBits) = (RUNNER, !RUNNER);
        shape.material.friction = 0.0;
        shape.density = 1.0 / b2ComputeCapsuleMass(&capsule(), 1.0).mass;
        b2CreateCapsuleShape(body, &shape, &capsule());
        let sensor = b2ShapeDef { isSensor: true, enableSensorEvents: true, density: 0.0, ..shape };
        for [x, y, half_width, half_height] in SENSORS.into_iter().filter(|_| sensors) {
            let upright = b2Rot { c: 1.0, s: 0.0 };
            let area = b2MakeOffsetBox(half_width, half_height, b2Vec2 { x, y }, upright);
            b2CreatePolygonShape(body, &sensor, &area);
        }
    }
}

/// Calls `visit` with the body of each floor that bore a runner, and its upward impulse in a substep.
fn floors(runner: b2BodyId, mut visit: impl FnMut(b2BodyId, f32)) {
    let mut contacts = [MaybeUninit::<b2ContactData>::uninit(); MOST_CONTACTS];
    unsafe {
        let count =
            b2Body_GetContactData(runner, contacts.as_mut_ptr().cast(), MOST_CONTACTS as i32);
        // Box2D has filled that many.
        for contact in contacts[..count as usize].assume_init_ref() {
            let (first, manifold) = (b2Shape_GetBody(contact.shapeIdA), &contact.manifold);
            let is_first = first.index1 == runner.index1;
            let normal = if is_first { -vector(manifold.normal) } else { vector(manifold.normal) };
            let points = &manifold.points[..manifold.pointCount as usize];
            if Facing::of(normal) == Facing::Floor
                && points.iter().any(|p| p.totalNormalImpulse > 0.0)
            {
                let floor = if is_first { b2Shape_GetBody(contact.shapeIdB) } else { first };
                visit(floor, points.iter().map(|point| point.normalImpulse * normal.y).sum());
            }
        }
    }
}

impl Backend for Capsules {
    fn step(&mut self, orders: &Orders) {
        self.world.drive_movers(orders);
        for (&body, order) in self.runners.iter().zip(&orders.runners) {
            let mut floor = None;
            floors(body, |found, _| floor = Some(found));
            unsafe {
                let carried =
                    floor.map(|f| b2Body_GetWorldPointVelocity(f, b2Body_GetPosition(body)));
                let velocity = vector(b2Body_GetLinearVelocity(body));
                b2Body_SetLinearVelocity(body, vec2(order.steer(velocity, carried.map(vector))));
                if let Some(centre) = order.place() {
                    b2Body_SetTransform(body, vec2(centre), b2Rot { c: 1.0, s: 0.0 });
                }
            }
        }
        self.world.step(orders);
        self.substeps = orders.substeps;
        black_box(unsafe { b2World_GetSensorEvents(self.world.id) });
    }

    fn runner(&self, index: usize) -> BodyState {
        state_of(self.runners[index])
    }

    fn object(&self, index: usize) -> Option<BodyState> {
        self.world.object(index)
    }

    fn awake(&self, visit: &mut dyn FnMut(usize, Vector, Vector)) {
        self.world.awake(visit);
    }

    fn support(&self) -> Option<f32> {
        let mut impulse = 0.0;
        floors(self.runners[0], |_, own| impulse += own);
        Some(impulse * self.substeps as f32)
    }

    fn stages(&self) -> Option<StepSplit> {
        Some(self.world.stages())
    }
}
