//! Reports as SVG charts.

use super::Report;
use super::quality::{TRIALS, Trial};
use super::table::figure;

const WIDTH: f64 = 720.0;
const LABEL_WIDTH: f64 = 150.0;
const LONGEST_BAR: f64 = 400.0;
const ROW_HEIGHT: f64 = 18.0;
/// A sweep's panel with its margins, and the plot within it.
const PANEL: [f64; 2] = [WIDTH / 3.0, 170.0];
const PLOT: [f64; 2] = [165.0, 110.0];
const COLOURS: [&str; 7] =
    ["#e0563b", "#2f6fb0", "#3a9d6e", "#8a63b8", "#7fb2e0", "#c79a1e", "#555555"];

fn text(x: f64, y: f64, style: &str, words: &str) -> String {
    let words = words.replace('&', "&amp;").replace('<', "&lt;");
    format!("<text x=\"{x:.0}\" y=\"{y:.0}\" {style}>{words}</text>\n")
}

/// One group of bars for each scene, each on its own scale from zero.
pub fn chart(report: &Report) -> String {
    let mut y = 24.0;
    let mut body = text(
        12.0,
        y,
        "font-size=\"15\"",
        "Time for one tick. Shorter is better; each scene has its own scale.",
    );
    for scene in &report.scenes {
        y += 1.6 * ROW_HEIGHT;
        body += &text(12.0, y, "font-weight=\"bold\"", &scene.scene);
        let longest = scene.costs.iter().map(|cost| cost.tick_us).fold(f64::MIN_POSITIVE, f64::max);
        for (index, cost) in scene.costs.iter().enumerate() {
            y += ROW_HEIGHT;
            let length = cost.tick_us / longest * LONGEST_BAR;
            let (colour, ratio) = match (index, cost.ratio) {
                (0, _) => (COLOURS[0], String::new()),
                (_, Some(ratio)) => ("#8c9aa8", format!(", {}× Careen's", figure(ratio))),
                (_, None) => ("#d5dbe1", ", on unlike work".into()),
            };
            body += &text(LABEL_WIDTH - 8.0, y, "text-anchor=\"end\"", &cost.engine);
            body += &format!(
                "<rect x=\"{LABEL_WIDTH}\" y=\"{:.0}\" width=\"{length:.1}\" height=\"13\" fill=\"{colour}\"/>\n",
                y - 11.0
            );
            body += &text(
                LABEL_WIDTH + length + 6.0,
                y,
                "",
                &format!("{} µs{ratio}", figure(cost.tick_us)),
            );
        }
    }
    picture(y + ROW_HEIGHT, &body)
}

/// Cost against quality: a panel for each trial, with a line for each engine through the reports
/// of a sweep. The cost is that of the first scene.
pub fn sweep_chart(reports: &[Report]) -> String {
    let Some(scene) = reports.first().and_then(|report| report.scenes.first()) else {
        return picture(ROW_HEIGHT, "");
    };
    let title = format!("Each trial against µs for a tick of {}, on a log scale.", scene.scene);
    let mut body = text(12.0, 24.0, "font-size=\"15\"", &title);
    let engines: Vec<(&str, &str)> =
        scene.costs.iter().map(|cost| &*cost.engine).zip(COLOURS.into_iter().cycle()).collect();
    for (index, (engine, colour)) in engines.iter().enumerate() {
        let style = format!("fill=\"{colour}\" font-weight=\"bold\"");
        body += &text(12.0 + 118.0 * index as f64, 46.0, &style, engine);
    }
    let top = 60.0;
    for (index, trial) in TRIALS.iter().enumerate() {
        let (x, y) = (PANEL[0] * (index % 3) as f64 + 60.0, PANEL[1] * (index / 3) as f64 + top);
        let panel = panel(reports, &engines, trial);
        body += &format!("<g transform=\"translate({x:.0} {:.0})\">\n{panel}</g>\n", y + 26.0);
    }
    picture(top + PANEL[1] * TRIALS.len().div_ceil(3) as f64, &body)
}

fn panel(reports: &[Report], engines: &[(&str, &str)], trial: &Trial) -> String {
    let line = |engine: &str| -> Vec<[f64; 2]> {
        let point = |report: &Report| {
            let time = report.scenes.first()?.cost(engine)?.tick_us;
            Some([time.ln(), report.quality_of(engine)?.get(trial.key)?])
        };
        reports.iter().filter_map(point).collect()
    };
    let lines: Vec<_> = engines.iter().map(|&(engine, colour)| (line(engine), colour)).collect();
    let mut body = text(0.0, -8.0, "font-weight=\"bold\"", trial.title);
    let [width, height] = PLOT;
    body +=
        &format!("<rect width=\"{width}\" height=\"{height}\" fill=\"none\" stroke=\"#ccc\"/>\n");
    let values = |axis: usize| lines.iter().flat_map(|line| &line.0).map(move |point| point[axis]);
    let range = |axis| Some([values(axis).reduce(f64::min)?, values(axis).reduce(f64::max)?]);
    let Some((times, results)) = range(0).zip(range(1)) else { return body };
    let results = [results[0].min(0.0), results[1].max(trial.unit.resolution() * 2.0)];
    let share = |value: f64, [low, high]: [f64; 2]| (value - low) / (high - low).max(1e-9);
    let right = "text-anchor=\"end\"";
    body += &text(0.0, height + 15.0, "", &figure(times[0].exp()));
    body += &text(width, height + 15.0, right, &figure(times[1].exp()));
    body += &text(-6.0, height, right, &trial.unit.format(Some(results[0])));
    body += &text(-6.0, 9.0, right, &trial.unit.format(Some(results[1])));
    for (line, colour) in &lines {
        let mut points = String::new();
        for (step, &[time, result]) in line.iter().enumerate() {
            let (x, y) = (share(time, times) * width, (1.0 - share(result, results)) * height);
            // The sweep's first value is hollow, to show which way it goes.
            let fill = if step == 0 { "white" } else { colour };
            body += &format!(
                "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"3\" fill=\"{fill}\" stroke=\"{colour}\"/>\n"
            );
            points += &format!("{x:.1},{y:.1} ");
        }
        body += &format!("<polyline points=\"{points}\" fill=\"none\" stroke=\"{colour}\"/>\n");
    }
    body
}

fn picture(height: f64, body: &str) -> String {
    let size = format!("width=\"{WIDTH}\" height=\"{height:.0}\"");
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} font-family=\"sans-serif\" font-size=\"12\">\n\
         <rect {size} fill=\"white\"/>\n{body}</svg>\n"
    )
}
