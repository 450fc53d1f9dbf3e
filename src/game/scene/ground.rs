//! Outlines made ready to look along and to fill, at a cost that depends only on what is in view.

use std::sync::Arc;

use super::fill::{Fill, Piece};
use super::index::Index;
use super::palette::Palette;
use crate::game::paint::{Color, Painter};
use crate::level::{Bounds, Outline, Surface, Vector};

/// The thickness of a floor's bright edge.
const RIM: f32 = 0.16;

#[derive(Clone, Copy, Debug)]
pub struct GroundEdge {
    pub from: Vector,
    pub to: Vector,
    pub surface: Surface,
    pub closed: bool,
    pub one_way: bool,
    /// Whether the floor carries on before and after it.
    joined: [bool; 2],
}

impl GroundEdge {
    /// Away from the solid. An open line has no inside, so its normal is the upward one.
    pub fn normal(&self) -> Vector {
        let normal = (self.from - self.to).perp().normalize_or_zero();
        if !self.closed && normal.y < 0.0 { -normal } else { normal }
    }

    fn is_floor(&self) -> bool {
        self.normal().y > 0.3
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::at(self.from).including(self.to)
    }

    /// The share of the way from `from` to `to` at which that line crosses it.
    pub fn crossing(&self, from: Vector, to: Vector) -> Option<f32> {
        let (ray, along) = (to - from, self.to - self.from);
        let shares =
            [along, ray].map(|other| (self.from - from).perp_dot(other) / ray.perp_dot(along));
        shares.iter().all(|share| (0.0..=1.0).contains(share)).then_some(shares[0])
    }

    pub fn height_at(&self, x: f32) -> f32 {
        self.from.y + (self.to.y - self.from.y) * (x - self.from.x) / (self.to.x - self.from.x)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub point: Vector,
    /// Toward where the ray came from.
    pub normal: Vector,
}

pub struct Ground {
    edges: Vec<GroundEdge>,
    index: Index,
    bounds: Bounds,
    inside: Fill,
    less: Option<Arc<Ground>>,
}

impl Ground {
    pub fn new(outlines: &[Outline]) -> Ground {
        let mut edges = Vec::new();
        for outline in outlines {
            let (first, closed, one_way) = (edges.len(), outline.closed, outline.one_way);
            let edge = |(from, to, surface)| GroundEdge {
                from,
                to,
                surface,
                closed,
                one_way,
                joined: [false; 2],
            };
            edges.extend(outline.edges().map(edge));
            let run = &mut edges[first..];
            for i in usize::from(!closed)..run.len() {
                let before = (i + run.len() - 1) % run.len();
                let joined = run[before].is_floor() && run[i].is_floor();
                (run[before].joined[1], run[i].joined[0]) = (joined, joined);
            }
        }
        let start = Bounds::at(edges.first().map_or(Vector::ZERO, |edge| edge.from));
        let bounds = edges.iter().fold(start, |b, edge| b.including(edge.from).including(edge.to));
        let index = Index::new(edges.iter().map(GroundEdge::bounds));
        Ground { edges, index, bounds, inside: Fill::new(bounds), less: None }
    }

    /// The same shape, whose fill leaves out what lies inside `other`.
    pub fn less(self, other: Arc<Ground>) -> Ground {
        Ground { less: Some(other), ..self }
    }

    pub fn edges_in(&self, area: Bounds) -> impl Iterator<Item = &GroundEdge> {
        self.index.near(area).into_iter().map(|i| &self.edges[i])
    }

    /// The first edge that would stop something going from `from` to `to`.
    pub fn cast(&self, from: Vector, to: Vector) -> Option<Hit> {
        let ray = to - from;
        let crossing = |edge: &GroundEdge| {
            let normal = edge.normal();
            let facing = normal.dot(ray) < 0.0;
            let blocks =
                if edge.one_way { facing && edge.is_floor() } else { facing || !edge.closed };
            let share = edge.crossing(from, to).filter(|_| blocks)?;
            Some((share, if facing { normal } else { -normal }))
        };
        let crossings = self.edges_in(Bounds::at(from).including(to)).filter_map(crossing);
        let (share, normal) = crossings.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Hit { point: from + ray * share, normal })
    }

