//! Where each row of a menu lies, for drawing and for the mouse alike.

use std::ops::Range;

use super::menu::{COLUMNS_SHOWN, LEVELS_IN_A_COLUMN, Menus, Page, ROWS_SHOWN, rows};
use super::widgets::{SLANT, area};
use super::{Screen, Situation};
use crate::game::paint::v;
use crate::level::{Bounds, Vector};

impl Page {
    /// The rows that are in view, out of `count`.
    pub fn shown(&self, count: usize) -> Range<usize> {
        let (first, room) = match self.screen {
            Screen::Levels => {
                (self.scroll * LEVELS_IN_A_COLUMN, COLUMNS_SHOWN * LEVELS_IN_A_COLUMN)
            }
            _ => (self.scroll, ROWS_SHOWN),
        };
        first..(first + room).min(count)
    }

    /// The x of the side panel's leaning edge at height `y`.
    pub fn panel_edge(&self, y: f32, page: Vector) -> f32 {
        let width = match self.screen {
            Screen::Controls => 740.0,
            Screen::Settings | Screen::Assists => 600.0,
            _ => 490.0,
        };
        page.x - width + (page.y / 2.0 - y) * SLANT
    }

    pub fn row_area(&self, row: usize, count: usize, page: Vector) -> Bounds {
        let (centre, line) = (page / 2.0, (row - self.shown(count).start) as f32);
        let (top, pitch) = match self.screen {
            Screen::Levels => {
                let columns = count.div_ceil(LEVELS_IN_A_COLUMN).min(COLUMNS_SHOWN) as f32;
                let (column, line) = (line.div_euclid(5.0), line.rem_euclid(5.0));
                let pitch = ((page.x - 130.0) / 3.0).min(375.0);
                let offset = v((column - (columns - 1.0) / 2.0) * pitch, (line - 2.0) * 88.0);
                return area(centre + offset + v(-offset.y * SLANT, 42.0), v(pitch - 18.0, 78.0));
            }
            Screen::Results => {
                let x = (line - (count - 1) as f32 / 2.0) * 188.0;
                return area(centre + v(x - 34.0, 188.0), v(178.0, 52.0));
            }
            Screen::Title => (-20.0, 58.0),
            Screen::Pause => (-70.0, 58.0),
            Screen::Controls => (-196.0, 44.0),
            _ => (-180.0, 52.0),
        };
        let y = centre.y + top + line * pitch;
        let left = self.panel_edge(y, page) + 50.0;
        let width = page.x - self.panel_edge(centre.y, page) - 130.0;
        Bounds { min: v(left, y - pitch / 2.0 + 3.0), max: v(left + width, y + pitch / 2.0 - 3.0) }
    }
}

impl Menus {
    /// The row at a point of the page, and whether the point is toward its right-hand end.
    pub fn row_at(
        &self,
        point: Vector,
        page: Vector,
        situation: &Situation,
    ) -> Option<(usize, bool)> {
        let front = self.pages.last()?;
        let count = rows(front.screen, situation).len();
        let mut areas = front.shown(count).map(|row| (row, front.row_area(row, count, page)));
        let (row, area) = areas.find(|(_, area)| area.contains(Bounds::at(point)))?;
        Some((row, point.x > area.max.x - super::screens::VALUE_CENTRE))
    }
}
