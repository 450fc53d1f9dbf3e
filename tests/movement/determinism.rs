//! The same level and inputs give the same state, anywhere.

use std::sync::Arc;

use careen::input::Input;
use careen::level::Kind;
use careen::tuning::Tuning;
use careen::world::{Physics, World};

use crate::rig::{Sketch, crate_of, flat, parked, rigs, within};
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
    assert_eq!((hash, room(0).physics_fingerprint()), (14498971484522493141, 1562040318991091832));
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

/// With the runner standing still, nothing else makes Rapier order the joints afresh.
#[test]
fn a_clone_solves_a_laden_bridge_in_the_same_order() {
    let bridge = Sketch::new().block([-9.0, -2.0, 2.0, 0.0]);
    let bridge = bridge.line(Kind::Bridge, &[[4.0, 4.0], [14.0, 4.0]]);
    let laden = [5.0, 7.5, 10.0]
        .into_iter()
        .fold(bridge, |sketch, x| sketch.object(crate_of(2.0), [x, x, x + 1.0, x + 1.0]));
    let mut world = World::new(Arc::new(laden.build()), Arc::default(), Physics::default());
    let mut relay = world.clone();
    for tick in 0..300 {
        relay = relay.clone();
        world.step(Input::NONE);
        relay.step(Input::NONE);
        assert_eq!(relay.hash(), world.hash(), "tick {tick}");
    }
}

/// A tick in which only runners move takes one substep, and a mover with a crate on it makes every
/// tick take four. The runner's path must not depend on that.
#[test]
fn a_busy_mover_far_away_changes_nothing_for_the_runner() {
    let hills: Vec<_> = (-9..150).map(|x| [x as f32, 1.5 * libm::sinf(x as f32 / 5.0)]).collect();
    let calm = Sketch::new().ground(&hills).spawn(0.0, 0.1);
    let busy = calm.clone().mover([0.0, 50.0, 3.0, 51.0], [9.0, 0.0], 2.0);
    let busy = busy.object(crate_of(1.0), [1.0, 51.0, 2.0, 52.0]);
    let moves = ["", "right", "right jump", "right", "right down", "", "left jump", "right"];
    for (mut calm, mut busy) in rigs(calm).zip(rigs(busy)).take(4) {
        for buttons in moves {
            let [calm, busy] = [&mut calm, &mut busy].map(|rig| rig.hold(45, buttons).runner());
            within(calm.feet.distance(busy.feet), ..0.02);
            within(calm.velocity.distance(busy.velocity), ..0.02);
        }
        assert_eq!(calm.events, busy.events);
    }
}

#[test]
fn a_waypoint_before_a_switch_leaves_the_fingerprint_alone() {
    let wired = |hints: usize, switch: usize| {
        let hint =
            |sketch: Sketch, _| sketch.object(Kind::Waypoint { order: 0 }, [0.0, 1.0, 1.0, 2.0]);
        let plate = Kind::Switch { mass: 0.5, latch: false };
        let sketch = (0..hints).fold(flat(), hint).object(plate.clone(), [2.0, 0.0, 3.0, 0.2]);
        let sketch = sketch.object(plate, [4.0, 0.0, 5.0, 0.2]);
        sketch.object(parked(), [6.0, 0.0, 7.0, 3.0]).wired_to(hints + switch).build().fingerprint()
    };
    assert_eq!(wired(0, 0), wired(2, 0));
    assert_ne!(wired(0, 0), wired(0, 1));
}
