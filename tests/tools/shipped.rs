//! The only test outside `game` that plays the shipped levels, so that they are free to change.

use std::path::Path;

use careen::map;
use careen::pack::{Entry, Medal};
use careen::replay::Replay;

use crate::support::{Folder, repository};

fn faults(name: &str) -> Vec<String> {
    let entry = Entry::shipped(Path::new(name));
    let level = entry.load(&Default::default()).into_map().unwrap().level;
    let on_disk = map::load(&repository().join("maps").join(name), &Default::default());
    assert!(on_disk.into_map().unwrap().level == level, "{name} differs in the binary");

    let report = Folder::with(&[]).careen(&format!("check {name} --json")).json(0);
    let mut faults: Vec<String> = report["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["message"].to_string())
        .collect();
    let is_clean = |run: Option<Replay>| run.is_some_and(|run| run.deaths() == 0);
    if !is_clean(entry.valid_proof(&level)) {
        faults.push("its proof does not verify".into());
    }
    for medal in Medal::ALL {
        let is_there = map::shipped_file(entry.ghost_file(medal)).is_some();
        if is_there && !is_clean(entry.valid_ghost(medal, &level)) {
            faults.push(format!("its {} ghost does not verify", medal.word()));
        }
    }
    faults.iter().map(|fault| format!("{name}: {fault}")).collect()
}

#[test]
fn every_shipped_map_checks_clean_and_its_proof_and_ghosts_verify() {
    assert!(map::shipped().contains(&"playground.tmx"));
    let faults: Vec<String> = map::shipped().into_iter().flat_map(faults).collect();
    assert!(faults.is_empty(), "run scripts/prove --medals\n{}", faults.join("\n"));
}
