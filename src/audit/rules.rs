//! The rules, and the words for breaking each.

use serde::Serialize;

use super::figures::{BestFigures, Figures, GoldFigures, SafeFigures};
use super::framing::FILL_DEPTH;
use super::run::TOP_SPEED;
use crate::level::{Frame, Vector};
use crate::pack::Medal;

const MOST_AT_TOP_SPEED: f32 = 0.25;
const LONGEST_STANDSTILL: f32 = 0.5;
/// Gold's path at a plain run must take this many times gold.
const LEAST_PLAIN_RATIO: f32 = 1.1;
const LEAST_GEMS_ON_LINE: f32 = 0.7;
const MOST_FILL: f32 = 0.2;
const LEAST_CHASE_IN_VIEW: f32 = 0.5;
const LONGEST_SAFE_ROUTE: f32 = 90.0;
const LONGEST_SPLIT: f32 = 15.0;
/// The share of a sloppy player's runs of a pack's first level that have no death.
const FIRST_LEVEL_CLEAN: f32 = 0.9;
/// So many levels at the start of a pack need neither skill nor speed.
const EASY_LEVELS: usize = 2;

/// A rule that is broken.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fault {
    /// The name of the figure that breaks it.
    pub column: &'static str,
    pub message: String,
}

struct Judge {
    frame: Frame,
    /// From 1, in its pack.
    number: Option<usize>,
    faults: Vec<Fault>,
}

/// `number` is the level's place in its pack, from 1, and `frame` its coordinates.
pub fn level_faults(figures: &Figures, number: Option<usize>, frame: Frame) -> Vec<Fault> {
    let mut judge = Judge { frame, number, faults: Vec::new() };
    judge.runs(figures);
    figures.best.iter().for_each(|best| judge.best(best));
    figures.gold.iter().for_each(|gold| judge.gold(gold, figures.gems));
    figures.safe.iter().for_each(|safe| judge.safe(safe));
    judge.map(figures);
    judge.faults
}

impl Judge {
    fn require(&mut self, column: &'static str, holds: bool, message: impl Into<String>) {
        self.faults.extend((!holds).then(|| Fault { column, message: message.into() }));
    }

    fn place(&self, point: Vector) -> String {
        let [x, y] = self.frame.point_to_map(point);
        format!("{x:.1},{y:.1}")
    }

    fn is_easy(&self) -> bool {
        self.number.is_some_and(|number| number <= EASY_LEVELS)
    }

    fn runs(&mut self, figures: &Figures) {
        self.require("best", figures.best.is_some(), "it has no proof that verifies with no death: run `careen solve MAP --renew proofs/NAME.replay`");
        let missing: Vec<_> =
            figures.medals.iter().filter(|it| it.1.is_none()).map(|it| it.0.word()).collect();
        let message = format!(
            "it has no ghost that verifies for {}: run `careen solve MAP --par`",
            missing.join(", ")
        );
        self.require("medals", missing.is_empty(), message);
        let times = || figures.medals.iter().filter_map(|it| it.1);
        self.require(
            "medals",
            times().is_sorted_by(|a, b| a < b),
            "a medal is no slower than the one above it",
        );
        let is_best = |best: &BestFigures| times().all(|time| time >= best.seconds);
        self.require(
            "best",
            figures.best.as_ref().is_none_or(is_best),
            "a ghost beats the proof: run `careen solve MAP --renew proofs/NAME.replay --par`",
        );
        if let Some(ratio) = figures.gold_ratio() {
            let range = Medal::Gold.ratios();
            let message = format!(
                "gold is {ratio:.2} times the best run, and should be {} to {}",
                range.start(),
                range.end()
            );
            self.require("ratio", range.contains(&ratio), message);
        }
    }

    fn best(&mut self, best: &BestFigures) {
        let message = format!(
            "the best run is at {TOP_SPEED} or more for {}, and should be for under {}: make it spend speed",
            percent(best.top_speed),
            percent(MOST_AT_TOP_SPEED)
        );
        self.require("fast", best.top_speed < MOST_AT_TOP_SPEED, message);
        let message = format!(
            "the best run stands still for {:.2} s at {}; the most is {LONGEST_STANDSTILL} s",
            best.standstill.seconds,
            self.place(best.standstill.feet)
        );
        self.require("still", best.standstill.seconds <= LONGEST_STANDSTILL, message);
        let message = format!(
            "the best run goes through none of its machines: {}",
            best.machines_passed.join(", ")
        );
        self.require(
            "uses",
            !best.machines_used.is_empty() || best.machines_passed.is_empty(),
            message,
        );
        let message = format!(
            "the best run does without what the map `teaches`: {}",
            best.ideas_passed.join(", ")
        );
        self.require("uses", best.ideas_passed.is_empty(), message);
    }

