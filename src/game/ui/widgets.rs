//! The small pieces that menus and readouts share.

use crate::game::paint::{Color, Painter, Transform, v};
use crate::game::scene::{Palette, draw_gem};
use crate::game::store::Medal;
use crate::level::{Bounds, Vector};

/// How far every panel and heading leans, for each unit of its height.
pub const SLANT: f32 = 0.18;

pub fn area(centre: Vector, size: Vector) -> Bounds {
    Bounds { min: centre - size / 2.0, max: centre + size / 2.0 }
}

/// A box that leans forward.
pub fn slab(painter: &mut Painter, Bounds { min, max }: Bounds, color: Color) {
    let lean = (max.y - min.y) * SLANT / 2.0;
    let corners = [
        v(min.x + lean, min.y),
        v(max.x + lean, min.y),
        v(max.x - lean, max.y),
        v(min.x - lean, max.y),
    ];
    painter.fill(corners, color);
}

/// Secondary text.
pub fn muted(palette: &Palette) -> Color {
    palette.text.mix(palette.panel, 0.38)
}

/// A panel on a panel.
pub fn raised(palette: &Palette) -> Color {
    palette.panel.mix(palette.text, 0.1)
}

/// Ahead of the best time, or behind it.
pub fn pace_color(ahead: bool) -> Color {
    Color::hex(if ahead { 0x7be889 } else { 0xff8c82 })
}

pub fn gem(painter: &mut Painter, centre: Vector, height: f32, color: Color) {
    let scale = height / 0.74;
    painter.within(Transform::at(centre).scaled(scale, -scale), |p| draw_gem(p, color, -0.3));
}

pub fn medal_color(medal: Medal) -> Color {
    Color::hex([0xd98b55, 0xd5dee8, 0xffcf3f, 0x8ff5ee][medal as usize])
}

/// The x at which something `y` below the middle of the page lines up with the slant.
pub fn leaning(x: f32, y: f32) -> Vector {
    v(x - y * SLANT, y)
}

/// A disc with a chevron for each rank from bronze up, or an empty ring.
pub fn medal(
    painter: &mut Painter,
    centre: Vector,
    radius: f32,
    medal: Option<Medal>,
    empty: Color,
) {
    let Some(medal) = medal else {
        return painter.ring(centre, radius * 0.9, radius * 0.12, empty);
    };
    let (color, chevrons) = (medal_color(medal), medal as u32 + 1);
    painter.within(Transform::at(centre).scaled(radius, radius), |painter| {
        painter.circle(Vector::ZERO, 1.0, color.darker(0.22));
        painter.circle(Vector::ZERO, 0.84, color);
        for chevron in 0..chevrons {
            let x =
                (chevron as f32 - (chevrons - 1) as f32 / 2.0) * (1.2 / chevrons as f32).min(0.36);
            for y in [-0.32, 0.32] {
                painter.line([v(x - 0.11, y), v(x + 0.15, 0.0)], 0.15, color.darker(0.55));
            }
        }
    });
}
