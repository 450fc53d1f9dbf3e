//! Where each row of a menu lies, for drawing and for the mouse alike.

use super::list::VALUE_CENTRE;
use super::screens::{self, levels, results};
use super::stack::{Menus, Page, ROWS_SHOWN};
use super::widgets::SLANT;
use super::{Screen, Situation};
use crate::game::controls::Action;
use crate::game::paint::v;
use crate::level::{Bounds, Vector};

impl Page {
    /// The x of the side panel's leaning edge at height `y`.
    pub fn panel_edge(&self, y: f32, page: Vector) -> f32 {
        let width = match self.screen {
            Screen::Controls | Screen::DesignerKeys | Screen::Moves => 790.0,
            Screen::Replays | Screen::Results | Screen::Arrival => 690.0,
            Screen::Title => 490.0,
            _ => 600.0,
        };
        page.x - width + (page.y / 2.0 - y) * SLANT
    }

    /// The point `x` in from the panel's edge, and `y` below the middle of the page.
    pub fn on_panel(&self, x: f32, y: f32, page: Vector) -> Vector {
        v(self.panel_edge(page.y / 2.0 + y, page) + x, page.y / 2.0 + y)
    }

    /// The index and the box of each row that is in view, out of `count`.
    pub fn areas(&self, count: usize, page: Vector, situation: &Situation) -> Vec<(usize, Bounds)> {
        let (top, pitch) = match self.screen {
            Screen::Levels => return levels::cards(self.scroll, page, situation.campaign),
            Screen::Results => {
                return (0..count).map(|row| (row, results::button(self, row, page))).collect();
            }
            Screen::Title => (-78.0, 43.0),
            Screen::Moves | Screen::Credits => (306.0 - 44.0 * count as f32, 44.0),
            Screen::Arrival => (205.0, 49.0),
            Screen::Controls | Screen::DesignerKeys | Screen::Replays => (-196.0, 44.0),
            _ => (-190.0, 49.0),
        };
        let width = page.x - self.panel_edge(page.y / 2.0, page) - 130.0;
        let area = |row: usize| {
            let left = self.on_panel(50.0, top + (row - self.scroll) as f32 * pitch, page);
            let half = v(0.0, pitch / 2.0 - 3.0);
            (row, Bounds { min: left - half, max: left + half + v(width, 0.0) })
        };
        (self.scroll..count.min(self.scroll + ROWS_SHOWN)).map(area).collect()
    }
}

impl Menus {
    /// The row at a point of the page, and the side of its value that the point is on.
    pub fn row_at(
        &self,
        point: Vector,
        page: Vector,
        situation: &Situation,
    ) -> Option<(usize, Action)> {
        let front = self.pages.last()?;
        let areas = front.areas(screens::rows(front.screen, situation).len(), page, situation);
        let (row, area) = areas.into_iter().find(|(_, area)| area.contains(Bounds::at(point)))?;
        let has_keys = matches!(front.screen, Screen::Controls | Screen::DesignerKeys);
        let middle = area.max.x - if has_keys { 44.0 } else { VALUE_CENTRE };
        Some((row, if point.x > middle { Action::Right } else { Action::Left }))
    }
}
