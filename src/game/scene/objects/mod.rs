//! Every type of object, drawn by code for when it has no art of its own.

mod blocks;
mod breakables;
mod hazards;
mod joints;
mod loops;
mod machines;
mod markers;
mod props;
mod recipient;
mod wind;
mod wiring;

pub use breakables::{stone_color, tremble};
pub use markers::draw_gem;

use super::camera;
use super::ground::Ground;
use super::level_art::LevelArt;
use super::palette::Palette;
use super::workings::Workings;
use crate::game::paint::{Color, Painter, Transform, star, v};
use crate::level::{Bounds, Kind, Material, Object, Shape, Vector};
use crate::world::ObjectView;

/// The order in which objects are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Rails, ropes, stands and flags.
    Behind,
    Level,
    /// Pins and marks, which are seen on top of their bodies.
    Fittings,
    /// Water, frost and wind, which the rest is seen through.
    Liquid,
}

/// One object at the moment of a frame.
pub struct Shown<'a> {
    pub art: &'a LevelArt,
    pub index: usize,
    pub now: ObjectView,
    pub view: Bounds,
    /// Seconds since the scene began.
    pub time: f32,
    /// Seconds since its last event.
    pub since_event: f32,
    pub workings: Option<&'a Workings>,
    /// How far the frame is from the tick before to the last one.
    pub blend: f32,
}

