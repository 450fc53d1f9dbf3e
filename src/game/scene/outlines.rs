//! The debug overlay's drawing in the level: what the simulation has, over what the art shows.

use super::level_art::LevelArt;
use crate::game::paint::{Color, Painter, Style, Transform, rounded, v};
use crate::level::{Bounds, Kind, Object, Shape, Vector};
use crate::runner::{CROUCHED_HEIGHT, HEIGHT, WIDTH};
use crate::world::{ObjectView, RunnerView, World};

const SOLID: u32 = 0x5dff9d;
const ONE_WAY: u32 = 0x58c7ff;
const BODY: u32 = 0xffe14d;
const TRIGGER: u32 = 0xd79bff;
const DANGER: u32 = 0xff5470;

pub fn draw(
    painter: &mut Painter,
    art: &LevelArt,
    world: &World,
    view: Bounds,
    objects: impl Iterator<Item = (usize, ObjectView)>,
) {
    let thin = 1.6 * painter.pixel();
    for edge in art.terrain.edges_in(view) {
        let color = Color::hex(if edge.one_way { ONE_WAY } else { SOLID });
        let middle = edge.from.midpoint(edge.to).clamp(view.min, view.max);
        painter.line([edge.from, edge.to], thin, color);
        painter.circle(edge.from, 1.8 * thin, color);
        if middle == edge.from.midpoint(edge.to) {
            painter.line([middle, middle + edge.normal() * 0.35], thin, color);
        }
    }
    let objects: Vec<_> = objects.collect();
    for &(index, now) in &objects {
        // Labels on a heap of crates would hide the heap.
        draw_object(painter, &art.level.objects[index], now, objects.len() < 120);
        draw_workings(painter, world, index, now);
    }
    let rivals = world.rivals().map(|(_, rival)| rival);
    for rival in rivals.filter(|rival| view.grown(2.0).contains(Bounds::at(rival.centre))) {
        draw_capsule(painter, &rival, Color::hex(DANGER));
    }
    draw_capsule(painter, &world.player(), Color::WHITE);
    for sensor in world.sensors() {
        let color = Color::hex(if sensor.touching { BODY } else { ONE_WAY });
        painter.fill(
            sensor.points.iter().copied(),
            color.faded(if sensor.touching { 0.6 } else { 0.1 }),
        );
        painter.outline(sensor.points, thin * 0.7, color);
    }
    for contact in world.contacts() {
        // Loads range from one weight to thousands.
        let tip = contact.point + contact.normal * (0.3 + contact.load.max(0.0).ln_1p() * 0.5);
        painter.circle(contact.point, 2.5 * thin, Color::hex(DANGER));
        painter.line([contact.point, tip], 1.5 * thin, Color::hex(DANGER));
    }
}

/// An object's joints, with the heaviest load among them, and its wires.
fn draw_workings(painter: &mut Painter, world: &World, index: usize, now: ObjectView) {
    let (thin, object) = (1.6 * painter.pixel(), &world.level().objects[index]);
    for &switch in object.fittings.switches() {
        let switch = world.object(switch);
        painter.line(
            [switch.position, now.position],
            thin * 0.7,
            Color::hex(TRIGGER).faded(if switch.triggered { 1.0 } else { 0.35 }),
        );
    }
    let (joints, rope) = (Vec::from_iter(world.joints(index)), world.rope(index));
    for joint in &joints {
        let color = Color::hex(if joint.broken { DANGER } else { BODY });
        joint.ends[..if rope.is_empty() { 2 } else { 1 }]
            .iter()
            .for_each(|&end| painter.ring(end, 0.1, thin, color));
        if !joint.broken && rope.is_empty() {
            painter.line(joint.ends, thin, color);
        }
    }
    joints
        .array_windows()
        .for_each(|[a, b]| painter.line([a.ends[1], b.ends[0]], thin, Color::hex(BODY)));
    painter.line(rope, thin, Color::hex(BODY).faded(world.rope_presence(index)));
    if let Some(load) = joints.iter().map(|joint| joint.load).reduce(f32::max) {
        let style = Style::new(painter.size.y / 85.0 * painter.pixel(), Color::hex(BODY)).centred();
        painter.within(Transform::at(now.position - v(0.0, 0.6)).scaled(1.0, -1.0), |painter| {
            painter.text(&format!("load {load:.1}"), Vector::ZERO, style);
        });
    }
}

