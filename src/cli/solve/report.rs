//! What `careen solve` prints: one set of facts, as JSON or as text.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use serde::Serialize;

use super::effort::{Effort, First};
use super::medals;
use super::need::Verdict;
use super::place::Place;
use crate::cli::output::{self, duration, seconds};
use crate::level::{Kind, Level};
use crate::replay::Script;
use crate::solve::{self, Findings, Review, Without};
use crate::world;

/// A list in the text is cut to this many entries. The JSON has them all.
const LISTED: usize = 12;

#[derive(Serialize)]
pub struct Answer {
    map: String,
    found: bool,
    #[serde(flatten)]
    route: Option<Route>,
    #[serde(skip_serializing_if = "Option::is_none")]
    closest: Option<Closest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub need: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<medals::Table>,
    gems: Vec<Trigger>,
    checkpoints: Vec<Trigger>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slack: Option<Slack>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub naive: Option<Naive>,
    pub breaches: Vec<Breach>,
    search: Effort,
    /// Whether a gem that was not reached is a failure.
    #[serde(skip)]
    pub wants_gems: bool,
}

#[derive(Serialize)]
struct Route {
    ticks: u32,
    seconds: f64,
    /// Seconds between the start, the checkpoints that it touches, and the goal.
    splits: Vec<f64>,
    moves: BTreeMap<&'static str, u32>,
    damage: f64,
}

#[derive(Serialize)]
struct Closest {
    #[serde(flatten)]
    place: Place,
    tick: u32,
    /// Tiles to the nearest goal, in a straight line.
    distance: f64,
}

#[derive(Serialize)]
struct Trigger {
    #[serde(flatten)]
    place: Place,
    reached: bool,
    on_route: bool,
}

#[derive(Serialize)]
pub struct Slack {
    ticks: u32,
    fair: bool,
    presses: usize,
    unchecked: usize,
    tight: Vec<Tight>,
}

#[derive(Serialize)]
struct Tight {
    #[serde(flatten)]
    place: Place,
    tick: u32,
    button: &'static str,
    shift: i32,
}

/// Seconds to the goal.
#[derive(Serialize)]
pub struct Naive {
    holding: Option<f64>,
    hopping: Option<f64>,
    mashing: Option<f64>,
    /// The seconds of play that were tried, if `--seconds` ran out first.
    cut_short: Option<f64>,
}

#[derive(Serialize)]
pub struct Breach {
    message: String,
    tick: u32,
    replay: String,
}

impl Answer {
    pub fn new(
        map: &Path,
        level: &Level,
        findings: &Findings,
        route: Option<&Review>,
        search: Effort,
    ) -> Answer {
        let triggers = |kind: Kind| {
            let trigger = |index: usize| Trigger {
                place: Place::new(level, level.objects[index].position),
                reached: findings.triggers.contains_key(&index),
                on_route: route.is_some_and(|route| {
                    route.gems.contains(&index) || route.checkpoints.iter().any(|c| c.0 == index)
                }),
            };
            solve::objects(level, &kind).into_iter().map(trigger).collect()
        };
        let closest = findings.closest.as_ref().filter(|_| route.is_none());
        Answer {
            map: map.display().to_string(),
            found: route.is_some(),
            route: route.map(Route::new),
            closest: closest.map(|closest| Closest::new(level, closest)),
            gems: triggers(Kind::Gem),
            checkpoints: triggers(Kind::Checkpoint),
            need: None,
            par: None,
            slack: None,
            naive: None,
            breaches: Vec::new(),
            search,
            wants_gems: false,
        }
    }

    pub fn is_success(&self) -> bool {
        self.found
            && self.par.as_ref().is_none_or(medals::Table::is_whole)
            && self.slack.as_ref().is_none_or(|slack| slack.fair)
            && (!self.wants_gems || self.gems.iter().all(|gem| gem.reached))
    }
}

impl Route {
    fn new(review: &Review) -> Route {
        let mut moves = review.events.clone();
        moves.retain(|name, _| Without::moves().any(|word| word == *name));
        let splits = review.splits().into_iter().map(seconds).collect();
        let damage = output::rounded(review.damage.into());
        Route { ticks: review.ticks, seconds: seconds(review.ticks), splits, moves, damage }
    }
}

impl Closest {
    fn new(level: &Level, solve::Closest { feet, script, .. }: &solve::Closest) -> Closest {
        let goals =
            solve::objects(level, &Kind::Goal).into_iter().map(|i| level.objects[i].bounds());
        let distances = goals.map(|goal| feet.clamp(goal.min, goal.max).distance(*feet));
        let distance = output::rounded(distances.fold(f32::MAX, f32::min).into());
        Closest { place: Place::new(level, *feet), tick: script.ticks(), distance }
    }
}

impl Slack {
    pub fn new(level: &Level, ticks: u32, slack: &solve::Slack) -> Slack {
        let tight = |&(press, shift): &(solve::Press, i32)| Tight {
            place: Place::new(level, press.feet),
            tick: press.tick + 1,
            button: press.button.name(),
            shift,
        };
        let solve::Slack { presses, unchecked, .. } = *slack;
        let tight = slack.tight.iter().map(tight).collect();
        Slack { ticks, fair: slack.is_fair(), presses, unchecked, tight }
    }
}

