//! A report as text. Its tables are Markdown, so that the docs hold them as they are printed.

use super::report::{Report, SceneReport};
use crate::world::Physics;

/// A change smaller than this is called noise, however steady the blocks were.
const LEAST_CHANGE: f64 = 0.03;

/// The report, and how it differs from `baseline`.
pub fn table(report: &Report, baseline: Option<&Report>) -> String {
    let mut sections =
        vec![format!("Settings: {}, seed {}.", describe(report.physics), report.seed)];
    sections
        .extend(report.caveats.iter().map(|caveat| format!("Do not trust the times: {caveat}.")));
    sections.extend([costs(report), phases(report), quality(report)]);
    if let Some(baseline) = baseline {
        sections.push(format!(
            "Against the baseline: {}, seed {}.",
            describe(baseline.physics),
            baseline.seed
        ));
        sections.push(changes(report, baseline));
        sections.push(format!("The baseline's quality:\n\n{}", quality(baseline)));
    }
    sections.join("\n\n")
}

fn describe(physics: Physics) -> String {
    let guided = if physics.guided { "guided" } else { "raw" };
    format!("{} terrain, {guided} contacts, {} substeps", physics.terrain.name(), physics.substeps)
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

fn costs(report: &Report) -> String {
    let headings = [
        "Scene",
        "Engine",
        "Tick µs",
        "±",
        "Median",
        "99th",
        "Worst",
        "Careen's speed",
        "Tiles run",
    ];
    let rows = report.scenes.iter().flat_map(|scene| {
        scene.costs.iter().enumerate().map(|(index, cost)| {
            let (name, ratio) = if index == 0 {
                (&*scene.scene, String::new())
            } else {
                ("", figure(cost.ratio) + "×")
            };
            let [tick, median, p99, worst] =
                [cost.tick_us, cost.median_us, cost.p99_us, cost.worst_us].map(figure);
            let distance = format!("{:.0}", cost.distance_run);
            vec![
                name.into(),
                cost.engine.clone(),
                tick,
                percent(cost.noise),
                median,
                p99,
                worst,
                ratio,
                distance,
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

fn quality(report: &Report) -> String {
    let headings = [
        "Terrain",
        "Contacts",
        "Runner bumps",
        "Crate bumps",
        "Bend keeps",
        "Mover drift",
        "Penetration",
        "Tunnelled",
        "Load error",
    ];
    let rows = report.quality.iter().map(|quality| {
        vec![
            quality.physics.terrain.name().into(),
            if quality.physics.guided { "guided" } else { "raw" }.into(),
            quality.runner_bumps.to_string(),
            quality.crate_bumps.to_string(),
            format!("{:.1}%", quality.bend_speed_kept * 100.0),
            format!("{:.3}", quality.mover_drift),
            format!("{:.3}", quality.deepest_penetration),
            format!("{} of {}", quality.tunnelled, quality.tunnel_trials),
            format!("{:+.1}%", quality.crush_load_error * 100.0),
        ]
    });
    grid(&headings, 2, rows)
}

fn changes(report: &Report, baseline: &Report) -> String {
    let headings = ["Scene", "Verdict", "Before µs", "After µs", "Change", "Beside bare Rapier"];
    let rows = report.scenes.iter().map(|scene| {
        let before = baseline.scenes.iter().find(|before| before.scene == scene.scene);
        let pair = |engine| Some((before?.cost(engine)?, scene.cost(engine)?));
        let (Some((before, after)), Some((peer_before, peer_after))) =
            (pair("careen"), pair("rapier"))
        else {
            return [&*scene.scene, "not in the baseline", "", "", "", ""]
                .map(String::from)
                .to_vec();
        };
        let change = after.tick_us / before.tick_us - 1.0;
        // Bare Rapier ran beside both, so this takes out a change in the machine's own speed.
        let relative = peer_before.ratio / peer_after.ratio - 1.0;
        // Other substeps change bare Rapier too, and then only the times themselves can be compared.
        let judged =
            if report.physics.substeps == baseline.physics.substeps { relative } else { change };
        let verdict = match judged.abs() > (before.noise + after.noise).max(LEAST_CHANGE) {
            false => "within noise",
            true if judged > 0.0 => "slower",
            true => "faster",
        };
        let [change, relative] = [change, relative].map(|share| format!("{:+.1}%", share * 100.0));
        vec![
            scene.scene.clone(),
            verdict.into(),
            figure(before.tick_us),
            figure(after.tick_us),
            change,
            relative,
        ]
    });
    grid(&headings, 2, rows)
}
