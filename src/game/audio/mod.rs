//! Sound. It listens to the world's events, and play never waits on it.
//!
//! `foley` and `cues` decide what is heard. They send orders to the `desk`, which mixes on the
//! device's thread. With no device, nobody takes the orders.

mod clips;
mod cues;
mod desk;
mod foley;
mod music;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;

use rodio::cpal::BufferSize;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use crate::world::{Happening, RunnerView};
use cues::Cue;
use desk::{Desk, Order};
use foley::Foley;

/// About 20 ms. rodio's own choice is twice that, and a jump then sounds late.
const BUFFER_FRAMES: u32 = 1024;
/// Seconds of play. An unplugged device takes no more orders, which must not pile up.
const MOST_ORDERS: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuSound {
    Move,
    Confirm,
    Back,
    Medal,
}

/// The game's handle on sound. Dropping it closes the device.
pub struct Audio {
    orders: SyncSender<Order>,
    foley: Foley,
    /// The thread that holds the device waits for this to be dropped.
    _device: Option<Sender<()>>,
}

impl Audio {
    /// Returns at once: the device is opened on a thread of its own. With none, all is silent.
    pub fn open() -> Audio {
        let (orders, inbox) = mpsc::sync_channel(MOST_ORDERS);
        let (device, closed) = mpsc::channel();
        thread::spawn(move || {
            if let Some(mut sink) = open_device() {
                sink.log_on_drop(false);
                sink.mixer().add(Desk::new(inbox));
                closed.recv().ok();
            }
        });
        Audio { orders, foley: Foley::default(), _device: Some(device) }
    }

    /// Call it after each tick of the world.
    pub fn tick(&mut self, events: &[Happening], player: &RunnerView) {
        for cue in self.foley.tick(events, player) {
            self.send(Order::Play(cue));
        }
        self.send(Order::Drones(foley::drones(player)));
    }

    /// Fades the wind, the slide and the strain, which otherwise go on until the next tick.
    pub fn hush(&mut self) {
        self.send(Order::Drones(Default::default()));
    }

    /// Plays one of the menus' sounds.
    pub fn menu(&mut self, sound: MenuSound) {
        self.send(Order::Play(Cue::of_menu(sound)));
    }

    /// Fades to a chapter's piece or to `title`, unless it is playing. Any other name is the valley.
    pub fn play_music(&mut self, name: &str) {
        self.send(Order::Music(music::named(name)));
    }

    /// Each runs from 0 to 1, in steps that sound about even.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        let gain = |volume: f32| if volume > 0.0 { volume.min(1.0).powi(2) } else { 0.0 };
        self.send(Order::Volumes { music: gain(music), effects: gain(effects) });
    }

    fn send(&self, order: Order) {
        // It fails only where no device is listening.
        self.orders.try_send(order).ok();
    }
}

fn open_device() -> Option<MixerDeviceSink> {
    // With no sound card, ALSA would print eight lines of errors.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
    let builder = DeviceSinkBuilder::from_default_device().ok()?;
    // A device that is unplugged in play just goes quiet.
    let builder = builder.with_error_callback(|_| {});
    builder.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES)).open_sink_or_fallback().ok()
}
