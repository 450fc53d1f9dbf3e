//! The mix, on kira: a track each for the effects and the music, under a limiter.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::effect::compressor::CompressorBuilder;
use kira::effect::filter::{FilterBuilder, FilterHandle};

use kira::sound::static_sound::StaticSoundHandle;
use kira::sound::streaming::StreamingSoundHandle;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Easing, Tween};

use super::clips::{self, CLIPS, Piece};
use super::cues::Cue;
use super::foley::{DRONE_CLIPS, Drone};

/// Frames a second, until a device says otherwise.
pub const RATE: u32 = 44_100;
const MOST_EFFECTS: usize = 48;
/// The music sits under the effects when both volumes are equal.
const MUSIC_GAIN: f32 = 0.75;
/// A level that jumped would click, so it takes this long.
const GLIDE: Duration = Duration::from_millis(50);
const CROSSFADE: Duration = Duration::from_millis(600);
/// Hertz: the music's highest tone at a standstill, and at full speed.
const MUSIC_CUTOFF: [f64; 2] = [3_000.0, 18_000.0];

/// Where a device, or a test, takes the mix from. It outlives each device that comes and goes.
pub type SharedRenderer = Arc<Mutex<Option<Renderer>>>;

/// A backend that only hands the renderer over. kira's own gives up for good once no device is left.
struct SharedBackend(SharedRenderer);

impl Backend for SharedBackend {
    type Settings = SharedRenderer;
    type Error = Infallible;

    fn setup(renderer: SharedRenderer, _: usize) -> Result<(SharedBackend, u32), Infallible> {
        Ok((SharedBackend(renderer), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        if let Ok(mut shared) = self.0.lock() {
            *shared = Some(renderer);
        }
        Ok(())
    }
}

/// Fills `samples`, which are interleaved, with what comes next.
pub fn render(renderer: &SharedRenderer, samples: &mut [f32], channels: u16) {
    if let Ok(Some(renderer)) = renderer.lock().as_deref_mut() {
        renderer.on_start_processing();
        renderer.process(samples, channels);
    }
}

pub struct Mixer {
    _manager: AudioManager<SharedBackend>,
    effects: TrackHandle,
    music: TrackHandle,
    music_filter: FilterHandle,
    /// What was last asked for, and its sound unless it could not be decoded.
    piece: Option<(Piece, Option<StreamingSoundHandle<()>>)>,
    /// In the order of [`DRONE_CLIPS`], from when they are first needed.
    drones: Vec<StaticSoundHandle>,
    volumes: Option<[f32; 2]>,
}

impl Mixer {
    pub fn new(renderer: SharedRenderer) -> Mixer {
        let limiter = CompressorBuilder::new().threshold(-0.5).ratio(1000.0);
        let limiter = limiter.attack_duration(Duration::ZERO).release_duration(CROSSFADE);
        let Ok(mut manager) = AudioManager::<SharedBackend>::new(AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new().with_effect(limiter),
            backend_settings: renderer,
            ..AudioManagerSettings::default()
        });
        let mut music = TrackBuilder::new();
        let music_filter = music.add_effect(FilterBuilder::new().cutoff(MUSIC_CUTOFF[1]));
        let [effects, music] = [TrackBuilder::new().sound_capacity(MOST_EFFECTS), music]
            .map(|track| manager.add_sub_track(track).expect("kira has room for two tracks"));
        let (piece, drones, volumes) = Default::default();
        Mixer { _manager: manager, effects, music, music_filter, piece, drones, volumes }
    }

    /// With every voice busy, the cue is left out.
    pub fn play(&mut self, Cue { clip, gain, pitch, pan }: Cue) {
        let sound = CLIPS[clip].volume(decibels(gain)).playback_rate(f64::from(pitch)).panning(pan);
        self.effects.play(sound).ok();
    }

    pub fn set_drones(&mut self, drones: [Drone; DRONE_CLIPS.len()]) {
        if self.drones.is_empty() {
            let silent =
                DRONE_CLIPS.map(|clip| CLIPS[clip].loop_region(..).volume(Decibels::SILENCE));
            self.drones = silent.into_iter().flat_map(|sound| self.effects.play(sound)).collect();
        }
        for (sound, Drone { gain, pitch }) in self.drones.iter_mut().zip(drones) {
            sound.set_volume(decibels(gain), over(GLIDE));
            sound.set_playback_rate(f64::from(pitch), over(GLIDE));
        }
    }

    /// Opens the music up, from muffled at 0 to whole at 1.
    pub fn set_brightness(&mut self, share: f32) {
        let [low, high] = MUSIC_CUTOFF;
        self.music_filter.set_cutoff(low * (high / low).powf(share.into()), over(CROSSFADE / 2));
    }

    /// Fades to a piece, unless it is playing. If that cannot be decoded, `stand_in` is played.
    pub fn play_music(&mut self, piece: Piece, stand_in: Piece) {
        // The same music in a map's next save, or in a pack's next level, plays on.
        if let Some((playing, _)) = &mut self.piece
            && (std::ptr::eq(playing.as_ref(), piece.as_ref())
                || playing.as_ref() == piece.as_ref())
        {
            *playing = piece;
            return;
        }
        // Fades run in decibels, so an even one would be near silence for half of its time.
        if let Some((_, Some(sound))) = &mut self.piece {
            sound.stop(Tween { easing: Easing::InPowi(3), ..over(CROSSFADE) });
        }
        let fade = Tween { easing: Easing::OutPowi(3), ..over(CROSSFADE) };
        let sound = clips::looped(piece.clone()).or_else(|| clips::looped(stand_in));
        self.piece =
            Some((piece, sound.and_then(|sound| self.music.play(sound.fade_in_tween(fade)).ok())));
    }

    /// Each is a gain from 0 to 1.
    pub fn set_volumes(&mut self, volumes @ [music, effects]: [f32; 2]) {
        if self.volumes.replace(volumes) != Some(volumes) {
            self.music.set_volume(decibels(music * MUSIC_GAIN), over(GLIDE));
            self.effects.set_volume(decibels(effects), over(GLIDE));
        }
    }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}

fn over(duration: Duration) -> Tween {
    Tween { duration, ..Tween::default() }
}
