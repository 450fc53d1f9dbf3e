//! One branch of a search: a world, what the search remembers about it, and the rules it obeys.

use super::Options;
use super::guide::{Estimate, Guide};
use super::route::{Bearing, Route};
use super::scene::{Scene, Surroundings};
use crate::input::{Button, Input};
use crate::level::Vector;
use crate::runner::{Event, State};
use crate::world::{Breach, World};

/// No input is held for fewer ticks, so that a person could play the route.
pub(super) const SHORTEST_HOLD: u32 = 4;
/// Tiles round a shunned press within which that button may not be pressed.
const SHUN_RADIUS: f32 = 0.6;

/// Ticks after a landing in which a dodge can still be started in time to take over its speed.
const WINDFALL_TICKS: u32 = 9;

/// What one search is asked, and what steers it.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub options: &'a Options,
    pub scene: &'a Scene,
    pub guide: &'a Guide,
    /// Whether to head straight for the target, in search of a way that skips part of the level.
    pub daring: bool,
    pub damage: Damage,
    pub route: Option<&'a Route>,
    /// Whether a runner may rejoin the route far ahead, after a short cut.
    pub rejoins: bool,
    /// Gems or checkpoints, any of which ends the search.
    pub triggers: &'a [usize],
    /// Whether the goal ends the search too. If not, it is a dead end.
    pub to_goal: bool,
    /// A runner on a floor with fewer tiles of the route left than this has arrived too.
    pub far_enough: f32,
    /// Buttons that must not be pressed at these places.
    pub shunned: &'a [(Button, Vector)],
}

/// What a search makes of damage that the runner survives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Damage {
    Allowed,
    /// It loses a branch. A search that meets it gives up in time for another that allows it.
    Avoided,
    /// It loses a branch.
    Banned,
}

impl Task<'_> {
    /// The input `ticks` into a copy of `route` that began at its tick `from`. It looks half a step
    /// ahead, so that a change moves to the nearest tick that allows it and is not always late.
    pub fn imitation(&self, route: &Route, from: usize, ticks: u32) -> Input {
        route.input(from + (ticks + self.options.step() / 2) as usize)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Alive,
    Arrived,
    /// It died, or broke a rule.
    Lost,
}

/// What the search knows of a branch, beside its world.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trail {
    pub input: Input,
    /// Ticks since the input changed.
    held: u32,
    pub presses: u32,
    /// The velocity that will last: a dodge's burst is left out.
    pub velocity: Vector,
    /// The speed of a dive or a recent landing, which a dodge could take over, and the ticks left.
    pub windfall: (f32, u32),
    pub waypoints_passed: usize,
    /// The rest is as of the last [`Walker::survey`].
    pub feet: Vector,
    pub estimate: Estimate,
    pub bearing: Bearing,
    /// Tiles of the route that are left at its mark. It tells apart two passes over one place.
    pub lap: f32,
    pub near: Surroundings,
}

impl Trail {
    /// The speed that a dodge would gain now, over the present one.
    pub fn spare_speed(&self, task: &Task) -> f32 {
        let (speed, ticks) = self.windfall;
        let is_open = ticks > 0 && !task.options.without.bans(Event::Dodge);
        if is_open { (speed - self.velocity.x.abs()).max(0.0) } else { 0.0 }
    }
}

/// The record of some ticks of one branch.
#[derive(Default)]
pub(super) struct Leg {
    pub inputs: Vec<Input>,
    /// The grid's nodes that the runner passed.
    pub nodes: Vec<u32>,
    /// Each with the number of inputs that led to it.
    pub sights: Vec<(Sight, usize)>,
}

/// Something on a branch that is worth knowing, whatever becomes of the branch.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sight {
    /// A gem or a checkpoint.
    Trigger(usize),
    Breach(Breach),
    /// Damage that lost the branch, though the runner lived.
    Damage,
}

#[derive(Clone)]
pub(super) struct Walker {
    pub world: Box<World>,
    pub trail: Trail,
}

impl Walker {
    pub fn new(world: &World, task: &Task) -> Walker {
        let player = world.player();
        let (feet, velocity) = (player.feet, player.velocity);
        let trail = Trail { held: SHORTEST_HOLD, feet, velocity, ..Trail::default() };
        let mut walker = Walker { world: Box::new(world.clone()), trail };
        walker.survey(task);
        walker
    }

    /// Ticks until the input may change.
    pub fn delay(&self, task: &Task) -> u32 {
        match task.options.every {
            Some(every) => self.world.tick().next_multiple_of(every.get()) - self.world.tick(),
            None => SHORTEST_HOLD.saturating_sub(self.trail.held),
        }
    }

    /// Plays `ticks` ticks, each with the input that `wish` gives for its number if the input may
    /// change by then. It stops early unless it stays alive.
    pub fn walk(
        &mut self,
        ticks: u32,
        wish: impl Fn(u32) -> Input,
        task: &Task,
        leg: &mut Leg,
    ) -> Fate {
        let chosen = |walker: &Walker, tick: u32| {
            if walker.delay(task) == 0 { wish(tick) } else { walker.trail.input }
        };
        self.advance(ticks, chosen, task, leg)
    }

