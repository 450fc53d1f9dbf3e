//! One branch of a search: a world, what the search remembers about it, and the rules it obeys.

use super::findings::{Leg, Sight};
use super::route::Bearing;
use super::task::{Damage, Task};
use super::trail::Trail;
use crate::input::{Button, Input};
use crate::level::Vector;
use crate::runner::{Event, State};
use crate::world::World;

/// Tiles round a shunned press within which that button may not be pressed.
const SHUN_RADIUS: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Alive,
    Arrived,
    /// It died, or broke a rule.
    Lost,
}

#[derive(Clone)]
pub(super) struct Branch {
    pub world: Box<World>,
    pub trail: Trail,
}

impl Branch {
    pub fn new(world: &World, task: &Task) -> Branch {
        let player = world.player();
        let (feet, velocity) = (player.feet, player.velocity);
        let trail = Trail { held: task.hands.hold, feet, velocity, ..Trail::default() };
        let mut branch = Branch { world: Box::new(world.clone()), trail };
        branch.survey(task);
        branch
    }

    /// Ticks until the input may change.
    pub fn delay(&self, task: &Task) -> u32 {
        match task.options.every {
            Some(every) => self.world.tick().next_multiple_of(every.get()) - self.world.tick(),
            None => task.hands.hold.saturating_sub(self.trail.held),
        }
    }

    /// Plays `ticks` ticks, each with the input that `wish` gives for its number if the input may
    /// change by then. It stops early unless it stays alive.
    pub fn play(
        &mut self,
        ticks: u32,
        wish: impl Fn(u32) -> Input,
        task: &Task,
        leg: &mut Leg,
    ) -> Fate {
        let chosen = |branch: &Branch, tick: u32| {
            if branch.delay(task) == 0 { wish(tick) } else { branch.trail.input }
        };
        self.advance(ticks, chosen, task, leg)
    }

    /// [`Branch::play`], with exactly these inputs.
    pub fn repeat(&mut self, inputs: &[Input], task: &Task, leg: &mut Leg) -> Fate {
        self.advance(inputs.len() as u32, |_, tick| inputs[tick as usize], task, leg)
    }

    fn advance(
        &mut self,
        ticks: u32,
        choose: impl Fn(&Branch, u32) -> Input,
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
        if task.flees && task.parts.is_overtaken(&self.world, self.world.player().centre) {
            return Fate::Lost;
        }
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
        let own = self.world.events().iter().filter(|happening| happening.rival.is_none());
        for event in own.clone().map(|happening| happening.event) {
            lost |= event == Event::Died || without.bans(event);
            kept |= matches!(event, Event::KeptLanding { .. });
        }
        if lost || player.centre.y < task.parts.bottom || without.is_touched(&self.world, &player) {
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
        let node = task.heuristic.grid.node(player.centre) as u32;
        if leg.nodes.last() != Some(&node) {
            leg.nodes.push(node);
        }
        if player.state != State::Dodge || kept {
            trail.velocity = player.velocity;
        }
        let can_take = player.floor.is_some() || player.state == State::Dive;
        trail.windfall = if can_take { player.landing_worth } else { 0.0 };
        trail.waypoints_passed =
            task.heuristic.waypoints_passed(trail.waypoints_passed, player.centre);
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
            true => task.heuristic.daring_estimate(player.centre),
            false => task.heuristic.estimate(world, player.centre, trail.waypoints_passed),
        };
        trail.near = task.parts.surroundings(world, player.centre);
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
        (trail.feet, trail.is_supported) = (player.feet, player.floor.is_some());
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
