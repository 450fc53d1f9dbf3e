//! A report as text. Its tables are Markdown, so that the docs hold them as they are printed.

use std::collections::BTreeMap;

use super::quality::{TRIALS, Trial};
use super::{Comparison, Quality, Report, SceneReport};
use crate::world::TerrainForm;

const IN_SHORT: &str = "In short, with each peer's best set-up for each row, and without the trials \
    that all do alike. A ratio is Careen's speed in the peer's, so under 1 is a loss.";

/// The report's settings, trials and times.
pub fn table(report: &Report) -> String {
    let mut sections = vec![format!("Settings: {}.", settings(report)), machine(report)];
    sections.extend(caveats(report, "the times"));
    sections.extend(summary(report).into_iter().flat_map(|table| [IN_SHORT.into(), table]));
    sections.extend((!report.quality.is_empty()).then(|| quality(report)));
    sections.extend([costs(report), phases(report)]);
    sections.extend(stages(report));
    sections.join("\n\n")
}

/// What has changed since `baseline`.
pub fn comparison_table(comparison: &Comparison, baseline: &Report) -> String {
    let mut sections = vec![format!("Against the baseline: {}.", settings(baseline))];
    sections.extend(caveats(baseline, "the baseline's times"));
    sections.extend([time_changes(comparison), quality_changes(comparison)]);
    sections.join("\n\n")
}

fn settings(Report { physics, seed, runners, tuning, .. }: &Report) -> String {
    let (terrain, substeps, hertz) = (physics.terrain.name(), physics.substeps, physics.stiffness);
    let guided = if physics.guided { "guided" } else { "raw" };
    let mut parts = vec![format!(
        "{terrain} terrain, {guided} contacts, {substeps} substeps, {hertz} Hz, seed {seed}"
    )];
    parts.extend((*runners > 0).then(|| format!("runners +{runners}")));
    parts.extend(tuning.lines().map(String::from));
    parts.join(", ")
}

fn machine(Report { machine, .. }: &Report) -> String {
    let mut versions: Vec<&str> = machine.engines.values().map(String::as_str).collect();
    versions.dedup();
    format!("Machine: {}; {}; {}.", machine.cpu, machine.compiler, versions.join("; "))
}

fn caveats(report: &Report, times: &str) -> Vec<String> {
    report.caveats.iter().map(|caveat| format!("Do not trust {times}: {caveat}.")).collect()
}

/// The first `labels` columns are set left, and the rest right.
fn grid(headings: &[&str], labels: usize, rows: impl Iterator<Item = Vec<String>>) -> String {
    let rows: Vec<Vec<String>> = [headings.iter().map(|&heading| heading.into()).collect()]
        .into_iter()
        .chain(rows)
        .collect();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).fold(3, usize::max);
    let line = |cell: &dyn Fn(usize) -> String| {
        format!("| {} |", (0..headings.len()).map(cell).collect::<Vec<_>>().join(" | "))
    };
    let padded = |row: &Vec<String>| {
        line(&|column| match column < labels {
            true => format!("{:<1$}", row[column], width(column)),
            false => format!("{:>1$}", row[column], width(column)),
        })
    };
    let mut lines: Vec<String> = rows.iter().map(padded).collect();
    lines.insert(
        1,
        line(&|column| "-".repeat(width(column) - 1) + if column < labels { "-" } else { ":" }),
    );
    lines.join("\n")
}

/// To three figures.
pub(super) fn figure(value: f64) -> String {
    let decimals = if value >= 100.0 {
        0
    } else if value >= 10.0 {
        1
    } else {
        2
    };
    format!("{value:.decimals$}")
}

fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

/// A scene's name, on the first of its rows.
fn heading(scene: &SceneReport, row: usize) -> String {
    if row == 0 { scene.scene.clone() } else { String::new() }
}

/// A column for each library. None if no library has more than one set-up to choose from.
fn summary(report: &Report) -> Option<String> {
    let ours = &report.scenes.first()?.costs.first()?.engine;
    let mut libraries = BTreeMap::<&str, Vec<&str>>::new();
    for (engine, version) in report.machine.engines.iter().filter(|entry| entry.0 != ours) {
        libraries.entry(version).or_default().push(engine);
    }
    libraries.values().find(|engines| engines.len() > 1)?;
    let trial_row = |&Trial { key, title, unit, .. }: &Trial| {
        let best = |engines: &Vec<&str>| {
            let results = engines.iter().filter_map(|engine| report.quality_of(engine)?.get(key));
            results.min_by(|&a, &b| unit.fault(a).total_cmp(&unit.fault(b)))
        };
        let own = report.quality_of(ours)?.get(key)?;
        let results: Vec<_> = [Some(own)].into_iter().chain(libraries.values().map(best)).collect();
        let differs =
            |result: &&f64| (unit.fault(**result) - unit.fault(own)).abs() > unit.resolution();
        results.iter().flatten().find(differs)?;
        Some(
            [title.into()].into_iter().chain(results.into_iter().map(|r| unit.format(r))).collect(),
        )
    };
    let scene_row = |scene: &SceneReport| {
        let best = |engines: &Vec<&str>| {
            let ratios = engines.iter().filter_map(|engine| scene.cost(engine)?.ratio);
            ratios.reduce(f64::min).map_or("unlike work".into(), |ratio| figure(ratio) + "×")
        };
        let own = [format!("A tick of `{}`", scene.scene), figure(scene.costs[0].tick_us) + " µs"];
        own.into_iter().chain(libraries.values().map(best)).collect()
    };
    let headings: Vec<&str> = ["", "Careen"].into_iter().chain(libraries.keys().copied()).collect();
    let rows = TRIALS.iter().filter_map(trial_row).chain(report.scenes.iter().map(scene_row));
    Some(grid(&headings, 1, rows))
}

