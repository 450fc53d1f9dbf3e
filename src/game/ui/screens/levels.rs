//! The level list: a column of cards for each chapter.

use crate::game::campaign::{Campaign, CampaignLevel};
use crate::game::controls::Action;
use crate::game::paint::{Color, Painter, Style, Transform, rect, v};
use crate::game::scene::Chapter;
use crate::game::store::{Medal, Record, Records};
use crate::game::ui::list::Sheet;
use crate::game::ui::menu::{Row, Value};
use crate::game::ui::widgets::{area, gem, leaning, medal, muted, raised, slab};
use crate::game::ui::{Command, Situation, clock_face};
use crate::level::{Bounds, Vector};

pub const COLUMNS_SHOWN: usize = 4;
/// A longer chapter is set in several columns.
const LONGEST_COLUMN: usize = 7;
/// A narrower card is drawn smaller.
const FULL_CARD_WIDTH: f32 = 276.0;

/// The levels of each column: a chapter's, and under them its hard ones.
fn columns(campaign: &Campaign) -> Vec<Vec<usize>> {
    let title = |level: usize| campaign.levels[level].chapter_title();
    let mut chapters: Vec<Vec<usize>> =
        campaign.chapters().into_iter().map(Vec::from_iter).collect();
    for hard in campaign.story_length()..campaign.levels.len() {
        match chapters.iter_mut().find(|chapter| title(chapter[0]) == title(hard)) {
            Some(chapter) => chapter.push(hard),
            None => chapters.push(vec![hard]),
        }
    }
    let length = |count: usize| count.div_ceil(count.div_ceil(LONGEST_COLUMN));
    chapters.iter().flat_map(|levels| levels.chunks(length(levels.len()))).map(Vec::from).collect()
}

/// A level's column, and its line in that.
fn place_of(level: usize, columns: &[Vec<usize>]) -> (usize, usize) {
    let line = |column: &Vec<usize>| column.iter().position(|&own| own == level);
    columns.iter().enumerate().find_map(|(x, column)| Some((x, line(column)?))).unwrap_or_default()
}

pub fn column_of(level: usize, campaign: &Campaign) -> usize {
    place_of(level, &columns(campaign)).0
}

/// The level in the next column to the left or right, or the same one if there is none.
pub fn beside(level: usize, rightward: bool, campaign: &Campaign) -> usize {
    let columns = columns(campaign);
    let (x, y) = place_of(level, &columns);
    let next = x.checked_add_signed(if rightward { 1 } else { -1 }).and_then(|x| columns.get(x));
    next.map_or(level, |next| next[y.min(next.len() - 1)])
}

/// The next level down or up, on from the end of one column to the next.
pub fn above_or_below(level: usize, down: bool, campaign: &Campaign) -> usize {
    let order = columns(campaign).concat();
    let place = order.iter().position(|&own| own == level).unwrap_or(0);
    order[(place + if down { 1 } else { order.len() - 1 }) % order.len()]
}

/// Each level in view, from the column `first`, and its card.
pub fn cards(first: usize, page: Vector, campaign: &Campaign) -> Vec<(usize, Bounds)> {
    let columns = columns(campaign);
    let lines = columns.iter().map(Vec::len).max().unwrap_or(0).max(5) as f32;
    let count = v(columns.len().min(COLUMNS_SHOWN) as f32, lines);
    let pitch = (v(page.x - 130.0, 490.0) / count).min(v(375.0, 90.0));
    let shown = columns.into_iter().skip(first).take(COLUMNS_SHOWN).enumerate();
    let places = shown
        .flat_map(|(x, column)| column.into_iter().zip(0..).map(move |(level, y)| (level, x, y)));
    let card = |(level, x, y): (usize, usize, usize)| {
        let offset = (v(x as f32, y as f32) - (count - 1.0) / 2.0) * pitch;
        // The hard levels stand a little apart.
        let down = if campaign.levels[level].is_hard() { 50.0 } else { 38.0 };
        let centre = page / 2.0 + leaning(offset.x + 8.0, offset.y + down);
        (level, area(centre, pitch - v(11.0, 7.0)))
    };
    places.map(card).collect()
}

