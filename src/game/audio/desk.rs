//! The mixing desk: one endless stereo source, which runs on the device's thread.

use std::num::NonZero;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use super::clips::{CLIPS, RATE};
use super::cues::Cue;
use super::foley::{DRONE_CLIPS, Drone};
use super::music::{Loop, Piece};

/// Orders are read once in this many frames, which is 3 ms.
const BLOCK: usize = 128;
const MOST_VOICES: usize = 24;
/// No sample is louder than this.
const CEILING: f32 = 0.95;
/// The music sits under the effects when both volumes are equal.
const MUSIC_TRIM: f32 = 0.75;
/// The share of the way to its target that a level moves in a frame: it settles in about 50 ms.
const GLIDE: f32 = 1.0 / (0.05 * RATE as f32);
/// The change in a frame of a piece that fades, and of the limiter as it lets go.
const FADE: f32 = 1.0 / (0.6 * RATE as f32);

pub enum Order {
    Play(Cue),
    Drones([Drone; 3]),
    Music(Piece),
    Volumes { music: f32, effects: f32 },
}

/// A level that moves smoothly, since a jump in it would click.
#[derive(Clone, Copy)]
struct Fader {
    now: f32,
    target: f32,
}

impl Fader {
    const fn at(level: f32) -> Fader {
        Fader { now: level, target: level }
    }

    fn step(&mut self) -> f32 {
        let gap = self.target - self.now;
        // Arriving keeps the level out of the subnormal numbers, which are slow.
        self.now = if gap.abs() < 1e-3 { self.target } else { self.now + gap * GLIDE };
        self.now
    }
}

/// A place in a clip.
struct Head {
    samples: &'static [f32],
    position: f64,
}

impl Head {
    fn new(clip: &str) -> Head {
        Head { samples: &CLIPS[clip], position: 0.0 }
    }

    fn ended(&self) -> bool {
        self.position >= self.samples.len() as f64
    }

    /// Past the end, it reads from the start again.
    fn read(&mut self, pitch: f32) -> f32 {
        let index = self.position as usize;
        let [a, b] = [index, index + 1].map(|i| self.samples[i % self.samples.len()]);
        let between = (self.position - index as f64) as f32;
        self.position += f64::from(pitch);
        a + (b - a) * between
    }
}

pub struct Desk {
    orders: Receiver<Order>,
    voices: Vec<(Head, Cue)>,
    /// Each with its gain and its pitch.
    drones: [(Head, Fader, Fader); 3],
    /// Each with its level. All but the last are fading out.
    pieces: Vec<(Loop, f32)>,
    music_volume: Fader,
    effects_volume: Fader,
    limiter: f32,
    block: [[f32; 2]; BLOCK],
    /// The samples of `block` that have been handed on.
    sent: usize,
}

impl Desk {
    /// Decodes the effects, and drops those that were ordered while the device was opening.
    pub fn new(orders: Receiver<Order>) -> Desk {
        let mut desk = Desk {
            orders,
            voices: Vec::with_capacity(MOST_VOICES),
            drones: DRONE_CLIPS.map(|clip| (Head::new(clip), Fader::at(0.0), Fader::at(1.0))),
            pieces: Vec::new(),
            music_volume: Fader::at(1.0),
            effects_volume: Fader::at(1.0),
            limiter: 1.0,
            block: [[0.0; 2]; BLOCK],
            sent: 2 * BLOCK,
        };
        desk.take_orders();
        desk.voices.clear();
        desk.music_volume.now = desk.music_volume.target;
        desk
    }

    fn take_orders(&mut self) {
        while let Ok(order) = self.orders.try_recv() {
            match order {
                Order::Play(cue) => self.play(cue),
                Order::Drones(drones) => {
                    for ((_, gain, pitch), drone) in self.drones.iter_mut().zip(drones) {
                        (gain.target, pitch.target) = (drone.gain, drone.pitch);
                    }
                }
                Order::Music(piece) => {
                    let playing = self.pieces.iter().position(|(it, _)| it.piece.0 == piece.0);
                    let playing = playing.map(|index| self.pieces.remove(index));
                    self.pieces.push(playing.unwrap_or_else(|| (Loop::new(piece), 0.0)));
                }
                Order::Volumes { music, effects } => {
                    (self.music_volume.target, self.effects_volume.target) = (music, effects);
                }
            }
        }
    }

    /// When every voice is busy, the oldest gives way.
    fn play(&mut self, cue: Cue) {
        if self.voices.len() == MOST_VOICES {
            self.voices.remove(0);
        }
        self.voices.push((Head::new(cue.clip), cue));
    }

    fn effects_frame(&mut self) -> [f32; 2] {
        let drones = self.drones.iter_mut();
        let mut frame =
            [drones.map(|(head, gain, pitch)| head.read(pitch.step()) * gain.step()).sum(); 2];
        self.voices.retain_mut(|(head, cue)| {
            let sample = head.read(cue.pitch) * cue.gain;
            frame[0] += sample * (1.0 - cue.pan).min(1.0);
            frame[1] += sample * (1.0 + cue.pan).min(1.0);
            !head.ended()
        });
        frame
    }

    fn music_frame(&mut self) -> [f32; 2] {
        let (mut frame, mut left) = ([0.0; 2], self.pieces.len());
        self.pieces.retain_mut(|(piece, level)| {
            left -= 1;
            *level = (*level + if left == 0 { FADE } else { -FADE }).min(1.0);
            for (sum, sample) in frame.iter_mut().zip(piece.frame()) {
                *sum += sample * *level;
            }
            *level > 0.0
        });
        frame
    }

    fn frame(&mut self) -> [f32; 2] {
        let (effects, music) = (self.effects_frame(), self.music_frame());
        let volumes = (self.effects_volume.step(), self.music_volume.step() * MUSIC_TRIM);
        let frame = [0, 1].map(|side| effects[side] * volumes.0 + music[side] * volumes.1);
        // The gain drops at once to fit a peak, and recovers slowly, so waves keep their shape.
        let room = CEILING / frame[0].abs().max(frame[1].abs()).max(CEILING);
        self.limiter = (self.limiter + FADE).min(room);
        frame.map(|sample| sample * self.limiter)
    }
}

impl Iterator for Desk {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.sent == 2 * BLOCK {
            self.take_orders();
            self.block = std::array::from_fn(|_| self.frame());
            self.sent = 0;
        }
        self.sent += 1;
        Some(self.block.as_flattened()[self.sent - 1])
    }
}

impl Source for Desk {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
