//! One go at a level, from the start to the goal.

use super::history::History;
use crate::input::Input;
use crate::level::Vector;
use crate::replay::{MapSource, Playback, Recorder, Replay, Start};
use crate::runner::{Event, State};
use crate::tuning::Tuning;
use crate::world::World;

pub struct Attempt {
    pub world: World,
    /// The tick at which each checkpoint was first reached, by its index among the objects.
    pub splits: Vec<(usize, u32)>,
    /// The tick at which the goal was reached.
    pub finished_at: Option<u32>,
    /// Whether an assist has had a part in it.
    pub assisted: bool,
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
            assisted: false,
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
        for happening in world.events().iter().filter(|happening| happening.rival.is_none()) {
            if let Event::Checkpoint { object } = happening.event
                && !self.splits.iter().any(|&(reached, _)| reached == object)
            {
                self.splits.push((object, world.tick()));
            }
        }
        if world.finished() {
            (self.finished_at, self.ending) = (Some(world.tick()), Some(world.clone()));
        }
        true
    }

    pub fn rewind(&mut self, ticks: usize) {
        if self.finished_at.is_none() && self.world.tick() > 0 {
            self.world = self.history.go_back(ticks);
            self.splits.retain(|&(_, tick)| tick <= self.world.tick());
            self.assisted = true;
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
            (self.recorder, self.assisted) = (Some(Recorder::resume(replay)), true);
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
        Some(self.recorder.clone()?.finish(self.outcome()))
    }
}
