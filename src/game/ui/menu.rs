//! What the menus offer, and moving through them.

use super::{Prompts, Results};
use crate::game::campaign::Campaign;
use crate::game::controls::{Action, Device};
use crate::game::store::{GhostChoice, Records, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Levels,
    Pause,
    Results,
    Settings,
    Assists,
    Controls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The campaign's level at this index.
    Play(usize),
    Playground,
    Open(Screen),
    Back,
    Restart,
    ToTitle,
    Quit,
    Change(Setting),
    Rebind(Action),
    ResetBindings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Music,
    Effects,
    FullScreen,
    Shake,
    Flashes,
    Ghost,
    Speed,
    NoDamage,
    AirJumps,
    Rewind,
}

impl Setting {
    /// Moves it a notch down or up, or with `wrap` round from its top to its bottom.
    pub fn change(self, settings: &mut Settings, up: bool, wrap: bool) {
        let notch = |value: &mut u32, low: u32, high: u32, step: u32| {
            *value = match up {
                true if wrap && *value == high => low,
                true => (*value + step).min(high),
                false => value.saturating_sub(step).max(low),
            }
        };
        let assists = &mut settings.assists;
        match self {
            Setting::Music => notch(&mut settings.music, 0, 100, 10),
            Setting::Effects => notch(&mut settings.effects, 0, 100, 10),
            Setting::Speed => notch(&mut assists.speed, 50, 100, 10),
            Setting::AirJumps => notch(&mut assists.extra_air_jumps, 0, 3, 1),
            Setting::FullScreen => settings.full_screen ^= true,
            Setting::Shake => settings.shake ^= true,
            Setting::Flashes => settings.flashes ^= true,
            Setting::NoDamage => assists.no_damage ^= true,
            Setting::Rewind => assists.rewind ^= true,
            Setting::Ghost => {
                let choices = [GhostChoice::Off, GhostChoice::Best, GhostChoice::Par];
                settings.ghost = choices[(settings.ghost as usize + if up { 1 } else { 2 }) % 3];
            }
        }
    }
}

/// What is going on behind the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The campaign's level at this index, or its par run behind the title.
    Campaign(usize),
    Playground,
    /// A map or a replay that the command line named.
    Elsewhere,
}

/// All that the menus show.
pub struct Situation<'a> {
    pub settings: &'a Settings,
    pub progress: &'a Records,
    pub campaign: &'a Campaign,
    pub place: Place,
    pub results: Option<&'a Results>,
    pub prompts: Prompts<'a>,
}

pub(super) enum Value {
    None,
    Switch(bool),
    /// Per cent.
    Level(u32),
    Choice(String),
    /// Keys, then gamepad buttons.
    Controls([Vec<String>; 2]),
}

pub(super) struct Row {
    pub label: &'static str,
    pub value: Value,
    pub command: Command,
}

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

/// The open menus, the one in front last. With none, the level is in play.
#[derive(Default)]
pub struct Menus {
    pub(super) pages: Vec<Page>,
    /// The action that the next key or button is for.
    pub rebinding: Option<Action>,
}

impl Menus {
    pub fn screen(&self) -> Option<Screen> {
        self.pages.last().map(|page| page.screen)
    }

    /// The menu that was opened first.
    pub fn root(&self) -> Option<Screen> {
        self.pages.first().map(|page| page.screen)
    }

    pub fn open(&mut self, screen: Screen, cursor: usize) {
        self.pages.push(Page { screen, cursor, scroll: 0, age: 0.0, confirming: false });
        self.point_at(cursor);
    }

    pub fn back(&mut self) {
        self.pages.pop();
    }

    pub fn close(&mut self) {
        *self = Menus::default();
    }

    pub fn age(&mut self, seconds: f32) {
        self.pages.iter_mut().for_each(|page| page.age += seconds);
    }

    /// Says whether the row under the cursor has now been chosen twice running.
    pub fn confirm(&mut self) -> bool {
        self.pages.last_mut().is_some_and(|page| {
            page.confirming ^= true;
            !page.confirming
        })
    }

    /// What choosing the row under the cursor does.
    pub fn chosen(&self, situation: &Situation) -> Option<Command> {
        let page = self.pages.last()?;
        rows(page.screen, situation).get(page.cursor).map(|row| row.command)
    }

    /// Moves the cursor, round from one end to the other, and says whether it moved.
    pub fn step(&mut self, direction: Action, situation: &Situation) -> bool {
        let Some(page) = self.pages.last() else { return false };
        let count = rows(page.screen, situation).len().max(1);
        let cursor = match (direction, page.screen) {
            (Action::Up, _) | (Action::Left, Screen::Results) => (page.cursor + count - 1) % count,
            (Action::Down, _) | (Action::Right, Screen::Results) => (page.cursor + 1) % count,
            (Action::Left, Screen::Levels) => {
                page.cursor.checked_sub(LEVELS_IN_A_COLUMN).unwrap_or(page.cursor)
            }
            (Action::Right, Screen::Levels)
                if page.cursor / LEVELS_IN_A_COLUMN < (count - 1) / LEVELS_IN_A_COLUMN =>
            {
                (page.cursor + LEVELS_IN_A_COLUMN).min(count - 1)
            }
            _ => page.cursor,
        };
        self.point_at(cursor)
    }

