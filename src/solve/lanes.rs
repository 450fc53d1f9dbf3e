//! Which runners stay in a beam. No single measure of promise is right everywhere, so several
//! lanes share it.

use rustc_hash::FxHashSet;

use super::branch::Branch;
use super::cells::Key;
use super::task::Task;
use super::trail::Trail;
use crate::input::Button;
use crate::tuning::TICK;
use crate::world::RunnerView;

struct Lane {
    /// Whether headway is along the route, or else by the heuristic, which sees short cuts.
    by_route: bool,
    /// Seconds of the present speed that count as headway already made.
    foresight: f32,
    /// It takes one runner from each square of this many tiles.
    spread: f32,
    /// Runners on a floor are safe: they can wait for a mover, or try a jump again.
    grounded: bool,
}

const LANES: [Lane; 6] = [
    Lane { by_route: true, foresight: 0.3, spread: 0.3, grounded: false },
    Lane { by_route: false, foresight: 0.3, spread: 0.3, grounded: false },
    Lane { by_route: true, foresight: 0.0, spread: 2.0, grounded: true },
    Lane { by_route: false, foresight: 0.8, spread: 1.0, grounded: false },
    Lane { by_route: true, foresight: 0.6, spread: 1.0, grounded: false },
    Lane { by_route: false, foresight: 0.3, spread: 1.5, grounded: true },
];

/// Runners within this many tiles of each other are too alike for the beam to keep both.
const TWINS: f32 = 0.1;
/// The shares that count as speed on the way: of what a dodge could take over, and of a rise or fall.
const SPARE_SHARE: f32 = 0.7;
const VERTICAL_SHARE: f32 = 0.15;
/// Tiles of headway that a point of health is worth.
const HEALTH_WORTH: f32 = 0.03;

struct Runner<'a> {
    trail: &'a Trail,
    player: RunnerView,
    run_speed: f32,
}

/// For each branch, whether it is among the `width` that stay. The lanes pick in turn.
pub(super) fn survivors<'a>(
    branches: impl Iterator<Item = &'a Branch>,
    width: usize,
    task: &Task,
) -> Vec<bool> {
    let runner = |Branch { world, trail }: &'a Branch| Runner {
        trail,
        player: world.player(),
        run_speed: world.tuning().run_speed,
    };
    let runners: Vec<Runner> = branches.map(runner).collect();
    let mut queues =
        LANES.each_ref().map(|lane| (lane.ranking(&runners, task), FxHashSet::default()));
    let (mut chosen, mut kinds) = (vec![false; runners.len()], FxHashSet::default());
    loop {
        let before = kinds.len();
        for (lane, (queue, taken)) in LANES.iter().zip(&mut queues) {
            let is_new = |&index: &usize| {
                let runner = &runners[index];
                taken.insert(lane.square(runner)) && kinds.insert(runner.likeness(TWINS))
            };
            if let Some(index) = queue.find(is_new) {
                chosen[index] = true;
            }
            if kinds.len() == width {
                return chosen;
            }
        }
        if kinds.len() == before {
            return chosen;
        }
    }
}

impl Lane {
    /// The indices of the runners that it would take, best first.
    fn ranking(&self, runners: &[Runner], task: &Task) -> impl Iterator<Item = usize> + use<> {
        let eligible =
            runners.iter().enumerate().filter(|(_, r)| !self.grounded || r.player.floor.is_some());
        let mut ranked: Vec<_> = eligible.map(|(index, r)| (self.score(r, task), index)).collect();
        ranked.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        ranked.into_iter().map(|(_, index)| index)
    }

    /// Tiles behind an imagined leader: less is better.
    fn score(&self, Runner { trail, player, run_speed }: &Runner, task: &Task) -> f32 {
        let (rest, heading) = match self.by_route {
            true => (trail.bearing.rest, trail.bearing.heading),
            false => (trail.estimate.planned, trail.estimate.heading),
        };
        let speed = trail.velocity.x * (2.0 * heading.x).clamp(-1.0, 1.0)
            + SPARE_SHARE * trail.spare_speed(task) * heading.x.abs()
            + VERTICAL_SHARE * trail.velocity.y * heading.y;
        // A safe route takes the speed that comes its way, but does not look for more.
        let foresight = if task.options.every.is_some() { 0.0 } else { self.foresight };
        let fuss = trail.presses as f32 * task.hands.press_cost * run_speed * TICK;
        rest - foresight * speed + fuss - HEALTH_WORTH * player.health
    }

    fn square(&self, runner: &Runner) -> u64 {
        match self.grounded {
            true => Key::default().vector(runner.player.feet, self.spread).finish(),
            false => runner.likeness(self.spread),
        }
    }
}

impl Runner<'_> {
    /// The same for two runners within about `tiles` of each other that can do the same things.
    fn likeness(&self, tiles: f32) -> u64 {
        let Runner { trail, player, .. } = self;
        Key::default()
            .vector(player.feet, tiles)
            .vector(player.velocity, 6.0 * tiles)
            .figure(trail.estimate.hauling, 2.0 * tiles)
            .number(player.air_jumps_left)
            .number(player.can_dodge)
            .number(player.crouched)
            .number(trail.input.holds(Button::Jump))
            .index(player.carrying)
            .finish()
    }
}
