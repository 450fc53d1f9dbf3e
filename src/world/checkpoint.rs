//! Where a death or a retry leads back to, and making sure that the runner can survive it.

use std::sync::Arc;

use super::World;
use super::simulation::Simulation;
use super::view::Happening;
use crate::input::{Button, Input};
use crate::level::{Kind, Vector};
use crate::runner::{Event, HEIGHT, Vitals};
use crate::tuning::TICKS_PER_SECOND;

/// A checkpoint whose foot is in the ground or a crate is searched upward in steps of this, for this many.
const RISE_STEP: f32 = 0.05;
const RISE_STEPS: u32 = 30;
/// Each save holds a copy of every body, so only the latest are kept.
const MOST_SAVES: usize = 32;
/// Other moments than the saved one are tried this many ticks apart, this many before it and after it.
const MOMENT_TICKS: u32 = 15;
const EARLIER_MOMENTS: u32 = 12;
const LATER_MOMENTS: usize = 20;
/// A runner that is still falling after this long has had time to react.
const LONGEST_FALL_TICKS: u32 = 20 * TICKS_PER_SECOND;
/// [`World::deadly_starts`] tries this many checkpoints, at this many moments a second apart.
const MOST_CHECKED: usize = 256;
const CHECKED_MOMENTS: usize = 20;

/// The level as it was at a checkpoint.
struct Save {
    checkpoint: usize,
    simulation: Simulation,
}

/// The way back: the start, and the checkpoints that have been reached since.
#[derive(Clone)]
pub struct Checkpoints {
    /// The start's simulation is built again when it is needed, so that a load does not pay for a copy.
    start: Vector,
    /// Oldest first.
    saves: Arc<Vec<Arc<Save>>>,
    held: Input,
    /// The last press was `retry`, so another goes further back.
    retried: bool,
}

impl Checkpoints {
    pub fn starting_at(start: Vector) -> Checkpoints {
        Checkpoints { start, saves: Arc::default(), held: Input::NONE, retried: false }
    }

    /// Makes the same change to each saved simulation.
    pub fn amend(&mut self, change: impl Fn(&mut Simulation)) {
        for save in Arc::make_mut(&mut self.saves) {
            let mut simulation = save.simulation.clone();
            change(&mut simulation);
            *save = Arc::new(Save { checkpoint: save.checkpoint, simulation });
        }
    }

    /// The checkpoint that a death returns to.
    pub fn last(&self) -> Option<usize> {
        self.saves.last().map(|save| save.checkpoint)
    }
}

impl World {
    pub(super) fn save_checkpoint(&mut self, checkpoint: usize) {
        if !self.simulation.player().is_alive() {
            return;
        }
        let saves = Arc::make_mut(&mut self.checkpoints.saves);
        // A checkpoint's first save stays beside its latest: the crate may have been jammed in between.
        let mut own = (0..saves.len()).filter(|&index| saves[index].checkpoint == checkpoint);
        if let Some(stale) = own.nth(1).or((saves.len() == MOST_SAVES).then_some(0)) {
            saves.remove(stale);
        }
        saves.push(Arc::new(Save { checkpoint, simulation: self.simulation.clone() }));
        self.checkpoints.retried = false;
    }

    /// Returns to a checkpoint if `retry` is pressed, or the player has been dead for long enough.
    pub(super) fn return_when_due(&mut self, input: Input) {
        let checkpoints = &mut self.checkpoints;
        let pressed = input.pressed_since(std::mem::replace(&mut checkpoints.held, input));
        checkpoints.retried &= pressed.without(Button::Retry) == Input::NONE;
        let player = self.simulation.player();
        let is_due = !player.is_alive() && player.waiting_ticks >= self.stage.tuning.respawn_ticks;
        if pressed.holds(Button::Retry) {
            let again = std::mem::replace(&mut checkpoints.retried, true);
            let further = again && Arc::make_mut(&mut checkpoints.saves).pop().is_some();
            self.events.push(Happening::at(Event::Retry { further }, player.character.senses.feet));
        } else if is_due {
            checkpoints.retried = false;
        } else {
            return;
        }
        self.simulation = self.survivable_return();
        let player = &mut self.simulation.actors[0];
        player.character.controller.restart(player.character.controller.vitals.clone(), input);
        self.events.push(Happening::at(Event::Respawn, player.character.senses.feet));
    }

    /// The simulation to return to. A checkpoint that has no survivable moment is forgotten.
    fn survivable_return(&mut self) -> Simulation {
        while let Some(save) = self.checkpoints.saves.last() {
            if let Some(simulation) =
                self.survivable_moment(&save.simulation, Some(save.checkpoint))
            {
                return simulation;
            }
            Arc::make_mut(&mut self.checkpoints.saves).pop();
        }
        let start = Simulation::new(&self.stage);
        self.survivable_moment(&start, None).unwrap_or_else(|| self.with_player_at(start, None))
    }

