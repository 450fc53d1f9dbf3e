//! What is shown over the level while it is played or watched.

use super::widgets::{area, gem, muted, pace_color, raised, slab};
use super::{clock_face, gap};
use crate::game::paint::{Painter, Style, rect, v};
use crate::game::scene::Palette;
use crate::game::session::{Attempt, Session};
use crate::game::store::{Medal, Split};
use crate::level::{Bounds, Vector};
use crate::runner::FULL_HEALTH;

/// How long a split stays up, in ticks.
pub const SPLIT_TICKS: u32 = 150;
/// The level's name slides away between these ticks.
const BANNER_TICKS: [f32; 2] = [40.0, 56.0];

/// What the clock shows.
pub struct Timer {
    pub ticks: u32,
    /// A few capitals beside it.
    pub tag: Option<String>,
    /// A time that has just been set, and the one to beat.
    pub split: Option<(u32, Option<u32>)>,
}

impl Timer {
    /// The time since the level's start, against the `best` splits.
    pub fn of(session: &Session, best: &[Split]) -> Timer {
        let attempt = session.attempt();
        let ticks = attempt.map_or(session.world(), Attempt::outcome).tick();
        let last = attempt.and_then(|attempt| attempt.splits.last());
        let split =
            last.filter(|split| ticks < split.1 + SPLIT_TICKS).map(|&(checkpoint, reached)| {
                (reached, best.iter().find(|split| split.0 == checkpoint).map(|split| split.1))
            });
        Timer {
            ticks,
            tag: attempt.is_some_and(Attempt::is_assisted).then(|| "ASSIST".into()),
            split,
        }
    }
}

/// The timer, health, speed and gems.
pub fn draw(painter: &mut Painter, page: Vector, session: &Session, timer: Timer) {
    let palette = session.art().palette;
    if session.rewinding {
        painter.quad(rect(Vector::ZERO, page), [palette.water.faded(0.22); 4]);
    }
    draw_timer(painter, page, timer, palette);

    let health = (session.visuals.runner().health / FULL_HEALTH).clamp(0.0, 1.0);
    slab(painter, Bounds { min: v(26.0, 24.0), max: v(176.0, 56.0) }, palette.panel);
    draw_heart(painter, v(47.0, 40.0), palette);
    let bar = |share: f32| Bounds { min: v(66.0, 35.0), max: v(66.0 + 96.0 * share, 45.0) };
    slab(painter, bar(1.0), raised(palette));
    if health > 0.0 {
        slab(painter, bar(health), if health > 0.35 { palette.text } else { palette.hazard });
    }

    draw_speed(painter, session);

    if !session.art().gems.is_empty() {
        let count = format!("{}/{}", session.gems, session.art().gems.len());
        let style = Style::heading(14.0, palette.text).right();
        let left = page.x - 78.0 - style.width(&count);
        slab(painter, Bounds { min: v(left, 24.0), max: v(page.x - 26.0, 56.0) }, palette.panel);
        gem(painter, v(left + 21.0, 40.0), 19.0, palette.gem);
        painter.text(&count, v(page.x - 40.0, 40.0), style);
    }
}

fn draw_heart(painter: &mut Painter, centre: Vector, palette: &Palette) {
    for side in [-1.0, 1.0] {
        let lobe = [v(side * 4.2, -2.6), v(0.0, 5.5)].map(|point| centre + point);
        painter.taper(lobe, [10.0, 4.0], palette.accent);
    }
}

