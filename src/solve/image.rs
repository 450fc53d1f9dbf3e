//! A picture of a search: the route, coloured by speed, over everywhere the runner reached.

use super::slack::Slack;
use super::solver::Solver;
use crate::level::{Bounds, Kind, Vector};
use crate::picture::{Colour, Picture};
use crate::replay::Script;
use crate::tuning::TICKS_PER_SECOND;
use crate::world::RunnerView;

const REACHED: Colour = [90, 170, 255, 44];
const MISSED: Colour = [220, 30, 30, 255];
const TIGHT: Colour = [200, 0, 170, 255];
const TIME: Colour = [40, 44, 52, 255];

/// Colours by speed, in tiles a second. They get lighter and warmer together.
const SPEEDS: [(f32, Colour); 5] = [
    (0.0, [20, 20, 60, 255]),
    (11.0, [30, 80, 200, 255]),
    (20.0, [160, 40, 190, 255]),
    (35.0, [240, 60, 60, 255]),
    (55.0, [255, 170, 0, 255]),
];
const LABEL_SECONDS: u32 = 2;

impl Solver {
    /// Draws `route` or, if there is none, the closest attempt.
    pub fn picture(&self, route: Option<&Script>, slack: Option<&Slack>) -> Picture {
        let level = self.world.level();
        let closest = self.findings.closest.as_ref().filter(|_| route.is_none());
        let path =
            route.or(closest.map(|closest| &closest.script)).map_or(Vec::new(), |s| self.path(s));
        let mut picture = Picture::including(level, path.iter().map(|player| player.centre));

        let nodes = self.findings.visited.iter().enumerate().filter(|&(_, &visited)| visited);
        let square =
            |node: usize| Bounds::at(self.grid.position(node)).grown(self.grid.spacing / 2.0);
        picture.boxes(nodes.map(|(node, _)| square(node)), REACHED);
        picture.key("reached", [REACHED[0], REACHED[1], REACHED[2], 120]);

        for pair in path.windows(2) {
            picture.line([pair[0].centre, pair[1].centre], colour(pair[1].velocity.length()), 3.0);
        }
        SPEEDS.iter().for_each(|&(speed, colour)| picture.key(&format!("speed {speed}"), colour));
        let times = path.iter().step_by((LABEL_SECONDS * TICKS_PER_SECOND) as usize);
        for (player, seconds) in times.zip((0..).step_by(LABEL_SECONDS as usize)).skip(1) {
            picture.label(player.centre + Vector::Y * 0.5, &format!("{seconds}s"), TIME);
        }

        for (index, object) in level.objects.iter().enumerate() {
            let is_trigger = matches!(object.kind, Kind::Gem | Kind::Checkpoint);
            if is_trigger && !self.findings.triggers.contains_key(&index) {
                picture.mark(object.position, "", MISSED);
                picture.key("not reached", MISSED);
            }
        }
        closest.iter().for_each(|closest| picture.mark(closest.feet, "closest", MISSED));
        for (press, _) in slack.iter().flat_map(|slack| &slack.tight) {
            picture.mark(press.feet, &format!("tight {}", press.button.name()), TIGHT);
        }
        picture
    }

    /// The player at the start and after each tick.
    fn path(&self, script: &Script) -> Vec<RunnerView> {
        let mut world = self.world.clone();
        let played = script.inputs().map(|input| {
            world.step(input);
            world.player()
        });
        std::iter::once(self.world.player()).chain(played).collect()
    }
}

fn colour(speed: f32) -> Colour {
    let above = SPEEDS.partition_point(|stop| stop.0 < speed).clamp(1, SPEEDS.len() - 1);
    let [(slow, from), (fast, to)] = [SPEEDS[above - 1], SPEEDS[above]];
    let share = ((speed - slow) / (fast - slow)).clamp(0.0, 1.0);
    std::array::from_fn(|i| (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share) as u8)
}
