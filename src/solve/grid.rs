//! A rough chart of a level: which neighbouring points are joined by open space, and how high a
//! runner could still rise at each. It only steers the search, so it may be wrong.

use std::collections::BinaryHeap;

use super::without::{self, Without};
use crate::level::{Bounds, Kind, Level, Object, Shape, Vector};
use crate::tuning::Tuning;

/// Room round the level for a runner in flight, in tiles.
const MARGIN: f32 = 12.0;
/// A larger level gets a coarser grid.
const MAX_NODES: f32 = 1_000_000.0;

/// Heights, in tiles, that a runner can gain from each kind of place.
const FLOOR_LIFT: f32 = 6.5;
const SHAFT_LIFT: f32 = 3.5;
const WATER_LIFT: f32 = 5.5;
/// The widest shaft that can be climbed, in tiles.
const SHAFT_WIDTH: f32 = 7.0;

/// The steps to a node's neighbours: right, up, left, down.
pub(super) const STEPS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const RIGHT: usize = 0;
const UP: usize = 1;
const LEFT: usize = 2;
pub(super) const DOWN: usize = 3;
/// The lift that is used up by a tile's travel in each of [`STEPS`].
const LIFT_COST: [f32; 4] = [0.4, 1.0, 0.4, 2.0];

pub(super) struct Grid {
    /// Node 0, at the bottom left.
    origin: Vector,
    /// Tiles between neighbours.
    pub spacing: f32,
    width: usize,
    height: usize,
    /// A bit for each of [`STEPS`] that terrain or the grid's edge blocks.
    blocked: Vec<u8>,
    lift: Vec<f32>,
    deadly: Vec<bool>,
}

impl Grid {
    pub fn new(level: &Level, tuning: &Tuning, without: &Without) -> Grid {
        let bounds = level.bounds().grown(MARGIN);
        let spacing = (bounds.size().element_product() / MAX_NODES).sqrt().ceil().max(1.0);
        // Off the tile grid's lines and diagonals, so that no node lies on an edge.
        let origin = bounds.min.floor() + Vector::new(0.47, 0.58);
        let size = (bounds.size() / spacing).ceil() + 2.0;
        let (width, height) = (size.x as usize, size.y as usize);
        let nodes = width * height;
        let (blocked, lift, deadly) = (vec![0; nodes], vec![0.0; nodes], vec![false; nodes]);
        let mut grid = Grid { origin, spacing, width, height, blocked, lift, deadly };
        for outline in &level.terrain {
            for (a, b, _) in outline.edges() {
                grid.add_edge(a, b, outline.closed, !outline.one_way);
            }
        }
        grid.add_shafts();
        for (index, object) in level.objects.iter().enumerate() {
            grid.add_object(object, tuning, without.bans_object(index));
        }
        grid.fence();
        grid.spread_lift();
        grid
    }

    pub fn len(&self) -> usize {
        self.blocked.len()
    }

    pub fn position(&self, node: usize) -> Vector {
        let place = Vector::new((node % self.width) as f32, (node / self.width) as f32);
        self.origin + place * self.spacing
    }

    /// The node nearest to `point`.
    pub fn node(&self, point: Vector) -> usize {
        let place = self.place(point) + 0.5;
        place.y as usize * self.width + place.x as usize
    }

    /// The four nodes round `point`, each with its share of it.
    pub fn corners(&self, point: Vector) -> [(usize, f32); 4] {
        let place = self.place(point);
        let (column, row) = (place.x as usize, place.y as usize);
        let (x, y) = (place.x - column as f32, place.y - row as f32);
        let node = row * self.width + column;
        [
            (node, (1.0 - x) * (1.0 - y)),
            (node + 1, x * (1.0 - y)),
            (node + self.width, (1.0 - x) * y),
            (node + self.width + 1, x * y),
        ]
    }