fn draw_capsule(painter: &mut Painter, runner: &RunnerView, color: Color) {
    let half = v(WIDTH, if runner.crouched { CROUCHED_HEIGHT } else { HEIGHT }) / 2.0;
    let thin = 1.6 * painter.pixel();
    painter.within(Transform::at(runner.centre).turned(runner.angle), |painter| {
        painter.outline(rounded(Bounds { min: -half, max: half }, WIDTH), thin, color);
    });
    let tip = runner.centre + runner.velocity * 0.1;
    painter.line([runner.centre, tip], thin, color);
    painter.circle(tip, 2.0 * thin, color);
}

fn draw_object(painter: &mut Painter, object: &Object, now: ObjectView, labelled: bool) {
    let (label, color) = match &object.kind {
        Kind::Goal => ("Goal".into(), TRIGGER),
        Kind::Checkpoint => ("Checkpoint".into(), TRIGGER),
        Kind::Gem => ("Gem".into(), TRIGGER),
        Kind::Hazard { damage, .. } => (format!("Hazard {damage}"), DANGER),
        Kind::Mover(_) => ("Mover".into(), BODY),
        Kind::Seesaw { mass, .. } => (format!("Seesaw {mass:.1}"), BODY),
        Kind::Crate { mass, .. } => (format!("Crate {mass:.1}"), BODY),
        Kind::Spring { power } => (format!("Spring {power}"), TRIGGER),
        Kind::Switch { mass, .. } => (format!("Switch {mass}"), TRIGGER),
        Kind::Pin { .. } => ("Pin".into(), BODY),
        Kind::Rope { .. } => ("Rope".into(), BODY),
        Kind::Bridge => ("Bridge".into(), BODY),
        Kind::Breakable { strength, .. } => (format!("Breakable {strength}"), SOLID),
        Kind::Wind { force } => (format!("Wind {force}"), ONE_WAY),
        Kind::Trigger { .. } => ("Trigger".into(), TRIGGER),
        Kind::Water => ("Water".into(), ONE_WAY),
        Kind::Loop => ("Loop".into(), BODY),
        Kind::Frost => ("Frost".into(), ONE_WAY),
        Kind::Rival { .. } => ("Rival".into(), DANGER),
        Kind::Sign { .. } => ("Sign".into(), TRIGGER),
        Kind::Waypoint { order } => (format!("Waypoint {order}"), TRIGGER),
    };
    let (thin, color) = (1.6 * painter.pixel(), Color::hex(color));
    if let Some(motion) = object.kind.motion() {
        let path = motion.path.iter().chain(motion.path.first().filter(|_| motion.looped));
        painter.line(path.map(|&shift| object.position + shift), thin * 0.7, color.faded(0.6));
    }
    painter.within(Transform::at(now.position).turned(now.angle), |painter| {
        match &object.shape {
            Shape::Point => painter.ring(Vector::ZERO, 0.15, thin, color),
            Shape::Circle { radius, .. } => painter.ring(Vector::ZERO, *radius, thin, color),
            Shape::Outlines(_) => {}
        }
        // A rope or a bridge has left the line that it was drawn as.
        for outline in object.shape.outlines().iter().filter(|_| object.line().is_empty()) {
            let points = outline.points.iter().copied();
            let color = if outline.one_way { Color::hex(ONE_WAY) } else { color };
            if outline.closed {
                painter.outline(points, thin, color)
            } else {
                painter.line(points, thin, color)
            }
        }
    });
    if labelled {
        let label = format!("{label} {}{}", object.name, if now.triggered { " (on)" } else { "" });
        let style = Style::new(painter.size.y / 85.0 * painter.pixel(), color).centred();
        let above =
            now.position + v(0.0, object.bounds().size().y.min(3.0) / 2.0 + style.size * 1.4);
        painter.within(Transform::at(above).scaled(1.0, -1.0), |painter| {
            let half = v(style.width(label.trim()) / 2.0 + style.size * 0.4, style.size);
            painter.fill(rounded(Bounds { min: -half, max: half }, 0.05), Color::BLACK.faded(0.85));
            painter.text(label.trim(), Vector::ZERO, style);
        });
    }
}
