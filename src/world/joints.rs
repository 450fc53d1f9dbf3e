//! The level's joints as Rapier's: making them, driving them, and reading their load.

use std::sync::Arc;

use rapier2d::prelude::*;
use smallvec::SmallVec;

use super::bodies::Bodies;
use super::engine::Engine;
use super::stage::Stage;
use crate::level::{Joint, Kind, Link, Tie};
use crate::runner::{LONGEST_STRETCH, RopeEnd};
use crate::tuning::TICK;

/// A machine's island takes this many more substeps. Without them a bridge opens by 0.7 under a heavy crate.
const MACHINE_SUBSTEPS: usize = 12;
/// A hard stop would throw a light seesaw's rider back up, and then tremble under it.
const SOFT_STOP: SpringCoefficients<f32> =
    SpringCoefficients { natural_frequency: 30.0, damping_ratio: 13.0 };
/// Under a heavy load a hinge meets a hard stop this much further on, in radians.
const STOP_GIVE: f32 = 0.025;
/// A motor stalls under its body's weight and this many runners', at that body's far end, twice over.
const MOTOR_LOAD: f32 = 20.0;
/// How hard a motor corrects its speed, for each second: enough to do so within a substep.
const MOTOR_GAIN: f32 = 1e5;
/// Rapier would put a slow motor to sleep. Its body sleeps only under this speed.
const STALLED: f32 = 0.002;
/// An elastic rope's damping, in seconds of its stiffness.
const ROPE_DAMPING: f32 = 0.01;
/// The user data of a soft stop. That of any other joint is its index in the rigging.
const STOP: u128 = u128::MAX;

/// For each of the rigging's joints, Rapier's and its soft stop. Either may be invalid, and is once broken.
#[derive(Clone)]
pub struct Joints(Arc<[[ImpulseJointHandle; 2]]>);

impl Joints {
    pub fn new(bodies: &mut Bodies, stage: &Stage) -> Joints {
        // The one fixed body that stands for the world.
        let mut anchor = None;
        let add = |(index, joint): (usize, &Joint)| {
            let mut handles = [ImpulseJointHandle::invalid(); 2];
            if !joint.holds(&stage.level) {
                return handles;
            }
            let [first, last] = joint.ends.map(|end| match end.body {
                Some(member) => bodies.member(member),
                None => *anchor
                    .get_or_insert_with(|| bodies.engine.insert_body(RigidBodyBuilder::fixed())),
            });
            let engine = &mut bodies.engine;
            for (handle, data) in handles.iter_mut().zip(describe(index, joint, stage)) {
                *handle = engine.impulse_joints.insert(first, last, data, true);
            }
            // A seesaw or a hanging crate is one body on one joint, and needs no more.
            let drawn = &stage.level.objects[joint.object];
            let is_plain = drawn.kind.is_body()
                && joint.ends[0].body.is_none()
                && drawn.fittings.strength.is_none();
            if !is_plain {
                engine.integration_parameters.warmstart_joints = true;
                for body in [first, last] {
                    let body = &mut engine.bodies[body];
                    if !body.is_kinematic() && !body.colliders().is_empty() {
                        body.set_additional_solver_iterations(MACHINE_SUBSTEPS);
                        if matches!(joint.link, Link::Hinge { motor, .. } if motor != 0.0) {
                            body.activation_mut().normalized_linear_threshold = STALLED;
                        }
                    }
                }
            }
            handles
        };
        Joints(stage.rigging.joints.iter().enumerate().map(add).collect())
    }

