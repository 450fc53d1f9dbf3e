//! The debug overlay's figures.

use super::Prompts;
use crate::game::paint::{Color, Painter, Style, rect, v};
use crate::game::session::Session;
use crate::level::Frame;

/// The overlay's rows: a name, and its figures in users' coordinates.
pub fn rows(session: &Session) -> Vec<(&'static str, String)> {
    let world = session.world();
    let (player, frame) = (world.player(), world.level().frame);
    let ([x, y], [vx, vy]) =
        (frame.point_to_map(player.feet), Frame::vector_to_map(player.velocity));
    let floor = player.floor.map_or("none".into(), |floor| {
        let degrees = floor.normal.x.atan2(floor.normal.y).to_degrees().round() + 0.0;
        let [vx, vy] = Frame::vector_to_map(floor.velocity);
        format!("{}, {degrees}°, moving {vx:.1}, {vy:.1}", floor.material.name())
    });
    let status = player.status;
    let timers = [
        ("stunned", status.stunned),
        ("damp", status.damp),
        ("frozen", status.frozen),
        ("immune", status.immune),
    ];
    let running =
        timers.iter().filter(|timer| timer.1 > 0).map(|(name, ticks)| format!("{name} {ticks}"));
    let carried =
        player.carrying.map(|index| format!("carrying {}", world.level().objects[index].name));
    let sensors =
        world.sensors().into_iter().filter(|sensor| sensor.touching).map(|s| s.name.to_owned());
    let list = |items: Vec<String>| if items.is_empty() { "none".into() } else { items.join(", ") };
    let mut rows = vec![
        ("tick", format!("{}, costing {:.0} µs", world.tick(), session.tick_cost)),
        ("state", player.state.name().into()),
        ("feet", format!("{x:.2}, {y:.2}")),
        ("velocity", format!("{vx:.1}, {vy:.1}  ({:.1})", player.velocity.length())),
        ("floor", floor),
        ("sensors", list(sensors.collect())),
        ("status", list(running.chain(carried).collect())),
        (
            "in hand",
            format!("air jumps {}, dodge {}", player.air_jumps_left, u8::from(player.can_dodge)),
        ),
        ("health", format!("{:.0}", player.health)),
        ("crush load", format!("{:.1} weights", player.crush_load)),
    ];
    for contact in world.contacts().iter().take(6) {
        rows.push((
            "contact",
            format!("{:.2} weights, friction {:.2}", contact.load, contact.friction),
        ));
    }
    rows
}

pub fn draw(painter: &mut Painter, session: &Session, prompts: Prompts) {
    const PITCH: f32 = 19.0;
    let (rows, corner) = (rows(session), v(26.0, 70.0));
    let (name_style, style) =
        (Style::new(10.5, Color::hex(0x9fb0c0)), Style::new(10.5, Color::WHITE));
    let size = v(340.0, rows.len() as f32 * PITCH + 48.0);
    painter.fill(rect(corner, corner + size), Color::BLACK.faded(0.92));
    let keys = prompts.spans("{freeze} freeze   {step} step   {overlay} hide");
    painter.spans(&keys, corner + v(12.0, 18.0), name_style, Color::BLACK);
    for (number, (name, figures)) in rows.iter().enumerate() {
        let left = corner + v(12.0, 46.0 + number as f32 * PITCH);
        painter.text(name, left, name_style);
        painter.text(figures, left + v(98.0, 0.0), style.fitted(figures, 222.0));
    }
}
