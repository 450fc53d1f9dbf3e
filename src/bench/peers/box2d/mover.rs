//! Runners on Box2D's character mover: gather planes, solve them, cast, and again. They have no
//! bodies, so nothing rests on them.

use std::ffi::c_void;

use boxdd_sys::ffi::*;

use super::world::{Box2dWorld, ONE_WAY, RUNNER, SOLID, capsule, vec2, vector};
use crate::bench::peers::blueprint::Blueprint;
use crate::bench::peers::director::Orders;
use crate::bench::peers::peer::Backend;
use crate::bench::{BodyState, Setup, StepSplit};
use crate::level::Vector;
use crate::runner::Facing;
use crate::tuning::TICK;

const MOST_ROUNDS: u32 = 5;
/// A round that moves the capsule less than this is the last, in tiles.
const SETTLED: f32 = 0.01;

pub struct CharacterMovers {
    world: Box2dWorld,
    gravity: Vector,
    /// Each with the body that it stands on.
    runners: Vec<(BodyState, Option<b2BodyId>)>,
    found: Found,
}

/// What one round has gathered.
#[derive(Default)]
struct Found {
    planes: Vec<b2CollisionPlane>,
    /// The shape of each plane, and its point about the capsule's centre.
    shapes: Vec<(b2ShapeId, b2Vec2)>,
}

unsafe extern "C" fn gather(
    shape: b2ShapeId,
    hit: *const b2PlaneResult,
    found: *mut c_void,
) -> bool {
    // `found` is what `CharacterMovers::slide` passed, and is not otherwise borrowed during the call.
    let (hit, found) = unsafe { (&*hit, &mut *found.cast::<Found>()) };
    let is_floor = Facing::of(vector(hit.plane.normal)) == Facing::Floor;
    if is_floor || unsafe { b2Shape_GetFilter(shape) }.categoryBits != ONE_WAY {
        let plane = hit.plane;
        found.planes.push(b2CollisionPlane {
            plane,
            pushLimit: f32::MAX,
            push: 0.0,
            clipVelocity: true,
        });
        found.shapes.push((shape, hit.point));
    }
    true
}

impl CharacterMovers {
    pub fn new(plan: &Blueprint, setup: &Setup) -> CharacterMovers {
        let runner = |&(position, velocity)| {
            (BodyState { position, velocity, ..BodyState::default() }, None)
        };
        CharacterMovers {
            world: Box2dWorld::new(plan, setup, false),
            gravity: Vector::NEG_Y * setup.tuning.gravity,
            runners: plan.runners.iter().map(runner).collect(),
            found: Found::default(),
        }
    }

    /// Moves a runner by its velocity, and returns the body that it then stands on.
    fn slide(world: b2WorldId, runner: &mut BodyState, found: &mut Found) -> Option<b2BodyId> {
        let solid = if runner.velocity.y > 0.0 { SOLID } else { SOLID | ONE_WAY };
        let (filter, shape) = (b2QueryFilter { categoryBits: RUNNER, maskBits: solid }, capsule());
        let target = runner.position + runner.velocity * TICK;
        unsafe {
            for _ in 0..MOST_ROUNDS {
                found.planes.clear();
                found.shapes.clear();
                let (origin, context) = (vec2(runner.position), std::ptr::from_mut(found).cast());
                b2World_CollideMover(world, origin, &shape, filter, Some(gather), context);
                let (planes, count) = (found.planes.as_mut_ptr(), found.planes.len() as i32);
                let way = b2SolvePlanes(vec2(target - runner.position), planes, count).translation;
                let shift = vector(way) * b2World_CastMover(world, origin, &shape, way, filter);
                runner.position += shift;
                if shift.length_squared() < SETTLED * SETTLED {
                    break;
                }
            }
            let mut floor = None;
            for (plane, &(shape, point)) in found.planes.iter().zip(&found.shapes) {
                let (body, normal) = (b2Shape_GetBody(shape), vector(plane.plane.normal));
                if Facing::of(normal) == Facing::Floor {
                    floor = Some(body);
                } else if b2Body_GetType(body) == b2BodyType_b2_dynamicBody {
                    let closing =
                        (vector(b2Body_GetLinearVelocity(body)) - runner.velocity).dot(normal);
                    let impulse = -normal * closing.max(0.0) / (1.0 + b2Body_GetMass(body).recip());
                    let point = vec2(runner.position + vector(point));
                    b2Body_ApplyLinearImpulse(body, vec2(impulse), point, true);
                }
            }
            let (planes, count) = (found.planes.as_ptr(), found.planes.len() as i32);
            runner.velocity = vector(b2ClipVector(vec2(runner.velocity), planes, count));
            floor
        }
    }
}

impl Backend for CharacterMovers {
    fn step(&mut self, orders: &Orders) {
        self.world.drive_movers(orders);
        self.world.step(orders);
        for ((runner, floor), order) in self.runners.iter_mut().zip(&orders.runners) {
            runner.position = order.place().unwrap_or(runner.position);
            let centre = vec2(runner.position);
            let carried =
                floor.map(|body| vector(unsafe { b2Body_GetWorldPointVelocity(body, centre) }));
            runner.velocity = order.steer(runner.velocity, carried) + self.gravity * TICK;
            *floor = CharacterMovers::slide(self.world.id, runner, &mut self.found);
        }
    }

    fn runner(&self, index: usize) -> BodyState {
        self.runners[index].0
    }

    fn object(&self, index: usize) -> Option<BodyState> {
        self.world.object(index)
    }

    fn awake(&self, visit: &mut dyn FnMut(usize, Vector, Vector)) {
        self.world.awake(visit);
    }

    fn support(&self) -> Option<f32> {
        None
    }

    fn stages(&self) -> Option<StepSplit> {
        Some(self.world.stages())
    }
}
