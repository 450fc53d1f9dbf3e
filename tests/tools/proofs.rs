use std::path::Path;

use careen::map;
use careen::replay::{Replay, Start};
use careen::tuning::Tuning;

fn check(name: &str) -> anyhow::Result<()> {
    let path = Path::new("proofs").join(name).with_extension("replay");
    let bytes = map::shipped_file(path).ok_or(anyhow::anyhow!("it has no proof"))?;
    let proof = Replay::from_bytes(bytes)?;
    anyhow::ensure!(proof.finished() && proof.deaths() == 0, "its proof dies or stops short");
    let is_plain = proof.start() == Start::default() && proof.tuning()? == Tuning::default();
    anyhow::ensure!(is_plain, "its proof has a start or a tuning of its own");
    let level = map::load_shipped(name, &Default::default()).into_map()?.level;
    let is_gold = level.info.par.is_none_or(|par| proof.ticks() as f32 <= par * 60.0);
    anyhow::ensure!(is_gold, "its proof, which is its par ghost, is slower than its par");
    Ok(proof.verify(proof.world(level))?)
}

#[test]
fn every_shipped_map_has_a_proof_that_verifies() {
    assert!(!map::shipped().is_empty());
    let fault = |name| check(name).err().map(|error| format!("{name}: {error}"));
    let faults: Vec<String> = map::shipped().into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "run scripts/prove\n{}", faults.join("\n"));
}
