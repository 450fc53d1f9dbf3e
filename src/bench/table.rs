//! A report as text. Its tables are Markdown, so that the docs hold them as they are printed.

use super::report::{Cost, Report, SceneReport};

/// A change smaller than this is called noise, however steady the blocks were.
const LEAST_CHANGE: f64 = 0.08;
/// The same where bare Rapier's work changed too, so that nothing shows the machine's own speed.
const LEAST_UNGAUGED_CHANGE: f64 = 0.2;
/// A change must be this many times the summed ± of an engine's two runs.
const NOISE_MARGIN: f64 = 2.0;

/// The report, and how it differs from `baseline`.
pub fn table(report: &Report, baseline: Option<&Report>) -> String {
    let mut sections = vec![format!("Settings: {}.", settings(report))];
    sections.extend(caveats(report, "the times"));
    sections.extend([costs(report), phases(report), quality(report)]);
    if let Some(baseline) = baseline {
        sections.push(format!("Against the baseline: {}.", settings(baseline)));
        sections.extend(caveats(baseline, "the baseline's times"));
        sections.push(changes(report, baseline));
        sections.push(format!("The baseline's quality:\n\n{}", quality(baseline)));
    }
    sections.join("\n\n")
}

fn settings(Report { physics, seed, runners, tuning, .. }: &Report) -> String {
    let (terrain, substeps) = (physics.terrain.name(), physics.substeps);
    let guided = if physics.guided { "guided" } else { "raw" };
    let mut parts =
        vec![format!("{terrain} terrain, {guided} contacts, {substeps} substeps, seed {seed}")];
    parts.extend((*runners > 0).then(|| format!("runners +{runners}")));
    parts.extend(tuning.lines().map(String::from));
    parts.join(", ")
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
                ("", cost.ratio.map_or("unlike work".into(), |ratio| figure(ratio) + "×"))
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
    let headings =
        ["Scene", "Verdict", "Differs in", "Before µs", "After µs", "Change", "Beside bare Rapier"];
    let rows = report.scenes.iter().map(|scene| {
        let cells = change(report, scene, baseline)
            .unwrap_or_else(|| ["not in the baseline", "", "", "", "", ""].map(String::from));
        [scene.scene.clone()].into_iter().chain(cells).collect()
    });
    grid(&headings, 3, rows)
}

/// The cells of a scene's row, after its name.
fn change(report: &Report, scene: &SceneReport, baseline: &Report) -> Option<[String; 6]> {
    let old = baseline.scenes.iter().find(|old| old.scene == scene.scene)?;
    let pair = |engine| Some([old.cost(engine)?, scene.cost(engine)?]);
    let (ours, peer) = (pair("careen")?, pair("rapier")?);
    let (then, now) = (baseline.physics, report.physics);
    // Bare Rapier plays the same whatever the first are, but not whatever the second are.
    let ours_only = [
        ("terrain", then.terrain != now.terrain),
        ("contacts", then.guided != now.guided),
        ("tuning", baseline.tuning != report.tuning),
    ];
    let shared = [
        ("substeps", then.substeps != now.substeps),
        ("runners", baseline.runners != report.runners),
        ("ticks", old.ticks != scene.ticks),
        ("level", old.fingerprint != scene.fingerprint),
    ];
    let differences = ours_only.iter().chain(&shared).filter(|d| d.1).map(|d| d.0);

    let noise = |[before, after]: [&Cost; 2]| NOISE_MARGIN * (before.noise + after.noise);
    let own = ours[1].tick_us / ours[0].tick_us;
    // Bare Rapier ran beside both, so this takes out a change in the machine's own speed.
    let lead = |run: usize| peer[run].ratio.unwrap_or(peer[run].tick_us / ours[run].tick_us);
    let relative = shared.iter().all(|d| !d.1).then(|| lead(0) / lead(1));
    let verdict = match relative {
        None => verdict(own, noise(ours).max(LEAST_UNGAUGED_CHANGE)),
        Some(relative) => verdict(own, noise(ours).max(LEAST_CHANGE)).filter(|&own| {
            Some(own) == verdict(relative, noise(ours).max(noise(peer)).max(LEAST_CHANGE))
        }),
    };
    let signed = |factor: f64| format!("{:+.1}%", (factor - 1.0) * 100.0);
    Some([
        verdict.unwrap_or("within noise").into(),
        differences.collect::<Vec<_>>().join(", "),
        figure(ours[0].tick_us),
        figure(ours[1].tick_us),
        signed(own),
        relative.map(signed).unwrap_or_default(),
    ])
}

/// What it means that a time grew by `factor`, if one time exceeds the other by over `margin`.
fn verdict(factor: f64, margin: f64) -> Option<&'static str> {
    (factor.max(factor.recip()) > 1.0 + margin).then_some(if factor > 1.0 {
        "slower"
    } else {
        "faster"
    })
}
