//! A chapter, the whole story or the hard levels, against one timer. Each level is an ordinary race, and the timer
//! is the sum of their ticks, those of restarted tries included.

use std::sync::Arc;

use anyhow::Result;

use super::{Context, Mode, Race, live};
use crate::game::campaign::Course;
use crate::game::controls::Action;
use crate::game::paint::Painter;
use crate::game::scene::LevelArt;
use crate::game::session::Session;
use crate::game::store::{Record, Run, Segment, Split};
use crate::game::ui::hud::{self, Timer};
use crate::game::ui::{Command, Place, Results, Screen};
use crate::input::Input;
use crate::level::Vector;

pub struct LongRun {
    /// Its index among the campaign's courses.
    index: usize,
    course: Course,
    race: Race,
    /// The course's record as it stood at the start.
    record: Record,
    /// The time at the end of each level but the last, by its place in the course.
    splits: Vec<Split>,
    /// The sum of the tries that are over.
    total: Results,
    is_over: bool,
}

impl LongRun {
    /// `art` is the first level's.
    pub fn new(index: usize, course: Course, art: Arc<LevelArt>, context: &mut Context) -> LongRun {
        LongRun {
            index,
            race: Race::new(course.levels.start, art, context),
            record: context.profile.records().current(course.key).cloned().unwrap_or_default(),
            splits: Vec::new(),
            total: Results { title: course.name.clone(), ..Results::default() },
            is_over: false,
            course,
        }
    }

    fn level(&self) -> usize {
        self.course.levels.start + self.splits.len()
    }

    /// Adds the try in play to the total.
    fn count_try(&mut self) {
        let (tried, total) = (live::results(self.session(), String::new()), &mut self.total);
        total.ticks += tried.ticks;
        total.deaths += tried.deaths;
        total.assisted |= tried.assisted;
        if self.race.results().is_some() {
            total.gems = [0, 1].map(|i| total.gems[i] + tried.gems[i]);
        }
    }

    /// Stores the run at the last goal, before its celebration can be cut short.
    fn conclude(&mut self, context: &mut Context) {
        self.count_try();
        self.is_over = true;
        let Results { ticks, assisted, gems: [gems, _], .. } = self.total;
        let run = Run { ticks, splits: self.splits.clone(), replay: None };
        let segments =
            if assisted { Vec::new() } else { Segment::between(&self.splits, Some(ticks)) };
        let record = Record { gems, segments, ..Record::new(self.course.key, &self.course.name) };
        context.profile.add_record(record.with_run(run, assisted));
        context.save();
        let record = context.profile.records().current(self.course.key).unwrap_or(&self.record);
        let name = |place: usize| {
            context.campaign.levels[self.course.levels.start + place].summary().title.clone()
        };
        self.total.compare(&self.splits, &self.record, record, name);
    }

    fn go_on(&mut self, context: &mut Context) -> Option<Command> {
        let Some(art) = context.load_level(self.level() + 1, self.race.session().art()) else {
            return Some(Command::ToTitle);
        };
        self.count_try();
        self.splits.push((self.splits.len(), self.total.ticks));
        self.race = Race::new(self.level(), art, context);
        None
    }

    fn timer(&self) -> Timer {
        let tried = live::results(self.session(), String::new());
        let assisted = self.total.assisted || tried.assisted;
        let best = self.record.run(assisted).map_or(&[][..], |run| &run.splits);
        let split = self.splits.last().filter(|_| tried.ticks < hud::SPLIT_TICKS);
        let place = format!("{} OF {}", self.splits.len() + 1, self.course.levels.len());
        Timer {
            ticks: self.total.ticks + if self.is_over { 0 } else { tried.ticks },
            tag: Some(if assisted { place + " · ASSIST" } else { place }),
            split: split.map(|&(place, ticks)| (ticks, best.get(place).map(|split| split.1))),
        }
    }
}

impl Mode for LongRun {
    fn session(&self) -> &Session {
        self.race.session()
    }

    fn session_mut(&mut self) -> &mut Session {
        self.race.session_mut()
    }

    fn place(&self) -> Place {
        Place::LongRun { level: self.level(), course: self.index }
    }

    fn title(&self, context: &Context) -> String {
        format!("{}: {}", self.course.name, self.race.title(context))
    }

    fn tick(&mut self, held: Input, context: &mut Context) -> Option<Command> {
        let is_due = self.race.tick(held, context).is_some();
        let is_last = self.level() + 1 == self.course.levels.end;
        if is_last && !self.is_over && self.race.results().is_some() {
            self.conclude(context);
        }
        match is_due {
            true if is_last => Some(Command::Open(Screen::Results)),
            true => self.go_on(context),
            false => None,
        }
    }

    /// Restarts the level, with the timer running on. A level that is finished stays so.
    fn restart(&mut self, context: &mut Context) {
        if self.race.results().is_none() {
            // On the first level there is nothing to keep, so the whole run starts afresh.
            if !self.splits.is_empty() {
                self.count_try();
            }
            self.race.restart(context);
        }
    }

    fn draw_hud(&self, painter: &mut Painter, page: Vector, context: &Context) {
        hud::draw(painter, page, self.session(), self.timer());
        self.race.draw_banner(painter, page, context);
    }

    fn results(&self) -> Option<&Results> {
        self.is_over.then_some(&self.total)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.race.act(action, context);
    }

    fn resume(&mut self, context: &mut Context) {
        self.race.resume(context);
    }

    fn leave(&mut self, context: &mut Context) -> Result<()> {
        self.race.leave(context)
    }
}
