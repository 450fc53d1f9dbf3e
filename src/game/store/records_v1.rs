//! Reading version 1 of the records, which kept them by a level's name alone.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Store;
use super::records::{Record, Records, hex};
use crate::replay::Replay;

#[derive(Deserialize)]
struct Named {
    levels: BTreeMap<String, Record>,
}

/// Each run's replay says which level it was really set on, and where that lay.
pub fn upgrade(text: &str, store: &Store) -> serde_json::Result<Records> {
    let mut records = Records::default();
    for (name, old) in serde_json::from_str::<Named>(text)?.levels {
        let mut gems = old.gems;
        for (run, assisted) in [(old.best, false), (old.best_assisted, true)] {
            let Some(run) = run else { continue };
            let file = run.replay.as_ref().map(|name| store.replay_path(name));
            let replay = file.and_then(|file| Some((Replay::load(&file).ok()?, file)));
            let path = replay.as_ref().and_then(|(replay, file)| {
                let was_a_file = !replay.map.from_replay.is_empty();
                replay.map.locate(file).canonicalize().ok().filter(|_| was_a_file)
            });
            let record = Record {
                level: replay.map(|(replay, _)| hex(replay.level_fingerprint())),
                places: [path.map_or(name.clone(), |path| path.display().to_string())].into(),
                gems: std::mem::take(&mut gems),
                ..Record::default()
            };
            records.add(record.with_run(run, assisted));
        }
    }
    Ok(records)
}
