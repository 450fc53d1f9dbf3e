//! What water does to a prop.

use std::f32::consts::{FRAC_PI_2, PI};

use rapier2d::prelude::*;

use super::stage::Stage;
use crate::geometry::{Bounds, wrapped};
use crate::tuning::TICK;

/// Water lifts a light prop no harder than this many times its weight.
const MOST_BUOYANCY: f32 = 3.0;
/// Radians a second squared for each radian of tilt. More would swing further with every tick.
const STIFFEST_HULL: f32 = 900.0;

/// One tick in water. `depth` is the share of the prop that is under it.
pub fn immerse(body: &mut RigidBody, shape: &dyn Shape, depth: f32, stage: &Stage) {
    float(body, shape.mass_properties(1.0).mass(), depth, stage);
    if depth < 1.0 && shape.as_ball().is_none() {
        right(body, Bounds::from(shape.compute_local_aabb()).size(), stage);
    }
}

/// Buoyancy and drag.
fn float(body: &mut RigidBody, volume: f32, depth: f32, stage: &Stage) {
    let tuning = &stage.tuning;
    let lift = (tuning.water_density * volume / body.mass()).min(MOST_BUOYANCY) * depth;
    let kept = 1.0 - tuning.water_drag * TICK * depth.sqrt();
    body.set_linvel((body.linvel() + Vector::Y * lift * tuning.gravity * TICK) * kept, false);
    body.set_angvel(body.angvel() * kept, false);
}

/// Turns a floating prop's longer side toward the surface. Twice a real hull's stiffness, so that
/// a raft can be ridden.
fn right(body: &mut RigidBody, size: Vector, stage: &Stage) {
    let is_square = size.min_element() > 0.8 * size.max_element();
    let period = if is_square { FRAC_PI_2 } else { PI };
    let angle = body.rotation().angle() + if size.y > size.x { FRAC_PI_2 } else { 0.0 };
    let tilt = wrapped(angle, period);
    let (width, tuning) = (size.max_element(), &stage.tuning);
    let torque = 2.0 * tuning.water_density * tuning.gravity * width * width * width / 12.0;
    let stiffness =
        (torque * body.mass_properties().effective_world_inv_inertia).min(STIFFEST_HULL);
    let damping = stiffness.sqrt() * body.angvel();
    body.set_angvel(body.angvel() - (stiffness * tilt + damping) * TICK, false);
}