    /// The surface straight above `point`, if the point is inside the solid.
    pub fn way_out(&self, point: Vector) -> Option<Vector> {
        let column = Bounds::at(point).including(point.with_y(self.bounds.max.y));
        let is_above = |edge: &&GroundEdge| {
            let spans = (edge.from.x <= point.x) != (edge.to.x <= point.x);
            edge.closed && !edge.one_way && spans && edge.height_at(point.x) > point.y
        };
        let above = self.edges_in(column).filter(is_above);
        let first = above.min_by(|a, b| a.height_at(point.x).total_cmp(&b.height_at(point.x)))?;
        (first.normal().y > 0.0).then(|| point.with_y(first.height_at(point.x)))
    }

    /// Draws what lies in `view` in the flat style: a dark body, and a rim on each floor.
    pub fn draw(&self, painter: &mut Painter, view: Bounds, body: Color, palette: &Palette) {
        self.fill(painter, view, body);
        let edges: Vec<&GroundEdge> = self.edges_in(view.grown(0.5)).collect();
        for edge in edges.iter().filter(|edge| !edge.one_way) {
            // On a closed outline this only smooths the fill's hard edge.
            let width = if edge.closed { 1.5 * painter.pixel() } else { 0.22 };
            painter.line([edge.from, edge.to], width, body);
        }
        for edge in edges.iter().filter(|edge| edge.is_floor()) {
            if edge.one_way {
                draw_planks(painter, edge, view, body);
            }
            let inset = edge.normal() * (RIM / 2.0 - painter.pixel());
            let trim = (edge.to - edge.from).clamp_length_max(RIM) / 2.0;
            let [start, end] = edge.joined.map(|joined| if joined { Vector::ZERO } else { trim });
            let ends = [edge.from + start - inset, edge.to - end - inset];
            painter.line(ends, RIM, palette.rim(edge.surface.material));
        }
    }

    pub fn pieces(&self, view: Bounds) -> impl Iterator<Item = Piece> {
        self.inside.pieces(self, self.less.as_deref(), view)
    }

    pub fn fill(&self, painter: &mut Painter, view: Bounds, color: Color) {
        self.pieces(view).for_each(|piece| painter.quad(piece.corners, [color; 4]));
    }

    /// Moving arrows under each conveyor's surface.
    pub fn draw_conveyors(
        &self,
        painter: &mut Painter,
        view: Bounds,
        time: f32,
        palette: &Palette,
    ) {
        const PITCH: f32 = 0.7;
        for edge in self.edges_in(view).filter(|e| e.surface.conveyor != 0.0 && e.is_floor()) {
            let (normal, speed) = (edge.normal(), edge.surface.conveyor);
            let (forward, inset) = (-normal.perp(), normal * 0.36);
            let ends = [edge.from - inset, edge.to - inset];
            let trim = (ends[1] - ends[0]).clamp_length_max(0.5) / 2.0;
            painter.line([ends[0] + trim, ends[1] - trim], 0.36, palette.metal);
            for place in marks(edge, view, PITCH, speed * time, 0.25) {
                let (centre, point) = (place - inset, forward * 0.07_f32.copysign(speed));
                for wing in [normal * 0.1, -normal * 0.1] {
                    painter.line([centre - point + wing, centre + point], 0.07, palette.gem);
                }
            }
        }
    }
}

/// Points `pitch` apart along a floor, shifted rightward, and kept `margin` from its ends.
fn marks(
    edge: &GroundEdge,
    view: Bounds,
    pitch: f32,
    shift: f32,
    margin: f32,
) -> impl Iterator<Item = Vector> {
    let left = if edge.from.x < edge.to.x { edge.from } else { edge.to };
    let (along, length) = (-edge.normal().perp(), edge.from.distance(edge.to));
    let first = ((view.min.x - left.x) / along.x - pitch).max(margin);
    let last = ((view.max.x - left.x) / along.x + pitch).min(length - margin);
    let shift = shift.rem_euclid(pitch);
    let numbers = ((first - shift) / pitch).ceil() as i32..=((last - shift) / pitch).floor() as i32;
    numbers.map(move |n| left + along * (n as f32 * pitch + shift))
}

/// A one-way floor is a thin board on short slats, open underneath.
fn draw_planks(painter: &mut Painter, edge: &GroundEdge, view: Bounds, color: Color) {
    let (down, trim) = (-edge.normal(), (edge.to - edge.from).clamp_length_max(0.3) / 2.0);
    painter.line([edge.from + down * 0.17 + trim, edge.to + down * 0.17 - trim], 0.18, color);
    for place in marks(edge, view, 0.5, 0.25, 0.2) {
        painter.taper([place + down * 0.2, place + down * 0.4], [0.16, 0.07], color);
    }
}