impl Shown<'_> {
    pub fn draw(&self, painter: &mut Painter, depth: Depth) {
        let object = self.object();
        if object.fittings.parent.is_some()
            && matches!(object.kind, Kind::Water | Kind::Goal)
            && self.now.position != object.position
        {
            // These are drawn upright in the level's frame, so the frame is moved instead.
            let shift = self.now.position - object.position;
            let now = ObjectView { position: object.position, angle: object.angle, ..self.now };
            let view = Bounds { min: self.view.min - shift, max: self.view.max - shift };
            return painter.within(Transform::at(shift), |painter| {
                Shown { now, view, ..*self }.draw(painter, depth)
            });
        }
        match (depth, &object.kind) {
            (Depth::Behind, Kind::Rope { .. }) => return joints::draw_rope(painter, self),
            (Depth::Behind, Kind::Bridge) => return joints::draw_handrail(painter, self),
            (Depth::Level, Kind::Bridge) => return joints::draw_planks(painter, self),
            (Depth::Fittings, Kind::Crate { .. }) => return wiring::mark_crate(painter, self),
            (Depth::Fittings, Kind::Switch { .. }) => return wiring::mark_switch(painter, self),
            _ => {}
        }
        if depth == Depth::Behind {
            // Art shows only the object itself, so these are drawn either way.
            match &object.kind {
                Kind::Crate { hang: Some(anchor), .. } => {
                    joints::draw_hanger(painter, self, *anchor)
                }
                Kind::Seesaw { .. } => props::draw_stand(painter, self),
                _ if object.fittings.hides_rail => {}
                kind => {
                    kind.motion().into_iter().for_each(|m| machines::draw_rail(painter, self, m))
                }
            }
        }
        let reach = Bounds::at(self.now.position).grown(object.shape.radius() + 4.0);
        if self.art.scenery.has_art[self.index] || !reach.overlaps(self.view) {
            return;
        }
        match (depth, &object.kind) {
            (Depth::Behind, Kind::Goal) => markers::draw_goal(painter, self),
            (Depth::Behind, Kind::Checkpoint) => markers::draw_checkpoint(painter, self),
            (Depth::Behind, Kind::Sign { .. }) => markers::draw_signpost(painter, self),
            (Depth::Level, Kind::Gem) => markers::draw_floating_gem(painter, self),
            (Depth::Level, Kind::Hazard { .. }) => hazards::draw_hazard(painter, self),
            (Depth::Level, Kind::Mover(motion)) => machines::draw_mover(painter, self, motion),
            (Depth::Level, Kind::Spring { .. }) => machines::draw_spring(painter, self),
            (Depth::Level, Kind::Switch { .. }) => machines::draw_switch(painter, self),
            (Depth::Level, Kind::Seesaw { .. }) => props::draw_seesaw(painter, self),
            (Depth::Level, Kind::Crate { mass, .. }) => props::draw_crate(painter, self, *mass),
            (Depth::Level, Kind::Breakable { crumble, .. }) => {
                breakables::draw_breakable(painter, self, crumble.is_some())
            }
            (Depth::Level, Kind::Wind { .. }) => wind::draw_fan(painter, self),
            (Depth::Fittings, &Kind::Pin { limit, motor }) => {
                joints::draw_pin(painter, self, limit, motor)
            }
            (Depth::Liquid, &Kind::Wind { force }) => wind::draw_streaks(painter, self, force),
            (Depth::Liquid, Kind::Water) => hazards::draw_water(painter, self),
            (Depth::Behind, Kind::Loop) => loops::draw_loop(painter, self),
            (Depth::Liquid, Kind::Frost) => hazards::draw_frost(painter, self),
            _ => {}
        }
    }

    fn object(&self) -> &Object {
        &self.art.level.objects[self.index]
    }

    fn growth(&self) -> f32 {
        camera::growth(self.view.size().y)
    }

    fn is_wired(&self) -> bool {
        self.object().fittings.wire.is_some()
    }

    fn palette(&self) -> &'static Palette {
        self.art.palette
    }

    /// From the object's own frame to the level's.
    fn frame(&self) -> Transform {
        Transform::at(self.now.position).turned(self.now.angle)
    }

    /// The box round its shape, in its own frame. A point gets a small one to be drawn in.
    fn extent(&self) -> Bounds {
        let origin = Bounds::at(Vector::ZERO);
        match &self.object().shape {
            Shape::Point => origin.grown(0.4),
            Shape::Circle { radius, .. } => origin.grown(*radius),
            Shape::Outlines(outlines) => outlines
                .iter()
                .flat_map(|o| o.points.iter().copied())
                .fold(origin, Bounds::including),
        }
    }

    /// Whether its shape fills its [`Shown::extent`].
    fn is_box(&self) -> bool {
        let area = self.extent().size().element_product();
        matches!(self.object().shape.outlines(), [only] if only.signed_area() as f32 > area * 0.99)
    }

    fn radius(&self) -> Option<f32> {
        match self.object().shape {
            Shape::Circle { radius, .. } => Some(radius),
            Shape::Point => Some(0.4),
            Shape::Outlines(_) => None,
        }
    }

    fn material(&self) -> Material {
        match &self.object().shape {
            Shape::Circle { surface, .. } => surface.material,
            shape => shape
                .outlines()
                .iter()
                .flat_map(|o| &o.surfaces)
                .next()
                .map_or(Material::Stone, |s| s.material),
        }
    }

    fn body(&self) -> Option<&Ground> {
        self.art.bodies.get(&self.index)
    }

    /// The part of its own frame that can be seen.
    fn local_view(&self) -> Bounds {
        let centre =
            Vector::from_angle(-self.now.angle).rotate(self.view.centre() - self.now.position);
        Bounds::at(centre).grown(self.view.size().length() / 2.0)
    }

    /// Divides a line in its own frame into equal parts about `pitch` long, and gives the two ends
    /// of each part that may be in view.
    fn parts(&self, [from, to]: [Vector; 2], pitch: f32) -> impl Iterator<Item = [Vector; 2]> {
        let count = (from.distance(to) / pitch).round().max(1.0);
        let (step, view) = ((to - from) / count, self.local_view());
        let middle = (view.centre() - from).dot(step) / step.length_squared();
        let reach = view.size().x / 2.0 / step.length() + 1.0;
        let seen = (middle - reach) as u32..((middle + reach) as u32).min(count as u32);
        seen.map(move |i| [i, i + 1].map(|i| from + step * i as f32))
    }

    /// Fills its shape, in its own frame.
    fn fill(&self, painter: &mut Painter, color: Color) {
        match (self.radius(), self.body()) {
            (Some(radius), _) => painter.circle(Vector::ZERO, radius, color),
            (_, Some(body)) => body.fill(painter, self.local_view(), color),
            _ => painter.fill(self.object().shape.outlines()[0].points.iter().copied(), color),
        }
    }

    /// Draws along its outlines, in its own frame.
    fn stroke(&self, painter: &mut Painter, width: f32, color: Color) {
        for outline in self.object().shape.outlines() {
            outline.edges().for_each(|(from, to, _)| painter.line([from, to], width, color));
        }
    }

    /// The ground under `place`, if that is within `reach`.
    fn ground_below(&self, place: Vector, reach: f32) -> Option<Vector> {
        self.art.terrain.cast(place, place - v(0.0, reach)).map(|hit| hit.point)
    }
}

pub fn sparkle(painter: &mut Painter, centre: Vector, size: f32, color: Color) {
    painter.fill(star(centre, [size, size * 0.32], 4, 0.0), color);
}

/// A rivet or an axle.
fn pin(painter: &mut Painter, centre: Vector, radius: f32, palette: &Palette) {
    painter.circle(centre, radius, palette.rim(Material::Metal));
    painter.circle(centre, radius * 0.45, palette.terrain);
}
