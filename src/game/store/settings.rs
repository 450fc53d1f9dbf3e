//! The player's choices.

use std::path::Path;

use serde::{Deserialize, Deserializer, Serialize};

use super::{Document, Store};
use crate::game::controls::{Bindings, KeyNames};
use crate::replay::Assist;
use crate::tuning::Tuning;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Per cent.
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub music: u32,
    /// Per cent.
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub effects: u32,
    pub full_screen: bool,
    pub shake: bool,
    pub flashes: bool,
    pub rumble: bool,
    pub ghost: GhostChoice,
    pub assists: Assists,
    pub bindings: Bindings,
    pub key_names: KeyNames,
}

/// Who races the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GhostChoice {
    Off,
    Best,
    /// The ghost of the next medal to win.
    Par,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assists {
    /// Per cent.
    #[serde(deserialize_with = "within::<_, 50, 100>")]
    pub speed: u32,
    pub no_damage: bool,
    #[serde(deserialize_with = "within::<_, 0, 3>")]
    pub extra_air_jumps: u32,
    pub rewind: bool,
}

/// Brings a number from an edited file into its range.
fn within<'de, D: Deserializer<'de>, const MIN: u32, const MAX: u32>(
    from: D,
) -> Result<u32, D::Error> {
    u32::deserialize(from).map(|number| number.clamp(MIN, MAX))
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            music: 70,
            effects: 80,
            full_screen: false,
            shake: true,
            flashes: true,
            rumble: true,
            ghost: GhostChoice::Both,
            assists: Assists::default(),
            bindings: Bindings::default(),
            key_names: KeyNames::new(),
        }
    }
}

impl Default for Assists {
    fn default() -> Assists {
        Assists { speed: 100, no_damage: false, extra_air_jumps: 0, rewind: false }
    }
}

impl Settings {
    /// Takes from `other` each choice that has not changed here since `before`.
    pub(super) fn adopt(&mut self, other: Settings, before: &Settings) {
        macro_rules! adopt {
            ($($field:ident),*) => {
                let Settings { $($field),* } = other;
                $(if self.$field == before.$field {
                    self.$field = $field;
                })*
            };
        }
        adopt!(
            music,
            effects,
            full_screen,
            shake,
            flashes,
            rumble,
            ghost,
            assists,
            bindings,
            key_names
        );
    }
}

impl Assists {
    /// Those that are turned on and change the simulation, as a replay notes them.
    pub fn in_simulation(self) -> impl Iterator<Item = Assist> {
        let jumps =
            (self.extra_air_jumps > 0).then_some(Assist::ExtraAirJumps(self.extra_air_jumps));
        self.no_damage.then_some(Assist::NoDamage).into_iter().chain(jumps)
    }

    /// `tuning`, with the assists that change the simulation.
    pub fn applied_to(self, tuning: &Tuning) -> Tuning {
        let mut tuning = tuning.clone();
        tuning.air_jumps += self.extra_air_jumps;
        if self.no_damage {
            tuning.damage_taken = 0.0;
        }
        tuning
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings";
    const VERSION: u32 = 2;
    const COPIES: usize = 1;

    /// The first file stands.
    fn merge(&mut self, _other: Settings) {}

    fn folder(store: &Store) -> &Path {
        &store.config
    }
}