    /// The nodes in `bounds`, or else the nearest.
    pub fn nodes_in(&self, bounds: Bounds) -> impl Iterator<Item = usize> + use<> {
        let (low, high, width) = (self.node(bounds.min), self.node(bounds.max), self.width);
        let row = move |y: usize| (low % width..=high % width).map(move |x| y * width + x);
        (low / width..=high / width).flat_map(row)
    }

    pub fn neighbour(&self, node: usize, step: usize) -> Option<usize> {
        let (x, y) = STEPS[step];
        let offset = x as isize + y as isize * self.width as isize;
        (self.blocked[node] & 1 << step == 0).then(|| node.wrapping_add_signed(offset))
    }

    pub fn is_deadly(&self, node: usize) -> bool {
        self.deadly[node]
    }

    /// Whether a jump from something near could get here.
    pub fn is_in_reach(&self, node: usize) -> bool {
        self.lift[node] > 0.0
    }

    /// The effort of going from `node` in the direction of `step`, in tiles of plain running.
    /// `soaring` is that of a tile upward with nothing to jump from.
    pub fn effort(&self, node: usize, step: usize, soaring: f32) -> f32 {
        let supported = self.is_in_reach(node);
        let effort = match step {
            DOWN => 0.3,
            UP if supported => 0.6,
            UP => soaring,
            _ if supported => 1.0,
            _ => 1.4,
        };
        (effort + if self.deadly[node] { 6.0 } else { 0.0 }) * self.spacing
    }

    /// In units of nodes, and kept a node short of the far edges.
    fn place(&self, point: Vector) -> Vector {
        let last = Vector::new(self.width as f32, self.height as f32) - 1.5;
        ((point - self.origin) / self.spacing).min(last - 0.25).max(Vector::ZERO)
    }

    fn add_edge(&mut self, a: Vector, b: Vector, closed: bool, blocks: bool) {
        // Solid lies to the left of a closed outline's edges.
        let is_floor = (b.y - a.y).abs() <= 1.2 * (b.x - a.x).abs() && (!closed || b.x < a.x);
        let (a, b) = (self.place(a), self.place(b));
        for (x, y) in crossings(a, b) {
            let below = y * self.width + x;
            if blocks {
                self.block(below, UP, below + self.width);
            }
            if is_floor {
                self.lift[below + self.width] = FLOOR_LIFT;
            }
        }
        let swapped = |point: Vector| Vector::new(point.y, point.x);
        for (y, x) in crossings(swapped(a), swapped(b)).filter(|_| blocks) {
            self.block(y * self.width + x, RIGHT, y * self.width + x + 1);
        }
    }

    fn block(&mut self, node: usize, step: usize, other: usize) {
        self.blocked[node] |= 1 << step;
        self.blocked[other] |= 1 << (step + 2);
    }

    fn fence(&mut self) {
        for (node, blocked) in self.blocked.iter_mut().enumerate() {
            let (x, y) = (node % self.width, node / self.width);
            let edges = [x + 1 == self.width, y + 1 == self.height, x == 0, y == 0];
            (0..4).filter(|&step| edges[step]).for_each(|step| *blocked |= 1 << step);
        }
    }

    /// Two walls that face each other can be climbed.
    fn add_shafts(&mut self) {
        let widest = (SHAFT_WIDTH / self.spacing) as usize;
        for node in (0..self.len()).filter(|&node| self.blocked[node] & 1 << LEFT != 0) {
            let mut across = node..(node + widest).min(self.blocked.len());
            if let Some(far) = across.find(|&other| self.blocked[other] & 1 << RIGHT != 0) {
                self.lift[node..=far].iter_mut().for_each(|lift| *lift = lift.max(SHAFT_LIFT));
            }
        }
    }

