//! Careen's controller and physics inside another program: `cargo run --example embed`.
//!
//! It builds a level in code, plays it with a small bot, and uses clones of the world to look ahead.

use std::sync::Arc;

use careen::input::{Button, Input};
use careen::map::Sketch;
use careen::tuning::Tuning;
use careen::world::{Physics, World};

const RUN: Input = Input::NONE.with(Button::Right);
const LEAP: Input = RUN.with(Button::Jump);

/// Whether running on for a few ticks ends in a death or at a wall.
fn trouble_ahead(world: &World) -> bool {
    let mut future = world.clone();
    (0..8).for_each(|_| future.step(RUN));
    future.deaths() > world.deaths() || future.player().wall != 0
}

fn main() {
    let level = Sketch::from_text(
        r"
        #                        G #
        #                 ##########
        # S     ^^    /#\ ##########
        ############################",
    );
    let tuning = Tuning { run_speed: 12.0, ..Tuning::default() };
    let mut world = World::new(Arc::new(level.build()), Arc::new(tuning), Physics::default());

    let mut input = RUN;
    while !world.finished() && world.tick() < 600 {
        let runner = world.player();
        let starts = input == RUN && runner.floor.is_some() && trouble_ahead(&world);
        let carries_on = input == LEAP && runner.velocity.y > 0.0;
        input = if starts || carries_on { LEAP } else { RUN };
        world.step(input);
        for happening in world.events() {
            println!(
                "tick {:3}: {} at {:.1}",
                world.tick(),
                happening.event.name(),
                happening.position
            );
        }
    }
}