pub fn rows(situation: &Situation) -> Vec<Row> {
    let row = |(level, entry): (usize, &CampaignLevel)| {
        Row::new(&entry.summary().title, Command::Play(level))
            .showing(Value::Text(time_of(entry, situation.records)))
    };
    situation.campaign.levels.iter().enumerate().map(row).collect()
}

pub fn shortcut(action: Action, level: usize) -> Option<Command> {
    match action {
        Action::Retry => Some(Command::Practise { level, from: None }),
        Action::Grab => Some(Command::ListReplays(Some(level))),
        _ => None,
    }
}

/// The level's best time, or else its assisted best, or else one from before it or the rules changed.
fn time_of(entry: &CampaignLevel, records: &Records) -> String {
    let time = |record: &Record| match (record.best_ticks(), &record.best_assisted) {
        (Some(ticks), _) => Some(clock_face(ticks)),
        (None, run) => Some(format!("{} *", clock_face(run.as_ref()?.ticks))),
    };
    let earlier = || Some(format!("earlier {}", time(entry.earlier_records(records).first()?)?));
    entry.record(records).and_then(time).or_else(earlier).unwrap_or("–:––.––".into())
}

pub fn draw_veil(painter: &mut Painter, Sheet { size, palette, .. }: &Sheet) {
    painter
        .quad(rect(Vector::ZERO, *size), [palette.panel.mix(palette.distance, 0.3).faded(0.84); 4]);
}

pub fn draw(painter: &mut Painter, sheet: &Sheet) {
    let Sheet { front, size: page, situation, palette, .. } = *sheet;
    let (levels, cards) = (&situation.campaign.levels, sheet.areas());
    painter.text(
        "Levels",
        page / 2.0 + leaning(-30.0, -318.0),
        Style::heading(32.0, palette.text).centred(),
    );
    let tally = Style::new(13.0, muted(palette).lighter(0.3)).centred();
    painter.text(&tally_of(situation), page / 2.0 + leaning(-30.0, -274.0), tally);
    let columns = columns(situation.campaign);
    for &(level, card) in &cards {
        let is_first = columns.iter().any(|column| column[0] == level);
        if let Some(title) = levels[level].chapter_title().filter(|_| is_first) {
            let colours =
                levels[level].summary().chapter.map_or(palette, |chapter| chapter.palette());
            let (title, style) =
                (title.to_uppercase(), Style::caption(14.0, colours.accent.lighter(0.25)));
            painter.text(
                &title,
                card.min + v(16.0, -18.0),
                style.fitted(&title, card.size().x - 20.0),
            );
        }
        let scale = (card.size().x / FULL_CARD_WIDTH).min(1.0);
        painter.within(Transform::at(card.centre()).scaled(scale, scale), |painter| {
            draw_card(painter, area(Vector::ZERO, card.size() / scale), level, sheet);
        });
    }
    let more = [front.scroll > 0, front.scroll + COLUMNS_SHOWN < columns.len()];
    for (_, (arrow, x)) in
        more.into_iter().zip([("←", 22.0), ("→", page.x - 22.0)]).filter(|it| it.0)
    {
        painter.text(arrow, v(x, page.y / 2.0 + 42.0), Style::new(22.0, palette.text).centred());
    }
    let hints = situation
        .prompts
        .spans("{confirm} Play     {retry} Practise     {grab} Ghosts and replays     {back} Back");
    let style = Style::new(13.0, palette.text).centred();
    painter.spans(&hints, page / 2.0 + leaning(0.0, 326.0), style, palette.panel);
}

/// How far the player has come, and the sum of their best times once every level has one.
fn tally_of(Situation { campaign, records, .. }: &Situation) -> String {
    let (levels, best) =
        (&campaign.levels, |level: &CampaignLevel| level.record(records)?.best_ticks());
    let done = levels.iter().filter(|level| level.record(records).is_some_and(Record::is_finished));
    let mut tally = format!("{} of {} delivered", done.count(), levels.len());
    if let Some(total) = levels.iter().try_fold(0_u32, |sum, level| sum.checked_add(best(level)?)) {
        tally += &format!(", in {}", clock_face(total));
    }
    for medal in Medal::ALL.into_iter().rev() {
        let won = levels.iter().filter(|level| {
            best(level).and_then(|it| level.summary().medals.won(it)) == Some(medal)
        });
        if let count @ 1.. = won.count() {
            tally += &format!("  ·  {count} {}", medal.name().to_lowercase());
        }
    }
    tally
}