fn costs(report: &Report) -> String {
    let headings = [
        "Scene",
        "Engine",
        "Tick µs",
        "±",
        "99th",
        "Worst",
        "At tick",
        "Careen's speed",
        "Tiles run",
    ];
    let rows = report.scenes.iter().flat_map(|scene| {
        scene.costs.iter().enumerate().map(|(row, cost)| {
            let ratio = cost.ratio.map_or("unlike work".into(), |ratio| figure(ratio) + "×");
            vec![
                heading(scene, row),
                cost.engine.clone(),
                figure(cost.tick_us),
                percent(cost.noise),
                figure(cost.p99_us),
                figure(cost.worst_us),
                cost.slowest.first().map(|slow| slow.tick.to_string()).unwrap_or_default(),
                if row == 0 { String::new() } else { ratio },
                format!("{:.0}", cost.distance_run),
            ]
        })
    });
    grid(&headings, 2, rows)
}

fn phases(report: &Report) -> String {
    let headings = [
        "Scene",
        "Movers",
        "Control",
        "Physics",
        "Senses",
        "Triggers",
        "Colliders",
        "Awake",
        "Contacts",
        "Hook calls",
    ];
    let rows = report.scenes.iter().map(|SceneReport { scene, phases, work, .. }| {
        let shares =
            [phases.movers, phases.control, phases.physics, phases.senses, phases.triggers]
                .map(percent);
        let counts =
            [work.awake_bodies, work.contacts, work.hook_calls].map(|count| format!("{count:.1}"));
        [scene.clone()]
            .into_iter()
            .chain(shares)
            .chain([work.colliders.to_string()])
            .chain(counts)
            .collect()
    });
    grid(&headings, 1, rows)
}

/// Only where Careen has them, since one engine's alone show little.
fn stages(report: &Report) -> Option<String> {
    report.scenes.first()?.costs.first()?.stages?;
    let rows = report.scenes.iter().flat_map(|scene| {
        scene.costs.iter().enumerate().filter_map(|(row, cost)| {
            let stages = cost.stages?;
            let times = [stages.broad_phase_us, stages.narrow_phase_us, stages.solver_us];
            let names = [heading(scene, row), cost.engine.clone()];
            Some(names.into_iter().chain(times.map(figure)).collect())
        })
    });
    Some(grid(&["Scene", "Engine", "Broad phase µs", "Narrow phase µs", "Solver µs"], 2, rows))
}

/// A column for each engine. Other terrain than the timed one gets only the trials that it is in.
fn quality(report: &Report) -> String {
    let timed = report.physics.terrain;
    let on = |terrain| report.quality.iter().filter(move |q| q.physics.terrain == terrain);
    let engines: Vec<String> = on(timed).map(Quality::label).collect();
    let headings: Vec<&str> =
        ["Trial", "Terrain"].into_iter().chain(engines.iter().map(String::as_str)).collect();
    let row = |terrain: TerrainForm, trial: &Trial| {
        let result = |engine: &String| on(terrain).find(|q| q.label() == *engine)?.get(trial.key);
        let cells = engines.iter().map(|engine| trial.unit.format(result(engine)));
        [trial.title.into(), terrain.name().into()].into_iter().chain(cells).collect()
    };
    let others = TerrainForm::ALL.into_iter().filter(|&t| t != timed && on(t).next().is_some());
    let others = others.flat_map(|terrain| {
        TRIALS.iter().filter(|trial| trial.tries_terrain).map(move |trial| row(terrain, trial))
    });
    grid(&headings, 2, TRIALS.iter().map(|trial| row(timed, trial)).chain(others))
}

fn time_changes(comparison: &Comparison) -> String {
    let headings =
        ["Scene", "Engine", "Verdict", "Differs in", "Before µs", "After µs", "Change", "Gauge"];
    let signed = |factor: f64| format!("{:+.1}%", (factor - 1.0) * 100.0);
    let rows = comparison.times.iter().map(|time| {
        vec![
            time.scene.clone(),
            time.engine.clone(),
            time.verdict.words().into(),
            time.differs_in.join(", "),
            figure(time.before_us),
            figure(time.after_us),
            signed(time.after_us / time.before_us),
            signed(time.machine),
        ]
    });
    let new = comparison.not_in_baseline.iter().map(|scene| {
        [scene, "", "not in the baseline", "", "", "", "", ""].map(String::from).into()
    });
    grid(&headings, 4, rows.chain(new))
}

fn quality_changes(comparison: &Comparison) -> String {
    if comparison.quality.is_empty() {
        return "No trial's result has changed.".into();
    }
    let rows = comparison.quality.iter().filter_map(|change| {
        let trial = TRIALS.iter().find(|trial| trial.key == change.trial)?;
        let names = [trial.title, change.terrain, &change.engine, change.verdict.words()];
        let results = [Some(change.before), change.after].map(|result| trial.unit.format(result));
        Some(names.map(String::from).into_iter().chain(results).collect())
    });
    grid(&["Trial", "Terrain", "Engine", "Verdict", "Before", "After"], 4, rows)
}