    fn add_object(&mut self, object: &Object, tuning: &Tuning, banned: bool) {
        let bounds = object.bounds();
        let top = Bounds::at(Vector::new(bounds.min.x, bounds.max.y)).including(bounds.max);
        match &object.kind {
            Kind::Hazard { motion: None, .. } => self.add_hazard(object),
            _ if banned => {}
            Kind::Mover(motion) if motion.spin != 0.0 => self.raise(object.reach(), FLOOR_LIFT),
            Kind::Mover(motion) => {
                let back = motion.path.first().filter(|_| motion.looped);
                let stops: Vec<Vector> = motion.path.iter().chain(back).copied().collect();
                self.raise(top, FLOOR_LIFT);
                for leg in stops.windows(2) {
                    let steps = (leg[0].distance(leg[1]) / self.spacing).ceil().max(1.0);
                    for step in 1..=steps as u32 {
                        let shift = leg[0].lerp(leg[1], step as f32 / steps);
                        self.raise(
                            Bounds { min: top.min + shift, max: top.max + shift },
                            FLOOR_LIFT,
                        );
                    }
                }
            }
            Kind::Seesaw { .. } | Kind::Crate { .. } => self.raise(top, FLOOR_LIFT),
            Kind::Spring { power } => {
                self.raise(bounds, power * power / (2.0 * tuning.gravity.max(1.0)) + SHAFT_LIFT);
            }
            Kind::Breakable { .. } => self.raise(top, FLOOR_LIFT),
            Kind::Bridge => object
                .hinges()
                .into_iter()
                .for_each(|hinge| self.raise(Bounds::at(hinge).grown(0.5), FLOOR_LIFT)),
            // It can be swung to either side.
            Kind::Rope { .. } => {
                let reach = object.reach();
                let aside = Vector::X * reach.size().y * 0.7;
                self.raise(reach.swept(aside).swept(-aside), FLOOR_LIFT);
            }
            Kind::Wind { .. } => self.raise(bounds, SHAFT_LIFT + FLOOR_LIFT),
            Kind::Water => self.raise(bounds, WATER_LIFT),
            _ => {}
        }
    }

    fn add_hazard(&mut self, object: &Object) {
        let to_local = object.pose().inverse();
        for node in self.nodes_in(object.bounds()) {
            // A hazard is often lower than a node's height above its floor.
            let points = [0.0, 0.4].map(|drop| to_local * (self.position(node) - Vector::Y * drop));
            let inside = |point: Vector| match &object.shape {
                Shape::Outlines(outlines) => without::encloses(outlines.iter(), point),
                shape => point.length() <= shape.radius(),
            };
            if points.into_iter().any(inside) {
                (self.deadly[node], self.lift[node]) = (true, 0.0);
            }
        }
    }

    fn raise(&mut self, place: Bounds, lift: f32) {
        let up = Vector::Y * 0.5;
        for node in self.nodes_in(Bounds { min: place.min + up, max: place.max + up }) {
            self.lift[node] = self.lift[node].max(lift);
        }
    }

    fn spread_lift(&mut self) {
        // The bits of positive floats sort as the floats do.
        let sources = self.lift.iter().enumerate().filter(|&(_, &lift)| lift > 0.0);
        let mut open: BinaryHeap<_> = sources.map(|(node, lift)| (lift.to_bits(), node)).collect();
        while let Some((bits, node)) = open.pop() {
            for (step, cost) in LIFT_COST.into_iter().enumerate() {
                let left = f32::from_bits(bits) - cost * self.spacing;
                if let Some(next) = self.neighbour(node, step).filter(|&n| left > self.lift[n]) {
                    self.lift[next] = left;
                    open.push((left.to_bits(), next));
                }
            }
        }
    }
}

/// Each whole x that the segment crosses, with the whole y at or below the crossing.
fn crossings(a: Vector, b: Vector) -> impl Iterator<Item = (usize, usize)> {
    let (a, b) = if a.x < b.x { (a, b) } else { (b, a) };
    let height = move |x: usize| a.y + (x as f32 - a.x) / (b.x - a.x) * (b.y - a.y);
    (a.x.ceil() as usize..b.x.ceil() as usize).map(move |x| (x, height(x) as usize))
}
