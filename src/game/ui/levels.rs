//! The level list: a column of cards for each chapter.

use super::menu::{LEVELS_IN_A_COLUMN, Page};
use super::screens::leaning;
use super::widgets::{gem, medal, muted, raised, slab};
use super::{Situation, clock_face};
use crate::game::campaign::{Entry, Summary};
use crate::game::paint::{Color, Painter, Style, v};
use crate::game::scene::{Chapter, Palette};
use crate::game::store::{Medal, Record};
use crate::level::{Bounds, Vector};

pub fn draw(
    painter: &mut Painter,
    page: Vector,
    front: &Page,
    situation: &Situation,
    palette: &Palette,
) {
    let levels = &situation.campaign.levels;
    let shown = front.shown(levels.len());
    painter.text(
        "Levels",
        page / 2.0 + leaning(-10.0, -300.0),
        Style::heading(38.0, palette.text).centred(),
    );
    let tally = Style::new(13.0, muted(palette).lighter(0.3)).centred();
    painter.text(&tally_of(situation), page / 2.0 + leaning(-10.0, -252.0), tally);
    for index in shown.clone() {
        let (summary, card) = (levels[index].summary(), front.row_area(index, levels.len(), page));
        if let Some(chapter) = summary.chapter.filter(|_| index % LEVELS_IN_A_COLUMN == 0) {
            let (name, style) = (
                chapter.name().to_uppercase(),
                Style::caption(14.0, chapter.palette().accent.lighter(0.25)),
            );
            painter.text(&name, card.min + v(16.0, -24.0), style);
        }
        let record = situation.progress.levels.get(&levels[index].id);
        draw_card(painter, card, index + 1, summary, record, index == front.cursor);
    }
    for (more, arrow, x) in
        [(shown.start > 0, "←", 30.0), (shown.end < levels.len(), "→", page.x - 30.0)]
    {
        if more {
            painter.text(
                arrow,
                v(x, page.y / 2.0 + 42.0),
                Style::new(22.0, palette.text).centred(),
            );
        }
    }
    let (hints, style) =
        ("{confirm} Play     {back} Back", Style::new(13.0, palette.text).centred());
    painter.spans(
        &situation.prompts.spans(hints),
        page / 2.0 + leaning(0.0, 310.0),
        style,
        palette.panel,
    );
}

/// How far the player has come, and the sum of their best times once every level has one.
fn tally_of(situation: &Situation) -> String {
    let levels = &situation.campaign.levels;
    let record = |level: &Entry| situation.progress.levels.get(&level.id);
    let done =
        format!("{} of {} delivered", levels.iter().filter_map(record).count(), levels.len());
    let add = |sum: u32, level: &Entry| sum.checked_add(record(level)?.best.as_ref()?.ticks);
    match levels.iter().try_fold(0, add) {
        Some(total) => format!("{done}, in {}", clock_face(total)),
        None => done,
    }
}

fn draw_card(
    painter: &mut Painter,
    card: Bounds,
    number: usize,
    summary: &Summary,
    record: Option<&Record>,
    chosen: bool,
) {
    let palette = summary.chapter.unwrap_or(Chapter::Valley).palette();
    let (paper, ink) =
        if chosen { (palette.text, palette.panel) } else { (palette.panel, palette.text) };
    let quiet = if chosen { paper.mix(ink, 0.7) } else { muted(palette) };
    slab(painter, card, paper);
    let tab = Bounds { max: v(card.min.x + 62.0, card.max.y), ..card };
    slab(painter, tab, if chosen { palette.accent } else { raised(palette) });
    let tab_ink = if chosen { palette.panel } else { palette.accent };
    let number_at =
        tab.centre() + if summary.profile.is_empty() { Vector::ZERO } else { v(2.0, -16.0) };
    painter.text(&number.to_string(), number_at, Style::heading(21.0, tab_ink).centred());
    draw_profile(painter, &summary.profile, tab.centre() + v(-3.0, 17.0), tab_ink.faded(0.8));

    let (left, middle) = (card.min.x + 80.0, card.centre().y);
    let title = Style { weight: 0.15, ..Style::new(16.0, ink) };
    painter.text(
        &summary.title,
        v(left, middle - 15.0),
        title.fitted(&summary.title, card.max.x - left - 52.0),
    );
    let small = Style::new(12.5, quiet);
    let time = match record.map(|record| (&record.best, &record.best_assisted)) {
        Some((Some(run), _)) => clock_face(run.ticks),
        Some((None, Some(run))) => format!("{} *", clock_face(run.ticks)),
        _ => "–:––.––".into(),
    };
    painter.text(&time, v(left - 5.0, middle + 17.0), small);
    if summary.gems > 0 {
        let gems = record.map_or(0, |record| record.gems.min(summary.gems));
        gem(painter, v(left + 90.0, middle + 17.0), 15.0, palette.gem);
        painter.text(&format!("{gems}/{}", summary.gems), v(left + 100.0, middle + 17.0), small);
    }
    let won = record.and_then(|record| Medal::won(record.best.as_ref()?.ticks, summary.par));
    medal(painter, v(card.max.x - 30.0, middle), 17.0, won, paper.mix(ink, 0.16));
}

/// The level's line, squeezed into a small box.
fn draw_profile(painter: &mut Painter, profile: &[Vector], centre: Vector, color: Color) {
    let Some(&first) = profile.first() else { return };
    let extent = profile.iter().copied().fold(Bounds::at(first), Bounds::including);
    let scale = v(42.0, -22.0) / extent.size().max(Vector::splat(12.0));
    let points = || profile.iter().map(|&point| centre + (point - extent.centre()) * scale);
    painter.line(points(), 1.8, color);
}
