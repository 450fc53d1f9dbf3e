//! Moving through the menu in front, and what is chosen in it.

use super::menu::{Row, Value};
use super::screens::{self, levels};
use super::stack::{Menus, Page, ROWS_SHOWN};
use super::{Command, Screen, Situation};
use crate::game::controls::Action;

impl Menus {
    /// Each row's label with any text beside it, and the row that the cursor is on.
    pub fn words(&self, situation: &Situation) -> (Vec<String>, usize) {
        let Some(page) = self.pages.last() else { return Default::default() };
        let words = |row: Row| match row.value {
            Value::Text(text) | Value::Choice(text) => format!("{}: {text}", row.label),
            _ => row.label,
        };
        (screens::rows(page.screen, situation).into_iter().map(words).collect(), page.cursor)
    }

    /// What choosing the row under the cursor does, or pushing it in a `direction`.
    pub fn chosen(&self, direction: Option<Action>, situation: &Situation) -> Option<Command> {
        let page = self.pages.last()?;
        let row = screens::rows(page.screen, situation).into_iter().nth(page.cursor)?;
        match direction {
            None => row.command,
            Some(Action::Left) => row.sideways[0],
            Some(Action::Right) => row.sideways[1],
            Some(_) => None,
        }
    }

    /// What the action's key does in the menu in front.
    pub fn shortcut(&self, action: Action, situation: &Situation) -> Option<Command> {
        let page = self.pages.last()?;
        if page.screen == Screen::Levels {
            return levels::shortcut(action, page.cursor);
        }
        screens::rows(page.screen, situation)
            .iter()
            .find(|row| row.shortcut == Some(action))?
            .command
    }

    /// Moves the cursor, round from one end to the other, and says whether it moved.
    pub fn step(&mut self, direction: Action, situation: &Situation) -> bool {
        let Some(&Page { screen, cursor, .. }) = self.pages.last() else { return false };
        let count = screens::rows(screen, situation).len().max(1);
        let cursor = match (direction, screen) {
            (Action::Up | Action::Down, Screen::Results) => {
                screens::results::above_or_below(cursor, count, direction == Action::Down)
            }
            (Action::Up | Action::Down, Screen::Levels) => {
                levels::above_or_below(cursor, direction == Action::Down, situation.campaign)
            }
            (Action::Up, _) | (Action::Left, Screen::Results) => (cursor + count - 1) % count,
            (Action::Down, _) | (Action::Right, Screen::Results) => (cursor + 1) % count,
            (_, Screen::Levels) => {
                levels::beside(cursor, direction == Action::Right, situation.campaign)
            }
            _ => cursor,
        };
        self.point_at(cursor, situation)
    }

    /// Puts the cursor on a row and scrolls to it, and says whether it moved.
    pub fn point_at(&mut self, cursor: usize, situation: &Situation) -> bool {
        let Some(page) = self.pages.last_mut() else { return false };
        let (line, shown) = match page.screen {
            Screen::Levels => {
                (levels::column_of(cursor, situation.campaign), levels::COLUMNS_SHOWN)
            }
            _ => (cursor, ROWS_SHOWN),
        };
        page.scroll = page.scroll.clamp((line + 1).saturating_sub(shown), line);
        page.confirming &= page.cursor == cursor;
        std::mem::replace(&mut page.cursor, cursor) != cursor
    }
}
