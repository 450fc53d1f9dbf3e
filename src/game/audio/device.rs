//! Keeping a sound device open, as devices fail, go and come.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, Stream, StreamConfig};

use super::clips::CLIPS;
use super::mixer::{self, SharedRenderer};

/// About 20 ms. With a device's own choice a jump may sound late.
const BUFFER_FRAMES: u32 = 1024;
/// How often a device is looked for while there is none.
const RETRY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
enum DeviceEvent {
    /// The open stream has reported an error.
    Error(ErrorKind),
    /// Time has passed with no error.
    Quiet,
}

/// Plays the mix on the default device, from a thread that ends soon after this is dropped.
#[derive(Default)]
pub struct Speaker {
    pub(super) is_open: Arc<AtomicBool>,
}

impl Speaker {
    /// Returns at once, whether or not there is a device.
    pub fn open(renderer: SharedRenderer) -> Speaker {
        let device = Speaker::default();
        let is_open = Arc::downgrade(&device.is_open);
        std::thread::spawn(move || {
            // With no sound card, ALSA would print eight lines of errors.
            #[cfg(target_os = "linux")]
            alsa::Output::local_error_handler().ok();
            let (errors, inbox) = mpsc::sync_channel(16);
            let later = std::iter::from_fn(|| match inbox.recv_timeout(RETRY) {
                Ok(kind) => Some(DeviceEvent::Error(kind)),
                Err(RecvTimeoutError::Timeout) => Some(DeviceEvent::Quiet),
                Err(RecvTimeoutError::Disconnected) => None,
            });
            let mut stream = None;
            for event in std::iter::once(DeviceEvent::Quiet).chain(later) {
                let Some(is_open) = is_open.upgrade() else { break };
                react(&mut stream, event, || open_stream(&renderer, &errors));
                is_open.store(stream.is_some(), Ordering::Relaxed);
            }
        });
        device
    }

    pub fn is_open(&self) -> bool {
        self.is_open.load(Ordering::Relaxed)
    }
}

/// A stream that has failed never recovers, so it is closed. Another is opened once all is quiet,
/// which keeps a device that fails at once from being opened in a tight loop.
fn react<S>(stream: &mut Option<S>, event: DeviceEvent, open: impl FnOnce() -> Option<S>) {
    use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
    match event {
        // The stream plays on after these.
        DeviceEvent::Error(Xrun | DeviceChanged | RealtimeDenied) => {}
        DeviceEvent::Error(_) => *stream = None,
        DeviceEvent::Quiet => *stream = stream.take().or_else(open),
    }
}

fn open_stream(renderer: &SharedRenderer, errors: &mpsc::SyncSender<ErrorKind>) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    // Decoded here, so that the first sound does not stall a frame.
    LazyLock::force(&CLIPS);
    renderer.lock().ok()?.as_mut()?.on_change_sample_rate(config.sample_rate);
    [BufferSize::Fixed(BUFFER_FRAMES), BufferSize::Default].into_iter().find_map(|buffer_size| {
        let (renderer, errors) = (renderer.clone(), errors.clone());
        let stream = device.build_output_stream(
            StreamConfig { buffer_size, ..config },
            move |samples: &mut [f32], _: &_| mixer::render(&renderer, samples, config.channels),
            move |error| _ = errors.try_send(error.kind()),
            None,
        );
        stream.ok().filter(|stream| stream.play().is_ok())
    })
}

#[cfg(test)]
mod tests {
    use DeviceEvent::{Error, Quiet};

    use super::*;

    /// The device in use after each event, given the one that the system offers at that moment.
    fn follow<const N: usize>(story: [(DeviceEvent, Option<char>); N]) -> String {
        let mut stream = None;
        let in_use = story.map(|(event, offered)| {
            react(&mut stream, event, || offered);
            stream.unwrap_or('-')
        });
        in_use.into_iter().collect()
    }

    #[test]
    fn a_device_that_appears_later_is_opened() {
        assert_eq!(follow([(Quiet, None), (Quiet, None), (Quiet, Some('a'))]), "--a");
    }

    #[test]
    fn after_an_error_whichever_device_comes_next_is_opened() {
        for kind in
            [ErrorKind::StreamInvalidated, ErrorKind::DeviceNotAvailable, ErrorKind::BackendError]
        {
            let story =
                [(Quiet, Some('a')), (Error(kind), None), (Quiet, None), (Quiet, Some('b'))];
            assert_eq!(follow(story), "a--b");
        }
    }

    #[test]
    fn a_stream_that_still_plays_is_left_alone() {
        let story = [(Quiet, Some('a')), (Error(ErrorKind::Xrun), Some('b')), (Quiet, Some('b'))];
        assert_eq!(follow(story), "aaa");
    }
}
