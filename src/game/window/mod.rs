//! The window and its event loop: the only part of the game that needs a display.

mod display;
mod gamepads;
mod render;
pub mod screenshot;
mod visibility;

use std::time::{Duration, Instant};

use anyhow::Result;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::{ElementState, MouseButton, MouseScrollDelta, StartCause, WindowEvent};
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::keyboard::{Key, PhysicalKey};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use ggez::winit::window::{Fullscreen, WindowId};

use super::app::{App, Event, Output};
use super::audio::Audio;
use super::controls::Control;
use super::paint::v;
use super::store::Settings;
use crate::level::Vector;
use display::Display;
use gamepads::Gamepads;
use render::Renderer;
use visibility::Visibility;

/// How far a touchpad scrolls for one row of a menu.
const PIXELS_A_NOTCH: f32 = 60.0;

struct Window<'a> {
    app: &'a mut App,
    display: Display,
    renderer: Renderer,
    gamepads: Gamepads,
    audio: Audio,
    report: fn(&str),
    opened: Instant,
    /// The best guess at when the events now arriving happened.
    events_at: Duration,
    next_frame: Instant,
    pointer: Vector,
    /// None until the keyboard first comes, which on some desktops it never does.
    focused: Option<bool>,
    visibility: Visibility,
    /// These three are as the desktop was last told.
    full_screen: bool,
    pointer_shown: bool,
    caption: String,
    closed: bool,
    outcome: Result<()>,
}

/// Runs `app` until it quits or its window is closed.
pub fn run(app: &mut App, size: [u32; 2], report: fn(&str)) -> Result<()> {
    let (display, event_loop) = display::open(size)?;
    app.handle(Event::Resized(display.gfx.drawable_size().into()), Duration::ZERO);
    let mut window = Window {
        app,
        display,
        renderer: Renderer::default(),
        gamepads: Gamepads::open(),
        audio: Audio::open(),
        report,
        opened: Instant::now(),
        events_at: Duration::ZERO,
        next_frame: Instant::now(),
        pointer: Vector::ZERO,
        focused: None,
        visibility: Visibility::of_new_window(),
        full_screen: false,
        pointer_shown: true,
        caption: String::new(),
        closed: false,
        outcome: Ok(()),
    };
    let ran = event_loop.run_app(&mut window);
    window.close();
    window.outcome.and(ran.map_err(Into::into))
}

