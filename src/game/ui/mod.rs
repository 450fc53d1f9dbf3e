//! Menus and the readouts over the level.
//!
//! They are laid out on a page with y down that is at least 1150 by 720, and scaled to the window.

pub mod hud;
mod layout;
mod levels;
mod menu;
pub mod readout;
mod results;
mod screens;
mod widgets;

pub use menu::{Command, Menus, Place, Screen, Setting, Situation};
pub use results::Results;

use super::controls::{Action, Bindings, Device};
use super::paint::{Span, v};
use crate::level::Vector;
use crate::tuning::TICKS_PER_SECOND;

/// The window's pixels in one unit of the page.
pub fn page_scale(window: Vector) -> f32 {
    (window / v(1150.0, 720.0)).min_element()
}

/// Names the player's own keys and buttons.
#[derive(Clone, Copy)]
pub struct Prompts<'a> {
    pub bindings: &'a Bindings,
    pub device: Device,
}

impl Prompts<'_> {
    /// `text`, with a key in place of each `{action}`. Other braces stay as they are.
    pub fn spans(&self, text: &str) -> Vec<Span> {
        let mut spans = Vec::new();
        for piece in text.split_inclusive('}') {
            let split = piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{'));
            match split.and_then(|(before, word)| Some((before, Action::from_word(word)?))) {
                Some((before, action)) => {
                    let key = self.bindings.label(action, self.device);
                    spans.extend([Span::Text(before.into()), Span::Key(key)]);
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
    fn the_banner_names_the_next_medal_to_win() {
        let caption = |best| hud::banner_caption(3, best, Some(10.0)).replace("  ·  ", ", ");
        assert_eq!(caption(None), "LEVEL 3");
        assert_eq!(caption(Some(900)), "LEVEL 3, BEST 0:15.00, SILVER 0:13.00");
        assert_eq!(caption(Some(600)), "LEVEL 3, BEST 0:10.00");
    }

    #[test]
    fn signs_name_the_device_in_use_and_keep_other_braces() {
        let bindings = Bindings::default();
        let spans = |device| Prompts { bindings: &bindings, device }.spans("{x} {{Jump}!");
        let expected = |key: &str| {
            let text = |text: &str| Span::Text(text.into());
            [text("{x}"), text(" {"), Span::Key(key.into()), text("!")]
        };
        assert_eq!(spans(Device::Keyboard), expected("Space"));
        assert_eq!(spans(Device::Gamepad), expected("A"));
    }
}
