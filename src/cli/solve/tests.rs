//! No map is known to break the simulation's promises, so this plays a level that none could hold.

use std::ffi::OsStr;
use std::sync::Arc;

use clap::Parser;

use super::{Args, investigate};
use crate::level::Kind;
use crate::map::Sketch;
use crate::replay::{Replay, Start};
use crate::solve::Options;
use crate::world::Breach;

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    args: Args,
}

#[test]
fn a_breach_is_reported_once_and_saved_as_a_replay_that_shows_it() {
    let sketch = Sketch::new().block([-5.0, -2.0, 40.0, 0.0]);
    let sketch = sketch.object(Kind::Spring { power: f32::INFINITY }, [8.0, 0.0, 14.0, 0.5]);
    let level = Arc::new(sketch.object(Kind::Goal, [36.0, 0.0, 37.0, 9.0]).build());
    let world = || Start::default().world(level.clone(), Arc::default());

    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("way.replay");
    let words = ["solve", "faulty.tmx", "--ticks", "10000", "--out"].map(OsStr::new);
    let args = Command::parse_from(words.into_iter().chain([out.as_os_str()])).args;
    let report = investigate(&args, world(), || Ok(world()), Options::default(), None).unwrap();

    let path = folder.path().join("faulty-breach-1.replay");
    let replay = Replay::load(&path).unwrap();
    let mut played = replay.world(level.clone());
    replay.script().inputs().for_each(|input| played.step(input));
    assert_eq!(played.breach(), Some(Breach::NotFinite));
    assert_eq!(replay.verify(world()), Ok(()));

    let message = Breach::NotFinite.to_string();
    let expected =
        serde_json::json!([{"message": message, "tick": replay.ticks(), "replay": path}]);
    assert_eq!(serde_json::to_value(&report).unwrap()["breaches"], expected);
    assert!(report.to_string().contains(&format!("saved as {}", path.display())));
}
