//! A report as an SVG bar chart.

use super::Report;
use super::table::figure;

const WIDTH: f64 = 720.0;
const LABEL_WIDTH: f64 = 150.0;
const LONGEST_BAR: f64 = 400.0;
const ROW_HEIGHT: f64 = 18.0;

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
                (0, _) => ("#e0563b", String::new()),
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
    let size = format!("width=\"{WIDTH}\" height=\"{:.0}\"", y + ROW_HEIGHT);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} font-family=\"sans-serif\" font-size=\"12\">\n\
         <rect {size} fill=\"white\"/>\n{body}</svg>\n"
    )
}
