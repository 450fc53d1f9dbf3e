//! How a level is drawn.

use rapier2d::math::Pose;
use tiny_skia::PathBuilder;

use super::canvas::Picture;
use super::ink::{Colour, INK};
use crate::level::{Bounds, Kind, Level, Link, Material, Object, Outline, Shape, Vector};
use crate::map;

const SOLID: Colour = [206, 209, 214, 255];
const ONE_WAY: Colour = [236, 224, 200, 255];
const CONVEYOR: Colour = [230, 110, 0, 255];
const SPAWN: Colour = [31, 184, 92, 255];
/// With more objects than this, their names would only hide them.
const MOST_LABELS: usize = 2000;
/// Once the objects have filled this many pixels, the rest are dots, so that drawing ends soon.
const MOST_INK: f64 = 1e8;

fn colour_of(material: Material) -> Colour {
    match material {
        Material::Stone => [60, 66, 78, 255],
        Material::Grass => [46, 140, 50, 255],
        Material::Wood => [150, 92, 36, 255],
        Material::Metal => [104, 92, 190, 255],
        Material::Ice => [20, 176, 226, 255],
    }
}

impl Picture {
    pub(super) fn draw_level(&mut self, level: &Level) {
        for (one_way, colour) in [(true, ONE_WAY), (false, SOLID)] {
            let outlines = level.terrain.iter().filter(|outline| outline.one_way == one_way);
            self.fill_outlines(outlines.clone(), Pose::IDENTITY, colour);
            self.draw_edges(outlines, Pose::IDENTITY, one_way);
        }
        let has_labels = self.scale >= 8.0 && level.objects.len() <= MOST_LABELS;
        self.inked = 0.0;
        for object in &level.objects {
            if self.inked < MOST_INK {
                self.draw_object(object, level, has_labels);
            } else {
                self.key("too many to draw in full: dots", INK);
                self.boxes([Bounds::at(object.position).grown(0.25)], INK);
            }
        }
        self.draw_joints(level);
        self.draw_runner(level.spawn, SPAWN);
        self.key("spawn", SPAWN);
    }

    /// A ring at each end: dark where it is tied to the world, and white inside where to a body.
    fn draw_joints(&mut self, level: &Level) {
        let mut dots = [(); 3].map(|()| PathBuilder::new());
        for joint in level.joints() {
            let is_free = |end: usize| end == 1 && matches!(joint.link, Link::Tether { .. });
            for (end, tie) in joint.ends.into_iter().enumerate() {
                let (centre, radius) = (self.pixel(tie.point), (0.16 * self.scale).max(1.5));
                if tie.body.is_some() || !is_free(end) {
                    dots[0].push_circle(centre.x, centre.y, radius);
                    dots[1 + usize::from(tie.body.is_none())].push_circle(
                        centre.x,
                        centre.y,
                        radius * 0.6,
                    );
                }
            }
        }
        if !dots[0].is_empty() {
            self.key("joint: solid if to the world", INK);
        }
        for (path, colour) in dots.into_iter().zip([INK, [255; 4], INK]) {
            self.fill(path, colour);
        }
    }

    fn line_width(&self) -> f32 {
        (self.scale / 8.0).clamp(1.0, 2.5)
    }