fn draw_timer(
    painter: &mut Painter,
    page: Vector,
    Timer { ticks, tag, split }: Timer,
    palette: &Palette,
) {
    let (time, style) = (clock_face(ticks), Style::heading(21.0, palette.text).centred());
    let plate = area(v(page.x / 2.0, 40.0), v(style.width(&time) + 40.0, 42.0));
    slab(painter, plate, palette.panel);
    painter.text(&time, plate.centre(), style);
    if let Some(tag) = tag {
        let style = Style::caption(10.0, muted(palette)).centred();
        let plate = Bounds {
            min: v(plate.max.x + 6.0, 28.0),
            max: v(plate.max.x + 34.0 + style.width(&tag), 52.0),
        };
        slab(painter, plate, palette.panel);
        painter.text(&tag, plate.centre(), style);
    }
    if let Some((reached, best)) = split {
        let against = |best: u32| (gap(reached, best), pace_color(reached <= best));
        let (text, color) = best.map_or((clock_face(reached), palette.text), against);
        let plate = area(plate.centre() + v(-7.0, 41.0), v(104.0, 30.0));
        slab(painter, plate, palette.panel);
        painter.text(&text, plate.centre(), Style::heading(14.0, color).centred());
    }
}

/// Tiles a second, and a row of bars that fills toward the cap.
fn draw_speed(painter: &mut Painter, session: &Session) {
    const BARS: u32 = 10;
    let (palette, speed) = (session.art().palette, session.visuals.runner().velocity.length());
    let share = speed / session.world().tuning().max_speed;
    slab(painter, Bounds { min: v(186.0, 24.0), max: v(356.0, 56.0) }, palette.panel);
    let heat = |share: f32| {
        palette.text.mix(palette.gem, share * 3.0 - 0.6).mix(palette.accent, share * 3.0 - 1.7)
    };
    painter.text(&format!("{speed:.0}"), v(230.0, 40.0), Style::heading(15.0, heat(share)).right());
    for bar in 0..BARS {
        let along = (bar as f32 + 0.5) / BARS as f32;
        let (left, height) = (239.0 + bar as f32 * 10.5, 6.0 + along * 14.0);
        let color = if along <= share { heat(along) } else { raised(palette) };
        slab(painter, Bounds { min: v(left, 50.0 - height), max: v(left + 7.0, 50.0) }, color);
    }
}

/// What the `level` is called, its record, and the next medal with its time.
pub fn banner_caption(level: String, best: Option<u32>, next: Option<(Medal, u32)>) -> String {
    let best = best.map(|ticks| format!("BEST {}", clock_face(ticks)));
    let next =
        next.map(|(medal, limit)| format!("{} {}", medal.name().to_uppercase(), clock_face(limit)));
    [level].into_iter().chain(best).chain(next).collect::<Vec<_>>().join("  ·  ")
}

/// The level's name under a caption, which slide away once the run is under way.
pub fn draw_banner(
    painter: &mut Painter,
    page: Vector,
    [caption, title]: [&str; 2],
    session: &Session,
) {
    let ([from, to], palette) = (BANNER_TICKS, session.art().palette);
    let leaving = ((session.world().tick() as f32 - from) / (to - from)).max(0.0);
    if leaving >= 1.0 {
        return;
    }
    let (small, large) = (Style::caption(12.0, palette.panel), Style::heading(26.0, palette.panel));
    let large = large.fitted(title, page.x * 0.6);
    let width = large.width(title).max(small.width(caption)) + 80.0;
    let left = -(width + 40.0) * leaving * leaving;
    let plate = Bounds { min: v(left - 20.0, 104.0), max: v(left + width, 192.0) };
    slab(painter, Bounds { max: plate.max + v(12.0, 0.0), ..plate }, palette.accent);
    slab(painter, plate, palette.text);
    painter.text(caption, v(left + 46.0, plate.centre().y - 23.0), small);
    painter.text(title, v(left + 40.0, plate.centre().y + 11.0), large);
    if let Some(recipient) = &session.art().level.info.recipient {
        let address = format!("To: {recipient}");
        let style = Style::new(13.0, palette.text).fitted(&address, width.max(400.0) - 80.0);
        let min = v(left - 20.0, plate.max.y + 6.0);
        slab(
            painter,
            Bounds { min, max: min + v(style.width(&address) + 78.0, 30.0) },
            palette.panel,
        );
        painter.text(&address, min + v(56.0, 15.0), style);
    }
}
