//! Each chapter's colours, from `resources/palettes.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::game::paint::Color;
use crate::level::{Level, Material};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Valley,
    Foundry,
    Glacier,
    Harbour,
}

impl Chapter {
    pub const ALL: [Chapter; 4] =
        [Chapter::Valley, Chapter::Foundry, Chapter::Glacier, Chapter::Harbour];

    /// The chapter that the map names.
    pub fn of(level: &Level) -> Option<Chapter> {
        let name = level.info.chapter.as_deref()?;
        Chapter::ALL.into_iter().find(|chapter| chapter.name() == name)
    }

    pub const fn name(self) -> &'static str {
        match self {
            Chapter::Valley => "valley",
            Chapter::Foundry => "foundry",
            Chapter::Glacier => "glacier",
            Chapter::Harbour => "harbour",
        }
    }

    pub fn palette(self) -> &'static Palette {
        static PALETTES: LazyLock<BTreeMap<String, Palette>> = LazyLock::new(|| {
            toml::from_str(include_str!("../../../resources/palettes.toml"))
                .expect("the embedded palettes are valid")
        });
        &PALETTES[self.name()]
    }
}

#[derive(Debug, Deserialize)]
pub struct Palette {
    pub sky_top: Color,
    pub sky_bottom: Color,
    pub sun: Color,
    pub distance: Color,
    pub terrain: Color,
    pub runner: Color,
    pub runner_light: Color,
    pub accent: Color,
    pub gem: Color,
    pub hazard: Color,
    pub metal: Color,
    pub wood: Color,
    pub water: Color,
    pub frost: Color,
    pub text: Color,
    pub panel: Color,
    pub earth: EarthStyle,
    rim: Rims,
}

/// What the inside of the ground looks like.
#[derive(Debug, Deserialize)]
pub struct EarthStyle {
    pub soil: Color,
    pub strata: Vec<Color>,
    pub ore: Color,
    /// How ragged the shadows in caves are, from 0 to 1.
    pub roughness: f32,
    pub buried: Vec<Buried>,
}

/// Something that lies in the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Buried {
    /// These hang from floors. The rest lie deeper.
    Roots,
    Ammonite,
    Bone,
    Fish,
    Letter,
    Nuggets,
    Crystals,
    Pipe,
    Cog,
}

#[derive(Debug, Deserialize)]
struct Rims {
    stone: Color,
    grass: Color,
    wood: Color,
    metal: Color,
    ice: Color,
}

impl Palette {
    /// The bright edge of a floor.
    pub fn rim(&self, material: Material) -> Color {
        match material {
            Material::Stone => self.rim.stone,
            Material::Grass => self.rim.grass,
            Material::Wood => self.rim.wood,
            Material::Metal => self.rim.metal,
            Material::Ice => self.rim.ice,
        }
    }
}