    /// Puts the cursor on a row and scrolls to it, and says whether it moved.
    pub fn point_at(&mut self, cursor: usize) -> bool {
        let Some(page) = self.pages.last_mut() else { return false };
        let (line, shown) = match page.screen {
            Screen::Levels => (cursor / LEVELS_IN_A_COLUMN, COLUMNS_SHOWN),
            _ => (cursor, ROWS_SHOWN),
        };
        page.scroll = page.scroll.clamp((line + 1).saturating_sub(shown), line);
        page.confirming &= page.cursor == cursor;
        std::mem::replace(&mut page.cursor, cursor) != cursor
    }
}

pub(super) const LEVELS_IN_A_COLUMN: usize = 5;
pub(super) const COLUMNS_SHOWN: usize = 3;
pub(super) const ROWS_SHOWN: usize = 11;

pub(super) fn rows(screen: Screen, situation: &Situation) -> Vec<Row> {
    let Situation { settings, progress, campaign, place, .. } = *situation;
    let button = |label, command| Row { label, value: Value::None, command };
    let open = |label, screen| button(label, Command::Open(screen));
    let setting = |label, setting, value| Row { label, value, command: Command::Change(setting) };
    let leave = match place {
        Place::Elsewhere => button("Quit", Command::Quit),
        _ => button("Title", Command::ToTitle),
    };
    let level = if let Place::Campaign(level) = place { Some(level) } else { None };
    let levels = level.map(|_| open("Levels", Screen::Levels));
    let back = button("Back", Command::Back);
    match screen {
        Screen::Title => {
            let mut levels = campaign.levels.iter();
            let next =
                levels.position(|entry| !progress.levels.contains_key(&entry.id)).unwrap_or(0);
            vec![
                button(if next == 0 { "Play" } else { "Continue" }, Command::Play(next)),
                open("Levels", Screen::Levels),
                button("Playground", Command::Playground),
                open("Settings", Screen::Settings),
                button("Quit", Command::Quit),
            ]
        }
        Screen::Levels => {
            (0..campaign.levels.len()).map(|i| button("", Command::Play(i))).collect()
        }
        Screen::Pause => [button("Resume", Command::Back), button("Restart", Command::Restart)]
            .into_iter()
            .chain(levels)
            .chain([open("Settings", Screen::Settings), leave])
            .collect(),
        Screen::Results => {
            let next = level.map(|level| level + 1).filter(|&next| next < campaign.levels.len());
            let next = next.map(|next| button("Next level", Command::Play(next)));
            next.into_iter()
                .chain([button("Run again", Command::Restart)])
                .chain(levels)
                .chain([leave])
                .collect()
        }
        Screen::Settings => vec![
            setting("Music", Setting::Music, Value::Level(settings.music)),
            setting("Effects", Setting::Effects, Value::Level(settings.effects)),
            setting("Full screen", Setting::FullScreen, Value::Switch(settings.full_screen)),
            setting("Screen shake", Setting::Shake, Value::Switch(settings.shake)),
            setting("Flashes", Setting::Flashes, Value::Switch(settings.flashes)),
            setting("Ghost", Setting::Ghost, Value::Choice(ghost_name(settings.ghost).into())),
            open("Assists", Screen::Assists),
            open("Controls", Screen::Controls),
            back,
        ],
        Screen::Assists => {
            let assists = settings.assists;
            vec![
                setting("Game speed", Setting::Speed, Value::Choice(format!("{}%", assists.speed))),
                setting("Hold to rewind", Setting::Rewind, Value::Switch(assists.rewind)),
                setting("No damage", Setting::NoDamage, Value::Switch(assists.no_damage)),
                setting(
                    "Extra air jumps",
                    Setting::AirJumps,
                    Value::Choice(assists.extra_air_jumps.to_string()),
                ),
                back,
            ]
        }
        Screen::Controls => {
            let binding = |action: Action| {
                let names =
                    |device| settings.bindings.on(action, device).map(|c| c.label()).collect();
                let value = Value::Controls([Device::Keyboard, Device::Gamepad].map(names));
                Row { label: action.label(), value, command: Command::Rebind(action) }
            };
            Action::all()
                .map(binding)
                .chain([button("Reset all", Command::ResetBindings), back])
                .collect()
        }
    }
}

fn ghost_name(choice: GhostChoice) -> &'static str {
    match choice {
        GhostChoice::Off => "None",
        GhostChoice::Best => "Best run",
        GhostChoice::Par => "Par run",
    }
}
