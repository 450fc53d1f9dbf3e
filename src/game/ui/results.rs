//! The card that follows the goal.

use super::menu::{Page, Row};
use super::screens::leaning;
use super::widgets::{area, gem, medal, muted, pace_color, raised, slab};
use super::{Place, Situation, clock_face, gap};
use crate::game::paint::{Painter, Style, v};
use crate::game::scene::Palette;
use crate::game::store::Medal;
use crate::level::Vector;

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub title: String,
    pub ticks: u32,
    /// The record as it stood before this run.
    pub best: Option<u32>,
    /// Seconds.
    pub par: Option<f32>,
    /// Taken, and in the level.
    pub gems: [u32; 2],
    pub deaths: u32,
    pub assisted: bool,
}

impl Results {
    pub fn medal(&self) -> Option<Medal> {
        Medal::won(self.ticks, self.par).filter(|_| !self.assisted)
    }
}

pub(super) fn draw(
    painter: &mut Painter,
    page: Vector,
    front: &Page,
    rows: &[Row],
    situation: &Situation,
    palette: &Palette,
) {
    let Some(results) = situation.results else { return };
    let at = |x: f32, y: f32| page / 2.0 + leaning(x, y);
    slab(painter, area(at(-428.0, 0.0), v(8.0, 490.0)), palette.accent);
    slab(painter, area(at(0.0, 0.0), v(824.0, 490.0)), palette.panel.darker(0.15));
    let is_last =
        situation.place == Place::Campaign(situation.campaign.levels.len().saturating_sub(1));
    let caption = match (results.assisted, is_last) {
        (true, _) => "DELIVERED, WITH ASSISTS",
        (false, true) => "THE LAST LETTER, DELIVERED",
        (false, false) => "DELIVERED",
    };
    painter.text(caption, at(-335.0, -200.0), Style::caption(14.0, palette.accent));
    let title = Style::heading(26.0, palette.text).fitted(&results.title, 420.0);
    painter.text(&results.title, at(-335.0, -160.0), title);
    let time = clock_face(results.ticks);
    painter.text(&time, at(-340.0, -68.0), Style::heading(66.0, palette.text).fitted(&time, 420.0));
    if let Some(best) = results.best {
        let (ahead, gap) = (results.ticks < best, gap(results.ticks, best));
        let verdict = if ahead {
            format!("New best   {gap}")
        } else {
            format!("{gap}   Best {}", clock_face(best))
        };
        painter.text(
            &verdict,
            at(-335.0, 5.0),
            Style::new(17.0, pace_color(results.ticks <= best)),
        );
    }
    let plain = Style::new(17.0, palette.text);
    let [taken, gems] = results.gems;
    let falls = match results.deaths {
        0 => "No falls".into(),
        1 => "1 fall".into(),
        deaths => format!("{deaths} falls"),
    };
    painter.text(&falls, at(-335.0, 100.0), plain);
    if gems > 0 {
        gem(painter, at(-170.0, 100.0), 26.0, palette.gem);
        painter.text(&format!("{taken} of {gems}"), at(-150.0, 100.0), plain);
    }

    if let Some(par) = results.par {
        // The medal lands a moment after the card.
        let landing = ((front.age - 0.25) / 0.25).clamp(0.0, 1.0);
        medal(painter, at(235.0, -120.0), 74.0, None, raised(palette));
        painter.faded(landing, |painter| {
            let radius = 74.0 * (1.0 + (1.0 - landing).powi(2));
            medal(painter, at(235.0, -120.0), radius, results.medal(), raised(palette));
        });
        for (line, kind) in Medal::BEST_FIRST.into_iter().enumerate() {
            let y = 16.0 + line as f32 * 42.0;
            let color = if results.medal() == Some(kind) { palette.text } else { muted(palette) };
            medal(painter, at(180.0, y), 14.0, Some(kind), color);
            painter.text(&clock_face(kind.limit(par)), at(206.0, y), Style::new(17.0, color));
        }
    }
    for (index, row) in rows.iter().enumerate() {
        let (button, chosen) = (front.row_area(index, rows.len(), page), index == front.cursor);
        slab(
            painter,
            button,
            if chosen { palette.accent } else { palette.panel.mix(palette.text, 0.16) },
        );
        let style = Style::new(17.0, if chosen { palette.panel } else { palette.text }).centred();
        painter.text(row.label, button.centre(), Style { weight: 0.16, ..style });
    }
}
