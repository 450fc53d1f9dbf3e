//! The level's joints and wires, indexed for the tick.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::level::{Joint, Kind, Level};

/// The maps are only looked up, so their order does not matter.
pub struct Rigging {
    /// In the order of their objects.
    pub joints: Vec<Joint>,
    /// The joint of each rope. A rope's slot is its place here.
    pub ropes: Vec<usize>,
    /// The movers that something is joined to, in order.
    pub jointed_movers: Vec<usize>,
    /// The slots of the ropes that are tied to each object.
    ropes_on: FxHashMap<usize, Vec<usize>>,
    /// The objects that each switch drives.
    driven: FxHashMap<usize, Vec<usize>>,
}

impl Rigging {
    pub fn new(level: &Level) -> Rigging {
        let joints = level.joints();
        let tied = |joint: &Joint| joint.ends.into_iter().filter_map(|end| Some(end.body?.object));
        let is_rope =
            |&index: &usize| matches!(level.objects[joints[index].object].kind, Kind::Rope { .. });
        let ropes: Vec<usize> = (0..joints.len()).filter(is_rope).collect();
        let (mut ropes_on, mut driven) =
            (FxHashMap::<_, Vec<_>>::default(), FxHashMap::<_, Vec<_>>::default());
        for (slot, &joint) in ropes.iter().enumerate() {
            tied(&joints[joint]).for_each(|object| ropes_on.entry(object).or_default().push(slot));
        }
        for (index, object) in level.objects.iter().enumerate() {
            for &switch in object.fittings.switches() {
                driven.entry(switch).or_default().push(index);
            }
        }
        let is_mover = |&object: &usize| matches!(level.objects[object].kind, Kind::Mover(_));
        let mut jointed_movers: Vec<usize> =
            joints.iter().flat_map(tied).filter(is_mover).collect();
        jointed_movers.sort_unstable();
        jointed_movers.dedup();
        Rigging { joints, ropes, jointed_movers, ropes_on, driven }
    }

    pub fn joints_of(&self, object: usize) -> Range<usize> {
        let before = |object| self.joints.partition_point(|joint| joint.object < object);
        before(object)..before(object + 1)
    }

    /// None unless the object is a rope.
    pub fn slot_of(&self, object: usize) -> Option<usize> {
        self.ropes.binary_search_by_key(&object, |&joint| self.joints[joint].object).ok()
    }

    pub fn rope(&self, slot: usize) -> &Joint {
        &self.joints[self.ropes[slot]]
    }

    pub fn ropes_on(&self, object: usize) -> &[usize] {
        self.ropes_on.get(&object).map_or(&[], Vec::as_slice)
    }

    pub fn driven_by(&self, switch: usize) -> &[usize] {
        self.driven.get(&switch).map_or(&[], Vec::as_slice)
    }
}
