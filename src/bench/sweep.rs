//! Reports as CSV, for a spreadsheet or a plot of a sweep.

use super::Report;
use super::quality::TRIALS;

const COLUMNS: [&str; 17] = [
    "scene",
    "engine",
    "terrain",
    "guided",
    "substeps",
    "stiffness",
    "runners",
    "size",
    "seed",
    "colliders",
    "awake_bodies",
    "tick_us",
    "noise",
    "median_us",
    "p99_us",
    "worst_us",
    "ratio",
];

/// A row for each report, scene and engine: the settings, the times, and the trials.
pub fn csv(reports: &[Report]) -> std::io::Result<Vec<u8>> {
    let mut out = ::csv::Writer::from_writer(Vec::new());
    out.write_record(COLUMNS.into_iter().chain(TRIALS.iter().map(|trial| trial.key)))?;
    for report in reports {
        let physics = report.physics;
        let costs = report.scenes.iter().flat_map(|s| s.costs.iter().map(move |cost| (s, cost)));
        for (scene, cost) in costs {
            let settings = (
                physics.terrain,
                physics.guided,
                physics.substeps,
                physics.stiffness,
                report.runners,
                report.size,
                report.seed,
            );
            let times = [cost.tick_us, cost.noise, cost.median_us, cost.p99_us, cost.worst_us];
            let quality = report.quality_of(&cost.engine);
            let trials: Vec<_> = TRIALS.iter().map(|trial| quality?.get(trial.key)).collect();
            let size = (scene.work.colliders, scene.work.awake_bodies.round());
            out.serialize((&scene.scene, &cost.engine, settings, size, times, cost.ratio, trials))?;
        }
    }
    out.into_inner().map_err(|error| error.into_error())
}