    /// Earlier moments come before later ones, in which a chase may have overtaken the checkpoint.
    fn survivable_moment(
        &self,
        saved: &Simulation,
        checkpoint: Option<usize>,
    ) -> Option<Simulation> {
        let earlier = (1..=EARLIER_MOMENTS)
            .map_while(|moment| saved.with_movers_turned_back(&self.stage, moment * MOMENT_TICKS));
        let later = self.moments_after(saved, MOMENT_TICKS).take(LATER_MOMENTS);
        let moments = std::iter::once(saved.clone()).chain(earlier).chain(later);
        moments
            .map(|simulation| self.with_player_at(simulation, checkpoint))
            .find(|simulation| self.spares(simulation))
    }

    /// What becomes of a simulation with no player in it, every `ticks`.
    fn moments_after(
        &self,
        simulation: &Simulation,
        ticks: u32,
    ) -> impl Iterator<Item = Simulation> {
        let mut future = None;
        std::iter::repeat_with(move || {
            let future = future.get_or_insert_with(|| {
                let mut future = self.playing(simulation);
                future.simulation.actors[0].leave_play(&mut future.simulation.bodies, &self.stage);
                future
            });
            (0..ticks).for_each(|_| future.step(Input::NONE));
            future.simulation.clone()
        })
    }

    fn playing(&self, simulation: &Simulation) -> World {
        World {
            stage: self.stage.clone(),
            simulation: simulation.clone(),
            checkpoints: self.checkpoints.clone(),
            progress: self.progress.clone(),
            events: Vec::new(),
        }
    }

    /// Stands the player at a checkpoint or the start, with its health and none of its effects.
    fn with_player_at(&self, mut simulation: Simulation, checkpoint: Option<usize>) -> Simulation {
        let player = simulation.player();
        let feet = checkpoint.map_or(self.checkpoints.start, |checkpoint| {
            let foot = self.stage.level.objects[checkpoint].foot();
            let mut places = (0..RISE_STEPS).map(|step| foot + Vector::Y * RISE_STEP * step as f32);
            let fits = |&feet: &Vector| {
                player.character.fits_at(&simulation.bodies.engine, self.stage.host(), feet)
                    && !self.stage.is_in_terrain(feet + Vector::Y * HEIGHT / 2.0)
            };
            places.find(fits).unwrap_or(player.character.senses.feet)
        });
        let controller = &mut simulation.actors[0].character.controller;
        controller.restart(Vitals::with_health(controller.vitals.health), Input::NONE);
        simulation.place_player(&self.stage, feet, Vector::ZERO);
        simulation
    }

    /// Whether a player who presses nothing lives for a second, and until something bears it.
    fn spares(&self, simulation: &Simulation) -> bool {
        let (mut future, mut borne) = (self.playing(simulation), false);
        for tick in 1..=LONGEST_FALL_TICKS {
            future.step(Input::NONE);
            let player = future.simulation.player();
            if !player.is_alive() {
                return false;
            }
            let is_sprung = |happening: &Happening| {
                matches!(happening.event, Event::Spring { .. }) && happening.rival.is_none()
            };
            let is_borne =
                player.character.senses.floor.is_some() || player.character.senses.submerged > 0.0;
            borne |= is_borne || future.events.iter().any(is_sprung);
            if borne && tick >= TICKS_PER_SECOND {
                break;
            }
        }
        true
    }

    /// The places at which a runner that presses nothing dies: the start (`None`) as the level
    /// begins, and each checkpoint at every moment that is tried.
    pub fn deadly_starts(&self) -> Vec<Option<usize>> {
        let start = Simulation::new(&self.stage);
        let is_deadly = |simulation: &Simulation, at| {
            !self.spares(&self.with_player_at(simulation.clone(), at))
        };
        let objects = self.stage.level.objects.iter().enumerate();
        let checkpoints = objects.filter(|(_, object)| object.kind == Kind::Checkpoint);
        let mut deadly: Vec<_> = checkpoints.map(|(at, _)| Some(at)).take(MOST_CHECKED).collect();
        let mut moments = self.moments_after(&start, TICKS_PER_SECOND).take(CHECKED_MOMENTS);
        while !deadly.is_empty()
            && let Some(moment) = moments.next()
        {
            deadly.retain(|&at| is_deadly(&moment, at));
        }
        is_deadly(&start, None).then_some(None).into_iter().chain(deadly).collect()
    }
}
