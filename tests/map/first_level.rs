//! The first level, played by its checked-in script.

use std::sync::Arc;

use careen::map;
use careen::replay::{Script, Start};

#[test]
fn the_script_plays_the_first_level_to_its_goal_within_par() {
    let loaded = map::load_shipped("01-first-post.tmx", &map::Options::default());
    let level = loaded.into_map().unwrap().level;
    let script: Script = include_str!("../../maps/01-first-post.txt").parse().unwrap();
    let mut world = Start::default().world(level.clone(), Arc::default());
    script.inputs().for_each(|input| world.step(input));
    assert!(world.finished(), "it stopped at {}", world.player().feet);
    assert_eq!(world.deaths(), 0);
    assert!(world.tick() as f32 * careen::tuning::TICK <= level.info.par.unwrap());
}
