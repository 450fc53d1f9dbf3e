//! A timed run of one of the campaign's levels, which sets records.

use std::sync::Arc;

use anyhow::Result;

use super::live::{self, Finish};
use super::{Context, Mode, ghosts};
use crate::game::controls::Action;
use crate::game::paint::Painter;
use crate::game::scene::LevelArt;
use crate::game::session::splits::{self, LONGEST_REPLAYED};
use crate::game::session::{Attempt, InputSource, Session};
use crate::game::store::{Approach, Record, RecordKey, Run, Segment};
use crate::game::ui::hud::{self, Timer};
use crate::game::ui::{Command, Place, Results};
use crate::input::Input;
use crate::level::Vector;
use crate::replay::{Assist, Replay, Script, Start};

pub struct Race {
    level: usize,
    key: RecordKey,
    session: Session,
    /// The level's record as it stood at the start.
    record: Record,
    finish: Option<Finish>,
}

impl Race {
    pub fn new(level: usize, art: Arc<LevelArt>, context: &mut Context) -> Race {
        let (entry, assists) = (&context.campaign.levels[level], context.settings().assists);
        let tuning = Arc::new(assists.applied_to(&context.campaign.tuning()));
        let world = Start::default().world(art.level.clone(), tuning);
        let mut attempt = Attempt::new(world, entry.source(), Start::default());
        let slowed = (assists.speed < 100).then_some(Assist::Speed(assists.speed));
        assists.in_simulation().chain(slowed).for_each(|assist| attempt.mark(assist));
        let key = context.record_key(&art);
        let record = context.profile.records().current(key).cloned();
        let mut session = Session::new(art, InputSource::Live(Box::new(attempt)), context.aspect());
        session.ghosts = ghosts::for_level(level, key, is_assisted(&session), context);
        Race { level, key, session, record: record.unwrap_or_default(), finish: None }
    }

    /// The level's number and name, until the run is under way.
    pub fn draw_banner(&self, painter: &mut Painter, page: Vector, context: &Context) {
        let entry = &context.campaign.levels[self.level];
        let (summary, assisted) = (entry.summary(), is_assisted(&self.session));
        let best = self.record.run(assisted).map(|run| run.ticks);
        let next = summary.medals.next(best).filter(|_| best.is_some() && !assisted);
        let kind = if entry.is_hard() { "HARD LEVEL" } else { "LEVEL" };
        let caption = hud::banner_caption(format!("{kind} {}", self.level + 1), best, next);
        hud::draw_banner(painter, page, [&caption, &summary.title], &self.session);
    }

    /// Stores whatever in the run is a best, and gives the record as it then stands. A run that is
    /// given up still counts for its segments, and for the checkpoints that it reached.
    fn keep_bests(&self, context: &mut Context) -> Option<Record> {
        let attempt = self
            .session
            .attempt()
            .filter(|it| it.finished_at.is_some() || !it.splits.is_empty())?;
        let (entry, assisted) = (&context.campaign.levels[self.level], attempt.is_assisted());
        let replay = attempt.replay()?;
        let mut record = Record::new(self.key, &entry.place);
        for &(checkpoint, ticks) in &attempt.splits {
            let approach = Approach { assisted, ticks, inputs: inputs_until(&replay, ticks) };
            record.approaches.insert(checkpoint.to_string(), approach);
        }
        if !assisted {
            record.segments = Segment::between(&attempt.splits, attempt.finished_at);
        }
        if let Some(ticks) = attempt.finished_at {
            record.gems = self.session.gems;
            if self.record.run(assisted).is_none_or(|best| ticks < best.ticks) {
                let name =
                    format!("{}-{ticks}{}", entry.id, if assisted { "-assisted" } else { "" });
                let replay = Some(context.profile.add_replay(&name, replay));
                record = record
                    .with_run(Run { ticks, splits: attempt.splits.clone(), replay }, assisted);
            }
        }
        context.profile.add_record(record);
        context.save();
        context.profile.records().current(self.key).cloned()
    }

    fn conclude(&self, context: &mut Context) -> Results {
        let record = self.keep_bests(context).unwrap_or_default();
        let entry = &context.campaign.levels[self.level];
        let mut results = live::results(&self.session, self.title(context));
        results.medals = entry.summary().medals;
        let splits = self.session.attempt().map_or(&[][..], |attempt| &attempt.splits);
        results.compare(splits, &self.record, &record, Results::numbered(splits.len()));
        if let Some((medal, ghost)) =
            ghosts::next_medal(entry, &record).filter(|_| !results.assisted)
        {
            let splits = splits::of_replay(&ghost, &self.session.art().level);
            results.compare_with_ghost(medal, &Segment::between(&splits, Some(ghost.ticks())));
        }
        results
    }
}

fn is_assisted(session: &Session) -> bool {
    session.attempt().is_some_and(Attempt::is_assisted)
}

/// The run's first `ticks` as a script. An empty one, if that would take too long to play again.
fn inputs_until(replay: &Replay, ticks: u32) -> String {
    let ticks = if ticks <= LONGEST_REPLAYED { ticks as usize } else { 0 };
    replay.script().inputs().take(ticks).collect::<Script>().to_string()
}

impl Mode for Race {
    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn place(&self) -> Place {
        Place::Race(self.level)
    }

    fn title(&self, context: &Context) -> String {
        context.campaign.levels[self.level].summary().title.clone()
    }

    fn tick(&mut self, held: Input, context: &mut Context) -> Option<Command> {
        if context.settings().assists.rewind && live::rewind(&mut self.session, context) {
            return None;
        }
        if held == Input::NONE && self.session.world().tick() == 0 {
            live::wait(&mut self.session, context);
        } else if live::play(&mut self.session, held, context) {
            self.finish = Some(Finish::new(self.conclude(context)));
        }
        self.finish.as_mut()?.tick(context)
    }

    fn restart(&mut self, context: &mut Context) {
        _ = self.leave(context);
        *self = Race::new(self.level, self.session.art().clone(), context);
    }

    fn draw_hud(&self, painter: &mut Painter, page: Vector, context: &Context) {
        let best = self.record.run(is_assisted(&self.session)).map_or(&[][..], |run| &run.splits);
        hud::draw(painter, page, &self.session, Timer::of(&self.session, best));
        self.draw_banner(painter, page, context);
    }

    fn results(&self) -> Option<&Results> {
        self.finish.as_ref().map(|finish| &finish.results)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        if action == Action::Record {
            live::save_replay(
                &self.session,
                &context.campaign.levels[self.level].id.clone(),
                context,
            );
        }
    }

    fn resume(&mut self, context: &mut Context) {
        let (world, assists) = (self.session.world(), context.settings().assists);
        if world.tick() == 0 {
            return self.restart(context);
        }
        // Help is never taken away in mid-run, since what has been played may have needed it.
        let (before, mut tuning) = (world.tuning(), assists.applied_to(&context.campaign.tuning()));
        tuning.air_jumps = tuning.air_jumps.max(before.air_jumps);
        tuning.damage_taken = tuning.damage_taken.min(before.damage_taken);
        if tuning != **before {
            self.session.alter_attempt(|attempt| attempt.retune(&tuning));
            assists.in_simulation().for_each(|assist| self.session.mark(assist));
        }
        self.session.ghosts =
            ghosts::for_level(self.level, self.key, is_assisted(&self.session), context);
    }

    fn leave(&mut self, context: &mut Context) -> Result<()> {
        if self.finish.is_none() {
            self.keep_bests(context);
        }
        Ok(())
    }
}
