//! Practice: a level from any checkpoint that has been reached, with a moment to save and load.
//! It reads the records, and never writes them.

use std::sync::Arc;

use super::live::{self, CELEBRATION};
use super::{Context, Mode, ghosts};
use crate::game::controls::Action;
use crate::game::paint::Painter;
use crate::game::scene::LevelArt;
use crate::game::session::splits::{self, LONGEST_REPLAYED};
use crate::game::session::{Attempt, InputSource, Session};
use crate::game::store::{Record, Segment, Split};
use crate::game::ui::hud::{self, Timer};
use crate::game::ui::{Command, Place};
use crate::input::Input;
use crate::level::Vector;
use crate::replay::{Script, Start};

pub struct Practice {
    level: usize,
    /// The number of the checkpoint that it starts from.
    from: Option<usize>,
    session: Session,
    record: Record,
    start: Attempt,
    moment: Option<Attempt>,
    /// Time stands still until the next press.
    waiting: bool,
    ticks_since_goal: u32,
}

impl Practice {
    pub fn new(
        level: usize,
        from: Option<usize>,
        art: Arc<LevelArt>,
        context: &mut Context,
    ) -> Practice {
        let key = context.record_key(&art);
        let record = context.profile.records().current(key);
        let record = record.cloned().unwrap_or_default();
        let tuning = Arc::new(context.settings().assists.applied_to(&context.campaign.tuning()));
        let fresh = Attempt::unrecorded(Start::default().world(art.level.clone(), tuning));
        let start = from.and_then(|number| arrive(&fresh, number, &record)).unwrap_or(fresh);

        let mut ghosts = ghosts::for_level(level, key, false, context);
        if let Some(number) = from {
            // Each ghost passes the checkpoint together with the player.
            ghosts.retain_mut(|ghost| {
                let passes = tick_of(number, &splits::of_replay(&ghost.replay, &art.level));
                ghost.from_tick = i64::from(start.world.tick()) - i64::from(passes.unwrap_or(0));
                passes.is_some()
            });
        }
        let source = InputSource::Live(Box::new(start.clone()));
        let mut session = Session::new(art, source, context.aspect());
        session.ghosts = ghosts;
        let mut practice = Practice {
            level,
            from,
            session,
            record,
            start,
            moment: None,
            waiting: true,
            ticks_since_goal: 0,
        };
        practice.restart(context);
        practice
    }

    fn go_to(&mut self, moment: Attempt) {
        self.session.alter_attempt(|attempt| *attempt = moment);
        self.session.cut();
        (self.waiting, self.ticks_since_goal) = (true, 0);
    }

    /// The time since the start, and the last segment against the best of it.
    fn timer(&self) -> Timer {
        let attempt = self.session.attempt().unwrap_or(&self.start);
        let (now, started) = (attempt.outcome().tick(), self.start.world.tick());
        let ended = attempt.finished_at.or(attempt.splits.last().map(|&(_, tick)| tick));
        let last = Segment::between(&attempt.splits, attempt.finished_at).pop();
        let is_fresh = ended.is_some_and(|tick| tick > started && now < tick + hud::SPLIT_TICKS);
        let split =
            last.filter(|_| is_fresh).map(|it| (it.ticks, it.time_in(&self.record.segments)));
        Timer { ticks: now.saturating_sub(started), tag: Some("PRACTICE".into()), split }
    }
}

/// The level as the best run to a checkpoint left it. Where those inputs no longer lead there, the
/// runner stands at its foot.
fn arrive(fresh: &Attempt, number: usize, record: &Record) -> Option<Attempt> {
    let approach = record.approaches.get(&number.to_string());
    let script: Script = approach.and_then(|it| it.inputs.parse().ok()).unwrap_or_default();
    let mut attempt = fresh.clone();
    for input in script.inputs().take(LONGEST_REPLAYED as usize) {
        attempt.step(input);
        if tick_of(number, &attempt.splits).is_some() {
            return Some(attempt);
        }
    }
    let level = fresh.world.level();
    let mut attempt = fresh.clone();
    attempt.place(level.objects[splits::checkpoints(level).nth(number)?].foot(), Vector::ZERO);
    attempt.step(Input::NONE);
    Some(attempt)
}

fn tick_of(number: usize, splits: &[Split]) -> Option<u32> {
    splits.iter().find(|split| split.0 == number).map(|split| split.1)
}

impl Mode for Practice {
    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn place(&self) -> Place {
        Place::Practice { level: self.level, from: self.from }
    }

    fn title(&self, context: &Context) -> String {
        format!("Practice: {}", context.campaign.levels[self.level].summary().title)
    }

    fn tick(&mut self, held: Input, context: &mut Context) -> Option<Command> {
        self.waiting &= held == Input::NONE;
        if live::rewind(&mut self.session, context) {
            return None;
        }
        if self.waiting {
            live::wait(&mut self.session, context);
        } else {
            live::play(&mut self.session, held, context);
        }
        self.ticks_since_goal += u32::from(self.session.world().finished());
        if self.ticks_since_goal > 2 * CELEBRATION {
            self.go_to(self.moment.as_ref().unwrap_or(&self.start).clone());
        }
        None
    }

    fn restart(&mut self, _: &mut Context) {
        self.go_to(self.start.clone());
    }

    fn draw_hud(&self, painter: &mut Painter, page: Vector, _: &Context) {
        hud::draw(painter, page, &self.session, self.timer());
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, &self.moment) {
            (Action::SaveMoment, _) if !self.session.world().finished() => {
                self.moment = self.session.attempt().cloned();
                context.notify("Moment saved.   {load-moment} Load it");
            }
            (Action::LoadMoment, Some(moment)) => self.go_to(moment.clone()),
            (Action::LoadMoment, None) => context.notify("{save-moment} saves a moment to load"),
            (Action::Record, _) => context.notify("Practice is not recorded"),
            _ => {}
        }
    }

    fn resume(&mut self, context: &mut Context) {
        if context.settings().assists.applied_to(&context.campaign.tuning())
            != **self.session.world().tuning()
        {
            *self = Practice::new(self.level, self.from, self.session.art().clone(), context);
        }
    }

    fn hints(&self, _: &Context) -> Vec<String> {
        let keys = "{restart} Again   {save-moment} Save a moment   {load-moment} Load it   {rewind} Rewind";
        self.waiting.then(|| keys.into()).into_iter().collect()
    }
}
