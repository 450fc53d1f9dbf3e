//! One go at a level, from the start to the goal.

use std::collections::BTreeSet;

use super::history::History;
use super::splits;
use crate::game::store::Split;
use crate::input::Input;
use crate::level::Vector;
use crate::replay::{Assist, MapSource, Playback, Recorder, Replay, Start};
use crate::runner::State;
use crate::tuning::Tuning;
use crate::world::World;

#[derive(Clone)]
pub struct Attempt {
    pub world: World,
    pub splits: Vec<Split>,
    /// The tick at which the goal was reached.
    pub finished_at: Option<u32>,
    /// The help that it has had.
    assists: BTreeSet<Assist>,
    /// Gone once the runner has been moved by hand, which no replay could repeat.
    recorder: Option<Recorder>,
    /// The world at the goal. The live one carries on, so that the runner comes to rest.
    ending: Option<World>,
    history: History,
}

impl Attempt {
    /// `world` is one that `start` made, not yet stepped.
    pub fn new(world: World, map: MapSource, start: Start) -> Attempt {
        Attempt { recorder: Some(Recorder::new(map, start, &world)), ..Attempt::unrecorded(world) }
    }

    pub fn unrecorded(world: World) -> Attempt {
        Attempt {
            recorder: None,
            history: History::new(&world),
            splits: Vec::new(),
            finished_at: None,
            assists: BTreeSet::new(),
            ending: None,
            world,
        }
    }

    /// Plays a tick, and says whether it did: after the goal, time stops short of a respawn.
    pub fn step(&mut self, input: Input) -> bool {
        if self.finished_at.is_some() {
            let alive = self.world.player().state != State::Dead;
            if alive {
                self.world.step(Input::NONE);
            }
            return alive;
        }
        self.world.step(input);
        let world = &self.world;
        self.history.push(input, world);
        self.recorder.iter_mut().for_each(|recorder| recorder.record(input, world));
        splits::note(&mut self.splits, world);
        if world.finished() {
            (self.finished_at, self.ending) = (Some(world.tick()), Some(world.clone()));
        }
        true
    }

    pub fn is_assisted(&self) -> bool {
        !self.assists.is_empty()
    }

    /// Notes help, unless the run is over.
    pub fn mark(&mut self, assist: Assist) {
        self.assists.extend(self.finished_at.is_none().then_some(assist));
    }

    pub fn rewind(&mut self, ticks: usize) {
        if self.finished_at.is_none() && self.world.tick() > 0 {
            self.world = self.history.go_back(ticks);
            self.splits.retain(|&(_, tick)| tick <= self.world.tick());
            self.mark(Assist::Rewind);
        }
    }

    /// Carries on with other figures. A world's tuning never changes, so the run is played again in
    /// a new one, held to its recorded positions. Rewinding then stops here.
    pub fn retune(&mut self, tuning: &Tuning) {
        let Some(mut replay) = self.replay() else { return };
        replay.retune(tuning);
        let mut playback = Playback::new(replay.clone(), self.world.level().clone());
        playback.seek(replay.ticks());
        if !playback.world().finished() {
            self.world = playback.world().clone();
            self.history = History::new(&self.world);
            self.recorder = Some(Recorder::resume(replay));
        }
    }

    /// Puts the runner somewhere else. It still respawns where it would have.
    pub fn place(&mut self, feet: Vector, velocity: Vector) {
        if self.world.tick() == 0 {
            self.world.step(Input::NONE);
        }
        self.world.place_player(feet, velocity);
        self.history = History::new(&self.world);
        self.recorder = None;
    }

    /// The world as the results should show it.
    pub fn outcome(&self) -> &World {
        self.ending.as_ref().unwrap_or(&self.world)
    }

    pub fn replay(&self) -> Option<Replay> {
        let mut replay = self.recorder.clone()?.finish(self.outcome());
        replay.assists = self.assists.clone();
        Some(replay)
    }
}
