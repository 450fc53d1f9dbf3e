//! Smooth-edged fills and strokes.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use ggez::graphics::Vertex;

use super::{Color, Painter, v};
use crate::level::{Bounds, Vector};

const CLEAR: [f32; 4] = [0.0; 4];

/// The corners of an upright box, starting at `min` and going along x first.
pub fn rect(min: Vector, max: Vector) -> [Vector; 4] {
    [min, v(max.x, min.y), max, v(min.x, max.y)]
}

/// `steps + 1` points of a circle, from the first angle to the second.
pub fn arc(
    centre: Vector,
    radius: f32,
    [from, to]: [f32; 2],
    steps: usize,
) -> impl Iterator<Item = Vector> {
    let turn = Vector::from_angle((to - from) / steps as f32);
    let spokes = std::iter::successors(Some(Vector::from_angle(from) * radius), move |&spoke| {
        Some(turn.rotate(spoke))
    });
    spokes.take(steps + 1).map(move |spoke| centre + spoke)
}

/// The outline of an upright box with round corners.
pub fn rounded(Bounds { min, max }: Bounds, radius: f32) -> impl Iterator<Item = Vector> {
    let radius = radius.min((max - min).min_element() / 2.0);
    let corners =
        rect(min + radius, max - radius).into_iter().zip([PI, -FRAC_PI_2, 0.0, FRAC_PI_2]);
    corners.flat_map(move |(centre, from)| arc(centre, radius, [from, from + FRAC_PI_2], 5))
}

/// The outline of a star, whose points alternate between two radii.
pub fn star(
    centre: Vector,
    radii: [f32; 2],
    points: u32,
    turn: f32,
) -> impl Iterator<Item = Vector> {
    (0..2 * points).map(move |i| {
        centre
            + Vector::from_angle(turn + i as f32 * TAU / (2 * points) as f32)
                * radii[i as usize % 2]
    })
}

/// Sides enough for a circle of this many pixels to look round.
fn sides(radius: f32) -> usize {
    (radius.max(0.0).sqrt() * 5.0).clamp(6.0, 72.0) as usize
}

/// The offset at a joint that moves both of its edges one unit to their left.
fn mitre(before: Vector, after: Vector) -> Vector {
    let mean = (before + after).perp() / 2.0;
    mean / mean.length_squared().max(0.3)
}

impl Painter {
    /// Fills a polygon, every point of which can be seen from the mean of its points.
    pub fn fill(&mut self, points: impl IntoIterator<Item = Vector>, color: Color) {
        let count = self.trace(points, true);
        if count < 3 {
            return;
        }
        let (ink, first, points) = (self.ink(color), self.next_index(), &self.points);
        let centre = points.iter().sum::<Vector>() / count as f32;
        let next = |i: usize| if i + 1 == count { 0 } else { i + 1 };
        let area: f32 =
            (0..count).map(|i| (points[i] - centre).perp_dot(points[next(i)] - centre)).sum();
        let hub = first + 2 * count as u32;
        let mut before = (points[0] - points[count - 1]).normalize_or_zero();
        for (i, &point) in points.iter().enumerate() {
            let after = (points[next(i)] - point).normalize_or_zero();
            let inward = mitre(before, after) * 0.5_f32.copysign(area);
            self.batch
                .vertices
                .extend([vertex(point + inward, ink), vertex(point - inward, CLEAR)]);
            let (a, b) = (first + 2 * i as u32, first + 2 * next(i) as u32);
            self.batch.indices.extend([hub, a, b, a, a + 1, b + 1, a, b + 1, b]);
            before = after;
        }
        self.batch.vertices.push(vertex(centre, ink));
    }

    pub fn circle(&mut self, centre: Vector, radius: f32, color: Color) {
        let pixels = radius / self.pixel();
        // A speck fades, since it cannot be drawn smaller than a pixel.
        let (radius, color) = (radius.max(0.7 * self.pixel()), color.faded(pixels / 0.7));
        let sides = sides(pixels);
        self.fill(arc(centre, radius, [0.0, TAU], sides).take(sides), color);
    }

    pub fn ring(&mut self, centre: Vector, radius: f32, width: f32, color: Color) {
        let sides = sides(radius / self.pixel());
        self.outline(arc(centre, radius, [0.0, TAU], sides).take(sides), width, color);
    }

    /// A disc that fades from `color` in the middle to nothing at the edge.
    pub fn glow(&mut self, centre: Vector, radius: f32, color: Color) {
        const SIDES: u32 = 16;
        self.use_texture(None);
        let (first, to_screen) = (self.next_index(), self.to_screen);
        let (middle, ink) = (self.ink(color.faded(0.3)), self.ink(color));
        for (i, spoke) in (0..SIDES).zip(arc(Vector::ZERO, radius, [0.0, TAU], SIDES as usize)) {
            self.batch.vertices.push(vertex(to_screen.apply(centre + spoke * 0.5), middle));
            self.batch.vertices.push(vertex(to_screen.apply(centre + spoke), CLEAR));
            let (hub, a, b) = (first + 2 * SIDES, first + 2 * i, first + 2 * ((i + 1) % SIDES));
            self.batch.indices.extend([hub, a, b, a, a + 1, b + 1, a, b + 1, b]);
        }
        self.batch.vertices.push(vertex(to_screen.apply(centre), ink));
    }

