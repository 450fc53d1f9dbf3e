//! The open menus.

use std::time::Duration;

use super::Screen;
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
}
