//! The progress bar of a search. It shows only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::output;
use crate::solve::{Budget, Meter, SearchStatus};

const STEPS: u64 = 1000;

pub fn meter(budget: Budget, stage: &'static str) -> Meter<'static> {
    let style = ProgressStyle::with_template("{prefix:5} {bar:30} {elapsed:>3} {msg}");
    let bar = ProgressBar::new(STEPS)
        .with_style(style.expect("the template is valid"))
        .with_prefix(stage)
        .with_finish(ProgressFinish::AndClear);
    Meter::watched(budget, move |SearchStatus { spent, nearness, best, .. }| {
        let position = (spent * STEPS as f32) as u64;
        if position != bar.position() {
            bar.set_position(position);
            bar.set_message(match best {
                Some(ticks) => format!("shortening {}", output::duration(ticks)),
                None if nearness > 0.0 => format!("{:.0}% of the way", nearness * 100.0),
                None => String::new(),
            });
        }
        true
    })
}