    /// A line with round ends.
    pub fn line(&mut self, points: impl IntoIterator<Item = Vector>, width: f32, color: Color) {
        self.taper(points, [width; 2], color);
    }

    /// A line with round ends, whose width changes evenly from one end to the other.
    pub fn taper(
        &mut self,
        points: impl IntoIterator<Item = Vector>,
        widths: [f32; 2],
        color: Color,
    ) {
        let scale = self.to_screen.scale();
        match self.trace(points, false) {
            0 => {}
            1 => {
                // A dot is a line too short to see.
                self.points.push(self.points[0] + v(0.1, 0.0));
                self.stroke([widths[0] * scale; 2], color, false);
            }
            _ => self.stroke(widths.map(|width| width * scale), color, false),
        }
    }

    /// A line that joins up with itself.
    pub fn outline(&mut self, points: impl IntoIterator<Item = Vector>, width: f32, color: Color) {
        if self.trace(points, true) > 2 {
            self.stroke([width * self.to_screen.scale(); 2], color, true);
        }
    }

    /// Takes a shape's points to the screen, drops repeats, and counts the rest.
    fn trace(&mut self, points: impl IntoIterator<Item = Vector>, closed: bool) -> usize {
        self.use_texture(None);
        let same = |a: Vector, b: Vector| a.distance_squared(b) < 0.0025;
        let to_screen = self.to_screen;
        self.points.clear();
        self.points.extend(points.into_iter().map(|point| to_screen.apply(point)));
        self.points.dedup_by(|a, b| same(*a, *b));
        if closed && matches!(self.points[..], [first, .., last] if same(first, last)) {
            self.points.pop();
        }
        self.points.len()
    }

    /// Each point gets four vertices across the line: clear, solid, solid, clear.
    fn stroke(&mut self, widths: [f32; 2], color: Color, closed: bool) {
        // A hairline fades, since it cannot be drawn thinner than a pixel.
        let ink = self.ink(color.faded(widths[0].max(widths[1])));
        let (first, count, points) = (self.next_index(), self.points.len(), &self.points);
        let next = |i: usize| if i + 1 == count { 0 } else { i + 1 };
        let heading = |i: usize| (points[next(i)] - points[i]).normalize_or_zero();
        let [start, end] = widths.map(|width| (width / 2.0 - 0.5).max(0.0));
        let (opening, closing) = (heading(0), heading(count - 2));
        let mut before = if closed { heading(count - 1) } else { opening };
        for (i, &point) in points.iter().enumerate() {
            let goes_on = closed || i + 1 < count;
            let after = if goes_on { heading(i) } else { before };
            let side = mitre(before, after);
            let core = side * (start + (end - start) * i as f32 / (count - 1) as f32);
            self.batch.vertices.extend([
                vertex(point + core + side, CLEAR),
                vertex(point + core, ink),
                vertex(point - core, ink),
                vertex(point - core - side, CLEAR),
            ]);
            if goes_on {
                let (a, b) = (first + 4 * i as u32, first + 4 * next(i) as u32);
                for (a, b) in [(a, b), (a + 1, b + 1), (a + 2, b + 2)] {
                    self.batch.indices.extend([a, a + 1, b + 1, a, b + 1, b]);
                }
            }
            before = after;
        }
        if !closed {
            let (head, tail, last) = (points[0], points[count - 1], first + 4 * (count as u32 - 1));
            self.cap(head, -opening, start, [first + 2, first + 3, first + 1, first], ink);
            self.cap(tail, closing, end, [last + 1, last, last + 2, last + 3], ink);
        }
    }

    /// Rounds off a line, from the solid and clear vertices on its left to those on its right.
    fn cap(&mut self, end: Vector, outward: Vector, core: f32, joins: [u32; 4], ink: [f32; 4]) {
        let steps = (sides(core + 1.0) / 2) as u32;
        let (turn, mut spoke) = (Vector::from_angle(-PI / steps as f32), outward.perp());
        let [hub, mut clear, last_solid, last_clear] = joins;
        let mut solid = hub;
        for step in 1..=steps {
            let (mut next_solid, mut next_clear) = (last_solid, last_clear);
            if step < steps {
                spoke = turn.rotate(spoke);
                (next_solid, next_clear) = (self.next_index(), self.next_index() + 1);
                let rim = end + spoke * core;
                self.batch.vertices.extend([vertex(rim, ink), vertex(rim + spoke, CLEAR)]);
            }
            let fringe = [solid, clear, next_clear, solid, next_clear, next_solid];
            self.batch.indices.extend([hub, solid, next_solid]);
            self.batch.indices.extend(fringe);
            (solid, clear) = (next_solid, next_clear);
        }
    }
}

fn vertex(position: Vector, color: [f32; 4]) -> Vertex {
    Vertex { position: position.into(), uv: [0.0; 2], color }
}
