//! Sound. It listens to the world's events, and play never waits on it.
//!
//! `foley` and `cues` decide what is heard, `mixer` has kira play it, and `device` keeps a sound
//! device open for the mix.

mod clips;
mod cues;
mod decoder;
mod device;
mod foley;
mod mixer;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::world::{Happening, RunnerView};
use clips::Piece;
use cues::Cue;
use device::Speaker;
use foley::Foley;
use mixer::{Mixer, SharedRenderer};

/// Tiles a second at which the music has opened up in full.
const FULL_MUSIC_SPEED: f32 = 26.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuSound {
    Move,
    Confirm,
    Back,
    Medal,
}

/// The game's handle on sound. Dropping it closes the device.
pub struct Audio {
    mixer: Mixer,
    device: Speaker,
    foley: Foley,
}

impl Audio {
    /// Returns at once: the device is opened on a thread of its own. With none, all is silent.
    pub fn open() -> Audio {
        let renderer = SharedRenderer::default();
        let mixer = Mixer::new(renderer.clone());
        Audio { mixer, device: Speaker::open(renderer), foley: Foley::default() }
    }

    /// Call it after each tick of the world.
    pub fn tick(&mut self, events: &[Happening], player: &RunnerView) {
        let cues = self.foley.tick(events, player);
        let Some(mixer) = self.heard() else { return };
        mixer.set_drones(foley::drones(player));
        mixer.set_brightness((player.velocity.length() / FULL_MUSIC_SPEED).min(1.0));
        cues.into_iter().for_each(|cue| mixer.play(cue));
    }

    /// Fades the wind, the slide and the strain, which otherwise go on until the next tick.
    pub fn hush(&mut self) {
        let Some(mixer) = self.heard() else { return };
        mixer.set_drones(Default::default());
        mixer.set_brightness(1.0);
    }

    /// Plays one of the menus' sounds.
    pub fn menu(&mut self, sound: MenuSound) {
        if let Some(mixer) = self.heard() {
            mixer.play(Cue::of_menu(sound));
        }
    }

    /// Fades to a chapter's piece or to `title`, unless it is playing. Any other name is the valley.
    pub fn play_music(&mut self, name: &str) {
        if let Some(mixer) = self.heard() {
            let piece = Piece::Embedded(clips::piece(name));
            mixer.play_music(piece.clone(), piece);
        }
    }

    /// Fades to a map's own sound file or, if that cannot be decoded, to the piece named `stand_in`.
    pub fn play_music_file(&mut self, file: &Arc<[u8]>, stand_in: &str) {
        if let Some(mixer) = self.heard() {
            mixer.play_music(Piece::Own(file.clone()), Piece::Embedded(clips::piece(stand_in)));
        }
    }

    /// Each runs from 0 to 1, in steps that sound about even.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        let gain = |volume: f32| if volume > 0.0 { volume.min(1.0).powi(2) } else { 0.0 };
        self.mixer.set_volumes([music, effects].map(gain));
    }

    /// The mixer, while a device plays it. Sounds would otherwise pile up, and burst out of the next.
    fn heard(&mut self) -> Option<&mut Mixer> {
        self.device.is_open().then_some(&mut self.mixer)
    }
}