    /// None for one that is broken, or that joins nothing.
    pub fn get<'a>(&self, engine: &'a Engine, index: usize) -> Option<&'a ImpulseJoint> {
        engine.impulse_joints.get(self.0[index][0])
    }

    /// Returns whether there was a joint to remove.
    pub fn remove(&self, engine: &mut Engine, index: usize) -> bool {
        self.0[index].map(|handle| engine.impulse_joints.remove(handle, true).is_some())[0]
    }

    /// A motor that is off is locked at its angle. Held at no speed, it would creep under a load.
    pub fn run_motor(&self, engine: &mut Engine, stage: &Stage, index: usize, is_on: bool) {
        let Some(joint) = self.get(engine, index) else { return };
        let turn =
            |body: RigidBodyHandle, frame: Pose| engine.bodies[body].rotation() * frame.rotation;
        let [first, last] = [
            turn(joint.body1(), joint.data.local_frame1),
            turn(joint.body2(), joint.data.local_frame2),
        ];
        let mut data = describe(index, &stage.rigging.joints[index], stage)[0];
        if !is_on && data.motor(JointAxis::AngX).is_some() {
            data.set_limits(JointAxis::AngX, [(first.inverse() * last).angle(); 2]);
            data.set_motor_velocity(JointAxis::AngX, 0.0, MOTOR_GAIN);
        }
        if let Some(joint) = engine.impulse_joints.get_mut(self.0[index][0], true) {
            joint.data = data;
        }
    }

    /// Rapier's spring also pushes, so an elastic rope has it only while it is stretched.
    pub fn set_taut(&self, engine: &mut Engine, index: usize, is_taut: bool) {
        if let Some(joint) = engine.impulse_joints.get_mut(self.0[index][0], false) {
            joint.data.set_motor_max_force(JointAxis::LinX, if is_taut { f32::MAX } else { 0.0 });
        }
    }

    /// In runners' weights, as the last tick ended.
    pub fn load(&self, engine: &Engine, index: usize) -> f32 {
        let Some(joint) = self.get(engine, index) else { return 0.0 };
        let pull = joint.data.limits[0].impulse.abs() + joint.data.motors[0].impulse.abs();
        let impulse = Vector::new(joint.impulses[0], joint.impulses[1]).length() + pull;
        let more =
            [joint.body1(), joint.body2()].map(|b| engine.bodies[b].additional_solver_iterations());
        let substeps = engine.integration_parameters.num_solver_iterations + more[0].max(more[1]);
        impulse * substeps as f32 / (TICK * engine.gravity.length())
    }
}

/// Rapier's joint, and its soft stop if it has a limit.
fn describe(index: usize, joint: &Joint, stage: &Stage) -> SmallVec<GenericJoint, 2> {
    let (mut stop, later) = (None, joint.ends[1].body);
    let main = match joint.link {
        Link::Hinge { limit: Some(0.0), .. } => {
            GenericJointBuilder::new(JointAxesMask::LOCKED_FIXED_AXES)
        }
        Link::Hinge { limit, motor } => {
            let mut hinge = GenericJointBuilder::new(JointAxesMask::LIN_AXES);
            if let Some(limit) = limit {
                let furthest = if motor == 0.0 { limit + STOP_GIVE } else { limit };
                hinge = hinge.limits(JointAxis::AngX, [-furthest, furthest]);
                let soft = GenericJointBuilder::new(JointAxesMask::empty()).softness(SOFT_STOP);
                stop = (motor == 0.0)
                    .then(|| soft.limits(JointAxis::AngX, [-limit, limit]).user_data(STOP));
            }
            if motor != 0.0 {
                hinge = hinge.motor_velocity(JointAxis::AngX, motor, MOTOR_GAIN);
                hinge = hinge.motor_max_force(JointAxis::AngX, stall_torque(joint, stage));
            }
            hinge
        }
        Link::Tether { length, stretch: 0.0 } => {
            GenericJointBuilder(RopeJointBuilder::new(length).into())
        }
        Link::Tether { length, stretch } => {
            let stiffness = stage.tuning.gravity / (stretch * length);
            GenericJointBuilder(RopeJointBuilder::new(length * LONGEST_STRETCH).into())
                .motor_model(JointAxis::LinX, MotorModel::ForceBased)
                .motor_position(JointAxis::LinX, length, stiffness, stiffness * ROPE_DAMPING)
                .motor_max_force(JointAxis::LinX, 0.0)
        }
    };
    // A hinge's angle is measured from how its bodies are drawn.
    let is_hinge = matches!(joint.link, Link::Hinge { .. });
    let turn =
        later.filter(|_| is_hinge).map_or(Rotation::IDENTITY, |body| stage.home(body).rotation);
    let [first, last] = joint.ends.map(|end| {
        let home = end.body.map_or(Pose::IDENTITY, |body| stage.home(body));
        let turn = if is_hinge && end.body != later {
            home.rotation.inverse() * turn
        } else {
            Rotation::IDENTITY
        };
        Pose::from_parts(home.inverse_transform_point(end.point), turn)
    });
    let finish = |joint: GenericJointBuilder| {
        joint.local_frame1(first).local_frame2(last).contacts_enabled(false).build()
    };
    std::iter::once(main.user_data(index as u128)).chain(stop).map(finish).collect()
}

