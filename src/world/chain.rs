//! The shape of a rope: what is drawn, and what the runner catches. It bears no load.
//!
//! Links that bore one would stretch by a seventh and lose a third of a swing, so that is left to
//! one joint from end to end.

use crate::geometry::{self, Bounds, Segment, Vector};
use crate::level::{length_of, spaced};
use crate::tuning::TICK;

/// In tiles, until there would be too many.
const LINK_LENGTH: f32 = 0.5;
const MOST_LINKS: f32 = 32.0;
/// The share of its speed that a node keeps in each tick.
const KEPT: f32 = 0.97;
const PASSES: usize = 3;
/// Between two knots that are this share of its length apart, the rope is a straight line.
const TAUT: f32 = 0.998;
/// It sleeps once no node has moved further than this in a tick, in tiles, for this long.
const STILL: f32 = 2e-3;
const TICKS_TO_SLEEP: u32 = 20;
/// A rope that is cut falls for this long, and is gone.
const FALLING_TICKS: u32 = 40;

/// A place at which the rope is held: how far along it, and where.
pub type Knot = (f32, Vector);

#[derive(Clone, Debug)]
pub struct Chain {
    pub nodes: Vec<Vector>,
    before: Vec<Vector>,
    pub length: f32,
    pub bounds: Bounds,
    still_ticks: u32,
    /// Ticks since it was cut.
    pub cut: Option<u32>,
}

impl Chain {
    pub fn new(line: &[Vector]) -> Chain {
        let length = length_of(line).max(0.01);
        let nodes = spaced(line, (length / LINK_LENGTH).round().clamp(2.0, MOST_LINKS) as usize);
        Chain {
            before: nodes.clone(),
            bounds: bounds_of(&nodes),
            nodes,
            length,
            still_ticks: 0,
            cut: None,
        }
    }

    pub fn link(&self) -> f32 {
        self.length / (self.nodes.len() - 1) as f32
    }

    /// How much of a cut rope is left to see, from 1 to 0.
    pub fn presence(&self) -> f32 {
        1.0 - self.cut.unwrap_or(0).min(FALLING_TICKS) as f32 / FALLING_TICKS as f32
    }

    /// One tick, with `knots` in order along it. Returns whether it is still awake.
    pub fn step(&mut self, knots: &[Knot], gravity: Vector) -> bool {
        for (node, before) in self.nodes.iter_mut().zip(&mut self.before) {
            let travel = *node - std::mem::replace(before, *node);
            *node += travel * KEPT + gravity * TICK * TICK;
        }
        let link = self.link();
        for _ in 0..PASSES {
            for index in 1..self.nodes.len() {
                let span = self.nodes[index] - self.nodes[index - 1];
                let excess = (span - span.clamp_length_max(link)) / 2.0;
                self.nodes[index - 1] += excess;
                self.nodes[index] -= excess;
            }
            for (index, node) in self.nodes.iter_mut().enumerate() {
                *node = restrained(*node, index as f32 * link, knots);
            }
        }
        self.bounds = bounds_of(&self.nodes);
        let is_still = self.nodes.iter().zip(&self.before).all(|(a, b)| a.abs_diff_eq(*b, STILL));
        self.still_ticks = if is_still { self.still_ticks.saturating_add(1) } else { 0 };
        self.cut = self.cut.map(|ticks| ticks + 1);
        self.cut.map_or(self.still_ticks < TICKS_TO_SLEEP, |ticks| ticks < FALLING_TICKS)
    }

    fn links(&self) -> impl Iterator<Item = Segment> {
        self.nodes.array_windows().copied()
    }

    pub fn distance_to(&self, segment: Segment) -> f32 {
        self.links().map(|link| geometry::distance(link, segment)).fold(f32::INFINITY, f32::min)
    }

    /// How far along it a point is nearest.
    pub fn along(&self, point: Vector) -> f32 {
        let gap = |link: Segment| geometry::closest(link, point).distance(point);
        let nearest = self.links().enumerate().min_by(|a, b| gap(a.1).total_cmp(&gap(b.1)));
        nearest.map_or(0.0, |(index, link)| {
            (index as f32 + geometry::along(link, point)) * self.link()
        })
    }
}

fn bounds_of(nodes: &[Vector]) -> Bounds {
    nodes.iter().copied().fold(Bounds::at(nodes[0]), Bounds::including)
}

/// A node that is `along` the rope, brought within reach of the knots on either side of it.
fn restrained(node: Vector, along: f32, knots: &[Knot]) -> Vector {
    let next = knots.partition_point(|knot| knot.0 < along - 1e-3);
    let sides = [next.checked_sub(1).map(|index| knots[index]), knots.get(next).copied()];
    if let [Some(a), Some(b)] = sides
        && a.1.distance(b.1) >= TAUT * (b.0 - a.0)
    {
        return a.1.lerp(b.1, (along - a.0) / (b.0 - a.0));
    }
    let within = |node: Vector, (at, point): Knot| {
        point + (node - point).clamp_length_max((along - at).abs())
    };
    sides.into_iter().flatten().fold(node, within)
}