    fn gold(&mut self, gold: &GoldFigures, gems: usize) {
        let message = format!(
            "gold's path takes {:.1} s at a plain run, so gold at {:.1} s needs no kept speed",
            gold.plain_seconds, gold.seconds
        );
        self.require(
            "plain",
            self.is_easy() || gold.plain_seconds >= LEAST_PLAIN_RATIO * gold.seconds,
            message,
        );
        let message = format!(
            "{} of {gems} gems lie on the gold ghost's line, and {} should",
            gold.gems_on_line,
            percent(LEAST_GEMS_ON_LINE)
        );
        self.require("gems", gems > 0, "it has no gems to trace the gold ghost's line");
        self.require("gems", gold.gems_on_line as f32 >= LEAST_GEMS_ON_LINE * gems as f32, message);
        let message = format!(
            "{} of the average frame is over {FILL_DEPTH} tiles deep in the ground, and under {} should be: thin the ground, or open caves in it",
            percent(gold.fill),
            percent(MOST_FILL)
        );
        self.require("fill", gold.fill < MOST_FILL, message);
        if let Some(share) = gold.chase_in_view {
            let message = format!(
                "the chaser is in view for {} of the chase, and should be for {}",
                percent(share),
                percent(LEAST_CHASE_IN_VIEW)
            );
            self.require("chase", share >= LEAST_CHASE_IN_VIEW, message);
        }
        if let Some(worst) = gold.dangers.places.first().filter(|_| self.number == Some(1)) {
            let message = format!(
                "a sloppy player dies in {} of runs of the first level, most at {}",
                percent(1.0 - gold.dangers.clean),
                self.place(worst.feet)
            );
            self.require("clean", gold.dangers.clean >= FIRST_LEVEL_CLEAN, message);
        }
    }

    fn safe(&mut self, safe: &SafeFigures) {
        let message = format!(
            "the safe route takes {:.1} s; the most is {LONGEST_SAFE_ROUTE} s",
            safe.seconds
        );
        self.require("safe", safe.seconds <= LONGEST_SAFE_ROUTE, message);
        let message = format!(
            "the safe route meets no checkpoint for {:.1} s after {}; the most is {LONGEST_SPLIT} s",
            safe.split.seconds,
            self.place(safe.split.feet)
        );
        self.require("split", safe.split.seconds <= LONGEST_SPLIT, message);
    }

    fn map(&mut self, figures: &Figures) {
        if let Some(way) = figures.naive.way().filter(|_| !self.is_easy()) {
            self.require("blind", false, format!("it can be finished with eyes shut, by {way}"));
        }
        if let Some(exit) = figures.way_out {
            self.require(
                "walled",
                false,
                format!(
                    "a runner can leave the picture at {}: build a wall there",
                    self.place(exit)
                ),
            );
        }
        self.require("signs", !figures.is_hard || figures.signs == 0, "a hard level has no signs");
        self.require("secrets", figures.secrets > 0, "it has no `Secret`");
        self.require("letter", figures.has_recipient, "the map has no `recipient`");
    }
}

/// A sloppy player's deaths in the levels of one chapter.
#[derive(Clone, Debug, Serialize)]
pub struct Chapter {
    pub title: String,
    pub deaths: Vec<f32>,
}

impl Chapter {
    pub fn mean_deaths(&self) -> f32 {
        mean(&self.deaths)
    }
}

/// From the chapter and the deaths of each level, in order. Hard levels end their own chapter.
pub fn chapters(levels: &[(&str, f32)]) -> Vec<Chapter> {
    let mut chapters: Vec<Chapter> = Vec::new();
    for &(title, deaths) in levels {
        match chapters.iter_mut().find(|chapter| chapter.title == title) {
            Some(chapter) => chapter.deaths.push(deaths),
            None => chapters.push(Chapter { title: title.to_owned(), deaths: vec![deaths] }),
        }
    }
    chapters
}

/// Difficulty must rise. One level's figure is rough, so halves of chapters are compared.
pub fn pack_faults(chapters: &[Chapter]) -> Vec<Fault> {
    let within = chapters.iter().filter_map(|Chapter { title, deaths }| {
        let half = deaths.len() / 2;
        let (early, late) = (mean(&deaths[..half]), mean(&deaths[deaths.len() - half..]));
        (half > 0 && late <= early).then(|| {
            format!("deaths do not rise through {title:?}: {early:.2} a level in its first half, and {late:.2} in its second")
        })
    });
    let between = chapters.array_windows().filter_map(|[before, after]| {
        let (early, late) = (before.mean_deaths(), after.mean_deaths());
        (late <= early).then(|| {
            format!(
                "deaths do not rise from {:?} to {:?}: {early:.2} a level, and then {late:.2}",
                before.title, after.title
            )
        })
    });
    within.chain(between).map(|message| Fault { column: "deaths", message }).collect()
}

fn mean(figures: &[f32]) -> f32 {
    figures.iter().fold(0.0, |sum, figure| sum + figure) / figures.len().max(1) as f32
}

fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}