fn draw_card(painter: &mut Painter, card: Bounds, level: usize, sheet: &Sheet) {
    let (entry, chosen) = (&sheet.situation.campaign.levels[level], level == sheet.front.cursor);
    let (summary, record) = (entry.summary(), entry.record(sheet.situation.records));
    let palette = summary.chapter.unwrap_or(Chapter::Valley).palette();
    let (paper, ink) =
        if chosen { (palette.text, palette.panel) } else { (palette.panel, palette.text) };
    let quiet = if chosen { paper.mix(ink, 0.7) } else { muted(palette) };
    // The two lines lie this far above and below the middle.
    let (middle, apart) = (card.centre().y, card.size().y * 0.2);
    slab(painter, card, paper);
    let tab = Bounds { max: v(card.min.x + 50.0, card.max.y), ..card };
    let (tab_paper, tab_ink) = match (chosen, entry.is_hard()) {
        (true, _) => (palette.accent, palette.panel),
        (false, true) => (palette.panel.mix(palette.hazard, 0.55), palette.text),
        (false, false) => (raised(palette), palette.accent),
    };
    slab(painter, tab, tab_paper);
    let number_at =
        tab.centre() + if summary.profile.is_empty() { Vector::ZERO } else { v(2.0, -apart) };
    painter.text(&(level + 1).to_string(), number_at, Style::heading(17.0, tab_ink).centred());
    draw_profile(
        painter,
        &summary.profile,
        tab.centre() + v(-3.0, apart + 2.0),
        tab_ink.faded(0.8),
    );

    let left = card.min.x + 63.0;
    let title = Style { weight: 0.15, ..Style::new(14.5, ink) }
        .fitted(&summary.title, card.max.x - left - 42.0);
    painter.text(&summary.title, v(left, middle - apart), title);
    let (small, below) = (Style::new(10.5, quiet), middle + apart + 2.0);
    let best = record.and_then(Record::best_ticks);
    let time = time_of(entry, sheet.situation.records);
    painter.text(
        &time,
        v(left - 5.0, below),
        Style { color: if best.is_some() { ink } else { quiet }, ..small },
    );
    let x = left + small.width(&time).max(52.0) + 4.0;
    if let Some((next, limit)) = summary.medals.next(best).filter(|_| !time.starts_with("earlier"))
    {
        medal(painter, v(x + 6.0, below), 7.0, Some(next), quiet);
        painter.text(&clock_face(limit), v(x + 17.0, below), small);
    }
    if summary.gems > 0 {
        let gems = record.map_or(0, |record| record.gems.min(summary.gems));
        let (count, has_all) = (format!("{gems}/{}", summary.gems), gems == summary.gems);
        let count = if has_all { "ALL" } else { &count };
        let (right, color) =
            (card.max.x - 13.0, if has_all { palette.gem } else { paper.mix(palette.gem, 0.55) });
        let centre = v(right - small.width(count) - 10.0, below);
        painter.glow(centre, 20.0, palette.gem.faded(if has_all { 0.7 } else { 0.0 }));
        gem(painter, centre, if has_all { 19.0 } else { 14.0 }, color);
        painter.text(count, v(right, below), small.right());
    }
    let won = best.and_then(|ticks| summary.medals.won(ticks));
    medal(
        painter,
        v(card.max.x - 21.0, middle - apart),
        (apart - 1.0).clamp(12.0, 15.0),
        won,
        paper.mix(ink, 0.16),
    );
}

/// The level's line, squeezed into a small box.
fn draw_profile(painter: &mut Painter, profile: &[Vector], centre: Vector, color: Color) {
    let Some(&first) = profile.first() else { return };
    let extent = profile.iter().copied().fold(Bounds::at(first), Bounds::including);
    let scale = v(34.0, -18.0) / extent.size().max(Vector::splat(12.0));
    let points = || profile.iter().map(|&point| centre + (point - extent.centre()) * scale);
    painter.line(points(), 1.8, color);
}