    fn fill_outlines<'a>(
        &mut self,
        outlines: impl Iterator<Item = &'a Outline>,
        pose: Pose,
        colour: Colour,
    ) {
        let mut path = PathBuilder::new();
        for outline in outlines.filter(|outline| outline.closed) {
            self.trace(&mut path, outline.points.iter().map(|&point| pose * point));
            path.close();
        }
        self.fill(path, colour);
    }

    /// Each in its material's colour, and dashed if one-way.
    fn draw_edges<'a>(
        &mut self,
        outlines: impl Iterator<Item = &'a Outline>,
        pose: Pose,
        one_way: bool,
    ) {
        let mut paths = Material::ALL.map(|_| PathBuilder::new());
        let mut arrows = PathBuilder::new();
        for (a, b, surface) in outlines.flat_map(Outline::edges) {
            let (a, b) = (pose * a, pose * b);
            self.trace(&mut paths[surface.material as usize], [a, b]);
            if surface.conveyor != 0.0 && (b - a).x.abs() > (b - a).y.abs() {
                let ahead = (a - b).normalize_or_zero() * surface.conveyor.signum() * 0.2;
                let count = (a.distance(b) * self.scale.min(16.0) / 16.0).round();
                for tip in (0..count as usize).map(|n| a.lerp(b, (n as f32 + 0.5) / count)) {
                    self.trace(
                        &mut arrows,
                        [tip - ahead + ahead.perp(), tip, tip - ahead - ahead.perp()],
                    );
                }
            }
        }
        for (material, path) in Material::ALL.into_iter().zip(paths).filter(|(_, p)| !p.is_empty())
        {
            self.key(material.name(), colour_of(material));
            self.stroke(path, colour_of(material), self.line_width(), one_way && self.scale >= 4.0);
            if one_way {
                self.key("one-way: dashed", ONE_WAY);
            }
        }
        if !arrows.is_empty() {
            self.key("conveyor", CONVEYOR);
            self.stroke(arrows, CONVEYOR, self.line_width(), false);
        }
    }

    fn draw_runner(&mut self, feet: Vector, colour: Colour) {
        let mut body = PathBuilder::new();
        let radius = (0.375 * self.scale).max(2.0);
        for height in [0.375, 0.5625, 0.75, 0.9375, 1.125] {
            let centre = self.pixel(feet + Vector::Y * height);
            body.push_circle(centre.x, centre.y, radius);
        }
        self.fill(body, colour);
    }

    fn draw_object(&mut self, object: &Object, level: &Level, has_label: bool) {
        let (name, [red, green, blue]) = map::legend(&object.kind);
        let tinted = |alpha| [red, green, blue, alpha];
        self.key(name, tinted(255));
        self.draw_shape(object, Vector::ZERO, tinted(120));
        let outlines = object.shape.outlines();
        if matches!(object.kind, Kind::Mover(_) | Kind::Seesaw { .. } | Kind::Crate { .. }) {
            self.draw_edges(outlines.iter(), object.pose(), outlines.iter().any(|o| o.one_way));
        }

        let mut guides = PathBuilder::new();
        let centre = object.position;
        match object.kind {
            Kind::Crate { hang: Some(hook), .. } => self.trace(&mut guides, [centre, hook]),
            Kind::Spring { .. } => {
                self.trace(&mut guides, [centre, object.pose() * Vector::new(0.0, 2.0)])
            }
            Kind::Wind { .. } => {
                let tip = Vector::Y * (object.bounds().size().min_element() / 2.0).min(2.0);
                let barbs = [-0.4, 0.4].map(|x| tip + Vector::new(x, -0.5));
                for line in [[-tip, tip], [barbs[0], tip], [barbs[1], tip]] {
                    self.line(line.map(|point| object.pose() * point), tinted(255), 2.0);
                }
            }
            Kind::Rope { .. } => self.line(object.line(), tinted(255), 2.0),
            Kind::Bridge => self.line(object.hinges(), tinted(255), 3.0),
            Kind::Rival { range, .. } => {
                self.draw_runner(object.foot(), tinted(200));
                let middle = object.foot() + Vector::Y * 0.75;
                self.trace(&mut guides, [middle, middle + Vector::X * range]);
            }
            _ => {}
        }
        if let Some(motion) = object.kind.motion() {
            let back = motion.path.first().filter(|_| motion.looped);
            self.trace(&mut guides, motion.path.iter().chain(back).map(|&shift| centre + shift));
            if let Some(&end) = motion.path.last().filter(|_| !motion.looped) {
                self.draw_shape(object, end, tinted(36));
            }
            if motion.spin != 0.0 {
                let middle = self.pixel(centre);
                guides.push_circle(middle.x, middle.y, object.shape.radius() * self.scale);
            }
        }
        let fittings = &object.fittings;
        for &other in fittings.switches().iter().chain(&fittings.parent).chain(&fittings.key) {
            let (other, (_, [red, green, blue])) =
                (&level.objects[other], map::legend(&level.objects[other].kind));
            self.line([other.position, centre], [red, green, blue, 150], 1.0);
        }
        self.stroke(guides, tinted(255), 1.5, has_label);

        let is_plentiful = matches!(
            object.kind,
            Kind::Gem
                | Kind::Hazard { .. }
                | Kind::Pin { .. }
                | Kind::Breakable { .. }
                | Kind::Crate { .. }
        );
        if has_label && !(is_plentiful && object.name.is_empty()) {
            let text = if object.name.is_empty() { name } else { &object.name };
            let text: String = text.chars().take(24).collect();
            let lift = if object.shape == Shape::Point { 0.3 } else { 0.0 };
            self.label(Vector::new(centre.x, object.bounds().max.y + lift), &text, INK);
        }
    }

    fn draw_shape(&mut self, object: &Object, shift: Vector, colour: Colour) {
        let radius = match object.shape {
            Shape::Point => 0.25,
            Shape::Circle { radius, .. } => radius,
            Shape::Outlines(ref outlines) => {
                let pose = Pose::from_translation(shift) * object.pose();
                return self.fill_outlines(outlines.iter(), pose, colour);
            }
        };
        let (centre, mut disc) = (self.pixel(object.position + shift), PathBuilder::new());
        disc.push_circle(centre.x, centre.y, (radius * self.scale).max(1.5));
        self.fill(disc, colour);
    }
}