    /// [`Walker::walk`], with exactly these inputs.
    pub fn repeat(&mut self, inputs: &[Input], task: &Task, leg: &mut Leg) -> Fate {
        self.advance(inputs.len() as u32, |_, tick| inputs[tick as usize], task, leg)
    }

    fn advance(
        &mut self,
        ticks: u32,
        choose: impl Fn(&Walker, u32) -> Input,
        task: &Task,
        leg: &mut Leg,
    ) -> Fate {
        let mut fates = (0..ticks).map(|tick| self.step(choose(self, tick), task, leg));
        let fate = fates.find(|&fate| fate != Fate::Alive).unwrap_or(Fate::Alive);
        if let Some(breach) = self.world.breach() {
            leg.sights.push((Sight::Breach(breach), leg.inputs.len()));
            return Fate::Lost;
        }
        if fate != Fate::Alive {
            return fate;
        }
        self.survey(task);
        let is_past =
            self.trail.bearing.rest < task.far_enough && self.world.player().floor.is_some();
        if is_past { Fate::Arrived } else { Fate::Alive }
    }

    fn step(&mut self, input: Input, task: &Task, leg: &mut Leg) -> Fate {
        let trail = &mut self.trail;
        let pressed = input.pressed_since(trail.input);
        let is_shunned = |&(button, feet): &(Button, Vector)| {
            pressed.holds(button) && feet.distance(self.world.player().feet) < SHUN_RADIUS
        };
        let mut lost = task.shunned.iter().any(is_shunned);
        trail.held = if input == trail.input { trail.held + 1 } else { 1 };
        trail.presses += pressed.0.count_ones();
        trail.input = input;

        self.world.step(input);
        leg.inputs.push(input);

        let (player, without) = (self.world.player(), &task.options.without);
        let (mut reached, mut kept) = (false, false);
        trail.windfall.1 = trail.windfall.1.saturating_sub(1);
        let own = self.world.events().iter().filter(|happening| happening.rival.is_none());
        for event in own.clone().map(|happening| happening.event) {
            lost |= event == Event::Died || without.bans(event);
            kept |= matches!(event, Event::KeptLanding { .. });
            if matches!(event, Event::Land { .. }) {
                trail.windfall = (trail.velocity.length(), WINDFALL_TICKS);
            }
        }
        if lost || player.centre.y < task.scene.bottom || without.is_touched(&self.world, &player) {
            return Fate::Lost;
        }
        let is_hurt = own.clone().any(|happening| matches!(happening.event, Event::Hurt { .. }));
        if is_hurt && task.damage != Damage::Allowed {
            leg.sights.push((Sight::Damage, leg.inputs.len()));
            return Fate::Lost;
        }
        for happening in own {
            if let Event::Gem { object } | Event::Checkpoint { object } = happening.event {
                leg.sights.push((Sight::Trigger(object), leg.inputs.len()));
                reached |= task.triggers.contains(&object);
            }
        }
        let node = task.guide.grid.node(player.centre) as u32;
        if leg.nodes.last() != Some(&node) {
            leg.nodes.push(node);
        }
        if player.state != State::Dodge || kept {
            trail.velocity = player.velocity;
        }
        match player.state {
            State::Dive => trail.windfall = (player.velocity.length(), 1),
            State::Dodge => trail.windfall.1 = 0,
            _ => {}
        }
        trail.waypoints_passed = task.guide.waypoints_passed(trail.waypoints_passed, player.centre);
        match self.world.finished() {
            finished if reached || finished && task.to_goal => Fate::Arrived,
            true => Fate::Lost,
            false => Fate::Alive,
        }
    }

    /// Brings the trail's view of the level up to date.
    pub fn survey(&mut self, task: &Task) {
        let (world, player, trail) = (&*self.world, self.world.player(), &mut self.trail);
        trail.estimate = match task.daring {
            true => task.guide.daring_estimate(player.centre),
            false => task.guide.estimate(world, player.centre, trail.waypoints_passed),
        };
        trail.near = task.scene.surroundings(world, player.centre);
        trail.bearing = match task.route {
            Some(route) => {
                let mut mark = trail.bearing.mark;
                if task.rejoins && player.floor.is_some() {
                    mark = route.rejoin(world, player.feet, trail.velocity, mark);
                }
                let moved = trail.feet.distance(player.feet);
                let bearing = route.bearing(world, player.feet, mark, moved);
                match player.floor.map(|_| route.fall_back(world, player.feet, bearing.mark)) {
                    Some(mark) if mark < bearing.mark => {
                        route.bearing(world, player.feet, mark, 0.0)
                    }
                    _ => bearing,
                }
            }
            None => {
                Bearing { mark: 0, rest: trail.estimate.planned, heading: trail.estimate.heading }
            }
        };
        trail.lap = task.route.map_or(0.0, |route| route.rest_at(trail.bearing.mark));
        trail.feet = player.feet;
    }

    /// Whether time alone could open a way from here.
    pub fn could_wait(&self) -> bool {
        self.trail.near.machine.is_some() && self.world.player().floor.is_some()
    }

    /// The tick of the task's route to imitate from here, if it has one that is like this state.
    pub fn likest_tick(&self, task: &Task) -> Option<usize> {
        let (player, mark) = (self.world.player(), self.trail.bearing.mark);
        task.route?.likest_tick(player.feet, player.velocity, mark, self.world.tick())
    }
}
