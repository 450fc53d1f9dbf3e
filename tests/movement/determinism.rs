//! The same level and inputs give the same state, anywhere.

use std::sync::Arc;

use careen::tuning::Tuning;
use careen::world::{Physics, World};

use crate::rooms::{self, Masher};

fn room(seed: u64) -> World {
    World::new(Arc::new(rooms::generate(seed)), Arc::new(Tuning::default()), Physics::default())
}

/// The figures hold in every process, and in debug and release builds. A change to the simulation
/// moves the hash: then raise `SIMULATION_VERSION`, pin both anew, and run `scripts/prove`.
#[test]
fn the_hash_of_a_busy_run_is_pinned() {
    let mut hash = 0;
    for seed in 0..4 {
        let (mut world, mut masher) = (room(seed), Masher::new(seed));
        (0..3000).for_each(|_| world.step(masher.input()));
        hash ^= world.hash();
    }
    assert_eq!((hash, room(0).physics_fingerprint()), (161686747431226613, 2291479936454041701));
}

#[test]
fn a_clone_taken_at_any_tick_continues_identically() {
    for seed in 0..3 {
        let (mut world, mut masher) = (room(seed), Masher::new(seed));
        let mut relay = world.clone();
        for tick in 0..1500 {
            let input = masher.input();
            relay = relay.clone();
            world.step(input);
            relay.step(input);
            assert_eq!(relay.hash(), world.hash(), "room {seed}, tick {tick}");
        }
    }
}