impl From<solve::Naive> for Naive {
    fn from(solve::Naive { holding, hopping, mashing, cut_short }: solve::Naive) -> Naive {
        let [holding, hopping, mashing, cut_short] =
            [holding, hopping, mashing, cut_short].map(|ticks| ticks.map(seconds));
        Naive { holding, hopping, mashing, cut_short }
    }
}

impl Breach {
    pub fn new(breach: world::Breach, script: &Script, replay: &Path) -> Breach {
        let replay = replay.display().to_string();
        Breach { message: breach.to_string(), tick: script.ticks(), replay }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.map)?;
        match &self.route {
            Some(route) => write!(f, "{} {route}", self.search.method.verb())?,
            None => writeln!(f, "not found")?,
        }
        if let Some(Closest { place, distance, .. }) = self.closest {
            writeln!(f, "  closest: {distance:.1} tiles from the goal, at {place}")?;
        }
        self.need.iter().try_for_each(|need| writeln!(f, "  {need}"))?;
        write_triggers(f, "checkpoints", &self.checkpoints)?;
        write_triggers(f, "gems", &self.gems)?;
        self.slack.iter().try_for_each(|slack| write!(f, "{slack}"))?;
        self.par.iter().try_for_each(|par| write!(f, "{par}"))?;
        if let Some(Naive { holding, hopping, mashing, cut_short }) = self.naive {
            let [holding, hopping, mashing] =
                [holding, hopping, mashing].map(|time| match (time, cut_short) {
                    (Some(seconds), _) => format!("finishes in {seconds:.2} s"),
                    (None, Some(seconds)) => {
                        format!("has not finished in the {seconds:.2} s tried")
                    }
                    (None, None) => "does not finish".into(),
                });
            writeln!(
                f,
                "  holding right {holding}; with hopping, it {hopping}; with mashing, it {mashing}"
            )?;
        }
        for Breach { message, tick, replay } in &self.breaches {
            writeln!(f, "  a fault in Careen, saved as {replay}: at tick {tick}, {message}")?;
        }
        write!(f, "  search: {} ticks in {:.1} s", self.search.ticks, self.search.seconds)?;
        if let Some(First { ticks, seconds, route_ticks }) = self.search.first {
            let way = output::seconds(route_ticks);
            write!(f, "; a first way of {way:.2} s after {ticks} ticks in {seconds:.1} s")?;
        }
        Ok(())
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "to the goal: {}", duration(self.ticks))?;
        if !self.moves.is_empty() {
            writeln!(
                f,
                "  moves: {}",
                list(self.moves.iter().map(|(name, n)| format!("{name} {n}")))
            )?;
        }
        if self.damage > 0.0 {
            writeln!(f, "  damage: {:.0} points", self.damage.ceil())?;
        }
        if self.splits.len() > 1 {
            writeln!(
                f,
                "  splits: {}",
                list(self.splits.iter().map(|split| format!("{split:.1} s")))
            )?;
        }
        Ok(())
    }
}

impl fmt::Display for Slack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Slack { ticks, presses, unchecked, .. } = *self;
        let (checked, moved) =
            (presses - unchecked, format!("can come {ticks} ticks early or late"));
        let fair = checked - self.tight.len();
        match (checked, unchecked) {
            (_, 0) => writeln!(f, "  slack: {fair} of {presses} presses {moved}")?,
            (0, _) => {
                writeln!(f, "  slack: not known, as none of the {presses} presses was checked")?
            }
            _ => writeln!(
                f,
                "  slack: {checked} of {presses} presses were checked, and {fair} of those {moved}"
            )?,
        }
        for Tight { place, tick, button, shift } in &self.tight {
            let when = if *shift < 0 { "early" } else { "late" };
            writeln!(f, "    no recovery found if {button} is {when} at {place} (tick {tick})")?;
        }
        if unchecked > 0 {
            writeln!(
                f,
                "    the budget ran out before the last {unchecked} were checked: give more --seconds"
            )?;
        }
        Ok(())
    }
}

fn write_triggers(f: &mut fmt::Formatter<'_>, name: &str, triggers: &[Trigger]) -> fmt::Result {
    if triggers.is_empty() {
        return Ok(());
    }
    let missed = || triggers.iter().filter(|trigger| !trigger.reached);
    let (all, on_route) = (triggers.len(), triggers.iter().filter(|t| t.on_route).count());
    write!(f, "  {name}: {} of {all} reached, {on_route} on the route", all - missed().count())?;
    if missed().count() > 0 {
        write!(f, "; not reached: {}", list(missed().map(|t| format!("({})", t.place))))?;
    }
    writeln!(f)
}

fn list(mut entries: impl Iterator<Item = String>) -> String {
    let shown = entries.by_ref().take(LISTED).collect::<Vec<_>>().join(", ");
    match entries.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
