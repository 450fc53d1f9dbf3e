//! Ways to spare Rapier work. The benchmark's peers are given them too.

use rapier2d::prelude::*;

use super::dispatcher::Dispatcher;
use crate::level::Bounds;
use crate::tuning::TICK;

/// A body that is near one other is given this much room in the broad phase, in tiles.
const MOST_ROOM: f32 = 2.0;
/// A smaller change of a mover's velocity is put off, since each one costs Rapier work.
pub const STEADY: f32 = 0.02;
/// Room is made this many ticks apart.
pub const ROOM_TICKS: u32 = 4;
/// A faster body could pass a thin one within a tick. It gets soft CCD, with which Rapier looks
/// ahead by itself. In tiles a second.
pub const SOFT_CCD_SPEED: f32 = 5.0;

/// Rapier's counters walk every contact in each step, so only the `stages` feature keeps them.
pub fn pipeline() -> PhysicsPipeline {
    let mut pipeline = PhysicsPipeline::new();
    pipeline.counters.enabled = cfg!(feature = "stages");
    pipeline
}

/// With `guided` false its contacts are Rapier's own, and it only finds them with less work.
pub fn narrow_phase(guided: bool) -> NarrowPhase {
    NarrowPhase::with_query_dispatcher(Dispatcher { guided })
}

/// Keeps a body's leaves in the broad phase large enough to serve for up to a second. Rapier's own
/// serve for 0.04 tiles, so it would mend its tree in every tick. A body among many gets less room,
/// since each pair has its cost too. `reach` is all that a mover can ever cover.
///
/// Call it once in [`ROOM_TICKS`].
pub fn make_room(world: &mut PhysicsWorld, body: RigidBodyHandle, reach: Option<Bounds>) {
    let PhysicsWorld {
        bodies, colliders, broad_phase, narrow_phase, integration_parameters, ..
    } = world;
    let (body, gap) = (&bodies[body], integration_parameters.prediction_distance());
    let (velocity, speed) = (body.linvel(), body.linvel().length());
    let soon = ROOM_TICKS as f32 * TICK;
    for &handle in body.colliders().iter().filter(|_| speed <= SOFT_CCD_SPEED) {
        let collider = &colliders[handle];
        let pose = body.position() * collider.position_wrt_parent().unwrap_or(&Pose::IDENTITY);
        let here = Bounds::from(collider.shape().compute_aabb(&pose));
        let dispatcher = narrow_phase.query_dispatcher();
        let queries =
            broad_phase.as_query_pipeline(dispatcher, bodies, colliders, QueryFilter::new());
        let leaf = queries.bvh.leaf_node(handle.into_raw_parts().0);
        let needed = here.swept(velocity * soon).grown(gap);
        if leaf.is_none_or(|leaf| Bounds::from(leaf.aabb()).contains(needed)) {
            continue;
        }
        let pairs = narrow_phase.contact_pairs_with(handle).take(32).count();
        let room = MOST_ROOM / pairs.max(1) as f32;
        let area = match (reach, here.grown(room)) {
            // It would be out again before the new pairs had paid for themselves.
            _ if room < 3.0 * speed * soon => continue,
            (Some(reach), all) => {
                Bounds { min: all.min.max(reach.min), max: all.max.min(reach.max) }
            }
            (None, _) => here.swept(velocity.clamp_length_max(room)).grown(speed.min(room) / 8.0),
        };
        broad_phase.set_aabb(integration_parameters, handle, area.grown(gap).into());
    }
}