/// A motor needs a limit, or one that is jammed would tear its machine open.
fn stall_torque(joint: &Joint, stage: &Stage) -> f32 {
    let torque = |end: &Tie| {
        let drawn = &stage.level.objects[end.body?.object];
        let arm = drawn.position.distance(end.point) + drawn.shape.radius();
        Some(2.0 * (drawn.kind.mass()? + MOTOR_LOAD) * stage.tuning.gravity * arm)
    };
    joint.ends.iter().rev().find_map(torque).unwrap_or_default()
}

/// Each joint on a body, by its index in the rigging, with the body at its other end.
pub fn on(
    engine: &Engine,
    body: RigidBodyHandle,
) -> impl Iterator<Item = (usize, RigidBodyHandle)> {
    let joints =
        engine.impulse_joints.attached_joints(body).filter(|on| on.3.data.user_data != STOP);
    joints.map(move |(first, last, _, joint)| {
        (joint.data.user_data as usize, if first == body { last } else { first })
    })
}

/// A dynamic body, and all the others that joints lead to from it.
pub fn assembly(engine: &Engine, body: RigidBodyHandle) -> Vec<RigidBodyHandle> {
    let (mut bodies, mut seen, mut next) =
        (vec![body], rustc_hash::FxHashSet::from_iter([body]), 0);
    while let Some(&from) = bodies.get(next) {
        next += 1;
        let joined = on(engine, from).map(|(_, other)| other);
        bodies.extend(
            joined.filter(|&other| engine.bodies[other].is_dynamic() && seen.insert(other)),
        );
    }
    bodies
}

/// Where one end of a joint is now, and how it moves.
pub fn end_now(bodies: &Bodies, stage: &Stage, end: Tie) -> RopeEnd {
    let Some(member) = end.body else {
        return RopeEnd { point: end.point, velocity: Vector::ZERO, inverse_mass: 0.0 };
    };
    let body = &bodies.engine.bodies[bodies.member(member)];
    let point = body.position() * stage.home(member).inverse_transform_point(end.point);
    let mass = body.mass_properties();
    let turning = mass.effective_world_inv_inertia * point.distance_squared(body.center_of_mass());
    let inverse_mass = if body.is_dynamic() { mass.effective_inv_mass.x + turning } else { 0.0 };
    RopeEnd { point, velocity: body.velocity_at_point(point), inverse_mass }
}

/// The damping of a prop's travel and of its spin. `holder` made a joint that is on it.
pub fn damping(kind: &Kind, holder: Option<&Kind>) -> [f32; 2] {
    match (kind, holder) {
        (Kind::Seesaw { .. }, _) => [0.0, 0.5],
        (Kind::Bridge, _) => [2.0, 4.0],
        (Kind::Crate { hang: Some(_), .. }, _) => [0.05, 0.0],
        // A pendulum swings for minutes.
        (_, Some(Kind::Pin { .. })) => [0.005, 0.02],
        (_, Some(Kind::Rope { .. })) => [0.005, 0.5],
        // Without any, a ball would roll on the flat for ever.
        _ => [0.0, 0.1],
    }
}
