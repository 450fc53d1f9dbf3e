//! What every mode and menu shares: the player's files, the devices, and the messages going out.

use std::sync::Arc;
use std::time::Duration;

use crate::game::audio::MenuSound;
use crate::game::campaign::Campaign;
use crate::game::controls::Controls;
use crate::game::replay_list::Listed;
use crate::game::scene::LevelArt;
use crate::game::store::{Profile, RecordKey, Settings};
use crate::game::ui::Prompts;
use crate::level::Vector;
use crate::pack::{Pack, PackError};
use crate::world::{Happening, RunnerView};

const MOST_NOTICES: usize = 4;

/// Something for the window to sound, to shake or to say.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// A tick has been played.
    Tick(Vec<Happening>, RunnerView),
    /// The world is standing still.
    Hush,
    Menu(MenuSound),
    /// A jolt for the gamepad, from 0 to 1.
    Rumble(f32),
    /// Bring the window to the front.
    Raise,
    /// For the terminal.
    Message(String),
}

pub struct Context {
    pub profile: Profile,
    pub campaign: Arc<Campaign>,
    pub controls: Controls,
    /// The ghosts that the player has chosen to race, on whichever level.
    pub opponents: Vec<Listed>,
    /// What the menu of packs offers.
    pub packs: Vec<Result<Pack, PackError>>,
    /// Since the window opened.
    pub now: Duration,
    /// The window's, in pixels.
    pub size: Vector,
    /// Time stands still with no menu open.
    pub frozen: bool,
    /// Leave out the hints about keys, which a screenshot has no use for.
    pub plain: bool,
    /// Each message on screen, and when it goes.
    pub notices: Vec<(String, Duration)>,
    pub outputs: Vec<Output>,
}

impl Context {
    pub fn new(profile: Profile, campaign: Arc<Campaign>, size: Vector) -> Context {
        let (controls, opponents, now, frozen, plain, notices, outputs) = Default::default();
        Context {
            profile,
            campaign,
            controls,
            opponents,
            packs: Vec::new(),
            now,
            size,
            frozen,
            plain,
            notices,
            outputs,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    pub fn edit_settings(&mut self) -> &mut Settings {
        self.profile.edit_settings(self.now)
    }

    pub fn prompts(&self) -> Prompts<'_> {
        Prompts { settings: self.settings(), device: self.controls.device }
    }

    pub fn aspect(&self) -> f32 {
        self.size.x / self.size.y
    }

    /// Writes what is unwritten, and says so if that fails.
    pub fn save(&mut self) {
        if let Err(error) = self.profile.save() {
            self.warn(format!("{error:#}"));
        }
    }

    /// What the records of a level in play belong to. Its file may have changed since the campaign was read.
    pub fn record_key(&self, art: &LevelArt) -> RecordKey {
        RecordKey::new(art.level.fingerprint(), self.campaign.tuning())
    }

    /// Forgets what was pressed in a menu.
    pub fn enter_play(&mut self) {
        self.controls.enter_play(&self.profile.settings().bindings);
    }

    /// Reads the campaign's level, or says why it cannot. It keeps what it can of `shown`'s textures.
    pub fn load_level(&mut self, level: usize, shown: &LevelArt) -> Option<Arc<LevelArt>> {
        let map = self.campaign.levels[level].load().map_err(|error| self.warn(error.to_string()));
        Some(Arc::new(LevelArt::new(map.ok()?, Some(shown))))
    }

    /// Shows a message for a few seconds.
    pub fn notify(&mut self, message: impl Into<String>) {
        let message = message.into();
        let reading_time = Duration::from_millis(2000 + 40 * message.len().min(200) as u64);
        self.notices.retain(|(shown, _)| *shown != message);
        self.notices.push((message, self.now + reading_time));
        self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES));
    }

    /// Shows a message, and leaves it in the terminal too.
    pub fn warn(&mut self, message: String) {
        self.outputs.push(Output::Message(message.clone()));
        self.notify(message);
    }
}