impl Window<'_> {
    /// Plays on, whether or not the window can be seen, and asks the desktop for a frame.
    fn advance(&mut self) {
        for event in self.gamepads.events().filter(|_| self.focused != Some(false)) {
            self.app.handle(event, self.events_at);
        }
        self.events_at = self.opened.elapsed();
        self.app.advance(self.events_at);
        self.carry_out_outputs();
        let gfx = &mut self.display.gfx;
        // Only a change is passed on, so that the desktop's own full-screen button is not undone.
        let (full_screen, pointer) = (self.app.settings().full_screen, self.app.wants_pointer());
        if std::mem::replace(&mut self.full_screen, full_screen) != full_screen {
            gfx.window().set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if std::mem::replace(&mut self.pointer_shown, pointer) != pointer {
            gfx.window().set_cursor_visible(pointer);
        }
        let caption = self.app.caption();
        if caption != self.caption {
            gfx.set_window_title(&caption.replace(char::is_control, " "));
            self.caption = caption;
        }
        gfx.window().request_redraw();
    }

    fn draw(&mut self) -> Result<()> {
        let gfx = &mut self.display.gfx;
        gfx.begin_frame()?;
        self.renderer.draw(gfx, &self.app.frame(), None)?;
        Ok(gfx.end_frame()?)
    }

    /// Writes what is still unwritten, once.
    fn close(&mut self) {
        if !std::mem::replace(&mut self.closed, true) {
            let closed = self.app.close();
            self.outcome = std::mem::replace(&mut self.outcome, Ok(())).and(closed);
            self.carry_out_outputs();
        }
    }

    fn carry_out_outputs(&mut self) {
        let Settings { music, effects, .. } = *self.app.settings();
        self.audio.set_volumes(music as f32 / 100.0, effects as f32 / 100.0);
        match self.app.own_music() {
            Some(file) => self.audio.play_music_file(&file, self.app.music()),
            None => self.audio.play_music(self.app.music()),
        }
        for output in self.app.take_outputs() {
            match output {
                Output::Tick(events, player) => self.audio.tick(&events, &player),
                Output::Hush => self.audio.hush(),
                Output::Menu(sound) => self.audio.menu(sound),
                Output::Rumble(strength) => self.gamepads.rumble(strength),
                Output::Raise => self.display.gfx.window().focus_window(),
                Output::Message(message) => (self.report)(&message),
            }
        }
    }

    /// A little under the monitor's own, so that vsync sets the pace wherever it works.
    fn frame_period(&self) -> Duration {
        let monitor = self.display.gfx.window().current_monitor();
        let millihertz = monitor.and_then(|monitor| monitor.refresh_rate_millihertz());
        Duration::from_secs(950) / millihertz.unwrap_or(0).max(60_000)
    }

    fn translate(&mut self, event: WindowEvent) -> Option<Event> {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
                let PhysicalKey::Code(key) = event.physical_key else { return None };
                let change = if event.state.is_pressed() { Event::Press } else { Event::Release };
                Some(change(Control::Key(key)))
            }
            WindowEvent::CursorMoved { position, .. } => {
                let before =
                    std::mem::replace(&mut self.pointer, v(position.x as f32, position.y as f32));
                // The first report only says where the pointer happened to be left.
                (before != Vector::ZERO && before != self.pointer)
                    .then_some(Event::PointerMoved(self.pointer))
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => match button {
                MouseButton::Left => Some(Event::Click(self.pointer)),
                MouseButton::Right => Some(Event::RightClick),
                _ => None,
            },
            WindowEvent::MouseWheel { delta, .. } => Some(Event::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches,
                MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_NOTCH,
            })),
            WindowEvent::Resized(_) => {
                Some(Event::Resized(self.display.gfx.drawable_size().into()))
            }
            // A window is told that it has no focus as it opens.
            WindowEvent::Focused(focused) if focused || self.focused.is_some() => {
                self.focused = Some(focused);
                (!focused).then_some(Event::FocusLost)
            }
            _ => None,
        }
    }
}

/// What the player's keyboard prints on a key that has been pressed, if that is one character.
fn key_print(event: &WindowEvent) -> Option<Event> {
    let WindowEvent::KeyboardInput { event, .. } = event else { return None };
    match (event.physical_key, event.key_without_modifiers()) {
        (PhysicalKey::Code(key), Key::Character(text)) => {
            Some(Event::KeyPrints(key, text.parse().ok()?))
        }
        _ => None,
    }
}

impl ApplicationHandler for Window<'_> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn new_events(&mut self, _: &ActiveEventLoop, cause: StartCause) {
        // An event that ends a wait happens now. One that was queued while a frame was being drawn
        // keeps that frame's time, and so goes to the very next tick.
        if matches!(cause, StartCause::WaitCancelled { .. }) {
            self.events_at = self.opened.elapsed();
        }
    }

    fn window_event(
        &mut self,
        event_loop: &ActiveEventLoop,
        mut id: WindowId,
        mut event: WindowEvent,
    ) {
        if matches!(event, WindowEvent::CloseRequested | WindowEvent::Destroyed) {
            return event_loop.exit();
        }
        if self.visibility.should_draw(&event) && self.outcome.is_ok() && !event_loop.exiting() {
            self.outcome = self.draw();
        }
        if matches!(event, WindowEvent::Resized(_)) && !self.visibility.has_size() {
            return;
        }
        ggez::event::process_window_event(&mut self.display, &mut id, &mut event);
        if let WindowEvent::DroppedFile(file) = &event {
            self.app.open_file(file);
        }
        let printed = key_print(&event);
        for event in self.translate(event).into_iter().chain(printed) {
            self.app.handle(event, self.events_at);
        }
    }

    /// Quitting from macOS's menu ends the process with no return from the loop.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if Instant::now() >= self.next_frame && !event_loop.exiting() {
            self.next_frame = Instant::now() + self.frame_period();
            self.advance();
        }
        if self.outcome.is_err() || self.app.wants_to_quit() {
            event_loop.exit();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
    }
}
