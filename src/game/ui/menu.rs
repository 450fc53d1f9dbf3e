//! What menus are made of: screens, rows, and the commands that rows give.

use super::{Prompts, Results};
use crate::game::campaign::Campaign;
use crate::game::controls::Action;
use crate::game::replay_list::Listed;
use crate::game::store::{GhostChoice, Records, Settings};
use crate::pack::{Pack, PackError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Levels,
    /// The chapters and the whole game, each against one timer.
    LongRuns,
    /// The campaign and the installed packs.
    Packs,
    Replays,
    /// What can be done with the listed replay at this index.
    Replay(usize),
    Pause,
    Results,
    /// What is told after a chapter's last level.
    Arrival,
    Credits,
    Moves,
    Settings,
    Assists,
    Controls,
    DesignerKeys,
}

impl Screen {
    pub fn name(self) -> String {
        match self {
            Screen::LongRuns => "Long runs".into(),
            Screen::Replay(_) => "Replay".into(),
            Screen::Pause => "Paused".into(),
            Screen::DesignerKeys => "Designer's keys".into(),
            _ => format!("{self:?}"),
        }
    }
}

/// A `level` is an index into the campaign, and a replay is one into [`Situation::replays`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(usize),
    /// From a checkpoint's number, or else from the start.
    Practise {
        level: usize,
        from: Option<usize>,
    },
    /// Moves the practice to another checkpoint, with the menu left open.
    StartFrom(Option<usize>),
    /// The campaign's course at this index.
    LongRun(usize),
    Playground,
    ListPacks,
    /// The pack at this index of [`Situation::packs`].
    OpenPack(usize),
    Open(Screen),
    Back,
    Restart,
    Retry,
    /// Resumes, and does what this key does.
    Act(Action),
    ToTitle,
    Quit,
    Change(Setting, Step),
    Rebind {
        action: Action,
        adding: bool,
    },
    ResetBindings,
    /// One level's, or all that are stored.
    ListReplays(Option<usize>),
    Watch(usize),
    /// The run that has just ended.
    WatchRun,
    RaceAgainst(usize),
    RaceWatched,
    StopRacing(usize),
    LeaveReplay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Music,
    Effects,
    FullScreen,
    Shake,
    Flashes,
    Rumble,
    Ghost,
    Speed,
    NoDamage,
    AirJumps,
    Rewind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Down,
    Up,
    /// Up, and round from the top to the bottom.
    Cycle,
}

impl Setting {
    pub fn change(self, settings: &mut Settings, step: Step) {
        let notch = |value: &mut u32, low: u32, high: u32, size: u32| {
            *value = match step {
                Step::Cycle if *value == high => low,
                Step::Up | Step::Cycle => (*value + size).min(high),
                Step::Down => value.saturating_sub(size).max(low),
            }
        };
        let assists = &mut settings.assists;
        match self {
            Setting::Music => notch(&mut settings.music, 0, 100, 10),
            Setting::Effects => notch(&mut settings.effects, 0, 100, 10),
            Setting::Speed => notch(&mut assists.speed, 50, 100, 10),
            Setting::AirJumps => notch(&mut assists.extra_air_jumps, 0, 3, 1),
            Setting::FullScreen => settings.full_screen.toggle(),
            Setting::Shake => settings.shake.toggle(),
            Setting::Flashes => settings.flashes.toggle(),
            Setting::Rumble => settings.rumble.toggle(),
            Setting::NoDamage => assists.no_damage.toggle(),
            Setting::Rewind => assists.rewind.toggle(),
            Setting::Ghost => {
                let choices =
                    [GhostChoice::Off, GhostChoice::Best, GhostChoice::Par, GhostChoice::Both];
                let turn = if step == Step::Down { choices.len() - 1 } else { 1 };
                settings.ghost = choices[(settings.ghost as usize + turn) % choices.len()];
            }
        }
    }
}

/// What is going on behind the menus. What was not opened `from_menu` came from the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A level's proof.
    Title(usize),
    Race(usize),
    Practice {
        level: usize,
        from: Option<usize>,
    },
    LongRun {
        level: usize,
        course: usize,
    },
    Map {
        from_menu: bool,
    },
    Replay {
        from_menu: bool,
    },
}

impl Place {
    /// The index of the campaign's level that is on screen.
    pub fn level(self) -> Option<usize> {
        use Place::{LongRun, Map, Practice, Race, Replay, Title};
        match self {
            Title(level) | Race(level) | Practice { level, .. } | LongRun { level, .. } => {
                Some(level)
            }
            Map { .. } | Replay { .. } => None,
        }
    }

    /// Whether one of the campaign's levels is being played.
    pub fn is_played(self) -> bool {
        matches!(self, Place::Race(_) | Place::Practice { .. } | Place::LongRun { .. })
    }
}

/// All that the menus show.
pub struct Situation<'a> {
    pub settings: &'a Settings,
    pub records: &'a Records,
    pub campaign: &'a Campaign,
    pub place: Place,
    pub results: Option<&'a Results>,
    /// The number of the last checkpoint that the run in play has reached.
    pub last_checkpoint: Option<usize>,
    pub replays: &'a [Listed],
    /// Each is opened, or says why it cannot be.
    pub packs: &'a [Result<Pack, PackError>],
    /// The replays that have been chosen to race.
    pub opponents: &'a [Listed],
    pub prompts: Prompts<'a>,
}

#[derive(Default)]
pub(super) enum Value {
    #[default]
    None,
    Switch(bool),
    /// Per cent.
    Level(u32),
    Choice(String),
    Text(String),
    /// Keys, then gamepad buttons.
    Controls([Vec<String>; 2]),
}

#[derive(Default)]
pub(super) struct Row {
    pub label: String,
    pub value: Value,
    /// With none, the row is greyed out.
    pub command: Option<Command>,
    /// What left and right do, in place of moving the cursor.
    pub sideways: [Option<Command>; 2],
    /// The key that chooses it from anywhere in its menu.
    pub shortcut: Option<Action>,
}

impl Row {
    pub fn new(label: &str, command: Command) -> Row {
        Row { label: label.into(), command: Some(command), ..Row::default() }
    }

    pub fn opening(screen: Screen) -> Row {
        Row::new(&screen.name(), Command::Open(screen))
    }

    pub fn back() -> Row {
        Row::new("Back", Command::Back)
    }

    pub fn on(self, shortcut: Action) -> Row {
        Row { shortcut: Some(shortcut), ..self }
    }

    pub fn showing(self, value: Value) -> Row {
        Row { value, ..self }
    }
}
