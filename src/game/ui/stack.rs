//! The open menus, and moving through them.

use std::time::Duration;

use super::menu::{Row, Value};
use super::screens::{self, levels};
use super::{Command, Screen, Situation};
use crate::game::controls::Action;

pub(super) const ROWS_SHOWN: usize = 11;

pub(super) struct Page {
    pub screen: Screen,
    pub cursor: usize,
    /// The first row, or column of levels, that is shown.
    pub scroll: usize,
    /// Seconds since it opened.
    pub age: f32,
    /// The row under the cursor has been chosen once, and must be chosen again.
    pub confirming: bool,
}

/// The next key or button is for this action.
#[derive(Clone, Copy, Debug)]
pub struct Rebinding {
    pub action: Action,
    /// It joins the action's others, rather than replacing them.
    pub adding: bool,
    /// When it is given up.
    pub until: Duration,
}

/// The open menus, the one in front last. With none, the level is in play.
#[derive(Default)]
pub struct Menus {
    pub(super) pages: Vec<Page>,
    pub rebinding: Option<Rebinding>,
}

impl Menus {
    pub fn screen(&self) -> Option<Screen> {
        self.pages.last().map(|page| page.screen)
    }

    /// The menu that was opened first.
    pub fn root(&self) -> Option<Screen> {
        self.pages.first().map(|page| page.screen)
    }

    pub fn open(&mut self, screen: Screen) {
        self.pages.push(Page { screen, cursor: 0, scroll: 0, age: 0.0, confirming: false });
    }

    pub fn back(&mut self) {
        self.pages.pop();
    }

    /// Closes all but the first.
    pub fn keep_root(&mut self) {
        self.pages.truncate(1);
        self.rebinding = None;
    }

    pub fn close(&mut self) {
        *self = Menus::default();
    }

    pub fn age(&mut self, seconds: f32) {
        self.pages.iter_mut().for_each(|page| page.age += seconds);
    }

    /// How far the view should have moved over to keep the runner clear of a panel, from 0 to 1.
    pub fn panel_share(&self) -> f32 {
        self.pages.first().map_or(0.0, |root| match root.screen {
            Screen::Title => 1.0,
            _ => 1.0 - (1.0 - root.age / 0.4).max(0.0).powi(3),
        })
    }

    /// Says whether the row under the cursor has now been chosen twice running.
    pub fn confirm(&mut self) -> bool {
        self.pages.last_mut().is_some_and(|page| {
            page.confirming.toggle();
            !page.confirming
        })
    }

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
