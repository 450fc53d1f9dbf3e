//! Whether a frame may be drawn. ggez waits without end for a frame of a window that cannot be
//! seen, so it is asked for one only when the desktop asks, and has not said that it is hidden.
//!
//! Wayland never says so: it stops asking instead.

use ggez::winit::event::WindowEvent;

#[derive(Clone, Copy, Debug)]
pub struct Visibility {
    occluded: bool,
    minimised: bool,
}

impl Visibility {
    /// On macOS a new window is occluded until it is said not to be. Other desktops may never say.
    pub fn of_new_window() -> Visibility {
        Visibility::new(cfg!(target_os = "macos"))
    }

    fn new(occluded: bool) -> Visibility {
        Visibility { occluded, minimised: false }
    }

    /// Takes in each of the window's events, and says whether to draw now.
    pub fn should_draw(&mut self, event: &WindowEvent) -> bool {
        match event {
            WindowEvent::Occluded(occluded) => self.occluded = *occluded,
            WindowEvent::Resized(size) => self.minimised = size.width.min(size.height) == 0,
            _ => {}
        }
        matches!(event, WindowEvent::RedrawRequested) && !self.occluded && !self.minimised
    }

    /// A minimised window has no size, and ggez cannot make a surface for that.
    pub fn has_size(self) -> bool {
        !self.minimised
    }
}

#[cfg(test)]
mod tests {
    use WindowEvent::{Focused, Occluded, RedrawRequested as Redraw};

    use super::*;

    /// The positions of the events at which a frame is drawn.
    fn frames(starts_occluded: bool, events: &[WindowEvent]) -> Vec<usize> {
        let mut visibility = Visibility::new(starts_occluded);
        (0..events.len()).filter(|&i| visibility.should_draw(&events[i])).collect()
    }

    fn resized(side: u32) -> WindowEvent {
        WindowEvent::Resized([side, side].into())
    }

    #[test]
    fn on_macos_the_first_frame_waits_until_the_window_is_shown() {
        assert_eq!(
            frames(true, &[resized(99), Redraw, Focused(true), Occluded(false), Redraw]),
            [4]
        );
    }

    #[test]
    fn on_wayland_nothing_is_drawn_unless_it_is_asked_for() {
        assert_eq!(
            frames(false, &[resized(99), Redraw, Focused(false), resized(50), Redraw]),
            [1, 4]
        );
    }

    #[test]
    fn a_covered_window_stays_undrawn_through_a_resize() {
        let events = [Occluded(true), Redraw, resized(99), Redraw, Occluded(false), Redraw];
        assert_eq!(frames(false, &events), [5]);
    }

    #[test]
    fn a_minimised_window_is_not_drawn_until_it_has_a_size() {
        assert_eq!(frames(false, &[resized(0), Occluded(false), Redraw, resized(99), Redraw]), [4]);
    }
}
