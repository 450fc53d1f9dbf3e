//! The moves chained together are worth far more than running.

use std::path::Path;

use careen::map;
use careen::replay::{Script, Start};

/// Plays a script to the goal, and returns the ticks and the events.
fn play(script: &str) -> (u32, Vec<&'static str>) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/movement/course/course.tmx");
    let level = map::load(&path, &Default::default()).into_map().unwrap().level;
    let mut world = Start::default().world(level, Default::default());
    let mut events = Vec::new();
    for input in script.parse::<Script>().unwrap().inputs() {
        world.step(input);
        events.extend(world.events().iter().map(|happening| happening.event.name()));
        if world.finished() {
            return (world.tick(), events);
        }
    }
    panic!("the script ends at {:?}", world.player());
}

#[test]
fn the_chain_takes_under_half_the_time_of_running() {
    let (running, _) = play(include_str!("course/running.txt"));
    let (chained, events) = play(include_str!("course/chain.txt"));
    assert!(2 * chained < running, "{chained} ticks against {running}");

    let chain = [
        "dive",
        "kept-landing",
        "slide",
        "jump",
        "wall-jump",
        "wall-jump",
        "dive",
        "land",
        "kept-landing",
        "dodge",
    ];
    let mut rest = events.iter();
    assert!(chain.iter().all(|step| rest.any(|event| event == step)), "{events:?}");
}
