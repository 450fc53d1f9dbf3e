//! Menus and the readouts over the level.
//!
//! They are laid out on a page with y down that is at least 1150 by 720, and scaled to the window.

pub mod hud;
mod layout;
mod list;
mod menu;
mod navigation;
pub mod notices;
pub mod readout;
mod results;
mod screens;
mod stack;
pub mod transport;
mod widgets;

pub use menu::{Command, Place, Screen, Setting, Situation, Step};
pub use results::{Results, SegmentResult};
pub use stack::{Menus, Rebinding};
pub use widgets::medal_color;

use super::controls::{Action, Device};
use super::paint::{Span, v};
use super::store::Settings;
use crate::level::Vector;
use crate::tuning::TICKS_PER_SECOND;

/// The window's pixels in one unit of the page.
pub fn page_scale(window: Vector) -> f32 {
    (window / v(1150.0, 720.0)).min_element()
}

/// Names the player's own keys and buttons.
#[derive(Clone, Copy)]
pub struct Prompts<'a> {
    pub settings: &'a Settings,
    pub device: Device,
}

impl Prompts<'_> {
    /// The action's first key or button.
    pub fn key(&self, action: Action) -> Span {
        let control = self.settings.bindings.first(action, self.device);
        Span::Key(control.map_or("none".into(), |control| control.label(&self.settings.key_names)))
    }

    /// `text`, with a key in place of each `{action}`. Other braces stay as they are.
    pub fn spans(&self, text: &str) -> Vec<Span> {
        let mut spans = Vec::new();
        for piece in text.split_inclusive('}') {
            let split = piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{'));
            match split.and_then(|(before, word)| Some((before, Action::from_word(word)?))) {
                Some((before, action)) => {
                    spans.extend([Span::Text(before.into()), self.key(action)]);
                }
                None => spans.push(Span::Text(piece.into())),
            }
        }
        spans
    }
}

/// Ticks as `m:ss.hh`.
pub fn clock_face(ticks: u32) -> String {
    let (seconds, rest) = (ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND);
    let hundredths = (rest * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
}

/// How far `ticks` is behind `best`, as signed seconds.
fn gap(ticks: u32, best: u32) -> String {
    format!("{:+.2}", (f64::from(ticks) - f64::from(best)) / f64::from(TICKS_PER_SECOND))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_read_as_minutes_seconds_and_hundredths() {
        assert_eq!([0, 59, 3661].map(clock_face), ["0:00.00", "0:00.98", "1:01.02"]);
        assert_eq!([gap(90, 60), gap(60, 90)], ["+0.50", "-0.50"]);
    }

    #[test]
    fn signs_name_the_device_in_use_and_keep_other_braces() {
        let settings = Settings::default();
        let spans = |device| Prompts { settings: &settings, device }.spans("{x} {{Jump}!");
        let expected = |key: &str| {
            let text = |text: &str| Span::Text(text.into());
            [text("{x}"), text(" {"), Span::Key(key.into()), text("!")]
        };
        assert_eq!(spans(Device::Keyboard), expected("Space"));
        assert_eq!(spans(Device::Gamepad), expected("A"));
    }
}
